//! The thread-safe interface of a `Scene`. `Stage` exports it, and documents each method's parameters and errors.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::game::{AwayReport, Moment, World};
use crate::model::{Area, Event, GameError, Language, Position, Receipt, Result, catch_panic};
use crate::query::HeatLayer;
use crate::scene::effects::animations::RewardKind;
use crate::scene::input::gestures::TapOutcome;
use crate::scene::{Cue, Ghost, MapObject, Picked, Scene, SceneLabel, ScreenPoint, Tool};
use crate::session::GameHandle;

/// A `Scene` behind a lock, with the game that it shows.
pub(crate) struct SceneHandle {
    game: Arc<GameHandle>,
    /// Lock order: `scene` first, then `game`.
    scene: Mutex<Scene>,
}

impl SceneHandle {
    /// Runs `operation` without locking the game. Converts a panic into an error.
    fn with_scene<T>(&self, operation: impl FnOnce(&mut Scene) -> T) -> Result<T> {
        catch_panic(|| Ok(operation(&mut self.scene.lock())))
    }

    /// Removes all buffered events, and returns those that have a severity.
    pub(crate) fn take_alerts(&self) -> Result<Vec<Event>> {
        self.with_scene(|scene| scene.event_buffer.take_events().filter(|event| event.severity().is_some()).collect())
    }

    /// Locks the game, calls `Scene::sync_state`, and runs `operation`.
    fn with_synced_scene<T>(&self, operation: impl FnOnce(&mut Scene, &World) -> T) -> Result<T> {
        let mut scene = self.scene.lock();
        self.game.read_world(|world| {
            scene.sync_state(world);
            Ok(operation(&mut scene, world))
        })
    }

    pub fn new(game: Arc<GameHandle>) -> Result<Arc<Self>> {
        let handle = Self { game, scene: Mutex::default() };
        handle.with_synced_scene(|scene, world| scene.advance_time(world, Vec::new(), None))?;
        Ok(Arc::new(handle))
    }

    pub fn game(&self) -> Arc<GameHandle> {
        self.game.clone()
    }

    pub fn set_clock(&self, moment: Moment) -> Result<()> {
        self.game.with_session(|session| session.observe_moment(moment))
    }

    pub fn resize(&self, width_px: f32, height_px: f32, density: f32) -> Result<()> {
        self.with_scene(|scene| scene.camera.resize_screen(width_px, height_px, density))
    }

    pub fn set_insets(&self, top_px: f32, bottom_px: f32) -> Result<()> {
        self.with_scene(|scene| scene.camera.set_insets(top_px, bottom_px))
    }

    pub fn set_counter(&self, x: f32, y: f32) -> Result<()> {
        self.with_scene(|scene| scene.coin_animations.counter_point = ScreenPoint::from_input(x, y))
    }

    pub fn set_reduced_motion(&self, is_reduced: bool) -> Result<()> {
        self.with_scene(|scene| scene.camera.is_motion_reduced = is_reduced)
    }

    pub fn handle_tap(&self, x: f32, y: f32) -> Result<Option<Picked>> {
        match self.with_synced_scene(|scene, world| scene.handle_tap(world, x, y))? {
            TapOutcome::Selected(picked) => Ok(Some(picked)),
            TapOutcome::NothingSelected => Ok(None),
            TapOutcome::AllowedGhostTapped => self.confirm_ghost().map(|_| None),
            TapOutcome::RefusedGhostTapped => self.play_cue(Cue::Refused).map(|()| None),
        }
    }

    pub fn begin_drag(&self, x: f32, y: f32) -> Result<()> {
        self.with_synced_scene(|scene, world| scene.begin_drag(world, x, y))
    }

    pub fn drag_to(&self, x: f32, y: f32) -> Result<()> {
        self.with_synced_scene(|scene, world| scene.continue_drag(world.visible_zoo(), x, y))
    }

    pub fn end_drag(&self, velocity_x: f32, velocity_y: f32) -> Result<()> {
        self.with_scene(|scene| scene.end_drag(velocity_x, velocity_y))
    }

    pub fn pan(&self, dx_px: f32, dy_px: f32) -> Result<()> {
        self.with_scene(|scene| scene.camera.pan_by(dx_px, dy_px))
    }

    pub fn pinch(&self, x: f32, y: f32, factor: f32) -> Result<()> {
        self.with_scene(|scene| scene.camera.zoom_around(ScreenPoint { x, y }, factor))
    }

    pub fn focus_camera(&self, position: Position) -> Result<()> {
        self.with_synced_scene(|scene, _| scene.focus_camera(position))
    }

    pub fn recenter_camera(&self) -> Result<()> {
        self.with_synced_scene(|scene, world| scene.camera.recenter(world.visible_zoo()))
    }

    pub fn look_at(&self, position: Position, zoom: Option<f32>) -> Result<()> {
        self.with_synced_scene(|scene, _| scene.camera.jump_to(position, zoom))
    }

    pub fn center(&self) -> Result<Position> {
        self.with_synced_scene(|scene, _| scene.camera.compute_center_position())
    }

    pub fn set_selection(&self, picked: Option<Picked>) -> Result<()> {
        self.with_synced_scene(|scene, _| scene.set_selection(picked))
    }

    pub fn screen_point(&self, picked: Picked) -> Result<Option<ScreenPoint>> {
        self.with_synced_scene(|scene, world| scene.find_tap_point(world, &picked))
    }

    pub fn find_position(&self, picked: Picked) -> Result<Option<Position>> {
        self.with_synced_scene(|scene, world| scene.find_position(world.visible_zoo(), &picked))
    }

    pub fn list_objects(&self, language: Language) -> Result<Vec<MapObject>> {
        self.with_synced_scene(|scene, world| scene.list_objects(world.visible_zoo(), language))
    }

    pub fn set_tool(&self, tool: Option<Tool>) -> Result<()> {
        self.with_synced_scene(|scene, world| scene.set_tool(world.visible_zoo(), tool))
    }

    pub fn tool(&self) -> Result<Option<Tool>> {
        self.with_synced_scene(|scene, _| scene.tool_state.tool)
    }

    pub fn aim_tool(&self, area: Area) -> Result<()> {
        self.with_synced_scene(|scene, world| scene.aim_tool(world.visible_zoo(), area.start, area.end))
    }

    pub fn build_ghost(&self, language: Language) -> Result<Option<Ghost>> {
        self.with_synced_scene(|scene, world| scene.build_ghost(world, language))
    }

    pub fn confirm_ghost(&self) -> Result<Receipt> {
        let mut scene = self.scene.lock();
        let result = self.game.with_session(|session| {
            scene.sync_state(&session.world);
            let command = scene.tool_state.build_command().ok_or(GameError::NothingToDo)?;
            session.perform_command(command)
        });
        if result.is_ok() {
            scene.clear_tool_target()
        } else {
            scene.play_cue(Cue::Refused)
        }
        result
    }

    pub fn label_text(&self, label: SceneLabel, language: Language) -> Result<String> {
        self.with_synced_scene(|scene, world| scene.format_label(world, label, language))
    }

    pub fn show_heat(&self, layer: Option<HeatLayer>) -> Result<()> {
        self.with_scene(|scene| scene.heat_overlay.set_layer(layer))
    }

    pub fn heat_layer(&self) -> Result<Option<HeatLayer>> {
        self.with_scene(|scene| scene.heat_overlay.layer)
    }

    pub fn play_cue(&self, cue: Cue) -> Result<()> {
        self.with_scene(|scene| scene.play_cue(cue))
    }

    pub fn play_reward(&self, is_vip: bool) -> Result<()> {
        let kind = if is_vip { RewardKind::Vip } else { RewardKind::Regular };
        self.with_scene(|scene| scene.play_reward(kind))
    }

    pub fn take_events(&self) -> Result<Vec<Event>> {
        self.with_scene(|scene| scene.event_buffer.take_events().collect())
    }

    pub fn take_away_report(&self) -> Result<Option<AwayReport>> {
        self.with_scene(|scene| scene.event_buffer.away_report.take())
    }

    pub fn draw_frame(&self, wall_ms: i64, uptime_ms: i64, buffer: &mut [u8]) -> Result<i32> {
        let mut scene = self.scene.lock();
        self.game.with_session(|session| {
            // A negative `uptime_ms` means that the caller has no uptime clock.
            let uptime_ms: Option<i64> = (uptime_ms >= 0).then_some(uptime_ms);
            session.observe_times(wall_ms, uptime_ms)?;
            let advance = session.run_slice(std::mem::take(&mut scene.reusable_events))?;
            scene.advance_time(&session.world, advance.events, advance.away);
            Ok(scene.write_frame(&session.world, buffer)? as i32)
        })
    }

    pub fn draw_still(&self, buffer: &mut [u8]) -> Result<i32> {
        self.with_synced_scene(|scene, world| scene.write_frame(world, buffer))?.map(|byte_count| byte_count as i32)
    }

    pub fn draw_ground(&self, chunk_id: i32, buffer: &mut [u8]) -> Result<i32> {
        self.with_scene(|scene| scene.write_ground(chunk_id, buffer))?.map(|byte_count| byte_count as i32)
    }
}
