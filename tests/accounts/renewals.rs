//! Paid periods: their length, and renewals that are reported late.

use isozoo::PurchaseState::*;
use isozoo::*;

use crate::support::*;

#[test]
fn late_renewal_refunds_temporary_pass() {
    let mut game = create_game_with_temporary_passes();
    game.expect_success(Command::UseTemporaryPass { pass: TemporaryPass::Day });
    let renewal_ms = game.now_ms + 30 * DAY_MS;
    game.subscribe_until(renewal_ms);
    game.advance_by(32 * DAY_MS);
    assert!(!game.is_vip());
    game.expect_success(create_store_update(AppStore::Apple, create_apple_period("2", renewal_ms, 30 * DAY_MS)));
    assert_eq!(game.membership().unwrap().temporary_ms, DAY_MS);
}

#[test]
fn late_renewal_restores_xp_once() {
    let mut reference_game = TestGame::create_starter(1);
    reference_game.subscribe_until(START_TIME_MS + DAY_MS);
    reference_game.advance_by(4 * HOUR_MS);

    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    game.subscribe_until(START_TIME_MS + HOUR_MS);
    game.advance_by(4 * HOUR_MS);
    game.reopen_save();
    assert!(game.status().unwrap().xp < reference_game.status().unwrap().xp);
    for _ in 0..2 {
        let renewal = create_apple_period("2", START_TIME_MS + HOUR_MS, 23 * HOUR_MS);
        game.expect_success(create_store_update(AppStore::Apple, renewal));
        game.simulate_crash();
        assert_eq!(game.status(), reference_game.status());
        assert_eq!(game.seasonal_pass(), reference_game.seasonal_pass());
    }
}

#[test]
fn subscription_after_a_gap_restores_nothing_from_the_gap() {
    let mut game = TestGame::create_starter(1);
    game.expect_success(create_store_update(AppStore::Google, create_google_period(START_TIME_MS, "P1M")));
    game.expect_success(create_google_update(OnHold));
    game.advance_by(2 * HOUR_MS);
    let expected_xp = game.status().unwrap().xp;
    for _ in 0..2 {
        game.expect_success(create_store_update(AppStore::Google, create_google_period(START_TIME_MS, "P1M")));
    }
    game.expect_success(create_store_update(AppStore::Apple, create_apple_period("1", game.now_ms, DAY_MS)));
    assert_eq!(game.status().unwrap().xp, expected_xp);
}

#[test]
fn late_renewal_owes_the_bonus_of_each_date_with_a_dividend() {
    let mut game = TestGame::create_sandbox(1);
    game.subscribe_until(START_TIME_MS + HOUR_MS);
    for _ in 0..3 {
        game.advance_by(DAY_MS);
        game.expect_success(Command::DrawDividend);
    }
    let renewal = create_apple_period("2", START_TIME_MS + HOUR_MS, 30 * DAY_MS);
    game.expect_success(create_store_update(AppStore::Apple, renewal));
    assert_eq!(game.expect_success(Command::ClaimDailyBonus).coins, 150);
    assert_eq!(game.expect_error(Command::ClaimDailyBonus), GameError::AlreadyClaimed);
}

#[test]
fn google_access_lasts_to_the_end_of_the_current_billing_period() {
    for (start, billing_period, expected_end) in [
        (Some("2027-01-02T09:00:00Z"), "P1M", "2027-02-02T09:00:00Z"),
        (Some("2024-08-31T00:00:00Z"), "P6M", "2027-02-28T00:00:00Z"),
        (Some("2026-12-20T00:00:00Z"), "P1W", "2027-01-03T00:00:00Z"),
        (Some("2025-06-01T00:00:00Z"), "P1Y", "2027-06-01T00:00:00Z"),
        (None, "P1M", "2027-02-02T09:00:00Z"),
    ] {
        let mut game = TestGame::create_sandbox(1);
        let period_started_at = start.map(parse_timestamp_ms);
        let purchase = StorePurchase { period_started_at, ..create_google_period(0, billing_period) };
        game.expect_success(create_store_update(AppStore::Google, purchase));
        game.set_clock_to_timestamp(expected_end);
        assert!(game.is_vip(), "{start:?} {billing_period}");
        game.advance_by(SECOND_MS);
        assert!(!game.is_vip(), "{start:?} {billing_period}");
    }
}

#[test]
fn invalid_billing_period_is_rejected() {
    let game = TestGame::create_sandbox(1);
    for period in ["", "monthly", "P0D", "-P1M", "PT5M", "P11Y"] {
        let error = game.expect_error(create_store_update(AppStore::Google, create_google_period(0, period)));
        assert_eq!(error, GameError::InvalidBillingPeriod { period: period.to_owned() });
    }
}
