//! The spacing of backups, their restoration, and the limit on set-aside files.

use isozoo::*;

use crate::support::*;

fn count_files(game: &TestGame, infix: &str) -> usize {
    game.list_file_names().iter().filter(|name| name.contains(infix)).count()
}

#[test]
fn backups_of_a_month_of_sessions_span_hours_days_and_weeks() {
    let rules = override_rules(&[("awake_hours = 12", "awake_hours = 1")]);
    let mut game = TestGame::create_on_disk(create_sandbox_setup(1, 1000), rules);
    let gaps_ms = [[DAY_MS; 30].as_slice(), &[HOUR_MS; 5], &[SECOND_MS; 10]].concat();
    for gap_ms in gaps_ms {
        game.advance_by(gap_ms);
        game.reopen_save();
    }
    let ages_ms: Vec<i64> =
        game.list_backups().unwrap().iter().map(|backup| game.now_ms - backup.saved_at_ms).collect();
    assert!(ages_ms.is_sorted(), "{ages_ms:?}");
    assert!(count_files(&game, ".backup-") <= 12);
    for (range_ms, minimum_count) in
        [(0..MINUTE_MS, 3), (HOUR_MS..DAY_MS, 3), (DAY_MS..7 * DAY_MS, 3), (14 * DAY_MS..30 * DAY_MS, 1)]
    {
        let count = ages_ms.iter().filter(|age_ms| range_ms.contains(age_ms)).count();
        assert!(count >= minimum_count, "{range_ms:?}: {ages_ms:?}");
    }
}

#[test]
fn removed_profile_is_restored_after_many_sessions_and_the_restore_is_undone() {
    let mut game = create_starter_on_disk();
    game.expect_success(Command::AddProfile { name: "Bo".to_owned() });
    game.expect_success(Command::Invest { coins: 7 });
    let expected_funds = game.get_coins();
    game.reopen_save();
    game.advance_by(HOUR_MS);
    game.expect_success(Command::RemoveProfile { profile: 2 });
    for _ in 0..6 {
        game.expect_success(Command::Invest { coins: 1 });
        game.reopen_save();
    }
    assert_eq!(game.undo_restore(), Err(GameError::NothingToUndo));
    assert_eq!(game.restore_backup("missing".to_owned()).unwrap_err().code(), "SAVE_NOT_FOUND");
    let state_before_restore = capture_summary(&game);

    let backup = game.list_backups().unwrap().into_iter().find(|backup| backup.profile_count == 2).unwrap();
    assert_eq!(backup.kind, BackupKind::Automatic);
    assert_eq!(backup.saved_at_ms, START_TIME_MS);
    assert_eq!(backup.name, "Ada");
    assert_eq!(backup.coins, expected_funds);
    assert_eq!(backup.wallet, INITIAL_WALLET - 7);
    // This renumbers the backups, which must not change their ids.
    game.reopen_save();
    game.restore_backup(backup.id).unwrap();
    game.simulate_crash();
    assert!(game.finish_catch_up().unwrap().events.contains(&Event::BackupRestored));
    assert_eq!(game.profiles().unwrap().len(), 2);
    assert_eq!(game.list_backups().unwrap()[0].kind, BackupKind::Replaced);

    game.undo_restore().unwrap();
    assert_eq!(observe_game(&game).summary, state_before_restore);
}

#[test]
fn restore_of_a_damaged_backup_changes_nothing() {
    let game = create_starter_on_disk();
    let backup_id = game.list_backups().unwrap().remove(0).id;
    let connection = rusqlite::Connection::open(game.get_save_path() + ".backup-1").unwrap();
    connection.execute_batch("UPDATE crowds SET bytes = x'00'").unwrap();
    game.expect_success(BUILD_GIFT_SHOP);
    let expected_summary = capture_summary(&game);
    assert_eq!(game.restore_backup(backup_id).unwrap_err().code(), "SAVE_DAMAGED");
    assert_eq!(capture_summary(&game), expected_summary);
}

#[test]
fn only_the_last_five_set_aside_files_of_each_kind_are_kept() {
    let mut game = create_starter_on_disk();
    for _ in 0..7 {
        let backup_id = game.list_backups().unwrap().remove(0).id;
        game.restore_backup(backup_id).unwrap();
        game.shut_down().unwrap();
        std::fs::write(game.get_save_path(), "Dear diary").unwrap();
        game.simulate_crash();
    }
    assert_eq!(count_files(&game, ".replaced-"), 5);
    assert_eq!(count_files(&game, ".damaged-"), 5);
    assert_eq!(count_files(&game, ".damaged-7"), 1);

    game.shut_down().unwrap();
    for _ in 0..7 {
        set_aside_save(game.get_save_path()).unwrap();
        let new_game =
            Game::create(Some(game.get_save_path()), NewGame::new(2, "Bo"), Moment::utc(START_TIME_MS), None);
        new_game.unwrap().shut_down().unwrap();
    }
    assert_eq!(count_files(&game, ".old-1") + count_files(&game, ".old-2"), 0);
    assert!(check_save(game.get_save_path() + ".old-3").is_ok());
}
