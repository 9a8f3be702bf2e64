//! The contact sheets in `docs/pictures`, for reviewing the art.

use crate::image::{ALPHA, Image, Pixel, WHITE};
use crate::shelf_packing::pack_shelves;
use crate::sprite::Sprite;

const GRASS_COLOR: Pixel = [0.72, 0.8, 0.66, 1.0];
const OVERVIEW_SHEET_WIDTH: usize = 2048;
const SPECIES_SHEET_WIDTH: usize = 900;
const PADDING: usize = 6;

/// Shows every sprite at density 1.
pub fn build_overview_sheet(sprites: &[Sprite]) -> Image {
    let images: Vec<Image> = sprites.iter().map(|sprite| sprite.image.downsample_by_two()).collect();
    build_sheet(&images, OVERVIEW_SHEET_WIDTH, GRASS_COLOR)
}

/// Shows each species at density 2.
pub fn build_species_sheet(sprites: &[Sprite]) -> Image {
    let images: Vec<Image> = filter_species_portraits(sprites).map(|sprite| sprite.image.clone()).collect();
    build_sheet(&images, SPECIES_SHEET_WIDTH, GRASS_COLOR)
}

/// Shows the silhouette of each species at density 2.
pub fn build_silhouette_sheet(sprites: &[Sprite]) -> Image {
    let images: Vec<Image> = filter_species_portraits(sprites).map(build_silhouette).collect();
    build_sheet(&images, SPECIES_SHEET_WIDTH, WHITE)
}

/// Returns the first idle frame of each species.
pub fn filter_species_portraits(sprites: &[Sprite]) -> impl Iterator<Item = &Sprite> {
    sprites.iter().filter(|sprite| sprite.name.starts_with("animal/") && sprite.name.ends_with("/idle_0"))
}

/// Returns the shape of `sprite` in black, without its ground shadow.
pub fn build_silhouette(sprite: &Sprite) -> Image {
    const MAX_SHADOW_ALPHA: f32 = 0.5;
    const EDGE_SHARPNESS: f32 = 4.0;
    let mut image = sprite.image.clone();
    for pixel in &mut image.pixels {
        let alpha = (pixel[ALPHA] - MAX_SHADOW_ALPHA) * EDGE_SHARPNESS;
        *pixel = [0.0, 0.0, 0.0, alpha.clamp(0.0, 1.0)];
    }
    image
}

fn build_sheet(images: &[Image], width: usize, background: Pixel) -> Image {
    let layout = pack_shelves(images.iter().map(Image::size), width, PADDING);
    let mut sheet = Image::new(width, layout.height, background);
    for (image, position) in images.iter().zip(layout.positions) {
        sheet.draw_image(image, position);
    }
    sheet
}
