//! Expands the rig attributes of `docs/art.md` (joints, legs and markings) into plain SVG.

use roxmltree::Node;

use crate::Result;

/// The prefix of the ids that this module defines inline. They are not in the library.
pub const GENERATED_ID_PREFIX: &str = "clip-";
const MAX_LEG_ANGLE_DEGREES: f32 = 17.0;

/// The state of a rig. Each rotation is a fraction, from -1 to 1, of the joint's angle in the SVG file.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// The rotation of `data-step` joints and of `data-legs`.
    pub stride: f32,
    /// The rotation of `data-nod` joints.
    pub nod: f32,
    /// The rotation of `data-wag` joints.
    pub wag: f32,
    /// The body's height above the ground in pixels, before `data-bounce` scales it.
    pub lift: f32,
}

/// Serializes `element` and its descendants in `pose`. Fails if a rig attribute is invalid.
pub fn serialize_posed_element(element: Node, pose: Pose) -> Result<String> {
    let mut children_svg = String::new();
    for child in element.children().filter(Node::is_element) {
        children_svg += &serialize_posed_element(child, pose)?;
    }
    let tag = element.tag_name().name();
    let mut svg = format!("<{tag}{}>{children_svg}</{tag}>", format_attributes(element));

    if element.attribute("class") == Some("marks") {
        let shape = element.prev_sibling_element().ok_or("an element of class marks has no preceding sibling")?;
        svg = mask_with_shape(&svg, shape);
    }
    for (joint_attribute, rotation) in [("data-step", pose.stride), ("data-nod", pose.nod), ("data-wag", pose.wag)] {
        if let Some(joint) = element.attribute(joint_attribute) {
            let [pivot_x, pivot_y, max_degrees] = parse_numbers(joint)?;
            let degrees = max_degrees * rotation;
            svg = format!(r#"<g transform="rotate({degrees} {pivot_x} {pivot_y})">{svg}</g>"#);
        }
    }
    if let Some(legs_attribute) = element.attribute("data-legs") {
        svg = instantiate_legs(&svg, legs_attribute, pose.stride)?;
    }
    Ok(svg)
}

/// Serializes the attributes of `element`, each with a leading space.
pub fn format_attributes(element: Node) -> String {
    element.attributes().map(|attribute| format!(r#" {}="{}""#, attribute.name(), attribute.value())).collect()
}

/// Parses `text` as exactly `COUNT` numbers, separated by single spaces.
pub fn parse_numbers<const COUNT: usize>(text: &str) -> Result<[f32; COUNT]> {
    let parsed_values: Option<Vec<f32>> = text.split(' ').map(|token| token.parse().ok()).collect();
    let numbers = parsed_values.and_then(|values| values.try_into().ok());
    numbers.ok_or_else(|| format!("expected {COUNT} numbers, found \"{text}\"").into())
}

/// Restricts `svg` to the area of `shape`. It uses a stroked mask, slightly larger than `shape`, because a clip path
/// leaves the antialiased edge of `shape` visible as a hairline.
fn mask_with_shape(svg: &str, shape: Node) -> String {
    let shape_svg = format!("<{}{}/>", shape.tag_name().name(), format_attributes(shape));
    let mask_id = format!("{GENERATED_ID_PREFIX}{}", hash_text(&shape_svg));
    format!(
        r##"<mask id="{mask_id}" mask-type="alpha" maskUnits="userSpaceOnUse" x="-99" y="-99" width="300" height="300"
        ><g stroke="#fff" stroke-width=".7">{shape_svg}</g></mask><g mask="url(#{mask_id})">{svg}</g>"##
    )
}

/// A polynomial hash.
fn hash_text(text: &str) -> u64 {
    const BASE: u64 = 131;
    text.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(BASE).wrapping_add(byte.into()))
}

/// Repeats `leg_svg`, whose hip is at the origin, as four legs. Diagonal pairs swing together, and the far pair is
/// darkened.
fn instantiate_legs(leg_svg: &str, legs_attribute: &str, stride: f32) -> Result<String> {
    let [hind_x, fore_x, hip_y, far_offset_x] = parse_numbers(legs_attribute)?;
    let format_leg =
        |x: f32, degrees: f32| format!(r#"<g transform="translate({x} {hip_y}) rotate({degrees})">{leg_svg}</g>"#);
    let degrees = MAX_LEG_ANGLE_DEGREES * stride;
    let far_legs = format_leg(hind_x, -degrees) + &format_leg(fore_x, degrees);
    let near_legs = format_leg(hind_x, degrees) + &format_leg(fore_x, -degrees);
    Ok(format!(r#"<g filter="url(#far)" transform="translate({far_offset_x} -3)">{far_legs}</g>{near_legs}"#))
}
