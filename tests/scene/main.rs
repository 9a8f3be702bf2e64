//! Tests of the scene, driven through `Stage` and observed in the draw lists that it writes.

mod assets;
mod camera;
mod effects;
mod frames;
mod ghost;
mod picking;
mod support;
