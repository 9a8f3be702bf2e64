//! Helpers that all test targets share: a game with a fake clock, and seeded random commands.

// Each test target compiles this module and uses only a subset of it.
#![allow(dead_code, unused_imports)]

mod command_generator;
mod config;
mod played_game;
mod test_game;
mod time;

pub use command_generator::CommandGenerator;
pub use config::{create_proptest_config, create_sandbox_setup, override_rules, read_env_number};
pub use played_game::create_played_game;
pub use test_game::{TestGame, create_path_command, find_active_tournament};
pub use time::{DAY_MS, GAME_DAY_MS, GAME_HOUR_MS, HOUR_MS, MINUTE_MS, SECOND_MS, START_TIME_MS, parse_timestamp_ms};
