//! A headless map view: it draws frames and forwards gestures to `Stage`.

use std::sync::Arc;

use isozoo::*;

use super::{MINUTE_MS, TestGame, project_tile};

/// The frame interval at about 60 frames per second.
pub const FRAME_MS: i64 = 16;
pub const SCREEN_WIDTH_PX: f32 = 780.0;
pub const SCREEN_HEIGHT_PX: f32 = 1688.0;
pub const SCREEN_DENSITY: f32 = 2.0;
/// The `uptime_ms` that tells `draw_frame` that the device reports no uptime.
pub const UNKNOWN_UPTIME_MS: i64 = -1;
const FRAME_BUFFER_BYTES: usize = 1024 * 1024;

/// Drives a game through a `Stage` of the size of a phone screen.
pub struct StageDriver {
    pub game: TestGame,
    pub stage: Arc<Stage>,
    pub frame_buffer: Vec<u8>,
}

impl StageDriver {
    pub fn new(game: TestGame) -> Self {
        let stage = Stage::new(game.handle.clone()).unwrap();
        stage.resize(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, SCREEN_DENSITY).unwrap();
        Self { game, stage, frame_buffer: vec![0; FRAME_BUFFER_BYTES] }
    }

    /// Opens the starter zoo at noon on day 1.
    pub fn create_starter() -> Self {
        let mut game = TestGame::create_starter(7);
        game.advance_by(4 * MINUTE_MS);
        Self::new(game)
    }

    /// Opens an empty map with ample funds, centered on tile (8, 8).
    pub fn create_sandbox() -> Self {
        let driver = Self::new(TestGame::create_sandbox(1));
        driver.stage.look_at(Position::new(8, 8), Some(0.6)).unwrap();
        driver
    }

    /// Advances the clock by `elapsed_ms` and draws one frame.
    pub fn run_frame(&mut self, elapsed_ms: i64) -> DrawList {
        self.game.now_ms += elapsed_ms;
        let byte_count = draw_frame(&self.stage, self.game.now_ms, UNKNOWN_UPTIME_MS, &mut self.frame_buffer).unwrap();
        DrawList::from_bytes(&self.frame_buffer[..byte_count as usize]).unwrap()
    }

    /// Draws as many frames, `FRAME_MS` apart, as fit in `duration_ms`.
    pub fn run_frames_for(&mut self, duration_ms: i64) -> Vec<DrawList> {
        let frame_count = duration_ms / FRAME_MS;
        (0..frame_count).map(|_| self.run_frame(FRAME_MS)).collect()
    }

    /// Returns the sprite names of the ground chunk `chunk_id`, in draw order.
    pub fn list_ground_sprite_names(&mut self, chunk_id: i32) -> Vec<&'static str> {
        let byte_count = draw_ground(&self.stage, chunk_id, &mut self.frame_buffer).unwrap();
        let sprites = FrameSprite::read_all(&self.frame_buffer[..byte_count as usize]);
        sprites.iter().map(FrameSprite::name).collect()
    }

    /// Draws a frame without advancing the clock, and returns the screen point of the center of tile (`x`, `y`).
    pub fn locate_tile(&mut self, x: i32, y: i32) -> ScreenPoint {
        let frame = self.run_frame(0);
        project_tile(Position::new(x, y), &frame.header)
    }

    /// Taps the center of tile (`x`, `y`), and returns what the tap picked.
    pub fn tap_tile(&mut self, x: i32, y: i32) -> Option<Picked> {
        let point = self.locate_tile(x, y);
        self.stage.tap(point.x, point.y).unwrap()
    }

    /// Drags from the center of `start_tile` to that of `end_tile`, and releases with zero velocity.
    pub fn drag_between_tiles(&mut self, start_tile: Position, end_tile: Position) {
        let start = self.locate_tile(start_tile.x, start_tile.y);
        let end = self.locate_tile(end_tile.x, end_tile.y);
        self.drag_between_points(start, end);
    }

    /// Drags from `start` to `end`, and releases with zero velocity.
    pub fn drag_between_points(&self, start: ScreenPoint, end: ScreenPoint) {
        self.stage.begin_drag(start.x, start.y).unwrap();
        self.stage.drag_to(end.x, end.y).unwrap();
        self.stage.end_drag(0.0, 0.0).unwrap();
    }
}
