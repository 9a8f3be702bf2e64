//! The lifecycle of a game: opening, time, commands and saving.

use std::sync::Arc;

use crate::game::{Moment, NewGame, World};
use crate::model::{Command, Receipt, Result};
use crate::scene::{Scene, preload_in_background};
use crate::session::{Advance, GameHandle};

/// An open game. It takes the time and commands, and returns events and query results. It is thread-safe.
///
/// Any method fails with `Closed` after `shut_down`, and with `Internal` if the library panics.
#[derive(uniffi::Object)]
pub struct Game {
    pub(super) handle: Arc<GameHandle>,
}

impl Game {
    fn from_handle(handle: Arc<GameHandle>) -> Arc<Self> {
        Arc::new(Self { handle })
    }

    pub(super) fn read_world<T>(&self, query: impl FnOnce(&World) -> Result<T>) -> Result<T> {
        self.handle.read_world(query)
    }
}

#[uniffi::export]
impl Game {
    /// Starts the game `setup` at the time `now`, saved at `path`, or in memory if `path` is absent. `rules` is the
    /// text of a rules file that replaces the built-in one.
    ///
    /// Fails with `SaveExists` if `path` has a game, `NotASave` if it has other data, `InvalidRules`, `InvalidName`,
    /// `OutOfRange`, `UnknownTimeZone`, `DiskFull` or `SaveFailed`.
    #[uniffi::constructor(default(rules = None))]
    pub fn create(path: Option<String>, setup: NewGame, now: Moment, rules: Option<String>) -> Result<Arc<Self>> {
        GameHandle::create(path, setup, now, rules).map(Self::from_handle)
    }

    /// Opens the save at `path` or, if it is damaged or missing, its newest valid state. The next advance simulates
    /// the absence. `rules` is as for `create`.
    ///
    /// Fails with `SaveNotFound`, `NotASave` or `SaveDamaged` if no valid state exists, and with `SaveTooNew`,
    /// `InvalidRules`, `SaveInUse`, `DiskFull` or `SaveFailed`.
    #[uniffi::constructor(default(rules = None))]
    pub fn load(path: String, rules: Option<String>) -> Result<Arc<Self>> {
        preload_in_background(Scene::load_art);
        GameHandle::open(path, rules).map(Self::from_handle)
    }

    /// Opens an in-memory copy of the save at `path`, and never changes the file.
    ///
    /// Fails with `SaveNotFound`, `NotASave`, `SaveDamaged`, `SaveTooNew` or `SaveFailed`.
    #[uniffi::constructor]
    pub fn inspect(path: String) -> Result<Arc<Self>> {
        GameHandle::open_copy(path).map(Self::from_handle)
    }

    /// Simulates up to `now`. After a long absence, use `advance_slice` or a background thread.
    ///
    /// Fails with `OutOfRange` or `UnknownTimeZone` if `now` is invalid.
    pub fn advance(&self, now: Moment) -> Result<Advance> {
        self.handle.advance_to(now)
    }

    /// Simulates up to the last time that the game was given. If it has caught up, this only returns the events.
    pub fn finish_catch_up(&self) -> Result<Advance> {
        self.handle.finish_catch_up()
    }

    /// Simulates toward `now` for at most a few milliseconds. Repeat it until `caught_up`. Fails as `advance` does.
    pub fn advance_slice(&self, now: Moment) -> Result<Advance> {
        self.handle.advance_slice(now)
    }

    /// Returns the receipt or the validation error that `perform` would return for `command`, and changes nothing.
    pub fn check(&self, command: Command) -> Result<Receipt> {
        self.handle.check_command(command)
    }

    /// Executes `command` at the time of the last advance. It is in the save when this returns.
    ///
    /// Fails with the command's validation error, `CatchingUp`, `SaveInUse`, `DiskFull` or `SaveFailed`, and then
    /// has changed nothing.
    pub fn perform(&self, command: Command) -> Result<Receipt> {
        self.handle.perform_command(command)
    }

    /// Writes a checkpoint, syncs it, and starts a backup. Call it when the app goes to the background. It does not
    /// block frames on other threads.
    ///
    /// Fails with `SaveInUse`, `DiskFull` or `SaveFailed`.
    pub fn save(&self) -> Result<()> {
        self.handle.save_game()
    }

    /// Calls `save`, and closes the file. If `save` fails, the game is still closed, and the file still has every
    /// command that succeeded. A second call does nothing.
    pub fn shut_down(&self) -> Result<()> {
        self.handle.shut_down()
    }
}
