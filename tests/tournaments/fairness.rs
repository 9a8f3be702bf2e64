//! A score depends only on the arena and the moves.

use isozoo::TournamentMode::FreeForAll;
use isozoo::*;

use crate::support::TurnStrategy::BuildShop;
use crate::support::*;

#[derive(Debug, PartialEq)]
struct TurnOutcome {
    score: i64,
    /// The arena's checksum two minutes into the turn.
    midway_checksum: String,
}

/// Plays a fixed sequence of moves at fixed times, advancing the clock `step_ms` at a time.
fn play_scripted_turn(mut game: TestGame, challenge: Challenge, step_ms: i64) -> TurnOutcome {
    game.start_tournament(create_tournament_command(FreeForAll, challenge, 10, 11), 1, &[BotStrength::Novice]);
    game.expect_success(Command::BeginTurn);
    for strategy in [BuildShop { upgrade_count: 2 }, BuildShop { upgrade_count: 0 }] {
        game.apply_strategy(strategy);
        for _ in 0..MINUTE_MS / step_ms {
            game.advance_by(step_ms);
        }
    }
    let shop_id = game.shops().unwrap().remove(0).id;
    let skin_command = Command::SetShopSkin { id: shop_id, skin: Some(find_meadow_skin_id(&game)) };
    assert_eq!(game.expect_error(skin_command), GameError::NotAllowedHere);
    let midway_checksum = game.checksum().unwrap();
    game.advance_by(5 * MINUTE_MS);
    TurnOutcome { score: game.get_standing(1).score, midway_checksum }
}

/// Returns the id of the first boutique item whose `biome` is the meadow.
fn find_meadow_skin_id(game: &TestGame) -> String {
    let rules: toml::Table = game.rules.as_deref().unwrap_or(DEFAULT_RULES).parse().unwrap();
    let is_meadow_item = |item: &toml::Value| item.get("biome").and_then(toml::Value::as_str) == Some("meadow");
    let boutique = rules["boutique"].as_table().unwrap();
    let (item_id, _) = boutique.iter().find(|(_, item)| is_meadow_item(item)).unwrap();
    item_id.clone()
}

/// Creates a VIP profile whose home zoo has large funds, and shops with skins and upgrades.
fn create_wealthy_vip_game() -> TestGame {
    let setup = NewGame { coins: Some(9_000_000), wallet: Some(50_000), ..NewGame::new(99, "Rex") };
    let mut game = TestGame::create_in_memory(setup, None);
    game.expect_success(Command::StoreUpdate {
        store: AppStore::Apple,
        id: "1".to_owned(),
        product: VIP_PRODUCT.to_owned(),
        state: PurchaseState::Active,
        stated_at: Some(START_TIME_MS),
        expires_at: Some(START_TIME_MS + 700 * HOUR_MS),
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    });
    assert!(game.advance_by(0).events.contains(&Event::VipStarted));
    let skin_id = find_meadow_skin_id(&game);
    game.expect_success(Command::BuyCosmetic { item: skin_id.clone() });
    for shop in game.shops().unwrap() {
        game.expect_success(Command::SetShopSkin { id: shop.id.clone(), skin: Some(skin_id.clone()) });
        for _ in 0..6 {
            game.expect_success(Command::UpgradeShop { id: shop.id.clone() });
        }
    }
    game.advance_by(2 * HOUR_MS + 321);
    game
}

#[test]
fn score_is_independent_of_vip_skins_and_home_zoo() {
    for &challenge in Challenge::ALL {
        let expected_outcome = play_scripted_turn(create_game_with_profiles(1), challenge, MINUTE_MS);
        assert!(expected_outcome.score > 0);
        assert_eq!(
            play_scripted_turn(create_wealthy_vip_game(), challenge, MINUTE_MS),
            expected_outcome,
            "{challenge}"
        );
    }
}

#[test]
fn score_is_independent_of_time_step() {
    for &challenge in Challenge::ALL {
        let fine_step_outcome = play_scripted_turn(create_game_with_profiles(1), challenge, 16);
        let coarse_step_outcome = play_scripted_turn(create_game_with_profiles(1), challenge, MINUTE_MS);
        assert_eq!(fine_step_outcome, coarse_step_outcome, "{challenge}");
    }
}

#[test]
fn arena_is_identical_for_all_entrants_and_distinct_for_each_seed() {
    let game = create_game_with_profiles(2);
    let seeds = [i64::MIN, -1, 0, 1, 2, 3, 4, i64::MAX];
    let mut previous_layouts = Vec::new();
    for (seed, &challenge) in seeds.into_iter().zip(Challenge::ALL.iter().cycle()) {
        game.start_tournament(create_tournament_command(FreeForAll, challenge, 0, seed), 2, &[]);
        let arena = game.get_tournament().arena;
        assert!((3 * MINUTE_MS..=5 * MINUTE_MS).contains(&arena.turn_ms));
        if challenge == Challenge::Heatwave {
            assert_eq!(arena.weather, Weather::Heatwave);
        }
        let inspect_next_turn = || {
            game.expect_success(Command::BeginTurn);
            assert_eq!(game.status().unwrap().weather, arena.weather);
            assert_eq!(game.get_coins(), arena.budget);
            assert_eq!(game.enclosures().unwrap().len(), 4);
            assert_eq!(game.get_stat(Stat::SpeciesKept), 4);
            let checksum = game.checksum().unwrap();
            let layout = game.tiles(Area::new(0, 0, 31, 31)).unwrap();
            game.expect_success(Command::FinishTurn);
            (checksum, layout)
        };
        let (first_checksum, first_layout) = inspect_next_turn();
        let (second_checksum, second_layout) = inspect_next_turn();
        assert_eq!(first_checksum, second_checksum);
        assert!(first_layout == second_layout, "seed {seed}: the entrants' layouts differ");
        assert!(!previous_layouts.contains(&first_layout), "seed {seed} repeats the layout of an earlier seed");
        previous_layouts.push(first_layout);
    }
}
