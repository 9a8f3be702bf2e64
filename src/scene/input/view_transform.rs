//! Screen points, and the transform between them and the ground.

use crate::scene::geometry::GroundPoint;

/// Input of a larger magnitude could overflow to infinity in the camera's arithmetic.
const MAX_INPUT_MAGNITUDE: f32 = 1e9;

/// A point on the screen, in the pixels that were passed to `Stage::resize`.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct ScreenPoint {
    /// The distance from the left edge.
    pub x: f32,
    /// The distance from the top edge.
    pub y: f32,
}

/// The transform from world pixels to screen pixels: multiply by `scale`, then add `offset`.
#[derive(Clone, Copy, Default)]
pub(in crate::scene) struct ViewTransform {
    /// The screen's size in pixels.
    pub width: f32,
    pub height: f32,
    /// Screen pixels per point.
    pub density: f32,
    /// Points per world pixel.
    pub zoom: f32,
    pub scale: f32,
    pub offset: [f32; 2],
}

/// Returns whether all `values` are finite and at most `MAX_INPUT_MAGNITUDE` in magnitude.
pub(in crate::scene) fn is_valid_input(values: &[f32]) -> bool {
    values.iter().all(|value| value.abs() <= MAX_INPUT_MAGNITUDE)
}

impl ScreenPoint {
    /// Returns the point, or `None` if `is_valid_input` rejects a coordinate.
    pub(in crate::scene) fn from_input(x: f32, y: f32) -> Option<Self> {
        is_valid_input(&[x, y]).then_some(Self { x, y })
    }
}

impl ViewTransform {
    /// Converts (`x`, `y`) from world pixels to screen pixels.
    #[inline]
    pub fn to_screen(self, x: f32, y: f32) -> (f32, f32) {
        (x * self.scale + self.offset[0], y * self.scale + self.offset[1])
    }

    /// Converts (`x`, `y`) from screen pixels to world pixels.
    pub fn to_world(self, x: f32, y: f32) -> (f32, f32) {
        ((x - self.offset[0]) / self.scale, (y - self.offset[1]) / self.scale)
    }

    pub fn screen_to_ground(self, x: f32, y: f32) -> GroundPoint {
        let (x, y) = self.to_world(x, y);
        GroundPoint::unproject(x, y)
    }

    pub fn ground_to_screen(self, ground_point: GroundPoint) -> ScreenPoint {
        let (world_x, world_y) = ground_point.project();
        let (x, y) = self.to_screen(world_x, world_y);
        ScreenPoint { x, y }
    }

    pub fn is_on_screen(self, point: ScreenPoint) -> bool {
        (0.0..self.width).contains(&point.x) && (0.0..self.height).contains(&point.y)
    }
}
