//! Maps SQLite and file system errors to `GameError`, and distinguishes damage from I/O errors.

use std::io::{self, ErrorKind};
use std::path::Path;

use rusqlite::ErrorCode;
use rusqlite::ffi::{SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_SHORT_READ};

use super::file_system;
use super::paths::{WAL_SUFFIX, append_suffix};
use crate::model::{GameError, Result};

/// Returns whether `error` means that a file has no usable game, instead of that an operation on it failed.
pub(super) fn is_damage(error: &GameError) -> bool {
    matches!(error, GameError::SaveDamaged { .. } | GameError::NotASave | GameError::SaveNotFound { .. })
}

/// Converts an error for which [`is_damage`] holds to `None`.
pub(super) fn convert_damage_to_none<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if is_damage(&error) => Ok(None),
        result => result.map(Some),
    }
}

/// Converts the error of a write to `SaveFailed` if it claims damage. SQLite reports a failed read as corruption, and
/// a write cannot confirm that.
pub(super) fn convert_write_error(error: GameError) -> GameError {
    match error {
        GameError::SaveDamaged { detail } => GameError::SaveFailed { detail },
        GameError::NotASave => GameError::SaveFailed { detail: "the file's header or schema is unreadable".to_owned() },
        error => error,
    }
}

/// Runs `read`, which opens and reads the save at `path`, and returns damage only if it is confirmed.
///
/// SQLite reports a failed read as corruption. Damage therefore counts only if a second run finds the same, and every
/// byte of the file and its WAL can be read. Otherwise the result is that of the second run, or `SaveFailed`.
pub(super) fn confirm_damage<T>(path: &Path, read: impl Fn() -> Result<T>) -> Result<T> {
    let first_error = match read() {
        Err(error) if is_damage(&error) => error,
        result => return result,
    };
    let second_error = match read() {
        Err(error) if is_damage(&error) => error,
        result => return result,
    };
    if second_error != first_error {
        return Err(GameError::SaveFailed { detail: format!("two reads differ: {first_error} {second_error}") });
    }
    for file_path in [path, &append_suffix(path, WAL_SUFFIX)] {
        if let Some(mut file) = file_system::open_file(file_path)? {
            io::copy(&mut file, &mut io::sink())?;
        }
    }
    Err(first_error)
}

/// Returns SQLite's extended result code, if `error` has one.
pub(super) fn get_extended_code(error: &rusqlite::Error) -> Option<i32> {
    error.sqlite_error().map(|cause| cause.extended_code.get())
}

impl From<rusqlite::Error> for GameError {
    fn from(error: rusqlite::Error) -> Self {
        match get_extended_code(&error) {
            // Growing the WAL index is the first write when a save is opened.
            Some(SQLITE_IOERR_SHMSIZE) => return Self::DiskFull,
            Some(SQLITE_IOERR_SHORT_READ) => return Self::damaged("the file is truncated"),
            _ => {}
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::NotADatabase) => Self::NotASave,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::SaveInUse,
            // `Unknown` is a missing table or column. `None` is a missing row or a value of the wrong type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::TooBig | ErrorCode::Unknown) | None => Self::damaged(error),
            Some(_) => Self::SaveFailed { detail: error.to_string() },
        }
    }
}

impl From<io::Error> for GameError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::SaveFailed { detail: error.to_string() },
        }
    }
}
