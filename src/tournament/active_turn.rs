//! The playing stage: human turns, one at a time, and the incremental simulation of the bots' turns.

use std::sync::Arc;

use super::bots::{ARENA_BUILD_EFFORT, Bot};
use super::{Entrant, Move, Player, Tournament, TournamentManager, Turn};
use crate::model::{
    ElapsedTime, EntrantId, Event, GameError, PERMILLE_COMPLETE, ProfileId, Result, TournamentStage, TurnStage, require,
};
use crate::rules::Rules;

/// A human entrant's turn in progress. The save stores only its moves, from which loading rebuilds the arena.
#[derive(Clone)]
pub(crate) struct ActiveTurn {
    pub entrant_id: EntrantId,
    pub start_time: ElapsedTime,
    /// The clock's discontinuity count at `began_at`. The turn ends if the count changes.
    pub discontinuity_count: i64,
    pub turn: Turn,
}

impl ActiveTurn {
    /// Starts the turn of `entrant_id` in a new copy of the arena of `tournament`.
    pub fn new(
        rules: &Arc<Rules>,
        tournament: &Tournament,
        entrant_id: EntrantId,
        start_time: ElapsedTime,
        discontinuity_count: i64,
    ) -> Self {
        let turn = Turn::new(rules, tournament.arena);
        Self { entrant_id, start_time, discontinuity_count, turn }
    }

    /// Restores a saved turn: replays `moves`, simulates up to `now`, and discards the resulting events.
    pub fn replay_saved_moves(&mut self, moves: &[Move], now: ElapsedTime) {
        for saved_move in moves {
            self.turn.force_move(saved_move);
        }
        self.turn.run_until(now - self.start_time);
        self.turn.zoo.clear_events();
    }

    pub fn end_time(&self) -> ElapsedTime {
        self.start_time + self.turn.duration_ms()
    }
}

impl Tournament {
    /// Returns the human entrant who is playing or plays next, or `None` outside the playing stage.
    pub fn find_current_entrant(&self) -> Option<&Entrant> {
        if self.stage != TournamentStage::Playing {
            return None;
        }
        self.iter_human_entrants().find(|entrant| !entrant.is_turn_over())
    }

    /// Returns the entrant of `profile_id` if it can still give up. Fails with `NotEntered` or `TurnPlayed`.
    pub fn require_unfinished_entrant(&self, profile_id: ProfileId) -> Result<&Entrant> {
        let entrant = self.find_entrant_by_profile(profile_id)?;
        require(!entrant.is_turn_over(), GameError::TurnPlayed { name: entrant.name.clone() })?;
        Ok(entrant)
    }

    fn iter_bots(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| matches!(entrant.player, Player::Bot(_)))
    }
}

impl TournamentManager {
    /// Returns the open tournament if it has started. Fails with `NoTournament` or `TournamentNotStarted`.
    pub fn require_started(&self) -> Result<&Tournament> {
        let tournament = self.require_open()?;
        require(tournament.stage == TournamentStage::Playing, GameError::TournamentNotStarted)?;
        Ok(tournament)
    }

    /// The human turn in progress, if any.
    pub fn turn(&self) -> Option<&Turn> {
        self.active_turn.as_ref().map(|active_turn| &active_turn.turn)
    }

    pub fn turn_mut(&mut self) -> Option<&mut Turn> {
        self.active_turn.as_mut().map(|active_turn| &mut active_turn.turn)
    }

    pub fn begin_turn(
        &mut self,
        rules: &Arc<Rules>,
        entrant_id: EntrantId,
        now: ElapsedTime,
        discontinuity_count: i64,
    ) {
        let tournament = self.current_mut();
        tournament.entrant_mut(entrant_id).stage = TurnStage::Playing;
        self.active_turn = Some(ActiveTurn::new(rules, tournament, entrant_id, now, discontinuity_count));
    }

    /// Simulates the rest of the active turn, records its run, and appends `TurnEnded` to `events`.
    pub fn end_turn(&mut self, events: &mut Vec<Event>) {
        let Some(active_turn) = self.active_turn.take() else { return };
        let entrant = self.current_mut().entrant_mut(active_turn.entrant_id);
        entrant.record_run(active_turn.turn.run_to_end());
        events.push(Event::TurnEnded { name: entrant.name.clone(), score: entrant.run.score() });
    }

    /// Marks `entrant_id` as having given up, and discards its turn if that is in progress.
    pub fn forfeit_turn(&mut self, entrant_id: EntrantId) {
        self.active_turn.take_if(|active_turn| active_turn.entrant_id == entrant_id);
        self.current_mut().entrant_mut(entrant_id).stage = TurnStage::GaveUp;
    }

    /// Simulates the bots' turns in entrant order, until all have ended or `effort_budget` is exhausted.
    pub fn run_bots(&mut self, rules: &Arc<Rules>, mut effort_budget: i64) {
        let Some(tournament) = &mut self.current else { return };
        if tournament.stage != TournamentStage::Playing {
            return;
        }
        for entrant in tournament.entrants.iter_mut().filter(|entrant| entrant.stage != TurnStage::Played) {
            let Player::Bot(strength) = entrant.player else { continue };
            if effort_budget <= 0 {
                return;
            }
            if self.active_bot.is_none() {
                effort_budget -= ARENA_BUILD_EFFORT;
            }
            let bot = self.active_bot.get_or_insert_with(|| Bot::new(rules, tournament.arena, entrant.id, strength));
            let Some(run) = bot.play_turn(&mut effort_budget) else { return };
            entrant.record_run(run);
            self.active_bot = None;
        }
    }

    /// Returns the progress of the bots' turns, from 0 to 1000. It is 1000 if there are none to simulate.
    pub fn compute_bot_progress_permille(&self) -> i32 {
        let Ok(tournament) = self.require_started() else { return PERMILLE_COMPLETE };
        let bot_count = tournament.iter_bots().count() as i64;
        if bot_count == 0 {
            return PERMILLE_COMPLETE;
        }
        let finished_count = tournament.iter_bots().filter(|bot| bot.stage == TurnStage::Played).count() as i64;
        let active_bot_permille = self.active_bot.as_ref().map_or(0, Bot::progress_permille);
        let total_permille = finished_count * i64::from(PERMILLE_COMPLETE) + active_bot_permille;
        (total_permille / bot_count) as i32
    }

    /// Whether the tournament has started and every human entrant has played or given up.
    pub fn is_awaiting_payout(&self) -> bool {
        self.require_started().is_ok_and(|tournament| tournament.find_current_entrant().is_none())
    }
}
