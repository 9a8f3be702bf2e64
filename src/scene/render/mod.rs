//! Selects, positions, sorts and serializes the sprites of a frame.

pub(super) mod animal_motion;
pub(super) mod animals;
pub(super) mod art;
pub(super) mod atlas;
pub(super) mod buffer;
pub(super) mod canvas;
pub(super) mod chunk;
pub(super) mod chunk_cache;
mod enclosure_geometry;
pub(super) mod frame_context;
pub(super) mod ghost;
mod ground;
pub(super) mod overlays;
pub(super) mod people;
mod person_pose;
pub(super) mod shops;
pub(super) mod terrain;
mod tile_context;
pub(super) mod tint;
pub(super) mod visibility_culler;
