//! Visitors and staff: one figure, parameterized by appearance and pose.

use super::svg::{ORIGIN, Svg};
use crate::drawing::Drawing;
use crate::shading::Shading;
use crate::sprite::AttachmentPoint;
use LegWear::{Dress, Shorts, Trousers};

const SKIN_COLORS: [&str; 5] = ["#fcdcc0", "#f2c296", "#d99f6c", "#ac7048", "#7d4d32"];
const SHOE_COLOR: &str = "#4a3a3c";
const SHADOW_RADIUS: f32 = 5.5;
const CHILD_SCALE: f32 = 0.62;
/// The sign of a limb's x coordinate on the screen.
const RIGHT_SIDE: f32 = 1.0;
const LEFT_SIDE: f32 = -1.0;

#[derive(Clone, Copy)]
struct Appearance {
    skin_color: &'static str,
    hair_color: &'static str,
    /// Selects the part `head-<head_style>`: a hairstyle or a hat.
    head_style: &'static str,
    shirt_color: &'static str,
    leg_wear: LegWear,
    is_child: bool,
    /// Selects the parts `badge-<role>` and `tool-<role>`.
    staff_role: Option<&'static str>,
}

/// A variant's value is its color. A dress has the shirt's color.
#[derive(Clone, Copy)]
enum LegWear {
    Trousers(&'static str),
    Shorts(&'static str),
    Dress,
}

impl Appearance {
    /// Creates an adult visitor. `skin_index` indexes [`SKIN_COLORS`].
    const fn new(
        skin_index: usize,
        hair_color: &'static str,
        head_style: &'static str,
        shirt_color: &'static str,
        leg_wear: LegWear,
    ) -> Self {
        let skin_color = SKIN_COLORS[skin_index];
        Self { skin_color, hair_color, head_style, shirt_color, leg_wear, is_child: false, staff_role: None }
    }

    const fn into_child(self) -> Self {
        Self { is_child: true, ..self }
    }

    const fn into_staff(self, role: &'static str) -> Self {
        Self { staff_role: Some(role), ..self }
    }
}

const VISITORS: [Appearance; 12] = [
    Appearance::new(0, "#7a4a28", "quiff", "#e8503c", Trousers("#3f5c96")),
    Appearance::new(3, "#2e2428", "curls", "#ffc82e", Dress),
    Appearance::new(1, "#f0c655", "long", "#3fa9e8", Shorts("#fff6e6")),
    Appearance::new(4, "#2e2428", "quiff", "#fffaf0", Trousers("#d9773f")),
    Appearance::new(2, "#3d2a24", "bun", "#f278ae", Trousers("#45436a")),
    Appearance::new(0, "#dcdce2", "sun-hat", "#9b6fd8", Dress),
    Appearance::new(2, "#5a3420", "long", "#2fbfa8", Dress),
    Appearance::new(1, "#b9b9c2", "quiff", "#5a74d6", Shorts("#d9c08a")),
    Appearance::new(0, "#d9672c", "bunches", "#ff7fa0", Dress).into_child(),
    Appearance::new(3, "#2e2428", "cap", "#3fc7f0", Shorts("#3f5c96")).into_child(),
    Appearance::new(4, "#2e2428", "bunches", "#b98af0", Dress).into_child(),
    Appearance::new(1, "#4d3424", "quiff", "#ffd23f", Shorts("#e8503c")).into_child(),
];

const STAFF: [Appearance; 5] = [
    Appearance::new(2, "#4d3424", "keeper", "#4f9448", Shorts("#b99a5a")).into_staff("keeper"),
    Appearance::new(3, "#2e2428", "vet", "#ffffff", Trousers("#39bdb0")).into_staff("vet"),
    Appearance::new(0, "#8a5a30", "cleaner", "#ff8a26", Trousers("#2f5fa8")).into_staff("cleaner"),
    Appearance::new(4, "#2e2428", "clerk", "#d83a48", Trousers("#38364a")).into_staff("clerk"),
    Appearance::new(1, "#b5502a", "guide", "#f7d038", Shorts("#6d4a8f")).into_staff("guide"),
];

#[derive(Clone, Copy, PartialEq)]
enum View {
    Front,
    Back,
}

#[derive(Clone, Copy)]
struct Pose {
    /// The swing of the legs, from -1 to 1.
    stride: f32,
    /// The vertical offset of the whole figure.
    offset_y: f32,
    /// The forward swing of the arm that holds the tool.
    tool_degrees: f32,
}

const STANDING_POSE: Pose = Pose { stride: 0.0, offset_y: 0.0, tool_degrees: 0.0 };
const MOVEMENT_FRAMES: [(&str, Pose); 5] = [
    ("stand", STANDING_POSE),
    ("walk_0", Pose { stride: 1.0, ..STANDING_POSE }),
    ("walk_1", Pose { stride: 0.1, offset_y: -0.6, ..STANDING_POSE }),
    ("walk_2", Pose { stride: -1.0, ..STANDING_POSE }),
    ("walk_3", Pose { stride: -0.1, offset_y: -0.6, ..STANDING_POSE }),
];
const WORK_FRAMES: [(&str, Pose); 2] = [
    ("work_0", Pose { tool_degrees: 22.0, ..STANDING_POSE }),
    ("work_1", Pose { tool_degrees: 52.0, ..STANDING_POSE }),
];

/// Builds `visitor/<index>/<view>/<frame>` and `staff/<role>/<view>/<frame>`.
pub fn build_drawings() -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for (index, appearance) in VISITORS.into_iter().enumerate() {
        drawings.extend(build_frames(&format!("visitor/{index}"), appearance, &MOVEMENT_FRAMES));
    }
    for appearance in STAFF {
        let role = appearance.staff_role.expect("each STAFF entry has a role");
        let name_prefix = format!("staff/{role}");
        drawings.extend(build_frames(&name_prefix, appearance, &MOVEMENT_FRAMES));
        drawings.extend(build_frames(&name_prefix, appearance, &WORK_FRAMES));
    }
    drawings
}

fn build_frames(name_prefix: &str, appearance: Appearance, frames: &[(&str, Pose)]) -> Vec<Drawing> {
    let hand_offset = if appearance.is_child { [3.0, -5.0] } else { [4.0, -8.0] };
    let mut drawings = Vec::new();
    for (view_name, view) in [("front", View::Front), ("back", View::Back)] {
        for &(frame_name, pose) in frames {
            let name = format!("{name_prefix}/{view_name}/{frame_name}");
            let figure = draw_figure(appearance, view, pose);
            let mut drawing = Drawing::new(name, Shading::Soft, figure).with_round_shadow(SHADOW_RADIUS);
            drawing.attachment_points.push(AttachmentPoint { name: "hand", offset: hand_offset });
            drawings.push(drawing);
        }
    }
    drawings
}

fn draw_figure(appearance: Appearance, view: View, pose: Pose) -> Svg {
    // A child's width and head shrink less than its height.
    let height_scale = if appearance.is_child { CHILD_SCALE } else { 1.0 };
    let width_scale = (1.0 + height_scale) / 2.0;
    let head_scale = 0.75 + height_scale / 4.0;
    let head_y = -15.0 * height_scale - 2.8;

    let mut figure = Svg::new();
    figure.add_transformed(&format!("scale({width_scale} {height_scale})"), &draw_body(appearance, view, pose));
    figure.add_transformed(&format!("translate(.2 {head_y}) scale({head_scale})"), &draw_head(appearance, view));
    let mut svg = Svg::new();
    svg.add_translated([0.0, pose.offset_y], &figure);
    svg
}

fn draw_body(appearance: Appearance, view: View, pose: Pose) -> Svg {
    let torso_path = match appearance.leg_wear {
        Dress => "M-2.8-13.4Q0-15.4 2.8-13.4L4.6-5Q0-3.2-4.6-5Z",
        Trousers(_) | Shorts(_) => "M-3.2-13.4Q0-15.4 3.2-13.4L3.4-6.8Q0-5.6-3.4-6.8Z",
    };
    let right_arm_degrees = -14.0 + pose.stride * 22.0 - pose.tool_degrees;
    let left_arm_degrees = 10.0 - pose.stride * 26.0 - pose.tool_degrees * 0.6;
    let tool_part_id = appearance.staff_role.map(|role| format!("tool-{role}"));

    let mut svg = Svg::new();
    add_leg(&mut svg, appearance, RIGHT_SIDE, view, pose.stride);
    add_leg(&mut svg, appearance, LEFT_SIDE, view, pose.stride);
    add_arm(&mut svg, appearance, RIGHT_SIDE, right_arm_degrees, tool_part_id.as_deref());
    svg.fill_path(torso_path, appearance.shirt_color);
    if let Some(role) = appearance.staff_role
        && view == View::Front
    {
        svg.add_part(&format!("badge-{role}"), ORIGIN, 1.0);
    }
    add_arm(&mut svg, appearance, LEFT_SIDE, left_arm_degrees, None);
    svg
}

fn add_leg(svg: &mut Svg, appearance: Appearance, side_sign: f32, view: View, stride: f32) {
    // The walking direction on the screen: down in the front view, up in the back view.
    let forward_slope = if view == View::Front { 0.4 } else { -0.4 };
    let hip_x = side_sign * 1.5;
    let step_x = side_sign * stride * 2.2;
    let foot_x = hip_x * (1.0 - stride.abs() * 0.4) + step_x;
    let foot_y = -1.0 + step_x * forward_slope;
    let leg_path = format!("M{hip_x} -7L{foot_x} {foot_y}");
    match appearance.leg_wear {
        Trousers(color) => svg.stroke_path(&leg_path, color, 2.7),
        Shorts(color) => {
            let knee_x = hip_x + step_x * 0.35;
            svg.stroke_path(&leg_path, appearance.skin_color, 2.0);
            svg.stroke_path(&format!("M{hip_x} -7L{knee_x} -4.8"), color, 2.9);
        }
        Dress => svg.stroke_path(&leg_path, appearance.skin_color, 2.0),
    }
    svg.stroke_path(&format!("M{foot_x} {foot_y}l1 {forward_slope}"), SHOE_COLOR, 2.0);
}

fn add_arm(svg: &mut Svg, appearance: Appearance, side_sign: f32, degrees: f32, held_part_id: Option<&str>) {
    let mut arm = Svg::new();
    if let Some(part_id) = held_part_id {
        arm.add_part(part_id, ORIGIN, 1.0);
    }
    arm.stroke_path("M0 0V4.8", appearance.skin_color, 1.9);
    arm.stroke_path("M0 0V1.8", appearance.shirt_color, 2.4);
    let shoulder_x = side_sign * 3.3;
    svg.add_transformed(&format!("translate({shoulder_x} -12.6) rotate({degrees})"), &arm);
}

fn draw_head(appearance: Appearance, view: View) -> Svg {
    let has_long_hair = matches!(appearance.head_style, "long" | "curls");
    let long_hair_part_id = format!("mane-{}", appearance.head_style);
    let surface_part_id = if view == View::Front { "face" } else { "nape" };

    let mut svg = Svg::new();
    if has_long_hair && view == View::Front {
        svg.add_part(&long_hair_part_id, ORIGIN, 1.0);
    }
    svg.fill_ellipse(ORIGIN, [4.5, 4.3], appearance.skin_color);
    svg.add_part(surface_part_id, ORIGIN, 1.0);
    if has_long_hair && view == View::Back {
        svg.add_part(&long_hair_part_id, ORIGIN, 1.0);
    }
    svg.add_part(&format!("head-{}", appearance.head_style), ORIGIN, 1.0);
    svg.set_current_color(appearance.hair_color);
    svg
}
