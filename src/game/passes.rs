//! Grants the tiers of seasonal passes. A tier's temporary pass gives VIP to every profile, so a save earns it once.

use super::World;
use crate::account::{PassSeason, find_tier_temporary_pass};
use crate::model::{Plan, Receipt, Result, TemporaryPass};

impl World {
    /// Plans the claim of `tier`, or of every claimable tier if it is `None`. Fails if there is nothing to claim.
    pub(super) fn plan_tier_claim(&self, tier: Option<i32>) -> Result<Plan<Self>> {
        let account = &self.active_profile().account;
        let season = account.membership_status.season;
        let tiers = account.select_tiers_to_claim(tier, &self.rules)?;
        let coins: i64 = tiers.iter().map(|&tier| account.compute_tier_coins(season, tier, &self.rules)).sum();
        let receipt = Receipt { coins, ..Receipt::default() };
        Ok(Plan::new(receipt, move |world: &mut Self| world.grant_tiers(world.active_profile_index, season, &tiers)))
    }

    /// Returns the temporary pass of `tier` in `season`, unless a current or removed profile has claimed that tier.
    pub fn find_unearned_temporary_pass(&self, season: PassSeason, tier: i32) -> Option<TemporaryPass> {
        let temporary_pass = find_tier_temporary_pass(tier, &self.rules)?;
        let current_records = self.profiles.iter().map(|profile| &profile.account.paid_dates);
        let mut records = current_records.chain(&self.removed_paid_dates);
        let is_earned = records.any(|paid_dates| paid_dates.has_paid_tier(season, tier));
        (!is_earned).then_some(temporary_pass)
    }

    /// Grants the tiers of `season` that a profile has earned and not claimed.
    pub(super) fn grant_unclaimed_tiers(&mut self, profile_index: usize, season: PassSeason) {
        let tiers = self.profiles[profile_index].account.list_claimable_tiers(season, &self.rules);
        self.grant_tiers(profile_index, season, &tiers);
    }

    pub(super) fn grant_tiers(&mut self, profile_index: usize, season: PassSeason, tiers: &[i32]) {
        for &tier in tiers {
            let temporary_pass = self.find_unearned_temporary_pass(season, tier);
            let account = &mut self.profiles[profile_index].account;
            account.grant_tier(season, tier, &self.rules, self.clock.wall_time());
            if let Some(temporary_pass) = temporary_pass {
                account.passes.temporary_pass_counts[temporary_pass] += 1;
            }
        }
    }

    /// Ends `previous_season` for a profile, and begins `season`.
    pub(super) fn change_season(&mut self, profile_index: usize, previous_season: PassSeason, season: PassSeason) {
        if !previous_season.is_plausible() && season.is_plausible() {
            self.profiles[profile_index].account.passes.move_progress(previous_season, season);
            return;
        }
        self.grant_unclaimed_tiers(profile_index, previous_season);
        let profile = &mut self.profiles[profile_index];
        profile.account.switch_season(previous_season, season, profile.zoo.now());
    }
}
