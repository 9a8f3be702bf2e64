//! Executes parsed lines against one game.

use std::sync::Arc;

use isozoo::{Advance, AwayReport, Event, Game, GameError, MapKind, Moment, NewGame};
use serde_json::{Value, json};

use super::reply::LineError;
use super::request::{FileOperation, Line, Request};

/// The capacity of [`AdvanceLog::events`]. Beyond it, the oldest events are dropped.
const MAX_PENDING_EVENTS: usize = 10_000;

/// The results of earlier advances, for the queries `events` and `away`.
#[derive(Default)]
pub struct AdvanceLog {
    /// The events since the last `events` query, oldest first.
    pub events: Vec<Event>,
    /// The report on the most recent absence.
    pub away_report: Option<AwayReport>,
}

impl AdvanceLog {
    fn record_advance(&mut self, advance: Advance) {
        if advance.away.is_some() {
            self.away_report = advance.away;
        }
        self.events.extend(advance.events);
        let excess_count = self.events.len().saturating_sub(MAX_PENDING_EVENTS);
        self.events.drain(..excess_count);
    }
}

/// The state of a running script.
pub struct Interpreter {
    /// `None` keeps the game in memory.
    save_path: Option<String>,
    /// The text of a rules file, or `None` for the built-in rules.
    rules: Option<String>,
    game: Option<Arc<Game>>,
    advance_log: AdvanceLog,
    /// The last failure to create or load the save.
    open_error: Option<GameError>,
}

impl Interpreter {
    pub fn new(save_path: Option<String>, rules: Option<String>) -> Self {
        Self { save_path, rules, game: None, advance_log: AdvanceLog::default(), open_error: None }
    }

    /// Loads the save, or its backup, if one exists and no game is open.
    pub fn ensure_loaded(&mut self) -> Result<(), GameError> {
        if self.game.is_none()
            && let Some(path) = &self.save_path
            && isozoo::save_exists(path.clone())?
        {
            self.game = Some(Game::load(path.clone(), self.rules.clone())?);
        }
        Ok(())
    }

    /// Saves and closes the game, if one is open. Fails if none is open because the save could not be opened.
    pub fn shut_down(self) -> Result<(), GameError> {
        match self.game {
            Some(game) => game.shut_down(),
            None => self.open_error.map_or(Ok(()), Err),
        }
    }

    /// Advances to the time of `line`, executes its request and returns the `ok` value of the reply.
    pub fn execute_line(&mut self, line: Line) -> Result<Value, LineError> {
        let result = self.execute_request(line.moment, line.request);
        if self.game.is_none()
            && let Err(LineError::Game(error)) = &result
            && is_storage_error(error)
        {
            self.open_error = Some(error.clone());
        }
        result
    }

    fn execute_request(&mut self, moment: Option<Moment>, request: Request) -> Result<Value, LineError> {
        match request {
            Request::NewGame(setup) => {
                self.create_game(setup, moment)?;
                Ok(json!({}))
            }
            Request::AdvanceTime => {
                self.advance_game(moment)?;
                Ok(json!({}))
            }
            Request::Command(command) => {
                let game = self.advance_game(moment)?;
                Ok(json!(game.perform(command)?))
            }
            Request::File(operation) => {
                let game = self.advance_game(moment)?;
                self.execute_file_operation(&game, operation)?;
                Ok(json!({}))
            }
            Request::Query(query) => {
                let game = match self.advance_game(moment) {
                    Err(LineError::NoGame) if query.needs_only_rules() => self.create_temporary_game()?,
                    result => result?,
                };
                Ok(query.execute(&game, &mut self.advance_log)?)
            }
        }
    }

    fn execute_file_operation(&mut self, game: &Game, operation: FileOperation) -> Result<(), GameError> {
        match operation {
            FileOperation::Save {} => game.save(),
            FileOperation::Export { path } => game.export_save(path),
            FileOperation::Import { path } => {
                game.import_save(path)?;
                // The report describes the replaced game. The next line catches up on the imported one.
                self.advance_log.away_report = None;
                Ok(())
            }
        }
    }

    /// Replaces a game in memory. Fails with `SaveExists` if `save_path` contains a save.
    fn create_game(&mut self, setup: NewGame, moment: Option<Moment>) -> Result<(), GameError> {
        let moment = moment.unwrap_or_else(|| Moment::utc(0));
        self.game = Some(Game::create(self.save_path.clone(), setup, moment, self.rules.clone())?);
        self.advance_log = AdvanceLog::default();
        Ok(())
    }

    /// Creates an empty game in memory, for a query that depends only on the rules.
    fn create_temporary_game(&self) -> Result<Arc<Game>, GameError> {
        let setup = NewGame { map: Some(MapKind::Empty), ..NewGame::new(0, "-") };
        Game::create(None, setup, Moment::utc(0), self.rules.clone())
    }

    /// Advances the game to `moment` and returns it. With no `moment`, completes any unfinished catch-up.
    fn advance_game(&mut self, moment: Option<Moment>) -> Result<Arc<Game>, LineError> {
        self.ensure_loaded()?;
        let game = self.game.clone().ok_or(LineError::NoGame)?;
        let advance = match moment {
            Some(moment) => game.advance(moment)?,
            None => game.finish_catch_up()?,
        };
        self.advance_log.record_advance(advance);
        Ok(game)
    }
}

/// Returns whether the cause of `error` is the save file or its disk, and not the contents of a line.
const fn is_storage_error(error: &GameError) -> bool {
    matches!(
        error,
        GameError::SaveFailed { .. }
            | GameError::DiskFull
            | GameError::SaveDamaged { .. }
            | GameError::SaveTooNew { .. }
            | GameError::SaveNotFound { .. }
            | GameError::NotASave
    )
}
