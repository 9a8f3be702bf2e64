//! Helpers of the `tournaments` target, and a re-export of those that all targets share.

mod codes;
mod commands;
mod driver;
mod payout_cases;
#[path = "../../support/mod.rs"]
mod shared;

pub use codes::*;
pub use commands::*;
pub use driver::*;
pub use payout_cases::read_payout_cases;
pub use shared::*;
