//! A connection with write access.
//!
//! A change is committed without a sync, and synced afterward. If a sync inside a commit failed, SQLite would report
//! a rollback although the commit is in the WAL, and the change would return after a crash.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::ffi::{SQLITE_IOERR_SHMMAP, SQLITE_IOERR_SHMSIZE};
use rusqlite::{Connection, TransactionBehavior};

use super::connection::{FileView, copy_database, limit_page_cache, open_read_only, open_temporary_file};
use super::errors::{convert_write_error, get_extended_code};
use super::loading::{LoadedGame, load_or_rescue_game};
use super::paths::SaveLocation;
use super::schema::{BLANK_FORMAT, CURRENT_FORMAT, migrate_schema, verify_schema};
use super::sidecars::StagedFile;
use super::{tables, wal};
use crate::game::World;
use crate::model::{GameError, Result, require};

/// The outcome of a change that is in the save.
#[must_use]
pub(super) enum CommitOutcome {
    Synced,
    /// The sync failed with this error, and so did the attempt to revert the change. It survives a process crash.
    Unsynced(GameError),
}

pub(super) struct SaveDatabase {
    connection: Connection,
    /// `None` for a database in memory.
    location: Option<SaveLocation>,
    /// The value of `game.opener` that this connection stored.
    opener_number: i64,
    revision: tables::Revision,
}

/// Writes a save of `world` to a temporary file for `destination`.
pub(super) fn stage_archive(world: &World, destination: &Path) -> Result<StagedFile> {
    StagedFile::write(destination, |temporary_path| {
        let mut connection = open_temporary_file(temporary_path)?;
        let transaction = connection.transaction()?;
        migrate_schema(&transaction, BLANK_FORMAT)?;
        tables::write_first_checkpoint(&transaction, world)?;
        Ok(transaction.commit()?)
    })
}

/// Copies the committed pages of the save at `save_path` to `destination`.
pub(super) fn copy_save(save_path: &Path, destination: &Path) -> Result<()> {
    let source = open_read_only(save_path, FileView::WithWal)?;
    verify_schema(&source)?;
    let write_copy = |temporary_path: &Path| copy_database(&source, &mut open_temporary_file(temporary_path)?);
    StagedFile::write(destination, write_copy)?.install()
}

impl SaveDatabase {
    /// Becomes the only writer of the database, whose schema must have been verified.
    ///
    /// `prepare` runs first in the same transaction, so it misses no write of an earlier writer, and the file is
    /// unchanged if it fails. It must leave a game in the current format. Returns the database and its result.
    ///
    /// No lock is held between writes, because iOS kills a suspended app that holds one. Instead, an earlier writer
    /// gets `SaveInUse` at its next write.
    pub fn acquire_write_access<T>(
        mut connection: Connection,
        location: Option<SaveLocation>,
        prepare: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<(Self, T)> {
        limit_page_cache(&connection)?;
        // With a size limit of 0 the WAL only grows at its end, so a crash cannot leave a complete invalid frame.
        connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 0")?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = prepare(&transaction)?;
        let mut revision = tables::read_revision(&transaction, CURRENT_FORMAT)?;
        if let Some(location) = &location
            && wal::read_wal_size(&location.path)? == 0
        {
            revision.base = revision.current;
        }
        let opener_number = tables::increment_opener_number(&transaction)?;
        revision.current = tables::increment_revision(&transaction, revision.base)?;
        transaction.commit()?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok((Self { connection, location, opener_number, revision }, value))
    }

    /// `None` for a database in memory.
    pub fn location(&self) -> Option<&SaveLocation> {
        self.location.as_ref()
    }

    pub fn load_game(&mut self) -> Result<LoadedGame> {
        let transaction = self.connection.transaction()?;
        load_or_rescue_game(&transaction)
    }

    /// Runs `change` in a transaction that survives a process crash. On failure the save is unchanged.
    pub fn commit_change(&mut self, change: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        if let Some(location) = &self.location {
            location.require_unmoved()?;
        }
        self.run_transaction(change).map_err(convert_write_error)
    }

    fn run_transaction(&mut self, change: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        require(tables::read_opener_number(&transaction)? == self.opener_number, GameError::SaveInUse)?;
        change(&transaction)?;
        let new_revision = tables::increment_revision(&transaction, self.revision.base)?;
        if let Err(error) = transaction.commit() {
            // The WAL index grows after the commit frame is written, so that frame must be discarded.
            if matches!(get_extended_code(&error), Some(SQLITE_IOERR_SHMSIZE | SQLITE_IOERR_SHMMAP)) {
                let _ = self.try_merge_wal();
            }
            return Err(error.into());
        }
        self.revision.current = new_revision;
        Ok(())
    }

    /// Commits `change` and syncs it. If the sync fails, commits `revert` and returns the error.
    pub fn commit_synced_change(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<()>,
        revert: impl FnOnce(&Connection) -> Result<()>,
    ) -> Result<CommitOutcome> {
        self.commit_change(change)?;
        self.sync_or_revert(revert)
    }

    /// Syncs the last change. If that fails, commits `revert` and returns the error.
    pub fn sync_or_revert(&mut self, revert: impl FnOnce(&Connection) -> Result<()>) -> Result<CommitOutcome> {
        let Err(sync_error) = self.sync_wal() else { return Ok(CommitOutcome::Synced) };
        let revert_result = self.commit_change(revert);
        // After a failed sync the kernel may never write those pages. The merge writes their contents again.
        let _ = self.try_merge_wal();
        match revert_result {
            Ok(()) => Err(sync_error),
            Err(_) => Ok(CommitOutcome::Unsynced(sync_error)),
        }
    }

    /// Syncs every commit so far, by a synced transaction that changes only the revision.
    fn sync_wal(&mut self) -> Result<()> {
        if self.location.is_none() {
            return Ok(());
        }
        self.connection.pragma_update(None, "synchronous", "FULL")?;
        let result = self.commit_change(|_| Ok(()));
        self.connection.pragma_update(None, "synchronous", "NORMAL")?;
        result
    }

    /// Moves every commit from the WAL to the database file and syncs it. If another connection's transaction
    /// prevents that, syncs the WAL instead.
    pub fn merge_wal(&mut self) -> Result<()> {
        let is_merged = self.try_merge_wal().map_err(convert_write_error)?;
        if is_merged { Ok(()) } else { self.sync_wal() }
    }

    /// Returns whether the WAL is now empty.
    fn try_merge_wal(&mut self) -> Result<bool> {
        let is_busy: bool = self.connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if !is_busy {
            self.revision.base = self.revision.current;
        }
        Ok(!is_busy)
    }
}
