//! The state of all tournaments in a save, and its audit.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bots::Bot;
use super::{ActiveTurn, Career, Tournament};
use crate::account::{Account, Date};
use crate::ledger::{Ledger, LedgerAccount};
use crate::model::{
    AuditResult, AuditSubject, COUNTER_RANGE, ElapsedTime, Event, GameError, ProfileId, Result, Thing, TournamentStage,
    UnixTime,
};
use crate::rules::Rules;

/// The number of ended tournaments that are kept.
const MAX_PAST_TOURNAMENTS: usize = 50;

/// All tournaments of a save. At most one is open at a time.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct TournamentManager {
    /// The open tournament. Stored as SQL rows, like `past`, `active_turn` and `ledger`.
    #[serde(skip)]
    pub current: Option<Tournament>,
    /// Ended tournaments, oldest first.
    #[serde(skip)]
    pub past: VecDeque<Arc<Tournament>>,
    #[serde(skip)]
    pub active_turn: Option<ActiveTurn>,
    /// The prize pool and house accounts.
    #[serde(skip)]
    pub ledger: Ledger,
    /// The bot whose turn is being simulated. It is not stored, because its run is deterministic.
    #[serde(skip)]
    pub(super) active_bot: Option<Bot>,
    #[serde(rename = "last_id")]
    pub(super) last_tournament_id: i32,
    pub(super) careers: BTreeMap<ProfileId, Career>,
    /// The number of sponsor bonuses paid on each date. All dates are kept, so no clock change resets the limit.
    #[serde(rename = "sponsored_wins")]
    pub(super) sponsored_win_counts: BTreeMap<Date, i32>,
    /// The number of wins on each date that counted toward `xp_wins_a_day`.
    #[serde(rename = "xp_wins")]
    pub(super) xp_win_counts: BTreeMap<Date, i32>,
    /// The sum of the `Entries` balances of removed profiles' wallets, which the audit needs.
    #[serde(rename = "departed")]
    removed_entries_balance: i64,
    /// When the latest turn ended, if it did so without a command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_timeout_at: Option<ElapsedTime>,
}

/// The parts of the game outside [`TournamentManager`] that fees, refunds and payouts read or change.
pub(crate) struct TournamentContext<'world> {
    pub rules: &'world Arc<Rules>,
    pub wall_time: UnixTime,
    pub date: Date,
    pub accounts: BTreeMap<ProfileId, ParticipantAccount<'world>>,
    pub events: &'world mut Vec<Event>,
}

/// A profile's account, as a tournament sees it.
pub(crate) struct ParticipantAccount<'world> {
    pub account: &'world mut Account,
    /// Whether the account can receive sponsor bonuses and XP. A sandbox profile cannot.
    pub is_reward_eligible: bool,
}

impl TournamentContext<'_> {
    pub(super) fn account_mut(&mut self, profile_id: ProfileId) -> &mut Account {
        self.accounts.get_mut(&profile_id).expect("an entrant's profile cannot be removed").account
    }
}

impl TournamentManager {
    /// Returns the open tournament. Fails with `NoTournament`.
    pub fn require_open(&self) -> Result<&Tournament> {
        self.current.as_ref().ok_or(GameError::NoTournament)
    }

    /// Panics if no tournament is open.
    pub(super) fn current_mut(&mut self) -> &mut Tournament {
        self.current.as_mut().expect("a tournament was open when the command was planned")
    }

    /// Iterates over the ended tournaments, oldest first, and then the open one.
    pub fn iter_tournaments(&self) -> impl DoubleEndedIterator<Item = &Tournament> {
        self.past.iter().map(Arc::as_ref).chain(&self.current)
    }

    pub fn find_tournament(&self, tournament_id: i32) -> Result<&Tournament> {
        self.iter_tournaments()
            .find(|tournament| tournament.id == tournament_id)
            .ok_or_else(|| GameError::not_found(Thing::Tournament, tournament_id))
    }

    /// Returns a copy of the career of `profile_id`, which is empty before its first settled tournament.
    pub fn get_career(&self, profile_id: ProfileId) -> Career {
        self.careers.get(&profile_id).cloned().unwrap_or_default()
    }

    /// Ends the open tournament with `final_stage`, and moves it to `past`.
    pub(super) fn archive_current(&mut self, final_stage: TournamentStage, end_time: UnixTime) {
        self.active_turn = None;
        self.active_bot = None;
        if let Some(mut tournament) = self.current.take() {
            tournament.stage = final_stage;
            tournament.ended_at = Some(end_time);
            self.past.push_back(Arc::new(tournament));
        }
        let excess_count = self.past.len().saturating_sub(MAX_PAST_TOURNAMENTS);
        self.past.drain(..excess_count);
    }

    /// Fails with `AlreadyEntered` if `profile_id` is an entrant of the open tournament.
    pub fn require_not_entered(&self, profile_id: ProfileId) -> Result<()> {
        if let Some(tournament) = &self.current
            && let Ok(entrant) = tournament.find_entrant_by_profile(profile_id)
        {
            return Err(GameError::AlreadyEntered { name: entrant.name.clone() });
        }
        Ok(())
    }

    /// Deletes the career of `profile_id`, and keeps the `Entries` balance of its `wallet` for the audit.
    pub fn remove_profile(&mut self, profile_id: ProfileId, wallet: &Ledger) {
        self.careers.remove(&profile_id);
        self.removed_entries_balance += wallet.balances[LedgerAccount::Entries];
    }

    /// Checks the counters' ranges, that the pool equals the open tournament's fees, and that the transfers between
    /// `wallets` and the pool sum to zero.
    pub fn audit<'a>(&self, wallets: impl Iterator<Item = &'a Ledger>) -> AuditResult {
        self.ledger.audit()?;
        for (&profile_id, career) in &self.careers {
            let subject = AuditSubject::Profile(profile_id);
            subject.check_range("tournaments played", career.played_count, COUNTER_RANGE)?;
            subject.check_range("tournament wins", career.win_count, COUNTER_RANGE)?;
            subject.check_range("win streak", career.streak, COUNTER_RANGE)?;
        }

        let subject = AuditSubject::Tournaments;
        for tournament in self.iter_tournaments() {
            let property = format_args!("last entrant id of tournament {}", tournament.id);
            subject.check_range(property, tournament.last_entrant_id, COUNTER_RANGE)?;
        }
        subject.check_range("last tournament id", self.last_tournament_id, COUNTER_RANGE)?;

        let entry_fees = self.current.as_ref().map_or(0, Tournament::prize_pool);
        subject.check_equal("pool balance", self.ledger.balances[LedgerAccount::Pool], entry_fees)?;
        let wallet_entries_balance: i64 = wallets.map(|wallet| wallet.balances[LedgerAccount::Entries]).sum();
        let transfer_balance =
            wallet_entries_balance + self.removed_entries_balance + self.ledger.balances[LedgerAccount::Entries];
        subject.check_equal("transfer balance between wallets and pool", transfer_balance, 0)?;

        if let Some(turn) = self.turn() {
            turn.zoo.audit()?;
        }
        Ok(())
    }
}
