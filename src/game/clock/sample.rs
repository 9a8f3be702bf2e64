//! Compares the host's clock values with the previous ones, and applies the result to the [`Clock`].

use super::estimator::{Estimate, Interval, Observation, TimeEstimator};
use super::moment::validate_times;
use super::{Clock, MAX_DRIFT_MS, Moment};
use crate::model::{EARLIEST_PLAUSIBLE_TIME, ElapsedTime, LATEST_MS, MS_PER_HOUR, Result, UnixTime};

/// The largest decrease of uptime that counts as an out-of-order sample instead of a restart.
const MAX_REORDERING_MS: i64 = 10_000;
/// The largest difference at which a store's statement time confirms the wall clock.
const MAX_CONFIRMATION_OFFSET_MS: i64 = MS_PER_HOUR;

/// Host clock values that have been validated and compared with the previous ones, but not yet applied.
pub(crate) struct ClockSample {
    /// The elapsed time since the previous sample. It is never negative.
    pub gap_ms: i64,
    /// Whether the sample must be journaled at once, because the wall clock, zone, boot or time source changed.
    pub is_jump: bool,
    /// The estimate of the true time.
    time: UnixTime,
    interval: Interval,
    /// The estimator's state after the sample.
    estimator: TimeEstimator,
    wall_ms: i64,
    uptime_ms: Option<i64>,
    /// `None` if the zone and the boot id are those of the previous sample.
    host_state: Option<HostState>,
}

/// The fields of a [`Moment`] that rarely change.
struct HostState {
    zone: String,
    boot_id: Option<String>,
}

impl Clock {
    /// Compares `moment` with the previous sample. Fails if it has an out-of-range value or a malformed zone.
    pub fn evaluate_moment(&self, moment: Moment) -> Result<ClockSample> {
        let moment = moment.normalize(Some(&self.last_moment.zone))?;
        let boot_id = moment.boot.or_else(|| self.last_moment.boot.clone());
        let host_state = HostState { zone: moment.zone, boot_id };
        Ok(self.build_sample(moment.wall_ms, moment.uptime_ms, Some(host_state)))
    }

    /// Like [`Self::evaluate_moment`], with the previous zone and boot id. It does not allocate, so it can be called
    /// on every frame.
    pub fn evaluate_times(&self, wall_ms: i64, uptime_ms: Option<i64>) -> Result<ClockSample> {
        validate_times(wall_ms, uptime_ms)?;
        Ok(self.build_sample(wall_ms, uptime_ms, None))
    }

    fn build_sample(&self, mut wall_ms: i64, mut uptime_ms: Option<i64>, host_state: Option<HostState>) -> ClockSample {
        let previous = &self.last_moment;
        let is_same_zone = host_state.as_ref().is_none_or(|state| state.zone == previous.zone);
        let is_same_boot = host_state.as_ref().is_none_or(|state| state.boot_id == previous.boot);

        // Samples from two threads can arrive out of order. Applying the older one would count their interval twice.
        if is_same_boot && self.is_out_of_order(uptime_ms) {
            wall_ms = previous.wall_ms;
            uptime_ms = previous.uptime_ms;
        }
        let interval =
            if is_same_boot { self.classify_interval(uptime_ms) } else { self.classify_boot_change(uptime_ms) };
        let mut estimator = self.get_estimator();
        let previous_correction_ms = estimator.total_forward_correction_ms;
        let Estimate { gap_ms, time } = self.estimate_time(&mut estimator, UnixTime::from_ms(wall_ms), interval);

        let has_device_clock_jumped = (wall_ms - previous.wall_ms - gap_ms).abs() > MAX_DRIFT_MS;
        let has_estimate_jumped = (time - self.target_time() - gap_ms).abs() > MAX_DRIFT_MS
            || estimator.total_forward_correction_ms != previous_correction_ms;
        // Unless this is journaled, a crash could lose the first uptime, leaving only the wall clock.
        let has_source_changed = uptime_ms.is_some() != previous.uptime_ms.is_some();
        let has_host_changed =
            !is_same_boot || !is_same_zone || has_source_changed || matches!(interval, Interval::Restart { .. });
        let is_jump = has_device_clock_jumped || has_estimate_jumped || has_host_changed;
        ClockSample { gap_ms, is_jump, time, interval, estimator, wall_ms, uptime_ms, host_state }
    }

    fn estimate_time(&self, estimator: &mut TimeEstimator, device_time: UnixTime, interval: Interval) -> Estimate {
        // A host that has no uptime passes a `wall_ms` of 0 when it does not know the time.
        if self.last_moment.wall_ms == 0 && self.last_moment.uptime_ms.is_none() && device_time != UnixTime::ZERO {
            estimator.include_time(device_time);
            return Estimate { gap_ms: 0, time: device_time };
        }
        estimator.update(&Observation {
            previous_time: self.target_time(),
            previous_device_time: UnixTime::from_ms(self.last_moment.wall_ms),
            device_time,
            interval,
        })
    }

    /// Whether `uptime_ms` precedes the previous sample's by at most [`MAX_REORDERING_MS`].
    fn is_out_of_order(&self, uptime_ms: Option<i64>) -> bool {
        let Some(uptime_ms) = uptime_ms else { return false };
        let Some(previous_uptime_ms) = self.last_moment.uptime_ms else { return false };
        (1..=MAX_REORDERING_MS).contains(&(previous_uptime_ms - uptime_ms))
    }

    /// Classifies the interval up to a sample that has `uptime_ms` and the previous boot id.
    fn classify_interval(&self, uptime_ms: Option<i64>) -> Interval {
        let Some(uptime_ms) = uptime_ms else { return Interval::Unmeasured };
        let Some(previous_uptime_ms) = self.last_moment.uptime_ms else { return Interval::Unmeasured };
        if uptime_ms < previous_uptime_ms && self.last_moment.boot.is_none() {
            // The sample may instead be a delayed one, so its uptime is no lower bound.
            return Interval::Restart { uptime_ms: 0 };
        }
        let duration_ms = (uptime_ms - previous_uptime_ms).max(0);
        if self.target + duration_ms < self.corrections_resume_time {
            Interval::Locked { duration_ms }
        } else {
            Interval::Measured { duration_ms }
        }
    }

    /// Classifies the interval up to a sample that has `uptime_ms` and a new boot id. The first id is no restart.
    fn classify_boot_change(&self, uptime_ms: Option<i64>) -> Interval {
        if self.last_moment.boot.is_none() {
            return Interval::Unmeasured;
        }
        Interval::Restart { uptime_ms: uptime_ms.unwrap_or(0) }
    }

    /// Advances `target` by the gap of `sample`. A jump takes effect at the end of that gap.
    pub fn apply_sample(&mut self, sample: ClockSample) {
        if sample.uptime_ms.is_none() && sample.wall_ms < self.last_moment.wall_ms - MAX_DRIFT_MS {
            self.discontinuity_count += 1;
        }
        self.target += sample.gap_ms;
        match sample.interval {
            Interval::Measured { duration_ms } | Interval::Locked { duration_ms } if duration_ms == sample.gap_ms => {}
            _ => {
                self.unmeasured_end_time = self.target;
                self.corrections_resume_time = ElapsedTime::ZERO;
            }
        }
        self.estimator = Some(sample.estimator);
        self.last_moment.wall_ms = sample.wall_ms;
        self.last_moment.uptime_ms = sample.uptime_ms;
        if let Some(host_state) = sample.host_state {
            self.last_moment.zone = host_state.zone;
            self.last_moment.boot = host_state.boot_id;
        }
        if sample.is_jump {
            self.schedule_adjustment(sample.time);
        }
    }

    /// Adopts the wall clock if it agrees with `store_time`, the time of a new statement, and the estimate does not.
    pub fn confirm_device_time(&mut self, store_time: UnixTime) {
        let device_time = UnixTime::from_ms(self.last_moment.wall_ms);
        let is_device_time_confirmed = (device_time - store_time).abs() <= MAX_CONFIRMATION_OFFSET_MS;
        let is_estimate_wrong = (device_time - self.target_time()).abs() > MAX_CONFIRMATION_OFFSET_MS;
        if is_device_time_confirmed && is_estimate_wrong {
            let mut estimator = self.get_estimator();
            estimator.include_time(device_time);
            self.estimator = Some(estimator);
            self.schedule_adjustment(device_time);
        }
    }

    /// Returns a copy of this imported clock that continues at the estimate of `device_clock`. The difference of the
    /// two estimates is the gap, because the uptimes of two devices are unrelated.
    pub fn transfer_to_device(&self, device_clock: &Self) -> Self {
        let mut time = device_clock.target_time();
        if time < EARLIEST_PLAUSIBLE_TIME {
            time = time.max(self.target_time());
        }
        let mut estimator = device_clock.get_estimator().merge_import(&self.get_estimator());
        estimator.include_time(time);

        let mut clock = self.clone();
        clock.target += (time - self.target_time()).max(0);
        clock.unmeasured_end_time = clock.target;
        clock.corrections_resume_time = ElapsedTime::ZERO;
        clock.discontinuity_count += 1;
        clock.estimator = Some(estimator);
        clock.last_moment = device_clock.last_moment.clone();
        clock.schedule_adjustment(time.min(UnixTime::from_ms(LATEST_MS)));
        clock
    }
}
