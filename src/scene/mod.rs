//! Converts the game state into a list of sprites, and gestures into camera movements, selections and commands.
//!
//! `Scene` only reads the game. `docs/scene.md` is the manual. There are three coordinate systems:
//!
//! - the ground, in tiles (`GroundPoint`);
//! - the world, which is the ground in isometric projection, in pixels of the 1x atlas;
//! - the screen, in device pixels (`ScreenPoint`). A point is `density` device pixels.

mod accessibility;
mod effects;
mod event_buffer;
mod frame;
mod geometry;
mod handle;
mod input;
mod messages;
mod render;
pub(crate) mod styles;
mod sync;

pub use accessibility::MapObject;
pub use effects::cues::{Cue, Haptic, Music};
pub(crate) use handle::SceneHandle;
pub use input::picking::Picked;
pub use input::tool::{Ghost, Tool};
pub use input::view_transform::ScreenPoint;
pub use render::atlas::{AtlasSize, AtlasSprite};
pub(crate) use render::atlas::{find_atlas_sprite, get_atlas_size, list_atlas_sprites};
pub use render::buffer::{
    DrawList, FRAME_HEADER_BYTES, FRAME_SPRITE_BYTES, FRAME_VERSION, FrameChunk, FrameHeader, FrameLabel, FrameSprite,
    SceneLabel,
};

use crate::game::World;
use crate::model::{ElapsedTime, Event};
use effects::animations::{Animations, RewardKind};
use effects::coin_animations::CoinAnimations;
use effects::cues::CueQueue;
use event_buffer::EventBuffer;
use input::camera::Camera;
use input::gestures::Drag;
use input::tool::ToolState;
use render::animals::EnclosureRenderer;
use render::canvas::Canvas;
use render::chunk_cache::ChunkCache;
use render::frame_context::FrameContext;
use render::overlays::HeatOverlay;
use render::people::PeopleRenderer;
use render::shops::DoorAnimations;
use sync::ObservedZooState;

/// The state of one view of a game. None of it is saved.
#[derive(Default)]
pub(crate) struct Scene {
    /// The sum of all frame intervals so far. Effects are timed by it.
    now_ms: i64,
    /// The game clock's target at the previous frame.
    previous_frame_time: Option<ElapsedTime>,
    observed_zoo: Option<ObservedZooState>,
    event_buffer: EventBuffer,
    /// Always empty. Each frame reuses its allocation.
    reusable_events: Vec<Event>,

    camera: Camera,
    selection: Option<Picked>,
    tool_state: ToolState,
    drag: Option<Drag>,

    canvas: Canvas,
    chunk_cache: ChunkCache,
    enclosure_renderer: EnclosureRenderer,
    people_renderer: PeopleRenderer,
    doors: DoorAnimations,
    heat_overlay: HeatOverlay,

    animations: Animations,
    coin_animations: CoinAnimations,
    cues: CueQueue,
}

impl Scene {
    /// Parses the atlas manifest and resolves every sprite, which the first frame otherwise does.
    pub fn load_art() {
        once_cell::sync::Lazy::force(&render::art::ART);
    }

    fn create_frame_context<'world>(&self, world: &'world World) -> FrameContext<'world> {
        FrameContext::new(world, self.now_ms, &self.camera)
    }

    fn play_cue(&mut self, cue: Cue) {
        self.cues.play_cue(cue, self.now_ms);
    }

    fn play_reward(&mut self, kind: RewardKind) {
        self.animations.start_reward(kind, self.now_ms);
        self.play_cue(match kind {
            RewardKind::Regular => Cue::Reward,
            RewardKind::Vip => Cue::VipReward,
        });
    }
}

/// Runs `load`, which initializes a lazy static, on a new thread.
///
/// A failure to spawn the thread is ignored, because the first use of the static initializes it too.
pub(crate) fn preload_in_background(load: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().name("isozoo-prepare".to_owned()).spawn(load).ok();
}
