//! The decisions that every app needs besides the HUD and the sheets. None of them needs an open game.

mod app_text;
mod audio;
mod color;
mod controls;
mod language;
mod launch;
mod layout;
mod palette;

pub use app_text::AppText;
pub(crate) use app_text::{classify_restored_purchases, format_app_text};
pub use audio::AudioMix;
pub(crate) use color::darken_color;
pub use controls::DialRange;
pub(crate) use controls::{format_badge, list_refusals, truncate_text};
pub(crate) use language::{choose_language, find_supported_language, get_language_tag};
pub use launch::{AppConstants, LaunchOutcome};
pub use layout::ScreenLayout;
pub use palette::{Appearance, BrandPalette, ButtonPalette, ThemePalette, ToneColors};
pub(crate) use palette::{BRAND, adjust_name_color};
