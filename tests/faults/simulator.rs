//! Differential testing under faults. A game on disk receives injected faults, and a reference game in memory receives
//! none. Their states must be equal after each step. `SEED` sets the first seed, and `STEPS` the number of steps.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use isozoo::*;

use crate::support::*;

const STEPS_PER_SEED: u64 = 1000;
const TIME_ZONES: [&str; 4] = ["UTC", "Pacific/Kiritimati", "America/Santiago", "GMT-03:30"];
/// Failing the first of these blocks commands. Each of the others aborts a checkpoint at a different statement.
const TRIGGER_EVENTS: [&str; 4] = ["INSERT ON journal", "INSERT ON world", "INSERT ON balances", "DELETE ON journal"];
const SQLITE_PAGE_BYTES: i32 = 4096;
/// The number of trace entries in a failure message.
const TRACE_TAIL_LENGTH: usize = 8;

/// The number of times that each kind of operation has occurred, by name.
type OperationCounts = BTreeMap<String, u64>;

struct Simulator {
    generator: CommandGenerator,
    /// The game that receives the faults.
    subject: TestGame,
    reference: Arc<Game>,
    now: Moment,
    /// The store and id of each purchase that can justify VIP.
    entitling_purchases: BTreeSet<(AppStore, String)>,
    /// The owned cosmetics of each profile when it was last checked.
    cosmetics_by_profile: BTreeMap<i32, BTreeSet<String>>,
    operation_counts: OperationCounts,
    /// The operations so far, oldest first.
    trace: Vec<String>,
}

impl Simulator {
    fn new(seed: u64, operation_counts: OperationCounts) -> Self {
        let mut generator = CommandGenerator::new(seed);
        let coins = generator.choose_item(&[None, Some(50_000)]);
        let wallet = generator.choose_item(&[None, Some(20_000)]);
        let setup = NewGame { coins, wallet, ..NewGame::new(seed as i64, "Ada") };
        let simulator = Self {
            generator,
            subject: TestGame::create_on_disk(setup.clone(), None),
            reference: TestGame::create_in_memory(setup, None).handle,
            now: Moment { uptime_ms: Some(0), boot: Some("first".to_owned()), ..Moment::utc(START_TIME_MS) },
            entitling_purchases: BTreeSet::new(),
            cosmetics_by_profile: BTreeMap::new(),
            operation_counts,
            trace: Vec::new(),
        };
        simulator.catch_up_both_games();
        simulator
    }

    fn record_operation(&mut self, name: &str) {
        self.trace.push(format!("{name} at {:?}", self.now));
        *self.operation_counts.entry(name.to_owned()).or_default() += 1;
    }

    fn run_step(&mut self) {
        // The length of each range is the operation's probability in permille.
        match self.generator.sample_below(1000) {
            0..650 => self.perform_random_command(),
            650..935 => self.advance_in_foreground(),
            935..938 => self.simulate_absence(),
            938..955 => self.change_clock(),
            955..975 => self.restart_subject(),
            975..990 => self.play_with_write_failure(),
            990..995 => self.truncate_save(),
            995..999 => self.export_and_import(),
            _ => self.render_copy(),
        }
        self.catch_up_both_games();
        self.assert_invariants();
    }

    /// Also finishes the bots' turns, because their partial progress may differ between the games.
    fn catch_up_both_games(&self) {
        for game in [&self.subject.handle, &self.reference] {
            finish_bot_turns(game);
            game.advance(self.now.clone()).unwrap();
        }
    }

    /// Moves the wall clock and the uptime forward, without advancing either game.
    fn advance_clock(&mut self, duration_ms: i64) {
        self.now.wall_ms += duration_ms;
        self.now.uptime_ms = self.now.uptime_ms.map(|uptime_ms| uptime_ms + duration_ms);
    }

    fn perform_random_command(&mut self) {
        let command = self.generator.generate_any_command(&self.reference, self.now.wall_ms);
        let result = self.subject.perform(command.clone());
        if matches!(result, Err(GameError::SaveFailed { .. })) {
            self.record_operation("failed_write");
            return;
        }
        assert!(!matches!(result, Err(GameError::Internal { .. })), "{command:?}: {result:?}");
        assert_eq!(result, self.reference.perform(command.clone()), "{command:?}");
        if result.is_ok() {
            self.record_operation(serde_json::json!(command)["do"].as_str().unwrap());
            self.track_store_command(command);
        }
    }

    fn track_store_command(&mut self, command: Command) {
        match command {
            Command::StoreUpdate { store, id, state, .. } => self.track_purchase(store, id, state),
            Command::StoreSnapshot { store, purchases } => {
                self.entitling_purchases.retain(|(purchase_store, id)| {
                    *purchase_store != store || purchases.iter().any(|purchase| purchase.id == *id)
                });
                for purchase in purchases {
                    self.track_purchase(store, purchase.id, purchase.state);
                }
            }
            _ => {}
        }
    }

    fn track_purchase(&mut self, store: AppStore, id: String, state: PurchaseState) {
        // The game ignores an outdated update from Apple, so its `state` proves nothing. Google's always applies.
        if store == AppStore::Apple {
            self.entitling_purchases.insert((store, id));
        } else if matches!(state, PurchaseState::Active | PurchaseState::Grace) {
            self.entitling_purchases.insert((store, id));
            assert!(self.subject.vip().unwrap().is_active);
        } else {
            self.entitling_purchases.remove(&(store, id));
        }
    }

    /// Advances the subject in several short steps. The reference covers them in one advance, except during a turn,
    /// because a payout is dated by the advance that triggers it.
    fn advance_in_foreground(&mut self) {
        let duration_limit_ms = self.generator.choose_item(&[16, 2000, 2000, 45_000]);
        for _ in 0..=self.generator.sample_below(3) {
            let duration_ms = self.generator.sample_below(duration_limit_ms);
            self.advance_clock(duration_ms.into());
            if self.reference.turn().unwrap().is_some() {
                self.reference.advance(self.now.clone()).unwrap();
            }
            self.subject.advance(self.now.clone()).unwrap();
        }
    }

    /// In half of the cases, the subject crashes after the first slice of the catch-up.
    fn simulate_absence(&mut self) {
        let duration_ms = self.generator.choose_item(&[10 * MINUTE_MS, HOUR_MS, HOUR_MS, 13 * HOUR_MS, 40 * DAY_MS]);
        self.advance_clock(duration_ms);
        self.subject.advance_slice(self.now.clone()).unwrap();
        if self.generator.sample_below(2) == 0 {
            self.subject.simulate_crash();
        }
        self.record_operation("absence");
    }

    /// Sets the wall clock forward or back, changes the time zone, or simulates a reboot.
    fn change_clock(&mut self) {
        let offset_ms = self.generator.choose_item(&[MINUTE_MS, 2 * HOUR_MS, 25 * HOUR_MS, 100 * DAY_MS]);
        match self.generator.sample_below(4) {
            0 => self.now.wall_ms += offset_ms,
            1 => self.now.wall_ms -= offset_ms,
            2 => self.now.zone = self.generator.choose_item(&TIME_ZONES).to_owned(),
            _ => {
                self.now.wall_ms += self.generator.choose_item(&[-HOUR_MS, MINUTE_MS]);
                self.now.uptime_ms = Some(SECOND_MS);
                self.now.boot = Some(self.generator.sample_below(i32::MAX).to_string());
            }
        }
        self.record_operation("clock_change");
    }

    fn restart_subject(&mut self) {
        if self.generator.sample_below(3) == 0 {
            self.subject.reopen_save();
        } else {
            self.subject.simulate_crash();
        }
        self.record_operation("restart");
    }

    /// Runs up to six operations while one of [`TRIGGER_EVENTS`] fails.
    fn play_with_write_failure(&mut self) {
        let trigger_event = self.generator.choose_item(&TRIGGER_EVENTS);
        self.record_operation(trigger_event);
        let mut write_failure = WriteFailure::inject(&self.subject.get_save_path(), trigger_event);
        for _ in 0..=self.generator.sample_below(6) {
            // No time passes in a tournament: a failed write would delay the subject's payout and change its date.
            let is_in_tournament = find_active_tournament(&self.reference).is_some();
            match self.generator.sample_below(6) {
                0 => {
                    let _ = self.subject.save();
                }
                1 => write_failure = write_failure.simulate_crash(&mut self.subject),
                2 if !is_in_tournament => {
                    let duration_ms = self.generator.choose_item(&[SECOND_MS, 2 * MINUTE_MS]);
                    self.advance_clock(duration_ms);
                }
                _ => self.perform_random_command(),
            }
            self.reference.advance(self.now.clone()).unwrap();
            finish_bot_turns(&self.subject);
            self.subject.advance(self.now.clone()).unwrap();
            assert_eq!(self.subject.checksum(), self.reference.checksum());
        }
        write_failure.remove();
    }

    /// Removes at least one page from the end of the closed save, so that the subject recovers from its backup.
    fn truncate_save(&mut self) {
        self.subject.shut_down().unwrap();
        let save_path = self.subject.get_save_path();
        let bytes = fs::read(&save_path).unwrap();
        let length = self.generator.sample_below(bytes.len() as i32 - SQLITE_PAGE_BYTES) as usize;
        fs::write(&save_path, &bytes[..length]).unwrap();
        self.subject.simulate_crash();
        self.record_operation("recovery");
    }

    fn export_and_import(&mut self) {
        let export_path = self.subject.get_save_path() + ".export";
        self.subject.export_save(export_path.clone()).unwrap();
        match self.subject.import_save(export_path) {
            Ok(()) => self.record_operation("import"),
            Err(error) => assert_eq!(error, GameError::TournamentOpen),
        }
    }

    /// Renders a copy of the subject, because opening a shop's sheet performs a command.
    fn render_copy(&self) {
        self.subject.save().unwrap();
        let copy = Game::inspect(self.subject.get_save_path()).unwrap();
        render_map_and_sheets(&copy, 2).unwrap();
    }

    fn assert_invariants(&mut self) {
        let subject = &self.subject;
        assert_eq!(subject.audit(), Ok(()));
        assert_eq!(capture_summary(subject), capture_summary(&self.reference));

        let pool = subject.pool_accounts().unwrap();
        assert_eq!(pool.fees, pool.prizes + pool.refunds + pool.house + pool.held);
        let has_entitlement = !self.entitling_purchases.is_empty() || subject.membership().unwrap().temporary_ms > 0;
        assert!(has_entitlement || !subject.vip().unwrap().is_active, "VIP is active with no purchase or pass");

        // These assertions are too slow for every step.
        if self.generator.sample_below(20) == 0 {
            assert_eq!(capture_full_state(subject), capture_full_state(&self.reference));
            self.assert_no_cosmetic_lost();
        }
    }

    fn assert_no_cosmetic_lost(&mut self) {
        let cosmetics = self.subject.cosmetics().unwrap().into_iter();
        let owned_items =
            cosmetics.filter(|item| matches!(item.state, CosmeticState::Usable | CosmeticState::Suspended));
        let owned_ids: BTreeSet<String> = owned_items.map(|item| item.id).collect();
        let profile_id = self.subject.profiles().unwrap().into_iter().find(|profile| profile.is_active).unwrap().id;
        let previous_ids = self.cosmetics_by_profile.insert(profile_id, owned_ids.clone()).unwrap_or_default();
        assert!(owned_ids.is_superset(&previous_ids), "profile {profile_id} had {previous_ids:?}, has {owned_ids:?}");
    }
}

#[test]
fn game_with_injected_faults_equals_the_reference_after_every_step() {
    let first_seed = read_env_number("SEED", 1);
    let seed_count = read_env_number("STEPS", 6 * STEPS_PER_SEED).div_ceil(STEPS_PER_SEED);
    let mut operation_counts = OperationCounts::new();
    for seed in first_seed..first_seed + seed_count {
        let mut simulator = Simulator::new(seed, operation_counts);
        for step_index in 0..STEPS_PER_SEED {
            let result = catch_unwind(AssertUnwindSafe(|| simulator.run_step()));
            let trace_tail = &simulator.trace[simulator.trace.len().saturating_sub(TRACE_TAIL_LENGTH)..];
            assert!(result.is_ok(), "SEED={seed} STEPS={STEPS_PER_SEED} fails at step {step_index}: {trace_tail:#?}");
        }
        operation_counts = simulator.operation_counts;
    }
    println!("{operation_counts:#?}");
    for name in ["failed_write", "restart", "recovery", "clock_change", "store_update", "begin_turn"] {
        assert!(operation_counts.contains_key(name), "the operation `{name}` never occurred");
    }
}
