//! Reads the payout cases in `tests/cases/payout.jsonl`.

use serde_json::Value;

/// Returns each case as an object with the script request in `line` and the expected reply in `ok`.
pub fn read_payout_cases() -> Vec<Value> {
    include_str!("../../cases/payout.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
