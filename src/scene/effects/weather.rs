//! Rain, snow, heat haze and fireflies. Every particle is a pure function of time.

use crate::model::{MS_PER_SECOND, Season, Weather};
use crate::scene::geometry::{compute_phase, compute_pulse, hash_pair, hash_to_fraction, high_bits_to_fraction};
use crate::scene::render::art::ART;
use crate::scene::render::atlas::Sprite;
use crate::scene::render::canvas::{Canvas, DrawParameters};
use crate::scene::render::frame_context::FrameContext;
use crate::scene::render::tint::Tint;

/// The screen area in square points per particle, and the particle limit, at intensity 1.
const SQUARE_POINTS_PER_PARTICLE: f32 = 3600.0;
const MAX_PARTICLE_COUNT: f32 = 260.0;
/// Particles start in a square of this side, which is then wrapped around the screen.
const SPAWN_AREA_SIDE_POINTS: f32 = 9000.0;
/// The weight of white in the tint of rain and snow, which keeps them visible at night.
const PRECIPITATION_WHITE_FRACTION: f32 = 0.5;
const TIME_OFFSET_HASH_SALT: i32 = 3;
const POSITION_HASH_SALT: i32 = 4;
const PARALLAX_HASH_SALT: i32 = 5;

/// A kind of particle that crosses the screen.
struct FallingParticles {
    /// The fraction of the maximum particle count.
    intensity: f32,
    velocity_points_per_second: [f32; 2],
    /// The amplitude of the horizontal oscillation.
    sway_points: f32,
}

/// A kind of particle that appears at one position for `lifetime_ms`, and then at another.
struct RespawningParticles {
    /// The fraction of the maximum particle count.
    intensity: f32,
    lifetime_ms: i64,
}

/// Draws the particles of the current weather, unless motion is reduced.
pub(in crate::scene) fn draw_weather(context: &FrameContext, canvas: &mut Canvas) {
    if context.is_motion_reduced {
        return;
    }
    let weather: Weather = context.zoo.weather();
    match weather {
        Weather::Rain => draw_rain(context, canvas),
        Weather::Cold => draw_snow(context, canvas),
        Weather::Heatwave if context.darkness < 1.0 => {
            draw_heat_haze(context, canvas);
            draw_sun_rays(context, canvas);
        }
        Weather::Heatwave | Weather::Mild => {}
    }
    if context.darkness > 0.0 && weather != Weather::Rain && context.ground_style.season != Season::Winter {
        draw_fireflies(context, canvas);
    }
}

fn compute_precipitation_tint(context: &FrameContext) -> Tint {
    context.light.blend_toward(Tint::WHITE, PRECIPITATION_WHITE_FRACTION)
}

fn draw_rain(context: &FrameContext, canvas: &mut Canvas) {
    const SPLASHES: RespawningParticles = RespawningParticles { intensity: 0.3, lifetime_ms: 520 };
    const MIN_SPLASH_SCALE: f32 = 0.4;
    const MAX_SPLASH_OPACITY: f32 = 0.8;
    const DROPS: FallingParticles =
        FallingParticles { intensity: 1.0, velocity_points_per_second: [-130.0, 560.0], sway_points: 0.0 };
    const DROP_OPACITY: f32 = 0.85;

    let tint: Tint = compute_precipitation_tint(context);
    SPLASHES.draw_particles(&ART.effects.splash, context, canvas, |progress, parameters| {
        let opacity: f32 = MAX_SPLASH_OPACITY - MAX_SPLASH_OPACITY * progress;
        parameters.scale_by(MIN_SPLASH_SCALE + progress).with_tint(tint.multiply_opacity(opacity))
    });
    DROPS.draw_particles(&ART.effects.rain, tint.multiply_opacity(DROP_OPACITY), context, canvas);
}

fn draw_snow(context: &FrameContext, canvas: &mut Canvas) {
    const HEAVY_SNOW: FallingParticles =
        FallingParticles { intensity: 1.0, velocity_points_per_second: [-9.0, 42.0], sway_points: 14.0 };
    const LIGHT_SNOW: FallingParticles = FallingParticles { intensity: 0.25, ..HEAVY_SNOW };

    let snow: FallingParticles = if context.ground_style.season == Season::Winter { HEAVY_SNOW } else { LIGHT_SNOW };
    snow.draw_particles(&ART.effects.snowflake, compute_precipitation_tint(context), context, canvas);
}

fn draw_heat_haze(context: &FrameContext, canvas: &mut Canvas) {
    const HAZE: RespawningParticles = RespawningParticles { intensity: 0.1, lifetime_ms: 2600 };
    const RISE_POINTS: f32 = 22.0;
    const MAX_OPACITY: f32 = 0.6;

    let daylight: f32 = 1.0 - context.darkness;
    HAZE.draw_particles(&ART.effects.shimmer, context, canvas, |progress, parameters| {
        let opacity: f32 = MAX_OPACITY * daylight * compute_pulse(progress);
        parameters.translate([0.0, -RISE_POINTS * progress]).multiply_opacity(opacity)
    });
}

fn draw_sun_rays(context: &FrameContext, canvas: &mut Canvas) {
    const RAY_SCALES: [f32; 3] = [5.0, 4.0, 3.0];
    /// Fractions of the screen's width or height.
    const FIRST_X_FRACTION: f32 = 0.08;
    const SPACING_FRACTION: f32 = 0.24;
    const Y_FRACTION: f32 = 0.1;
    const PERIOD_MS: i64 = 7000;
    const OFFSET_PER_RAY_MS: i64 = 2300;
    const MIN_OPACITY: f32 = 0.2;
    const OPACITY_RANGE: f32 = 0.25;

    let daylight: f32 = 1.0 - context.darkness;
    for (ray_index, scale) in RAY_SCALES.into_iter().enumerate() {
        let x: f32 = canvas.view.width * (FIRST_X_FRACTION + SPACING_FRACTION * ray_index as f32);
        let y: f32 = canvas.view.height * Y_FRACTION;
        let time_ms: i64 = context.zoo.now().as_ms() + ray_index as i64 * OFFSET_PER_RAY_MS;
        let opacity: f32 = MIN_OPACITY + OPACITY_RANGE * compute_pulse(compute_phase(time_ms, PERIOD_MS));
        let parameters: DrawParameters = canvas.create_screen_parameters(x, y).scale_by(scale);
        canvas.draw_sprite(&ART.effects.sun_ray, parameters.multiply_opacity(opacity * daylight));
    }
}

fn draw_fireflies(context: &FrameContext, canvas: &mut Canvas) {
    const FIREFLIES: RespawningParticles = RespawningParticles { intensity: 0.2, lifetime_ms: 3400 };
    const FIREFLY_TINT: Tint = Tint::from_rgb(0xf4ff9a);
    const DRIFT_POINTS: f32 = 9.0;
    const RISE_POINTS: f32 = 7.0;
    const MAX_SCALE: f32 = 0.5;

    let tint: Tint = FIREFLY_TINT.multiply_opacity(context.darkness);
    FIREFLIES.draw_particles(&ART.effects.sparkle, context, canvas, |progress, parameters| {
        let offset: [f32; 2] = [DRIFT_POINTS * progress, -RISE_POINTS * progress];
        parameters.translate(offset).scale_by(MAX_SCALE * compute_pulse(progress)).with_tint(tint)
    });
}

fn compute_particle_count(intensity: f32, canvas: &Canvas) -> i32 {
    let view = canvas.view;
    let area_square_points: f32 = view.width * view.height / view.density.powi(2);
    let max_count: f32 = (area_square_points / SQUARE_POINTS_PER_PARTICLE).min(MAX_PARTICLE_COUNT);
    (max_count * intensity) as i32
}

/// Returns the (x, y) in points at which the particle with `position_hash` starts.
fn compute_spawn_point(position_hash: u32) -> (f32, f32) {
    let x: f32 = hash_to_fraction(position_hash) * SPAWN_AREA_SIDE_POINTS;
    let y: f32 = high_bits_to_fraction(position_hash) * SPAWN_AREA_SIDE_POINTS;
    (x, y)
}

/// Wraps (`x_points`, `y_points`) around the screen. The result moves with a pan, but not with a zoom.
fn wrap_to_screen(x_points: f32, y_points: f32, canvas: &Canvas) -> DrawParameters {
    const MARGIN_POINTS: f32 = 12.0;

    let view = canvas.view;
    let margin_px: f32 = MARGIN_POINTS * view.density;
    let wrap_coordinate = |points: f32, view_offset_px: f32, screen_side_px: f32| {
        let pan_px: f32 = (view_offset_px - screen_side_px / 2.0) / view.zoom;
        let period_px: f32 = screen_side_px + 2.0 * margin_px;
        (points * view.density + pan_px).rem_euclid(period_px) - margin_px
    };
    let [offset_x, offset_y] = view.offset;
    let x: f32 = wrap_coordinate(x_points, offset_x, view.width);
    let y: f32 = wrap_coordinate(y_points, offset_y, view.height);
    canvas.create_screen_parameters(x, y)
}

impl RespawningParticles {
    /// `animate` receives a particle's progress in `0.0..1.0` and its initial parameters, and returns those to draw.
    fn draw_particles(
        &self,
        sprite: &Sprite,
        context: &FrameContext,
        canvas: &mut Canvas,
        animate: impl Fn(f32, DrawParameters) -> DrawParameters,
    ) {
        for particle_index in 0..compute_particle_count(self.intensity, canvas) {
            let offset_ms = hash_pair(particle_index, TIME_OFFSET_HASH_SALT) as u16;
            let time_ms: i64 = context.zoo.now().as_ms() + i64::from(offset_ms);
            let generation = (time_ms / self.lifetime_ms) as i32;
            let (x, y) = compute_spawn_point(hash_pair(particle_index, generation));
            let progress: f32 = compute_phase(time_ms, self.lifetime_ms);
            let parameters: DrawParameters = animate(progress, wrap_to_screen(x, y, canvas));
            canvas.draw_sprite(sprite, parameters);
        }
    }
}

impl FallingParticles {
    fn draw_particles(&self, sprite: &Sprite, tint: Tint, context: &FrameContext, canvas: &mut Canvas) {
        const MIN_PARALLAX_SCALE: f32 = 0.6;
        const PARALLAX_SCALE_RANGE: f32 = 0.5;
        const SWAY_PERIOD_MS: i64 = 3100;
        const SWAY_HASH_SHIFT: u32 = 8;

        // The time restarts at opening, when the weather changes too, so the discontinuity is not noticeable.
        let time_ms: i64 = context.zoo.since_opening_ms();
        for particle_index in 0..compute_particle_count(self.intensity, canvas) {
            let position_hash: u32 = hash_pair(particle_index, POSITION_HASH_SALT);
            let proximity: f32 = hash_to_fraction(hash_pair(particle_index, PARALLAX_HASH_SALT));
            let parallax_scale: f32 = MIN_PARALLAX_SCALE + PARALLAX_SCALE_RANGE * proximity;
            let compute_distance = |speed: f32| speed * parallax_scale * time_ms as f32 / MS_PER_SECOND as f32;
            let [dx, dy] = self.velocity_points_per_second.map(compute_distance);
            let sway_time_ms: i64 = time_ms + i64::from(position_hash >> SWAY_HASH_SHIFT);
            let sway: f32 = self.sway_points * compute_pulse(compute_phase(sway_time_ms, SWAY_PERIOD_MS));
            let (x, y) = compute_spawn_point(position_hash);
            let parameters: DrawParameters = wrap_to_screen(x + dx + sway, y + dy, canvas);
            canvas.draw_sprite(sprite, parameters.scale_by(parallax_scale).with_tint(tint));
        }
    }
}
