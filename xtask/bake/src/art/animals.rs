//! The animation frames of a species, posed from its rigged drawing.

use crate::Result;
use crate::drawing::Drawing;
use crate::rig::Pose;
use crate::shading::Shading;
use crate::svg_library::SvgLibrary;

const FRAME_POSES: [(&str, Pose); 6] = [
    ("idle_0", Pose { stride: 0.0, nod: 0.0, wag: 0.0, lift: 0.0 }),
    ("idle_1", Pose { stride: 0.0, nod: 1.0, wag: 0.8, lift: 0.0 }),
    ("walk_0", Pose { stride: 1.0, nod: 0.3, wag: 1.0, lift: 0.0 }),
    ("walk_1", Pose { stride: 0.15, nod: 0.0, wag: 0.0, lift: 0.8 }),
    ("walk_2", Pose { stride: -1.0, nod: 0.3, wag: -1.0, lift: 0.3 }),
    ("walk_3", Pose { stride: -0.15, nod: -0.15, wag: -0.1, lift: 0.4 }),
];

/// Builds each frame of `sprite_name` (`animal/<species>`) in the normal and the pale coat. The walk frames use the
/// part `walking-<species>` if it exists. Fails if the rig is invalid.
pub fn build_frames(library: &SvgLibrary, sprite_name: &str) -> Result<Vec<Drawing>> {
    let walking_part_id = sprite_name.replace("animal/", "walking-");
    let mut frames = Vec::new();
    for (frame_name, pose) in FRAME_POSES {
        let uses_walking_part = frame_name.starts_with("walk") && library.contains_id(&walking_part_id);
        let source_name = if uses_walking_part { &walking_part_id } else { sprite_name };
        let mut frame = library.build_drawing(source_name, pose)?;
        frame.name = format!("{sprite_name}/{frame_name}");
        frames.push(Drawing { name: format!("{}/pale", frame.name), shading: Shading::Pale, ..frame.clone() });
        frames.push(frame);
    }
    Ok(frames)
}
