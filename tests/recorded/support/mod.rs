//! Helpers of the `recorded` target, and a re-export of the shared helpers.

#[path = "../../support/mod.rs"]
mod shared;

#[allow(dead_code, reason = "the `faults` target uses the rest")]
#[path = "../../faults/support/tampering.rs"]
mod tampering;

mod full_game;
mod released;

pub use full_game::create_game_with_all_features;
pub use released::*;
pub use shared::*;
pub use tampering::*;

/// A Unix time that is later than every timestamp in the recorded save.
pub const RESUME_TIME_MS: i64 = START_TIME_MS + 200 * DAY_MS;

/// Returns whether the environment variable `RECORD` equals `fixture_kind`, which requests that those fixtures be
/// overwritten.
pub fn is_recording_requested(fixture_kind: &str) -> bool {
    std::env::var("RECORD").is_ok_and(|requested_kind| requested_kind == fixture_kind)
}

/// Returns the absolute path of `file_name` in `tests/recorded`.
pub fn get_fixture_path(file_name: &str) -> String {
    format!("{}/tests/recorded/{file_name}", env!("CARGO_MANIFEST_DIR"))
}
