//! A serde adapter between optional Unix milliseconds and text such as `2026-12-31T23:59:59`.

use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// Writes `unix_ms` as a UTC date and time with no offset. Fails if it is outside the range of `Timestamp`.
pub(crate) fn serialize<S: Serializer>(unix_ms: &Option<i64>, serializer: S) -> Result<S::Ok, S::Error> {
    let text = unix_ms.map(format_timestamp).transpose().map_err(ser::Error::custom)?;
    text.serialize(serializer)
}

/// Reads an ISO 8601 date. Its time defaults to midnight, and its offset to UTC.
pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<i64>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.as_deref().map(parse_timestamp).transpose().map_err(de::Error::custom)
}

fn format_timestamp(unix_ms: i64) -> Result<String, jiff::Error> {
    let timestamp = Timestamp::from_millisecond(unix_ms)?;
    Ok(Offset::UTC.to_datetime(timestamp).to_string())
}

fn parse_timestamp(text: &str) -> Result<i64, jiff::Error> {
    let pieces = Pieces::parse(text)?;
    let time = pieces.time().unwrap_or(civil::Time::midnight());
    let offset = pieces.to_numeric_offset().unwrap_or(Offset::UTC);
    let timestamp = offset.to_timestamp(pieces.date().to_datetime(time))?;
    Ok(timestamp.as_millisecond())
}
