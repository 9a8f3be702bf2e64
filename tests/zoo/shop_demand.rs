//! What draws visitors to a shop, and how its capacity, service time and stock limit sales.

use std::cmp::Reverse;

use isozoo::*;

use crate::support::*;

const OPENING_HOUR: usize = 8;
const OPEN_HOUR_COUNT: usize = 12;

/// Creates a zoo whose attendance far exceeds the throughput of its only shop, a drink shop of `level`.
/// Returns the game and the shop's id.
fn create_overloaded_shop(level: usize) -> (TestGame, String) {
    let game = create_zoo_with_path(1, override_rules(&[("base_draw = 25", "base_draw = 3000")]));
    let shop_id = game.build_shop(ShopKind::Drinks, 5, SHOP_ROW_Y);
    game.upgrade_shop(&shop_id, level - 1);
    (game, shop_id)
}

fn list_customers(game: &TestGame) -> Vec<VisitorFigures> {
    game.list_visitors().into_iter().filter(|visitor| visitor.activity == Activity::Shopping).collect()
}

/// Returns the two hours of the day with the highest footfall, in ascending order. Index 0 of `hourly_footfall` is
/// `OPENING_HOUR`.
fn find_peak_hours(hourly_footfall: [i64; OPEN_HOUR_COUNT]) -> Vec<usize> {
    let mut hours: Vec<usize> = (OPENING_HOUR..OPENING_HOUR + OPEN_HOUR_COUNT).collect();
    hours.sort_by_key(|hour| Reverse(hourly_footfall[hour - OPENING_HOUR]));
    hours.truncate(2);
    hours.sort_unstable();
    hours
}

#[test]
fn unreachable_shop_has_no_footfall_until_path_connects_it() {
    let mut game = create_zoo_with_animals(1, None);
    let shop_id = game.build_shop(ShopKind::Drinks, 12, SHOP_ROW_Y + 2);
    game.advance_by(GAME_DAY_MS);
    assert_eq!(game.get_shop(&shop_id).stats.footfall, 0);
    game.expect_success(create_path_command(&[(12, SHOP_ROW_Y), (12, SHOP_ROW_Y + 1)]));
    game.advance_by(GAME_DAY_MS);
    assert!(game.get_shop(&shop_id).stats.visitors_served > 20);
}

#[test]
fn footfall_peaks_at_noon_for_food_and_late_afternoon_for_gifts() {
    let (mut game, shop_ids) = create_zoo_with_shops(1, None);
    let mut food_footfall = [0; OPEN_HOUR_COUNT];
    let mut gift_footfall = [0; OPEN_HOUR_COUNT];
    for _ in 0..6 {
        // The last iteration is the night, which is added to the last open hour.
        for hour_index in 0..=OPEN_HOUR_COUNT {
            let food_before = game.get_shop(&shop_ids.food).stats.footfall;
            let gifts_before = game.get_shop(&shop_ids.gifts).stats.footfall;
            game.advance_by(GAME_HOUR_MS);
            let bucket_index = hour_index.min(OPEN_HOUR_COUNT - 1);
            food_footfall[bucket_index] += game.get_shop(&shop_ids.food).stats.footfall - food_before;
            gift_footfall[bucket_index] += game.get_shop(&shop_ids.gifts).stats.footfall - gifts_before;
        }
    }
    assert_eq!(find_peak_hours(food_footfall), [12, 13], "{food_footfall:?}");
    assert_eq!(find_peak_hours(gift_footfall), [16, 17], "{gift_footfall:?}");
}

#[test]
fn shop_with_customers_makes_no_sales_after_closing_time() {
    let (mut game, shop_id) = create_overloaded_shop(1);
    game.advance_by(11 * MINUTE_MS + 30 * SECOND_MS);
    assert!(game.get_shop(&shop_id).inside > 0);
    game.advance_by(30 * SECOND_MS - 1);
    let sales_at_closing = game.get_stat(Stat::Sales);
    game.advance_by(MINUTE_MS);
    assert_eq!(game.get_stat(Stat::Sales), sales_at_closing);
    assert_eq!(game.get_shop(&shop_id).state, ShopState::ClosedForTheNight);
}

#[test]
fn sale_resets_need_and_increases_satisfaction_and_visit_duration() {
    let (mut game, _) = create_overloaded_shop(1);
    game.advance_until(|game| !list_customers(game).is_empty());
    let customers_before_sale = loop {
        let customers = list_customers(&game);
        let events = game.advance_by(TICK_MS).events;
        if !extract_sales(&events).is_empty() {
            break customers;
        }
    };
    let has_paid = |customer: &&VisitorFigures| game.visitor(customer.id).unwrap().purse < customer.purse;
    let before = customers_before_sale.iter().find(has_paid).unwrap();
    let after = game.visitor(before.id).unwrap();
    assert_eq!(before.purse - after.purse, 15);
    assert!(before.thirst > 0);
    assert_eq!(after.thirst, 0);
    assert_eq!(after.satisfaction.share(Cause::Purchases) - before.satisfaction.share(Cause::Purchases), 5);
    assert!(after.stay_ms > before.stay_ms);
}

#[test]
fn visitor_with_urgent_need_chooses_shop_with_zero_weight() {
    const URGENT_THRESHOLD: i32 = 80;
    const LEVEL_2_PRICE: i32 = 20;
    const SAMPLE_INTERVAL_MS: i64 = 500;
    let rules = override_rules(&[
        ("weight = 50\nattractiveness", "weight = 0\nattractiveness"),
        ("sight_weight = 50", "sight_weight = 1000"),
        ("seen_weight = 8", "seen_weight = 1000"),
        ("stock = 100", "stock = 1000"),
    ]);
    let mut game = create_zoo_with_animals(1, rules);
    let shop_id = game.build_shop(ShopKind::Drinks, 14, SHOP_ROW_Y);
    game.upgrade_shop(&shop_id, 1);
    let mut urgent_choice_count = 0;
    let mut previous_visitors = Vec::<VisitorFigures>::new();
    for _ in 0..9 * MINUTE_MS / SAMPLE_INTERVAL_MS {
        game.advance_by(SAMPLE_INTERVAL_MS);
        let visitors = game.list_visitors();
        for visitor in &visitors {
            let Some(previous) = previous_visitors.iter().find(|previous| previous.id == visitor.id) else {
                continue;
            };
            let has_new_destination = previous.destination != visitor.destination;
            let is_urgent = previous.thirst > URGENT_THRESHOLD && visitor.thirst > URGENT_THRESHOLD;
            let can_buy = visitor.purse >= LEVEL_2_PRICE && visitor.stay_ms > 0;
            let has_queue_penalty = visitor.satisfaction.share(Cause::Queues) != 0;
            if has_new_destination && is_urgent && can_buy && !has_queue_penalty {
                assert_eq!(visitor.activity, Activity::GoingToShop, "{visitor:?}");
                urgent_choice_count += 1;
            }
        }
        previous_visitors = visitors;
    }
    assert!(urgent_choice_count >= 10, "urgent_choice_count = {urgent_choice_count}");
}

#[test]
fn larger_radius_increases_footfall_of_shop_off_main_path() {
    let measure_footfall = |radius: i32| {
        let rules = override_rules(&[
            ("service_ms = 5000, radius = 2", &format!("service_ms = 5000, radius = {radius}")),
            ("urgent_above = 80", "urgent_above = 100"),
            ("stroll_weight = 10", "stroll_weight = 0"),
        ]);
        let mut game = create_zoo_with_animals(1, rules);
        game.expect_success(create_path_command(&[(14, MAIN_PATH_Y), (14, MAIN_PATH_Y + 4)]));
        let shop_id = game.build_shop(ShopKind::Drinks, 14, MAIN_PATH_Y + 5);
        game.advance_by(3 * GAME_DAY_MS);
        game.get_shop(&shop_id).stats.footfall
    };
    let small_radius_footfall = measure_footfall(2);
    let large_radius_footfall = measure_footfall(10);
    assert!(
        large_radius_footfall > small_radius_footfall * 3 / 2,
        "footfall at radius 2: {small_radius_footfall}, at radius 10: {large_radius_footfall}"
    );
}

#[test]
fn overloaded_shop_serves_one_visitor_per_service_time() {
    const LEVEL_2_SERVICE_MS: i64 = 4333;
    let (mut game, shop_id) = create_overloaded_shop(2);
    game.advance_by(4 * MINUTE_MS);
    let sales_before = game.get_stat(Stat::Sales);
    game.advance_by(40 * LEVEL_2_SERVICE_MS);
    assert_eq!(game.get_stat(Stat::Sales) - sales_before, 40);
    assert!((7..=8).contains(&game.get_shop(&shop_id).inside));
}

#[test]
fn full_shop_rejects_visitors_and_rate_limits_alert() {
    let (mut game, shop_id) = create_overloaded_shop(1);
    let events = game.advance_in_steps(7 * MINUTE_MS);
    let shop = game.get_shop(&shop_id);
    assert_eq!(shop.inside, 5);
    assert!(shop.queuing > 0, "{shop:?}");
    assert!(shop.stats.turned_away > 100, "{shop:?}");
    assert_eq!(shop.popularity, 0);
    assert!(events.contains(&Event::QueueFull { shop: shop_id.clone().into() }));

    let alert_event = Event::ShopFull { shop: shop_id.into() };
    let alert_count = events.iter().filter(|&event| *event == alert_event).count();
    assert!((2..=4).contains(&alert_count), "alert_count = {alert_count}");
    assert_eq!(alert_event.code(), "SHOP_FULL");
    assert_eq!(alert_event.alert(), Some(Severity::Warning));
    assert_eq!(alert_event.text(Language::French), "Boutique pleine ! Des clients partent.");

    let was_rejected =
        |visitor: &VisitorFigures| visitor.thoughts.iter().any(|thought| thought.kind == ThoughtKind::ShopFull);
    let rejected_visitor = game.list_visitors().into_iter().find(was_rejected).unwrap();
    assert!(rejected_visitor.satisfaction.share(Cause::Queues) < 0);
}

#[test]
fn sold_out_shop_makes_no_sales_until_restocked() {
    let (mut game, shop_id) = create_overloaded_shop(7);
    game.advance_until(|game| game.get_shop(&shop_id).stock == 1);
    assert!(game.advance_in_steps(2 * SECOND_MS).contains(&Event::OutOfStock { shop: shop_id.clone().into() }));
    let shop = game.get_shop(&shop_id);
    assert_eq!(shop.state, ShopState::SoldOut);
    assert_eq!(shop.stats.visitors_served, 100);
    let events_before_delivery = game.advance_in_steps(shop.delivery_in_ms.unwrap() - TICK_MS);
    assert_eq!(extract_sales(&events_before_delivery), []);
    assert!(game.advance_in_steps(TICK_MS).contains(&Event::Restocked { shop: shop_id.clone().into() }));
    assert_eq!(game.get_shop(&shop_id).stock, 100);
}

#[test]
fn sales_increase_popularity_and_popularity_increases_footfall() {
    let simulate_gift_shop = |popularity_per_sale: i32| {
        let replacement = format!("popularity_per_sale = {popularity_per_sale}");
        let rules = override_rules(&[("popularity_per_sale = 15", &replacement)]);
        let (mut game, shop_ids) = create_zoo_with_shops(1, rules);
        game.advance_by(10 * GAME_DAY_MS);
        game.get_shop(&shop_ids.gifts)
    };
    let unpopular_shop = simulate_gift_shop(0);
    let popular_shop = simulate_gift_shop(100);
    assert!(unpopular_shop.popularity <= 10, "{unpopular_shop:?}");
    assert!(popular_shop.popularity > 50, "{popular_shop:?}");
    assert_increases(Comparison { baseline: unpopular_shop.stats.footfall, changed: popular_shop.stats.footfall });
}

#[test]
fn promotion_increases_footfall_by_twenty_percent() {
    // The promotion lasts a game day. Fast service and a large stock prevent rejections, because a rejected visitor
    // who returns is counted in the footfall again.
    let rules = override_rules(&[
        ("duration_ms = 360000", "duration_ms = 780000"),
        ("service_ms = 3000", "service_ms = 300"),
        ("stock = 100", "stock = 9000"),
    ]);
    let measure_footfall = |prepare_shop: fn(&TestGame, &str)| {
        let mut total_footfall = 0;
        for seed in 1..=6 {
            let (mut game, shop_ids) = create_zoo_with_shops(seed, rules.clone());
            game.upgrade_shop(&shop_ids.drinks, 1);
            prepare_shop(&game, &shop_ids.drinks);
            game.advance_by(GAME_DAY_MS);
            total_footfall += game.get_shop(&shop_ids.drinks).stats.footfall;
        }
        total_footfall
    };
    let baseline_footfall = measure_footfall(|_, _| {});
    let promoted_footfall = measure_footfall(|game, shop_id| {
        game.expect_success(Command::PromoteShop { id: shop_id.to_owned() });
    });
    let percent = promoted_footfall * 100 / baseline_footfall;
    assert!((115..=125).contains(&percent), "promoted footfall is {percent}% of the baseline");
}
