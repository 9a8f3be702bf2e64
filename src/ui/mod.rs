//! The UI state machine, and the HUD, sheets, notices and reminders that it builds. See `docs/sheets.md`.

mod accessibility;
mod action;
mod artwork;
mod badges;
mod block;
mod builders;
mod command_execution;
mod command_presentation;
mod components;
mod context;
mod controller;
mod handle;
mod hud;
mod input;
mod notices;
mod reminders;
mod settings;
mod sheet_id;
mod sheets;
mod state;
mod sync;
mod units;

pub use action::{Action, BillingPeriod, HostRequest, InputId, InputValue, StoreOffer};
pub use badges::Badges;
pub use block::{Artwork, Block, ChartBar, Control, Emphasis, Figure, NameTag, PriceTag, Sheet, SheetItem, Tone};
pub use controller::ScreenChanges;
pub(crate) use handle::UiHandle;
pub use hud::Hud;
pub use notices::Notice;
pub use reminders::{Reminder, ReminderKind};
pub use settings::{PlayerSettings, SettingSwitch};
pub use sheet_id::{BuildTab, ObjectTab, SheetId, Shelf};
