//! Shelf packing: rectangles are placed left to right, in rows.

use crate::image::{Position, Size};

/// The result of [`pack_shelves`].
pub struct ShelfLayout {
    /// The top left corner of each rectangle, in input order.
    pub positions: Vec<Position>,
    /// The total height, including padding.
    pub height: usize,
}

/// Places `sizes` in rows of at most `max_width`, with `padding` between rectangles and around the edges.
pub fn pack_shelves(sizes: impl Iterator<Item = Size>, max_width: usize, padding: usize) -> ShelfLayout {
    let mut layout = ShelfLayout { positions: Vec::new(), height: padding };
    let mut cursor = Position { x: padding, y: padding };
    for size in sizes {
        if cursor.x + size.width + padding > max_width {
            cursor = Position { x: padding, y: layout.height };
        }
        layout.positions.push(cursor);
        cursor.x += size.width + padding;
        layout.height = layout.height.max(cursor.y + size.height + padding);
    }
    layout
}
