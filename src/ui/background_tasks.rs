//! Queues the file operations that a sheet needs, for the app to run off its main thread.

use crate::model::{GameError, Result};
use crate::session::SaveBackup;
use crate::ui::action::HostRequest;
use crate::ui::controller::UiController;
use crate::ui::sheet_id::SheetId;

/// An operation that `Screen.run_tasks` executes without holding the controller's lock.
pub enum BackgroundTask {
    ListBackups,
    RestoreBackup { backup_id: String },
}

/// The content of the backups sheet.
pub enum BackupListState {
    /// No sheet needs the list, or it is stale.
    Unrequested,
    /// A task is queued or running.
    Pending,
    Loaded(Vec<SaveBackup>),
    Failed(GameError),
}

impl UiController {
    /// Requests the list of backups when a sheet needs it, and discards it when none does.
    pub fn update_backup_list(&mut self) {
        let is_list_needed =
            self.sheet_stack.iter().any(|entry| matches!(entry.id, SheetId::Backups | SheetId::Restoring { .. }));
        if !is_list_needed {
            self.state.backup_list = BackupListState::Unrequested;
        } else if matches!(self.state.backup_list, BackupListState::Unrequested) {
            self.queue_task(BackgroundTask::ListBackups);
        }
    }

    pub fn set_backup_list(&mut self, result: Result<Vec<SaveBackup>>) {
        self.state.backup_list = result.map_or_else(BackupListState::Failed, BackupListState::Loaded);
    }

    /// Closes the confirmation sheet, so that a second press cannot restore twice, and queues the restore.
    pub fn start_restore(&mut self, backup_id: String) {
        self.sheet_stack.retain(|entry| !matches!(entry.id, SheetId::Restoring { .. }));
        self.queue_task(BackgroundTask::RestoreBackup { backup_id });
    }

    fn queue_task(&mut self, task: BackgroundTask) {
        self.state.backup_list = BackupListState::Pending;
        self.pending_tasks.push_back(task);
        self.pending_requests.push(HostRequest::RunTasks);
        self.invalidate_views();
    }
}
