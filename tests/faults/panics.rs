//! Recovery from panics in the core. Test builds check for overflow, so a counter at `i64::MAX` provokes a panic.

use isozoo::*;

use crate::support::*;

/// The position in the crowd's blob of the decision counter, which each visitor decision increments.
const DECISION_COUNT_PATH: &str = "5";
/// Long enough for a visitor to make a decision.
const DECISION_INTERVAL_MS: i64 = 20 * SECOND_MS;

/// Returns a game whose next visitor decision panics. The commands of `fill_journal` are replayed when it opens.
fn create_game_with_panicking_crowd(fill_journal: impl FnOnce(&mut TestGame)) -> TestGame {
    let mut game = create_starter_on_disk();
    game.advance_by(3 * MINUTE_MS);
    game.reopen_save();
    fill_journal(&mut game);
    close_without_checkpoint(&mut game);
    tamper_with_value(&game.get_save_path(), CROWD_BLOB, |crowd| {
        *get_descendant(crowd, DECISION_COUNT_PATH) = i64::MAX.into();
    });
    game.simulate_crash();
    game
}

#[track_caller]
fn expect_advance_panic(game: &TestGame) {
    let error = game.advance(Moment::utc(game.now_ms + DECISION_INTERVAL_MS)).unwrap_err();
    assert_eq!(error.code(), "INTERNAL");
}

#[test]
fn simulation_that_panics_closes_the_zoo_until_the_next_morning() {
    let mut game = create_game_with_panicking_crowd(|game| {
        game.expect_success(BUILD_GIFT_SHOP);
    });
    let expected_shop_count = game.get_stat(Stat::Shops);
    expect_advance_panic(&game);

    assert!(game.advance_by(2 * MINUTE_MS).events.contains(&Event::ClosedEarly));
    let status = game.status().unwrap();
    assert_eq!(status.day, 1);
    assert!(status.visitors > 0, "{status:?}");
    assert_eq!(game.get_stat(Stat::Shops), expected_shop_count);
    assert!(check_save(game.get_save_path() + ".panicked-1").is_ok());
    game.simulate_crash();
    assert!(!game.advance_by(HOUR_MS).events.contains(&Event::ClosedEarly));
}

#[test]
fn host_that_drops_the_game_at_the_first_panic_reopens_a_rescued_zoo() {
    let close_functions: [fn(&mut TestGame); 2] = [TestGame::simulate_crash, TestGame::reopen_save];
    for close_and_reopen in close_functions {
        let mut game = create_game_with_panicking_crowd(|_| {});
        expect_advance_panic(&game);
        close_and_reopen(&mut game);
        assert!(game.advance_by(HOUR_MS).events.contains(&Event::ClosedEarly));
    }
}

#[test]
fn save_whose_journal_replay_panics_opens_with_every_command() {
    let mut game = create_game_with_panicking_crowd(|game| {
        game.advance_by(DECISION_INTERVAL_MS);
        game.build_shop(ShopKind::Gifts, 65, 123);
    });
    assert!(game.advance_by(0).events.contains(&Event::ClosedEarly));
    assert!(game.shops().unwrap().iter().any(|shop| shop.position == Position::new(65, 123)));
    assert!(game.list_file_names().contains(&"zoo.sqlite.panicked-1".to_owned()));
    assert_eq!(game.audit(), Ok(()));
}

#[test]
fn panic_recovery_during_a_tournament_cancels_it_and_refunds_the_fee() {
    let initial_wallet = TestGame::create_starter(1).status().unwrap().wallet;
    let mut game = create_game_with_panicking_crowd(|game| {
        game.expect_success(Command::CreateDailyChallenge { fee: 50 });
        game.expect_success(Command::StartTournament);
    });
    expect_advance_panic(&game);
    game.advance_by(DECISION_INTERVAL_MS);
    assert_eq!(game.tournament().unwrap().unwrap().stage, TournamentStage::Cancelled);
    assert_eq!(game.status().unwrap().wallet, initial_wallet);
}

/// The logger is global, so it panics only for an amount that no other test invests.
const PANIC_INVESTMENT_COINS: i64 = 987_654_321;

/// Panics while a command executes, because the core logs each transaction as it posts it.
struct PanickingLogger;

impl log::Log for PanickingLogger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        assert!(!record.args().to_string().starts_with(&format!("investment {PANIC_INVESTMENT_COINS} ")));
    }

    fn flush(&self) {}
}

#[test]
fn command_that_panics_during_execution_is_rolled_back_in_memory_and_on_disk() {
    log::set_logger(&PanickingLogger).unwrap();
    log::set_max_level(log::LevelFilter::Info);
    let setup = NewGame { wallet: Some(2_i64.pow(40)), ..NewGame::new(1, "Ada") };
    let mut game = TestGame::create_on_disk(setup, None);
    game.expect_success(Command::Invest { coins: 1 });
    let expected_status = game.status();
    assert_eq!(game.expect_error(Command::Invest { coins: PANIC_INVESTMENT_COINS }).code(), "INTERNAL");
    assert_eq!(game.status(), expected_status);
    game.simulate_crash();
    assert_eq!(game.status(), expected_status);
    assert_eq!(game.audit(), Ok(()));
}
