//! The list of all sprites: those that the SVG files define, and the procedurally generated families.
//!
//! Lengths are in pixels at density 1. A function named `draw_x` returns an SVG fragment, and one named `build_x`
//! returns complete drawings.

mod animals;
mod effects;
mod fences;
mod ground;
mod paths;
mod people;
mod seasons;
mod shops;
mod structures;
mod svg;

use std::path::Path;

use crate::Result;
use crate::drawing::Drawing;
use crate::rig::Pose;
use crate::sprite::Sprite;
use crate::svg_library::SvgLibrary;

/// Renders every sprite from the SVG files in `art_directory`, sorted by name.
///
/// Fails if a file is invalid or a sprite name is duplicated, or with one line for each drawing that does not render.
pub fn render_sprites(art_directory: &Path) -> Result<Vec<Sprite>> {
    let library = SvgLibrary::load_directory(art_directory)?;
    let mut drawings = build_library_drawings(&library)?;
    drawings.extend(effects::build_drawings());
    drawings.extend(fences::build_drawings());
    drawings.extend(ground::build_drawings());
    drawings.extend(paths::build_drawings());
    drawings.extend(people::build_drawings());
    drawings.extend(shops::build_drawings());
    drawings.extend(structures::build_drawings());
    drawings.sort_by(|left, right| left.name.cmp(&right.name));
    for [previous, next] in drawings.array_windows() {
        if previous.name == next.name {
            return Err(format!("duplicate sprite name {}", next.name).into());
        }
    }

    let mut sprites = Vec::new();
    let mut error_messages = Vec::new();
    for drawing in &drawings {
        match drawing.render_sprite(&library) {
            Ok(sprite) => sprites.push(sprite),
            Err(error) => error_messages.push(error.to_string()),
        }
    }
    if error_messages.is_empty() { Ok(sprites) } else { Err(error_messages.join("\n").into()) }
}

/// Builds the sprites that the SVG files define, with their animation frames and seasonal variants.
fn build_library_drawings(library: &SvgLibrary) -> Result<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for name in library.list_sprite_names() {
        if name.starts_with("animal/") {
            drawings.extend(animals::build_frames(library, &name)?);
            continue;
        }
        let drawing = library.build_drawing(&name, Pose::default())?;
        if name.starts_with("prop/") {
            drawings.push(seasons::build_winter_prop(&drawing));
            drawings.push(drawing);
        } else if name.contains("tree") {
            drawings.extend(seasons::build_seasonal_trees(&drawing));
        } else {
            drawings.push(drawing);
        }
    }
    Ok(drawings)
}
