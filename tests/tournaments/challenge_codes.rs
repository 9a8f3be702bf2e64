//! Encoding, verifying and accepting challenge codes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use isozoo::TournamentMode::FreeForAll;
use isozoo::*;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::support::TurnStrategy::{BuildShop, Idle};
use crate::support::*;

// A code is `CODE_PREFIX`, then the Base64 of a header, a deflated MessagePack body and a checksum.
const CODE_PREFIX: &str = "ZOO1.";
const HEADER_BYTES: usize = 4;
const CHECKSUM_BYTES: usize = 4;
const COMPRESSION_LEVEL: u8 = 6;

// Indices into the body's array of fields.
const SCORE_INDEX: usize = 1;
const ARENA_DIGEST_INDEX: usize = 3;
const MOVES_INDEX: usize = 4;

/// Returns `code` with its decompressed body modified by `edit`, and with a valid checksum.
fn edit_body_bytes(code: &str, edit: impl FnOnce(&mut Vec<u8>)) -> String {
    let original_bytes = URL_SAFE_NO_PAD.decode(code.strip_prefix(CODE_PREFIX).unwrap()).unwrap();
    let checksum_offset = original_bytes.len() - CHECKSUM_BYTES;
    let mut body = decompress_to_vec(&original_bytes[HEADER_BYTES..checksum_offset]).unwrap();
    edit(&mut body);

    let mut edited_bytes = original_bytes[..HEADER_BYTES].to_vec();
    edited_bytes.extend(compress_to_vec(&body, COMPRESSION_LEVEL));
    let checksum = xxh3_64(&edited_bytes) as u32;
    edited_bytes.extend(checksum.to_le_bytes());
    format!("{CODE_PREFIX}{}", URL_SAFE_NO_PAD.encode(edited_bytes))
}

/// Returns `code` with its decoded body modified by `edit`, and with a valid checksum.
fn edit_body_fields(code: &str, edit: impl FnOnce(&mut Value)) -> String {
    edit_body_bytes(code, |body| {
        let mut fields: Value = rmp_serde::from_slice(body).unwrap();
        edit(&mut fields);
        *body = rmp_serde::to_vec(&fields).unwrap();
    })
}

fn replace_body_field(code: &str, field_index: usize, value: Value) -> String {
    edit_body_fields(code, |fields| fields[field_index] = value)
}

#[test]
fn code_replays_to_same_score_in_another_save() {
    for &challenge in Challenge::ALL {
        let RecordedRun { code, score } = record_run(challenge);
        let verified_run = TestGame::create_starter(777).verify_code(code.clone()).unwrap();
        assert_eq!(verified_run.name, "Ada");
        assert_eq!(verified_run.arena.challenge, challenge);
        assert_eq!(verified_run.score, score);
        assert!(verified_run.moves > 10, "the run has {} moves", verified_run.moves);
        assert!(code.len() < 800, "the code has {} characters", code.len());
    }
}

#[test]
fn code_with_altered_score_or_moves_is_rejected() {
    let RecordedRun { code, score } = record_run(Challenge::Takings);
    let recipient = TestGame::create_starter(777);
    let reencoded_code = edit_body_fields(&code, |_| {});
    assert_eq!(recipient.verify_code(reencoded_code).unwrap().score, score);

    let inflated_score_code = replace_body_field(&code, SCORE_INDEX, json!(score + 1));
    let expected_error = GameError::CodeScoreWrong { claimed: score + 1, replayed: score };
    assert_eq!(expect_code_error(&recipient, &inflated_score_code), expected_error);
    let empty_moves_code = replace_body_field(&code, MOVES_INDEX, json!([]));
    assert_eq!(expect_code_error(&recipient, &empty_moves_code).code(), "CODE_SCORE_WRONG");

    // A move is `[elapsed_ms, command]`.
    let valid_command = json!(["set_ticket_price", 9]);
    let invalid_move_lists = [
        json!([[0, ["invest", 1000]]]),
        json!([[0, ["build_shop", "food", 99, 0]]]),
        json!([[-1, valid_command]]),
        json!([[i64::MAX, valid_command]]),
        json!([[2000, valid_command], [1000, valid_command]]),
        json!(vec![json!([0, valid_command]); MAX_MOVES as usize + 1]),
    ];
    for moves in invalid_move_lists {
        let invalid_code = replace_body_field(&code, MOVES_INDEX, moves);
        assert_eq!(expect_code_error(&recipient, &invalid_code), GameError::CodeDamaged);
    }
    assert_eq!(recipient.tournament().unwrap(), None);
}

#[test]
fn corrupt_truncated_or_oversized_code_is_rejected_with_specific_error() {
    let code = record_run(Challenge::Welfare).code;
    let recipient = TestGame::create_starter(777);
    for index in CODE_PREFIX.len()..code.len() {
        let replacement = if &code[index..=index] == "A" { "B" } else { "A" };
        let mut corrupt_code = code.clone();
        corrupt_code.replace_range(index..=index, replacement);
        assert_eq!(expect_code_error(&recipient, &corrupt_code), GameError::CodeDamaged);
        assert_eq!(expect_code_error(&recipient, &code[..index]), GameError::CodeDamaged);
    }
    for text in ["", "hello", "ZOO", "ZOOM.abc", "🦓"] {
        assert_eq!(expect_code_error(&recipient, text), GameError::NotACode);
    }

    let oversized_code = code.clone() + &"A".repeat(MAX_CODE_BYTES as usize);
    assert_eq!(expect_code_error(&recipient, &oversized_code), GameError::CodeTooLong { max_bytes: MAX_CODE_BYTES });
    let oversized_body_code = edit_body_bytes(&code, |body| *body = vec![0; 2_000_000]);
    assert_eq!(expect_code_error(&recipient, &oversized_body_code), GameError::CodeDamaged);
    let nested_array = (0..100).fold(json!(0), |inner, _| json!([inner]));
    let deeply_nested_code = replace_body_field(&code, MOVES_INDEX, json!([[0, ["undo", nested_array]]]));
    assert_eq!(expect_code_error(&recipient, &deeply_nested_code), GameError::CodeDamaged);
}

#[test]
fn random_body_mutation_yields_same_score_or_code_error() {
    let RecordedRun { code, score } = record_run(Challenge::Welfare);
    let recipient = TestGame::create_starter(777);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..300 {
        let mutated_code = edit_body_bytes(&code, |body| {
            let byte_index = rng.next_u32() as usize % body.len();
            body[byte_index] = rng.next_u32() as u8;
        });
        match recipient.verify_code(mutated_code) {
            Ok(verified_run) => assert_eq!(verified_run.score, score),
            Err(error) => assert!(error.code().starts_with("CODE_"), "{error}"),
        }
    }
}

#[test]
fn code_is_rejected_under_other_arena_rules_but_not_other_rewards_or_comments() {
    let RecordedRun { code, score } = record_run(Challenge::Heatwave);
    let create_recipient =
        |rule_override| TestGame::create_in_memory(NewGame::new(2, "Bo"), override_rules(&[rule_override]));
    let incompatible_recipient = create_recipient(("revenue = 100", "revenue = 99"));
    assert_eq!(expect_code_error(&incompatible_recipient, &code), GameError::CodeFromOtherRules);

    let other_version_code = code.replacen("ZOO1", "ZOO2", 1);
    let other_arena_code = replace_body_field(&code, ARENA_DIGEST_INDEX, json!(1));
    for incompatible_code in [other_version_code, other_arena_code] {
        assert_eq!(expect_code_error(&TestGame::create_starter(2), &incompatible_code), GameError::CodeFromOtherRules);
    }

    for rule_override in [("win_xp = 150", "win_xp = 1"), ("[shops]", "# A remark.\n[shops]")] {
        let compatible_recipient = create_recipient(rule_override);
        assert_eq!(compatible_recipient.verify_code(code.clone()).unwrap().score, score);
    }
}

#[test]
fn code_of_other_simulation_with_unknown_command_is_reported_as_from_another_version() {
    let code = edit_body_fields(&record_run(Challenge::Takings).code, |fields| {
        fields[ARENA_DIGEST_INDEX] = json!(1);
        fields[MOVES_INDEX] = json!([[0, ["build_monorail", 3]]]);
    });
    assert_eq!(expect_code_error(&TestGame::create_starter(2), &code), GameError::CodeFromOtherRules);
}

/// A saved turn is restored through the same replay as a code.
#[test]
fn moves_with_ids_of_release_0_1_reach_the_same_arena_objects() {
    const ARENA_SEED: i64 = 11;
    const RELEASED_SHOP_ID: &str = "10ec24f4-c7b5-4614-a125-2ec4bc1082c2";
    const RELEASED_ANIMAL_ID: i32 = 5;
    let game = create_game_with_profiles(2);
    game.start_tournament(create_tournament_command(FreeForAll, Challenge::Takings, 0, ARENA_SEED), 2, &[]);
    game.expect_success(Command::BeginTurn);
    game.expect_success(Command::UpgradeShop { id: game.shops().unwrap().remove(0).id });
    game.expect_success(Command::RehomeAnimal { animal: game.animals().unwrap()[0].id });
    game.expect_success(Command::FinishTurn);

    let released_moves = json!([[0, ["upgrade_shop", RELEASED_SHOP_ID]], [0, ["rehome_animal", RELEASED_ANIMAL_ID]]]);
    let code = replace_body_field(&game.challenge_code(1, 1).unwrap(), MOVES_INDEX, released_moves);
    assert_eq!(game.verify_code(code).unwrap().score, game.get_standing(1).score);
}

#[test]
fn code_with_inserted_whitespace_and_invisible_characters_verifies() {
    let RecordedRun { code, score } = record_run(Challenge::Takings);
    let separators = [" ", "\r\n", "\u{a0}", "\u{200b}", "\t", "\u{ad}"].into_iter().cycle();
    let mut wrapped_code = String::new();
    for (separator, chunk) in separators.zip(code.as_bytes().chunks(3)) {
        wrapped_code += separator;
        wrapped_code += str::from_utf8(chunk).unwrap();
    }
    wrapped_code.push('\n');
    assert_eq!(TestGame::create_starter(2).verify_code(wrapped_code).unwrap().score, score);
}

#[test]
fn accepted_code_starts_friendly_tournament_on_same_arena_without_fee_or_rewards() {
    let sender = create_game_with_profiles(1);
    sender.start_tournament(create_takings_command(FreeForAll, 100), 1, &[BotStrength::Novice]);
    let sender_results = sender.finish_tournament(&[BuildShop { upgrade_count: 1 }]);
    let bot_entrant_id = 2;
    assert_eq!(sender.challenge_code(1, bot_entrant_id).unwrap_err(), GameError::NotAllowedHere);
    let code = sender.challenge_code(1, 1).unwrap();

    let mut recipient = TestGame::create_on_disk(NewGame::new(9, "Zed"), None);
    for (strategy, expected_winner_ids) in
        [(BEST_STRATEGY, vec![1]), (BuildShop { upgrade_count: 1 }, vec![]), (Idle, vec![2])]
    {
        recipient.expect_success(Command::AcceptChallenge { code: code.clone() });
        assert_eq!(recipient.expect_error(Command::SetEntryFee { fee: 10 }), GameError::NotAllowedHere);
        recipient.simulate_crash();
        recipient.expect_success(Command::StartTournament);
        recipient.reopen_save();
        let results = recipient.finish_tournament(&[strategy]);
        assert_eq!(list_winner_ids(&results), expected_winner_ids);
        assert_eq!(results.arena, sender_results.arena);
        assert!(results.friendly);
        assert_eq!(recipient.get_standing(2).score, sender.get_standing(1).score);
    }
    assert_eq!(recipient.get_wallet_balance(1), 1000);
    assert_eq!(recipient.get_career(1).trophies, 0);
    assert_eq!(recipient.status().unwrap().xp, 0);
}

#[test]
fn turn_at_move_or_size_limit_produces_verifiable_code() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for (name_length, expected_error_code) in [(1, "LIMIT_REACHED"), (40, "OUT_OF_RANGE")] {
        let game = create_game_with_profiles(2);
        game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
        game.expect_success(Command::BeginTurn);
        let animal_id = game.animals().unwrap()[0].id;
        let first_error = (0..=MAX_MOVES).find_map(|_| {
            let name = generate_incompressible_name(&mut rng, name_length);
            game.perform(Command::NameAnimal { animal: animal_id, name }).err()
        });
        assert_eq!(first_error.unwrap().code(), expected_error_code);
        game.expect_success(Command::FinishTurn);
        let code = game.challenge_code(1, 1).unwrap();
        assert_eq!(game.verify_code(code).unwrap().score, game.get_standing(1).score);
    }
}

/// Returns `character_count` random ideographs of CJK Extension B, each of which takes four bytes in UTF-8.
fn generate_incompressible_name(rng: &mut impl Rng, character_count: usize) -> String {
    const FIRST_CODE_POINT: u32 = 0x2_0000;
    const CODE_POINT_COUNT: u32 = 0xa000;
    let code_points = (0..character_count).map(|_| FIRST_CODE_POINT + rng.next_u32() % CODE_POINT_COUNT);
    code_points.map(|code_point| char::from_u32(code_point).unwrap()).collect()
}
