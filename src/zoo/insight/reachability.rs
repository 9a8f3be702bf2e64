//! Detects the buildings that no path connects to the gate.

use super::Problem;
use super::diagnosis::{Diagnosis, Remedy};
use super::placement::PavingSearch;
use crate::model::{Command, Need, Position};
use crate::zoo::Zoo;
use crate::zoo::land::{TileContent, TileId};

/// Urgency subtracted from the base for a less severe case.
const ENCLOSED_BUILDING_DISCOUNT: i32 = 5;
const FIRST_SHOP_DISCOUNT: i32 = 15;
const FACILITY_DISCOUNT: i32 = 55;
/// The most demolitions that are offered as alternatives for one enclosed building.
const MAX_DEMOLITION_COUNT: usize = 4;

impl Zoo {
    /// Returns whether `tile` contains a toilet or a bench that has no connected neighbor.
    pub fn is_unreachable_facility(&self, tile: TileId) -> bool {
        let is_facility: bool =
            matches!(self.map[tile].content, TileContent::Fixture(fixture) if fixture.need().is_some());
        is_facility && self.layout_index.find_door(&self.map, tile).is_none()
    }

    /// Returns the tiles of each unreachable shop, enclosure and facility, in that order.
    fn list_unreachable_buildings(&self) -> Vec<Vec<TileId>> {
        let mut buildings: Vec<Vec<TileId>> = Vec::new();
        for slot in self.shops.list_slots_by_key(|shop| shop.tile) {
            if self.layout_index.get_shop_door(slot).is_none() {
                buildings.push(vec![self.shops[slot].tile]);
            }
        }
        for slot in self.enclosures.list_slots_by_key(|enclosure| enclosure.id) {
            if self.layout_index.get_viewpoints(slot).is_empty() {
                buildings.push(self.enclosures[slot].tiles.clone());
            }
        }
        let facilities = self.map.iter_tile_ids().filter(|&tile| self.is_unreachable_facility(tile));
        buildings.extend(facilities.map(|tile| vec![tile]));
        buildings
    }

    /// Returns the remedies for the building on `tiles`, to which no path can be laid: moving it, and then demolishing
    /// one of the nearest buildings that are next to a walkway.
    pub(super) fn list_freeing_commands(&self, tiles: &[TileId]) -> Vec<Command> {
        let is_removable = |&tile: &TileId| match self.map[tile].content {
            TileContent::Enclosure(slot) => self.enclosures[slot].animals.is_empty(),
            content => !content.is_pavable(),
        };
        let neighbors = self.layout_index.connected_tiles().iter().flat_map(|&tile| self.map.iter_neighbors(tile));
        let mut blocking_tiles: Vec<TileId> = neighbors.filter(is_removable).collect();
        blocking_tiles.sort_by_key(|tile| tile.chebyshev_distance(tiles[0]));
        let mut commands: Vec<Command> = self.build_relocation_command(tiles).into_iter().collect();
        for tile in blocking_tiles.into_iter().take(MAX_DEMOLITION_COUNT) {
            let Position { x, y } = tile.position();
            commands.push(Command::Demolish { x, y });
        }
        commands
    }

    /// Returns the move of the building on `tiles`, which are in ascending order, to vacant land next to a walkway.
    fn build_relocation_command(&self, tiles: &[TileId]) -> Option<Command> {
        let start: Position = tiles[0].position();
        if let &[tile] = tiles {
            return Some(Command::MoveBuilding { start, end: self.find_site_near(tile)?.position() });
        }
        let min_x: i32 = tiles.iter().map(|tile| tile.position().x).min()?;
        let max_x: i32 = tiles.iter().map(|tile| tile.position().x).max()?;
        let max_y: i32 = tiles.last()?.position().y;
        let side: i32 = 1 + (max_x - min_x).max(max_y - start.y);
        let corner: Position = self.find_vacant_square(side)?.start;
        Some(Command::MoveBuilding { start, end: Position::new(corner.x + start.x - min_x, corner.y) })
    }
}

impl Diagnosis<'_> {
    /// Reports each unreachable building, and a zoo in which nothing is reachable.
    pub(super) fn check_reachability(&mut self) {
        let zoo: &Zoo = self.zoo;
        let buildings: Vec<Vec<TileId>> = zoo.list_unreachable_buildings();
        if !buildings.is_empty() {
            let search: PavingSearch = PavingSearch::from_layout(&zoo.map, &zoo.layout_index);
            for tiles in buildings {
                let discount: i32 = if zoo.is_unreachable_facility(tiles[0]) { FACILITY_DISCOUNT } else { 0 };
                match search.find_path_to(&tiles, &zoo.map) {
                    Some(path) => self.report_missing_path(tiles[0], &path, -discount),
                    None => {
                        let tile: TileId = tiles[0];
                        let remedy: Remedy = Remedy::FreeBuilding(tiles);
                        self.add_finding(Problem::Unreachable, -discount - ENCLOSED_BUILDING_DISCOUNT, tile, remedy);
                    }
                }
            }
        }
        if !zoo.has_reachable_shop_or_exhibit() {
            self.add_finding(Problem::NothingToVisit, 0, zoo.map.gate, Remedy::from_command(Command::ClaimGrant));
            let remedy: Remedy = Remedy::BuildForNeed(Need::Thirst);
            self.add_finding(Problem::NothingToVisit, -FIRST_SHOP_DISCOUNT, zoo.map.gate, remedy);
        }
    }

    /// Suggests paving `path` up to its first existing walkway.
    fn report_missing_path(&mut self, building_tile: TileId, path: &[TileId], urgency_offset: i32) {
        let gap = path.iter().take_while(|&&tile| !self.zoo.map[tile].content.is_walkway());
        let points: Vec<Position> = gap.map(|tile| tile.position()).collect();
        let joins_existing_walkway: bool = points.len() < path.len();
        let remedy: Remedy = Remedy::from_command(Command::LayPath { points });
        if joins_existing_walkway {
            self.add_finding(Problem::PathCut, urgency_offset, path[0], remedy);
        } else {
            self.add_finding(Problem::Unreachable, urgency_offset, building_tile, remedy);
        }
    }
}
