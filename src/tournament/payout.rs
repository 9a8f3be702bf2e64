//! The division of a prize pool among the human entrants.

use serde::Serialize;

use super::MAX_ENTRANTS;
use crate::model::{MAX_COINS, Result, TournamentOutcome, require_within};

/// The division of a prize pool. All amounts are in coins.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, uniffi::Record)]
pub struct Payout {
    /// The case that determined the shares.
    pub outcome: TournamentOutcome,
    /// The number of human entrants who won. 0 in a draw.
    pub winners: i32,
    /// The number of human entrants who did not win. In a draw, this is all of them.
    pub losers: i32,
    /// The prize of each winner, rounded down.
    pub per_winner: i64,
    /// The prize of each loser, rounded down.
    pub per_loser: i64,
    /// The part of the pool that no entrant receives.
    pub house: i64,
}

impl Payout {
    /// Computes the payout for unvalidated arguments of the public API. Fails with `OutOfRange`.
    pub(crate) fn compute_checked(pool: i64, winner_count: i32, loser_count: i32, is_draw: bool) -> Result<Self> {
        require_within("pool", pool, 0..=MAX_COINS)?;
        require_within("winners", winner_count, 0..=MAX_ENTRANTS.into())?;
        require_within("losers", loser_count, 0..=MAX_ENTRANTS.into())?;
        let human_count = winner_count + loser_count;
        require_within("winners + losers", human_count, 1..=MAX_ENTRANTS.into())?;
        if is_draw {
            Ok(Self::compute_draw_shares(pool, human_count))
        } else {
            Ok(Self::compute_shares(pool, winner_count, loser_count))
        }
    }

    /// Divides `pool` equally among `human_count` entrants.
    pub(super) fn compute_draw_shares(pool: i64, human_count: i32) -> Self {
        let per_loser = divide_equally(pool, human_count);
        let house = pool - per_loser * i64::from(human_count);
        Self { outcome: TournamentOutcome::Draw, winners: 0, losers: human_count, per_winner: 0, per_loser, house }
    }

    /// Allocates two thirds of `pool` to the winners and the rest to the losers. The house keeps the winners' part if
    /// no human won, and the winners receive the whole pool if no human lost.
    pub(super) fn compute_shares(pool: i64, winner_count: i32, loser_count: i32) -> Self {
        let outcome = match (winner_count, loser_count) {
            (0, _) => TournamentOutcome::BotWon,
            (_, 0) => TournamentOutcome::NoPersonLost,
            _ => TournamentOutcome::WinnersAndLosers,
        };
        let winners_total = if outcome == TournamentOutcome::NoPersonLost { pool } else { 2 * pool / 3 };
        let per_winner = divide_equally(winners_total, winner_count);
        let per_loser = divide_equally(pool - winners_total, loser_count);
        let house = pool - per_winner * i64::from(winner_count) - per_loser * i64::from(loser_count);
        Self { outcome, winners: winner_count, losers: loser_count, per_winner, per_loser, house }
    }
}

/// Returns each recipient's share of `coins`, rounded down, or 0 if `recipient_count` is 0.
fn divide_equally(coins: i64, recipient_count: i32) -> i64 {
    coins.checked_div(recipient_count.into()).unwrap_or(0)
}
