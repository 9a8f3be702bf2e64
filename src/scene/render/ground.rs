//! Selects the flat sprites of a tile: its base, biome transitions, shores, seasonal cover and path.

use super::art::ART;
use super::atlas::Sprite;
use super::buffer::SpriteBytes;
use super::canvas::DrawParameters;
use super::frame_context::GroundStyle;
use super::terrain::{Ownership, TerrainTile, compute_path_sprite_index};
use super::tile_context::{HashSalt, TileContext};
use super::tint::Tint;
use crate::model::{Biome, Season};
use crate::scene::geometry::{choose_by_hash, sample_value_noise};
use crate::zoo::land::TileContent;

/// Darkens land that the player does not own.
const UNOWNED_TINT: Tint = Tint::from_rgb(0xdde6e2);
/// Noise varies the brightness of land.
const MIN_BRIGHTNESS: f32 = 0.93;
const BRIGHTNESS_RANGE: f32 = 0.07;
const BRIGHTNESS_NOISE_CELL_TILES: i32 = 4;
/// The opacity with which a neighbor's different ground is drawn over a tile.
const TRANSITION_OPACITY: f32 = 0.33;
const MAX_COVER_PROBABILITY: f32 = 0.7;
const COVER_NOISE_CELL_TILES: i32 = 3;

/// Appends the ground sprites of `tile` to `output`, from bottom to top.
pub(super) fn append_ground_sprites(tile: &TileContext, style: GroundStyle, output: &mut Vec<SpriteBytes>) {
    let mut append_sprite =
        |sprite: Sprite, parameters: DrawParameters| output.push(parameters.to_frame_sprite(&sprite).to_bytes());
    let terrain: TerrainTile = tile.terrain;
    let ownership_tint: Tint = if terrain.ownership == Ownership::Wild { UNOWNED_TINT } else { Tint::WHITE };
    let parameters: DrawParameters = tile.create_parameters().with_tint(ownership_tint);
    let shaded_parameters: DrawParameters = if terrain.is_water() {
        parameters
    } else {
        let noise: f32 = sample_value_noise(tile.position, BRIGHTNESS_NOISE_CELL_TILES);
        parameters.multiply_tint(Tint::from_brightness(MIN_BRIGHTNESS + BRIGHTNESS_RANGE * noise))
    };
    append_sprite(select_base_sprite(terrain, style.season, tile.hash), shaded_parameters);
    if let Some(sprite) = find_transition_sprite(tile, style.season) {
        append_sprite(sprite, shaded_parameters.multiply_opacity(TRANSITION_OPACITY));
    }
    if terrain.is_water() {
        for (neighbor, &shore_sprite) in tile.neighbors.iter().zip(&ART.shore) {
            if !neighbor.is_water() {
                append_sprite(shore_sprite, parameters);
            }
        }
    } else if let Some(sprite) = find_cover_sprite(tile, style.season) {
        append_sprite(sprite, parameters);
    }
    match terrain.content {
        TileContent::Path | TileContent::Gate => {
            let sprite_index: usize = compute_path_sprite_index(tile.get_adjacent_walkways());
            append_sprite(style.get_path_sprites()[sprite_index], tile.create_parameters());
        }
        TileContent::Bridge => append_sprite(ART.deck, tile.create_parameters()),
        _ => {}
    }
}

const fn has_seasons(biome: Biome) -> bool {
    matches!(biome, Biome::Meadow | Biome::Forest | Biome::Mountain | Biome::Tundra | Biome::Swamp)
}

/// An enclosure has no snow, so that the player can identify its biome in winter.
fn has_snow(terrain: TerrainTile, season: Season) -> bool {
    season == Season::Winter && has_seasons(terrain.biome) && !terrain.is_enclosure()
}

fn select_base_sprite(terrain: TerrainTile, season: Season, hash: u32) -> Sprite {
    let is_inland_bridge: bool = terrain.content == TileContent::Bridge && terrain.ownership != Ownership::Coast;
    if terrain.content == TileContent::Water || is_inland_bridge {
        choose_by_hash(&ART.water, hash)
    } else if has_snow(terrain, season) {
        choose_by_hash(&ART.snow, hash)
    } else {
        choose_by_hash(&ART.biomes[terrain.biome].ground, hash)
    }
}

/// Returns the first neighboring base sprite that differs from the tile's. No transition crosses a fence or a shore.
fn find_transition_sprite(tile: &TileContext, season: Season) -> Option<Sprite> {
    if tile.terrain.is_enclosure() {
        return None;
    }
    let base_sprite: Sprite = select_base_sprite(tile.terrain, season, tile.hash);
    tile.neighbors
        .into_iter()
        .filter(|neighbor| !neighbor.is_enclosure() && neighbor.is_water() == tile.terrain.is_water())
        .map(|neighbor| select_base_sprite(neighbor, season, tile.hash))
        .find(|sprite| sprite.index != base_sprite.index)
}

/// Returns the seasonal decoration of a land tile, if it has one.
fn find_cover_sprite(tile: &TileContext, season: Season) -> Option<Sprite> {
    let variants: &[Sprite] = ART.ground_cover[season].as_ref()?;
    if !has_seasons(tile.terrain.biome) || has_snow(tile.terrain, season) {
        return None;
    }
    let probability: f32 = MAX_COVER_PROBABILITY * sample_value_noise(tile.position, COVER_NOISE_CELL_TILES);
    let has_cover: bool = tile.sample_bernoulli(HashSalt::GroundCoverPresence, probability);
    has_cover.then(|| tile.choose_variant(HashSalt::GroundCoverVariant, variants))
}
