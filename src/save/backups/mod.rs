//! Writes, lists and reads the backups of an open save. A backup is written from the game in memory, so damage to the
//! save cannot reach it.

mod listing;
mod rotation;

use std::thread::JoinHandle;

use super::database::stage_archive;
use super::inspection::read_audited_game;
use super::loading::UNLIMITED_EFFORT;
use super::paths::{SaveLocation, SidecarKind};
use super::sidecars;
use crate::game::World;
use crate::model::{ElapsedTime, GameError, MS_PER_MINUTE, Result, UnixTime, truncate_for_error};
pub(crate) use listing::BackupSelector;
use listing::{BackupFile, list_backup_files};
pub use listing::{BackupKind, SaveBackup};

/// The maximum age of the newest backup during play, in elapsed time.
const BACKUP_INTERVAL_MS: i64 = 10 * MS_PER_MINUTE;

/// Writes each backup on a thread of its own, so that no command waits for one. Dropping it waits for the last.
pub(super) struct BackupStore {
    /// `None` for a game in memory.
    location: Option<SaveLocation>,
    /// Its result is the next value of `newest_backup_time`.
    thread: Option<JoinHandle<Option<UnixTime>>>,
    /// The time of the newest backup, if this session wrote it.
    newest_backup_time: Option<UnixTime>,
    last_start_time: Option<ElapsedTime>,
}

impl BackupStore {
    pub fn new(location: Option<SaveLocation>) -> Self {
        Self { location, thread: None, newest_backup_time: None, last_start_time: None }
    }

    /// Returns whether the last backup has finished and is at least [`BACKUP_INTERVAL_MS`] older than `world`.
    pub fn is_due(&self, world: &World) -> bool {
        let is_idle = self.thread.as_ref().is_none_or(JoinHandle::is_finished);
        is_idle && self.last_start_time.is_none_or(|time| world.clock.now - time >= BACKUP_INTERVAL_MS)
    }

    /// Starts writing `world` as the newest backup. A failure is only logged.
    pub fn start_backup(&mut self, world: World) {
        let Some(location) = self.location.clone() else { return };
        self.last_start_time = Some(world.clock.now);
        let previous_thread = self.thread.take();
        let known_time = self.newest_backup_time;
        let spawn_result = std::thread::Builder::new().name("isozoo-backup".to_owned()).spawn(move || {
            let previous_time = previous_thread.map_or(known_time, join_backup_thread);
            match rotation::write_backup(&location, &world, previous_time) {
                Ok(()) => Some(world.clock.wall_time()),
                Err(error) => {
                    log::warn!("writing the backup failed: {error}");
                    None
                }
            }
        });
        self.thread = spawn_result.inspect_err(|error| log::warn!("starting the backup thread failed: {error}")).ok();
    }

    fn wait_for_backup(&mut self) {
        if let Some(thread) = self.thread.take() {
            self.newest_backup_time = join_backup_thread(thread);
        }
    }

    /// Writes `world` to `SAVE.replaced-N`, and then calls `replace_game`. If either fails, deletes that file again.
    pub fn keep_replaced_game<T>(&self, world: &World, replace_game: impl FnOnce() -> Result<T>) -> Result<T> {
        let Some(location) = &self.location else { return replace_game() };
        location.require_unmoved()?;
        let path = sidecars::find_next_path(&location.path, SidecarKind::Replaced)?;
        let result = stage_archive(world, &path)?.install().and_then(|()| replace_game());
        match result {
            Ok(_) => sidecars::prune_sidecars(&location.path, SidecarKind::Replaced),
            Err(_) => sidecars::remove_file_or_log(&path),
        }
        result
    }

    /// Returns the replaced games and then the automatic backups, each newest first and without duplicates.
    pub fn list_backups(&mut self) -> Result<Vec<SaveBackup>> {
        let mut backups: Vec<SaveBackup> = Vec::new();
        for file in self.list_files()? {
            if backups.iter().all(|backup| backup.id != file.backup.id) {
                backups.push(file.backup);
            }
        }
        Ok(backups)
    }

    /// Loads and audits the backup that `selector` selects.
    pub fn read_backup(&mut self, selector: &BackupSelector) -> Result<World> {
        let mut files = self.list_files()?.into_iter();
        let file = match selector {
            BackupSelector::Id(id) => files
                .find(|file| file.backup.id == *id)
                .ok_or_else(|| GameError::SaveNotFound { path: truncate_for_error(id) })?,
            BackupSelector::LastReplaced => {
                files.find(|file| file.backup.kind == BackupKind::Replaced).ok_or(GameError::NothingToUndo)?
            }
        };
        Ok(read_audited_game(&file.path, UNLIMITED_EFFORT)?.world)
    }

    fn list_files(&mut self) -> Result<Vec<BackupFile>> {
        self.wait_for_backup();
        let Some(location) = &self.location else { return Ok(Vec::new()) };
        location.require_unmoved()?;
        list_backup_files(&location.path)
    }
}

impl Drop for BackupStore {
    fn drop(&mut self) {
        self.wait_for_backup();
    }
}

fn join_backup_thread(thread: JoinHandle<Option<UnixTime>>) -> Option<UnixTime> {
    // The panic hook has already reported a panic.
    thread.join().unwrap_or(None)
}
