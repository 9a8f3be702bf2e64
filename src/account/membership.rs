//! The VIP state that all profiles of a save share: the subscription, temporary passes and the current season.

use serde::{Deserialize, Serialize};

use super::{Entitlements, IntervalSet, PassSeason, TimeInterval};
use crate::model::{AuditResult, AuditSubject, ElapsedTime, LATEST_MS, UnixTime};

/// The sources of VIP access.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Membership {
    pub entitlements: Entitlements,
    /// The elapsed time that remains on temporary passes. It does not decrease while a subscription is active.
    #[serde(rename = "lent_ms")]
    pub pass_remaining_ms: i64,
    /// The lower bound that [`Self::clamp_to_store_time`] applies: the latest store time, plus the uptime since then.
    #[serde(rename = "floor_ms")]
    time_floor: UnixTime,
    /// When the stores' reports take effect on `time_floor` and on the past. For a report that arrives during a
    /// catch-up, this is its end; otherwise the whole absence would be simulated with the status of its last instant.
    #[serde(rename = "floor_rises_at")]
    report_time: ElapsedTime,
    /// The value that `time_floor` had before an import. It applies again at `report_time`.
    #[serde(default)]
    imported_time_floor: UnixTime,
    /// Whether the paid periods have changed since [`Self::take_due_paid_periods`] last returned them.
    #[serde(default)]
    has_unapplied_periods: bool,
    /// When temporary pass time was consumed.
    #[serde(default)]
    consumed_pass_time: IntervalSet,
    /// The pass time that was added while the clock was provisional.
    #[serde(default)]
    provisional_pass_ms: i64,
    /// The part of `pass_remaining_ms` that is not consumed before `reservation_end_time`.
    #[serde(default)]
    reserved_pass_ms: i64,
    #[serde(default)]
    reservation_end_time: ElapsedTime,
}

/// The membership's effect on each profile at one instant.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct MembershipStatus {
    #[serde(rename = "vip")]
    pub is_vip: bool,
    pub season: PassSeason,
}

/// One instant of the game's clock.
#[derive(Clone, Copy)]
pub(crate) struct ClockState {
    pub now: ElapsedTime,
    pub wall_time: UnixTime,
    /// Whether uptime measured the time that follows `now`.
    pub is_measured: bool,
    /// Whether a correction may still move the clock forward.
    pub is_provisional: bool,
}

impl Membership {
    /// Removes all purchases. They belong to a store account, so an exported save must not contain their tokens.
    pub fn clear_purchases(&mut self) {
        self.copy_purchases_from(&Self::default(), ElapsedTime::ZERO);
    }

    /// Replaces the purchases with those of `source`, whose store time takes effect at `report_time`.
    pub fn copy_purchases_from(&mut self, source: &Self, report_time: ElapsedTime) {
        self.entitlements = source.entitlements.clone();
        self.time_floor = UnixTime::ZERO;
        self.imported_time_floor = source.time_floor.max(source.imported_time_floor);
        self.schedule_report(report_time);
    }

    /// Makes the recorded reports take effect on the time floor and on the past at `report_time`.
    pub const fn schedule_report(&mut self, report_time: ElapsedTime) {
        self.report_time = report_time;
        self.has_unapplied_periods = true;
    }

    /// Checks that the stored times can be converted to dates.
    pub fn audit(&self) -> AuditResult {
        let subject = AuditSubject::Membership;
        let valid_times = UnixTime::ZERO..=UnixTime::from_ms(LATEST_MS);
        subject.check_range("time floor", self.time_floor, valid_times.clone())?;
        subject.check_range("imported time floor", self.imported_time_floor, valid_times.clone())?;
        subject.check_range("latest store time", self.entitlements.latest_store_time, valid_times)?;
        subject.check_range("provisional_pass_ms", self.provisional_pass_ms, 0..=LATEST_MS)?;
        subject.check_range("reserved_pass_ms", self.reserved_pass_ms, 0..=self.pass_remaining_ms.max(0))?;
        self.consumed_pass_time.audit()?;
        self.entitlements.paid_periods.audit()
    }

    /// Returns `wall_time`, or the time floor if that is later.
    pub fn clamp_to_store_time(&self, wall_time: UnixTime) -> UnixTime {
        wall_time.max(self.time_floor)
    }

    /// Returns the end of the subscription, or `None` if it is not active at `wall_time`.
    pub fn find_subscription_end(&self, wall_time: UnixTime) -> Option<UnixTime> {
        self.entitlements.find_active_access_end(self.clamp_to_store_time(wall_time))
    }

    /// Whether a subscription or a temporary pass is active at `wall_time`.
    pub fn grants_vip(&self, wall_time: UnixTime) -> bool {
        self.pass_remaining_ms > 0 || self.find_subscription_end(wall_time).is_some()
    }

    /// Applies a due update of `time_floor`, records a passed expiry, and returns the status at `clock`.
    pub fn update_status(&mut self, clock: ClockState) -> MembershipStatus {
        if clock.now >= self.report_time {
            self.time_floor = self.time_floor.max(self.entitlements.latest_store_time).max(self.imported_time_floor);
        }
        if clock.now >= self.reservation_end_time {
            self.reserved_pass_ms = 0;
        }
        if !clock.is_provisional {
            self.provisional_pass_ms = 0;
        }
        let clamped_time = self.clamp_to_store_time(clock.wall_time);
        self.entitlements.record_expiry(clamped_time);
        MembershipStatus { is_vip: self.grants_vip(clock.wall_time), season: PassSeason::from_time(clamped_time) }
    }

    /// If a report is due at `now`, refunds the pass time that was consumed in paid periods, and returns the periods.
    pub fn take_due_paid_periods(&mut self, now: ElapsedTime) -> Vec<TimeInterval> {
        if !self.has_unapplied_periods || now < self.report_time {
            return Vec::new();
        }
        self.has_unapplied_periods = false;
        let periods: Vec<TimeInterval> = self.entitlements.paid_periods.iter().collect();
        for &period in &periods {
            self.refund_pass_time(period);
        }
        periods
    }

    fn is_floor_advancing(&self, clock: ClockState) -> bool {
        clock.is_measured && (1..LATEST_MS).contains(&self.time_floor.as_ms())
    }

    /// Returns the milliseconds until the status can next change, assuming no clock adjustment and no store report.
    pub fn compute_ms_until_change(&self, clock: ClockState) -> i64 {
        let clamped_time = self.clamp_to_store_time(clock.wall_time);
        let advancing_time = if self.is_floor_advancing(clock) { clamped_time } else { clock.wall_time };
        let mut remaining_ms = PassSeason::from_time(clamped_time).end_time() - advancing_time;
        if let Some(subscription_end) = self.find_subscription_end(clock.wall_time) {
            remaining_ms = remaining_ms.min(subscription_end - advancing_time);
        } else if self.pass_remaining_ms > self.reserved_pass_ms {
            remaining_ms = remaining_ms.min(self.pass_remaining_ms - self.reserved_pass_ms);
        }
        for deadline in [self.report_time, self.reservation_end_time] {
            if deadline > clock.now {
                remaining_ms = remaining_ms.min(deadline - clock.now);
            }
        }
        remaining_ms
    }

    /// Advances from `clock` by `duration_ms`, which must not exceed [`Self::compute_ms_until_change`]. Temporary pass
    /// time is consumed unless a subscription is active.
    pub fn advance(&mut self, clock: ClockState, duration_ms: i64) {
        if self.pass_remaining_ms > self.reserved_pass_ms && self.find_subscription_end(clock.wall_time).is_none() {
            self.pass_remaining_ms -= duration_ms;
            self.consumed_pass_time.insert(TimeInterval { start: clock.wall_time, end: clock.wall_time + duration_ms });
        }
        if self.is_floor_advancing(clock) {
            self.time_floor = (self.time_floor + duration_ms).min(UnixTime::from_ms(LATEST_MS));
        }
    }

    /// Adds `duration_ms` to the temporary passes.
    pub fn add_pass_time(&mut self, duration_ms: i64) {
        self.pass_remaining_ms += duration_ms;
        self.provisional_pass_ms = (self.provisional_pass_ms + duration_ms).min(LATEST_MS);
    }

    /// Returns the pass time that was consumed during `interval` to the temporary passes.
    pub fn refund_pass_time(&mut self, interval: TimeInterval) {
        self.pass_remaining_ms += self.consumed_pass_time.remove(interval);
    }

    /// Handles a forward correction of the clock by `correction_ms`, which is simulated until `end_time`. That time
    /// passed before the provisional passes and leases began, so it is not charged to them.
    pub fn apply_forward_correction(&mut self, correction_ms: i64, end_time: ElapsedTime) {
        self.entitlements.postpone_provisional_leases(correction_ms);
        self.reserved_pass_ms = std::mem::take(&mut self.provisional_pass_ms).min(self.pass_remaining_ms.max(0));
        self.reservation_end_time = end_time;
    }
}
