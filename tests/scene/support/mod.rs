//! Helpers of the `scene` target, and a re-export of those that all targets share.

#[path = "../../support/mod.rs"]
mod shared;
mod sprites;
mod stage_driver;

pub use shared::*;
pub use sprites::*;
pub use stage_driver::*;
