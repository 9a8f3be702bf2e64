//! The `[species]` section of the rules file.

use std::collections::BTreeMap;
use std::ops::Index;

use enum_map::EnumMap;
use serde::Deserialize;

use super::{EMBEDDED_RULES, SpeciesRules};
use crate::model::Species;

/// The rules of each listed species. A file may omit a species, as rules saved before it was added do.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "BTreeMap<Species, SpeciesRules>")]
pub(crate) struct SpeciesTable {
    entries: EnumMap<Species, Option<SpeciesRules>>,
    listed_species: Vec<Species>,
}

impl SpeciesTable {
    /// The listed species, in enum order.
    pub fn listed_species(&self) -> &[Species] {
        &self.listed_species
    }

    /// Returns whether the rules file lists `species`.
    pub fn contains(&self, species: Species) -> bool {
        self.entries[species].is_some()
    }
}

impl Index<Species> for SpeciesTable {
    type Output = SpeciesRules;

    /// An unlisted species has its embedded rules, because a zoo may hold animals that were bought under other rules.
    #[inline]
    fn index(&self, species: Species) -> &SpeciesRules {
        self.entries[species].as_ref().unwrap_or_else(|| get_embedded_entry(species))
    }
}

#[cold]
fn get_embedded_entry(species: Species) -> &'static SpeciesRules {
    let entry = EMBEDDED_RULES.species.entries[species].as_ref();
    entry.unwrap_or_else(|| panic!("assets/rules.toml does not list species `{species}`"))
}

impl TryFrom<BTreeMap<Species, SpeciesRules>> for SpeciesTable {
    type Error = &'static str;

    fn try_from(mut table: BTreeMap<Species, SpeciesRules>) -> Result<Self, Self::Error> {
        if table.is_empty() {
            return Err("`species` is empty, expected at least one species");
        }
        let listed_species = table.keys().copied().collect();
        let entries = EnumMap::from_fn(|species| table.remove(&species));
        Ok(Self { entries, listed_species })
    }
}

#[cfg(test)]
mod tests {
    use crate::model::{GameError, Species};
    use crate::rules::{DEFAULT_RULES, Rules};

    fn remove_rule_lines(should_remove: impl Fn(&str) -> bool) -> String {
        let lines: Vec<&str> = DEFAULT_RULES.lines().filter(|line| !should_remove(line)).collect();
        lines.join("\n")
    }

    #[test]
    fn embedded_rules_list_every_species_in_enum_order() {
        assert_eq!(Rules::embedded().species_list(), Species::ALL);
    }

    #[test]
    fn omitted_species_is_unlisted_and_has_embedded_values() {
        let rules = Rules::load(&remove_rule_lines(|line| line.starts_with("bison = {"))).unwrap();
        let expected_species: Vec<_> =
            Species::ALL.iter().copied().filter(|&species| species != Species::Bison).collect();
        assert_eq!(rules.species_list(), expected_species);
        assert!(!rules.species.contains(Species::Bison));
        assert_eq!(rules.species[Species::Bison].price, Rules::embedded().species[Species::Bison].price);
        assert_ne!(rules.arena_digest(), Rules::embedded().arena_digest());
    }

    #[test]
    fn rules_without_any_species_are_rejected() {
        let error = Rules::load(&remove_rule_lines(|line| line.contains("gestation_days = "))).unwrap_err();
        let GameError::InvalidRules { detail, .. } = error else { panic!("expected InvalidRules, got {error:?}") };
        assert_eq!(detail, "`species` is empty, expected at least one species");
    }
}
