//! A floating-point RGBA image with premultiplied alpha.

use std::array;
use std::ops::Range;

use resvg::tiny_skia::Pixmap;

use crate::Result;

/// Red, green, blue and alpha, each from 0 to 1. The color channels are premultiplied by alpha.
pub type Pixel = [f32; 4];

pub const RED: usize = 0;
pub const GREEN: usize = 1;
pub const BLUE: usize = 2;
pub const ALPHA: usize = 3;
pub const COLOR_CHANNELS: Range<usize> = RED..ALPHA;

pub const TRANSPARENT: Pixel = [0.0; 4];
pub const WHITE: Pixel = [1.0; 4];

const MAX_CHANNEL_BYTE: f32 = 255.0;
/// A pixel is visible if its alpha exceeds this.
const VISIBLE_ALPHA: f32 = 0.01;

/// A size in pixels.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// A pixel's offset from the top left corner.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub x: usize,
    pub y: usize,
}

/// A rectangle of pixels. `right` and `bottom` are exclusive.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Bounds {
    /// Returns whether `other` lies entirely inside these bounds.
    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left && self.top <= other.top && other.right <= self.right && other.bottom <= self.bottom
    }

    /// Multiplies each coordinate by `factor`.
    pub fn scale(self, factor: usize) -> Self {
        Self {
            left: self.left * factor,
            top: self.top * factor,
            right: self.right * factor,
            bottom: self.bottom * factor,
        }
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// An image whose `pixels` are in row-major order.
#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

/// Composites `source` over `destination` (Porter-Duff source-over).
pub fn blend_over(source: Pixel, destination: Pixel) -> Pixel {
    array::from_fn(|channel| source[channel] + destination[channel] * (1.0 - source[ALPHA]))
}

impl Image {
    /// Creates an image in which every pixel is `background`.
    pub fn new(width: usize, height: usize, background: Pixel) -> Self {
        Self { width, height, pixels: vec![background; width * height] }
    }

    /// Converts 8-bit premultiplied pixels.
    pub fn from_pixmap(pixmap: &Pixmap) -> Self {
        let (byte_pixels, _) = pixmap.data().as_chunks::<4>();
        let pixels = byte_pixels.iter().map(|bytes| bytes.map(|byte| f32::from(byte) / MAX_CHANNEL_BYTE)).collect();
        Self { width: pixmap.width() as usize, height: pixmap.height() as usize, pixels }
    }

    fn from_fn(width: usize, height: usize, compute_pixel: impl Fn(usize, usize) -> Pixel) -> Self {
        let pixels = (0..width * height).map(|index| compute_pixel(index % width, index / width)).collect();
        Self { width, height, pixels }
    }

    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// Returns the pixel in column `x` and row `y`, which must be inside the image.
    pub fn get_pixel(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.width + x]
    }

    /// Returns the alpha of `pixels[index]`, or 0 if `index` is out of range.
    pub fn get_alpha_or_zero(&self, index: usize) -> f32 {
        self.pixels.get(index).map_or(0.0, |pixel| pixel[ALPHA])
    }

    /// Iterates over the pixels and their positions, in row-major order.
    pub fn enumerate_pixels(&self) -> impl Iterator<Item = (Position, Pixel)> {
        self.pixels.iter().enumerate().map(|(index, &pixel)| {
            let position = Position { x: index % self.width, y: index / self.width };
            (position, pixel)
        })
    }

    /// Copies the pixels in `bounds`, which must be inside the image.
    pub fn crop(&self, bounds: Bounds) -> Self {
        let width = bounds.right - bounds.left;
        let height = bounds.bottom - bounds.top;
        Self::from_fn(width, height, |x, y| self.get_pixel(bounds.left + x, bounds.top + y))
    }

    /// Halves the width and the height by averaging each 2x2 block.
    pub fn downsample_by_two(&self) -> Self {
        const BLOCK_OFFSETS: [[usize; 2]; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let block = BLOCK_OFFSETS.map(|[dx, dy]| self.get_pixel(2 * x + dx, 2 * y + dy));
            array::from_fn(|channel| {
                let sum: f32 = block.iter().map(|pixel| pixel[channel]).sum();
                sum / block.len() as f32
            })
        })
    }

    /// Returns the bounding box of the visible pixels, or `None` if there are none.
    pub fn find_visible_bounds(&self) -> Option<Bounds> {
        self.enumerate_pixels()
            .filter(|(_, pixel)| pixel[ALPHA] > VISIBLE_ALPHA)
            .map(|(Position { x, y }, _)| Bounds { left: x, top: y, right: x + 1, bottom: y + 1 })
            .reduce(Bounds::union)
    }

    /// Composites `source` over this image with its top left corner at `origin`. It must fit.
    pub fn draw_image(&mut self, source: &Self, origin: Position) {
        for (position, pixel) in source.enumerate_pixels() {
            let index = (origin.y + position.y) * self.width + origin.x + position.x;
            self.pixels[index] = blend_over(pixel, self.pixels[index]);
        }
    }

    /// Approximates a Gaussian blur with two box blurs of `radius` pixels on each axis.
    pub fn blur(&self, radius: usize) -> Self {
        const PASS_COUNT: usize = 4;
        let mut image = self.clone();
        for _ in 0..PASS_COUNT {
            image = image.blur_rows_and_transpose(radius);
        }
        image
    }

    fn blur_rows_and_transpose(&self, radius: usize) -> Self {
        let kernel_width = (2 * radius + 1) as f32;
        let mut transposed = Self::new(self.height, self.width, TRANSPARENT);
        let mut prefix_sums = vec![TRANSPARENT; self.width + 1];
        for y in 0..self.height {
            for x in 0..self.width {
                let pixel = self.get_pixel(x, y);
                prefix_sums[x + 1] = array::from_fn(|channel| prefix_sums[x][channel] + pixel[channel]);
            }
            for x in 0..self.width {
                let start_sum = prefix_sums[x.saturating_sub(radius)];
                let end_sum = prefix_sums[(x + radius + 1).min(self.width)];
                let mean = array::from_fn(|channel| (end_sum[channel] - start_sum[channel]) / kernel_width);
                transposed.pixels[x * self.height + y] = mean;
            }
        }
        transposed
    }

    /// Encodes the image as an 8-bit RGBA PNG with straight alpha. Fails if the image is empty.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let pixel_bytes: Vec<u8> = (0..self.pixels.len()).flat_map(|index| self.encode_pixel(index)).collect();
        let mut file_bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut file_bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixel_bytes)?;
        writer.finish()?;
        Ok(file_bytes)
    }

    /// Returns `pixels[index]` with straight alpha. A transparent pixel takes the color of an adjacent one, so that
    /// bilinear filtering produces no dark fringe.
    fn encode_pixel(&self, index: usize) -> [u8; 4] {
        let pixel = self.pixels[index];
        let color_source = if is_transparent(pixel) { self.find_colored_neighbor(index) } else { Some(pixel) };
        let Some([red, green, blue, source_alpha]) = color_source else { return [0; 4] };
        [red / source_alpha, green / source_alpha, blue / source_alpha, pixel[ALPHA]].map(quantize_channel)
    }

    fn find_colored_neighbor(&self, index: usize) -> Option<Pixel> {
        let index_offsets = [1, self.width, self.width - 1, self.width + 1];
        index_offsets
            .into_iter()
            .flat_map(|offset| [index + offset, index.wrapping_sub(offset)])
            .filter_map(|neighbor_index| self.pixels.get(neighbor_index).copied())
            .find(|&neighbor| !is_transparent(neighbor))
    }
}

fn quantize_channel(value: f32) -> u8 {
    (value * MAX_CHANNEL_BYTE).round() as u8
}

fn is_transparent(pixel: Pixel) -> bool {
    quantize_channel(pixel[ALPHA]) == 0
}
