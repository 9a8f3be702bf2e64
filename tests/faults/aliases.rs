//! Symbolic links to a save, and a save that moves while it is open.

use std::os::unix::fs::symlink;

use isozoo::*;

use crate::support::*;

#[test]
fn symlink_has_the_wal_and_the_backups_of_its_target() {
    let disk = TestDisk::new(&create_killed_game_files());
    let link_directory = tempfile::tempdir().unwrap();
    let link_path = link_directory.path().join("link").to_str().unwrap().to_owned();
    symlink(disk.get_save_path(), &link_path).unwrap();
    assert_eq!(check_save(link_path.clone()).unwrap().wallet, INITIAL_WALLET - 111);
    Game::load(link_path.clone(), None).unwrap().shut_down().unwrap();

    std::fs::remove_file(disk.get_save_path()).unwrap();
    assert_eq!(save_exists(link_path.clone()), Ok(true));
    assert_eq!(Game::load(link_path.clone(), None).unwrap().status().unwrap().wallet, INITIAL_WALLET - 111);
    assert_eq!(set_aside_save(link_path), Ok(disk.get_path("zoo.old-1")));
    assert_eq!(std::fs::read_dir(&link_directory).unwrap().count(), 1);
}

#[test]
fn game_whose_save_is_set_aside_cannot_write_to_the_files_of_the_new_game() {
    let disk = TestDisk::new(&create_killed_game_files());
    let old_game = disk.load_game().unwrap();
    let old_path = set_aside_save(disk.get_save_path()).unwrap();
    let new_game = create_game(&disk).unwrap();
    new_game.perform(Command::Invest { coins: 5 }).unwrap();
    wait_for_writes(&new_game);

    let expected_files = disk.read_files();
    assert_eq!(old_game.perform(Command::Invest { coins: 1 }), Err(GameError::SaveInUse));
    assert_eq!(old_game.shut_down(), Err(GameError::SaveInUse));
    assert!(disk.read_files() == expected_files);
    assert_eq!(check_save(old_path).unwrap().wallet, INITIAL_WALLET - 111);
}

#[test]
fn export_to_a_closed_save_or_its_sidecars_is_rejected() {
    let mut files = create_killed_game_files();
    files.insert("lone".to_owned(), files[SAVE_NAME].clone());
    let disk = TestDisk::new(&files);
    symlink("zoo.backup-1", disk.get_path("link")).unwrap();
    let expected_files = disk.read_files();
    let game = TestGame::create_starter(3);
    for name in [SAVE_NAME, WAL_NAME, "zoo.backup-1", "zoo.backup-9", "zoo.replaced-1", "zoo.format-1", "lone", "link"]
    {
        assert_eq!(game.export_save(disk.get_path(name)), Err(GameError::SaveExists { path: disk.get_path(name) }));
    }
    assert!(disk.read_files() == expected_files);
    assert_eq!(game.export_save(disk.get_path(EXPORT_NAME)), Ok(()));
}
