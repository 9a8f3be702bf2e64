//! A property test that injects faults between the steps of random tournaments, and compares the wallets with a
//! reference model.

use isozoo::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::*;

const PROFILE_COUNT: usize = 5;

/// The fault that accompanies a `Step`.
#[derive(Debug, Clone, Copy)]
enum Fault {
    None,
    /// The process is killed after the step.
    Crash,
    /// The save is closed and opened again after the step.
    Reopen,
    /// Every write fails during the step. The process is then killed if `crashes` is set.
    WriteFailure {
        crashes: bool,
    },
    /// The process is killed after the step, and the device's boot id changes.
    Reboot,
}

#[derive(Debug, Clone)]
enum Step {
    Perform(Command),
    AdvanceClock { duration_ms: i64 },
}

/// The wallet entries expected of one profile, oldest first.
#[derive(Default)]
struct ExpectedWallet {
    /// Negative amounts.
    fees: Vec<i64>,
    refunds: Vec<i64>,
    prizes: Vec<i64>,
    /// The fee that the pool holds for this profile, or `None` if the profile is not an entrant.
    held_fee: Option<i64>,
}

/// A reference model of the money that tournaments move.
#[derive(Default)]
struct ExpectedLedger {
    /// Indexed by `profile_id - 1`.
    wallets: [ExpectedWallet; PROFILE_COUNT],
    house_balance: i64,
}

impl ExpectedLedger {
    /// Records the refunds and charges that bring the held fees in line with the entrants and fee of `tournament`.
    fn sync_with_lobby(&mut self, tournament: &TournamentFigures) {
        let is_cancelled = tournament.stage == TournamentStage::Cancelled;
        for (wallet, profile_id) in self.wallets.iter_mut().zip(1..) {
            let is_entrant = tournament.entrants.iter().any(|entrant| entrant.profile == Some(profile_id));
            let required_fee = (is_entrant && !is_cancelled).then_some(tournament.fee);
            if required_fee == wallet.held_fee {
                continue;
            }
            if let Some(fee @ 1..) = wallet.held_fee {
                wallet.refunds.push(fee);
            }
            if let Some(fee @ 1..) = required_fee {
                wallet.fees.push(-fee);
            }
            wallet.held_fee = required_fee;
        }
    }

    /// Divides the held fees by the standings of `results`: two thirds to the winners and the rest to the losers.
    /// The house receives the rounding remainder and every unpaid share.
    fn record_payout(&mut self, results: &TournamentFigures) {
        let pool: i64 = self.wallets.iter_mut().filter_map(|wallet| wallet.held_fee.take()).sum();
        let mut human_standings = Vec::new();
        for standing in &results.standings {
            let entrant = results.entrants.iter().find(|entrant| entrant.id == standing.entrant);
            if let Some(profile_id) = entrant.and_then(|entrant| entrant.profile) {
                human_standings.push((profile_id, standing));
            }
        }
        let winner_count = human_standings.iter().filter(|(_, standing)| standing.won).count() as i64;
        let loser_count = human_standings.len() as i64 - winner_count;
        let is_draw = results.standings.iter().all(|standing| !standing.won);
        let winners_share = 2 * pool / 3;
        self.house_balance += pool;
        for (profile_id, standing) in human_standings {
            let prize = if standing.gave_up {
                0
            } else if standing.won && loser_count == 0 {
                pool / winner_count
            } else if standing.won {
                winners_share / winner_count
            } else if is_draw {
                pool / loser_count
            } else {
                (pool - winners_share) / loser_count
            };
            if prize > 0 {
                self.wallets[profile_id as usize - 1].prizes.push(prize);
            }
            self.house_balance -= prize;
        }
    }

    /// Asserts that the wallets and pool accounts of `game` equal the model's, and that the pool is empty.
    fn assert_matches_game(&self, game: &TestGame) {
        let mut expected = PoolAccounts { fees: 0, prizes: 0, refunds: 0, house: self.house_balance, held: 0 };
        for (wallet, profile_id) in self.wallets.iter().zip(1..) {
            assert_eq!(game.list_wallet_amounts(profile_id, EntryKind::EntryFee), wallet.fees);
            assert_eq!(game.list_wallet_amounts(profile_id, EntryKind::FeeRefund), wallet.refunds);
            assert_eq!(game.list_wallet_amounts(profile_id, EntryKind::Prize), wallet.prizes);
            expected.fees -= wallet.fees.iter().sum::<i64>();
            expected.refunds += wallet.refunds.iter().sum::<i64>();
            expected.prizes += wallet.prizes.iter().sum::<i64>();
        }
        assert_eq!(expected.fees, expected.prizes + expected.refunds + expected.house);
        assert_eq!(game.pool_accounts().unwrap(), expected);
        game.audit().unwrap();
    }
}

/// Runs `step` with `fault` injected, and asserts that recovery leaves the pool accounts unchanged.
fn run_step(game: &mut TestGame, step: &Step, fault: Fault) {
    let has_write_failure = matches!(fault, Fault::WriteFailure { .. });
    if has_write_failure {
        game.set_write_failure();
    }
    let error = match step {
        Step::Perform(command) => {
            let result = game.perform(command.clone());
            assert!(result.is_err() || !has_write_failure, "{command:?} succeeded without being journaled");
            result.err()
        }
        Step::AdvanceClock { duration_ms } => {
            game.now_ms += duration_ms;
            game.advance(Moment::utc(game.now_ms)).err()
        }
    };
    assert!(!matches!(error, Some(GameError::Internal { .. } | GameError::SaveDamaged { .. })), "{error:?}");

    let expected_accounts = game.pool_accounts().unwrap();
    let crashes = matches!(fault, Fault::Crash | Fault::Reboot | Fault::WriteFailure { crashes: true });
    if crashes {
        // The trigger of a write failure must outlive the game, but a save that contains it does not open.
        game.handle = TestGame::create_sandbox(1).handle;
    }
    if has_write_failure {
        game.clear_write_failure();
    }
    if crashes {
        game.simulate_crash();
    }
    if matches!(fault, Fault::Reopen) {
        game.reopen_save();
    }
    assert_eq!(game.pool_accounts().unwrap(), expected_accounts, "{fault:?} changed the pool accounts");

    let boot_id = matches!(fault, Fault::Reboot).then(|| format!("boot {}", game.now_ms + expected_accounts.fees));
    game.advance(Moment { boot: boot_id, ..Moment::utc(game.now_ms) }).unwrap();
}

/// Lets each remaining turn expire during a write failure, so that the first payout attempt fails.
fn expire_remaining_turns(game: &mut TestGame) {
    for turn_index in 0..PROFILE_COUNT as i32 {
        if game.get_tournament().stage == TournamentStage::Playing {
            let write_failure = Fault::WriteFailure { crashes: turn_index % 2 == 0 };
            run_step(game, &Step::Perform(Command::BeginTurn), Fault::None);
            run_step(game, &Step::Perform(Command::SetTicketPrice { price: 3 * turn_index }), Fault::None);
            run_step(game, &Step::AdvanceClock { duration_ms: 5 * MINUTE_MS }, write_failure);
        }
    }
}

fn generate_faulty_steps(step: impl Strategy<Value = Step>) -> impl Strategy<Value = Vec<(Step, Fault)>> {
    let fault = prop_oneof![
        6 => Just(Fault::None),
        2 => Just(Fault::Crash),
        1 => Just(Fault::Reopen),
        2 => any::<bool>().prop_map(|crashes| Fault::WriteFailure { crashes }),
        1 => Just(Fault::Reboot),
    ];
    prop::collection::vec((step, fault), 3..14)
}

fn generate_lobby_step() -> impl Strategy<Value = Step> {
    let command = prop_oneof![
        16 => (2..=PROFILE_COUNT as i32).prop_map(create_join_command),
        6 => select(BotStrength::ALL).prop_map(create_add_bot_command),
        3 => (0..=100i64).prop_map(|fee| Command::SetEntryFee { fee }),
        3 => (1..6, select(Team::ALL)).prop_map(|(entrant, team)| Command::PickTeam { entrant, team }),
        3 => (1..6).prop_map(|entrant| Command::KickEntrant { entrant }),
        3 => (1..=PROFILE_COUNT as i32).prop_map(|profile| Command::LeaveTournament { profile: Some(profile) }),
    ];
    command.prop_map(Step::Perform)
}

fn generate_playing_step() -> impl Strategy<Value = Step> {
    let command = prop_oneof![
        5 => Just(Command::BeginTurn),
        3 => (0..20).prop_map(|price| Command::SetTicketPrice { price }),
        2 => Just(Command::FinishTurn),
        1 => (1..=PROFILE_COUNT as i32).prop_map(|profile| Command::GiveUp { profile: Some(profile) }),
        1 => select(vec![Command::SettleTournament, Command::CancelTournament]),
    ];
    prop_oneof![
        3 => command.prop_map(Step::Perform),
        1 => (0..6 * MINUTE_MS).prop_map(|duration_ms| Step::AdvanceClock { duration_ms }),
    ]
}

fn generate_create_command() -> impl Strategy<Value = Command> {
    (select(TournamentMode::ALL), select(Challenge::ALL), 0..=100i64, any::<i64>())
        .prop_map(|(mode, challenge, fee, seed)| create_tournament_command(mode, challenge, fee, seed))
}

/// The inputs of one tournament.
#[derive(Debug, Clone)]
struct Scenario {
    create_command: Command,
    lobby_steps: Vec<(Step, Fault)>,
    playing_steps: Vec<(Step, Fault)>,
}

fn generate_scenario() -> impl Strategy<Value = Scenario> {
    let lobby_steps = generate_faulty_steps(generate_lobby_step());
    let playing_steps = generate_faulty_steps(generate_playing_step());
    (generate_create_command(), lobby_steps, playing_steps).prop_map(|(create_command, lobby_steps, playing_steps)| {
        Scenario { create_command, lobby_steps, playing_steps }
    })
}

/// Runs `scenario` until the tournament is settled, or cancels it if it cannot start. Updates `ledger` to match.
fn run_scenario(game: &mut TestGame, ledger: &mut ExpectedLedger, scenario: Scenario) {
    run_step(game, &Step::Perform(scenario.create_command), Fault::Crash);
    ledger.sync_with_lobby(&game.get_tournament());
    for (step, fault) in scenario.lobby_steps {
        run_step(game, &step, fault);
        ledger.sync_with_lobby(&game.get_tournament());
    }
    if game.perform(Command::StartTournament).is_err() {
        run_step(game, &Step::Perform(Command::CancelTournament), Fault::Crash);
        ledger.sync_with_lobby(&game.get_tournament());
        return;
    }
    for (step, fault) in scenario.playing_steps {
        run_step(game, &step, fault);
    }
    expire_remaining_turns(game);
    run_step(game, &Step::Perform(Command::SettleTournament), Fault::Crash);
    let results = game.finish_tournament(&[]);
    ledger.record_payout(&results);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_fee_is_paid_out_or_refunded_exactly_once_under_faults(
        scenarios in prop::collection::vec(generate_scenario(), 2),
    ) {
        let mut game = create_saved_game_with_profiles(PROFILE_COUNT);
        let mut ledger = ExpectedLedger::default();
        for scenario in scenarios {
            run_scenario(&mut game, &mut ledger, scenario);
            ledger.assert_matches_game(&game);
        }
    }
}
