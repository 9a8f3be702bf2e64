//! Styles that the scene shares with the illustrations on sheets.

use crate::model::{Biome, Coat};

pub(crate) const fn has_glass_fence(biome: Biome) -> bool {
    matches!(biome, Biome::Ocean | Biome::Tundra | Biome::Swamp | Biome::Jungle)
}

/// Returns the tint of an animal's pale sprite as `0xRRGGBB`, or `None` if `coat` uses the full-color sprite.
pub(crate) const fn get_coat_tint(coat: Coat) -> Option<u32> {
    match coat {
        Coat::Plain => None,
        Coat::Golden => Some(0xff_cf40),
        Coat::Snow => Some(0xe4_f4ff),
        Coat::Midnight => Some(0x66_60b8),
    }
}
