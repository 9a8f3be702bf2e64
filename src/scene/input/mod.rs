//! The camera, the tools, hit testing, and the gestures that control them.

pub(super) mod camera;
pub(super) mod gestures;
pub(super) mod picking;
mod selection;
pub(super) mod tool;
pub(super) mod view_transform;
