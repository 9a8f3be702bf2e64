//! The units of meters, levels and durations.

pub const SECOND_MS: i64 = 1000;
pub const MINUTE_MS: i64 = 60 * SECOND_MS;

/// The `permille` of a full bar.
pub const PERMILLE_COMPLETE: i32 = 1000;

/// The maximum of welfare, satisfaction, needs and the other percentage levels.
pub const MAX_LEVEL_PERCENT: i32 = 100;

/// The percentage multiplier that leaves a value unchanged.
pub const NEUTRAL_MULTIPLIER_PERCENT: i64 = 100;

/// Returns `part / total` in permille, clamped to `0..=1000`. A `total` below 1 is treated as 1.
pub fn compute_permille(part: impl Into<i64>, total: impl Into<i64>) -> i32 {
    let part = i128::from(part.into());
    let total = i128::from(total.into()).max(1);
    let scale = i128::from(PERMILLE_COMPLETE);
    (part * scale / total).clamp(0, scale) as i32
}

/// Converts `permille` to a percentage, rounding toward zero.
pub const fn convert_permille_to_percent(permille: i32) -> i32 {
    permille / (PERMILLE_COMPLETE / MAX_LEVEL_PERCENT)
}
