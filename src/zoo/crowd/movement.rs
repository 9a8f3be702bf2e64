//! Moves visitors along routes, and reroutes them after an edit.

use enum_map::EnumMap;

use super::{Visitor, VisitorIndex, VisitorState};
use crate::model::{Cause, Need, ThoughtKind, ZooTime};
use crate::zoo::Zoo;
use crate::zoo::building::EditImpact;
use crate::zoo::destinations::Candidate;
use crate::zoo::land::{Destination, Leg, Route, TileId};
use crate::zoo::time::TICK_MS;

/// The time after which a stranded visitor is removed.
const STRANDED_TIMEOUT_MS: i64 = 15_000;
/// Interrupted visitors decide again over this many ticks, which spreads the cost across frames.
const REPLANNING_TICK_COUNT: i64 = 40;
/// The crowd size that no longer fits in a core's private cache.
const MIN_PREFETCHED_CROWD_SIZE: usize = 2000;

impl Zoo {
    /// Loads the data of the visitors due on `tick` into the CPU cache. The loads are independent, so their cache
    /// misses overlap. Each value is combined into `black_box`, so that the compiler keeps the load.
    #[inline]
    pub(in crate::zoo) fn prefetch_due_visitors(&self, tick: i64) {
        if self.crowd.index_limit() < MIN_PREFETCHED_CROWD_SIZE {
            return;
        }
        let mut visitor_bits: i64 = 0;
        for visitor_index in self.crowd.timers.iter_due(tick) {
            let visitor: &Visitor = &self.crowd[visitor_index];
            visitor_bits ^= visitor.leg.start.as_ms() ^ visitor.id;
            visitor_bits ^= i64::from(visitor.need_reset_times_ms[0]) ^ visitor.favorite_species as i64;
            visitor_bits ^= i64::from(visitor.has_seen_enclosure(0));
        }
        std::hint::black_box(visitor_bits);
        let mut tile_bits: u16 = 0;
        for visitor_index in self.crowd.timers.iter_due(tick) {
            let visitor: &Visitor = &self.crowd[visitor_index];
            let tile: TileId = visitor.leg.route.to;
            tile_bits ^= self.route_cache.prefetch_entries(tile, visitor.target);
            tile_bits ^= self.layout_index.get_gate_distance(tile).unwrap_or(0);
            tile_bits ^= u16::from(self.layout_index.ambience[tile].scenery ^ self.litter.get_amount(tile));
        }
        std::hint::black_box(tile_bits);
    }

    /// Handles the expiry of a visitor's timer.
    #[inline]
    pub(in crate::zoo) fn update_visitor(&mut self, visitor_index: VisitorIndex) {
        let Visitor { state, target, leg: Leg { route, .. }, .. } = self.crowd[visitor_index];
        if self.undo_stack.watches_walkways() && matches!(state, VisitorState::Visit(_) | VisitorState::Exit) {
            self.undo_stack.record_walk(route, &self.map);
        }
        match state {
            VisitorState::Visit(destination) if route.to == target => self.handle_arrival(visitor_index, destination),
            VisitorState::Visit(_) => self.continue_walk(visitor_index),
            VisitorState::Inside(shop_slot) => self.finish_service(visitor_index, shop_slot),
            VisitorState::Queuing(shop_slot) => self.handle_queue_timeout(visitor_index, shop_slot),
            VisitorState::Exit if route.to != target => self.walk_to_tile(visitor_index, state, target, self.now),
            VisitorState::Exit | VisitorState::Stranded => self.finish_visit(visitor_index),
            VisitorState::Replanning => self.choose_destination(visitor_index, self.now),
            VisitorState::Gone => unreachable!("visitor index {visitor_index} is vacant but has a timer"),
        }
    }

    /// Starts the next leg of a long walk. Only closing or an urgent need changes the destination.
    fn continue_walk(&mut self, visitor_index: VisitorIndex) {
        if !self.is_open() {
            return self.choose_destination(visitor_index, self.now);
        }
        let visitor: &Visitor = &self.crowd[visitor_index];
        let Visitor { state, target, .. } = *visitor;
        let needs: EnumMap<Need, i32> =
            visitor.compute_needs(self.since_opening_ms() as i32, &self.rules, self.weather);
        match self.resolve_urgent_needs(visitor_index, &needs) {
            Some(candidate) => self.walk_to_candidate(visitor_index, candidate, self.now),
            None => self.walk_to_tile(visitor_index, state, target, self.now),
        }
    }

    #[inline]
    pub(super) fn walk_to_candidate(&mut self, visitor_index: VisitorIndex, candidate: Candidate, start: ZooTime) {
        let Candidate { route, destination } = candidate;
        self.start_leg(visitor_index, VisitorState::Visit(destination), route.to, Leg { route, start });
    }

    /// Starts the first leg of a shortest walk to `target` at `start`.
    pub(super) fn walk_to_tile(
        &mut self,
        visitor_index: VisitorIndex,
        state: VisitorState,
        target: TileId,
        start: ZooTime,
    ) {
        let tile: TileId = self.crowd[visitor_index].leg.route.to;
        let route: Route = self.route_cache.find_route(tile, target, &self.map, &self.layout_index);
        self.start_leg(visitor_index, state, target, Leg { route, start });
    }

    /// Assigns `state`, `target` and `leg`, and schedules the visitor's timer for the end of `leg`.
    #[inline]
    fn start_leg(&mut self, visitor_index: VisitorIndex, state: VisitorState, target: TileId, leg: Leg) {
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        visitor.state = state;
        visitor.target = target;
        visitor.leg = leg;
        self.crowd.timers.schedule(visitor_index, leg.compute_end_time(self.rules.visitors.step_ms), self.now);
    }

    /// Walks the visitor over empty tiles toward a connected one, or marks them as stranded.
    pub(super) fn recover_disconnected_visitor(&mut self, visitor_index: VisitorIndex) {
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        let tile: TileId = visitor.leg.route.to;
        visitor.add_thought(ThoughtKind::Lost, None);
        visitor.lower_satisfaction(Cause::Lost, self.rules.mood.lost, self.rules.mood.lost);
        if let Some(route) = self.route_cache.find_recovery_route(tile, &self.map, &self.layout_index) {
            self.start_leg(visitor_index, VisitorState::Replanning, route.to, Leg { route, start: self.now });
        } else {
            let leg: Leg = Leg::new_stationary(tile, self.now + STRANDED_TIMEOUT_MS);
            self.start_leg(visitor_index, VisitorState::Stranded, tile, leg);
        }
    }

    /// Stops the visitor on their current tile, and schedules a decision within `REPLANNING_TICK_COUNT` ticks.
    pub(in crate::zoo) fn interrupt_visitor(&mut self, visitor_index: VisitorIndex) {
        let tile: TileId = self.crowd[visitor_index].leg.get_tile_at(self.now, self.rules.visitors.step_ms);
        let delay_ms: i64 = self.crowd[visitor_index].id.rem_euclid(REPLANNING_TICK_COUNT) * TICK_MS;
        self.start_leg(visitor_index, VisitorState::Replanning, tile, Leg::new_stationary(tile, self.now + delay_ms));
    }

    /// Interrupts each visitor whose route, destination or queue `impact` invalidates.
    pub(in crate::zoo) fn reroute_visitors(&mut self, impact: &EditImpact) {
        for visitor_index in 0..self.crowd.index_limit() as VisitorIndex {
            // An exclusion must not apply to another shop that reuses the slot.
            self.crowd[visitor_index].excluded_shop.take_if(|slot| impact.shop_slots.contains(slot));
            let Some(visitor) = self.crowd.get(visitor_index) else { continue };
            if !self.must_reroute_visitor(visitor, impact) {
                continue;
            }
            if let VisitorState::Inside(shop_slot) | VisitorState::Queuing(shop_slot) = visitor.state {
                self.remove_from_shop_queue(visitor_index, shop_slot);
            }
            self.interrupt_visitor(visitor_index);
        }
    }

    fn must_reroute_visitor(&self, visitor: &Visitor, impact: &EditImpact) -> bool {
        let has_destination_changed: bool = match visitor.state {
            VisitorState::Visit(Destination::Shop(slot)) | VisitorState::Inside(slot) | VisitorState::Queuing(slot) => {
                impact.shop_slots.contains(&slot)
            }
            VisitorState::Visit(Destination::Exhibit(slot)) => impact.enclosure_slots.contains(&slot),
            VisitorState::Visit(Destination::Facility(_, tile)) => impact.has_tile_changed(tile),
            VisitorState::Visit(Destination::Waypoint)
            | VisitorState::Exit
            | VisitorState::Replanning
            | VisitorState::Stranded
            | VisitorState::Gone => false,
        };
        let needs_connection: bool = !matches!(visitor.state, VisitorState::Replanning | VisitorState::Stranded);
        let is_connected: bool =
            self.layout_index.is_connected(visitor.leg.route.to) && self.layout_index.is_connected(visitor.target);
        has_destination_changed
            || (needs_connection && !is_connected)
            || impact.blocks_leg(&visitor.leg, self.now, self.rules.visitors.step_ms)
    }
}
