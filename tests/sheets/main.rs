//! Tests of the HUD and the sheets, driven through `Screen` by taps and presses.

mod backups;
mod host;
mod live_play;
mod localization;
mod navigation;
mod notifications;
mod obstacles;
mod playthrough;
mod reachability;
mod snapshots;
mod stale_controls;
mod support;
