//! Handles actions, map taps and the back gesture.

use crate::game::World;
use crate::localization::format_message;
use crate::model::{Area, Command, EntrantId, GameError, Result};
use crate::query::Occupant;
use crate::scene::{Cue, Picked, Tool};
use crate::ui::action::{Action, HostRequest, InputId, InputValue};
use crate::ui::command_execution::SuccessNavigation;
use crate::ui::controller::UiController;
use crate::ui::host::AppText;
use crate::ui::notices::NoticeContent;
use crate::ui::settings::PlayerSettings;
use crate::ui::sheet_id::SheetId;

impl UiController {
    /// Executes `action`. `value` is the content of the slider, text field or switch that triggered it, if any.
    pub fn dispatch_action(&mut self, action: Action, value: Option<InputValue>) -> Result<()> {
        if self.is_input_blocked()? {
            return Ok(());
        }
        if self.is_action_stale(&action)? {
            return self.show_error(&GameError::ZooChanged);
        }
        if value.is_none() {
            self.scene.play_cue(Cue::Tap)?;
        }
        match action {
            Action::Perform { command } => self.submit_command(command, SuccessNavigation::KeepSheet),
            Action::Conclude { command } => self.submit_command(command, SuccessNavigation::CloseSheet),
            Action::Open { sheet } => self.open_sheet(sheet),
            Action::Swap { sheet } => self.replace_top_sheet(sheet),
            Action::Turn { page } => {
                if let Some(entry) = self.sheet_stack.last_mut() {
                    entry.page_index = page;
                }
                Ok(())
            }
            Action::Back => self.truncate_sheet_stack(self.sheet_stack.len().saturating_sub(1)),
            Action::Dismiss => self.close_all_sheets(),
            Action::Equip { tool } => {
                self.close_all_sheets()?;
                self.scene.set_tool(Some(tool))
            }
            Action::BeginMove { position } => {
                self.dispatch_action(Tool::Move.into(), value)?;
                self.scene.aim_tool(Area { start: position, end: position })?;
                self.scene.focus_camera(position)
            }
            Action::Place => self.execute_ghost_command(),
            Action::PutDown => self.scene.set_tool(None),
            Action::Focus { position } => {
                self.close_all_sheets()?;
                self.scene.set_selection(Some(Picked::Tile { position }))?;
                self.scene.focus_camera(position)
            }
            Action::Recenter => self.scene.recenter_camera(),
            Action::Overlay { layer } => {
                self.close_all_sheets()?;
                self.scene.show_heat(layer)
            }
            Action::SetLanguage { language } => self.store_settings(PlayerSettings { language, ..self.state.settings }),
            Action::Enter { input } => self.submit_input(input, value),
            Action::ShareRun { tournament, entrant } => self.share_challenge_code(tournament, entrant),
            Action::RestoreBackup { backup } => {
                self.start_restore(backup);
                Ok(())
            }
            Action::Ask { request } => self.submit_host_request(request),
        }
    }

    /// Applies the active tool at the screen point (`x`, `y`), or else opens the sheet of the object there.
    pub fn handle_tap(&mut self, x: f32, y: f32) -> Result<()> {
        if self.is_input_blocked()? {
            return Ok(());
        }
        self.sync_state()?;
        self.has_stale_controls = false;
        if self.scene.tool()?.is_some() {
            return self.handle_tool_tap(x, y);
        }
        let Some(picked) = self.scene.handle_tap(x, y)? else { return self.close_all_sheets() };
        let Some(sheet_id) = self.find_object_sheet(&picked)? else { return self.close_all_sheets() };
        self.sheet_stack.clear();
        // A second tap on the same object moves the camera to it again.
        self.focused_subject = None;
        self.open_sheet(sheet_id)
    }

    /// Closes the top sheet, or else clears the tool, or else hides the heat map. Returns `false` if none is active.
    pub fn navigate_back(&mut self) -> Result<bool> {
        let Some(action) = self.find_back_action()? else { return Ok(false) };
        self.dispatch_action(action, None)?;
        Ok(true)
    }

    /// Returns the action that `navigate_back` would dispatch, if any.
    pub fn find_back_action(&self) -> Result<Option<Action>> {
        let action = if !self.sheet_stack.is_empty() {
            Action::Back
        } else if self.scene.tool()?.is_some() {
            Action::PutDown
        } else if self.scene.heat_layer()?.is_some() {
            Action::Overlay { layer: None }
        } else {
            return Ok(None);
        };
        Ok(Some(action))
    }

    /// Turns reminders off and tells the player that notifications are blocked. Does nothing if they are off.
    pub fn disable_reminders(&mut self) -> Result<()> {
        if !self.state.settings.notifications {
            return Ok(());
        }
        self.store_settings(PlayerSettings { notifications: false, ..self.state.settings })?;
        self.show_notice(NoticeContent::Message(AppText::NotificationsBlocked))
    }

    /// Returns whether the away sheet is showing the progress of a catch-up.
    fn is_input_blocked(&self) -> Result<bool> {
        if self.top_sheet_id() != Some(&SheetId::Away) {
            return Ok(false);
        }
        self.game.read_world(|world| Ok(!world.clock.is_caught_up()))
    }

    /// Returns whether `action` would change the visible zoo, although its control belongs to the previous one. After a
    /// change of zoo, the first action that does not change the zoo shows that the player sees the new controls.
    fn is_action_stale(&mut self, action: &Action) -> Result<bool> {
        self.sync_state()?;
        if !action.changes_zoo() {
            self.has_stale_controls = false;
        }
        Ok(self.has_stale_controls && self.scene.tool()?.is_none())
    }

    fn handle_tool_tap(&mut self, x: f32, y: f32) -> Result<()> {
        let previewed_command = self.find_ghost_command()?;
        let tap_result = self.scene.handle_tap(x, y);
        let Some(command) = previewed_command else { return tap_result.map(drop) };
        if let Err(error) = tap_result {
            return self.report_command_error(&command, error);
        }
        // A tap clears the ghost's command only by executing it.
        let was_executed = matches!(self.find_ghost_command(), Ok(None));
        if was_executed {
            self.apply_tool_behavior(&command)?;
        }
        Ok(())
    }

    /// Returns the sheet that describes `picked`, or `None` for an empty tile.
    fn find_object_sheet(&self, picked: &Picked) -> Result<Option<SheetId>> {
        let sheet_id = match *picked {
            Picked::Shop { ref id } => SheetId::Shop { id: id.clone() },
            Picked::Enclosure { id } => SheetId::Enclosure { id },
            Picked::Animal { id } => SheetId::Animal { id },
            Picked::Visitor { id } => SheetId::Visitor { id },
            Picked::Staff { id } => SheetId::Employee { id },
            Picked::Gate => SheetId::Gate,
            Picked::Plot { position } => SheetId::Plot { position },
            Picked::Tile { position } => match self.find_occupant(position)? {
                Occupant::Empty => return Ok(None),
                _ => SheetId::Tile { position },
            },
        };
        Ok(Some(sheet_id))
    }

    fn replace_top_sheet(&mut self, sheet_id: SheetId) -> Result<()> {
        let Some(entry) = self.sheet_stack.last_mut() else { return self.open_sheet(sheet_id) };
        entry.id = sheet_id;
        entry.page_index = 0;
        Ok(())
    }

    /// Applies `value` to `input`. Fails with `NotAllowedHere` if `value` is missing or has the wrong variant.
    fn submit_input(&mut self, input: InputId, value: Option<InputValue>) -> Result<()> {
        let command = match (input, value) {
            (InputId::Amount, Some(InputValue::Number { value })) => {
                if let Some(entry) = self.sheet_stack.last_mut() {
                    entry.slider_value = Some(value);
                }
                return Ok(());
            }
            (InputId::Setting { option }, Some(InputValue::Switched { on })) => {
                return self.store_settings(self.state.settings.with_switch_value(option, on));
            }
            (InputId::AnimalName { animal }, Some(InputValue::Typed { text })) => {
                Command::NameAnimal { animal, name: text }
            }
            (InputId::NewProfile, Some(InputValue::Typed { text })) => Command::AddProfile { name: text },
            (InputId::ProfileName, Some(InputValue::Typed { text })) => Command::RenameProfile { name: text },
            (InputId::ChallengeCode, Some(InputValue::Typed { text })) => Command::AcceptChallenge { code: text },
            // A mismatch is a programming error in the app, so it is returned.
            _ => return Err(GameError::NotAllowedHere),
        };
        self.submit_command(command, SuccessNavigation::KeepSheet)
    }

    /// Applies `settings` and requests that the app persist them.
    fn store_settings(&mut self, settings: PlayerSettings) -> Result<()> {
        self.pending_requests.push(HostRequest::StoreSettings { settings });
        self.apply_settings(settings)
    }

    fn share_challenge_code(&mut self, tournament_id: i32, entrant_id: i32) -> Result<()> {
        match self.game.encode_challenge_code(tournament_id, entrant_id) {
            Ok(code) => {
                let text = self.game.read_world(|world| {
                    let tournament = world.tournaments.find_tournament(tournament_id)?;
                    let score = tournament.find_entrant(EntrantId::new(entrant_id))?.run.score();
                    let challenge = self.localizer().format_name(tournament.arena.challenge);
                    Ok(format_message!(
                        self.localizer(),
                        "codes-message",
                        challenge = challenge,
                        score = score,
                        code = code
                    ))
                })?;
                self.pending_requests.push(HostRequest::Share { text });
                Ok(())
            }
            Err(error) => self.show_error(&error),
        }
    }

    /// Queues `request` for the app, or shows a refusal if its precondition does not hold.
    fn submit_host_request(&mut self, request: HostRequest) -> Result<()> {
        let refusal_key = match request {
            HostRequest::Purchase { .. } if self.state.store_offer.is_none() => "vip-no-store",
            HostRequest::ImportSave if self.game.read_world(World::check_import).is_err() => "import-in-tournament",
            _ => {
                self.pending_requests.push(request);
                return Ok(());
            }
        };
        self.show_refusal(format_message!(self.localizer(), refusal_key))
    }
}
