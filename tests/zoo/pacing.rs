//! Pacing: time to the first sale, rising animal prices, diminishing appeal of one species, and research programs.

use isozoo::*;

use crate::support::*;

fn create_research_command(topic: &str) -> Command {
    Command::StartResearch { topic: topic.to_owned() }
}

fn complete_research_stages(game: &mut TestGame, topic: &str, stage_count: usize) {
    for _ in 0..stage_count {
        game.expect_success(create_research_command(topic));
        game.advance_by(TICK_MS);
    }
}

/// Returns rules in which every research program has three instant stages, each with a 50% bonus. The first stage
/// costs 1,000 coins, and each later one 20% more.
fn create_instant_program_rules() -> String {
    let mut rules: toml::Table = DEFAULT_RULES.parse().unwrap();
    let topics = rules["research"].as_array_mut().unwrap();
    for topic in topics.iter_mut().filter(|topic| topic.get("programme").is_some()) {
        topic["cost"] = 1000.into();
        topic["minutes"] = 0.into();
        let program = &mut topic["programme"];
        program["percent"] = 50.into();
        program["stages"] = 3.into();
        program["dearer_percent"] = 20.into();
    }
    rules.to_string()
}

fn get_species_price(game: &TestGame, species: Species) -> i64 {
    game.species().unwrap()[species as usize].price
}

#[test]
fn starter_zoo_makes_first_sale_within_twenty_seconds_for_any_seed() {
    for seed in 0..200 {
        let mut game = TestGame::create_starter(seed);
        game.advance_by(20 * SECOND_MS);
        assert!(game.get_stat(Stat::Sales) > 0, "seed {seed}");
    }
}

#[test]
fn animal_price_increases_with_species_count_except_in_sandbox() {
    let rules = override_rules(&[("plain_price_species = 5", "plain_price_species = 2")]);
    let game = TestGame::create_in_memory(NewGame { coins: Some(100_000), ..NewGame::new(1, "Ada") }, rules.clone());
    let enclosure = game.build_enclosure(Area::new(72, 118, 77, 123), Biome::Savanna);
    let buy_animal = |species| game.expect_success(Command::BuyAnimal { species, enclosure, sex: None });
    assert_eq!(get_species_price(&game, Species::Rabbit), 60);
    assert_eq!(get_species_price(&game, Species::Zebra), 220 * 16);
    for _ in 0..2 {
        assert_eq!(buy_animal(Species::Zebra).cost, 220 * 16);
    }
    let alpaca_receipt = buy_animal(Species::Alpaca);
    assert_eq!(alpaca_receipt.cost, 180 * 31);
    assert_eq!(get_species_price(&game, Species::Rabbit), 60 * 31);

    // The refund is half of the price paid, not of the current price, so a price increase yields no profit.
    let rehome_animal = |animal| game.expect_success(Command::RehomeAnimal { animal });
    let rabbit = game.get_first_animal().id;
    assert_eq!(rehome_animal(rabbit).refund, 30);
    assert_eq!(rehome_animal(alpaca_receipt.animal.unwrap()).refund, alpaca_receipt.cost / 2);

    let sandbox = create_zoo_with_animals(1, rules);
    assert_eq!(get_species_price(&sandbox, Species::Zebra), 220);
}

#[test]
fn attendance_increases_under_ten_percent_from_four_rabbits_to_sixteen() {
    let measure_attendance = |enclosure_count: i32| {
        let mut game = create_zoo_with_path(1, None);
        for index in 0..enclosure_count {
            let enclosure = game.build_enclosure(get_enclosure_site(index), Biome::Meadow);
            game.buy_animals(Species::Rabbit, enclosure, 4);
        }
        game.advance_by(10 * MINUTE_MS);
        game.get_attendance()
    };
    let with_four = measure_attendance(1);
    let with_sixteen = measure_attendance(4);
    assert!(with_four > 40, "attendance with 4 rabbits: {with_four}");
    assert!(10 * with_sixteen < 11 * with_four, "attendance with 4 rabbits: {with_four}, with 16: {with_sixteen}");
}

#[test]
fn research_program_cost_increases_per_stage_until_done() {
    let mut game = create_zoo_with_path(1, Some(create_instant_program_rules()));
    let find_topic =
        |game: &TestGame| game.research().unwrap().into_iter().find(|topic| topic.id == "exhibitions").unwrap();
    for expected_cost in [1000, 1200, 1440] {
        let coins_before = game.get_coins();
        let topic = find_topic(&game);
        assert_eq!(topic.state, TopicState::Available);
        assert_eq!(topic.cost, expected_cost);
        complete_research_stages(&mut game, "exhibitions", 1);
        assert_eq!(coins_before - game.get_coins(), expected_cost);
    }
    assert_eq!(find_topic(&game).state, TopicState::Done);
    assert_eq!(game.get_stat(Stat::Researched), 3);
    assert_eq!(game.expect_error(create_research_command("exhibitions")), GameError::NothingToDo);
}

#[test]
fn each_research_program_increases_its_metric_after_two_stages() {
    type Metric = fn(&mut TestGame) -> i64;
    let metrics: [(&str, Metric); 4] = [
        ("advertising", |game| {
            game.advance_by(GAME_DAY_MS);
            game.get_attendance()
        }),
        ("coach_tours", |game| {
            game.advance_by(3 * MINUTE_MS);
            let visitors = game.list_visitors();
            let total_budget: i64 = visitors.iter().map(|visitor| i64::from(visitor.purse)).sum();
            total_budget / visitors.len() as i64
        }),
        ("exhibitions", |game| {
            game.advance_by(MINUTE_MS);
            game.status().unwrap().fair_ticket_price.into()
        }),
        ("studbook", |game| {
            game.advance_by(30 * GAME_DAY_MS);
            100 * game.get_stat(Stat::RareBirths) / game.get_stat(Stat::Births)
        }),
    ];
    let rules = create_instant_program_rules()
        .replace("breeding_per_mille = 40", "breeding_per_mille = 1000")
        .replace("rare_coat_per_mille = 40", "rare_coat_per_mille = 500");
    for (topic, measure) in metrics {
        let measure_after_stages = |stage_count| {
            let mut game = create_zoo_with_animals(1, Some(rules.clone()));
            complete_research_stages(&mut game, topic, stage_count);
            measure(&mut game)
        };
        let baseline = measure_after_stages(0);
        let researched = measure_after_stages(2);
        // The nominal factor is 2. The bounds of 1.3 and 2.8 allow for sampling noise.
        let expected_tenths = 13 * baseline..28 * baseline;
        assert!(expected_tenths.contains(&(10 * researched)), "{topic}: baseline {baseline}, researched {researched}");
    }
}

#[test]
fn research_bonuses_persist_after_reopen_and_crash() {
    let compute_checksum_after = |interrupt: fn(&mut TestGame)| {
        let rules = Some(create_instant_program_rules());
        let mut game = TestGame::create_on_disk(create_sandbox_setup(1, 100_000), rules);
        game.build_shop(ShopKind::Drinks, 1, 0);
        complete_research_stages(&mut game, "advertising", 2);
        complete_research_stages(&mut game, "coach_tours", 1);
        interrupt(&mut game);
        game.advance_by(GAME_DAY_MS);
        game.checksum().unwrap()
    };
    let expected = compute_checksum_after(|_| {});
    assert_eq!(compute_checksum_after(TestGame::reopen_save), expected);
    assert_eq!(compute_checksum_after(TestGame::simulate_crash), expected);
}
