//! The exported map view: frames, gestures, the camera and the tools.

use std::sync::Arc;

use super::Game;
use crate::game::{AwayReport, Moment};
use crate::model::{Area, Event, Language, Position, Receipt, Result};
use crate::query::HeatLayer;
use crate::scene::{
    self, AtlasSize, AtlasSprite, Cue, Ghost, MapObject, Music, Picked, SceneHandle, SceneLabel, ScreenPoint, Tool,
};

/// A view of a game, with its own camera, active tool and effects. It is thread-safe.
///
/// Screen coordinates are in the pixels that were passed to `resize`. A gesture is ignored if one of its numbers is not
/// finite or exceeds 1e9 in magnitude. A method that reads the game returns the errors of a `Game` query.
#[derive(uniffi::Object)]
pub struct Stage {
    game: Arc<Game>,
    pub(super) handle: Arc<SceneHandle>,
}

#[uniffi::export]
impl Stage {
    /// Creates a view of `game`, centered on the paths near the gate. The screen is 390 x 844 pixels until `resize`.
    #[uniffi::constructor]
    pub fn new(game: Arc<Game>) -> Result<Arc<Self>> {
        SceneHandle::new(game.handle.clone()).map(|handle| Arc::new(Self { game, handle }))
    }

    /// Returns the game that this stage shows.
    pub fn game(&self) -> Arc<Game> {
        self.game.clone()
    }

    /// Records the clock sample `now`. Later frames reuse its time zone and boot.
    ///
    /// Call it before the first frame, on returning to the foreground, and when the time zone changes.
    pub fn set_clock(&self, now: Moment) -> Result<()> {
        self.handle.set_clock(now)
    }

    /// Sets the screen's `width` and `height` in pixels (clamped to 1 to 16,384), and its `density` in pixels per point
    /// or dp (clamped to 0.25 to 8).
    pub fn resize(&self, width: f32, height: f32, density: f32) -> Result<()> {
        self.handle.resize(width, height, density)
    }

    /// Sets the heights in pixels that the HUD covers at the `top` and a sheet or the dock covers at the `bottom`.
    /// The camera centers its target between them.
    pub fn set_insets(&self, top: f32, bottom: f32) -> Result<()> {
        self.handle.set_insets(top, bottom)
    }

    /// Sets the screen point (`x`, `y`) of the HUD's coin counter, to which coins fly.
    pub fn set_counter(&self, x: f32, y: f32) -> Result<()> {
        self.handle.set_counter(x, y)
    }

    /// If `reduced` is true, disables flings, camera animations, flying coins, dust and weather particles.
    pub fn set_reduced_motion(&self, reduced: bool) -> Result<()> {
        self.handle.set_reduced_motion(reduced)
    }

    /// Handles a tap at the screen point (`x`, `y`).
    ///
    /// Without a tool, selects and returns the object there. With a tool, aims it and returns nothing. A second tap on
    /// the same tile confirms an allowed ghost, and can return the errors of `confirm`.
    pub fn tap(&self, x: f32, y: f32) -> Result<Option<Picked>> {
        self.handle.handle_tap(x, y)
    }

    /// Starts a one-finger drag at the screen point (`x`, `y`). It moves the ghost, draws with the tool, or pans.
    pub fn begin_drag(&self, x: f32, y: f32) -> Result<()> {
        self.handle.begin_drag(x, y)
    }

    /// Continues the drag to the screen point (`x`, `y`). Does nothing if no drag is in progress.
    pub fn drag_to(&self, x: f32, y: f32) -> Result<()> {
        self.handle.drag_to(x, y)
    }

    /// Ends the drag. A pan continues as a fling at (`velocity_x`, `velocity_y`) pixels per second.
    pub fn end_drag(&self, velocity_x: f32, velocity_y: f32) -> Result<()> {
        self.handle.end_drag(velocity_x, velocity_y)
    }

    /// Moves the map by (`dx`, `dy`) pixels, whichever tool is active.
    pub fn pan(&self, dx: f32, dy: f32) -> Result<()> {
        self.handle.pan(dx, dy)
    }

    /// Multiplies the zoom by `factor`, which must be positive, around the screen point (`x`, `y`).
    pub fn pinch(&self, x: f32, y: f32, factor: f32) -> Result<()> {
        self.handle.pinch(x, y, factor)
    }

    /// Animates the camera to the tile at `position` over the next frames.
    ///
    /// Unless the player pans first, the camera returns when the selection is cleared, or when the bottom inset grows and
    /// then shrinks back.
    pub fn focus(&self, position: Position) -> Result<()> {
        self.handle.focus_camera(position)
    }

    /// Animates the camera back to the paths near the gate, at the current zoom.
    pub fn recenter(&self) -> Result<()> {
        self.handle.recenter_camera()
    }

    /// Centers the tile at `position` immediately, and sets `zoom` if it is given (clamped to 0.35 to 3). At zoom 1,
    /// a tile is 64 points wide.
    #[uniffi::method(default(zoom = None))]
    pub fn look_at(&self, position: Position, zoom: Option<f32>) -> Result<()> {
        self.handle.look_at(position, zoom)
    }

    /// Returns the tile at the center of the area between the insets.
    pub fn center(&self) -> Result<Position> {
        self.handle.center()
    }

    /// Highlights `picked` as a tap does, or clears the selection if `picked` is absent.
    ///
    /// The camera follows a selected animal, visitor or employee until the player pans.
    pub fn select(&self, picked: Option<Picked>) -> Result<()> {
        self.handle.set_selection(picked)
    }

    /// Returns the point at which a tap hits `picked`, or nothing if it does not exist. It may be off the screen.
    pub fn screen_point(&self, picked: Picked) -> Result<Option<ScreenPoint>> {
        self.handle.screen_point(picked)
    }

    /// Returns the tile that `picked` is on, or nothing if it does not exist.
    pub fn find_position(&self, picked: Picked) -> Result<Option<Position>> {
        self.handle.find_position(picked)
    }

    /// Returns the objects on the map except visitors, labeled in `language`, for screen readers.
    pub fn objects(&self, language: Language) -> Result<Vec<MapObject>> {
        self.handle.list_objects(language)
    }

    /// Activates `tool`, or deactivates the active tool if `tool` is absent. Clears the selection.
    pub fn set_tool(&self, tool: Option<Tool>) -> Result<()> {
        self.handle.set_tool(tool)
    }

    /// Returns the active tool, if any.
    pub fn tool(&self) -> Result<Option<Tool>> {
        self.handle.tool()
    }

    /// Aims the active tool at `area`, clamped to the map, without a gesture. A single-tile tool uses `area.end`.
    pub fn aim(&self, area: Area) -> Result<()> {
        self.handle.aim_tool(area)
    }

    /// Returns the state of the active tool, if any, with its text in `language`. Call it again when a frame's ghost
    /// revision changes.
    pub fn ghost(&self, language: Language) -> Result<Option<Ghost>> {
        self.handle.build_ghost(language)
    }

    /// Performs the ghost's command, and keeps the tool active.
    ///
    /// Returns `NothingToDo` if no tool is aimed, or the error with which the game refuses the command.
    pub fn confirm(&self) -> Result<Receipt> {
        self.handle.confirm_ghost()
    }

    /// Returns the text of a frame's `label` in `language`. The ghost's text changes with the frame's ghost revision.
    pub fn label_text(&self, label: SceneLabel, language: Language) -> Result<String> {
        self.handle.label_text(label, language)
    }

    /// Shows the heat map of `layer` over the paths, or hides the heat map if `layer` is absent.
    pub fn show_heat(&self, layer: Option<HeatLayer>) -> Result<()> {
        self.handle.show_heat(layer)
    }

    /// Returns the layer of the visible heat map, if any.
    pub fn heat(&self) -> Result<Option<HeatLayer>> {
        self.handle.heat_layer()
    }

    /// Adds `cue` and its haptic to the next frame, unless the cue's rate limit suppresses it.
    pub fn play(&self, cue: Cue) -> Result<()> {
        self.handle.play_cue(cue)
    }

    /// Starts the animation and the sound of a claimed reward. `vip` selects the larger VIP version.
    pub fn play_reward(&self, vip: bool) -> Result<()> {
        self.handle.play_reward(vip)
    }

    /// Removes and returns the events that frames have taken from the game, oldest first.
    pub fn take_events(&self) -> Result<Vec<Event>> {
        self.handle.take_events()
    }

    /// Removes and returns the report on the last absence that frames caught up on, if any.
    pub fn take_away_report(&self) -> Result<Option<AwayReport>> {
        self.handle.take_away_report()
    }
}

/// Advances the game of `stage` by at most one slice, writes a frame to `buffer`, and returns the byte count.
///
/// `wall_ms` is the Unix time. `uptime_ms` is the time since boot, or negative if unknown. If `buffer` is too short,
/// returns `OutOfRange` with the required size as `min`; a retry with the same times loses nothing.
#[uniffi::export]
pub fn draw_frame(stage: &Stage, wall_ms: i64, uptime_ms: i64, buffer: &mut [u8]) -> Result<i32> {
    stage.handle.draw_frame(wall_ms, uptime_ms, buffer)
}

/// Writes a frame of `stage` to `buffer` without advancing the game, and returns the byte count.
///
/// If `buffer` is too short, returns `OutOfRange` with the required size as `min`.
#[uniffi::export]
pub fn draw_still(stage: &Stage, buffer: &mut [u8]) -> Result<i32> {
    stage.handle.draw_still(buffer)
}

/// Writes the ground sprites of `chunk`, an id from a frame of `stage`, to `buffer`, and returns the byte count.
///
/// If `buffer` is too short, returns `OutOfRange` with the required size as `min`.
#[uniffi::export]
pub fn draw_ground(stage: &Stage, chunk: i32, buffer: &mut [u8]) -> Result<i32> {
    stage.handle.draw_ground(chunk, buffer)
}

/// Returns the atlas rectangle of the sprite `name`, such as `icon/coin`, or nothing if there is no such sprite.
#[uniffi::export]
pub fn atlas_sprite(name: String) -> Result<Option<AtlasSprite>> {
    scene::find_atlas_sprite(&name)
}

/// Returns every sprite of the atlas. A frame's sprite indices refer to this list.
#[uniffi::export]
pub fn atlas_sprites() -> Result<Vec<AtlasSprite>> {
    scene::list_atlas_sprites()
}

/// Returns the size of the 1x atlas in pixels. Divide a sprite's source rectangle by it to get texture coordinates.
#[uniffi::export]
pub fn atlas_size() -> Result<AtlasSize> {
    scene::get_atlas_size()
}

#[uniffi::export]
impl Cue {
    /// Returns the name of its file in `assets/sounds`, without `.wav`.
    pub fn sound(&self) -> String {
        self.to_string()
    }
}

#[uniffi::export]
impl Music {
    /// Returns the name of its file in `assets/sounds`, without `.wav`.
    pub fn sound(&self) -> String {
        self.to_sound_name()
    }
}
