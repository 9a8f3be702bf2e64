//! The 2:1 isometric projection, stateless noise, and easing functions.

use std::ops::{Add, Mul, Sub};

use crate::model::Position;
use crate::zoo::land::{DIRECTION_OFFSETS, TileId};

/// In world pixels.
const TILE_HALF_WIDTH: f32 = 32.0;
pub(super) const TILE_HALF_HEIGHT: f32 = 16.0;

/// A direction is an index into `DIRECTION_OFFSETS`. It has a sign bit and an axis bit.
pub(super) const DIRECTION_SIGN_BIT: u8 = 0b01;
pub(super) const DIRECTION_AXIS_BIT: u8 = 0b10;
pub(super) const DIRECTION_COUNT: u8 = 4;
pub(super) const POSITIVE_X: u8 = 0;
pub(super) const NEGATIVE_X: u8 = DIRECTION_SIGN_BIT;
pub(super) const POSITIVE_Y: u8 = DIRECTION_AXIS_BIT;
pub(super) const NEGATIVE_Y: u8 = DIRECTION_AXIS_BIT | DIRECTION_SIGN_BIT;
pub(super) const DIRECTIONS: [u8; DIRECTION_COUNT as usize] = [POSITIVE_X, NEGATIVE_X, POSITIVE_Y, NEGATIVE_Y];

#[inline]
pub(super) const fn reverse_direction(direction: u8) -> u8 {
    direction ^ DIRECTION_SIGN_BIT
}

#[inline]
pub(super) const fn is_along_x_axis(direction: u8) -> bool {
    direction & DIRECTION_AXIS_BIT == 0
}

/// Returns the perpendicular direction that has the sign of `direction`.
#[inline]
pub(super) const fn swap_axis(direction: u8) -> u8 {
    direction ^ DIRECTION_AXIS_BIT
}

/// A point on the ground, in tiles. Whole numbers are the centers of tiles.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct GroundPoint {
    pub x: f32,
    pub y: f32,
}

impl GroundPoint {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub const fn from_direction(direction: u8) -> Self {
        let unit_vectors = [Self::new(1.0, 0.0), Self::new(-1.0, 0.0), Self::new(0.0, 1.0), Self::new(0.0, -1.0)];
        unit_vectors[(direction % DIRECTION_COUNT) as usize]
    }

    /// Returns the (x, y) of this point in world pixels.
    #[inline]
    pub fn project(self) -> (f32, f32) {
        ((self.x - self.y) * TILE_HALF_WIDTH, (self.x + self.y) * TILE_HALF_HEIGHT)
    }

    /// Returns the point that projects to (`x`, `y`) in world pixels.
    pub fn unproject(x: f32, y: f32) -> Self {
        let x_minus_y = x / TILE_HALF_WIDTH;
        let x_plus_y = y / TILE_HALF_HEIGHT;
        Self::new((x_plus_y + x_minus_y) / 2.0, (x_plus_y - x_minus_y) / 2.0)
    }

    pub fn to_position(self) -> Position {
        Position::new(self.x.round() as i32, self.y.round() as i32)
    }

    #[inline]
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Returns the direction that is nearest to this vector.
    #[inline]
    pub fn to_direction(self) -> u8 {
        if self.x.abs() >= self.y.abs() {
            POSITIVE_X + u8::from(self.x < 0.0)
        } else {
            POSITIVE_Y + u8::from(self.y < 0.0)
        }
    }

    /// Maps the two high bytes of `hash` to a vector whose coordinates are in `-max_offset..=max_offset`.
    #[inline]
    pub fn from_hash(hash: u32, max_offset: f32) -> Self {
        const HALF_BYTE_RANGE: f32 = 127.5;

        let byte_to_offset = |byte: u8| (f32::from(byte) / HALF_BYTE_RANGE - 1.0) * max_offset;
        let [_, _, x_byte, y_byte] = hash.to_le_bytes();
        Self::new(byte_to_offset(x_byte), byte_to_offset(y_byte))
    }
}

impl From<Position> for GroundPoint {
    #[inline]
    fn from(position: Position) -> Self {
        Self::new(position.x as f32, position.y as f32)
    }
}

impl From<TileId> for GroundPoint {
    #[inline]
    fn from(tile: TileId) -> Self {
        tile.position().into()
    }
}

impl Add for GroundPoint {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for GroundPoint {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for GroundPoint {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

pub(super) fn get_neighbor(position: Position, direction: u8) -> Position {
    let (dx, dy) = DIRECTION_OFFSETS[usize::from(direction)];
    Position::new(position.x + dx, position.y + dy)
}

/// Returns a multiply-xorshift hash. Callers use different bit ranges of it as separate random values.
#[inline]
pub(super) fn hash_pair(first: i32, second: i32) -> u32 {
    const FIRST_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    const SECOND_MULTIPLIER: u64 = 0xd6e8_feb8_6659_fd93;

    let packed: u64 = u64::from(first as u32) << u32::BITS | u64::from(second as u32);
    let mixed: u64 = packed.wrapping_add(1).wrapping_mul(FIRST_MULTIPLIER);
    let folded: u64 = mixed ^ (mixed >> u32::BITS);
    (folded.wrapping_mul(SECOND_MULTIPLIER) >> u32::BITS) as u32
}

/// Maps the low 16 bits of `hash` to `0.0..1.0`.
#[inline]
pub(super) fn hash_to_fraction(hash: u32) -> f32 {
    f32::from(hash as u16) / (f32::from(u16::MAX) + 1.0)
}

/// Maps the high 16 bits of `hash` to `0.0..1.0`.
#[inline]
pub(super) fn high_bits_to_fraction(hash: u32) -> f32 {
    hash_to_fraction(hash >> u16::BITS)
}

#[inline]
pub(super) fn choose_by_hash<T: Copy>(choices: &[T], hash: u32) -> T {
    choices[hash as usize % choices.len()]
}

/// Returns the element of `frames` at `time_ms`, in a loop that shows each for `frame_ms`.
#[inline]
pub(super) fn select_loop_frame<T: Copy>(frames: &[T], time_ms: i64, frame_ms: i64) -> T {
    choose_by_hash(frames, (time_ms / frame_ms) as u32)
}

/// Returns the position of `time_ms` in a cycle of `period_ms`, in `0.0..1.0`.
#[inline]
pub(super) fn compute_phase(time_ms: i64, period_ms: i64) -> f32 {
    time_ms.rem_euclid(period_ms) as f32 / period_ms as f32
}

/// Returns 0 at `phase` 0, 1 at `phase` 0.5 and 0 at `phase` 1, with smooth transitions.
#[inline]
pub(super) fn compute_pulse(phase: f32) -> f32 {
    smoothstep(1.0 - (2.0 * phase - 1.0).abs())
}

/// Applies cubic ease-in-out to `progress`, which is clamped to `0.0..=1.0`.
#[inline]
pub(super) fn smoothstep(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

#[inline]
pub(super) fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// Returns smooth value noise in `0.0..1.0`, whose lattice points are `cell_size` tiles apart.
pub(super) fn sample_value_noise(position: Position, cell_size: i32) -> f32 {
    let column = position.x.div_euclid(cell_size);
    let row = position.y.div_euclid(cell_size);
    let compute_weight = |tile: i32| smoothstep(tile.rem_euclid(cell_size) as f32 / cell_size as f32);
    let sample_row = |row: i32| {
        let left_value: f32 = hash_to_fraction(hash_pair(column + cell_size, row));
        let right_value: f32 = hash_to_fraction(hash_pair(column + cell_size + 1, row));
        lerp(left_value, right_value, compute_weight(position.x))
    };
    lerp(sample_row(row), sample_row(row + 1), compute_weight(position.y))
}

/// Returns the position nearest to `position` on a map of `side_length` by `side_length` tiles.
pub(super) fn clamp_to_map(position: Position, side_length: i32) -> Position {
    Position::new(position.x.clamp(0, side_length - 1), position.y.clamp(0, side_length - 1))
}
