//! Draws visitors and employees, and smooths their movement between poses.

use super::art::ART;
use super::canvas::Canvas;
use super::frame_context::FrameContext;
use super::person_pose::{
    PersonPose, VisitorPlacement, compute_lane_offset, find_neighbor_direction, place_idle_visitor,
};
use super::shops::DoorAnimations;
use super::terrain::Terrain;
use super::tint::Tint;
use super::visibility_culler::VisibilityCuller;
use crate::model::{Weather, ZooTime};
use crate::scene::geometry::{GroundPoint, choose_by_hash, hash_pair, reverse_direction, select_loop_frame};
use crate::scene::input::picking::SpriteOwner;
use crate::zoo::crowd::{Visitor, VisitorIndex, VisitorState};
use crate::zoo::land::{Leg, TileContent};
use crate::zoo::staff::{Employee, JobKind};
use crate::zoo::{Slot, Zoo};

/// A person who lags behind the target pose walks faster by this factor.
const CATCH_UP_SPEED_FACTOR: f32 = 1.4;
/// A person who lags further than this jumps to the target pose.
const TELEPORT_DISTANCE_TILES: f32 = 3.0;
/// Absorbs rounding errors, so that a person at the target pose does not count as walking.
const DISTANCE_TOLERANCE_TILES: f32 = 1e-4;
/// After a frame interval this long or longer, poses are not smoothed.
const MAX_SMOOTHED_INTERVAL_MS: i64 = 1000;
/// The duration of a visitor's fade at the gate.
const GATE_FADE_MS: f32 = 450.0;
/// An arriving visitor starts this far outside the gate.
const ARRIVAL_DISTANCE_TILES: f32 = 1.2;
/// A visitor's opacity per tile of distance from a door.
const DOOR_FADE_PER_TILE: f32 = 6.0;
const STEP_FRAME_MS: u32 = 140;
const WORK_FRAME_MS: i64 = 330;
const UNPAID_ICON_OFFSET: [f32; 2] = [0.0, -24.0];
const VISITOR_HASH_SALT: i32 = 1;
const EMPLOYEE_HASH_SALT: i32 = 2;
/// The bits of a person's id hash that select each trait.
const APPEARANCE_HASH_MASK: u32 = 0xfff;
const STEP_PHASE_HASH_MASK: u32 = 0x3ff;
const OWN_UMBRELLA_HASH_MASK: u32 = 0x3000;
const ACCESSORY_HASH_SHIFT: u32 = 5;
const ACCESSORY_TINTS: [Tint; 6] = [
    Tint::from_rgb(0xff5d5d),
    Tint::from_rgb(0xffc93c),
    Tint::from_rgb(0x4fb6ff),
    Tint::from_rgb(0xff8ad1),
    Tint::from_rgb(0x7ddc6a),
    Tint::from_rgb(0xb18cff),
];

/// The pose in which a person was last drawn.
#[derive(Clone, Copy, Default)]
struct PoseSmoother {
    pose: PersonPose,
    person_id: u32,
    frame_number: u32,
}

#[derive(Clone, Copy)]
struct FrameTiming {
    frame_number: u32,
    /// The distance that a person can have walked since the previous frame.
    max_distance_tiles: f32,
    steps_per_ms: f32,
}

/// A visitor who passed culling.
struct VisibleVisitor<'zoo> {
    index: VisitorIndex,
    visitor: &'zoo Visitor,
    id_hash: u32,
    leg_pose: PersonPose,
}

#[derive(Default)]
pub(in crate::scene) struct PeopleRenderer {
    /// Indexed by `VisitorIndex`.
    visitor_smoothers: Vec<PoseSmoother>,
    /// Parallel to the roster's employees.
    employee_smoothers: Vec<PoseSmoother>,
    frame_number: u32,
    previous_frame_time: ZooTime,
    culler: VisibilityCuller,
}

impl PoseSmoother {
    /// Steps toward `target_pose`, and returns the pose to draw.
    #[inline(always)]
    fn move_toward(&mut self, person_id: u32, target_pose: PersonPose, timing: FrameTiming) -> PersonPose {
        let displacement = target_pose.point - self.pose.point;
        let distance_squared = displacement.x * displacement.x + displacement.y * displacement.y;
        let was_drawn_last_frame =
            self.person_id == person_id && self.frame_number.wrapping_add(1) == timing.frame_number;
        let is_catching_up = was_drawn_last_frame
            && distance_squared > timing.max_distance_tiles * timing.max_distance_tiles
            && distance_squared < TELEPORT_DISTANCE_TILES * TELEPORT_DISTANCE_TILES;
        self.pose = if is_catching_up {
            let step = displacement * (timing.max_distance_tiles / distance_squared.sqrt());
            PersonPose { point: self.pose.point + step, facing: displacement.to_direction(), is_walking: true }
        } else {
            target_pose
        };
        self.person_id = person_id;
        self.frame_number = timing.frame_number;
        self.pose
    }
}

fn compute_steps_per_ms(zoo: &Zoo) -> f32 {
    1.0 / zoo.rules().visitors.step_ms as f32
}

/// Returns the point that a person on `leg` has reached at `zoo.now()`, on the center line of the path.
pub(in crate::scene) fn interpolate_leg(leg: &Leg, zoo: &Zoo) -> GroundPoint {
    PersonPose::from_leg(leg, GroundPoint::default(), zoo.now(), compute_steps_per_ms(zoo)).point
}

impl PeopleRenderer {
    /// Draws every visible person. Returns whether a closed door began to open.
    pub fn draw_people(&mut self, context: &FrameContext, doors: &mut DoorAnimations, canvas: &mut Canvas) -> bool {
        let zoo = context.zoo;
        let steps_per_ms = compute_steps_per_ms(zoo);
        let elapsed_ms = zoo.now() - self.previous_frame_time;
        let elapsed_steps = elapsed_ms as f32 * steps_per_ms;
        // Skipping a frame number invalidates every `PoseSmoother`.
        let frame_increment = if (0..MAX_SMOOTHED_INTERVAL_MS).contains(&elapsed_ms) { 1 } else { 2 };
        self.frame_number = self.frame_number.wrapping_add(frame_increment);
        self.previous_frame_time = zoo.now();
        let max_distance_tiles = elapsed_steps * CATCH_UP_SPEED_FACTOR + DISTANCE_TOLERANCE_TILES;
        let timing = FrameTiming { frame_number: self.frame_number, max_distance_tiles, steps_per_ms };

        self.employee_smoothers.resize(zoo.roster().employees.len(), PoseSmoother::default());
        for (employee, smoother) in zoo.roster().employees.iter().zip(&mut self.employee_smoothers) {
            draw_employee(employee, smoother, timing, context, canvas);
        }

        let smoother_count = zoo.crowd().index_limit().max(self.visitor_smoothers.len());
        self.visitor_smoothers.resize(smoother_count, PoseSmoother::default());
        self.culler.advance_time(zoo.crowd().index_limit(), elapsed_steps.abs(), canvas);
        let mut has_door_opened = false;
        for candidate_number in 0..self.culler.candidate_indices.len() {
            let index = self.culler.candidate_indices[candidate_number];
            let Some(visitor) = zoo.crowd().get(index) else { continue };
            let id_hash = hash_pair(visitor.id as i32, VISITOR_HASH_SALT);
            let leg_pose = PersonPose::from_leg(&visitor.leg, compute_lane_offset(id_hash), zoo.now(), steps_per_ms);
            if !self.culler.check_visibility(index, leg_pose.point) {
                continue;
            }
            let visible_visitor = VisibleVisitor { index, visitor, id_hash, leg_pose };
            let smoother = &mut self.visitor_smoothers[usize::from(index)];
            let entered_shop = draw_visitor(visible_visitor, smoother, timing, context, canvas);
            if let Some(slot) = entered_shop
                && doors.open_door(slot, context.now_ms)
            {
                has_door_opened = true;
            }
        }
        has_door_opened
    }
}

/// Returns the slot of the shop whose door the visitor is passing through.
#[inline(always)]
fn draw_visitor(
    VisibleVisitor { index, visitor, id_hash, leg_pose }: VisibleVisitor,
    smoother: &mut PoseSmoother,
    timing: FrameTiming,
    context: &FrameContext,
    canvas: &mut Canvas,
) -> Option<Slot> {
    let zoo = context.zoo;
    let person_id = visitor.id as u32;
    let placement = if leg_pose.is_walking {
        VisitorPlacement::Outdoors(leg_pose)
    } else {
        place_idle_visitor(zoo, index, visitor, id_hash, leg_pose)
    };
    let (VisitorPlacement::Outdoors(target_pose) | VisitorPlacement::Indoors(target_pose)) = placement;
    let visit_duration_ms = (zoo.since_opening_ms() - i64::from(visitor.arrival_ms)) as f32;
    let has_just_arrived = smoother.person_id != person_id && visit_duration_ms < GATE_FADE_MS;
    if has_just_arrived {
        let exit_vector = GroundPoint::from_direction(Terrain::new(zoo.map()).exit_direction);
        let pose = PersonPose { point: target_pose.point + exit_vector * ARRIVAL_DISTANCE_TILES, ..target_pose };
        *smoother = PoseSmoother { pose, person_id, frame_number: timing.frame_number.wrapping_sub(1) };
    }
    let pose = smoother.move_toward(person_id, target_pose, timing);

    let opacity = if matches!(placement, VisitorPlacement::Indoors(_)) {
        (target_pose.point - pose.point).length() * DOOR_FADE_PER_TILE
    } else if visitor.state == VisitorState::Exit && visitor.leg.route.to == visitor.target {
        (visitor.leg.compute_end_time(zoo.rules().visitors.step_ms) - zoo.now()) as f32 / GATE_FADE_MS
    } else {
        visit_duration_ms / GATE_FADE_MS
    };
    if opacity <= 0.0 {
        return None;
    }
    let art = &ART.visitors[(id_hash & APPEARANCE_HASH_MASK) as usize % ART.visitors.len()];
    let tint = if opacity < 1.0 { context.light.multiply_opacity(opacity) } else { context.light };
    let parameters = pose.create_parameters(tint);
    let sprite = pose.select_sprite(art, compute_step_number(zoo, id_hash));
    canvas.draw_sprite(sprite, parameters.with_owner(SpriteOwner::Visitor(person_id)));

    // A quarter of the visitors show an umbrella in the rain without having bought one.
    let shows_umbrella =
        zoo.weather() == Weather::Rain && (visitor.has_umbrella || id_hash & OWN_UMBRELLA_HASH_MASK == 0);
    if shows_umbrella || visitor.has_balloon {
        let accessory = if shows_umbrella { &ART.umbrella } else { &ART.balloon };
        let accessory_tint = choose_by_hash(&ACCESSORY_TINTS, id_hash >> ACCESSORY_HASH_SHIFT);
        canvas.draw_sprite(accessory, parameters.translate(art.hand).multiply_tint(accessory_tint));
    }
    if let VisitorState::Inside(slot) = visitor.state { Some(slot) } else { None }
}

/// Returns the pose of an employee who has started a job at an enclosure or a shop.
fn find_work_pose(zoo: &Zoo, employee: &Employee, lane: GroundPoint) -> Option<PersonPose> {
    let job = employee.job.filter(|job| job.has_started)?;
    let workplace = match job.kind {
        JobKind::Tend(slot) | JobKind::Treat(slot) | JobKind::Talk(slot) => TileContent::Enclosure(slot),
        JobKind::Serve(slot) => TileContent::Shop(slot),
        JobKind::Sweep => return None,
    };
    let direction = find_neighbor_direction(zoo, job.site, 0, |content| content == workplace)?;
    let mut pose = PersonPose::from_tile_edge(job.site, direction, lane);
    let faces_visitors = matches!(job.kind, JobKind::Talk(_) | JobKind::Serve(_));
    if faces_visitors {
        pose.facing = reverse_direction(direction);
    }
    Some(pose)
}

fn draw_employee(
    employee: &Employee,
    smoother: &mut PoseSmoother,
    timing: FrameTiming,
    context: &FrameContext,
    canvas: &mut Canvas,
) {
    let zoo = context.zoo;
    let id_hash = hash_pair(employee.id.get(), EMPLOYEE_HASH_SALT);
    let lane = compute_lane_offset(id_hash);
    let leg_pose = PersonPose::from_leg(&employee.leg, lane, zoo.now(), timing.steps_per_ms);
    if !canvas.is_near_view(leg_pose.point) {
        return;
    }
    let target_pose = find_work_pose(zoo, employee, lane).unwrap_or(leg_pose);
    let pose = smoother.move_toward(employee.id.get() as u32, target_pose, timing);
    let is_working = employee.job.is_some_and(|job| job.has_started) && !pose.is_walking;
    let sprite = if is_working {
        let frames = &ART.work_frames[employee.role][pose.get_side_index()];
        select_loop_frame(frames, zoo.now().as_ms() + i64::from(id_hash as u8), WORK_FRAME_MS)
    } else {
        *pose.select_sprite(&ART.staff[employee.role], compute_step_number(zoo, id_hash))
    };
    let parameters = pose.create_parameters(context.light);
    canvas.draw_sprite(&sprite, parameters.with_owner(SpriteOwner::Staff(employee.id)));
    if employee.is_unpaid {
        canvas.draw_sprite(&ART.effects.sleep, parameters.translate(UNPAID_ICON_OFFSET).to_overlay());
    }
}

/// Returns the frame counter of a walk cycle. `id_hash` offsets it, so that people do not walk in step.
#[inline]
fn compute_step_number(zoo: &Zoo, id_hash: u32) -> u32 {
    (zoo.now().as_ms() as u32).wrapping_add(id_hash & STEP_PHASE_HASH_MASK) / STEP_FRAME_MS
}
