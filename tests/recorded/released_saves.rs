//! The saves and the challenge code that release 0.1 wrote. `release-0.1/record.sh` made them; never record them again
//! with a later release.

use isozoo::*;
use serde_json::{Value, json};

use crate::support::*;

/// A time after every timestamp in the fixtures.
const LATER_TIME: &str = "2027-01-09T10:00:00Z";

/// Returns the part of `replies` that the simulation determines.
fn select_simulated_state(replies: &[Value]) -> Value {
    let animal_fields = ["id", "species", "sex", "coat", "traits", "mother", "father", "age_days", "is_ill"];
    json!({
        "status": select_json_fields(&replies[0], &["coins", "xp", "visitors", "weather", "can_undo"]),
        "profiles": select_json_fields(&replies[1]["profiles"], &["coins"]),
        "shops": select_json_fields(&replies[2]["shops"], &["stats", "stock"]),
        "animals": select_json_fields(&replies[4]["animals"], &animal_fields),
        "entries": select_json_fields(&replies[7]["entries"], &["kind", "coins", "count", "day"]),
    })
}

/// Asserts that the fixture `name` holds what its commands made, and that it advances, saves and reopens.
#[track_caller]
fn verify_fixture_opens_and_plays(name: &str, id_comparison: IdComparison) {
    let save = ReleasedSave::copy_fixture(name);
    check_save(save.path.clone()).unwrap();
    assert_commanded_state(&save.inspect(), name, id_comparison);

    let game = Game::load(save.path.clone(), None).unwrap();
    let events = game.advance(Moment::utc(parse_timestamp_ms(LATER_TIME))).unwrap().events;
    assert!(!events.iter().any(|event| matches!(event, Event::ClosedEarly)));
    game.perform(Command::SetTicketPrice { price: 9 }).unwrap();
    game.audit().unwrap();
    let checksum = game.checksum().unwrap();
    game.shut_down().unwrap();
    assert_eq!(check_save(save.path.clone()).unwrap().checksum, checksum);
}

/// For a fixture with no journal and no turn, which loads without simulating.
#[track_caller]
fn verify_fixture_keeps_simulated_state(name: &str) {
    let save = ReleasedSave::copy_fixture(name);
    let game = Game::load(save.path.clone(), None).unwrap();
    let actual = select_simulated_state(&query_replies(&game));
    assert_eq!(actual, select_simulated_state(&read_released_replies(name)));
}

#[test]
fn new_zoo_opens_whole_and_plays_on() {
    verify_fixture_opens_and_plays("new-zoo", IdComparison::Exact);
    verify_fixture_keeps_simulated_state("new-zoo");
}

#[test]
fn week_old_zoo_opens_whole_and_plays_on() {
    verify_fixture_opens_and_plays("week-old-zoo", IdComparison::Exact);
    verify_fixture_keeps_simulated_state("week-old-zoo");
}

#[test]
fn save_with_profiles_and_vip_opens_whole_and_plays_on() {
    verify_fixture_opens_and_plays("profiles-and-vip", IdComparison::Exact);
    verify_fixture_keeps_simulated_state("profiles-and-vip");
}

#[test]
fn killed_save_opens_with_its_journaled_commands_and_plays_on() {
    verify_fixture_opens_and_plays("killed", IdComparison::Exact);
    verify_fixture_opens_and_plays("killed-at-limits", IdComparison::Ignored);
}

#[test]
fn save_during_tournament_turn_opens_in_the_arena_and_plays_on() {
    verify_fixture_opens_and_plays("tournament-turn", IdComparison::Ignored);
    let save = ReleasedSave::copy_fixture("tournament-turn");
    let game = save.inspect();
    assert_eq!(game.tournament().unwrap().unwrap().entrants.len(), 3);
    game.perform(Command::FinishTurn).unwrap();
    game.perform(Command::GiveUp { profile: None }).unwrap();
    game.finish_catch_up().unwrap();
    assert_eq!(game.past_tournaments(None).unwrap().len(), 1);
    game.audit().unwrap();
}

#[test]
fn save_killed_during_challenge_opens_in_the_arena_and_plays_on() {
    verify_fixture_opens_and_plays("challenge-turn", IdComparison::Ignored);
}

#[test]
fn released_challenge_code_verifies_or_is_reported_as_from_another_version() {
    let code = read_released_replies("challenge-code")[0]["code"].as_str().unwrap().to_owned();
    let save = ReleasedSave::copy_fixture("new-zoo");
    let game_with_saved_rules = save.inspect();
    for game in [&game_with_saved_rules, &TestGame::create_starter(1).handle] {
        match game.verify_code(code.clone()) {
            Ok(run) => assert_eq!((run.name.as_str(), run.score), ("Ada", 3359)),
            Err(error) => assert_eq!(error, GameError::CodeFromOtherRules),
        }
    }
}
