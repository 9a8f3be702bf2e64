//! Random number generation. Each subsystem has its own stream, so extra draws in one do not shift the others. A
//! forecast depends on this to compare two zoos with little noise.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::rules::InclusiveRange;

/// One generator for each subsystem. Each visitor has another, seeded from `arrivals`.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RngStreams {
    pub weather: Xoshiro256PlusPlus,
    pub arrivals: Xoshiro256PlusPlus,
    pub animals: Xoshiro256PlusPlus,
}

impl RngStreams {
    /// Derives every stream from `seed`.
    pub fn new(seed: u64) -> Self {
        let mut seed_rng: Xoshiro256PlusPlus = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            weather: Xoshiro256PlusPlus::from_rng(&mut seed_rng),
            arrivals: Xoshiro256PlusPlus::from_rng(&mut seed_rng),
            animals: Xoshiro256PlusPlus::from_rng(&mut seed_rng),
        }
    }
}

/// Returns a generator that is independent for each pair of `seed` and `stream_index`.
pub(crate) fn create_rng(seed: u64, stream_index: i64) -> Xoshiro256PlusPlus {
    let stream_seed: u64 = xxhash_rust::xxh3::xxh3_64_with_seed(&stream_index.to_le_bytes(), seed);
    Xoshiro256PlusPlus::seed_from_u64(stream_seed)
}

/// Sampling that consumes exactly one `next_u32` per call. `rand` may change its own range algorithms between
/// releases, which would change replays.
pub(crate) trait RandomSampling: Rng {
    /// Returns a value in `0..bound`, or 0 if `bound` is 0.
    #[inline]
    fn sample_index(&mut self, bound: i32) -> i32 {
        // The output is a 32-bit binary fraction, so the high half of the product is less than `bound`.
        let product: u64 = u64::from(self.next_u32()) * bound as u64;
        (product >> u32::BITS) as i32
    }

    /// Returns a value in `span.low..=span.high`.
    #[inline]
    fn sample_span(&mut self, span: InclusiveRange) -> i32 {
        span.low + self.sample_index(span.high - span.low + 1)
    }

    /// Returns true with probability `numerator / denominator`.
    #[inline]
    fn sample_bool(&mut self, numerator: i32, denominator: i32) -> bool {
        self.sample_index(denominator) < numerator
    }

    /// Returns one of `items`, uniformly. Panics if `items` is empty.
    #[inline]
    fn sample_item<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.sample_index(items.len() as i32) as usize]
    }

    /// Returns one of `items` in proportion to `get_weight`, or the first if every weight is 0.
    #[inline]
    fn sample_weighted<T: Copy>(&mut self, items: &[T], get_weight: impl Fn(T) -> i32) -> T {
        let total_weight: i32 = items.iter().map(|&item| get_weight(item)).sum();
        let mut remaining_weight: i32 = self.sample_index(total_weight);
        for &item in items {
            remaining_weight -= get_weight(item);
            if remaining_weight < 0 {
                return item;
            }
        }
        items[0]
    }
}

impl<R: Rng> RandomSampling for R {}
