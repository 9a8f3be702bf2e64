//! Every file system call of the save that SQLite does not make. Tests fail and record them through a hook.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// A file system call that is about to be made.
#[derive(Debug, Clone, Copy)]
pub enum FileOperation<'a> {
    /// Reads the metadata of a path, or resolves its symbolic links.
    Stat(&'a Path),
    /// Lists a directory, or opens a file for reading.
    Read(&'a Path),
    /// Creates an empty file.
    Create(&'a Path),
    /// Deletes a file.
    Remove(&'a Path),
    /// Renames a file within its directory.
    Rename {
        /// The current path.
        source: &'a Path,
        /// The new path. A file there is replaced.
        destination: &'a Path,
    },
    /// Syncs a file's contents.
    SyncFile(&'a Path),
    /// Syncs a directory's entries.
    SyncDirectory(&'a Path),
}

type FileHook = fn(FileOperation<'_>) -> io::Result<()>;

static FILE_HOOK: OnceLock<FileHook> = OnceLock::new();

/// Makes `hook` run before each operation. If it returns an error, the operation fails with it and is not made.
/// Only the first call in a process has an effect.
pub fn set_file_hook(hook: FileHook) {
    FILE_HOOK.get_or_init(|| hook);
}

fn run_hook(operation: FileOperation<'_>) -> io::Result<()> {
    FILE_HOOK.get().map_or(Ok(()), |hook| hook(operation))
}

/// Converts an error that proves that no file has the path to `None`. Any other error proves nothing, and remains.
fn convert_not_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory | InvalidFilename | InvalidInput) => Ok(None),
        result => result.map(Some),
    }
}

/// Returns the metadata of `path`, or `None` if it does not exist.
pub(super) fn read_metadata(path: &Path) -> io::Result<Option<Metadata>> {
    run_hook(FileOperation::Stat(path))?;
    convert_not_found(fs::metadata(path))
}

/// Returns the size of `path` in bytes, or `None` if it is not a regular file.
pub(super) fn read_file_size(path: &Path) -> io::Result<Option<u64>> {
    Ok(read_metadata(path)?.filter(Metadata::is_file).map(|metadata| metadata.len()))
}

/// Returns the canonical form of `path`, or `None` if it does not exist.
pub(super) fn canonicalize_path(path: &Path) -> io::Result<Option<PathBuf>> {
    run_hook(FileOperation::Stat(path))?;
    convert_not_found(fs::canonicalize(path))
}

/// Returns the target of `path`, or `None` if it is not a symbolic link.
pub(super) fn read_link(path: &Path) -> io::Result<Option<PathBuf>> {
    run_hook(FileOperation::Stat(path))?;
    convert_not_found(fs::read_link(path))
}

/// Returns the file names in `directory`. A missing directory has none.
pub(super) fn list_directory(directory: &Path) -> io::Result<Vec<OsString>> {
    run_hook(FileOperation::Read(directory))?;
    let entries = convert_not_found(fs::read_dir(directory))?;
    entries.into_iter().flatten().map(|entry| Ok(entry?.file_name())).collect()
}

/// Opens `path` for reading, or returns `None` if it is not a regular file. Opening a pipe would block.
///
/// Closing the result releases every POSIX lock that this process has on the file, including SQLite's.
pub(super) fn open_file(path: &Path) -> io::Result<Option<File>> {
    if read_file_size(path)?.is_none() {
        return Ok(None);
    }
    run_hook(FileOperation::Read(path))?;
    convert_not_found(File::open(path))
}

/// Creates an empty file at `path`, which must not exist.
pub(super) fn create_file(path: &Path) -> io::Result<File> {
    run_hook(FileOperation::Create(path))?;
    File::create_new(path)
}

/// Deletes `path` if it exists.
pub(super) fn remove_file(path: &Path) -> io::Result<()> {
    run_hook(FileOperation::Remove(path))?;
    convert_not_found(fs::remove_file(path)).map(drop)
}

/// Renames `source`. The new name survives power loss only after [`sync_parent_directory`].
pub(super) fn rename_file(source: &Path, destination: &Path) -> io::Result<()> {
    run_hook(FileOperation::Rename { source, destination })?;
    fs::rename(source, destination)
}

/// Renames `source` and syncs the directory, so that power loss cannot reorder this rename and a later one.
pub(super) fn rename_file_durably(source: &Path, destination: &Path) -> io::Result<()> {
    rename_file(source, destination)?;
    sync_parent_directory(destination)
}

/// Syncs `file`, which is at `path`. On Apple platforms the standard library uses `F_FULLFSYNC`.
pub(super) fn sync_file(file: &File, path: &Path) -> io::Result<()> {
    run_hook(FileOperation::SyncFile(path))?;
    file.sync_all()
}

/// Syncs the directory that contains `path`, unless the platform or a sandbox does not permit that.
pub(super) fn sync_parent_directory(path: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    let directory = get_parent_directory(path);
    run_hook(FileOperation::SyncDirectory(directory))?;
    match File::open(directory).and_then(|file| file.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        result => result,
    }
}

/// Returns the directory that contains the absolute `path`. The root contains itself.
pub(super) fn get_parent_directory(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The device and inode of a file, which a rename does not change.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) struct FileIdentity {
    device: u64,
    inode: u64,
}

impl FileIdentity {
    #[cfg(unix)]
    pub fn from_metadata(metadata: Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self { device: metadata.dev(), inode: metadata.ino() }
    }

    /// Windows does not rename or delete an open database, so its identity cannot change.
    #[cfg(not(unix))]
    pub fn from_metadata(_metadata: Metadata) -> Self {
        Self::default()
    }
}
