//! The terrain at any position: the map, and the coast that is drawn around it.

use crate::model::{Biome, Position};
use crate::scene::geometry::{DIRECTIONS, POSITIVE_Y, get_neighbor, reverse_direction, sample_value_noise};
use crate::zoo::land::{Map, TileContent};

/// The distances from the map at which the grass, the beach, the shallows and the pier end.
const GRASS_WIDTH_TILES: f32 = 3.5;
const BEACH_END_TILES: f32 = 6.0;
const SHALLOWS_END_TILES: f32 = 8.5;
const PIER_LENGTH_TILES: i32 = 11;
/// Noise moves the coastline between this distance inward, and the rest of the range outward.
const COAST_NOISE_BIAS_TILES: f32 = 1.0;
const COAST_NOISE_RANGE_TILES: f32 = 3.0;
const COAST_NOISE_CELL_TILES: i32 = 7;
/// Indexed by direction: the bit that a connection sets in a path sprite's index. See `docs/art.md`.
const PATH_CONNECTION_BITS: [usize; 4] = [0b0001, 0b0100, 0b0010, 0b1000];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::scene) enum Ownership {
    Owned,
    /// On the map, but not owned.
    Wild,
    /// Outside the map.
    Coast,
}

#[derive(Clone, Copy)]
pub(in crate::scene) struct TerrainTile {
    pub biome: Biome,
    pub content: TileContent,
    pub ownership: Ownership,
}

#[derive(Clone, Copy)]
pub(in crate::scene) struct Terrain<'map> {
    pub map: &'map Map,
    /// The direction in which visitors leave by the gate.
    pub exit_direction: u8,
}

impl TerrainTile {
    pub fn is_enclosure(self) -> bool {
        matches!(self.content, TileContent::Enclosure(_))
    }

    pub fn is_water(self) -> bool {
        let is_sea: bool = self.biome == Biome::Ocean && !self.is_enclosure();
        is_sea || matches!(self.content, TileContent::Water | TileContent::Bridge)
    }
}

impl<'map> Terrain<'map> {
    /// The exit direction points off the map. In a corner, it is the one that is opposite to a walkway.
    pub fn new(map: &'map Map) -> Self {
        let find_gate_neighbor = |direction: u8| map.find_tile(map.gate.get_adjacent_position(direction));
        let exit_direction: Option<u8> = DIRECTIONS.into_iter().rev().min_by_key(|&direction| {
            let is_on_map: bool = find_gate_neighbor(direction).is_some();
            let inner_tile = find_gate_neighbor(reverse_direction(direction));
            let has_inner_walkway: bool = inner_tile.is_some_and(|tile| map[tile].content.is_walkway());
            (is_on_map, !has_inner_walkway)
        });
        Self { map, exit_direction: exit_direction.unwrap_or(POSITIVE_Y) }
    }

    pub fn get_tile(&self, position: Position) -> TerrainTile {
        let map = self.map;
        if let Some(tile) = map.find_tile(position) {
            let ownership = if map.is_owned(tile) { Ownership::Owned } else { Ownership::Wild };
            return TerrainTile { biome: map[tile].biome, content: map[tile].content, ownership };
        }
        let measure_overshoot = |coordinate: i32| (coordinate - coordinate.clamp(0, map.side_length - 1)) as f32;
        let map_distance: f32 = measure_overshoot(position.x).hypot(measure_overshoot(position.y));
        let noise: f32 = sample_value_noise(position, COAST_NOISE_CELL_TILES);
        let distance: f32 = map_distance + COAST_NOISE_BIAS_TILES - COAST_NOISE_RANGE_TILES * noise;
        let (biome, content) = match distance {
            ..GRASS_WIDTH_TILES => (Biome::Meadow, TileContent::Empty),
            ..BEACH_END_TILES => (Biome::Desert, TileContent::Empty),
            ..SHALLOWS_END_TILES => (Biome::Ocean, TileContent::Empty),
            _ => (Biome::Ocean, TileContent::Water),
        };
        let walkway: TileContent = if biome == Biome::Ocean { TileContent::Bridge } else { TileContent::Path };
        let content: TileContent = if self.is_on_entrance_route(position) { walkway } else { content };
        TerrainTile { biome, content, ownership: Ownership::Coast }
    }

    /// Returns whether `position` is on the straight route from the end of the pier to the gate.
    fn is_on_entrance_route(&self, position: Position) -> bool {
        let gate = self.map.gate.position();
        let exit_step = get_neighbor(Position::new(0, 0), self.exit_direction);
        let step_count = (position.x - gate.x) * exit_step.x + (position.y - gate.y) * exit_step.y;
        (1..=PIER_LENGTH_TILES).contains(&step_count)
            && position == Position::new(gate.x + exit_step.x * step_count, gate.y + exit_step.y * step_count)
    }

    /// Indexed by direction.
    pub fn get_neighbors(&self, position: Position) -> [TerrainTile; 4] {
        DIRECTIONS.map(|direction| self.get_tile(get_neighbor(position, direction)))
    }
}

/// Returns the index of the path sprite for `connections`, which is indexed by direction.
pub(in crate::scene) fn compute_path_sprite_index(connections: [bool; 4]) -> usize {
    PATH_CONNECTION_BITS.into_iter().zip(connections).map(|(bit, is_connected)| bit * usize::from(is_connected)).sum()
}
