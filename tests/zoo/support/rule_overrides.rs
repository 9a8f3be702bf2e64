//! Modified rules that make a rare situation frequent or certain.

use isozoo::DEFAULT_RULES;

use super::override_rules;

/// A pattern in the default rules and its replacement, for `override_rules`.
pub type RuleOverride = (&'static str, &'static str);

pub const CERTAIN_BREEDING: RuleOverride = ("breeding_per_mille = 40", "breeding_per_mille = 1000");
/// The newline prevents a match on a longer key with the same suffix.
pub const FREQUENT_ILLNESS: RuleOverride = ("\nillness_per_mille = 2", "\nillness_per_mille = 200");
/// Makes the maximum ticket price reduce a small zoo's attendance to zero.
pub const PRICE_SENSITIVE_VISITORS: RuleOverride = ("free_entry_percent = 125", "free_entry_percent = 200");

/// Returns rules in which `weather`, a key of the weather table, has probability 1 in every season.
pub fn create_constant_weather_rules(weather: &str) -> Option<String> {
    let weights = ["mild", "rain", "heatwave", "cold"].map(|key| format!("{key} = {}", i32::from(key == weather)));
    let weights = weights.join(", ");
    let rows = ["spring", "summer", "autumn", "winter"].map(|season| format!("{season} = {{ {weights} }}\n"));
    let table_start = DEFAULT_RULES.find("spring = { mild").unwrap();
    let table_end = DEFAULT_RULES.find("[coins]").unwrap();
    override_rules(&[(&DEFAULT_RULES[table_start..table_end], &rows.concat())])
}
