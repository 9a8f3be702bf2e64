//! Generated effects: the spinning coin, dust, glyphs, litter and status bubbles.

use std::f32::consts::{PI, TAU};

use super::svg::{ORIGIN, Svg, Vector};
use crate::drawing::Drawing;
use crate::rng::SeededRng;
use crate::shading::Shading;

const COIN_FRAME_COUNT: usize = 6;
const DUST_FRAME_COUNT: usize = 5;
const MAX_LITTER_LEVEL: usize = 3;

const GLYPH_PATHS: [(&str, &str); 12] = [
    ("0", "M0-4C3.2-4 3.2 4 0 4S-3.2-4 0-4"),
    ("1", "M-1.6-2.4L.6-4V4"),
    ("2", "M-2.2-2.4C-1.6-5 3.4-4.4 2-1L-2.2 4H2.4"),
    ("3", "M-2-3.2C1-5.4 4.2-1.4-.2-.2C4.4 0 2 5.8-2.2 3.2"),
    ("4", "M1.4 4V-4L-2.6 1.8H2.6"),
    ("5", "M2-4H-1.6L-2-.4C3.8-2.4 3.6 6-2.2 3.4"),
    ("6", "M1.6-3.9C-3.2-4-3.4 4 0 4C3.4 4 3.2-2.6-2.2.4"),
    ("7", "M-2.3-4H2.3L-.8 4"),
    ("8", "M0-.4C-3-1-2.4-4 0-4S3-1 0-.4C-3.4.4-2.8 4 0 4S3.4.4 0-.4"),
    ("9", "M-1.6 3.9C3.2 4 3.4-4 0-4C-3.4-4-3.2 2.6 2.2-.4"),
    ("plus", "M-2.4 0H2.4M0-2.4V2.4"),
    ("minus", "M-2.2 0H2.2"),
];

/// Each status, and the icon in its bubble.
const STATUS_ICONS: [(&str, &str); 6] = [
    ("hungry", "food"),
    ("dirty", "clean"),
    ("ill", "health"),
    ("unreachable", "path"),
    ("full", "visitors"),
    ("sold_out", "gift"),
];
const CROSSED_OUT_STATUSES: [&str; 2] = ["unreachable", "sold_out"];

/// Builds `effect/coin`, `effect/dust`, `litter`, `glyph` and `status`.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = Vec::new();
    drawings.extend((0..COIN_FRAME_COUNT).map(build_coin_frame));
    drawings.extend((0..DUST_FRAME_COUNT).map(build_dust_frame));
    drawings.extend((1..=MAX_LITTER_LEVEL).map(build_litter));
    drawings.extend(GLYPH_PATHS.map(|(name, path_data)| build_glyph(name, path_data)));
    drawings.extend(STATUS_ICONS.map(|(status, icon_name)| build_status_bubble(status, icon_name)));
    drawings
}

/// The frames cover half a rotation about the vertical axis.
fn build_coin_frame(frame_index: usize) -> Drawing {
    const RADIUS: f32 = 6.2;
    const HALF_THICKNESS: f32 = 1.1;
    const MIN_WIDTH_SCALE: f32 = 0.1;
    const RIM_COLOR: &str = "#d99a00";

    let angle = frame_index as f32 * PI / COIN_FRAME_COUNT as f32;
    let width_scale = angle.cos().abs().max(MIN_WIDTH_SCALE);
    let rim_offset = angle.sin() * HALF_THICKNESS * angle.cos().signum();
    let radii = [RADIUS * width_scale, RADIUS];
    let mut face = Svg::new();
    face.add_icon("coin", ORIGIN, 15.0);

    let mut svg = Svg::new();
    svg.fill_ellipse([rim_offset, 0.0], radii, RIM_COLOR);
    svg.fill_ellipse(ORIGIN, radii, RIM_COLOR);
    svg.add_transformed(&format!("translate({}) scale({width_scale} 1)", -rim_offset), &face);
    Drawing::new(format!("effect/coin/{frame_index}"), Shading::Outlined, svg)
}

/// Draws a ring of particles that expands and rises from frame to frame.
fn build_dust_frame(frame_index: usize) -> Drawing {
    const RING_RADII: [f32; DUST_FRAME_COUNT] = [7.0, 14.0, 20.0, 24.0, 27.0];
    const PARTICLE_RADII: [f32; DUST_FRAME_COUNT] = [5.0, 8.0, 7.0, 4.5, 2.0];
    const PARTICLE_COUNT: usize = 9;
    const RADIUS_JITTER: f32 = 0.3;
    const RISE_PER_FRAME: f32 = 2.0;

    let ring_radius = RING_RADII[frame_index];
    let mut rng = SeededRng::from_name("dust");
    let mut svg = Svg::new();
    for particle_index in 0..PARTICLE_COUNT {
        let angle = particle_index as f32 * TAU / PARTICLE_COUNT as f32;
        let radius = PARTICLE_RADII[frame_index] * (1.0 + RADIUS_JITTER * rng.sample_signed());
        let x = angle.cos() * ring_radius;
        let y = angle.sin() * ring_radius / 2.0 - RISE_PER_FRAME * frame_index as f32;
        let highlight_center = [x - radius * 0.12, y - radius * 0.16];
        svg.fill_ellipse([x, y], [radius; 2], "#dfd0b8");
        svg.fill_ellipse(highlight_center, [radius * 0.82; 2], "#fbf4e6");
    }
    Drawing::new(format!("effect/dust/{frame_index}"), Shading::Flat, svg)
}

fn build_litter(level: usize) -> Drawing {
    const PART_IDS: [&str; 3] = ["wrapper", "can", "peel"];
    const ITEM_COUNTS: [usize; MAX_LITTER_LEVEL] = [2, 5, 8];
    const POSITIONS: [Vector; 8] =
        [[-5.0, 2.0], [7.0, -2.0], [-12.0, -2.0], [3.0, 6.0], [-1.0, -6.0], [14.0, 2.0], [-9.0, 5.0], [1.0, 0.0]];

    let item_count = ITEM_COUNTS[level - 1];
    let mut svg = Svg::new();
    for (&position, part_id) in POSITIONS[..item_count].iter().zip(PART_IDS.iter().cycle()) {
        svg.add_part(part_id, position, 1.0);
    }
    Drawing::new(format!("litter/{level}"), Shading::Outlined, svg)
}

fn build_glyph(name: &str, path_data: &str) -> Drawing {
    let mut svg = Svg::new();
    svg.stroke_path(path_data, "#fff", 1.8);
    Drawing::new(format!("glyph/{name}"), Shading::Flat, svg)
}

fn build_status_bubble(status: &str, icon_name: &str) -> Drawing {
    const TAIL_PATH: &str = "M-3-5L0 0L3-5Z";
    const SLASH_PATH: &str = "M-6-7L6-19";

    let mut svg = Svg::new();
    svg.fill_path(TAIL_PATH, "#fff");
    svg.fill_rect([-9.5, -22.0], [19.0, 18.0], 6.0, "#fff");
    svg.add_icon(icon_name, [0.0, -13.0], 15.0);
    if CROSSED_OUT_STATUSES.contains(&status) {
        svg.stroke_path(SLASH_PATH, "#fff", 3.4);
        svg.stroke_path(SLASH_PATH, "#e5483c", 2.0);
    }
    Drawing::new(format!("status/{status}"), Shading::Outlined, svg)
}
