//! App updates: a save must open under the rules of any later release.

use isozoo::*;
use toml::{Table, Value};

use crate::support::*;

const RULE_MUTATION_COUNT: usize = 60;

/// The player's property, which no change of the rules may alter.
#[derive(Debug, PartialEq)]
struct PlayerAssets {
    funds: i64,
    wallet: i64,
    xp: i64,
    shop_ids_and_levels: Vec<(String, i32)>,
    animal_ids: Vec<i32>,
    profile_count: usize,
}

fn capture_assets(game: &Game) -> PlayerAssets {
    let status = game.status().unwrap();
    PlayerAssets {
        funds: status.coins,
        wallet: status.wallet,
        xp: status.xp,
        shop_ids_and_levels: game.shops().unwrap().into_iter().map(|shop| (shop.id, shop.level)).collect(),
        animal_ids: game.animals().unwrap().into_iter().map(|animal| animal.id).collect(),
        profile_count: game.profiles().unwrap().len(),
    }
}

/// Changes one integer or string in `value`, or removes elements from one array or table in it.
fn mutate_toml(value: &mut Value, generator: &mut CommandGenerator) {
    match value {
        Value::Integer(number) => *number = generator.choose_item(&[0, 1, *number / 2, *number * 2, *number * 50]),
        Value::Array(items) if !items.is_empty() => {
            let index = generator.sample_below(items.len() as i32) as usize;
            let should_truncate = generator.sample_below(3) == 0;
            if should_truncate {
                items.truncate(index);
            } else if generator.sample_below(3) == 0 {
                items.remove(index);
            } else {
                mutate_toml(&mut items[index], generator);
            }
        }
        Value::Table(table) => {
            let keys: Vec<String> = table.keys().cloned().collect();
            let Some(key) = generator.try_choose_item(&keys) else { return };
            if generator.sample_below(6) == 0 {
                table.remove(&key);
            } else {
                mutate_toml(&mut table[&key], generator);
            }
        }
        Value::String(text) => text.push('x'),
        _ => {}
    }
}

/// Returns the default rules after [`RULE_MUTATION_COUNT`] mutations, without those that make them invalid.
fn generate_valid_rules(generator: &mut CommandGenerator) -> String {
    let mut rules = Value::Table(DEFAULT_RULES.parse::<Table>().unwrap());
    for _ in 0..RULE_MUTATION_COUNT {
        let mut mutated_rules = rules.clone();
        mutate_toml(&mut mutated_rules, generator);
        match check_rules(toml::to_string(&mutated_rules).unwrap()) {
            Ok(()) => rules = mutated_rules,
            Err(error) => assert_eq!(error.code(), "INVALID_RULES", "{error}"),
        }
    }
    toml::to_string(&rules).unwrap()
}

/// `SEED` sets the first seed, and `UPDATES` the number of rule sets.
#[test]
fn save_under_mutated_rules_keeps_its_assets_and_plays() {
    let first_seed = read_env_number("SEED", 1);
    for seed in first_seed..first_seed + read_env_number("UPDATES", 6) {
        println!("SEED={seed}");
        let mut game = create_played_game(seed);
        let mut generator = CommandGenerator::new(seed);
        game.expect_success(Command::RenameProfile { name: "Kept".to_owned() });
        let expected_assets = capture_assets(&game);
        game.rules = Some(generate_valid_rules(&mut generator));
        game.simulate_crash();
        assert_eq!(capture_assets(&game), expected_assets);
        render_map_and_sheets(&game.handle, 3).unwrap();
        for _ in 0..60 {
            game.advance_by(generator.choose_item(&[0, SECOND_MS, MINUTE_MS]));
            let result = game.perform(generator.generate_any_command(&game, game.now_ms));
            assert!(!matches!(result, Err(GameError::Internal { .. })), "{result:?}");
        }

        // A second update restores the default rules.
        game.rules = None;
        game.simulate_crash();
        let events = game.advance_by(GAME_DAY_MS).events;
        assert!(!events.contains(&Event::SaveRecovered));
        assert!(!events.contains(&Event::ClosedEarly));
        assert_eq!(render_map_and_sheets(&game.handle, 3), Ok(()));
        assert_eq!(game.audit(), Ok(()));
    }
}

#[test]
fn save_with_unparsable_rules_cancels_and_refunds_its_tournament() {
    let mut game = create_starter_on_disk();
    let expected_assets = capture_assets(&game);
    game.expect_success(Command::CreateDailyChallenge { fee: 50 });
    game.expect_success(Command::StartTournament);
    game.shut_down().unwrap();
    tamper_with_sql(&game.get_save_path(), "UPDATE rules SET text = '[' || text");
    game.simulate_crash();
    assert_eq!(game.tournament().unwrap().unwrap().stage, TournamentStage::Cancelled);
    assert_eq!(capture_assets(&game), expected_assets);
}
