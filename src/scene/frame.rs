//! Composes a frame from its layers, and serializes it.

use super::Scene;
use super::effects::cues::{Cue, Haptic, Music};
use super::effects::weather::draw_weather;
use super::input::picking::SpriteOwner;
use super::render::buffer::{FrameHeader, require_capacity};
use super::render::frame_context::FrameContext;
use super::render::ghost::{draw_ghost_label, draw_tool};
use super::render::overlays::{draw_litter, draw_selection};
use super::render::shops::draw_shops;
use super::render::tint::Tint;
use crate::game::World;
use crate::model::{Result, Weather};
use crate::zoo::land::{Map, TileContent};

/// The background color, which continues the water beyond the coast.
const SEA_COLOR: Tint = Tint::from_rgb(0x4aaee4);
const MIN_DOOR_SOUND_ZOOM: f32 = 1.0;
/// The shop music plays from this zoom, while a shop is within this radius of the visible center.
const MIN_SHOP_MUSIC_ZOOM: f32 = 1.8;
const SHOP_MUSIC_RADIUS_TILES: i32 = 2;

impl Scene {
    /// Fills the canvas with the sprites and labels of the current state.
    pub(super) fn compose_frame(&mut self, world: &World) {
        self.sync_state(world);
        self.tool_state.validate_preview(world);
        let context = &self.create_frame_context(world);
        let canvas = &mut self.canvas;
        canvas.begin_frame(self.camera.compute_view());
        self.chunk_cache.draw_chunks(context, canvas);
        self.heat_overlay.draw_cells(context, canvas);
        draw_litter(context, canvas);
        self.enclosure_renderer.draw_enclosures(context, canvas);
        let has_door_opened = self.people_renderer.draw_people(context, &mut self.doors, canvas);
        if has_door_opened && canvas.view.zoom >= MIN_DOOR_SOUND_ZOOM {
            self.cues.play_cue(Cue::Door, self.now_ms);
        }
        draw_shops(context, &self.doors, &self.animations, canvas);
        if let Some(picked) = &self.selection
            && let Some(owner) = SpriteOwner::from_picked(picked, context.zoo)
        {
            draw_selection(owner, context, canvas);
        }
        let ghost_bounds = draw_tool(&self.tool_state, context, canvas);
        if self.drag.is_none()
            && let Some(bounds) = ghost_bounds
        {
            draw_ghost_label(&bounds, self.camera.insets(), canvas);
        }
        draw_weather(context, canvas);
        self.coin_animations.draw_coins(context, canvas);
        self.animations.draw_animations(context, canvas);
    }

    /// Writes a frame to `buffer`, and returns the byte count.
    ///
    /// Returns `OutOfRange` if `buffer` is too short. The pending cues then remain for the next call.
    pub(super) fn write_frame(&mut self, world: &World, buffer: &mut [u8]) -> Result<usize> {
        self.compose_frame(world);
        let header = self.build_header(&self.create_frame_context(world));
        let sprite_count = self.canvas.sprites.len();
        let (byte_count, sprite_section) =
            header.write_frame(sprite_count, &self.chunk_cache.visible_chunks, &self.canvas.labels, buffer)?;
        self.canvas.write_sorted_sprites(sprite_section);
        self.cues.clear();
        Ok(byte_count)
    }

    /// Writes the ground sprites of `chunk_id` to `buffer`, and returns the byte count.
    ///
    /// Returns `OutOfRange` if `buffer` is too short.
    pub(super) fn write_ground(&self, chunk_id: i32, buffer: &mut [u8]) -> Result<usize> {
        let bytes = self.chunk_cache.get_ground_sprites(chunk_id).as_flattened();
        require_capacity(buffer, bytes.len())?.copy_from_slice(bytes);
        Ok(bytes.len())
    }

    fn build_header(&self, context: &FrameContext) -> FrameHeader {
        let view = self.canvas.view;
        let flying_coins = self.coin_animations.sum_uncounted_coins();
        FrameHeader {
            scale: view.scale,
            offset: view.offset,
            ground_tint: context.light.0,
            background: SEA_COLOR.multiply(context.light).0,
            cues: self.cues.pending_cues,
            haptic: self.cues.haptic.unwrap_or(Haptic::Still),
            music: self.select_music(context),
            shown_funds: (context.zoo.funds() - flying_coins).max(0),
            flying_coins,
            counter_pulse: self.coin_animations.compute_counter_pulse(self.now_ms),
            permille: context.world.compute_catch_up_permille(),
            news: self.event_buffer.count_pending_notifications() as i32,
            ghost_revision: self.tool_state.revision,
            raining: context.zoo.weather() == Weather::Rain,
            zoom: view.zoom,
        }
    }

    fn select_music(&self, context: &FrameContext) -> Music {
        if context.is_arena() {
            Music::Tournament
        } else if !context.zoo.is_open() {
            Music::Night
        } else if self.canvas.view.zoom >= MIN_SHOP_MUSIC_ZOOM && self.is_camera_near_shop(context.zoo.map()) {
            Music::Shop
        } else {
            Music::Day
        }
    }

    fn is_camera_near_shop(&self, map: &Map) -> bool {
        let position = self.camera.compute_visible_center().to_position();
        let Some(center_tile) = map.find_tile(position) else { return false };
        let mut nearby_tiles = map.iter_tiles_within(center_tile, SHOP_MUSIC_RADIUS_TILES);
        nearby_tiles.any(|tile| matches!(map[tile].content, TileContent::Shop(_)))
    }
}
