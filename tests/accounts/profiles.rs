//! Multiple profiles in one save.

use isozoo::*;

use crate::support::*;

/// Id of the profile that is created with the game.
const FIRST_PROFILE_ID: i32 = 1;

/// The rewards of a new profile's first guide step and first pass tier.
#[derive(Debug, PartialEq)]
struct InitialRewards {
    guide_coins: i64,
    guide_xp: i64,
    tier_coins: i64,
}

fn add_profile(game: &TestGame, name: &str) -> i32 {
    game.expect_success(Command::AddProfile { name: name.to_owned() }).profile.unwrap()
}

fn add_and_select_profile(game: &TestGame, name: &str) -> i32 {
    let profile = add_profile(game, name);
    game.expect_success(Command::SwitchProfile { profile });
    profile
}

/// Adds the profile `name`, claims its initial rewards, removes it, and reopens the save.
fn claim_rewards_with_temporary_profile(game: &mut TestGame, name: &str) -> InitialRewards {
    let profile = add_and_select_profile(game, name);
    game.expect_success(Command::OpenShop { id: game.get_first_shop().id });
    let displayed_coins = game.progress().unwrap().goals[0].coins;
    let guide_coins = game.expect_success(Command::ClaimGoal { goal: "open_a_shop".into() }).coins;
    let guide_xp = game.status().unwrap().xp;
    game.advance_by(MINUTE_MS);
    let tier_coins = game.expect_success(Command::ClaimPassTier { tier: Some(1) }).coins;
    assert_eq!(displayed_coins, guide_coins);
    assert_eq!(game.get_wallet_balance(), 1000 + guide_coins + tier_coins);
    game.expect_success(Command::SwitchProfile { profile: FIRST_PROFILE_ID });
    game.expect_success(Command::RemoveProfile { profile });
    game.reopen_save();
    InitialRewards { guide_coins, guide_xp, tier_coins }
}

#[test]
fn profiles_have_separate_zoos_and_wallets_and_share_vip_after_restart() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    game.build_shop(ShopKind::Gifts, 65, 123);
    game.subscribe_until(START_TIME_MS + DAY_MS);
    game.expect_success(Command::ClaimDailyBonus);
    add_and_select_profile(&game, "Bo");
    game.expect_success(Command::BuyCosmetic { item: "hat_cap".into() });
    game.expect_success(Command::ClaimDailyBonus);
    for restart in [TestGame::simulate_crash, TestGame::reopen_save] {
        restart(&mut game);
        let profiles = game.profiles().unwrap();
        let expected_profiles = [("Ada", false, 900, 1050), ("Bo", true, 1000, 750)];
        assert_eq!(profiles.len(), expected_profiles.len());
        for (profile, (name, is_active, coins, wallet)) in profiles.iter().zip(expected_profiles) {
            assert_eq!(profile.name, name);
            assert_eq!(profile.is_active, is_active, "{name}");
            assert!(profile.is_vip, "{name}");
            assert_eq!(profile.coins, coins, "{name}");
            assert_eq!(profile.wallet, wallet, "{name}");
        }
        assert_eq!(game.shops().unwrap().len(), 2);
    }
}

#[test]
fn inactive_profile_zoo_stops_after_twelve_hours_while_another_profile_plays() {
    let mut game = TestGame::create_starter(1);
    add_and_select_profile(&game, "Bo");
    for _ in 0..3 {
        game.advance_by(8 * HOUR_MS);
    }
    game.expect_success(Command::SwitchProfile { profile: FIRST_PROFILE_ID });

    let mut reference_game = TestGame::create_starter(1);
    reference_game.advance_by(24 * HOUR_MS);
    assert_eq!(game.checksum(), reference_game.checksum());
    assert_eq!(game.status(), reference_game.status());
}

#[test]
fn profile_count_is_limited_to_eight_and_replacement_gains_no_wallet_coins() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    game.subscribe_until(START_TIME_MS + DAY_MS);
    let added_profiles: Vec<i32> = (2..=8).map(|number| add_profile(&game, &format!("Player {number}"))).collect();
    let limit_error = game.expect_error(Command::AddProfile { name: "Ivy".into() });
    assert_eq!(limit_error, GameError::LimitReached { what: Thing::Profile, limit: 8 });

    let second_profile = added_profiles[0];
    let last_profile = added_profiles[6];
    game.expect_success(Command::SwitchProfile { profile: second_profile });
    game.expect_success(Command::ClaimDailyBonus);
    assert_eq!(game.expect_error(Command::RemoveProfile { profile: second_profile }), GameError::ProfileInUse);
    game.expect_success(Command::SwitchProfile { profile: last_profile });
    game.reopen_save();
    game.expect_success(Command::RemoveProfile { profile: second_profile });
    game.reopen_save();
    assert_eq!(game.profiles().unwrap().len(), 7);
    assert_eq!(game.status().unwrap().name, "Player 8");

    add_and_select_profile(&game, "Ivy");
    assert_eq!(game.get_coins(), 1000);
    assert_eq!(game.get_wallet_balance(), 0);
    assert_eq!(game.expect_error(Command::ClaimDailyBonus), GameError::AlreadyClaimed);
}

#[test]
fn replacement_profile_earns_xp_but_no_coins_from_previously_claimed_rewards() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), create_high_xp_rules());
    let original_rewards = claim_rewards_with_temporary_profile(&mut game, "Bo");
    assert_eq!(original_rewards, InitialRewards { guide_coins: 10, guide_xp: 10, tier_coins: 20 });
    let replacement_rewards = claim_rewards_with_temporary_profile(&mut game, "Cy");
    assert_eq!(replacement_rewards, InitialRewards { guide_coins: 0, guide_xp: 10, tier_coins: 0 });
}

#[test]
fn profile_rename_rejects_name_of_other_profile_ignoring_case() {
    let game = TestGame::create_sandbox(1);
    add_profile(&game, "Bo");
    let error = game.expect_error(Command::RenameProfile { name: " bo ".into() });
    assert_eq!(error, GameError::NameTaken { name: "bo".into() });
    game.expect_success(Command::RenameProfile { name: "ADA".into() });
    assert_eq!(game.status().unwrap().name, "ADA");
}
