//! Chooses a visitor's next destination.

use enum_map::EnumMap;

use super::{Visitor, VisitorIndex, VisitorState};
use crate::model::{Cause, Need, ThoughtKind, ZooTime};
use crate::rules::Rules;
use crate::zoo::destinations::{
    CANDIDATE_COUNT, Candidate, DestinationKind, DestinationWeights, MAX_PROXIMITY, NearbyDestinations, WeightContext,
    compute_candidate_weights,
};
use crate::zoo::land::{Destination, Layout, TileId};
use crate::zoo::rng::RandomSampling;
use crate::zoo::time::{HOUR_MS, OPEN_MS, OPENING_HOUR};
use crate::zoo::{Slot, Zoo};

/// The need level up to which demand is 0.
const DEMAND_THRESHOLD: i32 = 35;
/// Replaces `DEMAND_THRESHOLD` outside the peak hours of a shop kind that has them.
const OFF_PEAK_DEMAND_THRESHOLD: i32 = 62;
/// The need level at which demand is 100%.
const FULL_DEMAND_LEVEL: i32 = 75;
/// The viewpoints of one enclosure that exploring visitors use. Two spread the crowd and need few flow fields.
const EXPLORED_VIEWPOINT_COUNT: usize = 2;

impl Zoo {
    /// Chooses the first destination: a distant one if time allows, or else a nearby one.
    pub(super) fn start_visit(&mut self, visitor_index: VisitorIndex) {
        if !self.try_explore(visitor_index, self.now) {
            self.choose_destination(visitor_index, self.now);
        }
    }

    /// Sets the visitor's next state, leg and timer. The walk starts at `departure_time`, which may be after now.
    pub(in crate::zoo) fn choose_destination(&mut self, visitor_index: VisitorIndex, departure_time: ZooTime) {
        self.crowd.decision_count += 1;
        let rules: &Rules = &self.rules;
        let since_opening_ms: i32 = (self.since_opening_ms() + (departure_time - self.now)) as i32;
        let visitor: &Visitor = &self.crowd[visitor_index];
        let tile: TileId = visitor.leg.route.to;
        let Some(gate_distance) = self.layout_index.get_gate_distance(tile) else {
            return self.recover_disconnected_visitor(visitor_index);
        };
        let has_stay_expired: bool = since_opening_ms >= visitor.departure_ms;
        let exit_walk_ms: i64 = i64::from(gate_distance) * rules.visitors.step_ms;
        let is_closing: bool = i64::from(since_opening_ms) + exit_walk_ms >= OPEN_MS;
        if is_closing || visitor.is_from_promotion || (has_stay_expired && visitor.excluded_shop.is_some()) {
            return self.walk_to_tile(visitor_index, VisitorState::Exit, self.map.gate, departure_time);
        }

        let needs: EnumMap<Need, i32> = visitor.compute_needs(since_opening_ms, rules, self.weather);
        if let Some(candidate) = self.resolve_urgent_needs(visitor_index, &needs) {
            return self.walk_to_candidate(visitor_index, candidate, departure_time);
        }
        if has_stay_expired {
            return self.walk_to_tile(visitor_index, VisitorState::Exit, self.map.gate, departure_time);
        }

        let rules: &Rules = &self.rules;
        let layout: Layout<'_> = Layout { map: &self.map, index: &self.layout_index, shops: &self.shops, rules };
        let nearby: &NearbyDestinations = self.route_cache.find_nearby_destinations(tile, layout);
        let demand_percents: EnumMap<Need, i32> = compute_demand_percents(&needs, since_opening_ms, rules);
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        if let Some(candidate) = sample_candidate(visitor, nearby, demand_percents, &self.destination_weights, rules) {
            self.walk_to_candidate(visitor_index, candidate, departure_time);
        } else if !self.try_explore(visitor_index, departure_time) {
            self.walk_to_tile(visitor_index, VisitorState::Visit(Destination::Waypoint), tile, departure_time);
        }
    }

    /// Returns the nearest available candidate for the highest urgent need that has one. Each urgent need with no
    /// available candidate lowers the visitor's satisfaction, once until it is reset.
    pub(super) fn resolve_urgent_needs(
        &mut self,
        visitor_index: VisitorIndex,
        needs: &EnumMap<Need, i32>,
    ) -> Option<Candidate> {
        let rules: &Rules = &self.rules;
        if needs.values().all(|&level| level <= rules.visitors.urgent_above) {
            return None;
        }
        let weights: &DestinationWeights = &self.destination_weights;
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        let tile: TileId = visitor.leg.route.to;
        let rules: &Rules = &self.rules;
        let layout: Layout<'_> = Layout { map: &self.map, index: &self.layout_index, shops: &self.shops, rules };
        let nearby: &NearbyDestinations = self.route_cache.find_nearby_destinations(tile, layout);
        let mut best_level: i32 = rules.visitors.urgent_above;
        let mut best_index: Option<usize> = None;
        for (need, &level) in needs.iter().filter(|&(_, &level)| level > rules.visitors.urgent_above) {
            let kind: DestinationKind = DestinationKind::from_need(need);
            let is_available =
                |&index: &usize| !kind.properties().is_shop || weights.get_shop_weight(nearby.keys[index], visitor) > 0;
            if let Some(index) = nearby.iter_candidate_indices(kind).find(is_available) {
                if level > best_level {
                    best_level = level;
                    best_index = Some(index);
                }
                continue;
            }
            // Only shops can be unavailable, so every remaining key is a shop slot.
            let iter_shop_slots = || nearby.iter_candidate_indices(kind).map(|index| nearby.keys[index]);
            if visitor.is_need_penalized(need) || iter_shop_slots().any(|slot| visitor.excluded_shop == Some(slot)) {
                continue;
            }
            visitor.record_need_penalty(need);
            if iter_shop_slots().any(|slot| weights.get_shop_price(slot) > visitor.remaining_coins) {
                visitor.add_thought(ThoughtKind::CannotAfford, None);
                visitor.change_satisfaction(Cause::UnmetNeeds, rules.mood.unmet_need[need] / 2);
            } else {
                visitor.add_thought(get_unmet_need_thought(need), None);
                visitor.change_satisfaction(Cause::UnmetNeeds, rules.mood.unmet_need[need]);
                self.heat.record_unmet_need(need, tile);
            }
        }
        best_index.map(|index| nearby.get_candidate(index))
    }

    /// Samples a destination from the whole zoo and starts the walk to it. Returns false, with no walk, if it is an
    /// empty enclosure, if the walk takes half of the remaining stay, or if the visitor could not exit by closing.
    fn try_explore(&mut self, visitor_index: VisitorIndex, departure_time: ZooTime) -> bool {
        let (destination, target) = self.sample_distant_destination(visitor_index);
        if matches!(destination, Destination::Exhibit(slot) if self.enclosures[slot].animals.is_empty()) {
            return false;
        }
        let since_opening_ms: i64 = self.since_opening_ms() + (departure_time - self.now);
        let step_ms: i64 = self.rules.visitors.step_ms;
        let visitor: &Visitor = &self.crowd[visitor_index];
        let walk_ms: i64 = i64::from(visitor.leg.route.to.manhattan_distance(target)) * step_ms;
        let exit_walk_ms: i64 = i64::from(self.layout_index.get_gate_distance(target).unwrap_or(0)) * step_ms;
        let remaining_stay_ms: i64 = i64::from(visitor.departure_ms) - since_opening_ms;
        if 2 * walk_ms >= remaining_stay_ms || since_opening_ms + walk_ms + exit_walk_ms >= OPEN_MS {
            return false;
        }
        self.walk_to_tile(visitor_index, VisitorState::Visit(destination), target, departure_time);
        true
    }

    /// Returns a reachable enclosure and one of its viewpoints, or a waypoint if no enclosure is reachable. A visitor
    /// who has seen no enclosure prefers one with their favorite species.
    #[inline]
    fn sample_distant_destination(&mut self, visitor_index: VisitorIndex) -> (Destination, TileId) {
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        let slots: &[Slot] = &self.layout_index.reachable_enclosures;
        if slots.is_empty() {
            return (Destination::Waypoint, visitor.rng.sample_item(self.layout_index.waypoints()));
        }
        let first_index: usize = visitor.rng.sample_index(slots.len() as i32) as usize;
        let second_slot: Slot = visitor.rng.sample_item(slots);
        let favorite_slot: Option<Slot> = if !visitor.has_seen_exhibit {
            let mut rotated_slots = slots[first_index..].iter().chain(&slots[..first_index]).copied();
            rotated_slots.find(|&slot| self.destination_weights.has_species(slot, visitor.favorite_species))
        } else {
            None
        };
        // The better of two samples favors appealing enclosures without excluding the others.
        let get_appeal = |&slot: &Slot| self.enclosures[slot].exhibit.appeal;
        let slot: Slot =
            favorite_slot.unwrap_or_else(|| std::cmp::max_by_key(second_slot, slots[first_index], get_appeal));
        let viewpoints: &[TileId] = self.layout_index.get_viewpoints(slot);
        let section_index: usize = visitor.rng.sample_index(EXPLORED_VIEWPOINT_COUNT as i32) as usize;
        (Destination::Exhibit(slot), viewpoints[section_index * viewpoints.len() / EXPLORED_VIEWPOINT_COUNT])
    }
}

/// Returns, for each need, the percentage that scales the weight of the destinations that satisfy it. During a shop
/// kind's peak hours, its need has no threshold.
#[inline]
fn compute_demand_percents(needs: &EnumMap<Need, i32>, since_opening_ms: i32, rules: &Rules) -> EnumMap<Need, i32> {
    let compute_percent =
        |need: Need, threshold: i32| (needs[need] - threshold).max(0) * 100 / (FULL_DEMAND_LEVEL - DEMAND_THRESHOLD);
    let mut percents: EnumMap<Need, i32> = EnumMap::from_fn(|need| compute_percent(need, DEMAND_THRESHOLD));
    let hour_of_day: i32 = OPENING_HOUR as i32 + since_opening_ms / HOUR_MS as i32;
    for (shop_kind, peak_hours) in &rules.shops.peak_hours {
        let need: Need = shop_kind.need();
        if (peak_hours.low..peak_hours.high).contains(&hour_of_day) {
            percents[need] = needs[need] * rules.shops.peak_percent / FULL_DEMAND_LEVEL;
        } else if peak_hours.low < peak_hours.high {
            percents[need] = compute_percent(need, OFF_PEAK_DEMAND_THRESHOLD);
        }
    }
    percents
}

/// Samples one of `nearby` in proportion to weight times proximity. `None` means that exploring was sampled.
#[inline]
fn sample_candidate(
    visitor: &mut Visitor,
    nearby: &NearbyDestinations,
    demand_percents: EnumMap<Need, i32>,
    weights: &DestinationWeights,
    rules: &Rules,
) -> Option<Candidate> {
    let favorite_enclosures = weights.get_species_enclosures(visitor.favorite_species);
    let context: WeightContext<'_> = WeightContext { visitor, weights, rules, favorite_enclosures, demand_percents };
    let mut cumulative_weights: [i32; CANDIDATE_COUNT] = compute_candidate_weights(&context, &nearby.keys);
    let mut total_weight: i32 = 0;
    for (weight, &proximity) in cumulative_weights.iter_mut().zip(&nearby.proximities) {
        total_weight += *weight * i32::from(proximity);
        *weight = total_weight;
    }
    let sample: i32 = visitor.rng.sample_index(total_weight + rules.visitors.explore_weight * MAX_PROXIMITY);
    // Counting vectorizes, where a search would branch unpredictably.
    let index: usize = cumulative_weights.iter().map(|&weight| i32::from(weight <= sample)).sum::<i32>() as usize;
    (index < CANDIDATE_COUNT).then(|| nearby.get_candidate(index))
}

const fn get_unmet_need_thought(need: Need) -> ThoughtKind {
    match need {
        Need::Hunger => ThoughtKind::Hungry,
        Need::Thirst => ThoughtKind::Thirsty,
        Need::Souvenir => ThoughtKind::WantsSouvenir,
        Need::Toilet => ThoughtKind::NeedsToilet,
        Need::Rest => ThoughtKind::Tired,
    }
}
