//! Loads the rules that a host supplies.

use std::sync::Arc;

use crate::model::{GameError, Result};
use crate::rules::Rules;
use crate::zoo::{MapKind, Zoo};

/// Parses `rules_text`, or returns the embedded rules if it is `None`. Fails with `InvalidRules`.
pub(crate) fn load_rules(rules_text: Option<String>) -> Result<Arc<Rules>> {
    let Some(rules_text) = rules_text else { return Ok(Rules::embedded()) };
    let rules = Rules::load(&rules_text)?;
    // `AddProfile` builds a starter zoo later, when it can no longer reject the rules.
    if let Err(error) = Zoo::from_map_kind(&rules, 0, MapKind::Starter) {
        return Err(GameError::InvalidRules { line: 0, detail: format!("the starter zoo cannot be built. {error}") });
    }
    Ok(rules)
}
