//! Level, goal and research queries.

use serde::Serialize;

use crate::account::GoalKind;
use crate::game::World;
use crate::model::{Fixture, MS_PER_MINUTE, Species, Stat, define_enum};
use crate::rules::TopicRules;

define_enum! {
    /// The state of a research topic.
    TopicState {
        /// The player's level is below the topic's.
        LevelTooLow,
        /// The topic is not running or completed, and the player's level is sufficient.
        Available,
        /// The topic is being researched.
        Running,
        /// Every stage of the topic is completed.
        Done,
    }
}

/// The state of a guide step, daily quest or achievement.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct GoalFigures {
    /// The goal's id in the rules file.
    pub id: String,
    /// The goal's category.
    pub kind: GoalKind,
    /// The statistic that the goal measures.
    pub stat: Stat,
    /// The progress, from 0 to `target`.
    pub progress: i64,
    /// The progress that completes the goal.
    pub target: i64,
    /// The coin reward, which is paid into the wallet.
    pub coins: i64,
    /// The XP reward.
    pub xp: i64,
    /// Whether the goal is complete and its reward is unclaimed.
    pub claimable: bool,
    /// Whether the reward has been claimed.
    pub claimed: bool,
}

/// The player's level and goals.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ProgressFigures {
    /// The player's level, from 1.
    pub level: i32,
    /// The player's lifetime XP.
    pub xp: i64,
    /// The XP at which the current level starts.
    pub level_xp: i64,
    /// The XP at which the next level starts, or `None` at the maximum level.
    pub next_level_xp: Option<i64>,
    /// The local date of the daily quests, as `2027-01-02`.
    pub date: String,
    /// The current guide step, the daily quests and every achievement. Empty in a sandbox.
    pub goals: Vec<GoalFigures>,
}

/// The state of a research topic.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TopicFigures {
    /// The topic's id in the rules file.
    pub id: String,
    /// The topic's state.
    pub state: TopicState,
    /// The minimum player level.
    pub level: i32,
    /// The cost of the next stage, in coins.
    pub cost: i64,
    /// The real milliseconds of research that remain: the full duration if it has not started, and 0 if done.
    pub remaining_ms: i64,
    /// The species that the topic unlocks.
    pub species: Vec<Species>,
    /// The fixtures that the topic unlocks.
    pub fixtures: Vec<Fixture>,
}

impl ProgressFigures {
    pub(crate) fn from_world(world: &World) -> Self {
        let account = &world.active_profile().account;
        let level = account.compute_level(&world.rules);
        // Level 1 starts at 0 XP, so the first threshold is that of level 2.
        let thresholds = &world.rules.progress.level_xp;
        let (reached_thresholds, later_thresholds) = thresholds.split_at(level as usize - 1);
        Self {
            level,
            xp: account.xp(),
            level_xp: reached_thresholds.last().copied().unwrap_or(0),
            next_level_xp: later_thresholds.first().copied(),
            date: world.clock.date.to_string(),
            goals: list_goals(world),
        }
    }
}

impl TopicFigures {
    pub(crate) fn from_topic(world: &World, topic: &TopicRules) -> Self {
        let zoo = world.visible_zoo();
        let player_level = world.active_profile().account.compute_level(&world.rules);
        let duration_ms = topic.minutes * MS_PER_MINUTE;
        let running_topic = zoo.research().running.as_ref().filter(|(topic_id, _)| *topic_id == topic.id);
        let (state, remaining_ms) = if zoo.has_researched(topic) {
            (TopicState::Done, 0)
        } else if let Some(&(_, end_time)) = running_topic {
            (TopicState::Running, (end_time - zoo.now()).max(0))
        } else if !zoo.is_sandbox() && player_level < topic.level {
            (TopicState::LevelTooLow, duration_ms)
        } else {
            (TopicState::Available, duration_ms)
        };
        Self {
            id: topic.id.clone(),
            state,
            level: topic.level,
            cost: zoo.research().compute_stage_cost(topic),
            remaining_ms,
            species: topic.species.clone(),
            fixtures: topic.fixtures.clone(),
        }
    }
}

/// Returns every research topic, in the order of the rules file.
pub(crate) fn list_research_topics(world: &World) -> Vec<TopicFigures> {
    world.rules.research.iter().map(|topic| TopicFigures::from_topic(world, topic)).collect()
}

/// Measures progress in the active profile's own zoo, even during a turn.
fn list_goals(world: &World) -> Vec<GoalFigures> {
    let profile = world.active_profile();
    if profile.zoo.is_sandbox() {
        return Vec::new();
    }
    let goals = profile.account.list_goals(&world.rules, |stat| profile.zoo.get_goal_stat(stat));
    goals
        .into_iter()
        .map(|goal| GoalFigures {
            id: goal.rules.id.clone(),
            kind: goal.kind,
            stat: goal.rules.stat,
            progress: goal.progress.clamp(0, goal.rules.target),
            target: goal.rules.target,
            coins: goal.coins,
            xp: goal.rules.xp,
            claimable: goal.is_claimable(),
            claimed: goal.is_claimed,
        })
        .collect()
}
