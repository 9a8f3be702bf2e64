//! Invariants of the account under any order of store updates and any clock change.

use std::collections::BTreeSet;

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

/// Includes the offsets +14:00 and -11:00, and a zone whose daylight saving time ends at midnight.
const TIME_ZONES: [&str; 4] = ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Santiago"];

/// A change of the wall clock and the time zone, followed by an optional action.
#[derive(Debug)]
struct ClockChange {
    /// Relative to `START_TIME_MS`.
    offset_hours: i64,
    zone: &'static str,
    action: Option<AccountAction>,
}

#[derive(Debug)]
enum AccountAction {
    Crash,
    DeliverGoogleUpdate(PurchaseState),
}

/// Returns a strategy for lists of App Store updates. It uses 3 ids and 8 timestamps, so that collisions are frequent.
fn create_updates_strategy() -> impl Strategy<Value = Vec<Command>> {
    let timestamp = (0..8i64).prop_map(|index| START_TIME_MS + index * 5 * DAY_MS);
    let optional_timestamp = prop::option::of(timestamp.clone());
    let state = prop::sample::select(PurchaseState::ALL);
    let fields = (0..3i32, state, timestamp, optional_timestamp.clone(), optional_timestamp);
    let update = fields.prop_map(|(id, state, timestamp_ms, expires_at, grace_ends_at)| {
        // The offset puts half of the statement times before the game's creation.
        let stated_at = Some(timestamp_ms - 20 * DAY_MS);
        let purchase = create_purchase(&id.to_string(), state, stated_at, expires_at);
        create_store_update(AppStore::Apple, StorePurchase { grace_ends_at, ..purchase })
    });
    prop::collection::vec(update, 1..8)
}

/// Returns a strategy for a list of updates, paired with a permutation of two copies of that list.
fn create_shuffled_updates_strategy() -> impl Strategy<Value = (Vec<Command>, Vec<Command>)> {
    create_updates_strategy().prop_flat_map(|updates| {
        let duplicated_updates = [updates.as_slice(), updates.as_slice()].concat();
        (Just(updates), Just(duplicated_updates).prop_shuffle())
    })
}

fn create_clock_change_strategy() -> impl Strategy<Value = ClockChange> {
    let offset_hours = prop_oneof![4 => -40..40i64, 1 => -9000..9000i64];
    (offset_hours, 0..TIME_ZONES.len(), 0..8).prop_map(|(offset_hours, zone_index, action_index)| {
        let action = match action_index {
            0 => Some(AccountAction::Crash),
            1 | 2 => Some(AccountAction::DeliverGoogleUpdate(PurchaseState::Active)),
            3 => Some(AccountAction::DeliverGoogleUpdate(PurchaseState::Revoked)),
            _ => None,
        };
        ClockChange { offset_hours, zone: TIME_ZONES[zone_index], action }
    })
}

fn create_game_with_updates(updates: Vec<Command>) -> TestGame {
    let game = TestGame::create_sandbox(1);
    for update in updates {
        game.expect_success(update);
    }
    game
}

fn collect_owned_cosmetic_ids(game: &TestGame) -> BTreeSet<String> {
    let mut cosmetics = game.cosmetics().unwrap();
    cosmetics.retain(|cosmetic| matches!(cosmetic.state, CosmeticState::Usable | CosmeticState::Suspended));
    cosmetics.into_iter().map(|cosmetic| cosmetic.id).collect()
}

proptest! {
    #![proptest_config(create_proptest_config(150))]

    #[test]
    fn membership_is_independent_of_store_update_order_and_duplicates(
        (updates, shuffled_updates) in create_shuffled_updates_strategy(),
        clock_offset_days in -30..40i64,
    ) {
        let ordered_game = create_game_with_updates(updates);
        let shuffled_game = create_game_with_updates(shuffled_updates);
        prop_assert_eq!(ordered_game.membership(), shuffled_game.membership());

        let wall_ms = START_TIME_MS + clock_offset_days * DAY_MS;
        for game in [&ordered_game, &shuffled_game] {
            game.advance(Moment { uptime_ms: Some(0), ..Moment::utc(START_TIME_MS) }).unwrap();
            game.advance(Moment { uptime_ms: Some(1), ..Moment::utc(wall_ms) }).unwrap();
        }
        prop_assert_eq!(ordered_game.membership(), shuffled_game.membership());
        prop_assert_eq!(ordered_game.seasonal_pass(), shuffled_game.seasonal_pass());
    }
}

proptest! {
    #![proptest_config(create_proptest_config(20))]

    #[test]
    fn clock_changes_never_duplicate_rewards_or_remove_cosmetics(
        clock_changes in prop::collection::vec(create_clock_change_strategy(), 20..50),
    ) {
        let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), create_high_xp_rules());
        game.expect_success(Command::BuyCosmetic { item: "hat_cap".into() });
        let mut paid_claim_keys = BTreeSet::new();
        let mut previous_cosmetic_ids = BTreeSet::new();
        let mut uptime_ms = 0;
        for change in clock_changes {
            uptime_ms += MINUTE_MS;
            let wall_ms = START_TIME_MS + change.offset_hours * HOUR_MS;
            let zone = change.zone.to_owned();
            game.advance(Moment { zone, uptime_ms: Some(uptime_ms), ..Moment::utc(wall_ms) }).unwrap();
            match change.action {
                Some(AccountAction::Crash) => game.simulate_crash(),
                Some(AccountAction::DeliverGoogleUpdate(state)) => {
                    game.expect_success(create_google_update(state));
                }
                None => {}
            }
            game.finish_catch_up().unwrap();

            let date = game.progress().unwrap().date;
            let pass = game.seasonal_pass().unwrap();
            let season = format!("{} {}", pass.year, pass.quarter);
            for (claim, period) in [
                (Command::ClaimDailyBonus, &date),
                (Command::DrawDividend, &date),
                (Command::ClaimPassTier { tier: Some(1) }, &season),
            ] {
                let claim_key = format!("{claim:?} {period}");
                if game.perform(claim).is_ok() {
                    prop_assert!(!paid_claim_keys.contains(&claim_key), "{} was paid twice", claim_key);
                    paid_claim_keys.insert(claim_key);
                }
            }
            let cosmetic_ids = collect_owned_cosmetic_ids(&game);
            prop_assert!(cosmetic_ids.is_superset(&previous_cosmetic_ids));
            previous_cosmetic_ids = cosmetic_ids;
        }
        prop_assert!(paid_claim_keys.len() > 2);
        prop_assert_eq!(game.audit(), Ok(()));
    }
}
