//! An object's sheet names the same obstacle as the adviser, and the notices and the away sheet count rare events.

use isozoo::*;
use proptest::prelude::*;

use crate::support::controls::list_sheet_items;
use crate::support::fixtures::create_funded_game;
use crate::support::*;

const FREQUENT_RARE_BIRTHS: [&str; 2] = ["breeding_per_mille = 1000", "rare_coat_per_mille = 1000"];

/// Returns the title with which the sheet at the advice's position reports `problem`, if it must.
fn get_banner_title(problem: Problem) -> Option<&'static str> {
    match problem {
        Problem::Unreachable => Some("Nobody can reach it"),
        Problem::NoKeeper => Some("No keeper"),
        Problem::OutsideKeeperZones => Some("No keeper comes here"),
        Problem::OutsideVetZones => Some("No vet comes here"),
        Problem::OutsideCleanerZones => Some("No cleaner comes here"),
        Problem::HerdAtLimit => Some("A birth is waiting: the herd is full"),
        Problem::NoSpaceForYoung => Some("A birth is waiting: no room"),
        _ => None,
    }
}

/// Returns the number of births that `items` name or count.
fn count_reported_births<'a>(items: impl Iterator<Item = &'a SheetItem>) -> i64 {
    let mut birth_count = 0;
    for item in items.filter(|item| item.title.contains("birth")) {
        let detail_digits: String = item.detail.iter().flat_map(|text| text.matches(char::is_numeric)).collect();
        birth_count += 1 + detail_digits.parse().unwrap_or(0);
    }
    birth_count
}

#[test]
fn overdue_mother_in_full_herd_is_explained_by_herd_size() {
    let mut game = create_funded_game(&["breeding_per_mille = 1000"]);
    let enclosure = game.enclosures().unwrap()[0].id;
    game.buy_animals(Species::Rabbit, enclosure, 5);
    game.advance_by(10 * GAME_DAY_MS);
    let is_pregnant_rabbit = |animal: &AnimalFigures| animal.enclosure == enclosure && animal.due_day.is_some();
    let mother = game.animals().unwrap().into_iter().find(is_pregnant_rabbit).unwrap();
    let mut app = AppDriver::new(game);
    app.dispatch_action(SheetId::Animal { id: mother.id });
    app.assert_screen_contains("A birth is waiting: the herd is full");
}

#[test]
fn away_sheet_names_or_counts_every_rare_birth() {
    let mut app = AppDriver::new(create_funded_game(&FREQUENT_RARE_BIRTHS));
    app.resume_after(6 * HOUR_MS);
    let expected_count = app.game.get_stat(Stat::RareBirths);
    assert!(expected_count > 4);
    assert_eq!(count_reported_births(list_sheet_items(&app.get_sheet()).into_iter()), expected_count);
}

#[test]
fn notice_after_profile_switch_counts_every_rare_birth() {
    let mut game = create_funded_game(&FREQUENT_RARE_BIRTHS);
    game.expect_success(Command::AddProfile { name: "Bo".to_owned() });
    game.expect_success(Command::SwitchProfile { profile: 2 });
    game.advance_by(6 * HOUR_MS);
    let mut app = AppDriver::new(game);
    app.game.expect_success(Command::SwitchProfile { profile: 1 });
    app.run_frame(0);
    let notices = app.get_hud().notices;
    let expected_count = app.game.get_stat(Stat::RareBirths);
    assert!(expected_count > 1);
    assert_eq!(count_reported_births(notices.iter().map(|notice| &notice.item)), expected_count);
}

proptest! {
    #![proptest_config(create_proptest_config(12))]

    #[test]
    fn sheet_of_each_advised_obstacle_names_it(seed: u64) {
        let mut game = create_funded_game(&["breeding_per_mille = 1000", "illness_per_mille = 200"]);
        let mut generator = CommandGenerator::new(seed);
        for _ in 0..40 {
            game.advance_by(2 * MINUTE_MS);
            let _ = game.perform(generator.generate_zoo_command(&game));
        }
        game.hire_staff(generator.choose_item(&[Role::Vet, Role::Cleaner]));
        for employee in game.staff().unwrap() {
            game.expect_success(Command::SetStaffZone { staff: employee.id, area: Some(Area::new(0, 0, 1, 1)) });
        }
        let advice_list = game.advice().unwrap();
        prop_assert!(advice_list.iter().any(|advice| get_banner_title(advice.problem).is_some()));
        let mut app = AppDriver::new(game);
        for advice in advice_list {
            if let Some(title) = get_banner_title(advice.problem) {
                app.dispatch_action(SheetId::Tile { position: advice.position });
                app.assert_screen_contains(title);
            } else if let Command::SetStaffZone { staff, area: None } = advice.command {
                app.dispatch_action(SheetId::Employee { id: staff });
                app.assert_screen_contains("A zone with no work");
            }
        }
    }
}
