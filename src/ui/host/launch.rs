//! What an app does when a game does not open, and the values that all apps share.

use crate::model::{GameError, define_enum};

define_enum! {
    /// The screen that follows an error from `Game.load` or `Game.create`.
    LaunchOutcome {
        /// There is no save: show the welcome screen.
        Welcome,
        /// Stay on the welcome screen, and show the error at the name field until the name is edited.
        NameRejected,
        /// Show the error with `AppText::ErrorRetry`. The save may be sound, so it must not be set aside.
        Retry,
        /// The file can never open. Show the error with `AppText::ErrorRetry` and `AppText::ErrorReset`.
        RetryOrReset,
    }
}

impl LaunchOutcome {
    pub(crate) const fn from_error(error: &GameError) -> Self {
        match error {
            GameError::SaveNotFound { .. } => Self::Welcome,
            GameError::InvalidName { .. } => Self::NameRejected,
            GameError::SaveDamaged { .. } | GameError::NotASave => Self::RetryOrReset,
            _ => Self::Retry,
        }
    }
}

/// The values that are the same in every app.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct AppConstants {
    /// The name of the save in the app's data directory.
    pub save_file_name: String,
    /// The name that is suggested for an exported save.
    pub export_file_name: String,
    /// How long a control ignores presses after its action or price changes, so that a double tap buys once.
    pub input_guard_ms: i64,
}

impl Default for AppConstants {
    fn default() -> Self {
        Self {
            save_file_name: "zoo.sqlite".to_owned(),
            export_file_name: "isozoo.sqlite".to_owned(),
            input_guard_ms: 400,
        }
    }
}
