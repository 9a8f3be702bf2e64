//! Tile coordinates and rectangles.

use serde::{Deserialize, Serialize};

/// The coordinates of a tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// The column, from 0.
    pub x: i32,
    /// The row, from 0.
    pub y: i32,
}

/// A rectangle of tiles between two opposite corners, which may be in either order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, uniffi::Record)]
#[serde(deny_unknown_fields)]
pub struct Area {
    /// One corner, inclusive.
    pub start: Position,
    /// The opposite corner, inclusive.
    pub end: Position,
}

impl Position {
    /// Creates the position of column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Area {
    /// Creates the rectangle between two corner tiles, both inclusive.
    pub const fn new(start_x: i32, start_y: i32, end_x: i32, end_y: i32) -> Self {
        Self { start: Position::new(start_x, start_y), end: Position::new(end_x, end_y) }
    }

    /// Returns the same rectangle, with the minimum `x` and `y` in `start`.
    pub(crate) fn to_normalized(self) -> Self {
        let Self { start, end } = self;
        Self::new(start.x.min(end.x), start.y.min(end.y), start.x.max(end.x), start.y.max(end.y))
    }

    pub(crate) fn contains(self, position: Position) -> bool {
        let Self { start, end } = self.to_normalized();
        (start.x..=end.x).contains(&position.x) && (start.y..=end.y).contains(&position.y)
    }

    /// Iterates over the tiles in row-major order.
    pub(crate) fn iter_positions(self) -> impl Iterator<Item = Position> {
        let Self { start, end } = self.to_normalized();
        (start.y..=end.y).flat_map(move |y| (start.x..=end.x).map(move |x| Position { x, y }))
    }
}
