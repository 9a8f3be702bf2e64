//! The atlas manifest: each sprite's rectangle, anchor and hit mask.

use once_cell::sync::Lazy;
use serde::Deserialize;

use crate::model::{Result, catch_panic};

/// The number of cells along each side of a hit mask.
const MASK_SIDE: u32 = 8;
/// The central 2 x 2 cells of a hit mask.
const CENTER_CELLS_MASK: u64 = 0x0000_0018_1800_0000;
/// The top left cell of a hit mask. The other cells follow in row-major order, toward the least significant bit.
const FIRST_CELL_MASK: u64 = 1 << (u64::BITS - 1);
const HEXADECIMAL_RADIX: u32 = 16;

pub(in crate::scene) static ATLAS: Lazy<Atlas> = Lazy::new(Atlas::load);

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(in crate::scene) struct Atlas {
    /// Width and height of `atlas@1x.png`.
    size: [i32; 2],
    /// Sorted by name.
    pub sprites: Vec<AtlasEntry>,
}

#[derive(Deserialize)]
pub(in crate::scene) struct AtlasEntry {
    name: &'static str,
    /// X, y, width and height in `atlas@1x.png`.
    rect: [u16; 4],
    anchor: [f32; 2],
    /// The hit mask, in hexadecimal. If it is absent, every cell is solid.
    mask: Option<&'static str>,
    #[serde(default)]
    pub points: AttachmentPoints,
    #[serde(skip)]
    pub sprite: Sprite,
}

/// The offsets in world pixels from a sprite's anchor at which other sprites attach.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(in crate::scene) struct AttachmentPoints {
    pub door: [f32; 2],
    pub screen: [f32; 2],
    pub roof_top: [f32; 2],
    pub hand: [f32; 2],
}

/// The geometry that is needed to draw a sprite.
#[derive(Clone, Copy, Default)]
pub(in crate::scene) struct Sprite {
    /// Left, top, right and bottom, from the anchor.
    pub edges: [f32; 4],
    /// Left, top, right and bottom in the 1x atlas.
    pub source: [u16; 4],
    pub index: u16,
}

#[derive(Clone, Copy)]
pub(in crate::scene) enum SpriteHalf {
    Left,
    Right,
}

/// A sprite's rectangle in pixels of `atlas@1x.png`. Double the values for `atlas@2x.png`.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct AtlasSprite {
    /// The sprite's name, as listed in `docs/art.md`.
    pub name: String,
    /// The left edge of the rectangle.
    pub x: i32,
    /// The top edge of the rectangle.
    pub y: i32,
    /// The width of the rectangle.
    pub width: i32,
    /// The height of the rectangle.
    pub height: i32,
    /// The anchor's distance from `x`. An icon's or an avatar part's anchor is the center of its frame.
    pub anchor_x: i32,
    /// The anchor's distance from `y`.
    pub anchor_y: i32,
}

/// The size of `atlas@1x.png`, in which sprites' sources are measured.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct AtlasSize {
    /// The width in pixels.
    pub width: i32,
    /// The height in pixels.
    pub height: i32,
}

impl Atlas {
    /// Parses the embedded manifest. Panics if it is invalid.
    fn load() -> Self {
        let source: &str = include_str!("../../../assets/atlas/atlas.json");
        let mut atlas: Self = serde_json::from_str(source).expect("assets/atlas/atlas.json must match `Atlas`");
        for (index, entry) in (0..).zip(&mut atlas.sprites) {
            let [x, y, width, height] = entry.rect;
            let [anchor_x, anchor_y] = entry.anchor;
            entry.sprite = Sprite {
                index,
                source: [x, y, x + width, y + height],
                edges: [-anchor_x, -anchor_y, f32::from(width) - anchor_x, f32::from(height) - anchor_y],
            };
        }
        atlas
    }

    /// Iterates over each `segment` for which a sprite is named `{prefix}{segment}{suffix}`, in name order.
    pub fn iter_name_segments(&self, prefix: &str, suffix: &str) -> impl Iterator<Item = &'static str> {
        self.sprites.iter().filter_map(move |entry| entry.name.strip_prefix(prefix)?.strip_suffix(suffix))
    }

    pub fn find_entry(&self, name: &str) -> Option<&AtlasEntry> {
        self.sprites.binary_search_by(|entry| entry.name.cmp(name)).ok().map(|index| &self.sprites[index])
    }
}

impl AtlasEntry {
    /// Tests the 8 x 8 hit mask at (`x_fraction`, `y_fraction`) of the sprite's size. The central 2 x 2 cells always
    /// count as solid, so that a tap between thin parts still hits.
    pub fn is_solid(&self, x_fraction: f32, y_fraction: f32) -> bool {
        let to_cell_coordinate = |fraction: f32| ((fraction * MASK_SIDE as f32) as u32).min(MASK_SIDE - 1);
        let cell_index: u32 = to_cell_coordinate(y_fraction) * MASK_SIDE + to_cell_coordinate(x_fraction);
        let stored_mask: Option<u64> = self.mask.and_then(|digits| u64::from_str_radix(digits, HEXADECIMAL_RADIX).ok());
        let solid_cells: u64 = stored_mask.unwrap_or(u64::MAX) | CENTER_CELLS_MASK;
        solid_cells & (FIRST_CELL_MASK >> cell_index) != 0
    }
}

impl Sprite {
    pub fn get_attachment_points(&self) -> AttachmentPoints {
        ATLAS.sprites[usize::from(self.index)].points
    }

    /// Returns one `half` of the sprite, with the same anchor.
    pub fn crop_to_half(self, half: SpriteHalf) -> Self {
        let [mut left, top, mut right, bottom] = self.edges;
        let [mut source_left, source_top, mut source_right, source_bottom] = self.source;
        let half_width: u16 = (source_right - source_left) / 2;
        match half {
            SpriteHalf::Left => {
                right = left + f32::from(half_width);
                source_right = source_left + half_width;
            }
            SpriteHalf::Right => {
                left += f32::from(half_width);
                source_left += half_width;
            }
        }
        Self {
            edges: [left, top, right, bottom],
            source: [source_left, source_top, source_right, source_bottom],
            ..self
        }
    }
}

impl AtlasSprite {
    fn new(entry: &AtlasEntry) -> Self {
        let [x, y, width, height] = entry.rect.map(i32::from);
        let [anchor_x, anchor_y] = entry.anchor.map(|coordinate| coordinate as i32);
        Self { name: entry.name.to_owned(), x, y, width, height, anchor_x, anchor_y }
    }
}

/// Returns the sprite called `name`, if the atlas has one.
pub(crate) fn find_atlas_sprite(name: &str) -> Result<Option<AtlasSprite>> {
    catch_panic(|| Ok(ATLAS.find_entry(name).map(AtlasSprite::new)))
}

/// Returns every sprite, in manifest order.
pub(crate) fn list_atlas_sprites() -> Result<Vec<AtlasSprite>> {
    catch_panic(|| Ok(ATLAS.sprites.iter().map(AtlasSprite::new).collect()))
}

/// Returns the size of `atlas@1x.png`.
pub(crate) fn get_atlas_size() -> Result<AtlasSize> {
    catch_panic(|| {
        let [width, height] = ATLAS.size;
        Ok(AtlasSize { width, height })
    })
}

pub(in crate::scene) fn find_sprite_name(index: u16) -> Option<&'static str> {
    ATLAS.sprites.get(usize::from(index)).map(|entry| entry.name)
}
