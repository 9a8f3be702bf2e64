//! Purchase statements from the app stores.

use serde::{Deserialize, Serialize};

use super::{define_enum, utc_text};

/// The product id of the VIP subscription, which is the only product sold for real money.
pub const VIP_PRODUCT: &str = "vip_subscription";

define_enum! {
    /// An app store.
    AppStore {
        /// The App Store. Its statements are ordered by `stated_at`.
        Apple,
        /// Google Play. Its statements apply in arrival order, and each confirmation renews a lease.
        Google,
    }
}

define_enum! {
    /// The state of a purchase. Only `Active` and `Grace` grant access.
    ///
    /// Of two statements with the same time, the one with the later variant applies.
    PurchaseState {
        /// The payment has not completed.
        Pending,
        /// The paid period has ended.
        Expired,
        /// The subscriber paused the subscription.
        Paused,
        /// A renewal payment failed, and access is suspended.
        OnHold,
        /// A renewal payment failed, and access continues for the grace period.
        Grace,
        /// The subscription is paid.
        Active,
        /// The store refunded or revoked the purchase.
        Revoked,
    }
}

/// A store's statement about one purchase.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[serde(deny_unknown_fields)]
pub struct StorePurchase {
    /// StoreKit's transaction id, or Google Play's purchase token.
    pub id: String,
    /// The product id.
    pub product: String,
    /// The purchase's state.
    pub state: PurchaseState,
    /// When the store signed the statement, in Unix milliseconds. Required for Apple, and not used to order Google's
    /// statements.
    #[serde(default, with = "utc_text")]
    #[uniffi(default)]
    pub stated_at: Option<i64>,
    /// When the paid period ends, in Unix milliseconds.
    #[serde(default, with = "utc_text")]
    #[uniffi(default)]
    pub expires_at: Option<i64>,
    /// When the grace period ends, in Unix milliseconds.
    #[serde(default, with = "utc_text")]
    #[uniffi(default)]
    pub grace_ends_at: Option<i64>,
    /// When the paid period began, in Unix milliseconds. With it, a late report restores the benefits since then.
    #[serde(default, with = "utc_text")]
    #[uniffi(default)]
    pub period_started_at: Option<i64>,
    /// The length of one paid period, as an ISO 8601 duration such as `P1M`. It determines the end of access if
    /// `expires_at` is absent.
    #[serde(default)]
    #[uniffi(default)]
    pub billing_period: Option<String>,
}
