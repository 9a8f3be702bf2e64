//! Unit conversion factors. Durations are real time.

pub(crate) const MS_PER_SECOND: i64 = 1000;
pub(crate) const MS_PER_MINUTE: i64 = 60 * MS_PER_SECOND;
pub(crate) const MS_PER_HOUR: i64 = 60 * MS_PER_MINUTE;
pub(crate) const MS_PER_DAY: i64 = 24 * MS_PER_HOUR;

/// The progress of a completed task, in thousandths.
pub(crate) const PERMILLE_COMPLETE: i32 = 1000;
