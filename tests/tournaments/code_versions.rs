//! A change to the simulation must make older challenge codes fail as `CodeFromOtherRules`, and never as forged.
//!
//! `RECORD=codes cargo test --test tournaments recorded_codes` appends a code for each challenge that has no current
//! one. It never replaces a code, so recording cannot hide a missing increase of `SIMULATION_VERSION`.

use std::fs;

use isozoo::*;

use crate::support::*;

/// One code per line, from every version of the simulation so far.
const FIXTURE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tournaments/recorded-codes.txt");

#[test]
fn recorded_codes_verify_or_are_reported_as_from_another_version() {
    let recipient = TestGame::create_starter(2);
    let mut fixture_text = fs::read_to_string(FIXTURE_PATH).unwrap();
    let mut unrecorded_challenges = Challenge::ALL.to_vec();
    for code in fixture_text.lines() {
        match recipient.verify_code(code.to_owned()) {
            Ok(run) => unrecorded_challenges.retain(|&challenge| challenge != run.arena.challenge),
            Err(GameError::CodeFromOtherRules) => {}
            Err(error) => panic!("an arena plays differently ({error:?}): increase SIMULATION_VERSION"),
        }
    }

    if std::env::var("RECORD").is_ok_and(|fixture_kind| fixture_kind == "codes") {
        for challenge in unrecorded_challenges.drain(..) {
            fixture_text += &format!("{}\n", record_run(challenge).code);
        }
        fs::write(FIXTURE_PATH, fixture_text).unwrap();
    }
    assert_eq!(unrecorded_challenges, [], "these challenges have no current code: run this test with RECORD=codes");
}
