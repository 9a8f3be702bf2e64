//! Restores the progress that a journaled command proves, when a changed simulation has earned less XP.

use super::Account;
use crate::rules::Rules;

impl Account {
    /// Adds the XP that is missing for `level`. Returns `None` if `rules` have no such level.
    pub fn raise_level(&mut self, level: i32, rules: &Rules) -> Option<()> {
        // Level 1 has no threshold.
        let required_xp = rules.progress.level_xp.iter().take(level as usize - 1).max()?;
        let missing_xp = required_xp - self.xp();
        (missing_xp > 0).then(|| self.add_xp(missing_xp))
    }

    /// Adds the XP that is missing for the season's first unearned tier. Returns `None` if
    /// every tier is earned.
    pub fn earn_next_tier(&mut self, rules: &Rules) -> Option<()> {
        let pass_xp = self.get_pass_xp(self.membership_status.season);
        let tier_rules = rules.pass.tiers.iter().find(|tier_rules| tier_rules.xp > pass_xp)?;
        self.add_xp(tier_rules.xp - pass_xp);
        Some(())
    }
}
