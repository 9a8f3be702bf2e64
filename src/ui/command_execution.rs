//! Confirms and executes commands, then plays their sound and updates the tool and the sheet stack.

use crate::model::{Command, GameError, Receipt, Result};
use crate::query::{Occupant, VipStatus};
use crate::scene::Cue;
use crate::ui::command_presentation::{CommandPresentation, CommandSound, ToolBehavior, format_refusal};
use crate::ui::controller::UiController;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::has_sheet_subject;

/// What happens to the visible sheet after its command succeeds.
#[derive(Clone, Copy)]
pub enum SuccessNavigation {
    KeepSheet,
    CloseSheet,
}

impl UiController {
    /// Opens the confirmation sheet if `command` needs one and it is not visible. Otherwise executes `command`.
    pub fn submit_command(&mut self, command: Command, navigation: SuccessNavigation) -> Result<()> {
        let confirmation_sheet = SheetId::Confirm { command: command.clone() };
        let needs_confirmation = command.metadata().needs_confirmation
            && self.top_sheet_id() != Some(&confirmation_sheet)
            && self.read_context(|context| context.check_command(&command).is_ok())?;
        if needs_confirmation {
            return self.open_sheet(confirmation_sheet);
        }

        let Some(receipt) = self.execute_command(&command)? else { return Ok(()) };
        self.close_obsolete_sheets(&command, navigation)?;
        if let Some(id) = receipt.tournament {
            self.sheet_stack.pop();
            self.open_sheet(SheetId::Tournament { id })?;
        }
        if let (Command::BuyAnimal { .. }, Some(id)) = (&command, receipt.animal) {
            // This sheet leaves the map visible and moves the camera to the animal. Back returns to the market.
            self.open_sheet(SheetId::Animal { id })?;
        }
        Ok(())
    }

    /// Returns the command that the active tool's ghost previews, if any.
    pub fn find_ghost_command(&self) -> Result<Option<Command>> {
        Ok(self.build_ghost()?.and_then(|ghost| ghost.command))
    }

    pub fn execute_ghost_command(&mut self) -> Result<()> {
        if let Some(command) = self.find_ghost_command()? {
            self.execute_command(&command)?;
        }
        Ok(())
    }

    /// Keeps or clears the active tool after it has executed `command`.
    pub fn apply_tool_behavior(&mut self, command: &Command) -> Result<()> {
        match CommandPresentation::from_command(command).tool_behavior {
            ToolBehavior::KeepTool => Ok(()),
            ToolBehavior::ClearTool => self.scene.set_tool(None),
            ToolBehavior::OpenEnclosure { position } => {
                self.scene.set_tool(None)?;
                self.sheet_stack.clear();
                if let Occupant::Enclosure { id } = self.find_occupant(position)? {
                    self.open_sheet(SheetId::Enclosure { id })?;
                }
                if let Some(entry) = self.sheet_stack.last_mut() {
                    entry.replaces_tool_bar = true;
                }
                Ok(())
            }
        }
    }

    /// Shows the `error` of `command` as a notice. Returns it instead if it is `Closed` or `Internal`.
    pub fn report_command_error(&mut self, command: &Command, error: GameError) -> Result<()> {
        match error {
            GameError::Closed | GameError::Internal { .. } => Err(error),
            _ => self.show_refusal(format_refusal(self.localizer(), command, &error)),
        }
    }

    /// Executes `command` and returns its receipt. If the game refuses it, shows the reason and returns `None`.
    fn execute_command(&mut self, command: &Command) -> Result<Option<Receipt>> {
        let is_ghost_command = self.find_ghost_command()?.as_ref() == Some(command);
        let result =
            if is_ghost_command { self.scene.confirm_ghost() } else { self.game.perform_command(command.clone()) };
        let receipt = match result {
            Ok(receipt) => receipt,
            Err(error) => {
                self.report_command_error(command, error)?;
                return Ok(None);
            }
        };
        if is_ghost_command {
            // The scene has already played the tool's sound.
            self.apply_tool_behavior(command)?;
        } else {
            self.play_command_sound(command, &receipt)?;
        }
        Ok(Some(receipt))
    }

    fn play_command_sound(&self, command: &Command, receipt: &Receipt) -> Result<()> {
        match CommandPresentation::from_command(command).sound {
            CommandSound::Reward => {
                let is_vip = self.game.read_world(|world| Ok(VipStatus::from_world(world).is_active))?;
                self.scene.play_reward(is_vip)
            }
            CommandSound::Undo => self.scene.play_cue(Cue::Undo),
            CommandSound::PurchaseIfCharged if receipt.cost > 0 => self.scene.play_cue(Cue::Purchase),
            CommandSound::PurchaseIfCharged => Ok(()),
        }
    }

    /// Closes the form, confirmation and forecast sheets of the executed `command`, or applies `navigation` if there are
    /// none. Then closes each top sheet whose subject no longer exists.
    fn close_obsolete_sheets(&mut self, command: &Command, navigation: SuccessNavigation) -> Result<()> {
        let command_sheet_index = self.sheet_stack.iter().position(|entry| entry.id.is_sheet_of(command));
        let mut kept_count = command_sheet_index.unwrap_or(match navigation {
            SuccessNavigation::KeepSheet => self.sheet_stack.len(),
            SuccessNavigation::CloseSheet => self.sheet_stack.len().saturating_sub(1),
        });
        while let Some(entry) = self.sheet_stack[..kept_count].last() {
            if self.read_context(|context| has_sheet_subject(context, &entry.id))? {
                break;
            }
            kept_count -= 1;
        }
        self.truncate_sheet_stack(kept_count)
    }
}
