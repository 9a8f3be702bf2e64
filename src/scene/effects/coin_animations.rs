//! Animates revenue: a bubble over the roof, then a coin that flies to the counter, then the counter's increase.

use crate::scene::geometry::{lerp, select_loop_frame, smoothstep};
use crate::scene::input::view_transform::ScreenPoint;
use crate::scene::render::art::ART;
use crate::scene::render::canvas::{Canvas, DrawParameters};
use crate::scene::render::frame_context::FrameContext;
use crate::scene::render::tint::Tint;
use crate::zoo::land::TileId;

const BUBBLE_MS: i64 = 1500;
/// Revenue is merged into an animation on the same tile that is younger than this.
const MERGE_MS: i64 = 1050;
/// The ages at which a coin has risen above its roof, and at which it reaches the counter.
const RISE_MS: i64 = 350;
const LANDING_MS: i64 = 1150;
const PULSE_MS: f32 = 260.0;
/// The time constant with which landed coins are added to the counter.
const COUNT_MS: i64 = 120;
const MAX_ANIMATION_COUNT: usize = 14;
/// The counter's distance from the top and left edges of the screen, unless `counter_point` is set.
const DEFAULT_COUNTER_INSET_POINTS: f32 = 36.0;

struct CoinAnimation {
    tile: TileId,
    /// In world pixels.
    origin: DrawParameters,
    /// The amount that the bubble shows.
    coins: i64,
    /// The amount that the counter gains on landing. It includes revenue that exceeded `MAX_ANIMATION_COUNT`.
    flying_coins: i64,
    start_ms: i64,
}

#[derive(Default)]
pub(in crate::scene) struct CoinAnimations {
    /// Oldest first.
    animations: Vec<CoinAnimation>,
    /// Landed, but not yet counted.
    landed_coins: i64,
    last_landing_ms: Option<i64>,
    /// The position of the app's coin counter.
    pub counter_point: Option<ScreenPoint>,
}

impl CoinAnimations {
    pub fn clear(&mut self) {
        self.animations.clear();
        self.landed_coins = 0;
    }

    pub fn add_revenue(&mut self, tile: TileId, origin: DrawParameters, coins: i64, context: &FrameContext) {
        let flying_coins = if context.is_motion_reduced { 0 } else { coins };
        let is_full = self.animations.len() >= MAX_ANIMATION_COUNT;
        let is_mergeable =
            |animation: &&mut CoinAnimation| animation.tile == tile && context.now_ms - animation.start_ms < MERGE_MS;
        if let Some(mergeable) = self.animations.iter_mut().find(is_mergeable) {
            mergeable.coins += coins;
            mergeable.flying_coins += flying_coins;
        } else if is_full && let Some(newest) = self.animations.last_mut() {
            newest.flying_coins += flying_coins;
        } else {
            self.animations.push(CoinAnimation { tile, origin, coins, flying_coins, start_ms: context.now_ms });
        }
    }

    /// Advances by `elapsed_ms` to `now_ms`. Returns whether a coin landed.
    pub fn advance_time(&mut self, now_ms: i64, elapsed_ms: i64) -> bool {
        let mut arrived_coins: i64 = 0;
        for animation in &mut self.animations {
            if now_ms - animation.start_ms >= LANDING_MS {
                arrived_coins += animation.flying_coins;
                animation.flying_coins = 0;
            }
        }
        self.animations.retain(|animation| now_ms - animation.start_ms < BUBBLE_MS);
        self.landed_coins += arrived_coins;
        // The division rounds up, so that `landed_coins` reaches 0.
        let counted_coins: i64 = (self.landed_coins * elapsed_ms.min(COUNT_MS) + COUNT_MS - 1) / COUNT_MS;
        self.landed_coins -= counted_coins;
        let has_coin_landed: bool = arrived_coins > 0;
        if has_coin_landed {
            self.last_landing_ms = Some(now_ms);
        }
        has_coin_landed
    }

    /// Returns the part of the zoo's funds that the counter does not show yet.
    pub fn sum_uncounted_coins(&self) -> i64 {
        self.landed_coins + self.animations.iter().map(|animation| animation.flying_coins).sum::<i64>()
    }

    /// Returns 1 when a coin lands, falling linearly to 0 over `PULSE_MS`.
    pub fn compute_counter_pulse(&self, now_ms: i64) -> f32 {
        let Some(landing_ms) = self.last_landing_ms else { return 0.0 };
        let progress: f32 = (now_ms - landing_ms) as f32 / PULSE_MS;
        (1.0 - progress).max(0.0)
    }

    pub fn draw_coins(&self, context: &FrameContext, canvas: &mut Canvas) {
        let default_inset_px: f32 = DEFAULT_COUNTER_INSET_POINTS * canvas.view.density;
        let counter_point = self.counter_point.unwrap_or(ScreenPoint { x: default_inset_px, y: default_inset_px });
        for animation in &self.animations {
            let age_ms: i64 = context.now_ms - animation.start_ms;
            let origin: DrawParameters = canvas.create_marker_parameters(animation.origin);
            draw_bubble(animation.coins, origin, age_ms, context, canvas);
            if animation.flying_coins > 0 {
                draw_flying_coin(origin, counter_point, age_ms, canvas);
            }
        }
    }
}

fn draw_bubble(coins: i64, origin: DrawParameters, age_ms: i64, context: &FrameContext, canvas: &mut Canvas) {
    const TEXT_TINT: Tint = Tint::from_rgb(0x1f8a3c);
    const RISE_PX: f32 = 18.0;
    const MIN_SCALE: f32 = 0.7;
    const SCALE_RANGE: f32 = 0.3;
    const GROWTH_RATE: f32 = 10.0;
    const FADE_OUT_RATE: f32 = 5.0;

    let progress: f32 = age_ms as f32 / BUBBLE_MS as f32;
    let mut parameters: DrawParameters = origin.multiply_opacity((1.0 - progress) * FADE_OUT_RATE);
    if !context.is_motion_reduced {
        // The height follows a quadratic ease-out.
        let dy: f32 = -RISE_PX * progress * (2.0 - progress);
        let scale: f32 = MIN_SCALE + SCALE_RANGE * smoothstep(progress * GROWTH_RATE);
        parameters = parameters.translate([0.0, dy]).scale_by(scale);
    }
    canvas.draw_amount_bubble(coins, Tint::WHITE, TEXT_TINT, parameters);
}

fn draw_flying_coin(origin: DrawParameters, counter_point: ScreenPoint, age_ms: i64, canvas: &mut Canvas) {
    const START_HEIGHT_PX: f32 = 28.0;
    const RISE_PX: f32 = 22.0;
    const FRAME_MS: i64 = 70;
    const FINAL_SCALE: f32 = 1.2;

    let rise_progress: f32 = smoothstep(age_ms as f32 / RISE_MS as f32);
    let flight_progress: f32 = smoothstep((age_ms - RISE_MS) as f32 / (LANDING_MS - RISE_MS) as f32);
    let flight_start: DrawParameters = origin.translate([0.0, -START_HEIGHT_PX - RISE_PX * rise_progress]);
    let (start_x, start_y) = canvas.view.to_screen(flight_start.x, flight_start.y);
    // `x` lags behind `y`, which curves the trajectory.
    let x: f32 = lerp(start_x, counter_point.x, flight_progress * flight_progress);
    let y: f32 = lerp(start_y, counter_point.y, flight_progress);
    let scale: f32 = lerp(origin.scale * canvas.view.zoom, FINAL_SCALE, flight_progress);
    let parameters: DrawParameters = canvas.create_screen_parameters(x, y).scale_by(scale);
    canvas.draw_sprite(&select_loop_frame(&ART.effects.coin, age_ms, FRAME_MS), parameters);
}
