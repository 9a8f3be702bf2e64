//! Undo and redo. A step expires, with every step below it, once something that it built is used. The remaining steps
//! are therefore always valid for the current zoo, and undoing one refunds exactly its cost.

use serde::{Deserialize, Serialize};

use super::Edit;
use crate::ledger::EntryKind;
use crate::model::{GameError, Plan, Result};
use crate::zoo::Zoo;
use crate::zoo::land::{Grid, MAX_SIDE, Map, Route, TileContent, TileId, WATER_SCENERY_RADIUS};

const MAX_UNDO_STEPS: usize = 30;
/// A step stores a copy of each enclosure that it changes. This limit on the animals in those copies keeps a zoo
/// within the size that an import accepts.
const MAX_STORED_ANIMAL_BYTES: usize = 3 * 1024 * 1024;
/// An upper estimate of an animal's size in a save, without its name.
const ANIMAL_BYTES: usize = 300;

#[derive(Clone, Serialize, Deserialize)]
struct Step {
    edit: Edit,
    /// The kind of the ledger entry that applying `edit` posts, for `coins` and with `subject`.
    kind: EntryKind,
    coins: i64,
    subject: String,
    /// The tiles whose use expires this step, in ascending order.
    #[serde(rename = "watch")]
    watched_tiles: Vec<TileId>,
}

#[derive(Clone, Copy, PartialEq)]
enum StepDirection {
    /// A new command, or a redo.
    Forward,
    /// An undo.
    Backward,
}

/// The building steps that can be undone or redone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct UndoStack {
    #[serde(rename = "undo")]
    undo_steps: Vec<Step>,
    #[serde(rename = "redo")]
    redo_steps: Vec<Step>,
    /// Selects `UndoLapsed` instead of `NothingToUndo`.
    #[serde(rename = "lapsed")]
    has_expired_steps: bool,
    /// The union of every step's watched tiles. It has no cells if there are none.
    #[serde(skip)]
    watched_tiles: Grid<bool>,
    /// Whether an undo step watches a walkway. If none does, walks are not inspected.
    #[serde(rename = "watches_walks")]
    watches_walkways: bool,
}

impl UndoStack {
    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.redo_steps.is_empty()
    }

    /// Expires every step.
    pub fn clear(&mut self) {
        *self = Self { has_expired_steps: self.has_expired_steps || self.can_undo(), ..Self::default() };
    }

    pub(in crate::zoo) fn rebuild_watched_tiles(&mut self) {
        self.watched_tiles.clear();
        for &tile in self.undo_steps.iter().chain(&self.redo_steps).flat_map(|step| &step.watched_tiles) {
            if self.watched_tiles.is_empty() {
                self.watched_tiles.reset(MAX_SIDE, false);
            }
            self.watched_tiles[tile] = true;
        }
        if self.watched_tiles.is_empty() {
            self.watches_walkways = false;
        }
    }

    #[inline]
    pub(in crate::zoo) fn watches_walkways(&self) -> bool {
        self.watches_walkways
    }

    /// Expires the steps that watch `tile`, and every step below them.
    #[inline]
    pub(in crate::zoo) fn record_tile_use(&mut self, tile: TileId) {
        if self.watched_tiles.get(tile) == Some(&true) {
            self.expire_steps(tile);
        }
    }

    /// Records the use of each walkway tile of `route`.
    pub(in crate::zoo) fn record_walk(&mut self, route: Route, map: &Map) {
        if self.watches_walkways {
            for tile in route.iter_tiles_from(0).filter(|&tile| map[tile].content.is_walkway()) {
                self.record_tile_use(tile);
            }
        }
    }

    #[cold]
    fn expire_steps(&mut self, used_tile: TileId) {
        let watches_tile = |step: &Step| step.watched_tiles.binary_search(&used_tile).is_ok();
        if let Some(last_index) = self.undo_steps.iter().rposition(watches_tile) {
            self.undo_steps.drain(..=last_index);
            self.has_expired_steps = true;
        }
        if let Some(last_index) = self.redo_steps.iter().rposition(watches_tile) {
            self.redo_steps.drain(..=last_index);
        }
        self.rebuild_watched_tiles();
    }

    /// Discards the redo steps, and the oldest undo step if the stack is full.
    fn prepare_for_new_step(&mut self) {
        self.redo_steps.clear();
        if self.undo_steps.len() == MAX_UNDO_STEPS {
            self.undo_steps.remove(0);
        }
        self.limit_stored_animals();
    }

    /// Discards the oldest undo steps until the others store at most `MAX_STORED_ANIMAL_BYTES` of animals.
    fn limit_stored_animals(&mut self) {
        while self.estimate_stored_animal_bytes() > MAX_STORED_ANIMAL_BYTES {
            self.undo_steps.remove(0);
        }
    }

    fn estimate_stored_animal_bytes(&self) -> usize {
        let slots = self.undo_steps.iter().flat_map(|step| &step.edit.enclosures);
        let animals = slots.filter_map(|(_, enclosure)| enclosure.as_ref()).flat_map(|enclosure| &enclosure.animals);
        animals.map(|animal| ANIMAL_BYTES + animal.name.as_ref().map_or(0, String::len)).sum()
    }

    fn pop_step(&mut self, direction: StepDirection) -> Option<Step> {
        match direction {
            StepDirection::Forward => self.redo_steps.pop(),
            StepDirection::Backward => self.undo_steps.pop(),
        }
    }

    /// Stores `inverse`, which reverts a step that was applied in `direction`.
    fn push_inverse(&mut self, inverse: Step, direction: StepDirection, map: &Map) {
        match direction {
            StepDirection::Forward => self.undo_steps.push(inverse),
            StepDirection::Backward => self.redo_steps.push(inverse),
        }
        let mut undo_tiles = self.undo_steps.iter().flat_map(|step| &step.watched_tiles);
        self.watches_walkways = undo_tiles.any(|&tile| map[tile].content.is_walkway());
        self.rebuild_watched_tiles();
    }
}

const fn invert_entry_kind(kind: EntryKind) -> EntryKind {
    match kind {
        EntryKind::Building => EntryKind::BuildingUndone,
        EntryKind::BuildingUndone => EntryKind::Building,
        EntryKind::Demolition => EntryKind::DemolitionUndone,
        _ => EntryKind::Demolition,
    }
}

impl Zoo {
    pub(super) fn plan_construction(&self, edit: Edit, cost: i64, subject: &str) -> Result<Plan<Self>> {
        self.plan_edit(edit, EntryKind::Building, cost, subject)
    }

    pub(super) fn plan_removal(&self, edit: Edit, refund: i64, subject: &str) -> Result<Plan<Self>> {
        self.plan_edit(edit, EntryKind::Demolition, refund, subject)
    }

    fn plan_edit(&self, edit: Edit, kind: EntryKind, coins: i64, subject: &str) -> Result<Plan<Self>> {
        let step: Step = Step { edit, kind, coins, subject: subject.to_owned(), watched_tiles: Vec::new() };
        self.plan_payment(kind, coins, subject, |zoo| {
            zoo.undo_stack.prepare_for_new_step();
            zoo.apply_step(step, StepDirection::Forward);
        })
    }

    pub(in crate::zoo) fn plan_undo(&self) -> Result<Plan<Self>> {
        match self.undo_stack.undo_steps.last() {
            Some(step) => self.plan_stored_step(step, StepDirection::Backward),
            None if self.undo_stack.has_expired_steps => Err(GameError::UndoLapsed),
            None => Err(GameError::NothingToUndo),
        }
    }

    pub(in crate::zoo) fn plan_redo(&self) -> Result<Plan<Self>> {
        let step: &Step = self.undo_stack.redo_steps.last().ok_or(GameError::NothingToRedo)?;
        self.plan_stored_step(step, StepDirection::Forward)
    }

    /// `step` must be the one that `pop_step(direction)` returns.
    fn plan_stored_step(&self, step: &Step, direction: StepDirection) -> Result<Plan<Self>> {
        self.plan_payment(step.kind, step.coins, &step.subject, move |zoo| {
            let step: Step = zoo.undo_stack.pop_step(direction).expect("the stack must not change after planning");
            zoo.apply_step(step, direction);
        })
    }

    /// Applies a step whose ledger entry is posted, and stores its inverse.
    fn apply_step(&mut self, mut step: Step, direction: StepDirection) {
        self.apply_edit(&mut step.edit);
        step.kind = invert_entry_kind(step.kind);
        step.watched_tiles = self.list_watched_tiles(&step.edit, direction);
        self.undo_stack.push_inverse(step, direction, &self.map);
        // The edit may have raised a shop's capacity or removed visitors from its queue.
        for shop_slot in self.shops.list_slots_by_key(|shop| shop.tile) {
            self.advance_shop_queue(shop_slot);
        }
    }

    /// Returns the tiles whose use invalidates `inverse`: those of the shops and enclosures that it would overwrite,
    /// and after a forward step also each changed tile and the walkways within its effect.
    fn list_watched_tiles(&self, inverse: &Edit, direction: StepDirection) -> Vec<TileId> {
        let shops = inverse.shops.iter().filter_map(|&(slot, _)| self.shops.get(slot));
        let enclosures = inverse.enclosures.iter().filter_map(|&(slot, _)| self.enclosures.get(slot));
        let mut tiles: Vec<TileId> = shops.map(|shop| shop.tile).collect();
        tiles.extend(enclosures.map(|enclosure| enclosure.tiles[0]));
        if direction == StepDirection::Forward {
            for &(changed_tile, old_state) in &inverse.tiles {
                let was_empty: bool = old_state.content == TileContent::Empty;
                let effect_radius: i32 = match self.map[changed_tile].content {
                    TileContent::Fixture(fixture) if was_empty && fixture.need().is_none() => {
                        self.rules.land.fixture_radius
                    }
                    TileContent::Water if was_empty => WATER_SCENERY_RADIUS,
                    _ => 0,
                };
                let nearby_tiles = self.map.iter_tiles_within(changed_tile, effect_radius);
                tiles.extend(nearby_tiles.filter(|&tile| tile == changed_tile || self.map[tile].content.is_walkway()));
            }
        }
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }
}
