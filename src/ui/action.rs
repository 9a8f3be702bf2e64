//! The actions that controls trigger, and the requests that the UI sends to the app.

use super::settings::{PlayerSettings, SettingSwitch};
use super::sheet_id::SheetId;
use crate::model::{Command, CommandScope, Language, Position, define_enum};
use crate::query::HeatLayer;
use crate::scene::Tool;

/// The effect of pressing a control. An app passes it to `Screen.press` unchanged and need not inspect it.
#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum Action {
    /// Executes `command` and keeps the sheet open. An irreversible command opens a confirmation sheet first.
    Perform { command: Command },
    /// Like `Perform`, but closes the sheet if `command` succeeds.
    Conclude { command: Command },
    /// Pushes `sheet` onto the sheet stack.
    Open { sheet: SheetId },
    /// Replaces the top sheet with `sheet`.
    Swap { sheet: SheetId },
    /// Shows the zero-based `page` of the top sheet's list.
    Turn { page: i32 },
    /// Closes the top sheet.
    Back,
    /// Closes all sheets.
    Dismiss,
    /// Closes all sheets and activates `tool`.
    Equip { tool: Tool },
    /// Closes all sheets and activates the move tool on the building at `position`.
    BeginMove { position: Position },
    /// Executes the command that the active tool's ghost previews.
    Place,
    /// Clears the active tool.
    PutDown,
    /// Closes all sheets, selects the tile at `position` and moves the camera to it.
    Focus { position: Position },
    /// Moves the camera back to the zoo.
    Recenter,
    /// Closes all sheets and shows the heat map `layer`. `None` hides the heat map.
    Overlay { layer: Option<HeatLayer> },
    /// Changes the UI's language.
    SetLanguage { language: Language },
    /// Submits the `InputValue` passed to `Screen.press` as the value of `input`.
    Enter { input: InputId },
    /// Requests that the app share the turn of `entrant` in `tournament` as a challenge code.
    ShareRun { tournament: i32, entrant: i32 },
    /// Replaces the game by the backup whose id is `backup`, once the app has executed `HostRequest::RunTasks`.
    RestoreBackup { backup: String },
    /// Forwards `request` to the app.
    Ask { request: HostRequest },
}

/// Identifies a slider, text field or switch.
#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum InputId {
    /// The top sheet's slider. Its value takes effect only through one of the sheet's buttons.
    Amount,
    /// The text field for the name of the animal whose id is `animal`.
    AnimalName { animal: i32 },
    /// The text field for the name of a profile to add.
    NewProfile,
    /// The text field for a challenge code, or a message that contains one.
    ChallengeCode,
    /// The text field for the active profile's name.
    ProfileName,
    /// The switch for `option`.
    Setting { option: SettingSwitch },
}

/// The value of a slider, text field or switch.
#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum InputValue {
    /// The value of a slider.
    Number { value: i64 },
    /// The content of a text field.
    Typed { text: String },
    /// The state of a switch.
    Switched { on: bool },
}

/// A platform operation that the app must execute.
#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum HostRequest {
    /// Start the store's purchase flow for the product id `product`, and report the result to the game.
    Purchase { product: String },
    /// Query the player's purchases without user interaction, and report them to the game.
    QueryStore,
    /// Like `QueryStore`, but initiated by the player, so the store may show a sign-in prompt.
    RestorePurchases,
    /// Open the store's subscription management page.
    ManageSubscription,
    /// Open the system's share sheet with `text`.
    Share { text: String },
    /// Call `Screen.export_save` with a temporary path, and let the player save that file.
    ExportSave,
    /// Let the player pick a file, and call `Screen.import_save` with its path.
    ImportSave,
    /// Call `Screen.run_tasks` off the main thread.
    RunTasks,
    /// Persist and apply `settings`. If `settings.notifications` is set, request the notification permission.
    StoreSettings { settings: PlayerSettings },
}

define_enum! {
    /// The interval between the payments of a subscription.
    BillingPeriod { Week, Month, Quarter, HalfYear, Year }
}

/// The store's price for the VIP subscription.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct StoreOffer {
    /// The price as the store formats it, such as `€2.99`.
    pub price: String,
    /// The period that `price` pays for.
    pub period: BillingPeriod,
}

impl Action {
    /// Whether this action executes a command on the visible zoo, or picks up one of its buildings.
    pub(crate) fn changes_zoo(&self) -> bool {
        match self {
            Self::Perform { command } | Self::Conclude { command } => {
                let is_account_command = matches!(command, Command::SetShopSkin { .. } | Command::Invest { .. });
                is_account_command || command.metadata().scope == CommandScope::Zoo
            }
            Self::Place | Self::BeginMove { .. } | Self::Enter { input: InputId::AnimalName { .. } } => true,
            _ => false,
        }
    }

    /// Returns whether an unintended second press could spend coins or change the game. Undo and redo are meant to be
    /// repeated.
    pub(crate) const fn needs_input_guard(&self) -> bool {
        match self {
            Self::Perform { command } => !matches!(command, Command::Undo | Command::Redo),
            Self::Conclude { .. } | Self::Place | Self::RestoreBackup { .. } | Self::Ask { .. } => true,
            _ => false,
        }
    }
}

impl From<SheetId> for Action {
    fn from(sheet: SheetId) -> Self {
        Self::Open { sheet }
    }
}

impl From<Tool> for Action {
    fn from(tool: Tool) -> Self {
        Self::Equip { tool }
    }
}

impl From<HostRequest> for Action {
    fn from(request: HostRequest) -> Self {
        Self::Ask { request }
    }
}

impl From<InputId> for Action {
    fn from(input: InputId) -> Self {
        Self::Enter { input }
    }
}
