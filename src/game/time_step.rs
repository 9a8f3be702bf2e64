//! Advances all zoos, the arena and the membership through elapsed time.
//!
//! Work is measured in effort, where one unit is the cost of one visitor decision.

use super::World;
use super::membership::StatusChangeCause;
use crate::account::TimeInterval;
use crate::model::{ElapsedTime, Event, MS_PER_HOUR, Stat};

/// The longest step while any zoo is awake. All zoos advance together, so a catch-up can pause after any step.
const MAX_STEP_MS: i64 = 4000;
/// The fixed effort of one step for one profile.
const EFFORT_PER_PROFILE_STEP: i64 = 4;
/// A stat that can decrease again rises without a command only together with one of these.
const GOAL_TRIGGER_STATS: [Stat; 2] = [Stat::Rating, Stat::Births];

impl World {
    /// Simulates up to `end_time`, or until `effort_budget` is exhausted. Returns the remaining budget, which is
    /// negative if the last step exceeded it.
    pub fn run_until(&mut self, end_time: ElapsedTime, mut effort_budget: i64) -> i64 {
        loop {
            self.process_boundaries(StatusChangeCause::Time);
            let now = self.clock.now;
            if now >= end_time || effort_budget <= 0 {
                return effort_budget;
            }
            let mut step_end = end_time.min(self.find_next_boundary());
            if self.profiles.iter().any(|profile| profile.sleeps_at > now) {
                // XP earned without VIP is recorded by the hour, so a step must not span two hours.
                let hour_remaining_ms = MS_PER_HOUR - self.clock.wall_time().as_ms() % MS_PER_HOUR;
                step_end = step_end.min(now + MAX_STEP_MS.min(hour_remaining_ms));
            }
            self.record_instant_xp();
            for profile_index in 0..self.profiles.len() {
                effort_budget -= self.run_zoo(profile_index, step_end);
                self.collect_zoo_events(profile_index);
                self.update_with_level_ups(profile_index, |world| world.collect_xp(profile_index));
                self.record_step_xp(profile_index, step_end);
            }
            effort_budget -= self.run_arena(step_end);
            self.membership.advance(self.clock.get_state(), step_end - now);
            self.clock.now = step_end;
        }
    }

    /// Simulates one profile's zoo until `step_end`, or until it sleeps if that is earlier. Returns the effort used.
    fn run_zoo(&mut self, profile_index: usize, step_end: ElapsedTime) -> i64 {
        let is_visible = profile_index == self.active_profile_index && self.tournaments.turn().is_none();
        let profile = &mut self.profiles[profile_index];
        profile.zoo.set_observed(is_visible && self.absence.is_none());
        let awake_ms = (profile.sleeps_at.min(step_end) - self.clock.now).max(0);
        let mut effort_budget = i64::MAX;
        let previous_stats = GOAL_TRIGGER_STATS.map(|stat| profile.zoo.get_goal_stat(stat));
        profile.zoo.run_until(profile.zoo.now() + awake_ms, &mut effort_budget);
        if GOAL_TRIGGER_STATS.map(|stat| profile.zoo.get_goal_stat(stat)) != previous_stats {
            let met_goal_ids = profile.list_met_goal_ids(&self.rules);
            profile.account.record_met_goals(met_goal_ids);
        }
        EFFORT_PER_PROFILE_STEP + (i64::MAX - effort_budget)
    }

    /// Records when a profile earned the XP of the step that ends at `step_end`, if its zoo was awake.
    fn record_step_xp(&mut self, profile_index: usize, step_end: ElapsedTime) {
        let profile = &mut self.profiles[profile_index];
        let awake_ms = (profile.sleeps_at.min(step_end) - self.clock.now).max(0);
        let start = self.clock.wall_time();
        profile.account.record_missed_xp(TimeInterval { start, end: start + awake_ms });
    }

    /// Returns the next time at which a step must end: a midnight, a clock adjustment, a possible change of
    /// membership status, or the end of the active turn.
    fn find_next_boundary(&self) -> ElapsedTime {
        let now = self.clock.now;
        let status_change_time = now + self.membership.compute_ms_until_change(self.clock.get_state());
        let turn_end_time = self.tournaments.active_turn.as_ref().map_or(ElapsedTime::MAX, |turn| turn.end_time());
        self.clock.find_next_boundary().min(status_change_time).min(turn_end_time)
    }

    /// Applies every change that is due at the current time.
    pub(super) fn process_boundaries(&mut self, cause: StatusChangeCause) {
        let previous_date = self.clock.date;
        let previous_reward_date = self.clock.reward_date();
        let backward_correction_ms = self.clock.process_boundaries();
        if backward_correction_ms > 0 {
            self.apply_backward_correction(backward_correction_ms);
        }
        if self.clock.reward_date() != previous_reward_date {
            self.rotate_quests();
        }
        if self.clock.date != previous_date {
            // Only the latest date is reported, even if a catch-up spans several.
            self.events.retain(|event| !matches!(event, Event::NewDate { .. }));
            self.events.push(Event::NewDate { date: self.clock.date.to_string() });
        }
        self.apply_paid_periods();
        self.update_membership_status(cause);
        self.end_turn_if_due();
    }

    fn rotate_quests(&mut self) {
        let date = self.clock.reward_date();
        let wall_time = self.clock.wall_time();
        for profile_index in 0..self.profiles.len() {
            self.update_with_level_ups(profile_index, |world| {
                let profile = &mut world.profiles[profile_index];
                if !profile.zoo.is_sandbox() {
                    profile.account.rotate_quests(date, &world.rules, wall_time, profile.zoo.counters());
                }
            });
        }
    }

    /// Credits a profile with the XP that its zoo has earned.
    pub(super) fn collect_xp(&mut self, profile_index: usize) {
        let profile = &mut self.profiles[profile_index];
        if !profile.zoo.is_sandbox() {
            profile.account.collect_xp(profile.zoo.counters(), &self.rules);
        }
    }

    /// Calls `update`, then emits `LevelUp` for each level that the profile at `profile_index` gained.
    pub(super) fn update_with_level_ups(&mut self, profile_index: usize, update: impl FnOnce(&mut Self)) {
        let previous_level = self.profiles[profile_index].account.compute_level(&self.rules);
        update(self);
        self.emit_level_ups(profile_index, previous_level);
    }

    /// Ends any absence, and postpones the sleep of the active profile's zoo.
    pub(super) fn record_presence(&mut self) {
        self.absence = None;
        self.active_profile_mut().sleeps_at = self.compute_sleep_time();
    }

    /// Returns the time at which a zoo goes to sleep if its player leaves now.
    pub(super) fn compute_sleep_time(&self) -> ElapsedTime {
        self.clock.now + self.rules.time.awake_hours * MS_PER_HOUR
    }
}
