//! Helpers of the `zoo` target, and a re-export of the shared helpers.

#[path = "../../support/mod.rs"]
mod shared;

mod comparison;
mod game_extensions;
mod rule_overrides;
mod sales;
mod zoos;

pub use comparison::*;
pub use rule_overrides::*;
pub use sales::*;
pub use shared::*;
pub use zoos::*;

/// Real duration of one simulation tick.
pub const TICK_MS: i64 = 50;
/// Real duration of one frame at 60 frames per second.
pub const FRAME_MS: i64 = 16;
