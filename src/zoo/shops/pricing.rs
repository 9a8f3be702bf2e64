//! The revenue of one sale.

use serde::Deserialize;

use super::Shop;
use crate::model::{Modifier, Product, Result, Season, ShopKind, Species, Weather, require_within};
use crate::rules::{ModifierRules, Rules};
use crate::zoo::land::TileId;
use crate::zoo::{Slot, Zoo};

pub(super) const MICRO_COINS_PER_COIN: i64 = 1_000_000;
/// The percentage of a modifier that has no effect.
const NEUTRAL_PERCENT: i64 = 100;

/// The inputs that determine the revenue of a sale.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, uniffi::Record)]
#[serde(deny_unknown_fields)]
pub struct Sale {
    /// The shop's level, from 1 to 7.
    pub level: i32,
    /// The product sold.
    pub product: Product,
    /// The season at the time of the sale.
    pub season: Season,
    /// The weather at the time of the sale.
    pub weather: Weather,
    /// The shop's skin matches its tile's biome.
    #[serde(default)]
    #[uniffi(default)]
    pub biome_match: bool,
    /// The species of the plush had a recent birth with a rare coat.
    #[serde(default)]
    #[uniffi(default)]
    pub rare_birth: bool,
    /// An animal died recently within `mourning_radius` tiles.
    #[serde(default)]
    #[uniffi(default)]
    pub mourning: bool,
    /// Another food shop is closer than `rival_closer_than` tiles.
    #[serde(default)]
    #[uniffi(default)]
    pub rival_nearby: bool,
}

impl Sale {
    /// Returns each modifier that has an effect, with its percentage, in order of application.
    #[inline]
    pub(crate) fn iter_modifiers(&self, rules: &Rules) -> impl Iterator<Item = (Modifier, i64)> + use<> {
        let table: &ModifierRules = &rules.shops.modifiers;
        let is_plush: bool = self.product == Product::Plush;
        let is_food: bool = ShopKind::Food.products().contains(&self.product);
        let percents: [(Modifier, Option<i64>); 6] = [
            (Modifier::Season, table.season.get(&self.season).and_then(|row| row.get(&self.product)).copied()),
            (Modifier::Weather, table.weather.get(&self.weather).and_then(|row| row.get(&self.product)).copied()),
            (Modifier::BiomeMatch, self.biome_match.then_some(table.biome_match)),
            (Modifier::RareBirth, (self.rare_birth && is_plush).then_some(table.rare_birth)),
            (Modifier::Mourning, self.mourning.then_some(table.mourning)),
            (Modifier::RivalNearby, (self.rival_nearby && is_food).then_some(table.rival)),
        ];
        let modifiers = percents.into_iter().map(|(modifier, percent)| (modifier, percent.unwrap_or(NEUTRAL_PERCENT)));
        modifiers.filter(|&(_, percent)| percent != NEUTRAL_PERCENT)
    }

    /// Returns the revenue in millionths of a coin, and calls `record_effect` with the amount that each modifier adds.
    #[inline]
    pub(super) fn apply_modifiers(&self, rules: &Rules, mut record_effect: impl FnMut(Modifier, i64)) -> i64 {
        let base_micro_coins: i64 =
            i64::from(rules.shops.levels[self.level as usize - 1].revenue) * MICRO_COINS_PER_COIN;
        self.iter_modifiers(rules).fold(base_micro_coins, |micro_coins, (modifier, percent)| {
            let modified_micro_coins: i64 = micro_coins * percent / 100;
            record_effect(modifier, modified_micro_coins - micro_coins);
            modified_micro_coins
        })
    }

    /// Returns the revenue in millionths of a coin. Fails if `level` is not a level in `rules`.
    pub(crate) fn compute_micro_coins(&self, rules: &Rules) -> Result<i64> {
        require_within("level", self.level, 1..=rules.shops.levels.len() as i64)?;
        Ok(self.apply_modifiers(rules, |_, _| {}))
    }
}

impl Zoo {
    /// Returns a sale of `product` at the shop in `slot` now. `is_plush_species` selects the species whose rare births
    /// apply.
    #[inline]
    pub fn build_sale(&self, slot: Slot, product: Product, is_plush_species: impl Fn(Species) -> bool) -> Sale {
        let shop: &Shop = &self.shops[slot];
        let mourning_radius: i32 = self.rules.shops.modifiers.mourning_radius;
        let is_near_shop = |tile: &TileId| tile.chebyshev_distance(shop.tile) <= mourning_radius;
        let mut rare_births = self.sales.rare_births.iter();
        let mut deaths = self.sales.deaths.iter();
        Sale {
            level: shop.level,
            product,
            season: self.season(),
            weather: self.weather,
            biome_match: shop.skin_biome == Some(self.map[shop.tile].biome),
            rare_birth: rare_births.any(|&(species, expiry_time)| self.now < expiry_time && is_plush_species(species)),
            mourning: deaths.any(|(tiles, expiry_time)| self.now < *expiry_time && tiles.iter().any(is_near_shop)),
            rival_nearby: self.layout_index.has_rival_nearby(slot),
        }
    }
}
