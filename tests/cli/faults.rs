//! `isozoo script` under `SIGKILL`, mutated input and a deleted save.

use std::io::{BufRead, BufReader, Write};
use std::time::Duration;

use isozoo::{Book, EntryKind, Game};
use serde_json::{Value, json};

use crate::support::*;

/// Checks the save and returns the total of its investments. The wallet's balance cannot be used instead, because
/// goals pay into it at midnight.
fn read_invested_coins(save_path: &str) -> i64 {
    isozoo::check_save(save_path.to_owned()).unwrap();
    let totals = Game::inspect(save_path.to_owned()).unwrap().history(Book::Wallet).unwrap().totals;
    totals.iter().filter(|total| total.kind == EntryKind::Investment).map(|total| -total.coins).sum()
}

#[test]
fn status_after_a_kill_equals_the_last_reply() {
    let directory = WorkingDirectory::create();
    let mut child = directory.spawn_script_with_save();
    let mut reply_lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut last_reply = String::new();
    for line in [
        NEW_GAME_LINE,
        r#"{"do": "build_shop", "kind": "food", "x": 1, "y": 0}"#,
        r#"{"at": "2027-01-02T09:20:00Z", "do": "invest", "coins": 5}"#,
        STATUS_LINE,
    ] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        last_reply = reply_lines.next().unwrap().unwrap();
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let replies = directory.run_script_with_save(format!("{NEW_GAME_LINE}\n{STATUS_LINE}"));
    assert_eq!(replies[0]["error"]["code"], "SAVE_EXISTS");
    assert_eq!(replies[1], serde_json::from_str::<Value>(&last_reply).unwrap());
}

/// Each line advances 20 seconds and invests one coin, so the kills occur during opens, commits, checkpoints, backups
/// and shutdowns. `KILLS` sets their number.
#[test]
fn kill_at_a_random_time_loses_no_acknowledged_command() {
    const MAX_LINE_COUNT: i32 = 30;
    const MAX_DELAY_AFTER_SPAWN_US: i32 = 15_000;
    const MAX_DELAY_AFTER_REPLY_US: i32 = 3000;

    let directory = WorkingDirectory::create();
    let save_path = directory.resolve_path("zoo.sqlite");
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let new_game =
        json!({"at": "2027-01-02T09:00:00Z", "do": "new_game", "seed": 7, "name": "Ada", "wallet": 1_000_000});
    directory.run_script_with_save(new_game.to_string());

    let kill_count = read_env_number("KILLS", 100);
    let mut interrupted_count = 0;
    let mut previous_coins = 0;
    let mut wall_ms = START_TIME_MS;
    for kill_index in 0..kill_count {
        let mut child = directory.spawn_script_with_save();
        let mut stdin = child.stdin.take().unwrap();
        let line_count = 1 + generator.sample_below(MAX_LINE_COUNT);
        for _ in 0..line_count {
            wall_ms += 20 * SECOND_MS;
            let timestamp = jiff::Timestamp::from_millisecond(wall_ms).unwrap();
            writeln!(stdin, "{}", json!({"at": timestamp, "do": "invest", "coins": 1})).unwrap();
        }
        drop(stdin);
        let mut reply_lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let awaited_reply_count = generator.sample_below(line_count + 1) as usize;
        let mut replies: Vec<String> = reply_lines.by_ref().take(awaited_reply_count).collect();
        let max_delay_us = if replies.is_empty() { MAX_DELAY_AFTER_SPAWN_US } else { MAX_DELAY_AFTER_REPLY_US };
        std::thread::sleep(Duration::from_micros(generator.sample_below(max_delay_us) as u64));
        child.kill().unwrap();
        if !child.wait().unwrap().success() {
            interrupted_count += 1;
        }
        replies.extend(reply_lines);
        assert!(replies.iter().all(|reply| reply.starts_with("{\"ok\"")), "{replies:?}");

        // The kill can occur between the commit of a command and its reply.
        let saved_coins = read_invested_coins(save_path.to_str().unwrap());
        let unacknowledged_count = saved_coins - previous_coins - replies.len() as i64;
        assert!((0..=1).contains(&unacknowledged_count), "kill {kill_index}: {previous_coins} became {saved_coins}");
        previous_coins = saved_coins;
    }
    println!("{interrupted_count} of {kill_count} kills interrupted the process; {previous_coins} commands are saved");
    assert!(interrupted_count > kill_count / 2);
    for file_name in directory.list_file_names() {
        assert!(!file_name.contains(".damaged"));
        let is_backup = file_name.ends_with(|character: char| character.is_ascii_digit());
        if is_backup {
            isozoo::check_save(directory.resolve_path(&file_name).to_str().unwrap().to_owned()).unwrap();
        }
    }
}

/// `LINES` sets the number of mutated lines.
#[test]
fn mutated_line_gets_exactly_one_reply() {
    /// Replacement bytes exclude the line feed, which would split the line.
    const MIN_REPLACEMENT_BYTE: u8 = b'\n' + 1;

    let valid_lines = [
        r#"{"do": "build_shop", "kind": "food", "x": 1, "y": 0}"#,
        r#"{"do": "lay_path", "points": [{"x": 0, "y": 1}, {"x": 9, "y": 9}]}"#,
        r#"{"at": "2027-01-02T09:01:00Z", "zone": "Europe/Paris", "uptime_ms": 5, "boot": "a", "ask": "status"}"#,
        r#"{"do": "store_update", "store": "apple", "id": "1", "product": "vip_subscription", "state": "active", "stated_at": "2027-01-02T09:00:00Z"}"#,
        r#"{"ask": "tiles", "area": {"start": {"x": 0, "y": 0}, "end": {"x": 2, "y": 2}}}"#,
        r#"{"ask": "check", "command": {"do": "invest", "coins": 5}}"#,
        r#"{"ask": "payout", "pool": 100, "winners": 2, "losers": 1}"#,
        r#"{"ask": "verify_code", "code": "ZOO1.AAAAAAAAAAAAAAAA"}"#,
    ];
    let deep_nesting = "[".repeat(30_000);
    let long_number = "9".repeat(70_000);
    let insertions = [
        "-",
        "99999999999999999999",
        "2147483647",
        "1e999",
        "\"",
        "\\ud800",
        "\0",
        "🦒",
        "null",
        &deep_nesting,
        &long_number,
    ];
    let replacement_byte_count = (MIN_REPLACEMENT_BYTE..=u8::MAX).len() as i32;
    let mut generator = CommandGenerator::new(read_env_number("SEED", 1));
    let mut lines = vec![NEW_GAME_LINE.as_bytes().to_vec()];
    for _ in 0..read_env_number("LINES", 3000) {
        let mut line = generator.choose_item(&valid_lines).as_bytes().to_vec();
        let offset = generator.sample_below(line.len() as i32) as usize;
        match generator.sample_below(4) {
            0 => line[offset] = MIN_REPLACEMENT_BYTE + generator.sample_below(replacement_byte_count) as u8,
            1 => {
                line.remove(offset);
            }
            2 => line.truncate(offset + 1),
            _ => {
                line.splice(offset..offset, generator.choose_item(&insertions).bytes());
            }
        }
        lines.push(line);
    }
    lines.push(br#"{"ask": "audit"}"#.to_vec());
    let replies = run_script(lines.join(&b'\n'));
    assert_eq!(replies.len(), lines.len());
    assert!(replies.iter().all(|reply| reply["error"]["code"] != "INTERNAL"));
    assert!(replies.last().unwrap().get("ok").is_some());
}

#[test]
fn deleted_save_is_restored_by_a_query_and_replaced_by_new_game() {
    let directory = WorkingDirectory::create();
    directory.run_script_with_save(NEW_GAME_LINE);
    for line in [STATUS_LINE, NEW_GAME_LINE] {
        std::fs::remove_file(directory.resolve_path("zoo.sqlite")).unwrap();
        assert!(directory.run_script_with_save(line)[0].get("ok").is_some());
    }
}
