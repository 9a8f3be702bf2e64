//! Positions people within the tiles that the simulation assigns them. Distances are in tiles.

use super::art::PersonArt;
use super::atlas::Sprite;
use super::canvas::DrawParameters;
use super::shops::compute_door_point;
use super::tint::Tint;
use crate::model::{Fixture, ThoughtKind, ZooTime};
use crate::scene::geometry::{
    DIRECTION_AXIS_BIT, DIRECTION_COUNT, DIRECTION_SIGN_BIT, GroundPoint, NEGATIVE_X, POSITIVE_Y, is_along_x_axis,
    reverse_direction, swap_axis,
};
use crate::zoo::crowd::{Visitor, VisitorIndex, VisitorState};
use crate::zoo::land::{Leg, TileContent, TileId};
use crate::zoo::{Slot, Zoo};

/// The maximum distance of a person's lane from the center line of a path.
const MAX_LANE_OFFSET: f32 = 0.29;
/// `PersonArt::poses` has this many walking frames, followed by the standing frame.
const WALK_FRAME_COUNT: usize = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct PersonPose {
    pub point: GroundPoint,
    pub facing: u8,
    pub is_walking: bool,
}

/// Where a visitor should be drawn.
pub(super) enum VisitorPlacement {
    Outdoors(PersonPose),
    /// The pose is at the door, where the visitor becomes invisible.
    Indoors(PersonPose),
}

/// Returns the constant offset from the path's center line of the person whose id hashes to `id_hash`.
#[inline]
pub(super) fn compute_lane_offset(id_hash: u32) -> GroundPoint {
    GroundPoint::from_hash(id_hash, MAX_LANE_OFFSET)
}

impl PersonPose {
    #[inline(always)]
    const fn new_standing(point: GroundPoint, facing: u8) -> Self {
        Self { point, facing, is_walking: false }
    }

    /// Returns the pose at `now` of a person who walks `leg`, offset by `lane`.
    #[inline(always)]
    pub fn from_leg(leg: &Leg, lane: GroundPoint, now: ZooTime, steps_per_ms: f32) -> Self {
        let route = &leg.route;
        let steps = (now - leg.start) as f32 * steps_per_ms;
        if steps < 0.0 || steps >= f32::from(route.step_count) {
            let tile = if steps < 0.0 { route.from } else { route.to };
            // Both positive directions face the viewer.
            let facing = lane.to_direction() & DIRECTION_AXIS_BIT;
            return Self::new_standing(GroundPoint::from(tile) + lane, facing);
        }
        let completed_steps = steps as u8;
        let facing = route.get_direction(completed_steps);
        let tile_center = GroundPoint::from(route.get_tile_after(completed_steps));
        let partial_step = GroundPoint::from_direction(facing) * (steps - f32::from(completed_steps));
        Self { point: tile_center + partial_step + lane, facing, is_walking: true }
    }

    /// Returns a pose at the edge of `tile` in direction `facing`. `lane` spreads people along that edge.
    pub fn from_tile_edge(tile: TileId, facing: u8, lane: GroundPoint) -> Self {
        const MAX_FORWARD_OFFSET: f32 = 0.27;
        const FORWARD_SPREAD: f32 = 0.25;
        const LATERAL_SPREAD: f32 = 1.6;

        let faces_along_x = is_along_x_axis(facing);
        let lateral_offset = if faces_along_x { GroundPoint::new(0.0, lane.y) } else { GroundPoint::new(lane.x, 0.0) };
        let forward_distance = MAX_FORWARD_OFFSET - (lane.x + lane.y).abs() * FORWARD_SPREAD;
        let edge_point = GroundPoint::from(tile) + GroundPoint::from_direction(facing) * forward_distance;
        Self::new_standing(edge_point + lateral_offset * LATERAL_SPREAD, facing)
    }

    #[inline(always)]
    pub fn create_parameters(&self, tint: Tint) -> DrawParameters {
        let faces_left = matches!(self.facing, NEGATIVE_X | POSITIVE_Y);
        DrawParameters::new_upright(self.point, tint).with_mirroring(faces_left)
    }

    /// Returns 0 if the person is seen from the front, and 1 from the back.
    #[inline]
    pub fn get_side_index(&self) -> usize {
        usize::from(self.facing & DIRECTION_SIGN_BIT)
    }

    #[inline]
    pub fn select_sprite<'art>(&self, art: &'art PersonArt, step_number: u32) -> &'art Sprite {
        let frame_index = if self.is_walking { step_number as usize % WALK_FRAME_COUNT } else { WALK_FRAME_COUNT };
        &art.poses[self.get_side_index()][frame_index]
    }
}

fn find_neighbor_content(zoo: &Zoo, tile: TileId, direction: u8) -> Option<TileContent> {
    let neighbor = zoo.map().find_tile(tile.get_adjacent_position(direction))?;
    Some(zoo.map()[neighbor].content)
}

/// Returns a direction in which the neighbor of `tile` satisfies `predicate`. `hash` selects the first one to try.
pub(super) fn find_neighbor_direction(
    zoo: &Zoo,
    tile: TileId,
    hash: u32,
    predicate: impl Fn(TileContent) -> bool,
) -> Option<u8> {
    let mut directions = (0..DIRECTION_COUNT).map(|offset| (hash as u8).wrapping_add(offset) % DIRECTION_COUNT);
    directions.find(|&direction| find_neighbor_content(zoo, tile, direction).is_some_and(&predicate))
}

/// Returns a visitor's pose in the queue of the shop at `slot`, which forms rows along the path from `tile`.
fn compute_queue_pose(zoo: &Zoo, slot: Slot, visitor_index: VisitorIndex, tile: TileId) -> PersonPose {
    const ROW_LENGTH: usize = 6;
    const ROW_COUNT: usize = 3;
    const SPACING: f32 = 0.27;
    const FIRST_ROW_OFFSET: f32 = 0.28;
    /// When all rows are full, the next visitors stand this fraction of a column further along.
    const OVERFLOW_COLUMN_OFFSET: f32 = 0.35;

    let queue_index = zoo.get_shop_queue(slot).outside.iter().position(|&other| other == visitor_index).unwrap_or(0);
    let door_direction = (GroundPoint::from(zoo.shops()[slot].tile) - tile.into()).to_direction();
    let side_direction = swap_axis(door_direction);
    let away_direction = reverse_direction(door_direction);
    let row_direction = [side_direction, reverse_direction(side_direction)]
        .into_iter()
        .find(|&direction| find_neighbor_content(zoo, tile, direction).is_some_and(|content| content.is_walkway()))
        .unwrap_or(away_direction);
    let row = (queue_index / ROW_LENGTH % ROW_COUNT) as f32;
    let overflow_count = (queue_index / ROW_LENGTH / ROW_COUNT) as f32;
    let column = (queue_index % ROW_LENGTH) as f32 + overflow_count * OVERFLOW_COLUMN_OFFSET;
    let row_offset = GroundPoint::from_direction(door_direction) * (FIRST_ROW_OFFSET - row * SPACING);
    let column_offset = GroundPoint::from_direction(row_direction) * (column * SPACING);
    let facing = if queue_index == 0 { door_direction } else { reverse_direction(row_direction) };
    PersonPose::new_standing(GroundPoint::from(tile) + row_offset + column_offset, facing)
}

fn compute_door_pose(building_tile: TileId, path_tile: TileId) -> PersonPose {
    let facing = (GroundPoint::from(building_tile) - path_tile.into()).to_direction();
    PersonPose::new_standing(compute_door_point(building_tile, path_tile), facing)
}

fn compute_bench_pose(path_tile: TileId, bench_direction: u8, id_hash: u32) -> PersonPose {
    const LANE_SCALE: f32 = 0.6;
    const SEAT_DISTANCE: f32 = 0.45;

    let edge_pose = PersonPose::from_tile_edge(path_tile, bench_direction, compute_lane_offset(id_hash) * LANE_SCALE);
    let point = edge_pose.point + GroundPoint::from_direction(bench_direction) * SEAT_DISTANCE;
    PersonPose::new_standing(point, reverse_direction(bench_direction))
}

/// A viewpoint serves three tiles of fence, so a third of its visitors stay on it and the others move to either side.
fn compute_viewing_pose(zoo: &Zoo, viewpoint: TileId, fence_direction: u8, id_hash: u32) -> PersonPose {
    const SIDE_HASH_SHIFT: u32 = 2;
    const TILE_HASH_SHIFT: u32 = 3;
    const TILES_PER_VIEWPOINT: u32 = 3;

    let random_sign = (id_hash >> SIDE_HASH_SHIFT) as u8 & DIRECTION_SIGN_BIT;
    let side_direction = swap_axis(fence_direction) ^ random_sign;
    let stays_on_viewpoint = (id_hash >> TILE_HASH_SHIFT).is_multiple_of(TILES_PER_VIEWPOINT);
    let tile = match zoo.map().find_tile(viewpoint.get_adjacent_position(side_direction)) {
        Some(side_tile) if !stays_on_viewpoint && zoo.map()[side_tile].content == TileContent::Path => side_tile,
        _ => viewpoint,
    };
    PersonPose::from_tile_edge(tile, fence_direction, compute_lane_offset(id_hash))
}

/// Places a visitor who is not walking. `leg_pose` is the fallback.
///
/// The simulation has already assigned the next destination, so the reason for the stop is inferred from the visitor's
/// last thought and the adjacent tiles.
pub(super) fn place_idle_visitor(
    zoo: &Zoo,
    visitor_index: VisitorIndex,
    visitor: &Visitor,
    id_hash: u32,
    leg_pose: PersonPose,
) -> VisitorPlacement {
    use VisitorPlacement::{Indoors, Outdoors};

    let tile = visitor.leg.route.from;
    match visitor.state {
        VisitorState::Inside(slot) => return Indoors(compute_door_pose(zoo.shops()[slot].tile, tile)),
        VisitorState::Queuing(slot) => return Outdoors(compute_queue_pose(zoo, slot, visitor_index, tile)),
        _ if zoo.now() >= visitor.leg.start => return Outdoors(leg_pose),
        _ => {}
    }
    let find_fixture =
        |fixture| find_neighbor_direction(zoo, tile, id_hash, |content| content == TileContent::Fixture(fixture));
    let last_thought = visitor.iter_thoughts().next().map(|(kind, _)| kind);
    if last_thought == Some(ThoughtKind::Relieved)
        && let Some(direction) = find_fixture(Fixture::Toilet)
    {
        return Indoors(compute_door_pose(tile.step_toward(direction), tile));
    }
    if last_thought == Some(ThoughtKind::Rested)
        && let Some(direction) = find_fixture(Fixture::Bench)
    {
        return Outdoors(compute_bench_pose(tile, direction, id_hash));
    }
    match find_neighbor_direction(zoo, tile, id_hash, |content| matches!(content, TileContent::Enclosure(_))) {
        Some(direction) => Outdoors(compute_viewing_pose(zoo, tile, direction, id_hash)),
        None => Outdoors(leg_pose),
    }
}
