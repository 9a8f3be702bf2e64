//! Tournaments through `isozoo script`.

#![cfg(feature = "cli")]

use std::process::Command;

use serde_json::{Value, json};

use crate::support::read_payout_cases;

fn parse_json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs `requests` in a new `isozoo script` process, asserts that it succeeds, and returns its replies.
fn run_script(requests: &[Value]) -> Vec<Value> {
    let script_file = tempfile::NamedTempFile::new().unwrap();
    let script_text: String = requests.iter().map(|request| format!("{request}\n")).collect();
    std::fs::write(&script_file, script_text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_isozoo")).arg("script").arg(script_file.path()).output().unwrap();
    assert!(output.status.success());
    parse_json_lines(str::from_utf8(&output.stdout).unwrap())
}

/// Returns the requests of the first `jsonl` block in docs/tournaments.md.
fn extract_doc_example() -> Vec<Value> {
    let manual = include_str!("../../docs/tournaments.md");
    let (_, after_opening_fence) = manual.split_once("```jsonl\n").unwrap();
    let (example, _) = after_opening_fence.split_once("```").unwrap();
    parse_json_lines(example)
}

#[test]
fn payout_requests_without_game_match_shared_cases() {
    let cases = read_payout_cases();
    let requests: Vec<_> = cases.iter().map(|case| case["line"].clone()).collect();
    let replies = run_script(&requests);
    assert_eq!(replies.len(), cases.len());
    for (case, reply) in cases.iter().zip(replies) {
        for key in ["per_winner", "per_loser", "house"] {
            assert_eq!(reply["ok"][key], case["ok"][key], "{case}");
        }
    }
}

#[test]
fn doc_example_finishes_tournament_and_its_code_verifies_in_another_process() {
    let mut requests = extract_doc_example();
    // The example ends by querying the results, then the challenge code.
    let results_index = requests.len() - 2;
    let code_index = requests.len() - 1;
    for query in ["past_tournaments", "tournament_options", "daily_challenge", "pool_accounts", "bots", "audit"] {
        requests.push(json!({"ask": query}));
    }
    requests.push(json!({"ask": "leaderboard", "by": "earnings"}));
    requests.push(json!({"ask": "wallet_history", "profile": 2}));
    let replies = run_script(&requests);
    assert!(replies.iter().all(|reply| reply.get("ok").is_some()), "{replies:?}");

    let results = &replies[results_index]["ok"]["tournament"];
    assert_eq!(results["stage"], "finished");
    let standings = results["standings"].as_array().unwrap();
    let sender_standing = standings.iter().find(|standing| standing["name"] == "Ada").unwrap();
    let code = &replies[code_index]["ok"]["code"];
    let verification_replies = run_script(&[json!({"ask": "verify_code", "code": code})]);
    assert_eq!(verification_replies[0]["ok"]["score"], sender_standing["score"]);
}
