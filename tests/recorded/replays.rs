//! Determinism: recorded commands must reproduce the recorded checksums.
//!
//! The replays use the rules stored in the recorded save, so only a change to the simulation code invalidates them.
//! After an intended change, `RECORD=replays cargo test --test recorded` records them again.

use std::fs;
use std::sync::Arc;

use isozoo::*;

use crate::support::*;

const STEP_COUNT: usize = 250;
/// One in this many recorded steps follows an absence of `ABSENCE_MS`.
const ABSENCE_ODDS: i32 = 40;
const ABSENCE_MS: i64 = 2 * HOUR_MS;
const MAX_STEP_DELAY_MS: i32 = 30_000;

/// A successful command, its time, and the state after it.
#[derive(Debug, PartialEq)]
struct ReplayStep {
    wall_ms: i64,
    command: Command,
    checksum: String,
    wallet: i64,
    xp: i64,
}

impl ReplayStep {
    /// Parses a line of a replay file: a JSON array of the fields in declaration order.
    fn from_json(line: &str) -> Self {
        let (wall_ms, command, checksum, wallet, xp) = serde_json::from_str(line).unwrap();
        Self { wall_ms, command, checksum, wallet, xp }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&(self.wall_ms, &self.command, &self.checksum, self.wallet, self.xp)).unwrap()
    }
}

/// Performs `command` on `game`, whose clock must be at `wall_ms`, and captures the resulting state.
fn execute_step(game: &Game, wall_ms: i64, command: Command) -> Result<ReplayStep> {
    game.perform(command.clone())?;
    game.advance(Moment::utc(wall_ms))?;
    let status = game.status()?;
    Ok(ReplayStep { wall_ms, command, checksum: game.checksum()?, wallet: status.wallet, xp: status.xp })
}

/// Plays `STEP_COUNT` successful random commands from `start_ms`, which is also the seed, and returns the file's text.
fn record_replay(game: &Game, start_ms: i64) -> String {
    let mut generator = CommandGenerator::new(start_ms as u64);
    let mut wall_ms = start_ms;
    let mut replay_text = String::new();
    for _ in 0..STEP_COUNT {
        let is_absence = generator.sample_below(ABSENCE_ODDS) == 0;
        wall_ms += if is_absence { ABSENCE_MS } else { generator.sample_below(MAX_STEP_DELAY_MS).into() };
        game.advance(Moment::utc(wall_ms)).unwrap();
        let step = loop {
            let command = generator.generate_any_command(game, wall_ms);
            if let Ok(step) = execute_step(game, wall_ms, command) {
                break step;
            }
        };
        replay_text.push_str(&step.to_json());
        replay_text.push('\n');
    }
    replay_text
}

/// Asserts that the game from `open_game` reproduces each step in `file_name`. `start_ms` is used only for recording.
fn verify_replay(file_name: &str, start_ms: i64, open_game: impl Fn() -> Arc<Game>) {
    let replay_path = get_fixture_path(file_name);
    if is_recording_requested("replays") {
        fs::write(&replay_path, record_replay(&open_game(), start_ms)).unwrap();
    }
    let game = open_game();
    let replay_text = fs::read_to_string(replay_path).unwrap();
    assert_eq!(replay_text.lines().count(), STEP_COUNT);
    for (line_number, line) in (1..).zip(replay_text.lines()) {
        let expected = ReplayStep::from_json(line);
        game.advance(Moment::utc(expected.wall_ms)).unwrap();
        let actual = execute_step(&game, expected.wall_ms, expected.command.clone());
        assert_eq!(actual, Ok(expected), "{file_name}, line {line_number}");
    }
}

fn read_recorded_rules() -> String {
    let save_uri = format!("file:{}?immutable=1", get_fixture_path("format-1.sqlite"));
    let connection = rusqlite::Connection::open(save_uri).unwrap();
    connection.query_row("SELECT text FROM rules", [], |row| row.get(0)).unwrap()
}

#[test]
fn replay_from_new_game_matches_recorded_checksums() {
    let create_game = || {
        let setup = NewGame { coins: Some(500_000), wallet: Some(20_000), ..NewGame::new(i64::MIN, "Ada") };
        TestGame::create_in_memory(setup, Some(read_recorded_rules())).handle
    };
    verify_replay("new-game.jsonl", START_TIME_MS, create_game);
}

#[test]
fn replay_from_saved_game_matches_recorded_checksums() {
    let open_save = || Game::inspect(get_fixture_path("format-1.sqlite")).unwrap();
    verify_replay("saved-game.jsonl", RESUME_TIME_MS, open_save);
}
