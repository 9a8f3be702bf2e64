//! The game calendar. Every duration is in milliseconds of zoo time.

use super::Zoo;
use crate::model::{Season, ZooTime};

/// The simulation step. Tasks and visitor updates run at multiples of it.
pub const TICK_MS: i64 = 50;
/// The duration of one game hour while the zoo is open, and of the whole night.
pub const HOUR_MS: i64 = 60_000;
/// The hour of the day at which the zoo opens.
pub const OPENING_HOUR: i64 = 8;
/// The number of game hours from opening to closing.
pub const OPEN_HOURS: usize = 12;
/// The duration from opening to closing.
pub const OPEN_MS: i64 = OPEN_HOURS as i64 * HOUR_MS;
/// The duration of one game day, including the night.
pub const DAY_MS: i64 = OPEN_MS + HOUR_MS;

const HOURS_PER_DAY: i64 = 24;
const MINUTES_PER_HOUR: i64 = 60;
const NIGHT_HOURS: i64 = HOURS_PER_DAY - OPEN_HOURS as i64;

/// Returns the minutes since midnight that the game clock shows at `zoo_time`.
pub fn to_minute_of_day(zoo_time: ZooTime) -> i32 {
    let since_opening_ms: i64 = zoo_time.as_ms() % DAY_MS;
    let open_ms: i64 = since_opening_ms.min(OPEN_MS);
    let night_ms: i64 = (since_opening_ms - OPEN_MS).max(0);
    let minutes_since_opening: i64 = (open_ms + night_ms * NIGHT_HOURS) * MINUTES_PER_HOUR / HOUR_MS;
    let minutes: i64 = OPENING_HOUR * MINUTES_PER_HOUR + minutes_since_opening;
    (minutes % (HOURS_PER_DAY * MINUTES_PER_HOUR)) as i32
}

impl Zoo {
    /// The current game day, from 0.
    pub fn day(&self) -> i64 {
        self.now.as_ms() / DAY_MS
    }

    /// The time since the current day's opening.
    pub fn since_opening_ms(&self) -> i64 {
        self.now.as_ms() % DAY_MS
    }

    /// Whole hours since opening, or `OPEN_HOURS` at night.
    pub fn hour(&self) -> usize {
        (self.since_opening_ms() / HOUR_MS) as usize
    }

    /// Whether the time is between opening and closing.
    pub fn is_open(&self) -> bool {
        self.since_opening_ms() < OPEN_MS
    }

    /// The season of the current game day.
    pub fn season(&self) -> Season {
        self.get_season_on(self.day())
    }

    pub(super) fn get_season_on(&self, day: i64) -> Season {
        let elapsed_seasons: i64 = day / self.rules.time.season_days;
        Season::ALL[elapsed_seasons as usize % Season::ALL.len()]
    }
}
