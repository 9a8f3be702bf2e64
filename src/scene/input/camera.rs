//! The visible part of the map, and its movement.

use super::view_transform::{ScreenPoint, ViewTransform, is_valid_input};
use crate::model::{MS_PER_SECOND, Position};
use crate::scene::geometry::{GroundPoint, clamp_to_map};
use crate::zoo::Zoo;

const MIN_ZOOM: f32 = 0.35;
const MAX_ZOOM: f32 = 3.0;
const INITIAL_ZOOM: f32 = 0.8;
const MIN_DENSITY: f32 = 0.25;
const MAX_DENSITY: f32 = 8.0;
const DEFAULT_WIDTH_PX: f32 = 390.0;
const DEFAULT_HEIGHT_PX: f32 = 844.0;
const MAX_SCREEN_SIDE_PX: f32 = 16_384.0;
/// The insets move the visible center by at most this fraction of the screen height.
const MAX_INSET_OFFSET_FRACTION: f32 = 0.4;
/// The time in which a fling's velocity decays to 1/e.
const FLING_TIME_CONSTANT_MS: f32 = 320.0;
/// The time in which the distance to a focus target decays to 1/e.
const FOCUS_TIME_CONSTANT_MS: f32 = 110.0;
const FOCUS_TOLERANCE_TILES: f32 = 0.005;
const MAX_FLING_POINTS_PER_SECOND: f32 = 6000.0;
const MIN_FLING_POINTS_PER_SECOND: f32 = 8.0;

#[derive(Clone, Copy)]
enum Motion {
    Idle,
    /// The velocity is in pixels per second.
    Fling {
        velocity_x: f32,
        velocity_y: f32,
    },
    /// Moves the visible center to this point.
    Focus(GroundPoint),
    /// Moves `Camera::center` to this point.
    Restore(GroundPoint),
}

/// The heights that the app's controls cover.
#[derive(Clone, Copy, Default)]
pub(in crate::scene) struct Insets {
    /// The HUD.
    pub top_px: f32,
    /// A sheet or the dock.
    pub bottom_px: f32,
}

/// The camera's state before a sheet moved it.
#[derive(Clone, Copy)]
struct RestorePoint {
    center: GroundPoint,
    bottom_inset_px: f32,
}

/// The inclusive range of `Camera::center`.
struct CenterLimits {
    min: GroundPoint,
    max: GroundPoint,
}

impl CenterLimits {
    fn clamp_point(&self, point: GroundPoint) -> GroundPoint {
        GroundPoint::new(point.x.clamp(self.min.x, self.max.x), point.y.clamp(self.min.y, self.max.y))
    }
}

pub(in crate::scene) struct Camera {
    width_px: f32,
    height_px: f32,
    density: f32,
    insets: Insets,
    /// The ground point at the center of the screen, regardless of the insets.
    center: GroundPoint,
    zoom: f32,
    map_side_length: i32,
    motion: Motion,
    /// The last focus target, until the player moves the camera.
    focus_target: Option<GroundPoint>,
    /// `None` once the player has moved the camera.
    restore_point: Option<RestorePoint>,
    /// Whether a sheet has closed since the previous frame. A focus then replaces the sheet, and is not undone.
    has_sheet_just_closed: bool,
    /// Whether the camera tracks the selection. False once the player has moved the camera.
    pub is_following: bool,
    pub is_motion_reduced: bool,
}

/// Returns the initial camera target: between the gate and the centroid of the paths nearest to it.
pub(in crate::scene) fn compute_home_point(zoo: &Zoo) -> GroundPoint {
    const MAX_SAMPLED_TILES: usize = 150;
    const CENTROID_WEIGHT: f32 = 0.85;
    /// On a map with no path, the target is this far from the gate, toward the map's center.
    const EMPTY_MAP_OFFSET_TILES: f32 = 4.0;

    let gate = GroundPoint::from(zoo.map().gate);
    let connected_tiles = zoo.layout_index().connected_tiles();
    let sampled_tiles = &connected_tiles[..connected_tiles.len().min(MAX_SAMPLED_TILES)];
    let has_only_gate = sampled_tiles.len() <= 1;
    if has_only_gate {
        let map_center = GroundPoint::new(0.5, 0.5) * zoo.map().side_length as f32;
        let offset = map_center - gate;
        return gate + offset * (EMPTY_MAP_OFFSET_TILES / offset.length().max(EMPTY_MAP_OFFSET_TILES));
    }
    let mut offset_sum = GroundPoint::default();
    for &tile in sampled_tiles {
        offset_sum = offset_sum + GroundPoint::from(tile) - gate;
    }
    gate + offset_sum * (CENTROID_WEIGHT / sampled_tiles.len() as f32)
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            width_px: DEFAULT_WIDTH_PX,
            height_px: DEFAULT_HEIGHT_PX,
            density: 1.0,
            insets: Insets::default(),
            center: GroundPoint::default(),
            zoom: INITIAL_ZOOM,
            map_side_length: 1,
            motion: Motion::Idle,
            focus_target: None,
            restore_point: None,
            has_sheet_just_closed: false,
            is_following: false,
            is_motion_reduced: false,
        }
    }
}

impl Camera {
    pub fn insets(&self) -> Insets {
        self.insets
    }

    pub fn compute_view(&self) -> ViewTransform {
        let scale = self.scale();
        let (center_x, center_y) = self.center.project();
        let offset = [self.width_px / 2.0 - center_x * scale, self.height_px / 2.0 - center_y * scale];
        ViewTransform {
            width: self.width_px,
            height: self.height_px,
            density: self.density,
            zoom: self.zoom,
            scale,
            offset,
        }
    }

    /// Returns the ground point at the center of the area between the insets.
    pub fn compute_visible_center(&self) -> GroundPoint {
        self.center + self.compute_inset_offset()
    }

    /// Returns the map tile nearest to the visible center.
    pub fn compute_center_position(&self) -> Position {
        clamp_to_map(self.compute_visible_center().to_position(), self.map_side_length)
    }

    pub fn resize_screen(&mut self, width_px: f32, height_px: f32, density: f32) {
        if !is_valid_input(&[width_px, height_px, density]) {
            return;
        }
        self.width_px = width_px.clamp(1.0, MAX_SCREEN_SIDE_PX);
        self.height_px = height_px.clamp(1.0, MAX_SCREEN_SIDE_PX);
        self.density = density.clamp(MIN_DENSITY, MAX_DENSITY);
    }

    pub fn set_insets(&mut self, top_px: f32, bottom_px: f32) {
        if !is_valid_input(&[top_px, bottom_px]) {
            return;
        }
        let previous_bottom_px = self.insets.bottom_px;
        self.insets = Insets { top_px: top_px.max(0.0), bottom_px: bottom_px.max(0.0) };
        // A sheet that opens after the focus animation has ended must not cover the target.
        if self.insets.bottom_px > previous_bottom_px
            && let Some(target) = self.focus_target
        {
            self.focus_on(target);
        }
        if let Some(RestorePoint { bottom_inset_px, .. }) = self.restore_point
            && previous_bottom_px > bottom_inset_px
            && self.insets.bottom_px <= bottom_inset_px
        {
            self.restore_center();
        }
    }

    /// Records the center to return to when the sheet closes. An earlier restore point takes precedence.
    pub fn save_restore_point(&mut self) {
        if self.restore_point.is_none() && !self.has_sheet_just_closed {
            let center = if let Motion::Restore(center) = self.motion { center } else { self.center };
            self.restore_point = Some(RestorePoint { center, bottom_inset_px: self.insets.bottom_px });
        }
    }

    pub fn handle_sheet_closed(&mut self) {
        self.has_sheet_just_closed = true;
        self.restore_center();
    }

    /// Stops following, and returns to the restore point. Does nothing if there is none.
    fn restore_center(&mut self) {
        let Some(RestorePoint { center, .. }) = self.restore_point else { return };
        self.cancel_automatic_moves();
        self.stop_motion();
        if self.is_motion_reduced {
            self.center = center;
        } else {
            self.motion = Motion::Restore(center);
        }
    }

    /// Resets the zoom and the motion, and centers the screen on `center`.
    pub fn reset_for_map(&mut self, map_side_length: i32, center: GroundPoint) {
        self.map_side_length = map_side_length;
        self.zoom = INITIAL_ZOOM;
        self.cancel_automatic_moves();
        self.stop_motion();
        self.center = self.compute_limits().clamp_point(center);
    }

    pub fn stop_motion(&mut self) {
        self.motion = Motion::Idle;
        self.focus_target = None;
    }

    /// Stops any motion, and moves the map by (`dx_px`, `dy_px`).
    pub fn pan_by(&mut self, dx_px: f32, dy_px: f32) {
        if is_valid_input(&[dx_px, dy_px]) {
            self.stop_motion();
            if dx_px != 0.0 || dy_px != 0.0 {
                self.cancel_automatic_moves();
            }
            self.translate_map(dx_px, dy_px);
        }
    }

    /// Starts to move the map at (`velocity_x`, `velocity_y`) pixels per second, unless motion is reduced.
    pub fn start_fling(&mut self, velocity_x: f32, velocity_y: f32) {
        if !is_valid_input(&[velocity_x, velocity_y]) || self.is_motion_reduced {
            return;
        }
        let max_speed = MAX_FLING_POINTS_PER_SECOND * self.density;
        let factor = (max_speed / velocity_x.hypot(velocity_y)).min(1.0);
        self.motion = Motion::Fling { velocity_x: velocity_x * factor, velocity_y: velocity_y * factor };
    }

    /// Multiplies the zoom by `factor`, and keeps the ground under `pivot` stationary.
    pub fn zoom_around(&mut self, pivot: ScreenPoint, factor: f32) {
        if !is_valid_input(&[pivot.x, pivot.y, factor]) || factor <= 0.0 {
            return;
        }
        self.stop_motion();
        let ground_before = self.compute_view().screen_to_ground(pivot.x, pivot.y);
        self.zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        let ground_after = self.compute_view().screen_to_ground(pivot.x, pivot.y);
        self.center = self.compute_gesture_limits().clamp_point(self.center + ground_before - ground_after);
    }

    /// Animates the visible center to `target`, or jumps there if motion is reduced.
    pub fn focus_on(&mut self, target: GroundPoint) {
        self.focus_target = Some(target);
        if self.is_motion_reduced {
            self.center = self.compute_center_for_target(target);
            self.motion = Motion::Idle;
        } else {
            self.motion = Motion::Focus(target);
        }
    }

    /// Animates the visible center to the home point of `zoo`.
    pub fn recenter(&mut self, zoo: &Zoo) {
        self.cancel_automatic_moves();
        self.focus_on(compute_home_point(zoo));
    }

    /// Moves the visible center to `position` immediately. An absent or invalid `zoom` keeps the current one.
    pub fn jump_to(&mut self, position: Position, zoom: Option<f32>) {
        if let Some(zoom) = zoom
            && is_valid_input(&[zoom])
        {
            self.zoom = zoom.clamp(MIN_ZOOM, MAX_ZOOM);
        }
        self.center = self.compute_center_for_target(position.into());
        self.cancel_automatic_moves();
        self.stop_motion();
    }

    /// Advances a fling or a focus animation. Both decay exponentially, so their paths are independent of frame rate.
    pub fn advance_motion(&mut self, elapsed_ms: f32) {
        self.has_sheet_just_closed = false;
        match self.motion {
            Motion::Restore(center) => self.approach_center(center, elapsed_ms),
            Motion::Idle => {}
            Motion::Fling { velocity_x, velocity_y } => self.advance_fling(velocity_x, velocity_y, elapsed_ms),
            Motion::Focus(target) => self.approach_center(self.compute_center_for_target(target), elapsed_ms),
        }
    }

    /// Called when the player chooses the camera's position, which the scene must then not override.
    pub fn cancel_automatic_moves(&mut self) {
        self.is_following = false;
        self.restore_point = None;
    }

    fn advance_fling(&mut self, velocity_x: f32, velocity_y: f32, elapsed_ms: f32) {
        let decay = (-elapsed_ms / FLING_TIME_CONSTANT_MS).exp();
        // The integral of the decay over `elapsed_ms`.
        let effective_seconds = (1.0 - decay) * FLING_TIME_CONSTANT_MS / MS_PER_SECOND as f32;
        self.translate_map(velocity_x * effective_seconds, velocity_y * effective_seconds);
        let speed = velocity_x.hypot(velocity_y) * decay;
        self.motion = if speed < MIN_FLING_POINTS_PER_SECOND * self.density {
            Motion::Idle
        } else {
            Motion::Fling { velocity_x: velocity_x * decay, velocity_y: velocity_y * decay }
        };
    }

    fn approach_center(&mut self, final_center: GroundPoint, elapsed_ms: f32) {
        let decay = (-elapsed_ms / FOCUS_TIME_CONSTANT_MS).exp();
        self.center = final_center + (self.center - final_center) * decay;
        if (self.center - final_center).length() < FOCUS_TOLERANCE_TILES {
            self.center = final_center;
            self.motion = Motion::Idle;
        }
    }

    /// Screen pixels per world pixel.
    fn scale(&self) -> f32 {
        self.zoom * self.density
    }

    pub fn pixels_to_ground_vector(&self, dx_px: f32, dy_px: f32) -> GroundPoint {
        GroundPoint::unproject(dx_px / self.scale(), dy_px / self.scale())
    }

    /// Returns the ground vector from the screen's center to the visible center.
    fn compute_inset_offset(&self) -> GroundPoint {
        let max_offset_px = self.height_px * MAX_INSET_OFFSET_FRACTION;
        let offset_px = (self.insets.top_px - self.insets.bottom_px) / 2.0;
        self.pixels_to_ground_vector(0.0, offset_px.clamp(-max_offset_px, max_offset_px))
    }

    /// Returns the value of `center` that puts `target` at the visible center, within the camera's limits.
    fn compute_center_for_target(&self, target: GroundPoint) -> GroundPoint {
        self.compute_limits().clamp_point(target - self.compute_inset_offset())
    }

    /// Returns the range of `center` in which either it or the visible center is on the map.
    fn compute_limits(&self) -> CenterLimits {
        let max_coordinate = (self.map_side_length - 1) as f32;
        let offset = self.compute_inset_offset();
        CenterLimits {
            min: GroundPoint::new((-offset.x).min(0.0), (-offset.y).min(0.0)),
            max: GroundPoint::new(max_coordinate + (-offset.x).max(0.0), max_coordinate + (-offset.y).max(0.0)),
        }
    }

    /// Returns the limits for a gesture. They include the current center, which a change of the insets or the zoom can
    /// leave out of range, so that a gesture never snaps the camera back.
    fn compute_gesture_limits(&self) -> CenterLimits {
        let CenterLimits { min, max } = self.compute_limits();
        CenterLimits {
            min: GroundPoint::new(min.x.min(self.center.x), min.y.min(self.center.y)),
            max: GroundPoint::new(max.x.max(self.center.x), max.y.max(self.center.y)),
        }
    }

    /// Moves the map by (`dx_px`, `dy_px`). At a limit it slides along the map's diagonal edge, unless sliding would
    /// reverse a component of the requested movement, in which case it stops at the edge.
    fn translate_map(&mut self, dx_px: f32, dy_px: f32) {
        let requested_step = self.pixels_to_ground_vector(-dx_px, -dy_px);
        let requested_center = self.center + requested_step;
        let limited_center = self.compute_gesture_limits().clamp_point(requested_center);
        let limited_step = limited_center - self.center;
        // The map moves opposite to the camera, so equal signs mean that it moves against the drag.
        let (camera_dx, camera_dy) = limited_step.project();
        let opposes_drag = camera_dx * dx_px > 0.0 || camera_dy * dy_px > 0.0;
        if limited_center == requested_center || !opposes_drag {
            self.center = limited_center;
            return;
        }
        let compute_fraction = |limited: f32, requested: f32| if requested == 0.0 { 1.0 } else { limited / requested };
        let x_fraction = compute_fraction(limited_step.x, requested_step.x);
        let y_fraction = compute_fraction(limited_step.y, requested_step.y);
        self.center = self.center + requested_step * x_fraction.min(y_fraction).clamp(0.0, 1.0);
    }
}
