//! The player's settings.

use crate::model::{Language, define_enum};

define_enum! {
    /// A Boolean setting.
    SettingSwitch { Sound, Music, Haptics, ReducedMotion, Notifications }
}

/// The player's settings, which the app persists.
#[derive(Debug, Clone, Copy, PartialEq, uniffi::Record)]
pub struct PlayerSettings {
    /// The language of all text.
    pub language: Language,
    /// Whether all audio is off, including music.
    #[uniffi(default = false)]
    pub muted: bool,
    /// Whether music plays, unless `muted` is set.
    #[uniffi(default = true)]
    pub music: bool,
    /// Whether haptic feedback is enabled.
    #[uniffi(default = true)]
    pub haptics: bool,
    /// Whether animation is reduced.
    #[uniffi(default = false)]
    pub reduced_motion: bool,
    /// Whether reminders are enabled. Off by default, so that the permission is requested only when the player opts in.
    #[uniffi(default = false)]
    pub notifications: bool,
}

impl PlayerSettings {
    /// Returns the default settings for `language`.
    pub const fn new(language: Language) -> Self {
        Self { language, muted: false, music: true, haptics: true, reduced_motion: false, notifications: false }
    }

    pub(super) const fn is_switch_on(self, switch: SettingSwitch) -> bool {
        match switch {
            SettingSwitch::Sound => !self.muted,
            SettingSwitch::Music => self.music,
            SettingSwitch::Haptics => self.haptics,
            SettingSwitch::ReducedMotion => self.reduced_motion,
            SettingSwitch::Notifications => self.notifications,
        }
    }

    pub(super) const fn with_switch_value(mut self, switch: SettingSwitch, value: bool) -> Self {
        match switch {
            SettingSwitch::Sound => self.muted = !value,
            SettingSwitch::Music => self.music = value,
            SettingSwitch::Haptics => self.haptics = value,
            SettingSwitch::ReducedMotion => self.reduced_motion = value,
            SettingSwitch::Notifications => self.notifications = value,
        }
        self
    }
}
