//! `isozoo script`: the serde form of the commands and queries, with one JSON reply for each input line.

mod interpreter;
mod json;
mod query;
mod reply;
mod request;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::NonEmptyStringValueParser;
use isozoo::{PathKind, classify_path};

use crate::input::{decode_text, read_rules};
use crate::output::check_file_path;
use interpreter::Interpreter;
use reply::{LineError, build_reply};
use request::parse_line;

/// The maximum length of a line, without its line feed.
const MAX_LINE_BYTES: u64 = 64 * 1024;

#[derive(clap::Args)]
pub struct Options {
    /// The save to continue or create; without it the game is in memory
    #[arg(long = "save", value_name = "FILE", value_parser = NonEmptyStringValueParser::new())]
    save_path: Option<String>,
    /// A rules file to use instead of the built-in one
    #[arg(long = "rules", value_name = "FILE")]
    rules_path: Option<PathBuf>,
    /// The script; without it, or as -, standard input
    #[arg(value_name = "SCRIPT")]
    script_path: Option<PathBuf>,
}

/// Executes the script, and saves the game even if reading the script or writing a reply fails.
pub fn run_script(options: Options) -> Result<()> {
    let rules = options.rules_path.as_deref().map(read_rules).transpose()?;
    let source = open_script(options.script_path.as_deref())?;
    let mut interpreter = Interpreter::new(options.save_path.clone(), rules);
    if let Some(save_path) = &options.save_path {
        check_save_path(Path::new(save_path))?;
        // Loading a deleted save restores its backup, which would make `new_game` fail. So that load is deferred.
        if Path::new(save_path).exists() {
            interpreter.ensure_loaded().with_context(|| save_path.clone())?;
        }
    }
    let result = execute_lines(&mut interpreter, BufReader::new(decode_text(source)));
    interpreter.shut_down().with_context(|| options.save_path.unwrap_or_default())?;
    result
}

/// Rejects a new save under a sidecar's name, because the save that owns the name would overwrite it.
fn check_save_path(path: &Path) -> Result<()> {
    check_file_path(path)?;
    let is_reserved =
        classify_path(path)? == PathKind::Sidecar && isozoo::save_exists(path.display().to_string()) != Ok(true);
    ensure!(!is_reserved, "{} belongs to another save; choose another path", path.display());
    Ok(())
}

fn open_script(path: Option<&Path>) -> Result<Box<dyn Read>> {
    let Some(path) = path.filter(|&path| path != "-") else { return Ok(Box::new(io::stdin())) };
    ensure!(!path.is_dir(), "cannot read {}: it is a directory", path.display());
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Box::new(file))
}

/// Writes and flushes one reply for each line of `input` that is not blank.
fn execute_lines(interpreter: &mut Interpreter, mut input: impl BufRead) -> Result<()> {
    let mut output = io::stdout().lock();
    let mut line_bytes = Vec::new();
    for line_number in 1.. {
        line_bytes.clear();
        let byte_count = input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line_bytes)?;
        if byte_count == 0 {
            break;
        }
        let is_too_long = byte_count as u64 > MAX_LINE_BYTES && !line_bytes.ends_with(b"\n");
        let parsed_line = if is_too_long {
            input.skip_until(b'\n')?;
            Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"))
        } else if line_bytes.trim_ascii().is_empty() {
            continue;
        } else {
            parse_line(&line_bytes)
        };
        let result = parsed_line.map_err(LineError::Malformed).and_then(|line| interpreter.execute_line(line));
        writeln!(output, "{}", build_reply(result, line_number))?;
        output.flush()?;
    }
    Ok(())
}
