//! The map, the data derived from its layout, and the routes across it.

mod breadth_first_search;
mod grid;
mod landscape;
mod layout_index;
mod litter;
mod map;
mod route;
mod route_cache;

pub(crate) use super::destinations::Destination;
pub(super) use breadth_first_search::BreadthFirstSearch;
pub(super) use grid::{DIRECTION_COUNT, DirectionMask, POSITIVE_X, POSITIVE_Y};
pub(crate) use grid::{DIRECTION_OFFSETS, Grid, MAX_SIDE, TileId};
pub(crate) use layout_index::{Ambience, Layout, LayoutIndex, WATER_SCENERY_RADIUS};
pub(crate) use litter::{HEAVY_LITTER_AMOUNT, Litter, MAX_LITTER_PER_TILE};
pub(crate) use map::{Map, PLOT_SIDE, Tile, TileContent};
pub(crate) use route::{Leg, MAX_ROUTE_STEPS, Route};
pub(super) use route_cache::RouteCache;
