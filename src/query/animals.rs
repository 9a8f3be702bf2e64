//! Enclosure and animal queries.

use serde::Serialize;

use crate::model::{AnimalId, Biome, Coat, EnclosureId, Explained, Position, Result, Sex, Species};
use crate::zoo::animals::{Animal, Enclosure, Traits};
use crate::zoo::{Slot, Zoo};

/// The state of an enclosure.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct EnclosureFigures {
    /// The enclosure's id.
    pub id: i32,
    /// The enclosure's biome.
    pub biome: Biome,
    /// A tile near the enclosure's center.
    pub position: Position,
    /// The number of tiles.
    pub tiles: i32,
    /// Whether visitors can reach a tile from which to view it.
    pub reachable: bool,
    /// The total space, in the unit of `SpeciesFacts::space`.
    pub space: i32,
    /// The space that its animals use.
    pub space_used: i32,
    /// The food level, from 0 to 100.
    pub food: i32,
    /// The cleanliness, from 0 to 100.
    pub cleanliness: i32,
    /// The enrichment level, from 0.
    pub enrichment: i32,
    /// The cost of the next enrichment level in coins, or `None` at the maximum level.
    pub enrichment_cost: Option<i64>,
    /// The cost of refilling the food now, in coins.
    pub feeding_cost: i64,
    /// The combined appeal of its animals.
    pub appeal: i32,
    /// The mean welfare of its animals, from 0 to 100, or `None` if it is empty.
    pub welfare: Option<i32>,
    /// The ids of its animals.
    pub animals: Vec<i32>,
}

/// The state of an animal.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct AnimalFigures {
    /// The animal's id.
    pub id: i32,
    /// The animal's species.
    pub species: Species,
    /// The name that the player gave it, if any.
    pub name: Option<String>,
    /// The id of its enclosure.
    pub enclosure: i32,
    /// The animal's sex.
    pub sex: Sex,
    /// The animal's coat.
    pub coat: Coat,
    /// The animal's heritable traits.
    pub traits: Traits,
    /// The age, in game days.
    pub age_days: i64,
    /// Whether the animal has reached adulthood.
    pub is_adult: bool,
    /// Whether the animal is ill.
    pub is_ill: bool,
    /// The mother's id, if the animal was born in the zoo.
    pub mother: Option<i32>,
    /// The father's id, if the animal was born in the zoo.
    pub father: Option<i32>,
    /// The game day of the birth, if the animal is pregnant.
    pub due_day: Option<i64>,
    /// The remaining lifespan in game days, or `None` until the animal is elderly.
    pub days_left: Option<i64>,
    /// The welfare, from 0 to 100, and its causes.
    pub welfare: Explained,
    /// The animal's contribution to its enclosure's appeal.
    pub appeal: i32,
    /// The reward for releasing the animal in coins, or `None` if it cannot be released.
    pub release_reward: Option<i64>,
    /// The refund for rehoming the animal, in coins.
    pub rehoming_refund: i64,
}

impl EnclosureFigures {
    pub(crate) fn from_slot(zoo: &Zoo, slot: Slot) -> Self {
        let rules = zoo.rules();
        let enclosure = &zoo.enclosures()[slot];
        Self {
            id: enclosure.id.get(),
            biome: enclosure.biome,
            position: enclosure.center_tile().position(),
            tiles: enclosure.tiles.len() as i32,
            reachable: !zoo.layout_index().get_viewpoints(slot).is_empty(),
            space: enclosure.compute_capacity(rules),
            space_used: enclosure.compute_used_capacity(rules),
            food: enclosure.food,
            cleanliness: enclosure.cleanliness,
            enrichment: enclosure.enrichment,
            enrichment_cost: enclosure.get_enrichment_cost(rules),
            feeding_cost: enclosure.compute_feeding_cost(rules),
            appeal: enclosure.exhibit.appeal,
            welfare: enclosure.mean_welfare(),
            animals: enclosure.animals.iter().map(|animal| animal.id.get()).collect(),
        }
    }
}

impl AnimalFigures {
    pub(crate) fn from_animal(zoo: &Zoo, enclosure: &Enclosure, animal: &Animal) -> Self {
        Self {
            id: animal.id.get(),
            species: animal.species,
            name: animal.name.clone(),
            enclosure: enclosure.id.get(),
            sex: animal.sex,
            coat: animal.coat,
            traits: animal.traits,
            age_days: zoo.day() - animal.birth_day,
            is_adult: animal.is_adult(zoo.rules(), zoo.now()),
            is_ill: animal.is_ill,
            mother: animal.parents.map(|(mother_id, _)| mother_id.get()),
            father: animal.parents.map(|(_, father_id)| father_id.get()),
            due_day: animal.pregnancy.map(|pregnancy| pregnancy.due_day),
            days_left: animal.death_day.map(|death_day| death_day - zoo.day()),
            welfare: enclosure.explain_welfare(animal, zoo.rules(), zoo.weather()),
            appeal: animal.appeal,
            release_reward: zoo.compute_release_reward(animal),
            rehoming_refund: zoo.compute_rehoming_refund(animal),
        }
    }
}

/// Returns every enclosure, in slot order.
pub(crate) fn list_enclosures(zoo: &Zoo) -> Vec<EnclosureFigures> {
    zoo.enclosures().iter().map(|(slot, _)| EnclosureFigures::from_slot(zoo, slot)).collect()
}

/// Fails with `NotFound` unless `zoo` has an enclosure with `enclosure_id`.
pub(crate) fn find_enclosure(zoo: &Zoo, enclosure_id: EnclosureId) -> Result<EnclosureFigures> {
    let (slot, _) = zoo.find_enclosure(enclosure_id)?;
    Ok(EnclosureFigures::from_slot(zoo, slot))
}

/// Returns every animal, grouped by enclosure.
pub(crate) fn list_animals(zoo: &Zoo) -> Vec<AnimalFigures> {
    let mut animals = Vec::new();
    for enclosure in zoo.enclosures().values() {
        animals.extend(enclosure.animals.iter().map(|animal| AnimalFigures::from_animal(zoo, enclosure, animal)));
    }
    animals
}

/// Fails with `NotFound` unless `zoo` has an animal with `animal_id`.
pub(crate) fn find_animal(zoo: &Zoo, animal_id: AnimalId) -> Result<AnimalFigures> {
    let (enclosure_slot, _, animal) = zoo.find_animal(animal_id)?;
    Ok(AnimalFigures::from_animal(zoo, &zoo.enclosures()[enclosure_slot], animal))
}
