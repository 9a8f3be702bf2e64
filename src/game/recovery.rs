//! Importing a world from a file, and recovering a world whose simulation panics.

use super::World;
use crate::model::{AuditResult, Event, GameError, Result, require};

impl World {
    /// Checks that this world can be replaced by an import. Fails with `TournamentOpen`.
    pub fn check_import(&self) -> Result<()> {
        require(self.tournaments.current.is_none(), GameError::TournamentOpen)
    }

    /// Returns `imported` with this device's last clock sample and purchases. All other state comes from the file, so
    /// an import reverts each reward together with the record of its claim. Its only pending event is `notice`.
    pub fn merge_import(&self, mut imported: Self, notice: Event) -> Result<Self> {
        self.check_import()?;
        let latest_sleep_time = imported.compute_sleep_time();
        for profile in &mut imported.profiles {
            profile.sleeps_at = profile.sleeps_at.min(latest_sleep_time);
        }
        let clock = imported.clock.transfer_to_device(&self.clock);
        let entry = imported.build_journal_entry(clock, None);
        imported.apply_journal_entry(&entry);
        imported.membership.copy_purchases_from(&self.membership, imported.clock.target);
        imported.take_events();
        imported.emit_event(notice);
        Ok(imported)
    }

    /// Audits the world and simulates copies of it, to detect invalid state that an audit alone does not.
    pub fn validate_by_simulation(&self) -> AuditResult {
        self.audit()?;
        for profile in &self.profiles {
            profile.zoo.validate_by_simulation()?;
        }
        let mut copy = self.clone();
        copy.set_logging_muted(true);
        copy.run_until(copy.clock.now, i64::MAX);
        copy.audit()
    }

    /// Discards the short-lived state that most likely caused a panic: every crowd, and a started tournament, whose
    /// fees are refunded.
    pub fn discard_transient_state(&mut self) {
        if self.tournaments.require_started().is_ok() {
            self.cancel_tournament();
        }
        for profile in &mut self.profiles {
            profile.zoo.skip_day_without_visitors();
        }
    }
}
