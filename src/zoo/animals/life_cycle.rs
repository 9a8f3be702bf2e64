//! The daily update of animals: illness, breeding, birth and death.

use super::{Animal, Enclosure, MAX_ANIMALS, Pregnancy, Traits};
use crate::model::{AnimalId, Coat, Event, Sex, Species, Stat, ZooTime};
use crate::rules::{AnimalRules, InclusiveRange, Perk, Rules};
use crate::zoo::land::TileId;
use crate::zoo::rng::RandomSampling;
use crate::zoo::time::DAY_MS;
use crate::zoo::{MAX_SCORE, Slot, Zoo};

/// The trait value that scales a probability by 100%.
const AVERAGE_TRAIT: i32 = 50;
const PERMILLE: i32 = 1000;
/// The denominator of a permille probability that is scaled by a percentage.
const PERMILLE_PERCENT: i32 = PERMILLE * 100;
/// Each point of hardiness lengthens life by one part in this many.
const LIFESPAN_HARDINESS_DIVISOR: i64 = 400;

impl Traits {
    /// Returns the mean of each trait of the parents, plus a random drift of at most `max_drift`.
    fn inherit_from(mother: Self, father: Self, max_drift: i32, rng: &mut impl RandomSampling) -> Self {
        let mut sample_trait = |mother_value: i32, father_value: i32| {
            let drift: i32 = rng.sample_span(InclusiveRange { low: -max_drift, high: max_drift });
            ((mother_value + father_value) / 2 + drift).clamp(0, MAX_SCORE)
        };
        Self {
            charm: sample_trait(mother.charm, father.charm),
            hardiness: sample_trait(mother.hardiness, father.hardiness),
            fertility: sample_trait(mother.fertility, father.fertility),
        }
    }
}

impl Animal {
    fn can_breed(&self, rules: &Rules, now: ZooTime) -> bool {
        let is_healthy: bool = self.welfare >= rules.animals.breeding_welfare && !self.is_ill;
        is_healthy && self.is_adult(rules, now) && self.death_day.is_none()
    }

    fn compute_lifespan_days(&self, rules: &Rules) -> i64 {
        let scale: i64 = LIFESPAN_HARDINESS_DIVISOR + i64::from(self.traits.hardiness);
        rules.species[self.species].life_days * scale / LIFESPAN_HARDINESS_DIVISOR
    }
}

impl Enclosure {
    /// Returns whether one more animal of `species` would exceed neither its group size nor the spare capacity.
    pub fn has_breeding_capacity(&self, species: Species, rules: &Rules) -> bool {
        self.count_species(species) < rules.species[species].group.high
            && self.has_spare_capacity(rules.species[species].space, rules)
    }

    /// Samples whether the animal at `animal_index` conceives on `now`'s day.
    fn sample_conception(
        &self,
        animal_index: usize,
        rules: &Rules,
        now: ZooTime,
        rng: &mut impl RandomSampling,
    ) -> Option<Pregnancy> {
        let mother: &Animal = &self.animals[animal_index];
        if mother.sex != Sex::Female || !mother.can_breed(rules, now) {
            return None;
        }
        let probability: i32 = rules.animals.breeding_per_mille * (AVERAGE_TRAIT + mother.traits.fertility);
        if !rng.sample_bool(probability, PERMILLE_PERCENT) || !self.has_breeding_capacity(mother.species, rules) {
            return None;
        }
        let is_mate = |animal: &&Animal| {
            animal.species == mother.species && animal.sex == Sex::Male && animal.can_breed(rules, now)
        };
        let mates: Vec<&Animal> = self.animals.iter().filter(is_mate).collect();
        if mates.is_empty() {
            return None;
        }
        let father: &Animal = rng.sample_item(&mates);
        Some(Pregnancy {
            due_day: now.as_ms() / DAY_MS + rules.species[mother.species].gestation_days,
            father_id: father.id,
            father_traits: father.traits,
            father_coat: father.coat,
        })
    }
}

/// Samples a newborn's coat. A rare coat inherited from a parent takes precedence over a mutation.
fn sample_coat(
    parent_coats: [Coat; 2],
    mutation_permille: i32,
    rules: &AnimalRules,
    rng: &mut impl RandomSampling,
) -> Coat {
    let mut rare_parent_coats = parent_coats.into_iter().filter(|&coat| coat != Coat::Plain);
    let inherited_coat: Option<Coat> =
        rare_parent_coats.find(|_| rng.sample_bool(rules.inherited_coat_per_mille, PERMILLE));
    let rare_coats: &[Coat] = &Coat::ALL[Coat::Plain as usize + 1..];
    let mutated_coat: Option<Coat> = rng.sample_bool(mutation_permille, PERMILLE).then(|| rng.sample_item(rare_coats));
    inherited_coat.or(mutated_coat).unwrap_or(Coat::Plain)
}

impl Zoo {
    /// Advances every animal by one game day. Newborns are first updated on the next day.
    pub(in crate::zoo) fn update_animals(&mut self) {
        let mut animal_count: usize = self.iter_animals().count();
        for slot in self.enclosures.list_slots_by_key(|enclosure| enclosure.id) {
            for animal_index in 0..self.enclosures[slot].animals.len() {
                self.update_illness(slot, animal_index);
                self.update_breeding(slot, animal_index, &mut animal_count);
                self.update_aging(slot, animal_index);
            }
            self.remove_dead_animals(slot);
        }
    }

    fn update_illness(&mut self, slot: Slot, animal_index: usize) {
        let rules: &AnimalRules = &self.rules.animals;
        let animal: &mut Animal = &mut self.enclosures[slot].animals[animal_index];
        let is_neglected: bool = animal.welfare < self.rules.welfare.poor_below;
        let base_permille: i32 = if is_neglected { rules.neglect_illness_per_mille } else { rules.illness_per_mille };
        let hardiness_percent: i32 = 100 + AVERAGE_TRAIT - animal.traits.hardiness;
        let falls_ill: bool = self.rng.animals.sample_bool(base_permille * hardiness_percent, PERMILLE_PERCENT);
        if falls_ill && !animal.is_ill {
            animal.is_ill = true;
            let event: Event = Event::AnimalIll { animal: animal.id.get(), species: animal.species };
            self.emit_routine_event(|_| event);
        }
    }

    /// Starts or ends a pregnancy. Each birth increments `animal_count`, which is limited to `MAX_ANIMALS`.
    fn update_breeding(&mut self, slot: Slot, animal_index: usize, animal_count: &mut usize) {
        let rules: &Rules = &self.rules;
        let Animal { species, pregnancy, .. } = self.enclosures[slot].animals[animal_index];
        let Some(pregnancy) = pregnancy else {
            let enclosure: &mut Enclosure = &mut self.enclosures[slot];
            enclosure.animals[animal_index].pregnancy =
                enclosure.sample_conception(animal_index, rules, self.now, &mut self.rng.animals);
            return;
        };
        if pregnancy.due_day > self.day() {
            return;
        }
        let offspring_count: i32 = 1 + self.rng.animals.sample_index(rules.species[species].litter);
        for _ in 0..offspring_count {
            if *animal_count < MAX_ANIMALS && self.enclosures[slot].has_breeding_capacity(species, &self.rules) {
                *animal_count += 1;
                self.spawn_offspring(slot, animal_index, pregnancy);
            }
        }
    }

    pub(super) fn spawn_offspring(&mut self, slot: Slot, mother_index: usize, pregnancy: Pregnancy) {
        let id: AnimalId = AnimalId::new(self.allocate_id());
        let rules: &AnimalRules = &self.rules.animals;
        let born_day: i64 = self.day();
        let mutation_permille: i32 = self.research.apply_perk(Perk::RareCoats, rules.rare_coat_per_mille.into()) as i32;
        let mother: &mut Animal = &mut self.enclosures[slot].animals[mother_index];
        mother.pregnancy = None;
        let species: Species = mother.species;
        let rng = &mut self.rng.animals;
        let traits: Traits = Traits::inherit_from(mother.traits, pregnancy.father_traits, rules.trait_drift, rng);
        let coat: Coat = sample_coat([mother.coat, pregnancy.father_coat], mutation_permille, rules, rng);
        let sex: Sex = rng.sample_item(Sex::ALL);
        let parents: Option<(AnimalId, AnimalId)> = Some((mother.id, pregnancy.father_id));
        self.add_animal(slot, Animal { coat, parents, ..Animal::new(id, species, sex, traits, born_day) });

        self.counters[Stat::Births] += 1;
        if coat != Coat::Plain {
            self.counters[Stat::RareBirths] += 1;
            let expiry_time: ZooTime = self.now + self.rules.shops.modifiers.rare_birth_days * DAY_MS;
            self.sales.rare_births.push((species, expiry_time));
        }
        self.emit_event(Event::AnimalBorn {
            animal: id.get(),
            enclosure: self.enclosures[slot].id.get(),
            species,
            coat,
        });
    }

    /// Sets `death_day` together with the warning event, so that no change of the rules can skip the warning.
    fn update_aging(&mut self, slot: Slot, animal_index: usize) {
        let today: i64 = self.day();
        let warning_days: i64 = self.rules.animals.warning_days;
        let animal: &mut Animal = &mut self.enclosures[slot].animals[animal_index];
        let age_days: i64 = today - animal.birth_day;
        if animal.death_day.is_none() && age_days >= animal.compute_lifespan_days(&self.rules) - warning_days {
            animal.death_day = Some(today + warning_days);
            let event: Event = Event::AnimalElderly { animal: animal.id.get(), species: animal.species };
            self.emit_event(event);
        }
    }

    fn remove_dead_animals(&mut self, slot: Slot) {
        let today: i64 = self.day();
        let is_dead = |animal: &Animal| animal.death_day.is_some_and(|death_day| death_day <= today);
        while let Some(animal_index) = self.enclosures[slot].animals.iter().position(is_dead) {
            let animal: Animal = self.remove_animal(slot, animal_index);
            let tiles: Vec<TileId> = self.enclosures[slot].tiles.clone();
            let expiry_time: ZooTime = self.now + self.rules.shops.modifiers.mourning_days * DAY_MS;
            self.sales.deaths.push((tiles, expiry_time));
            self.counters[Stat::Deaths] += 1;
            self.emit_event(Event::AnimalDied { animal: animal.id.get(), species: animal.species });
        }
    }
}
