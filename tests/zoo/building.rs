//! Buying land, building paths, water and enclosures, and moving buildings.

use std::assert_matches;
use std::collections::BTreeSet;

use isozoo::*;

use crate::support::*;

fn get_occupant(game: &TestGame, x: i32, y: i32) -> Occupant {
    game.tiles(Area::new(x, y, x, y)).unwrap().remove(0).occupant
}

#[test]
fn plot_purchase_requires_adjacency_and_costs_more_each_time() {
    let game = TestGame::create_in_memory(NewGame { coins: Some(1_010_000), ..NewGame::new(1, "Ada") }, None);
    let path_command = create_path_command(&[(64, 113), (64, 110)]);
    assert_eq!(game.expect_error(path_command.clone()), GameError::LandNotOwned { x: 64, y: 111 });
    assert_eq!(game.expect_error(Command::BuyPlot { x: 64, y: 90 }), GameError::NotAdjacent);
    assert_eq!(game.land().unwrap().for_sale.len(), 4);
    assert_eq!(game.expect_success(Command::BuyPlot { x: 64, y: 100 }).cost, 1500);
    assert_eq!(game.expect_success(Command::BuyPlot { x: 64, y: 90 }).cost, 1_001_500);
    game.expect_success(path_command);

    let all_tiles = game.tiles(Area::new(0, 0, 127, 127)).unwrap();
    let biomes: BTreeSet<Biome> = all_tiles.iter().map(|tile| tile.biome).collect();
    assert_eq!(biomes.len(), Biome::ALL.len());
}

#[test]
fn path_command_is_atomic_bridges_water_and_charges_only_new_tiles() {
    let game = TestGame::create_sandbox(1);
    assert_eq!(game.expect_success(Command::DigWater { area: Area::new(4, 3, 3, 0) }).cost, 8 * 4);
    assert_eq!(game.expect_success(create_path_command(&[(0, 0), (6, 2)])).cost, 6 * 2 + 2 * 12);
    assert_eq!(get_occupant(&game, 3, 0), Occupant::Bridge);
    assert_eq!(get_occupant(&game, 6, 2), Occupant::Path);
    assert_eq!(get_occupant(&game, 3, 1), Occupant::Water);
    assert_eq!(game.expect_success(create_path_command(&[(0, 0), (7, 0)])).cost, 2);

    game.build_shop(ShopKind::Food, 9, 0);
    assert_eq!(game.expect_error(create_path_command(&[(7, 0), (12, 0)])), GameError::TileOccupied { x: 9, y: 0 });
    assert_eq!(get_occupant(&game, 8, 0), Occupant::Empty);
    game.expect_success(Command::Demolish { x: 3, y: 0 });
    assert_eq!(get_occupant(&game, 3, 0), Occupant::Water);
}

#[test]
fn bridge_restores_sales_when_water_cuts_main_path() {
    let create_zoo_cut_by_water = |seed| {
        let game = create_default_zoo(seed);
        game.expect_success(Command::Demolish { x: 0, y: 4 });
        game.expect_success(Command::DigWater { area: Area::new(0, 4, 1, 4) });
        game
    };
    let build_bridge = |game: &TestGame| {
        game.expect_success(create_path_command(&[(0, 4)]));
    };
    let sales = measure_effect(create_zoo_cut_by_water, build_bridge, 1, |game| game.get_stat(Stat::Sales));
    assert_eq!(sales.baseline, 0);
    assert!(sales.changed > 100);
}

#[test]
fn building_at_invalid_position_returns_specific_error() {
    let game = TestGame::create_sandbox(1);
    let get_build_error = |x, y| game.expect_error(Command::BuildShop { kind: ShopKind::Food, x, y });
    assert_eq!(get_build_error(0, 0), GameError::TileOccupied { x: 0, y: 0 });
    assert_eq!(get_build_error(32, 0), GameError::OutOfBounds { x: 32, y: 0 });
    assert_eq!(game.expect_error(Command::Demolish { x: 0, y: 0 }), GameError::GateIsFixed);
    assert_eq!(game.expect_error(Command::Demolish { x: 3, y: 3 }), GameError::NothingThere { x: 3, y: 3 });

    let maximal_area = Area::new(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    let out_of_bounds_commands = [
        Command::DigWater { area: maximal_area },
        Command::BuildEnclosure { area: maximal_area, biome: Biome::Meadow },
        Command::LayPath { points: vec![Position::new(1, 1), maximal_area.end] },
        Command::MoveBuilding { start: Position::new(0, 0), end: maximal_area.start },
    ];
    for command in out_of_bounds_commands {
        assert_matches!(game.expect_error(command), GameError::OutOfBounds { .. });
    }
    assert_matches!(game.tiles(maximal_area), Err(GameError::OutOfBounds { .. }));
    assert_matches!(game.expect_error(create_path_command(&[])), GameError::OutOfRange { .. });
    let build_narrow_enclosure = Command::BuildEnclosure { area: Area::new(2, 2, 2, 6), biome: Biome::Meadow };
    assert_matches!(game.expect_error(build_narrow_enclosure), GameError::OutOfRange { .. });
}

#[test]
fn merging_enclosures_keeps_animals_and_increases_capacity() {
    let game = TestGame::create_sandbox(1);
    let first = game.build_enclosure(Area::new(2, 2, 5, 5), Biome::Meadow);
    let second = game.build_enclosure(Area::new(6, 2, 9, 5), Biome::Meadow);
    let buy_alpaca = |enclosure| game.perform(Command::BuyAnimal { species: Species::Alpaca, enclosure, sex: None });
    let mut animal_ids = Vec::new();
    for enclosure in [first, second] {
        while let Ok(receipt) = buy_alpaca(enclosure) {
            animal_ids.push(receipt.animal.unwrap());
        }
    }
    assert_eq!(buy_alpaca(first), Err(GameError::EnclosureFull { required: 20, free: 12 }));

    game.expect_success(Command::MergeEnclosures { first, second });
    assert_eq!(game.enclosures().unwrap().len(), 1);
    assert_eq!(game.enclosure(first).unwrap().animals, animal_ids);
    for _ in 0..2 {
        assert!(buy_alpaca(first).is_ok());
    }

    let distant_enclosure = game.build_enclosure(Area::new(20, 2, 23, 5), Biome::Meadow);
    let forest_enclosure = game.build_enclosure(Area::new(10, 2, 13, 5), Biome::Forest);
    let get_merge_error = |second| game.expect_error(Command::MergeEnclosures { first, second });
    assert_eq!(get_merge_error(distant_enclosure), GameError::NotAdjacent);
    assert_matches!(get_merge_error(forest_enclosure), GameError::BiomesDiffer { .. });
    assert_eq!(game.expect_error(Command::Demolish { x: 2, y: 2 }), GameError::EnclosureNotEmpty { animals: 12 });
}

#[test]
fn moved_building_keeps_state_and_operates_at_new_position() {
    let (mut game, shop_ids) = create_zoo_with_shops(1, None);
    game.advance_by(6 * MINUTE_MS);
    let original = game.get_shop(&shop_ids.food);
    let destination = Position::new(4, SHOP_ROW_Y);
    game.expect_success(Command::MoveBuilding { start: original.position, end: destination });
    let moved = game.get_shop(&shop_ids.food);
    assert_eq!(moved.position, destination);
    assert_eq!(moved.stats, original.stats);
    assert_eq!(moved.level, original.level);
    assert_eq!(get_occupant(&game, FOOD_SHOP_X, SHOP_ROW_Y), Occupant::Empty);
    game.advance_by(3 * MINUTE_MS);
    assert!(game.get_shop(&shop_ids.food).stats.visitors_served > original.stats.visitors_served);

    // A move by one tile, so that the new area overlaps the old one.
    let enclosure = game.enclosures().unwrap().remove(0);
    game.expect_success(Command::MoveBuilding { start: Position::new(2, 2), end: Position::new(1, 2) });
    assert_eq!(get_occupant(&game, 1, 2), Occupant::Enclosure { id: enclosure.id });
    assert_eq!(get_occupant(&game, 7, 2), Occupant::Empty);
    assert_eq!(game.enclosure(enclosure.id).unwrap().animals, enclosure.animals);
    game.audit().unwrap();
}
