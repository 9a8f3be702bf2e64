//! The SQLite save: a checkpoint of the whole game, and a journal of what happened after it. See `docs/save.md`.

mod backups;
mod connection;
mod database;
mod errors;
mod file_system;
#[cfg(test)]
mod format_tests;
mod inspection;
mod loading;
mod opening;
mod paths;
mod recovery;
mod schema;
mod sidecars;
mod tables;
mod transfer;
mod wal;
mod writer;

pub(crate) use backups::BackupSelector;
pub use backups::{BackupKind, SaveBackup};
pub use file_system::{FileOperation, set_file_hook};
pub use inspection::SaveReport;
pub(crate) use inspection::{check_save, has_save};
pub(crate) use loading::LoadedGame;
pub(crate) use opening::{create_save, open_save, open_save_copy};
pub use paths::{PathKind, classify_path};
pub(crate) use sidecars::set_aside_save;
pub use transfer::MAX_SAVE_BYTES;
pub(crate) use transfer::{export_game, read_import, validate_import};
pub(crate) use writer::{PendingResult, SaveWriter};
