//! Resolves the path of a save, and names and recognizes its sidecar files. `docs/save.md` lists them.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::file_system::{self, FileIdentity, get_parent_directory};
use crate::model::{GameError, Result, require};

pub(super) const WAL_SUFFIX: &str = "-wal";
pub(super) const ROLLBACK_JOURNAL_SUFFIX: &str = "-journal";
/// The suffixes of the files that SQLite keeps next to a database.
pub(super) const SQLITE_SUFFIXES: [&str; 3] = [WAL_SUFFIX, "-shm", ROLLBACK_JOURNAL_SUFFIX];
/// The suffix of a file while it is written.
pub(super) const TEMPORARY_SUFFIX: &str = ".partial";

/// Linux resolves no longer chain.
const MAX_SYMLINK_DEPTH: usize = 40;
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
/// The offset of the write version in an SQLite header.
const WRITE_VERSION_OFFSET: usize = 18;
const WAL_WRITE_VERSION: u8 = 2;

/// A kind of numbered file next to a save.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SidecarKind {
    /// A backup. Number 1 is the newest.
    Backup,
    /// A save that a recovery replaced.
    Damaged,
    /// The game before an import or a restore.
    Replaced,
    /// A save that was set aside for a new game.
    Old,
    /// The save before a rescue.
    Panicked,
    /// The save before a migration. The number is its format.
    Format,
    /// The result of a recovery, until it has replaced the save.
    Recovered,
}

impl SidecarKind {
    const ALL: [Self; 7] =
        [Self::Backup, Self::Damaged, Self::Replaced, Self::Old, Self::Panicked, Self::Format, Self::Recovered];

    /// The text between the save's name and the number.
    const fn infix(self) -> &'static str {
        match self {
            Self::Backup => ".backup-",
            Self::Damaged => ".damaged-",
            Self::Replaced => ".replaced-",
            Self::Old => ".old-",
            Self::Panicked => ".panicked-",
            Self::Format => ".format-",
            Self::Recovered => ".recovered-",
        }
    }

    /// Returns the path of this kind's file `number`.
    pub fn build_path(self, save_path: &Path, number: u32) -> PathBuf {
        append_suffix(save_path, &format!("{}{number}", self.infix()))
    }

    /// Splits the rest of a file name after the save's name into its number and the text after the number.
    fn parse_suffix(self, suffix: &str) -> Option<(u32, &str)> {
        let rest = suffix.strip_prefix(self.infix())?;
        let digit_count = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, tail) = rest.split_at(digit_count);
        Some((digits.parse().ok()?, tail))
    }
}

/// An existing file whose name is that of a save, an infix, a number and possibly more.
pub(super) struct Sidecar {
    pub path: PathBuf,
    /// The file name after the save's name, such as `.old-2-wal`.
    pub suffix: String,
    pub number: u32,
    /// Whether the name ends with the number. Otherwise the file is temporary, or belongs to another sidecar.
    pub is_primary: bool,
}

/// Returns the files of `kind` next to `save_path`, in ascending order of number.
pub(super) fn list_sidecars(save_path: &Path, kind: SidecarKind) -> Result<Vec<Sidecar>> {
    let mut sidecars = Vec::new();
    for suffix in list_name_suffixes(save_path)? {
        if let Some((number, tail)) = kind.parse_suffix(&suffix) {
            let is_primary = tail.is_empty();
            sidecars.push(Sidecar { path: append_suffix(save_path, &suffix), suffix, number, is_primary });
        }
    }
    sidecars.sort_by_key(|sidecar| sidecar.number);
    Ok(sidecars)
}

/// Like [`list_sidecars`], but only the files whose name ends with the number.
pub(super) fn list_primary_sidecars(save_path: &Path, kind: SidecarKind) -> Result<Vec<Sidecar>> {
    let mut sidecars = list_sidecars(save_path, kind)?;
    sidecars.retain(|sidecar| sidecar.is_primary);
    Ok(sidecars)
}

/// Returns the rest of each file name in the directory of `path` that starts with the file name of `path`.
pub(super) fn list_name_suffixes(path: &Path) -> std::io::Result<Vec<String>> {
    let Some(prefix) = path.file_name() else { return Ok(Vec::new()) };
    let prefix = prefix.to_string_lossy();
    let file_names = file_system::list_directory(get_parent_directory(path))?;
    let strip_prefix = |name: &str| name.strip_prefix(&*prefix).map(str::to_owned);
    Ok(file_names.iter().filter_map(|name| strip_prefix(&name.to_string_lossy())).collect())
}

/// Returns `path` with `suffix` added to its file name.
pub(super) fn append_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut text = path.as_os_str().to_owned();
    text.push(suffix);
    text.into()
}

/// Returns `path` as an absolute path without symbolic links, even if its file does not exist.
fn resolve_path(path: &Path) -> Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINK_DEPTH {
        if let Some(canonical_path) = file_system::canonicalize_path(&path)? {
            return Ok(canonical_path);
        }
        let Some(target) = file_system::read_link(&path)? else { break };
        path = get_parent_directory(&path).join(target);
    }
    let Some(file_name) = path.file_name() else { return Ok(path) };
    let directory = file_system::canonicalize_path(get_parent_directory(&path))?;
    Ok(directory.map_or_else(|| path.clone(), |directory| directory.join(file_name)))
}

/// Runs `operation` on the resolved form of `path`, so that every alias of a save has the same sidecars.
/// An error that has a path gets `path`.
pub(super) fn with_resolved_path<T>(path: &str, operation: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    require(!path.is_empty(), GameError::SaveNotFound { path: String::new() })?;
    operation(&resolve_path(Path::new(path))?).map_err(|error| match error {
        GameError::SaveNotFound { .. } => GameError::SaveNotFound { path: path.to_owned() },
        GameError::SaveExists { .. } => GameError::SaveExists { path: path.to_owned() },
        error => error,
    })
}

/// Creates the `SaveNotFound` error of `path`.
pub(super) fn build_not_found_error(path: &Path) -> GameError {
    GameError::SaveNotFound { path: path.display().to_string() }
}

/// The resolved path of an open save, and the file that was there when it was opened.
#[derive(Clone)]
pub(super) struct SaveLocation {
    pub path: PathBuf,
    identity: Option<FileIdentity>,
}

impl SaveLocation {
    /// Records which file is at `path` now.
    pub fn capture(path: &Path) -> Result<Self> {
        let identity = file_system::read_metadata(path)?.map(FileIdentity::from_metadata);
        Ok(Self { path: path.to_owned(), identity })
    }

    /// Fails with `SaveInUse` if the file was renamed or deleted. Its path and sidecars may be another game's by now.
    pub fn require_unmoved(&self) -> Result<()> {
        require(Self::capture(&self.path)?.identity == self.identity, GameError::SaveInUse)
    }
}

/// The relation of a path to a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PathKind {
    /// A game is played at this path. The file may be damaged or deleted, if its sidecars remain.
    Save,
    /// The name belongs to a save, as that of a backup or a write-ahead log does. The file need not exist.
    Sidecar,
    /// An SQLite file that has never been played at this path, such as an export.
    Archive,
    /// Any other path.
    Unrelated,
}

/// Classifies `path`, following symbolic links even if their target does not exist. Fails with `SaveFailed`.
pub fn classify_path(path: &Path) -> Result<PathKind> {
    let path = resolve_path(path)?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    if let Some(owner_name) = find_owner_name(&file_name) {
        let owner_path = path.with_file_name(owner_name);
        if file_system::read_file_size(&owner_path)?.is_some() || has_sidecars(&owner_path)? {
            return Ok(PathKind::Sidecar);
        }
    }
    // An open save has sidecars, so its header is never read here. See `file_system::open_file`.
    if has_sidecars(&path)? {
        return Ok(PathKind::Save);
    }
    Ok(match read_sqlite_write_version(&path)? {
        Some(WAL_WRITE_VERSION) => PathKind::Save,
        Some(_) => PathKind::Archive,
        None => PathKind::Unrelated,
    })
}

/// Returns whether a save's name followed by `suffix` is the name of one of its permanent or SQLite sidecars.
fn is_sidecar_suffix(suffix: &str) -> bool {
    SQLITE_SUFFIXES.contains(&suffix) || SidecarKind::ALL.iter().any(|kind| kind.parse_suffix(suffix).is_some())
}

/// Returns the name of the save of which `file_name` would be a sidecar.
fn find_owner_name(file_name: &str) -> Option<&str> {
    let mut splits = file_name.char_indices().skip(1).map(|(offset, _)| file_name.split_at(offset));
    let owner_name = splits.find(|(_, suffix)| is_sidecar_suffix(suffix)).map(|(name, _)| name);
    owner_name.or_else(|| file_name.strip_suffix(TEMPORARY_SUFFIX))
}

fn has_sidecars(save_path: &Path) -> Result<bool> {
    match list_name_suffixes(save_path) {
        // A sandbox may grant access to one file of a directory.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            Ok(file_system::read_metadata(&append_suffix(save_path, WAL_SUFFIX))?.is_some())
        }
        suffixes => Ok(suffixes?.iter().any(|suffix| is_sidecar_suffix(suffix))),
    }
}

fn read_sqlite_write_version(path: &Path) -> Result<Option<u8>> {
    let Some(file) = file_system::open_file(path)? else { return Ok(None) };
    let mut header = Vec::new();
    file.take(WRITE_VERSION_OFFSET as u64 + 1).read_to_end(&mut header)?;
    Ok(header.get(WRITE_VERSION_OFFSET).copied().filter(|_| header.starts_with(SQLITE_MAGIC)))
}
