//! Queries for what can be played: tournament options, the daily challenge and challenge codes.

use std::sync::Arc;

use serde::Serialize;

use crate::game::World;
use crate::model::{BotStrength, Challenge, League, MS_PER_SECOND, Result, Weather, catch_panic};
use crate::rules::Rules;
use crate::tournament::code::{VerifiedCode, verify_code};
use crate::tournament::{Arena, DAILY_CHALLENGE_REWARD_ID, MAX_ENTRANTS};

/// The starting conditions, which are identical for every entrant.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ArenaFigures {
    /// What turns are scored on.
    pub challenge: Challenge,
    /// The seed that generates the arena.
    pub seed: i64,
    /// The arena's weather.
    pub weather: Weather,
    /// The arena's initial funds, in coins. They do not belong to the player.
    pub budget: i64,
    /// The duration of a turn, in real milliseconds.
    pub turn_ms: i64,
}

/// A league and its threshold.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct LeagueFigures {
    /// The league.
    pub league: League,
    /// The trophies at which the league starts.
    pub trophies: i64,
}

/// The parameters of a challenge.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ChallengeFigures {
    /// The challenge.
    pub challenge: Challenge,
    /// The duration of a turn, in real milliseconds.
    pub turn_ms: i64,
    /// The arena's initial funds, in coins.
    pub budget: i64,
}

/// The choices and limits for creating a tournament.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct TournamentOptions {
    /// The maximum entry fee, in coins.
    pub max_fee: i64,
    /// The maximum number of entrants.
    pub max_entrants: i32,
    /// The number of further wins that earn a sponsor bonus on this local date, across all profiles.
    pub sponsored_wins_left: i32,
    /// Every challenge.
    pub challenges: Vec<ChallengeFigures>,
    /// Every league, lowest first.
    pub leagues: Vec<LeagueFigures>,
}

/// The challenge of a local date, which is identical on every device.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct DailyChallenge {
    /// The local date, as `2027-01-02`.
    pub date: String,
    /// The date's arena.
    pub arena: ArenaFigures,
    /// The skill level of each bot entrant.
    pub bots: Vec<BotStrength>,
    /// The active profile's best score on this date, if any.
    pub best_score: Option<i64>,
    /// Whether the active profile has won on this date.
    pub won: bool,
    /// The additional trophies for the date's first win.
    pub bonus_trophies: i64,
}

/// The run in a challenge code, verified by replaying it.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ProvenRun {
    /// The name of the entrant who played the run.
    pub name: String,
    /// The run's arena.
    pub arena: ArenaFigures,
    /// The score of the replay.
    pub score: i64,
    /// The number of moves.
    pub moves: i32,
}

impl ArenaFigures {
    pub(crate) fn from_arena(arena: Arena, rules: &Rules) -> Self {
        Self {
            challenge: arena.challenge,
            seed: arena.seed,
            weather: arena.draw_weather(rules),
            budget: arena.get_challenge_rules(rules).budget,
            turn_ms: arena.get_turn_duration_ms(rules),
        }
    }
}

impl TournamentOptions {
    pub(crate) fn from_world(world: &World) -> Self {
        let tournament_rules = &world.rules.tournaments;
        let challenges = tournament_rules.challenges.iter().map(|(challenge, challenge_rules)| ChallengeFigures {
            challenge,
            turn_ms: challenge_rules.turn_seconds * MS_PER_SECOND,
            budget: challenge_rules.budget,
        });
        let leagues = tournament_rules.leagues.iter().map(|(league, &trophies)| LeagueFigures { league, trophies });
        Self {
            max_fee: tournament_rules.max_fee,
            max_entrants: MAX_ENTRANTS,
            sponsored_wins_left: world
                .tournaments
                .count_remaining_sponsored_wins(world.clock.reward_date(), &world.rules),
            challenges: challenges.collect(),
            leagues: leagues.collect(),
        }
    }
}

impl DailyChallenge {
    pub(crate) fn from_world(world: &World) -> Self {
        let date = world.clock.date;
        let profile = world.active_profile();
        let tournament_rules = &world.rules.tournaments;
        Self {
            date: date.to_string(),
            arena: ArenaFigures::from_arena(Arena::from_date(date), &world.rules),
            bots: tournament_rules.daily_bots.to_vec(),
            best_score: world.tournaments.get_career(profile.id).get_daily_best(date),
            won: profile.account.paid_dates.has_paid(DAILY_CHALLENGE_REWARD_ID, date),
            bonus_trophies: tournament_rules.trophies.daily,
        }
    }
}

/// Replays the run in `code` under `rules`. Fails with the errors of [`verify_code`].
pub(crate) fn verify_challenge_code(rules: &Arc<Rules>, code: &str) -> Result<ProvenRun> {
    catch_panic(|| {
        let VerifiedCode { name, arena, run } = verify_code(rules, code)?;
        let arena = ArenaFigures::from_arena(arena, rules);
        Ok(ProvenRun { name, arena, score: run.score(), moves: run.moves.len() as i32 })
    })
}
