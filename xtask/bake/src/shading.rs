//! Lighting, outlines, snow and pale coats. They are computed from the flat drawing, so that all sprites match.
//!
//! Distances are in pixels at the rendering density.

use crate::image::{ALPHA, BLUE, COLOR_CHANNELS, GREEN, Image, Pixel, RED, blend_over};

/// The post-processing of a rasterized drawing. The SVG attribute `data-finish` selects one of the first three.
#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    /// None: for ground, light and any sprite that is tinted or stretched.
    Flat,
    /// A thin outline in a darker shade of the adjacent color: for buildings, whose faces are already lit.
    Outlined,
    /// An outline, and lighting from the upper left.
    Soft,
    /// `Soft`, with snow on the upward-facing surfaces.
    Snowy,
    /// `Soft`, in light grays that preserve the markings. The renderer multiplies it by a coat's color.
    Pale,
}

impl Shading {
    /// Post-processes `image` in place.
    pub fn apply_to(self, image: &mut Image) {
        match self {
            Self::Flat => return,
            Self::Outlined => {}
            Self::Soft => add_lighting(image),
            Self::Snowy => {
                add_snow(image);
                add_lighting(image);
            }
            Self::Pale => {
                convert_to_light_gray(image);
                add_lighting(image);
            }
        }
        add_outline(image);
    }
}

/// Treats the blurred silhouette as a height field, and shades each pixel by its slope along the light's direction.
fn add_lighting(image: &mut Image) {
    const BLUR_RADIUS: usize = 6;
    const LIGHT_DIRECTION_X: usize = 2;
    const LIGHT_DIRECTION_Y: usize = 3;
    const HIGHLIGHT_COLOR: [f32; 3] = [1.0, 0.98, 0.86];
    const HIGHLIGHT_STRENGTH: f32 = 0.6;
    /// Blue is attenuated least, which gives the shadows a cool tint.
    const SHADOW_ATTENUATION: [f32; 3] = [0.44, 0.42, 0.26];
    const SHADOW_STRENGTH: f32 = 1.25;

    let height_field = image.blur(BLUR_RADIUS);
    let index_offset = LIGHT_DIRECTION_Y * image.width + LIGHT_DIRECTION_X;
    for (index, pixel) in image.pixels.iter_mut().enumerate() {
        let lower_right_height = height_field.get_alpha_or_zero(index + index_offset);
        let upper_left_height = height_field.get_alpha_or_zero(index.wrapping_sub(index_offset));
        let slope = lower_right_height - upper_left_height;
        for channel in COLOR_CHANNELS {
            if slope > 0.0 {
                let highlight = HIGHLIGHT_COLOR[channel] * pixel[ALPHA];
                pixel[channel] += (highlight - pixel[channel]) * slope * HIGHLIGHT_STRENGTH;
            } else {
                pixel[channel] += pixel[channel] * SHADOW_ATTENUATION[channel] * slope * SHADOW_STRENGTH;
            }
        }
    }
}

/// Draws a darkened, blurred copy of `image` underneath it.
fn add_outline(image: &mut Image) {
    const BLUR_RADIUS: usize = 2;
    const ALPHA_GAIN: f32 = 6.0;
    const MAX_ALPHA: f32 = 0.85;
    /// Prevents division by zero.
    const MIN_DIVISOR: f32 = 1e-3;
    const BRIGHTNESS: f32 = 0.36;
    const WARM_TINT: [f32; 3] = [0.1, 0.06, 0.06];

    let blurred_image = image.blur(BLUR_RADIUS);
    for (pixel, blurred_pixel) in image.pixels.iter_mut().zip(blurred_image.pixels) {
        let alpha = (blurred_pixel[ALPHA] * ALPHA_GAIN).clamp(0.0, MAX_ALPHA);
        let mut outline_pixel: Pixel = [0.0, 0.0, 0.0, alpha];
        for channel in COLOR_CHANNELS {
            let straight_value = blurred_pixel[channel] / blurred_pixel[ALPHA].max(MIN_DIVISOR);
            outline_pixel[channel] = (straight_value * BRIGHTNESS + WARM_TINT[channel]) * alpha;
        }
        *pixel = blend_over(*pixel, outline_pixel);
    }
}

/// Whitens each pixel that has transparent space above it, to a depth that varies sinusoidally with x.
fn add_snow(image: &mut Image) {
    const MEAN_DEPTH: f32 = 17.0;
    const DEPTH_AMPLITUDE: f32 = 4.0;
    const RADIANS_PER_PIXEL: f32 = 0.22;
    const SNOW_COLOR: [f32; 3] = [0.95, 0.97, 1.0];

    let original = image.clone();
    for (index, pixel) in image.pixels.iter_mut().enumerate() {
        let x = (index % original.width) as f32;
        let depth = MEAN_DEPTH + DEPTH_AMPLITUDE * (x * RADIANS_PER_PIXEL).sin();
        let index_above = index.wrapping_sub(depth as usize * original.width);
        let exposure = 1.0 - original.get_alpha_or_zero(index_above);
        for channel in COLOR_CHANNELS {
            pixel[channel] += (SNOW_COLOR[channel] * pixel[ALPHA] - pixel[channel]) * exposure;
        }
    }
}

fn convert_to_light_gray(image: &mut Image) {
    /// Only eyes are drawn darker than this, and they keep their luminance.
    const EYE_LUMINANCE: f32 = 0.1;
    const TARGET_MEAN_LUMINANCE: f32 = 0.9;
    const CONTRAST: f32 = 0.95;
    const MIN_FUR_LUMINANCE: f32 = 0.36;

    let total_alpha: f32 = image.pixels.iter().map(|pixel| pixel[ALPHA]).sum();
    let total_luminance: f32 = image.pixels.iter().map(compute_luminance).sum();
    let mean_luminance = total_luminance / total_alpha;
    for pixel in image.pixels.iter_mut().filter(|pixel| pixel[ALPHA] > 0.0) {
        let alpha = pixel[ALPHA];
        let mut luminance = compute_luminance(pixel) / alpha;
        if luminance >= EYE_LUMINANCE {
            let deviation = (luminance - mean_luminance) * CONTRAST;
            luminance = (TARGET_MEAN_LUMINANCE + deviation).clamp(MIN_FUR_LUMINANCE, 1.0);
        }
        pixel[COLOR_CHANNELS].fill(luminance * alpha);
    }
}

fn compute_luminance(pixel: &Pixel) -> f32 {
    const WEIGHTS: [f32; 3] = [0.3, 0.55, 0.15];
    WEIGHTS[RED] * pixel[RED] + WEIGHTS[GREEN] * pixel[GREEN] + WEIGHTS[BLUE] * pixel[BLUE]
}
