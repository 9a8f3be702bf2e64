//! Backward compatibility: the recorded save of each format must open without data loss in every later release.
//!
//! `RECORD=save` records the save of the current format. Never overwrite the save of a released format.

use std::fs;

use isozoo::*;
use serde_json::{Value, json};

use crate::support::*;

/// Converts each element of `records` to a JSON array of the values of `field_names`.
fn select_fields(records: &[impl serde::Serialize], field_names: &[&str]) -> Value {
    select_json_fields(&json!(records), field_names)
}

/// Returns the persisted state of the active zoo and the account. It omits values that are derived from the rules,
/// because a release may change those.
fn capture_persisted_state(game: &Game) -> Value {
    let mut owned_cosmetics = game.cosmetics().unwrap();
    owned_cosmetics.retain(|cosmetic| matches!(cosmetic.state, CosmeticState::Usable | CosmeticState::Suspended));
    let profile_fields = ["id", "name", "coins", "wallet", "avatar", "theme", "is_vip"];
    let status_fields = ["xp", "day", "minute", "visitors", "ticket_price", "can_undo", "can_redo"];
    json!({
        "profiles": select_fields(&game.profiles().unwrap(), &profile_fields),
        "status": select_fields(&[game.status().unwrap()], &status_fields),
        "shops": select_fields(&game.shops().unwrap(), &["id", "kind", "level", "position", "skin"]),
        "enclosures": select_fields(&game.enclosures().unwrap(), &["id", "biome", "enrichment"]),
        "animals": select_fields(&game.animals().unwrap(), &["id", "species", "name", "coat", "enclosure"]),
        "staff": select_fields(&game.staff().unwrap(), &["id", "role", "zone"]),
        "researched": game.stat(Stat::Researched).unwrap(),
        "plots": game.stat(Stat::Plots).unwrap(),
        "cosmetics": select_fields(&owned_cosmetics, &["id", "state"]),
        "membership": select_fields(&[game.membership().unwrap()], &["store", "state", "temporary_ms", "day_passes"]),
        "tournaments": select_fields(&game.past_tournaments(None).unwrap(), &["id", "stage", "fee"]),
        "pool": game.pool_accounts().unwrap(),
    })
}

/// Opens `save_path` without modifying it, and returns the state during its tournament turn (`arena`) and after the
/// turn is forfeited (`home`).
fn read_save_state(save_path: &str) -> Value {
    let game = Game::inspect(save_path.to_owned()).unwrap();
    let arena_state = capture_persisted_state(&game);
    game.perform(Command::GiveUp { profile: None }).unwrap();
    game.finish_catch_up().unwrap();
    json!({"arena": arena_state, "home": capture_persisted_state(&game)})
}

/// Returns `arena_state` without the ids of its objects, which an arena gets anew when it is rebuilt from its moves.
fn remove_object_ids(arena_state: &Value) -> Value {
    let mut state = arena_state.clone();
    for key in ["shops", "enclosures", "animals", "staff"] {
        for row in state[key].as_array_mut().unwrap() {
            row[0] = Value::Null;
        }
    }
    for animal_row in state["animals"].as_array_mut().unwrap() {
        // The last field is the enclosure's id.
        animal_row.as_array_mut().unwrap().pop();
    }
    state
}

fn record_save(save_path: &str, expected_state_path: &str) {
    let mut game = create_game_with_all_features();
    // Replacing the handle closes the save without a final checkpoint, so the journal keeps its last entry.
    game.handle = TestGame::create_sandbox(1).handle;
    fs::copy(game.get_save_path(), save_path).unwrap();
    fs::write(expected_state_path, format!("{}\n", read_save_state(save_path))).unwrap();
}

#[test]
fn format_1_save_opens_without_data_loss_under_saved_and_current_rules() {
    let save_path = get_fixture_path("format-1.sqlite");
    let expected_state_path = get_fixture_path("format-1.json");
    if is_recording_requested("save") {
        record_save(&save_path, &expected_state_path);
    }
    let expected: Value = serde_json::from_slice(&fs::read(expected_state_path).unwrap()).unwrap();
    assert_eq!(check_save(save_path.clone()).unwrap().journal_marks, 1);
    let actual = read_save_state(&save_path);
    assert_eq!(actual["home"], expected["home"]);
    assert_eq!(remove_object_ids(&actual["arena"]), remove_object_ids(&expected["arena"]));

    let temporary_directory = tempfile::tempdir().unwrap();
    let copy_path = temporary_directory.path().join("zoo").to_str().unwrap().to_owned();
    fs::copy(save_path, &copy_path).unwrap();
    let game = Game::load(copy_path, None).unwrap();
    // If the current arena rules differ from the saved ones, loading has refunded the tournament and this fails.
    let _ = game.perform(Command::GiveUp { profile: None });
    let actual = capture_persisted_state(&game);
    for key in ["shops", "enclosures", "animals", "staff", "researched", "plots", "membership"] {
        assert_eq!(actual[key], expected["home"][key], "{key}");
    }
    game.advance(Moment::utc(RESUME_TIME_MS)).unwrap();
    assert_eq!(game.audit(), Ok(()));
    assert_eq!(game.shut_down(), Ok(()));
}
