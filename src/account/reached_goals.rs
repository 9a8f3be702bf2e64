//! Keeps a guide step or an achievement reached after its stat has decreased again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Account;
use crate::model::Stat;
use crate::rules::Rules;

/// For each unclaimed one-time goal, how often its stat rose to the target, not counting rises that were undone.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ReachedGoals(BTreeMap<String, u32>);

/// The ids of the goals whose stat is at the target, before and after one change of the zoo.
pub(crate) struct GoalTransition {
    pub previous_ids: BTreeSet<String>,
    pub current_ids: BTreeSet<String>,
}

impl ReachedGoals {
    pub fn contains(&self, goal_id: &str) -> bool {
        self.0.contains_key(goal_id)
    }

    pub fn remove(&mut self, goal_id: &str) {
        self.0.remove(goal_id);
    }
}

impl Account {
    /// Returns the ids of the unclaimed guide steps and achievements whose stat is at the target now.
    pub fn list_met_goal_ids(&self, rules: &Rules, get_stat: impl Fn(Stat) -> i64) -> BTreeSet<String> {
        let goals = rules.progress.guide.iter().chain(&rules.progress.achievements);
        let unclaimed_goals = goals.filter(|goal| !self.goals.claimed_ids.contains(&goal.id));
        unclaimed_goals.filter(|goal| get_stat(goal.stat) >= goal.target).map(|goal| goal.id.clone()).collect()
    }

    /// Marks each of `goal_ids` as reached.
    pub fn record_met_goals(&mut self, goal_ids: impl IntoIterator<Item = String>) {
        for goal_id in goal_ids {
            self.goals.reached.0.entry(goal_id).or_insert(1);
        }
    }

    /// Records the goals that a command other than `Undo` reached.
    pub fn record_goal_transition(&mut self, transition: GoalTransition) {
        for goal_id in transition.current_ids.difference(&transition.previous_ids) {
            let count = self.goals.reached.0.entry(goal_id.clone()).or_default();
            *count = count.saturating_add(1);
        }
        self.record_met_goals(transition.previous_ids);
    }

    /// Reverts the goals that the undone command reached, because its cost was refunded.
    pub fn revert_goal_transition(&mut self, transition: &GoalTransition) {
        for goal_id in transition.previous_ids.difference(&transition.current_ids) {
            match self.goals.reached.0.get_mut(goal_id) {
                Some(count) if *count > 1 => *count -= 1,
                _ => self.goals.reached.remove(goal_id),
            }
        }
    }
}
