//! Durations and sentinel values that several subcommands share.

pub const SECOND_MS: i64 = 1000;
pub const MINUTE_MS: i64 = 60 * SECOND_MS;
pub const HOUR_MS: i64 = 60 * MINUTE_MS;
pub const DAY_MS: i64 = 24 * HOUR_MS;
/// The real duration of one game hour under the default rules.
pub const GAME_HOUR_MS: i64 = MINUTE_MS;
/// The real duration of one game day, night included, under the default rules.
pub const GAME_DAY_MS: i64 = 13 * GAME_HOUR_MS;
/// The interval between frames at about 60 Hz.
pub const FRAME_MS: i64 = 16;
/// The `uptime_ms` argument of `draw_frame` for a host that reports no uptime.
pub const UNKNOWN_UPTIME: i64 = -1;
/// The progress that `Game::run_bots` and `Game::advance_slice` report when no work remains.
pub const PERMILLE_COMPLETE: i32 = 1000;
/// One mebibyte, in bytes.
pub const MIB: usize = 1024 * 1024;
