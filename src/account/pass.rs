//! Seasonal passes: their seasons, XP and tier rewards. Tier numbers start at 1.

use std::collections::{BTreeMap, BTreeSet};

use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use super::xp::HUNDREDTHS_PER_XP;
use super::{Account, Date, PaidDates};
use crate::ledger::EntryKind;
use crate::model::{
    AuditResult, AuditSubject, Counts, EARLIEST_PLAUSIBLE_TIME, GameError, MS_PER_DAY, Result, TemporaryPass, UnixTime,
    ZooTime, require, require_within,
};
use crate::rules::{Prize, Rules, SeasonRules};

/// If a season resumes within this much zoo time of its end, a wrong date ended it, and it gains the XP since then.
const MAX_INTERRUPTION_MS: i64 = 7 * MS_PER_DAY;
/// The audit's limit on a season's year. It exceeds every wall time that the clock's audit permits.
const MAX_YEAR: i32 = 3000;
const QUARTERS_PER_YEAR: i32 = 4;
const MONTHS_PER_QUARTER: i32 = 3;

/// A calendar quarter in UTC, as the number of quarters since the start of year 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PassSeason(i32);

/// An account's pass progress and unused temporary passes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct PassState {
    /// Past seasons are kept, so that no clock change can make a tier pay twice.
    seasons: BTreeMap<PassSeason, SeasonProgress>,
    /// The temporary passes that were earned and not yet used.
    #[serde(rename = "held")]
    pub temporary_pass_counts: Counts<TemporaryPass>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct SeasonProgress {
    xp_hundredths: i64,
    #[serde(rename = "claimed")]
    claimed_tiers: BTreeSet<i32>,
    /// Set from the end of the season until it resumes.
    #[serde(default)]
    end: Option<SeasonEnd>,
}

/// The account's state when a season ended.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct SeasonEnd {
    zoo_time: ZooTime,
    total_xp_hundredths: i64,
}

impl PassSeason {
    /// Returns the season that contains `wall_time`.
    pub fn from_time(wall_time: UnixTime) -> Self {
        let timestamp = Timestamp::from_millisecond(wall_time.as_ms()).expect("wall_time is within jiff's range");
        let date = Offset::UTC.to_datetime(timestamp);
        let quarter_index = i32::from(date.month() - 1) / MONTHS_PER_QUARTER;
        Self(i32::from(date.year()) * QUARTERS_PER_YEAR + quarter_index)
    }

    /// The first instant of the next season.
    pub fn end_time(self) -> UnixTime {
        let end_date = Self(self.0 + 1).start_date();
        let timestamp = Offset::UTC.to_timestamp(end_date.into()).expect("the season's end is within jiff's range");
        UnixTime::from_ms(timestamp.as_millisecond())
    }

    fn start_date(self) -> civil::Date {
        let month = (self.quarter() - 1) * MONTHS_PER_QUARTER + 1;
        civil::date(self.year() as i16, month as i8, 1)
    }

    pub const fn year(self) -> i32 {
        self.0 / QUARTERS_PER_YEAR
    }

    /// The quarter of the year, from 1 to 4.
    pub const fn quarter(self) -> i32 {
        self.0 % QUARTERS_PER_YEAR + 1
    }

    /// Returns this season's entry in the repeating `rules.pass.rotation`.
    pub fn get_pass_rules(self, rules: &Rules) -> &SeasonRules {
        let rotation = &rules.pass.rotation;
        &rotation[self.0 as usize % rotation.len()]
    }

    /// Whether this season can be a real one, instead of that of a clock that lost power.
    pub fn is_plausible(self) -> bool {
        self >= Self::from_time(EARLIEST_PLAUSIBLE_TIME)
    }

    /// Checks that the season has a date.
    pub(super) fn audit(self) -> AuditResult {
        AuditSubject::Membership.check_range("season", self.0, 0..=MAX_YEAR * QUARTERS_PER_YEAR)
    }

    /// Returns the reward id and the date under which [`PaidDates`] records `tier` of this season.
    fn build_payment_key(self, tier: i32) -> (String, Date) {
        (format!("tier {tier}"), self.start_date().into())
    }
}

impl PaidDates {
    pub fn has_paid_tier(&self, season: PassSeason, tier: i32) -> bool {
        let (reward_id, date) = season.build_payment_key(tier);
        self.has_paid(&reward_id, date)
    }
}

impl PassState {
    /// Makes the progress of `source` that of `destination`, unless that season has its own.
    pub fn move_progress(&mut self, source: PassSeason, destination: PassSeason) {
        if let Some(progress) = self.seasons.remove(&source) {
            self.seasons.entry(destination).or_insert(progress);
        }
    }

    pub(super) fn add_xp(&mut self, season: PassSeason, xp_hundredths: i64) {
        self.seasons.entry(season).or_default().xp_hundredths += xp_hundredths;
    }
}

impl Account {
    /// Returns the XP earned in `season`, rounded down.
    pub fn get_pass_xp(&self, season: PassSeason) -> i64 {
        self.passes.seasons.get(&season).map_or(0, |progress| progress.xp_hundredths / HUNDREDTHS_PER_XP)
    }

    pub fn has_claimed_tier(&self, season: PassSeason, tier: i32) -> bool {
        self.passes.seasons.get(&season).is_some_and(|progress| progress.claimed_tiers.contains(&tier))
    }

    /// Returns the coins of `tier`, or 0 if they were paid to the removed profile whose `paid_dates` this account
    /// inherited.
    pub fn compute_tier_coins(&self, season: PassSeason, tier: i32, rules: &Rules) -> i64 {
        let was_paid_to_removed_profile =
            !self.has_claimed_tier(season, tier) && self.paid_dates.has_paid_tier(season, tier);
        if was_paid_to_removed_profile { 0 } else { rules.pass.tiers[to_tier_index(tier)].coins }
    }

    /// Returns the tiers of `season` that are earned and not yet claimed.
    pub fn list_claimable_tiers(&self, season: PassSeason, rules: &Rules) -> Vec<i32> {
        let pass_xp = self.get_pass_xp(season);
        (1..)
            .zip(&rules.pass.tiers)
            .filter(|&(tier, tier_rules)| pass_xp >= tier_rules.xp && !self.has_claimed_tier(season, tier))
            .map(|(tier, _)| tier)
            .collect()
    }

    /// Returns `tier` of the current season, or every claimable tier if it is `None`. Fails if none can be claimed.
    pub fn select_tiers_to_claim(&self, tier: Option<i32>, rules: &Rules) -> Result<Vec<i32>> {
        let season = self.membership_status.season;
        let Some(tier) = tier else {
            let tiers = self.list_claimable_tiers(season, rules);
            require(!tiers.is_empty(), GameError::NothingToDo)?;
            return Ok(tiers);
        };
        require_within("tier", tier, 1..=rules.pass.tiers.len() as i64)?;
        require(!self.has_claimed_tier(season, tier), GameError::AlreadyClaimed)?;
        let required = rules.pass.tiers[to_tier_index(tier)].xp;
        let current = self.get_pass_xp(season);
        require(current >= required, GameError::GoalNotReached { required, current })?;
        Ok(vec![tier])
    }

    /// Pays the coins and the cosmetic of `tier`, and marks it claimed. The caller grants its temporary pass.
    pub fn grant_tier(&mut self, season: PassSeason, tier: i32, rules: &Rules, wall_time: UnixTime) {
        let season_rules = season.get_pass_rules(rules);
        let coins = self.compute_tier_coins(season, tier, rules);
        let (reward_id, date) = season.build_payment_key(tier);
        self.wallet.post_entry(wall_time, EntryKind::PassReward, coins, &season_rules.theme);
        self.paid_dates.record_payment(&reward_id, date);
        self.passes.seasons.entry(season).or_default().claimed_tiers.insert(tier);

        let prize = rules.pass.tiers[to_tier_index(tier)].prize;
        if let Some(cosmetic_id) = prize.and_then(|prize| season_rules.get_prize_cosmetic(prize)) {
            self.cosmetics.add_earned(cosmetic_id, season);
        }
    }

    /// Records the end of `previous_season` at `zoo_time`. If a wrong date interrupted `season`, adds the XP that was
    /// earned since then to it.
    pub fn switch_season(&mut self, previous_season: PassSeason, season: PassSeason, zoo_time: ZooTime) {
        if let Some(progress) = self.passes.seasons.get_mut(&previous_season) {
            progress.end = Some(SeasonEnd { zoo_time, total_xp_hundredths: self.xp_hundredths });
        }
        if let Some(progress) = self.passes.seasons.get_mut(&season)
            && let Some(end) = progress.end.take()
            && end.zoo_time >= zoo_time - MAX_INTERRUPTION_MS
        {
            progress.xp_hundredths += self.xp_hundredths - end.total_xp_hundredths.clamp(0, self.xp_hundredths.max(0));
        }
    }
}

/// Returns the temporary pass that is the prize of `tier`, if any.
pub(crate) fn find_tier_temporary_pass(tier: i32, rules: &Rules) -> Option<TemporaryPass> {
    rules.pass.tiers[to_tier_index(tier)].prize.and_then(Prize::temporary_pass)
}

/// Converts a tier number to its index in `rules.pass.tiers`.
const fn to_tier_index(tier: i32) -> usize {
    tier as usize - 1
}
