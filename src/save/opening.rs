//! Creates saves, and opens them for writing. No byte of a file changes until its game has been loaded.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

use super::connection::{
    FileView, check_integrity, open_in_memory, open_or_create, open_read_write, require_nonempty_file,
};
use super::database::{CommitOutcome, SaveDatabase, copy_save};
use super::errors::{confirm_damage, convert_write_error, is_damage};
use super::inspection::{has_game_in_file, read_checked_save, read_save};
use super::loading::{LoadedGame, UNLIMITED_EFFORT, load_game, load_or_rescue_game};
use super::paths::{SaveLocation, SidecarKind, build_not_found_error, with_resolved_path};
use super::schema::{BLANK_FORMAT, CURRENT_FORMAT, has_game, migrate_game, migrate_schema, verify_schema};
use super::writer::SaveWriter;
use super::{file_system, recovery, sidecars, tables, wal};
use crate::game::World;
use crate::model::{GameError, Result, require};

/// Creates a save of `world` at `path`, or in memory if it is `None`. Fails with `SaveExists` if `path` has a game.
pub(crate) fn create_save(path: Option<&str>, world: &World) -> Result<SaveWriter> {
    let Some(path) = path else {
        let (database, ()) = SaveDatabase::acquire_write_access(open_in_memory()?, None, |connection| {
            migrate_schema(connection, BLANK_FORMAT)?;
            tables::write_first_checkpoint(connection, world)
        })?;
        return SaveWriter::spawn(database);
    };
    let database = with_resolved_path(path, |save_path| {
        require(!has_game_in_file(save_path)?, build_exists_error(save_path))?;
        create_file(save_path, world).map_err(convert_write_error)
    })?;
    let writer = SaveWriter::spawn(database)?;
    writer.start_backup(world.clone());
    Ok(writer)
}

fn build_exists_error(save_path: &Path) -> GameError {
    GameError::SaveExists { path: save_path.display().to_string() }
}

fn create_file(save_path: &Path, world: &World) -> Result<SaveDatabase> {
    sidecars::set_aside_orphaned_sidecars(save_path)?;
    let connection = open_or_create(save_path)?;
    let location = SaveLocation::capture(save_path)?;
    verify_schema(&connection)?;
    enable_wal_mode(&connection)?;
    file_system::sync_parent_directory(save_path)?;
    let (mut database, ()) = SaveDatabase::acquire_write_access(connection, Some(location), |connection| {
        let format = verify_schema(connection)?;
        require(!has_game(connection, format)?, build_exists_error(save_path))?;
        migrate_schema(connection, format)?;
        tables::write_first_checkpoint(connection, world)
    })?;
    let sync_result = match database.sync_or_revert(tables::delete_game)? {
        CommitOutcome::Synced => database.merge_wal(),
        CommitOutcome::Unsynced(error) => Err(error),
    };
    if let Err(error) = sync_result {
        log::warn!("the new game is only in the write-ahead log: {error}");
    }
    Ok(database)
}

/// Opens an in-memory copy of the save at `path`.
pub(crate) fn open_save_copy(path: &str) -> Result<(SaveWriter, LoadedGame)> {
    let load = |connection: &Connection| load_game(connection, UNLIMITED_EFFORT);
    let game = with_resolved_path(path, |save_path| read_checked_save(save_path, load))?;
    Ok((create_save(None, &game.world)?, game))
}

/// Opens the save at `path`. If it is confirmed to be damaged or missing, recovers its newest valid state first.
pub(crate) fn open_save(path: &str) -> Result<(SaveWriter, LoadedGame)> {
    with_resolved_path(path, |save_path| {
        let open = || confirm_damage(save_path, || open_file(save_path));
        let (database, game) = match open() {
            Err(error) if is_damage(&error) => {
                recovery::recover_save(save_path, error)?;
                open()?
            }
            result => result?,
        };
        recovery::discard_interrupted_recovery(save_path);
        Ok((SaveWriter::spawn(database)?, game))
    })
}

fn open_file(save_path: &Path) -> Result<(SaveDatabase, LoadedGame)> {
    require_nonempty_file(save_path)?;
    wal::check_log_files(save_path)?;
    let location = SaveLocation::capture(save_path)?;
    let has_wal = wal::read_wal_size(save_path)? > 0;
    let connection = open_read_write(save_path)?;
    // Closing would merge the WAL into a file that is rejected. With an empty WAL, closing only deletes it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_wal)?;
    let was_writable = !connection.is_readonly(MAIN_DB)?;
    verify_schema(&connection)?;
    if was_writable && connection.is_readonly(MAIN_DB)? {
        return Err(GameError::damaged("the header's write version is invalid"));
    }
    if !is_in_wal_mode(&connection)? {
        // Changing the mode writes the header.
        read_save(save_path, FileView::WithWal, load_or_rescue_game)?;
        enable_wal_mode(&connection)?;
    }
    SaveDatabase::acquire_write_access(connection, Some(location), |connection| load_and_migrate(connection, save_path))
}

/// Checks, migrates and loads the save in the caller's transaction. Keeps a copy of a save that it migrates.
fn load_and_migrate(connection: &Connection, save_path: &Path) -> Result<LoadedGame> {
    let format = verify_schema(connection)?;
    require(has_game(connection, format)?, build_not_found_error(save_path))?;
    wal::verify_wal_origin(connection, format, save_path)?;
    check_integrity(connection)?;
    if format == CURRENT_FORMAT {
        return load_or_rescue_game(connection);
    }
    migrate_game(connection, format)?;
    let game = load_or_rescue_game(connection)?;
    // The copy is read through another connection, which does not see the uncommitted migration.
    copy_save(save_path, &SidecarKind::Format.build_path(save_path, format))?;
    Ok(game)
}

fn is_in_wal_mode(connection: &Connection) -> Result<bool> {
    let journal_mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
    Ok(journal_mode == "wal")
}

fn enable_wal_mode(connection: &Connection) -> Result<()> {
    if !is_in_wal_mode(connection)? {
        // The change is one write of the first page, so it needs no rollback journal on disk.
        connection.pragma_update(None, "journal_mode", "MEMORY")?;
        // The change commits in the statement's last step, which `query_one` runs.
        let journal_mode: String = connection.query_one("PRAGMA journal_mode = WAL", [], |row| row.get(0))?;
        let detail = format!("the journal mode is {journal_mode}, expected wal");
        require(journal_mode == "wal", GameError::SaveFailed { detail })?;
    }
    Ok(())
}
