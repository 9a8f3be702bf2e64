//! Loads a game from an open connection: the checkpoint, and then the journal.

use rusqlite::Connection;

use super::schema::CURRENT_FORMAT;
use super::tables::{read_checkpoint, read_journal};
use crate::game::{ReplayOutcome, World};
use crate::model::{Event, GameError, Result, catch_panic};

/// A replay effort that is never used up.
pub(super) const UNLIMITED_EFFORT: i64 = i64::MAX;

/// A checkpoint with its journal replayed.
pub(crate) struct LoadedGame {
    pub world: World,
    pub journal_entry_count: usize,
    pub replay_outcome: ReplayOutcome,
    /// Whether the transient state was discarded to get past a panic. The save does not record that yet.
    pub is_rescued: bool,
}

/// Loads the game. Fails with `SaveDamaged` if the replay takes more than `max_effort` visitor decisions.
pub(super) fn load_game(connection: &Connection, max_effort: i64) -> Result<LoadedGame> {
    let mut world = read_checkpoint(connection).map_err(detect_newer_release)?;
    world.set_logging_muted(true);
    replay_onto_checkpoint(connection, world, max_effort)
}

/// Like [`load_game`], and audits the result. A panic counts as damage.
pub(super) fn load_audited_game(connection: &Connection, max_effort: i64) -> Result<LoadedGame> {
    let result = catch_panic(|| {
        let game = load_game(connection, max_effort)?;
        game.world.audit().map_err(GameError::damaged)?;
        Ok(game)
    });
    result.map_err(GameError::into_save_damaged)
}

/// Loads the game. If the replay panics, repeats it without the checkpoint's transient state.
pub(super) fn load_or_rescue_game(connection: &Connection) -> Result<LoadedGame> {
    let result = catch_panic(|| load_game(connection, UNLIMITED_EFFORT));
    if !matches!(result, Err(GameError::Internal { .. })) {
        return result;
    }
    let rescue_result = catch_panic(|| {
        let mut world = read_checkpoint(connection).map_err(detect_newer_release)?;
        world.set_logging_muted(true);
        world.discard_transient_state();
        replay_onto_checkpoint(connection, world, UNLIMITED_EFFORT)
    });
    let mut game = rescue_result.map_err(GameError::into_save_damaged)?;
    game.record_rescue();
    Ok(game)
}

fn replay_onto_checkpoint(connection: &Connection, mut world: World, max_effort: i64) -> Result<LoadedGame> {
    let entries = read_journal(connection).map_err(detect_newer_release)?;
    let replay_outcome = world.replay_journal(&entries, max_effort).map_err(GameError::damaged)?;
    world.set_logging_muted(false);
    world.discard_replayed_events();
    Ok(LoadedGame { world, journal_entry_count: entries.len(), replay_outcome, is_rescued: false })
}

/// Converts the decoding error for an unknown field, species, command or other variant to `SaveTooNew`.
///
/// A value is decoded only after its digest has matched, so the name is not damage: a later release wrote it.
fn detect_newer_release(error: GameError) -> GameError {
    /// The starts of the messages of `serde::de::Error::unknown_variant` and `unknown_field`.
    const UNKNOWN_NAME_PREFIXES: [&str; 2] = ["unknown variant `", "unknown field `"];
    match error {
        GameError::SaveDamaged { detail } if UNKNOWN_NAME_PREFIXES.iter().any(|prefix| detail.starts_with(prefix)) => {
            let supported = CURRENT_FORMAT.cast_signed();
            GameError::SaveTooNew { found: supported + 1, supported }
        }
        error => error,
    }
}

impl LoadedGame {
    /// Discards the transient state of a game that loads, but panics whenever it advances. Does so at most once.
    pub fn rescue(&mut self) {
        if !self.is_rescued {
            self.world.discard_transient_state();
            self.record_rescue();
        }
    }

    fn record_rescue(&mut self) {
        self.world.emit_event(Event::ClosedEarly);
        self.is_rescued = true;
    }
}
