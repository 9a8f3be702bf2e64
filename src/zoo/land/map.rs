//! The tiles, the gate and the owned plots.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{DIRECTION_COUNT, DIRECTION_OFFSETS, DirectionMask, Grid, MAX_SIDE, TileId};
use crate::model::{Area, Biome, Fixture, GameError, Position, Result, require};
use crate::zoo::Slot;

/// The side of a plot, the unit in which land is bought, in tiles.
pub(crate) const PLOT_SIDE: i32 = 16;

const _: () = assert!((MAX_SIDE / PLOT_SIDE).pow(2) as u32 <= u64::BITS, "owned_plots needs one bit per plot");

/// What occupies a tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum TileContent {
    Empty,
    Path,
    Bridge,
    Gate,
    Water,
    Fixture(Fixture),
    Shop(Slot),
    Enclosure(Slot),
}

/// The state of one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub biome: Biome,
    #[serde(rename = "cover")]
    pub content: TileContent,
}

/// A square map of tiles, indexed by `TileId`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "EncodedMap", try_from = "EncodedMap")]
pub(crate) struct Map {
    pub side_length: i32,
    pub gate: TileId,
    /// One bit per plot, in row-major order.
    pub owned_plots: u64,
    tiles: Grid<Tile>,
}

impl TileContent {
    /// Whether visitors can walk on it.
    #[inline]
    pub const fn is_walkway(self) -> bool {
        matches!(self, Self::Path | Self::Bridge | Self::Gate)
    }

    /// Whether `LayPath` can cross it.
    pub const fn is_pavable(self) -> bool {
        self.is_walkway() || matches!(self, Self::Empty | Self::Water)
    }
}

impl Map {
    /// Returns a fully owned meadow that is empty except for the gate at `gate`.
    pub fn new_meadow(side_length: i32, gate: Position) -> Self {
        let gate: TileId = TileId::from_position(gate);
        let tiles: Grid<Tile> = Grid::new(side_length, Tile { biome: Biome::Meadow, content: TileContent::Empty });
        let mut map: Self = Self { side_length, gate, owned_plots: 0, tiles };
        for tile in map.iter_tile_ids() {
            map.owned_plots |= Self::get_plot_mask(tile);
        }
        map[gate].content = TileContent::Gate;
        map
    }

    /// Returns the bit in `owned_plots` of the plot that contains `tile`.
    pub fn get_plot_mask(tile: TileId) -> u64 {
        1 << tile.get_block_index(PLOT_SIDE)
    }

    /// Returns whether the plot that contains `tile` is owned.
    pub fn is_owned(&self, tile: TileId) -> bool {
        self.owned_plots & Self::get_plot_mask(tile) != 0
    }

    /// Returns whether `tile` is owned and empty.
    pub fn is_vacant(&self, tile: TileId) -> bool {
        self.is_owned(tile) && self[tile].content == TileContent::Empty
    }

    /// Returns whether the plot that contains `tile` shares an edge with an owned plot.
    pub fn is_adjacent_to_owned_plot(&self, tile: TileId) -> bool {
        let Position { x, y } = tile.position();
        DIRECTION_OFFSETS.iter().any(|&(offset_x, offset_y)| {
            let position: Position = Position::new(x + offset_x * PLOT_SIDE, y + offset_y * PLOT_SIDE);
            self.find_tile(position).is_some_and(|other_tile| self.is_owned(other_tile))
        })
    }

    /// Returns the number of owned plots.
    pub fn count_owned_plots(&self) -> usize {
        self.owned_plots.count_ones() as usize
    }

    /// Returns the number of fixtures, by scanning every tile.
    pub fn count_fixtures(&self) -> usize {
        self.iter_tile_ids().filter(|&tile| matches!(self[tile].content, TileContent::Fixture(_))).count()
    }

    /// Returns every tile on the map, without borrowing it.
    pub fn iter_tile_ids(&self) -> impl Iterator<Item = TileId> + use<> {
        Area::new(0, 0, self.side_length - 1, self.side_length - 1).iter_positions().map(TileId::from_position)
    }

    /// Returns the tile at `position`, or `None` if it is off the map.
    #[inline]
    pub fn find_tile(&self, position: Position) -> Option<TileId> {
        let is_on_map: bool =
            (0..self.side_length).contains(&position.x) && (0..self.side_length).contains(&position.y);
        is_on_map.then(|| TileId::from_position(position))
    }

    /// Returns the state of `tile`, or `None` if it is off the map.
    pub fn get(&self, tile: TileId) -> Option<Tile> {
        self.find_tile(tile.position()).map(|tile| self[tile])
    }

    /// Returns the tile at `position`, or `OutOfBounds`.
    pub fn require_tile(&self, position: Position) -> Result<TileId> {
        self.find_tile(position).ok_or(GameError::OutOfBounds { x: position.x, y: position.y })
    }

    /// Returns the tile at `position`, or `OutOfBounds` or `LandNotOwned`.
    pub fn require_owned_tile(&self, position: Position) -> Result<TileId> {
        let tile: TileId = self.require_tile(position)?;
        require(self.is_owned(tile), GameError::LandNotOwned { x: position.x, y: position.y })?;
        Ok(tile)
    }

    /// Returns the tile at `position`, or `OutOfBounds`, `LandNotOwned` or `TileOccupied`.
    pub fn require_empty_tile(&self, position: Position) -> Result<TileId> {
        let tile: TileId = self.require_owned_tile(position)?;
        require(self[tile].content == TileContent::Empty, GameError::TileOccupied { x: position.x, y: position.y })?;
        Ok(tile)
    }

    /// Returns the tile adjacent to `tile` in `direction`, or `None` at the edge of the map.
    #[inline]
    pub fn find_neighbor(&self, tile: TileId, direction: u8) -> Option<TileId> {
        self.find_tile(tile.get_adjacent_position(direction))
    }

    /// Returns the tiles that share an edge with `tile`, in direction order.
    #[inline]
    pub fn iter_neighbors(&self, tile: TileId) -> impl Iterator<Item = TileId> {
        (0..DIRECTION_COUNT).filter_map(move |direction| self.find_neighbor(tile, direction))
    }

    /// Returns the directions in which `tile` has a neighbor that satisfies `is_passable`.
    #[inline]
    pub fn compute_exits(&self, tile: TileId, is_passable: impl Fn(TileId) -> bool) -> DirectionMask {
        let mut exits: DirectionMask = 0;
        for direction in 0..DIRECTION_COUNT {
            let is_exit: bool = self.find_neighbor(tile, direction).is_some_and(&is_passable);
            exits |= DirectionMask::from(is_exit) << direction;
        }
        exits
    }

    /// Returns the tiles within Chebyshev distance `radius` of `tile`, including `tile`.
    pub fn iter_tiles_within(&self, tile: TileId, radius: i32) -> impl Iterator<Item = TileId> {
        tile.get_area_within(radius).iter_positions().filter_map(|position| self.find_tile(position))
    }

    /// Returns the entry of an edit that sets the content of `tile` and keeps its biome.
    pub fn build_content_change(&self, tile: TileId, content: TileContent) -> (TileId, Tile) {
        (tile, Tile { content, ..self[tile] })
    }
}

impl Index<TileId> for Map {
    type Output = Tile;

    #[inline]
    fn index(&self, tile: TileId) -> &Tile {
        &self.tiles[tile]
    }
}

impl IndexMut<TileId> for Map {
    fn index_mut(&mut self, tile: TileId) -> &mut Tile {
        &mut self.tiles[tile]
    }
}

/// The saved form of `Map`, with run-length encoded tiles.
#[derive(Serialize, Deserialize)]
struct EncodedMap {
    #[serde(rename = "side")]
    side_length: i32,
    gate: TileId,
    #[serde(rename = "plots")]
    owned_plots: u64,
    /// Each distinct tile, in order of first occurrence.
    palette: Vec<Tile>,
    /// The length and the palette index of each run.
    runs: Vec<(u16, u16)>,
}

impl From<Map> for EncodedMap {
    fn from(map: Map) -> Self {
        let mut palette: Vec<Tile> = Vec::new();
        let mut palette_indices: BTreeMap<Tile, u16> = BTreeMap::new();
        let mut runs: Vec<(u16, u16)> = Vec::new();
        for run in map.tiles.0.chunk_by(|left, right| left == right) {
            let palette_index: u16 = *palette_indices.entry(run[0]).or_insert_with(|| {
                palette.push(run[0]);
                palette.len() as u16 - 1
            });
            runs.push((run.len() as u16, palette_index));
        }
        Self { side_length: map.side_length, gate: map.gate, owned_plots: map.owned_plots, palette, runs }
    }
}

impl TryFrom<EncodedMap> for Map {
    type Error = String;

    fn try_from(encoded: EncodedMap) -> Result<Self, String> {
        let EncodedMap { side_length, gate, owned_plots, palette, runs } = encoded;
        if !(1..=MAX_SIDE).contains(&side_length) {
            return Err(format!("map side length is {side_length}, expected 1 to {MAX_SIDE}"));
        }
        let tile_count: i64 = runs.iter().map(|&(run_length, _)| i64::from(run_length)).sum();
        let expected_count: i64 = (side_length * MAX_SIDE).into();
        if tile_count != expected_count {
            return Err(format!("map tile count is {tile_count}, expected {expected_count}"));
        }
        let mut tiles: Vec<Tile> = Vec::with_capacity(tile_count as usize);
        for (run_length, palette_index) in runs {
            let Some(&tile) = palette.get(usize::from(palette_index)) else {
                return Err(format!("map palette index is {palette_index}, expected less than {}", palette.len()));
            };
            tiles.extend(std::iter::repeat_n(tile, run_length.into()));
        }
        let map: Self = Self { side_length, gate, owned_plots, tiles: Grid(tiles) };
        if map.get(gate).is_none_or(|tile| tile.content != TileContent::Gate) {
            return Err(format!("map tile {} does not contain the gate", gate.0));
        }
        Ok(map)
    }
}
