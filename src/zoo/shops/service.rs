//! Queues, sales and restocking.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Sale, Shop};
use crate::ledger::EntryKind;
use crate::model::{Cause, Event, Product, ShopKind, Stat, ThoughtKind, Weather, ZooTime};
use crate::rules::{Rules, ShopLevelRules};
use crate::zoo::crowd::{Visitor, VisitorIndex, VisitorState};
use crate::zoo::land::{Leg, TileId};
use crate::zoo::rng::RandomSampling;
use crate::zoo::task_queue::Task;
use crate::zoo::{Slot, Zoo};

/// The customers of one shop, in arrival order. Its fields are saved by position.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct ShopQueue {
    /// The first is being served, and has a timer for the end of the service. The others' timers are ignored.
    pub inside: VecDeque<VisitorIndex>,
    /// Each has a timer for the queue timeout.
    pub outside: VecDeque<VisitorIndex>,
    /// Not rounded to a tick, so that rounding does not lower the throughput.
    service_end_time: ZooTime,
}

impl ShopQueue {
    fn is_serving(&self, visitor_index: VisitorIndex) -> bool {
        self.inside.front() == Some(&visitor_index)
    }

    fn remove_visitor(&mut self, visitor_index: VisitorIndex) {
        for entries in [&mut self.outside, &mut self.inside] {
            if let Some(position) = entries.iter().position(|&entry| entry == visitor_index) {
                entries.remove(position);
                return;
            }
        }
    }
}

impl Zoo {
    /// Returns the queue of the shop in `slot`.
    pub fn get_shop_queue(&self, slot: Slot) -> &ShopQueue {
        &self.crowd.shop_queues[usize::from(slot)]
    }

    /// The arrival handler for shops: the visitor enters, queues outside, or is refused.
    pub(in crate::zoo) fn arrive_at_shop(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        let level_rules: &ShopLevelRules = self.shops[slot].get_level_rules(&self.rules);
        if !self.is_open() || self.crowd[visitor_index].remaining_coins < level_rules.revenue {
            return self.choose_destination(visitor_index, self.now);
        }
        let capacity: usize = level_rules.capacity as usize;
        let shop: &mut Shop = &mut self.shops[slot];
        self.undo_stack.record_tile_use(shop.tile);
        shop.arrival_count += 1;
        let earns_credit: bool = self.now < shop.promoted_until && !self.crowd[visitor_index].is_from_promotion;
        if earns_credit && shop.accrue_promotion_credit(&self.rules) {
            self.admit_promotion_visitor(slot, visitor_index);
        }
        self.crowd[visitor_index].leg = Leg::new_stationary(self.crowd[visitor_index].target, self.now);

        let queue: &ShopQueue = self.get_shop_queue(slot);
        if queue.inside.len() >= self.shops[slot].stock as usize {
            self.refuse_customer(visitor_index, slot, ThoughtKind::SoldOut);
        } else if queue.inside.len() < capacity {
            self.admit_customer(visitor_index, slot);
        } else if queue.outside.len() < capacity {
            self.enqueue_customer(visitor_index, slot);
        } else {
            self.refuse_customer(visitor_index, slot, ThoughtKind::ShopFull);
        }
    }

    fn enqueue_customer(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        self.crowd.get_shop_queue_mut(slot).outside.push_back(visitor_index);
        self.crowd[visitor_index].state = VisitorState::Queuing(slot);
        self.crowd.timers.schedule(visitor_index, self.now + self.rules.shops.patience_ms, self.now);
        if self.get_shop_queue(slot).outside.len() == 1 {
            self.emit_routine_event(|zoo| Event::QueueFull { shop: zoo.shops[slot].id.clone() });
        }
    }

    fn admit_customer(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        self.crowd[visitor_index].state = VisitorState::Inside(slot);
        self.crowd.get_shop_queue_mut(slot).inside.push_back(visitor_index);
        if self.get_shop_queue(slot).inside.len() == 1 {
            self.start_service(slot, self.now);
        }
    }

    /// Admits queuing visitors while the shop's capacity and stock allow.
    pub(in crate::zoo) fn advance_shop_queue(&mut self, slot: Slot) {
        let shop: &Shop = &self.shops[slot];
        let capacity: usize = shop.get_level_rules(&self.rules).capacity.min(shop.stock) as usize;
        let tile: TileId = shop.tile;
        while self.get_shop_queue(slot).inside.len() < capacity
            && let Some(visitor_index) = self.crowd.get_shop_queue_mut(slot).outside.pop_front()
        {
            self.undo_stack.record_tile_use(tile);
            self.admit_customer(visitor_index, slot);
        }
    }

    /// Returns the duration of one sale at the shop in `slot`, including a clerk's boost.
    pub fn compute_service_ms(&self, slot: Slot) -> i64 {
        let base_ms: i64 = self.shops[slot].get_level_rules(&self.rules).service_ms;
        match self.roster.get_clerk_boost(slot) {
            0 => base_ms,
            boost_percent => base_ms * 100 / i64::from(100 + boost_percent),
        }
    }

    /// Starts serving the first visitor inside, if any, as of `start_time`.
    fn start_service(&mut self, slot: Slot, start_time: ZooTime) {
        if let Some(&visitor_index) = self.get_shop_queue(slot).inside.front() {
            let end_time: ZooTime = start_time + self.compute_service_ms(slot);
            self.crowd.get_shop_queue_mut(slot).service_end_time = end_time;
            self.crowd.timers.schedule(visitor_index, end_time, self.now);
        }
    }

    pub(in crate::zoo) fn finish_service(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        // The queue timeout of a visitor who has since entered the shop is not canceled.
        if !self.get_shop_queue(slot).is_serving(visitor_index) {
            return;
        }
        self.crowd.get_shop_queue_mut(slot).inside.pop_front();
        self.sell_product(visitor_index, slot);
        self.start_service(slot, self.get_shop_queue(slot).service_end_time);
        self.advance_shop_queue(slot);
        self.choose_destination(visitor_index, self.now);
    }

    fn sell_product(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        let rules: &Rules = &self.rules;
        let Shop { kind, tile, .. } = self.shops[slot];
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        let product: Product =
            visitor.rng.sample_weighted(kind.products(), |product| rules.shops.tastes[product][self.weather]);
        let plush_species = visitor.plush_species;
        let sale: Sale = self.build_sale(slot, product, |species| species == plush_species);

        let hour: usize = self.hour();
        let shop: &mut Shop = &mut self.shops[slot];
        let micro_coins: i64 =
            sale.apply_modifiers(rules, |modifier, amount| shop.modifier_micro_coins[modifier] += amount);
        let coins: i64 = self.sales.accrue_revenue(micro_coins);
        let restock_cost: i64 = self.sales.accrue_restock_cost(coins, rules.shops.restock_percent);
        self.ledger.post_routine(EntryKind::Sales, coins);
        self.ledger.post_routine(EntryKind::Restocking, restock_cost);
        shop.record_sale(coins, hour, rules);

        let (sales_stat, thought) = match kind {
            ShopKind::Food => (Stat::FoodSales, ThoughtKind::TastyFood),
            ShopKind::Drinks => (Stat::DrinkSales, ThoughtKind::Refreshed),
            ShopKind::Gifts => (Stat::GiftSales, ThoughtKind::NiceSouvenir),
        };
        self.counters[sales_stat] += 1;
        self.counters[Stat::Sales] += 1;
        self.counters[Stat::SalesCoins] += coins;
        self.undo_stack.record_tile_use(tile);
        self.emit_routine_event(|zoo| Event::SaleMade {
            shop: zoo.shops[slot].id.clone(),
            position: tile.position(),
            product,
            coins,
        });
        self.apply_purchase(visitor_index, slot, product, thought);
        self.decrement_stock(slot);
        self.destination_weights.update_shop(slot, &self.shops, &self.rules);
    }

    fn apply_purchase(&mut self, visitor_index: VisitorIndex, slot: Slot, product: Product, thought: ThoughtKind) {
        let since_opening_ms: i32 = self.since_opening_ms() as i32;
        let shop: &Shop = &self.shops[slot];
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        // An upgrade can raise the price above the purse of a visitor who is already inside.
        visitor.remaining_coins = (visitor.remaining_coins - shop.get_level_rules(&self.rules).revenue).max(0);
        visitor.reset_need(shop.kind.need(), since_opening_ms);
        visitor.departure_ms += self.rules.shops.sale_stay_ms;
        visitor.excluded_shop = None;
        visitor.change_satisfaction(Cause::Purchases, self.rules.shops.sale_satisfaction);
        visitor.add_thought(thought, (product == Product::Plush).then_some(visitor.plush_species));
        visitor.has_wrapper |= shop.kind != ShopKind::Gifts;
        visitor.has_balloon |= product == Product::Balloon;
        visitor.has_umbrella |= product == Product::Umbrella && self.weather == Weather::Rain;
    }

    /// Removes one item, and schedules a delivery at the reorder level.
    fn decrement_stock(&mut self, slot: Slot) {
        let shop: &mut Shop = &mut self.shops[slot];
        shop.stock -= 1;
        if shop.stock <= self.rules.shops.reorder_at && shop.delivery_time.is_none() {
            let delivery_time: ZooTime = self.now + self.rules.shops.restock_ms;
            shop.delivery_time = Some(delivery_time);
            self.task_queue.schedule(delivery_time, Task::DeliverStock(slot));
        }
        if shop.stock == 0 {
            self.emit_routine_event(|zoo| Event::OutOfStock { shop: zoo.shops[slot].id.clone() });
        }
    }

    /// Restocks the shop in `slot`, if it still exists and its delivery is due.
    pub(in crate::zoo) fn deliver_stock(&mut self, slot: Slot) {
        let delivery_time: Option<ZooTime> = self.shops.get(slot).and_then(|shop| shop.delivery_time);
        if delivery_time.is_none_or(|time| time > self.now) {
            return;
        }
        let shop: &mut Shop = &mut self.shops[slot];
        shop.delivery_time = None;
        shop.stock = shop.stock.max(self.rules.shops.stock);
        self.destination_weights.update_shop(slot, &self.shops, &self.rules);
        self.emit_routine_event(|zoo| Event::Restocked { shop: zoo.shops[slot].id.clone() });
        self.advance_shop_queue(slot);
    }

    pub(in crate::zoo) fn handle_queue_timeout(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        self.remove_from_shop_queue(visitor_index, slot);
        self.refuse_customer(visitor_index, slot, ThoughtKind::ShopFull);
    }

    fn refuse_customer(&mut self, visitor_index: VisitorIndex, slot: Slot, reason: ThoughtKind) {
        let shop: &mut Shop = &mut self.shops[slot];
        shop.record_refusal(&self.rules);
        if reason == ThoughtKind::ShopFull && self.now >= shop.next_alert_time {
            shop.next_alert_time = self.now + self.rules.shops.alert_gap_ms;
            self.emit_routine_event(|zoo| Event::ShopFull { shop: zoo.shops[slot].id.clone() });
        }
        let rules: &Rules = &self.rules;
        self.destination_weights.update_shop(slot, &self.shops, rules);
        self.counters[Stat::TurnedAway] += 1;
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        visitor.excluded_shop = Some(slot);
        visitor.lower_satisfaction(Cause::Queues, rules.mood.turned_away, rules.mood.from_queues);
        visitor.add_thought(reason, None);
        self.choose_destination(visitor_index, self.now + i64::from(rules.visitors.pause_ms.low));
    }

    /// Removes a visitor from inside or outside the shop in `slot`. The caller must assign a new state.
    pub(in crate::zoo) fn remove_from_shop_queue(&mut self, visitor_index: VisitorIndex, slot: Slot) {
        let queue: &mut ShopQueue = self.crowd.get_shop_queue_mut(slot);
        let was_being_served: bool = queue.is_serving(visitor_index);
        queue.remove_visitor(visitor_index);
        if was_being_served && self.shops.get(slot).is_some() {
            self.start_service(slot, self.now);
        }
    }

    /// Empties the queue of the shop in `slot` with no sales, and interrupts its visitors.
    pub(in crate::zoo) fn evict_customers(&mut self, slot: Slot) {
        let ShopQueue { inside, outside, .. } = std::mem::take(self.crowd.get_shop_queue_mut(slot));
        for visitor_index in inside.into_iter().chain(outside) {
            self.interrupt_visitor(visitor_index);
        }
    }
}
