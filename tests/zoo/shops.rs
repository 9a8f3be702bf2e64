//! Shop levels, building costs, sale prices and their modifiers.

use isozoo::*;
use serde_json::{Value, json};

use crate::support::*;

const MICRO_COINS_PER_COIN: i64 = 1_000_000;

#[test]
fn sale_value_matches_every_reference_case() {
    let game = TestGame::create_sandbox(1);
    let case_lines = include_str!("../cases/sale_value.jsonl");
    assert_eq!(case_lines.lines().count(), 60);
    for line in case_lines.lines() {
        let mut case: Value = serde_json::from_str(line).unwrap();
        case["line"].as_object_mut().unwrap().remove("ask");
        let sale = serde_json::from_value(case["line"].clone()).unwrap();
        assert_eq!(game.sale_value(sale).unwrap(), case["ok"]["micro_coins"], "{case}");
    }
}

#[test]
fn shop_parameters_match_specification_at_each_level() {
    let level_table = [
        (100, 15, 5, 5000, 2),
        (150, 20, 8, 4333, 3),
        (225, 25, 12, 3667, 5),
        (340, 35, 18, 3000, 6),
        (510, 50, 25, 2333, 7),
        (765, 70, 35, 1667, 9),
        (1150, 100, 50, 1000, 10),
    ];
    let game = TestGame::create_sandbox(1);
    let mut receipt = game.expect_success(Command::BuildShop { kind: ShopKind::Food, x: 5, y: 5 });
    let shop_id = receipt.id.clone().unwrap();
    let upgrade_command = Command::UpgradeShop { id: shop_id.clone() };
    for (level, (cost, price, capacity, service_ms, radius)) in (1..).zip(level_table) {
        if level > 1 {
            receipt = game.expect_success(upgrade_command.clone());
        }
        let shop = game.get_shop(&shop_id);
        assert_eq!(receipt.level, Some(level));
        assert_eq!(receipt.cost, cost, "level {level}");
        assert_eq!(shop.level, level);
        assert_eq!(shop.price, price, "level {level}");
        assert_eq!(shop.capacity, capacity, "level {level}");
        assert_eq!(shop.service_ms, service_ms, "level {level}");
        assert_eq!(shop.radius, radius, "level {level}");
    }
    assert_eq!(game.expect_error(upgrade_command), GameError::MaxLevel { level: 7 });
}

#[test]
fn new_shop_has_specified_defaults_seeded_id_and_json_format() {
    let game = TestGame::create_sandbox(1);
    let shop_id = game.build_shop(ShopKind::Gifts, 5, 6);
    let shop = game.get_shop(&shop_id);
    assert_eq!(shop.stock, 100);
    assert_eq!(shop.popularity, 10);
    assert_eq!(shop.attractiveness, 10);
    assert_eq!(shop.weight, 50);
    assert_eq!(shop.state, ShopState::Unreachable);
    assert_eq!(uuid::Uuid::parse_str(&shop_id).unwrap().get_version_num(), 4);
    assert_eq!(shop_id, TestGame::create_sandbox(1).build_shop(ShopKind::Gifts, 5, 6));
    assert_ne!(shop_id, TestGame::create_sandbox(2).build_shop(ShopKind::Gifts, 5, 6));

    let shop_json = serde_json::to_value(shop).unwrap();
    assert_eq!(shop_json["id"], shop_id);
    assert_eq!(shop_json["type"], "shop");
    assert_eq!(shop_json["level"], 1);
    assert_eq!(shop_json["position"], json!({"x": 5, "y": 6}));
    assert_eq!(shop_json["stats"]["revenue_total"], 0);
    assert_eq!(shop_json["stats"]["visitors_served"], 0);
}

#[test]
fn shop_cost_drops_ten_percent_from_sixth_of_kind_and_demolition_refunds_half() {
    let game = TestGame::create_sandbox(1);
    let build_shop = |kind, x| game.expect_success(Command::BuildShop { kind, x, y: 5 });
    let food_shop_costs: Vec<_> = (0..7).map(|x| build_shop(ShopKind::Food, x).cost).collect();
    assert_eq!(food_shop_costs, [100, 100, 100, 100, 100, 90, 90]);
    assert_eq!(build_shop(ShopKind::Gifts, 9).cost, 100);
    let discounted_shop_id = game.build_shop(ShopKind::Food, 10, 5);
    game.upgrade_shop(&discounted_shop_id, 2);
    assert_eq!(game.expect_success(Command::Demolish { x: 10, y: 5 }).refund, (90 + 150 + 225) / 2);
    assert_eq!(game.expect_success(Command::Demolish { x: 0, y: 5 }).refund, 50);
}

#[test]
fn simulated_sales_apply_weather_modifier_and_carry_fractional_coins() {
    let mut game = create_zoo_with_animals(1, create_constant_weather_rules("cold"));
    game.advance_by(GAME_DAY_MS);
    // The rival modifier of two nearby food shops makes most sale values fractional.
    game.build_shop(ShopKind::Food, 10, SHOP_ROW_Y);
    game.build_shop(ShopKind::Food, 12, SHOP_ROW_Y);
    let sales = extract_sales(&game.advance_in_steps(2 * GAME_DAY_MS));
    let compute_micro_coins = |product| {
        let sale = Sale {
            level: 1,
            product,
            season: Season::Spring,
            weather: Weather::Cold,
            biome_match: false,
            rare_birth: false,
            mourning: false,
            rival_nearby: true,
        };
        game.sale_value(sale).unwrap()
    };
    assert_eq!(compute_micro_coins(Product::Burger), 13_500_000);
    assert_eq!(compute_micro_coins(Product::IceCream), 2_700_000);
    let total_micro_coins: i64 = sales.iter().map(|sale| compute_micro_coins(sale.product)).sum();
    let expected_revenue = total_micro_coins / MICRO_COINS_PER_COIN;
    assert!(sales.len() > 100);
    assert_eq!(sales.iter().map(|sale| sale.coins).sum::<i64>(), expected_revenue);
    assert_eq!(game.get_ledger_total(Book::Zoo, EntryKind::Sales), expected_revenue);
    assert_eq!(game.get_ledger_total(Book::Zoo, EntryKind::Restocking), -expected_revenue / 10);
    assert_eq!(game.shops().unwrap().iter().map(|shop| shop.stats.revenue_total).sum::<i64>(), expected_revenue);
}

#[test]
fn rival_modifier_applies_once_for_food_shops_under_three_tiles_apart() {
    let list_burger_modifiers = |neighbors: &[(ShopKind, i32, i32)]| -> Vec<_> {
        let game = TestGame::create_sandbox(1);
        let shop_id = game.build_shop(ShopKind::Food, 10, 10);
        for &(kind, x, y) in neighbors {
            game.build_shop(kind, x, y);
        }
        let mut modifiers = game.get_shop(&shop_id).modifiers;
        modifiers.retain(|active| active.product == Product::Burger);
        modifiers.iter().map(|active| (active.modifier, active.percent)).collect()
    };
    let rival_modifier = (Modifier::RivalNearby, 90);
    assert_eq!(list_burger_modifiers(&[(ShopKind::Food, 13, 10), (ShopKind::Drinks, 11, 10)]), []);
    assert_eq!(list_burger_modifiers(&[(ShopKind::Food, 12, 12)]), [rival_modifier]);
    assert_eq!(list_burger_modifiers(&[(ShopKind::Food, 12, 12), (ShopKind::Food, 9, 10)]), [rival_modifier]);
}

#[test]
fn skin_adds_ten_percent_revenue_only_on_matching_biome() {
    let (mut game, shop_ids) = create_zoo_with_shops(1, create_constant_weather_rules("mild"));
    game.expect_success(Command::BuyCosmetic { item: "forest".into() });
    game.expect_success(Command::SetShopSkin { id: shop_ids.gifts.clone(), skin: Some("forest".into()) });
    game.advance_by(GAME_DAY_MS);
    let revenue_before = game.get_shop(&shop_ids.gifts).takings;
    assert_eq!(revenue_before.share(Cause::BiomeMatch), 0);

    let shop_tile = Area::new(GIFT_SHOP_X, SHOP_ROW_Y, GIFT_SHOP_X, SHOP_ROW_Y);
    game.expect_success(Command::PaintBiome { area: shop_tile, biome: Biome::Forest });
    game.advance_by(GAME_DAY_MS);
    let revenue_after = game.get_shop(&shop_ids.gifts).takings;
    let base_revenue_on_biome = revenue_after.share(Cause::Base) - revenue_before.share(Cause::Base);
    assert!(base_revenue_on_biome > 0);
    assert_eq!(revenue_after.share(Cause::BiomeMatch), base_revenue_on_biome / 10);
}

#[test]
fn promotion_charges_fee_emits_alert_and_starts_cooldown() {
    let mut game = TestGame::create_sandbox(1);
    let shop_id = game.build_shop(ShopKind::Food, 5, 5);
    let promote_command = Command::PromoteShop { id: shop_id.clone() };
    assert_eq!(game.expect_success(promote_command.clone()).cost, 25);
    game.expect_success(Command::OpenShop { id: shop_id });
    let events = game.advance_by(0).events;
    let event_codes: Vec<_> = events.iter().map(Event::code).collect();
    assert_eq!(event_codes, ["BUILD_SHOP", "SHOP_PROMO", "OPEN_SHOP"]);
    let promotion_event = &events[1];
    assert_eq!(promotion_event.alert(), Some(Severity::Info));
    assert_eq!(promotion_event.text(Language::French), "Soldes lancées ! Affluence +20%.");

    game.advance_by(GAME_DAY_MS - SECOND_MS);
    assert_eq!(game.expect_error(promote_command.clone()), GameError::PromotionCooldown { remaining_seconds: 1 });
    game.advance_by(SECOND_MS);
    game.expect_success(promote_command);
}
