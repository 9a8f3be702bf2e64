//! The data derived from the layout: connectivity, the destinations on each tile, and ambience.

use super::{BreadthFirstSearch, Destination, DirectionMask, Grid, MAX_SIDE, Map, Route, TileContent, TileId};
use crate::model::{Fixture, Need, ShopKind};
use crate::rules::Rules;
use crate::zoo::animals::Enclosure;
use crate::zoo::shops::Shop;
use crate::zoo::{Slot, Slots};

/// Each square block with this side has at most one waypoint.
const WAYPOINT_SPACING: i32 = 8;
const WAYPOINT_BLOCK_COUNT: usize = (MAX_SIDE / WAYPOINT_SPACING).pow(2) as usize;
/// One in this many connected tiles along a fence is a viewpoint.
const VIEWPOINT_SPACING: usize = 3;
/// The radius within which water adds scenery.
pub(crate) const WATER_SCENERY_RADIUS: i32 = 1;

/// The effect of nearby water and fixtures on one tile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ambience {
    /// The saturating sum of the scenery points in range.
    pub scenery: u8,
    pub has_bin_nearby: bool,
}

/// The inputs of a search for destinations.
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub map: &'a Map,
    pub index: &'a LayoutIndex,
    pub shops: &'a Slots<Shop>,
    pub rules: &'a Rules,
}

/// A node of the linked list of one tile's destinations.
#[derive(Clone, Copy)]
struct DestinationNode {
    destination: Destination,
    /// One more than the index of the next node, or 0 at the end of the list.
    next_number: u32,
}

/// A pure function of the map, the buildings and the rules. A tile is connected if a walkway leads to it from the gate.
#[derive(Clone, Default)]
pub(crate) struct LayoutIndex {
    /// Incremented by each rebuild, so that dependent caches can detect a change.
    pub revision: u64,
    /// For each walkway tile, the directions of its walkway neighbors.
    exits: Grid<DirectionMask>,
    gate_search: BreadthFirstSearch,
    pub ambience: Grid<Ambience>,
    /// For each tile, one more than the index of its first node, or 0 if it has no destinations.
    first_node_numbers: Grid<u32>,
    destination_nodes: Vec<DestinationNode>,
    /// The enclosures that have a viewpoint, in id order.
    pub reachable_enclosures: Vec<Slot>,
    /// By enclosure slot.
    viewpoints: Vec<Vec<TileId>>,
    /// The tiles that visitors walk to when they have no other destination.
    waypoints: Vec<TileId>,
    waypoints_by_block: Vec<Option<TileId>>,
    /// By shop slot: whether it is a food shop closer than `rival_closer_than` to another.
    rival_flags: Vec<bool>,
    /// By shop slot.
    shop_doors: Vec<Option<TileId>>,
    /// The shops that have a door, in tile order.
    pub reachable_shops: Vec<Slot>,
}

impl LayoutIndex {
    /// Recomputes the whole index, reusing its allocations.
    pub fn rebuild(&mut self, map: &Map, enclosures: &Slots<Enclosure>, shops: &Slots<Shop>, rules: &Rules) {
        self.revision += 1;
        self.exits.reset(map.side_length, 0);
        self.ambience.reset(map.side_length, Ambience::default());
        self.first_node_numbers.reset(map.side_length, 0);
        self.destination_nodes.clear();

        let mut facilities: Vec<(Need, TileId)> = Vec::new();
        for tile in map.iter_tile_ids() {
            match map[tile].content {
                TileContent::Path | TileContent::Bridge | TileContent::Gate => {
                    self.exits[tile] = map.compute_exits(tile, |neighbor| map[neighbor].content.is_walkway());
                }
                TileContent::Water => self.add_scenery(map, tile, WATER_SCENERY_RADIUS, rules.land.water_scenery),
                TileContent::Fixture(Fixture::Bin) => {
                    for nearby_tile in map.iter_tiles_within(tile, rules.land.fixture_radius) {
                        self.ambience[nearby_tile].has_bin_nearby = true;
                    }
                }
                TileContent::Fixture(fixture) => {
                    if let Some(need) = fixture.need() {
                        facilities.push((need, tile));
                    }
                    self.add_scenery(map, tile, rules.land.fixture_radius, rules.fixtures[fixture].scenery);
                }
                TileContent::Empty | TileContent::Shop(_) | TileContent::Enclosure(_) => {}
            }
        }
        let max_distance: u16 = BreadthFirstSearch::UNLIMITED_DISTANCE;
        self.gate_search.run(map.side_length, &[map.gate], max_distance, |tile| self.exits[tile]);

        for (need, tile) in facilities {
            self.add_destination_around(map, tile, Destination::Facility(need, tile));
        }
        self.index_shops(map, shops, rules);
        self.index_enclosures(map, enclosures);
        self.index_waypoints();
    }

    fn add_scenery(&mut self, map: &Map, center: TileId, radius: i32, points: i32) {
        if points > 0 {
            for tile in map.iter_tiles_within(center, radius) {
                self.ambience[tile].scenery = self.ambience[tile].scenery.saturating_add(points as u8);
            }
        }
    }

    fn index_shops(&mut self, map: &Map, shops: &Slots<Shop>, rules: &Rules) {
        self.rival_flags.clear();
        self.rival_flags.resize(shops.index_limit(), false);
        self.shop_doors.clear();
        self.shop_doors.resize(shops.index_limit(), None);
        self.reachable_shops.clear();
        let rival_radius: i32 = rules.shops.modifiers.rival_closer_than - 1;
        for slot in shops.list_slots_by_key(|shop| shop.tile) {
            let shop: &Shop = &shops[slot];
            self.add_destination_around(map, shop.tile, Destination::Shop(slot));
            let door: Option<TileId> = self.find_door(map, shop.tile);
            self.shop_doors[usize::from(slot)] = door;
            if door.is_some() {
                self.reachable_shops.push(slot);
            }
            let contains_rival = |tile: TileId| match map[tile].content {
                TileContent::Shop(other_slot) => other_slot != slot && shops[other_slot].kind == ShopKind::Food,
                _ => false,
            };
            self.rival_flags[usize::from(slot)] =
                shop.kind == ShopKind::Food && map.iter_tiles_within(shop.tile, rival_radius).any(contains_rival);
        }
    }

    fn index_enclosures(&mut self, map: &Map, enclosures: &Slots<Enclosure>) {
        self.reachable_enclosures.clear();
        self.viewpoints.clear();
        self.viewpoints.resize(enclosures.index_limit(), Vec::new());
        for slot in enclosures.list_slots_by_key(|enclosure| enclosure.id) {
            let neighbors = enclosures[slot].tiles.iter().flat_map(|&tile| map.iter_neighbors(tile));
            let connected_neighbors: Vec<TileId> = neighbors.filter(|&tile| self.is_connected(tile)).collect();
            let viewpoints: Vec<TileId> =
                connected_neighbors.chunks(VIEWPOINT_SPACING).map(|chunk| chunk[chunk.len() / 2]).collect();
            for &viewpoint in &viewpoints {
                self.add_destination(viewpoint, Destination::Exhibit(slot));
            }
            if !viewpoints.is_empty() {
                self.reachable_enclosures.push(slot);
            }
            self.viewpoints[usize::from(slot)] = viewpoints;
        }
    }

    /// The waypoint of a block is its tile that is farthest from the gate, so that visitors also enter dead ends.
    fn index_waypoints(&mut self) {
        self.waypoints_by_block.clear();
        self.waypoints_by_block.resize(WAYPOINT_BLOCK_COUNT, None);
        for &tile in self.gate_search.reached_tiles() {
            self.waypoints_by_block[tile.get_block_index(WAYPOINT_SPACING)] = Some(tile);
        }
        self.waypoints.clear();
        for block_index in 0..WAYPOINT_BLOCK_COUNT {
            if let Some(waypoint) = self.waypoints_by_block[block_index] {
                self.waypoints.push(waypoint);
                self.add_destination(waypoint, Destination::Waypoint);
            }
        }
    }

    /// Adds `destination` to each connected neighbor of `building_tile`.
    fn add_destination_around(&mut self, map: &Map, building_tile: TileId, destination: Destination) {
        for neighbor in map.iter_neighbors(building_tile) {
            if self.is_connected(neighbor) {
                self.add_destination(neighbor, destination);
            }
        }
    }

    fn add_destination(&mut self, tile: TileId, destination: Destination) {
        self.destination_nodes.push(DestinationNode { destination, next_number: self.first_node_numbers[tile] });
        self.first_node_numbers[tile] = self.destination_nodes.len() as u32;
    }

    /// Returns the destinations that a visitor can use from `tile`, last added first.
    #[inline]
    pub fn iter_destinations_on(&self, tile: TileId) -> impl Iterator<Item = Destination> {
        let mut node_number: u32 = self.first_node_numbers[tile];
        std::iter::from_fn(move || {
            let node: DestinationNode = self.destination_nodes[node_number.checked_sub(1)? as usize];
            node_number = node.next_number;
            Some(node.destination)
        })
    }

    /// Returns the directions in which a walkway continues from `tile`.
    #[inline]
    pub fn get_exits(&self, tile: TileId) -> DirectionMask {
        self.exits[tile]
    }

    /// Returns the steps of a shortest walk from `tile` to the gate, or `None` if it is not connected.
    #[inline]
    pub fn get_gate_distance(&self, tile: TileId) -> Option<u16> {
        self.gate_search.get_distance(tile)
    }

    pub(super) fn build_route_to_gate(&self, start: TileId) -> Route {
        self.gate_search.build_route_to_source(start)
    }

    /// Returns whether a walkway leads from the gate to `tile`.
    #[inline]
    pub fn is_connected(&self, tile: TileId) -> bool {
        self.get_gate_distance(tile).is_some()
    }

    /// The connected tiles, nearest to the gate first.
    pub fn connected_tiles(&self) -> &[TileId] {
        self.gate_search.reached_tiles()
    }

    /// Returns the connected neighbor of `building_tile` that is nearest to the gate, if any.
    pub fn find_door(&self, map: &Map, building_tile: TileId) -> Option<TileId> {
        let connected_neighbors = map.iter_neighbors(building_tile).filter(|&tile| self.is_connected(tile));
        connected_neighbors.min_by_key(|&tile| self.get_gate_distance(tile))
    }

    /// Returns the cached result of `find_door` for the shop in `shop_slot`.
    #[inline]
    pub fn get_shop_door(&self, shop_slot: Slot) -> Option<TileId> {
        self.shop_doors[usize::from(shop_slot)]
    }

    /// Returns whether the shop in `shop_slot` is a food shop that is too close to another.
    #[inline]
    pub fn has_rival_nearby(&self, shop_slot: Slot) -> bool {
        self.rival_flags[usize::from(shop_slot)]
    }

    /// The waypoints in block order. The gate's block always has one.
    pub fn waypoints(&self) -> &[TileId] {
        &self.waypoints
    }

    /// Returns the waypoint of the block that contains `tile`, which is less than `WAYPOINT_SPACING` tiles away.
    #[inline]
    pub fn get_waypoint_near(&self, tile: TileId) -> Option<TileId> {
        self.waypoints_by_block[tile.get_block_index(WAYPOINT_SPACING)]
    }

    /// Returns the tiles from which visitors view the enclosure in `enclosure_slot`. Empty if it is unreachable.
    pub fn get_viewpoints(&self, enclosure_slot: Slot) -> &[TileId] {
        &self.viewpoints[usize::from(enclosure_slot)]
    }
}
