//! Queries for results across tournaments: the leaderboard and the tournament ledger.

use std::cmp::Reverse;

use serde::Serialize;

use crate::game::{Profile, World};
use crate::ledger::{EntryKind, LedgerAccount};
use crate::model::{League, define_enum};
use crate::tournament::find_league;

define_enum! {
    /// The sort key of a leaderboard.
    Ranking {
        /// Sorts by `CareerFigures::trophies`.
        Trophies,
        /// Sorts by `CareerFigures::earnings`.
        Earnings,
    }
}

/// A profile's tournament record, as one row of a leaderboard.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct CareerFigures {
    /// The rank, from 1. Tied profiles have the same rank.
    pub place: i32,
    /// The profile's id.
    pub profile: i32,
    /// The profile's name.
    pub name: String,
    /// The number of trophies.
    pub trophies: i64,
    /// The current league.
    pub league: League,
    /// The trophies at which the next league starts, or `None` in the highest league.
    pub next_league_trophies: Option<i64>,
    /// The number of tournaments played.
    pub played: i32,
    /// The number of tournaments won.
    pub wins: i32,
    /// The current number of consecutive wins.
    pub streak: i32,
    /// The highest number of consecutive wins.
    pub best_streak: i32,
    /// `prizes` plus `sponsor_bonuses` minus `fees`, in coins.
    pub earnings: i64,
    /// The sum of prizes, in coins.
    pub prizes: i64,
    /// The sum of sponsor bonuses, in coins.
    pub sponsor_bonuses: i64,
    /// The sum of entry fees, in coins.
    pub fees: i64,
}

/// The lifetime totals of the tournament ledger, in coins.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct PoolAccounts {
    /// All entry fees paid. It equals the sum of the other four fields.
    pub fees: i64,
    /// The coins paid as prizes.
    pub prizes: i64,
    /// The coins refunded.
    pub refunds: i64,
    /// The coins that the house retained.
    pub house: i64,
    /// The coins in the open tournament's pool.
    pub held: i64,
}

impl CareerFigures {
    /// Returns a row for every profile, in descending order of `ranking`.
    pub(crate) fn build_leaderboard(world: &World, ranking: Ranking) -> Vec<Self> {
        let mut rows: Vec<Self> = world.profiles.iter().map(|profile| Self::from_profile(world, profile)).collect();
        rows.sort_by_key(|row| Reverse(row.get_sort_key(ranking)));
        let sort_keys: Vec<i64> = rows.iter().map(|row| row.get_sort_key(ranking)).collect();
        for (row, sort_key) in rows.iter_mut().zip(&sort_keys) {
            let better_row_count = sort_keys.partition_point(|other_key| other_key > sort_key);
            row.place = better_row_count as i32 + 1;
        }
        rows
    }

    /// Leaves `place` at 0, for `build_leaderboard` to assign.
    fn from_profile(world: &World, profile: &Profile) -> Self {
        let career = world.tournaments.get_career(profile.id);
        let league_thresholds = world.rules.tournaments.leagues.values().copied();
        Self {
            place: 0,
            profile: profile.id.get(),
            name: profile.account.name.clone(),
            trophies: career.trophies,
            league: find_league(career.trophies, &world.rules),
            next_league_trophies: league_thresholds.filter(|&threshold| threshold > career.trophies).min(),
            played: career.played_count,
            wins: career.win_count,
            streak: career.streak,
            best_streak: career.best_streak,
            earnings: career.earnings(),
            prizes: career.prizes,
            sponsor_bonuses: career.sponsor_bonuses,
            fees: career.fees,
        }
    }

    fn get_sort_key(&self, ranking: Ranking) -> i64 {
        match ranking {
            Ranking::Trophies => self.trophies,
            Ranking::Earnings => self.earnings,
        }
    }
}

impl PoolAccounts {
    pub(crate) fn from_world(world: &World) -> Self {
        let ledger = &world.tournaments.ledger;
        let totals = ledger.compute_totals();
        Self {
            fees: totals[EntryKind::FeePooled],
            prizes: totals[EntryKind::PrizePaid],
            refunds: totals[EntryKind::FeeReturned],
            house: ledger.balances[LedgerAccount::House],
            held: ledger.balances[LedgerAccount::Pool],
        }
    }
}
