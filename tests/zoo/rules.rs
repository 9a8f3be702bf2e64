//! Parsing and validation of the rules file.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

#[test]
fn invalid_rule_error_reports_line_number_and_cause() {
    let cases = [
        ("step_ms = 650", "step_ms = 0", "0 is not between 100 and 800"),
        ("step_ms = 650", "step_ms = \"fast\"", "invalid type"),
        ("step_ms = 650", "stepms = 650", "unknown field `stepms`"),
        ("purse = [40, 320]", "purse = [320, 40]", "above its end"),
        ("diet = \"fruit\"", "diet = \"cake\"", "unknown variant `cake`"),
        ("id = \"gardening\"", "id = \"woodland\"", "used twice"),
        ("stock = 100", "stock = = 100", ""),
    ];
    for (pattern, replacement, expected_detail) in cases {
        let line_index = DEFAULT_RULES.lines().position(|line| line.contains(pattern)).unwrap();
        let result = check_rules(DEFAULT_RULES.replacen(pattern, replacement, 1));
        let Err(GameError::InvalidRules { line, detail }) = result else {
            panic!("`{replacement}`: expected InvalidRules, got {result:?}");
        };
        assert_eq!(line, line_index as i32 + 1, "`{replacement}`: {detail}");
        assert!(detail.contains(expected_detail), "`{replacement}`: {detail}");
    }
}

#[test]
fn rules_are_rejected_if_oversized_or_incompatible_with_starter_zoo() {
    let small_enclosure_rules = override_rules(&[("side = [2, 16]", "side = [2, 3]")]).unwrap();
    assert_matches!(check_rules(small_enclosure_rules), Err(GameError::InvalidRules { .. }));
    let oversized_rules = "#".repeat(MAX_RULES_BYTES as usize + 1);
    assert_matches!(check_rules(oversized_rules), Err(GameError::OutOfRange { .. }));
}

#[test]
fn rules_with_byte_order_mark_and_crlf_produce_same_checksum() {
    let compute_checksum = |rules| {
        let mut game = TestGame::create_in_memory(NewGame::new(1, "Ada"), rules);
        game.advance_by(HOUR_MS);
        game.checksum()
    };
    let windows_rules = format!("\u{feff}{}", DEFAULT_RULES.replace('\n', "\r\n"));
    assert_eq!(compute_checksum(Some(windows_rules)), compute_checksum(None));
}
