//! Estimates a command's effect over the next game day, by simulating clones of the zoo with and without it.

use rand::rngs::{Xoshiro128PlusPlus, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng};
use serde::Serialize;

use crate::ledger::{EntryKind, compute_operating_profit};
use crate::model::{Command, GameError, Result, Stat, ZooTime};
use crate::zoo::Zoo;
use crate::zoo::crowd::VisitorIndex;
use crate::zoo::rng::{RngStreams, create_rng};
use crate::zoo::time::DAY_MS;

const TRIAL_COUNT: usize = 10;
/// Each trial runs the baseline and then the modified zoo.
const RUNS_PER_TRIAL: usize = 2;
const RUN_COUNT: usize = TRIAL_COUNT * RUNS_PER_TRIAL;
/// Half the width of a 90% prediction interval, in percent of the sample standard deviation: Student's t with 9 degrees
/// of freedom, times sqrt(1 + 1/10).
const MARGIN_PERCENT: i128 = 192;
/// A value with two percentage factors is scaled by this.
const PERCENT_SQUARED: i128 = 100 * 100;
const PERMILLE: i64 = 1000;

/// An expected change, with its 90% prediction interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, uniffi::Record)]
pub struct Estimate {
    /// The lower bound of the interval.
    pub low: i64,
    /// The mean change over the trials.
    pub expected: i64,
    /// The upper bound of the interval.
    pub high: i64,
}

/// The effect of a command over the next game day, relative to not performing it.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ForecastResult {
    /// The cost of the command, in coins. It is not part of `profit`.
    pub cost: i64,
    /// Tickets and sales minus restocking, food, care and wages, in coins.
    pub profit: Estimate,
    /// The number of visitors admitted.
    pub visitors: Estimate,
    /// The mean satisfaction of departing visitors, in points out of 100.
    pub satisfaction: Estimate,
    /// The rating at the end of the day, in points out of 1000.
    pub rating: Estimate,
}

/// The measurements of one run.
struct RunOutcome {
    profit: i64,
    visitor_count: i64,
    mean_satisfaction: i64,
    rating: i64,
}

/// A forecast that is computed in slices.
pub(crate) struct Forecaster {
    baseline_zoo: Zoo,
    /// The baseline after the command.
    modified_zoo: Zoo,
    cost: i64,
    running_zoo: Option<Zoo>,
    /// The baseline's and the modified zoo's outcome of each trial, alternating.
    outcomes: Vec<RunOutcome>,
}

impl Zoo {
    /// Reseeds every generator from `trial_index` and the time, so that a forecast reveals none of the zoo's own
    /// draws. `next_weather` is public and is kept.
    fn reseed_for_trial(&mut self, trial_index: usize) {
        let mut seed_rng: Xoshiro256PlusPlus = create_rng(trial_index as u64, self.now.as_ms());
        self.rng = RngStreams::new(seed_rng.next_u64());
        for visitor_index in 0..self.crowd.index_limit() as VisitorIndex {
            self.crowd[visitor_index].rng = Xoshiro128PlusPlus::from_rng(&mut seed_rng);
        }
    }
}

impl RunOutcome {
    fn from_difference(start: &Zoo, end: &Zoo) -> Self {
        let review_count: i64 = (end.reviews.lifetime_count - start.reviews.lifetime_count).max(1);
        let satisfaction_sum: i64 = end.reviews.lifetime_satisfaction - start.reviews.lifetime_satisfaction;
        let ledger_totals = end.ledger.compute_totals().subtract_baseline(&start.ledger.compute_totals());
        Self {
            profit: compute_operating_profit(&ledger_totals),
            visitor_count: end.counters[Stat::Visitors] - start.counters[Stat::Visitors],
            mean_satisfaction: (satisfaction_sum + review_count / 2) / review_count,
            rating: end.rating.into(),
        }
    }
}

impl Forecaster {
    /// Prepares a forecast of `command`. If the funds are insufficient, the modified zoo is granted the cost.
    ///
    /// # Errors
    /// Any other error of `Zoo::plan_command`.
    pub fn new(zoo: &Zoo, command: &Command) -> Result<Self> {
        let mut modified_zoo: Zoo = zoo.clone_for_simulation();
        // The command itself may draw, so it uses a trial index that no run has.
        modified_zoo.reseed_for_trial(TRIAL_COUNT);
        if let Err(GameError::InsufficientFunds { required, .. }) = modified_zoo.plan_command(command) {
            modified_zoo.ledger.post_entry(zoo.now, EntryKind::Grant, required, "");
        }
        let cost: i64 = modified_zoo.perform_command(command)?.cost;
        modified_zoo.undo_stack.clear();
        let mut baseline_zoo: Zoo = zoo.clone_for_simulation();
        baseline_zoo.undo_stack.clear();
        Ok(Self { baseline_zoo, modified_zoo, cost, running_zoo: None, outcomes: Vec::new() })
    }

    /// Simulates until `work_budget` (see `Zoo::run_until`) is exhausted. Returns the result once every run is done.
    pub fn run_slice(&mut self, mut work_budget: i64) -> Option<ForecastResult> {
        while self.outcomes.len() < RUN_COUNT {
            let trial_index: usize = self.outcomes.len() / RUNS_PER_TRIAL;
            let is_baseline_run: bool = self.outcomes.len().is_multiple_of(RUNS_PER_TRIAL);
            let start: &mut Zoo = if is_baseline_run { &mut self.baseline_zoo } else { &mut self.modified_zoo };
            let running_zoo: &mut Zoo = self.running_zoo.get_or_insert_with(|| {
                let mut clone: Zoo = start.clone();
                // Every trial has the same layout, so each run borrows the route cache of the previous one.
                std::mem::swap(&mut clone.route_cache, &mut start.route_cache);
                clone.reseed_for_trial(trial_index);
                clone
            });
            let end_time: ZooTime = start.now + DAY_MS;
            running_zoo.run_until(end_time, &mut work_budget);
            if running_zoo.now < end_time {
                return None;
            }
            self.outcomes.push(RunOutcome::from_difference(start, running_zoo));
            std::mem::swap(&mut running_zoo.route_cache, &mut start.route_cache);
            self.running_zoo = None;
        }
        Some(ForecastResult {
            cost: self.cost,
            profit: self.compute_estimate(|outcome| outcome.profit),
            visitors: self.compute_estimate(|outcome| outcome.visitor_count),
            satisfaction: self.compute_estimate(|outcome| outcome.mean_satisfaction),
            rating: self.compute_estimate(|outcome| outcome.rating),
        })
    }

    /// The simulated share of the forecast, from 0 to 1000.
    pub fn progress_permille(&self) -> i32 {
        let current_run_ms: i64 = self.running_zoo.as_ref().map_or(0, |zoo| zoo.now - self.baseline_zoo.now);
        let simulated_ms: i64 = self.outcomes.len() as i64 * DAY_MS + current_run_ms;
        (simulated_ms * PERMILLE / (RUN_COUNT as i64 * DAY_MS)) as i32
    }

    fn compute_estimate(&self, get_value: fn(&RunOutcome) -> i64) -> Estimate {
        let mut sum: i128 = 0;
        let mut square_sum: i128 = 0;
        for [baseline, modified] in self.outcomes.as_chunks::<RUNS_PER_TRIAL>().0 {
            let change: i128 = (get_value(modified) - get_value(baseline)).into();
            sum += change;
            square_sum += change * change;
        }
        let count: i128 = TRIAL_COUNT as i128;
        let scaled_variance: i128 = (count * square_sum - sum * sum) * PERCENT_SQUARED / (count * (count - 1));
        let scaled_margin: i128 = scaled_variance.isqrt() * MARGIN_PERCENT;
        // The margin is rounded up, and the mean to the nearest integer.
        let margin: i128 = (scaled_margin + PERCENT_SQUARED - 1) / PERCENT_SQUARED;
        let mean: i128 = (2 * sum + count).div_euclid(2 * count);
        Estimate { low: (mean - margin) as i64, expected: mean as i64, high: (mean + margin) as i64 }
    }
}
