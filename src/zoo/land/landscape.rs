//! Generates the terrain of the starter map.

use rand::rngs::Xoshiro256PlusPlus;

use super::{MAX_SIDE, Map, PLOT_SIDE, TileContent, TileId};
use crate::model::{Biome, Position};
use crate::zoo::rng::{RandomSampling, create_rng};

/// Shop ids use the positive stream indices of the same seed.
const LANDSCAPE_STREAM_INDEX: i64 = -1;
const REGION_COUNT: usize = 27;
const POND_COUNT: usize = 14;
const POND_RADIUS_SQUARED: i32 = 6;
/// The x and y offsets from the gate of the meadow regions that surround the starter plots.
const GATE_REGION_OFFSETS: [(i32, i32); 2] = [(-10, -8), (10, -8)];
/// Distances are measured from a point offset by less than this, which makes the borders irregular.
const JITTER_BOUND: i32 = 2;

/// A cell of a Voronoi diagram.
struct Region {
    center: Position,
    biome: Biome,
}

impl Map {
    /// Returns a `MAX_SIDE` map with regions of every biome and ponds. The two meadow plots at `gate` are owned.
    pub fn generate_landscape(seed: u64, gate: Position) -> Self {
        let mut rng: Xoshiro256PlusPlus = create_rng(seed, LANDSCAPE_STREAM_INDEX);
        let mut map: Self = Self::new_meadow(MAX_SIDE, gate);
        let adjacent_plot_tile: TileId = TileId::from_position(Position::new(gate.x - PLOT_SIDE, gate.y));
        map.owned_plots = Self::get_plot_mask(map.gate) | Self::get_plot_mask(adjacent_plot_tile);

        let mut regions: Vec<Region> = Vec::new();
        for &biome in Biome::ALL.iter().cycle().take(REGION_COUNT) {
            regions.push(Region { center: sample_position(&mut rng, MAX_SIDE), biome });
        }
        for (offset_x, offset_y) in GATE_REGION_OFFSETS {
            regions.push(Region { center: Position::new(gate.x + offset_x, gate.y + offset_y), biome: Biome::Meadow });
        }
        let pond_centers: Vec<Position> = (0..POND_COUNT).map(|_| sample_position(&mut rng, MAX_SIDE)).collect();

        for tile in map.iter_tile_ids() {
            let jitter: Position = sample_position(&mut rng, JITTER_BOUND);
            if map.is_owned(tile) {
                continue;
            }
            let point: Position = Position::new(tile.position().x + jitter.x, tile.position().y + jitter.y);
            let nearest_region: Option<&Region> =
                regions.iter().min_by_key(|region| compute_squared_distance(point, region.center));
            map[tile].biome = nearest_region.map_or(Biome::Meadow, |region| region.biome);
            if pond_centers.iter().any(|&center| compute_squared_distance(point, center) <= POND_RADIUS_SQUARED) {
                map[tile].content = TileContent::Water;
            }
        }
        map
    }
}

/// Returns a position with both coordinates in `0..bound`.
fn sample_position(rng: &mut impl RandomSampling, bound: i32) -> Position {
    let x: i32 = rng.sample_index(bound);
    let y: i32 = rng.sample_index(bound);
    Position::new(x, y)
}

fn compute_squared_distance(start: Position, end: Position) -> i32 {
    (start.x - end.x).pow(2) + (start.y - end.y).pow(2)
}
