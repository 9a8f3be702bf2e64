//! Collects a frame's sprites in any order, culls them, and sorts them from back to front.

use crate::scene::geometry::GroundPoint;
use crate::scene::input::picking::SpriteOwner;
use crate::scene::input::view_transform::ViewTransform;
use crate::scene::render::art::ART;
use crate::scene::render::atlas::Sprite;
use crate::scene::render::buffer::{FrameLabel, FrameSprite, SceneLabel, SpriteBytes};
use crate::scene::render::tint::Tint;

/// An upright sprite's depth is the world y of its anchor minus this value, which is negative to include the coast.
const MIN_WORLD_Y: f32 = -600.0;
pub(super) const GROUND_DEPTH: u16 = 0;
const OVERLAY_DEPTH: u16 = 5400;
const SCREEN_DEPTH: u16 = OVERLAY_DEPTH + 1;
/// Below this zoom, markers are enlarged to stay legible.
const MIN_MARKER_ZOOM: f32 = 0.85;
const MAX_MARKER_SCALE: f32 = 1.7;
/// The advance of a digit in an amount bubble, in sprite pixels.
const GLYPH_WIDTH: f32 = 7.0;

/// The position, depth, scale, tint and owner with which a sprite is drawn.
#[derive(Clone, Copy)]
pub(in crate::scene) struct DrawParameters {
    /// In world pixels.
    pub x: f32,
    pub y: f32,
    /// A sprite of greater depth is drawn in front.
    pub depth: u16,
    pub scale: f32,
    pub is_mirrored: bool,
    pub tint: Tint,
    pub owner: SpriteOwner,
}

#[derive(Clone, Copy)]
pub(in crate::scene) struct SpriteMetadata {
    pub depth: u16,
    pub owner: SpriteOwner,
}

#[derive(Default)]
pub(in crate::scene) struct Canvas {
    pub view: ViewTransform,
    /// Left, top, right and bottom of the screen, in world pixels.
    pub world_bounds: [f32; 4],
    /// In screen pixels, in the order in which they were drawn.
    pub sprites: Vec<SpriteBytes>,
    /// Parallel to `sprites`.
    pub metadata: Vec<SpriteMetadata>,
    pub labels: Vec<FrameLabel>,
    /// Indexed by depth: the output index of the next sprite at that depth.
    depth_offsets: Vec<u32>,
}

impl DrawParameters {
    #[inline(always)]
    pub fn new_upright(ground_point: GroundPoint, tint: Tint) -> Self {
        let (x, y) = ground_point.project();
        let depth = ((y - MIN_WORLD_Y) as u16).clamp(GROUND_DEPTH + 1, OVERLAY_DEPTH - 1);
        Self { x, y, depth, scale: 1.0, is_mirrored: false, tint, owner: SpriteOwner::Unselectable }
    }

    /// Returns parameters for a sprite on the ground, below all upright sprites.
    #[inline]
    pub fn new_flat(ground_point: GroundPoint, tint: Tint) -> Self {
        Self { depth: GROUND_DEPTH, ..Self::new_upright(ground_point, tint) }
    }

    /// Moves the sprite above all upright sprites, and removes its tint and mirroring.
    pub fn to_overlay(self) -> Self {
        Self { depth: OVERLAY_DEPTH, tint: Tint::WHITE, is_mirrored: false, ..self }
    }

    /// Uses the depth of `ground_point` without moving the sprite.
    pub fn with_depth_at(self, ground_point: GroundPoint) -> Self {
        Self { depth: Self::new_upright(ground_point, self.tint).depth, ..self }
    }

    /// Offsets by (`dx`, `dy`) in sprite pixels, which mirror and scale with the sprite.
    #[inline]
    pub fn translate(self, [dx, dy]: [f32; 2]) -> Self {
        let mirrored_dx: f32 = if self.is_mirrored { -dx } else { dx };
        Self { x: self.x + mirrored_dx * self.scale, y: self.y + dy * self.scale, ..self }
    }

    #[inline]
    pub fn scale_by(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    #[inline]
    pub fn with_mirroring(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    #[inline]
    pub fn multiply_tint(self, tint: Tint) -> Self {
        Self { tint: self.tint.multiply(tint), ..self }
    }

    pub fn with_tint(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    #[inline]
    pub fn multiply_opacity(self, opacity: f32) -> Self {
        Self { tint: self.tint.multiply_opacity(opacity), ..self }
    }

    #[inline]
    pub fn with_owner(self, owner: SpriteOwner) -> Self {
        Self { owner, ..self }
    }

    /// Returns `sprite` with its edges in world pixels.
    #[inline(always)]
    pub fn to_frame_sprite(self, sprite: &Sprite) -> FrameSprite {
        let [left, top, right, bottom] = sprite.edges;
        let [source_left, source_top, source_right, source_bottom] = sprite.source;
        let mut left: f32 = left * self.scale;
        let top: f32 = top * self.scale;
        let mut right: f32 = right * self.scale;
        let bottom: f32 = bottom * self.scale;
        let mut source: [u16; 4] = sprite.source;
        if self.is_mirrored {
            let mirrored_left: f32 = -right;
            right = -left;
            left = mirrored_left;
            source = [source_right, source_top, source_left, source_bottom];
        }
        FrameSprite {
            edges: [self.x + left, self.y + top, self.x + right, self.y + bottom],
            source,
            tint: self.tint.0,
            index: sprite.index,
        }
    }
}

impl Canvas {
    pub fn begin_frame(&mut self, view: ViewTransform) {
        let (left, top) = view.to_world(0.0, 0.0);
        let (right, bottom) = view.to_world(view.width, view.height);
        self.view = view;
        self.world_bounds = [left, top, right, bottom];
        self.sprites.clear();
        self.metadata.clear();
        self.labels.clear();
    }

    /// Returns whether a rectangle in world pixels overlaps the screen. `&` avoids branches in the hottest loop.
    #[inline(always)]
    pub fn intersects_view(&self, [left, top, right, bottom]: [f32; 4]) -> bool {
        let [view_left, view_top, view_right, view_bottom] = self.world_bounds;
        (right > view_left) & (left < view_right) & (bottom > view_top) & (top < view_bottom)
    }

    /// Returns whether a sprite whose anchor is at `ground_point` could be visible.
    #[inline]
    pub fn is_near_view(&self, ground_point: GroundPoint) -> bool {
        const SIDE_MARGIN: f32 = 40.0;
        const VERTICAL_MARGIN: f32 = 20.0;
        const MAX_SPRITE_HEIGHT: f32 = 120.0;

        let (x, y) = ground_point.project();
        let top: f32 = y - VERTICAL_MARGIN - MAX_SPRITE_HEIGHT;
        self.intersects_view([x - SIDE_MARGIN, top, x + SIDE_MARGIN, y + VERTICAL_MARGIN])
    }

    /// Returns whether a sprite between `min_corner` and `max_corner` could be visible.
    pub fn is_area_near_view(&self, min_corner: GroundPoint, max_corner: GroundPoint) -> bool {
        const SIDE_MARGIN: f32 = 64.0;
        const TOP_MARGIN: f32 = 128.0;
        const BOTTOM_MARGIN: f32 = 32.0;

        let (left, _) = GroundPoint::new(min_corner.x, max_corner.y).project();
        let (right, _) = GroundPoint::new(max_corner.x, min_corner.y).project();
        let (_, top) = min_corner.project();
        let (_, bottom) = max_corner.project();
        self.intersects_view([left - SIDE_MARGIN, top - TOP_MARGIN, right + SIDE_MARGIN, bottom + BOTTOM_MARGIN])
    }

    /// Returns parameters for the screen point (`x`, `y`), at which one sprite pixel is one point.
    pub fn create_screen_parameters(&self, x: f32, y: f32) -> DrawParameters {
        let (x, y) = self.view.to_world(x, y);
        let scale = 1.0 / self.view.zoom;
        DrawParameters {
            x,
            y,
            depth: SCREEN_DEPTH,
            scale,
            is_mirrored: false,
            tint: Tint::WHITE,
            owner: SpriteOwner::Unselectable,
        }
    }

    /// Converts `parameters` to an overlay that stays legible at a low zoom.
    pub fn create_marker_parameters(&self, parameters: DrawParameters) -> DrawParameters {
        DrawParameters {
            scale: (MIN_MARKER_ZOOM / self.view.zoom).clamp(1.0, MAX_MARKER_SCALE),
            ..parameters.to_overlay()
        }
    }

    #[inline(always)]
    pub fn draw_sprite(&mut self, sprite: &Sprite, parameters: DrawParameters) {
        let metadata = SpriteMetadata { depth: parameters.depth, owner: parameters.owner };
        self.draw_world_sprite(parameters.to_frame_sprite(sprite), metadata);
    }

    /// Draws `sprite`, whose edges are in world pixels, unless it is off the screen.
    #[inline(always)]
    pub fn draw_world_sprite(&mut self, mut sprite: FrameSprite, metadata: SpriteMetadata) {
        if self.intersects_view(sprite.edges) {
            let ViewTransform { scale, offset: [x, y], .. } = self.view;
            let [left, top, right, bottom] = sprite.edges;
            sprite.edges = [left * scale + x, top * scale + y, right * scale + x, bottom * scale + y];
            self.sprites.push(sprite.to_bytes());
            self.metadata.push(metadata);
        }
    }

    /// Covers the screen with `tint`.
    pub fn fill_screen(&mut self, tint: Tint) {
        let parameters = self.create_screen_parameters(0.0, 0.0).with_tint(tint);
        let edges: [f32; 4] = [0.0, 0.0, self.view.width, self.view.height].map(|edge| edge / self.view.density);
        self.draw_sprite(&Sprite { edges, ..ART.markers.pixel }, parameters);
    }

    /// Draws the signed `amount` in a bubble whose tail is at the anchor of `parameters`.
    pub fn draw_amount_bubble(
        &mut self,
        amount: i64,
        background_tint: Tint,
        text_tint: Tint,
        parameters: DrawParameters,
    ) {
        const CENTER_OFFSET: [f32; 2] = [0.0, -13.0];
        /// The middle part overlaps the ends by this many sprite pixels, so that no gap is visible.
        const OVERLAP: f32 = 0.3;
        const DECIMAL_BASE: u64 = 10;

        let markers = &ART.markers;
        let magnitude: u64 = amount.unsigned_abs();
        let digit_count: u32 = magnitude.checked_ilog10().unwrap_or(0) + 1;
        let glyph_count: u32 = digit_count + 1;
        let half_width: f32 = glyph_count as f32 * GLYPH_WIDTH / 2.0;
        let center: DrawParameters = parameters.translate(CENTER_OFFSET);

        let [left_end, mut middle, right_end, tail] = markers.bubble;
        let [_, top, _, bottom] = middle.edges;
        middle.edges = [-half_width - OVERLAP, top, half_width + OVERLAP, bottom];
        let background: DrawParameters = center.multiply_tint(background_tint);
        for (sprite, dx) in [(left_end, -half_width), (right_end, half_width), (middle, 0.0), (tail, 0.0)] {
            self.draw_sprite(&sprite, background.translate([dx, 0.0]));
        }

        let text: DrawParameters = center.multiply_tint(text_tint);
        let position_glyph = |index_from_right: u32| {
            let dx: f32 = half_width - (index_from_right as f32 + 0.5) * GLYPH_WIDTH;
            text.translate([dx, 0.0])
        };
        let sign: &Sprite = if amount < 0 { &markers.minus } else { &markers.plus };
        self.draw_sprite(sign, position_glyph(digit_count));
        for exponent in (0..digit_count).rev() {
            let digit: u64 = magnitude / DECIMAL_BASE.pow(exponent) % DECIMAL_BASE;
            self.draw_sprite(&markers.digits[digit as usize], position_glyph(exponent));
        }
    }

    pub fn draw_label(&mut self, label: SceneLabel, parameters: DrawParameters) {
        if self.intersects_view([parameters.x, parameters.y, parameters.x, parameters.y]) {
            let (x, y) = self.view.to_screen(parameters.x, parameters.y);
            self.labels.push(FrameLabel { label, x, y });
        }
    }

    /// Writes the sprites to `output` by depth. The counting sort is stable, so an object's parts keep their order.
    pub fn write_sorted_sprites(&mut self, output: &mut [SpriteBytes]) {
        self.depth_offsets.clear();
        self.depth_offsets.resize(usize::from(SCREEN_DEPTH) + 1, 0);
        for metadata in &self.metadata {
            self.depth_offsets[usize::from(metadata.depth)] += 1;
        }
        // Converts the count at each depth to the sum of the counts before it.
        let mut next_offset: u32 = 0;
        for entry in &mut self.depth_offsets {
            let sprite_count: u32 = *entry;
            *entry = next_offset;
            next_offset += sprite_count;
        }
        for (sprite, metadata) in self.sprites.iter().zip(&self.metadata) {
            let index = &mut self.depth_offsets[usize::from(metadata.depth)];
            output[*index as usize] = *sprite;
            *index += 1;
        }
    }
}
