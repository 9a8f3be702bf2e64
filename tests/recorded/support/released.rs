//! Copies of the saves that release 0.1 wrote, and the state that it reported for them.

use std::fs;
use std::sync::Arc;

use isozoo::*;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Column, ZOO_BLOB, get_descendant, get_fixture_path, tamper_with_value};

/// Whether objects must have the ids that release 0.1 gave them.
#[derive(Clone, Copy, PartialEq)]
pub enum IdComparison {
    Exact,
    /// For an arena, which is rebuilt with other ids, and for new objects that no journaled command refers to.
    Ignored,
}

/// A temporary copy of a save in `release-0.1`, with its write-ahead log.
pub struct ReleasedSave {
    pub path: String,
    _directory: TempDir,
}

impl ReleasedSave {
    pub fn copy_fixture(name: &str) -> Self {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("zoo.sqlite").to_str().unwrap().to_owned();
        let fixture_path = get_fixture_path(&format!("release-0.1/{name}.sqlite"));
        fs::copy(&fixture_path, &path).unwrap();
        if fs::exists(format!("{fixture_path}-wal")).unwrap() {
            fs::copy(format!("{fixture_path}-wal"), format!("{path}-wal")).unwrap();
        }
        Self { path, _directory: directory }
    }

    /// Opens a copy in memory, under the saved rules.
    pub fn inspect(&self) -> Arc<Game> {
        Game::inspect(self.path.clone()).unwrap()
    }

    /// Replaces `old_text`, which must occur, in the saved rules.
    pub fn edit_rules(&self, old_text: &str, new_text: &str) {
        let connection = Connection::open(&self.path).unwrap();
        let update = "UPDATE rules SET text = replace(text, ?1, ?2) WHERE instr(text, ?1)";
        assert_eq!(connection.execute(update, [old_text, new_text]), Ok(1), "the saved rules lack `{old_text}`");
        connection.execute("UPDATE game SET digest = NULL", []).unwrap();
    }

    /// Applies `edit` to the value at `field_path` in the first profile's zoo.
    pub fn edit_zoo(&self, field_path: &str, edit: impl FnOnce(&mut rmpv::Value)) {
        tamper_with_value(&self.path, ZOO_BLOB, |zoo| edit(get_descendant(zoo, field_path)));
    }

    /// Applies `edit` to the value at `field_path` in the first profile's account.
    pub fn edit_account(&self, field_path: &str, edit: impl FnOnce(&mut rmpv::Value)) {
        let column = Column::new("profiles", "account");
        tamper_with_value(&self.path, column, |account| edit(get_descendant(account, field_path)));
    }
}

/// Returns the `ok` values in `release-0.1/NAME.expected.jsonl`.
pub fn read_released_replies(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(get_fixture_path(&format!("release-0.1/{name}.expected.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["ok"].take()).collect()
}

/// Returns this release's replies to `release-0.1/queries.jsonl`.
pub fn query_replies(game: &Game) -> Vec<Value> {
    vec![
        json!(game.status().unwrap()),
        json!({"profiles": game.profiles().unwrap()}),
        json!({"shops": game.shops().unwrap()}),
        json!({"enclosures": game.enclosures().unwrap()}),
        json!({"animals": game.animals().unwrap()}),
        json!({"staff": game.staff().unwrap()}),
        json!(game.membership().unwrap()),
        json!(game.history(Book::Zoo).unwrap()),
        json!(game.history(Book::Wallet).unwrap()),
        json!({"value": game.stat(Stat::Researched).unwrap()}),
        json!({"value": game.stat(Stat::Fixtures).unwrap()}),
    ]
}

/// Returns the `field_names` of `records`, which is one JSON object or an array of them.
pub fn select_json_fields(records: &Value, field_names: &[&str]) -> Value {
    match records {
        Value::Array(records) => records.iter().map(|record| select_json_fields(record, field_names)).collect(),
        record => field_names.iter().map(|&name| record.get(name).expect(name).clone()).collect(),
    }
}

/// Returns the part of `replies` that commands determine, and that no change to the simulation may affect.
pub fn select_commanded_state(replies: &[Value]) -> Value {
    let [
        status,
        profiles,
        shops,
        enclosures,
        animals,
        staff,
        membership,
        zoo_history,
        wallet_history,
        researched,
        fixtures,
    ] = replies
    else {
        panic!("{} replies, expected one for each query", replies.len());
    };
    let select_payments = |history: &Value| {
        let mut entries = history["entries"].as_array().unwrap().clone();
        let kinds = ["tickets", "sales", "restocking", "animal_food", "animal_care", "wages", "grant"];
        entries.retain(|entry| !kinds.contains(&entry["kind"].as_str().unwrap()));
        select_json_fields(&entries.into(), &["kind", "coins", "subject"])
    };
    let mut commanded_animals = animals["animals"].as_array().unwrap().clone();
    commanded_animals.retain(|animal| animal["mother"].is_null() || !animal["name"].is_null());
    commanded_animals.sort_by_key(|animal| animal["id"].as_i64());
    // The journal does not record where an animal was born.
    for newborn in commanded_animals.iter_mut().filter(|animal| !animal["mother"].is_null()) {
        newborn["enclosure"] = Value::Null;
    }
    let commanded_animals = Value::from(commanded_animals);
    json!({
        "status": select_json_fields(status, &["name", "day", "minute", "ticket_price", "wallet"]),
        "profiles": select_json_fields(&profiles["profiles"], &["id", "name", "wallet", "avatar", "theme", "is_vip"]),
        "shops": select_json_fields(&shops["shops"], &["kind", "level", "position", "skin"]),
        "enclosures": select_json_fields(&enclosures["enclosures"], &["biome", "tiles", "enrichment"]),
        "animals": select_json_fields(&commanded_animals, &["name"]),
        "staff": select_json_fields(&staff["staff"], &["role", "zone"]),
        "membership": select_json_fields(membership, &["store", "state", "subscribed", "day_passes", "week_passes"]),
        "zoo_payments": select_payments(zoo_history),
        "wallet_payments": select_payments(wallet_history),
        "researched": researched,
        "fixtures": fixtures,
        "ids": [
            select_json_fields(&shops["shops"], &["id"]),
            select_json_fields(&enclosures["enclosures"], &["id"]),
            select_json_fields(&commanded_animals, &["id", "enclosure"]),
            select_json_fields(&staff["staff"], &["id"]),
        ],
    })
}

/// Asserts that `game` has the commanded state of the fixture `name`.
#[track_caller]
pub fn assert_commanded_state(game: &Game, name: &str, id_comparison: IdComparison) {
    let mut actual = select_commanded_state(&query_replies(game));
    let expected = select_commanded_state(&read_released_replies(name));
    if id_comparison == IdComparison::Ignored {
        actual["ids"] = expected["ids"].clone();
    }
    for (key, expected_value) in expected.as_object().unwrap() {
        assert_eq!(actual[key].to_string(), expected_value.to_string(), "{name}: {key}");
    }
    game.audit().unwrap();
}
