//! Restores the preconditions of a saved command, when a changed simulation has led to another state than the one in
//! which it was accepted.

mod id_inference;

use super::Zoo;
use super::building::UndoStack;
use super::task_queue::Task;
use crate::ledger::EntryKind;
use crate::model::{Command, GameError, Plan, Result};
pub(crate) use id_inference::{IdInference, InferredIds};

/// Bounds the repairs of one command. Each removes one animal, earns one pass tier or the like.
pub(crate) const MAX_REPAIRS_PER_COMMAND: usize = 256;

/// What is known about the zoo in which a command was accepted. The default is no knowledge.
#[derive(Clone, Copy, Default)]
pub(crate) struct ReplayContext<'replay> {
    /// The zoo at the start of the replay.
    pub checkpoint_zoo: Option<&'replay Zoo>,
    pub inferred_ids: Option<&'replay InferredIds>,
}

impl Zoo {
    /// Restores the precondition of `command` that `error` reports. Returns `None` if there is no repair for it.
    pub fn restore_precondition(
        &mut self,
        command: &Command,
        error: &GameError,
        context: ReplayContext<'_>,
    ) -> Option<()> {
        let command: &Command = &self.convert_to_arena_ids(command);
        match (command, error) {
            (_, &GameError::InsufficientFunds { required, current }) => {
                self.ledger.post_entry(self.now, EntryKind::Grant, required - current, "");
            }
            (_, GameError::ResearchNeeded { .. } | GameError::ResearchBusy { .. }) => {
                self.research.running.as_ref()?;
                self.task_queue.cancel(Task::FinishResearch);
                self.finish_research();
            }
            (Command::PromoteShop { id }, GameError::PromotionCooldown { .. }) => {
                let (slot, _) = self.find_shop(id).ok()?;
                self.shops[slot].promotable_from = self.now;
            }
            _ => self.restore_animal_precondition(command, error, context)?,
        }
        Some(())
    }

    /// Plans the grant that raises the funds to the rules' amount, whatever the state of the zoo.
    pub fn plan_unchecked_grant(&self) -> Result<Plan<Self>> {
        let shortfall: i64 = (self.rules.coins.grant - self.funds()).max(0);
        self.plan_payment(EntryKind::Grant, shortfall, "", |zoo| {
            zoo.last_grant_day = Some(zoo.day());
            zoo.clear_undo_stack();
        })
    }

    /// Removes and returns the undo stack, so that the simulation cannot expire its steps.
    pub fn take_undo_stack(&mut self) -> UndoStack {
        std::mem::take(&mut self.undo_stack)
    }

    /// Restores the result of [`Self::take_undo_stack`]. No command may have been executed in between.
    pub fn set_undo_stack(&mut self, undo_stack: UndoStack) {
        self.undo_stack = undo_stack;
    }

    /// Keeps the simulation from allocating any id that the journal uses.
    pub fn reserve_ids(&mut self, inferred_ids: &InferredIds) {
        self.last_id = self.last_id.max(inferred_ids.last_reserved_id);
    }

    /// Sets the id of the next object to `next_id`, which must be unused. Returns the previous value.
    pub fn replace_next_id(&mut self, next_id: i32) -> i32 {
        let previous_next_id: i32 = self.peek_next_id();
        self.last_id = next_id - 1;
        previous_next_id
    }
}
