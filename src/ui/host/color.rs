//! Arithmetic on `0xRRGGBB` colors.

pub const WHITE: i32 = 0xFFFFFF;
const BLACK: i32 = 0x000000;
/// The share of black in the bottom edge of a raised surface.
const EDGE_BLACK_PERCENT: u16 = 25;

/// Interpolates each sRGB channel from `base` to `tint`. `tint_percent` is from 0 to 100.
pub fn mix_colors(base: i32, tint: i32, tint_percent: u16) -> i32 {
    let mut channels = base.to_be_bytes();
    for (channel, tint_channel) in channels.iter_mut().zip(tint.to_be_bytes()) {
        let weighted_sum = u16::from(*channel) * (100 - tint_percent) + u16::from(tint_channel) * tint_percent;
        *channel = (weighted_sum / 100) as u8;
    }
    i32::from_be_bytes(channels)
}

/// Returns the color of the bottom edge of a raised surface whose face is `color`.
pub(crate) fn darken_color(color: i32) -> i32 {
    mix_colors(color, BLACK, EDGE_BLACK_PERCENT)
}
