//! The exported `Screen` object, which forwards each call to a `UiHandle`.

use std::sync::Arc;

use super::Stage;
use crate::model::{GameError, Result};
use crate::ui::host::AppText;
use crate::ui::{
    Action, AimStep, Hud, InputValue, PlayerSettings, Reminder, ScreenChanges, Sheet, StoreOffer, UiHandle,
};

/// The HUD, the sheets and their input handling. Thread-safe.
///
/// It consumes the events and away reports of its `Stage`, so the host must not take them. A method that reads the
/// game fails with `CLOSED` after the game is closed, and any method fails with `INTERNAL` if the core panics. An error
/// of `tap`, `press`, `back` or `move_ghost` is also shown as a notice.
#[derive(uniffi::Object)]
pub struct Screen {
    stage: Arc<Stage>,
    handle: Arc<UiHandle>,
}

#[uniffi::export]
impl Screen {
    /// Creates the UI for `stage` with no sheet open. `settings` are the values that the app has stored.
    #[uniffi::constructor]
    pub fn new(stage: Arc<Stage>, settings: PlayerSettings) -> Result<Arc<Self>> {
        let handle = UiHandle::new(stage.handle.clone(), settings)?;
        Ok(Arc::new(Self { stage, handle }))
    }

    /// Returns the stage, which draws frames and handles every gesture except a tap.
    pub fn stage(&self) -> Result<Arc<Stage>> {
        Ok(self.stage.clone())
    }

    /// Processes pending events and runs one step of an open forecast. Call it after each frame.
    ///
    /// Returns what changed since the previous call, or `None` if nothing did.
    pub fn refresh(&self) -> Result<Option<ScreenChanges>> {
        self.handle.refresh()
    }

    /// Simulates an absence at full speed and stores its report for the away sheet.
    ///
    /// It blocks, so call it off the main thread, after `Stage.set_clock`. Frames drawn meanwhile show the progress.
    /// Without this call, each frame simulates part of the absence.
    pub fn catch_up(&self) -> Result<()> {
        self.handle.catch_up()
    }

    /// Calls `Game.export_save` with `path`. Returns whether the file was written; a failure is shown as a notice.
    pub fn export_save(&self, path: String) -> Result<bool> {
        self.handle.export_save(path)
    }

    /// Calls `Game.import_save` with `path`, then `catch_up`. Returns whether the save was imported; a failure is
    /// shown as a notice.
    pub fn import_save(&self, path: String) -> Result<bool> {
        self.handle.import_save(path)
    }

    /// Executes the file operations that sheets have requested, such as listing or restoring backups. It blocks, so
    /// call it off the main thread, on `HostRequest::RunTasks`. A failed operation is shown to the player.
    pub fn run_tasks(&self) -> Result<()> {
        self.handle.run_tasks()
    }

    /// Builds the HUD from the current game state.
    pub fn hud(&self) -> Result<Hud> {
        self.handle.build_hud()
    }

    /// Builds the visible sheet from the current game state. Returns `None` if no sheet is open.
    pub fn sheet(&self) -> Result<Option<Sheet>> {
        self.handle.build_sheet()
    }

    /// Handles a tap on the map at (`x`, `y`), in the stage's screen coordinates. Applies the active tool, or else
    /// opens the sheet of the tapped object. A command that is refused or cannot be saved is shown as a notice and is
    /// not an error.
    pub fn tap(&self, x: f32, y: f32) -> Result<()> {
        self.handle.handle_tap(x, y)
    }

    /// Dispatches `action`. `value` is the content of a slider, text field or switch, and `None` for other controls.
    ///
    /// A refused command is shown as a notice and is not an error. Fails with `NOT_ALLOWED_HERE` if `action` is
    /// `Enter` and `value` does not match its input.
    #[uniffi::method(default(value = None))]
    pub fn press(&self, action: Action, value: Option<InputValue>) -> Result<()> {
        self.handle.dispatch_action(action, value)
    }

    /// Handles the system's back gesture: closes the top sheet, or else clears the tool, or else hides the heat map.
    /// Returns `false` if none is active, in which case the app may close.
    pub fn back(&self) -> Result<bool> {
        self.handle.navigate_back()
    }

    /// Returns whether `back` has something to close. The result changes only when `refresh` reports a change.
    pub fn can_go_back(&self) -> Result<bool> {
        self.handle.can_navigate_back()
    }

    /// Applies `step` to the active tool's ghost, starting from the screen's center if it has no area yet, and moves
    /// the camera to it. Returns the text to announce to the screen reader, or `None` if no tool is active.
    pub fn move_ghost(&self, step: AimStep) -> Result<Option<String>> {
        self.handle.move_ghost(step)
    }

    /// Shows `message` as a notice, in place of the previous message.
    pub fn show_message(&self, message: AppText) -> Result<()> {
        self.handle.show_message(message)
    }

    /// Shows `error`, which a call to the `Game` or the `Stage` returned, as a notice.
    pub fn show_error(&self, error: GameError) -> Result<()> {
        self.handle.show_error(&error)
    }

    /// Reports that the notification permission is denied. If reminders are on, turns them off, requests
    /// `StoreSettings` and tells the player.
    pub fn disable_reminders(&self) -> Result<()> {
        self.handle.disable_reminders()
    }

    /// Returns the current settings.
    pub fn settings(&self) -> Result<PlayerSettings> {
        self.handle.settings()
    }

    /// Applies `settings` that changed outside the game, such as the system language or a denied permission.
    pub fn set_settings(&self, settings: PlayerSettings) -> Result<()> {
        self.handle.set_settings(settings)
    }

    /// Sets the store's price for VIP. Subscribing is disabled while `offer` is `None`.
    pub fn set_offer(&self, offer: Option<StoreOffer>) -> Result<()> {
        self.handle.set_store_offer(offer)
    }

    /// Returns the local notifications to schedule when the app enters the background, earliest first. They replace
    /// any that were scheduled before.
    pub fn reminders(&self) -> Result<Vec<Reminder>> {
        self.handle.build_reminders()
    }

    /// Formats `coins` in the compact form of the HUD's funds counter.
    pub fn counter_text(&self, coins: i64) -> Result<String> {
        self.handle.format_counter_text(coins)
    }
}
