//! Feeding, cleaning, treatment and enrichment, by staff or by command.

use super::{Enclosure, MAX_CARE_LEVEL};
use crate::ledger::EntryKind;
use crate::model::{AnimalId, EnclosureId, GameError, Plan, Result, Stat, require};
use crate::rules::{InclusiveRange, Rules};
use crate::zoo::{Slot, Zoo};

impl Enclosure {
    /// Returns the cost in coins of raising food from 0 to `MAX_CARE_LEVEL`.
    pub(super) fn compute_meal_cost(&self, rules: &Rules) -> i64 {
        self.animals.iter().map(|animal| rules.species[animal.species].meal).sum()
    }

    /// Adjusts food for animals that are about to be added, whose food is `added_food` and whose meals cost
    /// `added_meal_cost` coins. The result is the mean by meal cost, rounded down, so a move never lowers feeding costs.
    pub(super) fn blend_food(&mut self, added_food: i32, added_meal_cost: i64, rules: &Rules) {
        let own_meal_cost: i64 = self.compute_meal_cost(rules);
        let weighted_sum: i64 = i64::from(self.food) * own_meal_cost + i64::from(added_food) * added_meal_cost;
        if let Some(mean_food) = weighted_sum.checked_div(own_meal_cost + added_meal_cost) {
            self.food = mean_food as i32;
        }
    }

    /// Returns the cost in coins of restoring food to `MAX_CARE_LEVEL`, rounded up.
    pub fn compute_feeding_cost(&self, rules: &Rules) -> i64 {
        let max_level: i64 = MAX_CARE_LEVEL.into();
        let full_cost: i64 = self.compute_meal_cost(rules);
        let missing_level: i64 = max_level - i64::from(self.food);
        (full_cost * missing_level + max_level - 1) / max_level
    }

    /// Returns the cost in coins of the next enrichment level, or `None` at the highest.
    pub fn get_enrichment_cost(&self, rules: &Rules) -> Option<i64> {
        rules.enclosures.enrichment_costs.get(self.enrichment as usize).copied()
    }

    /// Subtracts one hour of food and cleanliness. Cleanliness falls faster as more capacity is used.
    fn decay_care_levels(&mut self, rules: &Rules) {
        let dirt: InclusiveRange = rules.enclosures.dirt_per_hour;
        let capacity: i32 = self.compute_capacity(rules).max(1);
        let crowding_dirt: i32 = (dirt.high - dirt.low) * self.compute_used_capacity(rules).min(capacity) / capacity;
        self.food = (self.food - rules.enclosures.food_per_hour).max(0);
        self.cleanliness = (self.cleanliness - dirt.low - crowding_dirt).max(0);
    }
}

impl Zoo {
    /// Subtracts one hour of food and cleanliness from each enclosure that has animals.
    pub(in crate::zoo) fn decay_care_levels(&mut self) {
        for enclosure in self.enclosures.values_mut().filter(|enclosure| !enclosure.animals.is_empty()) {
            enclosure.decay_care_levels(&self.rules);
            self.undo_stack.record_tile_use(enclosure.tiles[0]);
        }
    }

    pub(in crate::zoo) fn feed_enclosure(&mut self, slot: Slot) {
        self.modify_enclosure(slot).food = MAX_CARE_LEVEL;
        self.counters[Stat::Feedings] += 1;
    }

    pub(in crate::zoo) fn clean_enclosure(&mut self, slot: Slot) {
        self.modify_enclosure(slot).cleanliness = MAX_CARE_LEVEL;
        self.counters[Stat::Cleanings] += 1;
    }

    pub(in crate::zoo) fn cure_animal(&mut self, slot: Slot, animal_index: usize) {
        self.modify_enclosure(slot).animals[animal_index].is_ill = false;
        self.counters[Stat::Cures] += 1;
    }

    pub(in crate::zoo) fn plan_feed_enclosure(&self, id: EnclosureId) -> Result<Plan<Self>> {
        let (slot, enclosure) = self.find_enclosure(id)?;
        require(enclosure.food < MAX_CARE_LEVEL && !enclosure.animals.is_empty(), GameError::NothingToDo)?;
        let cost: i64 = enclosure.compute_feeding_cost(&self.rules);
        self.plan_payment(EntryKind::AnimalFood, cost, "", move |zoo| zoo.feed_enclosure(slot))
    }

    pub(in crate::zoo) fn plan_clean_enclosure(&self, id: EnclosureId) -> Result<Plan<Self>> {
        let (slot, enclosure) = self.find_enclosure(id)?;
        require(enclosure.cleanliness < MAX_CARE_LEVEL, GameError::NothingToDo)?;
        let cost: i64 = self.rules.enclosures.cleaning_cost;
        self.plan_payment(EntryKind::AnimalCare, cost, "", move |zoo| zoo.clean_enclosure(slot))
    }

    pub(in crate::zoo) fn plan_treat_animal(&self, id: AnimalId) -> Result<Plan<Self>> {
        let (slot, animal_index, animal) = self.find_animal(id)?;
        require(animal.is_ill, GameError::NothingToDo)?;
        let cost: i64 = self.rules.animals.call_out_cost;
        self.plan_payment(EntryKind::AnimalCare, cost, "", move |zoo| zoo.cure_animal(slot, animal_index))
    }

    pub(in crate::zoo) fn plan_enrich_enclosure(&self, id: EnclosureId) -> Result<Plan<Self>> {
        let (slot, enclosure) = self.find_enclosure(id)?;
        let level: i32 = enclosure.enrichment;
        let cost: i64 = enclosure.get_enrichment_cost(&self.rules).ok_or(GameError::MaxLevel { level })?;
        let plan: Plan<Self> =
            self.plan_payment(EntryKind::Enrichment, cost, &enclosure.biome.to_string(), move |zoo| {
                let enclosure: &mut Enclosure = zoo.modify_enclosure(slot);
                enclosure.enrichment += 1;
                enclosure.build_cost += cost;
            })?;
        Ok(plan.update_receipt(|receipt| receipt.level = Some(level + 1)))
    }
}
