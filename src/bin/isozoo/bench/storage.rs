//! Benchmarks of committing, saving and opening a save file, when it is new and after a year.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use isozoo::{Command, Fixture, Game};

use super::launch::measure_open_duration;
use super::report::Report;
use super::timing::{compute_median, compute_percentile, measure_duration};
use super::zoo::{BenchmarkZoo, SERVICE_ROW_OFFSET, to_path_string};
use crate::units::{GAME_DAY_MS, SECOND_MS};

const COMMAND_VISITOR_COUNT: usize = 1000;
const COMMAND_PAIR_COUNT: usize = 250;
const COMMAND_INTERVAL_MS: i64 = 200;
const SAVE_VISITOR_COUNT: usize = 3000;
const SAVE_SAMPLE_COUNT: usize = 21;
const YEAR_VISITOR_COUNT: usize = 200;
const DAYS_PER_YEAR: i32 = 365;
/// The smallest whole number of game days that exceeds 24 hours.
const SESSION_INTERVAL_MS: i64 = 111 * GAME_DAY_MS;

/// Measures commands, saves and opens on new save files.
pub fn measure_storage(seed: i64, report: &mut Report) -> Result<()> {
    let directory = tempfile::tempdir()?;
    let command_save_path = directory.path().join("commands.sqlite");
    let mut zoo = BenchmarkZoo::build(COMMAND_VISITOR_COUNT, seed, Some(&command_save_path))?;
    report.add_count("command_visitors_inside", zoo.count_visitors()?);
    let command_durations = sample_command_durations(&mut zoo)?;
    report.add_milliseconds("command_median_ms", compute_median(&command_durations));
    report.add_milliseconds("command_p99_ms", compute_percentile(&command_durations, 99));

    let save_path = directory.path().join("saves.sqlite");
    let mut zoo = BenchmarkZoo::build(SAVE_VISITOR_COUNT, seed, Some(&save_path))?;
    report.add_count("save_visitors_inside", zoo.count_visitors()?);
    let mut save_durations = Vec::new();
    for _ in 0..SAVE_SAMPLE_COUNT {
        zoo.advance_by(SECOND_MS)?;
        save_durations.push(measure_duration(|| zoo.game.save())?);
        zoo.game.shut_down()?;
        reopen_zoo(&mut zoo, &save_path)?;
    }
    zoo.game.shut_down()?;
    report.add_milliseconds("save_ms", compute_median(&save_durations));
    report.add_milliseconds("open_ms", measure_open_duration(&save_path, zoo.wall_ms)?);
    Ok(())
}

/// Plays one session a day for a year, and measures the save on the first and the last day.
pub fn measure_year(seed: i64, report: &mut Report) -> Result<()> {
    let directory = tempfile::tempdir()?;
    let save_path = directory.path().join("zoo.sqlite");
    let mut zoo = BenchmarkZoo::build(YEAR_VISITOR_COUNT, seed, Some(&save_path))?;
    for day in 1..=DAYS_PER_YEAR {
        zoo.advance_by(SESSION_INTERVAL_MS)?;
        play_session(&mut zoo)?;
        if day == 1 || day == DAYS_PER_YEAR {
            let command_durations = sample_command_durations(&mut zoo)?;
            report.add_milliseconds(&format!("day_{day}_command_median_ms"), compute_median(&command_durations));
            zoo.game.shut_down()?;
            report.add_count(&format!("day_{day}_save_bytes"), std::fs::metadata(&save_path)?.len() as i64);
            report.add_milliseconds(&format!("day_{day}_open_ms"), measure_open_duration(&save_path, zoo.wall_ms)?);
            reopen_zoo(&mut zoo, &save_path)?;
        }
    }
    Ok(())
}

/// Draws the dividend if one is available, plays the daily challenge and makes two edits.
fn play_session(zoo: &mut BenchmarkZoo) -> Result<()> {
    let _ = zoo.game.perform(Command::DrawDividend);
    let challenge_commands =
        [Command::CreateDailyChallenge { fee: 0 }, Command::StartTournament, Command::BeginTurn, Command::FinishTurn];
    for command in challenge_commands {
        zoo.game.perform(command)?;
    }
    zoo.advance_by(0)?;
    for command in create_command_pair(zoo, 0) {
        zoo.game.perform(command)?;
    }
    Ok(())
}

fn reopen_zoo(zoo: &mut BenchmarkZoo, save_path: &Path) -> Result<()> {
    zoo.game = Game::load(to_path_string(save_path), None)?;
    zoo.advance_by(SECOND_MS)
}

/// Returns commands that place and then demolish a tree in block `pair_index`, modulo the block count.
fn create_command_pair(zoo: &BenchmarkZoo, pair_index: usize) -> [Command; 2] {
    let origin = zoo.block_origins[pair_index % zoo.block_origins.len()];
    let x = origin.x + 1;
    let y = origin.y + SERVICE_ROW_OFFSET;
    [Command::PlaceFixture { fixture: Fixture::Tree, x, y }, Command::Demolish { x, y }]
}

fn sample_command_durations(zoo: &mut BenchmarkZoo) -> Result<Vec<Duration>> {
    let mut durations = Vec::new();
    for pair_index in 0..COMMAND_PAIR_COUNT {
        for command in create_command_pair(zoo, pair_index) {
            durations.push(measure_duration(|| zoo.game.perform(command))?);
            zoo.advance_by(COMMAND_INTERVAL_MS)?;
        }
    }
    Ok(durations)
}
