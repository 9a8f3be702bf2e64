//! The boutique, avatars, and the suspension of seasonal cosmetics when VIP ends.

use std::assert_matches;

use isozoo::*;

use crate::support::*;

fn create_wear_command(item: &str) -> Command {
    Command::Wear { item: item.to_owned() }
}

fn create_buy_command(item: &str) -> Command {
    Command::BuyCosmetic { item: item.to_owned() }
}

fn get_active_theme(game: &TestGame) -> Option<String> {
    game.profiles().unwrap().into_iter().find(|profile| profile.is_active).unwrap().theme
}

#[track_caller]
fn assert_winter_cosmetics_are_displayed(game: &TestGame) {
    assert_eq!(get_active_theme(game).as_deref(), Some("frost_festival"));
    assert_eq!(game.get_first_shop().skin.as_deref(), Some("igloo"));
}

#[test]
fn past_season_cosmetics_are_suspended_when_vip_ends_and_restored_on_renewal() {
    let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
    assert_matches!(game.expect_error(create_wear_command("frost_festival")), GameError::CosmeticNotOwned { .. });
    game.advance_until_tier_earned(10);
    game.expect_success(Command::ClaimPassTier { tier: None });
    game.expect_success(create_wear_command("frost_festival"));
    game.expect_success(Command::SetShopSkin { id: game.get_first_shop().id, skin: Some("igloo".into()) });

    game.subscribe_until(parse_timestamp_ms("2027-04-15T00:00:00Z"));
    let season_change_events = game.set_clock_to_timestamp("2027-04-02T00:00:00Z");
    assert_eq!(filter_vip_event_codes(&season_change_events), ["VIP_STARTED"]);
    assert_eq!(game.seasonal_pass().unwrap().id, "blossom_fair");
    assert_winter_cosmetics_are_displayed(&game);

    game.reopen_save();
    let expiry_events = game.set_clock_to_timestamp("2027-05-01T00:00:00Z");
    assert_eq!(filter_vip_event_codes(&expiry_events), ["VIP_ENDED", "COSMETICS_SUSPENDED"]);
    assert!(expiry_events.contains(&Event::VipEnded { may_have_renewed: true }));
    assert_eq!(get_active_theme(&game), None);
    assert_eq!(game.get_first_shop().skin, None);
    let theme = game.get_cosmetic("frost_festival");
    assert_eq!(theme.state, CosmeticState::Suspended);
    assert!(theme.worn);
    assert_matches!(game.expect_error(create_wear_command("frost_festival")), GameError::CosmeticSuspended { .. });

    game.simulate_crash();
    assert_eq!(game.collect_vip_event_codes(SECOND_MS), NO_EVENT_CODES);
    game.subscribe_until(parse_timestamp_ms("2027-06-01T00:00:00Z"));
    assert_winter_cosmetics_are_displayed(&game);
    assert_eq!(game.collect_vip_event_codes(0), ["VIP_STARTED", "COSMETICS_RESTORED"]);
}

#[test]
fn vip_events_are_delivered_exactly_once_across_restarts() {
    for restart in [TestGame::reopen_save, TestGame::simulate_crash] {
        let mut game = TestGame::create_on_disk(NewGame::new(1, "Ada"), None);
        game.subscribe_until(START_TIME_MS + MINUTE_MS);
        restart(&mut game);
        // The subscription expires within the first slice of the catch-up.
        let first_slice = game.advance_slice(Moment::utc(START_TIME_MS + 12 * HOUR_MS)).unwrap();
        assert!(!first_slice.caught_up);
        assert!(!game.is_vip());
        restart(&mut game);
        assert_eq!(game.collect_vip_event_codes(12 * HOUR_MS), ["VIP_STARTED", "VIP_ENDED"]);
        restart(&mut game);
        assert_eq!(game.collect_vip_event_codes(SECOND_MS), NO_EVENT_CODES);
    }
}

#[test]
fn boutique_item_is_sold_once_and_stays_usable_after_vip_ends() {
    let mut game = TestGame::create_in_memory(NewGame { wallet: Some(1600), ..create_sandbox_setup(1, 0) }, None);
    for cosmetic in game.cosmetics().unwrap() {
        if cosmetic.state == CosmeticState::ForSale {
            assert!((300..=1500).contains(&cosmetic.price.unwrap()), "{cosmetic:?}");
        }
    }
    assert_eq!(game.expect_success(create_buy_command("safari")).cost, 1200);
    assert_eq!(game.expect_success(create_buy_command("hat_cap")).cost, 300);
    let get_purchase_error = |item| game.expect_error(create_buy_command(item));
    assert_matches!(get_purchase_error("safari"), GameError::AlreadyOwned { .. });
    assert_matches!(get_purchase_error("igloo"), GameError::NotForSale { .. });
    assert_matches!(get_purchase_error("cape"), GameError::NotFound { .. });
    assert_eq!(get_purchase_error("zen"), GameError::InsufficientFunds { required: 1400, current: 100 });

    game.expect_success(create_wear_command("safari"));
    game.subscribe_until(START_TIME_MS + DAY_MS);
    game.advance_by(400 * DAY_MS);
    assert_eq!(get_active_theme(&game).as_deref(), Some("safari"));
    assert_eq!(game.get_cosmetic("hat_cap").state, CosmeticState::Usable);
}

#[test]
fn avatar_lists_worn_parts_and_rejects_wrong_slot() {
    let game = TestGame::create_sandbox(1);
    game.expect_success(create_buy_command("hat_cap"));
    for part in ["hat_cap", "face_3", "hair_bun", "outfit_tee", "glasses_round"] {
        game.expect_success(create_wear_command(part));
    }
    game.expect_success(Command::TakeOff { slot: CosmeticSlot::Glasses });
    assert_eq!(game.profiles().unwrap()[0].avatar, ["face_3", "outfit_tee", "hair_bun", "hat_cap"]);
    assert_matches!(game.expect_error(Command::TakeOff { slot: CosmeticSlot::Face }), GameError::WrongSlot { .. });
    let shop_id = game.build_shop(ShopKind::Food, 3, 3);
    let error = game.expect_error(Command::SetShopSkin { id: shop_id, skin: Some("hat_cap".into()) });
    assert_matches!(error, GameError::WrongSlot { .. });
}

#[test]
fn vip_and_seasonal_skin_do_not_change_zoo_checksum() {
    let mut free_game = TestGame::create_in_memory(NewGame::new(1, "Ada"), create_high_xp_rules());
    free_game.advance_by(5 * MINUTE_MS);
    free_game.advance_by(HOUR_MS);

    let mut vip_game = TestGame::create_in_memory(NewGame::new(1, "Ada"), create_high_xp_rules());
    vip_game.advance_by(5 * MINUTE_MS);
    vip_game.subscribe_until(START_TIME_MS + DAY_MS);
    vip_game.expect_success(Command::ClaimPassTier { tier: None });
    vip_game.expect_success(Command::SetShopSkin { id: vip_game.get_first_shop().id, skin: Some("igloo".into()) });
    vip_game.advance_by(HOUR_MS);
    assert_eq!(vip_game.checksum(), free_game.checksum());
}
