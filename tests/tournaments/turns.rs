//! A human entrant's turn: the arena, the turn clock, and recovery from crashes, reboots and write failures.

use isozoo::BotStrength::{Expert, Novice};
use isozoo::TournamentMode::{FreeForAll, LastSurvivor};
use isozoo::*;

use crate::support::TurnStrategy::BuildShop;
use crate::support::*;

const FIRST_BOOT_ID: &str = "a";
const SECOND_BOOT_ID: &str = "b";

/// Returns the time left in the active turn, or `None` if no turn is active.
fn get_remaining_ms(game: &TestGame) -> Option<i64> {
    game.turn().unwrap().map(|turn| turn.left_ms)
}

fn create_moment(wall_ms: i64, uptime_ms: i64, boot_id: &str) -> Moment {
    Moment { uptime_ms: Some(uptime_ms), boot: Some(boot_id.to_owned()), ..Moment::utc(wall_ms) }
}

#[test]
fn turn_routes_commands_and_queries_to_arena_and_leaves_home_zoo_unaffected() {
    let mut game = create_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
    game.expect_success(Command::BeginTurn);
    let budget = game.get_tournament().arena.budget;
    assert_eq!(game.get_coins(), budget);
    assert_eq!(game.history(Book::Zoo).unwrap().balance, budget);
    assert!(game.status().unwrap().visitors > 20, "the arena must start with visitors");
    game.apply_strategy(BEST_STRATEGY);
    for command in [Command::Invest { coins: 5 }, Command::BeginTurn] {
        assert_eq!(game.expect_error(command), GameError::TurnUnderWay);
    }
    assert_eq!(game.expect_error(Command::ClaimGrant), GameError::NotAllowedHere);

    let arena_shop_ids: Vec<String> = game.shops().unwrap().into_iter().map(|shop| shop.id).collect();
    let mut sale_count = 0;
    for event in game.advance_in_steps(3 * MINUTE_MS) {
        if let Event::SaleMade { shop, .. } = event {
            sale_count += 1;
            assert!(arena_shop_ids.contains(&shop.to_string()), "{shop:?} is not in the arena");
        }
    }
    assert!(sale_count > 20);
    let revenue =
        game.get_ledger_total(Book::Zoo, EntryKind::Tickets) + game.get_ledger_total(Book::Zoo, EntryKind::Sales);
    assert_eq!(game.turn().unwrap().unwrap().score, revenue);

    let final_events = game.advance_by(2 * MINUTE_MS).events;
    let reported_score = final_events.into_iter().find_map(|event| match event {
        Event::TurnEnded { score, .. } => Some(score),
        _ => None,
    });
    assert_eq!(reported_score, Some(game.get_standing(1).score));
    assert_eq!(get_remaining_ms(&game), None);

    let mut control_game = create_game_with_profiles(2);
    control_game.advance_by(5 * MINUTE_MS);
    assert_eq!(game.checksum().unwrap(), control_game.checksum().unwrap());
    assert_eq!(game.progress().unwrap(), control_game.progress().unwrap());
    assert_eq!(game.get_wallet_balance(1), control_game.get_wallet_balance(1));
}

#[test]
fn turn_query_reports_clock_and_rival_scores_at_same_elapsed_time() {
    const ELAPSED_MS: i64 = 90_500;
    let mut game = create_game_with_profiles(2);
    game.start_tournament(create_takings_command(LastSurvivor, 0), 2, &[Expert]);
    assert_eq!(game.expect_error(Command::FinishTurn), GameError::NoTurn);
    game.expect_success(Command::BeginTurn);
    game.advance_by(ELAPSED_MS);
    let first_turn = game.turn().unwrap().unwrap();
    game.expect_success(Command::FinishTurn);
    assert_eq!(
        game.expect_error(Command::GiveUp { profile: Some(1) }),
        GameError::TurnPlayed { name: "Ada".to_owned() }
    );
    game.advance_by(HOUR_MS);
    assert_eq!(game.get_tournament().whose_turn, Some(2), "a turn that has not begun must not expire");
    while game.run_bots().unwrap() < PERMILLE_COMPLETE {}

    game.expect_success(Command::BeginTurn);
    game.apply_strategy(BuildShop { upgrade_count: 0 });
    game.advance_by(ELAPSED_MS);
    let second_turn = game.turn().unwrap().unwrap();
    assert_eq!(second_turn.name, "Bo");
    assert_eq!(second_turn.left_ms, 149_500);
    assert_eq!(second_turn.checkpoint_in_ms, Some(29_500));
    assert_eq!(second_turn.place, 2);
    assert_eq!(second_turn.moves_left, MAX_MOVES - 1);
    let human_rival = &second_turn.rivals[1];
    assert_eq!(human_rival.score, first_turn.score);
    assert_eq!(human_rival.final_score, game.get_standing(1).score);
}

#[derive(Debug, PartialEq)]
struct InterruptedTurnOutcome {
    midway_checksum: String,
    midway_remaining_ms: Option<i64>,
    results: TournamentFigures,
    prizes: Vec<i64>,
}

/// Plays a fixed tournament, and calls `interrupt` before, during and after the human's turn.
fn play_interrupted_turn(interrupt: fn(&mut TestGame)) -> InterruptedTurnOutcome {
    let mut game = create_saved_game_with_profiles(1);
    game.start_tournament(create_takings_command(FreeForAll, 50), 1, &[Novice, Expert]);
    interrupt(&mut game);
    game.expect_success(Command::BeginTurn);
    for upgrade_count in [2, 0, 1] {
        game.advance_by(20_123);
        game.apply_strategy(BuildShop { upgrade_count });
        game.advance_by(7_000);
        interrupt(&mut game);
        assert_eq!(game.expect_error(Command::BeginTurn), GameError::TurnUnderWay);
    }
    game.advance_by(0);
    let midway_checksum = game.checksum().unwrap();
    let midway_remaining_ms = get_remaining_ms(&game);
    interrupt(&mut game);
    game.advance_by(10 * MINUTE_MS);
    interrupt(&mut game);
    game.advance_by(0);
    let results = game.finish_tournament(&[]);
    let prizes = game.list_wallet_amounts(1, EntryKind::Prize);
    InterruptedTurnOutcome { midway_checksum, midway_remaining_ms, results, prizes }
}

#[test]
fn turn_interrupted_by_crash_or_reopen_has_same_outcome_as_uninterrupted_turn() {
    let expected_outcome = play_interrupted_turn(|_| {});
    assert_eq!(expected_outcome.midway_remaining_ms, Some(4 * MINUTE_MS - 3 * 27_123));
    assert_eq!(play_interrupted_turn(TestGame::simulate_crash), expected_outcome);
    assert_eq!(play_interrupted_turn(TestGame::reopen_save), expected_outcome);
}

#[test]
fn turn_clock_ignores_wall_clock_changes_within_one_boot() {
    let game = create_game_with_profiles(2);
    game.advance(create_moment(START_TIME_MS, HOUR_MS, FIRST_BOOT_ID)).unwrap();
    game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
    game.expect_success(Command::BeginTurn);
    game.advance(create_moment(START_TIME_MS - HOUR_MS, HOUR_MS + 10 * SECOND_MS, FIRST_BOOT_ID)).unwrap();
    game.advance(create_moment(START_TIME_MS + HOUR_MS, HOUR_MS + 20 * SECOND_MS, FIRST_BOOT_ID)).unwrap();
    assert_eq!(get_remaining_ms(&game), Some(220 * SECOND_MS));
    game.advance(create_moment(START_TIME_MS + HOUR_MS - SECOND_MS, HOUR_MS + 19 * SECOND_MS, FIRST_BOOT_ID)).unwrap();
    assert_eq!(get_remaining_ms(&game), Some(220 * SECOND_MS), "an out-of-order Moment must not change the turn clock");
}

#[test]
fn turn_continues_after_restart_and_is_charged_the_longer_of_wall_gap_and_uptime() {
    const RESTART_TIME_MS: i64 = START_TIME_MS + MINUTE_MS;
    let resume_turn_at = |resume_moment: Moment| {
        let mut game = create_saved_game_with_profiles(2);
        game.advance(create_moment(START_TIME_MS, HOUR_MS, FIRST_BOOT_ID)).unwrap();
        game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
        game.expect_success(Command::BeginTurn);
        game.apply_strategy(BEST_STRATEGY);
        game.advance(create_moment(RESTART_TIME_MS, HOUR_MS + MINUTE_MS, FIRST_BOOT_ID)).unwrap();
        game.simulate_crash();
        game.advance(resume_moment).unwrap();
        game.simulate_crash();
        game.finish_catch_up().unwrap();
        game
    };
    let moment_after_expiry = create_moment(START_TIME_MS + 5 * MINUTE_MS, HOUR_MS + 5 * MINUTE_MS, FIRST_BOOT_ID);
    let expected_score = resume_turn_at(moment_after_expiry).get_standing(1).score;
    for (wall_gap_ms, uptime_ms, expected_remaining_ms) in [
        (40 * SECOND_MS, 20 * SECOND_MS, Some(140 * SECOND_MS)),
        (SECOND_MS, 20 * SECOND_MS, Some(160 * SECOND_MS)),
        (-HOUR_MS, 30 * SECOND_MS, Some(150 * SECOND_MS)),
        (-HOUR_MS, HOUR_MS, None),
        (HOUR_MS, SECOND_MS, None),
    ] {
        let wall_ms = RESTART_TIME_MS + wall_gap_ms;
        let game = resume_turn_at(create_moment(wall_ms, uptime_ms, SECOND_BOOT_ID));
        assert_eq!(get_remaining_ms(&game), expected_remaining_ms, "wall_gap_ms = {wall_gap_ms}");
        game.advance(create_moment(wall_ms + 5 * MINUTE_MS, uptime_ms + 5 * MINUTE_MS, SECOND_BOOT_ID)).unwrap();
        assert_eq!(game.get_tournament().whose_turn, Some(2));
        assert_eq!(game.get_standing(1).score, expected_score);
    }
}

#[test]
fn backward_wall_clock_jump_without_uptime_ends_turn() {
    let mut game = create_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
    game.expect_success(Command::BeginTurn);
    game.advance_by(MINUTE_MS);
    game.advance_by(-MINUTE_MS);
    assert_eq!(get_remaining_ms(&game), None);
}

#[test]
fn write_failure_at_last_turn_end_holds_pool_and_retry_pays_once() {
    let mut game = create_saved_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 60), 2, &[]);
    game.play_turn(BEST_STRATEGY);
    game.expect_success(Command::BeginTurn);
    game.set_write_failure();
    for (attempt_index, duration_ms) in [5 * MINUTE_MS, SECOND_MS].into_iter().enumerate() {
        let event_codes: Vec<String> = game.advance_by(duration_ms).events.iter().map(Event::code).collect();
        let has_event = |expected_code: &str| event_codes.iter().any(|code| code == expected_code);
        if attempt_index == 0 {
            assert!(has_event("SAVE_TROUBLE"), "{event_codes:?}");
        }
        assert!(!has_event("TURN_ENDED"), "{event_codes:?}");
        assert!(!has_event("TOURNAMENT_FINISHED"), "{event_codes:?}");
        assert_eq!(game.pool_accounts().unwrap().held, 120);
        assert_eq!(game.get_wallet_balance(1), 940);
    }

    game.clear_write_failure();
    let finished_event =
        Event::TournamentFinished { tournament: 1, outcome: TournamentOutcome::WinnersAndLosers, pool: 120 };
    assert!(game.advance_by(SECOND_MS).events.contains(&finished_event));
    game.simulate_crash();
    assert!(!game.advance_by(SECOND_MS).events.contains(&finished_event));
    assert_eq!(game.list_wallet_amounts(1, EntryKind::Prize), [80]);
    assert_eq!(game.list_wallet_amounts(2, EntryKind::Prize), [40]);
}

#[test]
fn write_failure_during_payout_is_reported_once_and_settle_command_recovers() {
    let game = create_saved_game_with_profiles(1);
    game.start_tournament(create_takings_command(FreeForAll, 60), 1, &[Expert]);
    game.expect_success(Command::GiveUp { profile: None });
    game.set_write_failure();
    let first_events = game.finish_catch_up().unwrap().events;
    let second_events = game.finish_catch_up().unwrap().events;
    assert!(matches!(first_events[..], [Event::SaveTrouble { .. }]), "{first_events:?}");
    assert!(second_events.is_empty(), "{second_events:?}");
    assert_eq!(game.pool_accounts().unwrap().held, 60);

    game.clear_write_failure();
    game.expect_success(Command::SettleTournament);
    assert_eq!(game.pool_accounts().unwrap().house, 60);
    assert_eq!(game.expect_error(Command::SettleTournament), GameError::NoTournament);
}

#[test]
fn rules_update_cancels_and_refunds_unfinished_tournament_only_when_arena_changes() {
    for (rule_override, expected_stage, expected_balance) in [
        (("budget = 2500", "budget = 2600"), TournamentStage::Cancelled, 1000),
        (("win_xp = 150", "win_xp = 10"), TournamentStage::Playing, 950),
    ] {
        let mut game = create_saved_game_with_profiles(2);
        game.start_tournament(create_takings_command(FreeForAll, 50), 2, &[]);
        game.play_turn(BEST_STRATEGY);
        game.expect_success(Command::BeginTurn);
        game.rules = override_rules(&[rule_override]);
        game.simulate_crash();
        game.reopen_save();
        assert_eq!(game.get_tournament().stage, expected_stage);
        assert_eq!(game.list_wallet_balances(), [expected_balance; 2]);
        game.audit().unwrap();
    }
}

#[test]
fn check_save_reports_damage_when_stored_fee_is_altered() {
    let game = create_saved_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 50), 2, &[]);
    game.shut_down().unwrap();
    check_save(game.get_save_path()).unwrap();
    game.execute_sql("UPDATE tournaments SET fee = 100");
    assert_eq!(check_save(game.get_save_path()).unwrap_err().code(), "SAVE_DAMAGED");
}
