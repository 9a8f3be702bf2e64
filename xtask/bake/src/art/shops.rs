//! Shops. The shell (walls, roof and base decoration) belongs to a shop kind or to a skin. The front (counter, awning
//! and sign) belongs to the kind, and fits every shell of the same level. Levels start at 1.

use super::svg::{LEFT_WALL_TRANSFORM, ORIGIN, RIGHT_WALL_TRANSFORM, SHADE_COLOR, Svg, Vector, draw_box_shadow};
use crate::drawing::Drawing;
use crate::shading::Shading;
use crate::sprite::AttachmentPoint;

struct ShopKind {
    name: &'static str,
    color: &'static str,
    /// The icons on its counter and its advertising screen.
    product_icons: [&'static str; 2],
}

const SHOP_KINDS: [ShopKind; 3] = [
    ShopKind { name: "food", color: "#e8503c", product_icons: ["burger", "ice_cream"] },
    ShopKind { name: "drinks", color: "#2f93e0", product_icons: ["water", "hot_chocolate"] },
    ShopKind { name: "gifts", color: "#a259d0", product_icons: ["plush", "balloon"] },
];
const SKINS: [&str; 17] = [
    "meadow",
    "forest",
    "savanna",
    "jungle",
    "desert",
    "mountain",
    "tundra",
    "swamp",
    "ocean",
    "igloo",
    "gingerbread",
    "blossom",
    "beehive",
    "beach_hut",
    "circus",
    "pumpkin",
    "haunted",
];
/// Each door state, and the transform of the door panel about its hinge.
const DOOR_STATES: [(&str, &str); 3] =
    [("closed", ""), ("ajar", "matrix(.6 .2 0 1 0 0)"), ("open", "matrix(.15 .3 0 1 0 0)")];
const SCREEN_FRAME_COUNT: usize = 4;

const MIN_AWNING_LEVEL: usize = 2;
const MIN_PORCH_LEVEL: usize = 3;
const MIN_FLAG_LEVEL: usize = 5;
const MAX_LEVEL: usize = 7;
/// Indexed by level - 1.
const WALL_HEIGHTS: [f32; MAX_LEVEL] = [24.0, 28.0, 32.0, 41.0, 45.0, 55.0, 59.0];
const UPPER_STORY_COUNTS: [usize; MAX_LEVEL] = [0, 0, 0, 1, 1, 2, 2];

const WALL_WIDTH: f32 = 25.0;
const HALF_WALL_WIDTH: f32 = WALL_WIDTH / 2.0;
/// The distance from the top of the walls to the base of the sign.
const SIGN_ELEVATION: f32 = 7.0;
/// At scale 1.
const SIGN_HEIGHT: f32 = 26.0;
const DOOR_OFFSET: Vector = [7.0, 9.0];
const SCREEN_OFFSET: Vector = [19.0, -10.0];
const GOLD_COLOR: &str = "#ffd700";
const CANVAS_COLOR: &str = "#fffaf0";

/// Builds `shop`, `skin`, `glow/shop`, `door`, `screen` and `dressing`.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = vec![build_bunting(), build_shutter()];
    drawings.extend(DOOR_STATES.map(|(state, panel_transform)| build_door(state, panel_transform)));
    for kind in &SHOP_KINDS {
        drawings.extend((0..SCREEN_FRAME_COUNT).map(|frame_index| build_screen_frame(kind, frame_index)));
    }
    for level in 1..=MAX_LEVEL {
        drawings.push(build_night_glow(level));
        for kind in &SHOP_KINDS {
            drawings.push(build_shop(kind, level));
            drawings.push(Drawing::new(
                format!("shop/{}/{level}/front", kind.name),
                Shading::Outlined,
                draw_front(kind, level),
            ));
        }
        for skin in SKINS {
            drawings.push(build_with_shadow(format!("skin/{skin}/{level}"), draw_shell(skin, level)));
        }
    }
    drawings
}

fn build_shop(kind: &ShopKind, level: usize) -> Drawing {
    let mut svg = draw_shell(kind.name, level);
    svg.add_fragment(&draw_front(kind, level));
    let sign_top = -get_wall_height(level) - SIGN_ELEVATION - SIGN_HEIGHT * compute_sign_scale(level);
    let mut drawing = build_with_shadow(format!("shop/{}/{level}", kind.name), svg);
    drawing.attachment_points = vec![
        AttachmentPoint { name: "door", offset: DOOR_OFFSET },
        AttachmentPoint { name: "screen", offset: SCREEN_OFFSET },
        AttachmentPoint { name: "roof_top", offset: [0.0, sign_top] },
    ];
    drawing
}

fn build_with_shadow(name: String, building: Svg) -> Drawing {
    Drawing::new(name, Shading::Outlined, building).with_underlay(draw_box_shadow([HALF_WALL_WIDTH; 2]))
}

fn get_wall_height(level: usize) -> f32 {
    WALL_HEIGHTS[level - 1]
}

fn compute_sign_scale(level: usize) -> f32 {
    0.56 + 0.085 * level as f32
}

/// The origin of `fragment` is the wall's bottom left corner.
fn add_on_counter_wall(svg: &mut Svg, fragment: &Svg) {
    svg.add_on_wall([-WALL_WIDTH, 0.0], LEFT_WALL_TRANSFORM, fragment);
}

/// The origin of `fragment` is the wall's bottom left corner.
fn add_on_door_wall(svg: &mut Svg, fragment: &Svg) {
    svg.add_on_wall([0.0, HALF_WALL_WIDTH], RIGHT_WALL_TRANSFORM, fragment);
}

fn add_on_both_walls(svg: &mut Svg, fragment: &Svg) {
    add_on_counter_wall(svg, fragment);
    add_on_door_wall(svg, fragment);
}

/// Returns the bottom left corner of each upper-story window on one wall.
fn list_window_positions(level: usize) -> Vec<Vector> {
    const FIRST_SILL_HEIGHT: f32 = 27.5;
    const STORY_HEIGHT: f32 = 13.0;
    let mut positions = Vec::new();
    for story_index in 0..UPPER_STORY_COUNTS[level - 1] {
        let y = -FIRST_SILL_HEIGHT - STORY_HEIGHT * story_index as f32;
        positions.push([4.0, y]);
        positions.push([15.0, y]);
    }
    positions
}

fn add_windows(wall: &mut Svg, level: usize, frame_color: &str, frame_width: f32, pane_paint: &str) {
    for [x, y] in list_window_positions(level) {
        let pane_path = format!("M{x} {y}v-5a3 3 0 0 1 6 0v5Z");
        wall.stroke_path(&pane_path, frame_color, frame_width);
        wall.fill_path(&pane_path, pane_paint);
    }
}

/// `style` is a shop kind or a skin. It selects the elements `wall-<style>`, `roof-<style>` and `foot-<style>`.
fn draw_shell(style: &str, level: usize) -> Svg {
    let height = get_wall_height(level);
    let mut wall = Svg::new();
    wall.fill_rect([0.0, -height], [WALL_WIDTH, height], 0.0, &format!("url(#wall-{style})"));
    // The shade along the ground, and under the eaves.
    wall.fill_rect([0.0, -2.0], [WALL_WIDTH, 2.0], 0.0, SHADE_COLOR);
    wall.fill_rect([0.0, -height], [WALL_WIDTH, 5.5], 0.0, "#2a204822");
    add_windows(&mut wall, level, "#fff8ea", 1.8, "url(#glass)");
    let mut wall_shade = Svg::new();
    wall_shade.fill_rect([0.0, -height], [WALL_WIDTH, height], 0.0, SHADE_COLOR);

    let mut svg = Svg::new();
    // Fills the antialiasing gap between the two walls.
    svg.stroke_path(&format!("M0 12V{}", HALF_WALL_WIDTH - height), "#8a7a70", 0.8);
    add_on_both_walls(&mut svg, &wall);
    add_on_door_wall(&mut svg, &wall_shade);
    svg.add_part(&format!("roof-{style}"), [0.0, -height], 1.0);
    svg.add_part(&format!("foot-{style}"), ORIGIN, 1.0);
    svg
}

fn draw_front(kind: &ShopKind, level: usize) -> Svg {
    let height = get_wall_height(level);
    let trim_color = if level == MAX_LEVEL { GOLD_COLOR } else { kind.color };
    let mut svg = Svg::new();
    if level == MAX_LEVEL {
        let mut gilding = Svg::new();
        gilding.stroke_path("M.8-1V-54M24.2-1V-54M1-37.5H24M1-24.5H24", GOLD_COLOR, 1.5);
        add_on_both_walls(&mut svg, &gilding);
    }
    add_on_counter_wall(&mut svg, &draw_counter(trim_color));
    if level >= MIN_AWNING_LEVEL {
        add_on_counter_wall(&mut svg, &draw_awning(kind.color));
    }
    svg.add_icon(kind.product_icons[0], [-18.0, -6.0], 8.0);
    svg.add_icon(kind.product_icons[1], [-9.0, -1.5], 8.0);
    if level >= MIN_PORCH_LEVEL {
        let mut porch = Svg::new();
        porch.fill_path("M1.5-21.5h11l2 4H3.5Z", trim_color);
        porch.stroke_path("M3.5-17.5h11", CANVAS_COLOR, 1.0);
        add_on_door_wall(&mut svg, &porch);
        svg.add_part("planter", [19.5, 7.0], 1.0);
    }
    if level >= MIN_FLAG_LEVEL {
        let mut window_boxes = Svg::new();
        for [x, y] in list_window_positions(level) {
            window_boxes.add_part("window-box", [x + 3.0, y], 1.0);
        }
        add_on_both_walls(&mut svg, &window_boxes);
        svg.add_colored_part("flag", [-23.0, -height - 1.0], 1.1, trim_color);
        svg.add_colored_part("flag", [23.0, -height - 1.0], 1.1, trim_color);
    }
    svg.add_part(&format!("sign-{}", kind.name), [0.0, -height - SIGN_ELEVATION], compute_sign_scale(level));
    if level == MAX_LEVEL {
        svg.add_icon("star", [-19.0, -height - 27.0], 9.0);
        svg.add_icon("star", [19.0, -height - 27.0], 9.0);
    }
    svg
}

fn draw_counter(trim_color: &str) -> Svg {
    let mut svg = Svg::new();
    svg.fill_rect([2.0, -18.0], [21.0, 12.0], 1.0, trim_color);
    svg.fill_rect([3.2, -16.8], [18.6, 10.0], 0.6, "#5a3c38");
    svg.fill_path("M2-7H23l-2 2.4H0Z", "#fff3da");
    svg.fill_rect([0.0, -4.7], [21.0, 1.3], 0.4, trim_color);
    svg
}

fn draw_awning(stripe_color: &str) -> Svg {
    const STRIPE_COUNT: usize = 7;
    const STRIPE_WIDTH: f32 = 3.3;
    let mut svg = Svg::new();
    for stripe_index in 0..STRIPE_COUNT {
        let x = 1.4 + STRIPE_WIDTH * stripe_index as f32;
        let color = if stripe_index.is_multiple_of(2) { stripe_color } else { CANVAS_COLOR };
        let valance_path = format!("M{} -17.5h3.3v1.2a1.65 1.65 0 0 1-3.3 0Z", x - 3.5);
        svg.fill_path(&format!("M{x} -24h3.35l-3.5 6.6h-3.35Z"), color);
        svg.fill_path(&valance_path, color);
        svg.fill_path(&valance_path, "#2a204820");
    }
    svg
}

fn build_night_glow(level: usize) -> Drawing {
    let mut lit_windows = Svg::new();
    add_windows(&mut lit_windows, level, "#ffd76a44", 3.0, "#ffe79a");
    let mut lit_counter = Svg::new();
    lit_counter.fill_rect([3.2, -14.6], [18.6, 7.6], 0.6, "#ffd76a88");

    let mut svg = Svg::new();
    svg.fill_ellipse([-13.0, 2.0], [24.0, 17.0], "url(#lamplight)");
    add_on_both_walls(&mut svg, &lit_windows);
    add_on_counter_wall(&mut svg, &lit_counter);
    Drawing::new(format!("glow/shop/{level}"), Shading::Flat, svg)
}

fn build_door(state: &str, panel_transform: &str) -> Drawing {
    const OPENING_PATH: &str = "M-4 0V-13a4 3.5 0 0 1 8 0V0Z";
    const FLOOR_PATH: &str = "M-4 0L4-4V0Z";
    const HINGE_X: f32 = 4.0;

    let mut panel = Svg::new();
    panel.fill_path(OPENING_PATH, "#a8653a");
    panel.fill_rect([-2.2, -13.5], [4.4, 5.5], 1.6, "url(#glass)");
    panel.fill_ellipse([-2.4, -6.0], [0.7; 2], GOLD_COLOR);

    let mut doorway = Svg::new();
    doorway.stroke_path(OPENING_PATH, "#f0e2c8", 1.5);
    doorway.fill_path(OPENING_PATH, "#3f2a2c");
    doorway.fill_path(FLOOR_PATH, "#e8b860");
    doorway.add_transformed(&format!("translate({HINGE_X}) {panel_transform} translate(-{HINGE_X})"), &panel);

    let mut svg = Svg::new();
    svg.add_transformed(RIGHT_WALL_TRANSFORM, &doorway);
    Drawing::new(format!("door/{state}"), Shading::Flat, svg)
}

/// The frames show each product's icon at each size.
fn build_screen_frame(kind: &ShopKind, frame_index: usize) -> Drawing {
    const BACKGROUND_COLORS: [&str; SCREEN_FRAME_COUNT] = ["#fff2a8", "#ffffff", "#b9f1ff", "#ffffff"];
    const ICON_SIZES: [f32; 2] = [6.4, 8.2];

    let icon_name = kind.product_icons[frame_index / ICON_SIZES.len()];
    let icon_size = ICON_SIZES[frame_index % ICON_SIZES.len()];
    let mut screen = Svg::new();
    screen.fill_rect([-4.8, -5.0], [9.6, 10.0], 1.2, "#3a3548");
    screen.fill_rect([-4.0, -4.2], [8.0, 8.4], 0.6, BACKGROUND_COLORS[frame_index]);
    screen.add_icon(icon_name, ORIGIN, icon_size);

    let mut svg = Svg::new();
    svg.add_transformed(RIGHT_WALL_TRANSFORM, &screen);
    Drawing::new(format!("screen/{}/{frame_index}", kind.name), Shading::Flat, svg)
}

fn build_bunting() -> Drawing {
    /// The y coordinate and color of each pennant, from left to right.
    const PENNANTS: [(f32, &str); 5] =
        [(-23.2, "#ff5a5a"), (-21.7, "#ffd23f"), (-21.1, "#3fc7f0"), (-21.7, "#6fd65a"), (-23.2, "#ff8ad0")];
    const PENNANT_SPACING: f32 = 5.0;

    let mut bunting = Svg::new();
    bunting.stroke_path("M0-24Q12.5-18 25-24", "#fff", 0.7);
    for (index, (y, color)) in PENNANTS.into_iter().enumerate() {
        let x = 0.4 + PENNANT_SPACING * index as f32;
        bunting.fill_path(&format!("M{x} {y}h4.4l-2.2 5Z"), color);
    }
    let mut svg = Svg::new();
    add_on_both_walls(&mut svg, &bunting);
    svg.add_part("balloons", [27.0, 1.0], 1.0);
    Drawing::new("dressing/bunting", Shading::Outlined, svg)
}

fn build_shutter() -> Drawing {
    let mut shutter = Svg::new();
    shutter.fill_rect([2.6, -15.0], [19.8, 9.6], 0.4, "#b9bfc9");
    shutter.stroke_path("M3-13H22M3-11H22M3-9H22M3-7H22", "#8a92a0", 0.5);
    // A no-entry sign.
    shutter.fill_ellipse([12.5, -10.2], [3.6; 2], "#e5483c");
    shutter.stroke_path("M10.5-10.2h4", "#fff", 1.3);
    let mut svg = Svg::new();
    add_on_counter_wall(&mut svg, &shutter);
    Drawing::new("dressing/shutter", Shading::Flat, svg)
}
