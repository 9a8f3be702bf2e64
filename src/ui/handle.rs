//! Thread-safe access to the `UiController`. `ffi::Screen` documents the contract of each call.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::localization::Localizer;
use crate::model::{GameError, Result, catch_panic};
use crate::scene::{SceneHandle, preload_in_background};
use crate::session::GameHandle;
use crate::ui::action::{Action, InputValue, StoreOffer};
use crate::ui::aiming::AimStep;
use crate::ui::background_tasks::{BackgroundTask, BackupListState};
use crate::ui::block::Sheet;
use crate::ui::controller::{ScreenChanges, UiController};
use crate::ui::host::AppText;
use crate::ui::hud::Hud;
use crate::ui::notices::NoticeContent;
use crate::ui::reminders::{Reminder, build_reminders};
use crate::ui::settings::PlayerSettings;

/// Serializes calls to a `UiController` and converts its panics to errors.
pub(crate) struct UiHandle {
    /// Lock order: this mutex is acquired before the scene's.
    controller: Mutex<UiController>,
}

impl UiHandle {
    pub fn new(scene: Arc<SceneHandle>, settings: PlayerSettings) -> Result<Arc<Self>> {
        // The first lookup parses the language's Fluent files, which would otherwise delay the first frame.
        preload_in_background(move || drop(Localizer(settings.language).find_message("menu", None)));
        let controller = UiController::new(scene, settings)?;
        Ok(Arc::new(Self { controller: Mutex::new(controller) }))
    }

    pub fn refresh(&self) -> Result<Option<ScreenChanges>> {
        self.lock_controller(UiController::collect_changes)
    }

    pub fn catch_up(&self) -> Result<()> {
        let advance = self.clone_game_handle()?.finish_catch_up()?;
        self.update_controller(|controller| {
            controller.sync_state_with(advance.away, advance.events)?;
            Ok(())
        })
    }

    pub fn export_save(&self, path: String) -> Result<bool> {
        let result = self.clone_game_handle()?.export_save(path);
        self.update_controller(|controller| controller.show_error_if_failed(&result))?;
        Ok(result.is_ok())
    }

    pub fn import_save(&self, path: String) -> Result<bool> {
        let result = self.clone_game_handle()?.import_save(path);
        self.finish_replacement(&result)?;
        Ok(result.is_ok())
    }

    pub fn run_tasks(&self) -> Result<()> {
        let game = self.clone_game_handle()?;
        while let Some(task) = self.lock_controller(|controller| Ok(controller.pending_tasks.pop_front()))? {
            match task {
                BackgroundTask::ListBackups => {
                    let result = game.list_backups();
                    self.update_controller(|controller| {
                        controller.set_backup_list(result);
                        Ok(())
                    })?;
                }
                BackgroundTask::RestoreBackup { backup_id } => {
                    self.finish_replacement(&game.restore_backup(backup_id))?
                }
            }
        }
        Ok(())
    }

    pub fn build_hud(&self) -> Result<Hud> {
        self.lock_controller(|controller| controller.build_hud())
    }

    pub fn build_sheet(&self) -> Result<Option<Sheet>> {
        self.lock_controller(|controller| controller.build_sheet())
    }

    pub fn handle_tap(&self, x: f32, y: f32) -> Result<()> {
        self.run_player_input(|controller| controller.handle_tap(x, y))
    }

    pub fn dispatch_action(&self, action: Action, value: Option<InputValue>) -> Result<()> {
        self.run_player_input(|controller| controller.dispatch_action(action, value))
    }

    pub fn navigate_back(&self) -> Result<bool> {
        self.run_player_input(UiController::navigate_back)
    }

    pub fn can_navigate_back(&self) -> Result<bool> {
        self.lock_controller(|controller| Ok(controller.find_back_action()?.is_some()))
    }

    pub fn move_ghost(&self, step: AimStep) -> Result<Option<String>> {
        self.run_player_input(|controller| controller.move_ghost(step))
    }

    pub fn show_message(&self, message: AppText) -> Result<()> {
        self.update_controller(|controller| controller.show_notice(NoticeContent::Message(message)))
    }

    pub fn show_error(&self, error: &GameError) -> Result<()> {
        self.update_controller(|controller| controller.show_error(error))
    }

    pub fn disable_reminders(&self) -> Result<()> {
        self.update_controller(UiController::disable_reminders)
    }

    pub fn settings(&self) -> Result<PlayerSettings> {
        self.lock_controller(|controller| Ok(controller.state.settings))
    }

    pub fn set_settings(&self, settings: PlayerSettings) -> Result<()> {
        self.update_controller(|controller| controller.apply_settings(settings))
    }

    pub fn set_store_offer(&self, offer: Option<StoreOffer>) -> Result<()> {
        self.update_controller(|controller| {
            controller.state.store_offer = offer;
            Ok(())
        })
    }

    pub fn build_reminders(&self) -> Result<Vec<Reminder>> {
        self.lock_controller(|controller| controller.read_context(build_reminders))
    }

    pub fn format_counter_text(&self, coins: i64) -> Result<String> {
        self.lock_controller(|controller| Ok(controller.localizer().format_compact(coins)))
    }

    /// Resets the UI after an import or a restore whose `result` is `Ok`, or else shows its error. Then catches up.
    fn finish_replacement(&self, result: &Result<()>) -> Result<()> {
        self.update_controller(|controller| {
            controller.state.backup_list = BackupListState::Unrequested;
            if result.is_ok() {
                controller.reset_after_replacement()?;
            }
            controller.show_error_if_failed(result)
        })?;
        self.catch_up()
    }

    fn lock_controller<T>(&self, operation: impl FnOnce(&mut UiController) -> Result<T>) -> Result<T> {
        catch_panic(|| operation(&mut self.controller.lock()))
    }

    /// Runs `operation`, which may change anything on screen, then synchronizes the controller with the game.
    fn update_controller<T>(&self, operation: impl FnOnce(&mut UiController) -> Result<T>) -> Result<T> {
        self.lock_controller(|controller| {
            controller.invalidate_views();
            controller.advice_updated_at = None;
            let output = operation(controller)?;
            controller.sync_state()?;
            Ok(output)
        })
    }

    /// Like `update_controller`, and also shows an error as a notice, because the player's input had no effect.
    fn run_player_input<T>(&self, operation: impl FnOnce(&mut UiController) -> Result<T>) -> Result<T> {
        let result = self.update_controller(operation);
        if let Err(error) = &result {
            // This fails only if the game is unusable, and `result` already reports the cause.
            self.show_error(error).ok();
        }
        result
    }

    /// Returns the game, so that a slow operation can run without holding the controller's lock.
    fn clone_game_handle(&self) -> Result<Arc<GameHandle>> {
        self.lock_controller(|controller| Ok(controller.game.clone()))
    }
}
