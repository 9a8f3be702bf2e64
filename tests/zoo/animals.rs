//! Species data, welfare, illness, old age and animal names.

use std::collections::BTreeSet;

use isozoo::*;

use crate::support::*;

fn collect_animal_ids(game: &TestGame) -> BTreeSet<i32> {
    game.animals().unwrap().iter().map(|animal| animal.id).collect()
}

/// Advances one game day at a time until an event with `event_code` occurs, and returns the number of days.
fn count_days_until_event(game: &mut TestGame, event_code: &str) -> i32 {
    const TIMEOUT_DAYS: i32 = 49;
    for day_count in 1..=TIMEOUT_DAYS {
        let events = game.advance_by(GAME_DAY_MS).events;
        if events.iter().any(|event| event.code() == event_code) {
            return day_count;
        }
    }
    panic!("no {event_code} event within {TIMEOUT_DAYS} game days");
}

#[test]
fn default_rules_define_36_distinct_species_that_live_at_least_three_weeks() {
    let all_species = TestGame::create_sandbox(1).species().unwrap();
    let categories: BTreeSet<_> = all_species.iter().map(|species| (species.biome, species.rarity)).collect();
    assert_eq!(categories.len(), 36);
    let requirements: BTreeSet<_> = all_species
        .iter()
        .map(|species| (species.space, species.diet, species.climate, species.fewest, species.most))
        .collect();
    assert_eq!(requirements.len(), 36);
    assert!(all_species.iter().all(|species| species.life_days * GAME_DAY_MS >= 3 * 7 * DAY_MS));
}

#[test]
fn welfare_depends_on_biome_group_size_space_and_enrichment() {
    let measure_welfare =
        |species, biome, animal_count| create_zoo_with_herd(species, biome, animal_count, None).compute_mean_welfare();
    let baseline = measure_welfare(Species::Zebra, Biome::Savanna, 4);
    assert_decreases(Comparison { baseline, changed: measure_welfare(Species::Zebra, Biome::Tundra, 4) });
    assert_decreases(Comparison { baseline, changed: measure_welfare(Species::Zebra, Biome::Savanna, 1) });
    assert_decreases(Comparison { baseline, changed: measure_welfare(Species::Elephant, Biome::Savanna, 3) });
    assert_decreases(Comparison {
        baseline: measure_welfare(Species::Zebra, Biome::Savanna, 8),
        changed: measure_welfare(Species::Zebra, Biome::Savanna, 12),
    });

    let game = create_zoo_with_herd(Species::Zebra, Biome::Savanna, 4, None);
    let enrich_command = Command::EnrichEnclosure { enclosure: game.get_first_enclosure_id() };
    for _ in 0..3 {
        game.expect_success(enrich_command.clone());
    }
    assert_eq!(game.compute_mean_welfare(), 100);
    assert_eq!(game.expect_error(enrich_command), GameError::MaxLevel { level: 3 });
}

#[test]
fn heatwave_decreases_welfare_only_for_cold_climate_species() {
    let measure_weather_share = |species, biome| {
        let mut game = create_zoo_with_herd(species, biome, 4, create_constant_weather_rules("heatwave"));
        game.advance_by(GAME_DAY_MS);
        game.get_first_animal().welfare.share(Cause::Weather)
    };
    assert_eq!(measure_weather_share(Species::Penguin, Biome::Tundra), -16);
    assert_eq!(measure_weather_share(Species::Zebra, Biome::Savanna), 0);
}

#[test]
fn animal_placement_requires_compatible_diet_and_habitat() {
    let game = create_zoo_with_herd(Species::Zebra, Biome::Savanna, 2, None);
    let enclosure = game.get_first_enclosure_id();
    let create_purchase_command = |species| Command::BuyAnimal { species, enclosure, sex: None };
    game.expect_success(create_purchase_command(Species::Giraffe));
    assert_eq!(
        game.expect_error(create_purchase_command(Species::Lion)),
        GameError::CannotShare { first: Species::Lion, second: Species::Zebra }
    );
    assert_eq!(
        game.expect_error(create_purchase_command(Species::Dolphin)),
        GameError::WrongHabitat { species: Species::Dolphin, biome: Biome::Savanna }
    );

    let zebra = game.get_first_animal();
    let tundra_enclosure = game.build_enclosure(get_enclosure_site(1), Biome::Tundra);
    game.expect_success(Command::MoveAnimal { animal: zebra.id, enclosure: tundra_enclosure });
    let moved_zebra = game.animal(zebra.id).unwrap();
    assert_eq!(moved_zebra.enclosure, tundra_enclosure);
    assert_eq!(moved_zebra.traits, zebra.traits);
    assert_eq!(moved_zebra.welfare.share(Cause::Habitat), 0);
}

#[test]
fn dismissing_keepers_increases_illness_and_decreases_appeal_attendance_and_satisfaction() {
    let measure_neglect =
        |measure: fn(&TestGame) -> i64| measure_effect(create_default_zoo, TestGame::dismiss_all_staff, 6, measure);
    let sum_appeal =
        |game: &TestGame| game.enclosures().unwrap().iter().map(|enclosure| i64::from(enclosure.appeal)).sum();
    assert_increases(measure_neglect(TestGame::count_ill_animals));
    assert_decreases(measure_neglect(sum_appeal));
    assert_decreases(measure_neglect(TestGame::get_attendance));
    assert_decreases(measure_neglect(TestGame::get_satisfaction));
}

#[test]
fn zoo_without_coins_or_staff_for_twelve_hours_keeps_animals_and_recovers() {
    let setup = NewGame { coins: Some(0), wallet: Some(0), ..NewGame::new(1, "Ada") };
    let mut game = TestGame::create_in_memory(setup, override_rules(&[PRICE_SENSITIVE_VISITORS]));
    game.dismiss_all_staff();
    game.expect_success(Command::SetTicketPrice { price: 100 });
    let initial_animal_ids = collect_animal_ids(&game);
    game.advance_by(12 * HOUR_MS);
    assert!(collect_animal_ids(&game).is_superset(&initial_animal_ids));
    assert_eq!(game.get_coins(), 0);
    assert!(game.compute_mean_welfare() < 30);
    assert!(game.animals().unwrap().iter().all(|animal| animal.is_ill));

    for _ in 0..3 * GAME_DAY_MS / MINUTE_MS {
        if let Some(advice) = game.find_affordable_advice() {
            game.expect_success(advice.command);
        }
        game.advance_by(MINUTE_MS);
    }
    assert!(game.compute_mean_welfare() > 70, "remaining advice: {:?}", game.advice());
    assert!(game.get_stat(Stat::Rating) > 400, "remaining advice: {:?}", game.advice());
}

#[test]
fn elderly_animal_dies_after_warning_and_reduces_nearby_revenue_for_one_day() {
    let rules = override_rules(&[("life_days = 2400", "life_days = 40"), ("warning_days = 220", "warning_days = 10")]);
    let mut game = create_zoo_with_herd(Species::Rabbit, Biome::Meadow, 1, rules);
    // The shops are five and six tiles from the enclosure, on either side of the mourning radius.
    let near_shop_id = game.build_shop(ShopKind::Drinks, 12, SHOP_ROW_Y);
    let far_shop_id = game.build_shop(ShopKind::Drinks, 13, SHOP_ROW_Y);
    assert!(count_days_until_event(&mut game, "ANIMAL_ELDERLY") > 15);
    assert_eq!(count_days_until_event(&mut game, "ANIMAL_DIED"), 10);
    assert_eq!(game.animals().unwrap(), []);

    let get_mourning_share = |game: &TestGame, shop_id: &str| game.get_shop(shop_id).takings.share(Cause::Mourning);
    game.advance_by(GAME_DAY_MS);
    let first_day_share = get_mourning_share(&game, &near_shop_id);
    assert!(first_day_share < 0);
    assert_eq!(get_mourning_share(&game, &far_shop_id), 0);
    game.advance_by(GAME_DAY_MS);
    assert_eq!(get_mourning_share(&game, &near_shop_id), first_day_share);
}

#[test]
fn valid_name_is_trimmed_and_persisted_and_invalid_name_is_rejected() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "  Zoé 🦁 "), None);
    let animal = game.get_first_animal().id;
    let name = "Bob'); DROP TABLE entries; {$x}";
    game.expect_success(Command::NameAnimal { animal, name: name.to_owned() });
    game.reopen_save();
    assert_eq!(game.get_first_animal().name.unwrap(), name);
    assert_eq!(game.status().unwrap().name, "Zoé 🦁");
    for invalid_name in [" ", "two\nlines", &"x".repeat(41)] {
        let error = game.expect_error(Command::NameAnimal { animal, name: invalid_name.to_owned() });
        assert_eq!(error, GameError::InvalidName { max_chars: 40 });
    }
}
