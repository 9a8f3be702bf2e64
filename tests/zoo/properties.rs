//! Invariants of the zoo under random commands at random times.

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

/// Bound on the rounding term of an `Explained` figure.
const MAX_ROUNDING_SHARE: i64 = 7;
/// Upper bounds for the length of one time slice: a frame, a stall, a short absence and a long absence.
const MAX_SLICE_DURATIONS_MS: [i64; 4] = [FRAME_MS, 2 * SECOND_MS, 40 * SECOND_MS, 3 * HOUR_MS];

/// A delay followed by one random command.
#[derive(Clone, Debug)]
struct Step {
    delay_ms: i64,
    command_seed: u64,
}

impl Step {
    fn generate_command(&self, game: &Game) -> Command {
        CommandGenerator::new(self.command_seed).generate_zoo_command(game)
    }
}

/// The state that building commands change.
#[derive(Debug, PartialEq)]
struct LayoutSnapshot {
    coins: i64,
    tiles: Vec<TileFigures>,
    shops: Vec<ShopFigures>,
    enclosures: Vec<EnclosureFigures>,
    land: LandFigures,
}

fn capture_layout(game: &TestGame) -> LayoutSnapshot {
    LayoutSnapshot {
        coins: game.get_coins(),
        tiles: game.tiles(Area::new(40, 100, 90, 127)).unwrap(),
        shops: game.shops().unwrap(),
        enclosures: game.enclosures().unwrap(),
        land: game.land().unwrap(),
    }
}

/// Returns a strategy for sequences of steps. Most delays are under two minutes; a few reach `max_delay_ms`.
fn create_steps_strategy(max_delay_ms: i64) -> impl Strategy<Value = Vec<Step>> {
    let delay_ms = prop_oneof![3 => Just(0), 4 => 1..3 * SECOND_MS, 4 => 1..2 * MINUTE_MS, 1 => 1..max_delay_ms];
    let step = (delay_ms, any::<u64>()).prop_map(|(delay_ms, command_seed)| Step { delay_ms, command_seed });
    prop::collection::vec(step, 20..70)
}

/// Creates a zoo with many visitors for an even `seed`, and a starter zoo, whose coins run out, for an odd one.
fn create_zoo_for_seed(seed: i64) -> TestGame {
    if seed % 2 == 0 { create_default_zoo(seed) } else { TestGame::create_starter(seed) }
}

/// Advances `game` to `end_ms` in slices of random length, with random reopens, crashes and queries between them.
fn advance_in_random_slices(game: &mut TestGame, end_ms: i64, generator: &mut CommandGenerator) {
    while game.now_ms < end_ms {
        let max_slice_ms = generator.choose_item(&MAX_SLICE_DURATIONS_MS);
        let slice_ms = 1 + i64::from(generator.sample_below(max_slice_ms as i32));
        game.advance_by(slice_ms.min(end_ms - game.now_ms));
        match generator.sample_below(40) {
            0 => game.reopen_save(),
            1 => game.simulate_crash(),
            2 => {
                let _ = game.advice();
                let _ = game.visitors(None);
                let _ = game.heat_map(HeatLayer::Mood);
            }
            _ => {}
        }
    }
    game.advance_by(0);
}

fn sum_causes(figure: &Explained) -> i64 {
    figure.causes.iter().map(|share| share.amount).sum()
}

#[track_caller]
fn assert_causes_sum_to_total(figure: &Explained) {
    assert_eq!(sum_causes(figure), figure.total, "{figure:?}");
    // The rounding term absorbs any difference, so an unbounded one would conceal a missing cause.
    assert!(figure.share(Cause::Rounding).abs() <= MAX_ROUNDING_SHARE, "{figure:?}");
}

proptest! {
    #![proptest_config(create_proptest_config(24))]

    #[test]
    fn ledgers_balance_after_any_command_and_failed_command_changes_nothing(
        seed in 0..1000i64,
        steps in create_steps_strategy(HOUR_MS),
    ) {
        let mut game = create_zoo_for_seed(seed);
        for step in steps {
            game.advance_by(step.delay_ms);
            let command = step.generate_command(&game);
            let checksum_before = game.checksum().unwrap();
            let status_before = game.status().unwrap();
            let check_result = game.check(command.clone());
            prop_assert_eq!(&game.checksum().unwrap(), &checksum_before);
            let result = game.perform(command.clone());
            prop_assert_eq!(&check_result, &result);

            let status_after = game.status().unwrap();
            let coins_delta = status_after.coins + status_after.wallet - status_before.coins - status_before.wallet;
            let is_transfer = matches!(command, Command::Invest { .. } | Command::DrawDividend);
            match result {
                Ok(_) if is_transfer => prop_assert_eq!(coins_delta, 0),
                Ok(receipt) => {
                    prop_assert_eq!(coins_delta, receipt.refund + receipt.coins - receipt.cost, "{:?}", command);
                }
                Err(error) => {
                    prop_assert!(!matches!(error, GameError::Internal { .. }), "{:?}: {}", command, error);
                    prop_assert_eq!(game.checksum().unwrap(), checksum_before);
                    prop_assert_eq!(status_after, status_before);
                }
            }
            prop_assert_eq!(game.audit(), Ok(()), "after {:?}", command);
            for book in [Book::Zoo, Book::Wallet] {
                let history = game.history(book).unwrap();
                prop_assert!(history.balance >= 0);
                prop_assert_eq!(history.totals.iter().map(|total| total.coins).sum::<i64>(), history.balance);
            }
        }
    }

    #[test]
    fn checksum_is_independent_of_time_slicing_and_reloads(
        seed in 0..1000i64,
        steps in create_steps_strategy(11 * HOUR_MS),
        slicing_seed: u64,
    ) {
        let setup = NewGame { coins: Some(5000), ..NewGame::new(seed, "Ada") };
        let mut reference_game = TestGame::create_in_memory(setup.clone(), None);
        let mut sliced_game = TestGame::create_on_disk(setup, None);
        let mut generator = CommandGenerator::new(slicing_seed);
        for step in steps {
            reference_game.advance_by(step.delay_ms);
            advance_in_random_slices(&mut sliced_game, reference_game.now_ms, &mut generator);
            let command = step.generate_command(&reference_game);
            prop_assert_eq!(reference_game.perform(command.clone()), sliced_game.perform(command));
            if generator.sample_below(10) == 0 {
                sliced_game.simulate_crash();
                sliced_game.advance_by(0);
            }
            prop_assert_eq!(reference_game.checksum(), sliced_game.checksum());
            prop_assert_eq!(reference_game.status(), sliced_game.status());
        }
    }

    #[test]
    fn zoo_has_no_visitors_at_end_of_each_night(seed in 0..1000i64, steps in create_steps_strategy(3 * MINUTE_MS)) {
        let mut game = create_zoo_for_seed(seed);
        for step in steps {
            let step_end_ms = game.now_ms + step.delay_ms;
            let day_index = (game.now_ms - START_TIME_MS) / GAME_DAY_MS;
            let night_end_ms = START_TIME_MS + (day_index + 1) * GAME_DAY_MS - 1;
            if game.now_ms < night_end_ms && night_end_ms <= step_end_ms {
                game.advance_by(night_end_ms - game.now_ms);
                prop_assert_eq!(game.status().unwrap().visitors, 0);
            }
            game.advance_by(step_end_ms - game.now_ms);
            let _ = game.perform(step.generate_command(&game));
        }
    }

    #[test]
    fn causes_sum_to_total_after_any_command(seed in 0..1000i64, steps in create_steps_strategy(HOUR_MS)) {
        let mut game = create_zoo_for_seed(seed);
        for step in steps {
            game.advance_by(step.delay_ms);
            let _ = game.perform(step.generate_command(&game));
            let rating = game.rating().unwrap();
            prop_assert_eq!(rating.total, i64::from(game.status().unwrap().rating));
            assert_causes_sum_to_total(&rating);
            assert_causes_sum_to_total(&game.satisfaction().unwrap());
            for animal in game.animals().unwrap() {
                assert_causes_sum_to_total(&animal.welfare);
            }
            for visitor in game.list_visitors() {
                assert_causes_sum_to_total(&visitor.satisfaction);
                prop_assert_eq!(visitor.satisfaction.share(Cause::Limit), 0);
            }
            for shop in game.shops().unwrap() {
                prop_assert_eq!(shop.takings.total, shop.stats.revenue_total);
                prop_assert_eq!(sum_causes(&shop.takings), shop.takings.total);
                // All shops share one fractional remainder, so each sale can move less than one coin between shops.
                let max_rounding = MAX_ROUNDING_SHARE + shop.stats.visitors_served / 10;
                prop_assert!(shop.takings.share(Cause::Rounding).abs() <= max_rounding, "{:?}", shop.takings);
            }
        }
    }

    #[test]
    fn building_commands_never_increase_zoo_value_or_xp(
        seed in 0..1000i64,
        command_seeds in prop::collection::vec(any::<u64>(), 50..150),
    ) {
        let game = if seed % 2 == 0 { TestGame::create_sandbox(seed) } else { TestGame::create_starter(seed) };
        let initial_xp = game.status().unwrap().xp;
        let mut previous_value = game.zoo_value().unwrap();
        let mut max_value = previous_value;
        for command_seed in command_seeds {
            let command = CommandGenerator::new(command_seed).generate_building_command(&game);
            // Only undo and redo may recover value that an earlier command lost.
            let limit = if matches!(command, Command::Undo | Command::Redo) { max_value } else { previous_value };
            let _ = game.perform(command);
            let value = game.zoo_value().unwrap();
            prop_assert!(value <= limit, "zoo value increased from {} to {}", previous_value, value);
            previous_value = value;
            max_value = max_value.max(value);
        }
        prop_assert_eq!(game.status().unwrap().xp, initial_xp);
    }

    #[test]
    fn undo_and_redo_of_all_commands_restore_layout_and_coins(
        seed in 0..1000i64,
        command_seeds in prop::collection::vec(any::<u64>(), 1..30),
    ) {
        let game = TestGame::create_starter(seed);
        let initial_layout = capture_layout(&game);
        for command_seed in command_seeds {
            let _ = game.perform(CommandGenerator::new(command_seed).generate_building_command(&game));
        }
        let final_layout = capture_layout(&game);
        let mut undo_count = 0;
        while game.perform(Command::Undo).is_ok() {
            undo_count += 1;
        }
        prop_assert_eq!(capture_layout(&game), initial_layout);
        for _ in 0..undo_count {
            game.expect_success(Command::Redo);
        }
        prop_assert_eq!(capture_layout(&game), final_layout);
    }
}
