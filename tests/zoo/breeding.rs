//! Breeding, inherited traits, rare coats and release.

use std::collections::BTreeSet;

use isozoo::*;

use crate::support::*;

const MIN_TRAITS: RuleOverride = ("traits = [30, 70]", "traits = [0, 0]");
const MAX_TRAITS: RuleOverride = ("traits = [30, 70]", "traits = [100, 100]");
const FULL_TRAIT_RANGE: RuleOverride = ("traits = [30, 70]", "traits = [0, 100]");
const NO_BREEDING: RuleOverride = ("breeding_per_mille = 40", "breeding_per_mille = 0");
const NO_ILLNESS: RuleOverride = ("\nillness_per_mille = 2", "\nillness_per_mille = 0");

struct HerdOutcome {
    initial_appeal: i64,
    birth_count: i64,
    cure_count: i64,
}

/// Simulates four flamingos, a keeper and a vet for eight hours, under the default rules with `overrides`.
fn simulate_herd(overrides: &[RuleOverride]) -> HerdOutcome {
    let mut game = create_zoo_with_herd(Species::Flamingo, Biome::Swamp, 4, override_rules(overrides));
    let initial_appeal = i64::from(game.get_first_animal().appeal);
    game.hire_staff(Role::Vet);
    game.advance_by(8 * HOUR_MS);
    HerdOutcome { initial_appeal, birth_count: game.get_stat(Stat::Births), cure_count: game.get_stat(Stat::Cures) }
}

/// Advances one game day at a time until an animal is born, and returns its coat.
fn advance_until_birth(game: &mut TestGame) -> Coat {
    const TIMEOUT_DAYS: i32 = 30;
    for _ in 0..TIMEOUT_DAYS {
        for event in game.advance_by(GAME_DAY_MS).events {
            if let Event::AnimalBorn { coat, .. } = event {
                return coat;
            }
        }
    }
    panic!("no birth within {TIMEOUT_DAYS} game days");
}

/// Returns the distinct prices of the plush sales in `events`, in units of five coins. That resolution hides the
/// small seasonal modifier.
fn collect_plush_price_buckets(events: &[Event]) -> BTreeSet<i64> {
    extract_sales(events).iter().filter(|sale| sale.product == Product::Plush).map(|sale| sale.coins / 5).collect()
}

#[test]
fn breeding_requires_high_welfare_and_both_sexes_and_stops_at_group_limit() {
    let create_deer_zoo =
        |biome, deer_count| create_zoo_with_herd(Species::Deer, biome, deer_count, override_rules(&[CERTAIN_BREEDING]));
    let mut breeding_zoo = create_deer_zoo(Biome::Forest, 2);
    breeding_zoo.advance_by(11 * HOUR_MS);
    assert_eq!(breeding_zoo.enclosures().unwrap()[0].animals.len(), 7);

    let wrong_biome_zoo = create_deer_zoo(Biome::Desert, 2);
    let female_only_zoo = create_deer_zoo(Biome::Forest, 0);
    let enclosure = female_only_zoo.get_first_enclosure_id();
    for _ in 0..2 {
        female_only_zoo.expect_success(Command::BuyAnimal {
            species: Species::Deer,
            enclosure,
            sex: Some(Sex::Female),
        });
    }
    for mut game in [wrong_biome_zoo, female_only_zoo] {
        game.advance_by(11 * HOUR_MS);
        assert_eq!(game.get_stat(Stat::Births), 0);
    }
}

#[test]
fn offspring_traits_are_within_ten_of_parent_mean() {
    let trait_getters: [fn(Traits) -> i32; 3] =
        [|traits| traits.charm, |traits| traits.hardiness, |traits| traits.fertility];
    let rules = override_rules(&[CERTAIN_BREEDING, FULL_TRAIT_RANGE]);
    let mut game = create_zoo_with_herd(Species::Flamingo, Biome::Swamp, 4, rules);
    game.advance_by(11 * HOUR_MS);
    let offspring: Vec<_> = game.animals().unwrap().into_iter().filter(|animal| animal.mother.is_some()).collect();
    assert!(offspring.len() >= 5);
    for child in offspring {
        let mother = game.animal(child.mother.unwrap()).unwrap();
        let father = game.animal(child.father.unwrap()).unwrap();
        assert_eq!(mother.sex, Sex::Female);
        assert_eq!(father.sex, Sex::Male);
        for get_trait in trait_getters {
            let parent_mean = (get_trait(mother.traits) + get_trait(father.traits)) / 2;
            assert!(get_trait(child.traits).abs_diff(parent_mean) <= 10);
        }
    }
}

#[test]
fn higher_traits_increase_appeal_and_births_and_decrease_illness() {
    let low_traits = simulate_herd(&[MIN_TRAITS]);
    let high_traits = simulate_herd(&[MAX_TRAITS]);
    assert_increases(Comparison { baseline: low_traits.initial_appeal, changed: high_traits.initial_appeal });
    assert_increases(Comparison { baseline: low_traits.birth_count, changed: high_traits.birth_count });

    let low_hardiness = simulate_herd(&[MIN_TRAITS, FREQUENT_ILLNESS, NO_BREEDING]);
    let high_hardiness = simulate_herd(&[MAX_TRAITS, FREQUENT_ILLNESS, NO_BREEDING]);
    assert_decreases(Comparison { baseline: low_hardiness.cure_count, changed: high_hardiness.cure_count });
}

#[test]
fn rare_birth_adds_coat_to_album_and_doubles_species_plush_price_for_two_days() {
    let rules = override_rules(&[
        CERTAIN_BREEDING,
        ("rare_coat_per_mille = 40", "rare_coat_per_mille = 1000"),
        ("group = [2, 7]", "group = [2, 3]"),
    ]);
    let mut game = create_zoo_with_herd(Species::Deer, Biome::Forest, 2, rules);
    let alpaca_enclosure = game.build_enclosure(get_enclosure_site(1), Biome::Meadow);
    game.buy_animals(Species::Alpaca, alpaca_enclosure, 1);
    let shop_id = game.build_shop(ShopKind::Gifts, 8, SHOP_ROW_Y);
    let rare_coat = advance_until_birth(&mut game);
    assert_eq!(game.album().unwrap()[Species::Deer as usize].coats, [Coat::Plain, rare_coat]);

    let events_during_bonus = game.advance_in_steps(2 * GAME_DAY_MS - 1);
    assert_eq!(collect_plush_price_buckets(&events_during_bonus), BTreeSet::from([3, 6]));
    assert!(game.get_shop(&shop_id).takings.share(Cause::RareBirth) > 0);
    let events_after_bonus = game.advance_in_steps(GAME_DAY_MS);
    assert_eq!(collect_plush_price_buckets(&events_after_bonus), BTreeSet::from([3]));
}

#[test]
fn release_requires_adult_born_in_zoo_and_grants_coins_and_xp() {
    let mut game = TestGame::create_in_memory(NewGame::new(1, "Ada"), override_rules(&[CERTAIN_BREEDING, NO_ILLNESS]));
    let purchased_animal = game.get_first_animal().id;
    assert_eq!(game.expect_error(Command::ReleaseAnimal { animal: purchased_animal }), GameError::NotReleasable);

    let is_rabbit_offspring = |animal: &AnimalFigures| animal.mother.is_some() && animal.species == Species::Rabbit;
    let newborn = (0..20).find_map(|_| {
        game.advance_by(GAME_DAY_MS);
        game.animals().unwrap().into_iter().find(is_rabbit_offspring)
    });
    let release_command = Command::ReleaseAnimal { animal: newborn.unwrap().id };
    assert_eq!(game.expect_error(release_command.clone()), GameError::NotReleasable);
    game.advance_by(14 * GAME_DAY_MS);
    let xp_before = game.status().unwrap().xp;
    assert_eq!(game.expect_success(release_command).coins, 36);
    assert_eq!(game.status().unwrap().xp, xp_before + 60);
}
