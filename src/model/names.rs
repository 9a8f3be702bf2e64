//! Validation, comparison and bidirectional isolation of the names of profiles, entrants and animals.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{GameError, Result, require};

/// The maximum length of a profile's or an animal's name, in extended grapheme clusters.
pub const MAX_NAME_CHARS: i32 = 40;

/// The maximum length of a name before trimming: 40 of the longest emoji sequences fit. It bounds a journal entry,
/// because a grapheme cluster can have any length.
pub(crate) const MAX_NAME_BYTES: usize = 1536;

const INVALID_NAME: GameError = GameError::InvalidName { max_chars: MAX_NAME_CHARS };

const LINE_SEPARATOR: char = '\u{2028}';
const PARAGRAPH_SEPARATOR: char = '\u{2029}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_DIRECTIONAL_ISOLATE: char = '\u{2069}';
const BLANK_BRAILLE_PATTERN: char = '\u{2800}';

/// A name without the differences that a reader would miss: case, normalization form, spacing and invisible characters.
#[derive(PartialEq, Eq)]
pub(crate) struct NameKey(String);

impl NameKey {
    pub fn new(name: &str) -> Self {
        let spaced_name: String = name.replace(BLANK_BRAILLE_PATTERN, " ");
        let visible_name: String = spaced_name.chars().filter(|&character| !is_invisible(character)).nfkc().collect();
        // The round trip through uppercase also folds `ß` and the final sigma.
        let folded_name: String = visible_name.to_uppercase().to_lowercase().nfkc().collect();
        let words: Vec<&str> = folded_name.split_whitespace().collect();
        Self(words.join(" "))
    }

    /// Whether the name has no visible character.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

/// Returns `name` without leading and trailing whitespace. This is the rule for stored names, so it must keep accepting
/// every name that an earlier release accepted.
///
/// Fails with `InvalidName` if the result is empty, exceeds `MAX_NAME_CHARS` or contains a control character, or if
/// `name` exceeds `MAX_NAME_BYTES`.
pub(crate) fn validate_name(name: &str) -> Result<String> {
    let trimmed_name: &str = name.trim();
    let is_valid: bool = name.len() <= MAX_NAME_BYTES
        && (1..=MAX_NAME_CHARS as usize).contains(&trimmed_name.graphemes(true).count())
        && !trimmed_name.contains(char::is_control);
    require(is_valid, INVALID_NAME)?;
    Ok(trimmed_name.to_owned())
}

/// Checks a name that the player enters. Fails with `InvalidName` if [`validate_name`] does, or if `name` is blank or has
/// several lines, and with `NameTaken` if it has the [`NameKey`] of one of `other_names`.
pub(crate) fn check_new_name<'a>(name: &str, other_names: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let name: String = validate_name(name)?;
    let key: NameKey = NameKey::new(&name);
    require(!key.is_blank() && !name.contains([LINE_SEPARATOR, PARAGRAPH_SEPARATOR]), INVALID_NAME)?;
    let is_taken: bool = other_names.into_iter().any(|other_name| NameKey::new(other_name) == key);
    require(!is_taken, GameError::NameTaken { name })
}

/// Returns `name` followed by `number` in parentheses. The end of `name` is cut as needed to keep the result valid.
pub(crate) fn append_name_number(name: &str, number: i32) -> String {
    let mut graphemes: Vec<&str> = name.graphemes(true).collect();
    loop {
        match validate_name(&format!("{} ({number})", graphemes.concat())) {
            Ok(numbered_name) => return numbered_name,
            Err(_) => graphemes.pop(),
        };
    }
}

/// Returns `text` in a form that cannot reorder the sentence around it, as in section 2.4 of UAX #9. Every supported
/// language is written left to right, so a `text` with no directional character is returned unchanged.
pub(crate) fn isolate_text(text: &str) -> String {
    if !text.contains(affects_direction) {
        return text.to_owned();
    }
    let mut isolated_text: String = String::from(FIRST_STRONG_ISOLATE);
    let mut open_isolate_count: usize = 1;
    for character in text.chars() {
        match character {
            LEFT_TO_RIGHT_ISOLATE..=FIRST_STRONG_ISOLATE => open_isolate_count += 1,
            POP_DIRECTIONAL_ISOLATE if open_isolate_count > 1 => open_isolate_count -= 1,
            // Either would terminate the outer isolate.
            POP_DIRECTIONAL_ISOLATE | PARAGRAPH_SEPARATOR => continue,
            _ => {}
        }
        isolated_text.push(character);
    }
    isolated_text.extend(std::iter::repeat_n(POP_DIRECTIONAL_ISOLATE, open_isolate_count));
    isolated_text
}

/// Whether `character` is a directional formatting character, or in a block that Unicode reserves for right-to-left
/// scripts.
const fn affects_direction(character: char) -> bool {
    let is_formatting: bool = matches!(character, '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_right_to_left: bool = matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{feff}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    );
    is_formatting || is_right_to_left
}

/// Whether `character` has the Unicode property `Default_Ignorable_Code_Point`, or is an interlinear annotation mark.
const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
