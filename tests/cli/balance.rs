//! `isozoo balance` over one or two days. The default of 30 days is too slow for a test.

use serde_json::Value;

use crate::support::*;

fn run_balance_json(directory: &WorkingDirectory, extra_arguments: &[&str]) -> Value {
    let arguments = [&["balance", "--json"], extra_arguments].concat();
    parse_json_lines(&directory.run_isozoo(&arguments)).remove(0)
}

fn is_target_met(report: &Value, target_id: &str) -> bool {
    let target = report["targets"].as_array().unwrap().iter().find(|target| target["id"] == target_id);
    target.unwrap_or_else(|| panic!("the report has no target `{target_id}`"))["holds"].as_bool().unwrap()
}

#[test]
fn two_day_report_lists_every_player_and_meets_the_early_targets() {
    let directory = WorkingDirectory::create();
    let report = run_balance_json(&directory, &["--days", "2", "--seed", "11"]);
    let players = report["players"].as_array().unwrap();
    let actual_players: Vec<_> =
        players.iter().map(|player| (player["style"].as_str().unwrap(), player["vip"].as_bool().unwrap())).collect();
    let expected_players = ["keen", "casual", "idle", "careless"].map(|style| [(style, false), (style, true)]).concat();
    assert_eq!(actual_players, expected_players);
    for player in players {
        assert!((1..=20).contains(&player["first_sale_s"].as_i64().unwrap()));
        assert!(player["earned"].as_i64() > Some(0));
    }
    for id in ["first_sale", "first_upgrade", "new_animal", "something_new", "only_shops", "one_species", "recovery"] {
        assert!(is_target_met(&report, id), "{id} in {}", report["targets"]);
    }
    assert!(directory.list_file_names().is_empty(), "--json without --chart wrote a file");
}

#[test]
fn unbalanced_rules_miss_the_affected_targets() {
    let mut rules = isozoo::DEFAULT_RULES.to_owned();
    for (original, replacement) in [
        ("grant = 200", "grant = 0"),
        ("step_ms = 650", "step_ms = 800"),
        ("service_ms = 5000", "service_ms = 60000"),
        ("base = 100\n", "base = 9000\n"),
        ("most = 300", "most = 90000"),
    ] {
        rules = rules.replace(original, replacement);
    }
    let directory = WorkingDirectory::create();
    directory.write_file("unbalanced.toml", rules);
    let report = run_balance_json(&directory, &["--days", "1", "--only", "idle", "--rules", "unbalanced.toml"]);
    for id in ["first_sale", "first_upgrade", "entry_fee", "recovery"] {
        assert!(!is_target_met(&report, id), "{id} in {}", report["targets"]);
    }
}

#[derive(Debug, PartialEq)]
struct BalanceOutput {
    tables: String,
    chart: String,
}

fn run_careless_day(seed: &str) -> BalanceOutput {
    let directory = WorkingDirectory::create();
    let output = directory.run_isozoo(&["balance", "--days", "1", "--only", "careless", "--seed", seed]);
    let tables = String::from_utf8(output.stdout).unwrap();
    let chart = String::from_utf8(directory.read_file("balance.svg")).unwrap();
    BalanceOutput { tables, chart }
}

#[test]
fn same_seed_produces_the_same_tables_and_chart() {
    let output = run_careless_day("1");
    assert!(output.tables.contains("careless, VIP"));
    assert!(output.tables.contains("holds"));
    assert!(output.chart.contains("<polyline"));
    assert_eq!(run_careless_day("1"), output);
    assert_ne!(run_careless_day("2").tables, output.tables);
}
