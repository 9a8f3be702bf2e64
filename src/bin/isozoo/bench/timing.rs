//! Wall-clock measurement and percentiles.

use std::time::{Duration, Instant};

use anyhow::Result;

/// Returns the wall-clock duration of `operation`, without the time to drop its result, or else its error.
pub fn measure_duration<T, E: Into<anyhow::Error>>(operation: impl FnOnce() -> Result<T, E>) -> Result<Duration> {
    let start = Instant::now();
    let result = operation();
    let duration = start.elapsed();
    result.map(|_| duration).map_err(Into::into)
}

/// Returns the nearest-rank percentile. `samples` must not be empty, and `percent` is from 1 to 100.
pub fn compute_percentile(samples: &[Duration], percent: usize) -> Duration {
    let mut sorted_samples = samples.to_vec();
    sorted_samples.sort_unstable();
    let rank = (samples.len() * percent).div_ceil(100);
    sorted_samples[rank - 1]
}

/// Returns the lower median of `samples`, which must not be empty.
pub fn compute_median(samples: &[Duration]) -> Duration {
    compute_percentile(samples, 50)
}
