//! Frame generation: allocation, buffer sizing, catch-up, ground chunks, zoo switching, movement and culling.

use isozoo::*;

use crate::support::*;

/// In the steady state the routes in use are cached, and neither the hourly update nor the 30-second journal entry
/// falls within the measured frames.
#[test]
fn steady_state_frame_does_not_allocate() {
    const MEASUREMENT_START_MINUTE: i32 = 13 * 60 + 2;
    let mut driver = StageDriver::create_starter();
    for &role in Role::ALL {
        // The hires only add staff sprites to the frames, so a refused one is harmless.
        let _ = driver.game.perform(Command::HireStaff { role });
    }
    driver.stage.show_heat(Some(HeatLayer::Footfall)).unwrap();
    driver.game.advance_by(5 * GAME_DAY_MS);
    let screen = Screen::new(driver.stage.clone(), PlayerSettings::new(Language::English)).unwrap();
    while driver.game.status().unwrap().minute < MEASUREMENT_START_MINUTE {
        driver.run_frames_for(SECOND_MS);
        screen.refresh().unwrap();
    }

    let initial_sale_count = driver.game.get_stat(Stat::Sales);
    for frame_number in 1..=25 * SECOND_MS / FRAME_MS {
        let wall_ms = driver.game.now_ms + frame_number * FRAME_MS;
        let allocations = allocation_counter::measure(|| {
            draw_frame(&driver.stage, wall_ms, UNKNOWN_UPTIME_MS, &mut driver.frame_buffer).unwrap();
        });
        assert_eq!(allocations.count_total, 0, "frame {frame_number} allocated");
        screen.refresh().unwrap();
    }
    assert!(driver.game.get_stat(Stat::Sales) > initial_sale_count);
}

#[test]
fn drawing_and_gestures_preserve_zoo_checksum() {
    let mut driver = StageDriver::new(TestGame::create_starter(3));
    for step in 0..240 {
        let heat_layer = HeatLayer::ALL.get(step % 4).copied();
        let tool = [None, Some(Tool::Shop { kind: ShopKind::Food })][step % 2];
        let pinch_factor = [0.7, 1.4][step / 3 % 2];
        driver.run_frame(500);
        driver.stage.tap(step as f32 * 3.0, 800.0).unwrap();
        driver.stage.show_heat(heat_layer).unwrap();
        driver.stage.set_tool(tool).unwrap();
        driver.stage.pinch(300.0, 700.0, pinch_factor).unwrap();
    }
    let mut headless_game = TestGame::create_starter(3);
    headless_game.advance_by(120 * SECOND_MS);
    assert_eq!(driver.game.checksum().unwrap(), headless_game.checksum().unwrap());
}

#[test]
fn undersized_buffer_reports_required_size_and_retry_keeps_cues() {
    let mut driver = StageDriver::create_starter();
    let wall_ms = driver.game.now_ms;
    driver.stage.play(Cue::Till).unwrap();
    let undersized_result = draw_frame(&driver.stage, wall_ms, UNKNOWN_UPTIME_MS, &mut [0; 100]);
    let Err(GameError::OutOfRange { min: required_bytes, .. }) = undersized_result else {
        panic!("expected OutOfRange, found {undersized_result:?}");
    };

    let mut buffer = vec![0; required_bytes as usize];
    assert_eq!(draw_frame(&driver.stage, wall_ms, UNKNOWN_UPTIME_MS, &mut buffer), Ok(required_bytes as i32));
    let frame = DrawList::from_bytes(&buffer).unwrap();
    assert!(frame.header.has_cue(Cue::Till));
    assert!(!driver.run_frame(0).header.has_cue(Cue::Till));

    let unknown_chunk_id = -7;
    assert!(matches!(draw_ground(&driver.stage, frame.chunks[0].id, &mut []), Err(GameError::OutOfRange { .. })));
    assert_eq!(draw_ground(&driver.stage, unknown_chunk_id, &mut []), Ok(0));
    assert!(matches!(draw_frame(&driver.stage, i64::MAX, i64::MAX, &mut buffer), Err(GameError::OutOfRange { .. })));
}

#[test]
fn catch_up_spans_several_frames_and_buffers_events_until_taken() {
    const PERMILLE_COMPLETE: i32 = 1000;
    let mut driver = StageDriver::create_starter();
    let mut frames = vec![driver.run_frame(8 * HOUR_MS)];
    while frames.last().unwrap().header.permille < PERMILLE_COMPLETE {
        frames.push(driver.run_frame(FRAME_MS));
    }
    assert!(frames.len() > 1);
    assert!(frames.iter().all(|frame| frame.header.flying_coins == 0));

    assert!(driver.run_frame(FRAME_MS).header.news > 0);
    assert!(driver.stage.take_away_report().unwrap().unwrap().earned > 0);
    assert!(driver.stage.take_events().unwrap().iter().any(|event| matches!(event, Event::LevelUp { .. })));
    assert_eq!(driver.run_frame(0).header.news, 0);
    assert_eq!(driver.stage.take_away_report().unwrap(), None);
}

#[test]
fn ground_chunk_changes_only_with_edit_theme_or_season() {
    let setup = NewGame { wallet: Some(5000), ..create_sandbox_setup(1, 1000) };
    let mut driver = StageDriver::new(TestGame::create_in_memory(setup, None));
    driver.stage.look_at(Position::new(16, 16), Some(0.35)).unwrap();
    let initial_chunks = driver.run_frame(0).chunks;
    assert_eq!(driver.run_frame(12 * MINUTE_MS + 20 * SECOND_MS).chunks, initial_chunks);

    driver.game.expect_success(create_path_command(&[(20, 20), (22, 20)]));
    let mut changed_chunks = driver.run_frame(0).chunks;
    changed_chunks.retain(|chunk| !initial_chunks.contains(chunk));
    assert_eq!(changed_chunks.len(), 1);
    let chunk_id = changed_chunks[0].id;
    assert_eq!(list_path_sprite_names(&mut driver, chunk_id), ["path/default/1", "path/default/5", "path/default/4"]);

    driver.game.expect_success(Command::BuyCosmetic { item: "zen".into() });
    driver.game.expect_success(Command::Wear { item: "zen".into() });
    assert_eq!(list_path_sprite_names(&mut driver, chunk_id)[0], "path/zen/1");

    driver.game.advance_by(21 * GAME_DAY_MS);
    driver.run_frame(0);
    assert!(driver.list_ground_sprite_names(chunk_id)[0].starts_with("ground/snow"));
}

/// Draws a frame, then returns the names of the path sprites in the ground chunk `chunk_id`.
fn list_path_sprite_names(driver: &mut StageDriver, chunk_id: i32) -> Vec<&'static str> {
    driver.run_frame(0);
    let mut sprite_names = driver.list_ground_sprite_names(chunk_id);
    sprite_names.retain(|name| name.starts_with("path/"));
    sprite_names
}

#[test]
fn profile_switch_draws_new_zoo_without_construction_effects_and_clears_tool() {
    let mut driver = StageDriver::create_sandbox();
    driver.stage.set_tool(Some(Tool::Path)).unwrap();
    driver.run_frame(0);
    driver.game.expect_success(Command::AddProfile { name: "Bob".into() });
    let profile_id = driver.game.profiles().unwrap()[1].id;
    driver.game.expect_success(Command::SwitchProfile { profile: profile_id });
    let frame = driver.run_frame(FRAME_MS);
    assert!(has_sprite(&frame, "shop/food"));
    assert!(has_sprite(&frame, "animal/rabbit"));
    assert!(!has_sprite(&frame, "effect/dust"));
    assert_eq!(driver.stage.tool().unwrap(), None);
}

#[test]
fn tournament_turn_draws_arena_then_restores_home_zoo() {
    let mut driver = StageDriver::create_starter();
    driver.game.expect_success(Command::CreateDailyChallenge { fee: 100 });
    driver.game.expect_success(Command::StartTournament);
    driver.game.expect_success(Command::BeginTurn);
    let arena_frame = driver.run_frame(FRAME_MS);
    assert_eq!(arena_frame.header.music, Music::Tournament);
    assert!(!has_sprite(&arena_frame, "effect/dust"));
    assert_eq!(arena_frame.header.shown_funds + arena_frame.header.flying_coins, driver.game.get_coins());
    assert!(driver.stage.center().unwrap().y < driver.game.land().unwrap().side);

    driver.game.expect_success(Command::FinishTurn);
    driver.game.advance_by(SECOND_MS);
    let home_frame = driver.run_frame(FRAME_MS);
    assert_eq!(home_frame.header.music, Music::Day);
    assert!(has_sprite(&home_frame, "animal/rabbit"));
}

#[test]
fn animals_move_continuously_inside_l_shaped_enclosure_at_any_frame_rate() {
    const MAX_STEP_TILES: f32 = 0.15;
    let fine_samples = sample_animal_points(100);
    let coarse_samples = sample_animal_points(20 * SECOND_MS);
    assert_eq!(fine_samples.last(), coarse_samples.last());
    assert_ne!(fine_samples.first(), fine_samples.last());
    for (previous_points, points) in fine_samples.iter().zip(&fine_samples[1..]) {
        for point in points {
            let is_in_bounding_box = point.x > 4.5 && point.y > 4.5 && point.x.max(point.y) < 12.5;
            let is_in_either_arm = point.x.min(point.y) < 7.5;
            assert!(is_in_bounding_box && is_in_either_arm, "{point:?} is outside the enclosure");
            let is_continuous =
                previous_points.iter().any(|previous| previous.measure_distance(*point) < MAX_STEP_TILES);
            assert!(is_continuous, "no animal was within {MAX_STEP_TILES} tiles of {point:?} in the previous frame");
        }
    }
}

/// Draws six rabbits in an L-shaped enclosure for 60 seconds, `frame_ms` apart. Returns their points in each frame.
fn sample_animal_points(frame_ms: i64) -> Vec<Vec<MapPoint>> {
    let mut driver = StageDriver::create_sandbox();
    let first_id = driver.game.build_enclosure(Area::new(5, 5, 12, 7), Biome::Meadow);
    let second_id = driver.game.build_enclosure(Area::new(5, 8, 7, 12), Biome::Meadow);
    driver.game.expect_success(Command::MergeEnclosures { first: first_id, second: second_id });
    driver.game.buy_animals(Species::Rabbit, first_id, 6);
    let frame_count = 60 * SECOND_MS / frame_ms;
    (0..frame_count).map(|_| list_map_points(&driver.run_frame(frame_ms), "animal/")).collect()
}

#[test]
fn culling_keeps_every_on_screen_visitor_while_camera_pans() {
    const MAX_SPRITE_OFFSET_TILES: f32 = 2.5;
    let mut driver = StageDriver::create_starter();
    driver.stage.look_at(Position::new(58, 120), Some(3.0)).unwrap();
    let mut checked_count = 0;
    for step in 0..400 {
        driver.stage.pan(-6.0, -3.0).unwrap();
        let frame = driver.run_frame(50);
        if step % 10 != 0 {
            continue;
        }
        let drawn_points = list_map_points(&frame, "visitor/");
        for visitor in driver.game.visitors(None).unwrap().into_iter().filter(is_outdoors) {
            let tile = visitor.position;
            let screen_point = driver.locate_tile(tile.x, tile.y);
            let is_near_center = (250.0..530.0).contains(&screen_point.x) && (300.0..1400.0).contains(&screen_point.y);
            if is_near_center {
                checked_count += 1;
                assert!(drawn_points.iter().any(|point| point.measure_distance(tile) < MAX_SPRITE_OFFSET_TILES));
            }
        }
    }
    assert!(checked_count > 3, "checked_count is {checked_count}");
}

/// Returns `false` for a visitor who may be inside a building or beyond the gate, and so may have no sprite.
fn is_outdoors(visitor: &VisitorFigures) -> bool {
    let is_shopping_or_leaving = matches!(visitor.activity, Activity::Shopping | Activity::Leaving);
    let has_just_used_toilet = visitor.thoughts.first().is_some_and(|thought| thought.kind == ThoughtKind::Relieved);
    !is_shopping_or_leaving && !has_just_used_toilet
}

#[test]
fn heat_map_and_rain_are_drawn_while_active() {
    let mut driver = StageDriver::create_starter();
    driver.stage.show_heat(Some(HeatLayer::Footfall)).unwrap();
    driver.stage.look_at(Position::new(64, 120), Some(0.35)).unwrap();
    let drawn_tile_count = filter_sprites(&driver.run_frame(0), "ui/tile").count();
    assert_eq!(drawn_tile_count, driver.game.heat_map(HeatLayer::Footfall).unwrap().len());

    while driver.game.status().unwrap().weather != Weather::Rain {
        assert!(!has_sprite(&driver.run_frame(0), "effect/rain"));
        driver.game.advance_by(GAME_DAY_MS);
    }
    let rain_frame = driver.run_frame(0);
    assert!(rain_frame.header.raining);
    assert!(has_sprite(&rain_frame, "effect/rain"));
    assert!(has_sprite(&rain_frame, "carry/umbrella"));
}
