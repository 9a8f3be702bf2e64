//! Reads the text files that the subcommands take as arguments.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

/// Returns a UTF-8 reader of `source`. A byte-order mark selects the encoding, and is removed.
pub fn decode_text(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(source)
}

/// Returns the text of the rules file at `path`. Fails if it is unreadable, too long or invalid.
pub fn read_rules(path: &Path) -> Result<String> {
    let describe_error = || format!("cannot read {}", path.display());
    let file = File::open(path).with_context(describe_error)?;
    // One byte past the limit is enough for `check_rules` to reject an oversized file.
    let limit_bytes = isozoo::MAX_RULES_BYTES as u64 + 1;
    let text = io::read_to_string(decode_text(file).take(limit_bytes)).with_context(describe_error)?;
    isozoo::check_rules(text.clone()).with_context(|| path.display().to_string())?;
    Ok(text)
}
