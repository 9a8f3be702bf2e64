//! The shape of an enclosure, and the routes of its animals. An animal's position is a pure function of time.

use super::animal_motion::AnimalMotion;
use super::art::ART;
use crate::model::{AnimalId, Area, MS_PER_SECOND, Position, Species};
use crate::scene::geometry::{
    GroundPoint, NEGATIVE_X, NEGATIVE_Y, POSITIVE_X, POSITIVE_Y, choose_by_hash, hash_pair, high_bits_to_fraction, lerp,
};
use crate::zoo::animals::{Animal, Enclosure};
use crate::zoo::land::TileContent;
use crate::zoo::time::OPEN_MS;
use crate::zoo::{Slot, Zoo};

/// The fraction of a roam range's width and depth that one animal uses.
const HOME_RANGE_FRACTION: f32 = 0.28;
/// These multipliers form a low-discrepancy sequence, which spreads consecutive ids evenly over a square.
const HOME_X_MULTIPLIER: u32 = 0xc13f_a9a9;
const HOME_Y_MULTIPLIER: u32 = 0x91e1_0da5;
/// The bit offsets in an animal's id hash that select each trait of its route.
const RANGE_HASH_SHIFT: u32 = 8;
const TIME_HASH_SHIFT: u32 = 12;
const Y_AXIS_HASH_SHIFT: u32 = 14;
const MAX_EXTRA_PERIOD_MS: u32 = 3000;
const MIN_WALK_SECONDS: f32 = 0.1;
/// The maximum deviation of a waypoint, as a fraction of one walk.
const MAX_WAYPOINT_JITTER: f32 = 0.45;
/// A young animal follows its mother's route, delayed by a multiple of this.
const FOLLOW_DELAY_MS: i64 = 1100;
const MAX_DELAY_MULTIPLE: i32 = 3;
/// Keeps the delayed time of a young animal positive.
const TIME_OFFSET_MS: i64 = FOLLOW_DELAY_MS * (MAX_DELAY_MULTIPLE as i64 + 1);
/// The offsets in tiles of a young animal from its mother's route.
const FOLLOW_OFFSETS: [GroundPoint; 3] =
    [GroundPoint::new(0.3, -0.2), GroundPoint::new(-0.2, 0.3), GroundPoint::new(0.25, 0.25)];

/// An axis-aligned rectangle on the ground.
#[derive(Clone, Copy, Default)]
pub(super) struct GroundRectangle {
    pub min_corner: GroundPoint,
    pub max_corner: GroundPoint,
}

/// Values derived from an enclosure's tiles.
#[derive(Clone, Default)]
pub(super) struct EnclosureGeometry {
    pub bounds: GroundRectangle,
    pub center: GroundPoint,
    /// Rectangles that cover the enclosure. An animal stays in one, so that no straight walk crosses a fence.
    pub roam_ranges: Vec<GroundRectangle>,
}

pub(super) struct AnimalPose {
    pub point: GroundPoint,
    pub faces_left: bool,
    pub is_walking: bool,
}

impl EnclosureGeometry {
    pub fn new(zoo: &Zoo, slot: Slot, enclosure: &Enclosure) -> Self {
        let is_inside = |position: Position| {
            zoo.map().find_tile(position).is_some_and(|tile| zoo.map()[tile].content == TileContent::Enclosure(slot))
        };
        let mut areas: Vec<Area> = Vec::new();
        for position in enclosure.tiles.iter().map(|tile| tile.position()) {
            if !areas.iter().any(|area| area.contains(position)) {
                areas.push(grow_rectangle(position, is_inside));
            }
        }
        Self {
            bounds: compute_bounds(&areas),
            center: enclosure.center_tile().into(),
            roam_ranges: areas.iter().map(compute_roam_range).collect(),
        }
    }

    /// Returns the pose of `animal` at `zoo.now()`.
    pub fn compute_pose(&self, zoo: &Zoo, enclosure: &Enclosure, animal: &Animal) -> AnimalPose {
        // Time advances only during opening hours, so an animal does not move overnight.
        let time_ms: i64 = zoo.day() * OPEN_MS + zoo.since_opening_ms().min(OPEN_MS) + TIME_OFFSET_MS;
        let mut pose: AnimalPose = match find_followed_mother(zoo, enclosure, animal) {
            Some(mother_id) => self.compute_following_pose(animal, mother_id, time_ms),
            None => self.compute_wander_pose(animal.id, animal.species, time_ms),
        };
        if !zoo.is_open() {
            pose.is_walking = false;
        }
        pose
    }

    fn compute_following_pose(&self, animal: &Animal, mother_id: AnimalId, time_ms: i64) -> AnimalPose {
        let delay_ms: i64 = FOLLOW_DELAY_MS * i64::from(1 + animal.id.get() % MAX_DELAY_MULTIPLE);
        let mother_pose: AnimalPose = self.compute_wander_pose(mother_id, animal.species, time_ms - delay_ms);
        let offset: GroundPoint = choose_by_hash(&FOLLOW_OFFSETS, animal.id.get() as u32);
        AnimalPose { point: mother_pose.point + offset, ..mother_pose }
    }

    /// Returns the pose of animal `id` at `time_ms`. In each period it walks to the next waypoint, and then stands.
    fn compute_wander_pose(&self, id: AnimalId, species: Species, time_ms: i64) -> AnimalPose {
        let id_hash: u32 = hash_pair(id.get(), 0);
        let AnimalMotion { speed_tiles_per_second, walk_period_ms } = ART.animal_motions[species];
        let roam_range: GroundRectangle = choose_by_hash(&self.roam_ranges, id_hash >> RANGE_HASH_SHIFT);
        let GroundRectangle { min_corner, max_corner } = compute_home_range(roam_range, id);
        let compute_waypoint = |walk_index: i32| {
            let jitter = GroundPoint::from_hash(hash_pair(id.get(), walk_index), MAX_WAYPOINT_JITTER);
            let y_hash: u32 = id_hash >> Y_AXIS_HASH_SHIFT;
            let x: f32 = compute_waypoint_coordinate(min_corner.x, max_corner.x, walk_index, id_hash, jitter.x);
            let y: f32 = compute_waypoint_coordinate(min_corner.y, max_corner.y, walk_index, y_hash, jitter.y);
            GroundPoint::new(x, y)
        };
        let period_ms: i64 = walk_period_ms + i64::from(id_hash % MAX_EXTRA_PERIOD_MS);
        let route_time_ms: i64 = time_ms + i64::from(id_hash >> TIME_HASH_SHIFT);
        let walk_index = (route_time_ms / period_ms) as i32;
        let start: GroundPoint = compute_waypoint(walk_index);
        let displacement: GroundPoint = compute_waypoint(walk_index + 1) - start;

        let elapsed_seconds: f32 = (route_time_ms % period_ms) as f32 / MS_PER_SECOND as f32;
        let period_seconds: f32 = period_ms as f32 / MS_PER_SECOND as f32;
        let walk_seconds: f32 =
            (displacement.length() / speed_tiles_per_second).clamp(MIN_WALK_SECONDS, period_seconds);
        let progress: f32 = elapsed_seconds / walk_seconds;
        AnimalPose {
            point: start + displacement * progress.min(1.0),
            faces_left: displacement.x < displacement.y,
            is_walking: progress < 1.0,
        }
    }
}

/// Returns the mother's id if `animal` is young and she lives in `enclosure`.
fn find_followed_mother(zoo: &Zoo, enclosure: &Enclosure, animal: &Animal) -> Option<AnimalId> {
    let (mother_id, _) = animal.parents?;
    if animal.is_adult(zoo.rules(), zoo.now()) {
        return None;
    }
    enclosure.animals.iter().any(|other| other.id == mother_id).then_some(mother_id)
}

/// Returns the part of `roam_range` in which animal `id` stays.
#[inline]
fn compute_home_range(roam_range: GroundRectangle, id: AnimalId) -> GroundRectangle {
    let compute_offset_fraction = |multiplier: u32| {
        let sequence_value: u32 = (id.get() as u32).wrapping_mul(multiplier);
        high_bits_to_fraction(sequence_value) * (1.0 - HOME_RANGE_FRACTION)
    };
    let size: GroundPoint = roam_range.max_corner - roam_range.min_corner;
    let offset_x: f32 = size.x * compute_offset_fraction(HOME_X_MULTIPLIER);
    let offset_y: f32 = size.y * compute_offset_fraction(HOME_Y_MULTIPLIER);
    let min_corner: GroundPoint = roam_range.min_corner + GroundPoint::new(offset_x, offset_y);
    GroundRectangle { min_corner, max_corner: min_corner + size * HOME_RANGE_FRACTION }
}

/// Samples a triangle wave between `min` and `max` at `walk_index + jitter`. `hash` selects its period and phase.
#[inline]
fn compute_waypoint_coordinate(min: f32, max: f32, walk_index: i32, hash: u32, jitter: f32) -> f32 {
    const WALKS_PER_TILE: f32 = 1.7;
    const MIN_WALKS_PER_CYCLE: i32 = 2;
    const CYCLE_LENGTH_CHOICES: u32 = 4;
    const PHASE_HASH_SHIFT: u32 = 4;
    const PHASE_CHOICES: i32 = 64;

    let extra_walks = (hash % CYCLE_LENGTH_CHOICES) as i32;
    let walks_per_cycle: i32 = ((max - min) * WALKS_PER_TILE) as i32 + MIN_WALKS_PER_CYCLE + extra_walks;
    let phase_offset: i32 = (hash >> PHASE_HASH_SHIFT) as i32 % PHASE_CHOICES;
    // The remainder is small enough for an `f32`. Adding one cycle keeps it positive after a negative `jitter`.
    let cycle_walk_index: i32 = (walk_index + phase_offset) % walks_per_cycle + walks_per_cycle;
    let cycles: f32 = (cycle_walk_index as f32 + jitter) / walks_per_cycle as f32;
    let phase: f32 = cycles - (cycles as i32) as f32;
    lerp(min, max, (2.0 * phase - 1.0).abs())
}

/// Returns the bounding box of `areas`.
fn compute_bounds(areas: &[Area]) -> GroundRectangle {
    let min_x: Option<i32> = areas.iter().map(|area| area.start.x).min();
    let min_y: Option<i32> = areas.iter().map(|area| area.start.y).min();
    let max_x: Option<i32> = areas.iter().map(|area| area.end.x).max();
    let max_y: Option<i32> = areas.iter().map(|area| area.end.y).max();
    GroundRectangle {
        min_corner: Position::new(min_x.unwrap_or(0), min_y.unwrap_or(0)).into(),
        max_corner: Position::new(max_x.unwrap_or(0), max_y.unwrap_or(0)).into(),
    }
}

/// Returns `area` minus a margin, which keeps animals off the trees along the far fences.
fn compute_roam_range(area: &Area) -> GroundRectangle {
    const FAR_MARGIN_FRACTION: f32 = 0.1;
    const MAX_FAR_MARGIN_TILES: f32 = 0.3;
    const NEAR_MARGIN: GroundPoint = GroundPoint::new(0.1, 0.1);

    let min_corner = GroundPoint::from(area.start);
    let max_corner = GroundPoint::from(area.end);
    let margin: GroundPoint = (max_corner - min_corner) * FAR_MARGIN_FRACTION;
    let far_margin = GroundPoint::new(margin.x.min(MAX_FAR_MARGIN_TILES), margin.y.min(MAX_FAR_MARGIN_TILES));
    GroundRectangle { min_corner: min_corner + far_margin, max_corner: max_corner - NEAR_MARGIN }
}

/// Returns a maximal rectangle that contains `origin` and whose tiles all satisfy `is_inside`.
fn grow_rectangle(origin: Position, is_inside: impl Fn(Position) -> bool) -> Area {
    let mut area = Area { start: origin, end: origin };
    loop {
        let previous_area: Area = area;
        for direction in [POSITIVE_X, POSITIVE_Y, NEGATIVE_X, NEGATIVE_Y] {
            let Area { start, end } = area;
            let strip: Area = match direction {
                POSITIVE_X => Area::new(end.x + 1, start.y, end.x + 1, end.y),
                POSITIVE_Y => Area::new(start.x, end.y + 1, end.x, end.y + 1),
                NEGATIVE_X => Area::new(start.x - 1, start.y, start.x - 1, end.y),
                _ => Area::new(start.x, start.y - 1, end.x, start.y - 1),
            };
            if strip.iter_positions().all(&is_inside) {
                area.start = Position::new(start.x.min(strip.start.x), start.y.min(strip.start.y));
                area.end = Position::new(end.x.max(strip.end.x), end.y.max(strip.end.y));
            }
        }
        if area == previous_area {
            return area;
        }
    }
}
