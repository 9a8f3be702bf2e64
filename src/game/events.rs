//! The queues of events that have not been delivered to the app.

use super::World;
use crate::model::{Event, ProfileId};

impl World {
    /// Whether a pending event may be delivered only after the clock has been written to the journal.
    pub fn has_events_to_commit(&self) -> bool {
        let has_profile_events: bool =
            self.tournaments.turn().is_none() && self.profile_events.contains_key(&self.active_profile().id);
        has_profile_events || self.events.iter().any(Event::needs_commit)
    }

    /// Queues `event` for whichever profile is active at the next delivery.
    pub fn emit_event(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Removes and returns the events that [`Self::move_events_to`] delivers.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events: Vec<Event> = Vec::new();
        self.move_events_to(&mut events);
        events
    }

    /// Appends the events of the visible zoo, of the active profile and of the world to `destination`. During a turn,
    /// the events of the profile and of its own zoo stay queued.
    pub fn move_events_to(&mut self, destination: &mut Vec<Event>) {
        if let Some(turn) = self.tournaments.turn_mut() {
            destination.extend(turn.zoo.drain_events());
        } else {
            let profile_id: ProfileId = self.active_profile().id;
            destination.extend(self.active_profile_mut().zoo.drain_events());
            destination.extend(self.profile_events.remove(&profile_id).unwrap_or_default());
        }
        destination.append(&mut self.events);
    }

    /// After a journal replay, discards the events that may already have been delivered.
    pub fn discard_replayed_events(&mut self) {
        self.active_profile_mut().zoo.clear_events();
        if let Some(turn) = self.tournaments.turn_mut() {
            turn.zoo.clear_events();
        }
        self.events.retain(Event::needs_commit);
    }

    /// Queues the persistent events of the zoo of the profile at `profile_index` for that profile. If it is not the
    /// active profile, discards the zoo's other events.
    pub(super) fn collect_zoo_events(&mut self, profile_index: usize) {
        for event in self.profiles[profile_index].zoo.take_persistent_events() {
            self.emit_profile_event(profile_index, event);
        }
        if profile_index != self.active_profile_index {
            self.profiles[profile_index].zoo.clear_events();
        }
    }

    /// Queues `LevelUp` for each level above `previous_level` that the profile at `profile_index` has reached.
    pub(super) fn emit_level_ups(&mut self, profile_index: usize, previous_level: i32) {
        let current_level: i32 = self.profiles[profile_index].account.compute_level(&self.rules);
        for level in previous_level + 1..=current_level {
            self.emit_profile_event(profile_index, Event::LevelUp { level });
        }
    }

    fn emit_profile_event(&mut self, profile_index: usize, event: Event) {
        self.profile_events.entry(self.profiles[profile_index].id).or_default().push(event);
    }
}
