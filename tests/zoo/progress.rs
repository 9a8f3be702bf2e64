//! XP, research, the guide, quests and achievements.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

fn list_goals(game: &TestGame, kind: GoalKind) -> Vec<GoalFigures> {
    game.progress().unwrap().goals.into_iter().filter(|goal| goal.kind == kind).collect()
}

fn create_claim_command(goal: &GoalFigures) -> Command {
    Command::ClaimGoal { goal: goal.id.clone() }
}

/// Returns the command that completes the guide step `step_id` in the starter zoo, or `None` if it needs only time.
fn create_guide_step_command(game: &TestGame, step_id: &str) -> Option<Command> {
    let first_enclosure = game.get_first_enclosure_id();
    let newest_enclosure = game.enclosures().unwrap().pop().unwrap().id;
    let command = match step_id {
        "open_a_shop" => Command::OpenShop { id: game.get_first_shop_id() },
        "build_a_shop" => Command::BuildShop { kind: ShopKind::Gifts, x: 65, y: 124 },
        "upgrade_a_shop" => Command::UpgradeShop { id: game.get_first_shop_id() },
        "buy_an_animal" => Command::BuyAnimal { species: Species::Rabbit, enclosure: first_enclosure, sex: None },
        "place_a_fixture" => Command::PlaceFixture { fixture: Fixture::Bench, x: 59, y: 121 },
        "invest" => Command::Invest { coins: 100 },
        "build_an_enclosure" => Command::BuildEnclosure { area: Area::new(72, 118, 76, 122), biome: Biome::Meadow },
        "add_a_species" => Command::BuyAnimal { species: Species::Alpaca, enclosure: newest_enclosure, sex: None },
        "hire_someone" => Command::HireStaff { role: Role::Cleaner },
        "finish_research" => Command::StartResearch { topic: "gardening".into() },
        _ => return None,
    };
    Some(command)
}

#[test]
fn research_unlocks_species_after_level_cost_and_duration_are_met() {
    let mut game = TestGame::create_starter(1);
    let enclosure = game.build_enclosure(Area::new(65, 122, 69, 125), Biome::Forest);
    let buy_fox = Command::BuyAnimal { species: Species::Fox, enclosure, sex: None };
    let research_woodland = Command::StartResearch { topic: "woodland".into() };
    assert_eq!(game.expect_error(buy_fox.clone()), GameError::ResearchNeeded { topic: "woodland".into() });
    assert_eq!(game.expect_error(research_woodland.clone()), GameError::LevelTooLow { required: 2, current: 1 });

    assert!(game.advance_by(GAME_DAY_MS).events.contains(&Event::LevelUp { level: 2 }));
    assert_eq!(game.expect_success(research_woodland).cost, 200);
    let research_gardening = Command::StartResearch { topic: "gardening".into() };
    assert_eq!(game.expect_error(research_gardening), GameError::ResearchBusy { topic: "woodland".into() });
    game.advance_by(2 * MINUTE_MS - TICK_MS);
    assert!(game.check(buy_fox.clone()).is_err());
    assert!(game.advance_by(TICK_MS).events.contains(&Event::ResearchDone { topic: "woodland".into() }));
    game.expect_success(buy_fox);
    let place_lantern = Command::PlaceFixture { fixture: Fixture::Lantern, x: 50, y: 120 };
    assert_matches!(game.expect_error(place_lantern), GameError::ResearchNeeded { .. });
}

#[test]
fn guide_completes_within_ten_minutes_with_initial_coins() {
    // Models the time that a new player needs to find each control.
    const STEP_DELAY_MS: i64 = 25 * SECOND_MS;
    const DEADLINE_MS: i64 = START_TIME_MS + 10 * MINUTE_MS;
    for seed in 1..=5 {
        let mut game = TestGame::create_starter(seed);
        let mut step_count = 0;
        while let Some(step) = list_goals(&game, GoalKind::Guide).pop() {
            let step_command = create_guide_step_command(&game, &step.id);
            game.advance_by(STEP_DELAY_MS);
            if let Some(command) = step_command {
                let error = game.expect_error(create_claim_command(&step));
                assert_matches!(error, GameError::GoalNotReached { .. }, "step {}", step.id);
                game.expect_success(command);
            }
            while game.perform(create_claim_command(&step)).is_err() {
                game.advance_by(SECOND_MS);
                assert!(game.now_ms < DEADLINE_MS, "seed {seed}: timeout at step {}", step.id);
            }
            step_count += 1;
        }
        assert_eq!(step_count, 11);
    }
}

#[test]
fn achievement_claim_credits_wallet_and_xp_once() {
    let mut game = TestGame::create_starter(1);
    game.advance_by(5 * HOUR_MS);
    let achievement = list_goals(&game, GoalKind::Achievement).remove(0);
    let before = game.status().unwrap();
    assert!(achievement.claimable);
    game.expect_success(create_claim_command(&achievement));
    let after = game.status().unwrap();
    assert_eq!(after.wallet, before.wallet + achievement.coins);
    assert_eq!(after.xp, before.xp + achievement.xp);
    assert_eq!(after.coins, before.coins);
    assert_eq!(game.expect_error(create_claim_command(&achievement)), GameError::AlreadyClaimed);
}

#[test]
fn quests_reset_at_midnight_and_pay_once_per_date() {
    let mut game = TestGame::create_starter(1);
    game.advance_by(8 * HOUR_MS);
    let first_quests = list_goals(&game, GoalKind::Quest);
    let completed_quests: Vec<_> = first_quests.iter().filter(|quest| quest.claimable).collect();
    let unclaimed_coins: i64 = completed_quests.iter().map(|quest| quest.coins).sum();
    assert_eq!(first_quests.len(), 3);
    assert!(unclaimed_coins > 0);

    // Completed quests are claimed automatically at midnight.
    assert!(game.advance_by(7 * HOUR_MS).events.contains(&Event::NewDate { date: "2027-01-03".into() }));
    assert_eq!(game.status().unwrap().wallet, 1000 + unclaimed_coins);
    let next_quests = list_goals(&game, GoalKind::Quest);
    assert!(next_quests.iter().all(|quest| quest.progress == 0 && !quest.claimed));
    assert!(next_quests.iter().zip(&first_quests).any(|(next, first)| next.id != first.id));

    // The clock is set back to the first date, and the quests are completed again.
    game.advance_by(-12 * HOUR_MS);
    game.advance_by(8 * HOUR_MS);
    for quest in completed_quests {
        assert_eq!(game.expect_error(create_claim_command(quest)), GameError::AlreadyClaimed);
    }
}

#[test]
fn sandbox_unlocks_all_species_and_grants_no_rewards() {
    let mut game = create_default_zoo(1);
    assert!(game.album().unwrap().iter().all(|page| page.unlocked));
    game.advance_by(DAY_MS);
    let status = game.status().unwrap();
    assert_eq!(status.xp, 0);
    assert_eq!(status.wallet, 1000);
    assert_eq!(game.progress().unwrap().goals, []);
}
