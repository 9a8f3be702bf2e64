//! No result depends on the slot of a shop or an enclosure, or on what occupied that slot before.

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

/// More than the 64 bits of one machine word.
const ENCLOSURE_PLACEHOLDER_COUNT: i32 = 90;
const SHOP_PLACEHOLDER_COUNT: i32 = 8;
const PLACEHOLDERS_PER_ROW: i32 = 16;
const SHOP_PLACEHOLDER_Y: i32 = 19;

/// The figures of a zoo, with its buildings in an order that is independent of their slots.
#[derive(Debug, PartialEq)]
struct ZooSnapshot {
    status: Status,
    sighting_count: i64,
    shops: Vec<ShopFigures>,
    enclosures: Vec<EnclosureFigures>,
    staff: Vec<StaffFigures>,
    visitors: Vec<VisitorFigures>,
    advice: Vec<Advice>,
}

fn capture_zoo(game: &TestGame) -> ZooSnapshot {
    let mut shops = game.shops().unwrap();
    shops.sort_by_key(|shop| shop.id.clone());
    let mut enclosures = game.enclosures().unwrap();
    enclosures.sort_by_key(|enclosure| enclosure.id);
    ZooSnapshot {
        status: game.status().unwrap(),
        sighting_count: game.get_stat(Stat::Sightings),
        shops,
        enclosures,
        staff: game.staff().unwrap(),
        visitors: game.list_visitors(),
        advice: game.advice().unwrap(),
    }
}

/// Builds small enclosures far from the paths, and returns a tile of each in slot order.
fn build_enclosure_placeholders(game: &TestGame) -> Vec<Position> {
    let mut positions = Vec::new();
    for index in 0..ENCLOSURE_PLACEHOLDER_COUNT {
        let x = 2 * (index % PLACEHOLDERS_PER_ROW);
        let y = SHOP_PLACEHOLDER_Y + 1 + 2 * (index / PLACEHOLDERS_PER_ROW);
        game.build_enclosure(Area::new(x, y, x + 1, y + 1), Biome::Meadow);
        positions.push(Position::new(x, y));
    }
    positions
}

fn demolish_building(game: &TestGame, Position { x, y }: Position) {
    game.expect_success(Command::Demolish { x, y });
}

/// Creates a zoo whose layout, ids and funds depend only on `seed`. `choose_index(count)` selects which of the `count`
/// remaining placeholders vacates its slot for the next building.
fn create_zoo_with_slots(seed: i64, mut choose_index: impl FnMut(usize) -> usize) -> TestGame {
    let game = TestGame::create_on_disk(create_sandbox_setup(seed, 1_000_000), override_rules(&[CERTAIN_BREEDING]));
    game.expect_success(create_path_command(&[(0, 0), (0, MAIN_PATH_Y), (28, MAIN_PATH_Y)]));
    let mut enclosure_placeholders = build_enclosure_placeholders(&game);
    let mut shop_placeholders: Vec<_> =
        (0..SHOP_PLACEHOLDER_COUNT).map(|x| Position::new(x, SHOP_PLACEHOLDER_Y)).collect();
    for position in &shop_placeholders {
        game.build_shop(ShopKind::Gifts, position.x, position.y);
    }
    let mut enclosure_ids = Vec::new();
    for site_index in 0..4 {
        demolish_building(&game, enclosure_placeholders.remove(choose_index(enclosure_placeholders.len())));
        enclosure_ids.push(game.build_enclosure(get_enclosure_site(site_index), Biome::Meadow));
        demolish_building(&game, shop_placeholders.remove(choose_index(shop_placeholders.len())));
        let kind = if site_index < 2 { ShopKind::Drinks } else { ShopKind::Food };
        game.build_shop(kind, 6 + 4 * site_index, SHOP_ROW_Y);
    }
    for position in enclosure_placeholders.into_iter().chain(shop_placeholders) {
        demolish_building(&game, position);
    }
    // Using the newest building expires every undo step, so no placeholder can return.
    enclosure_ids.push(game.build_enclosure(Area::new(22, SHOP_ROW_Y, 27, SHOP_ROW_Y + 5), Biome::Meadow));
    for enclosure in enclosure_ids {
        game.buy_animals(Species::Rabbit, enclosure, 3);
    }
    for &role in Role::ALL {
        game.hire_staff(role);
    }
    game
}

/// Replaces the starter zoo's deer by a zebra in a new enclosure, and returns the sightings of the next four minutes.
/// `reserve_slot` runs after the demolition.
fn count_sightings_after_replacement(reserve_slot: impl Fn(&TestGame)) -> i64 {
    let mut game = TestGame::create_in_memory(NewGame { coins: Some(9000), ..NewGame::new(4242, "Ada") }, None);
    game.advance_by(3 * MINUTE_MS);
    game.expect_success(Command::SetTicketPrice { price: 100 });
    for deer in game.animals().unwrap().iter().filter(|animal| animal.species == Species::Deer) {
        game.expect_success(Command::RehomeAnimal { animal: deer.id });
    }
    demolish_building(&game, Position::new(65, 115));
    reserve_slot(&game);
    let enclosure = game.build_enclosure(Area::new(65, 115, 69, 119), Biome::Savanna);
    game.buy_animals(Species::Zebra, enclosure, 1);
    let count_before = game.get_stat(Stat::Sightings);
    game.advance_by(4 * MINUTE_MS);
    game.get_stat(Stat::Sightings) - count_before
}

#[test]
fn enclosure_in_reused_slot_gets_as_many_sightings_as_in_new_slot() {
    let reused_slot_count = count_sightings_after_replacement(|_| {});
    let new_slot_count = count_sightings_after_replacement(|game| {
        game.build_enclosure(Area::new(50, 124, 51, 125), Biome::Meadow);
    });
    assert_eq!(reused_slot_count, new_slot_count);
    assert!(reused_slot_count >= 30, "{reused_slot_count} sightings");
}

#[test]
fn enclosures_64_slots_apart_are_seen_separately_across_reopen() {
    let mut low_slot_game = create_zoo_with_slots(1, |_| 0);
    // The enclosures take the slots 0, 64, 1 and 65.
    let mut indices = [0, 0, 63, 0, 0, 0, 62, 0].into_iter();
    let mut high_slot_game = create_zoo_with_slots(1, |_| indices.next().unwrap());
    for _ in 0..2 {
        low_slot_game.advance_by(3 * MINUTE_MS);
        high_slot_game.advance_by(3 * MINUTE_MS);
        high_slot_game.reopen_save();
    }
    assert_eq!(capture_zoo(&high_slot_game), capture_zoo(&low_slot_game));
}

proptest! {
    #![proptest_config(create_proptest_config(6))]

    #[test]
    fn random_play_has_same_results_for_any_slot_allocation(seed in 0..1000i64) {
        let mut generator = CommandGenerator::new(seed as u64);
        let mut ordered_game = create_zoo_with_slots(seed, |_| 0);
        let mut shuffled_game = create_zoo_with_slots(seed, |count| generator.sample_below(count as i32) as usize);
        for _ in 0..60 {
            let delay_ms = generator.choose_item(&[0, 5 * SECOND_MS, MINUTE_MS, 4 * MINUTE_MS]);
            ordered_game.advance_by(delay_ms);
            shuffled_game.advance_by(delay_ms);
            let command = generator.generate_zoo_command(&ordered_game);
            prop_assert_eq!(ordered_game.perform(command.clone()), shuffled_game.perform(command));
            prop_assert_eq!(capture_zoo(&ordered_game), capture_zoo(&shuffled_game));
        }
    }
}
