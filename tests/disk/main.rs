//! Tests of the save on a full or read-only file system. Mounting one requires root in a private mount namespace, so
//! `scripts/test` runs `unshare --map-root-user --mount cargo test --test disk`.

mod support;

use std::fs;

use isozoo::*;
use support::*;

#[test]
fn full_disk_during_play_loses_no_command_and_play_resumes_with_free_space() {
    let disk = TestDisk::new();
    disk.create_save();
    let backup_path = disk.get_path("zoo.backup-1");
    let game = disk.load_game().unwrap();
    let invest_command = Command::Invest { coins: 1 };
    let initial_wallet = game.status().unwrap().wallet;
    disk.write_filler_file();
    let mut success_count = 0;
    while game.perform(invest_command.clone()).is_ok() {
        success_count += 1;
    }
    assert_eq!(game.perform(invest_command.clone()), Err(GameError::DiskFull));
    assert_eq!(game.save(), Err(GameError::DiskFull));
    assert_eq!(game.export_save(disk.get_path("export")), Err(GameError::DiskFull));
    assert_eq!(game.import_save(backup_path.clone()), Err(GameError::DiskFull));
    assert_eq!(game.status().unwrap().wallet, initial_wallet - success_count);
    assert_eq!(check_save(disk.get_path(SAVE_FILE_NAME)).unwrap().checksum, game.checksum().unwrap());
    assert!(check_save(backup_path).is_ok());

    disk.remove_filler_file();
    game.perform(invest_command).unwrap();
    drop(game);
    assert_eq!(disk.load_game().unwrap().status().unwrap().wallet, initial_wallet - success_count - 1);
    let file_names = disk.list_file_names();
    assert!(file_names.iter().all(|name| !name.ends_with(".partial")), "{file_names:?}");
}

#[test]
fn full_disk_at_launch_returns_disk_full_and_preserves_save() {
    let disk = TestDisk::new();
    let expected_checksum = disk.create_save();
    disk.write_filler_file();
    assert_eq!(disk.load_game().err(), Some(GameError::DiskFull));
    assert_eq!(disk.create_second_game().err(), Some(GameError::DiskFull));

    disk.remove_filler_file();
    assert_eq!(disk.load_game().unwrap().checksum().unwrap(), expected_checksum);
    assert!(disk.create_second_game().is_ok());
}

#[test]
fn backup_recovery_fails_on_full_disk_and_succeeds_with_free_space() {
    let disk = TestDisk::new();
    let expected_checksum = disk.create_save();
    fs::write(disk.get_path(SAVE_FILE_NAME), "Dear diary").unwrap();
    disk.write_filler_file();
    assert_eq!(disk.load_game().err(), Some(GameError::DiskFull));
    disk.remove_filler_file();
    assert_eq!(disk.load_game().unwrap().checksum().unwrap(), expected_checksum);
}

#[test]
fn read_only_directory_fails_load_and_create_but_allows_check() {
    let disk = TestDisk::new();
    let expected_checksum = disk.create_save();
    disk.remount_read_only();
    assert_eq!(disk.load_game().err().unwrap().code(), "SAVE_FAILED");
    assert_eq!(disk.create_second_game().err().unwrap().code(), "SAVE_FAILED");
    assert_eq!(check_save(disk.get_path(SAVE_FILE_NAME)).unwrap().checksum, expected_checksum);

    disk.remount_writable();
    assert_eq!(disk.load_game().unwrap().checksum().unwrap(), expected_checksum);
}
