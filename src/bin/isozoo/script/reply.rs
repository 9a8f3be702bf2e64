//! The JSON form of a line's result.

use isozoo::{GameError, Language};
use serde::Serialize;
use serde_json::{Value, json};

/// The reason why a line has an `error` reply.
pub enum LineError {
    Game(GameError),
    /// The line could not be parsed. Contains the cause.
    Malformed(String),
    NoGame,
}

impl From<GameError> for LineError {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

/// Returns the `ok` or `error` object for the `result` of line `line_number`, which counts from 1.
pub fn build_reply(result: Result<Value, LineError>, line_number: u64) -> Value {
    let error = match result {
        Ok(value) => return json!({"ok": value}),
        Err(LineError::Game(error)) => serialize_with_text(&error, error.text(Language::English)),
        Err(LineError::Malformed(cause)) => {
            json!({"code": "MALFORMED_LINE", "line": line_number, "text": format!("Line {line_number}: {cause}")})
        }
        Err(LineError::NoGame) => json!({"code": "NO_GAME", "text": "There is no game yet. Start with new_game."}),
    };
    json!({"error": error})
}

/// Serializes `record`, an error or an event, and adds its localized message as the member `text`.
pub fn serialize_with_text(record: &impl Serialize, text: String) -> Value {
    let mut value = json!(record);
    value["text"] = text.into();
    value
}
