//! Visitors' movement, choices, satisfaction and thoughts, and their effect on the rating.

use std::collections::BTreeMap;

use isozoo::*;

use crate::support::*;

/// Last column of the rectangular path loop whose other sides are column 0, row 0 and row `MAIN_PATH_Y`.
const LOOP_MAX_X: i32 = 30;
const LOOP_LENGTH: i32 = 2 * (LOOP_MAX_X + MAIN_PATH_Y);

/// Returns the clockwise distance in tiles from the gate to `position` along the path loop.
fn get_loop_offset(position: Position) -> i32 {
    match position {
        Position { x, y: 0 } => x,
        Position { x: LOOP_MAX_X, y } => LOOP_MAX_X + y,
        Position { x, y: MAIN_PATH_Y } => LOOP_LENGTH - MAIN_PATH_Y - x,
        Position { y, .. } => LOOP_LENGTH - y,
    }
}

/// Returns the length in tiles of the shorter route from `start` to `end` along the path loop.
fn compute_loop_distance(start: Position, end: Position) -> i32 {
    let difference = (get_loop_offset(start) - get_loop_offset(end)).abs();
    difference.min(LOOP_LENGTH - difference)
}

/// Simulates one game day and returns all visitors' thoughts, sampled every five seconds.
fn collect_thoughts(mut game: TestGame) -> Vec<Thought> {
    const SAMPLE_INTERVAL_MS: i64 = 5 * SECOND_MS;
    let mut thoughts = Vec::new();
    for _ in 0..GAME_DAY_MS / SAMPLE_INTERVAL_MS {
        game.advance_by(SAMPLE_INTERVAL_MS);
        thoughts.extend(game.list_visitors().into_iter().flat_map(|visitor| visitor.thoughts));
    }
    thoughts
}

fn contains_thought(thoughts: &[Thought], kind: ThoughtKind) -> bool {
    thoughts.iter().any(|thought| thought.kind == kind)
}

/// Returns the mean of the cells of `layer` within `area`, or `None` if it has no cell there.
fn compute_heat_map_mean(game: &TestGame, layer: HeatLayer, area: Area) -> Option<i32> {
    let columns = area.start.x..=area.end.x;
    let rows = area.start.y..=area.end.y;
    let mut cells = game.heat_map(layer).unwrap();
    cells.retain(|cell| columns.contains(&cell.x) && rows.contains(&cell.y));
    let total: i32 = cells.iter().map(|cell| cell.value).sum();
    total.checked_div(cells.len() as i32)
}

#[test]
fn visitors_on_path_loop_move_one_tile_per_step_along_shortest_route() {
    let mut game = create_default_zoo(1);
    // Closes the loop, so that every destination has two routes.
    game.expect_success(create_path_command(&[(0, 0), (LOOP_MAX_X, MAIN_PATH_Y), (28, MAIN_PATH_Y)]));
    let mut previous_visitors = Vec::<VisitorFigures>::new();
    let mut step_count = 0;
    for _ in 0..1000 {
        game.advance_by(300);
        let visitors = game.list_visitors();
        for visitor in &visitors {
            assert!(game.is_connected(visitor.position));
            if let Some(previous) = previous_visitors.iter().find(|previous| previous.id == visitor.id)
                && previous.position != visitor.position
            {
                assert_eq!(compute_loop_distance(previous.position, visitor.position), 1);
                let distance_before = compute_loop_distance(previous.position, previous.destination);
                let distance_after = compute_loop_distance(visitor.position, previous.destination);
                assert_eq!(distance_after + 1, distance_before);
                step_count += 1;
            }
        }
        previous_visitors = visitors;
    }
    assert!(step_count > 5000);
}

#[test]
fn higher_ticket_price_decreases_attendance_and_satisfaction_and_increases_revenue() {
    let raise_price = |game: &TestGame| {
        game.expect_success(Command::SetTicketPrice { price: 25 });
    };
    let get_ticket_revenue = |game: &TestGame| game.get_ledger_total(Book::Zoo, EntryKind::Tickets);
    assert_decreases(measure_effect(create_default_zoo, raise_price, 2, TestGame::get_attendance));
    assert_decreases(measure_effect(create_default_zoo, raise_price, 2, TestGame::get_satisfaction));
    assert_increases(measure_effect(create_default_zoo, raise_price, 2, get_ticket_revenue));
}

#[test]
fn new_high_appeal_species_increases_attendance_and_variety_more_than_existing_species() {
    let measure_with_species = |species, measure: fn(&TestGame) -> i64| {
        let add_herd = |game: &TestGame| {
            let enclosure = game.build_enclosure(Area::new(20, SHOP_ROW_Y, 27, SHOP_ROW_Y + 7), Biome::Savanna);
            game.buy_animals(species, enclosure, 3);
        };
        measure_effect(create_default_zoo, add_herd, 1, measure).changed
    };
    let get_variety_rating = |game: &TestGame| game.rating().unwrap().share(Cause::Variety);
    for measure in [TestGame::get_attendance, get_variety_rating] {
        let baseline = measure_with_species(Species::Zebra, measure);
        let changed = measure_with_species(Species::Elephant, measure);
        assert_increases(Comparison { baseline, changed });
    }
}

#[test]
fn most_visitors_view_higher_appeal_enclosure_first() {
    let mut game = create_zoo_with_path(1, None);
    let rabbit_enclosure = game.build_enclosure(Area::new(11, 2, 16, 7), Biome::Meadow);
    game.buy_animals(Species::Rabbit, rabbit_enclosure, 2);
    let lion_enclosure = game.build_enclosure(Area::new(11, SHOP_ROW_Y, 18, SHOP_ROW_Y + 7), Biome::Savanna);
    game.buy_animals(Species::Lion, lion_enclosure, 6);
    let mut first_species_by_visitor = BTreeMap::new();
    for _ in 0..10 * MINUTE_MS / SECOND_MS {
        game.advance_by(SECOND_MS);
        for visitor in game.list_visitors() {
            if let Some(species) = visitor.thoughts.iter().rev().find_map(|thought| thought.species) {
                first_species_by_visitor.entry(visitor.id).or_insert(species);
            }
        }
    }
    let visitor_count = first_species_by_visitor.len();
    let lion_count = first_species_by_visitor.values().filter(|&&species| species == Species::Lion).count();
    assert!(lion_count * 10 > visitor_count * 6, "{lion_count} of {visitor_count} visitors viewed the lions first");
}

#[test]
fn demolishing_any_shop_toilet_or_bench_decreases_satisfaction() {
    for x in [FOOD_SHOP_X, TOILET_X, DRINK_SHOP_X, BENCH_X, GIFT_SHOP_X] {
        let demolish_building = |game: &TestGame| {
            game.expect_success(Command::Demolish { x, y: SHOP_ROW_Y });
        };
        let Comparison { baseline, changed } =
            measure_effect(create_default_zoo, demolish_building, 2, TestGame::get_satisfaction);
        assert!(changed < baseline, "x = {x}: expected a decrease from {baseline}, got {changed}");
    }
}

#[test]
fn decorations_increase_satisfaction_rating_and_attendance() {
    let place_fountains = |game: &TestGame| {
        for x in (2..28).step_by(5) {
            game.place_fixture(Fixture::Fountain, x, SHOP_ROW_Y + 1);
        }
    };
    assert_increases(measure_effect(create_default_zoo, place_fountains, 2, TestGame::get_satisfaction));
    assert_increases(measure_effect(create_default_zoo, place_fountains, 2, |game| game.get_stat(Stat::Rating)));
    assert_increases(measure_effect(create_default_zoo, place_fountains, 3, TestGame::get_attendance));
}

#[test]
fn water_beside_path_increases_satisfaction() {
    let dig_water = |game: &TestGame| {
        game.expect_success(Command::DigWater { area: Area::new(1, SHOP_ROW_Y, 28, SHOP_ROW_Y) });
    };
    assert_increases(measure_effect(create_default_zoo, dig_water, 1, TestGame::get_satisfaction));
}

#[test]
fn bins_decrease_litter_and_increase_satisfaction_and_rating() {
    let place_bins = |game: &TestGame| {
        for x in (2..30).step_by(6) {
            game.place_fixture(Fixture::Bin, x, SHOP_ROW_Y + 1);
        }
    };
    let sum_litter =
        |game: &TestGame| game.heat_map(HeatLayer::Litter).unwrap().iter().map(|cell| i64::from(cell.value)).sum();
    let get_litter_rating = |game: &TestGame| game.rating().unwrap().share(Cause::Litter);
    assert_decreases(measure_effect(create_default_zoo, place_bins, 1, sum_litter));
    assert_increases(measure_effect(create_default_zoo, place_bins, 1, TestGame::get_satisfaction));
    assert_increases(measure_effect(create_default_zoo, place_bins, 1, get_litter_rating));
}

#[test]
fn thoughts_reflect_facilities_and_species_in_zoo() {
    let without_facilities = collect_thoughts(create_zoo_with_animals(1, None));
    let with_facilities = collect_thoughts(create_default_zoo(1));
    for (need, need_met) in [
        (ThoughtKind::Hungry, ThoughtKind::TastyFood),
        (ThoughtKind::NeedsToilet, ThoughtKind::Relieved),
        (ThoughtKind::Tired, ThoughtKind::Rested),
    ] {
        assert!(contains_thought(&without_facilities, need), "{need}");
        assert!(!contains_thought(&without_facilities, need_met), "{need_met}");
        assert!(contains_thought(&with_facilities, need_met), "{need_met}");
    }
    assert!(contains_thought(&with_facilities, ThoughtKind::Litter));
    assert!(!contains_thought(&without_facilities, ThoughtKind::Litter));
    assert!(!contains_thought(&with_facilities, ThoughtKind::NeedsToilet));
    assert!(!contains_thought(&with_facilities, ThoughtKind::SadAnimal));

    let zoo_species = [Species::Zebra, Species::Alpaca, Species::Deer, Species::Capybara];
    assert!(contains_thought(&without_facilities, ThoughtKind::SawFavourite));
    for species in without_facilities.iter().filter_map(|thought| thought.species) {
        assert!(zoo_species.contains(&species), "{species}");
    }
}

#[test]
fn heat_maps_show_higher_footfall_near_shops_and_higher_mood_past_enclosures() {
    let mut game = create_default_zoo(1);
    game.expect_success(create_path_command(&[(0, MAIN_PATH_Y), (0, 30)]));
    game.expect_success(create_path_command(&[(10, 20), (20, 20)]));
    game.advance_by(GAME_DAY_MS + 8 * MINUTE_MS);

    let compute_footfall = |area| compute_heat_map_mean(&game, HeatLayer::Footfall, area);
    let shop_footfall = compute_footfall(Area::new(8, MAIN_PATH_Y, 20, MAIN_PATH_Y));
    let dead_end_footfall = compute_footfall(Area::new(0, 15, 0, 30));
    let disconnected_footfall = compute_footfall(Area::new(10, 20, 20, 20));
    assert!(shop_footfall > dead_end_footfall.map(|footfall| 2 * footfall));
    assert_eq!(disconnected_footfall, None);

    // The mean near the gate includes arriving visitors, who have not viewed an enclosure yet.
    let gate_mood = compute_heat_map_mean(&game, HeatLayer::Mood, Area::new(0, 0, 0, 6));
    let path_end_mood = compute_heat_map_mean(&game, HeatLayer::Mood, Area::new(20, MAIN_PATH_Y, 28, MAIN_PATH_Y));
    assert!(path_end_mood > gate_mood);
}
