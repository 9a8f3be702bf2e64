//! A small tmpfs that tests fill or remount, and a re-export of the shared helpers.

#[path = "../../support/mod.rs"]
mod shared;

use std::sync::Arc;
use std::{fs, io, process};

use isozoo::{Game, Moment, NewGame, Result};
pub use shared::*;
use tempfile::TempDir;

pub const SAVE_FILE_NAME: &str = "zoo";
const FILLER_FILE_NAME: &str = "filler";
const CAPACITY_BYTES: usize = 4 * 1024 * 1024;

/// A tmpfs of `CAPACITY_BYTES`, mounted on a temporary directory until it is dropped.
pub struct TestDisk {
    mount_point: TempDir,
}

impl TestDisk {
    /// Mounts an empty file system. Panics if the process is not permitted to mount one.
    pub fn new() -> Self {
        let disk = Self { mount_point: tempfile::tempdir().unwrap() };
        disk.run_mount(&["-t", "tmpfs", "-o", &format!("size={CAPACITY_BYTES}"), "tmpfs"]);
        disk
    }

    pub fn remount_read_only(&self) {
        self.run_mount(&["-o", "remount,bind,ro"]);
    }

    pub fn remount_writable(&self) {
        self.run_mount(&["-o", "remount,bind,rw"]);
    }

    fn run_mount(&self, arguments: &[&str]) {
        let status = process::Command::new("mount").args(arguments).arg(self.mount_point.path()).status().unwrap();
        assert!(status.success(), "mount {arguments:?} failed: {status}");
    }

    /// Returns the absolute path of `file_name` on this disk.
    pub fn get_path(&self, file_name: &str) -> String {
        self.mount_point.path().join(file_name).to_str().unwrap().to_owned()
    }

    pub fn list_file_names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.mount_point).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// Writes a file that takes all free space.
    pub fn write_filler_file(&self) {
        let error = fs::write(self.get_path(FILLER_FILE_NAME), vec![1; CAPACITY_BYTES]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }

    pub fn remove_filler_file(&self) {
        fs::remove_file(self.get_path(FILLER_FILE_NAME)).unwrap();
    }

    /// Creates `SAVE_FILE_NAME` with one hour of play, closes it, and returns the zoo's checksum.
    pub fn create_save(&self) -> String {
        let game = self.create_game(SAVE_FILE_NAME, NewGame::new(1, "Ada")).unwrap();
        game.advance(Moment::utc(START_TIME_MS + HOUR_MS)).unwrap();
        let checksum = game.checksum().unwrap();
        game.shut_down().unwrap();
        checksum
    }

    /// Attempts to create a new game next to `SAVE_FILE_NAME`.
    pub fn create_second_game(&self) -> Result<Arc<Game>> {
        self.create_game("other", NewGame::new(2, "Bo"))
    }

    fn create_game(&self, file_name: &str, setup: NewGame) -> Result<Arc<Game>> {
        Game::create(Some(self.get_path(file_name)), setup, Moment::utc(START_TIME_MS), None)
    }

    /// Attempts to load `SAVE_FILE_NAME`.
    pub fn load_game(&self) -> Result<Arc<Game>> {
        Game::load(self.get_path(SAVE_FILE_NAME), None)
    }
}

impl Drop for TestDisk {
    fn drop(&mut self) {
        process::Command::new("umount").arg("--lazy").arg(self.mount_point.path()).status().unwrap();
    }
}
