//! Maps the game state to the tables of the current format. Every function runs in its caller's transaction.

mod columns;
mod crowds;
mod digest;
mod journal;
mod ledgers;
mod membership;
mod profiles;
mod revision;
mod summary;
mod tournaments;

use rusqlite::Connection;

use crate::game::World;
use crate::model::{GameError, Result};
use crate::rules::Rules;
use columns::{decode_blob, encode_blob};
pub(super) use digest::{update_checkpoint_digest, verify_checkpoint_digest};
pub(super) use journal::{append_journal_entries, delete_last_journal_entry, read_journal};
pub(super) use revision::{Revision, increment_opener_number, increment_revision, read_opener_number, read_revision};
pub(super) use summary::{CheckpointSummary, read_checkpoint_summary};

/// The tables that are read into memory with no other limit on their length.
const ROW_LIMITED_TABLES: [&str; 4] = ["entitlements", "entrants", "journal", "tournaments"];
/// Over a hundred times the rows that the game keeps in any of them.
const MAX_ROW_COUNT: i64 = 65_536;

/// Replaces the checkpoint by `world`, and empties the journal.
///
/// The stored ledger entries and finished tournaments must be from an earlier state of the same game, because only
/// newer ones are inserted.
pub(super) fn write_checkpoint(connection: &Connection, world: &World) -> Result<()> {
    let upsert_rules = "INSERT INTO rules VALUES (1, ?1) ON CONFLICT DO UPDATE SET text = ?1 WHERE text != ?1";
    connection.prepare_cached(upsert_rules)?.execute([&world.rules.text])?;
    connection.prepare_cached("REPLACE INTO world VALUES (1, ?)")?.execute([encode_blob(world)])?;
    membership::write_membership(connection, &world.membership)?;
    profiles::write_profiles(connection, &world.profiles)?;
    tournaments::write_tournaments(connection, &world.tournaments)?;
    connection.execute_batch("DELETE FROM journal")?;
    update_checkpoint_digest(connection)
}

/// Replaces the checkpoint by `world`, which may be an unrelated game, and empties the journal.
pub(super) fn replace_checkpoint(connection: &Connection, world: &World) -> Result<()> {
    connection.execute_batch("DELETE FROM entries; DELETE FROM tournaments")?;
    write_checkpoint(connection, world)
}

/// Writes `world` to a database that has the current schema and no game.
pub(super) fn write_first_checkpoint(connection: &Connection, world: &World) -> Result<()> {
    replace_checkpoint(connection, world)?;
    revision::insert_file_rows(connection, digest::compute_checkpoint_digest(connection)?)
}

/// Reverts [`write_first_checkpoint`]: a database without a row in `world` has no game.
pub(super) fn delete_game(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("DELETE FROM world")?)
}

fn check_row_counts(connection: &Connection) -> Result<()> {
    for table_name in ROW_LIMITED_TABLES {
        let row_count: i64 =
            connection.query_row(&format!("SELECT count(*) FROM {table_name}"), [], |row| row.get(0))?;
        if row_count > MAX_ROW_COUNT {
            return Err(GameError::damaged(format!("{table_name} has {row_count} rows, more than {MAX_ROW_COUNT}")));
        }
    }
    Ok(())
}

/// Reads the checkpoint, under the rules that it was saved with. Fails with `SaveDamaged` if it is invalid.
pub(super) fn read_checkpoint(connection: &Connection) -> Result<World> {
    check_row_counts(connection)?;
    verify_checkpoint_digest(connection)?;
    let rules_text: String = connection.query_row("SELECT text FROM rules", [], |row| row.get(0))?;
    let rules = Rules::load_saved(&rules_text);
    let mut world: World = connection.query_row_and_then("SELECT state FROM world", [], |row| decode_blob(row, 0))?;
    world.membership = membership::read_membership(connection)?;
    world.profiles = profiles::read_profiles(connection, &rules)?;
    world.rules = rules;
    world.audit_times().map_err(GameError::damaged)?;
    let profile_index = world.active_profile_index;
    if profile_index >= world.profiles.len() {
        return Err(GameError::damaged(format!("no profile has the active profile index {profile_index}")));
    }
    tournaments::read_tournaments(connection, &mut world)?;
    Ok(world)
}
