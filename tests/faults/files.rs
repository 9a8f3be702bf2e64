//! Faults in a save file that has no backup.

use std::fs;
use std::path::Path;

use isozoo::*;
use rusqlite::Connection;

use crate::support::*;

fn create_closed_save_without_backup() -> TestGame {
    let mut game = create_starter_on_disk();
    game.expect_success(BUILD_GIFT_SHOP);
    game.advance_by(HOUR_MS);
    game.shut_down().unwrap();
    for name in game.list_file_names().iter().filter(|name| name.contains(".backup-")) {
        fs::remove_file(Path::new(&game.get_save_path()).with_file_name(name)).unwrap();
    }
    game
}

/// Returns the error of loading `save_path`. Asserts that `check_save` agrees, and that neither modifies the file.
#[track_caller]
fn expect_load_error(save_path: &str) -> GameError {
    let original_bytes = fs::read(save_path).unwrap();
    let load_error = Game::load(save_path.to_owned(), None).map(drop).unwrap_err();
    let check_error = check_save(save_path.to_owned()).unwrap_err();
    assert_eq!(load_error.code(), check_error.code());
    assert!(fs::read(save_path).unwrap() == original_bytes, "{save_path} was modified");
    load_error
}

fn contains_event_code(events: &[Event], code: &str) -> bool {
    events.iter().any(|event| event.code() == code)
}

#[test]
fn command_is_on_disk_when_perform_returns() {
    let mut game = create_starter_on_disk();
    for x in 50..56 {
        game.advance_by(7 * SECOND_MS);
        game.build_shop(ShopKind::Food, x, 113);
        let report = check_save(game.get_save_path()).unwrap();
        assert_eq!(report.coins, game.get_coins());
        assert_eq!(report.checksum, game.checksum().unwrap());
    }
}

#[test]
fn check_of_a_path_with_uri_characters_modifies_and_creates_no_file() {
    let game = create_closed_save_without_backup();
    let original_path = game.get_save_path();
    let directory = Path::new(&original_path).parent().unwrap();
    let save_path = directory.join("a zoo? 100% #1.sqlite");
    fs::rename(&original_path, &save_path).unwrap();
    let original_bytes = fs::read(&save_path).unwrap();
    assert_eq!(check_save(save_path.to_str().unwrap().to_owned()).unwrap().profiles, 1);
    assert!(fs::read(&save_path).unwrap() == original_bytes);
    assert_eq!(fs::read_dir(directory).unwrap().count(), 1);
}

#[test]
fn create_on_an_existing_save_and_load_of_a_missing_save_fail() {
    let game = create_closed_save_without_backup();
    let save_path = game.get_save_path();
    let missing_path = format!("{save_path}x");
    let result = Game::create(Some(save_path.clone()), NewGame::new(2, "Bo"), Moment::utc(START_TIME_MS), None);
    assert_eq!(result.map(drop), Err(GameError::SaveExists { path: save_path.clone() }));
    assert_eq!(save_exists(save_path), Ok(true));
    assert_eq!(save_exists(missing_path.clone()), Ok(false));
    assert!(matches!(Game::load(missing_path, None), Err(GameError::SaveNotFound { .. })));
}

#[test]
fn foreign_newer_or_damaged_file_is_rejected_and_not_modified() {
    let load_after_sql = |sql: &str| {
        let game = create_closed_save_without_backup();
        Connection::open(game.get_save_path()).unwrap().execute_batch(sql).unwrap();
        expect_load_error(&game.get_save_path())
    };
    assert_eq!(load_after_sql("PRAGMA user_version = 99"), GameError::SaveTooNew { found: 99, supported: 2 });
    assert_eq!(load_after_sql("PRAGMA application_id = 5"), GameError::NotASave);
    for sql in [
        "UPDATE balances SET coins = coins + 1 WHERE account = 'zoo_funds'",
        "DELETE FROM entries WHERE kind = 'building'",
        "UPDATE crowds SET bytes = x'00'",
        "UPDATE profiles SET name = 'Adb'",
        "UPDATE rules SET text = text || ' '",
        "INSERT INTO journal VALUES (1, x'80', 0)",
        "DROP TABLE totals",
        "ALTER TABLE journal RENAME digest TO digesu",
    ] {
        assert_eq!(load_after_sql(sql).code(), "SAVE_DAMAGED", "{sql}");
    }
    let game = create_closed_save_without_backup();
    let save_path = game.get_save_path();
    let bytes = fs::read(&save_path).unwrap();
    fs::write(&save_path, &bytes[..bytes.len() / 2]).unwrap();
    assert_eq!(expect_load_error(&save_path).code(), "SAVE_DAMAGED");
    fs::write(&save_path, "Dear diary, today I went to the zoo.").unwrap();
    assert_eq!(expect_load_error(&save_path), GameError::NotASave);
}

#[test]
fn command_whose_write_fails_has_no_effect_and_succeeds_on_retry() {
    let mut game = create_starter_on_disk();
    let journal_failure = WriteFailure::inject(&game.get_save_path(), "INSERT ON journal");
    let checkpoint_failure = WriteFailure::inject(&game.get_save_path(), "INSERT ON world");
    let mut events = game.advance_by(2 * HOUR_MS).events;
    let checksum_before_command = game.checksum();
    assert_eq!(game.expect_error(BUILD_GIFT_SHOP).code(), "SAVE_FAILED");
    assert_eq!(game.checksum(), checksum_before_command);
    events.extend(game.advance_by(0).events);
    assert!(contains_event_code(&events, "SAVE_TROUBLE"));

    journal_failure.remove();
    game.expect_success(BUILD_GIFT_SHOP);
    let checksum_after_command = game.checksum();
    close_without_checkpoint(&mut game);
    checkpoint_failure.remove();
    game.simulate_crash();
    assert_eq!(game.checksum(), checksum_after_command);
}

#[test]
fn second_load_of_an_open_save_revokes_write_access_from_the_first() {
    let first_game = create_starter_on_disk();
    first_game.expect_success(Command::Invest { coins: 1 });
    let second_game = Game::load(first_game.get_save_path(), None).unwrap();
    second_game.perform(Command::Invest { coins: 10 }).unwrap();
    assert_eq!(first_game.expect_error(Command::Invest { coins: 100 }), GameError::SaveInUse);
    assert_eq!(first_game.shut_down(), Err(GameError::SaveInUse));
    assert_eq!(first_game.status(), Err(GameError::Closed));
    assert_eq!(check_save(first_game.get_save_path()).unwrap().wallet, 989);
}

#[test]
fn journaled_purchase_keeps_its_price_when_the_rules_change_after_a_crash() {
    let mut game = create_starter_on_disk();
    game.advance_by(20 * SECOND_MS);
    let shop_id = game.build_shop(ShopKind::Gifts, 65, 123);
    let expected_funds = game.get_coins();
    game.rules = override_rules(&[("cost = 100, revenue = 15", "cost = 90000, revenue = 1")]);
    for _ in 0..2 {
        game.simulate_crash();
        let shop = game.shop(shop_id.clone()).unwrap();
        assert_eq!(game.get_coins(), expected_funds);
        assert_eq!(shop.price, 1);
        assert_eq!(shop.demolition_refund, 50);
    }
}

#[test]
fn frames_during_a_blocked_checkpoint_do_not_wait_for_it() {
    let game = create_starter_on_disk();
    let stage = Stage::new(game.handle.clone()).unwrap();
    let mut buffer = vec![0; MIB];
    // This transaction blocks every write. A frame that waited for one would time out and emit `SAVE_TROUBLE`.
    let connection = Connection::open(game.get_save_path()).unwrap();
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::scope(|scope| {
        let save_thread = scope.spawn(|| game.save());
        for second in 1..=70 {
            draw_frame(&stage, START_TIME_MS + second * SECOND_MS, UNKNOWN_UPTIME, &mut buffer).unwrap();
        }
        assert!(!save_thread.is_finished());
        connection.execute_batch("COMMIT").unwrap();
        assert_eq!(save_thread.join().unwrap(), Ok(()));
    });
    assert!(!contains_event_code(&stage.take_events().unwrap(), "SAVE_TROUBLE"));
}

#[test]
fn date_change_while_writes_fail_is_reported_after_they_resume() {
    let mut game = create_starter_on_disk();
    let write_failure = WriteFailure::inject(&game.get_save_path(), "INSERT ON journal");
    let advance_to_midnight = game.advance_by(15 * HOUR_MS);
    assert!(advance_to_midnight.away.is_some());
    assert!(contains_event_code(&advance_to_midnight.events, "SAVE_TROUBLE"));
    assert!(!contains_event_code(&advance_to_midnight.events, "NEW_DATE"));
    assert_eq!(game.advance_by(FRAME_MS).away, None);
    write_failure.remove();
    assert!(contains_event_code(&game.advance_by(FRAME_MS).events, "NEW_DATE"));
}

#[test]
fn command_while_a_payout_waits_for_bots_preserves_the_away_report() {
    let mut game = create_starter_on_disk();
    for command in [Command::CreateDailyChallenge { fee: 0 }, Command::StartTournament, Command::BeginTurn] {
        game.expect_success(command);
    }
    game.simulate_crash();
    while game.check(Command::Invest { coins: 1 }).is_err() {
        assert!(!game.advance_slice(Moment::utc(START_TIME_MS + HOUR_MS)).unwrap().caught_up);
    }
    game.expect_success(Command::Invest { coins: 1 });
    assert_eq!(game.advance_by(HOUR_MS).away.map(|report| report.away_ms), Some(HOUR_MS));
}
