//! `isozoo script`: the line format and the replies.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn documented_lines_get_the_documented_replies() {
    let build_line = r#"{"do": "build_shop", "kind": "food", "x": 5, "y": 5}"#;
    let shop_id = run_script(format!("{NEW_GAME_LINE}\n{build_line}"))[1]["ok"]["id"].clone();
    let upgrade_line = json!({"do": "upgrade_shop", "id": shop_id}).to_string();
    let subscribe_line = r#"{"do": "store_update", "store": "apple", "id": "1", "product": "vip_subscription", "state": "active", "stated_at": "2027-01-02T09:00:00Z", "expires_at": "2027-02-01T23:59:59"}"#;
    let lines = [
        NEW_GAME_LINE,
        build_line,
        &upgrade_line,
        &upgrade_line,
        r#"{"do": "demolish", "x": 5, "y": 5}"#,
        r#"{"do": "undo"}"#,
        r#"{"do": "redo"}"#,
        STATUS_LINE,
        r#"{"ask": "species"}"#,
        subscribe_line,
        r#"{"ask": "vip"}"#,
        r#"{"do": "claim_daily_bonus"}"#,
    ];
    let replies = run_script(lines.join("\n"));
    assert_eq!(replies[1]["ok"]["cost"], 100);
    assert_eq!(replies[2]["ok"]["level"], 2);
    assert_eq!(replies[2]["ok"]["cost"], 150);
    let text = "Not enough coins: this needs 225 and you have 50.";
    let expected_error = json!({"code": "INSUFFICIENT_FUNDS", "required": 225, "current": 50, "text": text});
    assert_eq!(replies[3], json!({"error": expected_error}));
    assert_eq!(replies[4]["ok"]["refund"], 125);
    let status = &replies[7]["ok"];
    assert_eq!(status["coins"], 175);
    assert_eq!(status["wallet"], 1000);
    assert_eq!(status["visitors"], 0);
    assert!(status["checksum"].is_string());
    let first_species = &replies[8]["ok"]["species"][0];
    assert_eq!(first_species["id"], "rabbit");
    assert_eq!(first_species["biome"], "meadow");
    assert_eq!(first_species["rarity"], "common");
    assert_eq!(replies[10]["ok"]["is_active"], true);
    assert_eq!(replies[10]["ok"]["expiry_date"], "2027-02-01T23:59:59");
    assert_eq!(replies[11]["ok"]["coins"], 50);
}

#[test]
fn sale_value_without_a_game_matches_the_reference_cases() {
    let case_lines = include_str!("../cases/sale_value.jsonl").lines();
    let cases: Vec<Value> = case_lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let input: String = cases.iter().map(|case| format!("{}\n", case["line"])).collect();
    let expected_replies: Vec<Value> = cases.iter().map(|case| json!({"ok": case["ok"]})).collect();
    assert_eq!(run_script(input), expected_replies);
}

#[test]
fn malformed_line_gets_an_error_reply_and_has_no_effect() {
    let oversized_line = format!(r#"{{"ask": "shop", "id": "{}"}}"#, "x".repeat(100_000));
    let malformed_lines: [&[u8]; 10] = [
        b"{oops",
        b"[1]",
        b"\xff\xfe\xfd",
        br#"{"at": "2027-01-02T10:00:00Z", "do": "fly"}"#,
        br#"{"at": "yesterday", "ask": "status"}"#,
        br#"{"at": "2027-01-02T10:00:00Z", "do": "build_shop", "kind": "food", "x": 1}"#,
        br#"{"do": "build_shop", "kind": "food", "x": 1, "y": 1e99}"#,
        br#"{"ask": "status", "color": "red"}"#,
        br#"{"do": "undo", "times": 2}"#,
        oversized_line.as_bytes(),
    ];
    let mut lines = vec![STATUS_LINE.as_bytes(), NEW_GAME_LINE.as_bytes(), STATUS_LINE.as_bytes()];
    lines.extend(malformed_lines);
    lines.push(STATUS_LINE.as_bytes());
    let replies = run_script(lines.join(&b'\n'));
    assert_eq!(replies.len(), lines.len());
    let [status_without_game, _, status_before, error_replies @ .., status_after] = &replies[..] else {
        unreachable!()
    };
    assert_eq!(status_without_game["error"]["code"], "NO_GAME");
    for (line_number, reply) in (4..).zip(error_replies) {
        assert_eq!(reply["error"]["code"], "MALFORMED_LINE", "{reply}");
        assert_eq!(reply["error"]["line"], line_number, "{reply}");
    }
    assert_eq!(status_after, status_before);
}

#[test]
fn script_with_a_bom_crlf_or_utf16_gets_the_same_replies() {
    let unix_script = format!("{NEW_GAME_LINE}\n{STATUS_LINE}\n");
    let windows_script = format!("\u{feff}{}\r\n", unix_script.replace('\n', "\r\n\r\n"));
    let utf16_script: Vec<u8> = windows_script.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected_replies = run_script(unix_script);
    assert_eq!(run_script(windows_script), expected_replies);
    assert_eq!(run_script(utf16_script), expected_replies);
}

/// Sums the amounts of the `log` lines that contain `pattern`. A line's amount is the word before ` from `.
fn sum_logged_amounts(log: &str, pattern: &str) -> i64 {
    let amounts = log.lines().filter(|line| line.contains(pattern)).map(|line| {
        let (prefix, _) = line.split_once(" from ").unwrap();
        prefix.rsplit(' ').next().unwrap().parse::<i64>().unwrap()
    });
    amounts.sum()
}

#[test]
fn debug_log_transactions_sum_to_the_zoo_funds() {
    let lines = [
        NEW_GAME_LINE,
        r#"{"do": "build_shop", "kind": "drinks", "x": 1, "y": 0}"#,
        // A forecast simulates copies of the zoo, whose transactions must not be logged.
        r#"{"at": "2027-01-02T09:10:00Z", "ask": "forecast", "command": {"do": "hire_staff", "role": "clerk"}}"#,
        STATUS_LINE,
    ];
    let directory = WorkingDirectory::create();
    let mut command = directory.create_command(&["script"]);
    let output = command.env("RUST_LOG", "debug").stdin(create_stdin(lines.join("\n"))).output().unwrap();
    let log = str::from_utf8(&output.stderr).unwrap();
    assert!(log.contains("building 100 from zoo_funds to builders: drinks"));
    assert!(log.contains("sales 15 from visitors to zoo_funds"));
    let logged_balance = sum_logged_amounts(log, "to zoo_funds") - sum_logged_amounts(log, "from zoo_funds");
    assert_eq!(parse_json_lines(&output)[3]["ok"]["coins"], logged_balance);
}

#[test]
fn script_argument_of_a_hyphen_reads_standard_input() {
    let output = WorkingDirectory::create().run_with_input(&["script", "-"], NEW_GAME_LINE);
    assert_eq!(parse_json_lines(&output), [json!({"ok": {}})]);
}
