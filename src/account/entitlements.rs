//! The purchases that app stores have reported, and the subscription access that they grant.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::purchase::{grants_access, is_lease};
use super::{ClockState, IntervalSet, PurchaseRecord, TimeInterval};
use crate::model::{AppStore, LATEST_MS, PurchaseState, StorePurchase, UnixTime};
use crate::rules::Rules;

/// The number of purchases that are tracked. A monthly renewal may have its own id, so this covers over 20 years.
pub(crate) const MAX_PURCHASES: usize = 256;

/// The latest known state of one purchase.
#[derive(Clone, Copy)]
pub(crate) struct TrackedPurchase {
    pub record: PurchaseRecord,
    /// Whether a snapshot that arrived after `record` omitted the purchase.
    pub is_unlisted: bool,
}

/// All tracked purchases, and the timestamps that protect access from clock changes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Entitlements {
    /// By store and purchase id. Stored as SQL rows.
    #[serde(skip)]
    pub purchases: BTreeMap<(AppStore, String), TrackedPurchase>,
    /// The latest statement time that a store has reported.
    #[serde(rename = "vouched_ms")]
    pub latest_store_time: UnixTime,
    /// The latest end of access that the clock has passed. It stops a clock with no uptime from reviving access.
    #[serde(rename = "lapsed_ms")]
    latest_observed_expiry: UnixTime,
    /// The time that reports have shown to be paid for, up to the arrival of each.
    #[serde(default)]
    pub(super) paid_periods: IntervalSet,
    /// The ids of Google's purchases whose leases began while the clock was provisional.
    #[serde(default)]
    provisional_lease_ids: BTreeSet<String>,
}

impl TrackedPurchase {
    /// Returns the first instant without access, or `None` if the purchase grants none.
    fn compute_access_end(&self) -> Option<UnixTime> {
        let has_access = !self.is_unlisted && grants_access(self.record.state);
        has_access.then(|| self.record.compute_end())
    }
}

impl Entitlements {
    /// Records `purchase`, which must have passed `check_purchase`, and arrived at `arrival`.
    pub fn record_purchase(&mut self, store: AppStore, purchase: &StorePurchase, arrival: ClockState, rules: &Rules) {
        let arrival_time = arrival.wall_time.max(self.latest_store_time).min(UnixTime::from_ms(LATEST_MS));
        let paid_period = match store {
            AppStore::Apple => self.record_apple_purchase(purchase, rules),
            AppStore::Google => self.record_google_purchase(purchase, arrival_time, rules),
        };
        if let Some(TimeInterval { start, end }) = paid_period {
            // The rest of the period is not recorded, because a refund can still revoke it.
            self.paid_periods.insert(TimeInterval { start, end: end.min(arrival_time) });
        }
        if store == AppStore::Google && arrival.is_provisional && is_lease(purchase) {
            self.provisional_lease_ids.insert(purchase.id.clone());
        }
        if self.purchases.len() > MAX_PURCHASES {
            self.evict_oldest_purchase();
        }
    }

    /// Orders statements by `stated_at`, so that an outdated one replaces no newer one. Returns the paid period.
    fn record_apple_purchase(&mut self, purchase: &StorePurchase, rules: &Rules) -> Option<TimeInterval> {
        let stated_at = UnixTime::from_ms(purchase.stated_at.unwrap_or_default());
        let record = PurchaseRecord::new(purchase, stated_at, rules);
        let key = (AppStore::Apple, purchase.id.clone());
        let tracked_purchase = match self.purchases.get(&key) {
            Some(previous) if stated_at <= previous.record.stated_at => {
                TrackedPurchase { record: record.max(previous.record), is_unlisted: previous.is_unlisted }
            }
            _ => TrackedPurchase { record, is_unlisted: false },
        };
        self.purchases.insert(key, tracked_purchase);
        if stated_at > self.latest_store_time {
            self.latest_store_time = stated_at;
            self.clear_observed_expiry();
        }
        if tracked_purchase.record.state == PurchaseState::Revoked {
            return None;
        }
        record.find_paid_period(purchase, None)
    }

    /// Applies statements in arrival order, except that an earlier paid period does not shorten a later one. Returns
    /// the paid period.
    fn record_google_purchase(
        &mut self,
        purchase: &StorePurchase,
        arrival_time: UnixTime,
        rules: &Rules,
    ) -> Option<TimeInterval> {
        let mut record = PurchaseRecord::new(purchase, arrival_time, rules);
        let key = (AppStore::Google, purchase.id.clone());
        let previous = self.purchases.get(&key).map(|previous| previous.record);
        let paid_period = record.find_paid_period(purchase, previous);
        if let Some(previous) = previous
            && previous.state == PurchaseState::Active
            && record.state == PurchaseState::Active
            && purchase.period_started_at.is_some()
        {
            record.valid_until = record.valid_until.max(previous.valid_until);
        }
        self.purchases.insert(key, TrackedPurchase { record, is_unlisted: false });
        self.provisional_lease_ids.remove(&purchase.id);
        self.clear_observed_expiry();
        paid_period
    }

    /// Makes access depend on the current time again, even if the clock has passed its end before.
    pub const fn clear_observed_expiry(&mut self) {
        self.latest_observed_expiry = UnixTime::ZERO;
    }

    /// Moves the leases that began while the clock was provisional forward by `correction_ms`.
    pub(super) fn postpone_provisional_leases(&mut self, correction_ms: i64) {
        let latest_time = UnixTime::from_ms(LATEST_MS);
        for purchase_id in std::mem::take(&mut self.provisional_lease_ids) {
            if let Some(purchase) = self.purchases.get_mut(&(AppStore::Google, purchase_id)) {
                purchase.record.stated_at = (purchase.record.stated_at + correction_ms).min(latest_time);
                purchase.record.valid_until = (purchase.record.valid_until + correction_ms).min(latest_time);
            }
        }
    }

    /// After the clock was corrected backward to `wall_time`, moves Google's later confirmations to that time.
    pub fn retract_leases(&mut self, wall_time: UnixTime) {
        for ((store, _), TrackedPurchase { record, .. }) in &mut self.purchases {
            if *store == AppStore::Google && record.stated_at > wall_time {
                if record.valid_until >= record.stated_at {
                    record.valid_until = wall_time + (record.valid_until - record.stated_at);
                }
                record.stated_at = wall_time;
            }
        }
    }

    /// Removes the purchase whose access ends first. Purchases that grant no access sort before all others.
    fn evict_oldest_purchase(&mut self) {
        let oldest = self.purchases.iter().min_by_key(|(_, purchase)| (purchase.compute_access_end(), purchase.record));
        if let Some(key) = oldest.map(|(key, _)| key.clone()) {
            self.purchases.remove(&key);
            self.provisional_lease_ids.remove(&key.1);
        }
    }

    /// Records `owned_purchases` as the complete list for `store`, and marks that store's other purchases unlisted.
    /// An Apple purchase that was stated after all of `owned_purchases` is newer than the list, and is not affected.
    pub fn record_snapshot(
        &mut self,
        store: AppStore,
        owned_purchases: &[StorePurchase],
        arrival: ClockState,
        rules: &Rules,
    ) {
        for purchase in owned_purchases {
            self.record_purchase(store, purchase, arrival, rules);
        }
        let statement_times = owned_purchases.iter().filter_map(|purchase| purchase.stated_at);
        let snapshot_time = statement_times.max().filter(|_| store == AppStore::Apple).map(UnixTime::from_ms);
        for ((purchase_store, purchase_id), purchase) in &mut self.purchases {
            if *purchase_store != store {
                continue;
            }
            if owned_purchases.iter().any(|owned| owned.id == *purchase_id) {
                purchase.is_unlisted = false;
            } else if snapshot_time.is_none_or(|time| purchase.record.stated_at <= time) {
                purchase.is_unlisted = true;
            }
        }
        // The store's current list overrides an expiry that was observed only on the device's clock.
        if !owned_purchases.is_empty() {
            self.clear_observed_expiry();
        }
    }

    /// Returns the end of the subscription, or `None` if it grants no access at `wall_time`.
    pub fn find_active_access_end(&self, wall_time: UnixTime) -> Option<UnixTime> {
        let effective_time = wall_time.max(self.latest_observed_expiry);
        self.find_latest_access_end().filter(|&access_end| access_end > effective_time)
    }

    /// Returns the latest end of access of any purchase, which may be in the past.
    pub fn find_latest_access_end(&self) -> Option<UnixTime> {
        self.purchases.values().filter_map(TrackedPurchase::compute_access_end).max()
    }

    /// Records the subscription's expiry if `wall_time` has reached it.
    pub fn record_expiry(&mut self, wall_time: UnixTime) {
        if let Some(access_end) = self.find_latest_access_end()
            && access_end <= wall_time
        {
            self.latest_observed_expiry = self.latest_observed_expiry.max(access_end);
        }
    }

    /// Returns the purchase to display: the one with the latest end of access if the subscription is active at
    /// `wall_time`, and otherwise the one with the latest statement.
    pub fn find_primary_purchase(&self, wall_time: UnixTime) -> Option<(AppStore, TrackedPurchase)> {
        let is_subscribed = self.find_active_access_end(wall_time).is_some();
        let ((store, _), purchase) = self.purchases.iter().max_by_key(|(_, purchase)| {
            let access_end = if is_subscribed { purchase.compute_access_end() } else { None };
            (access_end, purchase.record)
        })?;
        Some((*store, *purchase))
    }
}
