//! The thread that owns the database, so that no frame waits for a checkpoint. It runs jobs in submission order.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use parking_lot::Mutex;
use rusqlite::Connection;

use super::backups::{BackupSelector, BackupStore, SaveBackup};
use super::database::{CommitOutcome, SaveDatabase, copy_save};
use super::loading::LoadedGame;
use super::paths::SidecarKind;
use super::{sidecars, tables};
use crate::game::{JournalEntry, World};
use crate::model::{Durability, GameError, Result};

type Job = Box<dyn FnOnce(&mut WriterState) + Send>;

/// The state that only the writer thread accesses.
struct WriterState {
    /// Declared first, so that the last backup finishes before the database is closed.
    backups: BackupStore,
    database: SaveDatabase,
    /// Applied entries whose write failed. The next write retries them first, so the journal has no gap.
    unwritten_entries: Vec<JournalEntry>,
    background_error: Arc<Mutex<Option<GameError>>>,
}

impl WriterState {
    fn flush_entries(&mut self) -> Result<()> {
        if !self.unwritten_entries.is_empty() {
            self.database
                .commit_change(|connection| tables::append_journal_entries(connection, &self.unwritten_entries))?;
            self.unwritten_entries.clear();
        }
        Ok(())
    }

    fn commit_entry(&mut self, entry: JournalEntry, durability: Durability) -> Result<()> {
        self.flush_entries()?;
        let append = |connection: &Connection| tables::append_journal_entries(connection, &[entry]);
        match durability {
            Durability::Buffered => self.database.commit_change(append),
            Durability::Synced => {
                let outcome = self.database.commit_synced_change(append, tables::delete_last_journal_entry)?;
                self.report_outcome(outcome);
                Ok(())
            }
        }
    }

    /// An unsynced change has taken effect, so its caller gets no error. The player gets `SaveTrouble` instead.
    fn report_outcome(&self, outcome: CommitOutcome) {
        if let CommitOutcome::Unsynced(error) = outcome {
            *self.background_error.lock() = Some(error);
        }
    }

    /// If a backup is due, also merges the WAL and starts the backup. That starts even if the checkpoint failed,
    /// unless another game has write access.
    fn write_checkpoint(&mut self, world: World, durability: Durability) -> Result<()> {
        let needs_backup = durability == Durability::Synced || self.backups.is_due(&world);
        let mut result = self.database.commit_change(|connection| tables::write_checkpoint(connection, &world));
        if result.is_ok() {
            self.unwritten_entries.clear();
            if needs_backup {
                result = self.database.merge_wal();
            }
        }
        if needs_backup && result != Err(GameError::SaveInUse) {
            self.backups.start_backup(world);
        }
        result
    }

    fn replace_game(&mut self, old_world: &World, new_world: World) -> Result<()> {
        self.flush_entries()?;
        let outcome = self.backups.keep_replaced_game(old_world, || {
            self.database.commit_synced_change(
                |connection| tables::replace_checkpoint(connection, &new_world),
                |connection| tables::replace_checkpoint(connection, old_world),
            )
        })?;
        self.report_outcome(outcome);
        if let Err(error) = self.database.merge_wal() {
            log::warn!("the imported game is only in the write-ahead log: {error}");
        }
        self.backups.start_backup(new_world);
        Ok(())
    }

    fn write_diagnostic_copy(&self) -> Result<()> {
        let Some(location) = self.database.location() else { return Ok(()) };
        copy_save(&location.path, &sidecars::find_next_path(&location.path, SidecarKind::Panicked)?)?;
        sidecars::prune_sidecars(&location.path, SidecarKind::Panicked);
        Ok(())
    }
}

/// The result of a job that may still be running.
pub(crate) struct PendingResult<T>(Receiver<Result<T>>);

impl<T> PendingResult<T> {
    /// Blocks until the job has finished. Fails with `Internal` if the writer thread has panicked.
    pub fn wait(self) -> Result<T> {
        self.0.recv().map_err(|_| GameError::Internal { detail: "the save's writer thread has exited".to_owned() })?
    }
}

/// Write access to an open save. Dropping it waits for the remaining jobs and closes the file.
pub(crate) struct SaveWriter {
    /// `None` only during `drop`.
    job_sender: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
    pending_checkpoint_count: Arc<AtomicUsize>,
    background_error: Arc<Mutex<Option<GameError>>>,
}

impl SaveWriter {
    /// Starts the writer thread. `database` must have write access.
    pub(super) fn spawn(database: SaveDatabase) -> Result<Self> {
        let (job_sender, job_receiver) = channel::<Job>();
        let backups = BackupStore::new(database.location().cloned());
        let background_error = Arc::default();
        let mut state = WriterState {
            backups,
            database,
            unwritten_entries: Vec::new(),
            background_error: Arc::clone(&background_error),
        };
        let thread = std::thread::Builder::new().name("isozoo-save".to_owned()).spawn(move || {
            for job in job_receiver {
                job(&mut state);
            }
        })?;
        Ok(Self {
            job_sender: Some(job_sender),
            thread: Some(thread),
            pending_checkpoint_count: Arc::default(),
            background_error,
        })
    }

    fn submit_job<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut WriterState) -> Result<T> + Send + 'static,
    ) -> PendingResult<T> {
        let (result_sender, result_receiver) = channel();
        if let Some(job_sender) = &self.job_sender {
            // If the thread has exited, `PendingResult::wait` reports it.
            let _ = job_sender.send(Box::new(move |state| {
                // A background job has no receiver.
                let _ = result_sender.send(job(state));
            }));
        }
        PendingResult(result_receiver)
    }

    fn submit_background_job(&self, job: impl FnOnce(&mut WriterState) -> Result<()> + Send + 'static) {
        self.submit_job(move |state| {
            if let Err(error) = job(state) {
                *state.background_error.lock() = Some(error);
            }
            Ok(())
        });
    }

    /// Returns and clears the latest error of a background write.
    pub fn take_background_error(&self) -> Option<GameError> {
        self.background_error.lock().take()
    }

    /// Appends `entry`, which is already applied in memory. If that fails, the next write retries it.
    pub fn append_entry_in_background(&self, entry: JournalEntry) {
        self.submit_background_job(move |state| {
            state.unwritten_entries.push(entry);
            state.flush_entries()
        });
    }

    /// Appends `entry`, which is not applied yet, and waits for the write. On failure `entry` is discarded.
    pub fn commit_entry(&self, entry: JournalEntry, durability: Durability) -> Result<()> {
        self.submit_job(move |state| state.commit_entry(entry, durability)).wait()
    }

    /// Deletes the entry of the last [`Self::commit_entry`]. No other write may have been submitted since.
    pub fn retract_last_entry(&self) -> Result<()> {
        let pending = self.submit_job(|state| {
            state.database.commit_change(tables::delete_last_journal_entry)?;
            state.database.merge_wal()
        });
        pending.wait()
    }

    /// Returns whether a background checkpoint is queued or running.
    pub fn has_pending_checkpoint(&self) -> bool {
        self.pending_checkpoint_count.load(Ordering::Acquire) > 0
    }

    /// Writes `world` as a checkpoint that survives a process crash.
    pub fn write_checkpoint_in_background(&self, world: World) {
        let pending_count = Arc::clone(&self.pending_checkpoint_count);
        pending_count.fetch_add(1, Ordering::AcqRel);
        self.submit_background_job(move |state| {
            let result = state.write_checkpoint(world, Durability::Buffered);
            pending_count.fetch_sub(1, Ordering::AcqRel);
            result
        });
    }

    /// Starts writing `world` as a checkpoint that survives power loss.
    pub fn start_synced_checkpoint(&self, world: World) -> PendingResult<()> {
        self.submit_job(move |state| state.write_checkpoint(world, Durability::Synced))
    }

    /// Writes `old_world` next to the save, and then replaces the saved game by `new_world`.
    pub fn replace_game(&self, old_world: World, new_world: World) -> Result<()> {
        self.submit_job(move |state| state.replace_game(&old_world, new_world)).wait()
    }

    /// Starts a backup of `world`.
    pub(super) fn start_backup(&self, world: World) {
        self.submit_background_job(move |state| {
            state.backups.start_backup(world);
            Ok(())
        });
    }

    /// Starts listing the backups, including any that is being written.
    pub fn start_listing_backups(&self) -> PendingResult<Vec<SaveBackup>> {
        self.submit_job(|state| state.backups.list_backups())
    }

    /// Starts loading the backup that `selector` selects. No backup is renumbered meanwhile.
    pub fn start_reading_backup(&self, selector: BackupSelector) -> PendingResult<World> {
        self.submit_job(move |state| state.backups.read_backup(&selector))
    }

    /// Discards the unwritten entries, and loads the saved game.
    pub fn reload_game(&self) -> Result<LoadedGame> {
        let pending = self.submit_job(|state| {
            state.unwritten_entries.clear();
            state.database.load_game()
        });
        pending.wait()
    }

    /// Copies the save for diagnosis, and then writes the rescued `world` as a synced checkpoint.
    pub fn write_rescued_game(&self, world: World) -> Result<()> {
        let pending = self.submit_job(move |state| {
            if let Err(error) = state.write_diagnostic_copy() {
                log::warn!("writing the diagnostic copy of the save failed: {error}");
            }
            state.write_checkpoint(world, Durability::Synced)
        });
        pending.wait()
    }
}

impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.job_sender = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
