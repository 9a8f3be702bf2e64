//! A `Game` with a fake wall clock, and shorthands for common commands and queries.

use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;

use isozoo::*;
use tempfile::TempDir;

use super::config::create_sandbox_setup;
use super::time::{SECOND_MS, START_TIME_MS};

const SANDBOX_COINS: i64 = 1_000_000;
/// Short enough that the core treats a step as foreground time, and not as an absence.
const FOREGROUND_STEP_MS: i64 = 5 * SECOND_MS;
/// 12:00 to 13:00 in minutes of the game day, when the zoo has many visitors.
const MIDDAY_MINUTES: Range<i32> = 12 * 60..13 * 60;

/// A game whose clock advances only on request. Its methods panic on an unexpected error.
pub struct TestGame {
    pub handle: Arc<Game>,
    /// The fake wall clock, in Unix milliseconds.
    pub now_ms: i64,
    /// The rules that the save is loaded with; `None` selects the default rules.
    pub rules: Option<String>,
    /// Contains the save; `None` for a game in memory.
    save_directory: Option<TempDir>,
}

impl Deref for TestGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.handle
    }
}

impl TestGame {
    /// Creates a game that has no save file.
    pub fn create_in_memory(setup: NewGame, rules: Option<String>) -> Self {
        Self::create_in_directory(None, setup, rules)
    }

    /// Creates a game that is saved in a new temporary directory.
    pub fn create_on_disk(setup: NewGame, rules: Option<String>) -> Self {
        Self::create_in_directory(Some(tempfile::tempdir().unwrap()), setup, rules)
    }

    /// Creates the starter zoo in memory, with the default rules.
    pub fn create_starter(seed: i64) -> Self {
        Self::create_in_memory(NewGame::new(seed, "Ada"), None)
    }

    /// Creates an empty zoo in memory, with the default rules and `SANDBOX_COINS`.
    pub fn create_sandbox(seed: i64) -> Self {
        Self::create_in_memory(create_sandbox_setup(seed, SANDBOX_COINS), None)
    }

    fn create_in_directory(save_directory: Option<TempDir>, setup: NewGame, rules: Option<String>) -> Self {
        let save_path = save_directory.as_ref().map(|directory| build_save_path(directory.path()));
        let handle = Game::create(save_path, setup, Moment::utc(START_TIME_MS), rules.clone()).unwrap();
        Self { handle, now_ms: START_TIME_MS, rules, save_directory }
    }

    /// Returns the path of the save. Panics for a game in memory.
    pub fn get_save_path(&self) -> String {
        build_save_path(self.get_save_directory())
    }

    /// Returns the sorted names of the files in the save's directory. Panics for a game in memory.
    pub fn list_file_names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.get_save_directory()).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn get_save_directory(&self) -> &Path {
        self.save_directory.as_ref().expect("an in-memory game has no save directory").path()
    }

    /// Shuts the game down, which writes a checkpoint, and loads its save.
    pub fn reopen_save(&mut self) {
        self.shut_down().unwrap();
        self.load_save();
    }

    /// Drops the game without a final checkpoint, as when the process is killed, and loads its save.
    pub fn simulate_crash(&mut self) {
        // Replacing the handle drops the game and releases its file lock before the save is loaded.
        self.handle = Game::create(None, create_sandbox_setup(0, 0), Moment::utc(START_TIME_MS), None).unwrap();
        self.load_save();
    }

    fn load_save(&mut self) {
        self.handle = Game::load(self.get_save_path(), self.rules.clone()).unwrap();
    }

    /// Performs `command` and returns its receipt. Panics if it fails.
    #[track_caller]
    pub fn expect_success(&self, command: Command) -> Receipt {
        match self.perform(command.clone()) {
            Ok(receipt) => receipt,
            Err(error) => panic!("{command:?} failed: {error}"),
        }
    }

    /// Performs `command` and returns its error. Panics if it succeeds.
    #[track_caller]
    pub fn expect_error(&self, command: Command) -> GameError {
        self.perform(command).unwrap_err()
    }

    /// Advances the clock by `duration_ms` in a single step. The core treats a long step as an absence.
    pub fn advance_by(&mut self, duration_ms: i64) -> Advance {
        self.now_ms += duration_ms;
        self.advance(Moment::utc(self.now_ms)).unwrap()
    }

    /// Advances the clock by `duration_ms` in foreground steps, and returns the pending and the new events.
    pub fn advance_in_steps(&mut self, duration_ms: i64) -> Vec<Event> {
        let end_ms = self.now_ms + duration_ms;
        let mut events = self.advance_by(0).events;
        while self.now_ms < end_ms {
            let step_ms = FOREGROUND_STEP_MS.min(end_ms - self.now_ms);
            events.extend(self.advance_by(step_ms).events);
        }
        events
    }

    /// Advances the clock until the zoo's time of day is within `MIDDAY_MINUTES`.
    pub fn advance_to_midday(&mut self) {
        while !MIDDAY_MINUTES.contains(&self.status().unwrap().minute) {
            self.advance_by(30 * SECOND_MS);
        }
    }

    /// Returns the balance of the zoo, as opposed to that of the wallet.
    pub fn get_coins(&self) -> i64 {
        self.status().unwrap().coins
    }

    /// Returns the current value of `stat`.
    pub fn get_stat(&self, stat: Stat) -> i64 {
        self.stat(stat).unwrap()
    }

    /// Returns the sum of the entries of `kind` in `book`. Payments by the player are negative.
    pub fn get_ledger_total(&self, book: Book, kind: EntryKind) -> i64 {
        let totals = self.history(book).unwrap().totals;
        totals.iter().find(|total| total.kind == kind).map_or(0, |total| total.coins)
    }

    /// Builds a shop of `kind` at (`x`, `y`) and returns its id.
    #[track_caller]
    pub fn build_shop(&self, kind: ShopKind, x: i32, y: i32) -> String {
        self.expect_success(Command::BuildShop { kind, x, y }).id.unwrap()
    }

    /// Builds an enclosure of `biome` over `area` and returns its id.
    #[track_caller]
    pub fn build_enclosure(&self, area: Area, biome: Biome) -> i32 {
        self.expect_success(Command::BuildEnclosure { area, biome }).enclosure.unwrap()
    }

    /// Buys `count` animals of `species` for `enclosure` and returns their ids.
    #[track_caller]
    pub fn buy_animals(&self, species: Species, enclosure: i32, count: usize) -> Vec<i32> {
        let command = Command::BuyAnimal { species, enclosure, sex: None };
        (0..count).map(|_| self.expect_success(command.clone()).animal.unwrap()).collect()
    }

    /// Hires one employee for `role` and returns the employee's id.
    #[track_caller]
    pub fn hire_staff(&self, role: Role) -> i32 {
        self.expect_success(Command::HireStaff { role }).staff.unwrap()
    }

    /// Places `fixture` at (`x`, `y`).
    #[track_caller]
    pub fn place_fixture(&self, fixture: Fixture, x: i32, y: i32) {
        self.expect_success(Command::PlaceFixture { fixture, x, y });
    }
}

/// Returns the command that lays a path through the `(x, y)` coordinates in `points`.
pub fn create_path_command(points: &[(i32, i32)]) -> Command {
    Command::LayPath { points: points.iter().map(|&(x, y)| Position::new(x, y)).collect() }
}

/// Returns the current tournament of `game`, unless it is finished or canceled.
pub fn find_active_tournament(game: &Game) -> Option<TournamentFigures> {
    let tournament = game.tournament().unwrap()?;
    let has_ended = matches!(tournament.stage, TournamentStage::Finished | TournamentStage::Cancelled);
    (!has_ended).then_some(tournament)
}

fn build_save_path(directory: &Path) -> String {
    directory.join("zoo.sqlite").to_str().unwrap().to_owned()
}
