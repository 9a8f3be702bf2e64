//! Skips off-screen visitors. A visitor at some distance from the screen is not tested again until the visitor and the
//! camera could together have moved that far.

use crate::scene::geometry::GroundPoint;
use crate::scene::render::canvas::Canvas;
use crate::zoo::crowd::VisitorIndex;

/// In world pixels: the maximum length of a step, and the maximum offset of a visitor's sprite from the route.
const MAX_STEP_LENGTH: f32 = 32.0;
const SPRITE_MARGIN: f32 = 84.0;
/// A new visitor can reuse an index at a different position. This limit bounds the delay until that visitor is drawn.
const MAX_RECHECK_DISTANCE: f32 = 160.0;
/// `total_distance` restarts at this value, before an `f32` loses the precision of one frame's movement.
const MAX_TOTAL_DISTANCE: f32 = 50_000.0;

#[derive(Default)]
pub(in crate::scene) struct VisibilityCuller {
    /// The visitor indices to test in this frame.
    pub candidate_indices: Vec<VisitorIndex>,
    /// The cumulative distance by which any visitor can have approached the screen.
    total_distance: f32,
    /// Indexed by `VisitorIndex`: the `total_distance` at which to test that visitor again.
    recheck_distances: Vec<f32>,
    /// `Canvas::world_bounds` as of the last `advance_time`.
    world_bounds: [f32; 4],
}

impl VisibilityCuller {
    /// Selects the candidates of a frame. People have walked at most `step_count` steps since the previous one.
    pub fn advance_time(&mut self, visitor_index_limit: usize, step_count: f32, canvas: &Canvas) {
        let edge_pairs = self.world_bounds.into_iter().zip(canvas.world_bounds);
        let camera_distance: f32 = edge_pairs.map(|(previous, current)| (previous - current).abs()).fold(0.0, f32::max);
        self.world_bounds = canvas.world_bounds;
        self.total_distance += step_count * MAX_STEP_LENGTH + camera_distance;
        if self.total_distance > MAX_TOTAL_DISTANCE {
            self.total_distance = 0.0;
            self.recheck_distances.clear();
        }
        self.recheck_distances.resize(visitor_index_limit, 0.0);
        // This loop is branch-free, because the comparison would often be mispredicted.
        self.candidate_indices.resize(visitor_index_limit, 0);
        let mut candidate_count = 0;
        for (visitor_index, &recheck_distance) in self.recheck_distances.iter().enumerate() {
            self.candidate_indices[candidate_count] = visitor_index as VisitorIndex;
            candidate_count += usize::from(recheck_distance <= self.total_distance);
        }
        self.candidate_indices.truncate(candidate_count);
    }

    /// Returns whether a visitor at `point` may be visible. If not, schedules the next test of `visitor_index`.
    #[inline]
    pub fn check_visibility(&mut self, visitor_index: VisitorIndex, point: GroundPoint) -> bool {
        let (x, y) = point.project();
        let [left, top, right, bottom] = self.world_bounds;
        let screen_distance: f32 = (left - x).max(x - right).max(top - y).max(y - bottom);
        let distance: f32 = screen_distance - SPRITE_MARGIN;
        if distance > 0.0 {
            self.recheck_distances[usize::from(visitor_index)] =
                self.total_distance + distance.min(MAX_RECHECK_DISTANCE);
        }
        distance <= 0.0
    }
}
