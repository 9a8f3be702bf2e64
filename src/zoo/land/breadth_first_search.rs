//! Breadth-first search over tiles.

use super::grid::reverse_direction;
use super::{DirectionMask, Grid, Route, TileId};

const UNREACHED: u16 = u16::MAX;

/// The result of the last search. Its allocations are reused by the next.
#[derive(Clone, Default)]
pub(crate) struct BreadthFirstSearch {
    distances: Grid<u16>,
    directions_to_source: Grid<u8>,
    /// Nearest first. It is also the search's queue.
    reached_tiles: Vec<TileId>,
}

impl BreadthFirstSearch {
    /// A `max_distance` that no search reaches.
    pub const UNLIMITED_DISTANCE: u16 = UNREACHED - 1;

    /// Searches from `sources` for at most `max_distance` steps, on a map of `side_length`.
    ///
    /// `get_exits` returns the passable directions from a tile. It is not called for tiles at `max_distance`.
    pub fn run(
        &mut self,
        side_length: i32,
        sources: &[TileId],
        max_distance: u16,
        mut get_exits: impl FnMut(TileId) -> DirectionMask,
    ) {
        if self.reached_tiles.is_empty() {
            self.distances.reset(side_length, UNREACHED);
            self.directions_to_source.reset(side_length, 0);
        }
        for tile in self.reached_tiles.drain(..) {
            self.distances[tile] = UNREACHED;
        }
        for &source in sources {
            self.distances[source] = 0;
            self.reached_tiles.push(source);
        }
        let mut queue_index: usize = 0;
        while let Some(&tile) = self.reached_tiles.get(queue_index)
            && self.distances[tile] < max_distance
        {
            queue_index += 1;
            let neighbor_distance: u16 = self.distances[tile] + 1;
            let mut remaining_exits: DirectionMask = get_exits(tile);
            while remaining_exits != 0 {
                let direction: u8 = remaining_exits.trailing_zeros() as u8;
                // Clears the lowest set bit, which is `direction`.
                remaining_exits &= remaining_exits - 1;
                let neighbor: TileId = tile.step_toward(direction);
                if self.distances[neighbor] == UNREACHED {
                    self.distances[neighbor] = neighbor_distance;
                    self.directions_to_source[neighbor] = reverse_direction(direction);
                    self.reached_tiles.push(neighbor);
                }
            }
        }
    }

    /// The tiles that the search reached, nearest first.
    pub fn reached_tiles(&self) -> &[TileId] {
        &self.reached_tiles
    }

    /// Returns the steps from `tile` to the nearest source, or `None` if it was not reached.
    #[inline]
    pub fn get_distance(&self, tile: TileId) -> Option<u16> {
        Some(self.distances[tile]).filter(|&distance| distance != UNREACHED)
    }

    /// Returns the first step from `tile`, which must have been reached, or `None` if it is a source.
    #[inline]
    pub fn get_direction_to_source(&self, tile: TileId) -> Option<u8> {
        (self.distances[tile] > 0).then(|| self.directions_to_source[tile])
    }

    /// Returns the first route from `start`, which must have been reached, toward the nearest source.
    pub fn build_route_to_source(&self, start: TileId) -> Route {
        Route::from_directions(start, |tile| self.get_direction_to_source(tile))
    }
}
