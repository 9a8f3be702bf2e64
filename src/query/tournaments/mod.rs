//! Tournament queries.

mod careers;
mod challenges;
mod overview;
mod standings;
mod turn;

pub use careers::{CareerFigures, PoolAccounts, Ranking};
pub(crate) use challenges::verify_challenge_code;
pub use challenges::{ArenaFigures, ChallengeFigures, DailyChallenge, LeagueFigures, ProvenRun, TournamentOptions};
pub use overview::{EntrantFigures, TournamentFigures};
pub(crate) use overview::{find_latest_tournament, list_past_tournaments};
pub use standings::{EntrantStanding, Prospect, TeamFigures};
pub use turn::{Rival, TurnFigures};

use crate::model::MS_PER_SECOND;

/// A run has one score per second, so its times are `usize` indexes.
fn convert_seconds_to_ms(seconds: usize) -> i64 {
    seconds as i64 * MS_PER_SECOND
}

/// Rounds `duration_ms` down to whole seconds.
fn convert_ms_to_seconds(duration_ms: i64) -> usize {
    (duration_ms / MS_PER_SECOND) as usize
}
