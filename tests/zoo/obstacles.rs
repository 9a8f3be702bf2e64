//! The adviser names whatever is unreachable, outside every zone or blocked, and its command removes the cause.

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

const MAX_ADVICE_COUNT: usize = 12;
/// The most commands that may be needed to remove every obstacle of a randomly played zoo.
const MAX_REMEDY_COUNT: usize = 40;
const PATH_PROBLEMS: &[Problem] = &[Problem::PathCut, Problem::Unreachable];
const BIRTH_PROBLEMS: &[Problem] = &[Problem::HerdAtLimit, Problem::NoSpaceForYoung];

fn find_advice(game: &TestGame, problems: &[Problem]) -> Option<Advice> {
    game.advice().unwrap().into_iter().find(|advice| problems.contains(&advice.problem))
}

/// Returns whether the zoo has employees of `role`, and the zone of each excludes the enclosure `id`.
fn is_outside_zones(game: &TestGame, role: Role, id: i32) -> bool {
    let mut employees = game.staff().unwrap();
    employees.retain(|employee| employee.role == role);
    let excludes_enclosure =
        |zone: Area| game.tiles(zone).unwrap().iter().all(|tile| tile.occupant != Occupant::Enclosure { id });
    !employees.is_empty() && employees.iter().all(|employee| employee.zone.is_some_and(excludes_enclosure))
}

/// Finds an obstacle from the zoo's figures, without the adviser. Returns the problems that may name it.
fn find_expected_problems(game: &TestGame) -> Option<&'static [Problem]> {
    let has_unreachable_shop = game.shops().unwrap().iter().any(|shop| shop.state == ShopState::Unreachable);
    if has_unreachable_shop || game.enclosures().unwrap().iter().any(|enclosure| !enclosure.reachable) {
        return Some(PATH_PROBLEMS);
    }
    for animal in game.animals().unwrap() {
        if game.staff().unwrap().iter().all(|employee| employee.role != Role::Keeper) {
            return Some(&[Problem::NoKeeper]);
        }
        if is_outside_zones(game, Role::Keeper, animal.enclosure) {
            return Some(&[Problem::OutsideKeeperZones]);
        }
        if animal.is_ill && is_outside_zones(game, Role::Vet, animal.enclosure) {
            return Some(&[Problem::OutsideVetZones]);
        }
    }
    None
}

fn has_overdue_mother(game: &TestGame) -> bool {
    let today = game.status().unwrap().day;
    game.animals().unwrap().iter().any(|animal| animal.due_day.is_some_and(|due_day| due_day <= today))
}

/// Creates a zoo with one enclosure on `area`, in which `female_count` rabbits conceive, and a birth becomes blocked.
fn create_zoo_with_blocked_birth(seed: i64, area: Area, female_count: usize) -> TestGame {
    let rules = override_rules(&[CERTAIN_BREEDING, ("\nillness_per_mille = 2", "\nillness_per_mille = 0")]);
    let mut game = create_zoo_with_path(seed, rules);
    let enclosure = game.build_enclosure(area, Biome::Meadow);
    for sex in std::iter::repeat_n(Sex::Female, female_count).chain([Sex::Male]) {
        game.expect_success(Command::BuyAnimal { species: Species::Rabbit, enclosure, sex: Some(sex) });
    }
    game.hire_staff(Role::Keeper);
    game.advance_by(10 * GAME_DAY_MS);
    assert!(has_overdue_mother(&game));
    game
}

#[test]
fn starving_enclosure_outside_keeper_zone_is_top_advice_and_wider_zone_feeds_it() {
    let mut game = TestGame::create_starter(4242);
    let keeper = game.staff().unwrap()[0].id;
    game.expect_success(Command::SetStaffZone { staff: keeper, area: Some(Area::new(59, 115, 63, 119)) });
    game.advance_by(HOUR_MS);
    let deer_enclosure = game.enclosures().unwrap().remove(1);
    assert_eq!(deer_enclosure.food, 0);

    let advice = game.advice().unwrap().remove(0);
    assert_eq!(advice.problem, Problem::OutsideKeeperZones);
    assert_eq!(advice.position, deer_enclosure.position);
    assert_eq!(advice.command, Command::SetStaffZone { staff: keeper, area: Some(Area::new(59, 115, 65, 119)) });
    game.expect_success(advice.command);
    game.advance_by(3 * GAME_DAY_MS);
    assert!(game.enclosures().unwrap().iter().all(|enclosure| enclosure.food > 50));
}

#[test]
fn zone_without_work_is_reported_for_every_role_and_cleared() {
    for &role in Role::ALL {
        let game = create_default_zoo(1);
        let staff = game.hire_staff(role);
        game.expect_success(Command::SetStaffZone { staff, area: Some(Area::new(20, 20, 25, 25)) });
        let advice = find_advice(&game, &[Problem::ZoneWithoutWork]).unwrap();
        assert_eq!(advice.command, Command::SetStaffZone { staff, area: None });
        game.expect_success(advice.command);
        assert_eq!(find_advice(&game, &[Problem::ZoneWithoutWork]), None);
    }
}

#[test]
fn litter_outside_cleaner_zone_is_reported_and_wider_zone_removes_it() {
    let mut game = create_default_zoo(1);
    let staff = game.hire_staff(Role::Cleaner);
    game.expect_success(Command::SetStaffZone { staff, area: Some(Area::new(0, 0, 0, 1)) });
    game.advance_by(8 * GAME_HOUR_MS);
    let advice = find_advice(&game, &[Problem::OutsideCleanerZones]).unwrap();
    game.expect_success(advice.command);
    let tile_area = Area { start: advice.position, end: advice.position };
    game.advance_until(|game| game.tiles(tile_area).unwrap()[0].litter == 0);
    assert_eq!(game.status().unwrap().day, 0);
}

#[test]
fn unreachable_toilet_is_reported_and_connected() {
    let game = create_default_zoo(1);
    game.place_fixture(Fixture::Toilet, 5, SHOP_ROW_Y + 3);
    let advice = find_advice(&game, PATH_PROBLEMS).unwrap();
    assert_eq!(advice.position, Position::new(5, SHOP_ROW_Y + 3));
    game.expect_success(advice.command);
    assert_eq!(find_advice(&game, PATH_PROBLEMS), None);
}

#[test]
fn birth_blocked_by_herd_size_is_named_and_mother_is_moved_to_spare_enclosure() {
    let mut game = create_zoo_with_blocked_birth(2, Area::new(1, SHOP_ROW_Y, 16, SHOP_ROW_Y + 15), 6);
    let spare_enclosure = game.build_enclosure(get_enclosure_site(0), Biome::Meadow);
    let advice = find_advice(&game, BIRTH_PROBLEMS).unwrap();
    assert_eq!(advice.problem, Problem::HerdAtLimit);
    game.expect_success(advice.command);
    game.advance_by(GAME_DAY_MS);
    assert!(game.enclosure(spare_enclosure).unwrap().animals.len() > 1);
}

proptest! {
    #![proptest_config(create_proptest_config(24))]

    #[test]
    fn following_advice_removes_every_unreachable_or_unserved_building(seed in 0..1000i64) {
        let mut generator = CommandGenerator::new(seed as u64);
        let (mut game, _) = create_zoo_with_shops(seed, override_rules(&[FREQUENT_ILLNESS]));
        game.hire_staff(Role::Vet);
        game.play_randomly(&mut generator, 60);
        for employee in game.staff().unwrap() {
            let x = generator.sample_below(28);
            let area = Some(Area::new(x, 0, x + 3, generator.sample_below(12)));
            game.expect_success(Command::SetStaffZone { staff: employee.id, area });
        }
        for _ in 0..MAX_REMEDY_COUNT {
            let Some(problems) = find_expected_problems(&game) else { break };
            let advice = find_advice(&game, problems).unwrap_or_else(|| {
                let mut advice_list = game.advice().unwrap();
                assert_eq!(advice_list.len(), MAX_ADVICE_COUNT, "none of {problems:?} is in {advice_list:?}");
                advice_list.remove(0)
            });
            game.expect_success(advice.command);
        }
        prop_assert_eq!(find_expected_problems(&game), None);
    }

    #[test]
    fn blocked_birth_has_its_real_cause_named_and_happens_after_remedy(
        seed in 0..1000i64,
        is_small_enclosure: bool,
    ) {
        // A side of 3 has breeding space for 5 rabbits, and a side of 8 for more than the largest herd.
        let side = if is_small_enclosure { 3 } else { 8 };
        let female_count = if is_small_enclosure { 3 } else { 6 };
        let mut game = create_zoo_with_blocked_birth(seed, Area::new(1, SHOP_ROW_Y, side, MAIN_PATH_Y + side), female_count);
        let advice = find_advice(&game, BIRTH_PROBLEMS).unwrap();
        let expected_problem = if is_small_enclosure { Problem::NoSpaceForYoung } else { Problem::HerdAtLimit };
        prop_assert_eq!(advice.problem, expected_problem);
        let birth_count = game.get_stat(Stat::Births);
        game.expect_success(advice.command);
        prop_assert_eq!(find_advice(&game, BIRTH_PROBLEMS), None);
        game.advance_by(GAME_DAY_MS);
        prop_assert!(game.get_stat(Stat::Births) > birth_count);
    }
}
