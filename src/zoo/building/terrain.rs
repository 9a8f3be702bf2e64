//! The commands for paths, water, biomes, fixtures and plots.

use super::Edit;
use crate::model::{Area, Biome, Fixture, GameError, Plan, Position, Result, require, require_within};
use crate::zoo::Zoo;
use crate::zoo::land::{Map, Tile, TileContent, TileId};

/// The most tiles that one command may cover.
const MAX_COMMAND_TILES: i64 = 1024;
/// The plots that the starter zoo owns, which do not raise the plot price.
const STARTER_PLOT_COUNT: usize = 2;

impl Map {
    /// Returns the tiles of `area`. Fails if it is off the map, too large or not fully owned.
    pub(super) fn require_owned_area(&self, area: Area) -> Result<Vec<TileId>> {
        self.require_tile(area.start)?;
        self.require_tile(area.end)?;
        require_within("tiles", area.iter_positions().count() as i64, 1..=MAX_COMMAND_TILES)?;
        area.iter_positions().map(|position| self.require_owned_tile(position)).collect()
    }

    /// Returns the tiles of a path through `points`. Each segment runs along the x axis first, then along the y axis.
    fn trace_path(&self, points: &[Position]) -> Result<Vec<TileId>> {
        require_within("points", points.len() as i64, 1..=MAX_COMMAND_TILES)?;
        let mut position: Position = points[0];
        let mut tiles: Vec<TileId> = vec![self.require_pavable_tile(position)?];
        for &point in points {
            self.require_tile(point)?;
            while position != point {
                if position.x == point.x {
                    position.y += (point.y - position.y).signum();
                } else {
                    position.x += (point.x - position.x).signum();
                }
                tiles.push(self.require_pavable_tile(position)?);
                require_within("tiles", tiles.len() as i64, 1..=MAX_COMMAND_TILES)?;
            }
        }
        Ok(tiles)
    }

    fn require_pavable_tile(&self, position: Position) -> Result<TileId> {
        let tile: TileId = self.require_owned_tile(position)?;
        require(self[tile].content.is_pavable(), GameError::TileOccupied { x: position.x, y: position.y })?;
        Ok(tile)
    }
}

impl Zoo {
    /// Plans to change each distinct one of `tiles` for which `get_change` returns a new state and its cost.
    fn plan_tile_changes(
        &self,
        mut tiles: Vec<TileId>,
        subject: &str,
        get_change: impl Fn(Tile) -> Option<(Tile, i64)>,
    ) -> Result<Plan<Self>> {
        tiles.sort_unstable();
        tiles.dedup();
        let mut edit: Edit = Edit::default();
        let mut total_cost: i64 = 0;
        for tile in tiles {
            if let Some((new_state, cost)) = get_change(self.map[tile]) {
                edit.tiles.push((tile, new_state));
                total_cost += cost;
            }
        }
        require(!edit.tiles.is_empty(), GameError::NothingToDo)?;
        self.plan_construction(edit, total_cost, subject)
    }

    pub(in crate::zoo) fn plan_lay_path(&self, points: &[Position]) -> Result<Plan<Self>> {
        self.plan_tile_changes(self.map.trace_path(points)?, "path", |tile| match tile.content {
            TileContent::Empty => Some((Tile { content: TileContent::Path, ..tile }, self.rules.land.path)),
            TileContent::Water => Some((Tile { content: TileContent::Bridge, ..tile }, self.rules.land.bridge)),
            _ => None,
        })
    }

    pub(in crate::zoo) fn plan_dig_water(&self, area: Area) -> Result<Plan<Self>> {
        self.plan_tile_changes(self.map.require_owned_area(area)?, "pond", |tile| match tile.content {
            TileContent::Empty => Some((Tile { content: TileContent::Water, ..tile }, self.rules.land.water)),
            _ => None,
        })
    }

    pub(in crate::zoo) fn plan_paint_biome(&self, area: Area, biome: Biome) -> Result<Plan<Self>> {
        self.plan_tile_changes(self.map.require_owned_area(area)?, &biome.to_string(), |tile| {
            let is_paintable: bool = tile.biome != biome && !matches!(tile.content, TileContent::Enclosure(_));
            is_paintable.then_some((Tile { biome, ..tile }, self.rules.land.paint))
        })
    }

    pub(in crate::zoo) fn plan_place_fixture(&self, fixture: Fixture, position: Position) -> Result<Plan<Self>> {
        let tile: TileId = self.map.require_empty_tile(position)?;
        self.require_unlocked(|topic| topic.fixtures.contains(&fixture))?;
        let edit: Edit = Edit::from_tiles(vec![self.map.build_content_change(tile, TileContent::Fixture(fixture))]);
        self.plan_construction(edit, self.rules.fixtures[fixture].cost, &fixture.to_string())
    }

    /// Returns the content that remains after clearing `content`, and the coins that its refund is based on, or `None`
    /// if `ClearArea` does not remove it. Water may be part of the landscape, so it has no refund.
    pub fn get_removal_result(&self, content: TileContent) -> Option<(TileContent, i64)> {
        match content {
            TileContent::Path => Some((TileContent::Empty, self.rules.land.path)),
            TileContent::Bridge => Some((TileContent::Water, self.rules.land.bridge)),
            TileContent::Water => Some((TileContent::Empty, 0)),
            TileContent::Fixture(fixture) => Some((TileContent::Empty, self.rules.fixtures[fixture].cost)),
            TileContent::Empty | TileContent::Gate | TileContent::Shop(_) | TileContent::Enclosure(_) => None,
        }
    }

    pub(in crate::zoo) fn plan_clear_area(&self, area: Area) -> Result<Plan<Self>> {
        let mut edit: Edit = Edit::default();
        let mut total_cost: i64 = 0;
        for tile in self.map.require_owned_area(area)? {
            if let Some((remaining_content, cost)) = self.get_removal_result(self.map[tile].content) {
                edit.tiles.push(self.map.build_content_change(tile, remaining_content));
                total_cost += cost;
            }
        }
        require(!edit.tiles.is_empty(), GameError::NothingToDo)?;
        self.plan_removal(edit, self.compute_refund(total_cost), "")
    }

    /// Returns the cost in coins of the next plot. It rises with each plot bought.
    pub fn compute_plot_price(&self) -> i64 {
        let bought_count: usize = self.map.count_owned_plots().saturating_sub(STARTER_PLOT_COUNT);
        self.rules.land.first_plot + self.rules.land.plot_increase * bought_count as i64
    }

    /// Returns whether the plot that contains `tile` is not owned and shares an edge with an owned plot.
    pub fn is_for_sale(&self, tile: TileId) -> bool {
        !self.map.is_owned(tile) && self.map.is_adjacent_to_owned_plot(tile)
    }

    pub(in crate::zoo) fn plan_buy_plot(&self, position: Position) -> Result<Plan<Self>> {
        let tile: TileId = self.map.require_tile(position)?;
        require(!self.map.is_owned(tile), GameError::NothingToDo)?;
        require(self.map.is_adjacent_to_owned_plot(tile), GameError::NotAdjacent)?;
        let owned_plots: u64 = self.map.owned_plots | Map::get_plot_mask(tile);
        let edit: Edit = Edit { owned_plots: Some(owned_plots), ..Edit::default() };
        self.plan_construction(edit, self.compute_plot_price(), "land")
    }
}
