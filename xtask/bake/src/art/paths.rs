//! Path tiles, for each theme and each combination of connected neighbors. Lengths are in floor coordinates.

use super::ground::OVERSIZE_HALF_TILE;
use super::svg::{FLOOR_TRANSFORM, Svg, Vector};
use crate::drawing::Drawing;
use crate::shading::Shading;

/// Each theme, and the color of its curb. Its surface is the pattern `paving-<theme>`.
const THEME_CURB_COLORS: [(&str, &str); 8] = [
    ("default", "#bf9c66"),
    ("frost_festival", "#7fb4e4"),
    ("blossom_fair", "#d98fa8"),
    ("sun_carnival", "#2fb0b8"),
    ("harvest_moon", "#5d4668"),
    ("candy", "#8a5238"),
    ("safari", "#94622f"),
    ("zen", "#6f7570"),
];
/// Sides 0 to 3 face +x, +y, -x and -y.
const SIDE_COUNT: usize = 4;
const NEIGHBOR_MASK_COUNT: usize = 1 << SIDE_COUNT;
const CURB_HALF_WIDTH: f32 = 14.6;
const SURFACE_HALF_WIDTH: f32 = 13.0;

/// Builds `path/<theme>/<neighbor mask>`. Bit n of the mask is set if side n connects to a neighbor.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for (theme, curb_color) in THEME_CURB_COLORS {
        for neighbor_mask in 0..NEIGHBOR_MASK_COUNT {
            let mut paving = Svg::new();
            paving.fill_path(&format_outline(neighbor_mask, CURB_HALF_WIDTH), curb_color);
            paving.fill_path(&format_outline(neighbor_mask, SURFACE_HALF_WIDTH), &format!("url(#paving-{theme})"));
            add_inner_corners(&mut paving, neighbor_mask, curb_color);
            let mut svg = Svg::new();
            svg.add_transformed(FLOOR_TRANSFORM, &paving);
            drawings.push(Drawing::new(format!("path/{theme}/{neighbor_mask}"), Shading::Flat, svg));
        }
    }
    drawings
}

/// `side` wraps around, so side 4 is side 0.
fn is_connected(neighbor_mask: usize, side: usize) -> bool {
    let side_bit = 1 << (side % SIDE_COUNT);
    neighbor_mask & side_bit != 0
}

/// Returns the path data of a square that extends to each connected neighbor. A corner between two unconnected sides
/// is rounded.
fn format_outline(neighbor_mask: usize, half_width: f32) -> String {
    // The surface extends further than the curb, so that no curb shows between two tiles.
    let connected_extent = OVERSIZE_HALF_TILE + (CURB_HALF_WIDTH - half_width) * 0.4;
    let get_extent = |side: usize| if is_connected(neighbor_mask, side) { connected_extent } else { half_width };
    let mut path_data = String::new();
    for side in 0..SIDE_COUNT {
        let x = get_extent(side);
        let y = get_extent(side + 1);
        let is_square_corner = is_connected(neighbor_mask, side) || is_connected(neighbor_mask, side + 1);
        let radius = if is_square_corner { 0.0 } else { half_width - 5.0 };
        let command = if side == 0 { 'M' } else { 'L' };
        let start = format_rotated_point([x, y - radius], side);
        let control = format_rotated_point([x, y], side);
        let end = format_rotated_point([x - radius, y], side);
        path_data += &format!("{command}{start}Q{control} {end}");
    }
    path_data
}

fn format_rotated_point(point: Vector, quarter_turns: usize) -> String {
    let [mut x, mut y] = point;
    for _ in 0..quarter_turns {
        let previous_x = x;
        x = -y;
        y = previous_x;
    }
    format!("{x} {y}")
}

/// Closes the curb at each corner between two connected sides. In a 2x2 block of tiles, four of these form an inlay.
fn add_inner_corners(svg: &mut Svg, neighbor_mask: usize, curb_color: &str) {
    const DEGREES_PER_SIDE: usize = 90;
    let mut corner = Svg::new();
    corner.fill_path("M17.6 13H15Q13 13 13 15V17.6H17.6Z", curb_color);
    for side in 0..SIDE_COUNT {
        if is_connected(neighbor_mask, side) && is_connected(neighbor_mask, side + 1) {
            svg.add_transformed(&format!("rotate({})", side * DEGREES_PER_SIDE), &corner);
        }
    }
}
