//! Shortest routes, computed on first use and cached until the layout changes. An edit therefore costs only the
//! searches that are requested later, spread over the following frames.

use super::grid::{BITS_PER_DIRECTION, PACKED_DIRECTION_MASK};
use super::{BreadthFirstSearch, DirectionMask, Grid, Layout, LayoutIndex, Map, Route, TileContent, TileId};
use crate::zoo::destinations::NearbyDestinations;

/// Limits the flow fields to 5 MiB.
const MAX_FLOW_FIELDS: usize = 1280;
/// Limits the `NearbyDestinations` to 3 MiB.
const MAX_NEARBY_ENTRIES: usize = 8192;
/// The memo has `1 << MEMO_INDEX_BITS` entries.
const MEMO_INDEX_BITS: u32 = 13;
/// A prime close to 2^32 divided by the golden ratio, for Fibonacci hashing.
const HASH_MULTIPLIER: u32 = 0x9e37_79b1;
const DIRECTIONS_PER_BYTE: u16 = 4;

/// A target within this Manhattan distance is tried with a local search before a flow field.
const MAX_LOCAL_SEARCH_DISTANCE: u16 = 14;
/// The steps beyond the Manhattan distance that a local search covers.
const MAX_LOCAL_DETOUR_STEPS: u16 = 8;
/// The longest walk over empty tiles from a disconnected tile to a connected one.
const MAX_RECOVERY_STEPS: u16 = 64;

/// No result depends on what is cached.
#[derive(Default)]
pub(crate) struct RouteCache {
    search: BreadthFirstSearch,
    /// Scratch memory for `NearbyDestinations::build`.
    traffic: Grid<u8>,
    /// By origin: one more than the index in `nearby_entries`, or 0 if not cached.
    nearby_numbers: Grid<u16>,
    nearby_entries: Vec<NearbyDestinations>,
    /// By target: one more than the index of its flow field, or 0 if not cached.
    flow_field_numbers: Grid<u16>,
    /// Concatenated flow fields. Each holds the packed direction toward its target from every tile.
    flow_fields: Vec<u8>,
    flow_field_targets: Vec<TileId>,
    built_flow_field_count: usize,
    /// A direct-mapped cache of the results of `find_route`.
    memo: Vec<MemoEntry>,
    recovery_search: Option<BreadthFirstSearch>,
}

#[derive(Clone, Copy)]
struct MemoEntry {
    route: Route,
    target: TileId,
}

/// A clone is empty, so that a checkpoint does not copy the caches.
impl Clone for RouteCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

#[inline]
fn get_memo_index(start: TileId, target: TileId) -> usize {
    let key: u32 = (u32::from(start.0) << u16::BITS) | u32::from(target.0);
    (key.wrapping_mul(HASH_MULTIPLIER) >> (u32::BITS - MEMO_INDEX_BITS)) as usize
}

#[inline]
fn read_flow_direction(flow_field: &[u8], tile: TileId) -> u8 {
    let bit_offset: u8 = (tile.0 % DIRECTIONS_PER_BYTE) as u8 * BITS_PER_DIRECTION;
    (flow_field[usize::from(tile.0 / DIRECTIONS_PER_BYTE)] >> bit_offset) & PACKED_DIRECTION_MASK
}

/// The bits of `tile` must be 0.
#[inline]
fn write_flow_direction(flow_field: &mut [u8], tile: TileId, direction: u8) {
    let bit_offset: u8 = (tile.0 % DIRECTIONS_PER_BYTE) as u8 * BITS_PER_DIRECTION;
    flow_field[usize::from(tile.0 / DIRECTIONS_PER_BYTE)] |= direction << bit_offset;
}

impl RouteCache {
    /// Invalidates every entry. Must be called after each change of the layout.
    pub fn clear(&mut self) {
        self.nearby_numbers.clear();
        self.flow_field_numbers.clear();
        self.memo.clear();
        self.recovery_search = None;
    }

    /// Returns the destinations within one route of `origin`, which must be connected.
    #[inline]
    pub fn find_nearby_destinations(&mut self, origin: TileId, layout: Layout<'_>) -> &NearbyDestinations {
        if self.nearby_numbers.get(origin).is_none_or(|&number| number == 0) {
            self.cache_nearby_destinations(origin, layout);
        }
        &self.nearby_entries[usize::from(self.nearby_numbers[origin]) - 1]
    }

    /// Loads the entries for a walk from `start` to `target` into the CPU cache. The result is meaningless, but
    /// depends on each load.
    #[inline]
    pub fn prefetch_entries(&self, start: TileId, target: TileId) -> u16 {
        let nearby_number: Option<&u16> = self.nearby_numbers.get(start);
        // Number 0 wraps to an index that is out of range.
        let nearby: Option<&NearbyDestinations> =
            nearby_number.and_then(|&number| self.nearby_entries.get(usize::from(number).wrapping_sub(1)));
        // A walker who has arrived needs no memo entry, and reads entry 0 to avoid a branch.
        let memo_index: usize = get_memo_index(start, target) * usize::from(start != target);
        let memo_bits: u16 = self.memo.get(memo_index).map_or(0, |entry| entry.route.from.0);
        nearby.map_or(0, NearbyDestinations::prefetch_candidates) ^ memo_bits
    }

    #[cold]
    fn cache_nearby_destinations(&mut self, origin: TileId, layout: Layout<'_>) {
        if self.nearby_numbers.is_empty() || self.nearby_entries.len() == MAX_NEARBY_ENTRIES {
            self.nearby_numbers.reset(layout.map.side_length, 0);
            self.nearby_entries.clear();
            // One reservation, because growth by doubling leaves megabytes of freed blocks in the heap.
            self.nearby_entries.reserve(layout.index.connected_tiles().len().min(MAX_NEARBY_ENTRIES));
        }
        self.nearby_entries.push(NearbyDestinations::build(origin, layout, &mut self.search, &mut self.traffic));
        self.nearby_numbers[origin] = self.nearby_entries.len() as u16;
    }

    /// Returns the first route of a shortest walk from `start` to `target`. Both must be connected.
    #[inline]
    pub fn find_route(&mut self, start: TileId, target: TileId, map: &Map, layout_index: &LayoutIndex) -> Route {
        if self.memo.is_empty() {
            // This entry is correct for its own start and target, so the memo needs no vacancy flag.
            let initial_entry: MemoEntry = MemoEntry { route: Route::new_stationary(TileId(0)), target: TileId(0) };
            self.memo.resize(1 << MEMO_INDEX_BITS, initial_entry);
        }
        let memo_index: usize = get_memo_index(start, target);
        let entry: MemoEntry = self.memo[memo_index];
        if entry.route.from == start && entry.target == target {
            return entry.route;
        }
        let route: Route = self.compute_route(start, target, map, layout_index);
        self.memo[memo_index] = MemoEntry { route, target };
        route
    }

    /// The choice of search depends only on `start` and `target`, because the searches break ties differently.
    fn compute_route(&mut self, start: TileId, target: TileId, map: &Map, layout_index: &LayoutIndex) -> Route {
        if target == map.gate {
            return layout_index.build_route_to_gate(start);
        }
        let distance: u16 = start.manhattan_distance(target);
        if distance <= MAX_LOCAL_SEARCH_DISTANCE {
            let mut has_reached_start: bool = false;
            self.search.run(map.side_length, &[target], distance + MAX_LOCAL_DETOUR_STEPS, |tile| {
                has_reached_start |= tile == start;
                if has_reached_start { 0 } else { layout_index.get_exits(tile) }
            });
            if self.search.get_distance(start).is_some() {
                return self.search.build_route_to_source(start);
            }
        }
        let field_size: usize = (map.side_length * super::MAX_SIDE) as usize / usize::from(DIRECTIONS_PER_BYTE);
        if self.flow_field_numbers.get(target).is_none_or(|&number| number == 0) {
            self.cache_flow_field(target, field_size, map, layout_index);
        }
        let field_offset: usize = usize::from(self.flow_field_numbers[target] - 1) * field_size;
        let flow_field: &[u8] = &self.flow_fields[field_offset..][..field_size];
        Route::from_directions(start, |tile| (tile != target).then(|| read_flow_direction(flow_field, tile)))
    }

    /// Evicts the oldest flow field if the cache is full. `field_size` is in bytes.
    #[cold]
    fn cache_flow_field(&mut self, target: TileId, field_size: usize, map: &Map, layout_index: &LayoutIndex) {
        if self.flow_field_numbers.is_empty() {
            self.flow_field_numbers.reset(map.side_length, 0);
            self.flow_field_targets.clear();
            self.built_flow_field_count = 0;
        }
        let field_index: usize = self.built_flow_field_count % MAX_FLOW_FIELDS;
        self.built_flow_field_count += 1;
        if let Some(&evicted_target) = self.flow_field_targets.get(field_index) {
            self.flow_field_numbers[evicted_target] = 0;
            self.flow_field_targets[field_index] = target;
        } else {
            self.flow_field_targets.push(target);
        }
        self.flow_field_numbers[target] = field_index as u16 + 1;

        let max_distance: u16 = BreadthFirstSearch::UNLIMITED_DISTANCE;
        self.search.run(map.side_length, &[target], max_distance, |tile| layout_index.get_exits(tile));
        let field_offset: usize = field_index * field_size;
        self.flow_fields.resize(self.flow_fields.len().max(field_offset + field_size), 0);
        let flow_field: &mut [u8] = &mut self.flow_fields[field_offset..][..field_size];
        flow_field.fill(0);
        for &tile in self.search.reached_tiles() {
            write_flow_direction(flow_field, tile, self.search.get_direction_to_source(tile).unwrap_or(0));
        }
    }

    /// Returns the first route from the disconnected tile `start` over empty tiles toward a connected one, or `None`
    /// if none is within `MAX_RECOVERY_STEPS`.
    pub fn find_recovery_route(&mut self, start: TileId, map: &Map, layout_index: &LayoutIndex) -> Option<Route> {
        let search: &BreadthFirstSearch = self.recovery_search.get_or_insert_with(|| {
            // The search enters a blocked tile but does not leave it, so a walker on a new building can step off.
            let get_exits = |tile: TileId| -> DirectionMask {
                let content: TileContent = map[tile].content;
                let is_passable: bool = content == TileContent::Empty || content.is_walkway();
                map.compute_exits(tile, |_| is_passable)
            };
            let mut search: BreadthFirstSearch = BreadthFirstSearch::default();
            search.run(map.side_length, layout_index.connected_tiles(), MAX_RECOVERY_STEPS, get_exits);
            search
        });
        search.get_distance(start)?;
        Some(search.build_route_to_source(start))
    }
}

#[cfg(test)]
mod tests {
    use super::{BreadthFirstSearch, LayoutIndex, Map, RouteCache, TileContent, TileId};
    use crate::model::Position;
    use crate::rules::Rules;
    use crate::zoo::Slots;
    use crate::zoo::rng::{RandomSampling, create_rng};

    fn build_index(map: &Map) -> LayoutIndex {
        let mut index = LayoutIndex::default();
        index.rebuild(map, &Slots::new(), &Slots::new(), &Rules::embedded());
        index
    }

    #[test]
    fn routes_on_random_map_are_shortest_and_independent_of_cache() {
        let mut rng = create_rng(2, 0);
        let mut map = Map::new_meadow(48, Position::new(24, 24));
        for tile in map.iter_tile_ids() {
            if tile != map.gate && rng.sample_bool(3, 4) {
                map[tile].content = TileContent::Path;
            }
        }
        let index = build_index(&map);
        assert!(index.connected_tiles().len() > 1000);
        let mut cache = RouteCache::default();
        let mut search = BreadthFirstSearch::default();
        for _ in 0..100 {
            let mut tile = rng.sample_item(index.connected_tiles());
            let target = rng.sample_item(index.connected_tiles());
            search.run(48, &[target], BreadthFirstSearch::UNLIMITED_DISTANCE, |tile| index.get_exits(tile));
            while tile != target {
                let route = cache.find_route(tile, target, &map, &index);
                assert_eq!(route, RouteCache::default().find_route(tile, target, &map, &index));
                assert!(route.step_count > 0);
                assert!(route.iter_tiles_from(0).all(|tile| index.is_connected(tile)));
                let progress = search.get_distance(tile).unwrap() - search.get_distance(route.to).unwrap();
                assert_eq!(progress, u16::from(route.step_count));
                tile = route.to;
            }
        }
    }

    #[test]
    fn recovery_route_crosses_empty_tiles_but_not_water() {
        let mut map = Map::new_meadow(8, Position::new(0, 0));
        let start = TileId::from_position(Position::new(5, 0));
        let mut cache = RouteCache::default();
        let route = cache.find_recovery_route(start, &map, &build_index(&map)).unwrap();
        assert_eq!(route.to, map.gate);
        assert_eq!(route.step_count, 5);

        for y in 0..8 {
            map[TileId::from_position(Position::new(2, y))].content = TileContent::Water;
        }
        cache.clear();
        assert_eq!(cache.find_recovery_route(start, &map, &build_index(&map)), None);
    }
}
