//! Journal entries, from which the time and commands since the last checkpoint are replayed.

use serde::{Deserialize, Serialize};

use super::absence::AbsenceBaseline;
use super::{Clock, World};
use crate::model::Command;

/// The shortest gap that counts as an absence, whose routine events are replaced by an away report.
const MIN_ABSENCE_MS: i64 = 60_000;

/// The clock at one instant, and the command performed then, if any. The clock advances uniformly between two
/// entries, so the samples between them are not recorded.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct JournalEntry {
    /// Whether the clock was caught up. Only such an entry postpones the zoo's sleep, so an interrupted catch-up
    /// does not.
    #[serde(rename = "present")]
    pub is_player_present: bool,
    /// Whether the pending events are delivered once this entry is written.
    #[serde(rename = "delivers")]
    pub flushes_events: bool,
    pub clock: Clock,
    pub command: Option<Command>,
}

impl World {
    /// Creates an entry for the current instant, from which `clock` replaces the world's clock.
    pub fn build_journal_entry(&self, clock: Clock, command: Option<Command>) -> JournalEntry {
        JournalEntry { is_player_present: self.clock.is_caught_up(), flushes_events: false, clock, command }
    }

    /// Applies the presence and the clock of `entry`, but not its command. The world must be at `entry.clock.now`.
    pub fn apply_journal_entry(&mut self, entry: &JournalEntry) {
        if entry.is_player_present {
            self.record_presence();
        }
        let correction_ms = entry.clock.compute_forward_correction_ms(&self.clock);
        if correction_ms > 0 {
            self.membership.apply_forward_correction(correction_ms, entry.clock.target);
        }
        self.clock = entry.clock.clone();
        let gap_ms = self.clock.target - self.clock.now;
        if self.absence.is_none() && gap_ms >= MIN_ABSENCE_MS {
            self.absence = Some(AbsenceBaseline::from_world(self));
        }
    }
}
