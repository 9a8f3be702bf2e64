//! Building commands. Each is validated into an `Edit`, and applying an edit turns it into its inverse.

mod structures;
mod terrain;
mod undo_stack;

use serde::{Deserialize, Serialize};

use super::animals::Enclosure;
use super::land::{Grid, Leg, Tile, TileContent, TileId};
use super::shops::Shop;
use super::task_queue::Task;
use super::{Slot, Zoo};
use crate::model::ZooTime;
pub(super) use structures::generate_shop_id;
pub(crate) use undo_stack::UndoStack;

/// New values for some tiles and slots.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Edit {
    /// Applied in order. A tile may occur twice.
    tiles: Vec<(TileId, Tile)>,
    shops: Vec<(Slot, Option<Shop>)>,
    enclosures: Vec<(Slot, Option<Enclosure>)>,
    #[serde(rename = "plots")]
    owned_plots: Option<u64>,
}

/// The tiles, shops and enclosures that an `Edit` changed.
pub(super) struct EditImpact {
    /// The slots whose shop was added, removed or moved.
    pub shop_slots: Vec<Slot>,
    pub enclosure_slots: Vec<Slot>,
    /// The tiles that lost a fixture, or whose new content is not a walkway.
    changed_tiles: Grid<bool>,
    bounds: Option<BoundingSquare>,
}

/// Contains every changed tile, to reject most routes without reading their steps.
#[derive(Clone, Copy)]
struct BoundingSquare {
    center: TileId,
    radius: i32,
}

impl EditImpact {
    fn new(side_length: i32) -> Self {
        let changed_tiles: Grid<bool> = Grid::new(side_length, false);
        Self { shop_slots: Vec::new(), enclosure_slots: Vec::new(), changed_tiles, bounds: None }
    }

    /// Returns whether `tile` lost a fixture, or has new content that is not a walkway.
    pub fn has_tile_changed(&self, tile: TileId) -> bool {
        self.changed_tiles[tile]
    }

    /// Returns whether the part of `leg` that remains at `now` includes a changed tile.
    pub fn blocks_leg(&self, leg: &Leg, now: ZooTime, step_ms: i64) -> bool {
        let Some(BoundingSquare { center, radius }) = self.bounds else { return false };
        if leg.route.from.chebyshev_distance(center) > radius + i32::from(leg.route.step_count) {
            return false;
        }
        leg.route.iter_tiles_from(leg.count_completed_steps(now, step_ms)).any(|tile| self.changed_tiles[tile])
    }

    fn add_tile(&mut self, tile: TileId) {
        self.changed_tiles[tile] = true;
        let bounds: &mut BoundingSquare = self.bounds.get_or_insert(BoundingSquare { center: tile, radius: 0 });
        bounds.radius = bounds.radius.max(bounds.center.chebyshev_distance(tile));
    }
}

impl Edit {
    fn from_tiles(tiles: Vec<(TileId, Tile)>) -> Self {
        Self { tiles, ..Self::default() }
    }
}

impl Zoo {
    /// Exchanges the values in `edit` with the zoo's, which leaves the inverse in `edit`, and reroutes every walker
    /// that it affects. Litter stays on its tiles, so that an edit and its inverse do not remove it.
    fn apply_edit(&mut self, edit: &mut Edit) {
        let mut impact: EditImpact = EditImpact::new(self.map.side_length);
        for (tile_id, tile) in &mut edit.tiles {
            let old_content: TileContent = self.map[*tile_id].content;
            let new_content: TileContent = tile.content;
            std::mem::swap(&mut self.map[*tile_id], tile);
            let was_fixture: bool = matches!(old_content, TileContent::Fixture(_));
            if old_content != new_content && (!new_content.is_walkway() || was_fixture) {
                impact.add_tile(*tile_id);
            }
        }
        edit.tiles.reverse();
        for (slot, other_shop) in &mut edit.shops {
            self.shops.swap(*slot, other_shop);
            let new_shop: Option<&Shop> = self.shops.get(*slot);
            let old_shop: Option<&Shop> = other_shop.as_ref();
            if new_shop.map(|shop| (&shop.id, shop.tile)) != old_shop.map(|shop| (&shop.id, shop.tile)) {
                impact.shop_slots.push(*slot);
            }
            if let Some(delivery_time) = new_shop.and_then(|shop| shop.delivery_time) {
                self.task_queue.schedule(delivery_time, Task::DeliverStock(*slot));
            }
        }
        for (slot, enclosure) in &mut edit.enclosures {
            self.enclosures.swap(*slot, enclosure);
            impact.enclosure_slots.push(*slot);
        }
        if let Some(owned_plots) = &mut edit.owned_plots {
            std::mem::swap(&mut self.map.owned_plots, owned_plots);
        }

        self.rebuild_layout_index();
        self.crowd.ensure_shop_queues(self.shops.index_limit());
        self.reroute_visitors(&impact);
        self.reroute_staff(&impact);
    }
}
