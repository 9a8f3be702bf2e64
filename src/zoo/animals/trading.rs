//! The commands that buy, move, name, release and rehome animals.

use super::{Animal, Enclosure, MAX_ANIMALS, Traits, collect_species};
use crate::ledger::EntryKind;
use crate::model::{
    AnimalId, Biome, Diet, EnclosureId, GameError, Plan, Result, Sex, Species, SpeciesSet, Stat, Thing, require,
    require_capacity, validate_name,
};
use crate::rules::{AnimalRules, InclusiveRange, Rules};
use crate::zoo::Zoo;
use crate::zoo::rng::RandomSampling;

impl Enclosure {
    /// Fails with `CannotShare` if adding `species` would put a carnivore together with another species.
    pub fn require_compatible_species(&self, species: Species, rules: &Rules) -> Result<()> {
        let is_carnivore = |species: Species| rules.species[species].diet == Diet::Meat;
        for animal in &self.animals {
            if animal.species != species && (is_carnivore(species) || is_carnivore(animal.species)) {
                return Err(GameError::CannotShare { first: species, second: animal.species });
            }
        }
        Ok(())
    }

    /// Fails with `WrongHabitat`, `CannotShare` or `EnclosureFull` if an animal of `species` cannot be added.
    pub fn require_can_house(&self, species: Species, rules: &Rules) -> Result<()> {
        let is_marine_species: bool = rules.species[species].biome == Biome::Ocean;
        let is_marine_enclosure: bool = self.biome == Biome::Ocean;
        require(is_marine_species == is_marine_enclosure, GameError::WrongHabitat { species, biome: self.biome })?;
        self.require_compatible_species(species, rules)?;
        let required: i32 = rules.species[species].space;
        let free: i32 = (self.compute_capacity(rules) - self.compute_used_capacity(rules)).max(0);
        require(required <= free, GameError::EnclosureFull { required, free })
    }

    /// Returns the less numerous sex of `species`, or `Female` on a tie.
    fn find_minority_sex(&self, species: Species) -> Sex {
        let females = self.animals.iter().filter(|animal| animal.species == species && animal.sex == Sex::Female);
        if 2 * females.count() as i32 > self.count_species(species) { Sex::Male } else { Sex::Female }
    }
}

impl Zoo {
    /// Returns the price in coins of one animal of `species`. Outside a sandbox it rises by `dearer_percent` for each
    /// species beyond `plain_price_species` that the zoo would then keep.
    pub fn compute_animal_price(&self, species: Species) -> i64 {
        let rules: &AnimalRules = &self.rules.animals;
        let mut kept_species: SpeciesSet = collect_species(self.enclosures.values());
        kept_species.insert(species);
        let excess_count: i64 = (kept_species.len() as i64 - rules.plain_price_species).max(0);
        let surcharge_percent: i64 = if self.is_sandbox { 0 } else { rules.dearer_percent * excess_count };
        self.rules.species[species].price * (100 + surcharge_percent) / 100
    }

    pub(in crate::zoo) fn plan_buy_animal(
        &self,
        species: Species,
        enclosure_id: EnclosureId,
        requested_sex: Option<Sex>,
    ) -> Result<Plan<Self>> {
        let (slot, enclosure) = self.find_enclosure(enclosure_id)?;
        require(self.rules.species.contains(species), GameError::NotAllowedHere)?;
        self.require_unlocked(|topic| topic.species.contains(&species))?;
        enclosure.require_can_house(species, &self.rules)?;
        require_capacity(Thing::Animal, self.iter_animals().count(), MAX_ANIMALS)?;
        let sex: Sex = requested_sex.unwrap_or_else(|| enclosure.find_minority_sex(species));
        let price: i64 = self.compute_animal_price(species);
        let plan: Plan<Self> = self.plan_payment(EntryKind::AnimalBought, price, &species.to_string(), move |zoo| {
            let trait_span: InclusiveRange = zoo.rules.animals.traits;
            let traits: Traits = Traits {
                charm: zoo.rng.animals.sample_span(trait_span),
                hardiness: zoo.rng.animals.sample_span(trait_span),
                fertility: zoo.rng.animals.sample_span(trait_span),
            };
            let id: AnimalId = AnimalId::new(zoo.allocate_id());
            let born_day: i64 = zoo.day() - zoo.rules.animals.adult_days;
            zoo.add_animal(slot, Animal { purchase_price: price, ..Animal::new(id, species, sex, traits, born_day) });
        })?;
        Ok(plan.update_receipt(|receipt| receipt.animal = Some(self.peek_next_id())))
    }

    pub(in crate::zoo) fn plan_move_animal(&self, id: AnimalId, enclosure_id: EnclosureId) -> Result<Plan<Self>> {
        let (source_slot, animal_index, animal) = self.find_animal(id)?;
        let (target_slot, enclosure) = self.find_enclosure(enclosure_id)?;
        require(source_slot != target_slot, GameError::NothingToDo)?;
        enclosure.require_can_house(animal.species, &self.rules)?;
        Ok(Plan::without_cost(move |zoo: &mut Self| {
            let animal: Animal = zoo.remove_animal(source_slot, animal_index);
            let source_food: i32 = zoo.enclosures[source_slot].food;
            let meal_cost: i64 = zoo.rules.species[animal.species].meal;
            zoo.enclosures[target_slot].blend_food(source_food, meal_cost, &zoo.rules);
            zoo.add_animal(target_slot, animal);
        }))
    }

    pub(in crate::zoo) fn plan_name_animal(&self, id: AnimalId, name: &str) -> Result<Plan<Self>> {
        let (slot, animal_index, _) = self.find_animal(id)?;
        let name: String = validate_name(name)?;
        Ok(Plan::without_cost(move |zoo: &mut Self| zoo.modify_enclosure(slot).animals[animal_index].name = Some(name)))
    }

    /// Returns the coins for releasing `animal`, or `None` unless it is a healthy adult born in this zoo.
    pub fn compute_release_reward(&self, animal: &Animal) -> Option<i64> {
        let is_releasable: bool = animal.parents.is_some() && !animal.is_ill && animal.is_adult(&self.rules, self.now);
        is_releasable.then(|| self.rules.species[animal.species].price * self.rules.animals.release_percent / 100)
    }

    /// Returns the coins for rehoming `animal`. One born in this zoo is valued at half of its species' price.
    pub fn compute_rehoming_refund(&self, animal: &Animal) -> i64 {
        let value: i64 = match animal.parents {
            Some(_) => self.rules.species[animal.species].price / 2,
            None => animal.purchase_price,
        };
        self.compute_refund(value)
    }

    pub(in crate::zoo) fn plan_release_animal(&self, id: AnimalId) -> Result<Plan<Self>> {
        let (slot, animal_index, animal) = self.find_animal(id)?;
        let reward: i64 = self.compute_release_reward(animal).ok_or(GameError::NotReleasable)?;
        self.plan_payment(EntryKind::AnimalReleased, reward, &animal.species.to_string(), move |zoo| {
            zoo.remove_animal(slot, animal_index);
            zoo.counters[Stat::Releases] += 1;
        })
    }

    pub(in crate::zoo) fn plan_rehome_animal(&self, id: AnimalId) -> Result<Plan<Self>> {
        let (slot, animal_index, animal) = self.find_animal(id)?;
        let refund: i64 = self.compute_rehoming_refund(animal);
        self.plan_payment(EntryKind::AnimalRehomed, refund, &animal.species.to_string(), move |zoo| {
            zoo.remove_animal(slot, animal_index);
        })
    }
}
