//! Panning, zooming, flinging, focusing and insets.

use isozoo::*;

use crate::support::*;

#[track_caller]
fn assert_within_one_pixel(actual: ScreenPoint, expected: ScreenPoint) {
    let distance_px = (actual.x - expected.x).hypot(actual.y - expected.y);
    assert!(distance_px < 1.0, "{actual:?} is {distance_px} px from {expected:?}");
}

/// Flings the map upward and draws frames `frame_ms` apart. Asserts that it stops, and returns the distance in pixels.
fn measure_fling_distance(mut driver: StageDriver, frame_ms: i64) -> f32 {
    const FLING_DURATION_MS: i64 = 3200;
    let start = driver.locate_tile(8, 8);
    driver.stage.begin_drag(1.0, 1.0).unwrap();
    driver.stage.end_drag(0.0, -900.0).unwrap();
    for _ in 0..FLING_DURATION_MS / frame_ms {
        driver.run_frame(frame_ms);
    }
    let end = driver.locate_tile(8, 8);
    driver.run_frame(SECOND_MS);
    assert_eq!(driver.locate_tile(8, 8), end);
    start.y - end.y
}

#[test]
fn drag_and_pinch_keep_touched_tile_under_pointer() {
    let mut driver = StageDriver::create_sandbox();
    let start = driver.locate_tile(10, 7);
    let end = ScreenPoint { x: start.x - 90.0, y: start.y + 40.0 };
    driver.drag_between_points(start, end);
    assert_within_one_pixel(driver.locate_tile(10, 7), end);
    for (pinch_factor, expected_zoom) in [(2.0, 1.2), (100.0, 3.0), (0.001, 0.35)] {
        driver.stage.pinch(end.x, end.y, pinch_factor).unwrap();
        assert_within_one_pixel(driver.locate_tile(10, 7), end);
        assert_eq!(driver.run_frame(0).header.zoom, expected_zoom);
    }
}

#[test]
fn fling_distance_is_independent_of_frame_rate() {
    let distance_at_16_ms = measure_fling_distance(StageDriver::create_sandbox(), 16);
    let distance_at_50_ms = measure_fling_distance(StageDriver::create_sandbox(), 50);
    assert!(distance_at_16_ms > 200.0);
    assert!((distance_at_16_ms - distance_at_50_ms).abs() < 2.0);
}

#[test]
fn fling_with_reduced_motion_does_not_move_camera() {
    let driver = StageDriver::create_sandbox();
    driver.stage.set_reduced_motion(true).unwrap();
    assert_eq!(measure_fling_distance(driver, 16), 0.0);
}

#[test]
fn focus_animates_tile_to_center_of_area_between_insets() {
    let mut driver = StageDriver::create_sandbox();
    driver.stage.set_insets(100.0, 888.0).unwrap();
    driver.stage.focus(Position::new(31, 31)).unwrap();
    driver.run_frame(FRAME_MS);
    assert_ne!(driver.stage.center().unwrap(), Position::new(31, 31));
    driver.run_frames_for(1500);
    assert_within_one_pixel(driver.locate_tile(31, 31), ScreenPoint { x: 390.0, y: 450.0 });
}

#[test]
fn extreme_input_values_keep_frame_finite_and_camera_on_map() {
    let mut driver = StageDriver::create_sandbox();
    let values = [f32::NAN, f32::INFINITY, f32::MIN, -1e9, 1e9, 0.0, -1.0, 1e-30, 500.0];
    let mut rotated_values = values;
    rotated_values.rotate_left(4);
    let mut value_pairs: Vec<_> = values.into_iter().zip(rotated_values).collect();
    value_pairs.extend(values.into_iter().zip(values));
    for tool in [None, Some(Tool::Path), Some(Tool::Move), Some(Tool::Shop { kind: ShopKind::Food })] {
        driver.stage.set_tool(tool).unwrap();
        for &(first_value, second_value) in &value_pairs {
            call_every_input_method(&driver.stage, first_value, second_value);
            let frame = driver.run_frame(FRAME_MS);
            let mut sprite_edges = frame.sprites.iter().flat_map(|sprite| sprite.edges);
            assert!(frame.header.offset.into_iter().all(f32::is_finite));
            assert!(sprite_edges.all(f32::is_finite));
        }
    }
    driver.stage.resize(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, SCREEN_DENSITY).unwrap();
    driver.stage.set_insets(0.0, 0.0).unwrap();
    driver.stage.pan(0.0, -1e8).unwrap();
    assert_within_one_pixel(driver.locate_tile(31, 31), ScreenPoint { x: 390.0, y: 844.0 });
}

/// Passes `first_value` and `second_value` as every coordinate, size and factor that `stage` accepts.
fn call_every_input_method(stage: &Stage, first_value: f32, second_value: f32) {
    let tile = Position::new(first_value as i32, second_value as i32);
    let transposed_tile = Position::new(tile.y, tile.x);
    stage.resize(first_value, second_value, first_value).unwrap();
    stage.set_insets(first_value, second_value).unwrap();
    stage.set_counter(first_value, second_value).unwrap();
    stage.look_at(tile, Some(first_value)).unwrap();
    stage.pinch(second_value, first_value, first_value).unwrap();
    stage.pan(first_value, second_value).unwrap();
    stage.aim(Area { start: tile, end: transposed_tile }).unwrap();
    stage.begin_drag(first_value, second_value).unwrap();
    stage.drag_to(second_value, first_value).unwrap();
    stage.end_drag(first_value, second_value).unwrap();
    stage.tap(first_value, second_value).unwrap();
    stage.focus(tile).unwrap();
}

#[test]
fn inset_change_keeps_focused_tile_centered_until_user_pans() {
    let driver = StageDriver::create_starter();
    let focused_tile = Position::new(64, 120);
    driver.stage.set_reduced_motion(true).unwrap();
    driver.stage.focus(focused_tile).unwrap();
    driver.stage.set_insets(0.0, 900.0).unwrap();
    assert_eq!(driver.stage.center().unwrap(), focused_tile);

    driver.stage.pan(0.0, 1.0).unwrap();
    driver.stage.set_insets(0.0, 0.0).unwrap();
    driver.stage.set_insets(0.0, 300.0).unwrap();
    assert_ne!(driver.stage.center().unwrap(), focused_tile);
}

#[test]
fn pan_at_camera_limit_never_moves_map_against_drag() {
    const ROUNDING_TOLERANCE_PX: f32 = 0.01;
    let mut driver = StageDriver::create_sandbox();
    let distances_px: [f32; 5] = [-90.0, -10.0, 0.0, 10.0, 90.0];
    for (x, y) in [(0, 0), (0, 15), (15, 0), (31, 15), (15, 31), (31, 31)] {
        // Removing a bottom inset leaves the camera beyond its limit.
        for previous_inset_px in [0.0, 900.0] {
            for (dx, dy) in distances_px.into_iter().flat_map(|dx| distances_px.map(|dy| (dx, dy))) {
                driver.stage.set_insets(0.0, previous_inset_px).unwrap();
                driver.stage.look_at(Position::new(x, y), None).unwrap();
                driver.stage.set_insets(0.0, 0.0).unwrap();
                let start = driver.locate_tile(x, y);
                driver.stage.pan(dx, dy).unwrap();
                let end = driver.locate_tile(x, y);
                for (requested_px, moved_px) in [(dx, end.x - start.x), (dy, end.y - start.y)] {
                    let is_opposed = requested_px * moved_px < 0.0 && moved_px.abs() > ROUNDING_TOLERANCE_PX;
                    assert!(!is_opposed, "pan({dx}, {dy}) at ({x}, {y}) moved {start:?} to {end:?}");
                }
            }
        }
    }
}

#[test]
fn auto_scroll_stops_at_border_of_owned_land() {
    for (x, y) in [(1.0, 844.0), (779.0, 844.0), (390.0, 1.0), (1.0, 1.0), (779.0, 1.0)] {
        let mut driver = StageDriver::create_starter();
        let initial_center = driver.stage.center().unwrap();
        driver.stage.set_tool(Some(Tool::Path)).unwrap();
        driver.stage.begin_drag(390.0, 844.0).unwrap();
        driver.stage.drag_to(x, y).unwrap();
        for _ in 0..50 {
            driver.run_frame(100);
        }
        let center = driver.stage.center().unwrap();
        assert_ne!(center, initial_center);
        let center_tile = driver.game.tiles(Area { start: center, end: center }).unwrap().remove(0);
        assert!(center_tile.owned, "a drag to ({x}, {y}) scrolled to {center:?}");
    }
}

#[test]
fn recenter_animates_camera_back_to_initial_view() {
    let mut driver = StageDriver::create_starter();
    let initial_point = driver.locate_tile(64, 123);
    driver.stage.pan(900.0, 1500.0).unwrap();
    driver.stage.recenter().unwrap();
    driver.run_frame(FRAME_MS);
    assert_ne!(driver.locate_tile(64, 123), initial_point);
    driver.run_frames_for(1500);
    assert_within_one_pixel(driver.locate_tile(64, 123), initial_point);
}

#[test]
fn camera_follows_selected_character_until_player_pans() {
    let mut driver = StageDriver::create_starter();
    let employee = Picked::Staff { id: driver.game.hire_staff(Role::Cleaner) };
    let frame = driver.run_frame(0);
    let mut characters = vec![employee];
    for name_prefix in ["visitor/", "animal/"] {
        let mut picks = filter_sprites(&frame, name_prefix).filter_map(|sprite| {
            let point = get_sprite_center(sprite);
            driver.stage.tap(point.x, point.y).unwrap()
        });
        let is_expected_kind = |picked: &Picked| match picked {
            Picked::Visitor { .. } => name_prefix == "visitor/",
            Picked::Animal { .. } => name_prefix == "animal/",
            _ => false,
        };
        characters.insert(0, picks.find(is_expected_kind).unwrap());
    }
    for character in characters {
        driver.stage.look_at(Position::new(40, 100), None).unwrap();
        driver.stage.select(Some(character.clone())).unwrap();
        for _ in 0..4 {
            driver.run_frames_for(SECOND_MS);
            let position = driver.stage.find_position(character.clone()).unwrap().unwrap();
            let center = driver.stage.center().unwrap();
            let distance_tiles = center.x.abs_diff(position.x).max(center.y.abs_diff(position.y));
            assert!(distance_tiles <= 1, "{character:?} is at {position:?}, and the camera at {center:?}");
        }
        driver.stage.pan(0.0, 200.0).unwrap();
        let point_after_pan = driver.locate_tile(64, 123);
        driver.run_frames_for(500);
        assert_eq!(driver.locate_tile(64, 123), point_after_pan);
    }
}

/// Selects the gate and opens a sheet for it, as the UI does. Returns the previous screen point of tile (64, 123).
fn open_gate_sheet(driver: &mut StageDriver) -> ScreenPoint {
    let initial_point = driver.locate_tile(64, 123);
    driver.stage.select(Some(Picked::Gate)).unwrap();
    driver.stage.focus(driver.stage.find_position(Picked::Gate).unwrap().unwrap()).unwrap();
    driver.stage.set_insets(0.0, 900.0).unwrap();
    driver.run_frames_for(1500);
    assert_ne!(driver.locate_tile(64, 123), initial_point);
    initial_point
}

#[test]
fn camera_returns_when_selection_clears_or_inset_shrinks() {
    let close_actions: [fn(&Stage); 2] =
        [|stage| stage.select(None).unwrap(), |stage| stage.set_insets(0.0, 0.0).unwrap()];
    for close_sheet in close_actions {
        let mut driver = StageDriver::create_starter();
        let initial_point = open_gate_sheet(&mut driver);
        close_sheet(&driver.stage);
        driver.run_frames_for(1500);
        assert_within_one_pixel(driver.locate_tile(64, 123), initial_point);
    }
}

#[test]
fn camera_stays_on_sheet_close_after_player_pans() {
    let mut driver = StageDriver::create_starter();
    open_gate_sheet(&mut driver);
    driver.stage.pan(0.0, 40.0).unwrap();
    let point_after_pan = driver.locate_tile(64, 123);
    driver.stage.select(None).unwrap();
    driver.stage.set_insets(0.0, 0.0).unwrap();
    driver.run_frames_for(1500);
    assert_eq!(driver.locate_tile(64, 123), point_after_pan);
}

#[test]
fn focus_that_replaces_sheet_is_not_undone() {
    let mut driver = StageDriver::create_starter();
    open_gate_sheet(&mut driver);
    let destination = Position::new(55, 115);
    driver.stage.select(None).unwrap();
    driver.stage.focus(destination).unwrap();
    driver.stage.set_insets(0.0, 0.0).unwrap();
    driver.run_frames_for(1500);
    driver.stage.select(None).unwrap();
    driver.run_frames_for(1500);
    assert_eq!(driver.stage.center().unwrap(), destination);
}
