//! Queries for the open tournament and past tournaments.

use serde::Serialize;

use super::standings::{compute_final_payout, list_prospects, list_standings, list_teams};
use super::{ArenaFigures, EntrantStanding, Prospect, TeamFigures, convert_ms_to_seconds, convert_seconds_to_ms};
use crate::game::World;
use crate::model::{
    BotStrength, PERMILLE_COMPLETE, ProfileId, Result, Team, TournamentMode, TournamentStage, TurnStage, UnixTime,
};
use crate::tournament::{Entrant, Payout, Player, Tournament};

/// A human entrant, a bot or, if `profile` and `strength` are both `None`, a challenge code's run.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct EntrantFigures {
    /// The entrant's id.
    pub id: i32,
    /// The entrant's name.
    pub name: String,
    /// The profile's id, for a human entrant.
    pub profile: Option<i32>,
    /// The skill level, for a bot.
    pub strength: Option<BotStrength>,
    /// The entrant's team, in a team tournament.
    pub team: Option<Team>,
    /// The stage of the entrant's turn.
    pub stage: TurnStage,
    /// The sponsor bonus for a win that outscores every opponent, in coins. It is 0 after the tournament has ended.
    pub sponsor_offer: i64,
}

/// The state of a tournament at any stage.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TournamentFigures {
    /// The tournament's id.
    pub id: i32,
    /// The tournament's stage.
    pub stage: TournamentStage,
    /// How winners are determined.
    pub mode: TournamentMode,
    /// The starting conditions.
    pub arena: ArenaFigures,
    /// The host's profile id.
    pub host: i32,
    /// The local date as `2027-01-02`, for a daily challenge.
    pub daily: Option<String>,
    /// Whether this is a race against a challenge code, which awards no coins, trophies or XP.
    pub friendly: bool,
    /// The entry fee, in coins.
    pub fee: i64,
    /// The prize pool, in coins.
    pub pool: i64,
    /// The entrants, in turn order.
    pub entrants: Vec<EntrantFigures>,
    /// Both teams in `Teams` mode, and otherwise empty.
    pub teams: Vec<TeamFigures>,
    /// The possible results. Empty after the tournament has ended.
    pub prospects: Vec<Prospect>,
    /// Whether the lobby is ready to start. Checking `StartTournament` returns the reason if it is not.
    pub can_start: bool,
    /// The id of the entrant who is playing or, between turns, who plays next.
    pub whose_turn: Option<i32>,
    /// The progress of the bots' turns, from 0 to 1000.
    pub bots_permille: i32,
    /// The elapsed turn time of each elimination, in milliseconds. Empty unless the mode is `LastSurvivor`.
    pub checkpoints_ms: Vec<i64>,
    /// The entrants whose turns are over, best first.
    pub standings: Vec<EntrantStanding>,
    /// The payout of a finished tournament. Its `house` includes the prizes of entrants who forfeited.
    pub payout: Option<Payout>,
    /// When the tournament ended, in Unix milliseconds.
    pub ended_wall_ms: Option<i64>,
}

impl TournamentFigures {
    pub(crate) fn from_tournament(world: &World, tournament: &Tournament) -> Self {
        let tournament = &*world.resolve_entrant_names(tournament);
        let stage = tournament.stage;
        let is_open = tournament.ended_at.is_none();
        let arena = ArenaFigures::from_arena(tournament.arena, &world.rules);
        let turn_seconds = tournament.find_recorded_turn_seconds().unwrap_or(convert_ms_to_seconds(arena.turn_ms));
        let checkpoint_seconds = tournament.list_elimination_seconds(turn_seconds);
        let entrants =
            tournament.entrants.iter().map(|entrant| EntrantFigures::from_entrant(world, tournament, entrant));
        let standings = list_standings(tournament);
        let payout = (stage == TournamentStage::Finished).then(|| compute_final_payout(tournament, &standings));
        Self {
            id: tournament.id,
            stage,
            mode: tournament.mode,
            arena,
            host: tournament.host_id.get(),
            daily: tournament.daily_date.map(|date| date.to_string()),
            friendly: tournament.is_friendly(),
            fee: tournament.fee,
            pool: tournament.prize_pool(),
            entrants: entrants.collect(),
            teams: list_teams(tournament),
            prospects: if is_open { list_prospects(tournament) } else { Vec::new() },
            can_start: stage == TournamentStage::Lobby && tournament.check_start().is_ok(),
            whose_turn: tournament.find_current_entrant().map(|entrant| entrant.id.get()),
            bots_permille: match stage {
                TournamentStage::Lobby | TournamentStage::Cancelled => 0,
                TournamentStage::Playing => world.tournaments.compute_bot_progress_permille(),
                TournamentStage::Finished => PERMILLE_COMPLETE,
            },
            checkpoints_ms: checkpoint_seconds.into_iter().map(convert_seconds_to_ms).collect(),
            standings,
            payout,
            ended_wall_ms: tournament.ended_at.map(UnixTime::as_ms),
        }
    }
}

impl EntrantFigures {
    fn from_entrant(world: &World, tournament: &Tournament, entrant: &Entrant) -> Self {
        Self {
            id: entrant.id.get(),
            name: entrant.name.clone(),
            profile: entrant.profile_id().map(ProfileId::get),
            strength: if let Player::Bot(strength) = entrant.player { Some(strength) } else { None },
            team: entrant.team,
            stage: entrant.stage,
            sponsor_offer: compute_sponsor_offer(world, tournament, entrant),
        }
    }
}

/// Returns the open tournament or, if there is none, the one that ended last.
pub(crate) fn find_latest_tournament(world: &World) -> Option<TournamentFigures> {
    let tournament = world.tournaments.iter_tournaments().next_back()?;
    Some(TournamentFigures::from_tournament(world, tournament))
}

/// Returns the ended tournaments, newest first. With `profile_id`, returns only those that the profile entered, and
/// fails with `NotFound` if it does not exist.
pub(crate) fn list_past_tournaments(world: &World, profile_id: Option<ProfileId>) -> Result<Vec<TournamentFigures>> {
    if let Some(profile_id) = profile_id {
        world.find_profile_index(profile_id)?;
    }
    let mut tournaments = Vec::new();
    for tournament in world.tournaments.past.iter().rev() {
        if profile_id.is_none_or(|profile_id| tournament.find_entrant_by_profile(profile_id).is_ok()) {
            tournaments.push(TournamentFigures::from_tournament(world, tournament));
        }
    }
    Ok(tournaments)
}

/// Returns 0 unless `entrant` can still win and has a profile that is not a sandbox.
fn compute_sponsor_offer(world: &World, tournament: &Tournament, entrant: &Entrant) -> i64 {
    let can_win = tournament.ended_at.is_none() && entrant.stage != TurnStage::GaveUp;
    let profile_index = entrant.profile_id().and_then(|profile_id| world.find_profile_index(profile_id).ok());
    let is_eligible = profile_index.is_some_and(|index| !world.profiles[index].zoo.is_sandbox());
    if !can_win || !is_eligible {
        return 0;
    }
    world.tournaments.compute_sponsor_offer(tournament, entrant, world.clock.reward_date(), &world.rules)
}
