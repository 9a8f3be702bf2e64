//! Offline tournaments: the lobby, arenas, turns, bots, payouts and challenge codes.

mod active_turn;
mod arena;
mod bots;
mod career;
pub(crate) mod code;
mod code_text;
mod entrant_names;
mod lobby;
mod manager;
mod payout;
mod ranking;
mod settlement;
mod turn;

use serde::{Deserialize, Serialize};

use crate::account::Date;
use crate::model::{
    BotStrength, EntrantId, GameError, ProfileId, Result, Team, Thing, TournamentMode, TournamentStage, TurnStage,
    UnixTime,
};
pub(crate) use active_turn::ActiveTurn;
pub(crate) use arena::Arena;
pub(crate) use career::{Career, find_league};
pub use code_text::MAX_CODE_BYTES;
pub(crate) use manager::{ParticipantAccount, TournamentContext, TournamentManager};
pub use payout::Payout;
pub(crate) use settlement::DAILY_CHALLENGE_REWARD_ID;
pub use turn::MAX_MOVES;
pub(crate) use turn::{Move, Run, Turn};

/// The maximum number of entrants in a tournament, counting both humans and bots.
pub const MAX_ENTRANTS: i32 = 8;

/// The source of an entrant's moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Player {
    Human(ProfileId),
    Bot(BotStrength),
    /// The recorded run of a challenge code.
    Ghost,
}

/// One participant in a tournament.
#[derive(Clone)]
pub(crate) struct Entrant {
    /// Assigned in joining order, which is also the turn order.
    pub id: EntrantId,
    pub player: Player,
    pub name: String,
    /// `None` unless the mode is [`TournamentMode::Teams`].
    pub team: Option<Team>,
    pub stage: TurnStage,
    pub run: Run,
    /// `None` until the tournament is settled.
    pub award: Option<Award>,
}

/// What an entrant received when the tournament was settled.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Award {
    #[serde(rename = "won")]
    pub is_winner: bool,
    /// The entrant's share of the prize pool, in coins.
    pub prize: i64,
    pub sponsor_bonus: i64,
    /// The change in trophies, which is negative after a loss.
    pub trophies: i64,
    pub xp: i64,
}

/// One tournament, at any stage.
#[derive(Clone)]
pub(crate) struct Tournament {
    pub id: i32,
    pub stage: TournamentStage,
    pub mode: TournamentMode,
    pub arena: Arena,
    /// The entry fee of each human entrant, in coins.
    pub fee: i64,
    pub host_id: ProfileId,
    /// The date of the daily challenge, or `None` for any other tournament.
    pub daily_date: Option<Date>,
    pub entrants: Vec<Entrant>,
    /// The highest entrant id assigned so far. Ids are not reused.
    pub last_entrant_id: i32,
    pub ended_at: Option<UnixTime>,
}

impl Entrant {
    /// The entrant's profile, or `None` for a bot or a ghost.
    pub fn profile_id(&self) -> Option<ProfileId> {
        match self.player {
            Player::Human(profile_id) => Some(profile_id),
            Player::Bot(_) | Player::Ghost => None,
        }
    }

    pub fn is_human(&self) -> bool {
        self.profile_id().is_some()
    }

    /// Whether the entrant has played or given up.
    fn is_turn_over(&self) -> bool {
        match self.stage {
            TurnStage::Waiting | TurnStage::Playing => false,
            TurnStage::Played | TurnStage::GaveUp => true,
        }
    }

    fn record_run(&mut self, run: Run) {
        self.stage = TurnStage::Played;
        self.run = run;
    }
}

impl Tournament {
    pub fn iter_human_entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.is_human())
    }

    /// The sum of the entry fees, in coins.
    pub fn prize_pool(&self) -> i64 {
        self.fee * self.iter_human_entrants().count() as i64
    }

    /// Whether this is a race against a challenge code. Anyone can produce a code, so it has no fee and no rewards.
    pub fn is_friendly(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.player == Player::Ghost)
    }

    pub fn find_entrant(&self, entrant_id: EntrantId) -> Result<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.id == entrant_id)
            .ok_or_else(|| GameError::not_found(Thing::Entrant, entrant_id))
    }

    /// Panics if `entrant_id` is not an entrant.
    fn entrant_mut(&mut self, entrant_id: EntrantId) -> &mut Entrant {
        self.entrants
            .iter_mut()
            .find(|entrant| entrant.id == entrant_id)
            .expect("entrant_id was validated when the command was planned")
    }

    /// Returns the entrant who plays as `profile_id`. Fails with `NotEntered`.
    pub fn find_entrant_by_profile(&self, profile_id: ProfileId) -> Result<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.profile_id() == Some(profile_id))
            .ok_or(GameError::NotEntered { profile: profile_id.get() })
    }

    /// Returns the text that identifies this tournament in ledger entries and log lines.
    fn format_ledger_subject(&self) -> String {
        format!("tournament {}", self.id)
    }
}
