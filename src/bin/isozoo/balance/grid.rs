//! Chooses where the model players build: a grid of cells that is aligned with the plots and the starter paths.
//!
//! ```text
//! ########   # path
//! #sssssss   s the service row, for shops and fixtures
//! #eeeeeee   e the enclosure, which has six rows
//! ```

use isozoo::{Area, Biome, Command, Occupant, Position, Result};

use super::player::Player;

/// The side of a cell in tiles, which is half the side of a plot.
pub const CELL_SIDE: i32 = 8;
/// The column of the shop in a service row.
pub const SHOP_COLUMN: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    /// The minimum corner, which is a path tile.
    origin: Position,
}

/// The result of [`build_enclosure`].
pub struct BuiltEnclosure {
    pub id: i32,
    pub cell: Cell,
}

impl Cell {
    /// Returns the tile of the service row at `column`, from 1 to 7.
    pub const fn get_service_tile(self, column: i32) -> Position {
        Position::new(self.origin.x + column, self.origin.y + 1)
    }

    const fn get_enclosure_area(self) -> Area {
        let Position { x, y } = self.origin;
        Area::new(x + 1, y + 2, x + CELL_SIDE - 1, y + CELL_SIDE - 1)
    }
}

/// Returns the area that contains only `position`.
pub const fn create_tile_area(position: Position) -> Area {
    Area { start: position, end: position }
}

/// Returns twice the Manhattan distance from `gate` to the center of `area`, which is always an integer.
fn compute_double_distance(gate: Position, area: Area) -> i32 {
    let distance_x = (area.start.x + area.end.x - 2 * gate.x).abs();
    let distance_y = (area.start.y + area.end.y - 2 * gate.y).abs();
    distance_x + distance_y
}

/// Returns the owned cell nearest to the gate that is not in `excluded_cells` and has no building in its enclosure area.
pub fn find_vacant_cell(player: &Player, excluded_cells: &[Cell]) -> Result<Option<Cell>> {
    let land = player.land()?;
    let mut cells = Vec::new();
    for plot in &land.owned {
        for y in [plot.start.y, plot.start.y + CELL_SIDE] {
            for x in [plot.start.x, plot.start.x + CELL_SIDE] {
                cells.push(Cell { origin: Position::new(x, y) });
            }
        }
    }
    cells.retain(|cell| !excluded_cells.contains(cell));
    cells.sort_by_key(|cell| compute_double_distance(land.gate, cell.get_enclosure_area()));
    for cell in cells {
        let tiles = player.tiles(cell.get_enclosure_area())?;
        if tiles.iter().all(|tile| matches!(tile.occupant, Occupant::Empty | Occupant::Water)) {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// Lays the paths to and around `cell`, and removes its water. Returns whether it is connected to the gate.
pub fn prepare_cell(player: &Player, cell: Cell) -> Result<bool> {
    let gate = player.land()?.gate;
    let origin = cell.origin;
    let enclosure_area = cell.get_enclosure_area();
    let junction = Position::new(gate.x, origin.y);
    let row_end = Position::new(enclosure_area.end.x, origin.y);
    let column_end = Position::new(origin.x, enclosure_area.end.y);
    for segment in [[gate, junction], [junction, origin], [origin, row_end], [origin, column_end]] {
        player.try_perform(Command::LayPath { points: segment.to_vec() })?;
    }
    player.try_perform(Command::ClearArea { area: enclosure_area })?;
    Ok(player.tiles(create_tile_area(column_end))?.iter().all(|tile| tile.connected))
}

/// Builds an enclosure on the nearest vacant cell that can be connected. Buys a plot first if no cell is vacant.
pub fn build_enclosure(player: &Player, biome: Biome) -> Result<Option<BuiltEnclosure>> {
    if find_vacant_cell(player, &[])?.is_none() {
        buy_nearest_plot(player)?;
    }
    let mut unreachable_cells = Vec::new();
    while let Some(cell) = find_vacant_cell(player, &unreachable_cells)? {
        if prepare_cell(player, cell)? {
            let receipt = player.try_perform(Command::BuildEnclosure { area: cell.get_enclosure_area(), biome })?;
            let id = receipt.and_then(|receipt| receipt.enclosure);
            return Ok(id.map(|id| BuiltEnclosure { id, cell }));
        }
        unreachable_cells.push(cell);
    }
    Ok(None)
}

fn buy_nearest_plot(player: &Player) -> Result<()> {
    let land = player.land()?;
    if let Some(plot) = land.for_sale.into_iter().min_by_key(|&plot| compute_double_distance(land.gate, plot)) {
        player.try_perform(Command::BuyPlot { x: plot.start.x, y: plot.start.y })?;
    }
    Ok(())
}
