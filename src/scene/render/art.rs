//! Resolves every sprite name once, so that a missing sprite fails the first frame.

use std::array::from_fn;
use std::collections::BTreeMap;

use enum_map::EnumMap;
use once_cell::sync::Lazy;

use crate::model::{Biome, Fixture, Role, Season, ShopKind, Species};
use crate::scene::render::animal_motion::{AnimalMotion, load_animal_motions};
use crate::scene::render::atlas::{ATLAS, Sprite};

const SHOP_LEVEL_COUNT: usize = 7;
/// Indexed by direction.
const EDGE_NAMES: [&str; 4] = ["se", "nw", "sw", "ne"];
/// The index of the standing frame in `PersonArt::poses`.
const STANDING_FRAME_INDEX: usize = 4;

/// Indexed by shop level minus 1.
pub(in crate::scene) type LevelSprites = [Sprite; SHOP_LEVEL_COUNT];

pub(in crate::scene) static ART: Lazy<Art> = Lazy::new(Art::load);

/// Calls `get_sprite` with a name that is formatted as by `format!`.
macro_rules! get_formatted_sprite {
    ($($name:tt)*) => { get_sprite(&format!($($name)*)) };
}

/// Panics if the atlas has no sprite called `name`.
fn get_sprite(name: &str) -> Sprite {
    ATLAS.find_entry(name).unwrap_or_else(|| panic!("the atlas manifest has no sprite named `{name}`")).sprite
}

fn load_frames<const N: usize>(prefix: &str) -> [Sprite; N] {
    from_fn(|frame| get_formatted_sprite!("{prefix}{frame}"))
}

fn load_edge_sprites(prefix: &str) -> [Sprite; 4] {
    EDGE_NAMES.map(|edge| get_formatted_sprite!("{prefix}/{edge}"))
}

fn load_level_sprites(prefix: &str, suffix: &str) -> LevelSprites {
    from_fn(|index| get_formatted_sprite!("{prefix}/{}{suffix}", index + 1))
}

/// Every sprite that the scene draws. An array holds variants or animation frames, unless it is documented otherwise.
pub(in crate::scene) struct Art {
    pub biomes: EnumMap<Biome, BiomeArt>,
    pub snow: [Sprite; 4],
    pub ground_cover: EnumMap<Season, Option<[Sprite; 4]>>,
    pub water: [Sprite; 3],
    /// Indexed by direction.
    pub shore: [Sprite; 4],
    /// Indexed by `compute_path_sprite_index`.
    pub path: [Sprite; 16],
    pub deck: Sprite,
    /// Indexed by direction.
    pub railing: [Sprite; 4],
    /// Indexed by direction.
    pub wood_fence: [Sprite; 4],
    /// Indexed by direction.
    pub glass_fence: [Sprite; 4],
    /// In order of increasing amount.
    pub litter: [Sprite; 3],
    pub dirt: Sprite,
    /// Empty, then full.
    pub trough: [Sprite; 2],
    /// Toy, climbing frame, shelter.
    pub enrichment: [Sprite; 3],
    pub gate: Sprite,
    pub for_sale: Sprite,
    pub fixtures: EnumMap<Fixture, EnumMap<Season, Sprite>>,
    pub fountain: [Sprite; 4],
    pub lantern_glow: Sprite,
    pub themes: Vec<ThemeArt>,
    pub shops: EnumMap<ShopKind, ShopArt>,
    /// Every skin in the atlas, by name. The rules decide which of them are for sale.
    skins: BTreeMap<&'static str, LevelSprites>,
    biome_skins: EnumMap<Biome, LevelSprites>,
    pub animal_motions: EnumMap<Species, AnimalMotion>,
    pub shop_glow: LevelSprites,
    pub scaffold: [Sprite; 3],
    /// Closed, ajar, open.
    pub door: [Sprite; 3],
    pub shutter: Sprite,
    pub bunting: Sprite,
    /// Index 0 is the full-color sprite set, and index 1 the pale set that a coat tints.
    pub animals: EnumMap<Species, [AnimalArt; 2]>,
    pub visitors: [PersonArt; 12],
    pub staff: EnumMap<Role, PersonArt>,
    /// Index 0 is the front view, and index 1 the back view.
    pub work_frames: EnumMap<Role, [[Sprite; 2]; 2]>,
    pub balloon: Sprite,
    pub umbrella: Sprite,
    pub effects: EffectArt,
    pub markers: MarkerArt,
}

pub(in crate::scene) struct BiomeArt {
    pub ground: [Sprite; 4],
    pub props: EnumMap<Season, [Sprite; 3]>,
    pub trees: EnumMap<Season, [Sprite; 2]>,
}

pub(in crate::scene) struct ThemeArt {
    pub name: &'static str,
    /// Indexed by `compute_path_sprite_index`.
    pub path: [Sprite; 16],
    pub gate: Sprite,
    pub ornament: Sprite,
}

pub(in crate::scene) struct ShopArt {
    /// The complete building, for a shop with no skin.
    pub building: LevelSprites,
    /// The part that is drawn over a skin.
    pub front: LevelSprites,
    /// The animation frames of the shop's display.
    pub screen: [Sprite; 4],
}

pub(in crate::scene) struct AnimalArt {
    pub idle: [Sprite; 2],
    pub walk: [Sprite; 4],
}

pub(in crate::scene) struct PersonArt {
    /// Indexed by view (front, back), then by frame (four walking frames, then standing).
    pub poses: [[Sprite; 5]; 2],
    /// The offset in world pixels at which an accessory attaches.
    pub hand: [f32; 2],
}

pub(in crate::scene) struct EffectArt {
    pub coin: [Sprite; 6],
    pub dust: [Sprite; 5],
    pub hammer: [Sprite; 2],
    pub sparkle: Sprite,
    pub heart: Sprite,
    pub rain: Sprite,
    pub splash: Sprite,
    pub snowflake: Sprite,
    pub shimmer: Sprite,
    pub sun_ray: Sprite,
    pub sleep: Sprite,
}

/// Interface sprites that are drawn on the map.
pub(in crate::scene) struct MarkerArt {
    pub tile: Sprite,
    pub ring: Sprite,
    pub grid: Sprite,
    pub pixel: Sprite,
    /// Left, middle, right, tail.
    pub bubble: [Sprite; 4],
    pub digits: [Sprite; 10],
    pub plus: Sprite,
    pub minus: Sprite,
    pub check: Sprite,
    pub cross: Sprite,
    pub warning: Sprite,
    pub hungry: Sprite,
    pub dirty: Sprite,
    pub ill: Sprite,
    pub unreachable: Sprite,
    pub full: Sprite,
    pub sold_out: Sprite,
}

impl PersonArt {
    fn load(prefix: &str) -> Self {
        let poses = ["front", "back"].map(|side| {
            ["walk_0", "walk_1", "walk_2", "walk_3", "stand"]
                .map(|pose| get_formatted_sprite!("{prefix}/{side}/{pose}"))
        });
        let [front_frames, _] = poses;
        Self { poses, hand: front_frames[STANDING_FRAME_INDEX].get_attachment_points().hand }
    }
}

impl ThemeArt {
    fn load(name: &'static str) -> Self {
        Self {
            name,
            path: load_frames(&format!("path/{name}/")),
            gate: get_formatted_sprite!("theme/{name}/gate"),
            ornament: get_formatted_sprite!("theme/{name}/ornament"),
        }
    }
}

impl BiomeArt {
    fn load(biome: Biome) -> Self {
        let get_suffix = |season| if season == Season::Winter { "/winter" } else { "" };
        Self {
            ground: load_frames(&format!("ground/{biome}/")),
            props: EnumMap::from_fn(|season| {
                from_fn(|index| get_formatted_sprite!("prop/{biome}/{index}{}", get_suffix(season)))
            }),
            trees: EnumMap::from_fn(|season: Season| {
                from_fn(|index| get_formatted_sprite!("tree/{biome}/{index}/{season}"))
            }),
        }
    }
}

impl Art {
    pub fn find_skin(&self, name: &str) -> Option<&LevelSprites> {
        self.skins.get(name)
    }

    pub fn get_biome_skin(&self, biome: Biome) -> &LevelSprites {
        &self.biome_skins[biome]
    }

    fn load() -> Self {
        let load_skin = |name: &str| load_level_sprites(&format!("skin/{name}"), "");
        Self {
            biomes: EnumMap::from_fn(BiomeArt::load),
            snow: load_frames("ground/snow/"),
            ground_cover: EnumMap::from_fn(|season| {
                (season != Season::Summer).then(|| load_frames(&format!("season/{season}/")))
            }),
            water: load_frames("water/"),
            shore: load_edge_sprites("shore"),
            path: load_frames("path/default/"),
            deck: get_sprite("bridge/deck"),
            railing: load_edge_sprites("fence/bridge"),
            wood_fence: load_edge_sprites("fence/wood"),
            glass_fence: load_edge_sprites("fence/glass"),
            litter: from_fn(|index| get_formatted_sprite!("litter/{}", index + 1)),
            dirt: get_sprite("enclosure/dirt"),
            trough: ["trough/empty", "trough/full"].map(get_sprite),
            enrichment: ["toy", "climbing_frame", "shelter"].map(|piece| get_formatted_sprite!("enrichment/{piece}")),
            gate: get_sprite("gate/arch"),
            for_sale: get_sprite("sign/for_sale"),
            fixtures: EnumMap::from_fn(|fixture| {
                EnumMap::from_fn(|season: Season| match fixture {
                    Fixture::Tree => get_formatted_sprite!("fixture/tree/{season}"),
                    Fixture::Fountain => get_sprite("fixture/fountain/0"),
                    _ => get_formatted_sprite!("fixture/{fixture}"),
                })
            }),
            fountain: load_frames("fixture/fountain/"),
            lantern_glow: get_sprite("glow/lantern"),
            themes: ATLAS.iter_name_segments("theme/", "/gate").map(ThemeArt::load).collect(),
            shops: EnumMap::from_fn(|kind: ShopKind| ShopArt {
                building: load_level_sprites(&format!("shop/{kind}"), ""),
                front: load_level_sprites(&format!("shop/{kind}"), "/front"),
                screen: load_frames(&format!("screen/{kind}/")),
            }),
            skins: ATLAS.iter_name_segments("skin/", "/1").map(|name| (name, load_skin(name))).collect(),
            biome_skins: EnumMap::from_fn(|biome: Biome| load_skin(&biome.to_string())),
            animal_motions: load_animal_motions(),
            shop_glow: load_level_sprites("glow/shop", ""),
            scaffold: load_frames("scaffold/"),
            door: ["door/closed", "door/ajar", "door/open"].map(get_sprite),
            shutter: get_sprite("dressing/shutter"),
            bunting: get_sprite("dressing/bunting"),
            animals: EnumMap::from_fn(|species: Species| {
                ["", "/pale"].map(|suffix| AnimalArt {
                    idle: from_fn(|frame| get_formatted_sprite!("animal/{species}/idle_{frame}{suffix}")),
                    walk: from_fn(|frame| get_formatted_sprite!("animal/{species}/walk_{frame}{suffix}")),
                })
            }),
            visitors: from_fn(|index| PersonArt::load(&format!("visitor/{index}"))),
            staff: EnumMap::from_fn(|role: Role| PersonArt::load(&format!("staff/{role}"))),
            work_frames: EnumMap::from_fn(|role: Role| {
                ["front", "back"].map(|side| load_frames(&format!("staff/{role}/{side}/work_")))
            }),
            balloon: get_sprite("carry/balloon"),
            umbrella: get_sprite("carry/umbrella"),
            effects: EffectArt::load(),
            markers: MarkerArt::load(),
        }
    }
}

impl EffectArt {
    fn load() -> Self {
        Self {
            coin: load_frames("effect/coin/"),
            dust: load_frames("effect/dust/"),
            hammer: load_frames("effect/hammer/"),
            sparkle: get_sprite("effect/sparkle"),
            heart: get_sprite("effect/heart"),
            rain: get_sprite("effect/rain"),
            splash: get_sprite("effect/splash"),
            snowflake: get_sprite("effect/snowflake"),
            shimmer: get_sprite("effect/shimmer"),
            sun_ray: get_sprite("effect/sun_ray"),
            sleep: get_sprite("effect/sleep"),
        }
    }
}

impl MarkerArt {
    fn load() -> Self {
        Self {
            tile: get_sprite("ui/tile"),
            ring: get_sprite("ui/ring"),
            grid: get_sprite("ui/grid"),
            pixel: get_sprite("ui/pixel"),
            bubble: ["left", "middle", "right", "tail"].map(|part| get_formatted_sprite!("bubble/{part}")),
            digits: load_frames("glyph/"),
            plus: get_sprite("glyph/plus"),
            minus: get_sprite("glyph/minus"),
            check: get_sprite("icon/check"),
            cross: get_sprite("icon/cross"),
            warning: get_sprite("icon/warning"),
            hungry: get_sprite("status/hungry"),
            dirty: get_sprite("status/dirty"),
            ill: get_sprite("status/ill"),
            unreachable: get_sprite("status/unreachable"),
            full: get_sprite("status/full"),
            sold_out: get_sprite("status/sold_out"),
        }
    }
}
