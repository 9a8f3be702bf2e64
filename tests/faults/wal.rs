//! A write-ahead log that is damaged, or belongs to another file.

use isozoo::*;

use crate::support::*;

#[test]
fn saved_game_is_in_the_database_file_without_its_wal() {
    let disk = TestDisk::new(&create_killed_game_files());
    let game = disk.load_game().unwrap();
    game.advance(Moment::utc(START_TIME_MS + HOUR_MS)).unwrap();
    game.save().unwrap();
    wait_for_writes(&game);
    let mut files = disk.read_files();
    files.retain(|name, _| name == SAVE_NAME);
    assert_eq!(observe_files(&files), Ok(observe_game(&game)));
}

/// `FLIPS` sets the number of flipped bits.
#[test]
fn bit_flip_in_the_wal_is_reported_and_keeps_every_earlier_command() {
    const WAL_HEADER_BYTES: usize = 32;
    let valid_files = create_killed_game_files();
    let wal_length = valid_files[WAL_NAME].len();
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    for _ in 0..read_env_number("FLIPS", 40) {
        let offset_limit = generator.choose_item(&[2 * WAL_HEADER_BYTES, wal_length, wal_length, wal_length]);
        let offset = generator.sample_below(offset_limit as i32) as usize;
        let mut files = valid_files.clone();
        files.get_mut(WAL_NAME).unwrap()[offset] ^= 1 << generator.sample_below(8);
        let disk = TestDisk::new(&files);
        assert_eq!(check_save(disk.get_save_path()).unwrap_err().code(), "SAVE_DAMAGED", "offset {offset}");
        assert!(disk.read_files() == files, "offset {offset}: the check changed a file");

        let game = disk.load_game().unwrap();
        assert!(observe_game(&game).is_recovered, "offset {offset}");
        // The WAL has two commands of equal length.
        let minimum_investment = if offset >= (wal_length + WAL_HEADER_BYTES) / 2 { 11 } else { 1 };
        assert!(INITIAL_WALLET - game.status().unwrap().wallet >= minimum_investment, "offset {offset}");
        assert!(disk.read_files()["zoo.damaged-1-wal"] == files[WAL_NAME], "offset {offset}");
    }
}

#[test]
fn recovery_reports_the_time_after_which_progress_is_lost() {
    let disk = TestDisk::new(&Files::new());
    let start_ms = parse_timestamp_ms("2027-03-01T11:05:00Z");
    let now = Moment { zone: "+02:00".to_owned(), ..Moment::utc(start_ms) };
    Game::create(Some(disk.get_save_path()), NewGame::new(1, "Ada"), now, None).unwrap().shut_down().unwrap();
    std::fs::write(disk.get_save_path(), "Dear diary").unwrap();
    let events = disk.load_game().unwrap().finish_catch_up().unwrap().events;
    let expected_loss = Event::ProgressLost { since_ms: start_ms, since: "2027-03-01 13:05".to_owned() };
    assert!(expected_loss.text(Language::English).contains("2027-03-01 13:05"));
    assert_eq!(events, [Event::SaveRecovered, expected_loss]);
}

#[test]
fn backup_that_is_newer_than_the_valid_part_of_the_wal_opens() {
    let disk = TestDisk::new(&create_damaged_wal_files());
    let newer_game = TestGame::create_starter(1);
    newer_game.advance(Moment::utc(START_TIME_MS + HOUR_MS)).unwrap();
    newer_game.export_save(disk.get_path(EXPORT_NAME)).unwrap();
    std::fs::rename(disk.get_path(EXPORT_NAME), disk.get_path("zoo.backup-1")).unwrap();
    assert_eq!(disk.load_game().unwrap().checksum(), newer_game.checksum());
}

#[test]
fn valid_save_copied_over_a_stale_wal_opens() {
    let disk = TestDisk::new(&create_killed_game_files());
    disk.load_game().unwrap().shut_down().unwrap();
    let earlier_copy = disk.read_files()[SAVE_NAME].clone();
    let game = disk.load_game().unwrap();
    game.perform(BUILD_GIFT_SHOP).unwrap();
    game.save().unwrap();
    // This adds a whole checkpoint to the WAL, which could then hide every page that differs.
    game.advance(Moment::utc(START_TIME_MS + 3 * MINUTE_MS)).unwrap();
    wait_for_writes(&game);
    let killed_files = disk.read_files();
    assert!(!killed_files[WAL_NAME].is_empty());
    game.perform(Command::Invest { coins: 5 }).unwrap();
    game.shut_down().unwrap();
    let later_copy = disk.read_files()[SAVE_NAME].clone();

    let format_1_save = create_format_1_files()[SAVE_NAME].clone();
    for (case_name, bytes) in [
        ("earlier copy", earlier_copy),
        ("later copy", later_copy),
        ("backup", killed_files["zoo.backup-2"].clone()),
        ("other game", killed_files[EXPORT_NAME].clone()),
        ("format 1", format_1_save),
    ] {
        let expected = observe_files(&Files::from([(SAVE_NAME.to_owned(), bytes.clone())])).unwrap();
        let mut files = killed_files.clone();
        files.insert(SAVE_NAME.to_owned(), bytes);
        assert_eq!(observe_files(&files).unwrap().summary, expected.summary, "{case_name}");
    }
}

#[test]
fn rejected_save_with_a_wal_keeps_the_bytes_of_both_files() {
    for (sql, expected_code) in [
        ("PRAGMA user_version = 99", "SAVE_TOO_NEW"),
        ("PRAGMA application_id = 5", "NOT_A_SAVE"),
        ("DELETE FROM rules; DELETE FROM revision", "SAVE_DAMAGED"),
    ] {
        let disk = TestDisk::new(&create_killed_game_files());
        let connection = rusqlite::Connection::open(disk.get_save_path()).unwrap();
        connection.execute_batch(&format!("{sql}; PRAGMA wal_checkpoint; DELETE FROM journal")).unwrap();
        let mut files = disk.read_files();
        files.retain(|name, _| name == SAVE_NAME || name == WAL_NAME);
        assert!(!files[WAL_NAME].is_empty());

        let copy = TestDisk::new(&files);
        assert_eq!(copy.load_game().map(drop).unwrap_err().code(), expected_code, "{sql}");
        assert_eq!(check_save(copy.get_save_path()).unwrap_err().code(), expected_code, "{sql}");
        assert!(create_game(&copy).is_err(), "{sql}");
        assert!(copy.read_files() == files, "{sql}");
    }
}
