//! The text form of a challenge code, and the search for one inside a message.
//!
//! A code is `ZOO<format version>.<base64>`. Its bytes are a header, a DEFLATE stream, and a digest of those two. The
//! stream marks its own end, so the code's length is known whatever text follows it.

use base64::Engine;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::{STANDARD_NO_PAD, URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};
use percent_encoding::percent_decode_str;
use xxhash_rust::xxh3::xxh3_64;

use super::turn::MAX_TOTAL_MOVE_BYTES;
use crate::model::{GameError, MAX_NAME_BYTES, Result, require};

/// The maximum length in bytes of a challenge code together with the message around it.
pub const MAX_CODE_BYTES: i32 = 60_000;

const CODE_PREFIX: &str = "ZOO";
const FORMAT_VERSION: &str = "1";
const COMPRESSION_LEVEL: u8 = 9;
/// The length of the header and of the trailing digest, each a little-endian `u32`.
const DIGEST_BYTES: usize = size_of::<u32>();
/// The allowance for the payload's fields other than the name and the moves.
const MAX_FIXED_FIELD_BYTES: usize = 96;
const MAX_PAYLOAD_BYTES: usize = MAX_FIXED_FIELD_BYTES + MAX_NAME_BYTES + MAX_TOTAL_MOVE_BYTES;
const BASE64_BLOCK_CHARS: usize = 4;
/// A link that a mail filter wraps in another link is percent-encoded once per layer.
const MAX_PERCENT_ENCODING_LAYERS: usize = 3;

/// A base64 alphabet in which a code can be written.
struct Alphabet {
    engine: GeneralPurpose,
    /// The two characters that are not letters or digits.
    symbols: [char; 2],
}

/// Codes are written in the first. Release 0.1 wrote the second.
const ALPHABETS: [Alphabet; 2] = [
    Alphabet { engine: URL_SAFE_NO_PAD, symbols: ['-', '_'] },
    Alphabet { engine: STANDARD_NO_PAD, symbols: ['+', '/'] },
];

/// The data that a code carries.
pub(super) struct CodeContent {
    pub header: u32,
    pub payload: Vec<u8>,
}

impl Alphabet {
    fn contains(&self, character: char) -> bool {
        character.is_ascii_alphanumeric() || self.symbols.contains(&character)
    }

    /// Decodes the code whose base64 starts `text`, skipping characters outside this alphabet. Returns `None` unless it
    /// is complete and matches its digest. `payload_buffer` is temporary storage that bounds the payload's length.
    fn decode_content(&self, text: &str, payload_buffer: &mut [u8]) -> Option<CodeContent> {
        let base64_text: String = text.chars().filter(|&character| self.contains(character)).collect();
        // An incomplete last block holds at most a part of the digest, so the stream is still whole without it.
        let block_chars: usize = base64_text.len() - base64_text.len() % BASE64_BLOCK_CHARS;
        let leading_bytes: Vec<u8> = self.engine.decode(&base64_text[..block_chars]).ok()?;
        let (header, stream) = leading_bytes.split_first_chunk::<DIGEST_BYTES>()?;
        let flags: u32 = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
        let (status, stream_length, payload_length) =
            decompress(&mut DecompressorOxide::new(), stream, payload_buffer, 0, flags);
        if status != TINFLStatus::Done {
            return None;
        }

        let has_padding: bool = false;
        let code_chars: usize = base64::encoded_len(DIGEST_BYTES + stream_length + DIGEST_BYTES, has_padding)?;
        let code_bytes: Vec<u8> = self.engine.decode(base64_text.get(..code_chars)?).ok()?;
        let (digested_bytes, digest) = code_bytes.split_last_chunk()?;
        (u32::from_le_bytes(*digest) == compute_digest(digested_bytes)).then(|| CodeContent {
            header: u32::from_le_bytes(*header),
            payload: payload_buffer[..payload_length].to_vec(),
        })
    }
}

/// Returns the low 32 bits of the XXH3 hash of `bytes`.
pub(super) fn compute_digest(bytes: &[u8]) -> u32 {
    xxh3_64(bytes) as u32
}

/// Returns the code for `content`. None of its characters needs escaping in a URL.
pub(super) fn format_code(content: &CodeContent) -> String {
    let mut bytes: Vec<u8> = content.header.to_le_bytes().to_vec();
    bytes.extend(compress_to_vec(&content.payload, COMPRESSION_LEVEL));
    let digest: u32 = compute_digest(&bytes);
    bytes.extend(digest.to_le_bytes());
    format!("{CODE_PREFIX}{FORMAT_VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Returns the content of the first intact code in `message`.
///
/// Fails with `CodeTooLong` if `message` exceeds [`MAX_CODE_BYTES`]. If no code is intact, fails with `NotACode` when
/// there is no prefix, with `CodeFromOtherRules` when the first prefix has another format version, and otherwise with
/// `CodeDamaged`.
pub(super) fn find_code(message: &str) -> Result<CodeContent> {
    require(message.len() <= MAX_CODE_BYTES as usize, GameError::CodeTooLong { max_bytes: MAX_CODE_BYTES })?;
    let text: String = extract_code_characters(message);
    let segments: Vec<&str> = text.split('.').collect();
    let mut payload_buffer: Vec<u8> = vec![0; MAX_PAYLOAD_BYTES];
    let mut first_error: Option<GameError> = None;
    for (preceding_text, base64_text) in segments.iter().zip(&segments[1..]) {
        let Some(format_version) = find_trailing_format_version(preceding_text) else { continue };
        if format_version != FORMAT_VERSION {
            first_error.get_or_insert(GameError::CodeFromOtherRules);
            continue;
        }
        let decode_content = |alphabet: &Alphabet| alphabet.decode_content(base64_text, &mut payload_buffer);
        if let Some(content) = ALPHABETS.iter().find_map(decode_content) {
            return Ok(content);
        }
        first_error.get_or_insert(GameError::CodeDamaged);
    }
    Err(first_error.unwrap_or(GameError::NotACode))
}

/// Percent-decodes `message` and removes each character that no code contains, such as line breaks, quotation prefixes
/// and direction marks.
fn extract_code_characters(message: &str) -> String {
    let mut text: String = message.to_owned();
    for _ in 0..MAX_PERCENT_ENCODING_LAYERS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text.retain(|character| character == '.' || ALPHABETS.iter().any(|alphabet| alphabet.contains(character)));
    text
}

/// Returns the digits at the end of `text`, if there are any and they follow [`CODE_PREFIX`].
fn find_trailing_format_version(text: &str) -> Option<&str> {
    let (_, version) = text.rsplit_once(CODE_PREFIX)?;
    let is_number: bool = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some(version)
}
