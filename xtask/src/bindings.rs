//! Runs UniFFI's generator, and maps its output to the directory layouts of Gradle and SwiftPM.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cargo_metadata::camino::Utf8PathBuf;
use uniffi_bindgen::bindings::{GenerateOptions, TargetLanguage, generate_with_bindgen_paths};
use uniffi_bindgen::{BindgenPaths, BindgenPathsLayer};

use crate::cargo::build_library;
use crate::file_set::FileSet;

/// Directories that contain only generated files.
const OUTPUT_DIRECTORIES: &[&str] = &["bindings/kotlin/generated", "bindings/swift/generated"];

/// Each file's path in the generator's output, and its path in the project.
const OUTPUT_FILES: &[(&str, &str)] = &[
    ("dev/isozoo/isozoo.kt", "bindings/kotlin/generated/dev/isozoo/isozoo.kt"),
    ("IsoZooCore.swift", "bindings/swift/generated/IsoZooCore/IsoZooCore.swift"),
    ("IsoZooFFI.h", "bindings/swift/generated/IsoZooFFI/IsoZooFFI.h"),
    ("IsoZooFFI.modulemap", "bindings/swift/generated/IsoZooFFI/module.modulemap"),
];

/// A truncated text field can end in an unpaired surrogate, for which UniFFI's Kotlin encoder throws an untyped
/// exception. With [`LENIENT_ENCODING`] in its place, the core receives `?`.
const STRICT_ENCODING: &str = "onMalformedInput(CodingErrorAction.REPORT)";
const LENIENT_ENCODING: &str = "onMalformedInput(CodingErrorAction.REPLACE)";

/// Tells the generator which directory contains `uniffi.toml`.
struct CrateRoot(Utf8PathBuf);

impl BindgenPathsLayer for CrateRoot {
    fn get_crate_root(&self, _crate_name: &str) -> Option<Utf8PathBuf> {
        Some(self.0.clone())
    }
}

/// Builds the core, then rewrites or deletes each stale generated file. Fails on a build or I/O error.
pub fn update_bindings(project_root: &Path) -> Result<()> {
    let generated_files = generate_bindings(project_root)?;
    let committed_files = FileSet::read_directories(project_root, OUTPUT_DIRECTORIES)?;
    for path in committed_files.find_differences(&generated_files) {
        println!("updating {}", path.display());
        generated_files.sync_file(project_root, &path)?;
    }
    Ok(())
}

/// Builds the core, and prints the path of each stale generated file. Fails if there is one.
pub fn check_bindings(project_root: &Path) -> Result<()> {
    let generated_files = generate_bindings(project_root)?;
    let committed_files = FileSet::read_directories(project_root, OUTPUT_DIRECTORIES)?;
    let stale_paths = committed_files.find_differences(&generated_files);
    for path in &stale_paths {
        println!("stale: {}", path.display());
    }
    ensure!(stale_paths.is_empty(), "the bindings are stale: run `cargo xtask bindings`");
    Ok(())
}

fn generate_bindings(project_root: &Path) -> Result<FileSet> {
    let library_path = build_library(project_root, "dev")?;
    let temporary_directory = tempfile::tempdir()?;
    let mut bindgen_paths = BindgenPaths::default();
    bindgen_paths.add_layer(CrateRoot(project_root.to_owned().try_into()?));
    let options = GenerateOptions {
        languages: vec![TargetLanguage::Kotlin, TargetLanguage::Swift],
        source: library_path,
        out_dir: temporary_directory.path().to_owned().try_into()?,
        // The output must not depend on which formatters are installed.
        format: false,
        ..GenerateOptions::default()
    };
    generate_with_bindgen_paths(options, bindgen_paths)?;

    let mut files = FileSet::default();
    for &(generated_path, project_path) in OUTPUT_FILES {
        let code = fs::read_to_string(temporary_directory.path().join(generated_path))
            .with_context(|| format!("the generator did not write {generated_path}"))?;
        let patched_code = code.replace(STRICT_ENCODING, LENIENT_ENCODING);
        files.insert(project_path.into(), patched_code.into_bytes());
    }
    Ok(files)
}
