//! Intervals of wall time, and a bounded set of them.

use serde::{Deserialize, Serialize};

use crate::model::{AuditResult, AuditSubject, LATEST_MS, UnixTime};

/// The number of intervals that an [`IntervalSet`] retains.
const MAX_INTERVALS: usize = 64;
/// The audit's limit on a time. It exceeds every wall time that the clock's audit permits.
const MAX_TIME_MS: i64 = 4 * LATEST_MS;

/// The time from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TimeInterval {
    pub start: UnixTime,
    pub end: UnixTime,
}

/// Disjoint intervals in chronological order. The earliest is dropped when there are more than [`MAX_INTERVALS`].
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct IntervalSet(Vec<TimeInterval>);

impl TimeInterval {
    /// Returns all time from `start` on.
    pub const fn from_start(start: UnixTime) -> Self {
        Self { start, end: UnixTime::from_ms(MAX_TIME_MS) }
    }

    /// The length in milliseconds, or 0 if `end` precedes `start`.
    pub fn duration_ms(self) -> i64 {
        (self.end - self.start).max(0)
    }

    /// Whether `time` is within the interval or at its end.
    pub fn touches(self, time: UnixTime) -> bool {
        (self.start..=self.end).contains(&time)
    }

    /// Returns the parts of this interval before and after `other`, omitting empty ones.
    pub fn subtract(self, other: Self) -> impl Iterator<Item = Self> {
        let before = Self { start: self.start, end: self.end.min(other.start) };
        let after = Self { start: self.start.max(other.end), end: self.end };
        [before, after].into_iter().filter(|part| part.duration_ms() > 0)
    }

    /// Checks that no difference of the two times overflows.
    pub fn audit(self) -> AuditResult {
        AuditSubject::Membership.check_range("interval start", self.start.as_ms(), 0..=MAX_TIME_MS)?;
        AuditSubject::Membership.check_range("interval end", self.end.as_ms(), self.start.as_ms()..=MAX_TIME_MS)
    }
}

impl IntervalSet {
    pub fn iter(&self) -> impl Iterator<Item = TimeInterval> {
        self.0.iter().copied()
    }

    /// Adds `interval`, merged with those that it overlaps or adjoins. Does nothing if its end precedes its start.
    pub fn insert(&mut self, mut interval: TimeInterval) {
        if interval.end < interval.start {
            return;
        }
        self.0.retain(|other| {
            let is_separate = other.end < interval.start || other.start > interval.end;
            if !is_separate {
                interval.start = interval.start.min(other.start);
                interval.end = interval.end.max(other.end);
            }
            is_separate
        });
        let index = self.0.partition_point(|other| other.start < interval.start);
        self.0.insert(index, interval);
        if self.0.len() > MAX_INTERVALS {
            self.0.remove(0);
        }
    }

    /// Removes the time within `interval`, and returns the milliseconds removed.
    pub fn remove(&mut self, interval: TimeInterval) -> i64 {
        let previous_total_ms = self.compute_total_ms();
        self.0 = self.iter().flat_map(|other| other.subtract(interval)).collect();
        previous_total_ms - self.compute_total_ms()
    }

    fn compute_total_ms(&self) -> i64 {
        self.iter().map(TimeInterval::duration_ms).sum()
    }

    pub fn audit(&self) -> AuditResult {
        AuditSubject::Membership.check_range("interval count", self.0.len(), 0..=2 * MAX_INTERVALS)?;
        self.iter().try_for_each(TimeInterval::audit)
    }
}
