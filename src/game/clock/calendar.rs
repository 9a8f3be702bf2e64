//! The local date, and the date whose rewards are on offer.

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use super::Clock;
use super::moment::parse_time_zone;
use crate::account::Date;
use crate::model::{MS_PER_SECOND, UnixTime};

/// The number of dates that can be current at one instant in different time zones.
const MAX_CONCURRENT_DATES: usize = 3;

/// Prevents a change of time zone from offering the rewards of a date that the player missed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct DateHistory {
    /// The latest reward dates on which the clock was caught up.
    played_dates: [Option<Date>; MAX_CONCURRENT_DATES],
    /// The reward date, if it is later than the local date.
    pub held_date: Option<Date>,
}

impl DateHistory {
    pub fn record_played_date(&mut self, date: Date) {
        if !self.played_dates.contains(&Some(date)) {
            self.played_dates.rotate_right(1);
            self.played_dates[0] = Some(date);
        }
    }

    /// Holds `reward_date` if it was played, and `local_date` is earlier and was not. If `reward_date` was not played,
    /// the player may have traveled west before it began.
    pub fn update_held_date(&mut self, reward_date: Date, local_date: Date) {
        let was_played = |date: Date| self.played_dates.contains(&Some(date));
        let is_held = local_date < reward_date && was_played(reward_date) && !was_played(local_date);
        self.held_date = is_held.then_some(reward_date);
    }
}

impl Clock {
    /// The date for quests and for rewards that are limited per date. It is the local date, unless a change of time
    /// zone has returned to a date that the player missed.
    pub fn reward_date(&self) -> Date {
        self.date_history.held_date.unwrap_or(self.date)
    }

    fn resolve_time_zone(&self) -> TimeZone {
        parse_time_zone(&self.current_adjustment.zone).unwrap_or(TimeZone::UTC)
    }

    /// Converts `wall_time` to the time zone in effect at `now`.
    pub fn to_local_time(&self, wall_time: UnixTime) -> civil::DateTime {
        let timestamp = Timestamp::from_millisecond(wall_time.as_ms()).unwrap_or(Timestamp::MAX);
        self.resolve_time_zone().to_datetime(timestamp)
    }

    pub(super) fn recompute_date(&mut self) {
        let wall_time = self.wall_time();
        let date = self.to_local_time(wall_time).date();
        let next_date = date.tomorrow().expect("wall_time is within jiff's range");
        let midnight =
            self.resolve_time_zone().to_timestamp(next_date.into()).expect("wall_time is within jiff's range");
        self.date = date.into();
        // Where daylight saving time ends at midnight, that midnight occurs twice, and the first may be in the past.
        self.date_end_time = UnixTime::from_ms(midnight.as_millisecond()).max(wall_time + MS_PER_SECOND);
    }
}
