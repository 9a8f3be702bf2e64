//! The exported tournament queries. Tournament commands use `Game::perform`.

use std::sync::Arc;

use super::Game;
use crate::model::{ProfileId, Result, catch_panic};
use crate::query::{
    self, CareerFigures, DailyChallenge, History, PoolAccounts, ProvenRun, Ranking, TournamentFigures,
    TournamentOptions, TurnFigures,
};
use crate::tournament::Payout;

/// Returns how a real tournament would divide `pool` coins among `winners` and `losers`, the numbers of human
/// entrants. If `draw` is true, they all share it equally.
///
/// Fails with `OutOfRange` unless `pool` is from 0 to `MAX_COINS`, neither count is negative, and their sum is from 1
/// to `MAX_ENTRANTS`.
#[uniffi::export(default(draw = false))]
pub fn payout(pool: i64, winners: i32, losers: i32, draw: bool) -> Result<Payout> {
    catch_panic(|| Payout::compute_checked(pool, winners, losers, draw))
}

#[uniffi::export]
impl Game {
    /// Returns the open tournament or, if there is none, the one that ended last.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn tournament(&self) -> Result<Option<TournamentFigures>> {
        self.read_world(|world| Ok(query::find_latest_tournament(world)))
    }

    /// Returns the last 50 ended tournaments, newest first. With `profile`, a profile id, returns only those that the
    /// profile entered.
    ///
    /// Fails with `NotFound` if `profile` does not exist, and with `Closed` after `shut_down`.
    #[uniffi::method(default(profile = None))]
    pub fn past_tournaments(&self, profile: Option<i32>) -> Result<Vec<TournamentFigures>> {
        self.read_world(|world| query::list_past_tournaments(world, profile.map(ProfileId::new)))
    }

    /// Returns the active turn, if any. During a turn, zoo commands, zoo queries and the scene apply to the arena.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn turn(&self) -> Result<Option<TurnFigures>> {
        self.read_world(|world| Ok(TurnFigures::from_world(world)))
    }

    /// Simulates the bots' turns for at most a few milliseconds, and returns their progress from 0 to 1000. Each
    /// advance also does this, so call it only to get their scores sooner.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn run_bots(&self) -> Result<i32> {
        self.handle.run_bots()
    }

    /// Returns the challenges, limits and leagues.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn tournament_options(&self) -> Result<TournamentOptions> {
        self.read_world(|world| Ok(TournamentOptions::from_world(world)))
    }

    /// Returns the local date's challenge.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn daily_challenge(&self) -> Result<DailyChallenge> {
        self.read_world(|world| Ok(DailyChallenge::from_world(world)))
    }

    /// Returns every profile's record, in descending order of the key `by`.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn leaderboard(&self, by: Ranking) -> Result<Vec<CareerFigures>> {
        self.read_world(|world| Ok(CareerFigures::build_leaderboard(world, by)))
    }

    /// Returns the wallet ledger of the profile with id `profile`, which need not be active.
    ///
    /// Fails with `NotFound` if `profile` does not exist, and with `Closed` after `shut_down`.
    pub fn wallet_history(&self, profile: i32) -> Result<History> {
        self.read_world(|world| query::build_wallet_history(world, ProfileId::new(profile)))
    }

    /// Returns the lifetime totals of entry fees, prizes and refunds.
    ///
    /// Fails with `Closed` after `shut_down`.
    pub fn pool_accounts(&self) -> Result<PoolAccounts> {
        self.read_world(|world| Ok(PoolAccounts::from_world(world)))
    }

    /// Encodes the run of `entrant` in `tournament`, both ids, as a code for `AcceptChallenge`.
    ///
    /// Fails with `NotFound` for an unknown id, with `NotAllowedHere` for a bot, with `RunNotFinished` for an
    /// incomplete turn, and with `Closed` after `shut_down`.
    pub fn challenge_code(&self, tournament: i32, entrant: i32) -> Result<String> {
        self.handle.encode_challenge_code(tournament, entrant)
    }

    /// Replays the run in `code` to verify its score. It changes nothing, and does not hold the game's lock during the
    /// replay.
    ///
    /// Fails with `NotACode`, `CodeTooLong`, `CodeDamaged`, `CodeFromOtherRules` or `CodeScoreWrong` for an invalid
    /// `code`, and with `Closed` after `shut_down`.
    pub fn verify_code(&self, code: String) -> Result<ProvenRun> {
        let rules = self.read_world(|world| Ok(Arc::clone(&world.rules)))?;
        query::verify_challenge_code(&rules, &code)
    }
}
