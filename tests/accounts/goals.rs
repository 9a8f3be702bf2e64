//! Achievements whose stat can decrease.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

fn create_claim_command(goal_id: &str) -> Command {
    Command::ClaimGoal { goal: goal_id.to_owned() }
}

#[test]
fn achievement_stays_reached_after_its_stat_decreases() {
    let mut game = TestGame::create_on_disk(NewGame { coins: Some(100_000), ..NewGame::new(1, "Ada") }, None);
    let staff_ids: Vec<i32> = (game.get_stat(Stat::Staff)..10).map(|_| game.hire_staff(Role::Cleaner)).collect();
    game.expect_success(Command::DismissStaff { staff: staff_ids[0] });
    game.reopen_save();
    assert_eq!(game.get_stat(Stat::Staff), 9);
    assert_eq!(game.expect_success(create_claim_command("full_team")).coins, 60);
}

#[test]
fn achievement_reached_during_absence_stays_reached() {
    const SAMPLE_COUNT: i64 = 3 * HOUR_MS / (5 * SECOND_MS);
    let mut observed_game = TestGame::create_starter(1);
    let mut ratings = Vec::new();
    for _ in 0..SAMPLE_COUNT {
        observed_game.advance_by(5 * SECOND_MS);
        ratings.push(observed_game.get_stat(Stat::Rating));
    }
    let peak_rating = *ratings.iter().max().unwrap();
    let peak_index = ratings.iter().position(|&rating| rating == peak_rating).unwrap();
    let decline_index = peak_index + ratings[peak_index..].iter().position(|&rating| rating < peak_rating).unwrap();

    let rules = override_rules(&[("\"rating\", target = 850", &format!("\"rating\", target = {peak_rating}"))]);
    let mut game = TestGame::create_in_memory(NewGame::new(1, "Ada"), rules);
    game.advance_by((decline_index as i64 + 1) * 5 * SECOND_MS);
    assert!(game.get_stat(Stat::Rating) < peak_rating);
    game.expect_success(create_claim_command("world_class"));
}

#[test]
fn undo_revokes_the_achievement_that_the_undone_command_reached() {
    let rules = override_rules(&[("\"shops\", target = 15", "\"shops\", target = 3")]);
    let game = TestGame::create_in_memory(NewGame::new(1, "Ada"), rules);
    game.build_shop(ShopKind::Gifts, 65, 123);
    game.expect_success(Command::Undo);
    assert_matches!(game.expect_error(create_claim_command("high_street")), GameError::GoalNotReached { .. });

    game.build_shop(ShopKind::Gifts, 65, 123);
    game.expect_success(Command::Demolish { x: 65, y: 123 });
    game.build_shop(ShopKind::Gifts, 65, 123);
    game.expect_success(Command::Undo);
    game.expect_success(create_claim_command("high_street"));
}
