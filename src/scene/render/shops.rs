//! Draws shops, with their skins, doors, screens and status icons.

use crate::model::ShopKind;
use crate::scene::effects::animations::Animations;
use crate::scene::geometry::{GroundPoint, POSITIVE_X, POSITIVE_Y, compute_phase, compute_pulse, select_loop_frame};
use crate::scene::input::picking::SpriteOwner;
use crate::scene::render::art::{ART, LevelSprites};
use crate::scene::render::atlas::{AttachmentPoints, Sprite};
use crate::scene::render::buffer::SceneLabel;
use crate::scene::render::canvas::{Canvas, DrawParameters};
use crate::scene::render::frame_context::FrameContext;
use crate::zoo::land::{Map, TileId};
use crate::zoo::shops::Shop;
use crate::zoo::{Slot, Zoo};

/// The duration of a door's swing, and the time from its last use until it is closed.
const DOOR_SWING_MS: i64 = 110;
const DOOR_OPEN_MS: i64 = 450;
const SCREEN_FRAME_MS: i64 = 700;
/// Offsets each shop's screen animation by its slot, so that screens do not change in unison.
const SCREEN_OFFSET_PER_SLOT_MS: i64 = 270;

/// The last interval in which a door was not closed.
#[derive(Clone, Copy, Default)]
struct DoorInterval {
    start_ms: i64,
    end_ms: i64,
}

#[derive(Default)]
pub(in crate::scene) struct DoorAnimations {
    /// Indexed by shop slot.
    intervals: Vec<DoorInterval>,
}

/// The values that select a shop's sprites.
pub(super) struct ShopAppearance {
    pub kind: ShopKind,
    pub level: i32,
    pub skin: Option<&'static LevelSprites>,
    door: &'static Sprite,
    screen_time_ms: i64,
}

/// A shop condition that needs the player's attention. The serialized names are selectors in `scene.ftl`.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::scene) enum ShopProblem {
    Unreachable,
    SoldOut,
    Full,
}

impl DoorAnimations {
    /// Opens the door of the shop at `slot`, or keeps it open longer. Returns whether it was closed.
    pub fn open_door(&mut self, slot: Slot, now_ms: i64) -> bool {
        let index = usize::from(slot);
        if index >= self.intervals.len() {
            self.intervals.resize(index + 1, DoorInterval::default());
        }
        let interval: &mut DoorInterval = &mut self.intervals[index];
        let was_closed: bool = now_ms >= interval.end_ms;
        if was_closed {
            interval.start_ms = now_ms;
        }
        interval.end_ms = now_ms + DOOR_OPEN_MS;
        was_closed
    }

    fn select_sprite(&self, slot: Slot, now_ms: i64) -> &'static Sprite {
        let [closed, ajar, open] = &ART.door;
        let Some(interval) = self.intervals.get(usize::from(slot)) else { return closed };
        let fully_open_range = interval.start_ms + DOOR_SWING_MS..interval.end_ms - DOOR_SWING_MS;
        if now_ms >= interval.end_ms {
            closed
        } else if fully_open_range.contains(&now_ms) {
            open
        } else {
            ajar
        }
    }
}

impl ShopProblem {
    pub fn find_problem(zoo: &Zoo, slot: Slot, shop: &Shop) -> Option<Self> {
        if zoo.layout_index().get_shop_door(slot).is_none() {
            Some(Self::Unreachable)
        } else if shop.stock == 0 {
            Some(Self::SoldOut)
        } else {
            let capacity = shop.get_level_rules(zoo.rules()).capacity as usize;
            let queue_length: usize = zoo.get_shop_queue(slot).outside.len();
            (queue_length >= capacity).then_some(Self::Full)
        }
    }
}

/// Returns whether the shop on `tile` is mirrored, which moves its door from the +x wall to the +y wall.
pub(in crate::scene) fn is_mirrored(map: &Map, tile: TileId) -> bool {
    let has_walkway = |direction: u8| {
        let neighbor: Option<TileId> = map.find_tile(tile.get_adjacent_position(direction));
        neighbor.is_some_and(|neighbor| map[neighbor].content.is_walkway())
    };
    !has_walkway(POSITIVE_X) && has_walkway(POSITIVE_Y)
}

/// Returns the point at which a person on `path_tile` enters the building on the adjacent `building_tile`.
pub(in crate::scene) fn compute_door_point(building_tile: TileId, path_tile: TileId) -> GroundPoint {
    const WALL_DISTANCE_TILES: f32 = 0.42;
    const LATERAL_OFFSET_TILES: f32 = 0.17;

    let outward_vector: GroundPoint = GroundPoint::from(path_tile) - building_tile.into();
    let lateral_vector = GroundPoint::new(outward_vector.y, outward_vector.x);
    GroundPoint::from(building_tile) + outward_vector * WALL_DISTANCE_TILES + lateral_vector * LATERAL_OFFSET_TILES
}

fn get_level_index(level: i32) -> usize {
    (level as usize).clamp(1, ART.shop_glow.len()) - 1
}

pub(in crate::scene) fn get_attachment_points(kind: ShopKind, level: i32) -> AttachmentPoints {
    ART.shops[kind].building[get_level_index(level)].get_attachment_points()
}

impl ShopAppearance {
    /// Returns an appearance with a closed door and the first screen frame.
    pub fn new_static(kind: ShopKind, level: i32, skin: Option<&'static LevelSprites>) -> Self {
        let [closed_door, _, _] = &ART.door;
        Self { kind, level, skin, door: closed_door, screen_time_ms: 0 }
    }

    /// Draws the building with its door and screen.
    pub fn draw_building(&self, parameters: DrawParameters, canvas: &mut Canvas) {
        let art = &ART.shops[self.kind];
        let level_index: usize = get_level_index(self.level);
        if let Some(skin) = self.skin {
            canvas.draw_sprite(&skin[level_index], parameters);
            canvas.draw_sprite(&art.front[level_index], parameters);
        } else {
            canvas.draw_sprite(&art.building[level_index], parameters);
        }
        let points: AttachmentPoints = get_attachment_points(self.kind, self.level);
        let attachment: DrawParameters = parameters.with_owner(SpriteOwner::Unselectable);
        let screen: Sprite = select_loop_frame(&art.screen, self.screen_time_ms, SCREEN_FRAME_MS);
        canvas.draw_sprite(self.door, attachment.translate(points.door));
        canvas.draw_sprite(&screen, attachment.translate(points.screen));
    }
}

/// Draws `sprite` as a status icon that oscillates vertically.
pub(super) fn draw_status(sprite: &Sprite, parameters: DrawParameters, context: &FrameContext, canvas: &mut Canvas) {
    const PERIOD_MS: i64 = 1400;
    const AMPLITUDE_PX: f32 = 3.0;

    let dy: f32 = -AMPLITUDE_PX * compute_pulse(compute_phase(context.get_idle_time_ms(), PERIOD_MS));
    let marker: DrawParameters = canvas.create_marker_parameters(parameters);
    canvas.draw_sprite(sprite, marker.translate([0.0, dy]));
}

pub(in crate::scene) fn draw_shops(
    context: &FrameContext,
    doors: &DoorAnimations,
    animations: &Animations,
    canvas: &mut Canvas,
) {
    let zoo: &Zoo = context.zoo;
    for (slot, shop) in zoo.shops().iter() {
        if !canvas.is_near_view(shop.tile.into()) {
            continue;
        }
        let parameters = DrawParameters::new_upright(shop.tile.into(), context.light)
            .with_mirroring(is_mirrored(zoo.map(), shop.tile))
            .scale_by(animations.compute_bounce_scale(shop.tile, context));
        let selectable_parameters: DrawParameters = parameters.with_owner(SpriteOwner::Shop(slot));
        if let Some(progress) = animations.find_construction_progress(shop.tile, context.now_ms) {
            draw_construction_site(progress, selectable_parameters, context, canvas);
            continue;
        }
        let appearance = ShopAppearance {
            kind: shop.kind,
            level: shop.level,
            skin: context.find_skin_sprites(shop),
            door: doors.select_sprite(slot, context.now_ms),
            screen_time_ms: context.get_idle_time_ms() + i64::from(slot) * SCREEN_OFFSET_PER_SLOT_MS,
        };
        appearance.draw_building(selectable_parameters, canvas);
        if shop.stock == 0 {
            canvas.draw_sprite(&ART.shutter, parameters);
        }
        if zoo.now() < shop.promoted_until {
            canvas.draw_sprite(&ART.bunting, parameters);
        }
        if let Some(glow_tint) = context.get_glow_tint() {
            canvas.draw_sprite(&ART.shop_glow[get_level_index(shop.level)], parameters.with_tint(glow_tint));
        }
        let status_icon: &Sprite = match ShopProblem::find_problem(zoo, slot, shop) {
            Some(ShopProblem::Unreachable) => &ART.markers.unreachable,
            Some(ShopProblem::SoldOut) => &ART.markers.sold_out,
            Some(ShopProblem::Full) => &ART.markers.full,
            None => continue,
        };
        let roof_offset: [f32; 2] = get_attachment_points(shop.kind, shop.level).roof_top;
        draw_status(status_icon, selectable_parameters.translate(roof_offset), context, canvas);
    }
}

fn draw_construction_site(progress: f32, parameters: DrawParameters, context: &FrameContext, canvas: &mut Canvas) {
    const HAMMER_X_PX: f32 = -24.0;
    const HAMMER_START_HEIGHT_PX: f32 = 14.0;
    const HAMMER_RISE_PX: f32 = 24.0;
    const HAMMER_FRAME_MS: i64 = 90;
    const LABEL_OFFSET: [f32; 2] = [0.0, -60.0];

    let frame_index = (progress * ART.scaffold.len() as f32) as usize;
    canvas.draw_sprite(&ART.scaffold[frame_index], parameters);
    if !context.is_motion_reduced {
        let hammer: Sprite = select_loop_frame(&ART.effects.hammer, context.now_ms, HAMMER_FRAME_MS);
        let offset: [f32; 2] = [HAMMER_X_PX, -HAMMER_START_HEIGHT_PX - HAMMER_RISE_PX * progress];
        canvas.draw_sprite(&hammer, parameters.to_overlay().with_owner(SpriteOwner::Unselectable).translate(offset));
    }
    canvas.draw_label(SceneLabel::Construction, parameters.translate(LABEL_OFFSET));
}
