//! Finds sprites in a draw list, and converts between screen and map coordinates.
//!
//! The projection is implemented here again from `FrameHeader` alone, so that the tests do not rely on the scene's own.

use isozoo::*;

/// Half the width of a tile at scale 1.
const TILE_HALF_WIDTH_PX: f32 = 32.0;
/// Half the height of a tile at scale 1.
const TILE_HALF_HEIGHT_PX: f32 = 16.0;

/// A point on the map, in tiles. The center of a tile has integer coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapPoint {
    pub x: f32,
    pub y: f32,
}

impl MapPoint {
    /// Returns the Euclidean distance to `other`, in tiles.
    pub fn measure_distance(self, other: impl Into<Self>) -> f32 {
        let other = other.into();
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl From<Position> for MapPoint {
    fn from(tile: Position) -> Self {
        Self { x: tile.x as f32, y: tile.y as f32 }
    }
}

/// Returns the sprites of `frame` whose name starts with `name_prefix`, in draw order.
pub fn filter_sprites<'frame>(
    frame: &'frame DrawList,
    name_prefix: &'frame str,
) -> impl Iterator<Item = &'frame FrameSprite> {
    frame.sprites.iter().filter(move |sprite| sprite.name().starts_with(name_prefix))
}

/// Returns whether the name of any sprite of `frame` starts with `name_prefix`.
pub fn has_sprite(frame: &DrawList, name_prefix: &str) -> bool {
    filter_sprites(frame, name_prefix).next().is_some()
}

/// Returns whether `point` is within the bounding box of `sprite`.
pub fn contains_point(sprite: &FrameSprite, point: ScreenPoint) -> bool {
    let [left, top, right, bottom] = sprite.edges;
    (left..=right).contains(&point.x) && (top..=bottom).contains(&point.y)
}

pub fn get_sprite_center(sprite: &FrameSprite) -> ScreenPoint {
    let (x, y) = sprite.compute_center();
    ScreenPoint { x, y }
}

/// Returns the screen point of the center of `tile` in the frame of `header`.
pub fn project_tile(tile: Position, header: &FrameHeader) -> ScreenPoint {
    let [offset_x, offset_y] = header.offset;
    let unscaled_x = (tile.x - tile.y) as f32 * TILE_HALF_WIDTH_PX;
    let unscaled_y = (tile.x + tile.y) as f32 * TILE_HALF_HEIGHT_PX;
    ScreenPoint { x: unscaled_x * header.scale + offset_x, y: unscaled_y * header.scale + offset_y }
}

/// Returns the map point under the anchor of `sprite` in the frame of `header`.
pub fn unproject_anchor(sprite: &FrameSprite, header: &FrameHeader) -> MapPoint {
    let anchor = get_sprite_anchor(sprite);
    let [offset_x, offset_y] = header.offset;
    let x_minus_y = (anchor.x - offset_x) / header.scale / TILE_HALF_WIDTH_PX;
    let x_plus_y = (anchor.y - offset_y) / header.scale / TILE_HALF_HEIGHT_PX;
    MapPoint { x: (x_plus_y + x_minus_y) / 2.0, y: (x_plus_y - x_minus_y) / 2.0 }
}

/// Returns the map point under the anchor of each sprite of `frame` whose name starts with `name_prefix`.
pub fn list_map_points(frame: &DrawList, name_prefix: &str) -> Vec<MapPoint> {
    filter_sprites(frame, name_prefix).map(|sprite| unproject_anchor(sprite, &frame.header)).collect()
}

fn get_sprite_anchor(sprite: &FrameSprite) -> ScreenPoint {
    let atlas_entry = atlas_sprite(sprite.name().into()).unwrap().unwrap();
    let [left, top, right, bottom] = sprite.edges;
    let [source_left, _, source_right, _] = sprite.source;
    let is_mirrored = source_left > source_right;
    let anchor_x = if is_mirrored { atlas_entry.width - atlas_entry.anchor_x } else { atlas_entry.anchor_x };
    ScreenPoint {
        x: left + (right - left) * anchor_x as f32 / atlas_entry.width as f32,
        y: top + (bottom - top) * atlas_entry.anchor_y as f32 / atlas_entry.height as f32,
    }
}
