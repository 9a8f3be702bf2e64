//! Benchmarks of the bots: the duration of their turns, and the win rate of each strength.

use std::sync::Arc;

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use isozoo::{BotStrength, Challenge, Command, Game, MAX_ENTRANTS, Moment, NewGame, TournamentMode};

use super::report::Report;
use super::timing::{compute_median, compute_percentile, measure_duration};
use crate::units::PERMILLE_COMPLETE;

/// The opponents in a full tournament with one human entrant.
pub const EXPERT_BOTS: [BotStrength; MAX_ENTRANTS as usize - 1] = [BotStrength::Expert; _];
const TIMING_SEED_COUNT: i64 = 10;
const COMPARISON_SEED_COUNT: i64 = 100;

/// Measures bot turns, `BeginTurn` and code verification in every challenge, on seeds from `first_seed`.
pub fn measure_tournaments(first_seed: i64, report: &mut Report) -> Result<()> {
    let mut bot_cpu_times = Vec::new();
    let mut slice_durations = Vec::new();
    let mut begin_turn_durations = Vec::new();
    let mut verify_durations = Vec::new();
    for &challenge in Challenge::ALL {
        for seed_offset in 0..TIMING_SEED_COUNT {
            let game = create_tournament_game(challenge, first_seed.wrapping_add(seed_offset), &EXPERT_BOTS)?;
            let cpu_start = ProcessTime::now();
            let mut progress_permille = 0;
            while progress_permille < PERMILLE_COMPLETE {
                let duration = measure_duration(|| -> isozoo::Result<()> {
                    progress_permille = game.run_bots()?;
                    Ok(())
                })?;
                slice_durations.push(duration);
            }
            bot_cpu_times.push(cpu_start.elapsed());
            begin_turn_durations.push(measure_duration(|| game.perform(Command::BeginTurn))?);
            game.perform(Command::FinishTurn)?;
            let code = game.challenge_code(1, 1)?;
            verify_durations.push(measure_duration(|| game.verify_code(code))?);
        }
        compare_strengths(challenge, first_seed, report)?;
    }
    report.add_milliseconds("seven_bots_cpu_ms", bot_cpu_times.into_iter().max().unwrap_or_default());
    report.add_milliseconds("bot_slice_p99_ms", compute_percentile(&slice_durations, 99));
    report.add_milliseconds("begin_turn_ms", compute_median(&begin_turn_durations));
    report.add_milliseconds("verify_code_ms", compute_median(&verify_durations));
    Ok(())
}

/// Creates and starts a free-for-all tournament with no fee, between the active profile and `bots`.
pub fn start_tournament(game: &Game, challenge: Challenge, seed: i64, bots: &[BotStrength]) -> Result<()> {
    game.perform(Command::CreateTournament { mode: TournamentMode::FreeForAll, challenge, fee: 0, seed: Some(seed) })?;
    for &strength in bots {
        game.perform(Command::AddBot { strength })?;
    }
    game.perform(Command::StartTournament)?;
    Ok(())
}

/// Reports how often each strength outscores the next weaker one. The weakest plays against a human with no moves.
fn compare_strengths(challenge: Challenge, first_seed: i64, report: &mut Report) -> Result<()> {
    let mut win_counts = vec![0; BotStrength::ALL.len()];
    for seed_offset in 0..COMPARISON_SEED_COUNT {
        let game = create_tournament_game(challenge, first_seed.wrapping_add(seed_offset), BotStrength::ALL)?;
        game.perform(Command::BeginTurn)?;
        game.perform(Command::FinishTurn)?;
        game.finish_catch_up()?;
        let mut standings = game.tournament()?.context("the game has no tournament")?.standings;
        standings.sort_by_key(|standing| standing.entrant);
        for (win_count, pair) in win_counts.iter_mut().zip(standings.windows(2)) {
            if pair[1].score > pair[0].score {
                *win_count += 1;
            }
        }
    }
    for (strength, win_count) in BotStrength::ALL.iter().zip(win_counts) {
        report.add_count(&format!("{challenge}_{strength}_wins_percent"), win_count * 100 / COMPARISON_SEED_COUNT);
    }
    Ok(())
}

fn create_tournament_game(challenge: Challenge, seed: i64, bots: &[BotStrength]) -> Result<Arc<Game>> {
    let game = Game::create(None, NewGame::new(seed, "Bench"), Moment::utc(0), None)?;
    start_tournament(&game, challenge, seed, bots)?;
    Ok(game)
}
