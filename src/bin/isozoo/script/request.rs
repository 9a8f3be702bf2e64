//! Parses one script line completely, before any part of it takes effect.

use isozoo::{Command, Moment, NewGame};
use jiff::Timestamp;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::json::UniqueKeys;
use super::query::Query;

/// The keys of [`ClockFields`].
const CLOCK_KEYS: [&str; 5] = ["at", "zone", "uptime_ms", "boot", "utc_offset_seconds"];
/// The tags of [`FileOperation`].
const FILE_OPERATION_NAMES: [&str; 3] = ["save", "export_save", "import_save"];
/// Serde quotes the offending value, which can be as long as the line.
const MAX_MESSAGE_CHARS: usize = 1500;

/// The members of a JSON object.
type Fields = Map<String, Value>;

/// The operation that a line requests.
pub enum Request {
    NewGame(NewGame),
    Command(Command),
    File(FileOperation),
    Query(Query),
    /// The line has only clock fields.
    AdvanceTime,
}

/// A `do` line that calls a storage method of the game. `Save` is no unit variant, so that it rejects unknown fields.
#[derive(Deserialize)]
#[serde(tag = "do", deny_unknown_fields)]
pub enum FileOperation {
    #[serde(rename = "save")]
    Save {},
    #[serde(rename = "export_save")]
    Export { path: String },
    #[serde(rename = "import_save")]
    Import { path: String },
}

/// A parsed script line.
pub struct Line {
    /// The time to advance to before `request` runs.
    pub moment: Option<Moment>,
    pub request: Request,
}

#[derive(Deserialize)]
struct ClockFields {
    at: Option<Timestamp>,
    zone: Option<String>,
    uptime_ms: Option<i64>,
    boot: Option<String>,
    utc_offset_seconds: Option<i32>,
}

/// Parses `bytes` as one JSON object. The error is the cause, for the text of `MALFORMED_LINE`.
pub fn parse_line(bytes: &[u8]) -> Result<Line, String> {
    let mut fields: Fields = serde_json::from_slice(bytes).map_err(describe_syntax_error)?;
    serde_json::from_slice::<UniqueKeys>(bytes).map_err(describe_syntax_error)?;
    let moment = take_moment(&mut fields)?;
    if moment.is_some() && fields.is_empty() {
        return Ok(Line { moment, request: Request::AdvanceTime });
    }
    let request = parse_request(fields)?;
    Ok(Line { moment, request })
}

/// Omits serde's line number, which counts from the start of the script line.
fn describe_syntax_error(error: serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    format!("{cause}, at column {}", error.column())
}

/// Removes the clock fields from `fields`. Returns `None` if there are none. The others require `at`.
fn take_moment(fields: &mut Fields) -> Result<Option<Moment>, String> {
    let clock_fields: Fields = CLOCK_KEYS.into_iter().filter_map(|key| fields.remove_entry(key)).collect();
    let first_key = clock_fields.iter().find(|(_, value)| !value.is_null()).map(|(key, _)| key.clone());
    let ClockFields { at, zone, uptime_ms, boot, utc_offset_seconds } = deserialize_fields(clock_fields)?;
    let Some(timestamp) = at else {
        return match first_key {
            Some(key) => Err(format!("missing field `at`, which `{key}` requires")),
            None => Ok(None),
        };
    };
    let zone = zone.unwrap_or_else(|| "UTC".to_owned());
    Ok(Some(Moment { wall_ms: timestamp.as_millisecond(), zone, uptime_ms, boot, utc_offset_seconds }))
}

fn parse_request(mut fields: Fields) -> Result<Request, String> {
    match (fields.get("do"), fields.get("ask")) {
        (Some(_), Some(_)) => Err("a line has `do` or `ask`, not both".to_owned()),
        (Some(name), None) if name == "new_game" => {
            fields.remove("do");
            deserialize_fields(fields).map(Request::NewGame)
        }
        (Some(name), None) if FILE_OPERATION_NAMES.iter().any(|operation| name == operation) => {
            deserialize_fields(fields).map(Request::File)
        }
        (Some(_), None) => parse_command(fields).map(Request::Command),
        (None, Some(_)) => deserialize_fields(fields).map(Request::Query),
        (None, None) => match fields.keys().next() {
            Some(key) => Err(format!("unknown field `{key}`: a line needs `do` or `ask`")),
            None => Err("a line needs `do` or `ask`".to_owned()),
        },
    }
}

/// Rejects unknown keys itself, because `deny_unknown_fields` does not apply to a tagged enum's unit variants.
fn parse_command(fields: Fields) -> Result<Command, String> {
    let command: Command = deserialize_fields(fields.clone())?;
    let known_fields = serde_json::json!(command);
    match fields.keys().find(|key| known_fields.get(key).is_none()) {
        Some(key) => Err(format!("unknown field `{key}`")),
        None => Ok(command),
    }
}

/// Deserializes the `command` field of a query, as strictly as a `do` line.
pub fn deserialize_nested_command<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Command, D::Error> {
    let fields = Fields::deserialize(deserializer).map_err(|error| error.to_string());
    fields.and_then(parse_command).map_err(|cause| D::Error::custom(format!("command: {cause}")))
}

fn deserialize_fields<T: DeserializeOwned>(fields: Fields) -> Result<T, String> {
    serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|error| error.to_string().chars().take(MAX_MESSAGE_CHARS).collect())
}
