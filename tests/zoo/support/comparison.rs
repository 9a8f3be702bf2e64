//! Controlled experiments: one metric of the same zoo, with and without a change.

use super::{GAME_DAY_MS, GAME_HOUR_MS, TestGame};

/// A metric without and with a change.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub baseline: i64,
    pub changed: i64,
}

/// Runs the zoo from `create_zoo` with and without `apply_change`, for `day_count` game days and then until 14:00.
/// Returns the result of `measure` for each, summed over three seeds to reduce the variance.
pub fn measure_effect(
    create_zoo: impl Fn(i64) -> TestGame,
    apply_change: impl Fn(&TestGame),
    day_count: i64,
    measure: impl Fn(&TestGame) -> i64,
) -> Comparison {
    let simulate_and_measure = |mut game: TestGame| {
        game.advance_by(day_count * GAME_DAY_MS + 6 * GAME_HOUR_MS);
        measure(&game)
    };
    let mut comparison = Comparison { baseline: 0, changed: 0 };
    for seed in 1..=3 {
        comparison.baseline += simulate_and_measure(create_zoo(seed));
        let changed_game = create_zoo(seed);
        apply_change(&changed_game);
        comparison.changed += simulate_and_measure(changed_game);
    }
    comparison
}

#[track_caller]
pub fn assert_increases(Comparison { baseline, changed }: Comparison) {
    assert!(changed > baseline, "expected an increase from {baseline}, got {changed}");
}

#[track_caller]
pub fn assert_decreases(Comparison { baseline, changed }: Comparison) {
    assert!(changed < baseline, "expected a decrease from {baseline}, got {changed}");
}
