//! A seeded random number generator. The committed art and sounds depend on its exact sequence.

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;
/// The constants of Knuth's MMIX generator.
const LCG_MULTIPLIER: u64 = 6_364_136_223_846_793_005;
const LCG_INCREMENT: u64 = 1_442_695_040_888_963_407;

/// A 64-bit linear congruential generator.
pub struct SeededRng {
    state: u64,
}

impl SeededRng {
    /// Seeds the generator with the FNV-1a hash of `name`.
    pub fn from_name(name: &str) -> Self {
        let mut state = FNV_OFFSET_BASIS;
        for byte in name.bytes() {
            state ^= u64::from(byte);
            state = state.wrapping_mul(FNV_PRIME);
        }
        Self { state }
    }

    /// Returns a uniform sample from `-1.0..1.0`.
    pub fn sample_signed(&mut self) -> f32 {
        self.state = self.state.wrapping_mul(LCG_MULTIPLIER).wrapping_add(LCG_INCREMENT);
        // The high bits have the longest period. The sample takes as many as an `f32` represents exactly.
        let high_bits = self.state >> (u64::BITS - f32::MANTISSA_DIGITS);
        let midpoint = 2_u32.pow(f32::MANTISSA_DIGITS - 1);
        high_bits as f32 / midpoint as f32 - 1.0
    }

    /// Returns a uniform sample from `0.0..1.0`.
    pub fn sample_unsigned(&mut self) -> f32 {
        (self.sample_signed() + 1.0) / 2.0
    }
}
