//! Joining, leaving, fees, teams and host permissions before a tournament starts.

use std::collections::BTreeSet;

use isozoo::BotStrength::{Expert, Novice};
use isozoo::TournamentMode::{FreeForAll, Teams};
use isozoo::*;

use crate::support::*;

#[test]
fn hosting_or_joining_with_balance_below_fee_is_rejected() {
    let game = create_game_with_profiles(2);
    game.expect_success(Command::SwitchProfile { profile: 2 });
    game.expect_success(Command::Invest { coins: 970 });
    let expected_error = GameError::InsufficientFunds { required: 50, current: 30 };
    assert_eq!(game.expect_error(create_takings_command(Teams, 50)), expected_error);

    game.expect_success(Command::SwitchProfile { profile: 1 });
    game.expect_success(create_takings_command(Teams, 50));
    assert_eq!(game.expect_error(create_join_command(2)), expected_error);
    assert_eq!(game.get_wallet_balance(2), 30);
    assert_eq!(game.get_tournament().pool, 50);
    assert_eq!(game.get_tournament().entrants.len(), 1);
}

#[test]
fn kick_leave_and_cancel_each_refund_entry_fee() {
    for closing_command in [Command::CancelTournament, Command::LeaveTournament { profile: None }] {
        let game = create_game_with_profiles(4);
        game.open_lobby(create_takings_command(FreeForAll, 70), 4, &[Novice]);
        let bot_entrant_id = 5;
        assert_eq!(game.get_tournament().pool, 280);
        assert_eq!(game.get_wallet_balance(3), 930);
        assert_eq!(game.expect_success(Command::KickEntrant { entrant: 2 }).refund, 70);
        assert_eq!(game.expect_success(Command::KickEntrant { entrant: bot_entrant_id }).refund, 0);
        game.expect_success(Command::LeaveTournament { profile: Some(3) });
        assert_eq!(game.list_wallet_balances(), [930, 1000, 1000, 930]);
        assert_eq!(
            game.expect_error(Command::LeaveTournament { profile: Some(3) }),
            GameError::NotEntered { profile: 3 }
        );

        game.expect_success(closing_command);
        assert_eq!(game.list_wallet_balances(), [1000; 4]);
        assert_eq!(game.get_tournament().stage, TournamentStage::Cancelled);
        assert_eq!(game.expect_error(create_join_command(2)), GameError::NoTournament);
        game.audit().unwrap();
    }
}

#[test]
fn entry_fee_changes_within_range_until_second_human_joins() {
    let setup = NewGame { wallet: Some(80), ..NewGame::new(1, "Ada") };
    let game = TestGame::create_in_memory(setup, None).with_profiles(2);
    for fee in [-1, 101] {
        assert_eq!(game.expect_error(create_takings_command(FreeForAll, fee)).code(), "OUT_OF_RANGE");
    }
    game.open_lobby(create_takings_command(FreeForAll, 60), 1, &[Novice]);
    let expected_error = GameError::InsufficientFunds { required: 81, current: 80 };
    assert_eq!(game.expect_error(Command::SetEntryFee { fee: 81 }), expected_error);
    assert_eq!(game.expect_error(Command::SetEntryFee { fee: 101 }).code(), "OUT_OF_RANGE");
    game.expect_success(Command::SetEntryFee { fee: 80 });
    assert_eq!(game.get_wallet_balance(1), 0);
    assert_eq!(game.get_tournament().pool, 80);

    game.expect_success(create_join_command(2));
    assert_eq!(game.expect_error(Command::SetEntryFee { fee: 10 }), GameError::FeeIsFixed);
    game.audit().unwrap();
}

#[test]
fn lobby_rejects_duplicate_profile_and_ninth_entrant() {
    let game = create_game_with_profiles(3);
    game.open_lobby(create_takings_command(FreeForAll, 10), 2, &[]);
    assert_eq!(game.expect_error(create_join_command(2)), GameError::AlreadyEntered { name: "Bo".to_owned() });
    assert_eq!(game.expect_error(create_join_command(9)).code(), "NOT_FOUND");
    assert_eq!(game.expect_error(create_takings_command(Teams, 0)), GameError::TournamentOpen);

    for _ in 0..6 {
        game.expect_success(create_add_bot_command(Expert));
    }
    let expected_error = GameError::LimitReached { what: Thing::Entrant, limit: 8 };
    assert_eq!(game.expect_error(create_add_bot_command(Novice)), expected_error);
    assert_eq!(game.expect_error(create_join_command(3)), expected_error);
    let distinct_names: BTreeSet<_> = game.get_tournament().entrants.into_iter().map(|entrant| entrant.name).collect();
    assert_eq!(distinct_names.len(), 8);
    assert_eq!(game.get_tournament().pool, 20);
}

#[test]
fn host_commands_from_guest_profile_are_rejected() {
    let game = create_game_with_profiles(2);
    game.open_lobby(create_takings_command(FreeForAll, 10), 2, &[]);
    assert_eq!(game.expect_error(Command::KickEntrant { entrant: 1 }), GameError::CannotKick);
    game.expect_success(Command::SwitchProfile { profile: 2 });
    let host_commands = [
        Command::KickEntrant { entrant: 2 },
        create_add_bot_command(Novice),
        Command::CancelTournament,
        Command::StartTournament,
    ];
    for command in host_commands {
        assert_eq!(game.expect_error(command), GameError::NotHost { name: "Ada".to_owned() });
    }
}

#[test]
fn team_tournament_starts_only_when_human_counts_differ_by_at_most_one() {
    let game = create_game_with_profiles(4);
    game.expect_success(create_takings_command(Teams, 10));
    assert_eq!(game.expect_error(Command::StartTournament), GameError::TooFewEntrants { required: 2, current: 1 });

    game.expect_success(create_join_command(2));
    game.expect_success(Command::PickTeam { entrant: 2, team: Team::Red });
    assert_eq!(game.expect_error(Command::StartTournament), GameError::TeamEmpty { team: Team::Blue });

    game.expect_success(create_add_bot_command(Novice));
    game.expect_success(create_add_bot_command(Novice));
    assert_eq!(game.expect_error(Command::StartTournament), GameError::TeamsUneven { red: 2, blue: 0 });
    assert!(!game.get_tournament().can_start);

    game.expect_success(create_join_command(3));
    assert!(game.get_tournament().can_start);
    game.expect_success(Command::StartTournament);
}

#[test]
fn lobby_commands_after_start_are_rejected() {
    let game = create_game_with_profiles(3);
    game.open_lobby(create_takings_command(Teams, 10), 2, &[]);
    assert_eq!(game.expect_error(Command::BeginTurn), GameError::TournamentNotStarted);
    game.expect_success(Command::StartTournament);
    let lobby_commands = [
        Command::CancelTournament,
        Command::StartTournament,
        Command::KickEntrant { entrant: 2 },
        Command::LeaveTournament { profile: None },
        Command::PickTeam { entrant: 1, team: Team::Blue },
        create_join_command(3),
        create_add_bot_command(Novice),
    ];
    for command in lobby_commands {
        assert_eq!(game.expect_error(command), GameError::TournamentStarted);
    }
    assert_eq!(game.expect_error(Command::SettleTournament), GameError::TurnsLeft);
}

#[test]
fn lobby_lists_payout_for_each_possible_outcome() {
    use TournamentOutcome::{BotWon, Draw, NoPersonLost, WinnersAndLosers};
    let list_prospects = |game: &TestGame| -> Vec<_> {
        let prospects = game.get_tournament().prospects.into_iter();
        prospects.map(|Prospect { team, payout }| (team, payout.outcome, payout.per_winner, payout.per_loser)).collect()
    };
    let game = create_game_with_profiles(3);
    game.open_lobby(create_takings_command(FreeForAll, 100), 3, &[Novice]);
    let expected_individual_prospects =
        [(None, WinnersAndLosers, 200, 50), (None, BotWon, 0, 33), (None, Draw, 0, 100)];
    assert_eq!(list_prospects(&game), expected_individual_prospects);

    game.expect_success(Command::CancelTournament);
    game.open_lobby(create_takings_command(Teams, 90), 1, &[Novice]);
    let expected_team_prospects =
        [(Some(Team::Red), NoPersonLost, 90, 0), (Some(Team::Blue), BotWon, 0, 30), (None, Draw, 0, 90)];
    assert_eq!(list_prospects(&game), expected_team_prospects);
}

#[test]
fn profile_removal_is_rejected_during_tournament_and_passes_audit_afterward() {
    let mut game = create_saved_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 50), 2, &[]);
    let remove_command = Command::RemoveProfile { profile: 2 };
    assert_eq!(game.expect_error(remove_command.clone()), GameError::AlreadyEntered { name: "Bo".to_owned() });

    game.finish_tournament(&[TurnStrategy::Idle, BEST_STRATEGY]);
    game.expect_success(remove_command);
    game.reopen_save();
    game.audit().unwrap();
    assert_eq!(game.get_tournament().standings[0].name, "Bo");
    assert_eq!(game.leaderboard(Ranking::Earnings).unwrap().len(), 1);
}
