//! Executes a journaled command that the current simulation would reject.
//!
//! A command is in the journal only because it was accepted, so each of its preconditions held. A repair makes the
//! smallest change that restores one. The command is then planned as usual, at the price in the saved rules.

use super::World;
use super::commands::lift_zoo_plan;
use crate::account::find_tier_temporary_pass;
use crate::ledger::EntryKind;
use crate::model::{Command, CommandScope, GameError, MAX_COINS, Plan, ProfileId, Result, TemporaryPass};
use crate::tournament::code;
use crate::zoo::Zoo;
use crate::zoo::replay::{MAX_REPAIRS_PER_COMMAND, ReplayContext};

impl World {
    /// Executes `command`, after any repairs that it needs. Logs a warning and charges nothing if it cannot apply,
    /// which leaves out a command whose effect already holds, such as the claim of a reward that was paid.
    pub(super) fn force_command(&mut self, command: &Command, context: ReplayContext<'_>) {
        let mut result = self.plan_journaled_command(command);
        for _ in 0..MAX_REPAIRS_PER_COMMAND {
            let Err(error) = &result else { break };
            if self.restore_precondition(command, error, context).is_none() {
                break;
            }
            result = self.plan_journaled_command(command);
        }
        match result {
            Ok(plan) => {
                plan.execute(self);
            }
            Err(error) => log::warn!("the journaled command {command:?} has no effect: {error}"),
        }
    }

    /// Plans `command` like `plan_command`, but omits the checks that no change of state can satisfy.
    fn plan_journaled_command(&self, command: &Command) -> Result<Plan<Self>> {
        let error = match self.plan_command(command) {
            Ok(plan) => return Ok(plan),
            Err(error) => error,
        };
        match (command, &error) {
            (Command::ClaimGoal { goal }, GameError::GoalNotReached { .. }) => self.plan_unchecked_goal_claim(goal),
            (Command::ClaimGrant, GameError::GrantNotNeeded) => {
                self.active_profile().zoo.plan_unchecked_grant().map(lift_zoo_plan)
            }
            (Command::AcceptChallenge { code }, _) => self.plan_ghost_race(code::restore_code(&self.rules, code)?),
            _ => Err(error),
        }
    }

    fn plan_unchecked_goal_claim(&self, goal_id: &str) -> Result<Plan<Self>> {
        let account = &self.active_profile().account;
        let plan = account.plan_goal_claim(goal_id, &self.rules, self.clock.wall_time(), |_| MAX_COINS)?;
        let plan = plan.lift_to_parent(|world: &mut Self| &mut world.active_profile_mut().account);
        Ok(plan.append_step(|world| world.active_profile_mut().zoo.clear_undo_stack()))
    }

    /// Restores the precondition of `command` that `error` reports. Returns `None` if there is no repair for it.
    fn restore_precondition(&mut self, command: &Command, error: &GameError, context: ReplayContext<'_>) -> Option<()> {
        let wall_time = self.clock.wall_time();
        let rules = &self.rules;
        let account = &mut self.profiles[self.active_profile_index].account;
        match (command, error) {
            (_, &GameError::LevelTooLow { required, .. }) => account.raise_level(required, rules),
            (Command::ClaimPassTier { .. }, GameError::GoalNotReached { .. } | GameError::NothingToDo) => {
                account.earn_next_tier(rules)
            }
            (&Command::UseTemporaryPass { pass }, GameError::NoPassHeld) => self.restore_temporary_pass(pass),
            (_, GameError::CosmeticNotOwned { .. }) => self.grant_next_tier(),
            (Command::DrawDividend, _) => self.active_profile_mut().zoo.restore_precondition(command, error, context),
            _ if command.metadata().scope == CommandScope::Zoo => {
                self.visible_zoo_mut().restore_precondition(command, error, context)
            }
            (_, &GameError::InsufficientFunds { required, current }) => {
                let payer_index = self.find_payer_index(command)?;
                let wallet = &mut self.profiles[payer_index].account.wallet;
                wallet.post_entry(wall_time, EntryKind::GoalReward, required - current, "");
                Some(())
            }
            _ => None,
        }
    }

    /// Grants the active profile's first unclaimed tier, earning it if necessary. Returns `None` if there is none.
    fn grant_next_tier(&mut self) -> Option<()> {
        let account = &mut self.profiles[self.active_profile_index].account;
        let season = account.membership_status.season;
        if account.list_claimable_tiers(season, &self.rules).is_empty() {
            account.earn_next_tier(&self.rules)?;
        }
        if let Some(&tier) = account.list_claimable_tiers(season, &self.rules).first() {
            self.grant_tiers(self.active_profile_index, season, &[tier]);
        }
        Some(())
    }

    /// Advances toward the tier that gives `pass`. If another profile has claimed it, grants `pass` directly, as the
    /// release that wrote the journal may have given it to each profile.
    fn restore_temporary_pass(&mut self, pass: TemporaryPass) -> Option<()> {
        let account = &self.active_profile().account;
        let season = account.membership_status.season;
        let mut tiers = 1..=self.rules.pass.tiers.len() as i32;
        let is_earnable = |tier: i32| self.find_unearned_temporary_pass(season, tier) == Some(pass);
        let is_withheld = |tier: i32| find_tier_temporary_pass(tier, &self.rules) == Some(pass) && !is_earnable(tier);
        if self.last_profile_id > 1 && tiers.any(is_withheld) {
            self.active_profile_mut().account.passes.temporary_pass_counts[pass] += 1;
            return Some(());
        }
        self.grant_next_tier()
    }

    /// Returns the index of the profile whose wallet pays for `command`.
    fn find_payer_index(&self, command: &Command) -> Option<usize> {
        match *command {
            Command::JoinTournament { profile: Some(profile_id) } => {
                self.find_profile_index(ProfileId::new(profile_id)).ok()
            }
            _ => Some(self.active_profile_index),
        }
    }

    fn visible_zoo_mut(&mut self) -> &mut Zoo {
        match self.tournaments.turn_mut() {
            Some(turn) => &mut turn.zoo,
            None => &mut self.profiles[self.active_profile_index].zoo,
        }
    }
}
