//! A temporary directory whose I/O is recorded, and fails on request. SQLite's calls reach it through `vfs`, and the
//! library's other calls through its file hook.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::{fs, io};

use isozoo::{FileOperation, Game, Result};
use tempfile::TempDir;

use super::{DiskEvent, DiskLog, vfs};

pub const SAVE_NAME: &str = "zoo";

/// The contents of a directory, by file name.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum OperationKind {
    /// Also opening a file, and listing a directory.
    Read,
    /// Also creating, truncating and deleting a file.
    Write,
    Sync,
    Rename,
    Stat,
}

/// The operations that fail after the first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Persistence {
    Once,
    SameKind,
    EveryKind,
}

/// Fails the operation of `kind` at `index`, counted from the injection.
#[derive(Debug, Clone, Copy)]
pub struct Fault {
    pub kind: OperationKind,
    pub index: usize,
    pub persistence: Persistence,
}

#[derive(Default)]
pub struct DiskState {
    fault: Option<Fault>,
    has_failed: bool,
    operation_counts: BTreeMap<OperationKind, usize>,
    /// The distinct `flags` arguments of SQLite's syncs.
    pub sync_flags: BTreeSet<i32>,
    pub log: DiskLog,
}

impl DiskState {
    /// Counts an operation of `kind`, and returns whether it must fail.
    pub fn begin_operation(&mut self, kind: OperationKind) -> io::Result<()> {
        let count = self.operation_counts.entry(kind).or_default();
        let index = *count;
        *count += 1;
        let Some(fault) = self.fault else { return Ok(()) };
        let is_repeated = match fault.persistence {
            Persistence::Once => false,
            Persistence::SameKind => self.has_failed && kind == fault.kind,
            Persistence::EveryKind => self.has_failed,
        };
        if is_repeated || (kind == fault.kind && index == fault.index) {
            self.has_failed = true;
            return Err(io::Error::other("injected I/O error"));
        }
        Ok(())
    }
}

pub type SharedDiskState = Arc<Mutex<DiskState>>;

static DISKS_BY_DIRECTORY: Mutex<BTreeMap<PathBuf, SharedDiskState>> = Mutex::new(BTreeMap::new());

/// Returns the disk whose directory is `path` or its parent.
pub fn find_disk(path: &Path) -> Option<SharedDiskState> {
    let disks = DISKS_BY_DIRECTORY.lock().unwrap();
    disks.get(path).or_else(|| disks.get(path.parent()?)).cloned()
}

pub fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().to_owned()
}

fn handle_file_operation(operation: FileOperation<'_>) -> io::Result<()> {
    let (kind, path) = match operation {
        FileOperation::Stat(path) => (OperationKind::Stat, path),
        FileOperation::Read(path) => (OperationKind::Read, path),
        FileOperation::Create(path) | FileOperation::Remove(path) => (OperationKind::Write, path),
        FileOperation::Rename { source, .. } => (OperationKind::Rename, source),
        FileOperation::SyncFile(path) | FileOperation::SyncDirectory(path) => (OperationKind::Sync, path),
    };
    let Some(disk) = find_disk(path) else { return Ok(()) };
    let mut state = disk.lock().unwrap();
    state.begin_operation(kind)?;
    let name = get_file_name(path);
    match operation {
        FileOperation::Stat(_) | FileOperation::Read(_) => {}
        FileOperation::Create(_) => {
            state.log.open_inode(&name);
        }
        FileOperation::Remove(_) => state.log.record_removal(&name),
        FileOperation::Rename { destination, .. } => state.log.record_rename(&name, &get_file_name(destination)),
        FileOperation::SyncFile(_) => {
            let inode = state.log.open_inode(&name);
            state.log.events.push(DiskEvent::SyncFile { inode });
        }
        FileOperation::SyncDirectory(_) => state.log.events.push(DiskEvent::SyncDirectory),
    }
    Ok(())
}

/// Reads every file in `directory` except the WAL indexes, as a process that is killed now would leave them.
pub fn read_files(directory: &Path) -> Files {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let data_paths = paths.filter(|path| !get_file_name(path).ends_with("-shm"));
    data_paths.map(|path| (get_file_name(&path), fs::read(&path).unwrap())).collect()
}

pub struct TestDisk {
    directory: PathBuf,
    state: SharedDiskState,
    _guard: TempDir,
}

impl TestDisk {
    /// Creates a directory with `files`, which count as synced.
    pub fn new(files: &Files) -> Self {
        static INSTALLATION: Once = Once::new();
        INSTALLATION.call_once(|| {
            vfs::register_default_vfs();
            isozoo::set_file_hook(handle_file_operation);
        });
        let guard = tempfile::tempdir().unwrap();
        let directory = guard.path().canonicalize().unwrap();
        for (name, bytes) in files {
            fs::write(directory.join(name), bytes).unwrap();
        }
        let state = Arc::new(Mutex::new(DiskState { log: DiskLog::new(files), ..DiskState::default() }));
        DISKS_BY_DIRECTORY.lock().unwrap().insert(directory.clone(), state.clone());
        Self { directory, state, _guard: guard }
    }

    pub fn lock_state(&self) -> MutexGuard<'_, DiskState> {
        self.state.lock().unwrap()
    }

    pub fn get_path(&self, file_name: &str) -> String {
        self.directory.join(file_name).to_str().unwrap().to_owned()
    }

    pub fn get_save_path(&self) -> String {
        self.get_path(SAVE_NAME)
    }

    pub fn load_game(&self) -> Result<Arc<Game>> {
        Game::load(self.get_save_path(), None)
    }

    pub fn read_files(&self) -> Files {
        read_files(&self.directory)
    }

    /// Also restarts the operation counts.
    pub fn inject_fault(&self, fault: Fault) {
        let mut state = self.lock_state();
        state.fault = Some(fault);
        state.has_failed = false;
        state.operation_counts.clear();
    }

    /// Removes the fault, and returns whether any operation failed.
    pub fn remove_fault(&self) -> bool {
        let mut state = self.lock_state();
        state.fault = None;
        state.has_failed
    }

    pub fn get_operation_count(&self, kind: OperationKind) -> usize {
        self.lock_state().operation_counts.get(&kind).copied().unwrap_or(0)
    }

    pub fn get_event_count(&self) -> usize {
        self.lock_state().log.events.len()
    }
}

impl Drop for TestDisk {
    fn drop(&mut self) {
        DISKS_BY_DIRECTORY.lock().unwrap().remove(&self.directory);
    }
}
