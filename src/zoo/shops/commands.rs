//! The commands that operate an existing shop. Construction and upgrades are in `building`.

use super::Shop;
use crate::ledger::EntryKind;
use crate::model::{Biome, Event, GameError, MS_PER_SECOND, Plan, Result, ShopId, Stat, require};
use crate::rules::PromotionRules;
use crate::zoo::Zoo;

impl Zoo {
    /// Returns the cost in coins of promoting `shop`.
    pub fn compute_promotion_fee(&self, shop: &Shop) -> i64 {
        self.rules.shops.promotion.fee_per_level * i64::from(shop.level)
    }

    pub(in crate::zoo) fn plan_promote_shop(&self, id: &str) -> Result<Plan<Self>> {
        let (slot, shop) = self.find_shop(id)?;
        let remaining_ms: i64 = shop.promotable_from - self.now;
        let remaining_seconds: i64 = (remaining_ms + MS_PER_SECOND - 1) / MS_PER_SECOND;
        require(remaining_ms <= 0, GameError::PromotionCooldown { remaining_seconds })?;
        self.plan_payment(EntryKind::Promotion, self.compute_promotion_fee(shop), &shop.kind.to_string(), move |zoo| {
            let rules: &PromotionRules = &zoo.rules.shops.promotion;
            let shop: &mut Shop = &mut zoo.shops[slot];
            shop.promoted_until = zoo.now + rules.duration_ms;
            shop.promotable_from = shop.promoted_until + rules.cooldown_ms;
            let event: Event = Event::ShopPromo { shop: shop.id.clone(), percent: rules.footfall_percent };
            zoo.undo_stack.record_tile_use(shop.tile);
            zoo.counters[Stat::Promotions] += 1;
            zoo.emit_event(event);
        })
    }

    pub(in crate::zoo) fn plan_open_shop(&self, id: &str) -> Result<Plan<Self>> {
        let (_, shop) = self.find_shop(id)?;
        let shop_id: ShopId = shop.id.clone();
        Ok(Plan::without_cost(|zoo: &mut Self| {
            zoo.counters[Stat::ShopsOpened] += 1;
            zoo.emit_event(Event::OpenShop { shop: shop_id });
        }))
    }

    /// Returns a plan that sets the biome that the skin of shop `id` matches, or `NotFound`.
    pub fn plan_set_skin_biome(&self, id: &str, biome: Option<Biome>) -> Result<Plan<Self>> {
        let (slot, _) = self.find_shop(id)?;
        Ok(Plan::without_cost(move |zoo: &mut Self| {
            zoo.shops[slot].skin_biome = biome;
            zoo.undo_stack.record_tile_use(zoo.shops[slot].tile);
        }))
    }
}
