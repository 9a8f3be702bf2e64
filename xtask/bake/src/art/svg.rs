//! A builder of SVG fragments, and the isometric projection.

use std::fmt;

/// x and y.
pub type Vector = [f32; 2];

pub const ORIGIN: Vector = [0.0; 2];
/// Maps floor coordinates to the screen. A tile spans -16 to 16 on each map axis.
pub const FLOOR_TRANSFORM: &str = "matrix(1 .5 -1 .5 0 0)";
/// Maps an upright drawing to a wall that runs along map x and faces the lower left.
pub const LEFT_WALL_TRANSFORM: &str = "matrix(1 .5 0 1 0 0)";
/// Maps an upright drawing to a wall that runs along map y and faces the lower right.
pub const RIGHT_WALL_TRANSFORM: &str = "matrix(1 -.5 0 1 0 0)";

pub const HIGHLIGHT_COLOR: &str = "#fffbe840";
pub const SHADE_COLOR: &str = "#2a204838";
pub const WOOD_COLOR: &str = "#c8904f";
pub const DARK_WOOD_COLOR: &str = "#96622f";

/// The side of an icon in the SVG library.
const ICON_SIZE: f32 = 32.0;

/// Returns the screen position of the floor coordinates `x` and `y`, at `height` pixels above the floor.
pub fn project_point(x: f32, y: f32, height: f32) -> Vector {
    [x - y, (x + y) / 2.0 - height]
}

/// Returns the path data of straight segments through `points`.
pub fn format_polyline(points: &[Vector]) -> String {
    let coordinates: String = points.iter().map(|[x, y]| format!(" {x} {y}")).collect();
    format!("M{coordinates}")
}

/// A sequence of SVG elements, in painting order. A `paint` parameter is a color or a `url(#id)` reference.
#[derive(Default)]
pub struct Svg {
    markup: String,
}

impl fmt::Display for Svg {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.markup)
    }
}

impl From<Svg> for String {
    fn from(svg: Svg) -> Self {
        svg.markup
    }
}

impl Svg {
    /// Creates an empty fragment.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends `markup` verbatim.
    pub fn add_markup(&mut self, markup: &str) {
        self.markup += markup;
    }

    /// Appends the elements of `fragment`.
    pub fn add_fragment(&mut self, fragment: &Self) {
        self.add_markup(&fragment.markup);
    }

    /// Appends `fragment` in a group with the SVG `transform`.
    pub fn add_transformed(&mut self, transform: &str, fragment: &Self) {
        self.add_markup(&format!(r#"<g transform="{transform}">{fragment}</g>"#));
    }

    /// Appends `fragment` with its origin at `position`.
    pub fn add_translated(&mut self, position: Vector, fragment: &Self) {
        let [x, y] = position;
        self.add_transformed(&format!("translate({x} {y})"), fragment);
    }

    /// Appends the upright `fragment`, mapped by `wall_transform`, with its origin at `position`.
    pub fn add_on_wall(&mut self, position: Vector, wall_transform: &str, fragment: &Self) {
        let mut wall = Self::new();
        wall.add_transformed(wall_transform, fragment);
        self.add_translated(position, &wall);
    }

    /// Appends a filled path.
    pub fn fill_path(&mut self, path_data: &str, paint: &str) {
        self.add_markup(&format!(r#"<path d="{path_data}" fill="{paint}"/>"#));
    }

    /// Appends a stroked path.
    pub fn stroke_path(&mut self, path_data: &str, paint: &str, stroke_width: f32) {
        self.add_markup(&format!(r#"<path d="{path_data}" stroke="{paint}" stroke-width="{stroke_width}"/>"#));
    }

    /// Appends a filled ellipse.
    pub fn fill_ellipse(&mut self, center: Vector, radii: Vector, paint: &str) {
        let [x, y] = center;
        let [radius_x, radius_y] = radii;
        self.add_markup(&format!(r#"<ellipse cx="{x}" cy="{y}" rx="{radius_x}" ry="{radius_y}" fill="{paint}"/>"#));
    }

    /// Appends a filled rectangle.
    pub fn fill_rect(&mut self, top_left: Vector, size: Vector, corner_radius: f32, paint: &str) {
        let [x, y] = top_left;
        let [width, height] = size;
        let geometry = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner_radius}""#);
        self.add_markup(&format!(r#"<rect {geometry} fill="{paint}"/>"#));
    }

    /// Appends a lit isometric box. `center` and `half_extents` are in floor coordinates, and `bottom` and `top` are
    /// heights above the floor.
    pub fn fill_box(&mut self, center: Vector, half_extents: Vector, bottom: f32, top: f32, paint: &str) {
        let [x, y] = center;
        let [dx, dy] = half_extents;
        let floor_corners = [[x - dx, y + dy], [x + dx, y + dy], [x + dx, y - dy], [x - dx, y - dy]];
        let [lower_left, lower_front, lower_right, _] = floor_corners.map(|[x, y]| project_point(x, y, bottom));
        let top_face = floor_corners.map(|[x, y]| project_point(x, y, top));
        let [upper_left, upper_front, upper_right, upper_back] = top_face;
        let silhouette = [lower_left, lower_front, lower_right, upper_right, upper_back, upper_left];
        let right_face = [lower_front, lower_right, upper_right, upper_front];
        self.fill_path(&format_polyline(&silhouette), paint);
        self.fill_path(&format_polyline(&right_face), SHADE_COLOR);
        self.fill_path(&format_polyline(&top_face), HIGHLIGHT_COLOR);
    }

    /// Appends the library element `id`, with its origin at `position`.
    pub fn add_part(&mut self, id: &str, position: Vector, scale: f32) {
        let [x, y] = position;
        self.add_markup(&format!(r##"<use href="#{id}" transform="translate({x} {y}) scale({scale})"/>"##));
    }

    /// Appends the library element `id` as [`Self::add_part`] does, with `color` as its `currentColor`.
    pub fn add_colored_part(&mut self, id: &str, position: Vector, scale: f32, color: &str) {
        let mut part = Self::new();
        part.add_part(id, position, scale);
        part.set_current_color(color);
        self.add_fragment(&part);
    }

    /// Appends the sprite `icon/<name>`, scaled to a square of `size`.
    pub fn add_icon(&mut self, name: &str, center: Vector, size: f32) {
        let top_left = center.map(|coordinate| coordinate - size / 2.0);
        self.add_part(&format!("icon.{name}"), top_left, size / ICON_SIZE);
    }

    /// Sets `currentColor` for the elements appended so far.
    pub fn set_current_color(&mut self, color: &str) {
        self.markup = format!(r#"<g color="{color}">{self}</g>"#);
    }
}

/// Draws the ground shadow of a box whose `half_extents` are in floor coordinates. Nested translucent layers give it
/// a soft edge.
pub fn draw_box_shadow(half_extents: Vector) -> Svg {
    let [dx, dy] = half_extents;
    let mut layers = Svg::new();
    for spread in [1.0, 2.0, 3.0, 4.0] {
        let top_left = [-dx - spread / 2.0, -dy - spread / 3.0];
        let size = [2.0 * dx + spread * 1.7, 2.0 * dy + spread * 0.7];
        layers.fill_rect(top_left, size, 2.0, "#20283012");
    }
    let mut shadow = Svg::new();
    shadow.add_transformed(FLOOR_TRANSFORM, &layers);
    shadow
}
