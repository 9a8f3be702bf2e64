//! Starts the animations and cues of game events.

use super::animations::{ParticleKind, RewardKind};
use super::cues::Cue;
use crate::model::{AnimalId, Event, Position};
use crate::scene::Scene;
use crate::scene::render::canvas::DrawParameters;
use crate::scene::render::frame_context::FrameContext;
use crate::scene::render::shops::get_attachment_points;
use crate::zoo::land::{TileContent, TileId};

/// The top of the gate's roof, in world pixels from the center of its tile.
const GATE_ROOF_OFFSET: [f32; 2] = [0.0, -78.0];

impl Scene {
    pub(in crate::scene) fn animate_event(&mut self, event: &Event, context: &FrameContext) {
        match *event {
            Event::SaleMade { position, coins, .. } => self.animate_sale(position, coins, context),
            Event::AnimalBorn { animal, .. } => {
                if let Some(point) = self.enclosure_renderer.find_animal_point(context.zoo, AnimalId::new(animal)) {
                    self.animations.spawn_particles(ParticleKind::Hearts, point, context.now_ms);
                }
            }
            Event::LevelUp { .. } => self.animations.start_reward(RewardKind::Regular, context.now_ms),
            _ => {}
        }
        if let Some(cue) = Cue::from_event(event) {
            self.play_cue(cue);
        }
    }

    pub(in crate::scene) fn animate_ticket_revenue(&mut self, coins: i64, context: &FrameContext) {
        self.animate_revenue(context.zoo.map().gate, GATE_ROOF_OFFSET, coins, context);
    }

    fn animate_sale(&mut self, position: Position, coins: i64, context: &FrameContext) {
        let zoo = context.zoo;
        let Some(tile) = zoo.map().find_tile(position) else { return };
        let TileContent::Shop(slot) = zoo.map()[tile].content else { return };
        let shop = &zoo.shops()[slot];
        let roof_offset = get_attachment_points(shop.kind, shop.level).roof_top;
        let is_animated = self.animate_revenue(tile, roof_offset, coins, context);
        if is_animated {
            self.doors.open_door(slot, context.now_ms);
            self.play_cue(Cue::Sale);
        }
    }

    /// Starts a coin animation if `coins` is positive and `tile` is on the screen, and returns whether it did.
    /// Revenue that is not animated appears in the counter immediately.
    fn animate_revenue(&mut self, tile: TileId, roof_offset: [f32; 2], coins: i64, context: &FrameContext) -> bool {
        let view = self.camera.compute_view();
        if coins <= 0 || !view.is_on_screen(view.ground_to_screen(tile.into())) {
            return false;
        }
        let origin = DrawParameters::new_upright(tile.into(), context.light).translate(roof_offset);
        self.coin_animations.add_revenue(tile, origin, coins, context);
        true
    }
}
