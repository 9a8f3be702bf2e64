//! Helpers of the `sheets` target, and a re-export of those that all targets share.

mod app_driver;
pub mod controls;
pub mod fixtures;
#[path = "../../support/mod.rs"]
mod shared;
pub mod source_files;
mod transcript;

pub use app_driver::AppDriver;
pub use shared::*;
