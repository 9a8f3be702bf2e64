//! An in-memory set of files, for comparing generated files with committed ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// File contents, keyed by path relative to the project root.
#[derive(Default)]
pub struct FileSet {
    contents: BTreeMap<PathBuf, Vec<u8>>,
}

impl FileSet {
    /// Reads every file under `directories`, except hidden files such as `.DS_Store`.
    ///
    /// A missing directory counts as empty. Fails on any other I/O error.
    pub fn read_directories(project_root: &Path, directories: &[&str]) -> Result<Self> {
        let mut files = Self::default();
        let mut pending_paths: Vec<PathBuf> = directories.iter().map(PathBuf::from).collect();
        while let Some(relative_path) = pending_paths.pop() {
            let absolute_path = project_root.join(&relative_path);
            if absolute_path.is_dir() {
                for entry in fs::read_dir(absolute_path)? {
                    let file_name = entry?.file_name();
                    let is_hidden = file_name.as_encoded_bytes().starts_with(b".");
                    if !is_hidden {
                        pending_paths.push(relative_path.join(file_name));
                    }
                }
            } else if absolute_path.exists() {
                files.insert(relative_path, fs::read(absolute_path)?);
            }
        }
        Ok(files)
    }

    /// Adds or replaces the file at `relative_path`.
    pub fn insert(&mut self, relative_path: PathBuf, content: Vec<u8>) {
        self.contents.insert(relative_path, content);
    }

    /// Returns the paths whose content differs in `other`, or that only one of the two sets has.
    pub fn find_differences(&self, other: &Self) -> BTreeSet<PathBuf> {
        let all_paths = self.contents.keys().chain(other.contents.keys());
        all_paths.filter(|&path| self.contents.get(path) != other.contents.get(path)).cloned().collect()
    }

    /// Writes this set's file at `relative_path` to disk, or deletes it from disk if the set has no such file.
    pub fn sync_file(&self, project_root: &Path, relative_path: &Path) -> Result<()> {
        let path = project_root.join(relative_path);
        let Some(content) = self.contents.get(relative_path) else {
            return fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()));
        };
        if let Some(directory) = path.parent() {
            fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;
        }
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))
    }
}
