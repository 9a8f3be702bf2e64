//! The VIP XP bonus, seasonal passes and temporary passes.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

/// Simulates nine hours in steps of `step_ms`. They contain local midnight, the end of the season two hours later,
/// and a VIP expiry. Returns the game and the codes of its VIP events.
fn simulate_season_boundary(step_ms: i64) -> (TestGame, Vec<String>) {
    let create_paris_moment = |wall_ms| Moment { zone: "Europe/Paris".to_owned(), ..Moment::utc(wall_ms) };
    let mut game = TestGame::create_starter(1);
    game.set_clock_to_timestamp("2027-03-31T19:00:00Z");
    game.subscribe_until(parse_timestamp_ms("2027-04-01T01:23:45Z"));
    game.advance(create_paris_moment(game.now_ms)).unwrap();
    let mut events = Vec::new();
    for _ in 0..9 * HOUR_MS / step_ms {
        game.now_ms += step_ms;
        events.extend(game.advance(create_paris_moment(game.now_ms)).unwrap().events);
    }
    assert!(game.seasonal_pass().unwrap().xp > 0);
    assert!(game.get_ledger_total(Book::Wallet, EntryKind::PassReward) > 0);
    (game, filter_vip_event_codes(&events))
}

#[test]
fn vip_adds_ten_percent_xp_with_carried_fractions_until_expiry() {
    let mut free_game = TestGame::create_starter(1);
    free_game.advance_by(HOUR_MS);
    let first_hour_xp = free_game.status().unwrap().xp;
    free_game.advance_by(HOUR_MS);

    let mut vip_game = TestGame::create_starter(1);
    vip_game.subscribe_until(START_TIME_MS + HOUR_MS - SECOND_MS);
    vip_game.advance_by(2 * HOUR_MS);
    assert_eq!(vip_game.status().unwrap().xp, free_game.status().unwrap().xp + first_hour_xp / 10);
    assert!(first_hour_xp > 200);
}

#[test]
fn absence_across_midnight_season_end_and_expiry_equals_foreground_play() {
    let (background_game, background_event_codes) = simulate_season_boundary(9 * HOUR_MS);
    assert_eq!(background_event_codes, ["VIP_ENDED", "COSMETICS_SUSPENDED"]);
    let (foreground_game, foreground_event_codes) = simulate_season_boundary(2700);
    assert_eq!(foreground_event_codes, background_event_codes);
    assert_eq!(foreground_game.status(), background_game.status());
    assert_eq!(foreground_game.seasonal_pass(), background_game.seasonal_pass());
    assert_eq!(foreground_game.cosmetics(), background_game.cosmetics());
    assert_eq!(foreground_game.history(Book::Wallet), background_game.history(Book::Wallet));
    assert_eq!(foreground_game.progress(), background_game.progress());
    assert_eq!(foreground_game.checksum(), background_game.checksum());
}

#[test]
fn starter_zoo_without_vip_completes_pass_within_season() {
    let mut game = TestGame::create_starter(1);
    let tiers = game.seasonal_pass().unwrap().tiers;
    assert_eq!(tiers.len(), 30);
    game.advance_until_tier_earned(30);
    println!("the pass was completed in {} days", (game.now_ms - START_TIME_MS) / DAY_MS);
    let expected_coins: i64 = tiers.iter().map(|tier| tier.coins).sum();
    assert_eq!(game.expect_success(Command::ClaimPassTier { tier: None }).coins, expected_coins);
    for cosmetic_id in ["frost_festival", "igloo", "gingerbread"] {
        assert_eq!(game.get_cosmetic(cosmetic_id).state, CosmeticState::Usable, "{cosmetic_id}");
    }
    assert!(!game.is_vip());
}

#[test]
fn tier_claim_requires_xp_and_succeeds_once() {
    let mut game = TestGame::create_starter(1);
    let create_claim_command = |tier| Command::ClaimPassTier { tier: Some(tier) };
    assert_eq!(game.expect_error(create_claim_command(1)), GameError::GoalNotReached { required: 100, current: 0 });
    assert_matches!(game.expect_error(create_claim_command(31)), GameError::OutOfRange { .. });
    game.advance_by(HOUR_MS);
    assert_eq!(game.expect_success(create_claim_command(2)).coins, 20);
    assert_eq!(game.expect_error(create_claim_command(2)), GameError::AlreadyClaimed);
}

#[test]
fn seasonal_pass_rotates_each_quarter_and_repeats_each_year() {
    let mut game = TestGame::create_sandbox(1);
    for (timestamp, expected_pass_id) in [
        ("2027-03-31T23:59:59Z", "frost_festival"),
        ("2027-04-01T00:00:00Z", "blossom_fair"),
        ("2027-07-01T00:00:00Z", "sun_carnival"),
        ("2027-12-31T00:00:00Z", "harvest_moon"),
        ("2061-01-01T00:00:00Z", "frost_festival"),
    ] {
        game.set_clock_to_timestamp(timestamp);
        assert_eq!(game.seasonal_pass().unwrap().id, expected_pass_id, "{timestamp}");
    }
}

#[test]
fn clock_rollback_restores_season_unless_store_timestamp_is_later() {
    let mut game = TestGame::create_starter(1);
    game.advance_until_tier_earned(10);
    let original_time_ms = game.now_ms;
    let original_xp = game.seasonal_pass().unwrap().xp;
    game.set_clock_to_timestamp("2029-08-01T00:00:00Z");
    assert_eq!(game.get_cosmetic("frost_festival").state, CosmeticState::Suspended);
    game.set_clock(original_time_ms);
    assert!(game.seasonal_pass().unwrap().xp >= original_xp);
    assert_eq!(game.get_cosmetic("frost_festival").state, CosmeticState::Usable);

    game.set_clock_to_timestamp("2027-05-01T00:00:00Z");
    game.expect_success(create_apple_update(PurchaseState::Expired, game.now_ms, game.now_ms));
    game.set_clock(original_time_ms);
    assert_eq!(game.seasonal_pass().unwrap().id, "blossom_fair");
    assert_eq!(game.get_cosmetic("frost_festival").state, CosmeticState::Suspended);
}

#[test]
fn temporary_pass_durations_accumulate_and_expire_by_elapsed_time() {
    let game = create_game_with_temporary_passes();
    let use_day_pass = Command::UseTemporaryPass { pass: TemporaryPass::Day };
    assert!(!game.is_vip());
    game.expect_success(use_day_pass.clone());
    game.expect_success(use_day_pass.clone());
    assert_eq!(game.expect_error(use_day_pass), GameError::NoPassHeld);
    assert_eq!(game.expect_success(Command::ClaimDailyBonus).coins, 50);

    // Only the uptime advances; the wall clock is constant.
    for (uptime_ms, expected_is_vip) in [(0, true), (2 * DAY_MS - 1, true), (2 * DAY_MS, false)] {
        game.advance(Moment { uptime_ms: Some(uptime_ms), ..Moment::utc(game.now_ms) }).unwrap();
        assert_eq!(game.is_vip(), expected_is_vip, "uptime_ms = {uptime_ms}");
    }
}

#[test]
fn temporary_pass_pauses_while_subscription_is_active() {
    let mut game = create_game_with_temporary_passes();
    game.expect_success(Command::UseTemporaryPass { pass: TemporaryPass::Week });
    game.advance_by(DAY_MS);
    game.subscribe_until(game.now_ms + 30 * DAY_MS - SECOND_MS);
    assert_eq!(game.collect_vip_event_codes(35 * DAY_MS), NO_EVENT_CODES);
    assert_eq!(game.membership().unwrap().temporary_ms, DAY_MS);
    assert_eq!(game.collect_vip_event_codes(DAY_MS), ["VIP_ENDED"]);
}

#[test]
fn unused_temporary_passes_stay_in_the_save_when_their_profile_is_removed() {
    let game = create_game_with_temporary_passes();
    let profile = game.expect_success(Command::AddProfile { name: "Bo".to_owned() }).profile.unwrap();
    game.expect_success(Command::SwitchProfile { profile });
    assert!(game.seasonal_pass().unwrap().tiers.iter().all(|tier| tier.temporary_pass.is_none()));
    game.expect_success(Command::RemoveProfile { profile: 1 });
    assert_eq!(game.membership().unwrap().day_passes, 2);
    assert_eq!(game.membership().unwrap().week_passes, 1);
}
