//! The open game: its lock, catch-up, journaling and panic recovery.

mod forecast;
mod game_session;
mod handle;
mod log_buffer;
mod rules_loading;

pub(crate) use crate::save::{BackupKind, SaveBackup};
pub(crate) use forecast::ForecastHandle;
pub use forecast::ForecastProgress;
pub use game_session::Advance;
pub(crate) use handle::GameHandle;
pub use log_buffer::LogLevel;
pub(crate) use log_buffer::{set_log_level, take_log_lines};
pub(crate) use rules_loading::load_rules;
