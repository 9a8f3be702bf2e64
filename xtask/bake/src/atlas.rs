//! Packs the sprites into one page, and writes its JSON manifest. Lengths are at density 1 unless stated otherwise.

use std::cmp::Reverse;

use serde_json::{Map, Value, json};

use crate::Result;
use crate::image::{Image, Position, TRANSPARENT};
use crate::shelf_packing::pack_shelves;
use crate::sprite::{SPRITE_DENSITY, Sprite, Window};

const PAGE_WIDTH: usize = 2048;
const MAX_PAGE_HEIGHT: usize = 2048;
const PAGE_HEIGHT_ALIGNMENT: usize = 64;
const PADDING: usize = 2;
const TILE_WIDTH: usize = 64;
const TILE_HEIGHT: usize = 32;
/// Sprites whose names start with one of these have a hit mask.
const PICKABLE_PREFIXES: [&str; 8] = ["animal/", "visitor/", "staff/", "shop/", "skin/", "fixture/", "gate/", "sign/"];

/// The packed sprites.
pub struct Atlas {
    /// At [`SPRITE_DENSITY`].
    pub page: Image,
    /// The content of `atlas.json`.
    pub manifest: String,
}

/// Packs `sprites`, tallest first. Fails if they need more than [`MAX_PAGE_HEIGHT`] rows.
pub fn pack_sprites(sprites: &[Sprite]) -> Result<Atlas> {
    // Sprites with identical pixels, such as a palm in each season, share the rectangle of the first.
    let find_first_identical = |sprite: &Sprite| sprites.iter().position(|other| other.image == sprite.image);
    let canonical_indices: Vec<usize> = sprites.iter().filter_map(find_first_identical).collect();
    let mut unique_indices: Vec<usize> =
        (0..sprites.len()).filter(|&index| canonical_indices[index] == index).collect();
    unique_indices.sort_by_key(|&index| Reverse(sprites[index].size().height));

    let sizes = unique_indices.iter().map(|&index| sprites[index].size());
    let layout = pack_shelves(sizes, PAGE_WIDTH, PADDING);
    let page_height = layout.height.next_multiple_of(PAGE_HEIGHT_ALIGNMENT);
    if page_height > MAX_PAGE_HEIGHT {
        return Err(format!("the atlas height of {page_height} pixels exceeds the limit of {MAX_PAGE_HEIGHT}").into());
    }

    let mut page = Image::new(PAGE_WIDTH * SPRITE_DENSITY, page_height * SPRITE_DENSITY, TRANSPARENT);
    let mut positions = vec![Position::default(); sprites.len()];
    for (&index, position) in unique_indices.iter().zip(layout.positions) {
        let page_position = Position { x: position.x * SPRITE_DENSITY, y: position.y * SPRITE_DENSITY };
        page.draw_image(&sprites[index].image, page_position);
        positions[index] = position;
    }

    let mut entries = Vec::new();
    for (sprite, canonical_index) in sprites.iter().zip(canonical_indices) {
        entries.push(format_manifest_entry(sprite, positions[canonical_index]));
    }
    let entry_lines = entries.join(",\n");
    let header = format!(r#""size":[{PAGE_WIDTH},{page_height}],"tile":[{TILE_WIDTH},{TILE_HEIGHT}]"#);
    let manifest = format!("{{{header},\"sprites\":[\n{entry_lines}\n]}}\n");
    Ok(Atlas { page, manifest })
}

/// Formats the JSON object of `sprite`, whose image is at `position`. The keys are in the documented order.
fn format_manifest_entry(sprite: &Sprite, position: Position) -> String {
    let [anchor_x, anchor_y] = sprite.anchor;
    let size = sprite.size();
    let whole_sprite = Window { left: -anchor_x, top: -anchor_y, width: size.width as i32, height: size.height as i32 };
    let window = sprite.window.unwrap_or(whole_sprite);
    let page_x = position.x as i32 + anchor_x + window.left;
    let page_y = position.y as i32 + anchor_y + window.top;

    let mut fields = vec![
        format!(r#""name":{}"#, json!(sprite.name)),
        format!(r#""rect":{}"#, json!([page_x, page_y, window.width, window.height])),
        format!(r#""anchor":{}"#, json!([-window.left, -window.top])),
    ];
    if PICKABLE_PREFIXES.iter().any(|prefix| sprite.name.starts_with(prefix)) {
        fields.push(format!(r#""mask":"{:016x}""#, sprite.compute_hit_mask()));
    }
    if !sprite.attachment_points.is_empty() {
        let mut points = Map::new();
        for point in &sprite.attachment_points {
            let rounded_offset = point.offset.map(|coordinate| coordinate.round() as i32);
            points.insert(point.name.to_owned(), json!(rounded_offset));
        }
        fields.push(format!(r#""points":{}"#, Value::Object(points)));
    }
    format!("{{{}}}", fields.join(","))
}
