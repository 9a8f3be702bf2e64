//! Finds sites and paths for the buildings that the adviser suggests.

use std::collections::VecDeque;

use crate::model::{Area, Need, Position};
use crate::zoo::Zoo;
use crate::zoo::land::{Grid, LayoutIndex, Map, TileContent, TileId};

const UNREACHED: u16 = u16::MAX;

/// The paths from the connected tiles to every other tile that need the fewest new walkway tiles.
pub(super) struct PavingSearch {
    new_tile_counts: Grid<u16>,
    predecessors: Grid<TileId>,
}

impl PavingSearch {
    /// Runs a 0-1 breadth-first search. A disconnected walkway costs 0, so a path to it closes the gap.
    pub fn from_layout(map: &Map, layout_index: &LayoutIndex) -> Self {
        let mut new_tile_counts: Grid<u16> = Grid::new(map.side_length, UNREACHED);
        let mut predecessors: Grid<TileId> = Grid::new(map.side_length, map.gate);
        let mut queue: VecDeque<TileId> = layout_index.connected_tiles().iter().copied().collect();
        for &tile in &queue {
            new_tile_counts[tile] = 0;
        }
        while let Some(tile) = queue.pop_front() {
            for neighbor in map.iter_neighbors(tile).filter(|&neighbor| map.is_owned(neighbor)) {
                let content: TileContent = map[neighbor].content;
                let new_tile_count: u16 = new_tile_counts[tile] + u16::from(!content.is_walkway());
                if !content.is_pavable() || new_tile_count >= new_tile_counts[neighbor] {
                    continue;
                }
                new_tile_counts[neighbor] = new_tile_count;
                predecessors[neighbor] = tile;
                if content.is_walkway() {
                    queue.push_front(neighbor);
                } else {
                    queue.push_back(neighbor);
                }
            }
        }
        Self { new_tile_counts, predecessors }
    }

    /// Returns the cheapest path to a neighbor of `building_tiles`, starting at its first new tile.
    pub fn find_path_to(&self, building_tiles: &[TileId], map: &Map) -> Option<Vec<TileId>> {
        let neighbors = building_tiles.iter().flat_map(|&tile| map.iter_neighbors(tile));
        let reached_neighbors = neighbors.filter(|&tile| self.new_tile_counts[tile] != UNREACHED);
        let mut tile: TileId = reached_neighbors.min_by_key(|&tile| self.new_tile_counts[tile])?;
        let mut path: Vec<TileId> = Vec::new();
        while self.new_tile_counts[tile] > 0 {
            path.push(tile);
            tile = self.predecessors[tile];
        }
        path.reverse();
        Some(path)
    }
}

impl Zoo {
    /// Returns whether `tile` contains a reachable shop or fixture that satisfies `need`.
    pub(super) fn satisfies_need(&self, tile: TileId, need: Need) -> bool {
        let satisfied_need: Option<Need> = match self.map[tile].content {
            TileContent::Shop(slot) => Some(self.shops[slot].kind.need()),
            TileContent::Fixture(fixture) => fixture.need(),
            _ => None,
        };
        satisfied_need == Some(need) && self.layout_index.find_door(&self.map, tile).is_some()
    }

    /// Returns the vacant neighbor of a connected tile that is nearest to `target`. A site that would block the
    /// extension of a dead end is returned only if there is no other.
    pub fn find_site_near(&self, target: TileId) -> Option<TileId> {
        let walkways = self.layout_index.connected_tiles().iter();
        let pairs = walkways.flat_map(|&walkway| self.map.iter_neighbors(walkway).map(move |site| (walkway, site)));
        let vacant_pairs = pairs.filter(|&(_, site)| self.map.is_vacant(site));
        let (_, site) = vacant_pairs
            .min_by_key(|&(walkway, site)| (self.blocks_dead_end(walkway, site), site.chebyshev_distance(target)))?;
        Some(site)
    }

    /// Returns whether `walkway` has exactly one connected neighbor, and `site` is on the opposite side.
    fn blocks_dead_end(&self, walkway: TileId, site: TileId) -> bool {
        let mut neighbors = self.map.iter_neighbors(walkway).filter(|&tile| self.layout_index.is_connected(tile));
        let Some(neighbor) = neighbors.next() else { return false };
        // Ids are linear in x and y, so the mean of two opposite neighbors is the tile between them.
        neighbors.next().is_none() && neighbor.0 + site.0 == 2 * walkway.0
    }

    /// Returns a vacant square of `side` tiles next to the connected tile that is nearest to the gate and has one.
    pub(super) fn find_vacant_square(&self, side: i32) -> Option<Area> {
        let half_side: i32 = side / 2;
        let is_vacant = |position: Position| self.map.find_tile(position).is_some_and(|tile| self.map.is_vacant(tile));
        for walkway in self.layout_index.connected_tiles() {
            let Position { x, y } = walkway.position();
            let corners: [Position; 4] = [
                Position::new(x + 1, y - half_side),
                Position::new(x - side, y - half_side),
                Position::new(x - half_side, y + 1),
                Position::new(x - half_side, y - side),
            ];
            for corner in corners {
                let square: Area = Area::new(corner.x, corner.y, corner.x + side - 1, corner.y + side - 1);
                if square.iter_positions().all(is_vacant) {
                    return Some(square);
                }
            }
        }
        None
    }
}
