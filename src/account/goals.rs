//! Goals: the steps of the guided opening, daily quests and achievements.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::reached_goals::ReachedGoals;
use super::{Account, Date};
use crate::ledger::EntryKind;
use crate::model::{Counts, GameError, Plan, Receipt, Result, Stat, Thing, UnixTime, define_enum, require};
use crate::rules::{GoalRules, Rules};

/// The number of earlier quest dates whose progress is retained, for a date that becomes current again.
const MAX_SUSPENDED_DATES: usize = 4;

define_enum! {
    /// The category of a goal.
    GoalKind {
        /// A step of the guided opening. Only the first unclaimed step is offered.
        Guide,
        /// A goal for the current local date. Its progress restarts at midnight.
        Quest,
        /// A goal that is always offered and can be claimed once.
        Achievement,
    }
}

/// The saved part of an account's goals.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct GoalState {
    /// The guide steps and achievements that were claimed. Quest claims are in [`Account::paid_dates`].
    #[serde(rename = "claimed")]
    pub claimed_ids: BTreeSet<String>,
    #[serde(rename = "date")]
    quest_date: Date,
    /// The zoo's counters at the start of `quest_date`.
    #[serde(rename = "tally_at_dawn")]
    baseline_counters: Counts<Stat>,
    /// The latest earlier quest dates on which the zoo ran, oldest first.
    #[serde(default)]
    suspended_dates: Vec<SuspendedQuests>,
    #[serde(default)]
    pub reached: ReachedGoals,
}

/// The zoo's counters at the start and at the end of a quest date.
#[derive(Clone, Serialize, Deserialize)]
struct SuspendedQuests {
    date: Date,
    baseline_counters: Counts<Stat>,
    final_counters: Counts<Stat>,
}

/// A goal and the player's progress toward it.
pub(crate) struct GoalProgress<'rules> {
    pub kind: GoalKind,
    pub rules: &'rules GoalRules,
    pub progress: i64,
    pub is_claimed: bool,
    /// The reward, or 0 if it was paid to the removed profile whose `paid_dates` this account inherited.
    pub coins: i64,
}

/// What claiming a goal grants.
struct GoalReward {
    kind: GoalKind,
    goal_id: String,
    coins: i64,
    xp: i64,
}

impl GoalState {
    pub fn new(quest_date: Date, counters: &Counts<Stat>) -> Self {
        Self {
            claimed_ids: BTreeSet::new(),
            quest_date,
            baseline_counters: counters.clone(),
            suspended_dates: Vec::new(),
            reached: ReachedGoals::default(),
        }
    }

    /// Makes `date` the quest date, with any progress that it had. A return to an earlier date shows that the dates
    /// between were premature, so their progress counts for it too.
    fn switch_date(&mut self, date: Date, counters: &Counts<Stat>) {
        let resumed_quests = self.suspended_dates.extract_if(.., |quests| quests.date == date).last();
        let baseline_counters = match resumed_quests {
            Some(quests) if date < self.quest_date => quests.baseline_counters,
            Some(quests) => {
                counters.subtract_baseline(&quests.final_counters.subtract_baseline(&quests.baseline_counters))
            }
            None => counters.clone(),
        };
        let previous_baseline = std::mem::replace(&mut self.baseline_counters, baseline_counters);
        if previous_baseline != *counters {
            self.suspended_dates.push(SuspendedQuests {
                date: self.quest_date,
                baseline_counters: previous_baseline,
                final_counters: counters.clone(),
            });
        }
        if self.suspended_dates.len() > MAX_SUSPENDED_DATES {
            self.suspended_dates.remove(0);
        }
        self.quest_date = date;
    }
}

impl GoalProgress<'_> {
    pub fn is_claimable(&self) -> bool {
        !self.is_claimed && self.progress >= self.rules.target
    }

    fn to_reward(&self) -> GoalReward {
        GoalReward { kind: self.kind, goal_id: self.rules.id.clone(), coins: self.coins, xp: self.rules.xp }
    }
}

impl Account {
    /// Returns the current guide step, the current date's quests and every achievement, in that order. `get_stat`
    /// returns the zoo's value of a stat.
    pub fn list_goals<'rules>(
        &self,
        rules: &'rules Rules,
        get_stat: impl Fn(Stat) -> i64,
    ) -> Vec<GoalProgress<'rules>> {
        let mut goals: Vec<GoalProgress> = Vec::new();
        if let Some(step) = rules.progress.guide.iter().find(|step| !self.goals.claimed_ids.contains(&step.id)) {
            goals.push(self.build_one_time_goal(GoalKind::Guide, step, get_stat(step.stat)));
        }
        goals.extend(self.list_quests(rules, &get_stat));
        for achievement in &rules.progress.achievements {
            goals.push(self.build_one_time_goal(GoalKind::Achievement, achievement, get_stat(achievement.stat)));
        }
        goals
    }

    fn build_one_time_goal<'rules>(
        &self,
        kind: GoalKind,
        rules: &'rules GoalRules,
        progress: i64,
    ) -> GoalProgress<'rules> {
        let is_claimed = self.goals.claimed_ids.contains(&rules.id);
        let was_paid_to_removed_profile = !is_claimed && self.paid_dates.has_ever_paid(&rules.id);
        let coins = if was_paid_to_removed_profile { 0 } else { rules.coins };
        let is_reached = is_claimed || self.goals.reached.contains(&rules.id);
        let progress = if is_reached { progress.max(rules.target) } else { progress };
        GoalProgress { kind, rules, progress, is_claimed, coins }
    }

    /// Returns the quests of `quest_date`, which are selected by hashing their ids with the date and `seed`.
    fn list_quests<'rules>(&self, rules: &'rules Rules, get_stat: impl Fn(Stat) -> i64) -> Vec<GoalProgress<'rules>> {
        let date = self.goals.quest_date;
        let date_seed = self.seed.wrapping_add(date.0 as u64);
        let mut quests: Vec<&GoalRules> = rules.progress.quests.iter().collect();
        quests.sort_by_cached_key(|quest| xxh3_64_with_seed(quest.id.as_bytes(), date_seed));
        let quest_count = rules.progress.quests_a_day as usize;
        let is_paid = |quest: &GoalRules| self.paid_dates.has_paid(&quest.id, date);
        // A removed profile had other quests on this date, and their payments count toward the date's limit.
        let is_limit_reached = quests.iter().filter(|quest| is_paid(quest)).count() >= quest_count;
        quests
            .into_iter()
            .take(quest_count)
            .map(|quest| GoalProgress {
                kind: GoalKind::Quest,
                rules: quest,
                progress: get_stat(quest.stat) - self.goals.baseline_counters[quest.stat],
                is_claimed: is_paid(quest),
                coins: if is_limit_reached && !is_paid(quest) { 0 } else { quest.coins },
            })
            .collect()
    }

    /// Plans the reward of `goal_id`. Fails if the goal is already claimed, not offered or not reached.
    pub fn plan_goal_claim(
        &self,
        goal_id: &str,
        rules: &Rules,
        wall_time: UnixTime,
        get_stat: impl Fn(Stat) -> i64,
    ) -> Result<Plan<Self>> {
        // `list_goals` omits claimed guide steps, which would otherwise be reported as not found.
        require(!self.goals.claimed_ids.contains(goal_id), GameError::AlreadyClaimed)?;
        let Some(goal) = self.list_goals(rules, get_stat).into_iter().find(|goal| goal.rules.id == goal_id) else {
            return Err(GameError::not_found(Thing::Goal, goal_id));
        };
        require(!goal.is_claimed, GameError::AlreadyClaimed)?;
        if !goal.is_claimable() {
            return Err(GameError::GoalNotReached { required: goal.rules.target, current: goal.progress });
        }
        let receipt = Receipt { coins: goal.coins, ..Receipt::default() };
        let reward = goal.to_reward();
        Ok(Plan::new(receipt, move |account: &mut Self| account.grant_goal_reward(&reward, wall_time)))
    }

    fn grant_goal_reward(&mut self, reward: &GoalReward, wall_time: UnixTime) {
        self.paid_dates.record_payment(&reward.goal_id, self.goals.quest_date);
        if reward.kind != GoalKind::Quest {
            self.goals.claimed_ids.insert(reward.goal_id.clone());
            self.goals.reached.remove(&reward.goal_id);
        }
        self.wallet.post_entry(wall_time, EntryKind::GoalReward, reward.coins, &reward.goal_id);
        self.add_xp(reward.xp);
    }

    /// Pays the completed but unclaimed quests, then starts or resumes the quests of `date` at the zoo's `counters`.
    pub fn rotate_quests(&mut self, date: Date, rules: &Rules, wall_time: UnixTime, counters: &Counts<Stat>) {
        // The list is built again after each payment, which can change the coins of the remaining quests.
        while let Some(quest) = self.list_quests(rules, |stat| counters[stat]).iter().find(|quest| quest.is_claimable())
        {
            self.grant_goal_reward(&quest.to_reward(), wall_time);
        }
        self.goals.switch_date(date, counters);
    }
}
