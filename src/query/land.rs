//! Tile, plot and heat map queries.

use serde::Serialize;

use crate::model::{Area, Biome, Fixture, Position, Result, define_enum};
use crate::zoo::Zoo;
use crate::zoo::land::{MAX_LITTER_PER_TILE, PLOT_SIDE, TileContent, TileId};

/// The maximum of `HeatCell::value`.
const MAX_HEAT_VALUE: u32 = 100;

/// The content of a tile.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Enum)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Occupant {
    /// Nothing is built on the tile.
    Empty,
    /// A path.
    Path,
    /// A path over water.
    Bridge,
    /// The zoo's entrance.
    Gate,
    /// Water with no bridge.
    Water,
    /// A fixture.
    Amenity {
        /// The kind of fixture.
        fixture: Fixture,
    },
    /// A shop.
    Shop {
        /// The shop's id.
        id: String,
    },
    /// Part of an enclosure.
    Enclosure {
        /// The enclosure's id.
        id: i32,
    },
}

/// The state of a tile.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TileFigures {
    /// The tile's coordinates.
    pub position: Position,
    /// The tile's biome.
    pub biome: Biome,
    /// The tile's content.
    pub occupant: Occupant,
    /// Whether the tile's plot is owned.
    pub owned: bool,
    /// Whether the tile is a walkway that is reachable from the gate.
    pub connected: bool,
    /// The scenery points from nearby decorations and water.
    pub scenery: i32,
    /// The number of pieces of litter.
    pub litter: i32,
}

/// The dimensions and plots of the map.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct LandFigures {
    /// The side length of the square map, in tiles.
    pub side: i32,
    /// The gate's tile.
    pub gate: Position,
    /// The owned plots.
    pub owned: Vec<Area>,
    /// The plots that can be bought next.
    pub for_sale: Vec<Area>,
    /// The price of the next plot, in coins.
    pub plot_price: i64,
}

define_enum! {
    /// The quantity that a heat map displays.
    HeatLayer {
        /// Recent visitor traffic, where 100 is the busiest tile.
        Footfall,
        /// The mean satisfaction of the visitors recently on the tile.
        Mood,
        /// The amount of litter, where 100 is the maximum per tile.
        Litter,
    }
}

/// One tile of a heat map.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct HeatCell {
    /// The tile's column.
    pub x: i32,
    /// The tile's row.
    pub y: i32,
    /// The layer's value, from 0 to 100.
    pub value: i32,
}

impl Occupant {
    fn from_content(zoo: &Zoo, content: TileContent) -> Self {
        match content {
            TileContent::Empty => Self::Empty,
            TileContent::Path => Self::Path,
            TileContent::Bridge => Self::Bridge,
            TileContent::Gate => Self::Gate,
            TileContent::Water => Self::Water,
            TileContent::Fixture(fixture) => Self::Amenity { fixture },
            TileContent::Shop(slot) => Self::Shop { id: zoo.shops()[slot].id.to_string() },
            TileContent::Enclosure(slot) => Self::Enclosure { id: zoo.enclosures()[slot].id.get() },
        }
    }
}

impl TileFigures {
    pub(crate) fn from_tile(zoo: &Zoo, tile: TileId) -> Self {
        Self {
            position: tile.position(),
            biome: zoo.map()[tile].biome,
            occupant: Occupant::from_content(zoo, zoo.map()[tile].content),
            owned: zoo.map().is_owned(tile),
            connected: zoo.layout_index().is_connected(tile),
            scenery: zoo.layout_index().ambience[tile].scenery.into(),
            litter: zoo.litter().get_amount(tile).into(),
        }
    }
}

impl LandFigures {
    pub(crate) fn from_zoo(zoo: &Zoo) -> Self {
        Self {
            side: zoo.map().side_length,
            gate: zoo.map().gate.position(),
            owned: list_plots(zoo, |tile| zoo.map().is_owned(tile)),
            for_sale: list_plots(zoo, |tile| zoo.is_for_sale(tile)),
            plot_price: zoo.compute_plot_price(),
        }
    }
}

impl HeatLayer {
    /// Iterates over the walkway tiles that have a value in this layer.
    pub(crate) fn iter_cells(self, zoo: &Zoo) -> impl Iterator<Item = HeatCell> {
        let max_sighting_count =
            zoo.map().iter_tile_ids().map(|tile| zoo.heat().visitor_counts[tile]).max().unwrap_or(0);
        let walkway_tiles = zoo.map().iter_tile_ids().filter(|&tile| zoo.map()[tile].content.is_walkway());
        walkway_tiles.filter_map(move |tile| {
            let value = self.compute_value(zoo, tile, max_sighting_count)?;
            let Position { x, y } = tile.position();
            Some(HeatCell { x, y, value: value as i32 })
        })
    }

    /// Returns `None` if `tile` has no data in this layer. `max_sighting_count` is the maximum over all tiles.
    fn compute_value(self, zoo: &Zoo, tile: TileId, max_sighting_count: u32) -> Option<u32> {
        let sighting_count = zoo.heat().visitor_counts[tile];
        let litter_count = u32::from(zoo.litter().get_amount(tile));
        match self {
            Self::Footfall => {
                (sighting_count > 0).then(|| (sighting_count * MAX_HEAT_VALUE).div_ceil(max_sighting_count))
            }
            Self::Mood => zoo.heat().satisfaction_sums[tile].checked_div(sighting_count),
            Self::Litter => (litter_count > 0).then(|| litter_count * MAX_HEAT_VALUE / u32::from(MAX_LITTER_PER_TILE)),
        }
    }
}

/// Returns the tiles of `area` in row-major order. Fails with `OutOfBounds` if one is outside the map.
pub(crate) fn list_tiles(zoo: &Zoo, area: Area) -> Result<Vec<TileFigures>> {
    let mut tiles = Vec::new();
    for position in area.iter_positions() {
        let tile = zoo.map().require_tile(position)?;
        tiles.push(TileFigures::from_tile(zoo, tile));
    }
    Ok(tiles)
}

/// Returns the walkway tiles that have a value in `layer`.
pub(crate) fn build_heat_map(zoo: &Zoo, layer: HeatLayer) -> Vec<HeatCell> {
    layer.iter_cells(zoo).collect()
}

/// Returns the plots whose first tile satisfies `predicate`, in row-major order.
fn list_plots(zoo: &Zoo, predicate: impl Fn(TileId) -> bool) -> Vec<Area> {
    let last_plot_index = zoo.map().side_length / PLOT_SIDE - 1;
    let mut plots = Vec::new();
    for plot in Area::new(0, 0, last_plot_index, last_plot_index).iter_positions() {
        let start = Position::new(plot.x * PLOT_SIDE, plot.y * PLOT_SIDE);
        let end = Position::new(start.x + PLOT_SIDE - 1, start.y + PLOT_SIDE - 1);
        if predicate(TileId::from_position(start)) {
            plots.push(Area { start, end });
        }
    }
    plots
}
