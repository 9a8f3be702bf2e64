//! Opens SQLite connections, restricted as <https://sqlite.org/security.html> recommends for untrusted files.

use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;
use rusqlite::{Connection, OpenFlags};

use super::file_system;
use super::paths::{WAL_SUFFIX, append_suffix, build_not_found_error};
use crate::model::{GameError, Result, require};

/// The maximum length of a value. The limit on the undo stack keeps each zoo below it.
pub(super) const MAX_VALUE_BYTES: i32 = 24 * 1024 * 1024;
/// Longer than any statement of this crate.
const MAX_SQL_BYTES: i32 = 16 * 1024;
/// A crowd passes through the page cache only once, so a larger cache would not be faster.
const PAGE_CACHE_KIB: i32 = 512;
/// Enough for every statement of a checkpoint.
const STATEMENT_CACHE_CAPACITY: usize = 56;
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// The argument of `Backup::step` that copies every page.
const ALL_PAGES: i32 = -1;

/// The part of a save that a read-only connection sees.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FileView {
    /// The database file with the commits of its WAL.
    WithWal,
    MainFileOnly,
}

/// Fails with `SaveNotFound` if `path` is missing or empty, and with `NotASave` if it is not a regular file.
///
/// SQLite must not open an empty file, because it would delete the WAL next to it.
pub(super) fn require_nonempty_file(path: &Path) -> Result<()> {
    let metadata = file_system::read_metadata(path)?.ok_or_else(|| build_not_found_error(path))?;
    require(metadata.is_file(), GameError::NotASave)?;
    require(metadata.len() > 0, build_not_found_error(path))
}

/// Opens `path` read-only. No file is changed, except the WAL index.
pub(super) fn open_read_only(path: &Path, view: FileView) -> Result<Connection> {
    require_nonempty_file(path)?;
    let has_wal = view == FileView::WithWal && file_system::read_metadata(&append_suffix(path, WAL_SUFFIX))?.is_some();
    // `immutable` ignores the WAL, and does not create one.
    let parameter = if has_wal { "immutable=0" } else { "immutable=1" };
    open_uri(path, parameter, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// Opens the existing file at `path` for writing.
pub(super) fn open_read_write(path: &Path) -> Result<Connection> {
    open_uri(path, "mode=rw", OpenFlags::SQLITE_OPEN_READ_WRITE)
}

/// Opens `path` for writing, and creates it if it is missing.
pub(super) fn open_or_create(path: &Path) -> Result<Connection> {
    open_uri(path, "mode=rwc", OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)
}

/// Opens an empty temporary file that nothing else uses, without locks, a journal file or syncs.
pub(super) fn open_temporary_file(path: &Path) -> Result<Connection> {
    let connection = open_uri(path, "nolock=1", OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
    limit_page_cache(&connection)?;
    Ok(connection)
}

/// Opens an empty database in memory.
pub(super) fn open_in_memory() -> Result<Connection> {
    restrict_connection(Connection::open_in_memory()?)
}

fn open_uri(path: &Path, parameter: &str, flags: OpenFlags) -> Result<Connection> {
    let mut uri = String::from("file:");
    for &byte in path.as_os_str().as_encoded_bytes() {
        // SQLite would truncate the path at an encoded NUL.
        require(byte != 0, GameError::SaveFailed { detail: "the path contains a NUL character".to_owned() })?;
        if byte.is_ascii_alphanumeric() || b"/.-_".contains(&byte) {
            uri.push(byte.into());
        } else {
            write!(uri, "%{byte:02x}").expect("writing to a string cannot fail");
        }
    }
    let flags = flags | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    restrict_connection(Connection::open_with_flags(format!("{uri}?{parameter}"), flags)?)
}

/// Applies the settings that need no schema. `verify_schema` rejects any file with a trigger, a view or other SQL.
fn restrict_connection(connection: Connection) -> Result<Connection> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)?;
    connection.set_limit(Limit::SQLITE_LIMIT_SQL_LENGTH, MAX_SQL_BYTES)?;
    connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(STATEMENT_CACHE_CAPACITY);
    // On Apple platforms, a sync without `fullfsync` does not flush the drive's cache.
    connection.execute_batch("PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
    Ok(connection)
}

/// Limits the page cache to [`PAGE_CACHE_KIB`]. This loads the schema, which must have been verified.
pub(super) fn limit_page_cache(connection: &Connection) -> Result<()> {
    // A negative size is in KiB instead of pages.
    Ok(connection.pragma_update(None, "cache_size", -PAGE_CACHE_KIB)?)
}

/// Fails with `SaveDamaged` unless SQLite's integrity check passes.
pub(super) fn check_integrity(connection: &Connection) -> Result<()> {
    let first_problem: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    require(first_problem == "ok", GameError::damaged(first_problem))
}

/// Copies every page of `source` to `destination`.
pub(super) fn copy_database(source: &Connection, destination: &mut Connection) -> Result<()> {
    let step_result = Backup::new(source, destination)?.step(ALL_PAGES)?;
    require(step_result == StepResult::Done, GameError::SaveInUse)
}
