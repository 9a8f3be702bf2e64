//! A profile's cumulative tournament statistics.

use serde::{Deserialize, Serialize};

use crate::account::Date;
use crate::model::League;
use crate::rules::Rules;

/// Totals over a profile's settled tournaments, excluding races against challenge codes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Career {
    pub trophies: i64,
    #[serde(rename = "played")]
    pub played_count: i32,
    #[serde(rename = "wins")]
    pub win_count: i32,
    /// The number of consecutive wins. A loss resets it, and a draw leaves it unchanged.
    pub streak: i32,
    pub best_streak: i32,
    pub fees: i64,
    pub prizes: i64,
    pub sponsor_bonuses: i64,
    /// The date of the last daily challenge that was played, and the best score in it.
    daily_best: Option<(Date, i64)>,
}

impl Career {
    /// Prizes and sponsor bonuses minus entry fees, in coins.
    pub fn earnings(&self) -> i64 {
        self.prizes + self.sponsor_bonuses - self.fees
    }

    /// Returns the best score in the daily challenge of `date`, if that is the last one that was played.
    pub fn get_daily_best(&self, date: Date) -> Option<i64> {
        let (played_date, best_score) = self.daily_best?;
        (played_date == date).then_some(best_score)
    }

    pub(super) fn record_daily_score(&mut self, date: Date, score: i64) {
        let previous_best = self.get_daily_best(date).unwrap_or(0);
        self.daily_best = Some((date, score.max(previous_best)));
    }

    pub(super) fn record_win(&mut self) {
        self.win_count += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
    }
}

/// Returns the highest league whose threshold is at most `trophies`.
pub(crate) fn find_league(trophies: i64, rules: &Rules) -> League {
    let highest_league = League::ALL.iter().copied().rfind(|&league| trophies >= rules.tournaments.leagues[league]);
    highest_league.unwrap_or(League::Bronze)
}
