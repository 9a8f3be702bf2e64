//! Validates a store's report of one purchase, and derives the time that it pays for.

use super::TimeInterval;
use super::billing_period::BillingPeriod;
use crate::model::{
    AppStore, GameError, LATEST_MS, MS_PER_DAY, MS_PER_SECOND, PurchaseState, Result, StorePurchase, UnixTime,
    VIP_PRODUCT, require, require_within, truncate_for_error,
};
use crate::rules::Rules;

/// The maximum length of a purchase id, a product id or a billing period.
const MAX_TEXT_BYTES: i64 = 2048;

/// A store's statement about one purchase. The field order makes a later statement compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PurchaseRecord {
    /// When the store made the statement. Google reports no such time, so its records hold the arrival time.
    pub stated_at: UnixTime,
    pub state: PurchaseState,
    /// The last instant of access, if `state` grants access.
    pub valid_until: UnixTime,
}

pub(super) const fn grants_access(state: PurchaseState) -> bool {
    matches!(state, PurchaseState::Active | PurchaseState::Grace)
}

/// Checks that `purchase` is a well-formed report of the VIP product from `store`.
pub(crate) fn check_purchase(store: AppStore, purchase: &StorePurchase) -> Result<()> {
    if purchase.product != VIP_PRODUCT {
        return Err(GameError::UnknownProduct { product: truncate_for_error(&purchase.product) });
    }
    require_within("id bytes", purchase.id.len() as i64, 1..=MAX_TEXT_BYTES)?;
    require(store == AppStore::Google || purchase.stated_at.is_some(), GameError::StatementTimeMissing)?;
    check_purchase_limits(purchase)?;
    if let Some(text) = &purchase.billing_period {
        BillingPeriod::parse(text)?;
    }
    Ok(())
}

/// Checks the sizes and time ranges of `purchase`. They apply to any product, because the journal stores the command.
pub(crate) fn check_purchase_limits(purchase: &StorePurchase) -> Result<()> {
    let billing_period_byte_count = purchase.billing_period.as_ref().map_or(0, String::len);
    require_within("id bytes", purchase.id.len() as i64, 0..=MAX_TEXT_BYTES)?;
    require_within("product bytes", purchase.product.len() as i64, 0..=MAX_TEXT_BYTES)?;
    require_within("billing_period bytes", billing_period_byte_count as i64, 0..=MAX_TEXT_BYTES)?;
    require_within("stated_at", purchase.stated_at.unwrap_or(0), 0..=LATEST_MS)?;
    require_within("expires_at", purchase.expires_at.unwrap_or(0), 0..=LATEST_MS)?;
    require_within("period_started_at", purchase.period_started_at.unwrap_or(0), 0..=LATEST_MS)?;
    require_within("grace_ends_at", purchase.grace_ends_at.unwrap_or(0), 0..=LATEST_MS)
}

fn parse_billing_period(purchase: &StorePurchase) -> Option<BillingPeriod> {
    BillingPeriod::parse(purchase.billing_period.as_ref()?).ok()
}

/// Whether the end of access of `purchase` is computed from its arrival time, instead of from the store's dates.
pub(super) const fn is_lease(purchase: &StorePurchase) -> bool {
    let has_period_dates = purchase.period_started_at.is_some() && purchase.billing_period.is_some();
    purchase.expires_at.is_none() && purchase.grace_ends_at.is_none() && !has_period_dates
}

/// Returns the end of the paid period at `stated_at` by the billing period of `purchase`. If the start is unknown,
/// this is the latest possible end.
fn compute_period_end(purchase: &StorePurchase, stated_at: UnixTime) -> Option<UnixTime> {
    let first_start = purchase.period_started_at.map_or(stated_at, UnixTime::from_ms);
    Some(parse_billing_period(purchase)?.find_period_end(first_start, stated_at))
}

impl PurchaseRecord {
    /// If `purchase` grants access but determines no end, access lasts `rules.vip.lease_days` from `stated_at`.
    pub(super) fn new(purchase: &StorePurchase, stated_at: UnixTime, rules: &Rules) -> Self {
        let expiry = purchase.expires_at.map(UnixTime::from_ms);
        let reported_end = match purchase.state {
            PurchaseState::Active => expiry.or_else(|| compute_period_end(purchase, stated_at)),
            PurchaseState::Grace => {
                // A grace period continues after the expiry, so an expiry before `stated_at` is not its end.
                let future_expiry = expiry.filter(|&expiry| expiry > stated_at);
                purchase.grace_ends_at.map(UnixTime::from_ms).or(future_expiry)
            }
            _ => expiry,
        };
        let lease_ms = if grants_access(purchase.state) { rules.vip.lease_days * MS_PER_DAY } else { 0 };
        Self { stated_at, state: purchase.state, valid_until: reported_end.unwrap_or(stated_at + lease_ms) }
    }

    /// Returns the first instant after the second that contains `valid_until`.
    pub(super) const fn compute_end(&self) -> UnixTime {
        let last_second = self.valid_until.as_ms() / MS_PER_SECOND;
        UnixTime::from_ms((last_second + 1) * MS_PER_SECOND)
    }

    /// Returns the time that `purchase`, from which this record was created, shows to be paid for. `previous` is the
    /// record that this one replaces, for a store whose start date does not change on renewal.
    pub(super) fn find_paid_period(&self, purchase: &StorePurchase, previous: Option<Self>) -> Option<TimeInterval> {
        let is_unpaid = matches!(self.state, PurchaseState::Pending | PurchaseState::Revoked);
        let is_end_unknown = !grants_access(self.state) && purchase.expires_at.is_none();
        if is_unpaid || is_end_unknown {
            return None;
        }
        let reported_start = purchase.period_started_at.map(UnixTime::from_ms).or_else(|| {
            let expiry = UnixTime::from_ms(purchase.expires_at?);
            Some(parse_billing_period(purchase)?.add_periods(expiry, -1).max(UnixTime::ZERO))
        });
        let start = match previous {
            Some(previous) if previous.state == PurchaseState::Pending => reported_start?,
            // The payments were interrupted, so only a start after the interruption is that of a paid period.
            Some(previous) if !grants_access(previous.state) => {
                reported_start.filter(|&start| start > previous.stated_at)?
            }
            Some(previous) if purchase.expires_at.is_none() => {
                let has_period_fields = reported_start.is_some() || purchase.billing_period.is_some();
                has_period_fields.then(|| previous.stated_at.max(reported_start.unwrap_or_default()))?
            }
            _ => reported_start?,
        };
        Some(TimeInterval { start, end: self.compute_end() })
    }
}
