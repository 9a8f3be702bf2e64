//! A tournament's actual and possible results.

use std::cmp::Reverse;

use serde::Serialize;

use super::convert_seconds_to_ms;
use crate::model::{Team, TournamentMode, TurnStage};
use crate::tournament::{Entrant, Payout, Tournament};

/// A team's rank key holds its mean score in thousandths.
const TEAM_SCORE_SCALE: i64 = 1000;

/// The result of an entrant whose turn is over. The rewards are 0 until the payout.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct EntrantStanding {
    /// The rank, from 1. Tied entrants have the same rank.
    pub place: i32,
    /// The entrant's id.
    pub entrant: i32,
    /// The entrant's name.
    pub name: String,
    /// The entrant's team, in a team tournament.
    pub team: Option<Team>,
    /// The final score.
    pub score: i64,
    /// The elapsed turn time at which the score was reached, in milliseconds. The earlier time wins a tie.
    pub reached_ms: i64,
    /// Whether the entrant forfeited.
    pub gave_up: bool,
    /// The elapsed turn time of the entrant's elimination, in milliseconds. Set only in `LastSurvivor` mode, after
    /// every turn is over.
    pub dropped_at_ms: Option<i64>,
    /// Whether the entrant won.
    pub won: bool,
    /// The coins received from the pool.
    pub prize: i64,
    /// The coins received from the sponsor.
    pub sponsor_bonus: i64,
    /// The change in trophies, which is negative for a loss.
    pub trophies: i64,
    /// The XP received.
    pub xp: i64,
}

/// One team of a team tournament.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TeamFigures {
    /// The team.
    pub team: Team,
    /// The number of human entrants.
    pub people: i32,
    /// The number of entrants, including bots.
    pub entrants: i32,
    /// The mean score of its entrants, rounded down. An entrant who has not played counts as 0.
    pub score: i64,
}

/// One possible result of a tournament.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Prospect {
    /// The winning team, in a team tournament.
    pub team: Option<Team>,
    /// The payout for this result.
    pub payout: Payout,
}

/// Returns the entrants whose turns are over, best first.
pub(super) fn list_standings(tournament: &Tournament) -> Vec<EntrantStanding> {
    let mut standings = Vec::new();
    for ranked_entrant in tournament.rank_entrants() {
        let entrant = ranked_entrant.entrant;
        let award = entrant.award.clone().unwrap_or_default();
        let (score, Reverse(second_index)) = entrant.run.compute_rank_key(usize::MAX);
        standings.push(EntrantStanding {
            place: ranked_entrant.rank,
            entrant: entrant.id.get(),
            name: entrant.name.clone(),
            team: entrant.team,
            score,
            // A score is sampled at the end of its second.
            reached_ms: if score == 0 { 0 } else { convert_seconds_to_ms(second_index + 1) },
            gave_up: entrant.stage == TurnStage::GaveUp,
            dropped_at_ms: ranked_entrant.elimination_second.map(convert_seconds_to_ms),
            won: award.is_winner,
            prize: award.prize,
            sponsor_bonus: award.sponsor_bonus,
            trophies: award.trophies,
            xp: award.xp,
        });
    }
    standings
}

/// Returns both teams in `Teams` mode, and otherwise an empty list.
pub(super) fn list_teams(tournament: &Tournament) -> Vec<TeamFigures> {
    if tournament.mode != TournamentMode::Teams {
        return Vec::new();
    }
    let teams = Team::ALL.iter().map(|&team| TeamFigures {
        team,
        people: tournament.count_team_humans(team),
        entrants: tournament.count_team_entrants(team),
        score: tournament.compute_team_rank_key(team).map_or(0, |(scaled_score, _)| scaled_score / TEAM_SCORE_SCALE),
    });
    teams.collect()
}

/// Returns each possible win, and then the draw. In `Teams` mode there is one win per team. Otherwise there is one
/// for a human entrant and one for any other, since the payout depends only on that distinction.
pub(super) fn list_prospects(tournament: &Tournament) -> Vec<Prospect> {
    let contenders = tournament.entrants.iter().filter(|entrant| entrant.stage != TurnStage::GaveUp);
    let mut prospects = Vec::new();
    if tournament.mode == TournamentMode::Teams {
        for &team in Team::ALL {
            let winners: Vec<&Entrant> = contenders.clone().filter(|entrant| entrant.team == Some(team)).collect();
            if !winners.is_empty() {
                prospects.push(Prospect { team: Some(team), payout: tournament.compute_payout_for_winners(&winners) });
            }
        }
    } else {
        let human_winner = contenders.clone().find(|entrant| entrant.profile_id().is_some());
        let nonhuman_winner = contenders.clone().find(|entrant| entrant.profile_id().is_none());
        for winner in [human_winner, nonhuman_winner].into_iter().flatten() {
            prospects.push(Prospect { team: None, payout: tournament.compute_payout_for_winners(&[winner]) });
        }
    }
    prospects.push(Prospect { team: None, payout: tournament.compute_payout_for_winners(&[]) });
    prospects
}

/// Returns the payout of a finished tournament. `house` is the part of the pool that `standings` did not receive.
pub(super) fn compute_final_payout(tournament: &Tournament, standings: &[EntrantStanding]) -> Payout {
    let total_prizes: i64 = standings.iter().map(|standing| standing.prize).sum();
    // The recorded awards take precedence over a new ranking, because an earlier release treated ties differently.
    let has_won = |entrant: &&Entrant| entrant.award.as_ref().is_some_and(|award| award.is_winner);
    let winners: Vec<&Entrant> = tournament.entrants.iter().filter(has_won).collect();
    let nominal_payout = tournament.compute_payout_for_winners(&winners);
    Payout { house: tournament.prize_pool() - total_prizes, ..nominal_payout }
}
