//! Shops: their state, sale prices, customer service and commands.

mod commands;
mod pricing;
mod service;

use serde::{Deserialize, Serialize};

use super::land::TileId;
use super::time::OPEN_HOURS;
use super::{Slot, Zoo};
use crate::model::{
    Biome, Cause, Counts, Explained, GameError, Modifier, Result, ShopId, ShopKind, Species, Thing, ZooTime,
};
use crate::rules::{Rules, ShopLevelRules};
use pricing::MICRO_COINS_PER_COIN;
pub use pricing::Sale;
pub(crate) use service::ShopQueue;

/// The most shops in one zoo.
pub(crate) const MAX_SHOPS: usize = 1000;
/// The game days of revenue that a shop keeps.
const REVENUE_HISTORY_DAYS: usize = 7;
/// Popularity is stored in hundredths of a point.
const POPULARITY_SCALE: i32 = 100;
/// The highest stored popularity.
pub(crate) const MAX_POPULARITY: i32 = 100 * POPULARITY_SCALE;

/// One shop. Its queue is in `Crowd`. Amounts are in coins.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shop {
    pub id: ShopId,
    pub kind: ShopKind,
    pub tile: TileId,
    /// From 1.
    pub level: i32,
    /// The cost of building and upgrading, after discounts.
    #[serde(rename = "paid")]
    pub total_paid: i64,
    /// The biome that the shop's skin matches, if any.
    #[serde(rename = "skin")]
    pub skin_biome: Option<Biome>,
    pub stock: i32,
    #[serde(rename = "delivery_at")]
    pub delivery_time: Option<ZooTime>,
    /// From 0 to `MAX_POPULARITY`.
    pub popularity: i32,
    pub promoted_until: ZooTime,
    pub promotable_from: ZooTime,
    /// Progress toward the promotion's next extra visitor, in percent.
    promotion_credit: i32,
    /// The earliest time of the next `ShopFull` event.
    #[serde(rename = "next_alert_from")]
    next_alert_time: ZooTime,
    pub revenue_total: i64,
    pub visitors_served: i64,
    /// Visitors who reached the door, whether served or refused.
    #[serde(rename = "footfall")]
    pub arrival_count: i64,
    /// Visitors refused because the shop was full or sold out.
    #[serde(rename = "turned_away")]
    pub refusal_count: i64,
    /// The same count, halved daily.
    #[serde(rename = "lately_turned_away")]
    pub recent_refusal_count: i32,
    /// Revenue before modifiers.
    #[serde(rename = "plain_takings")]
    base_revenue: i64,
    /// What each modifier added, in millionths of a coin.
    #[serde(rename = "modifier_takings")]
    modifier_micro_coins: Counts<Modifier>,
    /// Today's revenue, by hour since opening.
    #[serde(rename = "takings_by_hour")]
    pub revenue_by_hour: [i64; OPEN_HOURS],
    /// Revenue by game day, with today last.
    #[serde(rename = "takings_by_day")]
    pub revenue_by_day: [i64; REVENUE_HISTORY_DAYS],
}

/// The state that all shops of a zoo share.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SalesState {
    /// Millionths of a coin carried to the next sale.
    #[serde(rename = "sale_carry")]
    revenue_remainder: i64,
    /// Hundredths of a coin carried to the next restocking charge.
    #[serde(rename = "restock_carry")]
    restock_remainder: i64,
    /// Each species with a `RareBirth` modifier, and its expiry time.
    pub rare_births: Vec<(Species, ZooTime)>,
    /// The tiles of each enclosure with a `Mourning` modifier, and its expiry time.
    pub deaths: Vec<(Vec<TileId>, ZooTime)>,
}

impl SalesState {
    /// Removes the modifiers that expire at or before `now`.
    pub fn remove_expired_modifiers(&mut self, now: ZooTime) {
        self.rare_births.retain(|&(_, expiry_time)| expiry_time > now);
        self.deaths.retain(|&(_, expiry_time)| expiry_time > now);
    }

    /// Adds `micro_coins` to the remainder, and removes and returns its whole coins.
    #[inline]
    fn accrue_revenue(&mut self, micro_coins: i64) -> i64 {
        let total: i64 = self.revenue_remainder + micro_coins;
        self.revenue_remainder = total % MICRO_COINS_PER_COIN;
        total / MICRO_COINS_PER_COIN
    }

    /// Adds `restock_percent` of `revenue` to the remainder, and removes and returns its whole coins.
    #[inline]
    fn accrue_restock_cost(&mut self, revenue: i64, restock_percent: i64) -> i64 {
        let total: i64 = self.restock_remainder + revenue * restock_percent;
        self.restock_remainder = total % 100;
        total / 100
    }
}

impl Shop {
    /// Returns a fully stocked shop of level 1 that cost `total_paid` coins.
    pub fn new(id: String, kind: ShopKind, tile: TileId, total_paid: i64, rules: &Rules) -> Self {
        Self {
            id: id.into(),
            kind,
            tile,
            level: 1,
            total_paid,
            skin_biome: None,
            stock: rules.shops.stock,
            delivery_time: None,
            popularity: rules.shops.popularity * POPULARITY_SCALE,
            promoted_until: ZooTime::ZERO,
            promotable_from: ZooTime::ZERO,
            promotion_credit: 0,
            next_alert_time: ZooTime::ZERO,
            revenue_total: 0,
            visitors_served: 0,
            arrival_count: 0,
            refusal_count: 0,
            recent_refusal_count: 0,
            base_revenue: 0,
            modifier_micro_coins: Counts::default(),
            revenue_by_hour: [0; OPEN_HOURS],
            revenue_by_day: [0; REVENUE_HISTORY_DAYS],
        }
    }

    /// Returns the rules of the shop's current level.
    #[inline]
    pub fn get_level_rules<'r>(&self, rules: &'r Rules) -> &'r ShopLevelRules {
        &rules.shops.levels[self.level as usize - 1]
    }

    /// Returns the attractiveness of the shop's level.
    #[inline]
    pub fn compute_attractiveness(&self, rules: &Rules) -> i32 {
        rules.shops.attractiveness + rules.shops.attractiveness_per_level * (self.level - 1)
    }

    /// Returns the weight in visitors' decisions: `rules.shops.weight` for a new shop, scaled by its attractiveness
    /// and by 1% for each point of popularity gained.
    #[inline]
    pub fn compute_weight(&self, rules: &Rules) -> i32 {
        let level_weight: i32 = rules.shops.weight * self.compute_attractiveness(rules) / rules.shops.attractiveness;
        let popularity_gain: i32 = self.popularity - rules.shops.popularity * POPULARITY_SCALE;
        level_weight * (MAX_POPULARITY + popularity_gain) / MAX_POPULARITY
    }

    /// Returns the lifetime revenue, split into base prices and each modifier.
    pub fn explain_revenue(&self) -> Explained {
        let micro_coin_parts = self.modifier_micro_coins.iter_nonzero();
        let modifier_parts =
            micro_coin_parts.map(|(modifier, amount)| (modifier.into(), amount / MICRO_COINS_PER_COIN));
        let parts = std::iter::once((Cause::Base, self.base_revenue)).chain(modifier_parts);
        Explained::from_total(self.revenue_total, Cause::Rounding, parts)
    }

    pub(super) fn start_day(&mut self) {
        self.recent_refusal_count /= 2;
        self.revenue_by_hour.fill(0);
        self.revenue_by_day.rotate_left(1);
        self.revenue_by_day[REVENUE_HISTORY_DAYS - 1] = 0;
    }

    /// Records a sale that earned `coins` in `hour` since opening.
    #[inline]
    fn record_sale(&mut self, coins: i64, hour: usize, rules: &Rules) {
        self.base_revenue += i64::from(self.get_level_rules(rules).revenue);
        self.revenue_total += coins;
        self.visitors_served += 1;
        self.revenue_by_hour[hour] += coins;
        self.revenue_by_day[REVENUE_HISTORY_DAYS - 1] += coins;
        self.popularity = MAX_POPULARITY.min(self.popularity + rules.shops.popularity_per_sale);
    }

    fn record_refusal(&mut self, rules: &Rules) {
        self.refusal_count += 1;
        self.recent_refusal_count += 1;
        self.popularity = (self.popularity - rules.shops.popularity_per_refusal).max(0);
    }

    /// Adds the promotion credit of one arrival, and returns whether it completed an extra visitor.
    ///
    /// A promotion admits extra visitors instead of raising the shop's weight. Needs limit how often a visitor buys,
    /// so a higher weight would add less than `footfall_percent`.
    fn accrue_promotion_credit(&mut self, rules: &Rules) -> bool {
        self.promotion_credit += rules.shops.promotion.footfall_percent;
        if self.promotion_credit < 100 {
            return false;
        }
        self.promotion_credit -= 100;
        true
    }
}

impl Zoo {
    /// Returns the slot and the shop with `id`, compared without ASCII case, or `NotFound`.
    pub fn find_shop(&self, id: &str) -> Result<(Slot, &Shop)> {
        let entry: Option<(Slot, &Shop)> = self.shops.iter().find(|(_, shop)| shop.id.eq_ignore_ascii_case(id));
        entry.ok_or_else(|| GameError::not_found(Thing::Shop, id))
    }
}
