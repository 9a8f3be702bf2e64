//! Visitors entering and leaving the zoo.

use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;

use super::{MAX_VISITORS, Visitor, VisitorIndex, VisitorState};
use crate::ledger::EntryKind;
use crate::model::{Cause, Need, Stat, ThoughtKind};
use crate::rules::{MoodRules, Perk, VisitorRules};
use crate::zoo::animals::EnclosureSet;
use crate::zoo::land::{Destination, Leg};
use crate::zoo::rng::RandomSampling;
use crate::zoo::time::{HOUR_MS, TICK_MS};
use crate::zoo::{MAX_SCORE, Slot, Zoo};

/// The mean arrival credit that one visitor consumes. Each tick adds `daily_visitors` times the hour's percentage.
const CREDIT_PER_VISITOR: i64 = 100 * HOUR_MS / TICK_MS;

impl Zoo {
    /// Adds one tick of arrival credit, and admits the visitors that it covers.
    #[inline]
    pub(in crate::zoo) fn update_admissions(&mut self) {
        let hour_percent: i64 = self.rules.attendance.hour_percent.get(self.hour()).copied().unwrap_or(0);
        self.crowd.arrival_credit += self.daily_visitors * hour_percent;
        if self.crowd.arrival_credit > 0 {
            self.admit_due_visitors();
        }
    }

    fn admit_due_visitors(&mut self) {
        while self.crowd.arrival_credit > 0 {
            let Some(visitor_index) = self.spawn_visitor() else {
                self.crowd.arrival_credit = 0;
                return;
            };
            let credit_jitter: i32 = self.crowd[visitor_index].rng.sample_index(CREDIT_PER_VISITOR as i32);
            self.crowd.arrival_credit -= CREDIT_PER_VISITOR / 2 + i64::from(credit_jitter);
            if self.crowd[visitor_index].id <= self.rules.visitors.thirsty_first && !self.is_sandbox {
                self.start_thirsty_visit(visitor_index);
            } else {
                self.start_visit(visitor_index);
            }
        }
    }

    /// Starts a visit at maximum thirst, so that a new player sees a sale immediately.
    #[cold]
    fn start_thirsty_visit(&mut self, visitor_index: VisitorIndex) {
        let thirst_per_hour: i32 = self.rules.visitors.need_per_hour[Need::Thirst][self.weather];
        let rise_ms: i32 = MAX_SCORE * HOUR_MS as i32 / thirst_per_hour;
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        visitor.reset_need(Need::Thirst, visitor.arrival_ms - rise_ms);
        self.choose_destination(visitor_index, self.now);
    }

    /// Samples whether a prospective visitor pays the current ticket price, given that the visitor at
    /// `referrer_index` paid theirs. It is certain unless the price has risen since, or nobody pays it.
    fn sample_ticket_acceptance(&mut self, referrer_index: VisitorIndex) -> bool {
        let current_percent: i64 = self.compute_ticket_demand_percent(self.ticket_price);
        let paid_percent: i64 = self.compute_ticket_demand_percent(self.crowd[referrer_index].paid_ticket_price);
        if current_percent >= paid_percent {
            return current_percent > 0;
        }
        self.crowd[referrer_index].rng.sample_bool(current_percent as i32, paid_percent as i32)
    }

    /// Admits a visitor who walks to the promoted shop in `shop_slot` and then leaves, if they accept the ticket price.
    /// `referrer_index` is the visitor whose arrival at the shop completed the promotion credit.
    pub(in crate::zoo) fn admit_promotion_visitor(&mut self, shop_slot: Slot, referrer_index: VisitorIndex) {
        let Some(door) = self.layout_index.get_shop_door(shop_slot) else { return };
        if !self.sample_ticket_acceptance(referrer_index) {
            return;
        }
        let Some(visitor_index) = self.spawn_visitor() else { return };
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        visitor.is_from_promotion = true;
        visitor.departure_ms = visitor.arrival_ms;
        visitor.remaining_coins =
            visitor.remaining_coins.max(self.shops[shop_slot].get_level_rules(&self.rules).revenue);
        self.walk_to_tile(visitor_index, VisitorState::Visit(Destination::Shop(shop_slot)), door, self.now);
    }

    /// Sells a ticket and adds a visitor at the gate, with no timer. Returns `None` at `MAX_VISITORS`.
    fn spawn_visitor(&mut self) -> Option<VisitorIndex> {
        if self.crowd.visitor_count() >= MAX_VISITORS {
            return None;
        }
        self.counters[Stat::Visitors] += 1;
        self.ledger.post_routine(EntryKind::Tickets, self.ticket_price.into());

        let rules: &VisitorRules = &self.rules.visitors;
        let since_opening_ms: i32 = self.since_opening_ms() as i32;
        let mut rng: Xoshiro128PlusPlus = Xoshiro128PlusPlus::from_rng(&mut self.rng.arrivals);
        let favorite_species = rng.sample_item(self.rules.species_list());
        let need_reset_times_ms: [i32; Need::ALL.len()] = std::array::from_fn(|need_index| {
            let level: i32 = rng.sample_span(rules.need_on_arrival);
            let level_per_hour: i32 = rules.need_per_hour[Need::ALL[need_index]][self.weather];
            since_opening_ms - level * HOUR_MS as i32 / level_per_hour
        });
        let stay_ms: i32 = rng.sample_span(rules.stay_ms);
        let base_purse: i32 = rng.sample_span(rules.purse);
        let mut visitor: Visitor = Visitor {
            leg: Leg::new_stationary(self.map.gate, self.now),
            state: VisitorState::Replanning,
            target: self.map.gate,
            rng,
            need_reset_times_ms,
            arrival_ms: since_opening_ms,
            departure_ms: since_opening_ms + stay_ms,
            remaining_coins: self.research.apply_perk(Perk::Purse, base_purse.into()) as i32,
            id: self.counters[Stat::Visitors],
            seen_enclosures: EnclosureSet::default(),
            satisfaction: 0,
            satisfaction_parts: Default::default(),
            packed_thoughts: 0,
            favorite_species,
            plush_species: favorite_species,
            excluded_shop: None,
            penalized_needs: 0,
            has_wrapper: false,
            has_balloon: false,
            has_umbrella: false,
            is_from_promotion: false,
            paid_ticket_price: self.ticket_price,
            has_seen_exhibit: false,
        };
        self.set_initial_satisfaction(&mut visitor);
        Some(self.crowd.insert_visitor(visitor))
    }

    fn set_initial_satisfaction(&self, visitor: &mut Visitor) {
        let mood: &MoodRules = &self.rules.mood;
        let fair_price: i32 = self.compute_fair_ticket_price();
        let price_effect: i32 = (mood.ticket * (fair_price - self.ticket_price) / fair_price).max(-MAX_SCORE);
        visitor.change_satisfaction(Cause::Base, mood.start);
        visitor.change_satisfaction(Cause::TicketPrice, price_effect);
        visitor.change_satisfaction(Cause::Weather, mood.weather[self.weather]);
        // The price causes a thought when it differs from the fair price by at least half.
        if 2 * price_effect.abs() >= mood.ticket.max(1) {
            let thought: ThoughtKind =
                if price_effect > 0 { ThoughtKind::GoodValue } else { ThoughtKind::TooExpensive };
            visitor.add_thought(thought, None);
        }
        if mood.weather[self.weather] < 0 {
            visitor.add_thought(ThoughtKind::BadWeather, None);
        }
    }

    /// Records the visitor's review and removes the visitor.
    pub(super) fn finish_visit(&mut self, visitor_index: VisitorIndex) {
        let visitor: &Visitor = &self.crowd[visitor_index];
        self.reviews.add_review(visitor);
        if i32::from(visitor.satisfaction) >= self.rules.mood.happy_from {
            self.counters[Stat::HappyVisitors] += 1;
        }
        self.crowd.total_visit_ms += self.since_opening_ms() - i64::from(visitor.arrival_ms);
        self.crowd.remove_visitor(visitor_index);
    }

    /// Finishes every visit, so that the crowd is empty at the start of each day.
    pub(in crate::zoo) fn remove_all_visitors(&mut self) {
        let visitor_indices: Vec<VisitorIndex> = self.crowd.iter().map(|(index, _)| index).collect();
        for visitor_index in visitor_indices {
            self.finish_visit(visitor_index);
        }
    }
}
