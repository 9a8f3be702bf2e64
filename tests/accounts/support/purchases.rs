//! Purchase records as the app stores report them. Times are Unix milliseconds.

use isozoo::*;

/// Returns a purchase of the VIP product that has no grace period.
pub fn create_purchase(
    id: &str,
    state: PurchaseState,
    stated_at: Option<i64>,
    expires_at: Option<i64>,
) -> StorePurchase {
    let product = VIP_PRODUCT.to_owned();
    StorePurchase {
        id: id.to_owned(),
        product,
        state,
        stated_at,
        expires_at,
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    }
}

/// Returns the `StoreUpdate` command that delivers `purchase` from `store`.
pub fn create_store_update(store: AppStore, purchase: StorePurchase) -> Command {
    let StorePurchase { id, product, state, stated_at, expires_at, grace_ends_at, period_started_at, billing_period } =
        purchase;
    Command::StoreUpdate {
        store,
        id,
        product,
        state,
        stated_at,
        expires_at,
        grace_ends_at,
        period_started_at,
        billing_period,
    }
}

/// Returns an App Store update, signed at `stated_at`, for the transaction `1001`.
pub fn create_apple_update(state: PurchaseState, stated_at: i64, expires_at: i64) -> Command {
    create_store_update(AppStore::Apple, create_purchase("1001", state, Some(stated_at), Some(expires_at)))
}

/// Returns a Google Play update, which has no timestamps, for the purchase token `token`.
pub fn create_google_update(state: PurchaseState) -> Command {
    create_store_update(AppStore::Google, create_purchase("token", state, None, None))
}

/// Returns an active App Store transaction, signed at `start_ms`, for the `duration_ms` from then.
pub fn create_apple_period(id: &str, start_ms: i64, duration_ms: i64) -> StorePurchase {
    let purchase = create_purchase(id, PurchaseState::Active, Some(start_ms), Some(start_ms + duration_ms));
    StorePurchase { period_started_at: Some(start_ms), ..purchase }
}

/// Returns the active Google Play purchase `token`, which was bought at `start_ms` and renews each `billing_period`.
pub fn create_google_period(start_ms: i64, billing_period: &str) -> StorePurchase {
    let purchase = create_purchase("token", PurchaseState::Active, None, None);
    StorePurchase { period_started_at: Some(start_ms), billing_period: Some(billing_period.to_owned()), ..purchase }
}
