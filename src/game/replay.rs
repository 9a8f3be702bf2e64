//! Replays the journal on top of a checkpoint.
//!
//! The release that wrote the journal may have simulated differently, so the state before a command can differ from the
//! one in which it was accepted. The command takes effect regardless: see `replay_repair`.

use std::collections::BTreeMap;

use super::{JournalEntry, Profile, World};
use crate::model::{AuditError, AuditResult, AuditSubject, Command, CommandScope, ProfileId};
use crate::zoo::building::UndoStack;
use crate::zoo::replay::{IdInference, InferredIds, ReplayContext};
use crate::zoo::{Zoo, ZooInstanceId};

/// The effort charged for replaying one entry, in addition to that of its simulated time.
const EFFORT_PER_ENTRY: i64 = 10_000;

/// How a replay related to the session that wrote the journal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReplayOutcome {
    /// Every command was valid when its time came.
    Unmodified,
    /// At least one command needed a repair. A checkpoint must be written before the journal is extended, because the
    /// repairs depend on the whole journal.
    Repaired,
}

impl World {
    /// Simulates up to each of `entries`, applies it and executes its command.
    ///
    /// Fails if an entry's clock is invalid or in the past, or if one pass over `entries` exceeds `max_effort`.
    pub fn replay_journal(&mut self, entries: &[JournalEntry], max_effort: i64) -> Result<ReplayOutcome, AuditError> {
        let has_commands = entries.iter().any(|entry| entry.command.is_some());
        let checkpoint = has_commands.then(|| self.clone());
        let inferred_ids = self.run_first_pass(entries, max_effort)?;
        let Some((checkpoint, inferred_ids)) = checkpoint.zip(inferred_ids) else {
            return Ok(ReplayOutcome::Unmodified);
        };
        log::info!("the simulation has changed since the journal was written, so its replay is repaired");
        self.clone_from(&checkpoint);
        self.run_second_pass(entries, max_effort, &checkpoint, &inferred_ids)?;
        Ok(ReplayOutcome::Repaired)
    }

    /// Replays `entries`. Returns `None` if no command needed a repair, and otherwise each profile's inferred ids.
    fn run_first_pass(
        &mut self,
        entries: &[JournalEntry],
        mut effort_budget: i64,
    ) -> Result<Option<BTreeMap<ProfileId, InferredIds>>, AuditError> {
        let mut inferences: BTreeMap<ProfileId, IdInference> = BTreeMap::new();
        let mut has_diverged = false;
        for (entry_index, entry) in entries.iter().enumerate() {
            for Profile { id, zoo, .. } in &self.profiles {
                inferences.entry(*id).or_insert_with(|| IdInference::new(zoo));
            }
            self.advance_to_entry(entry, &mut effort_budget)?;
            let Some(command) = &entry.command else { continue };
            if let Some(Profile { id, zoo, .. }) = self.find_target_profile(command)
                && let Some(inference) = inferences.get_mut(id)
            {
                inference.record_command(entry_index, zoo.day(), command);
            }
            self.prepare_for_replayed_command(command);
            if let Ok(plan) = self.plan_command(command) {
                plan.execute(self);
            } else {
                has_diverged = true;
                self.force_command(command, ReplayContext::default());
            }
        }
        Ok(has_diverged.then(|| inferences.into_iter().map(|(id, inference)| (id, inference.infer_ids())).collect()))
    }

    /// Replays `entries` so that commands create objects with `inferred_ids`, and only commands expire undo steps.
    fn run_second_pass(
        &mut self,
        entries: &[JournalEntry],
        mut effort_budget: i64,
        checkpoint: &Self,
        inferred_ids: &BTreeMap<ProfileId, InferredIds>,
    ) -> AuditResult {
        for (entry_index, entry) in entries.iter().enumerate() {
            self.reserve_inferred_ids(inferred_ids);
            let mut undo_stacks: Vec<(ZooInstanceId, UndoStack)> = Vec::new();
            undo_stacks.extend(self.iter_zoos_mut().map(|zoo| (zoo.instance_id(), zoo.take_undo_stack())));
            self.advance_to_entry(entry, &mut effort_budget)?;
            for (instance_id, undo_stack) in undo_stacks {
                if let Some(zoo) = self.iter_zoos_mut().find(|zoo| zoo.instance_id() == instance_id) {
                    zoo.set_undo_stack(undo_stack);
                }
            }

            let Some(command) = &entry.command else { continue };
            let mut context = ReplayContext::default();
            if let Some(profile_id) = self.find_target_profile(command).map(|profile| profile.id) {
                let checkpoint_profile = checkpoint.profiles.iter().find(|profile| profile.id == profile_id);
                context.checkpoint_zoo = checkpoint_profile.map(|profile| &profile.zoo);
                context.inferred_ids = inferred_ids.get(&profile_id);
            }
            self.prepare_for_replayed_command(command);
            match context.inferred_ids.and_then(|ids| ids.get_created_id(entry_index)) {
                Some(created_id) => self.force_creating_command(command, created_id, context),
                None => self.force_command(command, context),
            }
        }
        // Visitors may have used what the remaining steps built.
        self.iter_zoos_mut().for_each(Zoo::clear_undo_stack);
        Ok(())
    }

    /// Simulates up to `entry` and applies its clock, deducting the cost from `effort_budget`.
    fn advance_to_entry(&mut self, entry: &JournalEntry, effort_budget: &mut i64) -> AuditResult {
        entry.clock.audit()?;
        AuditSubject::Journal.check_minimum("entry time", entry.clock.now, self.clock.now)?;
        *effort_budget = self.run_until(entry.clock.now, *effort_budget) - EFFORT_PER_ENTRY;
        AuditSubject::Journal.check_minimum("remaining replay effort", *effort_budget, 1)?;
        self.apply_journal_entry(entry);
        if entry.flushes_events {
            self.take_events();
        }
        Ok(())
    }

    /// The bots' turns are not journaled, and settlement requires their results.
    fn prepare_for_replayed_command(&mut self, command: &Command) {
        if *command == Command::SettleTournament {
            self.tournaments.run_bots(&self.rules, i64::MAX);
        }
    }

    /// Returns the profile whose zoo `command` can change or refer to. No animal is born during a turn, so an arena's
    /// ids never diverge.
    fn find_target_profile(&self, command: &Command) -> Option<&Profile> {
        let is_move = command.metadata().scope == CommandScope::Zoo && self.tournaments.turn().is_some();
        (!is_move).then(|| self.active_profile())
    }

    fn reserve_inferred_ids(&mut self, inferred_ids: &BTreeMap<ProfileId, InferredIds>) {
        for profile in &mut self.profiles {
            if let Some(ids) = inferred_ids.get(&profile.id) {
                profile.zoo.reserve_ids(ids);
            }
        }
    }

    /// Forces `command`, which creates an object in the active profile's zoo, and gives that object `created_id`.
    fn force_creating_command(&mut self, command: &Command, created_id: i32, context: ReplayContext<'_>) {
        let next_id = self.active_profile_mut().zoo.replace_next_id(created_id);
        self.force_command(command, context);
        self.active_profile_mut().zoo.replace_next_id(next_id);
    }

    /// Iterates over each profile's zoo, and then the arena of the active turn.
    fn iter_zoos_mut(&mut self) -> impl Iterator<Item = &mut Zoo> {
        let arena = self.tournaments.turn_mut().map(|turn| &mut turn.zoo);
        self.profiles.iter_mut().map(|profile| &mut profile.zoo).chain(arena)
    }
}
