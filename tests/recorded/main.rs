//! Compatibility tests against recorded saves and recorded replays. `scripts/test arm64` also runs them on arm64.

mod support;

mod changed_simulation;
mod released_saves;
mod replays;
mod rules_memory;
mod saves;
mod unknown_ids;
