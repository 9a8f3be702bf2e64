//! The host's clock values, and their validation.

use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::model::{GameError, LATEST_MS, Result, require_within, truncate_for_error};

/// The maximum length of [`Moment::zone`] and of [`Moment::boot`].
const MAX_LABEL_BYTES: i64 = 128;
const SECONDS_PER_MINUTE: i32 = 60;
const MINUTES_PER_HOUR: i32 = 60;
/// The largest magnitude of [`Moment::utc_offset_seconds`]: 18 hours, the limit on both platforms.
const MAX_OFFSET_SECONDS: i64 = 18 * 60 * 60;

/// The values of the host's clocks at one instant.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Record)]
pub struct Moment {
    /// The wall clock, in milliseconds since 1970 UTC. Without `uptime_ms`, 0 means unknown: no elapsed time is
    /// measured from it.
    pub wall_ms: i64,
    /// The time zone: an IANA name such as `Europe/Paris`, or an offset such as `+02:00`.
    #[uniffi(default = "UTC")]
    pub zone: String,
    /// Milliseconds since the device booted, including sleep. If absent, `wall_ms` measures elapsed time.
    #[uniffi(default)]
    pub uptime_ms: Option<i64>,
    /// Any text that changes when the device reboots. If absent, the previous moment's value applies.
    #[uniffi(default)]
    pub boot: Option<String>,
    /// The current offset of `zone`, in seconds east of UTC. It applies only if the bundled time zone database lacks
    /// `zone`; if it is absent then, UTC applies.
    #[serde(skip)]
    #[uniffi(default)]
    pub utc_offset_seconds: Option<i32>,
}

impl Moment {
    /// Creates a moment in UTC from `wall_ms`, in milliseconds since 1970, with no uptime and no boot id.
    pub fn utc(wall_ms: i64) -> Self {
        Self { wall_ms, zone: "UTC".to_owned(), uptime_ms: None, boot: None, utc_offset_seconds: None }
    }

    /// Checks the times and the boot id.
    pub(super) fn validate(&self) -> Result<()> {
        validate_times(self.wall_ms, self.uptime_ms)?;
        let boot_byte_count = self.boot.as_ref().map_or(0, String::len);
        require_within("boot bytes", boot_byte_count as i64, 0..=MAX_LABEL_BYTES)
    }

    /// Checks every field, and replaces a `zone` that the database lacks with its offset, or else with UTC. To avoid a
    /// lookup, `zone` is not checked if it equals `validated_zone`.
    pub(super) fn normalize(mut self, validated_zone: Option<&str>) -> Result<Self> {
        self.validate()?;
        let offset_seconds = self.utc_offset_seconds.take();
        require_within("utc_offset_seconds", offset_seconds.unwrap_or(0), -MAX_OFFSET_SECONDS..=MAX_OFFSET_SECONDS)?;
        if validated_zone == Some(&self.zone) {
            return Ok(self);
        }
        require_within("zone bytes", self.zone.len() as i64, 0..=MAX_LABEL_BYTES)?;
        if parse_time_zone(&self.zone).is_some() {
            return Ok(self);
        }
        self.zone = match offset_seconds {
            Some(offset_seconds) => format_offset(offset_seconds),
            None if has_zone_name_syntax(&self.zone) => "UTC".to_owned(),
            None => return Err(GameError::UnknownTimeZone { zone: truncate_for_error(&self.zone) }),
        };
        Ok(self)
    }
}

/// Formats `offset_seconds` as `+HH:MM`.
fn format_offset(offset_seconds: i32) -> String {
    let sign = if offset_seconds < 0 { '-' } else { '+' };
    let minute_count = offset_seconds.abs() / SECONDS_PER_MINUTE;
    format!("{sign}{:02}:{:02}", minute_count / MINUTES_PER_HOUR, minute_count % MINUTES_PER_HOUR)
}

/// Whether `text` could be an IANA name.
fn has_zone_name_syntax(text: &str) -> bool {
    text.starts_with(|character: char| character.is_ascii_alphabetic())
        && text.chars().all(|character| character.is_ascii_alphanumeric() || "/_+-.".contains(character))
}

pub(super) fn validate_times(wall_ms: i64, uptime_ms: Option<i64>) -> Result<()> {
    require_within("wall_ms", wall_ms, 0..=LATEST_MS)?;
    require_within("uptime_ms", uptime_ms.unwrap_or(0), 0..=LATEST_MS)
}

/// Parses an IANA name or a UTC offset.
pub(super) fn parse_time_zone(name: &str) -> Option<TimeZone> {
    // Android and Foundation format a fixed offset as `GMT+02:00`. POSIX gives that text the opposite sign, so the
    // prefix is removed.
    let suffix = name.strip_prefix("GMT").or_else(|| name.strip_prefix("UTC"));
    let offset = suffix.filter(|suffix| suffix.starts_with(['+', '-']));
    DateTimeParser::new().parse_time_zone(offset.unwrap_or(name)).ok()
}
