//! The adviser's commands are valid, resolve the reported problem, and improve the zoo.

use std::cmp::Reverse;

use isozoo::*;

use crate::support::*;

const ZOO_COUNT: i64 = 30;

#[derive(Clone, Copy, PartialEq)]
enum AdvicePolicy {
    Follow,
    Ignore,
}

#[derive(Debug)]
struct Outcome {
    coins: i64,
    rating: i64,
}

/// Creates a zoo, applies 25 random commands, most of which degrade it, and simulates two game days.
fn create_mismanaged_zoo(seed: i64) -> TestGame {
    let mut game = if seed % 2 == 0 {
        create_zoo_with_animals(seed, None)
    } else {
        TestGame::create_in_memory(NewGame { coins: Some(3000), ..NewGame::new(seed, "Ada") }, None)
    };
    let mut generator = CommandGenerator::new(seed as u64);
    for _ in 0..25 {
        let _ = game.perform(generator.generate_zoo_command(&game));
    }
    game.advance_by(2 * GAME_DAY_MS);
    game
}

fn simulate_policy(seed: i64, policy: AdvicePolicy) -> Outcome {
    let mut game = create_mismanaged_zoo(seed);
    for _ in 0..12 {
        game.advance_by(3 * MINUTE_MS);
        if let Some(advice) = game.find_affordable_advice()
            && policy == AdvicePolicy::Follow
        {
            game.expect_success(advice.command);
        }
    }
    game.advance_by(6 * GAME_DAY_MS);
    Outcome { coins: game.get_coins(), rating: game.get_stat(Stat::Rating) }
}

fn neglect_animals(game: &mut TestGame) {
    game.dismiss_all_staff();
    game.advance_by(3 * GAME_DAY_MS);
}

fn add_meadow_enclosure(game: &TestGame, species: Species, animal_count: usize) {
    let enclosure = game.build_enclosure(Area::new(20, SHOP_ROW_Y, 25, SHOP_ROW_Y + 5), Biome::Meadow);
    game.buy_animals(species, enclosure, animal_count);
}

fn find_advice(game: &TestGame, problem: Problem) -> Option<Advice> {
    game.advice().unwrap().into_iter().find(|advice| advice.problem == problem)
}

#[test]
fn following_top_advice_increases_coins_and_rating_in_most_zoos() {
    let mut gains = Vec::new();
    for seed in 0..ZOO_COUNT {
        let ignored = simulate_policy(seed, AdvicePolicy::Ignore);
        let followed = simulate_policy(seed, AdvicePolicy::Follow);
        gains.push(Outcome { coins: followed.coins - ignored.coins, rating: followed.rating - ignored.rating });
    }
    let more_coins_count = gains.iter().filter(|gain| gain.coins > 0).count();
    let higher_rating_count = gains.iter().filter(|gain| gain.rating > 0).count();
    let total_rating_gain: i64 = gains.iter().map(|gain| gain.rating).sum();
    println!("of {ZOO_COUNT} zoos, advice increased coins in {more_coins_count} and rating in {higher_rating_count}");
    assert!(more_coins_count >= 27, "gains by seed: {gains:?}");
    assert!(higher_rating_count >= 24, "gains by seed: {gains:?}");
    assert!(total_rating_gain > 0, "gains by seed: {gains:?}");
}

#[test]
fn advice_is_sorted_by_urgency_and_valid_when_affordable() {
    for seed in 0..ZOO_COUNT {
        let game = create_mismanaged_zoo(seed);
        let advice_list = game.advice().unwrap();
        assert!(!advice_list.is_empty());
        assert!(advice_list.is_sorted_by_key(|advice| Reverse(advice.urgency)));
        for advice in advice_list {
            match game.check(advice.command) {
                Ok(receipt) => {
                    assert_eq!(receipt.cost, advice.cost);
                    assert!(advice.affordable);
                }
                Err(error) => {
                    assert_eq!(
                        error,
                        GameError::InsufficientFunds { required: advice.cost, current: game.get_coins() }
                    );
                }
            }
        }
    }
}

#[test]
fn adviser_reports_each_problem_and_its_command_resolves_it() {
    type ProblemSetup = fn(&mut TestGame);
    let advance_one_day: ProblemSetup = |game| {
        game.advance_by(GAME_DAY_MS);
    };
    let cases: [(Problem, ProblemSetup); 9] = [
        (Problem::Unreachable, |game| {
            game.build_shop(ShopKind::Food, 20, 20);
        }),
        (Problem::TicketTooDear, |game| {
            game.expect_success(Command::SetTicketPrice { price: 90 });
        }),
        (Problem::AnimalsHungry, neglect_animals),
        (Problem::EnclosureDirty, |game| {
            neglect_animals(game);
            game.advance_by(3 * GAME_DAY_MS);
        }),
        (Problem::EnclosureEmpty, |game| add_meadow_enclosure(game, Species::Rabbit, 0)),
        (Problem::AnimalLonely, |game| add_meadow_enclosure(game, Species::Rabbit, 1)),
        (Problem::WrongHabitat, |game| add_meadow_enclosure(game, Species::Deer, 1)),
        (Problem::NoDrinks, advance_one_day),
        (Problem::NoToilets, advance_one_day),
    ];
    for (problem, cause_problem) in cases {
        let mut game = create_zoo_with_animals(1, None);
        assert_eq!(find_advice(&game, problem), None);
        cause_problem(&mut game);
        let advice = find_advice(&game, problem).unwrap_or_else(|| panic!("{problem} is not in {:?}", game.advice()));
        game.expect_success(advice.command);
        game.advance_by(4 * MINUTE_MS);
        let reported_position = find_advice(&game, problem).map(|remaining| remaining.position);
        assert_ne!(reported_position, Some(advice.position), "{problem}");
    }
}
