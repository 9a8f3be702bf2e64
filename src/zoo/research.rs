//! Research. A topic unlocks species and fixtures. A program is a topic with several stages, each raising a perk.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::Zoo;
use super::task_queue::Task;
use crate::ledger::EntryKind;
use crate::model::{Event, GameError, MAX_COINS, MS_PER_MINUTE, Plan, Result, Stat, Thing, ZooTime, require};
use crate::rules::{Perk, TopicRules};

/// Keeps a value scaled by a perk within 32 bits, for any number of programs in the rules.
const MAX_PERK_PERCENT: i64 = 10_000;

/// The completed and the running research of one zoo.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Research {
    /// By topic id.
    #[serde(rename = "done")]
    completed_stages: BTreeMap<String, i32>,
    /// The id of the topic in progress, and its end time.
    pub running: Option<(String, ZooTime)>,
    /// The increase from all completed stages.
    #[serde(skip)]
    perk_percents: EnumMap<Perk, i64>,
}

impl Research {
    /// Returns the completed stages of `topic`, at most as many as its rules have.
    pub fn count_completed_stages(&self, topic: &TopicRules) -> i32 {
        self.completed_stages.get(&topic.id).map_or(0, |&stage_count| stage_count.clamp(0, topic.stage_count()))
    }

    /// Returns the cost in coins of the next stage of `topic`, or of its last stage if all are complete.
    pub fn compute_stage_cost(&self, topic: &TopicRules) -> i64 {
        let Some(program) = &topic.programme else { return topic.cost };
        let earlier_stage_count: i32 = self.count_completed_stages(topic).min(program.stages - 1);
        let mut cost: i64 = topic.cost;
        for _ in 0..earlier_stage_count {
            cost = MAX_COINS.min(cost + cost * program.dearer_percent / 100);
        }
        cost
    }

    /// Returns `base_value` increased by the current percentage of `perk`.
    #[inline]
    pub fn apply_perk(&self, perk: Perk, base_value: i64) -> i64 {
        base_value * (100 + self.perk_percents[perk]) / 100
    }

    pub(super) fn recompute_perks(&mut self, topics: &[TopicRules]) {
        self.perk_percents.clear();
        for topic in topics {
            let Some(program) = &topic.programme else { continue };
            let added_percent: i64 = program.percent * i64::from(self.count_completed_stages(topic));
            let total_percent: i64 = self.perk_percents[program.perk] + added_percent;
            self.perk_percents[program.perk] = total_percent.min(MAX_PERK_PERCENT);
        }
    }

    /// Completes the running stage, if any, and returns its topic id.
    fn complete_running_stage(&mut self, topics: &[TopicRules]) -> Option<String> {
        let (topic_id, _) = self.running.take()?;
        *self.completed_stages.entry(topic_id.clone()).or_default() += 1;
        self.recompute_perks(topics);
        Some(topic_id)
    }
}

impl Zoo {
    /// Returns the rules of the topic `id`, or `NotFound`.
    pub fn find_topic(&self, id: &str) -> Result<&TopicRules> {
        self.rules.research.iter().find(|topic| topic.id == id).ok_or_else(|| GameError::not_found(Thing::Research, id))
    }

    /// Returns whether every stage of `topic` is complete. In a sandbox, every topic but the programs is.
    pub fn has_researched(&self, topic: &TopicRules) -> bool {
        (self.is_sandbox && topic.programme.is_none())
            || self.research.count_completed_stages(topic) == topic.stage_count()
    }

    /// Returns the first topic that satisfies `unlocks_item` and has no completed stage. A sandbox has none.
    pub fn find_locking_topic(&self, unlocks_item: impl Fn(&TopicRules) -> bool) -> Option<&TopicRules> {
        if self.is_sandbox {
            return None;
        }
        self.rules.research.iter().find(|topic| unlocks_item(topic) && self.research.count_completed_stages(topic) == 0)
    }

    pub(super) fn require_unlocked(&self, unlocks_item: impl Fn(&TopicRules) -> bool) -> Result<()> {
        match self.find_locking_topic(unlocks_item) {
            Some(topic) => Err(GameError::ResearchNeeded { topic: topic.id.clone() }),
            None => Ok(()),
        }
    }

    pub(super) fn plan_start_research(&self, id: &str) -> Result<Plan<Self>> {
        let topic: &TopicRules = self.find_topic(id)?;
        require(!self.has_researched(topic), GameError::NothingToDo)?;
        if let Some((running_id, _)) = &self.research.running {
            return Err(GameError::ResearchBusy { topic: running_id.clone() });
        }
        let topic_id: String = topic.id.clone();
        let end_time: ZooTime = self.now + topic.minutes * MS_PER_MINUTE;
        self.plan_payment(EntryKind::Research, self.research.compute_stage_cost(topic), id, move |zoo| {
            zoo.research.running = Some((topic_id, end_time));
            zoo.task_queue.schedule(end_time, Task::FinishResearch);
        })
    }

    pub(super) fn finish_research(&mut self) {
        if let Some(topic) = self.research.complete_running_stage(&self.rules.research) {
            self.counters[Stat::Researched] += 1;
            self.emit_event(Event::ResearchDone { topic });
        }
    }
}
