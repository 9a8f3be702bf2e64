//! Configuration of games and of test runs.

use isozoo::{DEFAULT_RULES, MapKind, NewGame};
use proptest::test_runner::{Config, RngSeed};

const PROPTEST_SEED: u64 = 7;
const MAX_SHRINK_ITERATIONS: u32 = 200;

/// Returns the default rules with each `(pattern, replacement)` applied in order, as the `rules` argument of
/// `Game::create`. Panics if a pattern does not occur.
pub fn override_rules(replacements: &[(&str, &str)]) -> Option<String> {
    let mut rules = DEFAULT_RULES.to_owned();
    for (pattern, replacement) in replacements {
        assert!(rules.contains(pattern), "the rules do not contain `{pattern}`");
        rules = rules.replace(pattern, replacement);
    }
    Some(rules)
}

/// Returns the setup of a zoo with an empty map and a balance of `coins`.
pub fn create_sandbox_setup(seed: i64, coins: i64) -> NewGame {
    NewGame { coins: Some(coins), map: Some(MapKind::Empty), ..NewGame::new(seed, "Ada") }
}

/// Returns the value of the environment variable `name`, or `default` if it is unset. Panics if it is not a number.
pub fn read_env_number(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Returns a configuration with a fixed seed that runs `case_count` cases, unless `PROPTEST_CASES` overrides it.
pub fn create_proptest_config(case_count: u32) -> Config {
    let defaults = Config::default();
    let is_overridden = std::env::var_os("PROPTEST_CASES").is_some();
    Config {
        cases: if is_overridden { defaults.cases } else { case_count },
        rng_seed: RngSeed::Fixed(PROPTEST_SEED),
        failure_persistence: None,
        max_shrink_iters: MAX_SHRINK_ITERATIONS,
        ..defaults
    }
}
