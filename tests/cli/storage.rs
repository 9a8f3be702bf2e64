//! The script lines `save`, `export_save` and `import_save`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::*;

const SAVE_LINE: &str = r#"{"do": "save"}"#;
const EXPORT_LINE: &str = r#"{"do": "export_save", "path": "zoo.isozoo"}"#;
const IMPORT_LINE: &str = r#"{"do": "import_save", "path": "zoo.isozoo"}"#;
const INVEST_LINE: &str = r#"{"do": "invest", "coins": 5}"#;

#[test]
fn save_line_writes_a_checkpoint_before_its_reply() {
    let directory = WorkingDirectory::create();
    let mut child = directory.spawn_script_with_save();
    let mut reply_lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for line in [NEW_GAME_LINE, INVEST_LINE, SAVE_LINE] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert!(reply_lines.next().unwrap().unwrap().starts_with(r#"{"ok""#), "{line}");
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let report = isozoo::check_save(directory.resolve_path("zoo.sqlite").to_str().unwrap().to_owned()).unwrap();
    assert_eq!(report.journal_marks, 0);
    assert_eq!(report.wallet, 995);
}

#[test]
fn latest_export_imported_into_another_save_restores_the_status() {
    let directory = WorkingDirectory::create();
    let export_script = [NEW_GAME_LINE, SAVE_LINE, EXPORT_LINE, INVEST_LINE, EXPORT_LINE, STATUS_LINE].join("\n");
    let export_replies = parse_json_lines(&directory.run_with_input(&["script"], export_script));
    assert!(export_replies.iter().all(|reply| reply.get("ok").is_some()), "{export_replies:?}");
    let expected_status = &export_replies[5];

    let other_game_line = r#"{"at": "2027-01-02T09:00:00Z", "do": "new_game", "seed": 8, "name": "Bo"}"#;
    let import_script = [other_game_line, IMPORT_LINE, STATUS_LINE, r#"{"ask": "events"}"#].join("\n");
    let import_replies = directory.run_script_with_save(import_script);
    assert_eq!(import_replies[1], json!({"ok": {}}));
    assert_eq!(&import_replies[2], expected_status);
    let events = import_replies[3]["ok"]["events"].as_array().unwrap();
    assert!(events.iter().any(|event| event["code"] == "SAVE_IMPORTED"), "{events:?}");
    assert_eq!(&directory.run_script_with_save(STATUS_LINE)[0], expected_status);
}

#[test]
fn failed_export_or_import_gets_an_error_reply_and_changes_nothing() {
    let directory = WorkingDirectory::create_with_save();
    directory.write_file("notes.txt", "not a save");
    for (operation, path, expected_code) in [
        ("import_save", "missing", "SAVE_NOT_FOUND"),
        ("import_save", "notes.txt", "NOT_A_SAVE"),
        ("export_save", "missing/zoo.isozoo", "SAVE_FAILED"),
        ("export_save", "zoo.sqlite", "SAVE_EXISTS"),
    ] {
        let line = json!({"do": operation, "path": path});
        let replies = directory.run_script_with_save(format!("{STATUS_LINE}\n{line}\n{STATUS_LINE}"));
        assert_eq!(replies[1]["error"]["code"], expected_code, "{line}");
        assert_eq!(replies[2], replies[0]);
    }
}

#[test]
fn storage_line_without_a_game_gets_no_game() {
    let replies = run_script([SAVE_LINE, EXPORT_LINE, IMPORT_LINE].join("\n"));
    let codes: Vec<_> = replies.iter().map(|reply| &reply["error"]["code"]).collect();
    assert_eq!(codes, ["NO_GAME"; 3]);
}
