//! Thread-safe access to a session. `Game` documents the contract of each call.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::game_session::{Advance, Session};
use super::{SaveBackup, load_rules};
use crate::game::{Moment, NewGame, World};
use crate::model::{Command, EntrantId, Event, GameError, Receipt, Result, TurnStage, catch_panic, require};
use crate::save::{self, BackupSelector};
use crate::tournament::{Player, code};

/// A session behind a lock, with panic recovery.
pub(crate) struct GameHandle {
    /// `None` after the game is closed.
    session: Mutex<Option<Session>>,
}

impl GameHandle {
    fn from_session(session: Session) -> Arc<Self> {
        Arc::new(Self { session: Mutex::new(Some(session)) })
    }

    /// Starts a new game, saved at `path`, or in memory if it is `None`.
    pub fn create(path: Option<String>, setup: NewGame, now: Moment, rules_text: Option<String>) -> Result<Arc<Self>> {
        catch_panic(|| Session::create(path.as_deref(), &setup, &now, &load_rules(rules_text)?)).map(Self::from_session)
    }

    /// Opens the save at `path`.
    pub fn open(path: String, rules_text: Option<String>) -> Result<Arc<Self>> {
        catch_panic(|| Session::open(&path, &load_rules(rules_text)?)).map(Self::from_session)
    }

    /// Opens an in-memory copy of the save at `path`.
    pub fn open_copy(path: String) -> Result<Arc<Self>> {
        catch_panic(|| Session::open_copy(&path)).map(Self::from_session)
    }

    /// Runs `operation` under the lock. If it panics, reloads the saved game, or closes the game if that fails.
    pub fn with_session<T>(&self, operation: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let mut guard = self.session.lock();
        let session = guard.as_mut().ok_or(GameError::Closed)?;
        let result = catch_panic(|| operation(session));
        if matches!(result, Err(GameError::Internal { .. })) {
            let recovery_result = catch_panic(|| session.recover_from_panic());
            if recovery_result.is_err() {
                *guard = None;
            }
        }
        // A fair unlock lets another thread's call run between the slices of a catch-up.
        MutexGuard::unlock_fair(guard);
        result
    }

    /// Runs `query` on the world, under the lock.
    pub fn read_world<T>(&self, query: impl FnOnce(&World) -> Result<T>) -> Result<T> {
        self.with_session(|session| query(&session.world))
    }

    /// Simulates up to `now`.
    pub fn advance_to(&self, now: Moment) -> Result<Advance> {
        self.with_session(|session| session.observe_moment(now))?;
        self.finish_catch_up()
    }

    /// Simulates up to the last observed moment, releasing the lock between slices.
    pub fn finish_catch_up(&self) -> Result<Advance> {
        loop {
            let advance = self.with_session(|session| session.run_slice(Vec::new()))?;
            if advance.caught_up {
                return Ok(advance);
            }
        }
    }

    /// Simulates one slice toward `now`.
    pub fn advance_slice(&self, now: Moment) -> Result<Advance> {
        self.with_session(|session| {
            session.observe_moment(now)?;
            session.run_slice(Vec::new())
        })
    }

    /// Validates `command` without executing it.
    pub fn check_command(&self, command: Command) -> Result<Receipt> {
        self.read_world(|world| Ok(world.plan_new_command(&command)?.receipt))
    }

    /// Validates, journals and executes `command`.
    pub fn perform_command(&self, command: Command) -> Result<Receipt> {
        self.with_session(|session| session.perform_command(command))
    }

    /// Writes a synced checkpoint, and waits for it without holding the lock.
    pub fn save_game(&self) -> Result<()> {
        let pending = self.with_session(|session| Ok(session.start_synced_checkpoint()))?;
        pending.wait()
    }

    /// Writes a synced checkpoint, and closes the game even if that fails.
    pub fn shut_down(&self) -> Result<()> {
        let Some(mut session) = self.session.lock().take() else { return Ok(()) };
        catch_panic(|| session.start_synced_checkpoint().wait())
    }

    /// Writes a copy of the world to `path`, without holding the lock.
    pub fn export_save(&self, path: String) -> Result<()> {
        let world = self.read_world(|world| Ok(world.clone()))?;
        catch_panic(|| save::export_game(world, &path))
    }

    /// Validates the file at `path` without holding the lock, and then replaces the game by it.
    pub fn import_save(&self, path: String) -> Result<()> {
        self.replace_world(Event::SaveImported, || save::read_import(&path))
    }

    /// Lists the backups, and waits for the disk without holding the lock.
    pub fn list_backups(&self) -> Result<Vec<SaveBackup>> {
        let pending = self.with_session(|session| Ok(session.writer().start_listing_backups()))?;
        pending.wait()
    }

    /// Replaces the game by the backup with `id`.
    pub fn restore_backup(&self, id: String) -> Result<()> {
        self.restore_selected_backup(BackupSelector::Id(id))
    }

    /// Replaces the game by the one that the last restore or import replaced.
    pub fn undo_restore(&self) -> Result<()> {
        self.restore_selected_backup(BackupSelector::LastReplaced)
    }

    fn restore_selected_backup(&self, selector: BackupSelector) -> Result<()> {
        self.replace_world(Event::BackupRestored, || {
            let pending = self.with_session(|session| Ok(session.writer().start_reading_backup(selector)))?;
            pending.wait()
        })
    }

    /// Calls `read_world` and validates its result without holding the lock, and then replaces the game by it.
    fn replace_world(&self, notice: Event, read_world: impl FnOnce() -> Result<World>) -> Result<()> {
        let rules = self.read_world(|world| world.check_import().map(|()| Arc::clone(&world.rules)))?;
        let mut new_world = catch_panic(read_world)?;
        save::validate_import(&mut new_world, &rules)?;
        self.with_session(|session| session.import_world(new_world, notice))
    }

    /// Runs one slice of the bots' turns, and returns their progress in permille.
    pub fn run_bots(&self) -> Result<i32> {
        self.with_session(|session| Ok(session.run_bots()))
    }

    /// Encodes an entrant's finished run as a challenge code, without holding the lock.
    pub fn encode_challenge_code(&self, tournament_id: i32, entrant_id: i32) -> Result<String> {
        let (rules, tournament) = self.read_world(|world| {
            let tournament = world.tournaments.find_tournament(tournament_id)?;
            Ok((Arc::clone(&world.rules), world.resolve_entrant_names(tournament).into_owned()))
        })?;
        let entrant = tournament.find_entrant(EntrantId::new(entrant_id))?;
        // A bot's moves would show the player how to beat the other bots.
        require(!matches!(entrant.player, Player::Bot(_)), GameError::NotAllowedHere)?;
        require(entrant.stage == TurnStage::Played, GameError::RunNotFinished)?;
        catch_panic(|| code::encode_code(&rules, &entrant.name, tournament.arena, &entrant.run))
    }
}
