//! Backup rotation, and recovery from a backup.

use std::fs;
use std::ops::Range;

use isozoo::*;

use crate::support::*;

const SQLITE_HEADER_BYTES: usize = 100;
/// The first two pages, which contain the schema.
const SCHEMA_BYTES: usize = 8192;
/// The offsets of `user_version` in the SQLite header.
const USER_VERSION_OFFSETS: Range<usize> = 60..64;

/// Returns a closed game that was reopened four times, with an investment of one coin in each session.
fn create_game_with_four_sessions() -> TestGame {
    let mut game = create_starter_on_disk();
    assert_eq!(game.status().unwrap().wallet, INITIAL_WALLET);
    for _ in 0..4 {
        game.reopen_save();
        game.expect_success(Command::Invest { coins: 1 });
        game.save().unwrap();
    }
    game.shut_down().unwrap();
    game
}

/// `backup_number` is 1 for the newest backup.
fn get_backup_path(game: &TestGame, backup_number: i32) -> String {
    format!("{}.backup-{backup_number}", game.get_save_path())
}

/// Collects the pending events, and returns whether they include `SaveRecovered`.
fn poll_recovery_event(game: &mut TestGame) -> bool {
    game.advance_by(0).events.contains(&Event::SaveRecovered)
}

#[test]
fn backups_after_four_sessions_contain_the_last_three() {
    let game = create_game_with_four_sessions();
    let expected_names = ["zoo.sqlite", "zoo.sqlite.backup-1", "zoo.sqlite.backup-2", "zoo.sqlite.backup-3"];
    assert_eq!(game.list_file_names(), expected_names);
    let wallets = [1, 2, 3].map(|number| check_save(get_backup_path(&game, number)).unwrap().wallet);
    assert_eq!(wallets, [INITIAL_WALLET - 4, INITIAL_WALLET - 3, INITIAL_WALLET - 2]);
}

#[test]
fn game_without_an_explicit_save_is_backed_up_during_play() {
    let mut game = create_starter_on_disk();
    game.simulate_crash();
    game.expect_success(Command::Invest { coins: 7 });
    game.advance_in_steps(2 * MINUTE_MS);
    game.simulate_crash();
    assert_eq!(check_save(get_backup_path(&game, 1)).unwrap().wallet, INITIAL_WALLET - 7);
}

#[test]
fn damaged_save_is_renamed_and_the_newest_valid_backup_opens_with_a_notice() {
    let mut game = create_game_with_four_sessions();
    fs::write(game.get_save_path(), "Dear diary").unwrap();
    let backup_path = get_backup_path(&game, 1);
    let backup_bytes = fs::read(&backup_path).unwrap();
    fs::write(&backup_path, &backup_bytes[..9000]).unwrap();
    game.simulate_crash();
    assert_eq!(game.status().unwrap().wallet, INITIAL_WALLET - 3);
    assert_eq!(fs::read(game.get_save_path() + ".damaged-1").unwrap(), b"Dear diary");

    // The notice persists across a crash until it is delivered, and is delivered once.
    game.simulate_crash();
    let screen = create_french_screen(&game.handle);
    screen.catch_up().unwrap();
    assert!(screen.hud().unwrap().notices[0].item.title.contains("copie de secours"));
    game.simulate_crash();
    assert!(!poll_recovery_event(&mut game));
}

#[test]
fn emptied_or_deleted_save_is_restored_from_the_newest_backup() {
    let destructive_operations: [fn(String) -> std::io::Result<()>; 2] = [|path| fs::write(path, ""), fs::remove_file];
    for destroy_file in destructive_operations {
        let mut game = create_game_with_four_sessions();
        destroy_file(game.get_save_path()).unwrap();
        assert_eq!(save_exists(game.get_save_path()), Ok(true));
        game.simulate_crash();
        assert!(poll_recovery_event(&mut game));
        assert_eq!(game.status().unwrap().wallet, INITIAL_WALLET - 4);
    }
}

#[test]
fn save_of_a_newer_format_is_not_replaced_by_a_backup() {
    let game = create_game_with_four_sessions();
    rusqlite::Connection::open(game.get_save_path()).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    let expected_names = game.list_file_names();
    assert_eq!(Game::load(game.get_save_path(), None).map(drop).unwrap_err().code(), "SAVE_TOO_NEW");
    assert_eq!(game.list_file_names(), expected_names);
}

#[test]
fn new_game_at_the_same_path_preserves_the_previous_save_and_backups() {
    let game = create_game_with_four_sessions();
    let save_path = game.get_save_path();
    let create_and_close_game = || {
        let new_game = Game::create(Some(save_path.clone()), NewGame::new(2, "Bo"), Moment::utc(START_TIME_MS), None);
        new_game.unwrap().shut_down().unwrap();
    };
    let renamed_path = set_aside_save(save_path.clone()).unwrap();
    assert_eq!(save_exists(save_path.clone()), Ok(false));
    create_and_close_game();
    assert_eq!(check_save(renamed_path).unwrap().wallet, INITIAL_WALLET - 4);

    fs::remove_file(&save_path).unwrap();
    create_and_close_game();
    assert!(check_save(format!("{save_path}.old-2.backup-1")).is_ok());
}

#[test]
fn game_that_lost_write_access_writes_no_backup() {
    let mut first_game = create_starter_on_disk();
    first_game.reopen_save();
    let second_game = Game::load(first_game.get_save_path(), None).unwrap();
    second_game.perform(Command::Invest { coins: 10 }).unwrap();
    second_game.shut_down().unwrap();
    assert_eq!(first_game.shut_down(), Err(GameError::SaveInUse));
    assert_eq!(check_save(get_backup_path(&first_game, 1)), check_save(first_game.get_save_path()));
}

/// `FLIPS` sets the number of corrupted files. Every tenth is truncated, and the others have one bit flipped.
#[test]
fn save_with_a_bit_flip_or_truncation_opens_with_the_same_state() {
    let game = create_played_game(1);
    let expected_state = capture_full_state(&game);
    game.shut_down().unwrap();
    let save_bytes = fs::read(game.get_save_path()).unwrap();
    let backup_bytes = fs::read(get_backup_path(&game, 1)).unwrap();
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let case_count = read_env_number("FLIPS", 150);
    let mut recovery_count = 0;
    // Biased toward the header and the schema, which a uniform offset would rarely hit.
    let offset_limits = [SQLITE_HEADER_BYTES, SCHEMA_BYTES, save_bytes.len(), save_bytes.len(), save_bytes.len()];
    for case_index in 0..case_count {
        let mut corrupt_bytes = save_bytes.clone();
        let offset_limit = generator.choose_item(&offset_limits);
        let offset = generator.sample_below(offset_limit as i32) as usize;
        if case_index % 10 == 0 {
            corrupt_bytes.truncate(offset);
        } else {
            let bit_mask = 1 << generator.sample_below(8);
            corrupt_bytes[offset] ^= bit_mask;
        }

        let directory = tempfile::tempdir().unwrap();
        let save_path = directory.path().join("zoo").to_str().unwrap().to_owned();
        fs::write(&save_path, &corrupt_bytes).unwrap();
        fs::write(format!("{save_path}.backup-1"), &backup_bytes).unwrap();
        match Game::load(save_path.clone(), None) {
            Ok(loaded_game) => {
                assert_eq!(capture_full_state(&loaded_game), expected_state, "offset {offset}");
                assert_eq!(loaded_game.shut_down(), Ok(()), "offset {offset}");
                if fs::exists(format!("{save_path}.damaged-1")).unwrap() {
                    recovery_count += 1;
                }
            }
            Err(error) => {
                assert!(USER_VERSION_OFFSETS.contains(&offset), "offset {offset}: {error}");
                assert_eq!(error.code(), "SAVE_TOO_NEW", "offset {offset}");
                assert!(fs::read(&save_path).unwrap() == corrupt_bytes, "offset {offset}: the file was modified");
            }
        }
    }
    assert!(recovery_count > case_count / 3, "only {recovery_count} of {case_count} corruptions were detected");
}

/// If the last page is an overflow page, SQLite reports the truncation as an I/O error instead of corruption.
#[test]
fn save_truncated_inside_its_last_page_is_recovered() {
    let game = create_played_game(1);
    let expected_state = capture_full_state(&game);
    game.shut_down().unwrap();
    let save_path = game.get_save_path();
    let bytes = fs::read(&save_path).unwrap();
    fs::write(&save_path, &bytes[..bytes.len() - 3087]).unwrap();
    assert_eq!(check_save(save_path.clone()).unwrap_err().code(), "SAVE_DAMAGED");
    assert_eq!(capture_full_state(&Game::load(save_path, None).unwrap()), expected_state);
}
