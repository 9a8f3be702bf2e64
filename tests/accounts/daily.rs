//! Rewards that are limited to one per local date: the VIP bonus and the dividend.

use isozoo::*;

use crate::support::*;

const DAILY_BONUS_COINS: i64 = 50;
const BONUS_PAID: Result<i64> = Ok(DAILY_BONUS_COINS);
const ALREADY_CLAIMED: Result<i64> = Err(GameError::AlreadyClaimed);

fn create_vip_game() -> TestGame {
    let game = TestGame::create_sandbox(1);
    game.subscribe_until(parse_timestamp_ms("2030-01-01T00:00:00Z"));
    game
}

/// Sets the clock to the RFC 3339 `timestamp` in the time zone `zone`, claims the daily bonus, and returns its coins.
fn claim_bonus_at(game: &TestGame, timestamp: &str, zone: &str) -> Result<i64> {
    let moment = Moment { zone: zone.to_owned(), ..Moment::utc(parse_timestamp_ms(timestamp)) };
    game.advance(moment).unwrap();
    game.perform(Command::ClaimDailyBonus).map(|receipt| receipt.coins)
}

#[test]
fn daily_bonus_requires_vip_and_credits_wallet_once_per_date() {
    assert_eq!(TestGame::create_sandbox(1).expect_error(Command::ClaimDailyBonus), GameError::VipRequired);
    let game = create_vip_game();
    assert_eq!(claim_bonus_at(&game, "2027-01-02T10:00:00Z", "UTC"), BONUS_PAID);
    assert_eq!(claim_bonus_at(&game, "2027-01-02T23:59:59Z", "UTC"), ALREADY_CLAIMED);
    assert_eq!(game.get_wallet_balance(), 1050);
}

#[test]
fn daily_bonus_resets_at_local_midnight() {
    let game = create_vip_game();
    assert_eq!(claim_bonus_at(&game, "2027-01-02T23:50:00+01:00", "Europe/Paris"), BONUS_PAID);
    assert_eq!(claim_bonus_at(&game, "2027-01-03T00:10:00+01:00", "Europe/Paris"), BONUS_PAID);
}

#[test]
fn daily_bonus_pays_once_when_daylight_saving_ends_at_midnight() {
    let game = create_vip_game();
    // On this date, clocks in this zone are set back from 24:00 to 23:00.
    let zone = "America/Santiago";
    assert_eq!(claim_bonus_at(&game, "2027-04-03T23:30:00-03:00", zone), BONUS_PAID);
    assert_eq!(claim_bonus_at(&game, "2027-04-03T23:30:00-04:00", zone), ALREADY_CLAIMED);
    assert_eq!(claim_bonus_at(&game, "2027-04-04T00:00:00-04:00", zone), BONUS_PAID);
}

#[test]
fn daily_bonus_pays_once_when_zone_change_repeats_date() {
    let game = create_vip_game();
    assert_eq!(claim_bonus_at(&game, "2027-01-05T23:30:00+01:00", "Europe/Paris"), BONUS_PAID);
    assert_eq!(claim_bonus_at(&game, "2027-01-06T00:30:00+01:00", "Europe/Paris"), BONUS_PAID);
    assert_eq!(claim_bonus_at(&game, "2027-01-05T23:00:00-05:00", "America/New_York"), ALREADY_CLAIMED);
    assert_eq!(claim_bonus_at(&game, "2027-01-06T00:30:00-05:00", "America/New_York"), ALREADY_CLAIMED);
    assert_eq!(claim_bonus_at(&game, "2027-01-07T00:30:00-05:00", "America/New_York"), BONUS_PAID);
}

#[test]
fn daily_bonus_is_available_after_future_date_is_corrected() {
    let game = create_vip_game();
    assert_eq!(claim_bonus_at(&game, "2028-06-01T12:00:00Z", "UTC"), BONUS_PAID);
    assert_eq!(claim_bonus_at(&game, "2027-01-03T12:00:00Z", "UTC"), BONUS_PAID);
}

#[test]
fn dividend_transfers_zoo_coins_once_per_date_and_increases_with_level() {
    let setup = NewGame { coins: Some(130), ..NewGame::new(1, "Ada") };
    let mut game = TestGame::create_in_memory(setup, create_high_xp_rules());
    assert_eq!(game.expect_success(Command::DrawDividend).coins, 100);
    assert_eq!(game.get_coins(), 30);
    assert_eq!(game.get_wallet_balance(), 1100);
    assert_eq!(game.expect_error(Command::DrawDividend), GameError::AlreadyClaimed);
    game.advance_by(DAY_MS);
    assert_eq!(game.expect_success(Command::DrawDividend).coins, 300);
    game.audit().unwrap();
}

#[test]
fn dividend_fails_when_zoo_has_insufficient_coins() {
    let game = TestGame::create_in_memory(create_sandbox_setup(1, 40), None);
    assert_eq!(game.expect_error(Command::DrawDividend), GameError::InsufficientFunds { required: 100, current: 40 });
}
