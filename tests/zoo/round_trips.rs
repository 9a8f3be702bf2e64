//! No sequence of commands that restores the zoo's state gains anything, and no entry point avoids a price.

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

/// Makes the funds of every starter zoo low enough for the grant.
const LARGE_GRANT: RuleOverride = ("grant = 200", "grant = 1000000");
/// The starter species' meals. Rounding a feeding cost up is negligible at these prices.
const EXPENSIVE_MEALS: [RuleOverride; 2] = [("meal = 1,", "meal = 100,"), ("meal = 2,", "meal = 200,")];
/// The starter zoo's only path tile next to the gate.
const GATE_PATH: Position = Position::new(64, 126);

/// The figures that a round trip could improve.
#[derive(Debug, PartialEq)]
struct ZooSnapshot {
    coins: i64,
    xp: i64,
    rating: Explained,
    tiles: Vec<TileFigures>,
    enclosures: Vec<EnclosureFigures>,
    animals: Vec<AnimalFigures>,
}

fn capture_zoo(game: &TestGame) -> ZooSnapshot {
    // Any command updates the rating, which is otherwise up to one game hour old.
    let status = game.status().unwrap();
    game.expect_success(Command::SetTicketPrice { price: status.ticket_price });
    ZooSnapshot {
        coins: status.coins,
        xp: status.xp,
        rating: game.rating().unwrap(),
        tiles: game.tiles(Area::new(48, 108, 84, 127)).unwrap(),
        enclosures: game.enclosures().unwrap(),
        animals: game.animals().unwrap(),
    }
}

fn create_starter_without_funds() -> TestGame {
    TestGame::create_in_memory(NewGame { coins: Some(0), ..NewGame::new(4242, "Ada") }, None)
}

/// Creates a starter zoo that has run long enough to have litter, and applies random commands from `generator`.
fn create_randomly_played_zoo(seed: i64, generator: &mut CommandGenerator) -> TestGame {
    let rules = override_rules(&[LARGE_GRANT, EXPENSIVE_MEALS[0], EXPENSIVE_MEALS[1]]);
    let mut game = TestGame::create_in_memory(NewGame { coins: Some(50_000), ..NewGame::new(seed, "Ada") }, rules);
    game.advance_by(2 * GAME_DAY_MS);
    game.play_randomly(generator, 20);
    game
}

/// Returns the funds that would remain after feeding every enclosure.
fn compute_coins_after_feeding(game: &TestGame) -> i64 {
    game.get_coins() - game.enclosures().unwrap().iter().map(|enclosure| enclosure.feeding_cost).sum::<i64>()
}

#[test]
fn grant_is_refused_until_path_has_been_cut_for_whole_day() {
    let mut game = create_starter_without_funds();
    let cut_command = Command::Demolish { x: GATE_PATH.x, y: GATE_PATH.y };
    game.expect_success(cut_command.clone());
    assert_eq!(game.expect_error(Command::ClaimGrant), GameError::GrantNotNeeded);
    game.advance_by(GAME_DAY_MS - 1);
    assert_eq!(game.expect_error(Command::ClaimGrant), GameError::GrantNotNeeded);
    game.advance_by(1);
    game.expect_success(Command::ClaimGrant);
    assert_eq!(game.get_coins(), 200);

    game.expect_success(Command::LayPath { points: vec![GATE_PATH] });
    game.expect_success(cut_command);
    assert_eq!(game.expect_error(Command::ClaimGrant), GameError::GrantNotNeeded);
}

#[test]
fn grant_is_refused_immediately_after_everything_is_sold() {
    let game = TestGame::create_in_memory(NewGame::new(1, "Ada"), override_rules(&[LARGE_GRANT]));
    for animal in game.animals().unwrap() {
        game.expect_success(Command::RehomeAnimal { animal: animal.id });
    }
    for shop in game.shops().unwrap() {
        game.expect_success(Command::Demolish { x: shop.position.x, y: shop.position.y });
    }
    assert_eq!(game.expect_error(Command::ClaimGrant), GameError::GrantNotNeeded);
}

#[test]
fn clearing_paths_and_undoing_keeps_litter_and_rating() {
    let mut game = TestGame::create_starter(4242);
    game.advance_by(51 * MINUTE_MS);
    let original = capture_zoo(&game);
    assert!(original.rating.share(Cause::Litter) < 0);
    game.expect_success(Command::ClearArea { area: Area::new(57, 114, 71, 126) });
    game.expect_success(Command::Undo);
    assert_eq!(capture_zoo(&game), original);
}

#[test]
fn moving_animals_out_during_feeding_saves_no_coins() {
    let mut game = create_zoo_with_herd(Species::Lion, Biome::Savanna, 4, None);
    let home = game.get_first_enclosure_id();
    let spare = game.build_enclosure(get_enclosure_site(1), Biome::Savanna);
    game.dismiss_all_staff();
    game.advance_by(3 * GAME_DAY_MS);
    let expected_coins = compute_coins_after_feeding(&game);
    let moved_ids = game.enclosure(home).unwrap().animals.split_off(1);
    for &animal in &moved_ids {
        game.expect_success(Command::MoveAnimal { animal, enclosure: spare });
    }
    game.expect_success(Command::FeedEnclosure { enclosure: home });
    for animal in moved_ids {
        game.expect_success(Command::MoveAnimal { animal, enclosure: home });
    }
    assert_eq!(game.enclosure(home).unwrap().food, 24);
    assert!(compute_coins_after_feeding(&game) <= expected_coins);
}

#[test]
fn promotion_admits_nobody_at_ticket_price_that_nobody_else_pays() {
    let mut game = create_zoo_with_herd(Species::Zebra, Biome::Savanna, 4, override_rules(&[PRICE_SENSITIVE_VISITORS]));
    let shop_id = game.build_shop(ShopKind::Drinks, 8, SHOP_ROW_Y);
    game.advance_by(4 * MINUTE_MS);
    game.expect_success(Command::SetTicketPrice { price: 100 });
    game.expect_success(Command::PromoteShop { id: shop_id.clone() });
    let attendance_before = game.get_attendance();
    let footfall_before = game.get_shop(&shop_id).stats.footfall;
    game.advance_by(4 * MINUTE_MS);
    // Five arrivals at the shop earn one extra visitor.
    assert!(game.get_shop(&shop_id).stats.footfall >= footfall_before + 5);
    assert_eq!(game.get_attendance(), attendance_before);
}

proptest! {
    #![proptest_config(create_proptest_config(12))]

    #[test]
    fn building_command_and_undo_change_no_figure(seed in 0..1000i64) {
        let mut generator = CommandGenerator::new(seed as u64);
        let mut game = create_randomly_played_zoo(seed, &mut generator);
        for _ in 0..30 {
            game.advance_by(10 * SECOND_MS);
            let original = capture_zoo(&game);
            let command = generator.generate_building_command(&game);
            if matches!(command, Command::Undo | Command::Redo) || game.perform(command.clone()).is_err() {
                continue;
            }
            // An upgrade that admits a queuing visitor has been used.
            if game.perform(Command::Undo) != Err(GameError::UndoLapsed) {
                prop_assert_eq!(capture_zoo(&game), original, "{:?}", command);
            }
        }
    }

    #[test]
    fn cutting_and_restoring_any_path_tile_only_costs_coins(seed in 0..1000i64) {
        let mut generator = CommandGenerator::new(seed as u64);
        let game = create_randomly_played_zoo(seed, &mut generator);
        // A zoo that already qualifies must not receive its grant within a round trip.
        let _ = game.perform(Command::ClaimGrant);
        let mut expected = capture_zoo(&game);
        for TileFigures { position, .. } in expected.tiles.clone().into_iter().filter(|tile| tile.occupant == Occupant::Path) {
            let refund = game.expect_success(Command::Demolish { x: position.x, y: position.y }).refund;
            prop_assert!(game.perform(Command::ClaimGrant).is_err());
            let cost = game.expect_success(Command::LayPath { points: vec![position] }).cost;
            prop_assert!(cost > refund);
            expected.coins += refund - cost;
            prop_assert_eq!(&capture_zoo(&game), &expected);
        }
    }

    #[test]
    fn moving_and_feeding_animals_never_lowers_total_food_cost(seed in 0..1000i64) {
        let mut generator = CommandGenerator::new(seed as u64);
        let mut game = create_randomly_played_zoo(seed, &mut generator);
        game.dismiss_all_staff();
        game.advance_by(GAME_DAY_MS);
        let enclosures = game.enclosures().unwrap();
        let animals = game.animals().unwrap();
        // Each enclosure's feeding cost is rounded up to a whole coin.
        let max_coins = compute_coins_after_feeding(&game) + enclosures.len() as i64;
        for _ in 0..30 {
            let enclosure = generator.choose_item(&enclosures).id;
            let animal = generator.choose_item(&animals).id;
            let command = match generator.sample_below(4) {
                0 => Command::FeedEnclosure { enclosure },
                _ => Command::MoveAnimal { animal, enclosure },
            };
            let _ = game.perform(command);
            prop_assert!(compute_coins_after_feeding(&game) <= max_coins);
        }
    }
}
