//! Constructors for the tournament commands that most tests use.

use isozoo::*;

/// The arena seed of `create_takings_command`.
const DEFAULT_ARENA_SEED: i64 = 5;

pub fn create_tournament_command(mode: TournamentMode, challenge: Challenge, fee: i64, seed: i64) -> Command {
    Command::CreateTournament { mode, challenge, fee, seed: Some(seed) }
}

/// Returns the command that opens a lobby for `Challenge::Takings` on a fixed arena.
pub fn create_takings_command(mode: TournamentMode, fee: i64) -> Command {
    create_tournament_command(mode, Challenge::Takings, fee, DEFAULT_ARENA_SEED)
}

pub fn create_join_command(profile_id: i32) -> Command {
    Command::JoinTournament { profile: Some(profile_id) }
}

pub fn create_add_bot_command(strength: BotStrength) -> Command {
    Command::AddBot { strength }
}
