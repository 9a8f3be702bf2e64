//! XP and levels.

use super::{Account, PassSeason};
use crate::model::{Counts, Stat};
use crate::rules::Rules;

/// The XP multiplier without VIP.
pub(super) const BASE_XP_PERCENT: i64 = 100;
pub(super) const HUNDREDTHS_PER_XP: i64 = 100;

impl Account {
    /// Total XP, rounded down.
    pub fn xp(&self) -> i64 {
        self.xp_hundredths / HUNDREDTHS_PER_XP
    }

    /// Returns the player's level, which starts at 1.
    pub fn compute_level(&self, rules: &Rules) -> i32 {
        let reached_thresholds = rules.progress.level_xp.iter().take_while(|&&required_xp| self.xp() >= required_xp);
        1 + reached_thresholds.count() as i32
    }

    /// Adds `base_xp`, multiplied by `xp_percent`, to both the level and the season's pass. Ignores values below 1.
    pub fn add_xp(&mut self, base_xp: i64) {
        if base_xp > 0 {
            self.add_xp_hundredths(self.membership_status.season, base_xp * self.xp_percent);
            if !self.membership_status.is_vip {
                self.missed_benefits.unrecorded_base_xp += base_xp;
            }
        }
    }

    pub(super) fn add_xp_hundredths(&mut self, season: PassSeason, xp_hundredths: i64) {
        self.xp_hundredths += xp_hundredths;
        self.passes.add_xp(season, xp_hundredths);
    }

    /// Adds the XP for the increase in the zoo's `counters` since the last call.
    pub fn collect_xp(&mut self, counters: &Counts<Stat>, rules: &Rules) {
        let mut base_xp = 0;
        for (&stat, xp_per_unit) in &rules.progress.xp {
            base_xp += xp_per_unit * (counters[stat] - self.credited_counters[stat]);
        }
        self.add_xp(base_xp);
        self.credited_counters.clone_from(counters);
    }
}
