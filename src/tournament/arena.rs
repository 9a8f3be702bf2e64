//! The arena: the zoo in which every entrant of a tournament starts.
//!
//! It is a function of the rules, the challenge and a seed. Challenge codes hold a digest of it, so the number and
//! order of the random draws in this file must not change.

use std::sync::Arc;

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::account::Date;
use crate::model::{
    Area, Biome, Challenge, Command, Fixture, MS_PER_SECOND, Position, Rarity, ShopKind, Species, Weather, ZooTime,
};
use crate::rules::{ChallengeRules, InclusiveRange, Rules};
use crate::zoo::Zoo;
use crate::zoo::land::Map;
use crate::zoo::rng::{RandomSampling, create_rng};

// Lengths and coordinates are in tiles.
const MAP_SIZE: i32 = 32;
const ENCLOSURE_SIZE: i32 = 5;
const GATE_X: InclusiveRange = InclusiveRange { low: 13, high: 18 };
const GATE_TO_NEAR_AVENUE: InclusiveRange = InclusiveRange { low: 4, high: 6 };
const NEAR_TO_FAR_AVENUE: InclusiveRange = InclusiveRange { low: ENCLOSURE_SIZE + 3, high: ENCLOSURE_SIZE + 4 };
const MAIN_PATH_TO_AVENUE_END: InclusiveRange = InclusiveRange { low: ENCLOSURE_SIZE + 4, high: ENCLOSURE_SIZE + 6 };
const MAIN_PATH_TO_ENCLOSURE: InclusiveRange = InclusiveRange { low: 2, high: 3 };
const POND_SIZE: InclusiveRange = InclusiveRange { low: 2, high: 3 };
/// The signs of an x offset to the left and to the right of the main path.
const X_DIRECTIONS: [i32; 2] = [-1, 1];

const POND_COUNT: usize = 3;
const TREE_COUNT: usize = 14;
/// The smallest herd that is not deliberately undersized.
const MIN_HERD_SIZE: i32 = 2;
const EXTRA_ANIMAL_COUNT: InclusiveRange = InclusiveRange { low: 0, high: 1 };
/// The initial food and cleanliness of an enclosure in the welfare challenge.
const NEGLECTED_LEVEL: InclusiveRange = InclusiveRange { low: 5, high: 30 };

// The indices of the RNG streams that are derived from an arena's seed. They are distinct from the zoo's own.
const WEATHER_STREAM: i64 = -2;
const LAYOUT_STREAM: i64 = -3;
/// An arbitrary fixed seed, from which each date derives its daily challenge.
const DAILY_CHALLENGE_SEED: u64 = u64::from_be_bytes(*b"everyday");

/// The parameters from which an arena's zoo is built.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub challenge: Challenge,
    pub seed: i64,
}

impl Arena {
    /// Returns the arena of the daily challenge for `date`, which is the same on every device.
    pub fn from_date(date: Date) -> Self {
        let mut rng = create_rng(DAILY_CHALLENGE_SEED, date.0.into());
        let challenge = rng.sample_item(Challenge::ALL);
        let seed = i64::from(rng.next_u32());
        Self { challenge, seed }
    }

    pub fn get_challenge_rules(self, rules: &Rules) -> &ChallengeRules {
        &rules.tournaments.challenges[self.challenge]
    }

    /// Returns the duration of each turn in this arena.
    pub fn get_turn_duration_ms(self, rules: &Rules) -> i64 {
        self.get_challenge_rules(rules).turn_seconds * MS_PER_SECOND
    }

    /// Returns the weather that `seed` selects from the challenge's `weather_odds`.
    pub fn draw_weather(self, rules: &Rules) -> Weather {
        let weather_odds = &self.get_challenge_rules(rules).weather_odds;
        let mut rng = create_rng(self.seed as u64, WEATHER_STREAM);
        rng.sample_weighted(Weather::ALL, |weather| weather_odds[weather])
    }

    /// Builds a sandbox zoo with paths and up to four enclosures, simulates the warm-up so that it has visitors, and
    /// credits the challenge's budget.
    pub fn build_zoo(self, rules: &Arc<Rules>) -> Zoo {
        let challenge_rules = self.get_challenge_rules(rules);
        let mut rng = create_rng(self.seed as u64, LAYOUT_STREAM);
        let gate = Position::new(rng.sample_span(GATE_X), MAP_SIZE - 1);
        let mut zoo = Zoo::new_sandbox(rules, self.seed as u64, Map::new_meadow(MAP_SIZE, gate));
        zoo.start_arena_ids();
        zoo.set_weather(self.draw_weather(rules));
        zoo.set_crowd_percent(challenge_rules.crowd_percent);
        zoo.set_logging_muted(true);

        let warm_up_end = ZooTime::from_ms(challenge_rules.warm_up_seconds * MS_PER_SECOND);
        let build_result = zoo.build_without_cost(|zoo| {
            let mut builder = ArenaBuilder { zoo, rng, gate, is_neglected: self.challenge == Challenge::Welfare };
            builder.build_layout();
            let mut effort_budget = i64::MAX;
            builder.zoo.run_until(warm_up_end, &mut effort_budget);
            Ok(())
        });
        build_result.expect("ArenaBuilder skips rejected commands, so the closure cannot fail");
        zoo.receive_opening_funds(challenge_rules.budget);
        zoo
    }
}

/// Fills an empty map by performing ordinary commands.
struct ArenaBuilder<'zoo> {
    zoo: &'zoo mut Zoo,
    rng: Xoshiro256PlusPlus,
    gate: Position,
    /// Whether the animals start with low welfare.
    is_neglected: bool,
}

impl ArenaBuilder<'_> {
    /// Performs `command`, or skips it if the map or the rules reject it.
    fn try_command(&mut self, command: Command) {
        let _ = self.zoo.perform_command(&command);
    }

    fn lay_path(&mut self, start: Position, end: Position) {
        self.try_command(Command::LayPath { points: vec![start, end] });
    }

    /// Builds a main path from the gate, crossed by two avenues that each have an enclosure on either side of it.
    fn build_layout(&mut self) {
        let gate = self.gate;
        let near_avenue_y = gate.y - self.rng.sample_span(GATE_TO_NEAR_AVENUE);
        let far_avenue_y = near_avenue_y - self.rng.sample_span(NEAR_TO_FAR_AVENUE);
        let left_x = gate.x - self.rng.sample_span(MAIN_PATH_TO_AVENUE_END);
        let right_x = gate.x + self.rng.sample_span(MAIN_PATH_TO_AVENUE_END);
        self.lay_path(Position::new(gate.x, gate.y - 1), Position::new(gate.x, far_avenue_y));

        let mut enclosure_areas: Vec<Area> = Vec::new();
        for avenue_y in [near_avenue_y, far_avenue_y] {
            self.lay_path(Position::new(left_x, avenue_y), Position::new(right_x, avenue_y));
            for direction in X_DIRECTIONS {
                let inner_x = gate.x + direction * self.rng.sample_span(MAIN_PATH_TO_ENCLOSURE);
                let outer_x = inner_x + direction * (ENCLOSURE_SIZE - 1);
                enclosure_areas.push(Area::new(inner_x, avenue_y - 1, outer_x, avenue_y - ENCLOSURE_SIZE));
            }
        }
        for end_x in [left_x, right_x] {
            let has_connecting_path = self.rng.sample_bool(2, 3);
            if has_connecting_path {
                self.lay_path(Position::new(end_x, near_avenue_y), Position::new(end_x, far_avenue_y));
            }
        }

        for (enclosure_id, species) in self.build_enclosures(&enclosure_areas) {
            self.buy_herd(enclosure_id, species);
        }
        if self.is_neglected {
            self.apply_neglect();
        }

        let shop_offset = self.rng.sample_item(&X_DIRECTIONS);
        self.try_command(Command::BuildShop { kind: ShopKind::Food, x: gate.x + shop_offset, y: near_avenue_y + 1 });
        self.try_command(Command::PlaceFixture { fixture: Fixture::Toilet, x: gate.x - shop_offset, y: gate.y - 1 });
        self.dig_ponds();
        self.plant_trees();
    }

    /// Builds an enclosure of a different biome in each of `areas`, and returns their ids and selected species.
    fn build_enclosures(&mut self, areas: &[Area]) -> Vec<(i32, Species)> {
        let rules = Arc::clone(self.zoo.rules());
        let mut candidates: Vec<Species> = rules.species_list().to_vec();
        candidates.retain(|&species| {
            let species_rules = &rules.species[species];
            species_rules.rarity <= Rarity::Uncommon && species_rules.biome != Biome::Ocean
        });

        let mut enclosures: Vec<(i32, Species)> = Vec::new();
        for &area in areas {
            if candidates.is_empty() {
                break;
            }
            let species = self.rng.sample_item(&candidates);
            let biome = rules.species[species].biome;
            candidates.retain(|&candidate| rules.species[candidate].biome != biome);
            if let Ok(receipt) = self.zoo.perform_command(&Command::BuildEnclosure { area, biome })
                && let Some(enclosure_id) = receipt.enclosure
            {
                enclosures.push((enclosure_id, species));
            }
        }
        enclosures
    }

    fn buy_herd(&mut self, enclosure_id: i32, species: Species) {
        let base_size = self.zoo.rules().species[species].group.low.max(MIN_HERD_SIZE);
        let is_undersized = self.is_neglected && self.rng.sample_bool(1, 2);
        let herd_size =
            if is_undersized { base_size - 1 } else { base_size + self.rng.sample_span(EXTRA_ANIMAL_COUNT) };
        for _ in 0..herd_size {
            self.try_command(Command::BuyAnimal { species, enclosure: enclosure_id, sex: None });
        }
    }

    /// Lowers each enclosure's food and cleanliness, and makes each animal ill with probability 1/3.
    fn apply_neglect(&mut self) {
        for enclosure in self.zoo.iter_enclosures_mut() {
            enclosure.food = self.rng.sample_span(NEGLECTED_LEVEL);
            enclosure.cleanliness = self.rng.sample_span(NEGLECTED_LEVEL);
            for animal in &mut enclosure.animals {
                animal.is_ill = self.rng.sample_bool(1, 3);
            }
        }
    }

    fn dig_ponds(&mut self) {
        for _ in 0..POND_COUNT {
            let x = self.rng.sample_index(MAP_SIZE - POND_SIZE.high);
            let y = self.rng.sample_index(MAP_SIZE - POND_SIZE.high);
            let width = self.rng.sample_span(POND_SIZE);
            let height = self.rng.sample_span(POND_SIZE);
            self.try_command(Command::DigWater { area: Area::new(x, y, x + width - 1, y + height - 1) });
        }
    }

    fn plant_trees(&mut self) {
        for _ in 0..TREE_COUNT {
            let x = self.rng.sample_index(MAP_SIZE);
            let y = self.rng.sample_index(MAP_SIZE);
            self.try_command(Command::PlaceFixture { fixture: Fixture::Tree, x, y });
        }
    }
}
