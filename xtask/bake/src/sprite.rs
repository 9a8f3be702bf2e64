//! A rendered sprite. Lengths are in pixels at density 1 unless stated otherwise.

use crate::image::{ALPHA, Image, Size};

/// The density of [`Sprite::image`].
pub const SPRITE_DENSITY: usize = 2;

/// The part of a sprite that the manifest exposes, relative to the anchor. The drawing continues outside it, so that
/// its edges do not fade when it is stretched.
#[derive(Clone, Copy)]
pub struct Window {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

/// The position at which the renderer puts another sprite's anchor.
#[derive(Clone, Copy)]
pub struct AttachmentPoint {
    pub name: &'static str,
    /// x and y, relative to the anchor.
    pub offset: [f32; 2],
}

/// A sprite that is ready to be packed into the atlas.
pub struct Sprite {
    pub name: String,
    /// At [`SPRITE_DENSITY`].
    pub image: Image,
    /// x and y, relative to the top left corner.
    pub anchor: [i32; 2],
    /// `None` exposes the whole image.
    pub window: Option<Window>,
    pub attachment_points: Vec<AttachmentPoint>,
}

impl Sprite {
    pub fn size(&self) -> Size {
        Size { width: self.image.width / SPRITE_DENSITY, height: self.image.height / SPRITE_DENSITY }
    }

    /// Returns one bit for each cell of an 8x8 grid, set if the cell contains a solid pixel. The cells are in
    /// row-major order from the most significant bit.
    pub fn compute_hit_mask(&self) -> u64 {
        const GRID_SIZE: usize = 8;
        const TOP_LEFT_CELL_BIT: u64 = 1 << 63;
        /// Above the alpha of any ground shadow.
        const SOLID_ALPHA: f32 = 0.6;

        let mut mask = 0;
        for (position, pixel) in self.image.enumerate_pixels() {
            if pixel[ALPHA] > SOLID_ALPHA {
                let row = position.y * GRID_SIZE / self.image.height;
                let column = position.x * GRID_SIZE / self.image.width;
                let cell_index = row * GRID_SIZE + column;
                mask |= TOP_LEFT_CELL_BIT >> cell_index;
            }
        }
        mask
    }
}
