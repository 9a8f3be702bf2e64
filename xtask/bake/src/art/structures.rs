//! Structures that are built from isometric boxes: the gate, the bridge deck, scaffolding, fixtures and enclosure
//! equipment.

use super::ground::draw_tile_base;
use super::svg::{
    DARK_WOOD_COLOR, LEFT_WALL_TRANSFORM, ORIGIN, RIGHT_WALL_TRANSFORM, Svg, Vector, WOOD_COLOR, draw_box_shadow,
    format_polyline, project_point,
};
use crate::drawing::Drawing;
use crate::shading::Shading;

const SCAFFOLD_STAGE_COUNT: usize = 3;
const FOUNTAIN_FRAME_COUNT: usize = 4;
/// The corners of a square in floor coordinates, from back to front.
const UNIT_CORNERS: [Vector; 4] = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
const GATE_TRIM_COLOR: &str = "#d9573f";
const LIGHT_WOOD_COLOR: &str = "#e2b678";

/// Builds `gate/arch`, `bridge/deck`, `scaffold`, `trough`, and the generated `fixture` and `enrichment` sprites.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = vec![
        build_gate(),
        build_bridge_deck(),
        build_bench(),
        build_toilet(),
        build_climbing_frame(),
        build_shelter(),
        build_statue(),
    ];
    drawings.extend(build_troughs());
    drawings.extend((0..SCAFFOLD_STAGE_COUNT).map(build_scaffold));
    drawings.extend((0..FOUNTAIN_FRAME_COUNT).map(build_fountain_frame));
    drawings
}

/// The towers are on the map's x axis, and visitors walk between them along y.
fn build_gate() -> Drawing {
    const ARCH_PATH: &str = "M-13-29Q0-46 13-29V-41Q0-62-13-41Z";
    const TOWER_X: f32 = 16.0;
    /// The `theme/<theme>/gate` overlays in `assets/art` are drawn at this scale.
    const SCALE: f32 = 1.2;

    let mut arch_back = Svg::new();
    arch_back.fill_path(ARCH_PATH, "#a63d30");
    let mut arch_front = Svg::new();
    arch_front.fill_path(ARCH_PATH, GATE_TRIM_COLOR);
    arch_front.stroke_path("M-13-30Q0-47 13-30M-13-41Q0-62 13-41", "#ffdf8a", 1.3);

    let mut gate = Svg::new();
    add_gate_tower(&mut gate, -TOWER_X);
    gate.add_on_wall(project_point(0.0, -1.0, 0.0), LEFT_WALL_TRANSFORM, &arch_back);
    gate.add_on_wall(project_point(0.0, 2.0, 0.0), LEFT_WALL_TRANSFORM, &arch_front);
    add_gate_tower(&mut gate, TOWER_X);
    gate.add_part("crest", ORIGIN, 1.0);

    let mut svg = Svg::new();
    svg.add_transformed(&format!("scale({SCALE})"), &gate);
    let mut shadows = Svg::new();
    for x in [-TOWER_X, TOWER_X] {
        shadows.add_translated(project_point(x * SCALE, 0.0, 0.0), &draw_box_shadow([6.7; 2]));
    }
    Drawing::new("gate/arch", Shading::Outlined, svg).with_underlay(shadows)
}

fn add_gate_tower(svg: &mut Svg, floor_x: f32) {
    const HEIGHT: f32 = 38.0;
    const HALF_WIDTH: f32 = 4.8;
    const WALL_COLOR: &str = "#fbeccb";
    const GLASS_COLOR: &str = "#4b7f9c";

    let center = [floor_x, 0.0];
    svg.fill_box(center, [5.6; 2], 0.0, 5.0, "#bfb39c");
    svg.fill_box(center, [HALF_WIDTH; 2], 5.0, 23.0, WALL_COLOR);
    svg.fill_box(center, [5.4; 2], 23.0, 25.0, GATE_TRIM_COLOR);
    svg.fill_box(center, [HALF_WIDTH; 2], 25.0, HEIGHT, WALL_COLOR);

    let mut windows = Svg::new();
    windows.fill_path("M-3-9v-7a3 3 0 0 1 6 0v7Z", GLASS_COLOR);
    windows.stroke_path("M-3.6-8.6h7.2", GATE_TRIM_COLOR, 1.6);
    windows.fill_ellipse([0.0, -30.0], [2.0, 2.2], GLASS_COLOR);
    svg.add_on_wall(project_point(floor_x, HALF_WIDTH, 0.0), LEFT_WALL_TRANSFORM, &windows);

    let [top_x, top_y] = project_point(floor_x, 0.0, HEIGHT);
    svg.add_colored_part("flag", [top_x, top_y - 13.0], 1.0, "#ffc82e");
    svg.add_colored_part("spire", [top_x, top_y], 0.46, "#2fa377");
}

fn build_bridge_deck() -> Drawing {
    let mut svg = Svg::new();
    svg.fill_box(ORIGIN, [16.0; 2], -3.0, 0.0, DARK_WOOD_COLOR);
    svg.add_fragment(&draw_tile_base("url(#planks)"));
    Drawing::new("bridge/deck", Shading::Flat, svg)
}

fn build_scaffold(stage_index: usize) -> Drawing {
    const HALF_WIDTH: f32 = 14.0;
    const STORY_HEIGHT: f32 = 12.0;

    let mut side = Svg::new();
    for story_index in 0..=stage_index {
        let y = -STORY_HEIGHT * story_index as f32;
        side.stroke_path(&format!("M0 {}l28-11", y - 1.0), DARK_WOOD_COLOR, 1.0);
        side.stroke_path(&format!("M0 {}h28", y - 13.0), LIGHT_WOOD_COLOR, 2.2);
    }
    // Hazard tape.
    side.stroke_path("M0-4H28", "#ffd23f", 3.0);
    side.stroke_path("M3-3l2-2M9-3l2-2M15-3l2-2M21-3l2-2", "#3d3842", 1.4);

    let height = 14.0 + STORY_HEIGHT * stage_index as f32;
    let pole_height = height + 1.0;
    let wall_height = height - 9.0;
    let [back_pole, front_poles @ ..] = UNIT_CORNERS.map(|[x, y]| [x * HALF_WIDTH, y * HALF_WIDTH]);
    let mut svg = Svg::new();
    svg.fill_box(back_pole, [0.7; 2], 0.0, pole_height, WOOD_COLOR);
    svg.fill_box(ORIGIN, [13.0; 2], 0.0, 2.0, "#c9c2b4");
    svg.fill_box(ORIGIN, [11.5; 2], 2.0, wall_height, "#dc8a5e");
    svg.fill_box(ORIGIN, [9.0; 2], wall_height, wall_height, "#6d4a3c");
    svg.add_on_wall([-2.0 * HALF_WIDTH, 0.0], LEFT_WALL_TRANSFORM, &side);
    svg.add_on_wall([0.0, HALF_WIDTH], RIGHT_WALL_TRANSFORM, &side);
    for pole in front_poles {
        svg.fill_box(pole, [0.7; 2], 0.0, pole_height, WOOD_COLOR);
    }
    let shadow = draw_box_shadow([HALF_WIDTH; 2]);
    Drawing::new(format!("scaffold/{stage_index}"), Shading::Outlined, svg).with_underlay(shadow)
}

fn build_bench() -> Drawing {
    const SLAT_COLOR: &str = "#d9994f";
    let mut svg = Svg::new();
    for [x, y] in UNIT_CORNERS {
        // The rear legs also carry the backrest.
        let leg_height = if y < 0.0 { 13.0 } else { 4.5 };
        svg.fill_box([x * 7.0, y * 2.4], [0.7; 2], 0.0, leg_height, "#3f5a55");
    }
    for backrest_slat_bottom in [7.0, 10.6] {
        svg.fill_box([0.0, -1.8], [9.5, 0.5], backrest_slat_bottom, backrest_slat_bottom + 2.6, SLAT_COLOR);
    }
    for seat_slat_y in [-0.4, 2.4] {
        svg.fill_box([0.0, seat_slat_y], [9.5, 1.2], 4.2, 5.4, SLAT_COLOR);
    }
    Drawing::new("fixture/bench", Shading::Outlined, svg).with_underlay(draw_box_shadow([8.0, 2.5]))
}

fn build_toilet() -> Drawing {
    const HALF_EXTENTS: Vector = [10.0, 9.0];
    const HEIGHT: f32 = 22.0;

    let mut doors = Svg::new();
    add_toilet_door(&mut doors, -4.8, "#3f8fdc", "h1.6v4h-.6v3h-2v-3h-.6v-4Z");
    add_toilet_door(&mut doors, 4.8, "#ea6f9c", "h.8l1.7 5h-1.6v2h-1.8v-2h-1.6l1.7-5Z");
    let mut sign = Svg::new();
    sign.fill_rect([-5.0, -15.0], [10.0, 7.0], 1.2, "#3f8fdc");
    sign.add_icon("toilet", [0.0, -11.5], 6.5);

    let [right_wall_x, left_wall_y] = HALF_EXTENTS;
    let mut svg = Svg::new();
    svg.fill_box(ORIGIN, HALF_EXTENTS, 0.0, HEIGHT, "#eef3ea");
    svg.add_on_wall(project_point(0.0, left_wall_y, 0.0), LEFT_WALL_TRANSFORM, &doors);
    svg.add_on_wall(project_point(right_wall_x, 0.0, 0.0), RIGHT_WALL_TRANSFORM, &sign);
    svg.add_colored_part("hip", [0.0, -HEIGHT], 0.78, "#3fa7a0");
    Drawing::new("fixture/toilet", Shading::Outlined, svg).with_underlay(draw_box_shadow(HALF_EXTENTS))
}

/// `pictogram_path` is relative path data for the figure's body, starting at its neck.
fn add_toilet_door(svg: &mut Svg, center_x: f32, color: &str, pictogram_path: &str) {
    svg.fill_rect([center_x - 3.6, -16.0], [7.2, 16.0], 1.0, color);
    svg.fill_ellipse([center_x, -12.4], [1.2; 2], "#fff");
    svg.fill_path(&format!("M{center_x} -10.8{pictogram_path}"), "#fff");
}

fn build_troughs() -> [Drawing; 2] {
    const HEIGHT: f32 = 5.0;
    let plank_seam = [[-8.0, 3.6], [8.0, 3.6], [8.0, -3.6]].map(|[x, y]| project_point(x, y, 2.4));
    let mut empty_trough = Svg::new();
    empty_trough.fill_box(ORIGIN, [8.0, 3.6], 0.0, HEIGHT, WOOD_COLOR);
    empty_trough.fill_box(ORIGIN, [6.9, 2.5], HEIGHT, HEIGHT, "#4d2f18");
    empty_trough.stroke_path(&format_polyline(&plank_seam), "#7d563466", 0.6);

    let mut full_trough = Svg::new();
    full_trough.add_fragment(&empty_trough);
    full_trough.add_part("fodder", [0.0, -6.0], 1.0);
    [("trough/empty", empty_trough), ("trough/full", full_trough)]
        .map(|(name, svg)| Drawing::new(name, Shading::Outlined, svg).with_underlay(draw_box_shadow([7.5, 3.0])))
}

fn add_corner_posts(svg: &mut Svg, half_width: f32, height: f32) {
    for [x, y] in UNIT_CORNERS {
        svg.fill_box([x * half_width, y * half_width], [1.0; 2], 0.0, height, DARK_WOOD_COLOR);
    }
}

fn build_climbing_frame() -> Drawing {
    const PLATFORM_HEIGHT: f32 = 17.0;
    const ROPE_PATH: &str = "M19-25v13";
    const TIRE_PATH: &str = "M19-12a3 3.6 0 1 0 .1 0";
    const LADDER_PATH: &str = "M-11-14l-7 19M-4-11l-7 19M-12.5-10l7 3M-14.5-5l7 3M-16.3 0l7 3";

    let mut svg = Svg::new();
    add_corner_posts(&mut svg, 6.0, PLATFORM_HEIGHT);
    svg.fill_box(ORIGIN, [7.6; 2], 15.0, PLATFORM_HEIGHT, "url(#planks)");
    svg.fill_box([0.0, -6.0], [1.0; 2], PLATFORM_HEIGHT, 30.0, DARK_WOOD_COLOR);
    svg.fill_box([6.0, -6.0], [9.0, 0.8], 28.0, 30.0, WOOD_COLOR);
    svg.stroke_path(ROPE_PATH, "#ead3a6", 1.0);
    svg.stroke_path(TIRE_PATH, "#45434f", 2.2);
    svg.stroke_path(LADDER_PATH, LIGHT_WOOD_COLOR, 1.4);
    Drawing::new("enrichment/climbing_frame", Shading::Outlined, svg).with_round_shadow(16.0)
}

fn build_shelter() -> Drawing {
    const HALF_WIDTH: f32 = 9.0;
    const STRAW_COLOR: &str = "#ecc960";

    let mut svg = Svg::new();
    svg.fill_ellipse(ORIGIN, [15.0, 7.0], STRAW_COLOR);
    svg.fill_box([0.0, -HALF_WIDTH], [HALF_WIDTH, 0.6], 0.0, 18.0, WOOD_COLOR);
    svg.fill_box([-HALF_WIDTH, 0.0], [0.6, HALF_WIDTH], 0.0, 18.0, WOOD_COLOR);
    add_corner_posts(&mut svg, HALF_WIDTH, 19.0);
    svg.add_colored_part("thatch", [0.0, -20.0], 0.82, "#e3b955");
    Drawing::new("enrichment/shelter", Shading::Outlined, svg).with_underlay(draw_box_shadow([10.0; 2]))
}

fn build_statue() -> Drawing {
    const BASE_HALF_EXTENTS: Vector = [9.5, 8.0];
    const STONE_COLOR: &str = "#e4dccb";
    const GILDED_LION: &str =
        r##"<g filter="url(#gilded)"><use href="#animal.lion" transform="translate(-15.5 -44) scale(.31)"/></g>"##;

    let mut plaque = Svg::new();
    plaque.fill_rect([-3.5, -8.0], [7.0, 3.4], 0.6, "#d9a53a");
    let mut svg = Svg::new();
    svg.fill_box(ORIGIN, BASE_HALF_EXTENTS, 0.0, 3.0, "#c9c0ac");
    svg.fill_box(ORIGIN, [7.5, 6.0], 3.0, 11.0, STONE_COLOR);
    svg.fill_box(ORIGIN, [8.8, 7.2], 11.0, 13.5, STONE_COLOR);
    svg.add_on_wall(project_point(0.0, 6.0, 0.0), LEFT_WALL_TRANSFORM, &plaque);
    svg.add_markup(GILDED_LION);
    Drawing::new("fixture/statue", Shading::Outlined, svg).with_underlay(draw_box_shadow(BASE_HALF_EXTENTS))
}

fn build_fountain_frame(frame_index: usize) -> Drawing {
    /// The x coordinate at which each jet reaches the water.
    const JET_LANDING_XS: [f32; 4] = [-14.0, -6.0, 6.0, 14.0];
    const DROPS_PER_JET: usize = 4;
    const NOZZLE_Y: f32 = -27.0;
    const LAUNCH_SPEED: f32 = 26.0;
    /// The outer jets land higher on the screen, by this much for each pixel of x.
    const LANDING_SLOPE: f32 = 0.15;

    let phase = frame_index as f32 / FOUNTAIN_FRAME_COUNT as f32;
    let ripple_radius = 7.0 + 8.0 * phase;
    let ripple_path =
        format!("M-{ripple_radius} -4.5a{ripple_radius} {} 0 0 0 {} 0", ripple_radius / 2.2, ripple_radius * 2.0);
    let mut svg = Svg::new();
    svg.add_part("basin", ORIGIN, 1.0);
    svg.stroke_path(&ripple_path, "#d8f4ff", 1.1 - phase * 0.8);
    svg.add_part("basin-stem", ORIGIN, 1.0);
    for landing_x in JET_LANDING_XS {
        let landing_y = -4.0 - landing_x.abs() * LANDING_SLOPE;
        let control_x = landing_x / 2.0;
        svg.stroke_path(&format!("M0 {NOZZLE_Y}Q{control_x} -40 {landing_x} {landing_y}"), "#a5e2fa", 1.2);
    }
    for landing_x in JET_LANDING_XS {
        // The drops follow the jet's parabola, from the nozzle at progress 0 to the water at progress 1.
        let curvature = 49.0 - landing_x.abs() * LANDING_SLOPE;
        for drop_index in 0..DROPS_PER_JET {
            let progress = (drop_index as f32 + phase) / DROPS_PER_JET as f32;
            let y = NOZZLE_Y - LAUNCH_SPEED * progress + curvature * progress * progress;
            svg.fill_ellipse([landing_x * progress, y], [0.9, 1.3], "#fff");
        }
    }
    Drawing::new(format!("fixture/fountain/{frame_index}"), Shading::Outlined, svg).with_round_shadow(22.0)
}
