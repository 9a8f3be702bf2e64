//! How each mode ranks the entrants and selects the winners.

use isozoo::TournamentMode::{FreeForAll, LastSurvivor, Teams};
use isozoo::*;

use crate::support::TurnStrategy::{BuildShop, Idle, ZeroIncome};
use crate::support::*;

/// Returns the value of `get_field` for each standing of `results`, best first.
fn map_standings<T>(results: &TournamentFigures, get_field: fn(&EntrantStanding) -> T) -> Vec<T> {
    results.standings.iter().map(get_field).collect()
}

#[test]
fn free_for_all_is_won_by_highest_score() {
    let game = create_game_with_profiles(3);
    game.start_tournament(create_takings_command(FreeForAll, 30), 3, &[]);
    let results = game.finish_tournament(&[Idle, BEST_STRATEGY, BuildShop { upgrade_count: 2 }]);
    assert_eq!(map_standings(&results, |standing| standing.place), [1, 2, 3]);
    assert_eq!(map_standings(&results, |standing| standing.entrant), [2, 3, 1]);
    assert_eq!(map_standings(&results, |standing| standing.prize), [60, 15, 15]);
}

#[test]
fn tied_score_is_won_by_entrant_who_reached_it_first() {
    let mut game = create_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 30), 2, &[]);
    // Each entrant sells exactly one ticket for one coin, entrant 1 after the longer delay.
    for delay_ms in [30 * SECOND_MS, 0] {
        game.expect_success(Command::BeginTurn);
        game.apply_strategy(ZeroIncome);
        game.advance_by(delay_ms);
        game.expect_success(Command::SetTicketPrice { price: 1 });
        let initial_visitor_count = game.get_stat(Stat::Visitors);
        while game.get_stat(Stat::Visitors) == initial_visitor_count {
            game.advance_by(50);
        }
        game.expect_success(Command::SetTicketPrice { price: 0 });
        game.expect_success(Command::FinishTurn);
    }
    let slower_standing = game.get_standing(1);
    let faster_standing = game.get_standing(2);
    assert_eq!(slower_standing.score, 1);
    assert_eq!(faster_standing.score, 1);
    assert!(faster_standing.reached_ms < slower_standing.reached_ms);
    assert_eq!(list_winner_ids(&game.get_tournament()), [2]);
}

#[test]
fn identical_turns_draw_and_return_fees_in_every_mode() {
    for &mode in TournamentMode::ALL {
        let game = create_game_with_profiles(2);
        game.start_tournament(create_takings_command(mode, 35), 2, &[]);
        let results = game.finish_tournament(&[BuildShop { upgrade_count: 1 }; 2]);
        assert!(list_winner_ids(&results).is_empty());
        assert_eq!(results.payout.unwrap().outcome, TournamentOutcome::Draw);
        assert_eq!(game.list_wallet_balances(), [1000, 1000]);
    }
}

#[test]
fn entrants_tied_for_first_win_when_another_scores_less() {
    for mode in [FreeForAll, LastSurvivor] {
        let game = create_game_with_profiles(3);
        game.start_tournament(create_takings_command(mode, 60), 3, &[]);
        let results = game.finish_tournament(&[BEST_STRATEGY, BEST_STRATEGY, ZeroIncome]);
        assert_eq!(list_winner_ids(&results), [1, 2]);
        assert_eq!(results.payout, Some(payout(180, 2, 1, false).unwrap()));
        assert_eq!(map_standings(&results, |standing| standing.trophies), [15, 15, 0]);
    }
}

#[test]
fn entrants_tied_for_first_share_winners_part_when_others_forfeit() {
    let game = create_game_with_profiles(4);
    game.start_tournament(create_takings_command(FreeForAll, 90), 4, &[]);
    game.expect_success(Command::GiveUp { profile: Some(4) });
    let results = game.finish_tournament(&[Idle, Idle, ZeroIncome]);
    assert_eq!(map_standings(&results, |standing| standing.prize), [120, 120, 60, 0]);
}

#[test]
fn team_score_is_mean_of_member_scores() {
    let game = create_game_with_profiles(3);
    game.start_tournament(create_takings_command(Teams, 30), 3, &[]);
    let results = game.finish_tournament(&[Idle, BuildShop { upgrade_count: 0 }, Idle]);
    let get_score = |entrant_id| game.get_standing(entrant_id).score;
    assert!(get_score(1) + get_score(3) > get_score(2), "precondition: the larger team has the larger sum");
    assert_eq!(results.teams[0].score, get_score(1));
    assert_eq!(results.teams[1].score, get_score(2));
    assert_eq!(list_winner_ids(&results), [2]);
}

#[test]
fn forfeiting_entrant_loses_even_when_team_wins() {
    const BALANCE_AFTER_FEE: i64 = 940;
    let game = create_game_with_profiles(4);
    game.start_tournament(create_takings_command(Teams, 60), 4, &[]);
    game.expect_success(Command::GiveUp { profile: Some(3) });
    let results = game.finish_tournament(&[BEST_STRATEGY, ZeroIncome, ZeroIncome]);
    assert_eq!(list_winner_ids(&results), [1]);
    assert_eq!(game.list_wallet_balances(), [160, 26, 0, 26].map(|prize| BALANCE_AFTER_FEE + prize));
}

#[test]
fn last_survivor_eliminates_late_starter_despite_highest_final_score() {
    let play_with_late_starter = |mode| {
        let mut game = create_game_with_profiles(3);
        game.start_tournament(create_takings_command(mode, 30), 3, &[]);
        game.expect_success(Command::BeginTurn);
        game.advance_by(2 * MINUTE_MS);
        game.apply_strategy(BEST_STRATEGY);
        game.expect_success(Command::FinishTurn);
        game.finish_tournament(&[BuildShop { upgrade_count: 0 }, BuildShop { upgrade_count: 1 }])
    };
    assert_eq!(list_winner_ids(&play_with_late_starter(FreeForAll)), [1]);

    let results = play_with_late_starter(LastSurvivor);
    let elimination_times_ms = map_standings(&results, |standing| standing.dropped_at_ms);
    assert_eq!(results.checkpoints_ms, [2 * MINUTE_MS, 4 * MINUTE_MS]);
    assert_eq!(elimination_times_ms, [None, Some(4 * MINUTE_MS), Some(2 * MINUTE_MS)]);
    assert_eq!(map_standings(&results, |standing| standing.entrant), [3, 2, 1]);
    assert_eq!(map_standings(&results, |standing| standing.prize), [60, 15, 15]);
}

#[test]
fn rehoming_lowest_welfare_animals_does_not_raise_welfare_score() {
    let game = create_game_with_profiles(3);
    game.start_tournament(create_tournament_command(FreeForAll, Challenge::Welfare, 0, 3), 3, &[]);

    // Entrant 1 keeps only the animal with the highest welfare.
    game.expect_success(Command::BeginTurn);
    let mut animals = game.animals().unwrap();
    animals.sort_by_key(|animal| animal.welfare.total);
    animals.pop();
    for animal in animals {
        game.expect_success(Command::RehomeAnimal { animal: animal.id });
    }
    game.expect_success(Command::FinishTurn);

    game.play_turn(Idle);

    game.expect_success(Command::BeginTurn);
    for enclosure in game.enclosures().unwrap() {
        game.expect_success(Command::FeedEnclosure { enclosure: enclosure.id });
    }
    game.expect_success(Command::FinishTurn);
    assert_eq!(map_standings(&game.get_tournament(), |standing| standing.entrant), [3, 2, 1]);
}
