//! Animations, weather, sounds and haptics, and the layout changes that trigger them.

pub(super) mod animations;
pub(super) mod coin_animations;
pub(super) mod cues;
mod events;
pub(super) mod layout_changes;
pub(super) mod weather;
