//! The forecast's calibration and resolution, and its independence of the game's RNG.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

/// The quantities that a forecast estimates, measured over one game day.
struct DayOutcome {
    profit: i64,
    visitors: i64,
    rating: i64,
}

fn run_forecast(game: &TestGame, command: Command) -> ForecastResult {
    game.forecast(command).unwrap().finish().unwrap()
}

fn simulate_day(game: &mut TestGame) -> DayOutcome {
    let report = game.simulate_absence(GAME_DAY_MS);
    DayOutcome { profit: report.earned, visitors: report.visitors, rating: game.get_stat(Stat::Rating) }
}

fn uses_starter_zoo(seed: i64) -> bool {
    seed % 3 == 0
}

/// Creates a zoo and runs it for one game day plus 0 to 39 minutes, depending on `seed`.
fn create_trial_zoo(seed: i64) -> TestGame {
    let mut game = if uses_starter_zoo(seed) { TestGame::create_starter(seed) } else { create_default_zoo(seed) };
    let extra_minutes = (seed * 7) % 40;
    game.advance_by(GAME_DAY_MS + extra_minutes * MINUTE_MS);
    game
}

/// Returns one of four kinds of command, selected by `seed`, that is valid in `create_trial_zoo(seed)`.
fn create_trial_command(game: &TestGame, seed: i64) -> Command {
    let Position { x, y } = if uses_starter_zoo(seed) { Position::new(65, 124) } else { Position::new(5, SHOP_ROW_Y) };
    let role_index = (seed as usize / 4) % 5;
    match seed % 4 {
        0 => Command::BuildShop { kind: ShopKind::Gifts, x, y },
        1 => Command::UpgradeShop { id: game.get_first_shop_id() },
        2 => Command::HireStaff { role: Role::ALL[role_index] },
        _ => Command::BuildShop { kind: ShopKind::Drinks, x, y },
    }
}

#[test]
fn forecast_range_contains_actual_outcome_in_eighty_percent_of_trials() {
    const TRIAL_COUNT: i64 = 60;
    // The number of trials in range, for profit, visitors and rating.
    let mut hit_counts = [0; 3];
    for seed in 0..TRIAL_COUNT {
        let mut changed_game = create_trial_zoo(seed);
        let command = create_trial_command(&changed_game, seed);
        let forecast = run_forecast(&changed_game, command.clone());
        assert_eq!(changed_game.expect_success(command).cost, forecast.cost);
        let changed = simulate_day(&mut changed_game);
        let baseline = simulate_day(&mut create_trial_zoo(seed));
        let estimates = [
            (forecast.profit, changed.profit - baseline.profit),
            (forecast.visitors, changed.visitors - baseline.visitors),
            (forecast.rating, changed.rating - baseline.rating),
        ];
        for (hit_count, (range, actual)) in hit_counts.iter_mut().zip(estimates) {
            if (range.low..=range.high).contains(&actual) {
                *hit_count += 1;
            }
        }
    }
    println!("of {TRIAL_COUNT} forecasts, profit, visitors and rating were in range {hit_counts:?} times");
    assert!(hit_counts.iter().all(|&hit_count| hit_count * 5 >= TRIAL_COUNT * 4), "{hit_counts:?}");
}

#[test]
fn profit_ranges_of_central_and_remote_shop_sites_do_not_overlap() {
    for seed in 1..=10 {
        let mut game = create_zoo_with_animals(seed, None);
        // The remote site is reachable, at the end of a long path that passes no enclosure.
        game.expect_success(create_path_command(&[(0, MAIN_PATH_Y), (0, 30), (12, 30)]));
        game.advance_by(GAME_DAY_MS);
        let forecast_profit = |x, y| run_forecast(&game, Command::BuildShop { kind: ShopKind::Drinks, x, y }).profit;
        let central = forecast_profit(14, SHOP_ROW_Y);
        let remote = forecast_profit(13, 30);
        assert!(central.low > remote.high, "seed {seed}: central {central:?}, remote {remote:?}");
    }
}

#[test]
fn forecast_is_identical_for_zoos_that_differ_only_in_seed() {
    // Before the first visitor arrives, the RNG state is the only difference between these zoos.
    let mut first_game = create_zoo_with_path(1, create_constant_weather_rules("mild"));
    let mut second_game = create_zoo_with_path(2, create_constant_weather_rules("mild"));
    let command = Command::BuildShop { kind: ShopKind::Food, x: 5, y: SHOP_ROW_Y };
    assert_eq!(run_forecast(&first_game, command.clone()), run_forecast(&second_game, command.clone()));

    first_game.expect_success(command.clone());
    second_game.expect_success(command);
    assert_ne!(simulate_day(&mut first_game).profit, simulate_day(&mut second_game).profit);
}

#[test]
fn forecast_runs_incrementally_without_coins_and_does_not_modify_game() {
    let mut game = TestGame::create_in_memory(NewGame { coins: Some(0), ..NewGame::new(1, "Ada") }, None);
    let checksum_before = game.checksum();
    let forecast = game.forecast(Command::BuildShop { kind: ShopKind::Gifts, x: 65, y: 124 }).unwrap();
    let first_step = forecast.step().unwrap();
    assert!(first_step.result.is_none());
    assert!((1..1000).contains(&first_step.permille));
    assert_eq!(game.checksum(), checksum_before);
    game.advance_by(MINUTE_MS);
    assert!(forecast.finish().unwrap().profit.low > 0);

    let build_on_path = Command::BuildShop { kind: ShopKind::Gifts, x: 64, y: 124 };
    assert_matches!(game.forecast(build_on_path).err(), Some(GameError::TileOccupied { .. }));
}
