//! The nearest destinations of each kind from one tile. A visitor chooses only among these, so the cost of a decision
//! does not depend on the size of the zoo.

use super::kinds::DestinationKey;
use super::{CANDIDATE_COUNT, Destination, DestinationKind};
use crate::zoo::Slots;
use crate::zoo::land::{BreadthFirstSearch, Grid, Layout, MAX_ROUTE_STEPS, Route, TileId};
use crate::zoo::shops::Shop;

/// The proximity of a destination on the origin tile.
pub(crate) const MAX_PROXIMITY: i32 = 256;
/// The route length at which proximity is half of `MAX_PROXIMITY`.
const HALF_PROXIMITY_STEPS: i32 = 16;

/// One bit per candidate index.
type CandidateMask = u32;

const _: () = assert!(CANDIDATE_COUNT <= CandidateMask::BITS as usize, "CandidateMask needs one bit per candidate");
const ALL_CANDIDATES: CandidateMask = CandidateMask::MAX >> (CandidateMask::BITS as usize - CANDIDATE_COUNT);

/// Parallel arrays by candidate index. Unused candidates have proximity 0, so weighting needs no branch, and only
/// the chosen route is loaded. The fields that every decision reads come first, to share cache lines.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct NearbyDestinations {
    /// From 0 to `MAX_PROXIMITY`. It decreases with distance, and for a shop also with the share of through routes
    /// that miss its radius.
    pub proximities: [u16; CANDIDATE_COUNT],
    pub keys: [DestinationKey; CANDIDATE_COUNT],
    used_candidates: CandidateMask,
    step_counts: [u8; CANDIDATE_COUNT],
    origin: TileId,
    end_tiles: [TileId; CANDIDATE_COUNT],
    packed_directions: [u64; CANDIDATE_COUNT],
}

/// A destination and the shortest route to it.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub route: Route,
    pub destination: Destination,
}

impl NearbyDestinations {
    /// Searches from `origin`. `search` and `traffic` are scratch memory; `traffic` is all 0 before and after.
    pub fn build(origin: TileId, layout: Layout<'_>, search: &mut BreadthFirstSearch, traffic: &mut Grid<u8>) -> Self {
        let mut nearby: Self = Self::search_from(origin, layout, search);
        if traffic.is_empty() {
            traffic.reset(layout.map.side_length, 0);
        }
        nearby.visit_through_route_tiles(|tile| traffic[tile] += 1);
        nearby.scale_shop_proximities(layout, traffic);
        nearby.visit_through_route_tiles(|tile| traffic[tile] = 0);
        nearby
    }

    /// Returns whether a destination was found for `candidate_index`.
    #[inline]
    pub const fn has_candidate(&self, candidate_index: usize) -> bool {
        self.used_candidates & (1 << candidate_index) != 0
    }

    /// Returns the indices of the candidates of `kind` that were found, nearest first.
    #[inline]
    pub fn iter_candidate_indices(&self, kind: DestinationKind) -> impl Iterator<Item = usize> {
        kind.candidate_range().filter(|&index| self.has_candidate(index))
    }

    /// Returns the candidate at `candidate_index`, for which `has_candidate` must be true.
    #[inline]
    pub fn get_candidate(&self, candidate_index: usize) -> Candidate {
        let kind: DestinationKind = DestinationKind::from_candidate_index(candidate_index);
        let destination: Destination = (kind.properties().build_destination)(self.keys[candidate_index]);
        Candidate { route: self.get_route(candidate_index), destination }
    }

    /// Loads the cache lines that a decision reads. The result is meaningless, but depends on each load.
    #[inline]
    pub const fn prefetch_candidates(&self) -> u16 {
        self.proximities[0] ^ self.keys[CANDIDATE_COUNT - 1]
    }

    #[inline]
    const fn get_route(&self, candidate_index: usize) -> Route {
        Route {
            packed_directions: self.packed_directions[candidate_index],
            from: self.origin,
            to: self.end_tiles[candidate_index],
            step_count: self.step_counts[candidate_index],
        }
    }

    /// The search stops expanding once every candidate is used, which in a dense zoo is well before its limit.
    fn search_from(origin: TileId, layout: Layout<'_>, search: &mut BreadthFirstSearch) -> Self {
        let mut nearby: Self = Self {
            proximities: [0; _],
            keys: [0; _],
            used_candidates: 0,
            step_counts: [0; _],
            origin,
            end_tiles: [origin; _],
            packed_directions: [0; _],
        };
        // The closure is not called at `max_distance`, so that is one more than the longest route.
        let max_distance: u16 = u16::from(MAX_ROUTE_STEPS) + 1;
        search.run(layout.map.side_length, &[origin], max_distance, |tile| {
            if nearby.used_candidates == ALL_CANDIDATES {
                return 0;
            }
            for destination in layout.index.iter_destinations_on(tile) {
                nearby.insert_candidate(destination, tile, layout.shops);
            }
            layout.index.get_exits(tile)
        });
        for index in 0..CANDIDATE_COUNT {
            if nearby.has_candidate(index) {
                let route: Route = search.build_route_to_source(nearby.end_tiles[index]).to_reversed();
                let divisor: i32 = HALF_PROXIMITY_STEPS + i32::from(route.step_count);
                nearby.proximities[index] = (MAX_PROXIMITY * HALF_PROXIMITY_STEPS / divisor) as u16;
                nearby.step_counts[index] = route.step_count;
                nearby.packed_directions[index] = route.packed_directions;
            }
        }
        nearby
    }

    /// Does nothing if `destination` is already a candidate, is a waypoint on the origin, or its kind is full.
    fn insert_candidate(&mut self, destination: Destination, access_tile: TileId, shops: &Slots<Shop>) {
        if destination == Destination::Waypoint && access_tile == self.origin {
            return;
        }
        let (kind, key) = destination.classify(access_tile, shops);
        for index in kind.candidate_range() {
            if !self.has_candidate(index) {
                self.keys[index] = key;
                self.end_tiles[index] = access_tile;
                self.used_candidates |= 1 << index;
                return;
            }
            if self.keys[index] == key {
                return;
            }
        }
    }

    /// Calls `visit` for each tile of each through route: a route to a candidate that satisfies no need.
    fn visit_through_route_tiles(&self, mut visit: impl FnMut(TileId)) {
        for index in 0..CANDIDATE_COUNT {
            if self.has_candidate(index) && DestinationKind::from_candidate_index(index).properties().need.is_none() {
                for tile in self.get_route(index).iter_tiles_from(0) {
                    visit(tile);
                }
            }
        }
    }

    /// Scales the proximity of each shop whose radius excludes the origin by the share of through routes that enter
    /// the radius on the way to it. `traffic` holds the number of through routes on each tile.
    fn scale_shop_proximities(&mut self, layout: Layout<'_>, traffic: &Grid<u8>) {
        let through_route_count: u16 = traffic[self.origin].max(1).into();
        for index in 0..CANDIDATE_COUNT {
            if !self.has_candidate(index) || !DestinationKind::from_candidate_index(index).properties().is_shop {
                continue;
            }
            let shop: &Shop = &layout.shops[self.keys[index]];
            let radius: i32 = shop.get_level_rules(layout.rules).radius;
            let is_in_radius = |tile: &TileId| tile.chebyshev_distance(shop.tile) <= radius;
            if !is_in_radius(&self.origin) {
                let tiles_in_radius = self.get_route(index).iter_tiles_from(0).filter(is_in_radius);
                let passing_count: u8 = tiles_in_radius.map(|tile| traffic[tile]).max().unwrap_or(0);
                self.proximities[index] = self.proximities[index] * u16::from(passing_count) / through_route_count;
            }
        }
    }
}
