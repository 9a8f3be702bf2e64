//! The query for the active turn.

use std::cmp::Reverse;

use serde::Serialize;

use super::{convert_ms_to_seconds, convert_seconds_to_ms};
use crate::game::World;
use crate::model::{Challenge, Team, TurnStage};
use crate::tournament::{Entrant, MAX_MOVES};

/// An entrant who has completed a turn, at the active turn's elapsed time.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Rival {
    /// The entrant's id.
    pub entrant: i32,
    /// The entrant's name.
    pub name: String,
    /// The entrant's team, in a team tournament.
    pub team: Option<Team>,
    /// The entrant's score at the same elapsed time.
    pub score: i64,
    /// The entrant's score at the end of their turn.
    pub final_score: i64,
}

/// The state of a human entrant's turn. It is cheap enough to query on every frame.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TurnFigures {
    /// The tournament's id.
    pub tournament: i32,
    /// The entrant's id.
    pub entrant: i32,
    /// The entrant's name.
    pub name: String,
    /// What the turn is scored on.
    pub challenge: Challenge,
    /// The score at the last whole second.
    pub score: i64,
    /// The real milliseconds since the turn started.
    pub elapsed_ms: i64,
    /// The real milliseconds until the turn ends.
    pub left_ms: i64,
    /// The number of moves that the entrant may still make.
    pub moves_left: i32,
    /// The real milliseconds until the next elimination checkpoint. Set only in `LastSurvivor` mode.
    pub checkpoint_in_ms: Option<i64>,
    /// The entrant's rank among `rivals`, from 1.
    pub place: i32,
    /// The entrants who have completed a turn, best first.
    pub rivals: Vec<Rival>,
}

impl Rival {
    fn from_entrant(entrant: &Entrant, elapsed_seconds: usize) -> Self {
        let (score, _) = entrant.run.compute_rank_key(elapsed_seconds);
        Self {
            entrant: entrant.id.get(),
            name: entrant.name.clone(),
            team: entrant.team,
            score,
            final_score: entrant.run.score(),
        }
    }
}

impl TurnFigures {
    /// Returns `None` if no turn is active.
    pub(crate) fn from_world(world: &World) -> Option<Self> {
        let active_turn = world.tournaments.active_turn.as_ref()?;
        let tournament = world.resolve_entrant_names(world.tournaments.current.as_ref()?);
        let entrant = tournament.find_entrant(active_turn.entrant_id).ok()?;
        let turn = &active_turn.turn;
        let elapsed_seconds = turn.run.scores.len();

        let mut rivals: Vec<&Entrant> =
            tournament.entrants.iter().filter(|entrant| entrant.stage == TurnStage::Played).collect();
        rivals.sort_by_key(|rival| Reverse(rival.run.compute_rank_key(elapsed_seconds)));
        let own_rank_key = turn.run.compute_rank_key(elapsed_seconds);
        let better_rival_count =
            rivals.partition_point(|rival| rival.run.compute_rank_key(elapsed_seconds) > own_rank_key);

        let checkpoint_seconds = tournament.list_elimination_seconds(convert_ms_to_seconds(turn.duration_ms()));
        let next_checkpoint_second = checkpoint_seconds.into_iter().find(|&second| second > elapsed_seconds);
        Some(Self {
            tournament: tournament.id,
            entrant: entrant.id.get(),
            name: entrant.name.clone(),
            challenge: tournament.arena.challenge,
            score: turn.run.score(),
            elapsed_ms: turn.elapsed_ms(),
            left_ms: turn.duration_ms() - turn.elapsed_ms(),
            moves_left: MAX_MOVES - turn.run.moves.len() as i32,
            checkpoint_in_ms: next_checkpoint_second.map(|second| convert_seconds_to_ms(second) - turn.elapsed_ms()),
            place: better_rival_count as i32 + 1,
            rivals: rivals.into_iter().map(|rival| Rival::from_entrant(rival, elapsed_seconds)).collect(),
        })
    }
}
