//! The cosmetics that an account owns, has equipped and displays.
//!
//! Ownership is permanent. A suspended cosmetic remains owned and equipped, but is not displayed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Account, PassSeason};
use crate::ledger::EntryKind;
use crate::model::{CosmeticSlot, GameError, Plan, Receipt, Result, Thing, UnixTime, define_enum, require};
use crate::rules::Rules;

define_enum! {
    /// The availability of a cosmetic to a player.
    CosmeticState {
        /// Not owned, and sold in the boutique.
        ForSale,
        /// A pass reward that has not been earned.
        Unearned,
        /// Owned or free, and can be equipped.
        Usable,
        /// Earned in a past season, and usable again only with VIP.
        Suspended,
    }
}

/// An account's cosmetics, each identified by its id in the rules.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct CosmeticInventory {
    /// Boutique purchases, which are never suspended.
    #[serde(rename = "bought")]
    purchased: BTreeSet<String>,
    /// Pass rewards, each with the seasons in which it was earned.
    earned: BTreeMap<String, BTreeSet<PassSeason>>,
    #[serde(rename = "worn")]
    pub equipped: BTreeMap<CosmeticSlot, String>,
    /// The skin of each shop that has one, by shop id.
    pub shop_skins: BTreeMap<String, String>,
}

impl CosmeticInventory {
    /// Creates an inventory in which each essential slot holds a free item selected by `seed`.
    pub(super) fn new(seed: u64, rules: &Rules) -> Self {
        let mut inventory = Self::default();
        for &slot in CosmeticSlot::ALL.iter().filter(|slot| slot.is_essential()) {
            let free_items = rules.boutique.iter().filter(|(_, item)| item.slot == slot && item.price == 0);
            let selected_item = free_items.min_by_key(|(id, _)| xxh3_64_with_seed(id.as_bytes(), seed));
            if let Some((cosmetic_id, _)) = selected_item {
                inventory.equipped.insert(slot, cosmetic_id.clone());
            }
        }
        inventory
    }

    pub(super) fn add_earned(&mut self, cosmetic_id: &str, season: PassSeason) {
        self.earned.entry(cosmetic_id.to_owned()).or_default().insert(season);
    }
}

impl Account {
    /// Whether `cosmetic_id` is owned only as another season's pass reward, and the account has no VIP.
    fn is_cosmetic_suspended(&self, cosmetic_id: &str) -> bool {
        if self.membership_status.is_vip || self.cosmetics.purchased.contains(cosmetic_id) {
            return false;
        }
        let earned_seasons = self.cosmetics.earned.get(cosmetic_id);
        earned_seasons.is_some_and(|seasons| !seasons.contains(&self.membership_status.season))
    }

    pub fn list_suspended_cosmetics(&self) -> Vec<String> {
        self.cosmetics.earned.keys().filter(|id| self.is_cosmetic_suspended(id)).cloned().collect()
    }

    pub fn get_cosmetic_state(&self, cosmetic_id: &str, rules: &Rules) -> CosmeticState {
        if self.is_cosmetic_suspended(cosmetic_id) {
            return CosmeticState::Suspended;
        }
        if self.cosmetics.purchased.contains(cosmetic_id) || self.cosmetics.earned.contains_key(cosmetic_id) {
            return CosmeticState::Usable;
        }
        match rules.boutique.get(cosmetic_id) {
            Some(item) if item.price == 0 => CosmeticState::Usable,
            Some(_) => CosmeticState::ForSale,
            None => CosmeticState::Unearned,
        }
    }

    /// Returns the cosmetic displayed in `slot`, or `None` for the default appearance.
    pub fn get_visible_cosmetic(&self, slot: CosmeticSlot) -> Option<&str> {
        self.exclude_suspended(self.cosmetics.equipped.get(&slot)?)
    }

    pub fn get_visible_theme(&self) -> Option<&str> {
        self.get_visible_cosmetic(CosmeticSlot::Theme)
    }

    /// Returns the skin displayed on `shop_id`, or `None` for the default appearance.
    pub fn get_visible_skin(&self, shop_id: &str) -> Option<&str> {
        self.exclude_suspended(self.cosmetics.shop_skins.get(shop_id)?)
    }

    fn exclude_suspended<'a>(&self, cosmetic_id: &'a str) -> Option<&'a str> {
        if self.is_cosmetic_suspended(cosmetic_id) { None } else { Some(cosmetic_id) }
    }

    /// Returns the slot of `cosmetic_id`. Fails if the cosmetic is unknown, suspended or not owned.
    pub fn require_usable_cosmetic(&self, cosmetic_id: &str, rules: &Rules) -> Result<CosmeticSlot> {
        let slot = find_cosmetic_slot(cosmetic_id, rules)?;
        match self.get_cosmetic_state(cosmetic_id, rules) {
            CosmeticState::Usable => Ok(slot),
            CosmeticState::Suspended => Err(GameError::CosmeticSuspended { item: cosmetic_id.to_owned() }),
            CosmeticState::ForSale | CosmeticState::Unearned => {
                Err(GameError::CosmeticNotOwned { item: cosmetic_id.to_owned() })
            }
        }
    }

    /// Plans a boutique purchase. Fails if `cosmetic_id` is unknown, not for sale, owned or unaffordable.
    pub fn plan_cosmetic_purchase(&self, cosmetic_id: &str, rules: &Rules, wall_time: UnixTime) -> Result<Plan<Self>> {
        find_cosmetic_slot(cosmetic_id, rules)?;
        let item = cosmetic_id.to_owned();
        match self.get_cosmetic_state(cosmetic_id, rules) {
            CosmeticState::ForSale => {}
            CosmeticState::Unearned => return Err(GameError::NotForSale { item }),
            CosmeticState::Usable | CosmeticState::Suspended => return Err(GameError::AlreadyOwned { item }),
        }
        let cost = rules.boutique[cosmetic_id].price;
        self.wallet.check_balance(EntryKind::Boutique, cost)?;
        let receipt = Receipt { cost, ..Receipt::default() };
        Ok(Plan::new(receipt, move |account: &mut Self| {
            account.wallet.post_entry(wall_time, EntryKind::Boutique, cost, &item);
            account.cosmetics.purchased.insert(item);
        }))
    }

    /// Plans to equip `cosmetic_id`. Fails if it is not usable, or is a shop skin, which is set per shop.
    pub fn plan_equip(&self, cosmetic_id: &str, rules: &Rules) -> Result<Plan<Self>> {
        let slot = self.require_usable_cosmetic(cosmetic_id, rules)?;
        require(slot != CosmeticSlot::ShopSkin, GameError::WrongSlot { slot })?;
        let cosmetic_id = cosmetic_id.to_owned();
        Ok(Plan::without_cost(move |account: &mut Self| {
            account.cosmetics.equipped.insert(slot, cosmetic_id);
        }))
    }

    /// Plans to empty `slot`. Fails if it is essential, is the shop skin slot, or is already empty.
    pub fn plan_unequip(&self, slot: CosmeticSlot) -> Result<Plan<Self>> {
        require(!slot.is_essential() && slot != CosmeticSlot::ShopSkin, GameError::WrongSlot { slot })?;
        require(self.cosmetics.equipped.contains_key(&slot), GameError::NothingToDo)?;
        Ok(Plan::without_cost(move |account: &mut Self| {
            account.cosmetics.equipped.remove(&slot);
        }))
    }
}

fn find_cosmetic_slot(cosmetic_id: &str, rules: &Rules) -> Result<CosmeticSlot> {
    match rules.iter_cosmetics().find(|&(known_id, _)| known_id == cosmetic_id) {
        Some((_, slot)) => Ok(slot),
        None => Err(GameError::not_found(Thing::Cosmetic, cosmetic_id)),
    }
}
