//! How the pool is divided among the winners, the losers and the house.

use isozoo::TournamentMode::{FreeForAll, Teams};
use isozoo::*;
use serde_json::{Value, json};

use crate::support::TurnStrategy::{Idle, ZeroIncome};
use crate::support::*;

const MAX_ENTRY_FEE: i64 = 100;

/// The arguments of `payout` in one case of `read_payout_cases`. The counts exclude bots.
struct PayoutInput {
    pool: i64,
    winner_count: i32,
    loser_count: i32,
    is_draw: bool,
}

impl PayoutInput {
    fn from_case(case: &Value) -> Self {
        let request = &case["line"];
        Self {
            pool: request["pool"].as_i64().unwrap(),
            winner_count: request["winners"].as_i64().unwrap() as i32,
            loser_count: request["losers"].as_i64().unwrap() as i32,
            is_draw: request["draw"] == true,
        }
    }
}

/// Converts `payout` to the format of a case's `ok` object.
fn format_shares(payout: Payout) -> Value {
    json!({"per_winner": payout.per_winner, "per_loser": payout.per_loser, "house": payout.house})
}

/// Starts a tournament that can end as `input` describes, with the winners as the first entrants. Returns `None` if no
/// valid lobby can.
fn start_matching_tournament(input: &PayoutInput) -> Option<TestGame> {
    let PayoutInput { pool, winner_count, loser_count, is_draw } = *input;
    let human_count = winner_count + loser_count;
    let fee = pool / i64::from(human_count);
    let has_valid_fee = pool % i64::from(human_count) == 0 && fee <= MAX_ENTRY_FEE;
    let is_solo = human_count == 1;
    let is_solo_draw = is_solo && is_draw;
    let fits_free_for_all = winner_count <= 1 && !is_solo_draw;
    let fits_teams = winner_count > 1 && winner_count.abs_diff(loser_count) <= 1;
    let is_one_sided = !is_draw && (winner_count == 0 || loser_count == 0);
    let needs_bot = is_one_sided || is_solo;
    let exceeds_capacity = needs_bot && human_count == MAX_ENTRANTS;
    if !has_valid_fee || !(fits_free_for_all || fits_teams) || exceeds_capacity {
        return None;
    }

    let game = create_game_with_profiles(human_count as usize);
    let mode = if fits_teams { Teams } else { FreeForAll };
    let bot_strengths: &[BotStrength] = if needs_bot { &[BotStrength::Novice] } else { &[] };
    game.open_lobby(create_takings_command(mode, fee), human_count as usize, bot_strengths);
    for entrant in game.get_tournament().entrants {
        let required_team = if entrant.id <= winner_count { Team::Red } else { Team::Blue };
        if entrant.team.is_some_and(|current_team| current_team != required_team) {
            game.expect_success(Command::PickTeam { entrant: entrant.id, team: required_team });
        }
    }
    game.expect_success(Command::StartTournament);
    Some(game)
}

#[test]
fn payout_function_matches_every_shared_case() {
    for case in read_payout_cases() {
        let input = PayoutInput::from_case(&case);
        let actual_payout = payout(input.pool, input.winner_count, input.loser_count, input.is_draw).unwrap();
        assert_eq!(format_shares(actual_payout), case["ok"], "{case}");
    }
}

#[test]
fn played_tournament_matches_every_reachable_shared_case() {
    let mut played_count = 0;
    for case in read_payout_cases() {
        let input = PayoutInput::from_case(&case);
        let Some(game) = start_matching_tournament(&input) else { continue };
        let mut strategies = vec![BEST_STRATEGY; input.winner_count as usize];
        strategies.extend(vec![ZeroIncome; input.loser_count as usize]);
        let results = game.finish_tournament(&strategies);
        let expected_shares = &case["ok"];
        assert_eq!(format_shares(results.payout.unwrap()), *expected_shares, "{case}");
        for profile_id in 1..=input.winner_count + input.loser_count {
            let share_key = if profile_id <= input.winner_count { "per_winner" } else { "per_loser" };
            let prize_total: i64 = game.list_wallet_amounts(profile_id, EntryKind::Prize).iter().sum();
            assert_eq!(json!(prize_total), expected_shares[share_key], "{case}");
        }
        assert_eq!(json!(game.pool_accounts().unwrap().house), expected_shares["house"]);
        played_count += 1;
    }
    assert!(played_count >= 15, "played_count is {played_count}");
}

#[test]
fn two_teams_of_two_with_fee_50_are_paid_66_and_33_and_payout_is_logged() {
    const BALANCE_AFTER_FEE: i64 = 950;
    // Parallel tests share the process's log, so this tournament needs an id under which no other test pays out.
    const TOURNAMENT_ID: i32 = 77;
    let game = TestGame::create_starter(1);
    for _ in 1..TOURNAMENT_ID {
        game.expect_success(create_takings_command(Teams, 0));
        game.expect_success(Command::CancelTournament);
    }
    let game = game.with_profiles(4);
    game.start_tournament(create_takings_command(Teams, 50), 4, &[]);
    assert_eq!(game.get_tournament().pool, 200);
    for strategy in [Idle, BEST_STRATEGY, Idle] {
        game.play_turn(strategy);
    }
    record_log(LogLevel::Info).unwrap();
    game.play_turn(BEST_STRATEGY);
    let log_lines = take_log().unwrap();
    record_log(LogLevel::Off).unwrap();

    let payout_prefix = format!("payout of tournament {TOURNAMENT_ID}: ");
    let payout_lines: Vec<&str> = log_lines.iter().filter_map(|line| line.strip_prefix(&payout_prefix)).collect();
    assert_eq!(payout_lines, ["total 200", "winner Bo 66", "winner Di 66", "loser Ada 33", "loser Cy 33", "house 2"]);
    assert_eq!(game.list_wallet_balances(), [33, 66, 33, 66].map(|prize| BALANCE_AFTER_FEE + prize));
    assert_eq!(game.pool_accounts().unwrap(), PoolAccounts { fees: 200, prizes: 198, refunds: 0, house: 2, held: 0 });
}

#[test]
fn forfeiting_entrant_ranks_last_and_house_receives_their_share() {
    const BALANCE_AFTER_FEE: i64 = 900;
    let game = create_game_with_profiles(3);
    game.start_tournament(create_takings_command(FreeForAll, 100), 3, &[]);
    game.expect_success(Command::BeginTurn);
    game.apply_strategy(BEST_STRATEGY);
    game.expect_success(Command::GiveUp { profile: None });
    let results = game.finish_tournament(&[Idle, ZeroIncome]);
    assert_eq!(game.list_wallet_balances(), [0, 200, 50].map(|prize| BALANCE_AFTER_FEE + prize));
    assert_eq!(results.payout.unwrap().house, 50);
    assert_eq!(game.pool_accounts().unwrap().house, 50);
    assert_eq!(game.get_standing(1).place, 3);
    assert!(game.get_standing(1).gave_up);
}

#[test]
fn house_receives_whole_pool_when_every_entrant_forfeits() {
    let game = create_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 40), 2, &[]);
    game.expect_success(Command::GiveUp { profile: Some(2) });
    game.expect_success(Command::GiveUp { profile: Some(1) });
    let results = game.finish_tournament(&[]);
    assert_eq!(results.payout.unwrap().outcome, TournamentOutcome::Draw);
    assert_eq!(game.list_wallet_balances(), [960, 960]);
    assert_eq!(game.pool_accounts().unwrap().house, 80);
}

#[test]
fn payout_function_rejects_out_of_range_arguments() {
    let is_draw = false;
    let invalid_arguments = [(-1, 1, 1), (i64::MAX, 1, 1), (9, -1, 2), (9, 0, 0), (9, 5, 4), (9, i32::MAX, 1)];
    for (pool, winner_count, loser_count) in invalid_arguments {
        assert_eq!(payout(pool, winner_count, loser_count, is_draw).unwrap_err().code(), "OUT_OF_RANGE");
    }
}
