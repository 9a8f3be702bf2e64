//! The objects and functions that are exported to Rust, Kotlin and Swift. Each forwards one call.

mod accounts;
mod forecast;
mod game;
mod host;
mod logging;
mod queries;
mod screen;
mod stage;
mod standalone;
mod tournaments;
mod transfer;

pub use accounts::{vip_product, vip_status_from_json, vip_status_to_json};
pub use forecast::Forecast;
pub use game::Game;
pub use host::{
    adjust_name_color, choose_language, compute_screen_layout, darken_color, find_system_language, format_badge,
    get_app_constants, get_brand_palette, get_launch_outcome, get_restore_message, get_theme_palette, list_refusals,
    needs_input_guard, select_audio, truncate_field_text,
};
pub use logging::{record_log, take_log};
pub use screen::Screen;
pub use stage::{Stage, atlas_size, atlas_sprite, atlas_sprites, draw_frame, draw_ground, draw_still};
pub use standalone::{check_rules, check_save, save_exists, set_aside_save};
pub use tournaments::payout;
pub use transfer::max_save_bytes;
