//! Bot strength, incremental simulation and determinism.

use isozoo::TournamentMode::FreeForAll;
use isozoo::*;

use crate::support::TurnStrategy::Idle;
use crate::support::*;

#[test]
fn each_bot_strength_beats_next_weaker_entrant_on_at_least_75_of_100_seeds() {
    let game = create_game_with_profiles(1);
    for &challenge in Challenge::ALL {
        // Index 0 compares the weakest bot with the idle human.
        let mut win_counts = [0; 3];
        for seed in 0..100 {
            game.start_tournament(create_tournament_command(FreeForAll, challenge, 0, seed), 1, BotStrength::ALL);
            game.finish_tournament(&[Idle]);
            let scores = [1, 2, 3, 4].map(|entrant_id| game.get_standing(entrant_id).score);
            for (weaker_index, win_count) in win_counts.iter_mut().enumerate() {
                if scores[weaker_index + 1] > scores[weaker_index] {
                    *win_count += 1;
                }
            }
        }
        assert!(win_counts.iter().all(|&win_count| win_count >= 75), "{challenge}: win_counts is {win_counts:?}");
    }
}

#[test]
fn bots_run_incrementally_and_payout_waits_for_last_bot() {
    let game = create_game_with_profiles(1);
    game.start_tournament(create_takings_command(FreeForAll, 30), 1, &[BotStrength::Expert; 7]);
    game.expect_success(Command::GiveUp { profile: None });
    assert_eq!(game.expect_error(Command::SettleTournament), GameError::TurnsLeft);
    let mut progress_values = Vec::new();
    while let Advance { caught_up: false, permille, .. } = game.advance_slice(Moment::utc(START_TIME_MS)).unwrap() {
        assert_eq!(game.get_tournament().bots_permille, permille);
        assert_eq!(game.pool_accounts().unwrap().held, 30);
        progress_values.push(permille);
    }
    assert!(progress_values.len() >= 7, "{progress_values:?}");
    assert!(progress_values.is_sorted_by(|earlier, later| earlier < later), "{progress_values:?}");

    let results = game.get_tournament();
    assert_eq!(results.payout.unwrap().outcome, TournamentOutcome::BotWon);
    assert!(results.standings.iter().all(|standing| standing.prize == 0), "a bot must not receive a prize");
    assert!(results.standings[0].score > results.standings[6].score, "bots of one strength must differ in score");
}

#[test]
fn results_are_independent_of_bot_slices_run_before_reopening() {
    let play_tournament = |slice_count: usize| {
        let mut game = create_saved_game_with_profiles(1);
        game.start_tournament(create_takings_command(FreeForAll, 0), 1, BotStrength::ALL);
        for _ in 0..slice_count {
            game.run_bots().unwrap();
        }
        game.reopen_save();
        game.finish_tournament(&[BEST_STRATEGY])
    };
    let expected_results = play_tournament(0);
    for slice_count in [1, 3, 50] {
        assert_eq!(play_tournament(slice_count), expected_results, "slice_count is {slice_count}");
    }
}

#[test]
fn bot_with_move_interval_longer_than_turn_draws_with_idle_human() {
    let rules = override_rules(&[("move_seconds = [2, 3]", "move_seconds = [300, 300]")]);
    let game = TestGame::create_in_memory(NewGame::new(1, "Ada"), rules);
    for &challenge in Challenge::ALL {
        game.start_tournament(create_tournament_command(FreeForAll, challenge, 0, 8), 1, &[BotStrength::Expert]);
        let results = game.finish_tournament(&[Idle]);
        assert_eq!(results.payout.unwrap().outcome, TournamentOutcome::Draw);
    }
}
