//! Checks that each top-level module imports only the modules that `docs/architecture.md` places below it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those in later rows, and none in its own.
const LAYERS: &[&[&str]] = &[
    &["ffi"],
    &["ui"],
    &["scene"],
    &["session"],
    &["query", "save"],
    &["game"],
    &["tournament"],
    &["zoo", "account"],
    &["ledger", "rules"],
    &["localization", "codec"],
    &["model"],
];

/// Importer and imported module. Presentation reaches the save only through `session`.
const FORBIDDEN_IMPORTS: &[(&str, &str)] = &[("ui", "save"), ("scene", "save"), ("session", "query")];

fn get_source_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn list_entries(directory: &Path) -> Vec<PathBuf> {
    fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn list_rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return list_entries(path).iter().flat_map(|entry| list_rust_files(entry)).collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    if is_rust { vec![path.to_owned()] } else { Vec::new() }
}

fn find_layer_index(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// Returns the path segment after each `crate::` outside comments. It is empty for a group such as `crate::{a, b}`.
fn list_imported_modules(source: &str) -> BTreeSet<&str> {
    let code_lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code_lines.flat_map(|line| line.split("crate::").skip(1));
    paths.filter_map(|path| path.split(|next: char| !next.is_alphanumeric() && next != '_').next()).collect()
}

/// A path through the crate root's re-exports names no module, and is refused because it would hide the layer.
fn is_import_allowed(importer: &str, imported: &str) -> bool {
    let is_lower_layer = find_layer_index(imported) > find_layer_index(importer);
    importer == imported || is_lower_layer && !FORBIDDEN_IMPORTS.contains(&(importer, imported))
}

#[test]
fn every_source_directory_has_a_layer() {
    let entries = list_entries(&get_source_directory());
    let directories = entries.iter().filter(|entry| entry.is_dir());
    let found: BTreeSet<&str> = directories.map(|path| path.file_name().unwrap().to_str().unwrap()).collect();
    let mut expected = BTreeSet::from_iter(LAYERS.concat());
    expected.insert("bin");
    assert_eq!(found, expected);
}

#[test]
fn modules_import_only_lower_layers() {
    let mut violations = Vec::new();
    for importer in LAYERS.concat() {
        for path in list_rust_files(&get_source_directory().join(importer)) {
            let source = fs::read_to_string(&path).unwrap();
            for imported in list_imported_modules(&source) {
                if !is_import_allowed(importer, imported) {
                    violations.push(format!("{} imports crate::{imported}", path.display()));
                }
            }
        }
    }
    assert_eq!(violations, Vec::<String>::new());
}

#[test]
fn upward_sideways_and_root_imports_are_detected() {
    let source = "use crate::game::World;\nuse crate::account::Date;\nuse crate::Game;\nuse crate::model::Event;";
    let mut refused = list_imported_modules(source);
    refused.retain(|imported| !is_import_allowed("zoo", imported));
    assert_eq!(refused, BTreeSet::from(["Game", "account", "game"]));
}
