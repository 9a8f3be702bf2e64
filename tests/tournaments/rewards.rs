//! Sponsor bonuses, streaks, trophies, leagues, leaderboards, history and the daily challenge.

use isozoo::BotStrength::{Expert, Novice, Skilled};
use isozoo::TournamentMode::{FreeForAll, Teams};
use isozoo::*;

use crate::support::TurnStrategy::{BuildShop, Idle, ZeroIncome};
use crate::support::*;

/// Moves the clock from `START_TIME_MS` into the next calendar date.
const NEXT_DATE_OFFSET_MS: i64 = 16 * HOUR_MS;

/// Creates an on-disk game in which every bot's move interval exceeds the turn, so that bots score as `Idle` does.
fn create_game_with_idle_bots(profile_count: usize) -> TestGame {
    const IDLE_INTERVAL: &str = "move_seconds = [300, 300]";
    let rules = override_rules(&[
        ("move_seconds = [22, 30]", IDLE_INTERVAL),
        ("move_seconds = [8, 12]", IDLE_INTERVAL),
        ("move_seconds = [2, 3]", IDLE_INTERVAL),
    ]);
    TestGame::create_on_disk(NewGame::new(1, "Ada"), rules).with_profiles(profile_count)
}

/// Plays `strategy` against one bot of each strength, and returns the human's standing. Asserts that the sponsor pays
/// its offer for a win and nothing otherwise.
fn play_against_bots(game: &TestGame, strategy: TurnStrategy) -> EntrantStanding {
    game.start_tournament(create_takings_command(FreeForAll, 100), 1, &[Novice, Skilled, Expert]);
    let sponsor_offer = game.get_tournament().entrants[0].sponsor_offer;
    game.finish_tournament(&[strategy]);
    let standing = game.get_standing(1);
    let expected_bonus = if standing.won { sponsor_offer } else { 0 };
    assert_eq!(standing.sponsor_bonus, expected_bonus);
    standing
}

#[test]
fn sponsor_bonus_grows_with_streak_and_is_limited_to_five_wins_per_date() {
    let mut game = create_game_with_idle_bots(2);
    let strategies = [BEST_STRATEGY, BEST_STRATEGY, Idle, BEST_STRATEGY, ZeroIncome, BEST_STRATEGY];
    let bonuses = strategies.map(|strategy| play_against_bots(&game, strategy).sponsor_bonus);
    assert_eq!(bonuses, [60, 66, 0, 72, 0, 60], "a draw must keep the streak, and a loss must reset it");
    assert_eq!(game.list_wallet_amounts(1, EntryKind::SponsorBonus), [60, 66, 72, 60]);
    assert_eq!(game.get_career(1).streak, 1);
    assert_eq!(game.get_career(1).best_streak, 3);

    game.expect_success(Command::SwitchProfile { profile: 2 });
    let second_profile_bonuses = [BEST_STRATEGY; 2].map(|strategy| play_against_bots(&game, strategy).sponsor_bonus);
    assert_eq!(second_profile_bonuses, [60, 0], "all profiles of a save must share the limit");

    game.reopen_save();
    game.advance_by(NEXT_DATE_OFFSET_MS);
    assert_eq!(play_against_bots(&game, BEST_STRATEGY).sponsor_bonus, 72);
    game.advance_by(-NEXT_DATE_OFFSET_MS);
    assert_eq!(game.tournament_options().unwrap().sponsored_wins_left, 0);
    assert_eq!(play_against_bots(&game, BEST_STRATEGY).sponsor_bonus, 0);
}

#[test]
fn sponsor_bonus_excludes_bots_on_own_team() {
    let game = create_game_with_idle_bots(1);
    game.start_tournament(create_takings_command(Teams, 100), 1, &[Novice, Expert]);
    let expert_team = game.get_tournament().entrants[2].team;
    assert_eq!(expert_team, Some(Team::Blue));
    game.finish_tournament(&[BEST_STRATEGY]);
    assert_eq!(game.get_standing(1).sponsor_bonus, 45);

    let expert_entrant_id = 3;
    game.open_lobby(create_takings_command(Teams, 100), 1, &[Novice, Expert]);
    game.expect_success(Command::PickTeam { entrant: expert_entrant_id, team: Team::Red });
    game.expect_success(Command::StartTournament);
    game.finish_tournament(&[BEST_STRATEGY]);
    assert_eq!(game.get_standing(1).sponsor_bonus, 5);
}

#[test]
fn wins_award_trophies_xp_and_league_and_losses_deduct_trophies() {
    let mut game = create_game_with_idle_bots(1);
    assert_eq!(play_against_bots(&game, ZeroIncome).trophies, 0, "the trophy count must not become negative");
    let initial_xp = game.status().unwrap().xp;
    let initial_pass_xp = game.seasonal_pass().unwrap().xp;
    for _ in 0..3 {
        assert_eq!(play_against_bots(&game, BEST_STRATEGY).trophies, 25);
    }
    assert_eq!(game.status().unwrap().xp - initial_xp, 450);
    assert_eq!(game.seasonal_pass().unwrap().xp - initial_pass_xp, 450);
    assert_eq!(game.get_career(1).league, League::Bronze);
    assert_eq!(game.get_career(1).next_league_trophies, Some(100));

    game.start_tournament(create_takings_command(FreeForAll, 0), 1, BotStrength::ALL);
    game.play_turn(BEST_STRATEGY);
    let promotion_event = Event::LeagueReached { name: "Ada".to_owned(), league: League::Silver };
    assert!(game.advance_by(0).events.contains(&promotion_event));

    assert_eq!(play_against_bots(&game, ZeroIncome).trophies, -5);
    game.simulate_crash();
    let career = game.get_career(1);
    assert_eq!(career.trophies, 95);
    assert_eq!(career.league, League::Bronze);
    assert_eq!(career.played, 6);
    assert_eq!(career.wins, 4);
}

#[test]
fn leaderboards_rank_profiles_by_trophies_and_by_earnings() {
    let game = create_game_with_profiles(3);
    for (fee, strategies) in
        [(0, [BEST_STRATEGY, Idle, Idle]), (0, [BEST_STRATEGY, Idle, Idle]), (90, [Idle, Idle, BEST_STRATEGY])]
    {
        game.start_tournament(create_takings_command(FreeForAll, fee), 3, &[]);
        game.finish_tournament(&strategies);
    }
    let trophy_leaderboard = game.leaderboard(Ranking::Trophies).unwrap();
    let trophy_rows: Vec<_> = trophy_leaderboard.iter().map(|row| (row.place, row.profile, row.trophies)).collect();
    assert_eq!(trophy_rows, [(1, 1, 35), (2, 3, 20), (3, 2, 0)]);
    let earnings_leaderboard = game.leaderboard(Ranking::Earnings).unwrap();
    let earnings_rows: Vec<_> = earnings_leaderboard.iter().map(|row| (row.place, row.profile, row.earnings)).collect();
    assert_eq!(earnings_rows, [(1, 3, 90), (2, 1, -45), (2, 2, -45)]);
    assert_eq!(game.list_wallet_amounts(3, EntryKind::EntryFee), [-90]);
    assert_eq!(game.list_wallet_amounts(3, EntryKind::Prize), [180]);
}

#[test]
fn history_retains_last_fifty_tournaments_after_reopening() {
    let mut game = create_saved_game_with_profiles(2);
    for tournament_id in 1..=56 {
        let human_count = 1 + tournament_id % 2;
        game.open_lobby(create_takings_command(FreeForAll, 0), human_count, &[]);
        if tournament_id % 20 == 0 {
            game.save().unwrap();
        }
        game.expect_success(Command::CancelTournament);
    }
    let history = game.past_tournaments(None).unwrap();
    game.reopen_save();
    assert_eq!(game.past_tournaments(None).unwrap(), history);
    assert_eq!(history.len(), 50);
    assert_eq!(history[0].id, 56);
    assert_eq!(game.past_tournaments(Some(2)).unwrap().len(), 25);
}

#[test]
fn daily_challenge_depends_only_on_local_date_and_has_fixed_bots() {
    let game = create_game_with_profiles(1);
    let other_game = TestGame::create_starter(42);
    let daily_challenge = game.daily_challenge().unwrap();
    assert_eq!(daily_challenge.date, "2027-01-02");
    assert_eq!(other_game.daily_challenge().unwrap(), daily_challenge);
    other_game.advance(Moment { zone: "Pacific/Honolulu".to_owned(), ..Moment::utc(START_TIME_MS) }).unwrap();
    assert_ne!(other_game.daily_challenge().unwrap().arena.seed, daily_challenge.arena.seed);

    game.expect_success(Command::CreateDailyChallenge { fee: 0 });
    let tournament = game.get_tournament();
    let bot_strengths: Vec<_> = tournament.entrants.iter().filter_map(|entrant| entrant.strength).collect();
    assert_eq!(tournament.arena, daily_challenge.arena);
    assert_eq!(bot_strengths, daily_challenge.bots);
    assert_eq!(game.expect_error(Command::KickEntrant { entrant: 4 }), GameError::CannotKick);
    assert_eq!(game.expect_error(create_add_bot_command(Novice)), GameError::NotAllowedHere);
}

#[test]
fn daily_challenge_bonus_is_awarded_once_per_date() {
    let mut game = create_game_with_idle_bots(1);
    while game.daily_challenge().unwrap().arena.challenge != Challenge::Takings {
        game.advance_by(DAY_MS);
    }
    let play_daily_challenge = |strategy| {
        game.start_tournament(Command::CreateDailyChallenge { fee: 0 }, 1, &[]);
        game.finish_tournament(&[strategy]);
        game.get_standing(1)
    };
    let first_standing = play_daily_challenge(BEST_STRATEGY);
    let second_standing = play_daily_challenge(BuildShop { upgrade_count: 3 });
    let daily_challenge = game.daily_challenge().unwrap();
    assert!(second_standing.won);
    assert_eq!(first_standing.trophies - second_standing.trophies, daily_challenge.bonus_trophies);
    assert!(daily_challenge.won);
    assert_eq!(daily_challenge.best_score, Some(first_standing.score.max(second_standing.score)));
}

#[test]
fn xp_and_trophies_for_beating_own_profiles_are_limited_to_ten_wins_per_date() {
    let mut game = create_game_with_idle_bots(2);
    let xp_total: i64 = (0..12).map(|_| win_against_idle_profile(&game)).sum();
    assert_eq!(xp_total, 1500);
    assert_eq!(game.get_career(1).trophies, 150);
    assert_eq!(play_against_bots(&game, BEST_STRATEGY).trophies, 25, "the limit must not apply to bots");
    game.advance_by(NEXT_DATE_OFFSET_MS);
    assert_eq!(win_against_idle_profile(&game), 150);
}

/// Plays a tournament in which profile 2 makes no move, and returns the XP that profile 1 gains.
fn win_against_idle_profile(game: &TestGame) -> i64 {
    game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
    let initial_xp = game.status().unwrap().xp;
    game.finish_tournament(&[BEST_STRATEGY, Idle]);
    game.status().unwrap().xp - initial_xp
}

/// Asserts that profile 1 won the last tournament, and that its wallet, XP and career have gained nothing.
#[track_caller]
fn assert_win_without_rewards(game: &TestGame) {
    assert!(game.get_standing(1).won);
    assert_eq!(game.get_wallet_balance(1), 1000);
    assert_eq!(game.status().unwrap().xp, 0);
    let career = game.get_career(1);
    assert_eq!(career.trophies, 0);
    assert_eq!(career.wins, 0);
    assert_eq!(career.streak, 0);
}

#[test]
fn team_win_without_own_result_earns_no_reward() {
    const FIRST_BLUE_ENTRANT_ID: i32 = 6;
    for has_move in [false, true] {
        let game = create_game_with_profiles(1);
        game.open_lobby(create_takings_command(Teams, 100), 1, &[Expert, Expert, Expert, Expert, Novice, Novice]);
        for entrant in game.get_tournament().entrants {
            let team = if entrant.id < FIRST_BLUE_ENTRANT_ID { Team::Red } else { Team::Blue };
            if entrant.team != Some(team) {
                game.expect_success(Command::PickTeam { entrant: entrant.id, team });
            }
        }
        game.expect_success(Command::StartTournament);
        game.expect_success(Command::BeginTurn);
        if has_move {
            let animal = game.animals().unwrap()[0].id;
            game.expect_success(Command::NameAnimal { animal, name: "Rex".to_owned() });
        }
        game.expect_success(Command::FinishTurn);
        game.finish_tournament(&[]);
        assert_win_without_rewards(&game);
    }
}

#[test]
fn team_win_is_rewarded_only_for_opponents_below_own_score() {
    let game = create_game_with_profiles(4);
    game.start_tournament(create_takings_command(Teams, 0), 4, &[]);
    let weak_strategy = BuildShop { upgrade_count: 0 };
    let results = game.finish_tournament(&[weak_strategy, BuildShop { upgrade_count: 2 }, BEST_STRATEGY, ZeroIncome]);
    assert_eq!(list_winner_ids(&results), [1, 3]);
    assert_eq!(game.get_standing(1).trophies, 15);
    assert_eq!(game.get_standing(3).trophies, 20);
}

#[test]
fn win_over_profiles_that_give_up_earns_no_reward() {
    let game = create_game_with_profiles(3);
    for strategy in [Idle, BEST_STRATEGY] {
        game.start_tournament(create_takings_command(FreeForAll, 0), 3, &[]);
        game.expect_success(Command::GiveUp { profile: Some(2) });
        game.expect_success(Command::GiveUp { profile: Some(3) });
        game.finish_tournament(&[strategy]);
        assert_win_without_rewards(&game);
    }
}

#[test]
fn idle_win_over_profile_that_loses_deliberately_earns_no_reward() {
    let game = create_game_with_profiles(2);
    game.start_tournament(create_takings_command(FreeForAll, 0), 2, &[]);
    game.finish_tournament(&[Idle, ZeroIncome]);
    assert_win_without_rewards(&game);
}
