//! Sets of files to start a `TestDisk` from, and the comparison of their games.

use std::sync::Arc;

use isozoo::*;
use serde_json::Value;

use super::*;

pub const WAL_NAME: &str = "zoo-wal";
pub const EXPORT_NAME: &str = "export";
/// The wallet of a new game under the default rules.
pub const INITIAL_WALLET: i64 = 1000;

pub fn create_game(disk: &TestDisk) -> Result<Arc<Game>> {
    Game::create(Some(disk.get_save_path()), NewGame::new(1, "Ada"), Moment::utc(START_TIME_MS), None)
}

/// Waits until the writer thread and the backup thread of `game` are idle.
pub fn wait_for_writes(game: &Game) {
    // Listing waits for both threads before it can fail.
    let _ = game.list_backups();
}

/// Returns the files of a killed game. Its backups have invested 0 and 1 coins, its database file 1, and its WAL 111.
/// [`EXPORT_NAME`] is another game.
pub fn create_killed_game_files() -> Files {
    let disk = TestDisk::new(&Files::new());
    create_game(&disk).unwrap().shut_down().unwrap();
    let game = disk.load_game().unwrap();
    game.advance(Moment::utc(START_TIME_MS + 20 * SECOND_MS)).unwrap();
    game.perform(Command::Invest { coins: 1 }).unwrap();
    game.save().unwrap();
    game.perform(Command::Invest { coins: 10 }).unwrap();
    game.perform(Command::Invest { coins: 100 }).unwrap();
    let other_game = Game::create(None, NewGame::new(2, "Bo"), Moment::utc(START_TIME_MS + 20 * SECOND_MS), None);
    other_game.unwrap().export_save(disk.get_path(EXPORT_NAME)).unwrap();
    wait_for_writes(&game);
    disk.read_files()
}

/// Returns [`create_killed_game_files`] with text in place of the database file.
pub fn create_destroyed_game_files() -> Files {
    let mut files = create_killed_game_files();
    files.insert(SAVE_NAME.to_owned(), b"Dear diary".to_vec());
    files.remove(WAL_NAME);
    files
}

/// Returns [`create_killed_game_files`] with a flipped bit in the WAL's frames of the last command.
pub fn create_damaged_wal_files() -> Files {
    let mut files = create_killed_game_files();
    let wal_bytes = files.get_mut(WAL_NAME).unwrap();
    let offset = wal_bytes.len() - 6000;
    wal_bytes[offset] ^= 1;
    files
}

/// Returns a closed save of format 1, with a command in its journal.
pub fn create_format_1_files() -> Files {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/recorded/format-1.sqlite");
    Files::from([(SAVE_NAME.to_owned(), std::fs::read(path).unwrap())])
}

/// What a player finds after opening a save.
#[derive(Debug, Clone, PartialEq)]
pub struct ObservedGame {
    pub summary: Value,
    pub is_recovered: bool,
}

/// Finishes the catch-up of `game`, which consumes its events.
pub fn observe_game(game: &Game) -> ObservedGame {
    let events = game.finish_catch_up().unwrap().events;
    ObservedGame { summary: capture_summary(game), is_recovered: events.contains(&Event::SaveRecovered) }
}

/// Opens a copy of `files`.
pub fn observe_files(files: &Files) -> Result<ObservedGame> {
    let disk = TestDisk::new(files);
    let game = disk.load_game()?;
    Ok(observe_game(&game))
}
