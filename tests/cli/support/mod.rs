//! Runs the executable in a temporary directory. Re-exports the helpers that all test targets share.

#[path = "../../support/mod.rs"]
mod shared;

use std::fs;
use std::io::{BufRead, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub use shared::*;

pub const NEW_GAME_LINE: &str =
    r#"{"at": "2027-01-02T09:00:00Z", "do": "new_game", "seed": 7, "name": "Ada", "map": "empty", "coins": 300}"#;
pub const STATUS_LINE: &str = r#"{"ask": "status"}"#;
pub const SCRIPT_WITH_SAVE: &[&str] = &["script", "--save", "zoo.sqlite"];

/// A temporary working directory for the executable. It is deleted on drop.
pub struct WorkingDirectory(TempDir);

impl WorkingDirectory {
    pub fn create() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Creates a directory that contains `zoo.sqlite`, a closed new game, and its backup.
    pub fn create_with_save() -> Self {
        let directory = Self::create();
        directory.run_script_with_save(NEW_GAME_LINE);
        directory
    }

    pub fn resolve_path(&self, relative_path: &str) -> PathBuf {
        self.0.path().join(relative_path)
    }

    pub fn read_file(&self, relative_path: &str) -> Vec<u8> {
        fs::read(self.resolve_path(relative_path)).unwrap()
    }

    pub fn write_file(&self, relative_path: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.resolve_path(relative_path), contents).unwrap();
    }

    /// Returns the names of the directory's entries, sorted.
    pub fn list_file_names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Returns a command that runs `isozoo` with `arguments` in this directory, with logging disabled.
    pub fn create_command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isozoo"));
        command.current_dir(&self.0).args(arguments).env_remove("RUST_LOG");
        command
    }

    /// Runs `isozoo` to completion with an empty standard input.
    pub fn run_isozoo(&self, arguments: &[&str]) -> Output {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
        self.create_command(arguments).stdin(create_stdin(input)).output().unwrap()
    }

    /// Executes the script `input` on the save `zoo.sqlite`, and returns the replies.
    #[track_caller]
    pub fn run_script_with_save(&self, input: impl AsRef<[u8]>) -> Vec<Value> {
        parse_json_lines(&self.run_with_input(SCRIPT_WITH_SAVE, input))
    }

    /// Starts a script on the save `zoo.sqlite`, with pipes for its standard input and output.
    pub fn spawn_script_with_save(&self) -> Child {
        self.create_command(SCRIPT_WITH_SAVE).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    }
}

/// Returns a standard input that contains `input`. It is a file, because a full pipe would block the test.
pub fn create_stdin(input: impl AsRef<[u8]>) -> Stdio {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    file.into()
}

#[track_caller]
pub fn assert_success(output: &Output) {
    assert!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
}

/// Asserts that the process succeeded, and parses each line of its standard output.
#[track_caller]
pub fn parse_json_lines(output: &Output) -> Vec<Value> {
    assert_success(output);
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// Executes the script `input` on a game in memory, and returns the replies.
#[track_caller]
pub fn run_script(input: impl AsRef<[u8]>) -> Vec<Value> {
    parse_json_lines(&WorkingDirectory::create().run_with_input(&["script"], input))
}

/// Asserts that the process exited with status 1, and that its standard error contains `expected_cause`.
#[track_caller]
pub fn assert_failure(output: &Output, expected_cause: &str) {
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(expected_cause), "{output:?}");
}
