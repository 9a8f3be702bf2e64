//! Updates the scene from the game: detects layout changes and zoo switches, and advances the animations.

use super::Scene;
use super::effects::cues::Cue;
use super::effects::layout_changes::LayoutSnapshot;
use super::input::camera::compute_home_point;
use super::render::people::PeopleRenderer;
use crate::game::{AwayReport, World};
use crate::ledger::EntryKind;
use crate::model::{Event, ProfileId, ZooTime};
use crate::zoo::land::TileId;
use crate::zoo::{Zoo, ZooInstanceId};

/// The events of a frame interval this long or longer are not animated.
const MAX_ANIMATED_INTERVAL_MS: i64 = 10_000;

/// Identifies the visible map. When it changes, the camera, the tool and the selection are reset.
#[derive(Clone, Copy, PartialEq)]
struct MapKey {
    profile_id: ProfileId,
    is_arena: bool,
    side_length: i32,
    gate: TileId,
}

/// The visible zoo as of the last `Scene::sync_state`.
pub(super) struct ObservedZooState {
    map_key: MapKey,
    /// Distinguishes zoos with equal `map_key`, such as the arenas of consecutive turns.
    instance_id: ZooInstanceId,
    layout_revision: u64,
    zoo_time: ZooTime,
    ticket_revenue: i64,
    layout: LayoutSnapshot,
}

impl ObservedZooState {
    fn new(zoo: &Zoo, map_key: MapKey) -> Self {
        Self {
            map_key,
            instance_id: zoo.instance_id(),
            layout_revision: zoo.layout_index().revision,
            zoo_time: zoo.now(),
            ticket_revenue: get_ticket_revenue(zoo),
            layout: LayoutSnapshot::new(zoo),
        }
    }

    /// Returns whether `zoo` is the observed zoo, at the same time or later.
    fn is_continued_by(&self, zoo: &Zoo, map_key: MapKey) -> bool {
        self.map_key == map_key && self.instance_id == zoo.instance_id() && zoo.now() >= self.zoo_time
    }
}

/// Returns the current day's ticket revenue in coins.
fn get_ticket_revenue(zoo: &Zoo) -> i64 {
    zoo.ledger().open_amounts[EntryKind::Tickets]
}

impl Scene {
    /// Updates every cache of the zoo's layout. Must run before a cache is read, whenever `world` may have changed.
    pub(super) fn sync_state(&mut self, world: &World) {
        let context = self.create_frame_context(world);
        let zoo = context.zoo;
        let map_key = MapKey {
            profile_id: world.active_profile().id,
            is_arena: context.is_arena(),
            side_length: zoo.map().side_length,
            gate: zoo.map().gate,
        };
        match &mut self.observed_zoo {
            Some(observed) if observed.is_continued_by(zoo, map_key) => {
                observed.zoo_time = zoo.now();
                if observed.layout_revision == zoo.layout_index().revision {
                    return;
                }
                observed.layout.animate_changes(&context, &mut self.animations, &mut self.cues);
                observed.layout_revision = zoo.layout_index().revision;
                observed.layout = LayoutSnapshot::new(zoo);
            }
            _ => self.switch_zoo(zoo, map_key),
        }
        self.chunk_cache.invalidate_chunks();
        self.enclosure_renderer.rebuild_geometry(zoo);
        self.tool_state.invalidate_preview();
        self.heat_overlay.invalidate_cells();
    }

    fn switch_zoo(&mut self, zoo: &Zoo, map_key: MapKey) {
        let is_new_map = self.observed_zoo.as_ref().is_none_or(|observed| observed.map_key != map_key);
        if is_new_map {
            self.camera.reset_for_map(zoo.map().side_length, compute_home_point(zoo));
            self.tool_state.set_tool(None);
            self.selection = None;
            self.drag = None;
        }
        self.observed_zoo = Some(ObservedZooState::new(zoo, map_key));
        self.people_renderer = PeopleRenderer::default();
        self.coin_animations.clear();
        self.animations.clear_map_animations();
    }

    /// Advances the scene to the game clock's target. `events` and `away_report` are the game's output since the
    /// previous call.
    pub(super) fn advance_time(&mut self, world: &World, mut events: Vec<Event>, away_report: Option<AwayReport>) {
        let previous_time = self.previous_frame_time.replace(world.clock.target);
        let elapsed_ms = previous_time.map_or(0, |time| (world.clock.target - time).max(0));
        self.now_ms += elapsed_ms;
        self.sync_state(world);

        let context = self.create_frame_context(world);
        self.follow_selection(context.zoo);
        self.camera.advance_motion(elapsed_ms as f32);
        self.auto_scroll(context.zoo, elapsed_ms as f32);
        let has_coin_landed = self.coin_animations.advance_time(self.now_ms, elapsed_ms);
        if has_coin_landed {
            self.play_cue(Cue::CoinLand);
        }
        let has_construction_finished = self.animations.advance_time(self.now_ms);
        if has_construction_finished {
            self.play_cue(Cue::Built);
        }

        let is_live = elapsed_ms < MAX_ANIMATED_INTERVAL_MS && away_report.is_none() && world.clock.is_caught_up();
        let new_ticket_revenue = self.take_new_ticket_revenue(context.zoo);
        if is_live {
            self.animate_ticket_revenue(new_ticket_revenue, &context);
        }
        for event in events.drain(..) {
            if is_live {
                self.animate_event(&event, &context);
            }
            self.event_buffer.push_event(event);
        }
        self.reusable_events = events;
        if away_report.is_some() {
            self.event_buffer.away_report = away_report;
        }
    }

    /// Returns the change in ticket revenue since the previous call. It is negative when a new day starts.
    fn take_new_ticket_revenue(&mut self, zoo: &Zoo) -> i64 {
        let Some(observed) = &mut self.observed_zoo else { return 0 };
        let revenue = get_ticket_revenue(zoo);
        let previous_revenue = std::mem::replace(&mut observed.ticket_revenue, revenue);
        revenue - previous_revenue
    }
}
