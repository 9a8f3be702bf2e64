//! The state of an open game, and the order in which it is written and changed.

use std::sync::Arc;

use serde::Serialize;

use crate::game::{AwayReport, ClockSample, JournalEntry, Moment, NewGame, ReplayOutcome, World};
use crate::model::{
    Command, Durability, ElapsedTime, Event, GameError, MS_PER_MINUTE, MS_PER_SECOND, PERMILLE_COMPLETE, Receipt,
    Result, catch_panic,
};
use crate::rules::Rules;
use crate::save::{self, LoadedGame, PendingResult, SaveWriter};

/// The work of one catch-up slice, in visitor decisions. It takes a few milliseconds on a phone.
const SLICE_EFFORT: i64 = 10_000;
/// The clock is journaled at this interval, and before any gap of this length.
const CLOCK_ENTRY_INTERVAL_MS: i64 = 30 * MS_PER_SECOND;
/// A checkpoint is due after this much elapsed time, which bounds the replay after a crash.
const CHECKPOINT_INTERVAL_MS: i64 = MS_PER_MINUTE;
/// A checkpoint is also due at this journal length.
const CHECKPOINT_ENTRY_COUNT: usize = 100;

/// The result of advancing the game.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Advance {
    /// Whether the game has reached the requested time. Until then, commands fail with `CatchingUp`.
    /// It is also false while a tournament's payout waits for its bots.
    pub caught_up: bool,
    /// The progress of the catch-up, from 0 to 1000.
    pub permille: i32,
    /// The events since the last delivery. Empty until the game has caught up.
    pub events: Vec<Event>,
    /// The summary of the absence that this call finished simulating, if any.
    pub away: Option<AwayReport>,
}

impl Advance {
    fn from_progress(permille: i32) -> Self {
        Self { caught_up: false, permille, events: Vec::new(), away: None }
    }
}

/// A change of the world that a panic can interrupt.
#[derive(Clone, Copy, PartialEq)]
enum Operation {
    /// A player's command, which is already in the journal.
    Command,
    /// `SettleTournament`, which is already in the journal, and which the session issues again after a reload.
    Payout,
    Simulation,
}

/// An open game: its state in memory, and the save that records it.
pub(crate) struct Session {
    pub world: World,
    writer: SaveWriter,
    /// The time of the last journal entry at which the player was present.
    last_presence_time: ElapsedTime,
    last_checkpoint_time: ElapsedTime,
    journal_entry_count: usize,
    running_operation: Option<Operation>,
    /// Whether the simulation or a payout has panicked since the game last caught up.
    has_simulation_panicked: bool,
    /// Whether the last slice failed to commit a payout or its events, and so emitted `SaveTrouble`.
    has_reported_commit_error: bool,
    undelivered_away_report: Option<AwayReport>,
}

impl Session {
    /// Starts a new game, saved at `path`, or in memory if it is `None`.
    pub fn create(path: Option<&str>, setup: &NewGame, now: &Moment, rules: &Arc<Rules>) -> Result<Self> {
        let world = World::new(setup, now, rules)?;
        let writer = save::create_save(path, &world)?;
        let replay_outcome = ReplayOutcome::Unmodified;
        Ok(Self::new(writer, LoadedGame { world, journal_entry_count: 0, replay_outcome, is_rescued: false }))
    }

    /// Opens an in-memory copy of the save at `path`, under the rules that it was saved with.
    pub fn open_copy(path: &str) -> Result<Self> {
        let (writer, game) = save::open_save_copy(path)?;
        Ok(Self::new(writer, game))
    }

    /// Opens the save at `path`. Its journal is replayed under the saved rules, and then `rules` apply.
    pub fn open(path: &str, rules: &Arc<Rules>) -> Result<Self> {
        let (writer, game) = save::open_save(path)?;
        if game.is_rescued {
            writer.write_rescued_game(game.world.clone())?;
        }
        let is_replay_repaired = game.replay_outcome == ReplayOutcome::Repaired;
        let mut session = Self::new(writer, game);
        if is_replay_repaired || session.world.rules != *rules {
            session.world.apply_rules(rules);
            session.start_synced_checkpoint().wait()?;
        }
        Ok(session)
    }

    fn new(writer: SaveWriter, game: LoadedGame) -> Self {
        let now = game.world.clock.now;
        Self {
            world: game.world,
            writer,
            last_presence_time: now,
            last_checkpoint_time: now,
            journal_entry_count: game.journal_entry_count,
            running_operation: None,
            has_simulation_panicked: false,
            has_reported_commit_error: false,
            undelivered_away_report: None,
        }
    }

    /// Makes `now` the time that the game catches up to.
    pub fn observe_moment(&mut self, now: Moment) -> Result<()> {
        let sample = self.world.clock.evaluate_moment(now)?;
        self.apply_clock_sample(sample);
        Ok(())
    }

    /// Like [`Self::observe_moment`], with the time zone and boot id of the last moment.
    pub fn observe_times(&mut self, wall_ms: i64, uptime_ms: Option<i64>) -> Result<()> {
        let sample = self.world.clock.evaluate_times(wall_ms, uptime_ms)?;
        self.apply_clock_sample(sample);
        Ok(())
    }

    fn apply_clock_sample(&mut self, sample: ClockSample) {
        if sample.is_jump || sample.gap_ms >= CLOCK_ENTRY_INTERVAL_MS {
            let mut clock = self.world.clock.clone();
            clock.apply_sample(sample);
            self.append_entry_in_background(self.world.build_journal_entry(clock, None));
        } else {
            self.world.clock.apply_sample(sample);
        }
    }

    /// Runs one slice of the catch-up. Reuses the allocation of `events`, which must be empty.
    pub fn run_slice(&mut self, mut events: Vec<Event>) -> Result<Advance> {
        self.run_operation(Operation::Simulation, |world| world.run_until(world.clock.target, SLICE_EFFORT));
        if !self.world.clock.is_caught_up() {
            return Ok(Advance::from_progress(self.world.compute_catch_up_permille()));
        }
        let bot_progress_permille = self.run_bots();
        // A command before the bots finish would end the absence, so its report is stored now.
        if let Some(report) = self.world.build_away_report() {
            self.undelivered_away_report = Some(report);
        }
        if bot_progress_permille < PERMILLE_COMPLETE && self.world.tournaments.is_awaiting_payout() {
            return Ok(Advance::from_progress(bot_progress_permille));
        }
        let payout_result = self.pay_out_if_due();
        if bot_progress_permille == PERMILLE_COMPLETE {
            self.has_simulation_panicked = false;
        }
        let delivery_result = self.deliver_events(&mut events);
        self.start_checkpoint_if_due();
        if let Some(error) = self.take_unreported_error(payout_result.and(delivery_result)) {
            events.push(Event::SaveTrouble { detail: error.to_string() });
        }
        Ok(Advance { caught_up: true, permille: PERMILLE_COMPLETE, events, away: self.undelivered_away_report.take() })
    }

    /// Journals the clock if that is due, and moves the pending events to `events`. If the commit that some events
    /// need fails, those remain pending and its error is returned.
    fn deliver_events(&mut self, events: &mut Vec<Event>) -> Result<()> {
        let commit_result = self.commit_event_delivery();
        let is_clock_entry_due = self.world.clock.now - self.last_presence_time >= CLOCK_ENTRY_INTERVAL_MS;
        if is_clock_entry_due || self.world.build_away_report().is_some() {
            self.append_entry_in_background(self.build_current_entry(None));
        }
        self.world.move_events_to(events);
        if commit_result.is_err() {
            for event in events.extract_if(.., |event| event.needs_commit()) {
                self.world.emit_event(event);
            }
        }
        commit_result
    }

    fn commit_event_delivery(&mut self) -> Result<()> {
        if !self.world.has_events_to_commit() {
            return Ok(());
        }
        let entry = JournalEntry { flushes_events: true, ..self.build_current_entry(None) };
        self.commit_entry(entry, Durability::Buffered)
    }

    /// Returns the error of `commit_result` if it is the first in a row, or else that of a background write.
    fn take_unreported_error(&mut self, commit_result: Result<()>) -> Option<GameError> {
        let was_reported = std::mem::replace(&mut self.has_reported_commit_error, commit_result.is_err());
        match commit_result {
            Err(error) if !was_reported => Some(error),
            _ => self.writer.take_background_error(),
        }
    }

    /// Runs one slice of the bots' turns, and returns their progress in permille.
    pub fn run_bots(&mut self) -> i32 {
        self.run_operation(Operation::Simulation, |world| world.tournaments.run_bots(&world.rules, SLICE_EFFORT));
        self.world.tournaments.compute_bot_progress_permille()
    }

    /// A payout is a command, so it is journaled exactly once before any coin moves.
    fn pay_out_if_due(&mut self) -> Result<()> {
        if self.world.tournaments.check_payout().is_ok() {
            self.execute_command(Command::SettleTournament)?;
        }
        Ok(())
    }

    /// Executes `command`, and then a payout that it makes due.
    pub fn perform_command(&mut self, command: Command) -> Result<Receipt> {
        let receipt = self.execute_command(command)?;
        // `command` has succeeded regardless. The next slice retries a failed payout and reports its error.
        let _ = self.pay_out_if_due();
        Ok(receipt)
    }

    /// Validates, journals and then applies `command`, so that a failed write changes nothing.
    fn execute_command(&mut self, command: Command) -> Result<Receipt> {
        let plan = self.world.plan_new_command(&command)?;
        let operation = if command == Command::SettleTournament { Operation::Payout } else { Operation::Command };
        let durability = command.metadata().durability;
        self.commit_entry(self.build_current_entry(Some(command)), durability)?;
        let receipt = self.run_operation(operation, |world| plan.execute(world));
        self.start_checkpoint_if_due();
        Ok(receipt)
    }

    /// Runs `change`. If it panics, `running_operation` remains `operation` for [`Self::recover_from_panic`].
    fn run_operation<T>(&mut self, operation: Operation, change: impl FnOnce(&mut World) -> T) -> T {
        self.running_operation = Some(operation);
        let value = change(&mut self.world);
        self.running_operation = None;
        value
    }

    fn build_current_entry(&self, command: Option<Command>) -> JournalEntry {
        self.world.build_journal_entry(self.world.clock.clone(), command)
    }

    fn commit_entry(&mut self, entry: JournalEntry, durability: Durability) -> Result<()> {
        self.writer.commit_entry(entry.clone(), durability)?;
        self.apply_entry(&entry);
        Ok(())
    }

    fn append_entry_in_background(&mut self, entry: JournalEntry) {
        self.apply_entry(&entry);
        self.writer.append_entry_in_background(entry);
    }

    fn apply_entry(&mut self, entry: &JournalEntry) {
        self.world.apply_journal_entry(entry);
        self.journal_entry_count += 1;
        if entry.is_player_present {
            self.last_presence_time = self.world.clock.now;
        }
    }

    fn start_checkpoint_if_due(&mut self) {
        let is_due = self.world.clock.now - self.last_checkpoint_time >= CHECKPOINT_INTERVAL_MS
            || self.journal_entry_count >= CHECKPOINT_ENTRY_COUNT;
        if is_due && !self.writer.has_pending_checkpoint() {
            let snapshot = self.take_checkpoint_snapshot();
            self.writer.write_checkpoint_in_background(snapshot);
        }
    }

    /// Starts a checkpoint that survives power loss.
    pub fn start_synced_checkpoint(&mut self) -> PendingResult<()> {
        let snapshot = self.take_checkpoint_snapshot();
        self.writer.start_synced_checkpoint(snapshot)
    }

    /// Restarts the checkpoint interval, and returns a copy of the world.
    fn take_checkpoint_snapshot(&mut self) -> World {
        self.last_checkpoint_time = self.world.clock.now;
        self.journal_entry_count = 0;
        self.world.clone()
    }

    /// Replaces the game by the validated `imported_world`, with this device's clock and purchases, and emits `notice`.
    pub fn import_world(&mut self, imported_world: World, notice: Event) -> Result<()> {
        let new_world = self.world.merge_import(imported_world, notice)?;
        self.writer.replace_game(self.world.clone(), new_world.clone())?;
        self.set_world(new_world);
        Ok(())
    }

    /// The writer of the save.
    pub(super) fn writer(&self) -> &SaveWriter {
        &self.writer
    }

    /// Replaces the world by the saved one, after a panic.
    ///
    /// A command that panicked is deleted from the journal, because its replay would panic too. If the simulation
    /// panics again, the game is rescued. That is tested here, because a host may drop the game at the first error.
    pub fn recover_from_panic(&mut self) -> Result<()> {
        let operation = self.running_operation.take();
        if matches!(operation, Some(Operation::Command | Operation::Payout)) {
            self.writer.retract_last_entry()?;
        }
        let mut game = self.writer.reload_game()?;
        if matches!(operation, Some(Operation::Simulation | Operation::Payout)) {
            if self.has_simulation_panicked || does_simulation_panic(&game.world, self.world.clock.target) {
                game.rescue();
            }
            self.has_simulation_panicked = true;
        }
        if game.is_rescued {
            self.writer.write_rescued_game(game.world.clone())?;
        }
        self.set_world(game.world);
        Ok(())
    }

    fn set_world(&mut self, world: World) {
        self.last_presence_time = world.clock.now;
        self.last_checkpoint_time = world.clock.now;
        self.undelivered_away_report = None;
        self.world = world;
    }
}

/// Returns whether a copy of `world` panics when it runs until `target_time`, finishes its bots and pays out.
fn does_simulation_panic(world: &World, target_time: ElapsedTime) -> bool {
    let result = catch_panic(|| {
        let mut copy = world.clone();
        copy.set_logging_muted(true);
        copy.clock.target = copy.clock.target.max(target_time);
        copy.run_until(copy.clock.target, i64::MAX);
        copy.tournaments.run_bots(&copy.rules, i64::MAX);
        if let Ok(payout) = copy.plan_command(&Command::SettleTournament) {
            payout.execute(&mut copy);
        }
        Ok(())
    });
    result.is_err()
}
