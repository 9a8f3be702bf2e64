//! Reads a save without changing it.

use std::path::Path;

use rusqlite::Connection;
use serde::Serialize;

use super::connection::{FileView, check_integrity, copy_database, limit_page_cache, open_in_memory, open_read_only};
use super::errors::confirm_damage;
use super::loading::{LoadedGame, UNLIMITED_EFFORT, load_audited_game};
use super::paths::{build_not_found_error, with_resolved_path};
use super::schema::{CURRENT_FORMAT, has_game, migrate_game, verify_schema};
use super::tables::{CheckpointSummary, read_checkpoint_summary};
use super::{sidecars, wal};
use crate::model::{GameError, Result, require};

/// A summary of a valid save.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct SaveReport {
    /// The number of profiles.
    pub profiles: i32,
    /// The number of clock samples and commands since the last checkpoint.
    pub journal_marks: i32,
    /// The funds of the active profile's zoo, in coins.
    pub coins: i64,
    /// The active profile's wallet, in coins.
    pub wallet: i64,
    /// The checksum of the active profile's zoo.
    pub checksum: String,
}

/// Checks the pages, digests and ledgers of the save at `path`.
pub(crate) fn check_save(path: &str) -> Result<SaveReport> {
    let game = with_resolved_path(path, |save_path| read_audited_game(save_path, UNLIMITED_EFFORT))?;
    let profile = game.world.active_profile();
    Ok(SaveReport {
        profiles: game.world.profiles.len() as i32,
        journal_marks: game.journal_entry_count as i32,
        coins: profile.zoo.funds(),
        wallet: profile.account.wallet_balance(),
        checksum: profile.zoo.compute_checksum(),
    })
}

/// Returns whether `path` has a game or a backup of one. A missing or empty file has no game.
pub(crate) fn has_save(path: &str) -> Result<bool> {
    if path.is_empty() {
        return Ok(false);
    }
    with_resolved_path(path, |save_path| Ok(sidecars::has_recovery_source(save_path)? || has_game_in_file(save_path)?))
}

/// Returns whether the file at `save_path` has a game. Checks only its header and schema.
pub(super) fn has_game_in_file(save_path: &Path) -> Result<bool> {
    match confirm_damage(save_path, || begin_snapshot(save_path, FileView::WithWal)) {
        Ok(_) => Ok(true),
        Err(GameError::SaveNotFound { .. }) => Ok(false),
        Err(error) => Err(error),
    }
}

/// Loads and audits the game at `path`, with a replay of at most `max_effort` visitor decisions.
pub(super) fn read_audited_game(path: &Path, max_effort: i64) -> Result<LoadedGame> {
    read_checked_save(path, |connection| load_audited_game(connection, max_effort))
}

/// Like [`read_save`], but a damaged WAL is also an error, and damage is confirmed.
pub(super) fn read_checked_save<T>(path: &Path, read: impl Fn(&Connection) -> Result<T>) -> Result<T> {
    confirm_damage(path, || {
        wal::check_log_files(path)?;
        read_save(path, FileView::WithWal, &read)
    })
}

/// Checks the schema and the pages of `path`, and calls `read` with its tables in the current format.
pub(super) fn read_save<T>(path: &Path, view: FileView, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    let snapshot = begin_snapshot(path, view)?;
    if view == FileView::WithWal {
        wal::verify_wal_origin(&snapshot.connection, snapshot.format, path)?;
    }
    check_integrity(&snapshot.connection)?;
    read(&snapshot.into_current_format()?)
}

/// Reads the summary of the backup at `path`. It does not detect damage in the other rows.
pub(super) fn read_backup_summary(path: &Path) -> Result<CheckpointSummary> {
    confirm_damage(path, || {
        let connection = begin_snapshot(path, FileView::MainFileOnly)?.into_current_format()?;
        read_checkpoint_summary(&connection)
    })
}

/// A read transaction on a file that has a game and a verified schema.
struct Snapshot {
    connection: Connection,
    format: u32,
}

fn begin_snapshot(path: &Path, view: FileView) -> Result<Snapshot> {
    let connection = open_read_only(path, view)?;
    connection.execute_batch("BEGIN")?;
    let format = verify_schema(&connection)?;
    require(has_game(&connection, format)?, build_not_found_error(path))?;
    limit_page_cache(&connection)?;
    Ok(Snapshot { connection, format })
}

impl Snapshot {
    /// An earlier format is migrated in an in-memory copy.
    fn into_current_format(self) -> Result<Connection> {
        if self.format == CURRENT_FORMAT {
            return Ok(self.connection);
        }
        let mut copy = open_in_memory()?;
        copy_database(&self.connection, &mut copy)?;
        migrate_game(&copy, self.format)?;
        Ok(copy)
    }
}
