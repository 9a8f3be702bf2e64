//! Undo and redo, and the conditions that invalidate them.

use isozoo::*;

use crate::support::*;

#[test]
fn undo_refunds_full_cost_and_redo_restores_same_shop_after_reopen() {
    let mut game = TestGame::create_on_disk(create_sandbox_setup(1, 1000), None);
    assert_eq!(game.expect_error(Command::Undo), GameError::NothingToUndo);
    let shop_id = game.build_shop(ShopKind::Food, 9, 9);
    game.upgrade_shop(&shop_id, 1);
    game.advance_by(HOUR_MS);
    game.reopen_save();
    assert_eq!(game.expect_success(Command::Undo).refund, 150);
    assert_eq!(game.expect_success(Command::Undo).refund, 100);
    assert_eq!(game.get_coins(), 1000);
    assert_eq!(game.shops().unwrap(), []);
    assert_eq!(game.expect_success(Command::Redo).cost, 100);
    assert_eq!(game.expect_success(Command::Redo).cost, 150);
    assert_eq!(game.get_shop(&shop_id).level, 2);

    game.expect_success(Command::Undo);
    game.place_fixture(Fixture::Bin, 3, 3);
    assert_eq!(game.expect_error(Command::Redo), GameError::NothingToRedo);
}

#[test]
fn undo_fails_after_visitor_uses_built_object() {
    let commands = [
        Command::BuildShop { kind: ShopKind::Drinks, x: 14, y: SHOP_ROW_Y },
        Command::PlaceFixture { fixture: Fixture::Toilet, x: 14, y: SHOP_ROW_Y },
        Command::PlaceFixture { fixture: Fixture::Statue, x: 14, y: SHOP_ROW_Y + 1 },
        Command::PlaceFixture { fixture: Fixture::Bin, x: 14, y: SHOP_ROW_Y + 1 },
        Command::DigWater { area: Area::new(13, SHOP_ROW_Y, 15, SHOP_ROW_Y) },
        create_path_command(&[(14, SHOP_ROW_Y), (14, SHOP_ROW_Y + 6)]),
    ];
    for command in commands {
        let mut game = create_zoo_with_animals(1, None);
        game.expect_success(command.clone());
        assert!(game.status().unwrap().can_undo);
        game.advance_by(6 * MINUTE_MS);
        assert_eq!(game.expect_error(Command::Undo), GameError::UndoLapsed, "{command:?}");
    }
}

#[test]
fn undo_succeeds_for_unused_objects_in_zoo_with_visitors() {
    let mut game = create_default_zoo(1);
    game.advance_by(4 * MINUTE_MS);
    game.expect_success(create_path_command(&[(5, 20), (15, 20)]));
    game.place_fixture(Fixture::Statue, 20, 20);
    game.advance_by(GAME_DAY_MS);
    assert_eq!(game.expect_success(Command::Undo).refund, 1200);
    assert_eq!(game.expect_success(Command::Undo).refund, 22);
}

#[test]
fn undo_of_demolition_restores_shop_level_stats_and_popularity() {
    let (mut game, shop_ids) = create_zoo_with_shops(1, None);
    game.advance_by(6 * MINUTE_MS);
    let original = game.get_shop(&shop_ids.food);
    let refund = game.expect_success(Command::Demolish { x: FOOD_SHOP_X, y: SHOP_ROW_Y }).refund;
    game.expect_success(Command::Demolish { x: 5, y: MAIN_PATH_Y });
    game.advance_by(20 * SECOND_MS);
    game.expect_success(Command::Undo);
    assert_eq!(game.expect_success(Command::Undo).cost, refund);
    let restored = game.get_shop(&shop_ids.food);
    assert_eq!(restored.level, original.level);
    assert_eq!(restored.stats, original.stats);
    assert_eq!(restored.popularity, original.popularity);
}

#[test]
fn redo_of_enclosure_demolition_fails_after_animal_is_added() {
    let game = TestGame::create_sandbox(1);
    let enclosure = game.build_enclosure(get_enclosure_site(0), Biome::Meadow);
    game.expect_success(Command::Demolish { x: 2, y: 2 });
    game.expect_success(Command::Undo);
    game.buy_animals(Species::Rabbit, enclosure, 1);
    assert_eq!(game.expect_error(Command::Redo), GameError::NothingToRedo);
}

#[test]
fn undo_fails_after_goal_reward_is_claimed() {
    let game = TestGame::create_starter(1);
    game.expect_success(Command::OpenShop { id: game.get_first_shop_id() });
    game.expect_success(Command::ClaimGoal { goal: "open_a_shop".into() });
    game.build_shop(ShopKind::Gifts, 65, 123);
    game.expect_success(Command::ClaimGoal { goal: "build_a_shop".into() });
    assert_eq!(game.expect_error(Command::Undo), GameError::UndoLapsed);
}
