//! Local calendar dates, and the record of which rewards were paid on each.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jiff::civil;
use serde::{Deserialize, Serialize};

/// The decimal weights of the year and the month in YYYYMMDD.
const YEAR_MULTIPLIER: i32 = 10_000;
const MONTH_MULTIPLIER: i32 = 100;

/// A local date, encoded as the decimal number YYYYMMDD.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Date(pub i32);

impl From<civil::Date> for Date {
    fn from(date: civil::Date) -> Self {
        let year = i32::from(date.year());
        let month = i32::from(date.month());
        let day = i32::from(date.day());
        Self(year * YEAR_MULTIPLIER + month * MONTH_MULTIPLIER + day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let year = self.0 / YEAR_MULTIPLIER;
        let month = self.0 % YEAR_MULTIPLIER / MONTH_MULTIPLIER;
        let day = self.0 % MONTH_MULTIPLIER;
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}

/// The dates on which each reward was paid, by reward id.
///
/// Keeping every date, instead of only the latest, means that setting the clock back repeats no payment, and that a
/// payment on an incorrect future date does not block the dates before it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct PaidDates(BTreeMap<String, BTreeSet<Date>>);

impl PaidDates {
    pub fn has_paid(&self, reward_id: &str, date: Date) -> bool {
        self.0.get(reward_id).is_some_and(|dates| dates.contains(&date))
    }

    pub fn has_ever_paid(&self, reward_id: &str) -> bool {
        self.0.contains_key(reward_id)
    }

    pub fn record_payment(&mut self, reward_id: &str, date: Date) {
        self.0.entry(reward_id.to_owned()).or_default().insert(date);
    }
}
