//! Ground tiles, seasonal overlays, water and shores.

use super::svg::{FLOOR_TRANSFORM, Svg, Vector, project_point};
use crate::drawing::Drawing;
use crate::rng::SeededRng;
use crate::shading::Shading;

/// Slightly more than half a tile in floor coordinates, so that adjacent tiles overlap and filtering shows no seam.
pub const OVERSIZE_HALF_TILE: f32 = 16.9;
const TILE_VARIANT_COUNT: usize = 4;
const WATER_FRAME_COUNT: usize = 3;
/// Each edge, and the rotation in degrees that maps the floor's +x edge to it.
const EDGE_ROTATIONS: [(&str, i32); 4] = [("se", 0), ("sw", 90), ("nw", 180), ("ne", 270)];

/// A ground type. `base`, `patch` and `detail` are the colors of its three layers.
struct GroundStyle {
    name: &'static str,
    base: &'static str,
    patch: &'static str,
    detail: &'static str,
    detail_part_id: &'static str,
}

const GROUND_STYLES: [GroundStyle; 10] = [
    GroundStyle { name: "meadow", base: "#93cf5e", patch: "#9dd666", detail: "#76b84a", detail_part_id: "blades" },
    GroundStyle { name: "forest", base: "#6bb255", patch: "#75ba5a", detail: "#529a48", detail_part_id: "blades" },
    GroundStyle { name: "savanna", base: "#dfc46a", patch: "#e6cd78", detail: "#bfa348", detail_part_id: "blades" },
    GroundStyle { name: "jungle", base: "#48a860", patch: "#52b266", detail: "#338e54", detail_part_id: "sprig" },
    GroundStyle { name: "desert", base: "#f3d79a", patch: "#f7dfa8", detail: "#e0bc78", detail_part_id: "ripple" },
    GroundStyle { name: "mountain", base: "#b0b3a4", patch: "#babdb0", detail: "#90958c", detail_part_id: "pebbles" },
    GroundStyle { name: "tundra", base: "#dcecf2", patch: "#ebf5f8", detail: "#b9d5e4", detail_part_id: "ripple" },
    GroundStyle { name: "swamp", base: "#9aae68", patch: "#8fb284", detail: "#738c4c", detail_part_id: "blades" },
    GroundStyle { name: "ocean", base: "#56cdd8", patch: "#64d5dc", detail: "#b4f0f0", detail_part_id: "ripple" },
    GroundStyle { name: "snow", base: "#f1f6fb", patch: "#fbfdff", detail: "#d5e2f1", detail_part_id: "ripple" },
];

/// Parts that are scattered over any ground in one season.
struct SeasonOverlay {
    season: &'static str,
    part_id: &'static str,
    colors: [&'static str; 3],
}

const SEASON_OVERLAYS: [SeasonOverlay; 2] = [
    SeasonOverlay { season: "spring", part_id: "floret", colors: ["#ffc4dc", "#fff", "#ffe97a"] },
    SeasonOverlay { season: "autumn", part_id: "leaf", colors: ["#e8832f", "#cf5433", "#f2bd3f"] },
];

/// The random position and size of a scattered element.
struct Placement {
    position: Vector,
    scale: f32,
}

/// Builds `ground`, `season`, `water` and `shore`.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = Vec::new();
    drawings.extend((0..TILE_VARIANT_COUNT).flat_map(build_tiles));
    drawings.extend((0..WATER_FRAME_COUNT).map(build_water_frame));
    drawings.extend(EDGE_ROTATIONS.map(|(edge_name, degrees)| build_shore(edge_name, degrees)));
    drawings
}

/// Draws a tile-sized square in floor coordinates, projected to the screen.
pub fn draw_tile_base(paint: &str) -> Svg {
    let mut square = Svg::new();
    square.fill_rect([-OVERSIZE_HALF_TILE; 2], [2.0 * OVERSIZE_HALF_TILE; 2], 0.0, paint);
    let mut svg = Svg::new();
    svg.add_transformed(FLOOR_TRANSFORM, &square);
    svg
}

/// Builds one variant of every ground type and season overlay. They share an RNG, so their order affects the pixels.
fn build_tiles(variant_index: usize) -> Vec<Drawing> {
    let mut rng = SeededRng::from_name(&format!("{variant_index} tile"));
    let mut tiles = Vec::new();
    for style in &GROUND_STYLES {
        let mut svg = draw_tile_base(style.base);
        svg.add_fragment(&draw_patches(&mut rng, 4, style.patch));
        svg.add_fragment(&draw_details(&mut rng, 2 + variant_index, style.detail_part_id, style.detail));
        tiles.push(Drawing::new(format!("ground/{}/{variant_index}", style.name), Shading::Flat, svg));
    }
    for overlay in &SEASON_OVERLAYS {
        let mut svg = Svg::new();
        for color in overlay.colors {
            svg.add_fragment(&draw_details(&mut rng, 1 + variant_index / 2, overlay.part_id, color));
        }
        tiles.push(Drawing::new(format!("season/{}/{variant_index}", overlay.season), Shading::Flat, svg));
    }
    let snowdrifts = draw_snowdrifts(&mut rng, 3 + variant_index);
    tiles.push(Drawing::new(format!("season/winter/{variant_index}"), Shading::Flat, snowdrifts));
    tiles
}

/// `max_offset` is the largest distance from the tile's center on each floor axis.
fn sample_placement(rng: &mut SeededRng, max_offset: f32) -> Placement {
    const SCALE_JITTER: f32 = 0.25;
    let x = rng.sample_signed() * max_offset;
    let y = rng.sample_signed() * max_offset;
    let scale = 1.0 + SCALE_JITTER * rng.sample_signed();
    Placement { position: project_point(x, y, 0.0), scale }
}

fn draw_patches(rng: &mut SeededRng, patch_count: usize, paint: &str) -> Svg {
    const MAX_OFFSET: f32 = 9.5;
    let mut svg = Svg::new();
    for _ in 0..patch_count {
        let Placement { position, scale } = sample_placement(rng, MAX_OFFSET);
        svg.fill_ellipse(position, [7.0 * scale, 3.3 * scale], paint);
    }
    svg
}

fn draw_details(rng: &mut SeededRng, detail_count: usize, part_id: &str, color: &str) -> Svg {
    const MAX_OFFSET: f32 = 12.0;
    let mut svg = Svg::new();
    for _ in 0..detail_count {
        let Placement { position, scale } = sample_placement(rng, MAX_OFFSET);
        svg.add_part(part_id, position, scale);
    }
    svg.set_current_color(color);
    svg
}

fn draw_snowdrifts(rng: &mut SeededRng, drift_count: usize) -> Svg {
    let mut drifts = draw_patches(rng, drift_count, "currentColor");
    let mut svg = Svg::new();
    // An offset copy in a darker color is the drifts' shadow.
    svg.add_translated([0.4, 0.9], &drifts);
    svg.set_current_color("#cfdff0");
    drifts.set_current_color("#f7fbff");
    svg.add_fragment(&drifts);
    svg
}

fn build_water_frame(frame_index: usize) -> Drawing {
    const RIPPLE_POSITIONS: [Vector; 4] = [[-12.0, -1.0], [3.0, -8.0], [13.0, 2.0], [-1.0, 7.0]];
    const PHASE_SCALES: [f32; WATER_FRAME_COUNT] = [0.7, 1.1, 0.9];
    const PHASE_COLORS: [&str; WATER_FRAME_COUNT] = ["#74c4ee", "#b5e6fb", "#86cef2"];

    let mut svg = draw_tile_base("#4aaee4");
    for (ripple_index, [x, y]) in RIPPLE_POSITIONS.into_iter().enumerate() {
        let phase = (ripple_index + frame_index) % WATER_FRAME_COUNT;
        svg.add_colored_part("ripple", [x + phase as f32, y], PHASE_SCALES[phase], PHASE_COLORS[phase]);
    }
    Drawing::new(format!("water/{frame_index}"), Shading::Flat, svg)
}

fn build_shore(edge_name: &str, rotation_degrees: i32) -> Drawing {
    /// The width and color of the shallows, the foam and the sand.
    const BANDS: [(f32, &str); 3] = [(6.0, "#8fdcf080"), (3.4, "#f2fcff"), (2.2, "#ecd9a0")];
    const HALF_TILE: f32 = 16.0;

    let mut bands = Svg::new();
    for (width, color) in BANDS {
        let inner_x = HALF_TILE - width;
        bands.fill_path(&format!("M16.9-16.4V16.4H{inner_x}q-2-4.1 0-8.2t0-8.2t0-8.2t0-8.2Z"), color);
    }
    let mut svg = Svg::new();
    svg.add_transformed(&format!("{FLOOR_TRANSFORM} rotate({rotation_degrees})"), &bands);
    Drawing::new(format!("shore/{edge_name}"), Shading::Flat, svg)
}
