//! The state of a `Zoo` that other modules may read, and the changes that they may make without a command.

use std::sync::Arc;

use super::animals::{AnimalRecords, Enclosure};
use super::building::UndoStack;
use super::crowd::Crowd;
use super::insight::HeatSamples;
use super::land::{LayoutIndex, Litter, Map};
use super::shops::Shop;
use super::staff::Roster;
use super::{Research, Slots, Zoo, ZooInstanceId};
use crate::ledger::{EntryKind, Ledger};
use crate::model::{Counts, Event, Stat, Weather, ZooTime};
use crate::rules::Rules;

#[allow(dead_code, reason = "callers still use the public fields")]
impl Zoo {
    /// The rules in force.
    pub const fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The cache key that this zoo shares only with its clones.
    pub const fn instance_id(&self) -> ZooInstanceId {
        self.instance_id
    }

    /// The time up to which the zoo has been simulated.
    pub const fn now(&self) -> ZooTime {
        self.now
    }

    /// Whether everything is unlocked and no account rewards are earned.
    pub const fn is_sandbox(&self) -> bool {
        self.is_sandbox
    }

    /// The weather of the current game day.
    pub const fn weather(&self) -> Weather {
        self.weather
    }

    /// The weather of the next game day.
    pub const fn next_weather(&self) -> Weather {
        self.next_weather
    }

    /// The tiles, the gate and the owned plots.
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// The shops, by slot.
    pub const fn shops(&self) -> &Slots<Shop> {
        &self.shops
    }

    /// The enclosures, by slot.
    pub const fn enclosures(&self) -> &Slots<Enclosure> {
        &self.enclosures
    }

    /// The species and coats that the zoo has ever kept.
    pub const fn wildlife(&self) -> &AnimalRecords {
        &self.wildlife
    }

    /// The employees.
    pub const fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The completed and the running research.
    pub const fn research(&self) -> &Research {
        &self.research
    }

    /// The litter on each tile.
    pub const fn litter(&self) -> &Litter {
        &self.litter
    }

    /// The samples behind the heat maps.
    pub const fn heat(&self) -> &HeatSamples {
        &self.heat
    }

    /// The price of admission, in coins.
    pub const fn ticket_price(&self) -> i32 {
        self.ticket_price
    }

    /// The rating at the last metrics update, from 0 to `MAX_RATING`.
    pub const fn rating(&self) -> i32 {
        self.rating
    }

    /// The lifetime counters. `get_stat` also returns the current counts.
    pub const fn counters(&self) -> &Counts<Stat> {
        &self.counters
    }

    /// The building steps that can be undone or redone.
    pub const fn undo_stack(&self) -> &UndoStack {
        &self.undo_stack
    }

    /// The zoo's accounts.
    pub const fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The visitors.
    pub const fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// The data derived from the layout.
    pub const fn layout_index(&self) -> &LayoutIndex {
        &self.layout_index
    }

    /// The pending events, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether routine events are emitted.
    pub const fn is_observed(&self) -> bool {
        self.is_observed
    }

    /// Overrides the weather of the current game day.
    pub const fn set_weather(&mut self, weather: Weather) {
        self.weather = weather;
    }

    /// Scales attendance to `crowd_percent` of its normal value, from the next metrics update.
    pub const fn set_crowd_percent(&mut self, crowd_percent: i64) {
        self.crowd_percent = crowd_percent;
    }

    /// Sets whether routine events are emitted.
    pub const fn set_observed(&mut self, is_observed: bool) {
        self.is_observed = is_observed;
    }

    /// Sets whether ledger entries are omitted from the log.
    pub const fn set_logging_muted(&mut self, is_muted: bool) {
        self.ledger.is_logging_muted = is_muted;
    }

    /// Posts `coins` to the ledger as opening funds, at the current time.
    pub fn receive_opening_funds(&mut self, coins: i64) {
        self.ledger.post_entry(self.now, EntryKind::OpeningFunds, coins, "");
    }

    /// Discards every undo and redo step.
    pub fn clear_undo_stack(&mut self) {
        self.undo_stack.clear();
    }

    /// Discards the pending events.
    pub fn clear_events(&mut self) {
        self.events.clear();
        self.persistent_events.clear();
    }

    /// Removes and returns the pending events, the persistent ones last, and keeps their allocation.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..).chain(self.persistent_events.drain(..))
    }

    /// Removes and returns the pending events that satisfy `Event::is_persistent`, oldest first.
    pub fn take_persistent_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.persistent_events)
    }

    /// Returns the enclosures in slot order, to set up an arena. The caller must not change their tiles.
    pub fn iter_enclosures_mut(&mut self) -> impl Iterator<Item = &mut Enclosure> {
        self.enclosures.values_mut()
    }
}
