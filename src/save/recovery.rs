//! Replaces a damaged or missing save by its newest valid state.

use std::path::Path;

use super::connection::FileView;
use super::database::stage_archive;
use super::errors::{confirm_damage, convert_damage_to_none};
use super::inspection::read_save;
use super::loading::{UNLIMITED_EFFORT, load_audited_game};
use super::paths::{SidecarKind, list_primary_sidecars};
use super::{file_system, sidecars, wal};
use crate::game::World;
use crate::model::{Event, GameError, Result};

/// There is one recovery at a time.
const RECOVERED_FILE_NUMBER: u32 = 1;

/// Sets the save aside, and puts its newest valid state at `save_path`. Fails with `damage_error` if there is none.
///
/// That state is complete on disk before any file moves, so the next call can finish an interrupted recovery.
pub(super) fn recover_save(save_path: &Path, damage_error: GameError) -> Result<()> {
    let metadata = file_system::read_metadata(save_path)?;
    if metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return Err(damage_error);
    }
    let recovered_path = SidecarKind::Recovered.build_path(save_path, RECOVERED_FILE_NUMBER);
    let was_interrupted = metadata.is_none() && read_valid_state(&recovered_path, FileView::MainFileOnly)?.is_some();
    if !was_interrupted {
        let Some(mut world) = find_newest_valid_state(save_path)? else { return Err(damage_error) };
        log::warn!("{damage_error} Recovering its newest valid state.");
        emit_recovery_events(&mut world);
        stage_archive(&world, &recovered_path)?.install()?;
    }
    sidecars::set_aside_damaged_save(save_path)?;
    Ok(file_system::rename_file_durably(&recovered_path, save_path)?)
}

/// Deletes the result of a recovery that was not finished. The save has opened without it, so it is obsolete.
pub(super) fn discard_interrupted_recovery(save_path: &Path) {
    sidecars::remove_file_or_log(&SidecarKind::Recovered.build_path(save_path, RECOVERED_FILE_NUMBER));
}

fn find_newest_valid_state(save_path: &Path) -> Result<Option<World>> {
    let has_lost_commits = wal::has_lost_commits(save_path)?;
    let mut saved_state = None;
    if has_lost_commits {
        saved_state = read_valid_state(save_path, FileView::WithWal)?;
    }
    if saved_state.is_none() {
        saved_state = read_valid_state(save_path, FileView::MainFileOnly)?;
    }
    let Some(saved_state) = saved_state else { return read_newest_valid_backup(save_path) };
    if !has_lost_commits {
        // A valid file under an intact WAL that does not fit it was copied here. The backups are another file's.
        return Ok(Some(saved_state));
    }
    let newer_backup = read_newest_valid_backup(save_path)?.filter(|backup| is_newer(backup, &saved_state));
    Ok(Some(newer_backup.unwrap_or(saved_state)))
}

/// Both clocks must agree, because an import replaces the elapsed time and the player can set the wall clock.
fn is_newer(world: &World, other: &World) -> bool {
    world.clock.now > other.clock.now && world.clock.wall_time() > other.clock.wall_time()
}

fn read_newest_valid_backup(save_path: &Path) -> Result<Option<World>> {
    for backup in list_primary_sidecars(save_path, SidecarKind::Backup)? {
        if let Some(world) = read_valid_state(&backup.path, FileView::MainFileOnly)? {
            return Ok(Some(world));
        }
    }
    Ok(None)
}

/// Returns `None` only for confirmed damage, so that an I/O error cannot make an older state win.
fn read_valid_state(path: &Path, view: FileView) -> Result<Option<World>> {
    let read = || read_save(path, view, |connection| load_audited_game(connection, UNLIMITED_EFFORT));
    Ok(convert_damage_to_none(confirm_damage(path, read))?.map(|game| game.world))
}

fn emit_recovery_events(world: &mut World) {
    let wall_time = world.clock.wall_time();
    let local_time = world.clock.to_local_time(wall_time);
    let since = format!("{} {:02}:{:02}", local_time.date(), local_time.hour(), local_time.minute());
    // An undelivered report of an earlier recovery would repeat or contradict this one.
    for event in world.take_events() {
        if !matches!(event, Event::SaveRecovered | Event::ProgressLost { .. }) {
            world.emit_event(event);
        }
    }
    world.emit_event(Event::SaveRecovered);
    world.emit_event(Event::ProgressLost { since_ms: wall_time.as_ms(), since });
}
