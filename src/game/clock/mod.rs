//! Decides what time it is. Elapsed time, UTC and the local date are derived here from the host's clocks, and no other
//! module reads those.

mod calendar;
mod estimator;
mod moment;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::account::{ClockState, Date};
use crate::model::{AuditResult, AuditSubject, ElapsedTime, LATEST_MS, Result, UnixTime};
use calendar::DateHistory;
use estimator::TimeEstimator;
pub use moment::Moment;
pub(crate) use sample::ClockSample;

/// The largest difference between a time and its predicted value that does not count as a jump.
const MAX_DRIFT_MS: i64 = 500;
/// The audit's limit on elapsed time: over a million years, reachable only by repeatedly setting the clock.
const MAX_ELAPSED_MS: i64 = 2_i64.pow(56);
/// The audit's limit on the duration of one adjustment. Uptime and the wall clock can each add up to [`LATEST_MS`].
const MAX_ADJUSTMENT_DURATION_MS: i64 = 2 * LATEST_MS;
/// The audit's limit on the end of the date. It exceeds the latest adjustment plus its longest duration.
const MAX_DATE_END_MS: i64 = 4 * LATEST_MS;

/// From elapsed time `start_time`, the estimate of the true time advances from `wall_time` in `zone`.
#[derive(Clone, Serialize, Deserialize)]
struct ClockAdjustment {
    #[serde(rename = "at")]
    start_time: ElapsedTime,
    #[serde(rename = "wall_ms")]
    wall_time: UnixTime,
    zone: String,
}

/// The game's time. A sample moves `target`, and the simulation then advances `now` to it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Clock {
    /// The elapsed time up to which the game has been simulated.
    pub now: ElapsedTime,
    /// The elapsed time of the last sample.
    pub target: ElapsedTime,
    /// The number of gaps with no lower bound on their length: imports, and backward jumps of a clock with no uptime.
    #[serde(rename = "breaks")]
    pub discontinuity_count: i64,
    /// The local date at `now`.
    pub date: Date,
    #[serde(rename = "date_ends_ms")]
    date_end_time: UnixTime,
    #[serde(rename = "last")]
    last_moment: Moment,
    /// The adjustment in effect at `now`.
    #[serde(rename = "setting")]
    current_adjustment: ClockAdjustment,
    /// The adjustments between `now` and `target`, in order.
    #[serde(rename = "coming")]
    pending_adjustments: VecDeque<ClockAdjustment>,
    /// `None` in a save that was written without one, until its first sample.
    #[serde(default)]
    estimator: Option<TimeEstimator>,
    /// The end of the last gap that uptime did not measure.
    #[serde(default)]
    unmeasured_end_time: ElapsedTime,
    /// No correction is applied before this time, unless the device restarts.
    #[serde(default)]
    corrections_resume_time: ElapsedTime,
    #[serde(default)]
    date_history: DateHistory,
}

impl ClockAdjustment {
    fn compute_wall_time(&self, elapsed_time: ElapsedTime) -> UnixTime {
        self.wall_time + (elapsed_time - self.start_time)
    }
}

impl Clock {
    /// Creates a clock at elapsed time 0. Fails if `moment` has an out-of-range value or a malformed zone.
    pub fn new(moment: &Moment) -> Result<Self> {
        let moment = moment.clone().normalize(None)?;
        let current_adjustment = ClockAdjustment {
            start_time: ElapsedTime::ZERO,
            wall_time: UnixTime::from_ms(moment.wall_ms),
            zone: moment.zone.clone(),
        };
        let mut clock = Self {
            now: ElapsedTime::ZERO,
            target: ElapsedTime::ZERO,
            discontinuity_count: 0,
            date: Date(0),
            date_end_time: UnixTime::ZERO,
            estimator: Some(TimeEstimator::new(current_adjustment.wall_time)),
            last_moment: moment,
            current_adjustment,
            pending_adjustments: VecDeque::new(),
            unmeasured_end_time: ElapsedTime::ZERO,
            corrections_resume_time: ElapsedTime::ZERO,
            date_history: DateHistory::default(),
        };
        clock.recompute_date();
        clock.date_history.record_played_date(clock.date);
        Ok(clock)
    }

    /// The estimate of the true time at `now`, which may differ from the device's wall clock.
    pub fn wall_time(&self) -> UnixTime {
        self.current_adjustment.compute_wall_time(self.now)
    }

    /// The estimate of the true time at `target`, which differs from [`Self::wall_time`] during a catch-up.
    pub fn target_time(&self) -> UnixTime {
        self.pending_adjustments.back().unwrap_or(&self.current_adjustment).compute_wall_time(self.target)
    }

    /// Returns the value that the device's wall clock will have at `wall_time`, if it is not changed.
    pub fn to_device_time(&self, wall_time: UnixTime) -> UnixTime {
        UnixTime::from_ms(self.last_moment.wall_ms) + (wall_time - self.target_time())
    }

    pub fn is_caught_up(&self) -> bool {
        self.now == self.target && self.pending_adjustments.is_empty()
    }

    /// Whether the host provides uptime.
    pub const fn has_uptime(&self) -> bool {
        self.last_moment.uptime_ms.is_some()
    }

    pub fn get_state(&self) -> ClockState {
        ClockState {
            now: self.now,
            wall_time: self.wall_time(),
            is_measured: self.has_uptime() && self.now >= self.unmeasured_end_time,
            is_provisional: self.get_estimator().is_provisional(),
        }
    }

    fn get_estimator(&self) -> TimeEstimator {
        self.estimator.unwrap_or_else(|| TimeEstimator::from_unverified_time(self.target_time(), self.target.as_ms()))
    }

    /// Returns the milliseconds by which this clock was corrected forward since it had the state `previous`.
    pub fn compute_forward_correction_ms(&self, previous: &Self) -> i64 {
        let total_ms = self.get_estimator().total_forward_correction_ms;
        total_ms.wrapping_sub(previous.get_estimator().total_forward_correction_ms).clamp(0, LATEST_MS)
    }

    /// Postpones corrections until `resume_time`, so that the time which one adds is not charged to a running turn.
    pub const fn postpone_corrections(&mut self, resume_time: ElapsedTime) {
        self.corrections_resume_time = resume_time;
    }

    /// Makes the estimate `wall_time` at `target`, in the zone of the last sample.
    fn schedule_adjustment(&mut self, wall_time: UnixTime) {
        let zone = self.last_moment.zone.clone();
        self.pending_adjustments.push_back(ClockAdjustment { start_time: self.target, wall_time, zone });
    }

    /// Checks the ranges and order of the stored times, so that no sum of them overflows and each has a date.
    pub fn audit(&self) -> AuditResult {
        let subject = AuditSubject::Clock;
        self.last_moment
            .validate()
            .map_err(|error| subject.build_error("the last sample", format!("invalid ({error})"), "a valid moment"))?;
        subject.check_range("target", self.target, ElapsedTime::ZERO..=ElapsedTime::from_ms(MAX_ELAPSED_MS))?;
        subject.check_range("now", self.now, ElapsedTime::ZERO..=self.target)?;
        let current_start_time = self.current_adjustment.start_time;
        subject.check_range("current adjustment start", current_start_time, ElapsedTime::ZERO..=self.now)?;
        subject.check_range("discontinuity count", self.discontinuity_count, 0..=MAX_ELAPSED_MS)?;
        subject.check_range("date end time", self.date_end_time.as_ms(), 0..=MAX_DATE_END_MS)?;

        let adjustments = std::iter::once(&self.current_adjustment).chain(&self.pending_adjustments);
        let end_times = self.pending_adjustments.iter().map(|next| next.start_time).chain([self.target]);
        for (adjustment, end_time) in adjustments.zip(end_times) {
            subject.check_range("adjustment wall time", adjustment.wall_time.as_ms(), 0..=LATEST_MS)?;
            subject.check_range("adjustment start", adjustment.start_time, ElapsedTime::ZERO..=end_time)?;
            let duration_ms = end_time - adjustment.start_time;
            subject.check_range("adjustment duration_ms", duration_ms, 0..=MAX_ADJUSTMENT_DURATION_MS)?;
        }
        self.estimator.as_ref().map_or(Ok(()), TimeEstimator::audit)
    }

    /// Returns the elapsed time of the next local midnight or pending adjustment, whichever is earlier.
    pub fn find_next_boundary(&self) -> ElapsedTime {
        let midnight = self.now + (self.date_end_time - self.wall_time());
        match self.pending_adjustments.front() {
            Some(adjustment) => midnight.min(adjustment.start_time),
            None => midnight,
        }
    }

    /// Applies the adjustments that `now` has reached, and updates the dates. Returns the milliseconds by which they
    /// moved the estimate backward, or 0.
    pub fn process_boundaries(&mut self) -> i64 {
        let previous_time = self.wall_time();
        let mut is_date_stale = previous_time >= self.date_end_time;
        while let Some(adjustment) = self.pending_adjustments.pop_front_if(|next| next.start_time <= self.now) {
            self.current_adjustment = adjustment;
            is_date_stale = true;
        }
        let backward_shift_ms = previous_time - self.wall_time();
        let is_backward_correction = backward_shift_ms > MAX_DRIFT_MS;
        if is_date_stale {
            let previous_reward_date = self.reward_date();
            self.recompute_date();
            // A journal entry with no estimator is from a release that paid for every local date.
            let may_return = is_backward_correction || self.estimator.is_none();
            let earliest_date = if may_return { self.date } else { previous_reward_date };
            self.date_history.update_held_date(earliest_date, self.date);
        }
        if self.is_caught_up() {
            self.date_history.record_played_date(self.reward_date());
        }
        if is_backward_correction { backward_shift_ms } else { 0 }
    }
}
