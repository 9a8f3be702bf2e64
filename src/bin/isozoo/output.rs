//! Writes diagnostics and output files.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use isozoo::{PathKind, classify_path};

/// Prints `message` to standard error. Unlike `eprintln!`, does not panic if that is closed.
pub fn print_diagnostic(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Fails if `path` is a directory, or if it does not exist and no file can be created in its directory.
pub fn check_file_path(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a directory", path.display());
    if !path.exists() {
        let directory = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let probe_result = tempfile::tempfile_in(directory).map_err(|error| io::Error::from(error.kind()));
        probe_result.with_context(|| format!("cannot create {} in {}", path.display(), directory.display()))?;
    }
    Ok(())
}

/// The validated path of an image to write. A subcommand validates it before any slow work.
pub struct OutputFile<'a> {
    path: &'a Path,
}

impl<'a> OutputFile<'a> {
    /// Fails if [`check_file_path`] does, or if `path` is a save, an export or a sidecar of a save.
    pub fn validate(path: &'a Path) -> Result<Self> {
        check_file_path(path)?;
        let is_unrelated = classify_path(path)? == PathKind::Unrelated;
        ensure!(
            is_unrelated,
            "{} is a save or belongs to one, and would be overwritten; choose another path",
            path.display()
        );
        Ok(Self { path })
    }

    pub const fn path(&self) -> &Path {
        self.path
    }

    /// Creates or replaces the file.
    pub fn write_contents(&self, contents: &[u8]) -> Result<()> {
        fs::write(self.path, contents).with_context(|| format!("cannot write {}", self.path.display()))
    }
}
