//! The exported decisions of `ui::host`, which need no open game and cannot fail.

use crate::model::{GameError, Language, StorePurchase};
use crate::scene::Music;
use crate::ui::host::{
    self, AppConstants, AppText, Appearance, AudioMix, BrandPalette, DialRange, LaunchOutcome, ScreenLayout,
    ThemePalette,
};
use crate::ui::{Action, AimStep, Control, PlayerSettings, Tone};

/// Returns the values that are the same in every app.
#[uniffi::export]
pub fn get_app_constants() -> AppConstants {
    AppConstants::default()
}

/// Returns the screen that follows `error`, which came from `Game.load` or `Game.create`.
#[uniffi::export]
pub fn get_launch_outcome(error: GameError) -> LaunchOutcome {
    LaunchOutcome::from_error(&error)
}

/// Returns the system's language: the first of the BCP 47 `preferred_tags` that the game supports, or else English.
#[uniffi::export]
pub fn find_system_language(preferred_tags: Vec<String>) -> Language {
    host::find_supported_language(&preferred_tags).unwrap_or(Language::English)
}

/// Returns the language that the player selected last, in the game or in the system.
///
/// `stored_language` is that of the stored settings, and `stored_system_language` was the system's when they were
/// stored. Both are `None` at the first launch.
#[uniffi::export]
pub fn choose_language(
    system_language: Language,
    stored_language: Option<Language>,
    stored_system_language: Option<Language>,
) -> Language {
    host::choose_language(system_language, stored_language, stored_system_language)
}

/// Returns the message for a restore that found `purchases`, which is `None` if the store did not respond.
#[uniffi::export]
pub fn get_restore_message(purchases: Option<Vec<StorePurchase>>) -> AppText {
    host::classify_restored_purchases(purchases.as_deref())
}

/// Returns what to play under `settings`, for a frame that has `music` and `is_raining`. Call it when one changes.
#[uniffi::export]
pub fn select_audio(settings: PlayerSettings, music: Option<Music>, is_raining: bool) -> AudioMix {
    AudioMix::new(settings, music, is_raining)
}

/// Returns the layout for a window of `width` by `height` points or dp. `font_scale` is 1 for the default text size.
#[uniffi::export]
pub fn compute_screen_layout(width: f32, height: f32, font_scale: f32) -> ScreenLayout {
    ScreenLayout::new(width, height, font_scale)
}

/// Returns the colors that do not depend on the appearance.
#[uniffi::export]
pub fn get_brand_palette() -> BrandPalette {
    host::BRAND
}

/// Returns the colors for the content of a card of `tone`. A sheet itself is `Tone::Plain`.
#[uniffi::export]
pub fn get_theme_palette(appearance: Appearance, tone: Tone) -> ThemePalette {
    ThemePalette::new(appearance, tone)
}

/// Returns the `0xRRGGBB` color for the `color` of a `NameTag`, on a card whose palette has `appearance`.
#[uniffi::export]
pub fn adjust_name_color(color: i32, appearance: Appearance) -> i32 {
    host::adjust_name_color(color, appearance)
}

/// Returns the color of the bottom edge of a raised surface whose face is `color`. Both are `0xRRGGBB`.
#[uniffi::export]
pub fn darken_color(color: i32) -> i32 {
    host::darken_color(color)
}

/// Returns the lines to show below `controls`, one for each distinct refusal. A refusal that equals `visible_detail`,
/// the detail of their row, is omitted.
#[uniffi::export(default(visible_detail = None))]
pub fn list_refusals(controls: Vec<Control>, visible_detail: Option<String>) -> Vec<String> {
    host::list_refusals(&controls, visible_detail.as_deref())
}

/// Returns whether a control with `action` ignores presses for `AppConstants::input_guard_ms` after it appears and
/// after each press, and not only after it changes.
#[uniffi::export]
pub fn needs_input_guard(action: Action) -> bool {
    action.needs_input_guard()
}

/// Returns the text of a badge with `count`, or `None` if the badge is hidden.
#[uniffi::export]
pub fn format_badge(count: i32) -> Option<String> {
    host::format_badge(count)
}

/// Returns the part of `text` that a field with the limit `max_chars` accepts.
#[uniffi::export]
pub fn truncate_field_text(text: String, max_chars: i32) -> String {
    host::truncate_text(&text, max_chars)
}

#[uniffi::export]
impl DialRange {
    /// Returns the value for a thumb at `fraction` of the track, from 0 to 1.
    pub fn snap_fraction(&self, fraction: f64) -> i64 {
        self.find_nearest_value(fraction)
    }

    /// Returns the value that is `step_count` steps above `value`, or below it if negative, within the range.
    pub fn offset_value(&self, value: i64, step_count: i32) -> i64 {
        self.find_offset_value(value, step_count)
    }
}

#[uniffi::export]
impl AppText {
    /// Returns this text in `language`.
    pub fn text(&self, language: Language) -> String {
        host::format_app_text(*self, language)
    }
}

#[uniffi::export]
impl AimStep {
    /// Returns the name of this accessibility action in `language`.
    pub fn text(&self, language: Language) -> String {
        self.format_label(language)
    }
}

#[uniffi::export]
impl Language {
    /// Returns the BCP 47 language subtag, such as `fr`.
    pub fn tag(&self) -> String {
        host::get_language_tag(*self).to_owned()
    }
}
