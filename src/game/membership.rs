//! Plans the store commands, and applies the membership status to every profile.

use super::World;
use super::commands::panic_on_unhandled_command;
use crate::account::{
    ClockState, MAX_PURCHASES, MembershipStatus, TimeInterval, check_purchase, check_purchase_limits,
};
use crate::model::{
    AppStore, Command, Event, MS_PER_DAY, Plan, PurchaseState, Receipt, Result, StorePurchase, UnixTime, VIP_PRODUCT,
    require_within,
};

/// Without uptime, a backward jump must exceed this to refund pass time. A shorter one would renew a pass at will.
const MIN_UNMEASURED_CORRECTION_MS: i64 = 7 * MS_PER_DAY;

/// The reason for an update of the membership status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StatusChangeCause {
    /// Time has passed. If VIP ends, the store may have a renewal that it has not yet reported.
    Time,
    Command,
}

impl World {
    /// Recomputes the membership status, applies it to every profile, and emits one event for each change.
    pub(super) fn update_membership_status(&mut self, cause: StatusChangeCause) {
        let previous_status = self.active_profile().account.membership_status;
        let status = self.membership.update_status(self.clock.get_state());
        if status == previous_status {
            return;
        }
        if status.season != previous_status.season {
            // Only the latest season is reported, even if a catch-up spans several.
            self.events.retain(|event| !matches!(event, Event::PassStarted { .. }));
            self.events.push(Event::PassStarted { pass: status.season.get_pass_rules(&self.rules).theme.clone() });
        }
        if status.is_vip && !previous_status.is_vip {
            self.events.push(Event::VipStarted);
        }
        if !status.is_vip && previous_status.is_vip {
            let has_subscription = self.membership.entitlements.find_latest_access_end().is_some();
            self.events
                .push(Event::VipEnded { may_have_renewed: cause == StatusChangeCause::Time && has_subscription });
        }
        self.apply_status_to_profiles(status);
    }

    /// Sets `status` on every account, and emits events for the cosmetics that it suspends or restores.
    fn apply_status_to_profiles(&mut self, status: MembershipStatus) {
        self.record_instant_xp();
        for profile_index in 0..self.profiles.len() {
            let account = &self.profiles[profile_index].account;
            let suspended_before = account.list_suspended_cosmetics();
            let previous_season = account.membership_status.season;
            if status.season != previous_season {
                self.change_season(profile_index, previous_season, status.season);
            }
            let profile = &mut self.profiles[profile_index];
            profile.account.set_membership_status(status, &self.rules);
            let suspended_after = profile.account.list_suspended_cosmetics();

            let suspended_ids = compute_difference(&suspended_after, &suspended_before);
            if !suspended_ids.is_empty() {
                self.events.push(Event::CosmeticsSuspended { profile: profile.id.get(), items: suspended_ids });
            }
            let restored_ids = compute_difference(&suspended_before, &suspended_after);
            if !restored_ids.is_empty() {
                self.events.push(Event::CosmeticsRestored { profile: profile.id.get(), items: restored_ids });
            }
        }
    }

    /// Records that the XP which commands and date changes gave without VIP was earned at the current instant.
    pub(super) fn record_instant_xp(&mut self) {
        let wall_time = self.clock.wall_time();
        for profile in &mut self.profiles {
            profile.account.record_missed_xp(TimeInterval { start: wall_time, end: wall_time });
        }
    }

    /// If a store report is due, grants every profile what it missed during the paid periods.
    pub(super) fn apply_paid_periods(&mut self) {
        for period in self.membership.take_due_paid_periods(self.clock.now) {
            self.apply_paid_period(period);
        }
    }

    fn apply_paid_period(&mut self, period: TimeInterval) {
        self.record_instant_xp();
        for profile_index in 0..self.profiles.len() {
            self.update_with_level_ups(profile_index, |world| world.grant_missed_benefits(profile_index, period));
        }
    }

    fn grant_missed_benefits(&mut self, profile_index: usize, period: TimeInterval) {
        let account = &mut self.profiles[profile_index].account;
        let mut ended_seasons = account.apply_paid_period(period, &self.rules);
        ended_seasons.remove(&account.membership_status.season);
        for season in ended_seasons {
            self.grant_unclaimed_tiers(profile_index, season);
        }
    }

    /// Reverts the effects on the membership of the last `correction_ms`, which a correction showed not to have passed.
    pub(super) fn apply_backward_correction(&mut self, correction_ms: i64) {
        let wall_time = self.clock.wall_time();
        let store_time = self.membership.clamp_to_store_time(wall_time);
        self.membership.entitlements.retract_leases(store_time);
        if self.clock.has_uptime() {
            self.membership.entitlements.clear_observed_expiry();
        }
        if self.clock.has_uptime() || correction_ms > MIN_UNMEASURED_CORRECTION_MS {
            self.membership.refund_pass_time(TimeInterval::from_start(wall_time));
        }
        if self.membership.grants_vip(wall_time) {
            self.apply_paid_period(TimeInterval::from_start(wall_time));
        }
    }

    /// Returns the clock's state at the arrival of a report, which is the end of any catch-up.
    fn get_arrival_state(&self) -> ClockState {
        let wall_time = self.membership.clamp_to_store_time(self.clock.target_time());
        ClockState { now: self.clock.target, wall_time, ..self.clock.get_state() }
    }

    /// Applies the reports that were just recorded. `previous_store_time` is the latest store time before them.
    fn apply_store_reports(&mut self, previous_store_time: UnixTime) {
        let store_time = self.membership.entitlements.latest_store_time;
        if store_time > previous_store_time {
            self.clock.confirm_device_time(store_time);
        }
        self.membership.schedule_report(self.clock.target);
        self.process_boundaries(StatusChangeCause::Command);
    }

    pub(super) fn plan_store_command(&self, command: &Command) -> Result<Plan<Self>> {
        let plan = match *command {
            Command::StoreUpdate {
                store,
                ref id,
                ref product,
                state,
                stated_at,
                expires_at,
                grace_ends_at,
                period_started_at,
                ref billing_period,
            } => {
                let purchase = StorePurchase {
                    id: id.clone(),
                    product: product.clone(),
                    state,
                    stated_at,
                    expires_at,
                    grace_ends_at,
                    period_started_at,
                    billing_period: billing_period.clone(),
                };
                plan_store_update(store, purchase)?
            }
            Command::StoreSnapshot { store, ref purchases } => plan_store_snapshot(store, purchases)?,
            _ => panic_on_unhandled_command(command),
        };
        let previous_store_time = self.membership.entitlements.latest_store_time;
        Ok(plan.append_step(move |world| world.apply_store_reports(previous_store_time)))
    }
}

fn plan_store_update(store: AppStore, purchase: StorePurchase) -> Result<Plan<World>> {
    check_purchase(store, &purchase)?;
    let receipt = build_store_receipt(std::slice::from_ref(&purchase));
    Ok(Plan::new(receipt, move |world: &mut World| {
        let arrival = world.get_arrival_state();
        world.membership.entitlements.record_purchase(store, &purchase, arrival, &world.rules);
    }))
}

/// A snapshot lists every product that the user owns in the app, so products other than VIP are ignored.
fn plan_store_snapshot(store: AppStore, purchases: &[StorePurchase]) -> Result<Plan<World>> {
    require_within("purchases", purchases.len() as i64, 0..=MAX_PURCHASES as i64)?;
    purchases.iter().try_for_each(check_purchase_limits)?;
    let vip_purchases: Vec<StorePurchase> =
        purchases.iter().filter(|purchase| purchase.product == VIP_PRODUCT).cloned().collect();
    for purchase in &vip_purchases {
        check_purchase(store, purchase)?;
    }
    let receipt = build_store_receipt(&vip_purchases);
    Ok(Plan::new(receipt, move |world: &mut World| {
        let arrival = world.get_arrival_state();
        world.membership.entitlements.record_snapshot(store, &vip_purchases, arrival, &world.rules);
    }))
}

/// Returns a receipt that tells the app to acknowledge each of `purchases` that is not pending.
fn build_store_receipt(purchases: &[StorePurchase]) -> Receipt {
    let settled_purchases = purchases.iter().filter(|purchase| purchase.state != PurchaseState::Pending);
    let acknowledge: Vec<String> = settled_purchases.map(|purchase| purchase.id.clone()).collect();
    Receipt { acknowledge, ..Receipt::default() }
}

/// Returns the elements of `ids` that are not in `excluded_ids`.
fn compute_difference(ids: &[String], excluded_ids: &[String]) -> Vec<String> {
    ids.iter().filter(|id| !excluded_ids.contains(id)).cloned().collect()
}
