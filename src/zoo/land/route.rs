//! A short walk stored as a sequence of directions, so that following or drawing it needs no map.

use serde::{Deserialize, Serialize};

use super::grid::{BITS_PER_DIRECTION, PACKED_DIRECTION_MASK, reverse_direction};
use super::{MAX_SIDE, Map, TileId};
use crate::model::ZooTime;

/// The most steps in one route. A longer walk is a sequence of routes.
pub(crate) const MAX_ROUTE_STEPS: u8 = 32;
/// Bit 0 of each packed direction.
const LOW_BIT_OF_EACH_DIRECTION: u64 = 0x5555_5555_5555_5555;

const _: () = assert!((MAX_ROUTE_STEPS * BITS_PER_DIRECTION) as u32 <= u64::BITS, "packed_directions is too small");

/// A walk of `step_count` steps between two tiles.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    /// `BITS_PER_DIRECTION` bits per step, with the first step in the lowest bits.
    #[serde(rename = "steps")]
    pub(in crate::zoo) packed_directions: u64,
    pub from: TileId,
    pub to: TileId,
    #[serde(rename = "len")]
    pub step_count: u8,
}

/// A route and its departure time. Before `start`, the walker stands on the route's first tile.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Leg {
    pub route: Route,
    pub start: ZooTime,
}

impl Route {
    /// Returns the route of no steps at `tile`.
    pub const fn new_stationary(tile: TileId) -> Self {
        Self { packed_directions: 0, from: tile, to: tile, step_count: 0 }
    }

    /// Follows `get_direction` from `start` until it returns `None`, for at most `MAX_ROUTE_STEPS` steps.
    #[inline]
    pub fn from_directions(start: TileId, get_direction: impl Fn(TileId) -> Option<u8>) -> Self {
        let mut route: Self = Self::new_stationary(start);
        while route.step_count < MAX_ROUTE_STEPS
            && let Some(direction) = get_direction(route.to)
        {
            route.packed_directions |= u64::from(direction) << (BITS_PER_DIRECTION * route.step_count);
            route.to = route.to.step_toward(direction);
            route.step_count += 1;
        }
        route
    }

    /// Returns whether every step stays on `map` and the last one ends at `to`.
    pub fn is_valid_on(self, map: &Map) -> bool {
        if self.step_count > MAX_ROUTE_STEPS || map.get(self.from).is_none() {
            return false;
        }
        let take_step = |tile: TileId, step_index: u8| map.find_neighbor(tile, self.get_direction(step_index));
        (0..self.step_count).try_fold(self.from, take_step) == Some(self.to)
    }

    /// Returns the route over the same tiles in the opposite order.
    pub fn to_reversed(self) -> Self {
        let mut packed_directions: u64 = 0;
        for step_index in 0..self.step_count {
            packed_directions <<= BITS_PER_DIRECTION;
            packed_directions |= u64::from(reverse_direction(self.get_direction(step_index)));
        }
        Self { packed_directions, from: self.to, to: self.from, step_count: self.step_count }
    }

    /// Returns the direction of step `step_index`, which must be less than `MAX_ROUTE_STEPS`.
    #[inline]
    pub const fn get_direction(&self, step_index: u8) -> u8 {
        (self.packed_directions >> (BITS_PER_DIRECTION * step_index)) as u8 & PACKED_DIRECTION_MASK
    }

    /// Returns the tile after `step_count` steps, which must not exceed the route's length.
    ///
    /// It runs for every visitor in every frame, so it counts the steps per direction with masks instead of a loop.
    #[inline(always)]
    pub fn get_tile_after(&self, step_count: u8) -> TileId {
        let unused_bit_count: u32 = u64::BITS - u32::from(BITS_PER_DIRECTION) * u32::from(step_count);
        // Each of these masks has one bit per step.
        let taken_steps: u64 = LOW_BIT_OF_EACH_DIRECTION & u64::MAX.unbounded_shr(unused_bit_count);
        let negative_steps: u64 = self.packed_directions & taken_steps;
        let y_steps: u64 = (self.packed_directions >> 1) & taken_steps;
        let x_steps: u64 = taken_steps & !y_steps;
        let compute_offset = |steps: u64| steps.count_ones() as i32 - 2 * (steps & negative_steps).count_ones() as i32;
        TileId((i32::from(self.from.0) + compute_offset(x_steps) + compute_offset(y_steps) * MAX_SIDE) as u16)
    }

    /// Returns the tiles from the one after `skipped_step_count` steps to `to`, inclusive.
    pub fn iter_tiles_from(self, skipped_step_count: u8) -> impl Iterator<Item = TileId> {
        let mut tile: TileId = self.get_tile_after(skipped_step_count);
        std::iter::once(tile).chain((skipped_step_count..self.step_count).map(move |step_index| {
            tile = tile.step_toward(self.get_direction(step_index));
            tile
        }))
    }
}

impl Leg {
    /// Returns a leg that stays on `tile` and ends at `now`.
    pub const fn new_stationary(tile: TileId, now: ZooTime) -> Self {
        Self { route: Route::new_stationary(tile), start: now }
    }

    /// Returns the arrival time at `step_ms` per step.
    #[inline]
    pub fn compute_end_time(&self, step_ms: i64) -> ZooTime {
        self.start + i64::from(self.route.step_count) * step_ms
    }

    /// Returns the steps completed by `now` at `step_ms` per step.
    #[inline]
    pub fn count_completed_steps(&self, now: ZooTime, step_ms: i64) -> u8 {
        ((now - self.start) / step_ms).clamp(0, self.route.step_count.into()) as u8
    }

    /// Returns the last tile reached by `now` at `step_ms` per step.
    #[inline]
    pub fn get_tile_at(&self, now: ZooTime, step_ms: i64) -> TileId {
        self.route.get_tile_after(self.count_completed_steps(now, step_ms))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::{Leg, MAX_ROUTE_STEPS, Map, Route, TileId};
    use crate::model::{Position, ZooTime};
    use crate::zoo::rng::{RandomSampling, create_rng};

    const CENTER: TileId = TileId::from_position(Position::new(64, 64));

    fn create_route(start: TileId, directions: &[u8]) -> Route {
        let remaining = Cell::new(directions);
        Route::from_directions(start, |_| {
            let (&direction, rest) = remaining.get().split_first()?;
            remaining.set(rest);
            Some(direction)
        })
    }

    #[test]
    fn random_route_matches_stepwise_walk_in_both_directions() {
        let mut rng = create_rng(1, 0);
        for step_count in 0..=MAX_ROUTE_STEPS {
            let directions: Vec<u8> = (0..step_count).map(|_| rng.sample_index(4) as u8).collect();
            let mut expected = vec![CENTER];
            for &direction in &directions {
                expected.push(TileId::from_position(expected.last().unwrap().get_adjacent_position(direction)));
            }
            let route = create_route(CENTER, &directions);
            assert_eq!((0..=step_count).map(|count| route.get_tile_after(count)).collect::<Vec<_>>(), expected);
            assert_eq!(route.iter_tiles_from(0).collect::<Vec<_>>(), expected);
            expected.reverse();
            assert_eq!(route.to_reversed().iter_tiles_from(0).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn route_with_too_many_directions_is_truncated() {
        let route = create_route(CENTER, &[0; 40]);
        assert_eq!(route.step_count, MAX_ROUTE_STEPS);
        assert_eq!(route.to.position(), Position::new(96, 64));
    }

    #[test]
    fn route_that_leaves_map_or_misses_its_end_is_invalid() {
        let map = Map::new_meadow(4, Position::new(0, 0));
        let route = create_route(map.gate, &[0; 3]);
        assert!(route.is_valid_on(&map));
        assert!(!Route { to: map.gate, ..route }.is_valid_on(&map));
        assert!(!create_route(map.gate, &[0; 4]).is_valid_on(&map));
    }

    #[test]
    fn leg_outside_its_duration_clamps_to_its_ends() {
        let leg = Leg { route: create_route(CENTER, &[0, 2]), start: ZooTime::from_ms(1000) };
        assert_eq!(leg.get_tile_at(ZooTime::ZERO, 100), CENTER);
        assert_eq!(leg.get_tile_at(ZooTime::from_ms(1199), 100).position(), Position::new(65, 64));
        assert_eq!(leg.get_tile_at(ZooTime::from_ms(9000), 100).position(), Position::new(65, 65));
    }
}
