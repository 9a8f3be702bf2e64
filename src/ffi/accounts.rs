//! The exported queries for profiles, VIP, the seasonal pass and cosmetics.

use super::Game;
use crate::model::{Result, VIP_PRODUCT};
use crate::query::{self, CosmeticFigures, MembershipFigures, PassFigures, ProfileFigures, VipStatus};

#[uniffi::export]
impl Game {
    /// Returns every profile, oldest first.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn profiles(&self) -> Result<Vec<ProfileFigures>> {
        self.read_world(|world| Ok(query::list_profiles(world)))
    }

    /// Returns whether the save has VIP, its expiry time and its benefits.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn vip(&self) -> Result<VipStatus> {
        self.read_world(|world| Ok(VipStatus::from_world(world)))
    }

    /// Returns the subscription's state, the temporary passes and the daily rewards of the active profile.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn membership(&self) -> Result<MembershipFigures> {
        self.read_world(|world| Ok(MembershipFigures::from_world(world)))
    }

    /// Returns the current quarter's pass, with the active profile's progress.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn seasonal_pass(&self) -> Result<PassFigures> {
        self.read_world(|world| Ok(PassFigures::from_world(world)))
    }

    /// Returns every cosmetic of the boutique and the passes, sorted by slot and then by price.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn cosmetics(&self) -> Result<Vec<CosmeticFigures>> {
        self.read_world(|world| Ok(CosmeticFigures::list_from_world(world)))
    }
}

/// Returns the product id that the subscription must have in each store.
#[uniffi::export]
pub fn vip_product() -> String {
    VIP_PRODUCT.to_owned()
}

/// Returns `status` as JSON.
///
/// Fails with `InvalidVipStatus` if `status.expiry_date` is not a representable date.
#[uniffi::export]
pub fn vip_status_to_json(status: VipStatus) -> Result<String> {
    query::encode_vip_status(&status)
}

/// Parses a VIP status from `json`. This grants no access: only `StoreUpdate` and `StoreSnapshot` report purchases.
///
/// Fails with `OutOfRange` if `json` exceeds 4096 bytes, and with `InvalidVipStatus` if it is malformed.
#[uniffi::export]
pub fn vip_status_from_json(json: String) -> Result<VipStatus> {
    query::decode_vip_status(&json)
}
