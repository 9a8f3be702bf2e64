//! Hit testing, draw order and the accessibility object list.

use std::collections::BTreeSet;

use isozoo::*;

use crate::support::*;

const PICKABLE_PREFIXES: [&str; 7] = ["animal/", "visitor/", "staff/", "shop/", "fixture/", "gate/", "sign/"];
/// The rounding error allowed between a stationary object's sprite and its tile.
const STATIC_TOLERANCE_TILES: f32 = 0.01;
/// The distance allowed between a walking visitor's sprite and the tile that the game reports.
const VISITOR_TOLERANCE_TILES: f32 = 2.5;

fn find_pickable_prefix(sprite: &FrameSprite) -> Option<&'static str> {
    PICKABLE_PREFIXES.into_iter().find(|prefix| sprite.name().starts_with(prefix))
}

/// Returns whether `sprite` depicts `picked`, according to the game's queries and `Stage::screen_point`.
fn is_sprite_for_object(driver: &StageDriver, picked: &Picked, sprite: &FrameSprite, header: &FrameHeader) -> bool {
    let sprite_name = sprite.name();
    let anchor = unproject_anchor(sprite, header);
    let is_on_tile = |tile: Position| anchor.measure_distance(tile) < STATIC_TOLERANCE_TILES;
    let matches_game_state = match *picked {
        Picked::Shop { ref id } => {
            let shop = driver.game.shop(id.clone()).unwrap();
            sprite_name.starts_with("shop/") && is_on_tile(shop.position)
        }
        Picked::Animal { id } => {
            let species = driver.game.animal(id).unwrap().species;
            sprite_name.starts_with(&format!("animal/{species}/"))
        }
        Picked::Visitor { id } => {
            let visitor = driver.game.visitor(id).unwrap();
            sprite_name.starts_with("visitor/") && anchor.measure_distance(visitor.position) < VISITOR_TOLERANCE_TILES
        }
        Picked::Staff { .. } => sprite_name.starts_with("staff/keeper"),
        Picked::Gate => sprite_name == "gate/arch",
        Picked::Plot { position } => sprite_name == "sign/for_sale" && is_on_tile(position),
        Picked::Tile { position } => sprite_name.starts_with("fixture/") && is_on_tile(position),
        Picked::Enclosure { .. } => false,
    };
    let screen_point = driver.stage.screen_point(picked.clone()).unwrap().unwrap();
    matches_game_state && screen_point == get_sprite_center(sprite)
}

#[test]
fn tap_on_sprite_center_picks_its_object_at_every_zoom() {
    let mut driver = StageDriver::create_starter();
    driver.stage.resize(9000.0, 6000.0, SCREEN_DENSITY).unwrap();
    for zoom in [0.35, 0.5, 0.75, 1.0, 1.4, 2.0, 3.0] {
        driver.stage.look_at(Position::new(64, 120), Some(zoom)).unwrap();
        let frame = driver.run_frame(3 * SECOND_MS);
        let mut picked_prefixes = BTreeSet::new();
        for (draw_index, sprite) in frame.sprites.iter().enumerate() {
            let Some(prefix) = find_pickable_prefix(sprite) else { continue };
            let tap_point = get_sprite_center(sprite);
            let Some(picked) = driver.stage.tap(tap_point.x, tap_point.y).unwrap() else {
                panic!("a tap on `{}` at zoom {zoom} picked nothing", sprite.name());
            };
            if is_sprite_for_object(&driver, &picked, sprite, &frame.header) {
                picked_prefixes.insert(prefix);
                continue;
            }
            // Another object may be picked only if its sprite, or a status icon, is drawn later over `tap_point`.
            let later_sprites = &frame.sprites[draw_index + 1..];
            let is_occluded = later_sprites.iter().filter(|other| contains_point(other, tap_point)).any(|other| {
                is_sprite_for_object(&driver, &picked, other, &frame.header) || other.name().starts_with("status/")
            });
            assert!(is_occluded, "a tap on `{}` at zoom {zoom} picked {picked:?}", sprite.name());
        }
        // Visitors may occlude the only keeper, so the next test covers staff.
        for prefix in PICKABLE_PREFIXES.into_iter().filter(|&prefix| prefix != "staff/") {
            assert!(picked_prefixes.contains(prefix), "no `{prefix}` sprite was picked at zoom {zoom}");
        }
    }
}

#[test]
fn tap_picks_staff_enclosure_and_empty_tile_but_nothing_off_map() {
    let mut driver = StageDriver::create_sandbox();
    driver.game.expect_success(create_path_command(&[(0, 0), (9, 0)]));
    let enclosure_id = driver.game.build_enclosure(Area::new(5, 1, 9, 5), Biome::Forest);
    let staff_id = driver.game.hire_staff(Role::Guide);
    driver.game.buy_animals(Species::Deer, enclosure_id, 2);
    // This price deters every visitor, so none occludes the guide.
    driver.game.expect_success(Command::SetTicketPrice { price: 100 });
    driver.stage.look_at(Position::new(6, 3), Some(1.0)).unwrap();
    driver.run_frame(25 * SECOND_MS);
    for object in [Picked::Enclosure { id: enclosure_id }, Picked::Staff { id: staff_id }] {
        let point = driver.stage.screen_point(object.clone()).unwrap().unwrap();
        assert_eq!(driver.stage.tap(point.x, point.y).unwrap(), Some(object));
    }
    assert_eq!(driver.tap_tile(10, 9), Some(Picked::Tile { position: Position::new(10, 9) }));
    assert_eq!(driver.tap_tile(4, -5), None);
    assert_eq!(driver.stage.screen_point(Picked::Animal { id: 999 }).unwrap(), None);
}

#[test]
fn visitor_overlapping_shop_is_drawn_in_depth_order() {
    const HALF_TILE: f32 = 0.5;
    let mut driver = StageDriver::create_starter();
    let mut behind_count = 0;
    let mut in_front_count = 0;
    for _ in 0..300 {
        let frame = driver.run_frame(200);
        let enumerate_sprites =
            |prefix| frame.sprites.iter().enumerate().filter(move |(_, sprite)| sprite.name().starts_with(prefix));
        for (shop_draw_index, shop_sprite) in enumerate_sprites("shop/") {
            for (visitor_draw_index, visitor_sprite) in enumerate_sprites("visitor/") {
                if !contains_point(shop_sprite, get_sprite_center(visitor_sprite)) {
                    continue;
                }
                let shop = unproject_anchor(shop_sprite, &frame.header);
                let visitor = unproject_anchor(visitor_sprite, &frame.header);
                if visitor.x < shop.x - HALF_TILE || visitor.y < shop.y - HALF_TILE {
                    behind_count += 1;
                    assert!(visitor_draw_index < shop_draw_index, "visitor at {visitor:?} covers shop at {shop:?}");
                } else if visitor.x > shop.x + HALF_TILE || visitor.y > shop.y + HALF_TILE {
                    in_front_count += 1;
                    assert!(visitor_draw_index > shop_draw_index, "shop at {shop:?} covers visitor at {visitor:?}");
                }
            }
        }
    }
    assert!(behind_count > 10, "behind_count is {behind_count}");
    assert!(in_front_count > 10, "in_front_count is {in_front_count}");
}

#[test]
fn object_list_has_localized_label_for_every_map_object() {
    let driver = StageDriver::create_starter();
    let english_objects = driver.stage.objects(Language::English).unwrap();
    let french_objects = driver.stage.objects(Language::French).unwrap();
    let count_objects =
        |predicate: fn(&Picked) -> bool| english_objects.iter().filter(|object| predicate(&object.picked)).count();
    let plot_count = driver.game.land().unwrap().for_sale.len();
    assert_eq!(count_objects(|picked| matches!(picked, Picked::Shop { .. })), 2);
    assert_eq!(count_objects(|picked| matches!(picked, Picked::Animal { .. })), 4);
    assert_eq!(count_objects(|picked| matches!(picked, Picked::Plot { .. })), plot_count);
    assert_eq!(english_objects[1].label, "Snack bar, level 1, at column 63, row 124");
    for (english_object, french_object) in english_objects.iter().zip(&french_objects) {
        assert_ne!(english_object.label, french_object.label);
        for label in [&english_object.label, &french_object.label] {
            assert!(!label.contains(['{', '_']), "`{label}` contains an unformatted argument or a raw key");
        }
    }
}
