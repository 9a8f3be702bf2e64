//! Export and import.

use std::fs;

use isozoo::*;

use crate::support::*;

/// Exports `game` next to its save, and returns the export's path.
fn export_game(game: &TestGame) -> String {
    let export_path = game.get_save_path() + ".export";
    game.export_save(export_path.clone()).unwrap();
    export_path
}

/// Creates the game of a second device.
fn create_guest_game() -> TestGame {
    TestGame::create_on_disk(NewGame::new(99, "Guest"), None)
}

fn create_google_subscription(purchase_token: &str) -> Command {
    let purchase = StorePurchase {
        id: purchase_token.to_owned(),
        product: VIP_PRODUCT.to_owned(),
        state: PurchaseState::Active,
        stated_at: None,
        expires_at: None,
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    };
    Command::StoreSnapshot { store: AppStore::Google, purchases: vec![purchase] }
}

fn set_file_length(path: &str, length: u64) {
    fs::File::options().write(true).open(path).unwrap().set_len(length).unwrap();
}

#[test]
fn export_with_commits_in_the_wal_is_one_complete_file() {
    let game = create_starter_on_disk();
    game.expect_success(BUILD_GIFT_SHOP);
    assert!(fs::metadata(game.get_save_path() + "-wal").unwrap().len() > 0);
    let output_directory = tempfile::tempdir().unwrap();
    let export_path = output_directory.path().join("my zoo 🦒.isozoo").to_str().unwrap().to_owned();
    game.export_save(export_path.clone()).unwrap();
    assert_eq!(fs::read_dir(&output_directory).unwrap().count(), 1);
    assert_eq!(check_save(export_path).unwrap().checksum, game.checksum().unwrap());
}

#[test]
fn game_imported_on_another_device_continues_identically() {
    let mut source = create_played_game(2);
    let mut destination = create_guest_game();
    let source_moment =
        Moment { uptime_ms: Some(500 * HOUR_MS), boot: Some("old".into()), ..Moment::utc(source.now_ms) };
    source.advance(source_moment).unwrap();
    for &store in AppStore::ALL {
        source.expect_success(Command::StoreSnapshot { store, purchases: Vec::new() });
    }
    let export_path = export_game(&source);
    let export_bytes = fs::read(&export_path).unwrap();
    let replaced_name = destination.status().unwrap().name;

    destination.now_ms = source.now_ms + 2 * HOUR_MS;
    let destination_moment =
        Moment { uptime_ms: Some(MINUTE_MS), boot: Some("new".into()), ..Moment::utc(destination.now_ms) };
    destination.advance(destination_moment).unwrap();
    destination.import_save(export_path.clone()).unwrap();
    destination.simulate_crash();
    let catch_up = destination.finish_catch_up().unwrap();
    assert!(catch_up.events.contains(&Event::SaveImported));
    assert_eq!(catch_up.away, source.advance_by(2 * HOUR_MS).away);
    assert_eq!(destination.checksum(), source.checksum());
    assert_eq!(destination.profiles(), source.profiles());
    assert_eq!(destination.past_tournaments(None), source.past_tournaments(None));
    assert_eq!(destination.history(Book::Wallet), source.history(Book::Wallet));

    assert!(fs::read(export_path).unwrap() == export_bytes);
    let replaced_game = Game::inspect(destination.get_save_path() + ".replaced-1").unwrap();
    assert_eq!(replaced_game.status().unwrap().name, replaced_name);
}

#[test]
fn store_purchases_are_not_exported_and_survive_an_import() {
    let subscriber = create_starter_on_disk();
    let guest = create_guest_game();
    subscriber.expect_success(create_google_subscription("a-secret-token"));
    let subscriber_export = export_game(&subscriber);
    let guest_export = export_game(&guest);
    assert!(!String::from_utf8_lossy(&fs::read(&subscriber_export).unwrap()).contains("a-secret-token"));

    for (game, import_path, expected_vip) in [(&guest, subscriber_export, false), (&subscriber, guest_export, true)] {
        game.import_save(import_path).unwrap();
        game.finish_catch_up().unwrap();
        assert_eq!(game.vip().unwrap().is_active, expected_vip);
        assert_eq!(game.check(Command::ClaimDailyBonus).is_ok(), expected_vip);
    }
}

#[test]
fn import_of_an_earlier_export_reverts_both_a_claim_and_its_reward() {
    let game = create_guest_game();
    game.expect_success(create_google_subscription("token"));
    let export_path = export_game(&game);
    let initial_wallet = game.status().unwrap().wallet;
    for _ in 0..2 {
        let bonus_coins = game.expect_success(Command::ClaimDailyBonus).coins;
        assert_eq!(game.status().unwrap().wallet, initial_wallet + bonus_coins);
        game.import_save(export_path.clone()).unwrap();
        game.finish_catch_up().unwrap();
    }
}

#[test]
fn import_of_an_invalid_file_changes_neither_the_game_nor_the_file() {
    let mut game = create_played_game(3);
    let guest = create_guest_game();
    let valid_path = export_game(&guest);
    let expected_state = capture_full_state(&game);
    let import_path = game.get_save_path() + ".import";
    // Applies `corrupt_file` to a valid export, and returns the error code of its import.
    let import_after = |corrupt_file: &dyn Fn(&str)| {
        fs::copy(&valid_path, &import_path).unwrap();
        corrupt_file(&import_path);
        let original_bytes = fs::read(&import_path).ok();
        let error = game.import_save(import_path.clone()).unwrap_err();
        assert!(fs::read(&import_path).ok() == original_bytes);
        assert_eq!(capture_full_state(&game), expected_state);
        error.code()
    };
    assert_eq!(import_after(&|path| fs::remove_file(path).unwrap()), "SAVE_NOT_FOUND");
    assert_eq!(import_after(&|path| set_file_length(path, 0)), "NOT_A_SAVE");
    assert_eq!(import_after(&|path| fs::write(path, "a photo of a giraffe").unwrap()), "NOT_A_SAVE");
    assert_eq!(import_after(&|path| set_file_length(path, 30_000)), "SAVE_DAMAGED");
    assert_eq!(import_after(&|path| set_file_length(path, MAX_SAVE_BYTES as u64 + 1)), "OUT_OF_RANGE");
    assert_eq!(import_after(&|path| tamper_with_sql(path, "PRAGMA user_version = 3")), "SAVE_TOO_NEW");
    for sql in [
        "UPDATE balances SET coins = coins * 9 WHERE account = 'wallet'",
        "UPDATE profiles SET name = printf('%.*c', 5000, 'x')",
        "UPDATE crowds SET bytes = zeroblob(9000000)",
        "DROP TABLE world; CREATE VIEW world AS WITH RECURSIVE n(state) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT * FROM n",
    ] {
        assert_eq!(import_after(&|path| tamper_with_sql(path, sql)), "SAVE_DAMAGED", "{sql}");
    }
    game.reopen_save();
    assert_eq!(capture_full_state(&game), expected_state);
}

#[test]
fn import_whose_write_fails_changes_nothing() {
    let mut game = create_played_game(3);
    let guest = create_guest_game();
    let expected_state = capture_full_state(&game);
    game.save().unwrap();
    let write_failure = WriteFailure::inject(&game.get_save_path(), "INSERT ON balances");
    assert_eq!(game.import_save(export_game(&guest)).unwrap_err().code(), "SAVE_FAILED");
    assert_eq!(capture_full_state(&game), expected_state);
    write_failure.simulate_crash(&mut game);
    assert_eq!(capture_full_state(&game), expected_state);
}

#[test]
fn import_during_a_tournament_is_rejected() {
    let game = create_guest_game();
    let export_path = export_game(&game);
    game.expect_success(Command::CreateDailyChallenge { fee: 0 });
    for command in [Command::StartTournament, Command::BeginTurn, Command::GiveUp { profile: None }] {
        assert_eq!(game.import_save(export_path.clone()), Err(GameError::TournamentOpen));
        game.expect_success(command);
    }
    game.finish_catch_up().unwrap();
    assert_eq!(game.import_save(export_path), Ok(()));
}

#[test]
fn export_to_a_file_of_the_open_save_is_rejected() {
    let mut game = create_guest_game();
    let expected_summary = capture_summary(&game);
    for suffix in ["", "-wal", "-shm"] {
        assert_eq!(game.export_save(game.get_save_path() + suffix).unwrap_err().code(), "SAVE_EXISTS");
    }
    assert_eq!(game.export_save(game.get_save_path() + "/missing/directory").unwrap_err().code(), "SAVE_FAILED");
    game.simulate_crash();
    assert_eq!(capture_summary(&game), expected_summary);
}

#[test]
fn import_through_the_screen_reports_failure_and_success() {
    let source = create_played_game(2);
    let mut destination = create_guest_game();
    destination.advance_by(100 * HOUR_MS);
    let screen = create_french_screen(&destination.handle);
    screen.press(SheetId::Importing.into(), None).unwrap();
    assert_eq!(screen.import_save(source.get_save_path() + "x"), Ok(false));
    assert!(screen.hud().unwrap().notices[0].item.title.starts_with("Aucune sauvegarde"));

    assert_eq!(screen.import_save(export_game(&source)), Ok(true));
    assert!(screen.refresh().unwrap().unwrap().requests.contains(&HostRequest::QueryStore));
    let sheet = screen.sheet().unwrap().unwrap();
    assert_eq!(sheet.id, SheetId::Away);
    assert!(sheet.back.is_none());
    assert!(format!("{sheet:?}").contains("importée"));
    assert_eq!(destination.status().unwrap().name, source.status().unwrap().name);
}

#[test]
fn export_after_thirty_moves_of_a_full_enclosure_is_checked_and_imported() {
    /// An estimate for the rest of the largest zoo: 5,000 names of the maximum size, the crowd and the other objects.
    const OTHER_STATE_BYTES: i64 = 15 * MIB as i64;
    let setup = NewGame { map: Some(MapKind::Vast), ..create_sandbox_setup(1, 1_000_000_000) };
    let game = TestGame::create_in_memory(setup, None);
    let enclosure = game.build_enclosure(Area::new(2, 2, 17, 17), Biome::Meadow);
    for area in [Area::new(18, 2, 33, 17), Area::new(2, 18, 17, 33), Area::new(18, 18, 33, 33)] {
        let second = game.build_enclosure(area, Biome::Meadow);
        game.expect_success(Command::MergeEnclosures { first: enclosure, second });
    }
    let name_prefix = "🦒".repeat(30);
    while let Ok(receipt) = game.perform(Command::BuyAnimal { species: Species::Rabbit, enclosure, sex: None }) {
        let animal = receipt.animal.unwrap();
        game.expect_success(Command::NameAnimal { animal, name: format!("{name_prefix}{animal}") });
    }
    assert!(game.animals().unwrap().len() > 1000);
    for x in 2..32 {
        game.expect_success(Command::MoveBuilding { start: Position::new(x, 2), end: Position::new(x + 1, 2) });
    }
    let output_directory = tempfile::tempdir().unwrap();
    let export_path = output_directory.path().join("export").to_str().unwrap().to_owned();
    game.export_save(export_path.clone()).unwrap();
    let export_bytes = fs::metadata(&export_path).unwrap().len() as i64;
    println!("the export has {export_bytes} bytes");
    assert!((export_bytes + OTHER_STATE_BYTES) * i64::from(MAX_PROFILES) < MAX_SAVE_BYTES, "{export_bytes}");
    assert_eq!(check_save(export_path.clone()).unwrap().checksum, game.checksum().unwrap());
    game.import_save(export_path).unwrap();
    game.finish_catch_up().unwrap();
    game.expect_success(Command::Undo);
}
