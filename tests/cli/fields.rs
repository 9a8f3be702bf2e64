//! `isozoo script` ignores no field of a line, at any depth.

use serde_json::{Value, json};

use crate::support::*;

/// Asserts that each line gets `MALFORMED_LINE` with a text that names its field, and has no effect.
fn assert_lines_rejected(lines_and_fields: &[(String, String)]) {
    let mut lines = vec![NEW_GAME_LINE, STATUS_LINE];
    lines.extend(lines_and_fields.iter().map(|(line, _)| line.as_str()));
    lines.push(STATUS_LINE);
    let replies = run_script(lines.join("\n"));
    assert_eq!(replies.len(), lines.len());
    for ((line, field), reply) in lines_and_fields.iter().zip(&replies[2..]) {
        assert_eq!(reply["error"]["code"], "MALFORMED_LINE", "{line}: {reply}");
        assert!(reply["error"]["text"].as_str().unwrap().contains(&format!("`{field}`")), "{line}: {reply}");
    }
    assert_eq!(replies.last(), Some(&replies[1]));
}

/// Returns one valid line for each shape of request. Every field in them is required.
fn create_minimal_lines() -> Vec<Value> {
    let area = json!({"start": {"x": 0, "y": 0}, "end": {"x": 2, "y": 2}});
    let purchase = json!({"id": "1", "product": "vip_subscription", "state": "active"});
    let commands = [
        json!({"do": "claim_grant"}),
        json!({"do": "invest", "coins": 1}),
        json!({"do": "lay_path", "points": [{"x": 0, "y": 1}, {"x": 0, "y": 2}]}),
        json!({"do": "dig_water", "area": area}),
        json!({"do": "store_snapshot", "store": "google", "purchases": [purchase]}),
    ];
    let mut lines = vec![
        json!({"do": "new_game", "seed": 7, "name": "Ada"}),
        json!({"do": "save"}),
        json!({"do": "export_save", "path": "zoo.isozoo"}),
        json!({"do": "import_save", "path": "zoo.isozoo"}),
        json!({"ask": "vip"}),
        json!({"ask": "tiles", "area": area}),
        json!({"ask": "sale_value", "level": 1, "product": "plush", "season": "winter", "weather": "mild"}),
    ];
    for command in commands {
        lines.push(json!({"ask": "check", "command": command}));
        lines.push(json!({"ask": "forecast", "command": command}));
        lines.push(command);
    }
    lines
}

/// Returns the JSON pointer of every object in `value`, whose own pointer is `pointer`.
fn list_object_pointers(value: &Value, pointer: &str) -> Vec<String> {
    let mut pointers = Vec::new();
    if let Value::Object(fields) = value {
        pointers.push(pointer.to_owned());
        for (key, field) in fields {
            pointers.extend(list_object_pointers(field, &format!("{pointer}/{key}")));
        }
    } else if let Value::Array(items) = value {
        for (index, item) in items.iter().enumerate() {
            pointers.extend(list_object_pointers(item, &format!("{pointer}/{index}")));
        }
    }
    pointers
}

#[test]
fn line_with_an_unknown_or_missing_field_at_any_depth_is_rejected_with_its_name() {
    let mut cases = Vec::new();
    for line in create_minimal_lines() {
        for pointer in list_object_pointers(&line, "") {
            let mut extended_line = line.clone();
            extended_line.pointer_mut(&pointer).unwrap()["extra"] = 1.into();
            cases.push((extended_line.to_string(), "extra".to_owned()));
            for key in line.pointer(&pointer).unwrap().as_object().unwrap().keys() {
                let mut reduced_line = line.clone();
                reduced_line.pointer_mut(&pointer).unwrap().as_object_mut().unwrap().remove(key);
                cases.push((reduced_line.to_string(), key.clone()));
            }
        }
    }
    assert_lines_rejected(&cases);
}

#[test]
fn line_with_a_duplicate_or_ineffective_field_is_rejected_with_its_name() {
    let cases = [
        (r#"{"zone": "Nowhere", "ask": "vip"}"#, "zone"),
        (r#"{"uptime_ms": 5, "ask": "vip"}"#, "uptime_ms"),
        (r#"{"at": null, "boot": "a", "do": "invest", "coins": 1}"#, "boot"),
        (r#"{"zone": "UTC"}"#, "at"),
        (r#"{"at": "2027-01-02T10:00:00Z", "extra": 1}"#, "extra"),
        (r#"{"ask": "check", "command": {"do": "undo", "at": "2027-01-02T10:00:00Z"}}"#, "at"),
        (r#"{"do": "invest", "coins": 1, "coins": 2}"#, "coins"),
        (r#"{"do": "lay_path", "points": [{"x": 0, "y": 1, "y": 2}]}"#, "y"),
    ];
    assert_lines_rejected(&cases.map(|(line, field)| (line.to_owned(), field.to_owned())));
}
