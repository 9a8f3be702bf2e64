//! Dispatches each command to the part of the game that its scope names.

use super::World;
use crate::account::{Account, GoalTransition};
use crate::model::{Command, CommandScope, GameError, Plan, ProfileId, Result, require};
use crate::zoo::Zoo;

impl World {
    /// Validates `command` without changing the world. Executing the plan also collects XP, emits `LevelUp` events and
    /// records the player's presence. During a catch-up, every scope except the store fails with `CatchingUp`.
    pub fn plan_command(&self, command: &Command) -> Result<Plan<Self>> {
        let scope = command.metadata().scope;
        // A store report is accepted early, so that a renewal applies to the absence that is being simulated.
        require(scope == CommandScope::Store || self.clock.is_caught_up(), GameError::CatchingUp)?;
        let plan = match scope {
            CommandScope::Zoo => self.plan_zoo_command(command),
            CommandScope::Account => self.plan_account_command(command),
            CommandScope::Profile => self.plan_profile_command(command),
            CommandScope::Store => self.plan_store_command(command),
            CommandScope::Tournament => self.plan_tournament_command(command),
        }?;
        let plan = match command {
            Command::BeginTurn | Command::FinishTurn | Command::GiveUp { .. } => {
                plan.append_step(Self::postpone_corrections_during_turn)
            }
            Command::Undo => track_goals(plan, |account, transition| account.revert_goal_transition(&transition)),
            _ if scope == CommandScope::Zoo => track_goals(plan, Account::record_goal_transition),
            _ => plan,
        };
        Ok(Plan::new(plan.receipt.clone(), move |world: &mut Self| world.execute_plan(plan, scope)))
    }

    /// Postpones clock corrections until the end of the active turn, or resumes them if there is none.
    fn postpone_corrections_during_turn(&mut self) {
        let turn_end_time = self.tournaments.active_turn.as_ref().map(|active_turn| active_turn.end_time());
        self.clock.postpone_corrections(turn_end_time.unwrap_or(self.clock.now));
    }

    fn execute_plan(&mut self, plan: Plan<Self>, scope: CommandScope) {
        let previous_levels: Vec<(ProfileId, i32)> =
            self.profiles.iter().map(|profile| (profile.id, profile.account.compute_level(&self.rules))).collect();
        plan.execute(self);
        self.collect_xp(self.active_profile_index);
        // A payout can raise the level of any profile. A store report emits its own events, as it can be deferred.
        for (profile_id, previous_level) in previous_levels {
            if scope != CommandScope::Store
                && let Ok(profile_index) = self.find_profile_index(profile_id)
            {
                self.emit_level_ups(profile_index, previous_level);
            }
        }
        if self.clock.is_caught_up() {
            self.record_presence();
        }
    }

    /// Plans `command` as a move in the arena during a turn, and otherwise for the active profile's zoo.
    fn plan_zoo_command(&self, command: &Command) -> Result<Plan<Self>> {
        if let Some(turn) = self.tournaments.turn() {
            let plan = turn.plan_move(command)?;
            return Ok(plan.lift_to_parent(|world: &mut Self| {
                world.tournaments.turn_mut().expect("a turn was active when the command was planned")
            }));
        }
        self.require_level_for(command)?;
        self.active_profile().zoo.plan_command(command).map(lift_zoo_plan)
    }

    /// Fails with `LevelTooLow` if `command` starts research above the player's level, except in a sandbox.
    pub fn require_level_for(&self, command: &Command) -> Result<()> {
        let Command::StartResearch { topic } = command else { return Ok(()) };
        let zoo = self.visible_zoo();
        let required = zoo.find_topic(topic)?.level;
        let current = self.active_profile().account.compute_level(&self.rules);
        require(zoo.is_sandbox() || current >= required, GameError::LevelTooLow { required, current })
    }
}

/// Returns `plan`, followed by a call of `record` with its effect on the active profile's one-time goals.
fn track_goals(plan: Plan<World>, record: fn(&mut Account, GoalTransition)) -> Plan<World> {
    Plan::new(plan.receipt.clone(), move |world: &mut World| {
        let previous_ids = world.active_profile().list_met_goal_ids(&world.rules);
        plan.execute(world);
        let current_ids = world.active_profile().list_met_goal_ids(&world.rules);
        record(&mut world.active_profile_mut().account, GoalTransition { previous_ids, current_ids });
    })
}

/// Converts a plan for the active profile's zoo into a plan for the world.
pub(super) fn lift_zoo_plan(plan: Plan<Zoo>) -> Plan<World> {
    plan.lift_to_parent(|world: &mut World| &mut world.active_profile_mut().zoo)
}

/// Reports that `Command::metadata` gives `command` a scope whose planner has no match arm for it.
pub(super) fn panic_on_unhandled_command(command: &Command) -> ! {
    panic!("the planner for scope {:?} has no match arm for {command:?}", command.metadata().scope)
}
