//! Writes files atomically, and sets saves aside. No file is visible under its final name until it is synced.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use super::errors::convert_write_error;
use super::file_system;
use super::paths::{
    SQLITE_SUFFIXES, SidecarKind, TEMPORARY_SUFFIX, append_suffix, build_not_found_error, list_name_suffixes,
    list_primary_sidecars, list_sidecars, with_resolved_path,
};
use crate::model::{Result, require};

/// The number of set-aside saves that are kept of each kind.
const MAX_SET_ASIDE_COUNT: usize = 5;
/// The sidecars that are earlier states of the game, and so move with it.
const GAME_SIDECAR_KINDS: [SidecarKind; 4] =
    [SidecarKind::Backup, SidecarKind::Replaced, SidecarKind::Format, SidecarKind::Recovered];

/// A complete, synced file under a temporary name. Dropping it deletes it, unless it was installed.
pub(super) struct StagedFile {
    temporary_path: PathBuf,
    destination: PathBuf,
    is_renamed: bool,
}

impl StagedFile {
    /// Creates an empty file next to `destination`, calls `write` with its path, and syncs it.
    pub fn write(destination: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<Self> {
        static FILE_COUNT: AtomicU64 = AtomicU64::new(0);
        let process_prefix = format!(".{}-", std::process::id());
        remove_abandoned_files(destination, &process_prefix);
        let file_number = FILE_COUNT.fetch_add(1, Ordering::Relaxed);
        let temporary_path = append_suffix(destination, &format!("{process_prefix}{file_number}{TEMPORARY_SUFFIX}"));
        let staged_file = Self { temporary_path, destination: destination.to_owned(), is_renamed: false };
        let file = file_system::create_file(&staged_file.temporary_path)?;
        write(&staged_file.temporary_path).map_err(convert_write_error)?;
        file_system::sync_file(&file, &staged_file.temporary_path)?;
        Ok(staged_file)
    }

    /// Renames the file to its destination, and syncs the directory.
    pub fn install(mut self) -> Result<()> {
        file_system::rename_file(&self.temporary_path, &self.destination)?;
        self.is_renamed = true;
        Ok(file_system::sync_parent_directory(&self.destination)?)
    }
}

impl Drop for StagedFile {
    fn drop(&mut self) {
        if !self.is_renamed {
            remove_file_or_log(&self.temporary_path);
        }
    }
}

/// Deletes the temporary files for `destination` whose suffix lacks `process_prefix`: those of killed processes.
fn remove_abandoned_files(destination: &Path, process_prefix: &str) {
    let is_tag_byte = |byte: u8| byte.is_ascii_digit() || byte == b'.' || byte == b'-';
    for suffix in list_name_suffixes(destination).unwrap_or_default() {
        let tag = suffix.strip_suffix(TEMPORARY_SUFFIX);
        let is_temporary = suffix.starts_with('.') && tag.is_some_and(|tag| tag.bytes().all(is_tag_byte));
        if is_temporary && !suffix.starts_with(process_prefix) {
            remove_file_or_log(&append_suffix(destination, &suffix));
        }
    }
}

/// Deletes a file whose continued existence does no harm.
pub(super) fn remove_file_or_log(path: &Path) {
    if let Err(error) = file_system::remove_file(path) {
        log::warn!("deleting {} failed: {error}", path.display());
    }
}

/// Returns the distinct numbers of the files of `kind` that are not temporary, in ascending order.
fn list_used_numbers(save_path: &Path, kind: SidecarKind) -> Result<Vec<u32>> {
    let mut sidecars = list_sidecars(save_path, kind)?;
    sidecars.retain(|sidecar| !sidecar.suffix.ends_with(TEMPORARY_SUFFIX));
    let mut numbers: Vec<u32> = sidecars.iter().map(|sidecar| sidecar.number).collect();
    numbers.dedup();
    Ok(numbers)
}

/// Returns the path of `kind` whose number follows the highest in use.
pub(super) fn find_next_path(save_path: &Path, kind: SidecarKind) -> Result<PathBuf> {
    let highest_number = list_used_numbers(save_path, kind)?.pop().unwrap_or(0);
    Ok(kind.build_path(save_path, highest_number.saturating_add(1)))
}

/// Deletes the files of `kind`, except those with the [`MAX_SET_ASIDE_COUNT`] highest numbers. Failures are logged.
pub(super) fn prune_sidecars(save_path: &Path, kind: SidecarKind) {
    let prune = || -> Result<()> {
        let numbers = list_used_numbers(save_path, kind)?;
        let expired_numbers = &numbers[..numbers.len().saturating_sub(MAX_SET_ASIDE_COUNT)];
        for sidecar in list_sidecars(save_path, kind)? {
            if expired_numbers.contains(&sidecar.number) {
                file_system::remove_file(&sidecar.path)?;
            }
        }
        Ok(())
    };
    if let Err(error) = prune() {
        log::warn!("deleting the oldest set-aside saves failed: {error}");
    }
}

/// Returns whether a backup or an interrupted recovery holds a game for `save_path`.
pub(super) fn has_recovery_source(save_path: &Path) -> Result<bool> {
    for kind in [SidecarKind::Backup, SidecarKind::Recovered] {
        if !list_primary_sidecars(save_path, kind)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Renames the save at `path` with its backups, and returns its new path. A game that has it open gets `SaveInUse`.
pub(crate) fn set_aside_save(path: &str) -> Result<String> {
    with_resolved_path(path, |save_path| {
        let has_file = file_system::read_file_size(save_path)?.is_some();
        require(has_file || has_recovery_source(save_path)?, build_not_found_error(save_path))?;
        // If the save moved first, an interruption would leave backups for a recovery to open.
        let mut suffixes = list_game_sidecar_suffixes(save_path)?;
        suffixes.extend(list_database_suffixes());
        let new_path = rename_files(save_path, SidecarKind::Old, &suffixes)?;
        Ok(new_path.display().to_string())
    })
}

/// Renames a damaged save and its SQLite sidecars. Its backups remain.
pub(super) fn set_aside_damaged_save(save_path: &Path) -> Result<()> {
    rename_files(save_path, SidecarKind::Damaged, &list_database_suffixes()).map(drop)
}

/// Renames the sidecars of a save that no longer has a game, so that a new game neither applies nor deletes them.
pub(super) fn set_aside_orphaned_sidecars(save_path: &Path) -> Result<()> {
    let mut suffixes = list_game_sidecar_suffixes(save_path)?;
    if file_system::read_file_size(save_path)?.unwrap_or(0) == 0 {
        suffixes.extend(SQLITE_SUFFIXES.map(str::to_owned));
    }
    rename_files(save_path, SidecarKind::Old, &suffixes).map(drop)
}

fn list_game_sidecar_suffixes(save_path: &Path) -> Result<Vec<String>> {
    let mut suffixes = Vec::new();
    for kind in GAME_SIDECAR_KINDS {
        suffixes.extend(list_primary_sidecars(save_path, kind)?.into_iter().map(|sidecar| sidecar.suffix));
    }
    Ok(suffixes)
}

/// The database comes first. Without its WAL it would open as an earlier state, with no error.
fn list_database_suffixes() -> Vec<String> {
    std::iter::once("").chain(SQLITE_SUFFIXES).map(str::to_owned).collect()
}

/// Renames `save_path` plus each of `suffixes`, in order, to the next path of `kind` plus the same suffix, and returns
/// that path. Missing files are skipped. After an error, it reverts the renames as far as it can.
fn rename_files(save_path: &Path, kind: SidecarKind, suffixes: &[String]) -> Result<PathBuf> {
    let new_path = find_next_path(save_path, kind)?;
    let mut renamed_suffixes: Vec<&str> = Vec::new();
    let result = suffixes.iter().try_for_each(|suffix| {
        let source = append_suffix(save_path, suffix);
        if file_system::read_file_size(&source)?.is_none() {
            return Ok(());
        }
        file_system::rename_file(&source, &append_suffix(&new_path, suffix))?;
        renamed_suffixes.push(suffix);
        file_system::sync_parent_directory(save_path)
    });
    if let Err(error) = result {
        let _ = renamed_suffixes.iter().rev().try_for_each(|suffix| {
            file_system::rename_file(&append_suffix(&new_path, suffix), &append_suffix(save_path, suffix))
        });
        return Err(error.into());
    }
    if !renamed_suffixes.is_empty() {
        prune_sidecars(save_path, kind);
    }
    Ok(new_path)
}
