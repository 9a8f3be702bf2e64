//! Colors that multiply a sprite.

use crate::scene::geometry::lerp;

const ALPHA_SHIFT: u32 = 24;
const ALPHA_MASK: u32 = 0xff << ALPHA_SHIFT;

/// `0xAARRGGBB`, with straight alpha.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::scene) struct Tint(pub u32);

impl Tint {
    pub const WHITE: Self = Self::from_rgb(0xffffff);
    pub const GOLD: Self = Self::from_rgb(0xffd700);
    pub const GREEN: Self = Self::from_rgb(0x4cf04a);
    pub const RED: Self = Self::from_rgb(0xff4a45);
    pub const INK: Self = Self::from_rgb(0x4a3426);

    /// Returns the opaque tint of `color`, which is `0xRRGGBB`.
    pub const fn from_rgb(color: u32) -> Self {
        Self(ALPHA_MASK | color)
    }

    /// Returns the opaque gray of `brightness`, which is in `0.0..=1.0`.
    pub fn from_brightness(brightness: f32) -> Self {
        let channel = (brightness * f32::from(u8::MAX)) as u8;
        Self(u32::from_be_bytes([u8::MAX, channel, channel, channel]))
    }

    /// Multiplies the alpha channel by `opacity`, which is clamped to `0.0..=1.0`.
    #[inline]
    pub fn multiply_opacity(self, opacity: f32) -> Self {
        let alpha: u32 = self.0 >> ALPHA_SHIFT;
        let scaled_alpha = (alpha as f32 * opacity.min(1.0)) as u8;
        let color: u32 = self.0 & !ALPHA_MASK;
        Self(u32::from(scaled_alpha) << ALPHA_SHIFT | color)
    }

    #[inline]
    pub fn multiply(self, other: Self) -> Self {
        self.combine_channels(other, |first, second| (u32::from(first) * u32::from(second) / u32::from(u8::MAX)) as u8)
    }

    /// Interpolates to `other` by `fraction`, which is clamped to `0.0..=1.0`.
    pub fn blend_toward(self, other: Self, fraction: f32) -> Self {
        let fraction: f32 = fraction.clamp(0.0, 1.0);
        self.combine_channels(other, |start, end| lerp(start.into(), end.into(), fraction).round() as u8)
    }

    #[inline]
    fn combine_channels(self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        let own_channels: [u8; 4] = self.0.to_le_bytes();
        let other_channels: [u8; 4] = other.0.to_le_bytes();
        let channels: [u8; 4] = std::array::from_fn(|index| combine(own_channels[index], other_channels[index]));
        Self(u32::from_le_bytes(channels))
    }
}
