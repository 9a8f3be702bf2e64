//! `cargo xtask`: build tasks that need more than Cargo.

mod bindings;
mod cargo;
mod doc_examples;
mod file_set;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

const USAGE: &str = "usage: cargo xtask TASK
  bindings [--check]                           regenerates the bindings, or fails if they are stale
  build-library PROFILE                        builds the shared library and prints its directory
  target-directory                             prints Cargo's target directory
  doc-example DOCUMENT PREFIX                  prints the code block that starts with PREFIX
  check-doc-example DOCUMENT LANGUAGE SOURCE   fails unless SOURCE contains the first code block in LANGUAGE";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run_task(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run_task(arguments: &[&str]) -> Result<()> {
    let manifest_directory = Path::new(env!("CARGO_MANIFEST_DIR"));
    let project_root = manifest_directory.parent().context("xtask's manifest directory has no parent")?;
    match *arguments {
        ["bindings"] => bindings::update_bindings(project_root)?,
        ["bindings", "--check"] => bindings::check_bindings(project_root)?,
        ["build-library", profile] => {
            let library_path = cargo::build_library(project_root, profile)?;
            let library_directory = library_path.parent().context("the library's path has no parent")?;
            println!("{library_directory}");
        }
        ["target-directory"] => println!("{}", cargo::find_target_directory(project_root)?),
        ["doc-example", document_path, prefix] => print!("{}", doc_examples::extract_example(document_path, prefix)?),
        ["check-doc-example", document_path, language, source_path] => {
            doc_examples::check_first_example(document_path, language, source_path)?;
        }
        _ => bail!(USAGE),
    }
    Ok(())
}
