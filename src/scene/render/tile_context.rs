//! The inputs for choosing one tile's sprites. Every random choice is a pure function of the tile's position.

use super::canvas::DrawParameters;
use super::terrain::{Terrain, TerrainTile};
use super::tint::Tint;
use crate::model::Position;
use crate::scene::geometry::{GroundPoint, choose_by_hash, hash_pair, hash_to_fraction};

/// The bit of a tile's hash that decides whether a jittered sprite is mirrored.
const MIRRORING_HASH_MASK: u32 = 0x100;

/// Makes the random choices of a tile independent of each other. Changing a value changes the look of every map.
#[derive(Clone, Copy)]
pub(super) enum HashSalt {
    GroundCoverPresence = 1,
    GroundCoverVariant = 2,
    RipplePresence = 3,
    PropPresence = 4,
    PropVariant = 5,
    WildTreePresence = 6,
    TreeScale = 7,
    TreeVariant = 8,
    EnclosureTreePresence = 9,
}

pub(super) struct TileContext {
    pub position: Position,
    pub terrain: TerrainTile,
    /// Indexed by direction.
    pub neighbors: [TerrainTile; 4],
    pub hash: u32,
}

impl TileContext {
    pub fn new(terrain: &Terrain, position: Position) -> Self {
        Self {
            position,
            terrain: terrain.get_tile(position),
            neighbors: terrain.get_neighbors(position),
            hash: hash_pair(position.x, position.y),
        }
    }

    /// Returns untinted parameters at the tile's center.
    pub fn create_parameters(&self) -> DrawParameters {
        DrawParameters::new_upright(self.position.into(), Tint::WHITE)
    }

    /// Returns untinted parameters at `offset` tiles from the tile's center.
    pub fn create_offset_parameters(&self, offset: GroundPoint) -> DrawParameters {
        DrawParameters::new_upright(GroundPoint::from(self.position) + offset, Tint::WHITE)
    }

    /// Returns parameters with a pseudorandom offset of up to `max_offset_tiles`, and pseudorandom mirroring.
    pub fn create_jittered_parameters(&self, max_offset_tiles: f32) -> DrawParameters {
        let offset = GroundPoint::from_hash(self.hash, max_offset_tiles);
        self.create_offset_parameters(offset).with_mirroring(self.hash & MIRRORING_HASH_MASK == 0)
    }

    /// Returns a pseudorandom value in `0.0..1.0`.
    pub fn sample_fraction(&self, salt: HashSalt) -> f32 {
        hash_to_fraction(self.hash_with_salt(salt))
    }

    /// Returns true with `probability`.
    pub fn sample_bernoulli(&self, salt: HashSalt, probability: f32) -> bool {
        self.sample_fraction(salt) < probability
    }

    pub fn choose_variant<T: Copy>(&self, salt: HashSalt, variants: &[T]) -> T {
        choose_by_hash(variants, self.hash_with_salt(salt))
    }

    /// Returns, by direction, whether the neighbor is a walkway.
    pub fn get_adjacent_walkways(&self) -> [bool; 4] {
        self.neighbors.map(|neighbor| neighbor.content.is_walkway())
    }

    fn hash_with_salt(&self, salt: HashSalt) -> u32 {
        hash_pair(self.hash as i32, salt as i32)
    }
}
