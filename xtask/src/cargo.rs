//! Runs Cargo on the core. Output paths come from Cargo, because the target directory is configurable.

use std::env::consts::DLL_EXTENSION;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::camino::Utf8PathBuf;
use cargo_metadata::{Message, MetadataCommand};

const LIBRARY_NAME: &str = "isozoo";

/// Builds the core in the Cargo `profile`, and returns the path of its shared library.
///
/// Fails if Cargo cannot start or the build fails. Cargo's diagnostics go to standard error.
pub fn build_library(project_root: &Path, profile: &str) -> Result<Utf8PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--lib", "--locked", "--message-format=json-render-diagnostics", "--profile", profile])
        .current_dir(project_root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo build --profile {profile} failed ({})", output.status);

    for message in Message::parse_stream(output.stdout.as_slice()) {
        if let Message::CompilerArtifact(artifact) = message?
            && artifact.target.name == LIBRARY_NAME
            && let Some(path) = artifact.filenames.iter().find(|path| path.extension() == Some(DLL_EXTENSION))
        {
            return Ok(path.clone());
        }
    }
    bail!("cargo reported no .{DLL_EXTENSION} artifact for {LIBRARY_NAME}")
}

/// Returns the core's target directory. Fails if `cargo metadata` fails.
pub fn find_target_directory(project_root: &Path) -> Result<Utf8PathBuf> {
    let metadata = MetadataCommand::new().current_dir(project_root).no_deps().exec()?;
    Ok(metadata.target_directory)
}
