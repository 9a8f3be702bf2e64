//! Exit statuses and error messages.

use std::process::Stdio;

use crate::support::*;

const USAGE_ERROR_STATUS: i32 = 2;
const BROKEN_PIPE_STATUS: i32 = 141;

/// Returns a pipe whose read end is closed, so that every write fails.
fn create_closed_pipe() -> Stdio {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    writer.into()
}

#[test]
fn invalid_or_missing_input_file_fails_with_the_cause() {
    let directory = WorkingDirectory::create();
    directory.write_file("invalid", "[time]\nawake_hours = 0\n");
    let cases: [(&[&str], &str); _] = [
        (&["check", "invalid"], "not an isozoo save"),
        (&["check", "missing"], "no save"),
        (&["script", "--rules", "invalid"], "line 2"),
        (&["balance", "--rules", "invalid"], "line 2"),
        (&["script", "--save", "invalid"], "not an isozoo save"),
    ];
    for (arguments, expected_cause) in cases {
        assert_failure(&directory.run_with_input(arguments, NEW_GAME_LINE), expected_cause);
    }
}

#[test]
fn unusable_path_fails_with_the_path_before_any_output() {
    let directory = WorkingDirectory::create_with_save();
    std::fs::create_dir(directory.resolve_path("subdirectory")).unwrap();
    let cases: [(&[&str], &str); _] = [
        (&["script", "--save", "missing/zoo"], "missing/zoo"),
        (&["script", "--save", "subdirectory"], "subdirectory"),
        (&["script", "--rules", "missing.toml"], "missing.toml"),
        (&["script", "missing.jsonl"], "missing.jsonl"),
        (&["script", "subdirectory"], "subdirectory"),
        (&["check", "subdirectory"], "subdirectory"),
        (&["render", "missing.sqlite", "--out", "zoo.png"], "missing.sqlite"),
        (&["render", "zoo.sqlite", "--out", "missing/zoo.png"], "missing/zoo.png"),
        (&["balance", "--chart", "missing/chart.svg"], "missing/chart.svg"),
        (&["demo", "--out", "zoo.sqlite/demo"], "zoo.sqlite/demo"),
        (&["bench", "--saves", "zoo.sqlite/saves"], "zoo.sqlite/saves"),
    ];
    for (arguments, expected_path) in cases {
        let output = directory.run_with_input(arguments, NEW_GAME_LINE);
        assert_failure(&output, expected_path);
        assert!(output.stdout.is_empty(), "{output:?}");
    }
}

#[test]
fn script_whose_save_cannot_be_created_replies_with_the_error_and_fails() {
    let overlong_name = "x".repeat(300);
    let output = WorkingDirectory::create().run_with_input(&["script", "--save", &overlong_name], NEW_GAME_LINE);
    assert_failure(&output, &overlong_name);
    assert!(output.stdout.starts_with(br#"{"error""#), "{output:?}");
}

#[test]
fn invalid_option_is_a_usage_error() {
    let directory = WorkingDirectory::create();
    let cases: [(&[&str], &str); _] = [
        (&["bench", "--only", "nope"], "catch_up, edits"),
        (&["bench", "--saves", "saves", "--json"], "--json"),
        (&["bench", "--saves", "saves", "--only", "frame"], "--only"),
        (&["balance", "--only", "nope"], "casual"),
        (&["script", "--save", ""], "--save"),
        (&["render", "zoo.sqlite", "--out", "zoo.png", "--size", "0x5"], "1 to 8192"),
    ];
    for (arguments, expected_hint) in cases {
        let output = directory.run_isozoo(arguments);
        assert_eq!(output.status.code(), Some(USAGE_ERROR_STATUS), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(expected_hint), "{output:?}");
    }
}

#[test]
fn subcommand_with_a_closed_stdout_exits_with_141_and_no_error_message() {
    let directory = WorkingDirectory::create_with_save();
    let wall_ms = START_TIME_MS.to_string();
    let cases: [&[&str]; _] = [
        &["--help"],
        &["demo"],
        &["script"],
        &["check", "zoo.sqlite"],
        &["bench", "--only", "edits"],
        &["launch", "zoo.sqlite", &wall_ms, "0"],
        &["balance", "--days", "1", "--only", "only_shops"],
    ];
    for arguments in cases {
        let mut command = directory.create_command(arguments);
        let output = command.stdin(create_stdin(NEW_GAME_LINE)).stdout(create_closed_pipe()).output().unwrap();
        assert_eq!(output.status.code(), Some(BROKEN_PIPE_STATUS), "{arguments:?}: {output:?}");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("isozoo:"), "{arguments:?}: {output:?}");
    }
}

#[test]
fn script_with_a_closed_stdout_stops_after_one_line_and_saves() {
    let directory = WorkingDirectory::create_with_save();
    let input = [r#"{"do": "invest", "coins": 1}"#; 5].join("\n");
    let mut command = directory.create_command(SCRIPT_WITH_SAVE);
    command.stdin(create_stdin(input)).stdout(create_closed_pipe()).status().unwrap();
    let report = isozoo::check_save(directory.resolve_path("zoo.sqlite").to_str().unwrap().to_owned()).unwrap();
    assert_eq!(report.wallet, 999);
    assert_eq!(report.journal_marks, 0);
}

#[test]
fn closed_stderr_does_not_change_the_exit_status() {
    let directory = WorkingDirectory::create();
    let cases: [(&[&str], i32); _] =
        [(&["check", "missing"], 1), (&["balance", "--days", "1", "--only", "only_shops"], 0)];
    for (arguments, expected_status) in cases {
        let output = directory.create_command(arguments).stderr(create_closed_pipe()).output().unwrap();
        assert_eq!(output.status.code(), Some(expected_status), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_device_fails_with_the_cause() {
    let directory = WorkingDirectory::create_with_save();
    let cases: [&[&str]; _] = [
        &["--version"],
        &["check", "zoo.sqlite"],
        &["script"],
        &["render", "zoo.sqlite", "--size", "1x1", "--out", "/dev/full"],
    ];
    for arguments in cases {
        let full_device = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut command = directory.create_command(arguments);
        let output = command.stdin(create_stdin(NEW_GAME_LINE)).stdout(full_device).output().unwrap();
        assert_failure(&output, "No space left");
    }
}
