//! Animates edits by comparing layouts, so that the source of the command (a tool, a sheet, undo) does not matter.

use crate::scene::effects::animations::{Animations, ParticleKind};
use crate::scene::effects::cues::{Cue, CueQueue};
use crate::scene::render::frame_context::FrameContext;
use crate::zoo::land::{Map, TileContent, TileId};
use crate::zoo::{Slot, Zoo};

/// The approximate number of tiles on which one edit spawns particles.
const PARTICLE_TILE_COUNT: usize = 20;
const PARTICLE_STAGGER_MS: i64 = 25;

/// A copy of the layout, to compare with the next one.
pub(in crate::scene) struct LayoutSnapshot {
    map: Map,
    /// Indexed by shop slot. `None` for a vacant slot.
    shop_levels: Vec<Option<i32>>,
}

impl LayoutSnapshot {
    pub fn new(zoo: &Zoo) -> Self {
        let shop_levels =
            (0..zoo.shops().index_limit()).map(|slot| zoo.shops().get(slot as Slot).map(|shop| shop.level));
        Self { map: zoo.map().clone(), shop_levels: shop_levels.collect() }
    }

    /// Starts the animations and cues for the differences between this snapshot and `context.zoo`.
    pub fn animate_changes(&self, context: &FrameContext, animations: &mut Animations, cues: &mut CueQueue) {
        let map: &Map = context.zoo.map();
        let has_changed = |tile: &TileId| self.map[*tile] != map[*tile] || self.was_purchased(*tile, map);
        let changed_tiles: Vec<TileId> = map.iter_tile_ids().filter(has_changed).collect();
        self.spawn_tile_particles(&changed_tiles, context, animations);
        for &tile in &changed_tiles {
            self.restart_building_animation(tile, context, animations);
        }
        if let Some(cue) = self.select_cue(&changed_tiles, map) {
            cues.play_cue(cue, context.now_ms);
        }
        self.animate_upgrades(context, animations, cues);
    }

    fn spawn_tile_particles(&self, changed_tiles: &[TileId], context: &FrameContext, animations: &mut Animations) {
        // Setting the low bit makes the stride odd, so that it does not select the same columns in every row.
        let stride: usize = (changed_tiles.len() / PARTICLE_TILE_COUNT) | 1;
        let mut start_ms: i64 = context.now_ms;
        for &tile in changed_tiles.iter().step_by(stride) {
            let was_purchased: bool = self.was_purchased(tile, context.zoo.map());
            let kind: ParticleKind = if was_purchased { ParticleKind::Sparkles } else { ParticleKind::Dust };
            animations.spawn_particles(kind, tile.into(), start_ms);
            start_ms += PARTICLE_STAGGER_MS;
        }
    }

    /// Cancels the animation on `tile`. A shop that was moved there then bounces, and a new one starts construction.
    fn restart_building_animation(&self, tile: TileId, context: &FrameContext, animations: &mut Animations) {
        animations.cancel_building_animation(tile);
        let content: TileContent = context.zoo.map()[tile].content;
        if let TileContent::Shop(slot) = content
            && self.map[tile].content != content
        {
            match self.find_shop_level(slot) {
                Some(_) => animations.start_bounce(tile, context.now_ms),
                None => animations.start_construction(tile, context.now_ms),
            }
        }
    }

    fn select_cue(&self, changed_tiles: &[TileId], current_map: &Map) -> Option<Cue> {
        if changed_tiles.is_empty() {
            None
        } else if changed_tiles.iter().any(|&tile| self.was_purchased(tile, current_map)) {
            Some(Cue::Purchase)
        } else if changed_tiles.iter().all(|&tile| self.was_demolished(tile, current_map)) {
            Some(Cue::Demolish)
        } else {
            Some(Cue::Hammer)
        }
    }

    fn animate_upgrades(&self, context: &FrameContext, animations: &mut Animations, cues: &mut CueQueue) {
        for (slot, shop) in context.zoo.shops().iter() {
            if self.find_shop_level(slot).is_some_and(|previous_level| previous_level < shop.level) {
                animations.start_bounce(shop.tile, context.now_ms);
                animations.spawn_particles(ParticleKind::Dust, shop.tile.into(), context.now_ms);
                animations.spawn_particles(ParticleKind::Sparkles, shop.tile.into(), context.now_ms);
                cues.play_cue(Cue::Upgrade, context.now_ms);
            }
        }
    }

    fn find_shop_level(&self, slot: Slot) -> Option<i32> {
        self.shop_levels.get(usize::from(slot)).copied().flatten()
    }

    fn was_purchased(&self, tile: TileId, current_map: &Map) -> bool {
        current_map.is_owned(tile) && !self.map.is_owned(tile)
    }

    fn was_demolished(&self, tile: TileId, current_map: &Map) -> bool {
        let previous_content: TileContent = self.map[tile].content;
        match current_map[tile].content {
            TileContent::Empty => previous_content != TileContent::Empty,
            TileContent::Water => previous_content == TileContent::Bridge,
            _ => false,
        }
    }
}
