//! A journal's commands take effect even if the time between them is simulated differently.
//!
//! Each test edits the checkpoint or the saved rules of a released save, so that the replay diverges as it would under a
//! later simulation. `release-0.1/killed.killed.jsonl` lists the journal's commands.

use std::sync::Arc;

use isozoo::*;
use rmpv::Value;
use serde_json::json;

use crate::support::*;

/// The doe whose fawn is born between two journal entries.
const DOE_PATH: &str = "enclosures/1/animals/0";
/// The rabbit that the journal names Clover.
const RABBIT_PATH: &str = "enclosures/0/animals/0";

fn remove_visitors(save: &ReleasedSave) {
    save.edit_rules("hour_percent = [13, 13, 13,", "hour_percent = [0, 0, 0,");
}

fn remove_pregnancy(save: &ReleasedSave) {
    save.edit_zoo(&format!("{DOE_PATH}/pregnancy"), |pregnancy| {
        assert!(pregnancy.is_map());
        *pregnancy = Value::Nil;
    });
}

fn add_pregnancy(save: &ReleasedSave) {
    tamper_with_value(&save.path, ZOO_BLOB, |zoo| {
        let pregnancy = get_descendant(zoo, &format!("{DOE_PATH}/pregnancy")).clone();
        *get_descendant(zoo, &format!("{RABBIT_PATH}/pregnancy")) = pregnancy;
    });
}

fn shorten_life(save: &ReleasedSave) {
    save.edit_zoo(&format!("{RABBIT_PATH}/last_day"), |death_day| *death_day = 8.into());
}

fn delay_research(save: &ReleasedSave) {
    save.edit_zoo("agenda/2/1", |task| assert_eq!(task.as_str(), Some("Research")));
    for field_path in ["agenda/2/0", "research/running/1"] {
        save.edit_zoo(field_path, |end_time| *end_time = (end_time.as_i64().unwrap() + 2 * MINUTE_MS).into());
    }
}

/// The journal's flowers are then within range of a path, so the first visitor expires their undo step.
fn widen_fixture_radius(save: &ReleasedSave) {
    save.edit_rules("fixture_radius = 3", "fixture_radius = 6");
}

fn lower_progress(save: &ReleasedSave) {
    save.edit_account("xp_hundredths", |xp| *xp = 0.into());
    save.edit_rules(r#"stat = "sales", target = 5,"#, r#"stat = "sales", target = 5_000_000,"#);
}

/// Asserts that, after `perturbations`, the killed save has every commanded object, id and payment of the original.
#[track_caller]
fn verify_commands_take_effect(perturbations: &[fn(&ReleasedSave)]) -> Arc<Game> {
    let save = ReleasedSave::copy_fixture("killed");
    for perturb in perturbations {
        perturb(&save);
    }
    let game = save.inspect();
    assert_commanded_state(&game, "killed", IdComparison::Exact);
    game
}

fn sum_grants(game: &Game) -> i64 {
    let entries = game.history(Book::Zoo).unwrap().entries;
    entries.iter().filter(|entry| entry.kind == EntryKind::Grant).map(|entry| entry.coins).sum()
}

#[test]
fn purchases_take_effect_when_takings_are_lower() {
    let game = verify_commands_take_effect(&[remove_visitors]);
    assert!(sum_grants(&game) > 0);
    assert_eq!(game.status().unwrap().coins, 0, "only the shortfall is granted");
}

#[test]
fn commands_reach_their_objects_when_a_birth_is_missing() {
    verify_commands_take_effect(&[remove_pregnancy]);
}

#[test]
fn commands_reach_their_objects_when_there_are_more_births() {
    let game = verify_commands_take_effect(&[add_pregnancy]);
    assert!(game.animals().unwrap().iter().filter(|animal| animal.mother.is_some()).count() > 1);
}

#[test]
fn named_animal_is_alive_when_it_dies_during_the_replay() {
    verify_commands_take_effect(&[shorten_life]);
}

#[test]
fn unlocked_fixture_is_built_when_research_is_unfinished() {
    let game = verify_commands_take_effect(&[delay_research]);
    // The delayed end of the first topic must not complete the second, which takes five minutes.
    game.advance(Moment::utc(parse_timestamp_ms("2027-01-02T10:48:00Z"))).unwrap();
    assert_eq!(game.stat(Stat::Researched), Ok(1));
}

#[test]
fn undo_takes_effect_when_visitors_have_used_the_step() {
    verify_commands_take_effect(&[widen_fixture_radius]);
}

#[test]
fn research_and_claims_take_effect_when_progress_is_lower() {
    let game = verify_commands_take_effect(&[lower_progress]);
    assert_eq!(game.status().unwrap().level, 3, "the level of the journal's last research topic");
}

#[test]
fn commands_take_effect_under_all_perturbations_together() {
    verify_commands_take_effect(&[remove_visitors, add_pregnancy, remove_pregnancy, delay_research, lower_progress]);
}

#[test]
fn enclosure_is_filled_when_extra_newborns_use_its_space() {
    let save = ReleasedSave::copy_fixture("killed-at-limits");
    add_pregnancy(&save);
    assert_commanded_state(&save.inspect(), "killed-at-limits", IdComparison::Ignored);
}

#[test]
fn tiers_and_cosmetics_are_granted_when_pass_xp_and_wallet_are_lower() {
    let save = ReleasedSave::copy_fixture("killed-at-limits");
    save.edit_account("passes/seasons", |seasons| *seasons = Value::Map(Vec::new()));
    save.edit_rules("{ xp = 100, coins = 20 }", "{ xp = 100, coins = 1 }");
    let expected = select_commanded_state(&read_released_replies("killed-at-limits"));
    let game = save.inspect();
    assert_eq!(select_commanded_state(&query_replies(&game))["profiles"], expected["profiles"]);
    let entries = game.history(Book::Wallet).unwrap().entries;
    assert_eq!(entries.iter().filter(|entry| entry.kind == EntryKind::PassReward).count(), 2);
    game.audit().unwrap();
}

#[test]
fn repaired_replay_is_checkpointed_when_the_save_opens() {
    let save = ReleasedSave::copy_fixture("killed");
    remove_pregnancy(&save);
    let game = Game::load(save.path.clone(), None).unwrap();
    let report = check_save(save.path.clone()).unwrap();
    assert_eq!(report.journal_marks, 0);
    assert_eq!(report.checksum, game.checksum().unwrap());
}

#[test]
fn saved_rules_without_later_keys_keep_their_prices() {
    let save = ReleasedSave::copy_fixture("killed");
    save.edit_rules("flowers = { cost = 10,", "flowers = { cost = 7,");
    // A scalar, a fixture, a key of each species, a section and a species are absent. One key no longer exists.
    save.edit_rules("move_fee = 10", "removed_key = 10");
    save.edit_rules("statue = {", "# statue = {");
    save.edit_rules(r#"climate = "temperate", "#, "");
    save.edit_rules("[dividend]", "[removed_section]");
    save.edit_rules("bison = {", "# bison = {");
    let game = save.inspect();
    let entries = game.history(Book::Zoo).unwrap().entries;
    let mut flower_entries = entries.iter().filter(|entry| entry.subject == "flowers");
    assert_eq!(flower_entries.next().map(|entry| entry.coins), Some(-7));
    let buy_bison = Command::BuyAnimal { species: Species::Bison, enclosure: 1, sex: None };
    assert_eq!(game.check(buy_bison), Err(GameError::NotAllowedHere));
}

#[test]
fn crowd_saved_with_fewer_needs_keeps_its_visitors() {
    let save = ReleasedSave::copy_fixture("week-old-zoo");
    tamper_with_value(&save.path, CROWD_BLOB, |crowd| {
        // Field 0 of the crowd is its visitors, and field 4 of a visitor is the reset time of each need.
        for (_, visitor) in list_children(get_descendant(crowd, "0")) {
            let Value::Array(reset_times) = get_descendant(visitor, "4") else { panic!("field 4 is not an array") };
            reset_times.pop().unwrap();
        }
    });
    let visitor_count = save.inspect().status().unwrap().visitors;
    assert!(visitor_count > 0);
    assert_eq!(json!(visitor_count), read_released_replies("week-old-zoo")[0]["visitors"]);
}
