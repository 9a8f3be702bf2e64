//! Profile and cosmetic queries.

use serde::Serialize;

use crate::account::CosmeticState;
use crate::game::{Profile, World};
use crate::model::{Biome, CosmeticSlot};

/// The state of a profile.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ProfileFigures {
    /// The profile's id.
    pub id: i32,
    /// The profile's name.
    pub name: String,
    /// Whether this is the active profile.
    pub is_active: bool,
    /// Whether to display the VIP crown and name color.
    pub is_vip: bool,
    /// The player's level, from 1.
    pub level: i32,
    /// The zoo's funds, in coins.
    pub coins: i64,
    /// The wallet's balance, in coins.
    pub wallet: i64,
    /// The zoo's rating, from 0 to 1000.
    pub rating: i32,
    /// The ids of the avatar's layers, in drawing order.
    pub avatar: Vec<String>,
    /// The id of the displayed theme, or `None` if no theme is equipped or it is suspended.
    pub theme: Option<String>,
}

/// The state of a cosmetic for the active profile.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct CosmeticFigures {
    /// The cosmetic's id.
    pub id: String,
    /// The slot in which it is equipped.
    pub slot: CosmeticSlot,
    /// Whether the profile owns it and can use it.
    pub state: CosmeticState,
    /// The price in wallet coins: 0 for a default cosmetic, and `None` for a pass reward.
    pub price: Option<i64>,
    /// For a shop skin, the biome in which it increases sales.
    pub biome: Option<Biome>,
    /// Whether it is equipped, even if suspended. A skin is equipped if any shop has it.
    pub worn: bool,
}

impl ProfileFigures {
    pub(crate) fn from_profile(world: &World, profile: &Profile) -> Self {
        let Profile { id, account, zoo, .. } = profile;
        let find_listed_cosmetic = |slot: CosmeticSlot| {
            account.get_visible_cosmetic(slot).filter(|cosmetic_id| world.rules.has_cosmetic(cosmetic_id, slot))
        };
        let avatar_slots = CosmeticSlot::ALL.iter().filter(|slot| slot.is_avatar_part());
        let avatar_layers = avatar_slots.filter_map(|&slot| find_listed_cosmetic(slot));
        Self {
            id: id.get(),
            name: account.name.clone(),
            is_active: *id == world.active_profile().id,
            is_vip: account.membership_status.is_vip,
            level: account.compute_level(&world.rules),
            coins: zoo.funds(),
            wallet: account.wallet_balance(),
            rating: zoo.rating(),
            avatar: avatar_layers.map(str::to_owned).collect(),
            theme: find_listed_cosmetic(CosmeticSlot::Theme).map(str::to_owned),
        }
    }
}

impl CosmeticFigures {
    /// Returns every cosmetic, sorted by slot and then by price, with pass rewards last in their slot.
    pub(crate) fn list_from_world(world: &World) -> Vec<Self> {
        let Profile { account, zoo, .. } = world.active_profile();
        let shop_skin_ids = zoo.shops().values().filter_map(|shop| account.cosmetics.shop_skins.get(&*shop.id));
        let equipped_ids: Vec<&String> = account.cosmetics.equipped.values().chain(shop_skin_ids).collect();
        let mut cosmetics = Vec::new();
        for (id, slot) in world.rules.iter_cosmetics() {
            let listing = world.rules.boutique.get(id);
            cosmetics.push(Self {
                id: id.to_owned(),
                slot,
                state: account.get_cosmetic_state(id, &world.rules),
                price: listing.map(|listing| listing.price),
                biome: listing.and_then(|listing| listing.biome),
                worn: equipped_ids.iter().any(|&equipped_id| equipped_id == id),
            });
        }
        cosmetics.sort_by_key(|cosmetic| (cosmetic.slot, cosmetic.price.unwrap_or(i64::MAX)));
        cosmetics
    }
}

/// Returns every profile, oldest first.
pub(crate) fn list_profiles(world: &World) -> Vec<ProfileFigures> {
    world.profiles.iter().map(|profile| ProfileFigures::from_profile(world, profile)).collect()
}
