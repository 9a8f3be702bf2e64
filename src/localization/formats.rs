//! Localized formats of numbers, durations, dates and lists.

use jiff::civil::DateTime;

use super::{Localizer, format_message};
use crate::model::{Language, MS_PER_DAY, MS_PER_HOUR, MS_PER_MINUTE, MS_PER_SECOND};

const DIGITS_PER_GROUP: usize = 3;
const MILLION: i64 = 1_000_000;
const BILLION: i64 = 1_000_000_000;

const MINUTES_PER_HOUR: i32 = 60;
const SECONDS_PER_MINUTE: i64 = MS_PER_MINUTE / MS_PER_SECOND;
const SECONDS_PER_HOUR: i64 = MS_PER_HOUR / MS_PER_SECOND;
const SECONDS_PER_DAY: i64 = MS_PER_DAY / MS_PER_SECOND;

/// The number of consecutive units that a duration displays.
const DURATION_UNIT_COUNT: usize = 2;

impl Localizer {
    const fn group_separator(self) -> char {
        match self.0 {
            Language::English => ',',
            // A narrow no-break space.
            Language::French => '\u{202f}',
        }
    }

    const fn decimal_separator(self) -> char {
        match self.0 {
            Language::English => '.',
            Language::French => ',',
        }
    }

    /// Formats `value` with digit grouping, and U+2212 as the minus sign.
    pub fn format_number(self, value: impl Into<i64>) -> String {
        let value = value.into();
        let digits = value.unsigned_abs().to_string();
        let mut text = String::from(if value < 0 { "−" } else { "" });
        for (index, digit) in digits.chars().enumerate() {
            let remaining_digit_count = digits.len() - index;
            if index > 0 && remaining_digit_count.is_multiple_of(DIGITS_PER_GROUP) {
                text.push(self.group_separator());
            }
            text.push(digit);
        }
        text
    }

    /// Formats `value` like [`Self::format_number`], with a plus sign if it is positive.
    pub fn format_signed(self, value: impl Into<i64>) -> String {
        let value = value.into();
        let plus_sign = if value > 0 { "+" } else { "" };
        format!("{plus_sign}{}", self.format_number(value))
    }

    /// Formats the non-negative value `tenths / 10` with one decimal digit, which is omitted if it is 0.
    pub fn format_tenths(self, tenths: i64) -> String {
        let integer_part = self.format_number(tenths / 10);
        match tenths % 10 {
            0 => integer_part,
            decimal_digit => format!("{integer_part}{}{decimal_digit}", self.decimal_separator()),
        }
    }

    /// Abbreviates millions and billions, as in `1.9M`. It rounds down, so that a balance is never overstated.
    pub fn format_compact(self, value: i64) -> String {
        match value {
            ..MILLION => self.format_number(value),
            MILLION..BILLION => format_message!(self, "millions", count = self.format_tenths(value / (MILLION / 10))),
            BILLION.. => format_message!(self, "billions", count = self.format_tenths(value / (BILLION / 10))),
        }
    }

    pub fn format_percent(self, percent: impl Into<i64>) -> String {
        format_message!(self, "percent", value = self.format_number(percent))
    }

    /// Formats `percent` with a plus sign if it is positive.
    pub fn format_percent_change(self, percent: impl Into<i64>) -> String {
        format_message!(self, "percent", value = self.format_signed(percent))
    }

    pub fn format_fraction(self, numerator: impl Into<i64>, denominator: impl Into<i64>) -> String {
        format_message!(self, "out-of", part = numerator.into(), whole = denominator.into())
    }

    /// Formats `duration_ms` in its largest nonzero unit and the next smaller one, as in `1 h 2 min`.
    pub fn format_duration(self, duration_ms: i64) -> String {
        let seconds = round_up_to_seconds(duration_ms);
        if seconds == 0 {
            return format_message!(self, "seconds", count = seconds);
        }
        let unit_counts = [
            ("days", seconds / SECONDS_PER_DAY),
            ("hours", seconds % SECONDS_PER_DAY / SECONDS_PER_HOUR),
            ("minutes", seconds % SECONDS_PER_HOUR / SECONDS_PER_MINUTE),
            ("seconds", seconds % SECONDS_PER_MINUTE),
        ];
        let parts: Vec<String> = unit_counts
            .into_iter()
            .skip_while(|&(_, count)| count == 0)
            .take(DURATION_UNIT_COUNT)
            .filter(|&(_, count)| count > 0)
            .map(|(unit_key, count)| format_message!(self, unit_key, count = count))
            .collect();
        parts.join(" ")
    }

    /// Formats `remaining_ms` as minutes and seconds, as in `2:05`.
    pub fn format_countdown(self, remaining_ms: i64) -> String {
        let seconds = round_up_to_seconds(remaining_ms);
        format!("{}:{:02}", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE)
    }

    /// Formats `minute_of_day`, the minutes since midnight, as a clock time.
    pub fn format_time_of_day(self, minute_of_day: i32) -> String {
        let hour = (minute_of_day / MINUTES_PER_HOUR).to_string();
        let minute = format!("{:02}", minute_of_day % MINUTES_PER_HOUR);
        format_message!(self, "clock", hour = hour, minute = minute)
    }

    pub fn format_date(self, date_time: DateTime) -> String {
        let month = self.format_term("month", date_time.month());
        // A string argument is exempt from digit grouping.
        let year = date_time.year().to_string();
        format_message!(self, "date", day = date_time.day(), month = month, year = year)
    }

    pub fn format_date_time(self, date_time: DateTime) -> String {
        let minute_of_day = i32::from(date_time.hour()) * MINUTES_PER_HOUR + i32::from(date_time.minute());
        let time = self.format_time_of_day(minute_of_day);
        format_message!(self, "date-and-time", date = self.format_date(date_time), time = time)
    }

    /// Joins `items` as in `A, B and C`.
    pub fn format_list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last_item = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last_item;
        }
        format_message!(self, "and", first = items.join(", "), last = last_item)
    }
}

/// Rounds up, so that a timer never displays 0 before it expires. A negative `duration_ms` counts as 0.
fn round_up_to_seconds(duration_ms: i64) -> i64 {
    duration_ms.max(0).saturating_add(MS_PER_SECOND - 1) / MS_PER_SECOND
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: Localizer = Localizer(Language::English);
    const FRENCH: Localizer = Localizer(Language::French);

    #[test]
    fn numbers_use_the_separators_and_abbreviations_of_the_language() {
        assert_eq!(ENGLISH.format_number(-1_234_567), "−1,234,567");
        assert_eq!(FRENCH.format_number(1234), "1\u{202f}234");
        assert_eq!(ENGLISH.format_compact(999_999), "999,999");
        assert_eq!(ENGLISH.format_compact(1_999_999), "1.9M");
        assert_eq!(FRENCH.format_compact(2_500_000_000), "2,5\u{a0}Md");
    }

    #[test]
    fn durations_show_their_two_largest_units() {
        let format_english = |duration_ms| ENGLISH.format_duration(duration_ms).replace('\u{a0}', " ");
        assert_eq!([0, 1, 60_000, 3_725_000].map(format_english), ["0 s", "1 s", "1 min", "1 h 2 min"]);
        assert_eq!([86_400_000, 176_400_000].map(format_english), ["1 day", "2 days 1 h"]);
    }

    #[test]
    fn dates_use_the_format_of_the_language() {
        let date_time = jiff::civil::date(2027, 8, 1).at(9, 5, 0, 0);
        assert_eq!(ENGLISH.format_date_time(date_time), "1 August 2027, 9:05");
        assert_eq!(FRENCH.format_date_time(date_time).replace('\u{a0}', " "), "1er août 2027 à 9 h 05");
    }
}
