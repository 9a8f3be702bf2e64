//! Parses `assets/animal_motion.toml`, which documents the fields.

use enum_map::EnumMap;
use serde::Deserialize;

use crate::model::Species;

#[derive(Clone, Copy, Deserialize)]
pub(in crate::scene) struct AnimalMotion {
    pub speed_tiles_per_second: f32,
    pub walk_period_ms: i64,
}

#[derive(Deserialize)]
struct MotionFile {
    default: AnimalMotion,
    groups: Vec<MotionGroup>,
}

#[derive(Deserialize)]
struct MotionGroup {
    species: Vec<Species>,
    motion: AnimalMotion,
}

/// Returns the motion of every species. Panics if the embedded file is invalid.
pub(super) fn load_animal_motions() -> EnumMap<Species, AnimalMotion> {
    let source: &str = include_str!("../../../assets/animal_motion.toml");
    let file: MotionFile = toml::from_str(source).expect("assets/animal_motion.toml must match `MotionFile`");
    let mut motions: EnumMap<Species, AnimalMotion> = EnumMap::from_fn(|_| file.default);
    for group in file.groups {
        for species in group.species {
            motions[species] = group.motion;
        }
    }
    motions
}
