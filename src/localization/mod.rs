//! Localized messages, from the Fluent files in `assets/text`.

mod bundles;
mod formats;

use std::fmt::{self, Display};

use fluent_bundle::FluentArgs;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::model::{GameError, Language, MS_PER_SECOND, isolate_text};
use bundles::get_bundle;

/// Formats a message with named arguments: `format_message!(localizer, "level", level = 3)`.
macro_rules! format_message {
    ($localizer:expr, $key:expr) => { $localizer.format_key($key, None) };
    ($localizer:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $localizer.format_key($key, Some(&arguments))
    }};
}
pub(crate) use format_message;

/// Formats messages, numbers and times in one language.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Localizer(pub Language);

impl Localizer {
    /// Formats the message `key`. An undefined key is returned as `⟦key⟧`, which the sheet tests detect.
    pub fn format_key(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        self.find_message(key, arguments).unwrap_or_else(|| format!("⟦{key}⟧"))
    }

    /// Formats the message `key`, or returns `None` if it is undefined.
    pub fn find_message(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = get_bundle(self.0);
        let pattern = bundle.get_message(key)?.value()?;
        let mut ignored_errors = Vec::new();
        Some(bundle.format_pattern(pattern, arguments, &mut ignored_errors).into_owned())
    }

    /// Formats the message `<prefix>-<value>`, where `value` is typically an enum variant.
    pub fn format_term(self, prefix: &str, value: impl Display) -> String {
        self.format_key(&format!("{prefix}-{value}"), None)
    }

    /// Returns the display name of `value`, such as a species or a biome. See [`translate_name`].
    pub fn format_name(self, value: impl Display) -> String {
        translate_name(&value.to_string(), self.0)
    }

    /// Formats the message `key` with the fields of `subject` (an error, an event or a command) as arguments.
    /// Returns `None` if `key` is undefined.
    ///
    /// A string field `x` also defines `x-name`, its display name. An integer field `x` whose name ends in `seconds`
    /// also defines `x-time`, its formatted duration. String fields can hold the player's text, so they are isolated.
    pub fn format_with_fields(self, key: &str, subject: &impl Serialize) -> Option<String> {
        if !get_bundle(self.0).has_message(key) {
            return None;
        }
        let mut arguments = FluentArgs::new();
        for (field, value) in serialize_fields(subject) {
            match value {
                Value::Number(number) => {
                    if field.ends_with("seconds")
                        && let Some(seconds) = number.as_i64()
                    {
                        let duration_ms = seconds.saturating_mul(MS_PER_SECOND);
                        arguments.set(format!("{field}-time"), self.format_duration(duration_ms));
                    }
                    arguments.set(field, number.as_i64());
                }
                Value::String(text) => {
                    arguments.set(format!("{field}-name"), translate_name(&text, self.0));
                    arguments.set(field, isolate_text(&text));
                }
                _ => {}
            }
        }
        self.find_message(key, Some(&arguments))
    }
}

/// Returns the stable code of `subject`, an error or an event, such as `INSUFFICIENT_FUNDS`.
pub(crate) fn get_code(subject: &impl Serialize) -> String {
    get_variant_tag(subject, "code")
}

/// Returns the `tag_field` of the internally tagged enum `subject`, or an empty string if it has no such field.
pub(crate) fn get_variant_tag(subject: &impl Serialize, tag_field: &str) -> String {
    let fields = serialize_fields(subject);
    fields.get(tag_field).and_then(Value::as_str).unwrap_or_default().to_owned()
}

/// Formats the message whose key is the code of `subject`, an error or an event. Returns the code if it is undefined.
pub(crate) fn format_description(subject: &impl Serialize, language: Language) -> String {
    let code = get_code(subject);
    Localizer(language).format_with_fields(&code, subject).unwrap_or(code)
}

/// Formats the message `name-<key>`. Returns `key` if it is undefined, as for an id from a custom rules file.
pub(crate) fn translate_name(key: &str, language: Language) -> String {
    Localizer(language).find_message(&format!("name-{key}"), None).unwrap_or_else(|| key.to_owned())
}

fn serialize_fields(subject: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(subject) {
        Ok(Value::Object(fields)) => fields,
        // A command with an out-of-range timestamp fails to serialize. It is rejected, so it is never displayed.
        _ => Map::new(),
    }
}

// `GameError` cannot derive these with `thiserror`: its messages are Fluent's, and `model` imports no other module.
impl Display for GameError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&format_description(self, Language::English))
    }
}

impl std::error::Error for GameError {}
