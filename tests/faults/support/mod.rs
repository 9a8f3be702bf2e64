//! Helpers for the fault injection tests. Re-exports the helpers that all test targets share.

mod disk_log;
mod fixtures;
mod rendering;
#[path = "../../support/mod.rs"]
mod shared;
mod snapshots;
mod tampering;
mod test_disk;
mod vfs;
mod write_failure;

use isozoo::{Command, NewGame, ShopKind};

pub use disk_log::*;
pub use fixtures::*;
pub use rendering::*;
pub use shared::*;
pub use snapshots::*;
pub use tampering::*;
pub use test_disk::*;
pub use write_failure::*;

pub const MIB: usize = 1024 * 1024;
/// The `uptime_ms` argument of `draw_frame` for a host that reports no uptime.
pub const UNKNOWN_UPTIME: i64 = -1;
pub const FRAME_MS: i64 = 16;
/// The progress that `Game::run_bots` reports when no work remains.
const BOTS_FINISHED_PERMILLE: i32 = 1000;
/// Builds a shop on an empty tile beside the starter zoo's main path.
pub const BUILD_GIFT_SHOP: Command = Command::BuildShop { kind: ShopKind::Gifts, x: 65, y: 123 };

/// Creates a starter zoo with seed 1 in a temporary save file.
pub fn create_starter_on_disk() -> TestGame {
    TestGame::create_on_disk(NewGame::new(1, "Ada"), None)
}

/// Drops the open game without a checkpoint, as a killed process would, and leaves the save file closed.
pub fn close_without_checkpoint(game: &mut TestGame) {
    game.handle = TestGame::create_sandbox(1).handle;
}

/// Runs the bots' turns of the active tournament, if there is one, to their end.
pub fn finish_bot_turns(game: &isozoo::Game) {
    while game.run_bots().unwrap() < BOTS_FINISHED_PERMILLE {}
}
