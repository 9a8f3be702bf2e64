//! Bots. Each plays a real turn with the same commands, budget and information as a human entrant.
//!
//! A bot's run is a function of the rules, the arena and its entrant id. It therefore needs no journal entries: it can
//! be computed in slices of any size, and recomputed after a crash.

mod candidates;

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;

use super::{Arena, Run, Turn};
use crate::model::{BotStrength, Challenge, EntrantId, MS_PER_SECOND, PERMILLE_COMPLETE};
use crate::rules::{BotRules, Rules};
use crate::zoo::rng::{RandomSampling, create_rng};
use candidates::list_candidates;

// One unit of effort is the cost of one visitor decision.
pub(super) const ARENA_BUILD_EFFORT: i64 = 6000;
const EFFORT_PER_SECOND: i64 = 10;
const EFFORT_PER_MOVE: i64 = 300;

/// A bot's turn in progress.
#[derive(Clone)]
pub(super) struct Bot {
    turn: Turn,
    challenge: Challenge,
    bot_rules: BotRules,
    rng: Xoshiro256PlusPlus,
    seconds_until_move: i32,
}

impl Bot {
    pub fn new(rules: &Arc<Rules>, arena: Arena, entrant_id: EntrantId, strength: BotStrength) -> Self {
        let bot_rules = rules.tournaments.bots[strength].clone();
        // Inverting the bits keeps the bots' RNG streams independent of those that the arena derives from its seed.
        let bot_seed = !(arena.seed as u64);
        let mut rng = create_rng(bot_seed, entrant_id.get().into());
        let seconds_until_move = rng.sample_span(bot_rules.move_seconds);
        Self { turn: Turn::new(rules, arena), challenge: arena.challenge, bot_rules, rng, seconds_until_move }
    }

    /// Simulates the turn and deducts the cost from `effort_budget`. Returns the run if the turn ended, or `None` if
    /// the budget ran out first.
    pub fn play_turn(&mut self, effort_budget: &mut i64) -> Option<Run> {
        while *effort_budget > 0 {
            let simulation_effort = self.turn.run_until(self.turn.elapsed_ms() + MS_PER_SECOND);
            *effort_budget -= EFFORT_PER_SECOND + simulation_effort;
            if self.turn.is_over() {
                return Some(std::mem::take(&mut self.turn.run));
            }
            self.seconds_until_move -= 1;
            if self.seconds_until_move == 0 {
                self.make_move();
                self.seconds_until_move = self.rng.sample_span(self.bot_rules.move_seconds);
                *effort_budget -= EFFORT_PER_MOVE;
            }
        }
        None
    }

    pub fn progress_permille(&self) -> i64 {
        self.turn.elapsed_ms() * i64::from(PERMILLE_COMPLETE) / self.turn.duration_ms()
    }

    /// Performs the first valid candidate. With probability `slip_percent`, the search starts at a random index.
    fn make_move(&mut self) {
        let mut candidates = list_candidates(&self.turn.zoo, self.challenge, &mut self.rng);
        if self.rng.sample_bool(self.bot_rules.slip_percent, 100) {
            let start_index = self.rng.sample_index(candidates.len() as i32);
            candidates.rotate_left(start_index as usize);
        }
        if let Some(plan) = candidates.iter().find_map(|command| self.turn.plan_move(command).ok()) {
            plan.execute(&mut self.turn);
        }
    }
}
