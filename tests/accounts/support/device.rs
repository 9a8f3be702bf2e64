//! A device whose wall clock can be wrong, and which can be restarted.

use std::ops::Deref;

use isozoo::*;

use super::{MINUTE_MS, START_TIME_MS, TestGame};

/// The wall clock after a loss of power: 2000-01-01 00:00 UTC.
pub const POWER_LOSS_TIME_MS: i64 = 946_684_800_000;
/// The uptime at the first sample after a restart.
pub const BOOT_DURATION_MS: i64 = MINUTE_MS;

/// A game that receives moments with uptime. `game.now_ms` is the true time.
pub struct TestDevice {
    pub game: TestGame,
    /// The wall clock minus the true time.
    offset_ms: i64,
    zone: String,
    uptime_ms: i64,
    boot_count: i32,
}

impl Deref for TestDevice {
    type Target = TestGame;

    fn deref(&self) -> &TestGame {
        &self.game
    }
}

impl TestDevice {
    /// Continues `game` on a device whose clock is right.
    pub fn new(game: TestGame) -> Self {
        let mut device = Self { game, offset_ms: 0, zone: "UTC".to_owned(), uptime_ms: 0, boot_count: 1 };
        device.pass_time(0);
        device
    }

    /// Creates a starter zoo in memory, with the default rules.
    pub fn create_starter() -> Self {
        Self::new(TestGame::create_starter(1))
    }

    /// Creates a starter zoo in memory at `START_TIME_MS`, while the wall clock shows `wall_ms`.
    pub fn create_with_wrong_clock(wall_ms: i64) -> Self {
        let mut device = Self::create_starter();
        device.offset_ms = wall_ms - START_TIME_MS;
        device.game.handle = Game::create(None, NewGame::new(1, "Ada"), device.read_moment(), None).unwrap();
        device
    }

    fn read_moment(&self) -> Moment {
        Moment {
            zone: self.zone.clone(),
            uptime_ms: Some(self.uptime_ms),
            boot: Some(self.boot_count.to_string()),
            ..Moment::utc(self.game.now_ms + self.offset_ms)
        }
    }

    /// Lets `duration_ms` pass, and advances the game in one step.
    pub fn pass_time(&mut self, duration_ms: i64) -> Advance {
        self.game.now_ms += duration_ms;
        self.uptime_ms += duration_ms;
        self.game.advance(self.read_moment()).unwrap()
    }

    /// Sets the wall clock to the true time plus `offset_ms`, and advances the game.
    pub fn set_clock_offset(&mut self, offset_ms: i64) -> Advance {
        self.offset_ms = offset_ms;
        self.pass_time(0)
    }

    /// Sets the time zone, and advances the game.
    pub fn set_zone(&mut self, zone: &str) {
        self.zone = zone.to_owned();
        self.pass_time(0);
    }

    /// Restarts the device within `gap_ms`, after which its wall clock is the true time plus `offset_ms`.
    pub fn restart(&mut self, gap_ms: i64, offset_ms: i64) -> Advance {
        self.game.now_ms += gap_ms;
        self.boot_count += 1;
        self.uptime_ms = BOOT_DURATION_MS;
        self.set_clock_offset(offset_ms)
    }

    /// Restarts the device within `gap_ms`, after which its wall clock is `POWER_LOSS_TIME_MS`.
    pub fn restart_after_power_loss(&mut self, gap_ms: i64) -> Advance {
        self.restart(gap_ms, POWER_LOSS_TIME_MS - (self.game.now_ms + gap_ms))
    }
}
