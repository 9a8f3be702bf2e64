//! Map tools and their build preview, the ghost.

use isozoo::*;

use crate::support::*;

const GIFT_SHOP_TOOL: Tool = Tool::Shop { kind: ShopKind::Gifts };

/// The channels of a sprite's tint that distinguish a valid ghost from an invalid one.
struct Tint {
    alpha: u8,
    red: u8,
    green: u8,
}

/// Draws a frame, and returns the tint of its first gift shop sprite.
fn read_gift_shop_tint(driver: &mut StageDriver) -> Tint {
    let frame = driver.run_frame(0);
    let sprite = filter_sprites(&frame, "shop/gifts").next().unwrap();
    let [alpha, red, green, _] = sprite.tint.to_be_bytes();
    Tint { alpha, red, green }
}

fn get_ghost(driver: &StageDriver) -> Ghost {
    driver.stage.ghost(Language::English).unwrap().unwrap()
}

fn get_occupant(driver: &StageDriver, x: i32, y: i32) -> Occupant {
    driver.game.tiles(Area::new(x, y, x, y)).unwrap().remove(0).occupant
}

#[test]
fn ghost_is_red_on_occupied_tile_green_on_free_tile_and_builds_on_second_tap() {
    let mut driver = StageDriver::create_starter();
    driver.stage.set_tool(Some(GIFT_SHOP_TOOL)).unwrap();
    assert!(has_sprite(&driver.run_frame(0), "ui/grid"));
    for _ in 0..2 {
        assert_eq!(driver.tap_tile(64, 123), None);
    }
    assert!(driver.run_frame(0).header.has_cue(Cue::Refused));
    assert_eq!(get_ghost(&driver).refusal.as_deref(), Some("TILE_OCCUPIED"));
    let expected_label = GameError::TileOccupied { x: 64, y: 123 }.text(Language::English);
    assert_eq!(driver.stage.label_text(SceneLabel::Ghost, Language::English).unwrap(), expected_label);
    let invalid_tint = read_gift_shop_tint(&mut driver);
    assert!(invalid_tint.red > invalid_tint.green);
    assert!((100..220).contains(&invalid_tint.alpha));
    assert!(has_sprite(&driver.run_frame(0), "icon/cross"));

    let previous_revision = driver.run_frame(0).header.ghost_revision;
    driver.tap_tile(65, 123);
    let valid_tint = read_gift_shop_tint(&mut driver);
    assert!(valid_tint.green > valid_tint.red);
    assert!(get_ghost(&driver).allowed);
    assert_eq!(get_ghost(&driver).cost, 100);
    assert_ne!(driver.run_frame(0).header.ghost_revision, previous_revision);
    assert_eq!(get_occupant(&driver, 65, 123), Occupant::Empty);

    driver.tap_tile(65, 123);
    assert!(matches!(get_occupant(&driver, 65, 123), Occupant::Shop { .. }));
}

#[test]
fn unaffordable_ghost_becomes_valid_when_funds_increase() {
    let mut driver = StageDriver::new(TestGame::create_in_memory(create_sandbox_setup(1, 30), None));
    driver.stage.set_tool(Some(GIFT_SHOP_TOOL)).unwrap();
    assert!(!get_ghost(&driver).allowed);
    assert_eq!(get_ghost(&driver).cost, 100);
    assert_eq!(driver.stage.confirm(), Err(GameError::InsufficientFunds { required: 100, current: 30 }));

    driver.game.expect_success(Command::Invest { coins: 70 });
    assert!(has_sprite(&driver.run_frame(0), "icon/check"));
    assert_eq!(driver.stage.confirm().unwrap().cost, 100);
    assert_eq!(driver.stage.confirm(), Err(GameError::NothingToDo));
}

#[test]
fn drag_moves_ghost_when_started_on_it_and_pans_camera_otherwise() {
    let mut driver = StageDriver::create_sandbox();
    driver.stage.set_tool(Some(GIFT_SHOP_TOOL)).unwrap();
    driver.tap_tile(8, 8);
    driver.drag_between_tiles(Position::new(8, 8), Position::new(10, 12));
    assert_eq!(get_ghost(&driver).command, Some(Command::BuildShop { kind: ShopKind::Gifts, x: 10, y: 12 }));

    driver.drag_between_tiles(Position::new(3, 3), Position::new(5, 5));
    assert_eq!(driver.stage.center().unwrap(), Position::new(6, 6));
    assert_eq!(get_ghost(&driver).area.unwrap().end, Position::new(10, 12));
}

#[test]
fn path_and_area_tools_accept_drag_or_two_taps() {
    let mut driver = StageDriver::create_sandbox();
    driver.stage.set_tool(Some(Tool::Path)).unwrap();
    driver.drag_between_tiles(Position::new(3, 2), Position::new(5, 7));
    assert_eq!(filter_sprites(&driver.run_frame(0), "path/").count(), 8);
    assert_eq!(driver.stage.confirm().unwrap().cost, 16);
    assert_eq!(get_occupant(&driver, 3, 7), Occupant::Path);

    driver.stage.set_tool(Some(Tool::Enclosure { biome: Biome::Desert })).unwrap();
    driver.tap_tile(8, 8);
    assert_eq!(get_ghost(&driver).text, "Now the opposite corner.");
    driver.tap_tile(11, 10);
    let previewed_cost = get_ghost(&driver).cost;
    assert_eq!(driver.stage.confirm().unwrap().cost, previewed_cost);
    assert!(matches!(get_occupant(&driver, 11, 8), Occupant::Enclosure { .. }));

    driver.stage.set_tool(Some(Tool::Demolish)).unwrap();
    driver.drag_between_tiles(Position::new(3, 2), Position::new(3, 5));
    assert_eq!(get_ghost(&driver).refund, 4);
}

#[test]
fn move_and_land_tools_pick_by_sprite_instead_of_ground_tile() {
    const ROOF_OFFSET_PX: f32 = 20.0;
    let setup = NewGame { coins: Some(9000), ..NewGame::new(7, "Ada") };
    let mut driver = StageDriver::new(TestGame::create_in_memory(setup, None));
    let shop_id = driver.game.shops().unwrap().remove(0).id;
    driver.stage.set_tool(Some(Tool::Move)).unwrap();
    let shop_center = driver.stage.screen_point(Picked::Shop { id: shop_id.clone() }).unwrap().unwrap();
    driver.stage.tap(shop_center.x, shop_center.y - ROOF_OFFSET_PX).unwrap();
    driver.tap_tile(65, 124);
    driver.stage.confirm().unwrap();
    assert_eq!(driver.game.shop(shop_id).unwrap().position, Position::new(65, 124));

    driver.stage.set_tool(Some(Tool::Land)).unwrap();
    driver.stage.look_at(Position::new(70, 112), None).unwrap();
    let frame = driver.run_frame(0);
    let sign_center = get_sprite_center(filter_sprites(&frame, "sign/").next().unwrap());
    for _ in 0..2 {
        driver.stage.tap(sign_center.x, sign_center.y).unwrap();
    }
    assert_eq!(driver.game.get_stat(Stat::Plots), 3);
}

const NO_PATH_WARNING: &str = "No path from the gate leads here, so visitors cannot reach it.";

#[test]
fn ghost_away_from_connected_path_warns_for_every_building_that_needs_one() {
    let mut driver = StageDriver::create_sandbox();
    driver.game.build_shop(ShopKind::Food, 12, 12);
    // This path touches every target below, but is not connected to the gate.
    driver.game.expect_success(create_path_command(&[(7, 8), (7, 9)]));
    let single_tile = Area::new(8, 8, 8, 8);
    for (tool, target, is_warning_expected) in [
        (GIFT_SHOP_TOOL, single_tile, true),
        (Tool::Fixture { fixture: Fixture::Toilet }, single_tile, true),
        (Tool::Fixture { fixture: Fixture::Bench }, single_tile, true),
        (Tool::Enclosure { biome: Biome::Meadow }, Area::new(8, 8, 10, 10), true),
        (Tool::Move, Area { start: Position::new(12, 12), end: Position::new(8, 8) }, true),
        (Tool::Fixture { fixture: Fixture::Flowers }, single_tile, false),
    ] {
        driver.stage.set_tool(Some(tool)).unwrap();
        driver.stage.aim(target).unwrap();
        assert!(get_ghost(&driver).allowed, "{tool:?}");
        assert_eq!(get_ghost(&driver).text == NO_PATH_WARNING, is_warning_expected, "{tool:?}");
        assert_eq!(has_sprite(&driver.run_frame(0), "icon/warning"), is_warning_expected, "{tool:?}");
    }
}

#[test]
fn path_warning_is_localized_and_clears_when_path_is_connected() {
    let mut driver = StageDriver::create_starter();
    driver.stage.set_tool(Some(GIFT_SHOP_TOOL)).unwrap();
    driver.stage.aim(Area::new(66, 123, 66, 123)).unwrap();
    assert!(driver.stage.label_text(SceneLabel::Ghost, Language::French).unwrap().starts_with("Aucune allée"));
    let previous_revision = driver.run_frame(0).header.ghost_revision;

    driver.game.expect_success(create_path_command(&[(64, 123), (65, 123)]));
    assert_ne!(driver.run_frame(0).header.ghost_revision, previous_revision);
    assert_eq!(get_ghost(&driver).text, "Tap again to confirm.");
}

fn find_ghost_label(frame: &DrawList) -> Option<FrameLabel> {
    frame.labels.iter().copied().find(|label| label.label == SceneLabel::Ghost)
}

#[test]
fn ghost_label_avoids_target_area_and_insets() {
    const LABEL_HEIGHT_PX: f32 = 64.0 * SCREEN_DENSITY;
    const INSET_PX: f32 = 400.0;
    let mut driver = StageDriver::create_sandbox();
    driver.stage.set_insets(INSET_PX, INSET_PX).unwrap();
    driver.stage.set_tool(Some(Tool::Enclosure { biome: Biome::Meadow })).unwrap();
    driver.stage.aim(Area::new(10, 10, 16, 16)).unwrap();
    for camera_coordinate in 4..=22 {
        driver.stage.look_at(Position::new(camera_coordinate, camera_coordinate), None).unwrap();
        let frame = driver.run_frame(0);
        let label_bottom = find_ghost_label(&frame).unwrap().y;
        let label_top = label_bottom - LABEL_HEIGHT_PX;
        assert!(label_top >= INSET_PX && label_bottom <= SCREEN_HEIGHT_PX - INSET_PX);
        for tile_marker in filter_sprites(&frame, "ui/tile") {
            let [_, top, _, bottom] = tile_marker.edges;
            assert!(label_bottom <= top + 1.0 || label_top >= bottom - 1.0, "label at {label_bottom}, tile at {top}");
        }
    }
}

#[test]
fn ghost_label_is_hidden_during_drag() {
    let mut driver = StageDriver::create_sandbox();
    driver.stage.set_tool(Some(Tool::Path)).unwrap();
    driver.stage.begin_drag(390.0, 844.0).unwrap();
    driver.stage.drag_to(450.0, 900.0).unwrap();
    assert_eq!(find_ghost_label(&driver.run_frame(0)), None);
    driver.stage.end_drag(0.0, 0.0).unwrap();
    assert!(find_ghost_label(&driver.run_frame(0)).is_some());
}
