//! Describes the earlier states of a game that the player can restore.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::model::{GameError, Result, define_enum};
use crate::save::errors::convert_damage_to_none;
use crate::save::inspection::read_backup_summary;
use crate::save::paths::{SidecarKind, list_primary_sidecars};

define_enum! {
    /// The origin of a backup.
    BackupKind {
        /// Written during play.
        Automatic,
        /// The game as it was before an import or a restore.
        Replaced,
    }
}

/// An earlier state of the game, which `Game.restore_backup` can restore.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct SaveBackup {
    /// Identifies the backup for as long as it exists.
    pub id: String,
    /// Its origin.
    pub kind: BackupKind,
    /// The time that the game had reached, in milliseconds since 1970 UTC.
    pub saved_at_ms: i64,
    /// The active profile's name.
    pub name: String,
    /// The number of profiles.
    pub profile_count: i32,
    /// The funds of the active profile's zoo, in coins.
    pub coins: i64,
    /// The active profile's wallet, in coins.
    pub wallet: i64,
}

/// Selects the backup to restore.
pub(crate) enum BackupSelector {
    /// The one with this `SaveBackup::id`.
    Id(String),
    /// The game before the last import or restore.
    LastReplaced,
}

pub(super) struct BackupFile {
    pub path: PathBuf,
    pub backup: SaveBackup,
}

/// Returns the replaced games and then the automatic backups, each newest first. It omits the files that are visibly
/// damaged or from a later release.
pub(super) fn list_backup_files(save_path: &Path) -> Result<Vec<BackupFile>> {
    let mut files = Vec::new();
    for sidecar in list_primary_sidecars(save_path, SidecarKind::Replaced)?.into_iter().rev() {
        files.extend(describe_file(sidecar.path, BackupKind::Replaced)?);
    }
    for sidecar in list_primary_sidecars(save_path, SidecarKind::Backup)? {
        files.extend(describe_file(sidecar.path, BackupKind::Automatic)?);
    }
    Ok(files)
}

fn describe_file(path: PathBuf, kind: BackupKind) -> Result<Option<BackupFile>> {
    let summary = match convert_damage_to_none(read_backup_summary(&path)) {
        Ok(Some(summary)) => summary,
        Ok(None) | Err(GameError::SaveTooNew { .. }) => return Ok(None),
        Err(error) => return Err(error),
    };
    let backup = SaveBackup {
        id: format!("{kind}-{:016x}", summary.digest),
        kind,
        saved_at_ms: summary.time.as_ms(),
        name: summary.name,
        profile_count: summary.profile_count,
        coins: summary.funds,
        wallet: summary.wallet,
    };
    Ok(Some(BackupFile { path, backup }))
}
