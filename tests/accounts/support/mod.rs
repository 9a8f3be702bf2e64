//! Helpers of the `accounts` target, and a re-export of the shared helpers.

#[path = "../../support/mod.rs"]
mod shared;

mod device;
mod game_extensions;
mod purchases;

pub use device::*;
use isozoo::{Command, Event, NewGame};
pub use purchases::*;
pub use shared::*;

/// The result of `filter_vip_event_codes` when there is no such event.
pub const NO_EVENT_CODES: [&str; 0] = [];

/// Returns rules in which the sales of one game hour earn enough XP for every tier of the seasonal pass.
pub fn create_high_xp_rules() -> Option<String> {
    override_rules(&[("sales = 1,", "sales = 1000000,")])
}

/// Creates a game whose player has claimed every tier, and so holds two day passes and one week pass.
pub fn create_game_with_temporary_passes() -> TestGame {
    let mut game = TestGame::create_in_memory(NewGame::new(1, "Ada"), create_high_xp_rules());
    game.advance_by(5 * MINUTE_MS);
    game.expect_success(Command::ClaimPassTier { tier: None });
    game
}

/// Returns the codes of the VIP and cosmetics events in `events`, in order.
pub fn filter_vip_event_codes(events: &[Event]) -> Vec<String> {
    events.iter().map(Event::code).filter(|code| code.starts_with("VIP") || code.starts_with("COSMETICS")).collect()
}
