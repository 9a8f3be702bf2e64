//! Enclosures and their animals. Their state changes hourly, and through staff jobs and commands.

mod care;
mod enclosure_set;
mod life_cycle;
mod replay;
mod trading;
mod welfare;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::land::{DIRECTION_COUNT, MAX_SIDE, POSITIVE_X, POSITIVE_Y, TileId};
use super::time::DAY_MS;
use super::{Slot, Zoo};
use crate::model::{
    AnimalId, Biome, Coat, EnclosureId, GameError, Position, Result, Sex, Species, SpeciesSet, Stat, Thing,
    ThoughtKind, ZooTime,
};
use crate::rules::Rules;
pub(crate) use enclosure_set::EnclosureSet;

/// The most enclosures in one zoo.
pub(crate) const MAX_ENCLOSURES: usize = 500;
/// The most animals in one zoo.
pub(crate) const MAX_ANIMALS: usize = 5000;
/// The maximum of an enclosure's food and cleanliness. The minimum is 0.
pub(crate) const MAX_CARE_LEVEL: i32 = 100;
/// Animals whose food or cleanliness is below this are neglected.
pub(crate) const MIN_CARE_LEVEL: i32 = 30;

/// An animal's heritable traits, each from 0 to 100.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct Traits {
    /// Raises its appeal.
    pub charm: i32,
    /// Lowers its chance of illness, and lengthens its life.
    pub hardiness: i32,
    /// Raises its chance of breeding.
    pub fertility: i32,
}

/// One animal, stored in its enclosure.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Animal {
    pub id: AnimalId,
    pub species: Species,
    pub name: Option<String>,
    pub sex: Sex,
    pub coat: Coat,
    pub traits: Traits,
    /// The mother and the father, if it was born in this zoo.
    pub parents: Option<(AnimalId, AnimalId)>,
    #[serde(rename = "paid")]
    pub purchase_price: i64,
    #[serde(rename = "born_day")]
    pub birth_day: i64,
    /// The game day of its death, set when `AnimalElderly` is emitted.
    #[serde(rename = "last_day")]
    pub death_day: Option<i64>,
    #[serde(rename = "ill")]
    pub is_ill: bool,
    pub pregnancy: Option<Pregnancy>,
    /// From 0 to 100. This and `appeal` are as of the last metrics update.
    pub welfare: i32,
    pub appeal: i32,
}

/// It copies the father's data, because he may leave the zoo before `due_day`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pregnancy {
    pub due_day: i64,
    #[serde(rename = "father")]
    father_id: AnimalId,
    father_traits: Traits,
    father_coat: Coat,
}

/// A fenced set of tiles of one biome, and its animals.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Enclosure {
    pub id: EnclosureId,
    pub biome: Biome,
    /// In ascending order, and never empty.
    pub tiles: Vec<TileId>,
    /// The perimeter, in tile edges.
    #[serde(rename = "fence")]
    pub fence_length: i32,
    /// The coins paid for fencing and enrichment.
    #[serde(rename = "paid")]
    pub build_cost: i64,
    pub food: i32,
    pub cleanliness: i32,
    pub enrichment: i32,
    pub animals: Vec<Animal>,
    #[serde(rename = "show")]
    pub exhibit: ExhibitSummary,
    /// Whether it has never had an animal. Until it does, visitors' sightings of its slot are of an earlier enclosure.
    #[serde(default)]
    pub is_unused: bool,
}

/// The effect of an enclosure on visitors, as of the last metrics update.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ExhibitSummary {
    pub appeal: i32,
    pub species: SpeciesSet,
    /// The satisfaction from a first viewing.
    #[serde(rename = "delight")]
    pub satisfaction_gain: i32,
    /// The species of the most noticeable animal, which `thought` refers to. `None` if the enclosure is empty.
    #[serde(rename = "star")]
    pub featured_species: Option<Species>,
    pub thought: ThoughtKind,
    #[serde(rename = "has_ill")]
    pub has_ill_animal: bool,
}

/// The zoo's lifetime record of animals.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct AnimalRecords {
    /// Each species and coat that the zoo has ever kept.
    pub album: BTreeSet<(Species, Coat)>,
}

/// Returns the species that `enclosures` contained at the last metrics update.
pub(super) fn collect_species<'z>(enclosures: impl Iterator<Item = &'z Enclosure>) -> SpeciesSet {
    enclosures.fold(SpeciesSet::EMPTY, |species, enclosure| species.union(enclosure.exhibit.species))
}

impl ExhibitSummary {
    const EMPTY: Self = Self {
        appeal: 0,
        species: SpeciesSet::EMPTY,
        satisfaction_gain: 0,
        featured_species: None,
        thought: ThoughtKind::SawAnimal,
        has_ill_animal: false,
    };

    /// Returns whether the enclosure contained `species` at the last metrics update.
    #[inline]
    pub const fn has_species(&self, species: Species) -> bool {
        self.species.contains(species)
    }
}

impl Animal {
    fn new(id: AnimalId, species: Species, sex: Sex, traits: Traits, born_day: i64) -> Self {
        Self {
            id,
            species,
            name: None,
            sex,
            coat: Coat::Plain,
            traits,
            parents: None,
            purchase_price: 0,
            birth_day: born_day,
            death_day: None,
            is_ill: false,
            pregnancy: None,
            welfare: 0,
            appeal: 0,
        }
    }

    /// Returns whether the animal is at least `adult_days` old at `now`.
    pub fn is_adult(&self, rules: &Rules, now: ZooTime) -> bool {
        now.as_ms() / DAY_MS - self.birth_day >= rules.animals.adult_days
    }
}

impl Enclosure {
    /// Returns an empty enclosure on `tiles`, with full food and cleanliness, that cost `build_cost` coins.
    pub fn new(id: EnclosureId, biome: Biome, tiles: Vec<TileId>, build_cost: i64) -> Self {
        let mut enclosure: Self = Self {
            id,
            biome,
            tiles: Vec::new(),
            fence_length: 0,
            build_cost,
            food: MAX_CARE_LEVEL,
            cleanliness: MAX_CARE_LEVEL,
            enrichment: 0,
            animals: Vec::new(),
            exhibit: ExhibitSummary::EMPTY,
            is_unused: true,
        };
        enclosure.set_tiles(tiles);
        enclosure
    }

    /// Replaces the tiles and recomputes `fence_length`. It does not change the map.
    pub fn set_tiles(&mut self, mut tiles: Vec<TileId>) {
        tiles.sort_unstable();
        let mut shared_edge_count: usize = 0;
        for tile in &tiles {
            for direction in [POSITIVE_X, POSITIVE_Y] {
                let neighbor: Position = tile.get_adjacent_position(direction);
                if neighbor.x < MAX_SIDE && tiles.binary_search(&TileId::from_position(neighbor)).is_ok() {
                    shared_edge_count += 1;
                }
            }
        }
        self.fence_length = (usize::from(DIRECTION_COUNT) * tiles.len() - 2 * shared_edge_count) as i32;
        self.tiles = tiles;
    }

    /// Returns a copy that also has the tiles, animals and cost of `other`.
    ///
    /// Food is weighted by meal cost and cleanliness by animal count, so that merging restores neither.
    pub fn merge_with(&self, other: &Self, rules: &Rules) -> Self {
        let animal_count: i32 = (self.animals.len() + other.animals.len()) as i32;
        let cleanliness_sum: i32 =
            self.cleanliness * self.animals.len() as i32 + other.cleanliness * other.animals.len() as i32;
        let mut merged: Self = self.clone();
        merged.set_tiles([self.tiles.as_slice(), other.tiles.as_slice()].concat());
        merged.blend_food(other.food, other.compute_meal_cost(rules), rules);
        merged.cleanliness = cleanliness_sum.checked_div(animal_count).unwrap_or(self.cleanliness);
        merged.is_unused = self.is_unused && other.is_unused;
        merged.enrichment = self.enrichment.max(other.enrichment);
        merged.build_cost += other.build_cost;
        merged.animals.extend_from_slice(&other.animals);
        merged
    }

    /// The enclosure's tile that is nearest to its centroid.
    pub fn center_tile(&self) -> TileId {
        let tile_count: i32 = self.tiles.len() as i32;
        let x_sum: i32 = self.tiles.iter().map(|tile| tile.position().x).sum();
        let y_sum: i32 = self.tiles.iter().map(|tile| tile.position().y).sum();
        let centroid: TileId = TileId::from_position(Position::new(x_sum / tile_count, y_sum / tile_count));
        self.tiles.iter().copied().min_by_key(|tile| tile.chebyshev_distance(centroid)).unwrap_or(centroid)
    }

    /// Returns the total space, in the units of a species' `space`.
    pub fn compute_capacity(&self, rules: &Rules) -> i32 {
        self.tiles.len() as i32 * rules.enclosures.space_per_tile - self.fence_length * rules.enclosures.space_per_fence
    }

    /// Returns the sum of the animals' `space`.
    pub fn compute_used_capacity(&self, rules: &Rules) -> i32 {
        self.animals.iter().map(|animal| rules.species[animal.species].space).sum()
    }

    /// Returns whether usage would stay within `roomy_percent` of the capacity after adding `extra_space`.
    pub fn has_spare_capacity(&self, extra_space: i32, rules: &Rules) -> bool {
        let used_space: i32 = self.compute_used_capacity(rules) + extra_space;
        used_space * 100 <= self.compute_capacity(rules) * rules.welfare.roomy_percent
    }

    /// Returns the number of animals of `species`.
    pub fn count_species(&self, species: Species) -> i32 {
        self.animals.iter().filter(|animal| animal.species == species).count() as i32
    }
}

impl Zoo {
    /// Returns every animal, in enclosure slot order.
    pub fn iter_animals(&self) -> impl Iterator<Item = &Animal> {
        self.enclosures.values().flat_map(|enclosure| &enclosure.animals)
    }

    /// Returns whether the zoo has fewer than `MAX_ANIMALS` animals.
    pub(super) fn has_animal_capacity(&self) -> bool {
        self.enclosures.values().map(|enclosure| enclosure.animals.len()).sum::<usize>() < MAX_ANIMALS
    }

    /// Returns the slot and the enclosure with `id`, or `NotFound`.
    pub fn find_enclosure(&self, id: EnclosureId) -> Result<(Slot, &Enclosure)> {
        let entry: Option<(Slot, &Enclosure)> = self.enclosures.iter().find(|(_, enclosure)| enclosure.id == id);
        entry.ok_or_else(|| GameError::not_found(Thing::Enclosure, id))
    }

    /// Returns the enclosure slot, the index in that enclosure and the animal with `id`, or `NotFound`.
    pub fn find_animal(&self, id: AnimalId) -> Result<(Slot, usize, &Animal)> {
        for (slot, enclosure) in self.enclosures.iter() {
            if let Some(animal_index) = enclosure.animals.iter().position(|animal| animal.id == id) {
                return Ok((slot, animal_index, &enclosure.animals[animal_index]));
            }
        }
        Err(GameError::not_found(Thing::Animal, id))
    }

    /// Returns the enclosure in `slot` for modification, and expires the undo steps that would overwrite it.
    fn modify_enclosure(&mut self, slot: Slot) -> &mut Enclosure {
        self.undo_stack.record_tile_use(self.enclosures[slot].tiles[0]);
        &mut self.enclosures[slot]
    }

    /// Adds `animal` to the enclosure in `slot` and to the album.
    fn add_animal(&mut self, slot: Slot, animal: Animal) {
        let is_new_entry: bool = self.wildlife.album.insert((animal.species, animal.coat));
        self.counters[Stat::AlbumEntries] += i64::from(is_new_entry);
        if std::mem::take(&mut self.enclosures[slot].is_unused) {
            self.crowd.clear_sightings(slot);
        }
        self.modify_enclosure(slot).animals.push(animal);
    }

    fn remove_animal(&mut self, slot: Slot, animal_index: usize) -> Animal {
        self.modify_enclosure(slot).animals.remove(animal_index)
    }
}
