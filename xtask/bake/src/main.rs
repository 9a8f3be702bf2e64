//! Renders `assets/art` into the atlas and the contact sheets, and synthesizes the sounds. See `docs/art.md`.

mod art;
mod atlas;
mod comparison;
mod contact_sheets;
mod drawing;
mod image;
mod rig;
mod rng;
mod shading;
mod shelf_packing;
mod sound;
mod sprite;
mod svg_library;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A generated file.
struct OutputFile {
    /// Relative to the project root.
    path: String,
    content: Vec<u8>,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.as_slice() {
        [] => update_files(),
        [flag] if flag == "--check" => check_files(),
        _ => Err("usage: bake [--check]".into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bake: {error}");
            ExitCode::FAILURE
        }
    }
}

fn update_files() -> Result<()> {
    for file in find_stale_files()? {
        let path = resolve_project_path(&file.path);
        if let Some(directory) = path.parent() {
            fs::create_dir_all(directory)?;
        }
        fs::write(path, file.content).map_err(|error| format!("cannot write {}: {error}", file.path))?;
        println!("wrote {}", file.path);
    }
    Ok(())
}

fn check_files() -> Result<()> {
    let stale_paths: Vec<String> = find_stale_files()?.into_iter().map(|file| file.path).collect();
    if stale_paths.is_empty() {
        return Ok(());
    }
    Err(format!("stale files, run bake without --check: {}", stale_paths.join(", ")).into())
}

/// Returns the generated files whose committed version is missing or differs by more than rounding error.
fn find_stale_files() -> Result<Vec<OutputFile>> {
    let mut stale_files = Vec::new();
    for file in generate_files()? {
        let committed_content = fs::read(resolve_project_path(&file.path));
        let is_current =
            committed_content.is_ok_and(|bytes| comparison::is_equivalent(&file.path, &bytes, &file.content));
        if !is_current {
            stale_files.push(file);
        }
    }
    Ok(stale_files)
}

fn generate_files() -> Result<Vec<OutputFile>> {
    let sprites = art::render_sprites(&resolve_project_path("assets/art"))?;
    let atlas = atlas::pack_sprites(&sprites)?;
    let mut files = Vec::new();
    files.push(OutputFile { path: "assets/atlas/atlas.json".to_owned(), content: atlas.manifest.into_bytes() });
    let images = [
        ("assets/atlas/atlas@1x.png", atlas.page.downsample_by_two()),
        ("assets/atlas/atlas@2x.png", atlas.page),
        ("docs/pictures/sprites.png", contact_sheets::build_overview_sheet(&sprites)),
        ("docs/pictures/sprites-species.png", contact_sheets::build_species_sheet(&sprites)),
        ("docs/pictures/sprites-silhouettes.png", contact_sheets::build_silhouette_sheet(&sprites)),
    ];
    for (path, image) in images {
        files.push(OutputFile { path: path.to_owned(), content: image.to_png()? });
    }
    for sound in sound::synthesize_sounds() {
        files.push(OutputFile { path: format!("assets/sounds/{}.wav", sound.name), content: sound.to_wav()? });
    }
    Ok(files)
}

fn resolve_project_path(relative_path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative_path)
}
