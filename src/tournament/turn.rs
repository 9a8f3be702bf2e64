//! One entrant's simulation of an arena. Humans, bots and replays all use [`Turn`].

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Arena;
use crate::ledger::EntryKind;
use crate::model::{
    AnimalId, Challenge, Command, CommandScope, GameError, MS_PER_SECOND, Plan, Result, Thing, ZooTime, require,
    require_capacity, require_within,
};
use crate::rules::Rules;
use crate::zoo::Zoo;
use crate::zoo::replay::{MAX_REPAIRS_PER_COMMAND, ReplayContext};

/// The maximum number of moves in one turn.
pub const MAX_MOVES: i32 = 600;
/// The maximum encoded size of a turn's moves, which guarantees that every turn fits in a challenge code.
pub(super) const MAX_TOTAL_MOVE_BYTES: usize = 36_000;

/// Satisfaction is sampled once per second, and scored in points per minute.
const SAMPLES_PER_MINUTE: i64 = 60;
/// The welfare score is the turn's mean welfare multiplied by this.
const WELFARE_SCORE_SCALE: i64 = 10;

/// A zoo command that was performed during a turn.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Move {
    /// The offset from the start of the turn.
    pub at_ms: i64,
    pub command: Command,
}

/// The record of a turn.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Run {
    pub moves: Vec<Move>,
    /// The score at the end of each second. The sequence is non-decreasing.
    pub scores: Vec<i64>,
}

/// A score, and the index of the second in which it was reached. A greater key ranks higher.
pub(crate) type RankKey = (i64, Reverse<usize>);

/// An arena's zoo, with the moves and scores so far.
#[derive(Clone)]
pub(crate) struct Turn {
    pub zoo: Zoo,
    pub run: Run,
    arena: Arena,
    start_time: ZooTime,
    /// Only these animals count toward the welfare score, so removing one with low welfare gains nothing.
    initial_animal_ids: Vec<AnimalId>,
    /// The sum of the per-second samples, for the challenges that score satisfaction or welfare.
    sample_total: i64,
    total_move_bytes: usize,
}

impl Run {
    /// The latest score, or 0 before the first second ends.
    pub fn score(&self) -> i64 {
        self.scores.last().copied().unwrap_or(0)
    }

    /// Returns the rank key after `seconds`, or at the end of the run if that is earlier.
    pub fn compute_rank_key(&self, seconds: usize) -> RankKey {
        let scores = &self.scores[..seconds.min(self.scores.len())];
        let score = scores.last().copied().unwrap_or(0);
        let second_index = scores.partition_point(|&earlier_score| earlier_score < score);
        (score, Reverse(second_index))
    }
}

impl Turn {
    pub fn new(rules: &Arc<Rules>, arena: Arena) -> Self {
        let zoo = arena.build_zoo(rules);
        let start_time = zoo.now();
        let initial_animal_ids: Vec<AnimalId> = zoo.iter_animals().map(|animal| animal.id).collect();
        Self { zoo, run: Run::default(), arena, start_time, initial_animal_ids, sample_total: 0, total_move_bytes: 0 }
    }

    pub fn elapsed_ms(&self) -> i64 {
        self.zoo.now() - self.start_time
    }

    pub fn duration_ms(&self) -> i64 {
        self.arena.get_turn_duration_ms(self.zoo.rules())
    }

    pub fn is_over(&self) -> bool {
        self.elapsed_ms() >= self.duration_ms()
    }

    /// Simulates until `target_ms` after the start, or to the end of the turn if that is earlier. Records a score for
    /// each completed second, and returns the effort used.
    pub fn run_until(&mut self, target_ms: i64) -> i64 {
        let end_ms = target_ms.min(self.duration_ms());
        let next_second = self.run.scores.len() as i64 + 1;
        let mut effort_budget = i64::MAX;
        for second in next_second..=end_ms / MS_PER_SECOND {
            self.zoo.run_until(self.start_time + second * MS_PER_SECOND, &mut effort_budget);
            let score = self.sample_score();
            self.run.scores.push(score);
        }
        self.zoo.run_until(self.start_time + end_ms, &mut effort_budget);
        i64::MAX - effort_budget
    }

    /// Simulates the rest of the turn without further moves, and returns its run.
    pub fn run_to_end(mut self) -> Run {
        self.run_until(self.duration_ms());
        self.run
    }

    /// Takes the current second's sample, and returns the score so far.
    fn sample_score(&mut self) -> i64 {
        // A turn ends before its game day does, so the day's open amounts are the turn's revenue.
        let revenue = &self.zoo.ledger().open_amounts;
        match self.arena.challenge {
            Challenge::Takings => revenue[EntryKind::Tickets] + revenue[EntryKind::Sales],
            Challenge::Heatwave => revenue[EntryKind::Sales],
            Challenge::HappyVisitors => {
                self.sample_total += self.sum_satisfaction_gains();
                self.sample_total / SAMPLES_PER_MINUTE
            }
            Challenge::Welfare => {
                self.sample_total += self.sum_initial_animal_welfare();
                let animal_count = self.initial_animal_ids.len().max(1) as i64;
                let sample_count = animal_count * self.duration_ms() / MS_PER_SECOND;
                self.sample_total * WELFARE_SCORE_SCALE / sample_count
            }
        }
    }

    /// Returns the sum of each visitor's satisfaction above the initial value. A lower satisfaction counts as 0.
    fn sum_satisfaction_gains(&self) -> i64 {
        let initial_satisfaction = self.zoo.rules().mood.start;
        let gains = self.zoo.crowd().iter().map(|(_, visitor)| i32::from(visitor.satisfaction) - initial_satisfaction);
        gains.map(|gain| i64::from(gain.max(0))).sum()
    }

    fn sum_initial_animal_welfare(&self) -> i64 {
        let initial_animals = self.zoo.iter_animals().filter(|animal| self.initial_animal_ids.contains(&animal.id));
        initial_animals.map(|animal| i64::from(animal.welfare)).sum()
    }

    /// Plans `command` as a move at the current time. Fails if its scope is not the zoo, if the zoo rejects it, or if
    /// it would exceed [`MAX_MOVES`] or [`MAX_TOTAL_MOVE_BYTES`].
    pub fn plan_move(&self, command: &Command) -> Result<Plan<Self>> {
        require(command.metadata().scope == CommandScope::Zoo, GameError::NotAllowedHere)?;
        let command = &self.zoo.convert_to_arena_ids(command);
        // `OpenShop` is not recorded as a move. It must not reach the zoo, where every command recomputes the metrics,
        // or the replay would differ.
        if let Command::OpenShop { id } = command {
            self.zoo.find_shop(id)?;
            return Ok(Plan::without_cost(|_| {}));
        }
        let plan = self.zoo.plan_command(command)?.lift_to_parent(|turn: &mut Self| &mut turn.zoo);
        let new_move = Move { at_ms: self.elapsed_ms(), command: command.clone() };
        let encoded_move = rmp_serde::to_vec(&new_move).expect("Move serializes to MessagePack");
        let total_move_bytes = self.total_move_bytes + encoded_move.len();
        require_capacity(Thing::Move, self.run.moves.len(), MAX_MOVES as usize)?;
        require_within("move bytes", total_move_bytes as i64, 0..=MAX_TOTAL_MOVE_BYTES as i64)?;
        Ok(plan.append_step(move |turn| {
            turn.total_move_bytes = total_move_bytes;
            turn.run.moves.push(new_move);
        }))
    }

    /// Simulates up to the time of `recorded_move`, and performs it. Fails if that time is in the past or not before
    /// the end of the turn, or if the command is rejected.
    pub fn replay_move(&mut self, recorded_move: &Move) -> Result<()> {
        require_within("at_ms", recorded_move.at_ms, self.elapsed_ms()..=self.duration_ms() - 1)?;
        self.run_until(recorded_move.at_ms);
        let plan = self.plan_move(&recorded_move.command)?;
        plan.execute(self);
        Ok(())
    }

    /// Like [`Self::replay_move`] for a move that is known to have been accepted, possibly by a release that simulated
    /// differently. Restores its preconditions if necessary, and logs a warning if it still cannot apply.
    pub fn force_move(&mut self, saved_move: &Move) {
        for _ in 0..MAX_REPAIRS_PER_COMMAND {
            let Err(error) = self.replay_move(saved_move) else { return };
            if self.zoo.restore_precondition(&saved_move.command, &error, ReplayContext::default()).is_none() {
                break;
            }
        }
        log::warn!("the saved move {:?} has no effect", saved_move.command);
    }
}
