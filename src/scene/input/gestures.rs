//! Converts taps and drags into selections, camera movements and tool targets.

use super::picking::{Picked, SpriteOwner};
use super::tool::{Tool, is_movable};
use super::view_transform::ScreenPoint;
use crate::game::World;
use crate::model::{Area, MS_PER_SECOND, Position};
use crate::scene::Scene;
use crate::scene::effects::cues::{Cue, Haptic};
use crate::scene::geometry::{GroundPoint, TILE_HALF_HEIGHT, clamp_to_map};
use crate::zoo::Zoo;
use crate::zoo::land::PLOT_SIDE;

/// A drag that starts within this distance of a building's ghost moves the ghost.
const GRAB_RADIUS_POINTS: f32 = 44.0;
/// A ghost that is dragged within this distance of the screen's edge scrolls the map.
const AUTO_SCROLL_MARGIN_POINTS: f32 = 40.0;
const MAX_AUTO_SCROLL_POINTS_PER_SECOND: f32 = 420.0;
/// A longer frame interval scrolls only as far as this one.
const MAX_AUTO_SCROLL_INTERVAL_MS: f32 = 100.0;
/// The initial target of a building tool is at most this far from the visible center.
const INITIAL_TARGET_RADIUS_TILES: i32 = 4;

/// A one-finger drag in progress.
#[derive(Clone, Copy)]
pub(in crate::scene) struct Drag {
    pointer: ScreenPoint,
    /// The vector from the ground under `pointer` to the end of the tool's target. `None` if the drag pans the camera.
    grab_offset: Option<GroundPoint>,
}

pub(in crate::scene) enum TapOutcome {
    Selected(Picked),
    /// The tap was invalid, missed the map, or aimed the tool.
    NothingSelected,
    AllowedGhostTapped,
    RefusedGhostTapped,
}

/// Returns the empty tile nearest to `center`, preferring tiles beside a connected path, or else `center`.
fn find_initial_target(zoo: &Zoo, center: Position) -> Position {
    let radius = INITIAL_TARGET_RADIUS_TILES;
    let search_area = Area::new(center.x - radius, center.y - radius, center.x + radius, center.y + radius);
    let empty_tiles = search_area.iter_positions().filter_map(|position| zoo.map().require_empty_tile(position).ok());
    let best_tile = empty_tiles.min_by_key(|&tile| {
        let position = tile.position();
        let is_unreachable = zoo.layout_index().find_door(zoo.map(), tile).is_none();
        let distance_squared = (position.x - center.x).pow(2) + (position.y - center.y).pow(2);
        (is_unreachable, distance_squared)
    });
    best_tile.map_or(center, |tile| tile.position())
}

/// Returns the distance in tiles from `point` to the nearest owned plot, which is 0 inside one.
fn measure_distance_to_owned_land(zoo: &Zoo, point: GroundPoint) -> f32 {
    let last_plot_index = (zoo.map().side_length - 1) / PLOT_SIDE;
    let mut min_distance = f32::INFINITY;
    for plot in Area::new(0, 0, last_plot_index, last_plot_index).iter_positions() {
        let origin = Position::new(plot.x * PLOT_SIDE, plot.y * PLOT_SIDE);
        if zoo.map().require_owned_tile(origin).is_ok() {
            // A plot extends half a tile beyond the centers of its outermost tiles, so adjacent plots have no gap.
            let min_corner = GroundPoint::from(origin) - GroundPoint::new(0.5, 0.5);
            let nearest_x = point.x.clamp(min_corner.x, min_corner.x + PLOT_SIDE as f32);
            let nearest_y = point.y.clamp(min_corner.y, min_corner.y + PLOT_SIDE as f32);
            min_distance = min_distance.min((point - GroundPoint::new(nearest_x, nearest_y)).length());
        }
    }
    min_distance
}

impl Scene {
    /// Activates `tool`. A building tool gets an initial target, so that there is a ghost to drag.
    pub(in crate::scene) fn set_tool(&mut self, zoo: &Zoo, tool: Option<Tool>) {
        self.tool_state.set_tool(tool);
        self.drag = None;
        self.selection = None;
        self.camera.cancel_automatic_moves();
        if let Some(Tool::Shop { .. } | Tool::Fixture { .. }) = tool {
            let position = find_initial_target(zoo, self.camera.compute_center_position());
            self.tool_state.set_target(position, position);
        }
    }

    /// Sets the tool's target on the player's behalf, and plays a haptic if the target changed.
    pub(in crate::scene) fn aim_tool(&mut self, zoo: &Zoo, start: Position, end: Position) {
        let side_length = zoo.map().side_length;
        self.tool_state.mark_aimed_by_player();
        let has_changed = self.tool_state.set_target(clamp_to_map(start, side_length), clamp_to_map(end, side_length));
        if has_changed {
            self.cues.enqueue_haptic(Haptic::Tick);
        }
    }

    /// Clears the target and ends any drag. The tool stays active.
    pub(in crate::scene) fn clear_tool_target(&mut self) {
        self.tool_state.set_tool(self.tool_state.tool);
        self.drag = None;
    }

    pub(in crate::scene) fn handle_tap(&mut self, world: &World, x: f32, y: f32) -> TapOutcome {
        let Some(point) = ScreenPoint::from_input(x, y) else { return TapOutcome::NothingSelected };
        self.camera.stop_motion();
        self.compose_frame(world);
        match self.tool_state.tool {
            Some(tool) => self.handle_tool_tap(world.visible_zoo(), tool, point),
            None => self.select_object_at(world.visible_zoo(), point),
        }
    }

    fn select_object_at(&mut self, zoo: &Zoo, point: ScreenPoint) -> TapOutcome {
        let owner = self.canvas.find_touched_owner(point.x, point.y).or_else(|| {
            let position = self.get_ground_under(point).to_position();
            zoo.map().find_tile(position).map(|tile| SpriteOwner::from_tile(tile, zoo))
        });
        self.set_selection(owner.and_then(|owner| owner.to_picked(zoo)));
        let Some(picked) = self.selection.clone() else { return TapOutcome::NothingSelected };
        self.play_cue(Cue::Tap);
        TapOutcome::Selected(picked)
    }

    fn handle_tool_tap(&mut self, zoo: &Zoo, tool: Tool, point: ScreenPoint) -> TapOutcome {
        let target = self.tool_state.target.filter(|_| self.tool_state.is_aimed_by_player);
        let is_moving_building = tool == Tool::Move && target.is_some_and(|target| is_movable(zoo, target.start));
        let targets_objects = !is_moving_building && matches!(tool, Tool::Move | Tool::Demolish | Tool::Land);
        let position =
            if targets_objects { self.pick_object_position(zoo, point) } else { self.pick_ground_position(zoo, point) };
        let Some(target) = target else {
            self.aim_tool(zoo, position, position);
            return TapOutcome::NothingSelected;
        };
        if target.end == position {
            let is_allowed = self.tool_state.is_allowed();
            return if is_allowed { TapOutcome::AllowedGhostTapped } else { TapOutcome::RefusedGhostTapped };
        }
        let is_second_corner = target.start == target.end && !matches!(tool, Tool::Move | Tool::Demolish);
        let start = if is_moving_building || is_second_corner { target.start } else { position };
        self.aim_tool(zoo, start, position);
        TapOutcome::NothingSelected
    }

    fn get_ground_under(&self, point: ScreenPoint) -> GroundPoint {
        self.camera.compute_view().screen_to_ground(point.x, point.y)
    }

    /// Returns the map tile nearest to the ground under `point`.
    fn pick_ground_position(&self, zoo: &Zoo, point: ScreenPoint) -> Position {
        clamp_to_map(self.get_ground_under(point).to_position(), zoo.map().side_length)
    }

    /// Returns the tile of the shop, fixture or sign whose sprite covers `point`, or else the ground tile there.
    fn pick_object_position(&self, zoo: &Zoo, point: ScreenPoint) -> Position {
        let is_object = |owner| matches!(owner, SpriteOwner::Shop(_) | SpriteOwner::Tile(_) | SpriteOwner::Plot(_));
        let owner = self.canvas.hit_test(point.x, point.y, is_object);
        match owner.and_then(|owner| owner.find_tile(zoo)) {
            Some(tile) => tile.position(),
            None => self.pick_ground_position(zoo, point),
        }
    }

    pub(in crate::scene) fn begin_drag(&mut self, world: &World, x: f32, y: f32) {
        self.drag = None;
        let Some(pointer) = ScreenPoint::from_input(x, y) else { return };
        self.camera.stop_motion();
        let grab_offset = self.tool_state.tool.and_then(|tool| self.grab_ghost(world, tool, pointer));
        self.drag = Some(Drag { pointer, grab_offset });
    }

    /// Grabs the ghost under `pointer` or starts a new target there. Returns the value of `Drag::grab_offset`.
    fn grab_ghost(&mut self, world: &World, tool: Tool, pointer: ScreenPoint) -> Option<GroundPoint> {
        self.compose_frame(world);
        let zoo = world.visible_zoo();
        let ground_point = self.get_ground_under(pointer);
        if let Some(target) = self.tool_state.target
            && self.is_pointer_on_ghost(zoo, tool, target, pointer)
        {
            return Some(GroundPoint::from(target.end) - ground_point);
        }
        if tool == Tool::Move {
            let position = self.pick_object_position(zoo, pointer);
            if !is_movable(zoo, position) {
                return None;
            }
            self.aim_tool(zoo, position, position);
            return Some(GroundPoint::from(position) - ground_point);
        }
        if !tool.has_two_endpoints() {
            return None;
        }
        let position = self.pick_ground_position(zoo, pointer);
        self.aim_tool(zoo, position, position);
        Some(GroundPoint::default())
    }

    fn is_pointer_on_ghost(&self, zoo: &Zoo, tool: Tool, target: Area, pointer: ScreenPoint) -> bool {
        let view = self.camera.compute_view();
        let mut building_center = view.ground_to_screen(target.end.into());
        building_center.y -= TILE_HALF_HEIGHT * view.scale;
        let distance_px = (building_center.x - pointer.x).hypot(building_center.y - pointer.y);
        let is_near_building = distance_px <= GRAB_RADIUS_POINTS * view.density.max(view.scale);
        match tool {
            Tool::Shop { .. } | Tool::Fixture { .. } => is_near_building,
            Tool::Move => is_near_building && is_movable(zoo, target.start),
            _ => tool.has_two_endpoints() && target.end == self.get_ground_under(pointer).to_position(),
        }
    }

    pub(in crate::scene) fn continue_drag(&mut self, zoo: &Zoo, x: f32, y: f32) {
        let Some(pointer) = ScreenPoint::from_input(x, y) else { return };
        let Some(previous) = self.drag else { return };
        self.drag = Some(Drag { pointer, ..previous });
        match previous.grab_offset {
            Some(_) => self.move_ghost_to_pointer(zoo),
            None => self.camera.pan_by(pointer.x - previous.pointer.x, pointer.y - previous.pointer.y),
        }
    }

    fn move_ghost_to_pointer(&mut self, zoo: &Zoo) {
        let Some(Drag { pointer, grab_offset: Some(grab_offset) }) = self.drag else { return };
        let Some(target) = self.tool_state.target else { return };
        let end = self.get_ground_under(pointer) + grab_offset;
        self.aim_tool(zoo, target.start, end.to_position());
    }

    /// Ends the drag. A pan continues as a fling at (`velocity_x`, `velocity_y`) pixels per second.
    pub(in crate::scene) fn end_drag(&mut self, velocity_x: f32, velocity_y: f32) {
        if let Some(Drag { grab_offset: None, .. }) = self.drag.take() {
            self.camera.start_fling(velocity_x, velocity_y);
        }
    }

    /// Scrolls the map while the ghost is dragged near an edge of the screen. The visible center never moves away
    /// from owned land.
    pub(in crate::scene) fn auto_scroll(&mut self, zoo: &Zoo, elapsed_ms: f32) {
        let Some(Drag { pointer, grab_offset: Some(_) }) = self.drag else { return };
        let view = self.camera.compute_view();
        let margin_px = AUTO_SCROLL_MARGIN_POINTS * view.density;
        let interval_ms = elapsed_ms.min(MAX_AUTO_SCROLL_INTERVAL_MS);
        let compute_strength = |edge_distance_px: f32| (1.0 - edge_distance_px / margin_px).clamp(0.0, 1.0);
        let compute_scroll_px = |coordinate_px: f32, screen_side_px: f32| {
            let strength = compute_strength(coordinate_px) - compute_strength(screen_side_px - coordinate_px);
            strength * MAX_AUTO_SCROLL_POINTS_PER_SECOND * view.density * interval_ms / MS_PER_SECOND as f32
        };
        let dx_px = compute_scroll_px(pointer.x, view.width);
        let dy_px = compute_scroll_px(pointer.y, view.height);
        // If the diagonal step is blocked, one of its components may still run along the border of the owned land.
        let steps_px = [[dx_px, dy_px], [dx_px, 0.0], [0.0, dy_px]];
        let current_distance = measure_distance_to_owned_land(zoo, self.camera.compute_visible_center());
        let allowed_step = steps_px.into_iter().find(|&[dx_px, dy_px]| {
            let next_center = self.camera.compute_visible_center() - self.camera.pixels_to_ground_vector(dx_px, dy_px);
            measure_distance_to_owned_land(zoo, next_center) <= current_distance
        });
        if let Some([dx_px, dy_px]) = allowed_step {
            self.camera.pan_by(dx_px, dy_px);
        }
        self.move_ghost_to_pointer(zoo);
    }
}
