//! Reads the rules that an earlier release saved, which lack the keys that were added since.

use std::sync::Arc;

use toml::{Table, Value};

use super::{DEFAULT_RULES, Rules};
use crate::model::GameError;

/// The tables whose keys are content. An absent entry means that the saved game did not have it, so none is added.
/// `*` matches any key or index.
const CONTENT_TABLE_PATHS: [&str; 7] = [
    "species",
    "boutique",
    "progress.xp",
    "shops.modifiers.season",
    "shops.modifiers.season.*",
    "shops.modifiers.weather",
    "shops.modifiers.weather.*",
];

/// The keys whose absence has a meaning of its own.
const OPTIONAL_KEY_PATHS: [&str; 6] = [
    "research.*.species",
    "research.*.fixtures",
    "research.*.programme",
    "boutique.*.biome",
    "pass.tiers.*.coins",
    "pass.tiers.*.prize",
];

impl Rules {
    /// Returns the rules in the `text` of a save. A required key that `text` lacks has its embedded value, and a key
    /// that this release does not have is logged and ignored. If the result is invalid, logs that and returns the
    /// fallback rules.
    pub fn load_saved(text: &str) -> Arc<Self> {
        let result = Self::load(text).or_else(|error| match error {
            GameError::InvalidRules { .. } => Self::parse_with_embedded_keys(text).map(Arc::new).ok_or(error),
            _ => Err(error),
        });
        result.unwrap_or_else(|error| {
            log::warn!("the saved rules are invalid, so the journal is replayed under the embedded rules: {error}");
            Self::fallback()
        })
    }

    fn parse_with_embedded_keys(text: &str) -> Option<Self> {
        let mut saved_table: Table = text.parse().ok()?;
        let embedded_table: Table = DEFAULT_RULES.parse().ok()?;
        merge_table(&mut saved_table, &embedded_table, &mut Vec::new());
        let rules = Self::parse(&saved_table.to_string()).ok()?;
        // The arena digest must stay that of the saved text, which the save's challenge codes hold.
        Some(Self { text: text.to_owned(), ..rules })
    }
}

/// Gives `saved`, the table at `path`, the same required keys as `embedded`.
fn merge_table(saved: &mut Table, embedded: &Table, path: &mut Vec<String>) {
    let is_content_table = matches_any_pattern(path, &CONTENT_TABLE_PATHS);
    let mut keys: Vec<String> = saved.keys().chain(embedded.keys()).cloned().collect();
    keys.sort_unstable();
    keys.dedup();
    for key in keys {
        path.push(key.clone());
        let is_required = !is_content_table && !matches_any_pattern(path, &OPTIONAL_KEY_PATHS);
        // Content that is no longer embedded has the same keys as any other entry.
        let embedded_value = embedded.get(&key).or_else(|| embedded.values().next().filter(|_| is_content_table));
        match (saved.get_mut(&key), embedded_value) {
            (Some(saved_value), Some(embedded_value)) => merge_value(saved_value, embedded_value, path),
            (None, Some(embedded_value)) if is_required => {
                saved.insert(key, embedded_value.clone());
            }
            (Some(_), None) if is_required => {
                log::warn!("the saved rules key `{}` does not exist in this release", path.join("."));
                saved.remove(&key);
            }
            _ => {}
        }
        path.pop();
    }
}

fn merge_value(saved: &mut Value, embedded: &Value, path: &mut Vec<String>) {
    match (saved, embedded) {
        (Value::Table(saved_table), Value::Table(embedded_table)) => merge_table(saved_table, embedded_table, path),
        (Value::Array(saved_elements), Value::Array(embedded_elements)) => {
            for (index, saved_element) in saved_elements.iter_mut().enumerate() {
                if let Some(embedded_element) = find_counterpart(saved_element, index, embedded_elements) {
                    path.push(index.to_string());
                    merge_value(saved_element, embedded_element, path);
                    path.pop();
                }
            }
        }
        _ => {}
    }
}

/// Returns the element of `embedded_elements` with the id of `saved_element`, or else the one nearest to `index`.
fn find_counterpart<'a>(saved_element: &Value, index: usize, embedded_elements: &'a [Value]) -> Option<&'a Value> {
    let id = saved_element.get("id");
    let element_with_id = embedded_elements.iter().find(|element| id.is_some() && element.get("id") == id);
    element_with_id.or_else(|| embedded_elements.get(index)).or_else(|| embedded_elements.last())
}

fn matches_any_pattern(path: &[String], patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| {
        let segments: Vec<&str> = pattern.split('.').collect();
        segments.len() == path.len()
            && segments.iter().zip(path).all(|(&segment, key)| segment == "*" || segment == key)
    })
}
