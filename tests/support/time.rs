//! Durations and timestamps, in milliseconds of real time.

/// Unix time at which every `TestGame` is created: 2027-01-02, 09:00 UTC.
pub const START_TIME_MS: i64 = 1_798_880_400_000;
pub const SECOND_MS: i64 = 1000;
pub const MINUTE_MS: i64 = 60 * SECOND_MS;
pub const HOUR_MS: i64 = 60 * MINUTE_MS;
pub const DAY_MS: i64 = 24 * HOUR_MS;
/// Real duration of one simulated hour while the zoo is open.
pub const GAME_HOUR_MS: i64 = MINUTE_MS;
/// Real duration of one simulated day, including its night.
pub const GAME_DAY_MS: i64 = 13 * MINUTE_MS;

/// Parses an RFC 3339 `timestamp`, such as `2027-01-02T09:00:00Z`, into Unix milliseconds.
pub fn parse_timestamp_ms(timestamp: &str) -> i64 {
    timestamp.parse::<jiff::Timestamp>().unwrap().as_millisecond()
}
