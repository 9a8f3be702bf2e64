//! The report of what happened during the player's absence, and the progress of its catch-up.

use serde::{Deserialize, Serialize};

use super::World;
use crate::ledger::{EntryKind, compute_operating_profit};
use crate::model::{Counts, ElapsedTime, PERMILLE_COMPLETE, Stat, ZooTime};

/// The active profile's totals at the start of an absence. They are saved, so that an interrupted catch-up still
/// reports the whole absence.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct AbsenceBaseline {
    #[serde(rename = "began")]
    start_time: ElapsedTime,
    zoo_time: ZooTime,
    xp: i64,
    #[serde(rename = "moved")]
    ledger_totals: Counts<EntryKind>,
    #[serde(rename = "tally")]
    counters: Counts<Stat>,
}

/// The active profile's results over an absence of at least one minute. Amounts are in coins.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct AwayReport {
    /// The duration of the absence, in milliseconds.
    pub away_ms: i64,
    /// The part of `away_ms` that the zoo simulated before it went to sleep.
    pub ran_ms: i64,
    /// The operating profit: `tickets` plus `sales`, minus `costs`.
    pub earned: i64,
    /// The revenue from tickets.
    pub tickets: i64,
    /// The revenue from shops.
    pub sales: i64,
    /// The cost of restocking, food, care and wages.
    pub costs: i64,
    /// The number of visitors who entered.
    pub visitors: i64,
    /// The number of visitors that shops turned away.
    pub turned_away: i64,
    /// The number of animals born.
    pub births: i64,
    /// The number of animals that died.
    pub deaths: i64,
    /// The XP gained.
    pub xp: i64,
}

impl AbsenceBaseline {
    pub fn from_world(world: &World) -> Self {
        let profile = world.active_profile();
        Self {
            start_time: world.clock.now,
            zoo_time: profile.zoo.now(),
            xp: profile.account.xp(),
            ledger_totals: profile.zoo.ledger().compute_totals(),
            counters: profile.zoo.counters().clone(),
        }
    }
}

impl World {
    /// Returns the results of the current absence so far, or `None` if there is no absence.
    pub fn build_away_report(&self) -> Option<AwayReport> {
        let baseline = self.absence.as_ref()?;
        let profile = self.active_profile();
        let amounts = profile.zoo.ledger().compute_totals().subtract_baseline(&baseline.ledger_totals);
        let counters = profile.zoo.counters().subtract_baseline(&baseline.counters);
        let earned = compute_operating_profit(&amounts);
        let tickets = amounts[EntryKind::Tickets];
        let sales = amounts[EntryKind::Sales];
        Some(AwayReport {
            away_ms: self.clock.now - baseline.start_time,
            ran_ms: profile.zoo.now() - baseline.zoo_time,
            earned,
            tickets,
            sales,
            costs: tickets + sales - earned,
            visitors: counters[Stat::Visitors],
            turned_away: counters[Stat::TurnedAway],
            births: counters[Stat::Births],
            deaths: counters[Stat::Deaths],
            xp: profile.account.xp() - baseline.xp,
        })
    }

    /// Returns the catch-up's progress from 0 to 1000, which it reaches only when the clock is caught up. Time during
    /// which the zoo sleeps is not counted, because it needs no simulation.
    pub fn compute_catch_up_permille(&self) -> i32 {
        if self.clock.is_caught_up() {
            return PERMILLE_COMPLETE;
        }
        let start_time = self.absence.as_ref().map_or(self.clock.now, |baseline| baseline.start_time);
        let end_time = self.clock.target.min(self.active_profile().sleeps_at);
        let total_ms = (end_time - start_time).max(1);
        let completed_ms = self.clock.now - start_time;
        let permille = completed_ms * i64::from(PERMILLE_COMPLETE) / total_ms;
        permille.min(i64::from(PERMILLE_COMPLETE - 1)) as i32
    }
}
