//! Exports and imports a game as one file.

use std::path::Path;
use std::sync::Arc;

use super::database::stage_archive;
use super::inspection::read_audited_game;
use super::paths::{PathKind, classify_path, with_resolved_path};
use super::{file_system, wal};
use crate::game::World;
use crate::model::{GameError, Result, catch_panic, require_within};
use crate::rules::Rules;

/// The maximum size of a file to import, with its write-ahead log, in bytes. No export is larger.
pub const MAX_SAVE_BYTES: i64 = 192 * 1024 * 1024;

/// The replay limit of an import, in visitor decisions. An export has no journal, but a copy of a save may.
const MAX_REPLAY_EFFORT: i64 = 20_000_000;

/// Writes `world` to `path`, without its store purchases. Fails with `SaveExists` if `path` belongs to a save.
pub(crate) fn export_game(mut world: World, path: &str) -> Result<()> {
    world.membership.clear_purchases();
    with_resolved_path(path, |export_path| match classify_path(export_path)? {
        PathKind::Save | PathKind::Sidecar => Err(GameError::SaveExists { path: path.to_owned() }),
        PathKind::Archive | PathKind::Unrelated => stage_archive(&world, export_path)?.install(),
    })
}

/// Loads and audits the untrusted file at `path`.
pub(crate) fn read_import(path: &str) -> Result<World> {
    with_resolved_path(path, read_import_file)
}

fn read_import_file(path: &Path) -> Result<World> {
    let file_bytes = file_system::read_file_size(path)?;
    let total_bytes = file_bytes.unwrap_or(0).saturating_add(wal::read_wal_size(path)?);
    require_within("save bytes", i64::try_from(total_bytes).unwrap_or(i64::MAX), 0..=MAX_SAVE_BYTES)?;
    match read_audited_game(path, MAX_REPLAY_EFFORT) {
        Err(GameError::SaveNotFound { .. }) if file_bytes.is_some() => Err(GameError::NotASave),
        result => Ok(result?.world),
    }
}

/// Applies `rules` to `world`, and validates it by simulating a copy. A panic counts as damage.
pub(crate) fn validate_import(world: &mut World, rules: &Arc<Rules>) -> Result<()> {
    let result = catch_panic(|| {
        world.apply_rules(rules);
        world.validate_by_simulation().map_err(GameError::damaged)
    });
    result.map_err(GameError::into_save_damaged)
}
