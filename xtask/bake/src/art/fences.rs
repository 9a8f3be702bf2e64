//! Barriers on a tile's edge: wooden fences, glass walls and bridge railings.

use super::svg::{
    DARK_WOOD_COLOR, HIGHLIGHT_COLOR, LEFT_WALL_TRANSFORM, RIGHT_WALL_TRANSFORM, Svg, Vector, WOOD_COLOR,
};
use crate::drawing::Drawing;
use crate::shading::Shading;

struct TileEdge {
    name: &'static str,
    /// Relative to the tile's center.
    left_end: Vector,
    wall_transform: &'static str,
}

const TILE_EDGES: [TileEdge; 4] = [
    TileEdge { name: "ne", left_end: [0.0, -16.0], wall_transform: LEFT_WALL_TRANSFORM },
    TileEdge { name: "sw", left_end: [-32.0, 0.0], wall_transform: LEFT_WALL_TRANSFORM },
    TileEdge { name: "nw", left_end: [-32.0, 0.0], wall_transform: RIGHT_WALL_TRANSFORM },
    TileEdge { name: "se", left_end: [0.0, 16.0], wall_transform: RIGHT_WALL_TRANSFORM },
];

/// The front view of one edge's barrier. It is 32 pixels wide, and y is 0 at the ground.
struct Panel {
    kind: &'static str,
    body: Svg,
    underlay: Svg,
}

/// Builds `fence/<kind>/<edge>`.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for panel in [build_wood_panel(), build_glass_panel(), build_bridge_panel()] {
        for edge in &TILE_EDGES {
            let mut body = Svg::new();
            body.add_on_wall(edge.left_end, edge.wall_transform, &panel.body);
            let mut underlay = Svg::new();
            underlay.add_on_wall(edge.left_end, edge.wall_transform, &panel.underlay);
            let name = format!("fence/{}/{}", panel.kind, edge.name);
            drawings.push(Drawing::new(name, Shading::Outlined, body).with_underlay(underlay));
        }
    }
    drawings
}

fn build_wood_panel() -> Panel {
    let mut shadow = Svg::new();
    shadow.stroke_path("M1 1.2H32", "#20283022", 2.4);
    let mut rails = Svg::new();
    rails.stroke_path("M0-3.6H32M0-8H32", WOOD_COLOR, 1.9);
    rails.stroke_path("M0-4.1H32M0-8.5H32", HIGHLIGHT_COLOR, 0.8);
    add_posts(&mut rails, &[0.0, 16.0, 32.0], 11.5, DARK_WOOD_COLOR, "#e2b678");
    Panel { kind: "wood", body: rails, underlay: shadow }
}

fn build_glass_panel() -> Panel {
    const WATER_PATH: &str = "M0 0H32V-7q-4-2-8 0t-8 0t-8 0t-8 0Z";
    const REFLECTIONS_PATH: &str = "M7-3l4-6M11-3l2-3M23-3l4-6";

    let mut pane = Svg::new();
    pane.fill_path("M0 0H32V-11H0Z", "#9fe6f566");
    pane.fill_path(WATER_PATH, "#3fb9dc55");
    pane.stroke_path(REFLECTIONS_PATH, "#ffffffaa", 0.9);
    let mut frame = Svg::new();
    frame.stroke_path("M0-.5H32", "#d5dfe4", 2.4);
    frame.stroke_path("M0-11H32", "#f4fafc", 1.5);
    add_posts(&mut frame, &[0.0, 32.0], 13.0, "#c3d2da", "#fff");
    Panel { kind: "glass", body: frame, underlay: pane }
}

fn build_bridge_panel() -> Panel {
    let mut railing = Svg::new();
    railing.stroke_path("M4-7v7M8-8v8M12-8v8M20-8v8M24-8v8M28-7v7", "#f5e6c8", 1.1);
    railing.stroke_path("M0-7Q16-10.5 32-7", "#d9573f", 2.0);
    add_posts(&mut railing, &[0.0, 16.0, 32.0], 10.5, "#c24a36", "#ffd98a");
    Panel { kind: "bridge", body: railing, underlay: Svg::new() }
}

fn add_posts(svg: &mut Svg, x_positions: &[f32], height: f32, post_color: &str, cap_color: &str) {
    const POST_RADIUS: f32 = 1.4;
    for &x in x_positions {
        svg.fill_rect([x - POST_RADIUS, -height], [2.0 * POST_RADIUS, height + 0.6], 1.1, post_color);
        svg.fill_ellipse([x, 0.9 - height], [POST_RADIUS, 1.0], cap_color);
    }
}
