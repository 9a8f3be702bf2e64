//! Ground sprites that change too often to cache in chunks: litter, heat maps and the selection.

use crate::model::Position;
use crate::query::{HeatCell, HeatLayer};
use crate::scene::geometry::{GroundPoint, compute_phase, compute_pulse, lerp};
use crate::scene::input::picking::SpriteOwner;
use crate::scene::render::art::ART;
use crate::scene::render::atlas::ATLAS;
use crate::scene::render::canvas::{Canvas, DrawParameters};
use crate::scene::render::frame_context::FrameContext;
use crate::scene::render::tint::Tint;

/// The interval at which a heat map is recomputed.
const HEAT_REFRESH_INTERVAL_MS: i64 = 1000;
const COOL_TINT: Tint = Tint::from_rgb(0x2f7bff);
const WARM_TINT: Tint = Tint::from_rgb(0xffd83a);
const HOT_TINT: Tint = Tint::from_rgb(0xf0282d);
const MAX_CELL_VALUE: f32 = 100.0;
const CELL_OPACITY: f32 = 0.85;
const MIN_CELL_SCALE: f32 = 0.55;
const CELL_SCALE_RANGE: f32 = 0.45;
/// Leaves a gap between the markers of adjacent tiles.
pub(super) const TILE_MARKER_SCALE: f32 = 0.96;

#[derive(Default)]
pub(in crate::scene) struct HeatOverlay {
    pub layer: Option<HeatLayer>,
    cells: Vec<HeatCell>,
    expiry_ms: i64,
}

impl HeatOverlay {
    pub fn set_layer(&mut self, layer: Option<HeatLayer>) {
        self.layer = layer;
        self.invalidate_cells();
    }

    pub fn invalidate_cells(&mut self) {
        self.expiry_ms = 0;
    }

    /// Red marks high footfall, low mood or much litter. Marker size increases with it, so color is not the only cue.
    pub fn draw_cells(&mut self, context: &FrameContext, canvas: &mut Canvas) {
        let Some(layer) = self.layer else { return };
        if context.now_ms >= self.expiry_ms {
            self.cells.clear();
            self.cells.extend(layer.iter_cells(context.zoo));
            self.expiry_ms = context.now_ms + HEAT_REFRESH_INTERVAL_MS;
        }
        for cell in &self.cells {
            let fraction: f32 = cell.value as f32 / MAX_CELL_VALUE;
            let heat: f32 = if layer == HeatLayer::Mood { 1.0 - fraction } else { fraction.sqrt() };
            let parameters = DrawParameters::new_flat(Position::new(cell.x, cell.y).into(), compute_heat_tint(heat));
            canvas.draw_sprite(&ART.markers.tile, parameters.scale_by(MIN_CELL_SCALE + CELL_SCALE_RANGE * heat));
        }
    }
}

/// Returns a gradient with `COOL_TINT` at `heat` 0, `WARM_TINT` at 0.5 and `HOT_TINT` at 1.
fn compute_heat_tint(heat: f32) -> Tint {
    let warm_fraction: f32 = heat * 2.0;
    let hot_fraction: f32 = warm_fraction - 1.0;
    COOL_TINT.blend_toward(WARM_TINT, warm_fraction).blend_toward(HOT_TINT, hot_fraction).multiply_opacity(CELL_OPACITY)
}

pub(in crate::scene) fn draw_litter(context: &FrameContext, canvas: &mut Canvas) {
    const AMOUNT_PER_SPRITE_LEVEL: usize = 2;
    const MIRRORING_INTERVAL_TILES: usize = 3;

    let litter = context.zoo.litter();
    for &tile in &litter.tiles {
        let amount = usize::from(litter.get_amount(tile));
        let sprite_level: usize = amount.div_ceil(AMOUNT_PER_SPRITE_LEVEL).clamp(1, ART.litter.len());
        let is_mirrored: bool = usize::from(tile.0).is_multiple_of(MIRRORING_INTERVAL_TILES);
        let parameters = DrawParameters::new_flat(tile.into(), context.light).with_mirroring(is_mirrored);
        canvas.draw_sprite(&ART.litter[sprite_level - 1], parameters);
    }
}

/// Draws a ring under `owner`, or a highlight over an enclosure. Must run after `owner` has been drawn.
pub(in crate::scene) fn draw_selection(owner: SpriteOwner, context: &FrameContext, canvas: &mut Canvas) {
    const HIGHLIGHT_OPACITY: f32 = 0.25;
    const TILE_RING_SCALE: f32 = 1.35;

    if let SpriteOwner::Enclosure(slot) = owner {
        let tint: Tint = Tint::WHITE.multiply_opacity(HIGHLIGHT_OPACITY);
        for &tile in &context.zoo.enclosures()[slot].tiles {
            let parameters = DrawParameters::new_flat(tile.into(), tint).scale_by(TILE_MARKER_SCALE);
            canvas.draw_sprite(&ART.markers.tile, parameters);
        }
    } else if owner.is_character() {
        draw_character_ring(owner, context, canvas);
    } else if let Some(tile) = owner.find_tile(context.zoo) {
        draw_selection_ring(tile.into(), TILE_RING_SCALE, context, canvas);
    }
}

/// Draws a ring at the anchor of the sprite of `owner`, and slightly wider than that sprite.
fn draw_character_ring(owner: SpriteOwner, context: &FrameContext, canvas: &mut Canvas) {
    /// In world pixels.
    const RING_WIDTH: f32 = 52.0;
    const RING_PADDING: f32 = 10.0;

    let Some(sprite) = canvas.find_sprite(owner) else { return };
    let [left, top, right, bottom] = sprite.edges;
    let [_, top_offset, _, bottom_offset] = ATLAS.sprites[usize::from(sprite.index)].sprite.edges;
    let anchor_y: f32 = lerp(top, bottom, top_offset / (top_offset - bottom_offset));
    let anchor_point: GroundPoint = canvas.view.screen_to_ground(left.midpoint(right), anchor_y);
    let sprite_width: f32 = (right - left) / canvas.view.scale;
    draw_selection_ring(anchor_point, (sprite_width + RING_PADDING) / RING_WIDTH, context, canvas);
}

fn draw_selection_ring(center: GroundPoint, scale: f32, context: &FrameContext, canvas: &mut Canvas) {
    const PULSE_PERIOD_MS: i64 = 1100;
    const PULSE_SCALE_RANGE: f32 = 0.1;

    let pulse: f32 = compute_pulse(compute_phase(context.get_idle_time_ms(), PULSE_PERIOD_MS));
    let parameters = DrawParameters::new_flat(center, Tint::GOLD).scale_by(1.0 + PULSE_SCALE_RANGE * pulse);
    canvas.draw_sprite(&ART.markers.ring, parameters.scale_by(scale));
}
