//! VIP access as a function of the purchase updates and snapshots from the app stores.

use isozoo::PurchaseState::*;
use isozoo::*;

use crate::support::*;

/// Expiration time of a 30-day subscription that is bought at `START_TIME_MS`.
const MONTHLY_EXPIRY_MS: i64 = START_TIME_MS + 30 * DAY_MS;

#[test]
fn vip_status_round_trips_through_json_and_rejects_invalid_date() {
    let json = r#"{"status_id":"vip_subscription","is_active":true,"expiry_date":"2027-12-31T23:59:59","benefits":{"keep_seasonal_themes":true,"xp_multiplier":1.1,"daily_coin_bonus":50}}"#;
    let game = TestGame::create_sandbox(1);
    assert!(!game.is_vip());
    assert_eq!(game.vip().unwrap().expiry_date, None);
    game.subscribe_until(parse_timestamp_ms("2027-12-31T23:59:59Z"));
    assert_eq!(vip_status_to_json(game.vip().unwrap()).unwrap(), json);
    for date in ["2027-12-31T23:59:59", "2027-12-31T23:59:59Z", "2028-01-01T01:59:59+02:00"] {
        assert_eq!(vip_status_from_json(json.replace("2027-12-31T23:59:59", date)), game.vip(), "{date}");
    }
    let error = vip_status_from_json(json.replace("2027-12", "2027-13")).unwrap_err();
    assert_eq!(error.code(), "INVALID_VIP_STATUS");
}

#[test]
fn vip_is_active_until_end_of_expiry_second() {
    let mut game = TestGame::create_sandbox(1);
    game.subscribe_until(START_TIME_MS + DAY_MS);
    game.advance_by(DAY_MS + SECOND_MS - 1);
    assert!(game.is_vip());
    game.advance_by(1);
    assert!(!game.is_vip());
    assert_eq!(game.membership().unwrap().state, Some(Expired));
}

#[test]
fn only_active_and_grace_states_grant_vip() {
    for &state in PurchaseState::ALL {
        for update in [create_apple_update(state, START_TIME_MS, START_TIME_MS + DAY_MS), create_google_update(state)] {
            let game = TestGame::create_sandbox(1);
            let receipt = game.expect_success(update);
            assert_eq!(receipt.acknowledge.is_empty(), state == Pending, "{state}");
            assert_eq!(game.is_vip(), matches!(state, Active | Grace), "{state}");
        }
    }
}

#[test]
fn expired_subscription_in_grace_period_grants_vip_until_grace_ends() {
    let mut game = TestGame::create_sandbox(1);
    let mut purchase = create_purchase("1", Grace, Some(START_TIME_MS), Some(START_TIME_MS - HOUR_MS));
    purchase.grace_ends_at = Some(START_TIME_MS + 16 * DAY_MS);
    game.expect_success(create_store_update(AppStore::Apple, purchase));
    game.advance_by(16 * DAY_MS);
    assert!(game.is_vip());
    game.advance_by(SECOND_MS);
    assert!(!game.is_vip());
}

#[test]
fn newer_update_can_shorten_expiry_and_reverse_revocation() {
    let mut game = TestGame::create_sandbox(1);
    game.subscribe_until(MONTHLY_EXPIRY_MS);
    game.advance_by(DAY_MS);
    for (state, expiry_ms, expected_is_vip) in [
        (Active, START_TIME_MS + HOUR_MS, false),
        (Active, MONTHLY_EXPIRY_MS, true),
        (Revoked, MONTHLY_EXPIRY_MS, false),
        (Active, MONTHLY_EXPIRY_MS, true),
    ] {
        game.advance_by(SECOND_MS);
        game.expect_success(create_apple_update(state, game.now_ms, expiry_ms));
        assert_eq!(game.is_vip(), expected_is_vip, "state {state}, expiry_ms {expiry_ms}");
    }
}

#[test]
fn expired_vip_stays_inactive_after_clock_rollback_until_newer_update() {
    let mut game = TestGame::create_on_disk(create_sandbox_setup(1, 0), None);
    let original_update = create_apple_update(Active, START_TIME_MS, MONTHLY_EXPIRY_MS);
    game.expect_success(original_update.clone());
    game.advance_by(31 * DAY_MS);
    game.simulate_crash();
    game.set_clock(START_TIME_MS + DAY_MS);
    assert!(!game.is_vip());
    game.expect_success(original_update);
    assert!(!game.is_vip());
    // A newer store timestamp before the expiry shows that the device's later date was incorrect.
    game.expect_success(create_apple_update(Active, START_TIME_MS + DAY_MS, MONTHLY_EXPIRY_MS));
    assert!(game.is_vip());
}

#[test]
fn purchase_grants_vip_with_two_hour_clock_skew() {
    for skew_ms in [2 * HOUR_MS, -2 * HOUR_MS] {
        for update in [create_apple_update(Active, START_TIME_MS, MONTHLY_EXPIRY_MS), create_google_update(Active)] {
            let mut game = TestGame::create_sandbox(1);
            game.advance_by(skew_ms);
            game.expect_success(update);
            assert!(game.is_vip());
            game.set_clock(START_TIME_MS + MINUTE_MS);
            assert!(game.is_vip());
        }
    }
}

#[test]
fn duplicate_purchase_update_is_idempotent() {
    for update in [create_apple_update(Active, START_TIME_MS, START_TIME_MS + DAY_MS), create_google_update(Active)] {
        let mut game = TestGame::create_sandbox(1);
        let first_receipt = game.expect_success(update.clone());
        let first_status = game.vip();
        assert_eq!(game.expect_success(update), first_receipt);
        assert_eq!(game.vip(), first_status);
        assert_eq!(game.collect_vip_event_codes(0), ["VIP_STARTED"]);
    }
}

#[test]
fn stale_expiry_update_after_renewal_is_ignored() {
    const RENEWED_EXPIRY_MS: i64 = START_TIME_MS + 60 * DAY_MS;
    let mut game = TestGame::create_sandbox(1);
    game.advance_by(31 * DAY_MS);
    game.expect_success(create_apple_update(Active, MONTHLY_EXPIRY_MS + 5, RENEWED_EXPIRY_MS));
    game.expect_success(create_apple_update(Expired, MONTHLY_EXPIRY_MS, MONTHLY_EXPIRY_MS));
    // The store can sign the transaction of an earlier period again, which gives it the newest timestamp.
    let earlier_transaction = create_purchase("1000", Expired, Some(game.now_ms), Some(START_TIME_MS));
    game.expect_success(create_store_update(AppStore::Apple, earlier_transaction));
    assert!(game.is_vip());
    assert_eq!(game.vip().unwrap().expiry_date, Some(RENEWED_EXPIRY_MS));
}

#[test]
fn snapshot_without_purchase_ends_vip_and_suspends_cosmetics() {
    for (store, other_store) in [(AppStore::Apple, AppStore::Google), (AppStore::Google, AppStore::Apple)] {
        let mut game = TestGame::create_in_memory(NewGame::new(1, "Ada"), create_high_xp_rules());
        game.set_clock_to_timestamp("2027-04-02T00:00:00Z");
        let vip_purchase = create_purchase("1", Active, Some(game.now_ms), Some(game.now_ms + 30 * DAY_MS));
        let unrelated_purchase = StorePurchase { product: "other_app_product".into(), ..vip_purchase.clone() };
        game.expect_success(Command::StoreSnapshot {
            store,
            purchases: vec![vip_purchase.clone(), unrelated_purchase],
        });
        game.expect_success(Command::StoreSnapshot { store: other_store, purchases: vec![] });
        assert_eq!(game.collect_vip_event_codes(0), ["VIP_STARTED", "COSMETICS_RESTORED"]);

        game.expect_success(Command::StoreSnapshot { store, purchases: vec![] });
        let events = game.advance_by(0).events;
        assert_eq!(filter_vip_event_codes(&events), ["VIP_ENDED", "COSMETICS_SUSPENDED"]);
        assert!(events.contains(&Event::VipEnded { may_have_renewed: false }));
        game.expect_success(create_store_update(store, vip_purchase.clone()));
        assert_eq!(game.is_vip(), store == AppStore::Google);
        game.expect_success(Command::StoreSnapshot { store, purchases: vec![vip_purchase] });
        assert!(game.is_vip());
    }
}

#[test]
fn google_updates_apply_in_arrival_order_and_renew_seven_day_lease() {
    let mut game = TestGame::create_sandbox(1);
    game.expect_success(create_google_update(Active));
    game.advance_by(6 * DAY_MS);
    game.expect_success(create_google_update(Active));
    // Without further updates, as when every store query fails, access lasts until the lease expires.
    game.advance_by(7 * DAY_MS);
    assert!(game.is_vip());
    game.advance_by(SECOND_MS);
    assert!(!game.is_vip());
    for (state, expected_is_vip) in [(Active, true), (OnHold, false), (Active, true)] {
        game.expect_success(create_google_update(state));
        assert_eq!(game.is_vip(), expected_is_vip, "{state}");
    }
}

#[test]
fn renewal_received_during_catch_up_applies_to_whole_absence() {
    let departure_ms = parse_timestamp_ms("2027-03-31T18:00:00Z");
    let return_ms = departure_ms + 12 * HOUR_MS;
    let renewed_expiry_ms = return_ms + DAY_MS;
    let start_catch_up = |expiry_ms| {
        let mut game = TestGame::create_starter(1);
        game.set_clock(departure_ms);
        game.subscribe_until(expiry_ms);
        game.advance_by(0);
        assert!(!game.advance_slice(Moment::utc(return_ms)).unwrap().caught_up);
        game
    };
    let mut reference_game = start_catch_up(renewed_expiry_ms);
    let expected_events = reference_game.set_clock(return_ms);

    let mut game = start_catch_up(departure_ms + 3 * HOUR_MS);
    game.expect_success(create_apple_update(Active, return_ms, renewed_expiry_ms));
    let events = game.set_clock(return_ms);
    assert_eq!(filter_vip_event_codes(&events), filter_vip_event_codes(&expected_events));
    assert_eq!(game.status(), reference_game.status());
    assert_eq!(game.seasonal_pass(), reference_game.seasonal_pass());
}

#[test]
fn purchase_is_persisted_before_receipt_requests_acknowledgment() {
    let game = TestGame::create_on_disk(create_sandbox_setup(1, 0), None);
    assert_eq!(game.expect_success(create_google_update(Active)).acknowledge, ["token"]);
    let saved_game = Game::inspect(game.get_save_path()).unwrap();
    assert!(saved_game.vip().unwrap().is_active);
}

#[test]
fn invalid_store_update_returns_specific_error_and_grants_no_vip() {
    let game = TestGame::create_sandbox(1);
    let valid = create_purchase("1", Active, Some(START_TIME_MS), None);
    let get_error_code = |purchase| game.expect_error(create_store_update(AppStore::Apple, purchase)).code();
    assert_eq!(get_error_code(StorePurchase { product: "gems".into(), ..valid.clone() }), "UNKNOWN_PRODUCT");
    assert_eq!(get_error_code(StorePurchase { stated_at: None, ..valid.clone() }), "STATEMENT_TIME_MISSING");
    assert_eq!(get_error_code(StorePurchase { expires_at: Some(i64::MAX), ..valid.clone() }), "OUT_OF_RANGE");
    assert_eq!(get_error_code(StorePurchase { id: String::new(), ..valid }), "OUT_OF_RANGE");
    assert!(!game.is_vip());
}
