//! [`World`], the complete game state. It coordinates the clock, accounts, zoos and tournaments, and does no I/O.

mod absence;
mod accounts;
mod clock;
mod commands;
mod events;
mod journal;
mod membership;
mod new_commands;
mod passes;
mod profiles;
mod recovery;
mod replay;
mod replay_repair;
mod time_step;
mod tournaments;

use std::sync::Arc;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::account::{Membership, PaidDates};
use crate::ledger::LedgerAccount;
use crate::model::{AuditResult, AuditSubject, COUNTER_RANGE, ElapsedTime, Event, ProfileId, Result, check_new_name};
use crate::rules::Rules;
use crate::tournament::TournamentManager;
use crate::zoo::{MapKind, Zoo};
use absence::AbsenceBaseline;
pub use absence::AwayReport;
pub use clock::Moment;
pub(crate) use clock::{Clock, ClockSample};
pub(crate) use journal::JournalEntry;
pub use profiles::MAX_PROFILES;
pub(crate) use profiles::Profile;
pub(crate) use replay::ReplayOutcome;

/// The parameters of a new game.
#[derive(Debug, Clone, PartialEq, Deserialize, uniffi::Record)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The RNG seed. The same seed, commands and times produce the same game.
    pub seed: i64,
    /// The name of the first profile.
    pub name: String,
    /// The zoo's initial funds in coins. Defaults to the value in the rules.
    #[uniffi(default)]
    pub coins: Option<i64>,
    /// The initial wallet balance in coins. Defaults to the value in the rules.
    #[uniffi(default)]
    pub wallet: Option<i64>,
    /// The initial map. Defaults to the starter zoo.
    #[uniffi(default)]
    pub map: Option<MapKind>,
}

/// The state of one save.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct World {
    #[serde(skip, default = "Rules::embedded")]
    pub rules: Arc<Rules>,
    pub clock: Clock,
    /// Stored as SQL rows. It is never empty.
    #[serde(skip)]
    pub profiles: Vec<Profile>,
    #[serde(rename = "active")]
    pub active_profile_index: usize,
    /// Set from the start of an absence until the player is present again.
    absence: Option<AbsenceBaseline>,
    /// Stored in its own SQL tables.
    #[serde(skip)]
    pub membership: Membership,
    #[serde(rename = "circuit")]
    pub tournaments: TournamentManager,
    seed: u64,
    #[serde(rename = "profiles_made")]
    last_profile_id: i32,
    /// The payment records of removed profiles. Each new profile inherits one, so a reward cannot be claimed again by
    /// removing a profile and adding another.
    #[serde(rename = "vacated_dates")]
    removed_paid_dates: Vec<PaidDates>,
    /// The events not yet delivered to the app, other than the zoos' own.
    events: Vec<Event>,
    /// The undelivered events that satisfy `Event::is_persistent`, oldest first. No list is empty.
    #[serde(default)]
    profile_events: BTreeMap<ProfileId, Vec<Event>>,
}

impl NewGame {
    /// Creates the parameters for a starter zoo with the given RNG `seed`, the profile `name`, and default balances.
    pub fn new(seed: i64, name: &str) -> Self {
        Self { seed, name: name.to_owned(), coins: None, wallet: None, map: None }
    }
}

impl World {
    /// Creates a world with one profile. Fails if `setup` or `moment` has an invalid field.
    pub fn new(setup: &NewGame, moment: &Moment, rules: &Arc<Rules>) -> Result<Self> {
        let clock = Clock::new(moment)?;
        check_new_name(&setup.name, [])?;
        let mut membership = Membership::default();
        let membership_status = membership.update_status(clock.get_state());
        let profile = Profile::create_first(setup, rules, &clock, membership_status)?;
        let mut world = Self {
            rules: Arc::clone(rules),
            clock,
            last_profile_id: profile.id.get(),
            profiles: vec![profile],
            active_profile_index: 0,
            absence: None,
            membership,
            tournaments: TournamentManager::default(),
            seed: setup.seed as u64,
            removed_paid_dates: Vec::new(),
            events: Vec::new(),
            profile_events: BTreeMap::new(),
        };
        world.record_presence();
        Ok(world)
    }

    pub fn active_profile(&self) -> &Profile {
        &self.profiles[self.active_profile_index]
    }

    fn active_profile_mut(&mut self) -> &mut Profile {
        &mut self.profiles[self.active_profile_index]
    }

    /// The zoo on screen: the arena during a turn, and otherwise the active profile's zoo.
    pub fn visible_zoo(&self) -> &Zoo {
        match self.tournaments.turn() {
            Some(turn) => &turn.zoo,
            None => &self.active_profile().zoo,
        }
    }

    /// Switches every profile to `rules`. Does nothing if they are already in effect.
    pub fn apply_rules(&mut self, rules: &Arc<Rules>) {
        if self.rules == *rules {
            return;
        }
        self.prepare_tournament_for_rules(rules);
        self.rules = Arc::clone(rules);
        for profile in &mut self.profiles {
            profile.zoo.apply_rules(rules);
            // Setting the same status again reads the XP multiplier from the new rules.
            profile.account.set_membership_status(profile.account.membership_status, rules);
        }
    }

    /// Mutes or unmutes the log output of every ledger.
    pub fn set_logging_muted(&mut self, is_muted: bool) {
        self.tournaments.ledger.is_logging_muted = is_muted;
        for profile in &mut self.profiles {
            profile.set_logging_muted(is_muted);
        }
    }

    /// Checks the stored times, which must be valid before any time is simulated.
    pub fn audit_times(&self) -> AuditResult {
        self.clock.audit()?;
        self.membership.audit()?;
        for profile in &self.profiles {
            AuditSubject::Profile(profile.id).check_minimum("sleeps_at", profile.sleeps_at, ElapsedTime::ZERO)?;
            profile.account.audit_missed_benefits()?;
        }
        Ok(())
    }

    /// Checks every invariant, including that each ledger balances and that transfers between ledgers sum to zero.
    pub fn audit(&self) -> AuditResult {
        self.audit_times()?;
        AuditSubject::Save.check_range("last profile id", self.last_profile_id, COUNTER_RANGE)?;
        for Profile { id, account, zoo, .. } in &self.profiles {
            let subject = AuditSubject::Profile(*id);
            subject.check_range("id", id.get(), 1..=self.last_profile_id)?;
            subject.check_name(&account.name)?;
            zoo.audit()?;
            account.wallet.audit()?;
            let transfer_balance =
                zoo.ledger().balances[LedgerAccount::Transfers] + account.wallet.balances[LedgerAccount::Transfers];
            subject.check_equal("transfer balance between wallet and zoo", transfer_balance, 0)?;
        }
        self.audit_tournaments()
    }
}
