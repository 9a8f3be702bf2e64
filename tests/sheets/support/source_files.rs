//! Reads the project's source files, so that coverage tests notice a new enum variant or message key.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

/// Concatenates every file under `directory`, recursively. A relative path starts at the crate root.
pub fn read_directory_text(directory: impl AsRef<Path>) -> String {
    let absolute_path = Path::new(env!("CARGO_MANIFEST_DIR")).join(directory);
    let mut text = String::new();
    for entry in fs::read_dir(absolute_path).unwrap() {
        let entry_path = entry.unwrap().path();
        if entry_path.is_dir() {
            text += &read_directory_text(&entry_path);
        } else {
            text += &fs::read_to_string(entry_path).unwrap();
        }
    }
    text
}

/// Returns the variant names of the public enum `enum_name`, which must be declared once under `source_directory`.
pub fn read_variant_names(source_directory: &str, enum_name: &str) -> BTreeSet<String> {
    let source = read_directory_text(source_directory);
    let declaration = format!("pub enum {enum_name} {{");
    assert_eq!(source.matches(&declaration).count(), 1, "occurrences of `{declaration}` in {source_directory}");
    let (_, after_declaration) = source.split_once(&declaration).unwrap();
    let (body, _) = after_declaration.split_once("\n}").unwrap();
    body.lines()
        .filter_map(|line| line.strip_prefix("    "))
        .filter(|line| line.starts_with(char::is_uppercase))
        .map(parse_leading_identifier)
        .collect()
}

/// Returns the variant name of the enum `value`, from its `Debug` output.
pub fn get_variant_name(value: &impl Debug) -> String {
    parse_leading_identifier(&format!("{value:?}"))
}

fn parse_leading_identifier(text: &str) -> String {
    text.chars().take_while(char::is_ascii_alphanumeric).collect()
}
