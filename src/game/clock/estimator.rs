//! Estimates the true time from a wall clock that may be wrong.
//!
//! Within one boot the estimate advances by uptime, and changes of the wall clock are ignored. Only the wall clock can
//! measure a restart, and it may be wrong then, so each restart permits one correction in each direction.

use serde::{Deserialize, Serialize};

use crate::model::{
    AuditResult, AuditSubject, EARLIEST_PLAUSIBLE_TIME, LATEST_MS, MS_PER_DAY, MS_PER_HOUR, MS_PER_MINUTE, UnixTime,
};

/// The largest difference between two times that counts as agreement.
const TOLERANCE_MS: i64 = MS_PER_MINUTE;
/// The same, for a wall clock that was set by hand to restore an earlier setting.
const RESTORE_TOLERANCE_MS: i64 = 10 * MS_PER_MINUTE;
/// How long after a restart a forward correction is accepted, if the wall clock was plausible at the restart.
const FORWARD_CORRECTION_TIMEOUT_MS: i64 = MS_PER_HOUR;
/// How long after a restart a backward correction is accepted.
const BACKWARD_CORRECTION_TIMEOUT_MS: i64 = 7 * MS_PER_DAY;
/// How long the wall clock must differ from the estimate by a constant offset before a restart adopts it.
const ADOPTION_DELAY_MS: i64 = 7 * MS_PER_DAY;
/// The longest gap that is measured between two values of a wall clock that is known to be wrong.
const MAX_OFFSET_CLOCK_GAP_MS: i64 = 90 * MS_PER_DAY;

/// What is known about the time between two samples, apart from the wall clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interval {
    /// Uptime measured it.
    Measured { duration_ms: i64 },
    /// Uptime measured it, and no correction may be applied yet.
    Locked { duration_ms: i64 },
    /// The device restarted, so it lasted at least the new uptime.
    Restart { uptime_ms: i64 },
    /// One of the samples has no uptime.
    Unmeasured,
}

/// A wall clock value, and the previous sample that it is compared with.
#[derive(Clone, Copy)]
pub(super) struct Observation {
    /// The estimate at the previous sample.
    pub previous_time: UnixTime,
    pub previous_device_time: UnixTime,
    pub device_time: UnixTime,
    pub interval: Interval,
}

/// The result of one [`Observation`].
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    /// The elapsed time to simulate. It is never negative.
    pub gap_ms: i64,
    /// The true time at the end of the gap.
    pub time: UnixTime,
}

/// Whether the wall clock may move the estimate forward.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum ForwardCorrection {
    Refused,
    /// Permitted for [`FORWARD_CORRECTION_TIMEOUT_MS`] after the restart.
    Permitted,
    /// Permitted with no timeout, because the wall clock was behind the estimate at the restart.
    Expected,
}

/// The evidence against which a wall clock value is accepted or ignored.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct TimeEstimator {
    /// When the save began. An earlier wall clock value is no date.
    start_time: UnixTime,
    since_restart_ms: i64,
    /// The part of recent gaps that only the wall clock measured. It bounds a backward correction.
    unverified_ms: i64,
    forward_correction: ForwardCorrection,
    is_backward_correction_permitted: bool,
    /// Whether the wall clock was changed, and the change has not yet been accepted or ignored.
    has_unevaluated_change: bool,
    /// The estimate that the last correction replaced, minus the current one. Returning to it is accepted once.
    replaced_offset_ms: Option<i64>,
    /// How long the wall clock has run without a change.
    unchanged_ms: i64,
    /// The sum of all forward corrections.
    pub total_forward_correction_ms: i64,
}

impl Estimate {
    /// Returns this estimate moved to `time`, with the same gap.
    const fn with_time(self, time: UnixTime) -> Self {
        Self { gap_ms: self.gap_ms, time }
    }
}

impl Observation {
    /// Returns the estimate for `gap_ms` of elapsed time with no correction.
    fn extrapolate(&self, gap_ms: i64) -> Estimate {
        Estimate { gap_ms, time: self.previous_time + gap_ms }
    }

    fn device_gap_ms(&self) -> i64 {
        self.device_time - self.previous_device_time
    }

    /// Whether the wall clock was wrong at the previous sample, and most likely still has the same offset.
    fn has_unchanged_offset(&self, min_gap_ms: i64) -> bool {
        let previous_offset_ms = self.previous_device_time - self.previous_time;
        let plausible_gaps_ms = min_gap_ms - TOLERANCE_MS..=MAX_OFFSET_CLOCK_GAP_MS;
        if previous_offset_ms.abs() <= TOLERANCE_MS || !plausible_gaps_ms.contains(&self.device_gap_ms()) {
            return false;
        }
        let lag_ms = self.previous_time + min_gap_ms - self.device_time;
        previous_offset_ms > MS_PER_DAY || lag_ms > (self.device_gap_ms() - min_gap_ms).max(0)
    }
}

impl TimeEstimator {
    /// Creates the estimator of a save that begins at `start_time`.
    pub const fn new(start_time: UnixTime) -> Self {
        Self {
            start_time,
            since_restart_ms: 0,
            unverified_ms: 0,
            forward_correction: ForwardCorrection::Refused,
            is_backward_correction_permitted: false,
            has_unevaluated_change: false,
            replaced_offset_ms: None,
            unchanged_ms: 0,
            total_forward_correction_ms: 0,
        }
    }

    /// Creates the estimator of a save that was written without one. Its `time` followed the wall clock, so it may be
    /// corrected once in each direction.
    pub fn from_unverified_time(time: UnixTime, elapsed_ms: i64) -> Self {
        Self {
            unverified_ms: LATEST_MS,
            forward_correction: ForwardCorrection::Permitted,
            is_backward_correction_permitted: true,
            ..Self::new((time - elapsed_ms).max(UnixTime::ZERO))
        }
    }

    /// Whether the estimate may still be moved forward by a correction.
    pub fn is_provisional(&self) -> bool {
        self.is_forward_correction_permitted()
            || self.replaced_offset_ms.is_some()
            || self.start_time < EARLIEST_PLAUSIBLE_TIME
    }

    fn is_forward_correction_permitted(&self) -> bool {
        match self.forward_correction {
            ForwardCorrection::Refused => false,
            ForwardCorrection::Permitted => self.since_restart_ms < FORWARD_CORRECTION_TIMEOUT_MS,
            ForwardCorrection::Expected => true,
        }
    }

    /// Records that `time` is a date of this save, whatever its start was thought to be.
    pub fn include_time(&mut self, time: UnixTime) {
        if self.start_time < EARLIEST_PLAUSIBLE_TIME && time >= EARLIEST_PLAUSIBLE_TIME {
            self.start_time = time;
        }
        self.start_time = self.start_time.min(time);
    }

    /// Returns the estimator for an imported save that `imported` belongs to, on the device that `self` belongs to.
    pub fn merge_import(mut self, imported: &Self) -> Self {
        if self.start_time < EARLIEST_PLAUSIBLE_TIME {
            self.forward_correction = ForwardCorrection::Expected;
        }
        self.include_time(imported.start_time);
        self
    }

    /// Returns the estimate at `observation`, and records its evidence.
    pub fn update(&mut self, observation: &Observation) -> Estimate {
        let estimate = match observation.interval {
            Interval::Measured { duration_ms } | Interval::Locked { duration_ms } => {
                self.estimate_within_boot(observation, duration_ms)
            }
            Interval::Restart { uptime_ms } => self.estimate_after_restart(observation, uptime_ms),
            Interval::Unmeasured => self.estimate_from_wall_clock(observation, 0),
        };
        self.unverified_ms = self.unverified_ms.clamp(0, LATEST_MS);
        estimate.with_time(estimate.time.min(UnixTime::from_ms(LATEST_MS)))
    }

    fn estimate_within_boot(&mut self, observation: &Observation, duration_ms: i64) -> Estimate {
        let mut estimate = observation.extrapolate(duration_ms);
        self.unchanged_ms = (self.unchanged_ms + duration_ms).min(LATEST_MS);
        if (observation.device_gap_ms() - duration_ms).abs() > TOLERANCE_MS {
            self.has_unevaluated_change = true;
            self.unchanged_ms = 0;
        }
        if self.has_unevaluated_change && !matches!(observation.interval, Interval::Locked { .. }) {
            self.has_unevaluated_change = false;
            estimate = self.evaluate_change(estimate, observation.device_time);
        }
        // Updated last, because the change may have occurred at the start of the interval.
        self.since_restart_ms = (self.since_restart_ms + duration_ms).min(LATEST_MS);
        estimate
    }

    /// Returns `estimate`, corrected to `device_time` if that correction is permitted.
    fn evaluate_change(&mut self, estimate: Estimate, device_time: UnixTime) -> Estimate {
        let offset_ms = device_time - estimate.time;
        if offset_ms.abs() <= TOLERANCE_MS {
            self.forward_correction = ForwardCorrection::Refused;
            return estimate;
        }
        if device_time < self.start_time.max(EARLIEST_PLAUSIBLE_TIME) {
            return estimate;
        }
        if estimate.time < EARLIEST_PLAUSIBLE_TIME {
            self.include_time(device_time);
            self.record_forward_correction(offset_ms);
            return estimate.with_time(device_time);
        }
        if offset_ms > 0 && self.is_forward_correction_permitted() {
            // The time that a backward correction removed has already been simulated.
            let simulated_ms = self.replaced_offset_ms.unwrap_or(0).clamp(0, offset_ms);
            self.record_forward_correction(offset_ms);
            return Estimate { gap_ms: estimate.gap_ms + offset_ms - simulated_ms, time: device_time };
        }
        if self.replaced_offset_ms.is_some_and(|replaced_ms| (offset_ms - replaced_ms).abs() <= RESTORE_TOLERANCE_MS) {
            self.record_forward_correction(offset_ms.max(0));
            return estimate.with_time(device_time);
        }
        if offset_ms < 0 && self.is_backward_correction_permitted && self.can_retract(-offset_ms) {
            self.is_backward_correction_permitted = false;
            self.record_backward_correction(-offset_ms);
            return estimate.with_time(device_time);
        }
        estimate
    }

    fn can_retract(&self, duration_ms: i64) -> bool {
        self.since_restart_ms < BACKWARD_CORRECTION_TIMEOUT_MS && duration_ms <= self.unverified_ms + TOLERANCE_MS
    }

    fn record_forward_correction(&mut self, duration_ms: i64) {
        self.forward_correction = ForwardCorrection::Refused;
        self.replaced_offset_ms = None;
        self.unverified_ms += duration_ms;
        self.total_forward_correction_ms = self.total_forward_correction_ms.wrapping_add(duration_ms);
    }

    fn record_backward_correction(&mut self, duration_ms: i64) {
        self.unverified_ms -= duration_ms;
        self.replaced_offset_ms = Some(duration_ms);
    }

    fn estimate_after_restart(&mut self, observation: &Observation, uptime_ms: i64) -> Estimate {
        if self.since_restart_ms >= BACKWARD_CORRECTION_TIMEOUT_MS {
            self.unverified_ms = 0;
        }
        self.since_restart_ms = 0;
        let estimate = self.estimate_from_wall_clock(observation, uptime_ms);
        self.is_backward_correction_permitted = true;
        if self.forward_correction == ForwardCorrection::Refused {
            self.forward_correction = ForwardCorrection::Permitted;
        }
        estimate
    }

    /// Measures an interval of at least `min_gap_ms` by the wall clock.
    fn estimate_from_wall_clock(&mut self, observation: &Observation, min_gap_ms: i64) -> Estimate {
        let device_time = observation.device_time;
        self.has_unevaluated_change = false;
        if observation.has_unchanged_offset(min_gap_ms) {
            return self.estimate_from_offset_clock(observation, min_gap_ms);
        }
        self.unchanged_ms = 0;
        let earliest = observation.extrapolate(min_gap_ms);
        let lag_ms = earliest.time - device_time;
        if lag_ms <= 0 {
            self.include_time(device_time);
            if self.forward_correction == ForwardCorrection::Expected {
                self.record_forward_correction(-lag_ms);
            } else {
                self.unverified_ms -= lag_ms;
            }
            return observation.extrapolate(device_time - observation.previous_time);
        }
        let is_date = device_time >= self.start_time;
        if is_date && (observation.interval == Interval::Unmeasured || lag_ms <= TOLERANCE_MS) {
            return earliest.with_time(device_time);
        }
        self.forward_correction = ForwardCorrection::Expected;
        if is_date && self.can_retract(lag_ms) {
            self.record_backward_correction(lag_ms);
            return earliest.with_time(device_time);
        }
        earliest
    }

    /// Measures an interval between two values of a wall clock whose offset from the estimate is constant. A lasting
    /// offset shows that the estimate is wrong, as it is in a save that began on a wrong date.
    fn estimate_from_offset_clock(&mut self, observation: &Observation, min_gap_ms: i64) -> Estimate {
        let device_time = observation.device_time;
        let estimate = observation.extrapolate(observation.device_gap_ms().max(min_gap_ms));
        self.unverified_ms += estimate.gap_ms - min_gap_ms;
        self.unchanged_ms = (self.unchanged_ms + estimate.gap_ms).min(LATEST_MS);
        if self.unchanged_ms >= ADOPTION_DELAY_MS && device_time >= EARLIEST_PLAUSIBLE_TIME {
            self.include_time(device_time);
            self.forward_correction = ForwardCorrection::Refused;
            self.replaced_offset_ms = Some(estimate.time - device_time);
            return estimate.with_time(device_time);
        }
        if device_time < estimate.time {
            self.forward_correction = ForwardCorrection::Expected;
        }
        estimate
    }

    /// Checks the ranges of the stored times, so that no sum of them overflows.
    pub fn audit(&self) -> AuditResult {
        let subject = AuditSubject::Clock;
        subject.check_range("start time", self.start_time.as_ms(), 0..=2 * LATEST_MS)?;
        subject.check_range("since_restart_ms", self.since_restart_ms, 0..=LATEST_MS)?;
        subject.check_range("unverified_ms", self.unverified_ms, 0..=LATEST_MS)?;
        subject.check_range("unchanged_ms", self.unchanged_ms, 0..=LATEST_MS)?;
        subject.check_range("replaced_offset_ms", self.replaced_offset_ms.unwrap_or(0), -LATEST_MS..=4 * LATEST_MS)
    }
}
