//! One-shot animations: construction, particle bursts and rewards.

use std::f32::consts::TAU;

use crate::scene::geometry::{
    GroundPoint, compute_pulse, hash_pair, hash_to_fraction, high_bits_to_fraction, select_loop_frame, smoothstep,
};
use crate::scene::render::art::ART;
use crate::scene::render::canvas::{Canvas, DrawParameters};
use crate::scene::render::frame_context::FrameContext;
use crate::scene::render::tint::Tint;
use crate::zoo::land::TileId;

const CONSTRUCTION_MS: i64 = 1500;
/// The duration of a building's bounce after construction, a move or an upgrade.
const BOUNCE_MS: i64 = 320;
const BOUNCE_SCALE_RANGE: f32 = 0.14;
const REWARD_MS: i64 = 1700;
const MAX_BURST_COUNT: usize = 48;

#[derive(Clone, Copy)]
pub(in crate::scene) enum ParticleKind {
    Dust,
    Sparkles,
    Hearts,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::scene) enum RewardKind {
    Regular,
    Vip,
}

struct BuildingAnimation {
    tile: TileId,
    construction_end_ms: i64,
    is_finished: bool,
}

struct ParticleBurst {
    kind: ParticleKind,
    origin: GroundPoint,
    start_ms: i64,
}

#[derive(Clone, Copy)]
struct RewardAnimation {
    kind: RewardKind,
    start_ms: i64,
}

/// The running animations. All times are on the scene's clock.
#[derive(Default)]
pub(in crate::scene) struct Animations {
    /// At most one per tile.
    buildings: Vec<BuildingAnimation>,
    bursts: Vec<ParticleBurst>,
    reward: Option<RewardAnimation>,
}

impl ParticleKind {
    const fn get_duration_ms(self) -> i64 {
        match self {
            Self::Dust => 520,
            Self::Sparkles => 900,
            Self::Hearts => 2200,
        }
    }
}

impl Animations {
    pub fn clear_map_animations(&mut self) {
        self.buildings.clear();
        self.bursts.clear();
    }

    pub fn spawn_particles(&mut self, kind: ParticleKind, origin: GroundPoint, start_ms: i64) {
        if self.bursts.len() < MAX_BURST_COUNT {
            self.bursts.push(ParticleBurst { kind, origin, start_ms });
        }
    }

    pub fn start_construction(&mut self, tile: TileId, now_ms: i64) {
        self.cancel_building_animation(tile);
        self.buildings.push(BuildingAnimation {
            tile,
            construction_end_ms: now_ms + CONSTRUCTION_MS,
            is_finished: false,
        });
    }

    /// Starts the bounce of the building on `tile`, with no construction phase.
    pub fn start_bounce(&mut self, tile: TileId, now_ms: i64) {
        self.cancel_building_animation(tile);
        self.buildings.push(BuildingAnimation { tile, construction_end_ms: now_ms, is_finished: true });
    }

    pub fn cancel_building_animation(&mut self, tile: TileId) {
        self.buildings.retain(|building| building.tile != tile);
    }

    pub fn start_reward(&mut self, kind: RewardKind, now_ms: i64) {
        self.reward = Some(RewardAnimation { kind, start_ms: now_ms });
    }

    /// Returns the progress in `0.0..1.0` of the construction on `tile`, if one is running.
    pub fn find_construction_progress(&self, tile: TileId, now_ms: i64) -> Option<f32> {
        let building = self.buildings.iter().find(|building| building.tile == tile)?;
        let remaining_ms: i64 = building.construction_end_ms - now_ms;
        (remaining_ms > 0).then(|| 1.0 - remaining_ms as f32 / CONSTRUCTION_MS as f32)
    }

    /// Returns the scale of the building on `tile`, which is 1 unless it is bouncing.
    pub fn compute_bounce_scale(&self, tile: TileId, context: &FrameContext) -> f32 {
        if context.is_motion_reduced {
            return 1.0;
        }
        let Some(building) = self.buildings.iter().find(|building| building.tile == tile && building.is_finished)
        else {
            return 1.0;
        };
        let progress: f32 = (context.now_ms - building.construction_end_ms) as f32 / BOUNCE_MS as f32;
        1.0 + BOUNCE_SCALE_RANGE * compute_pulse(progress)
    }

    /// Removes the animations that have ended by `now_ms`. Returns whether a construction has just finished.
    pub fn advance_time(&mut self, now_ms: i64) -> bool {
        let mut has_construction_finished: bool = false;
        for building in &mut self.buildings {
            if building.is_finished || now_ms < building.construction_end_ms {
                continue;
            }
            building.is_finished = true;
            has_construction_finished = true;
            for kind in [ParticleKind::Dust, ParticleKind::Sparkles] {
                self.bursts.push(ParticleBurst {
                    kind,
                    origin: building.tile.into(),
                    start_ms: building.construction_end_ms,
                });
            }
        }
        self.buildings.retain(|building| now_ms < building.construction_end_ms + BOUNCE_MS);
        self.bursts.retain(|burst| now_ms < burst.start_ms + burst.kind.get_duration_ms());
        self.reward = self.reward.filter(|reward| now_ms < reward.start_ms + REWARD_MS);
        has_construction_finished
    }

    pub fn draw_animations(&self, context: &FrameContext, canvas: &mut Canvas) {
        for burst in &self.bursts {
            if context.now_ms >= burst.start_ms && !context.is_motion_reduced {
                draw_burst(burst, context, canvas);
            }
        }
        if let Some(RewardAnimation { kind, start_ms }) = self.reward {
            let progress: f32 = (context.now_ms - start_ms) as f32 / REWARD_MS as f32;
            draw_reward_flash(kind, progress, canvas);
            if !context.is_motion_reduced {
                draw_reward_particles(kind, progress, context.now_ms, canvas);
            }
        }
    }
}

fn draw_burst(burst: &ParticleBurst, context: &FrameContext, canvas: &mut Canvas) {
    let progress: f32 = (context.now_ms - burst.start_ms) as f32 / burst.kind.get_duration_ms() as f32;
    let parameters = DrawParameters::new_upright(burst.origin, context.light);
    match burst.kind {
        ParticleKind::Dust => draw_dust(parameters, burst.origin, progress, canvas),
        ParticleKind::Sparkles => draw_sparkles(parameters.to_overlay(), progress, canvas),
        ParticleKind::Hearts => draw_hearts(parameters.to_overlay(), progress, canvas),
    }
}

fn draw_dust(parameters: DrawParameters, origin: GroundPoint, progress: f32, canvas: &mut Canvas) {
    /// Dust sorts at the front corner of its tile, so that it covers a building there.
    const DEPTH_OFFSET: GroundPoint = GroundPoint::new(0.5, 0.5);
    const OPACITY_GAIN: f32 = 1.5;

    let frame_index = (progress * ART.effects.dust.len() as f32) as usize;
    let opacity: f32 = OPACITY_GAIN - OPACITY_GAIN * progress;
    let parameters: DrawParameters = parameters.with_depth_at(origin + DEPTH_OFFSET).multiply_opacity(opacity);
    canvas.draw_sprite(&ART.effects.dust[frame_index], parameters);
}

/// Draws an expanding ring of sparkles above `origin`.
fn draw_sparkles(origin: DrawParameters, progress: f32, canvas: &mut Canvas) {
    const SPARKLE_COUNT: u32 = 8;
    const MIN_RADIUS_PX: f32 = 16.0;
    const RADIUS_RANGE_PX: f32 = 28.0;
    const ASPECT_RATIO: f32 = 0.8;
    const CENTER_HEIGHT_PX: f32 = 26.0;

    // The radius follows a quadratic ease-out.
    let radius: f32 = MIN_RADIUS_PX + RADIUS_RANGE_PX * progress * (2.0 - progress);
    for sparkle_index in 0..SPARKLE_COUNT {
        let angle: f32 = sparkle_index as f32 / SPARKLE_COUNT as f32 * TAU;
        let (sin, cos) = angle.sin_cos();
        let offset: [f32; 2] = [cos * radius, sin * radius * ASPECT_RATIO - CENTER_HEIGHT_PX];
        let parameters: DrawParameters = origin.translate(offset).with_tint(Tint::GOLD);
        canvas.draw_sprite(&ART.effects.sparkle, parameters.scale_by(compute_pulse(progress)));
    }
}

/// Draws hearts that rise from `origin` in sequence.
fn draw_hearts(origin: DrawParameters, burst_progress: f32, canvas: &mut Canvas) {
    const X_OFFSETS_PX: [f32; 4] = [-16.0, 0.0, 16.0, -8.0];
    /// The burst's duration and the delay between two hearts, as multiples of one heart's lifetime.
    const BURST_LIFETIMES: f32 = 1.6;
    const DELAY_LIFETIMES: f32 = 0.2;
    const START_HEIGHT_PX: f32 = 18.0;
    const RISE_PX: f32 = 34.0;
    const OPACITY_GAIN: f32 = 2.0;

    for (heart_index, dx) in X_OFFSETS_PX.into_iter().enumerate() {
        let progress: f32 = burst_progress * BURST_LIFETIMES - heart_index as f32 * DELAY_LIFETIMES;
        if (0.0..1.0).contains(&progress) {
            let parameters: DrawParameters = origin.translate([dx, -START_HEIGHT_PX - RISE_PX * progress]);
            canvas.draw_sprite(&ART.effects.heart, parameters.multiply_opacity(OPACITY_GAIN * compute_pulse(progress)));
        }
    }
}

fn draw_reward_flash(kind: RewardKind, progress: f32, canvas: &mut Canvas) {
    const FLASH_TINT: Tint = Tint::from_rgb(0xffe98a);
    const FADE_IN_RATE: f32 = 8.0;

    let max_opacity: f32 = match kind {
        RewardKind::Regular => 0.16,
        RewardKind::Vip => 0.3,
    };
    let opacity: f32 = smoothstep(progress * FADE_IN_RATE) * (1.0 - progress) * max_opacity;
    canvas.fill_screen(FLASH_TINT.multiply_opacity(opacity));
}

/// Draws coins and sparkles that spread from the upper center of the screen, and fall.
fn draw_reward_particles(kind: RewardKind, progress: f32, now_ms: i64, canvas: &mut Canvas) {
    const CENTER_HEIGHT_FRACTION: f32 = 0.3;
    const FADE_OUT_RATE: f32 = 4.0;
    const HASH_SALT: i32 = 6;
    const MIN_RADIUS_POINTS: f32 = 50.0;
    const RADIUS_RANGE_POINTS: f32 = 170.0;
    const FALL_POINTS: f32 = 150.0;
    /// Particles repeat in groups of this size: a coin, a sparkle, a coin and a sparkle.
    const GROUP_SIZE: i32 = 4;
    const COIN_FRAME_MS: i64 = 80;
    const COIN_SCALE: f32 = 1.3;
    const VIP_SPARKLE_TINT: Tint = Tint::from_rgb(0x9b4dff);
    const VIP_SPARKLE_SCALE: f32 = 1.7;

    let particle_count: i32 = match kind {
        RewardKind::Regular => 32,
        RewardKind::Vip => 72,
    };
    let center: DrawParameters = canvas
        .create_screen_parameters(canvas.view.width / 2.0, canvas.view.height * CENTER_HEIGHT_FRACTION)
        .multiply_opacity((1.0 - progress) * FADE_OUT_RATE);
    let eased_progress: f32 = 1.0 - (1.0 - progress).powi(3);
    let fall_distance: f32 = FALL_POINTS * progress * progress;
    for particle_index in 0..particle_count {
        let hash: u32 = hash_pair(particle_index, HASH_SALT);
        let (sin, cos) = (hash_to_fraction(hash) * TAU).sin_cos();
        let radius: f32 = (MIN_RADIUS_POINTS + RADIUS_RANGE_POINTS * high_bits_to_fraction(hash)) * eased_progress;
        let parameters: DrawParameters = center.translate([cos * radius, sin * radius + fall_distance]);
        match particle_index % GROUP_SIZE {
            0 | 2 => {
                let coin = select_loop_frame(&ART.effects.coin, now_ms + i64::from(hash as u8), COIN_FRAME_MS);
                canvas.draw_sprite(&coin, parameters.scale_by(COIN_SCALE));
            }
            1 if kind == RewardKind::Vip => {
                let parameters: DrawParameters = parameters.multiply_tint(VIP_SPARKLE_TINT);
                canvas.draw_sprite(&ART.effects.sparkle, parameters.scale_by(VIP_SPARKLE_SCALE));
            }
            _ => {
                let parameters: DrawParameters = parameters.multiply_tint(Tint::GOLD);
                canvas.draw_sprite(&ART.effects.sparkle, parameters.scale_by(1.0 + compute_pulse(progress)));
            }
        }
    }
}
