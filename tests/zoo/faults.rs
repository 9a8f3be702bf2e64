//! Regression tests for zoo and clock faults that are known from similar games.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

const HIGH_ATTENDANCE: RuleOverride = ("base_draw = 25", "base_draw = 1500");

fn create_moment(wall_ms: i64, uptime_ms: i64, boot_id: &str) -> Moment {
    Moment { uptime_ms: Some(uptime_ms), boot: Some(boot_id.to_owned()), ..Moment::utc(wall_ms) }
}

fn create_zoo_with_visitors() -> TestGame {
    let mut game = create_default_zoo(1);
    game.advance_by(4 * MINUTE_MS);
    game
}

fn count_visitors_with_activity(game: &TestGame, activity: Activity) -> i32 {
    game.list_visitors().iter().filter(|visitor| visitor.activity == activity).count() as i32
}

/// Advances by one minute, and asserts that each visitor and employee reaches a connected path or leaves in that time.
fn assert_all_agents_recover(game: &mut TestGame) {
    const SAMPLE_INTERVAL_MS: i64 = 250;
    let mut pending_visitor_ids: Vec<i64> = game.list_visitors().iter().map(|visitor| visitor.id).collect();
    let mut pending_staff_ids: Vec<i32> = game.staff().unwrap().iter().map(|employee| employee.id).collect();
    assert!(pending_visitor_ids.len() > 30);
    for _ in 0..MINUTE_MS / SAMPLE_INTERVAL_MS {
        game.advance_by(SAMPLE_INTERVAL_MS);
        game.audit().unwrap();
        pending_visitor_ids.retain(|&id| game.visitor(id).is_ok_and(|visitor| !game.is_connected(visitor.position)));
        let mut disconnected_staff = game.staff().unwrap();
        disconnected_staff.retain(|employee| !game.is_connected(employee.position));
        pending_staff_ids.retain(|&id| disconnected_staff.iter().any(|employee| employee.id == id));
    }
    assert!(pending_visitor_ids.is_empty(), "visitors {pending_visitor_ids:?} did not reach a connected path");
    assert!(pending_staff_ids.is_empty(), "employees {pending_staff_ids:?} did not reach a connected path");
}

#[test]
fn visitors_recover_when_their_path_is_demolished() {
    let mut game = create_zoo_with_visitors();
    game.expect_success(Command::ClearArea { area: Area::new(8, MAIN_PATH_Y, 20, MAIN_PATH_Y) });
    game.build_shop(ShopKind::Food, 14, MAIN_PATH_Y);
    assert_all_agents_recover(&mut game);
}

#[test]
fn visitors_recover_when_gate_is_disconnected_and_adviser_reports_gap() {
    let mut game = create_zoo_with_visitors();
    game.expect_success(Command::Demolish { x: 0, y: 4 });
    let advice = game.advice().unwrap().remove(0);
    assert_eq!(advice.problem, Problem::PathCut);
    assert_eq!(advice.position, Position::new(0, 4));
    assert_eq!(advice.command, create_path_command(&[(0, 4)]));
    assert_all_agents_recover(&mut game);
    game.expect_success(advice.command);
    assert!(game.shops().unwrap().iter().all(|shop| shop.state == ShopState::Open));
}

#[test]
fn visitors_are_removed_when_water_blocks_every_route_to_gate() {
    let mut game = create_zoo_with_visitors();
    game.expect_success(Command::ClearArea { area: Area::new(0, 1, 0, 1) });
    game.expect_success(Command::DigWater { area: Area::new(0, 0, 1, 1) });
    assert_all_agents_recover(&mut game);
    let gate = Position::new(0, 0);
    assert!(game.list_visitors().iter().all(|visitor| visitor.position == gate));
}

#[test]
fn demolished_shop_releases_customers_and_makes_no_sales() {
    const CUSTOMER_ACTIVITIES: [Activity; 3] = [Activity::GoingToShop, Activity::Queuing, Activity::Shopping];
    let mut game = create_zoo_with_path(1, override_rules(&[HIGH_ATTENDANCE]));
    let old_shop_id = game.build_shop(ShopKind::Drinks, 20, SHOP_ROW_Y);
    game.advance_until(|game| game.get_shop(&old_shop_id).queuing > 1);
    for activity in CUSTOMER_ACTIVITIES {
        assert!(count_visitors_with_activity(&game, activity) > 0, "{activity:?}");
    }

    game.expect_success(Command::Demolish { x: 20, y: SHOP_ROW_Y });
    let new_shop_id = game.build_shop(ShopKind::Gifts, 20, SHOP_ROW_Y);
    for activity in CUSTOMER_ACTIVITIES {
        assert_eq!(count_visitors_with_activity(&game, activity), 0, "{activity:?}");
    }
    let drink_sales_before = game.get_stat(Stat::DrinkSales);
    for event in game.advance_in_steps(2 * MINUTE_MS) {
        if let Event::SaleMade { shop, .. } = event {
            assert_eq!(shop, new_shop_id);
        }
    }
    assert_eq!(game.get_stat(Stat::DrinkSales), drink_sales_before);
    assert!(game.get_stat(Stat::GiftSales) > 0);
}

#[test]
fn rerouted_visitor_releases_queue_slot() {
    let mut game = create_zoo_with_path(1, override_rules(&[HIGH_ATTENDANCE]));
    // This path gives the shop a second entrance, which the first edit removes.
    game.expect_success(create_path_command(&[(6, MAIN_PATH_Y), (6, MAIN_PATH_Y + 4)]));
    let shop_id = game.build_shop(ShopKind::Drinks, 5, SHOP_ROW_Y);
    for edit in [
        Command::Demolish { x: 6, y: SHOP_ROW_Y },
        Command::MoveBuilding { start: Position::new(5, SHOP_ROW_Y), end: Position::new(3, SHOP_ROW_Y) },
    ] {
        game.advance_until(|game| game.get_shop(&shop_id).queuing > 2);
        game.expect_success(edit);
        let sales_before = game.get_stat(Stat::Sales);
        for _ in 0..60 {
            let shop = game.get_shop(&shop_id);
            assert_eq!(shop.inside, count_visitors_with_activity(&game, Activity::Shopping));
            assert_eq!(shop.queuing, count_visitors_with_activity(&game, Activity::Queuing));
            game.advance_by(500);
        }
        assert!(game.get_stat(Stat::Sales) > sales_before);
    }
}

#[test]
fn visitors_leave_dead_end_between_two_shops_at_closing_time() {
    let mut game = create_zoo_with_path(1, override_rules(&[HIGH_ATTENDANCE]));
    game.build_shop(ShopKind::Food, 28, MAIN_PATH_Y - 1);
    game.build_shop(ShopKind::Drinks, 28, MAIN_PATH_Y + 1);
    for _ in 0..3 {
        game.advance_by(11 * MINUTE_MS + 30 * SECOND_MS);
        assert!(game.status().unwrap().visitors > 0);
        // Stops ten seconds before the end of the night, when any remaining visitor would be removed.
        game.advance_by(MINUTE_MS + 20 * SECOND_MS);
        assert_eq!(game.status().unwrap().visitors, 0);
        game.advance_by(10 * SECOND_MS);
    }
}

#[test]
fn refund_never_exceeds_cost_after_discount_merge_or_undo() {
    let game = TestGame::create_sandbox(1);
    for x in 0..5 {
        game.build_shop(ShopKind::Food, x, 20);
    }
    let coins_before = game.get_coins();
    game.build_shop(ShopKind::Food, 10, 20);
    game.expect_success(Command::Demolish { x: 10, y: 20 });
    assert_eq!(game.expect_success(Command::Undo).cost, 45);
    assert_eq!(game.expect_success(Command::Undo).refund, 90);
    assert_eq!(game.get_coins(), coins_before);

    let first = game.build_enclosure(Area::new(5, 5, 7, 7), Biome::Meadow);
    let second = game.build_enclosure(Area::new(8, 5, 10, 7), Biome::Meadow);
    game.expect_success(Command::MergeEnclosures { first, second });
    let rabbit = game.buy_animals(Species::Rabbit, first, 1)[0];
    assert_eq!(game.expect_error(Command::Undo), GameError::UndoLapsed);
    let half_rabbit_cost = 30;
    // 18 tiles at 6 coins each.
    let half_enclosure_cost = 18 * 6 / 2;
    assert_eq!(game.expect_success(Command::RehomeAnimal { animal: rabbit }).refund, half_rabbit_cost);
    assert_eq!(game.expect_success(Command::Demolish { x: 5, y: 5 }).refund, half_enclosure_cost);
    assert_eq!(game.get_coins(), coins_before - half_rabbit_cost - half_enclosure_cost);
}

#[test]
fn balance_at_maximum_does_not_overflow() {
    let create_setup = |coins| NewGame { coins: Some(coins), wallet: Some(MAX_COINS), ..NewGame::new(1, "Ada") };
    let creation_result = Game::create(None, create_setup(i64::MAX), Moment::utc(START_TIME_MS), None);
    assert_matches!(creation_result.err(), Some(GameError::OutOfRange { .. }));

    let mut game = TestGame::create_on_disk(create_setup(MAX_COINS), None);
    game.expect_success(Command::Invest { coins: MAX_COINS });
    game.advance_by(HOUR_MS);
    game.reopen_save();
    assert!(game.zoo_value().unwrap() > game.get_coins());
    assert!(game.get_coins() > 2 * MAX_COINS);
    game.audit().unwrap();
}

#[test]
fn eight_hour_absence_equals_frame_by_frame_simulation() {
    // Arbitrary frame indices within each period, at which the game restarts.
    const RESTART_PERIOD_FRAMES: i64 = 200_000;
    const REOPEN_FRAME: i64 = 77_777;
    const CRASH_FRAME: i64 = 155_555;
    let mut background_game = TestGame::create_starter(5);
    background_game.advance_by(8 * HOUR_MS);
    let mut foreground_game = TestGame::create_on_disk(NewGame::new(5, "Ada"), None);
    for frame_index in 1..=8 * HOUR_MS / FRAME_MS {
        foreground_game.advance_by(FRAME_MS);
        match frame_index % RESTART_PERIOD_FRAMES {
            REOPEN_FRAME => foreground_game.reopen_save(),
            CRASH_FRAME => foreground_game.simulate_crash(),
            _ => {}
        }
    }
    assert_eq!(foreground_game.checksum(), background_game.checksum());
    assert_eq!(foreground_game.status(), background_game.status());
}

#[test]
fn backward_clock_correction_keeps_state_and_simulation_continues() {
    let mut game = TestGame::create_starter(1);
    game.advance_by(8 * HOUR_MS);
    let checksum_before = game.checksum();
    game.advance_by(-8 * HOUR_MS);
    assert_eq!(game.checksum(), checksum_before);
    game.advance_by(10 * SECOND_MS);

    let mut reference_game = TestGame::create_starter(1);
    reference_game.advance_by(8 * HOUR_MS + 10 * SECOND_MS);
    assert_eq!(game.checksum(), reference_game.checksum());
}

#[test]
fn wall_clock_jump_within_one_boot_advances_only_by_uptime() {
    let game = TestGame::create_starter(1);
    game.advance(create_moment(START_TIME_MS, HOUR_MS, "a")).unwrap();
    let advance = game.advance(create_moment(START_TIME_MS + DAY_MS, HOUR_MS + SECOND_MS, "a")).unwrap();
    assert_eq!(advance.away, None);

    let mut reference_game = TestGame::create_starter(1);
    reference_game.advance_by(SECOND_MS);
    assert_eq!(game.checksum(), reference_game.checksum());
}

#[test]
fn absence_across_reboot_uses_wall_clock_duration() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    game.advance(create_moment(START_TIME_MS, HOUR_MS, "a")).unwrap();
    game.simulate_crash();
    let advance = game.advance(create_moment(START_TIME_MS + 11 * HOUR_MS, 2 * HOUR_MS, "b")).unwrap();
    assert_eq!(advance.away.unwrap().ran_ms, 11 * HOUR_MS);
}
