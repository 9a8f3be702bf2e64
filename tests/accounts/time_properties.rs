//! Random play against a reference game that has a right clock, punctual store reports, and no round trips.

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

/// The number of consecutive one-day periods of the subscription in the store property.
const PERIOD_COUNT: i64 = 3;
const STEPS_PER_PERIOD: i64 = 2;

#[derive(Debug, Clone)]
struct PlayStep {
    duration_ms: i64,
    command: Command,
}

/// When and how the report of one paid period arrives.
#[derive(Debug, Clone)]
struct Delivery {
    delay_step_count: i64,
    is_snapshot: bool,
}

fn create_step_strategy() -> impl Strategy<Value = PlayStep> {
    let duration_ms = prop_oneof![12 => 0..10 * MINUTE_MS, 1 => DAY_MS..40 * DAY_MS];
    let command = prop::sample::select(vec![
        Command::DrawDividend,
        Command::ClaimDailyBonus,
        Command::ClaimPassTier { tier: None },
        Command::UseTemporaryPass { pass: TemporaryPass::Day },
        create_google_update(PurchaseState::Active),
    ]);
    (duration_ms, command).prop_map(|(duration_ms, command)| PlayStep { duration_ms, command })
}

/// Returns a strategy for errors of the wall clock, from minutes to decades in either direction.
fn create_offset_strategy() -> impl Strategy<Value = i64> {
    let magnitude_ms = prop_oneof![2 * MINUTE_MS..DAY_MS, DAY_MS..200 * DAY_MS, 200 * DAY_MS..20_000 * DAY_MS];
    (magnitude_ms, prop::sample::select(vec![-1, 1])).prop_map(|(magnitude_ms, sign)| magnitude_ms * sign)
}

fn create_delivery_strategy() -> impl Strategy<Value = Delivery> {
    let fields = (0..PERIOD_COUNT * STEPS_PER_PERIOD, any::<bool>());
    fields.prop_map(|(delay_step_count, is_snapshot)| Delivery { delay_step_count, is_snapshot })
}

#[track_caller]
fn assert_same_state(game: &TestGame, reference_game: &TestGame) {
    assert_eq!(game.status(), reference_game.status());
    assert_eq!(game.progress(), reference_game.progress());
    assert_eq!(game.seasonal_pass(), reference_game.seasonal_pass());
    assert_eq!(game.membership(), reference_game.membership());
    assert_eq!(game.cosmetics(), reference_game.cosmetics());
}

/// Plays through `PERIOD_COUNT` paid periods that span the end of a season. Each has its entry in `deliveries`.
fn play_subscription(store: AppStore, deliveries: &[Delivery], pass_count: usize) -> TestGame {
    let mut game = create_game_with_temporary_passes();
    game.set_clock_to_timestamp("2027-03-30T19:00:00Z");
    for _ in 0..pass_count {
        game.expect_success(Command::UseTemporaryPass { pass: TemporaryPass::Day });
    }
    let start_ms = game.now_ms;
    let step_count = PERIOD_COUNT * STEPS_PER_PERIOD;
    for step_index in 0..step_count {
        game.set_clock(start_ms + step_index * DAY_MS / STEPS_PER_PERIOD);
        // Reports that arrive in one step are in reverse order.
        for period_index in (0..PERIOD_COUNT).rev() {
            let delivery = &deliveries[period_index as usize];
            if step_index != (period_index * STEPS_PER_PERIOD + delivery.delay_step_count).min(step_count - 1) {
                continue;
            }
            let purchase = match store {
                AppStore::Apple => {
                    create_apple_period(&period_index.to_string(), start_ms + period_index * DAY_MS, DAY_MS)
                }
                AppStore::Google => create_google_period(start_ms, "P1D"),
            };
            game.expect_success(if delivery.is_snapshot {
                Command::StoreSnapshot { store, purchases: vec![purchase] }
            } else {
                create_store_update(store, purchase)
            });
        }
    }
    game
}

/// Claims every reward of the active profile. Returns the coins received and the temporary passes used.
fn claim_all_rewards(game: &TestGame) -> (i64, usize) {
    let previous_balance = game.get_wallet_balance();
    let goals = game.progress().unwrap().goals.into_iter().map(|goal| Command::ClaimGoal { goal: goal.id });
    for command in goals.chain([Command::ClaimPassTier { tier: None }, Command::DrawDividend]) {
        let _ = game.perform(command);
    }
    let mut pass_count = 0;
    for &pass in TemporaryPass::ALL {
        while game.perform(Command::UseTemporaryPass { pass }).is_ok() {
            pass_count += 1;
        }
    }
    let _ = game.perform(Command::ClaimDailyBonus);
    (game.get_wallet_balance() - previous_balance, pass_count)
}

proptest! {
    #![proptest_config(create_proptest_config(8))]

    #[test]
    fn clock_settings_within_one_boot_change_nothing(
        steps in prop::collection::vec((create_step_strategy(), create_offset_strategy()), 10..20),
    ) {
        let mut device = TestDevice::new(TestGame::create_on_disk(NewGame::new(1, "Ada"), create_high_xp_rules()));
        let mut reference = TestDevice::new(TestGame::create_in_memory(NewGame::new(1, "Ada"), create_high_xp_rules()));
        for (step_index, (step, offset_ms)) in steps.into_iter().enumerate() {
            device.set_clock_offset(offset_ms);
            if step_index % 4 == 3 {
                device.game.simulate_crash();
            }
            device.pass_time(step.duration_ms);
            reference.pass_time(step.duration_ms);
            prop_assert_eq!(device.perform(step.command.clone()), reference.perform(step.command));
            assert_same_state(&device, &reference);
        }
    }

    #[test]
    fn export_and_import_under_any_clock_setting_change_nothing(
        steps in prop::collection::vec((create_step_strategy(), create_offset_strategy()), 3..6),
    ) {
        let mut device = TestDevice::new(TestGame::create_on_disk(NewGame::new(1, "Ada"), create_high_xp_rules()));
        let mut reference = TestDevice::new(TestGame::create_in_memory(NewGame::new(1, "Ada"), create_high_xp_rules()));
        let export_path = device.get_save_path() + ".export";
        for (step, offset_ms) in steps {
            device.pass_time(step.duration_ms);
            reference.pass_time(step.duration_ms);
            device.export_save(export_path.clone()).unwrap();
            let _ = device.perform(step.command.clone());
            device.set_clock_offset(offset_ms);
            device.import_save(export_path.clone()).unwrap();
            device.pass_time(0);
            prop_assert_eq!(device.perform(step.command.clone()), reference.perform(step.command));
            assert_same_state(&device, &reference);
        }
    }

    #[test]
    fn subscriber_ends_in_same_state_for_any_delay_and_order_of_reports(
        store in prop::sample::select(AppStore::ALL),
        deliveries in prop::collection::vec(create_delivery_strategy(), PERIOD_COUNT as usize),
        pass_count in 0..2usize,
    ) {
        let punctual_deliveries = vec![Delivery { delay_step_count: 0, is_snapshot: true }; PERIOD_COUNT as usize];
        let reference_game = play_subscription(store, &punctual_deliveries, pass_count);
        assert_same_state(&play_subscription(store, &deliveries, pass_count), &reference_game);
    }

    #[test]
    fn replacing_a_profile_earns_no_reward_twice(seed in 0..1000i64, duration_ms in 20 * MINUTE_MS..HOUR_MS) {
        let quest_coin_limit = 3 * 40;
        let mut game = TestGame::create_in_memory(NewGame::new(seed, "Ada"), create_high_xp_rules());
        let mut quest_coins = 0;
        for round_index in 0..4 {
            let profile = game.expect_success(Command::AddProfile { name: "Bo".to_owned() }).profile.unwrap();
            game.expect_success(Command::SwitchProfile { profile });
            game.advance_by(duration_ms);
            for goal in game.progress().unwrap().goals {
                let coins = game.perform(Command::ClaimGoal { goal: goal.id }).map_or(0, |receipt| receipt.coins);
                quest_coins += if goal.kind == GoalKind::Quest { coins } else { 0 };
            }
            let (coins, pass_count) = claim_all_rewards(&game);
            prop_assert_eq!(coins > 0, round_index == 0);
            prop_assert_eq!(pass_count, if round_index == 0 { 3 } else { 0 });
            game.expect_success(Command::SwitchProfile { profile: 1 });
            game.expect_success(Command::RemoveProfile { profile });
        }
        prop_assert!(quest_coins <= quest_coin_limit, "{} coins from the quests of one date", quest_coins);
        prop_assert_eq!(claim_all_rewards(&game).1, 0);
    }
}

proptest! {
    #![proptest_config(create_proptest_config(24))]

    #[test]
    fn wrong_clock_at_restart_costs_nothing_once_corrected(
        gap_ms in BOOT_DURATION_MS..3 * HOUR_MS,
        offset_ms in create_offset_strategy(),
        play_ms in 0..30 * MINUTE_MS,
        is_corrected_by_restart in any::<bool>(),
        is_subscribed in any::<bool>(),
    ) {
        let play = |offset_ms: i64| {
            let mut device = TestDevice::new(create_game_with_temporary_passes());
            device.expect_success(Command::UseTemporaryPass { pass: TemporaryPass::Day });
            if is_subscribed {
                device.subscribe_until(START_TIME_MS + 30 * DAY_MS);
            }
            device.restart(gap_ms, offset_ms);
            device.pass_time(play_ms);
            if is_corrected_by_restart {
                device.restart(BOOT_DURATION_MS, 0);
            }
            device.set_clock_offset(0);
            device
        };
        let device = play(offset_ms);
        let reference = play(0);
        let membership = device.membership().unwrap();
        let expected_membership = reference.membership().unwrap();
        // Play in a wrong future season can earn that season's temporary passes early.
        let MembershipFigures { day_passes, week_passes, .. } = expected_membership;
        prop_assert!(membership.day_passes >= day_passes && membership.week_passes >= week_passes);
        prop_assert_eq!(MembershipFigures { day_passes, week_passes, ..membership }, expected_membership);
        prop_assert_eq!(device.progress().unwrap().date, reference.progress().unwrap().date);
        prop_assert!(device.get_stat(Stat::Visitors) >= reference.get_stat(Stat::Visitors));
        prop_assert!(device.seasonal_pass().unwrap().xp >= reference.seasonal_pass().unwrap().xp);
    }
}
