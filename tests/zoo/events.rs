//! Each rare event reaches the profile whose zoo it happened in, exactly once.

use std::collections::{BTreeMap, BTreeSet};

use isozoo::*;
use proptest::prelude::*;

use crate::support::*;

const FREQUENT_RARE_COATS: RuleOverride = ("rare_coat_per_mille = 40", "rare_coat_per_mille = 300");
const BREEDING_AT_ANY_WELFARE: RuleOverride = ("breeding_welfare = 75", "breeding_welfare = 0");
const NO_ILLNESS_FROM_NEGLECT: RuleOverride = ("neglect_illness_per_mille = 300", "neglect_illness_per_mille = 0");

/// Asserts that `events` reports each birth, research and level of the active profile once.
#[track_caller]
fn assert_events_match_counters(game: &TestGame, events: &[Event]) {
    let mut newborn_ids = BTreeSet::new();
    let mut rare_birth_count = 0;
    let mut research_count = 0;
    let mut levels = Vec::new();
    for event in events {
        match *event {
            Event::AnimalBorn { animal, coat, .. } => {
                assert!(newborn_ids.insert(animal), "the birth of animal {animal} was reported twice");
                rare_birth_count += i64::from(coat != Coat::Plain);
            }
            Event::ResearchDone { .. } => research_count += 1,
            Event::LevelUp { level } => levels.push(level),
            _ => {}
        }
    }
    assert_eq!(newborn_ids.len() as i64, game.get_stat(Stat::Births));
    assert_eq!(rare_birth_count, game.get_stat(Stat::RareBirths));
    assert_eq!(research_count, game.get_stat(Stat::Researched));
    assert_eq!(levels, Vec::from_iter(2..=game.status().unwrap().level));
}

#[test]
fn inactive_profile_receives_its_events_after_reopen() {
    let mut game = TestGame::create_on_disk(NewGame::new(4242, "Ada"), None);
    game.expect_success(Command::AddProfile { name: "Bo".to_owned() });
    game.expect_success(Command::SwitchProfile { profile: 2 });
    let second_profile_events = game.advance_by(4 * HOUR_MS).events;
    assert_events_match_counters(&game, &second_profile_events);

    game.reopen_save();
    game.expect_success(Command::SwitchProfile { profile: 1 });
    let first_profile_events = game.advance_by(0).events;
    assert!(game.get_stat(Stat::Births) > 0);
    assert_events_match_counters(&game, &first_profile_events);

    game.simulate_crash();
    assert_eq!(game.advance_by(0).events, []);
}

#[test]
fn absence_with_over_1024_births_reports_each_one() {
    let rules = override_rules(&[CERTAIN_BREEDING, BREEDING_AT_ANY_WELFARE, NO_ILLNESS_FROM_NEGLECT]);
    let setup = NewGame { map: Some(MapKind::Vast), ..create_sandbox_setup(1, 1_000_000) };
    let mut game = TestGame::create_in_memory(setup, rules);
    for index in 0..200 {
        let x = 4 * (index % 20);
        let y = 4 * (index / 20);
        let enclosure = game.build_enclosure(Area::new(x, y, x + 3, y + 3), Biome::Meadow);
        game.buy_animals(Species::Rabbit, enclosure, 2);
    }
    let events = game.advance_by(6 * HOUR_MS).events;
    assert!(game.get_stat(Stat::Births) > 1024);
    assert_events_match_counters(&game, &events);
}

proptest! {
    #![proptest_config(create_proptest_config(8))]

    #[test]
    fn each_profile_receives_its_rare_events_once_across_switches_and_restarts(seed in 0..1000i64) {
        let rules = override_rules(&[CERTAIN_BREEDING, FREQUENT_RARE_COATS]);
        let mut game = TestGame::create_on_disk(NewGame::new(seed, "Ada"), rules);
        for name in ["Bo", "Cy"] {
            game.expect_success(Command::AddProfile { name: name.to_owned() });
        }
        let mut generator = CommandGenerator::new(seed as u64);
        let mut events_by_name: BTreeMap<String, Vec<Event>> = BTreeMap::new();
        for _ in 0..60 {
            let delay_ms = generator.choose_item(&[0, 5 * SECOND_MS, 20 * SECOND_MS, GAME_DAY_MS]);
            let events = game.advance_by(delay_ms).events;
            events_by_name.entry(game.status().unwrap().name).or_default().extend(events);
            let _ = game.perform(generator.generate_zoo_command(&game));
            if generator.sample_below(3) == 0 {
                game.expect_success(Command::SwitchProfile { profile: 1 + generator.sample_below(3) });
            }
            match generator.sample_below(10) {
                0 => game.reopen_save(),
                1 => game.simulate_crash(),
                _ => {}
            }
        }
        for profile in game.profiles().unwrap() {
            game.expect_success(Command::SwitchProfile { profile: profile.id });
            let mut events = events_by_name.remove(&profile.name).unwrap_or_default();
            events.extend(game.advance_by(0).events);
            assert_events_match_counters(&game, &events);
        }
    }
}
