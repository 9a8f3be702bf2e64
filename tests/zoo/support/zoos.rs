//! Small sandbox zoos along one straight path.

use isozoo::*;

use super::{TestGame, create_path_command, create_sandbox_setup};

/// Row of the main path. The enclosure sites are in the rows before it.
pub const MAIN_PATH_Y: i32 = 8;
/// The row after the main path, where shops and fixtures are reachable.
pub const SHOP_ROW_Y: i32 = MAIN_PATH_Y + 1;

// Columns of the buildings that `create_zoo_with_shops` places in `SHOP_ROW_Y`.
pub const FOOD_SHOP_X: i32 = 10;
pub const TOILET_X: i32 = 12;
pub const DRINK_SHOP_X: i32 = 14;
pub const BENCH_X: i32 = 16;
pub const GIFT_SHOP_X: i32 = 18;

/// Ids of the shops that `create_zoo_with_shops` builds.
pub struct ShopIds {
    pub food: String,
    pub drinks: String,
    pub gifts: String,
}

/// Returns one of the four 6 x 6 enclosure sites next to the main path. `index` is in `0..4`, from west to east.
pub fn get_enclosure_site(index: i32) -> Area {
    Area::new(2 + 7 * index, 2, 7 + 7 * index, 7)
}

/// Creates a sandbox that has only a path from the gate at (0, 0) and along row `MAIN_PATH_Y`.
pub fn create_zoo_with_path(seed: i64, rules: Option<String>) -> TestGame {
    let game = TestGame::create_in_memory(create_sandbox_setup(seed, 1_000_000), rules);
    game.expect_success(create_path_command(&[(0, 0), (0, MAIN_PATH_Y), (28, MAIN_PATH_Y)]));
    game
}

/// Extends `create_zoo_with_path` with four animals of each of four species, and two keepers.
pub fn create_zoo_with_animals(seed: i64, rules: Option<String>) -> TestGame {
    let game = create_zoo_with_path(seed, rules);
    let herds = [
        (Species::Zebra, Biome::Savanna),
        (Species::Alpaca, Biome::Meadow),
        (Species::Deer, Biome::Forest),
        (Species::Capybara, Biome::Swamp),
    ];
    for (index, (species, biome)) in (0..).zip(herds) {
        let enclosure = game.build_enclosure(get_enclosure_site(index), biome);
        game.buy_animals(species, enclosure, 4);
    }
    game.hire_staff(Role::Keeper);
    game.hire_staff(Role::Keeper);
    game
}

/// Extends `create_zoo_with_animals` with a level 3 shop of each kind, a toilet and a bench.
pub fn create_zoo_with_shops(seed: i64, rules: Option<String>) -> (TestGame, ShopIds) {
    let game = create_zoo_with_animals(seed, rules);
    let food = game.build_shop(ShopKind::Food, FOOD_SHOP_X, SHOP_ROW_Y);
    let drinks = game.build_shop(ShopKind::Drinks, DRINK_SHOP_X, SHOP_ROW_Y);
    let gifts = game.build_shop(ShopKind::Gifts, GIFT_SHOP_X, SHOP_ROW_Y);
    for shop_id in [&food, &drinks, &gifts] {
        game.upgrade_shop(shop_id, 2);
    }
    game.place_fixture(Fixture::Toilet, TOILET_X, SHOP_ROW_Y);
    game.place_fixture(Fixture::Bench, BENCH_X, SHOP_ROW_Y);
    (game, ShopIds { food, drinks, gifts })
}

/// Creates the zoo of `create_zoo_with_shops` under the default rules.
pub fn create_default_zoo(seed: i64) -> TestGame {
    let (game, _) = create_zoo_with_shops(seed, None);
    game
}

/// Creates a zoo with one enclosure of `biome`, `animal_count` animals of `species` and a keeper.
pub fn create_zoo_with_herd(species: Species, biome: Biome, animal_count: usize, rules: Option<String>) -> TestGame {
    let game = create_zoo_with_path(1, rules);
    let enclosure = game.build_enclosure(get_enclosure_site(0), biome);
    game.buy_animals(species, enclosure, animal_count);
    game.hire_staff(Role::Keeper);
    game
}
