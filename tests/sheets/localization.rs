//! Checks that both locales define the same messages, and that every key that the code uses has one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use isozoo::*;

use crate::support::source_files::{read_directory_text, read_variant_names};
use crate::support::{AppDriver, TestGame, fixtures};

/// The directory whose string literals are scanned for message keys.
const UI_SOURCE_DIRECTORY: &str = "src/ui";

/// Parses the Fluent files of `locale`. Returns the argument names of each message, by key.
fn read_message_arguments(locale: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = read_directory_text(format!("assets/text/{locale}"));
    let mut arguments_by_key = BTreeMap::<String, BTreeSet<String>>::new();
    let mut current_key = "";
    for line in source.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if line.starts_with(char::is_alphabetic) {
            current_key = line.split_once(" =").unwrap().0;
        }
        let arguments = arguments_by_key.entry(current_key.to_owned()).or_default();
        for text_after_dollar in line.split('$').skip(1) {
            let argument_name = text_after_dollar.split([' ', '}']).next().unwrap();
            arguments.insert(argument_name.to_owned());
        }
    }
    arguments_by_key
}

/// Asserts that `keys` is not empty and that each has an English message.
#[track_caller]
fn assert_keys_have_messages(keys: &[String]) {
    assert!(!keys.is_empty());
    let messages = read_message_arguments("en");
    let missing_keys: Vec<_> = keys.iter().filter(|&key| !messages.contains_key(key)).collect();
    assert!(missing_keys.is_empty(), "keys without an English message: {missing_keys:?}");
}

/// Asserts that each of `patterns` names a message when its `*` is replaced by each of `values`.
#[track_caller]
fn assert_patterns_have_messages(patterns: &[&str], values: &[impl Display]) {
    for pattern in patterns {
        let keys: Vec<_> = values.iter().map(|value| pattern.replace('*', &value.to_string())).collect();
        assert_keys_have_messages(&keys);
    }
}

/// Returns whether `literal` has the syntax of a message key. The hyphen distinguishes a key from an icon name.
fn is_message_key(literal: &str) -> bool {
    literal.contains('-') && literal.chars().all(|character| matches!(character, 'a'..='z' | '-' | '_'))
}

/// Converts `variant_name` from `UpperCamelCase` to `SCREAMING_SNAKE_CASE`.
fn to_screaming_snake_case(variant_name: &str) -> String {
    let mut converted_name = String::new();
    for character in variant_name.chars() {
        if character.is_uppercase() && !converted_name.is_empty() {
            converted_name.push('_');
        }
        converted_name.push(character.to_ascii_uppercase());
    }
    converted_name
}

/// Returns the `id` of each table in the TOML array `tables`.
fn list_rule_ids(tables: &toml::Value) -> Vec<&str> {
    tables.as_array().unwrap().iter().map(|table| table["id"].as_str().unwrap()).collect()
}

fn affects_player_account(kind: EntryKind) -> bool {
    let (source_account, destination_account) = kind.accounts();
    source_account.is_owned() || destination_account.is_owned()
}

#[test]
fn english_and_french_have_same_keys_and_arguments() {
    let english = read_message_arguments("en");
    let french = read_message_arguments("fr");
    let all_keys = english.keys().chain(french.keys());
    let differing_keys: BTreeSet<_> = all_keys.filter(|&key| english.get(key) != french.get(key)).collect();
    assert_eq!(differing_keys, BTreeSet::new());
}

#[test]
fn every_key_literal_in_ui_source_has_message() {
    let source = read_directory_text(UI_SOURCE_DIRECTORY);
    let uncommented_source: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let string_literals = uncommented_source.split('"').skip(1).step_by(2);
    let messages = read_message_arguments("en");
    // The code appends a suffix to a key prefix, so the prefix has no message of its own.
    let is_key_prefix = |literal: &str| messages.keys().any(|key| key.starts_with(&format!("{literal}-")));
    let keys: Vec<_> = string_literals
        .filter(|literal| is_message_key(literal) && !is_key_prefix(literal))
        .map(str::to_owned)
        .collect();
    assert_keys_have_messages(&keys);
}

#[test]
fn every_error_and_event_code_has_message() {
    for enum_name in ["GameError", "Event"] {
        let variant_names = read_variant_names("src/model", enum_name);
        let codes: Vec<_> = variant_names.iter().map(|name| to_screaming_snake_case(name)).collect();
        assert_keys_have_messages(&codes);
    }
}

#[test]
fn every_goal_research_topic_and_cosmetic_has_message() {
    let rules: toml::Table = DEFAULT_RULES.parse().unwrap();
    let goals = &rules["progress"];
    assert_patterns_have_messages(&["name-*", "hint-*"], &list_rule_ids(&goals["guide"]));
    assert_patterns_have_messages(&["name-*"], &list_rule_ids(&goals["quests"]));
    assert_patterns_have_messages(&["name-*"], &list_rule_ids(&goals["achievements"]));
    assert_patterns_have_messages(&["name-*"], &list_rule_ids(&rules["research"]));

    let cosmetics = TestGame::create_starter(1).cosmetics().unwrap();
    let cosmetic_ids: Vec<_> = cosmetics.into_iter().map(|cosmetic| cosmetic.id).collect();
    assert_patterns_have_messages(&["name-*"], &cosmetic_ids);
}

#[test]
fn every_displayed_enum_value_has_message() {
    let player_entry_kinds: Vec<_> = EntryKind::ALL.iter().filter(|&&kind| affects_player_account(kind)).collect();
    let inactive_states: Vec<_> = PurchaseState::ALL.iter().filter(|&&state| state != PurchaseState::Active).collect();
    assert_patterns_have_messages(&["entry-*"], &player_entry_kinds);
    assert_patterns_have_messages(&["purchase-*"], &inactive_states);
    assert_patterns_have_messages(&["name-*", "one-*", "many-*", "fact-*"], Species::ALL);
    assert_patterns_have_messages(&["name-*", "enclosure-*"], Biome::ALL);
    assert_patterns_have_messages(&["name-*", "about-*"], Role::ALL);
    assert_patterns_have_messages(&["name-*", "about-*"], ShopKind::ALL);
    assert_patterns_have_messages(&["problem-*", "problem-*-detail"], Problem::ALL);
    assert_patterns_have_messages(&["name-*", "challenge-*"], Challenge::ALL);
    assert_patterns_have_messages(&["name-*", "mode-*"], TournamentMode::ALL);
    assert_patterns_have_messages(&["name-*", "prospect-*", "results-*"], Team::ALL);
    assert_patterns_have_messages(&["name-*"], Season::ALL);
    assert_patterns_have_messages(&["name-*"], Weather::ALL);
    assert_patterns_have_messages(&["name-*"], Product::ALL);
    assert_patterns_have_messages(&["name-*"], Fixture::ALL);
    assert_patterns_have_messages(&["name-*"], Rarity::ALL);
    assert_patterns_have_messages(&["name-*"], Coat::ALL);
    assert_patterns_have_messages(&["name-*"], Thing::ALL);
    assert_patterns_have_messages(&["cause-*"], Cause::ALL);
    assert_patterns_have_messages(&["cause-*"], Modifier::ALL);
    assert_patterns_have_messages(&["thought-*"], ThoughtKind::ALL);
    assert_patterns_have_messages(&["task-*"], Stat::ALL);
    assert_patterns_have_messages(&["need-*"], Need::ALL);
    assert_patterns_have_messages(&["diet-*"], Diet::ALL);
    assert_patterns_have_messages(&["climate-*"], Climate::ALL);
    assert_patterns_have_messages(&["activity-*"], Activity::ALL);
    assert_patterns_have_messages(&["duty-*"], Duty::ALL);
    assert_patterns_have_messages(&["shop-*"], ShopState::ALL);
    assert_patterns_have_messages(&["slot-*"], CosmeticSlot::ALL);
    assert_patterns_have_messages(&["temporary-*"], TemporaryPass::ALL);
    assert_patterns_have_messages(&["league-*"], League::ALL);
    assert_patterns_have_messages(&["bot-*"], BotStrength::ALL);
    assert_patterns_have_messages(&["stage-*"], TournamentStage::ALL);
    assert_patterns_have_messages(&["turn-*"], TurnStage::ALL);
    assert_patterns_have_messages(&["app-*"], AppText::ALL);
    assert_patterns_have_messages(&["aim-*"], AimStep::ALL);
    assert_patterns_have_messages(&["remind-*"], ReminderKind::ALL);
}

#[test]
fn error_text_localizes_numbers_durations_and_plurals() {
    let funds_error = GameError::InsufficientFunds { required: 12_500, current: 30 };
    assert!(funds_error.text(Language::English).contains("12,500"));
    assert!(funds_error.text(Language::French).contains("12\u{202f}500"));

    let cooldown_error = GameError::PromotionCooldown { remaining_seconds: 125 };
    assert!(cooldown_error.text(Language::English).ends_with("2\u{a0}min 5\u{a0}s."));

    let singular_error = GameError::EnclosureNotEmpty { animals: 1 };
    let plural_error = GameError::EnclosureNotEmpty { animals: 3 };
    assert_eq!(singular_error.text(Language::French), "Déplacez d’abord son animal.");
    assert_eq!(plural_error.text(Language::French), "Déplacez d’abord ses 3 animaux.");
}

#[test]
fn species_sheet_explains_price_increase_and_diminishing_appeal() {
    let game = fixtures::create_funded_game(&["plain_price_species = 1"]);
    let enclosure_id = game.enclosures().unwrap()[0].id;
    game.buy_animals(Species::Rabbit, enclosure_id, 2);
    let mut app = AppDriver::new(game);
    app.dispatch_action(SheetId::SpeciesPage { species: Species::Rabbit, enclosure: None });
    app.assert_screen_contains("Price = 960");
    app.assert_screen_contains("A small zoo would pay 60.");
    app.assert_screen_contains("Past 4 of them, each one draws only 3%");
}
