//! The length of a subscription's paid period, and calendar arithmetic with it in UTC.

use jiff::fmt::temporal::SpanParser;
use jiff::tz::Offset;
use jiff::{Span, Timestamp};

use crate::model::{GameError, MS_PER_DAY, Result, UnixTime, truncate_for_error};

const MONTHS_PER_YEAR: i64 = 12;
const DAYS_PER_WEEK: i64 = 7;
const MAX_DAYS_PER_MONTH: i64 = 31;
/// The longest period that is accepted: ten years.
const MAX_PERIOD_DAYS: i64 = 10 * MONTHS_PER_YEAR * MAX_DAYS_PER_MONTH;

/// A positive calendar duration.
#[derive(Clone, Copy)]
pub(super) struct BillingPeriod {
    month_count: i64,
    day_count: i64,
}

impl BillingPeriod {
    /// Parses an ISO 8601 duration of whole days, from one day to ten years. Fails with `InvalidBillingPeriod`.
    pub fn parse(text: &str) -> Result<Self> {
        let build_error = || GameError::InvalidBillingPeriod { period: truncate_for_error(text) };
        let span = SpanParser::new().parse_span(text).map_err(|_| build_error())?;
        let period = Self {
            month_count: i64::from(span.get_years()) * MONTHS_PER_YEAR + i64::from(span.get_months()),
            day_count: i64::from(span.get_weeks()) * DAYS_PER_WEEK + i64::from(span.get_days()),
        };
        let has_time_units = text.contains(['T', 't']);
        if has_time_units || !(1..=MAX_PERIOD_DAYS).contains(&period.max_day_count()) {
            return Err(build_error());
        }
        Ok(period)
    }

    const fn max_day_count(self) -> i64 {
        self.month_count * MAX_DAYS_PER_MONTH + self.day_count
    }

    /// Returns `time` plus `period_count` periods, which may be negative.
    pub fn add_periods(self, time: UnixTime, period_count: i64) -> UnixTime {
        let timestamp = Timestamp::from_millisecond(time.as_ms()).expect("time was validated");
        let span = Span::new().months(self.month_count * period_count).days(self.day_count * period_count);
        let date_time = Offset::UTC.to_datetime(timestamp).checked_add(span).expect("the sum is within jiff's range");
        let sum = Offset::UTC.to_timestamp(date_time).expect("the sum is within jiff's range");
        UnixTime::from_ms(sum.as_millisecond())
    }

    /// Returns the end of the period that contains `time`, among consecutive periods from `first_start`. If `time`
    /// precedes `first_start`, returns the end of the first period.
    pub fn find_period_end(self, first_start: UnixTime, time: UnixTime) -> UnixTime {
        let mut period_count = ((time - first_start) / (self.max_day_count() * MS_PER_DAY)).max(1);
        while self.add_periods(first_start, period_count) <= time {
            period_count += 1;
        }
        self.add_periods(first_start, period_count)
    }
}
