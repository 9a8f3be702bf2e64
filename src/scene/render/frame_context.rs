//! The values that apply to a whole frame: the light, the season and the theme.

use crate::game::World;
use crate::model::{Season, Weather};
use crate::scene::geometry::smoothstep;
use crate::scene::input::camera::Camera;
use crate::scene::render::art::{ART, LevelSprites, ThemeArt};
use crate::scene::render::atlas::Sprite;
use crate::scene::render::tint::Tint;
use crate::zoo::Zoo;
use crate::zoo::shops::Shop;
use crate::zoo::time::{DAY_MS, HOUR_MS, OPEN_MS};

const EVENING_TINT: Tint = Tint::from_rgb(0xffd9b8);
const NIGHT_TINT: Tint = Tint::from_rgb(0x7c86d2);
const DAWN_TINT: Tint = Tint::from_rgb(0xfff0e6);
const RAIN_TINT: Tint = Tint::from_rgb(0xc9d3e3);
const HEATWAVE_TINT: Tint = Tint::from_rgb(0xfff4dc);
const COLD_TINT: Tint = Tint::from_rgb(0xecf4ff);
/// The durations of the transitions to night after closing, and from night before opening.
const NIGHTFALL_MS: i64 = 6000;
const DAWN_MS: i64 = 12_000;

/// The ambient light, keyed by milliseconds since opening.
const LIGHT_KEYFRAMES: [(i64, Tint); 7] = [
    (0, DAWN_TINT),
    (HOUR_MS / 2, Tint::WHITE),
    (OPEN_MS - 2 * HOUR_MS, Tint::WHITE),
    (OPEN_MS - HOUR_MS / 2, EVENING_TINT),
    (OPEN_MS + NIGHTFALL_MS, NIGHT_TINT),
    (DAY_MS - DAWN_MS, NIGHT_TINT),
    (DAY_MS, DAWN_TINT),
];

/// The inputs of the ground sprites, other than the map.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::scene) struct GroundStyle {
    pub season: Season,
    /// An index into `Art::themes`.
    theme_index: Option<usize>,
}

#[derive(Clone, Copy)]
pub(in crate::scene) struct FrameContext<'world> {
    pub world: &'world World,
    pub zoo: &'world Zoo,
    /// The scene's time, by which effects are timed.
    pub now_ms: i64,
    pub ground_style: GroundStyle,
    pub light: Tint,
    /// The opacity of lamp glow, from 0 by day to 1 at night.
    pub darkness: f32,
    pub is_motion_reduced: bool,
}

impl GroundStyle {
    pub fn theme(self) -> Option<&'static ThemeArt> {
        self.theme_index.map(|index| &ART.themes[index])
    }

    pub fn get_path_sprites(self) -> &'static [Sprite; 16] {
        self.theme().map_or(&ART.path, |theme| &theme.path)
    }
}

/// Returns the ambient light at `time_ms` since opening.
fn interpolate_light(time_ms: i64) -> Tint {
    let next_index: usize = LIGHT_KEYFRAMES.iter().position(|&(start_ms, _)| start_ms > time_ms).unwrap_or(1);
    let (start_ms, start_tint) = LIGHT_KEYFRAMES[next_index - 1];
    let (end_ms, end_tint) = LIGHT_KEYFRAMES[next_index];
    let progress: f32 = (time_ms - start_ms) as f32 / (end_ms - start_ms) as f32;
    start_tint.blend_toward(end_tint, progress)
}

/// Returns `FrameContext::darkness` at `time_ms` since opening. It rises during the last hour before closing.
fn compute_darkness(time_ms: i64) -> f32 {
    let dusk_darkness: f32 = smoothstep((time_ms - OPEN_MS + HOUR_MS) as f32 / HOUR_MS as f32);
    let dawn_darkness: f32 = smoothstep((DAY_MS - time_ms) as f32 / DAWN_MS as f32);
    dusk_darkness.min(dawn_darkness)
}

impl<'world> FrameContext<'world> {
    pub fn new(world: &'world World, now_ms: i64, camera: &Camera) -> Self {
        let zoo = world.visible_zoo();
        let time_ms = zoo.since_opening_ms();
        let weather_tint: Tint = match zoo.weather() {
            Weather::Mild => Tint::WHITE,
            Weather::Rain => RAIN_TINT,
            Weather::Heatwave => HEATWAVE_TINT,
            Weather::Cold => COLD_TINT,
        };
        let darkness: f32 = compute_darkness(time_ms);
        let light: Tint = interpolate_light(time_ms);
        let theme_name = world.active_profile().account.get_visible_theme();
        let theme_index = theme_name.and_then(|name| ART.themes.iter().position(|theme| theme.name == name));
        Self {
            world,
            zoo,
            now_ms,
            ground_style: GroundStyle { season: zoo.season(), theme_index },
            light: light.multiply(weather_tint.blend_toward(Tint::WHITE, darkness)),
            darkness,
            is_motion_reduced: camera.is_motion_reduced,
        }
    }

    /// Returns the time for decorative animations, which is constant if motion is reduced.
    pub fn get_idle_time_ms(&self) -> i64 {
        if self.is_motion_reduced { 0 } else { self.zoo.now().as_ms() }
    }

    pub fn get_glow_tint(&self) -> Option<Tint> {
        (self.darkness > 0.0).then(|| Tint::WHITE.multiply_opacity(self.darkness))
    }

    /// Returns the sprites of the skin of `shop`, indexed by level, if it has a skin.
    pub fn find_skin_sprites(&self, shop: &Shop) -> Option<&'static LevelSprites> {
        let skin_name = self.world.active_profile().account.get_visible_skin(&shop.id);
        let cosmetic_skin = skin_name.and_then(|name| ART.find_skin(name));
        cosmetic_skin.or(shop.skin_biome.map(|biome| ART.get_biome_skin(biome)))
    }

    pub fn is_arena(&self) -> bool {
        self.zoo.instance_id() != self.world.active_profile().zoo.instance_id()
    }
}
