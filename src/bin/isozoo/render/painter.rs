//! The reference renderer. It depends only on the draw list format and the atlas.

use std::collections::HashMap;

use anyhow::{Context, Result};
use isozoo::{DrawList, FrameSprite, GameError, Stage, draw_ground, draw_still};
use tiny_skia::{
    Color, FilterQuality, IntRect, Paint, Pattern, Pixmap, PremultipliedColorU8, Rect, SpreadMode, Transform,
};

use super::ImageSize;

const ATLAS_1X_PNG: &[u8] = include_bytes!("../../../../assets/atlas/atlas@1x.png");
const ATLAS_2X_PNG: &[u8] = include_bytes!("../../../../assets/atlas/atlas@2x.png");
/// Opaque white in ARGB, the identity for color multiplication.
const NO_TINT: u32 = u32::MAX;

/// A rectangle of the atlas with a color multiplied into it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TextureKey {
    /// Left, top, right and bottom, in pixels of the loaded atlas.
    source_edges: [i32; 4],
    rgb: [u8; 3],
}

struct Painter {
    image: Pixmap,
    atlas: Pixmap,
    /// Pixels of `atlas` per pixel of `atlas@1x.png`.
    atlas_density: i32,
    /// tiny-skia cannot multiply by a color while it draws, so each tinted sprite is cached.
    texture_cache: HashMap<TextureKey, Pixmap>,
}

/// Draws the ground chunks and then the sprites of the current view of `stage`.
pub fn paint_stage(stage: &Stage, size: ImageSize) -> Result<Pixmap> {
    let frame_bytes = fill_buffer(|buffer| draw_still(stage, buffer))?;
    let DrawList { header, sprites, chunks, .. } =
        DrawList::from_bytes(&frame_bytes).context("the frame is malformed")?;
    let mut painter = Painter::new(size, header.scale)?;
    let [alpha, red, green, blue] = header.background.to_be_bytes();
    painter.image.fill(Color::from_rgba8(red, green, blue, alpha));
    let [offset_x, offset_y] = header.offset;
    for chunk in chunks {
        let chunk_bytes = fill_buffer(|buffer| draw_ground(stage, chunk.id, buffer))?;
        for mut sprite in FrameSprite::read_all(&chunk_bytes) {
            let [left, top, right, bottom] = sprite.edges.map(|edge| edge * header.scale);
            sprite.edges = [left + offset_x, top + offset_y, right + offset_x, bottom + offset_y];
            painter.draw_sprite(&sprite, header.ground_tint);
        }
    }
    for sprite in &sprites {
        painter.draw_sprite(sprite, NO_TINT);
    }
    Ok(painter.image)
}

/// Returns the bytes that `write` produces. Retries with a larger buffer while `write` reports it too small.
fn fill_buffer(write: impl Fn(&mut [u8]) -> isozoo::Result<i32>) -> Result<Vec<u8>> {
    let mut buffer = Vec::new();
    loop {
        match write(&mut buffer) {
            Ok(length) => return Ok(buffer[..length as usize].to_vec()),
            Err(GameError::OutOfRange { argument, min, .. }) if argument == "buffer" => buffer.resize(min as usize, 0),
            Err(error) => return Err(error.into()),
        }
    }
}

/// Multiplies two color channels in which 255 represents 1.
fn multiply_channels(first: u8, second: u8) -> u8 {
    (u16::from(first) * u16::from(second) / u16::from(u8::MAX)) as u8
}

impl Painter {
    /// Loads the 2x atlas if `scale`, in pixels per 1x atlas pixel, is above 1.
    fn new(size: ImageSize, scale: f32) -> Result<Self> {
        let atlas_density = if scale > 1.0 { 2 } else { 1 };
        let atlas_png = if atlas_density == 2 { ATLAS_2X_PNG } else { ATLAS_1X_PNG };
        let atlas = Pixmap::decode_png(atlas_png)?;
        let image = Pixmap::new(size.width, size.height).context("the image's width or height is 0")?;
        Ok(Self { image, atlas, atlas_density, texture_cache: HashMap::new() })
    }

    /// Draws `sprite` multiplied by the ARGB color `ambient_tint`. Returns `None` if it is empty or out of view.
    fn draw_sprite(&mut self, sprite: &FrameSprite, ambient_tint: u32) -> Option<()> {
        let [left, top, right, bottom] = sprite.edges;
        let destination = Rect::from_ltrb(left, top, right, bottom)?;
        let image_bounds = Rect::from_xywh(0.0, 0.0, self.image.width() as f32, self.image.height() as f32)?;
        destination.intersect(&image_bounds)?;

        let [u0, v0, u1, v1] = sprite.source.map(|edge| i32::from(edge) * self.atlas_density);
        let [alpha, sprite_rgb @ ..] = sprite.tint.to_be_bytes();
        let [_, ambient_rgb @ ..] = ambient_tint.to_be_bytes();
        let rgb = std::array::from_fn(|channel| multiply_channels(sprite_rgb[channel], ambient_rgb[channel]));
        let key = TextureKey { source_edges: [u0.min(u1), v0, u0.max(u1), v1], rgb };
        if !self.texture_cache.contains_key(&key) {
            let texture = self.create_texture(key)?;
            self.texture_cache.insert(key, texture);
        }
        let texture = &self.texture_cache[&key];

        let scale_x = destination.width() / texture.width() as f32;
        let scale_y = destination.height() / texture.height() as f32;
        let is_mirrored = u0 > u1;
        let transform = if is_mirrored {
            Transform::from_row(-scale_x, 0.0, 0.0, scale_y, right, top)
        } else {
            Transform::from_row(scale_x, 0.0, 0.0, scale_y, left, top)
        };
        let opacity = f32::from(alpha) / f32::from(u8::MAX);
        let shader = Pattern::new(texture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, opacity, transform);
        // As on a GPU, edges are not anti-aliased, so adjacent sprites have no gap between them.
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        let pixel_bounds = Rect::from_ltrb(left.round(), top.round(), right.round(), bottom.round())?;
        self.image.fill_rect(pixel_bounds, &paint, Transform::identity(), None);
        Some(())
    }

    fn create_texture(&self, key: TextureKey) -> Option<Pixmap> {
        let [left, top, right, bottom] = key.source_edges;
        let [tint_red, tint_green, tint_blue] = key.rgb;
        let mut texture = self.atlas.clone_rect(IntRect::from_ltrb(left, top, right, bottom)?)?;
        for pixel in texture.pixels_mut() {
            let red = multiply_channels(pixel.red(), tint_red);
            let green = multiply_channels(pixel.green(), tint_green);
            let blue = multiply_channels(pixel.blue(), tint_blue);
            *pixel = PremultipliedColorU8::from_rgba(red, green, blue, pixel.alpha())?;
        }
        Some(texture)
    }
}
