//! Infers the ids that journaled commands gave to the objects that they created.
//!
//! Births take ids from the same sequence as commands, and the journal records neither. It does record the ids that
//! later commands refer to. Animals are born only at the start of a day, so the unknowns are the number of births before
//! each day's commands.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::model::Command;
use crate::zoo::Zoo;
use crate::zoo::animals::MAX_ANIMALS;
use crate::zoo::building::generate_shop_id;

/// The largest number of births between two checkpoints that the inference considers.
const MAX_BIRTH_COUNT: usize = MAX_ANIMALS;

#[derive(Clone, Copy, PartialEq)]
enum ObjectKind {
    Shop,
    Enclosure,
    Animal,
    Employee,
}

/// A command that creates an object.
struct Creation {
    entry_index: usize,
    day: i64,
    kind: ObjectKind,
    /// The object's id if no animal was born since the checkpoint.
    minimum_id: i32,
}

/// The first command that refers to an id.
#[derive(Clone, Copy)]
struct Reference {
    entry_index: usize,
    kind: ObjectKind,
}

/// Collects one zoo's journaled commands.
pub(crate) struct IdInference {
    seed: u64,
    checkpoint_day: i64,
    checkpoint_last_id: i32,
    creations: Vec<Creation>,
    references: BTreeMap<i32, Reference>,
    /// By lowercase UUID.
    shop_references: BTreeMap<String, Reference>,
}

/// The result of an [`IdInference`].
pub(crate) struct InferredIds {
    /// By the index of the journal entry that creates the object.
    created_ids: BTreeMap<usize, i32>,
    /// The highest id that the checkpoint or the journal uses.
    pub last_reserved_id: i32,
}

impl InferredIds {
    /// Returns the id of the object that the entry at `entry_index` creates, if it creates one.
    pub fn get_created_id(&self, entry_index: usize) -> Option<i32> {
        self.created_ids.get(&entry_index).copied()
    }
}

impl IdInference {
    /// Starts with no commands. `zoo` must be in its state before the replay.
    pub fn new(zoo: &Zoo) -> Self {
        Self {
            seed: zoo.seed,
            checkpoint_day: zoo.day(),
            checkpoint_last_id: zoo.last_id,
            creations: Vec::new(),
            references: BTreeMap::new(),
            shop_references: BTreeMap::new(),
        }
    }

    /// Records `command`, which the entry at `entry_index` performs on the zoo's `day`. Call it in journal order.
    pub fn record_command(&mut self, entry_index: usize, day: i64, command: &Command) {
        if let Some(kind) = get_created_kind(command) {
            let minimum_id: i32 = self.checkpoint_last_id + self.creations.len() as i32 + 1;
            self.creations.push(Creation { entry_index, day, kind, minimum_id });
        }
        for (id, kind) in list_referenced_ids(command) {
            self.references.entry(id).or_insert(Reference { entry_index, kind });
        }
        if let Some(shop_id) = get_referenced_shop_id(command) {
            let reference: Reference = Reference { entry_index, kind: ObjectKind::Shop };
            self.shop_references.entry(shop_id.to_ascii_lowercase()).or_insert(reference);
        }
    }

    /// Returns the ids that agree with the most references. Among equals, it assumes the fewest births.
    pub fn infer_ids(mut self) -> InferredIds {
        let highest_possible_id: i32 = self.checkpoint_last_id + (self.creations.len() + MAX_BIRTH_COUNT) as i32;
        let new_ids: RangeInclusive<i32> = self.checkpoint_last_id + 1..=highest_possible_id;
        self.references.retain(|id, _| new_ids.contains(id));
        for id in new_ids {
            if let Some(&reference) = self.shop_references.get(&generate_shop_id(self.seed, id)) {
                self.references.insert(id, reference);
            }
        }

        let days: Vec<&[Creation]> = self.creations.chunk_by(|first, second| first.day == second.day).collect();
        let mut created_ids: BTreeMap<usize, i32> = BTreeMap::new();
        for (creations, birth_count) in days.iter().zip(self.infer_birth_counts(&days)) {
            for creation in *creations {
                created_ids.insert(creation.entry_index, creation.minimum_id + birth_count as i32);
            }
        }
        let used_ids = created_ids.values().chain(self.references.keys());
        let last_reserved_id: i32 = used_ids.copied().max().unwrap_or(self.checkpoint_last_id);
        InferredIds { created_ids, last_reserved_id }
    }

    /// Returns the cumulative number of births before each of `days`: the non-decreasing sequence with the best score.
    fn infer_birth_counts(&self, days: &[&[Creation]]) -> Vec<usize> {
        // `best_scores[day_index][birth_count]` covers that day and all later ones.
        let mut best_scores: Vec<Vec<i32>> = vec![Vec::new(); days.len()];
        // By birth count: the best score of the later days, given at least that many births.
        let mut later_scores: Vec<i32> = vec![0; MAX_BIRTH_COUNT + 1];
        for (creations, scores) in days.iter().zip(&mut best_scores).rev() {
            for (birth_count, later_score) in later_scores.iter().enumerate() {
                let day_score: i32 = creations.iter().map(|creation| self.score_creation(creation, birth_count)).sum();
                scores.push(day_score + later_score);
            }
            later_scores.clone_from(scores);
            for birth_count in (0..MAX_BIRTH_COUNT).rev() {
                later_scores[birth_count] = later_scores[birth_count].max(later_scores[birth_count + 1]);
            }
        }

        let mut birth_counts: Vec<usize> = Vec::new();
        let mut birth_count: usize = 0;
        for (creations, scores) in days.iter().zip(&best_scores) {
            if creations[0].day > self.checkpoint_day {
                // `max_by_key` returns the last maximum, which is the lowest count in a reversed range.
                let candidates = (birth_count..=MAX_BIRTH_COUNT).rev();
                birth_count = candidates.max_by_key(|&candidate| scores[candidate]).unwrap_or(birth_count);
            }
            birth_counts.push(birth_count);
        }
        birth_counts
    }

    /// Returns 1 if a reference confirms the id that `creation` has after `birth_count` births, -1 if one contradicts
    /// it, and otherwise 0.
    fn score_creation(&self, creation: &Creation, birth_count: usize) -> i32 {
        match self.references.get(&(creation.minimum_id + birth_count as i32)) {
            Some(reference) if reference.kind == creation.kind && reference.entry_index > creation.entry_index => 1,
            Some(_) => -1,
            None => 0,
        }
    }
}

const fn get_created_kind(command: &Command) -> Option<ObjectKind> {
    match command {
        Command::BuildShop { .. } => Some(ObjectKind::Shop),
        Command::BuildEnclosure { .. } => Some(ObjectKind::Enclosure),
        Command::BuyAnimal { .. } => Some(ObjectKind::Animal),
        Command::HireStaff { .. } => Some(ObjectKind::Employee),
        _ => None,
    }
}

fn list_referenced_ids(command: &Command) -> Vec<(i32, ObjectKind)> {
    use ObjectKind::{Animal, Employee, Enclosure};

    match *command {
        Command::MergeEnclosures { first, second } => vec![(first, Enclosure), (second, Enclosure)],
        Command::EnrichEnclosure { enclosure }
        | Command::FeedEnclosure { enclosure }
        | Command::CleanEnclosure { enclosure }
        | Command::BuyAnimal { enclosure, .. } => vec![(enclosure, Enclosure)],
        Command::MoveAnimal { animal, enclosure } => vec![(animal, Animal), (enclosure, Enclosure)],
        Command::NameAnimal { animal, .. }
        | Command::TreatAnimal { animal }
        | Command::ReleaseAnimal { animal }
        | Command::RehomeAnimal { animal } => vec![(animal, Animal)],
        Command::DismissStaff { staff } | Command::SetStaffZone { staff, .. } => vec![(staff, Employee)],
        _ => Vec::new(),
    }
}

fn get_referenced_shop_id(command: &Command) -> Option<&str> {
    match command {
        Command::UpgradeShop { id }
        | Command::PromoteShop { id }
        | Command::OpenShop { id }
        | Command::SetShopSkin { id, .. } => Some(id),
        _ => None,
    }
}
