//! Finding a challenge code inside a message.

use isozoo::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::support::*;

/// The output of the released `isozoo script`, whose last line holds a code in the standard base64 alphabet.
const RELEASED_CODE_REPLY: &str = include_str!("../recorded/release-0.1/challenge-code.expected.jsonl");

fn encode_percent(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// Returns `code` in lines of 40 characters, each after `line_prefix`.
fn wrap_code(code: &str, line_prefix: &str) -> String {
    let lines = code.as_bytes().chunks(40).map(|line| format!("{line_prefix}{}\r\n", str::from_utf8(line).unwrap()));
    lines.collect()
}

/// Returns messages as chat and mail apps deliver them, each of which contains `code`.
fn list_messages(code: &str) -> Vec<String> {
    vec![
        format!("{code} Good luck!"),
        format!("{code}Good luck"),
        format!("{code}🦓"),
        format!("Meet me at the ZOO. Or try {code}. See example.com/a+b_c-d."),
        format!("“{code}”"),
        format!("'{code}=='"),
        format!("{code}\n\n-- \nAda Lovelace\n+44 20 7946 0000\nSent from my phone"),
        format!("\u{feff}\u{202b}שלום \u{2066}{code}\u{2069}\u{202c}\u{200f}"),
        format!("Sure!\n\nOn Monday, Ada wrote:\n{}> > Good luck", wrap_code(code, "> > ")),
        format!("Subject: ZOO1.abc…\n\n{}", wrap_code(code, "| ")),
        format!("https://example.com/share?text={}&via=chat", encode_percent(&format!("Beat this: {code} 100%"))),
        encode_percent(&encode_percent(&wrap_code(code, "> "))),
    ]
}

#[test]
fn code_is_url_safe() {
    for &challenge in Challenge::ALL {
        let code = record_run(challenge).code;
        assert!(code.chars().all(|character| character.is_ascii_alphanumeric() || "-_.".contains(character)), "{code}");
    }
}

#[test]
fn code_in_either_alphabet_is_found_in_any_message() {
    let RecordedRun { code, score } = record_run(Challenge::Welfare);
    let standard_alphabet_code = code.replace('-', "+").replace('_', "/");
    assert_ne!(standard_alphabet_code, code);
    let recipient = TestGame::create_starter(2);
    for message in [list_messages(&code), list_messages(&standard_alphabet_code)].concat() {
        assert_eq!(recipient.verify_code(message.clone()).map(|run| run.score), Ok(score), "{message}");
        recipient.expect_success(Command::AcceptChallenge { code: message });
        recipient.expect_success(Command::CancelTournament);
    }
}

#[test]
fn truncated_code_is_reported_as_damaged_in_any_message() {
    let code = record_run(Challenge::Welfare).code;
    let recipient = TestGame::create_starter(2);
    for message in list_messages(&code[..code.len() - 8]) {
        assert_eq!(expect_code_error(&recipient, &message), GameError::CodeDamaged, "{message}");
    }
}

#[test]
fn released_code_is_reported_as_from_another_version_in_any_message() {
    let code = RELEASED_CODE_REPLY.split('"').find(|text| text.starts_with("ZOO1.")).unwrap();
    let recipient = TestGame::create_starter(2);
    for message in list_messages(code) {
        assert_eq!(expect_code_error(&recipient, &message), GameError::CodeFromOtherRules, "{message}");
    }
}
