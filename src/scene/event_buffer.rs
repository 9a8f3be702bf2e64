//! Holds the events that frames took from the game until the app collects them.

use std::collections::VecDeque;

use crate::game::AwayReport;
use crate::model::Event;

/// Sales have their own capacity, so that they never evict another kind of event.
const SALE_CAPACITY: usize = 256;
const OTHER_EVENT_CAPACITY: usize = 1024;

#[derive(Default)]
pub(super) struct EventBuffer {
    /// Oldest first.
    events: VecDeque<Event>,
    sale_count: usize,
    pub away_report: Option<AwayReport>,
}

const fn is_sale(event: &Event) -> bool {
    matches!(event, Event::SaleMade { .. })
}

impl EventBuffer {
    /// Appends `event`. If its category (sales or others) is at capacity, drops that category's oldest event
    /// that is not persistent. A persistent event is always added.
    pub fn push_event(&mut self, event: Event) {
        let is_sale_event = is_sale(&event);
        let is_full = if event.is_persistent() {
            false
        } else if is_sale_event {
            self.sale_count >= SALE_CAPACITY
        } else {
            self.count_other_events() >= OTHER_EVENT_CAPACITY
        };
        let is_evictable = |stored: &Event| is_sale(stored) == is_sale_event && !stored.is_persistent();
        if !is_full {
            self.sale_count += usize::from(is_sale_event);
        } else if let Some(oldest_index) = self.events.iter().position(is_evictable) {
            self.events.remove(oldest_index);
        }
        self.events.push_back(event);
    }

    /// Returns the number of events other than sales, plus 1 if an away report is pending.
    pub fn count_pending_notifications(&self) -> usize {
        self.count_other_events() + usize::from(self.away_report.is_some())
    }

    /// Removes and returns all events, oldest first.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.sale_count = 0;
        self.events.drain(..)
    }

    fn count_other_events(&self) -> usize {
        self.events.len() - self.sale_count
    }
}
