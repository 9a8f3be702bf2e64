//! Export, import and backups.

use super::Game;
use crate::model::Result;
use crate::save::{MAX_SAVE_BYTES, SaveBackup};

#[uniffi::export]
impl Game {
    /// Writes the game to one file at `path`, without the store purchases. Call it on a background thread.
    ///
    /// Fails with `SaveExists` if `path` belongs to a save, `DiskFull` or `SaveFailed`. Any other file is replaced.
    pub fn export_save(&self, path: String) -> Result<()> {
        self.handle.export_save(path)
    }

    /// Replaces the game by the one at `path`, which is validated first and never changed. The store purchases
    /// remain, and the replaced game is kept next to the save. Call it on a background thread, and then catch up.
    ///
    /// Fails with `TournamentOpen`, `OutOfRange` if the file exceeds `max_save_bytes`, `SaveNotFound`, `NotASave`,
    /// `SaveDamaged`, `SaveTooNew`, `SaveInUse`, `DiskFull` or `SaveFailed`, and then has changed nothing.
    pub fn import_save(&self, path: String) -> Result<()> {
        self.handle.import_save(path)
    }

    /// Returns the games that an import or a restore replaced, and then the automatic backups, each newest first.
    /// A game in memory has none. It reads files, so do not call it in every frame.
    ///
    /// Fails with `SaveInUse` or `SaveFailed`.
    pub fn list_backups(&self) -> Result<Vec<SaveBackup>> {
        self.handle.list_backups()
    }

    /// Replaces the game by the backup with `id`, as `import_save` would, and emits `BackupRestored`.
    ///
    /// Fails with `SaveNotFound` if no backup has `id`, or as `import_save` does.
    pub fn restore_backup(&self, id: String) -> Result<()> {
        self.handle.restore_backup(id)
    }

    /// Restores the game that the last restore or import replaced. A second call reverts the first.
    ///
    /// Fails with `NothingToUndo` if no game was replaced, or as `import_save` does.
    pub fn undo_restore(&self) -> Result<()> {
        self.handle.undo_restore()
    }
}

/// Returns the maximum size of a file to import, in bytes.
#[uniffi::export]
pub fn max_save_bytes() -> i64 {
    MAX_SAVE_BYTES
}
