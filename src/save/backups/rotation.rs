//! Adds a backup, and thins out the older ones so that they are spaced over hours, days and weeks.

use std::path::Path;

use crate::game::World;
use crate::model::{GameError, MS_PER_DAY, MS_PER_HOUR, Result, UnixTime};
use crate::save::database::stage_archive;
use crate::save::errors::is_damage;
use crate::save::file_system;
use crate::save::inspection::read_backup_summary;
use crate::save::paths::{SaveLocation, Sidecar, SidecarKind, list_primary_sidecars};

const NEWEST_NUMBER: u32 = 1;
/// This many of the newest backups are kept, whatever their times.
const RECENT_BACKUP_COUNT: usize = 3;
/// An hour, a day and a week, in UTC.
const PERIODS_MS: [i64; 3] = [MS_PER_HOUR, MS_PER_DAY, 7 * MS_PER_DAY];
/// For each period length, the last backup is kept of this many periods with a backup before the current one.
const EARLIER_PERIOD_COUNT: usize = 3;
/// The rules above keep at most 12 backups. The rest of this limit is for files that cannot be read.
const MAX_BACKUP_COUNT: usize = 16;

/// Writes `world` as the newest backup.
///
/// `previous_time` is the time of the newest backup, if this session wrote it. Within one hour that one is replaced.
pub(super) fn write_backup(location: &SaveLocation, world: &World, previous_time: Option<UnixTime>) -> Result<()> {
    // An inconsistent game must not displace a valid backup.
    world.audit().map_err(GameError::damaged)?;
    let staged_file = stage_archive(world, &SidecarKind::Backup.build_path(&location.path, NEWEST_NUMBER))?;
    location.require_unmoved()?;
    let time = world.clock.wall_time();
    let get_hour_index = |time: UnixTime| time.as_ms().div_euclid(MS_PER_HOUR);
    if previous_time.map(get_hour_index) != Some(get_hour_index(time)) {
        let retained_backups = delete_expired_backups(&location.path, time)?;
        renumber_backups(&location.path, &retained_backups)?;
    }
    staged_file.install()
}

/// Tracks the periods of one length while the backups are visited from newest to oldest.
struct PeriodTracker {
    period_ms: i64,
    period_index: i64,
    earlier_period_count: usize,
}

impl PeriodTracker {
    fn new(period_ms: i64, newest_time: UnixTime) -> Self {
        Self { period_ms, period_index: newest_time.as_ms().div_euclid(period_ms), earlier_period_count: 0 }
    }

    /// Returns whether the backup at `time` is the last of a period that is kept. This counts periods instead of
    /// measuring ages, so neither a long absence nor a wrong clock expires every backup.
    fn visit_backup(&mut self, time: UnixTime) -> bool {
        let period_index = time.as_ms().div_euclid(self.period_ms);
        if period_index == self.period_index {
            return false;
        }
        self.period_index = period_index;
        self.earlier_period_count += 1;
        self.earlier_period_count <= EARLIER_PERIOD_COUNT
    }
}

/// Deletes the backups that a new one at `new_time` makes redundant, and returns the others, newest first.
fn delete_expired_backups(save_path: &Path, new_time: UnixTime) -> Result<Vec<Sidecar>> {
    let mut trackers = PERIODS_MS.map(|period_ms| PeriodTracker::new(period_ms, new_time));
    let mut retained_backups = Vec::new();
    for backup in list_primary_sidecars(save_path, SidecarKind::Backup)? {
        // This includes the new backup.
        let newer_count = retained_backups.len() + 1;
        let is_needed = match read_backup_summary(&backup.path) {
            Ok(summary) => trackers.each_mut().map(|tracker| tracker.visit_backup(summary.time)).contains(&true),
            // An I/O error or a later format does not show that the backup is worthless.
            Err(error) => !is_damage(&error),
        };
        if newer_count < RECENT_BACKUP_COUNT || (is_needed && newer_count < MAX_BACKUP_COUNT) {
            retained_backups.push(backup);
        } else {
            file_system::remove_file(&backup.path)?;
        }
    }
    Ok(retained_backups)
}

/// Numbers `backups` consecutively after [`NEWEST_NUMBER`]. Their order holds after every rename, and no rename
/// replaces a file, so an interruption only leaves gaps.
fn renumber_backups(save_path: &Path, backups: &[Sidecar]) -> Result<()> {
    let renames: Vec<(&Sidecar, u32)> = backups.iter().zip(NEWEST_NUMBER + 1..).collect();
    let decreasing = renames.iter().filter(|(backup, new_number)| *new_number < backup.number);
    let increasing = renames.iter().rev().filter(|(backup, new_number)| *new_number > backup.number);
    for (backup, new_number) in decreasing.chain(increasing) {
        file_system::rename_file_durably(&backup.path, &SidecarKind::Backup.build_path(save_path, *new_number))?;
    }
    Ok(())
}
