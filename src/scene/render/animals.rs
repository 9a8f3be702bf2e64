//! Draws enclosure furniture and animals.

use super::art::{ART, AnimalArt};
use super::atlas::Sprite;
use super::canvas::{Canvas, DrawParameters};
use super::enclosure_geometry::{AnimalPose, EnclosureGeometry, GroundRectangle};
use super::frame_context::FrameContext;
use super::shops::draw_status;
use super::tint::Tint;
use crate::model::{AnimalId, Coat};
use crate::scene::geometry::{GroundPoint, choose_by_hash, compute_phase, compute_pulse, hash_pair, select_loop_frame};
use crate::scene::input::picking::SpriteOwner;
use crate::scene::styles::get_coat_tint;
use crate::zoo::animals::{Animal, Enclosure};
use crate::zoo::land::TileId;
use crate::zoo::{Slot, Zoo};

const YOUNG_SCALE: f32 = 0.62;
/// Food or cleanliness below this percentage shows a status icon.
const LOW_CARE_PERCENT: i32 = 25;
/// In world pixels from the enclosure's center.
const STATUS_ICON_OFFSET: [f32; 2] = [0.0, -36.0];
/// Offsets each animal's animations by its id, so that animals do not move in unison.
const ANIMATION_OFFSET_PER_ID_MS: i64 = 377;
const WALK_FRAME_MS: i64 = 170;
const IDLE_FRAME_MS: i64 = 900;
/// An index into `AnimalArt::idle`.
const SLEEP_FRAME_INDEX: usize = 1;
/// An animal's icons are this many sprite pixels in front of its anchor, and below the top of its sprite.
const HEAD_OFFSET: f32 = 4.0;

#[derive(Default)]
pub(in crate::scene) struct EnclosureRenderer {
    /// Indexed by enclosure slot.
    geometries: Vec<EnclosureGeometry>,
}

/// An enclosure condition that needs the player's attention. The serialized names are selectors in `scene.ftl`.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::scene) enum EnclosureProblem {
    Hungry,
    Dirty,
    Unreachable,
}

impl EnclosureProblem {
    pub fn find_problem(zoo: &Zoo, slot: Slot, enclosure: &Enclosure) -> Option<Self> {
        let has_animals: bool = !enclosure.animals.is_empty();
        if has_animals && enclosure.food < LOW_CARE_PERCENT {
            Some(Self::Hungry)
        } else if has_animals && enclosure.cleanliness < LOW_CARE_PERCENT {
            Some(Self::Dirty)
        } else if zoo.layout_index().get_viewpoints(slot).is_empty() {
            Some(Self::Unreachable)
        } else {
            None
        }
    }
}

impl EnclosureRenderer {
    /// Must run after each layout change, before any other method.
    pub fn rebuild_geometry(&mut self, zoo: &Zoo) {
        self.geometries.resize(zoo.enclosures().index_limit(), EnclosureGeometry::default());
        for (slot, enclosure) in zoo.enclosures().iter() {
            self.geometries[usize::from(slot)] = EnclosureGeometry::new(zoo, slot, enclosure);
        }
    }

    /// Returns the point at which animal `id` is drawn, or `None` if `zoo` has no such animal.
    pub fn find_animal_point(&self, zoo: &Zoo, id: AnimalId) -> Option<GroundPoint> {
        let (slot, _, animal) = zoo.find_animal(id).ok()?;
        let geometry: &EnclosureGeometry = &self.geometries[usize::from(slot)];
        Some(geometry.compute_pose(zoo, &zoo.enclosures()[slot], animal).point)
    }

    pub fn draw_enclosures(&self, context: &FrameContext, canvas: &mut Canvas) {
        let zoo: &Zoo = context.zoo;
        for (slot, enclosure) in zoo.enclosures().iter() {
            let geometry: &EnclosureGeometry = &self.geometries[usize::from(slot)];
            if !canvas.is_area_near_view(geometry.bounds.min_corner, geometry.bounds.max_corner) {
                continue;
            }
            draw_furniture(enclosure, geometry.roam_ranges[0], context, canvas);
            draw_dirt(enclosure, context, canvas);
            for animal in &enclosure.animals {
                let pose: AnimalPose = geometry.compute_pose(zoo, enclosure, animal);
                draw_animal(animal, &pose, context, canvas);
            }
            let status_icon: &Sprite = match EnclosureProblem::find_problem(zoo, slot, enclosure) {
                Some(EnclosureProblem::Hungry) => &ART.markers.hungry,
                Some(EnclosureProblem::Dirty) => &ART.markers.dirty,
                Some(EnclosureProblem::Unreachable) => &ART.markers.unreachable,
                None => continue,
            };
            let parameters = DrawParameters::new_upright(geometry.center, context.light)
                .translate(STATUS_ICON_OFFSET)
                .with_owner(SpriteOwner::Enclosure(slot));
            draw_status(status_icon, parameters, context, canvas);
        }
    }
}

/// Draws the trough and the enrichment items around `roam_range`.
fn draw_furniture(enclosure: &Enclosure, roam_range: GroundRectangle, context: &FrameContext, canvas: &mut Canvas) {
    const OUTSET_TILES: f32 = 0.2;
    const TOY_DIAGONAL_FRACTION: f32 = 0.6;

    let GroundRectangle { min_corner, max_corner } = roam_range;
    let has_food: bool = enclosure.food >= LOW_CARE_PERCENT;
    let trough_point = GroundPoint::new(min_corner.x - OUTSET_TILES, max_corner.y);
    canvas.draw_sprite(&ART.trough[usize::from(has_food)], DrawParameters::new_upright(trough_point, context.light));

    let toy_point: GroundPoint = min_corner + (max_corner - min_corner) * TOY_DIAGONAL_FRACTION;
    let climbing_frame_point = GroundPoint::new(max_corner.x, min_corner.y - OUTSET_TILES);
    let shelter_point = GroundPoint::new(min_corner.x.midpoint(max_corner.x), min_corner.y - OUTSET_TILES);
    let items = ART.enrichment.iter().zip([toy_point, climbing_frame_point, shelter_point]);
    for (sprite, point) in items.take(enclosure.enrichment as usize) {
        canvas.draw_sprite(sprite, DrawParameters::new_upright(point, context.light));
    }
}

/// Draws dirt piles in proportion to the enclosure's area and its cleanliness deficit.
fn draw_dirt(enclosure: &Enclosure, context: &FrameContext, canvas: &mut Canvas) {
    const MAX_COUNTED_TILES: usize = 40;
    const DIRT_THRESHOLD_PERCENT: i32 = 70;
    const DEFICIT_PER_PILE: i32 = 200;

    let tile_count = enclosure.tiles.len().min(MAX_COUNTED_TILES) as i32;
    let total_deficit: i32 = tile_count * (DIRT_THRESHOLD_PERCENT - enclosure.cleanliness);
    for pile_index in 0..total_deficit / DEFICIT_PER_PILE {
        let tile: TileId = choose_by_hash(&enclosure.tiles, hash_pair(enclosure.id.get(), pile_index));
        canvas.draw_sprite(&ART.dirt, DrawParameters::new_flat(tile.into(), context.light));
    }
}

#[inline]
fn draw_animal(animal: &Animal, pose: &AnimalPose, context: &FrameContext, canvas: &mut Canvas) {
    let zoo: &Zoo = context.zoo;
    let has_rare_coat: bool = animal.coat != Coat::Plain;
    let art: &AnimalArt = &ART.animals[animal.species][usize::from(has_rare_coat)];
    let offset_ms: i64 = i64::from(animal.id.get()) * ANIMATION_OFFSET_PER_ID_MS;
    let idle_time_ms: i64 = context.get_idle_time_ms() + offset_ms;
    let is_asleep: bool = !zoo.is_open();
    let sprite: Sprite = if pose.is_walking {
        select_loop_frame(&art.walk, zoo.now().as_ms() + offset_ms, WALK_FRAME_MS)
    } else if is_asleep {
        art.idle[SLEEP_FRAME_INDEX]
    } else {
        select_loop_frame(&art.idle, idle_time_ms, IDLE_FRAME_MS)
    };
    let scale: f32 = if animal.is_adult(zoo.rules(), zoo.now()) { 1.0 } else { YOUNG_SCALE };
    let tint: Tint = match get_coat_tint(animal.coat) {
        Some(color) => context.light.multiply(Tint::from_rgb(color)),
        None => context.light,
    };
    let owner = SpriteOwner::Animal(animal.id);
    let body = DrawParameters::new_upright(pose.point, tint).scale_by(scale).with_mirroring(pose.faces_left);
    canvas.draw_sprite(&sprite, body.with_owner(owner));

    let head_offset: [f32; 2] = [HEAD_OFFSET, sprite.edges[1] + HEAD_OFFSET];
    let create_head_parameters = || body.translate(head_offset).with_mirroring(false).with_tint(Tint::WHITE);
    if has_rare_coat {
        draw_coat_sparkle(create_head_parameters(), idle_time_ms, canvas);
    }
    if animal.is_ill {
        draw_status(&ART.markers.ill, create_head_parameters().with_owner(owner), context, canvas);
    } else if is_asleep {
        draw_sleep_icon(create_head_parameters(), idle_time_ms, canvas);
    } else if animal.pregnancy.is_some() {
        draw_pregnancy_heart(create_head_parameters(), idle_time_ms, canvas);
    }
}

fn draw_coat_sparkle(head: DrawParameters, time_ms: i64, canvas: &mut Canvas) {
    const OFFSET: [f32; 2] = [-10.0, 2.0];
    const PERIOD_MS: i64 = 1300;
    const MIN_SCALE: f32 = 0.4;
    const SCALE_RANGE: f32 = 0.6;

    let scale: f32 = MIN_SCALE + SCALE_RANGE * compute_pulse(compute_phase(time_ms, PERIOD_MS));
    canvas.draw_sprite(&ART.effects.sparkle, head.translate(OFFSET).scale_by(scale));
}

fn draw_sleep_icon(head: DrawParameters, time_ms: i64, canvas: &mut Canvas) {
    const PERIOD_MS: i64 = 2600;
    const DRIFT_PX: f32 = 4.0;
    const RISE_PX: f32 = 6.0;
    const MIN_OPACITY: f32 = 0.3;

    let progress: f32 = compute_phase(time_ms, PERIOD_MS);
    let parameters: DrawParameters = head.translate([DRIFT_PX * progress, -RISE_PX * progress]);
    canvas.draw_sprite(&ART.effects.sleep, parameters.multiply_opacity(MIN_OPACITY + compute_pulse(progress)));
}

fn draw_pregnancy_heart(head: DrawParameters, time_ms: i64, canvas: &mut Canvas) {
    const PERIOD_MS: i64 = 9000;
    /// The period, as a multiple of the time for which the heart is visible.
    const PERIOD_RATIO: f32 = 5.0;
    const RISE_PX: f32 = 12.0;
    const OPACITY_GAIN: f32 = 2.0;

    let phase: f32 = compute_phase(time_ms, PERIOD_MS);
    if phase < 1.0 / PERIOD_RATIO {
        let progress: f32 = phase * PERIOD_RATIO;
        let parameters: DrawParameters = head.translate([0.0, -RISE_PX * progress]);
        canvas.draw_sprite(&ART.effects.heart, parameters.multiply_opacity(OPACITY_GAIN * compute_pulse(progress)));
    }
}
