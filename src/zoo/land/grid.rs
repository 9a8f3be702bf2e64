//! Tile ids, directions, and tables with one cell per tile.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::model::{Area, Position};

/// The longest map side, in tiles. It is also the row stride of every grid, so that a `TileId` converts to a position
/// without the map.
pub(crate) const MAX_SIDE: i32 = 128;

/// A direction is a `u8` less than this. Bit 0 is set if it is negative, and bit 1 if it is on the y axis.
pub(crate) const DIRECTION_COUNT: u8 = 4;
pub(crate) const POSITIVE_X: u8 = 0;
pub(crate) const POSITIVE_Y: u8 = 2;
/// The x and y offset of each direction.
pub(crate) const DIRECTION_OFFSETS: [(i32, i32); DIRECTION_COUNT as usize] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
/// The size of a direction in a packed sequence.
pub(super) const BITS_PER_DIRECTION: u8 = 2;
/// Selects the lowest direction of a packed sequence.
pub(super) const PACKED_DIRECTION_MASK: u8 = DIRECTION_COUNT - 1;
const NEGATIVE_DIRECTION_BIT: u8 = 1;

/// A set of directions: bit `n` is direction `n`.
pub(crate) type DirectionMask = u8;

const _: () = assert!(DIRECTION_COUNT as u32 <= DirectionMask::BITS, "DirectionMask needs one bit per direction");
const _: () = assert!(MAX_SIDE * MAX_SIDE <= u16::MAX as i32, "TileId needs one value per tile");

#[inline]
pub(super) const fn reverse_direction(direction: u8) -> u8 {
    direction ^ NEGATIVE_DIRECTION_BIT
}

/// The index of a tile: `y * MAX_SIDE + x`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TileId(pub u16);

impl TileId {
    /// Returns the tile at `position`, which must be on the map.
    pub const fn from_position(position: Position) -> Self {
        Self((position.y * MAX_SIDE + position.x) as u16)
    }

    /// The coordinates of this tile.
    pub const fn position(self) -> Position {
        Position { x: self.0 as i32 % MAX_SIDE, y: self.0 as i32 / MAX_SIDE }
    }

    /// Returns the adjacent tile in `direction`, which must be on the map.
    #[inline]
    pub const fn step_toward(self, direction: u8) -> Self {
        const ID_OFFSETS: [i16; DIRECTION_COUNT as usize] = [1, -1, MAX_SIDE as i16, -MAX_SIDE as i16];
        // The mask removes the bounds check from the search loop.
        let id_offset: i16 = ID_OFFSETS[(direction & PACKED_DIRECTION_MASK) as usize];
        Self(self.0.wrapping_add_signed(id_offset))
    }

    /// Returns the adjacent position in `direction`, which may be off the map.
    pub const fn get_adjacent_position(self, direction: u8) -> Position {
        let (offset_x, offset_y) = DIRECTION_OFFSETS[direction as usize];
        let position: Position = self.position();
        Position { x: position.x + offset_x, y: position.y + offset_y }
    }

    /// The larger of the x and y distances to `other`.
    #[inline]
    pub fn chebyshev_distance(self, other: Self) -> i32 {
        let start: Position = self.position();
        let end: Position = other.position();
        (start.x - end.x).abs().max((start.y - end.y).abs())
    }

    /// The sum of the x and y distances to `other`, which is a lower bound on the steps of a walk.
    #[inline]
    pub fn manhattan_distance(self, other: Self) -> u16 {
        let start: Position = self.position();
        let end: Position = other.position();
        ((start.x - end.x).abs() + (start.y - end.y).abs()) as u16
    }

    /// Returns the square of tiles within `radius`, which may extend off the map.
    pub fn get_area_within(self, radius: i32) -> Area {
        let Position { x, y } = self.position();
        Area::new(x - radius, y - radius, x + radius, y + radius)
    }

    /// Returns the row-major index of the square block of `block_side` tiles that contains this tile.
    pub(super) const fn get_block_index(self, block_side: i32) -> usize {
        let Position { x, y } = self.position();
        let blocks_per_row: i32 = MAX_SIDE / block_side;
        (y / block_side * blocks_per_row + x / block_side) as usize
    }
}

/// One value per tile, indexed by `TileId`. The default grid has no cells.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Grid<T>(pub Vec<T>);

impl<T: Clone> Grid<T> {
    /// Returns a grid of `side_length` rows filled with `value`.
    pub fn new(side_length: i32, value: T) -> Self {
        Self(vec![value; (side_length * MAX_SIDE) as usize])
    }

    /// Resizes the grid to `side_length` rows filled with `value`, reusing its allocation.
    pub fn reset(&mut self, side_length: i32, value: T) {
        self.0.clear();
        self.0.resize((side_length * MAX_SIDE) as usize, value);
    }
}

impl<T> Grid<T> {
    /// Returns the cell of `tile`, or `None` if it is out of range.
    #[inline]
    pub fn get(&self, tile: TileId) -> Option<&T> {
        self.0.get(usize::from(tile.0))
    }

    /// Returns the cell of `tile`, or `None` if it is out of range.
    pub fn get_mut(&mut self, tile: TileId) -> Option<&mut T> {
        self.0.get_mut(usize::from(tile.0))
    }

    /// Whether the grid has no cells.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Removes every cell and keeps the allocation.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<T> Index<TileId> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: TileId) -> &T {
        &self.0[usize::from(tile.0)]
    }
}

impl<T> IndexMut<TileId> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, tile: TileId) -> &mut T {
        &mut self.0[usize::from(tile.0)]
    }
}
