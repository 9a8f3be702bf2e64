//! Calls that need no open game.

use crate::localization;
use crate::model::{Event, GameError, Language, Result, Severity, catch_panic};
use crate::save::{self, SaveReport};
use crate::session::load_rules;

/// Returns whether `path` has a game or a backup of one.
///
/// Fails with `NotASave`, `SaveDamaged` or `SaveTooNew` if it has another file and no backup, or with `SaveFailed`.
#[uniffi::export]
pub fn save_exists(path: String) -> Result<bool> {
    catch_panic(|| save::has_save(&path))
}

/// Renames the save at `path` and its backups, so that a new game can start there. Returns its new path.
/// A game that has it open gets `SaveInUse` from then on. Only the last five set-aside saves are kept.
///
/// Fails with `SaveNotFound` or `SaveFailed`.
#[uniffi::export]
pub fn set_aside_save(path: String) -> Result<String> {
    catch_panic(|| save::set_aside_save(&path))
}

/// Checks the pages, digests and ledgers of the save at `path`, without changing it.
///
/// Fails with `SaveNotFound`, `NotASave`, `SaveDamaged`, `SaveTooNew` or `SaveFailed`.
#[uniffi::export]
pub fn check_save(path: String) -> Result<SaveReport> {
    catch_panic(|| save::check_save(&path))
}

/// Validates `text` as a rules file. Fails with `InvalidRules`, which has the line number.
#[uniffi::export]
pub fn check_rules(text: String) -> Result<()> {
    catch_panic(|| load_rules(Some(text)).map(drop))
}

#[uniffi::export]
impl GameError {
    /// Returns the stable code, such as `INSUFFICIENT_FUNDS`.
    pub fn code(&self) -> String {
        localization::get_code(self)
    }

    /// Returns the message for the player, in `language`.
    pub fn text(&self, language: Language) -> String {
        localization::format_description(self, language)
    }
}

#[uniffi::export]
impl Event {
    /// Returns the stable code, such as `SALE_MADE`.
    pub fn code(&self) -> String {
        localization::get_code(self)
    }

    /// Returns the message for the player, in `language`.
    pub fn text(&self, language: Language) -> String {
        localization::format_description(self, language)
    }

    /// Returns the urgency, if the event is displayed as an alert.
    pub fn alert(&self) -> Option<Severity> {
        self.severity()
    }
}
