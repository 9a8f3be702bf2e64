//! A mutated challenge code either verifies, or is refused with an error about codes.

#![no_main]

use std::sync::{Arc, LazyLock};

use isozoo::{Challenge, Game, GameError};
use isozoo_fuzz::code::CodeTemplate;
use libfuzzer_sys::fuzz_target;

static GAME: LazyLock<Arc<Game>> = LazyLock::new(isozoo_fuzz::create_game);
static TEMPLATE: LazyLock<CodeTemplate> =
    LazyLock::new(|| CodeTemplate::from_played_turn(Challenge::Takings).expect("the turn's commands are valid"));

fuzz_target!(init: isozoo_fuzz::write_seed_inputs(&TEMPLATE.list_seed_inputs()), |input: &[u8]| check_input(input));

fn check_input(input: &[u8]) {
    match GAME.verify_code(TEMPLATE.build_code(input)) {
        Ok(_)
        | Err(
            GameError::NotACode
            | GameError::CodeDamaged
            | GameError::CodeTooLong { .. }
            | GameError::CodeFromOtherRules
            | GameError::CodeScoreWrong { .. },
        ) => {}
        Err(error) => panic!("the verification failed with {error:?}"),
    }
}
