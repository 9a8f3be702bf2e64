//! The effect of each staff role, and staff movement, zones, levels and wages.

use isozoo::*;

use crate::support::*;

/// Returns a change for `measure_effect` that hires one employee for `role`.
fn create_hiring_change(role: Role) -> impl Fn(&TestGame) {
    move |game| {
        game.hire_staff(role);
    }
}

fn create_zoo_without_staff(seed: i64) -> TestGame {
    let game = create_default_zoo(seed);
    game.dismiss_all_staff();
    game
}

fn get_first_employee(game: &TestGame) -> StaffFigures {
    game.staff().unwrap().remove(0)
}

#[test]
fn hiring_keeper_increases_welfare() {
    let hire_keeper = create_hiring_change(Role::Keeper);
    assert_increases(measure_effect(create_zoo_without_staff, hire_keeper, 3, TestGame::compute_mean_welfare));
}

#[test]
fn hiring_vet_decreases_ill_animal_count() {
    let create_zoo_with_illness = |seed| {
        let (game, _) = create_zoo_with_shops(seed, override_rules(&[FREQUENT_ILLNESS]));
        game
    };
    let hire_vet = create_hiring_change(Role::Vet);
    assert_decreases(measure_effect(create_zoo_with_illness, hire_vet, 4, TestGame::count_ill_animals));
}

#[test]
fn hiring_cleaner_reduces_litter_penalty() {
    let hire_cleaner = create_hiring_change(Role::Cleaner);
    let get_litter_rating = |game: &TestGame| game.rating().unwrap().share(Cause::Litter);
    assert_increases(measure_effect(create_default_zoo, hire_cleaner, 1, get_litter_rating));
}

#[test]
fn hiring_clerk_increases_sales_of_overloaded_shop() {
    let create_zoo_with_one_shop = |seed| {
        let game = create_zoo_with_animals(seed, None);
        game.build_shop(ShopKind::Drinks, 14, SHOP_ROW_Y);
        game
    };
    let hire_clerk = create_hiring_change(Role::Clerk);
    assert_increases(measure_effect(create_zoo_with_one_shop, hire_clerk, 1, |game| game.get_stat(Stat::Sales)));
}

#[test]
fn hiring_guide_increases_satisfaction() {
    let hire_guide = create_hiring_change(Role::Guide);
    assert_increases(measure_effect(create_default_zoo, hire_guide, 1, TestGame::get_satisfaction));
}

#[test]
fn keeper_walks_to_reachable_enclosure_and_skips_unreachable_one() {
    let mut game = create_zoo_with_path(1, None);
    let distant_enclosure = game.build_enclosure(get_enclosure_site(3), Biome::Meadow);
    let unreachable_enclosure = game.build_enclosure(Area::new(10, 20, 15, 25), Biome::Meadow);
    game.buy_animals(Species::Rabbit, distant_enclosure, 2);
    game.buy_animals(Species::Rabbit, unreachable_enclosure, 2);
    game.advance_by(GAME_DAY_MS + 3 * MINUTE_MS);
    game.hire_staff(Role::Keeper);
    let deadline_ms = game.now_ms + MINUTE_MS;
    let mut previous_position = Position::new(0, 0);
    while game.enclosure(distant_enclosure).unwrap().food < 90 {
        game.advance_by(300);
        let position = get_first_employee(&game).position;
        let step_distance = position.x.abs_diff(previous_position.x) + position.y.abs_diff(previous_position.y);
        assert!(step_distance <= 1, "the keeper moved from {previous_position:?} to {position:?}");
        assert!(game.now_ms < deadline_ms, "timeout: the enclosure was not fed within one minute");
        previous_position = position;
    }
    assert!(previous_position.x >= 23);
    game.advance_by(GAME_DAY_MS);
    assert_eq!(game.enclosure(unreachable_enclosure).unwrap().food, 0);
}

/// Creates a large sandbox with a rabbit next to the gate, and a straight path that leads 100 tiles north from it.
fn create_zoo_with_long_path(rules: Option<String>) -> TestGame {
    let setup = NewGame { map: Some(MapKind::Vast), ..create_sandbox_setup(4242, 100_000) };
    let game = TestGame::create_in_memory(setup, rules);
    game.expect_success(create_path_command(&[(64, 126), (64, 26)]));
    let enclosure = game.build_enclosure(Area::new(65, 124, 67, 126), Biome::Meadow);
    game.buy_animals(Species::Rabbit, enclosure, 1);
    game
}

/// Builds an enclosure of four lions next to the long path, whose last row is `last_y`, and returns its id.
fn add_lion_enclosure(game: &TestGame, last_y: i32) -> i32 {
    let enclosure = game.build_enclosure(Area::new(65, last_y - 7, 74, last_y), Biome::Savanna);
    game.buy_animals(Species::Lion, enclosure, 4);
    enclosure
}

#[test]
fn guide_talks_at_distant_lions_instead_of_nearby_rabbit() {
    for last_y in [97, 33] {
        let mut game = create_zoo_with_long_path(None);
        add_lion_enclosure(&game, last_y);
        game.hire_staff(Role::Guide);
        game.advance_by(500 * SECOND_MS);
        let guide = get_first_employee(&game);
        assert_eq!(guide.duty, Duty::Talking);
        assert!(guide.position.y <= last_y, "the guide is at {:?}", guide.position);
    }
}

#[test]
fn clerk_serves_at_distant_busy_shop_instead_of_nearby_idle_one() {
    // Visitors arrive with no needs, so they pass the gift shop at the gate.
    let mut game =
        create_zoo_with_long_path(override_rules(&[("need_on_arrival = [0, 65]", "need_on_arrival = [0, 0]")]));
    game.build_shop(ShopKind::Gifts, 63, 126);
    game.build_shop(ShopKind::Drinks, 63, 90);
    add_lion_enclosure(&game, 93);
    game.hire_staff(Role::Clerk);
    game.advance_until(|game| get_first_employee(game).position == Position::new(64, 90));
}

#[test]
fn overloaded_keeper_does_not_let_distant_enclosure_starve() {
    // The nearby enclosures always need tending, and are never neglected.
    let mut game = create_zoo_with_long_path(override_rules(&[
        ("tend_below = 60", "tend_below = 100"),
        ("job_ms = 10000", "job_ms = 40000"),
    ]));
    let second_enclosure = game.build_enclosure(Area::new(61, 124, 63, 126), Biome::Meadow);
    game.buy_animals(Species::Rabbit, second_enclosure, 1);
    let distant_enclosure = add_lion_enclosure(&game, 33);
    game.hire_staff(Role::Keeper);
    for _ in 0..40 {
        game.advance_by(GAME_HOUR_MS);
        assert!(game.enclosure(distant_enclosure).unwrap().food > 0);
    }
}

#[test]
fn keeper_with_zone_feeds_only_enclosures_in_zone() {
    let mut game = create_zoo_without_staff(1);
    let keeper = game.hire_staff(Role::Keeper);
    game.expect_success(Command::SetStaffZone { staff: keeper, area: Some(Area::new(12, 9, 0, 0)) });
    game.advance_by(3 * GAME_DAY_MS);
    let has_food: Vec<bool> = game.enclosures().unwrap().iter().map(|enclosure| enclosure.food > 0).collect();
    assert_eq!(has_food, [true, true, false, false]);
}

#[test]
fn clerk_gains_levels_with_work_and_shortens_service_time() {
    let mut game = create_zoo_with_path(1, None);
    let shop_id = game.build_shop(ShopKind::Food, 5, SHOP_ROW_Y);
    game.hire_staff(Role::Clerk);
    let is_clerk_serving = |game: &TestGame| get_first_employee(game).duty == Duty::Serving;

    game.advance_by(0);
    game.advance_until(is_clerk_serving);
    let initial_service_ms = game.get_shop(&shop_id).service_ms;
    assert_eq!(get_first_employee(&game).level, 1);
    assert_eq!(initial_service_ms, 5000 * 100 / 140);

    game.advance_by(20 * GAME_DAY_MS);
    game.advance_until(is_clerk_serving);
    assert_eq!(get_first_employee(&game).level, 3);
    assert!(game.get_shop(&shop_id).service_ms < initial_service_ms);
}

#[test]
fn unpaid_employee_stops_working_and_resumes_when_paid() {
    let setup = NewGame { coins: Some(10), ..NewGame::new(1, "Ada") };
    let mut game = TestGame::create_in_memory(setup, override_rules(&[PRICE_SENSITIVE_VISITORS]));
    game.expect_success(Command::SetTicketPrice { price: 100 });
    let events = game.advance_in_steps(GAME_DAY_MS + MINUTE_MS);
    assert!(events.iter().any(|event| event.code() == "STAFF_UNPAID"));
    let job_count = get_first_employee(&game).jobs_done;
    game.advance_by(3 * GAME_DAY_MS);
    let keeper = get_first_employee(&game);
    assert_eq!(keeper.duty, Duty::Unpaid);
    assert_eq!(keeper.jobs_done, job_count);

    game.expect_success(Command::Invest { coins: 100 });
    game.advance_by(3 * MINUTE_MS);
    assert!(get_first_employee(&game).jobs_done > job_count);
    assert_eq!(game.get_ledger_total(Book::Zoo, EntryKind::Wages), -30);
}
