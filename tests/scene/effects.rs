//! Animations, sound cues and music.

use isozoo::*;

use crate::support::*;

/// The coins that a level 1 food shop earns per sale.
const FOOD_SALE_COINS: i64 = 15;

/// Returns the amounts that the "+N" sale bubbles of `frame` display.
fn read_bubble_amounts(frame: &DrawList) -> Vec<i64> {
    const GLYPH_PREFIX: &str = "glyph/";
    let glyph_names = filter_sprites(frame, GLYPH_PREFIX).map(|glyph| &glyph.name()[GLYPH_PREFIX.len()..]);
    let text: String = glyph_names.map(|glyph_name| glyph_name.replace("plus", " ")).collect();
    text.split_whitespace().map(|digits| digits.parse().unwrap()).collect()
}

/// Opens the starter zoo at noon with no ticket price, restocking cost or wages, so that only sales change the funds.
fn create_sales_only_zoo() -> StageDriver {
    let rules = override_rules(&[("restock_percent = 10", "restock_percent = 0")]);
    let mut game = TestGame::create_in_memory(NewGame::new(7, "Ada"), rules);
    game.expect_success(Command::SetTicketPrice { price: 0 });
    let keeper_id = game.staff().unwrap()[0].id;
    game.expect_success(Command::DismissStaff { staff: keeper_id });
    game.advance_by(4 * MINUTE_MS);
    StageDriver::new(game)
}

#[test]
fn flying_coins_plus_shown_funds_equal_actual_funds_in_every_frame() {
    let mut driver = create_sales_only_zoo();
    let counter_point = ScreenPoint { x: 700.0, y: 90.0 };
    driver.stage.set_counter(counter_point.x, counter_point.y).unwrap();
    let mut previous_frame = driver.run_frame(0);
    let initial_funds = previous_frame.header.shown_funds;
    let mut sales_total = 0;
    let mut landing_count = 0;
    for _ in 0..3000 {
        let frame = driver.run_frame(FRAME_MS);
        let FrameHeader { shown_funds, flying_coins, counter_pulse, .. } = frame.header;
        for event in driver.stage.take_events().unwrap() {
            if let Event::SaleMade { coins, .. } = event {
                sales_total += coins;
                assert!(flying_coins >= coins);
                assert!(has_sprite(&frame, "effect/coin"));
                assert!(read_bubble_amounts(&frame).iter().any(|&amount| amount >= coins));
            }
        }
        assert_eq!(shown_funds - initial_funds + flying_coins, sales_total);
        assert_eq!(shown_funds + flying_coins, driver.game.get_coins());

        let previous_funds = previous_frame.header.shown_funds;
        let is_unchanged = shown_funds == previous_funds;
        let rose_with_pulse = shown_funds > previous_funds && counter_pulse > 0.0;
        assert!(is_unchanged || rose_with_pulse || flying_coins < FOOD_SALE_COINS);
        if counter_pulse == 1.0 {
            landing_count += 1;
            assert!(filter_sprites(&previous_frame, "effect/coin").any(|coin| contains_point(coin, counter_point)));
        }
        previous_frame = frame;
    }
    assert!(landing_count >= 5, "landing_count is {landing_count}");

    driver.stage.look_at(Position::new(0, 0), None).unwrap();
    let final_frame = driver.run_frames_for(2500).pop().unwrap();
    assert_eq!(final_frame.header.shown_funds, driver.game.get_coins());
}

#[test]
fn sale_animates_door_and_rate_limits_sound() {
    let frames = create_sales_only_zoo().run_frames_for(30 * SECOND_MS);
    for door_sprite in ["door/ajar", "door/open"] {
        assert!(frames.iter().any(|frame| has_sprite(frame, door_sprite)), "no frame has `{door_sprite}`");
    }
    assert!(frames.iter().any(|frame| filter_sprites(frame, "door/closed").count() == 2));

    let cue_frame_indices: Vec<_> =
        (0..frames.len()).filter(|&index| frames[index].header.has_cue(Cue::Sale)).collect();
    assert!(cue_frame_indices.len() > 2);
    for pair in cue_frame_indices.windows(2) {
        let interval_ms = (pair[1] - pair[0]) as i64 * FRAME_MS;
        assert!(interval_ms >= 2 * SECOND_MS, "two sale cues are {interval_ms} ms apart");
    }
}

#[test]
fn sale_with_reduced_motion_shows_bubble_without_flying_coins() {
    let mut driver = create_sales_only_zoo();
    driver.stage.set_reduced_motion(true).unwrap();
    let frames = driver.run_frames_for(20 * SECOND_MS);
    assert!(frames.iter().any(|frame| read_bubble_amounts(frame).contains(&FOOD_SALE_COINS)));
    for frame in &frames {
        assert_eq!(frame.header.flying_coins, 0);
        assert!(!has_sprite(frame, "effect/coin"));
    }
}

#[test]
fn shop_build_upgrade_and_demolition_each_play_their_effects() {
    let mut driver = StageDriver::create_sandbox();
    let shop_id = driver.game.build_shop(ShopKind::Food, 8, 8);
    let frames = driver.run_frames_for(2500);
    let first_frame = &frames[0];
    assert!(first_frame.header.has_cue(Cue::Hammer));
    assert_eq!(first_frame.header.haptic, Haptic::Thud);
    assert!(has_sprite(first_frame, "effect/dust"));
    assert!(!has_sprite(first_frame, "shop/"));
    assert_eq!(first_frame.labels[0].label, SceneLabel::Construction);

    let mut building_sprites: Vec<_> = frames.iter().flat_map(|frame| &frame.sprites).map(FrameSprite::name).collect();
    building_sprites.retain(|name| name.starts_with("scaffold") || name.starts_with("shop"));
    building_sprites.dedup();
    assert_eq!(building_sprites, ["scaffold/0", "scaffold/1", "scaffold/2", "shop/food/1"]);
    assert_eq!(frames.iter().filter(|frame| frame.header.has_cue(Cue::Built)).count(), 1);
    assert!(has_sprite(frames.last().unwrap(), "status/unreachable"));

    driver.game.expect_success(Command::UpgradeShop { id: shop_id });
    let upgrade_frame = driver.run_frame(FRAME_MS);
    assert!(upgrade_frame.header.has_cue(Cue::Upgrade));
    assert!(has_sprite(&upgrade_frame, "shop/food/2"));

    driver.game.expect_success(Command::Demolish { x: 8, y: 8 });
    assert!(driver.run_frame(FRAME_MS).header.has_cue(Cue::Demolish));
}

#[test]
fn vip_reward_plays_cue_and_coin_particles_that_expire() {
    let mut driver = StageDriver::create_sandbox();
    let is_vip = true;
    driver.stage.play_reward(is_vip).unwrap();
    let frames = driver.run_frames_for(2 * SECOND_MS);
    assert!(frames[0].header.has_cue(Cue::VipReward));
    assert!(filter_sprites(&frames[20], "effect/coin").count() > 10);
    assert!(!has_sprite(frames.last().unwrap(), "effect/coin"));
}

#[test]
fn music_and_lighting_depend_on_camera_and_time_of_day() {
    let mut driver = StageDriver::create_starter();
    assert_eq!(driver.run_frame(0).header.music, Music::Day);

    driver.stage.look_at(Position::new(63, 124), Some(2.5)).unwrap();
    let noon_frame = driver.run_frame(0);
    assert_eq!(noon_frame.header.music, Music::Shop);
    assert!(!has_sprite(&noon_frame, "glow/"));

    driver.game.advance_by(8 * MINUTE_MS + 20 * SECOND_MS);
    let night_frame = driver.run_frame(0);
    assert_eq!(night_frame.header.music, Music::Night);
    assert!(has_sprite(&night_frame, "glow/shop"));
    assert!(night_frame.header.ground_tint < noon_frame.header.ground_tint);
}
