//! The UI's own state, which is not saved.

use crate::game::AwayReport;
use crate::model::{Event, GameError};
use crate::ui::action::StoreOffer;
use crate::ui::background_tasks::BackupListState;
use crate::ui::notices::NoticeQueue;
use crate::ui::settings::PlayerSettings;
use crate::ui::sheet_id::SheetId;
use crate::zoo::insight::{Advice, ForecastResult};

/// The inputs of the sheets that are not in the game: values from the app, and cached results of slow computations.
pub struct UiState {
    pub settings: PlayerSettings,
    pub store_offer: Option<StoreOffer>,
    pub notice_queue: NoticeQueue,
    pub advice: Vec<Advice>,
    pub forecast: ForecastState,
    pub backup_list: BackupListState,
    pub away_report: Option<AwayReport>,
    /// The alerts of the absence that `away_report` covers.
    pub away_events: Vec<Event>,
    /// Whether notifications were off when that absence ended. Stored so that the switch stays once it is turned on.
    pub away_shows_notification_switch: bool,
}

impl UiState {
    pub fn new(settings: PlayerSettings) -> Self {
        Self {
            settings,
            store_offer: None,
            notice_queue: NoticeQueue::default(),
            advice: Vec::new(),
            forecast: ForecastState::Running { progress_permille: 0 },
            backup_list: BackupListState::Unrequested,
            away_report: None,
            away_events: Vec::new(),
            away_shows_notification_switch: false,
        }
    }
}

/// The state of the forecast that the forecast sheet shows.
pub enum ForecastState {
    Running { progress_permille: i32 },
    Finished(ForecastResult),
    Refused(GameError),
}

/// An open sheet and its view state.
pub struct SheetStackEntry {
    pub id: SheetId,
    pub page_index: i32,
    /// `None` until the player moves the sheet's slider.
    pub slider_value: Option<i64>,
    /// Whether the sheet opened in place of the tool bar. It then omits its destructive buttons, one of which could be
    /// where the tool bar's safe button just was.
    pub replaces_tool_bar: bool,
}

impl SheetStackEntry {
    pub const fn new(id: SheetId) -> Self {
        Self { id, page_index: 0, slider_value: None, replaces_tool_bar: false }
    }
}
