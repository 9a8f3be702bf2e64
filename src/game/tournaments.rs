//! Plans the tournament commands, and connects tournaments to the profiles, the clock and the rules.

use std::borrow::Cow;
use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::World;
use super::commands::panic_on_unhandled_command;
use crate::ledger::EntryKind;
use crate::model::{
    AuditResult, AuditSubject, BotStrength, Command, ElapsedTime, EntrantId, GameError, Plan, ProfileId, Result, Team,
    TournamentMode, require,
};
use crate::rules::Rules;
use crate::tournament::{Arena, Entrant, ParticipantAccount, Tournament, TournamentContext, TournamentManager, code};

/// The host is always the first entrant.
const HOST_ENTRANT_ID: i32 = 1;

impl World {
    pub(super) fn plan_tournament_command(&self, command: &Command) -> Result<Plan<Self>> {
        match *command {
            Command::CreateTournament { mode, challenge, fee, seed } => {
                let seed = seed.unwrap_or_else(|| self.generate_arena_seed());
                self.plan_tournament_creation(mode, Arena { challenge, seed }, fee)
            }
            Command::CreateDailyChallenge { fee } => self.plan_daily_challenge(fee),
            Command::AcceptChallenge { ref code } => self.plan_code_challenge(code),
            Command::SetEntryFee { fee } => self.plan_fee_change(fee),
            Command::JoinTournament { profile } => self.plan_join(self.resolve_profile_id(profile)),
            Command::AddBot { strength } => self.plan_new_bot(strength),
            Command::PickTeam { entrant, team } => self.plan_team_change(EntrantId::new(entrant), team),
            Command::KickEntrant { entrant } => self.plan_kick(EntrantId::new(entrant)),
            Command::LeaveTournament { profile } => self.plan_leave(self.resolve_profile_id(profile)),
            Command::CancelTournament => self.require_hosted_lobby().map(plan_cancellation),
            Command::StartTournament => self.plan_tournament_start(),
            Command::BeginTurn => self.plan_turn_start(),
            Command::FinishTurn => self.plan_turn_end(),
            Command::GiveUp { profile } => self.plan_forfeit(profile.map(ProfileId::new)),
            Command::SettleTournament => self.plan_settlement(),
            _ => panic_on_unhandled_command(command),
        }
    }

    /// Returns `profile_id`, or the active profile's id if it is `None`.
    fn resolve_profile_id(&self, profile_id: Option<i32>) -> ProfileId {
        profile_id.map_or(self.active_profile().id, ProfileId::new)
    }

    /// Calls `change` with the manager, and a context that holds every profile's account.
    fn apply_tournament_change(&mut self, change: impl FnOnce(&mut TournamentManager, &mut TournamentContext<'_>)) {
        let mut accounts: BTreeMap<ProfileId, ParticipantAccount<'_>> = BTreeMap::new();
        for profile in &mut self.profiles {
            let is_reward_eligible = !profile.zoo.is_sandbox();
            accounts.insert(profile.id, ParticipantAccount { account: &mut profile.account, is_reward_eligible });
        }
        let mut context = TournamentContext {
            rules: &self.rules,
            wall_time: self.clock.wall_time(),
            date: self.clock.reward_date(),
            accounts,
            events: &mut self.events,
        };
        change(&mut self.tournaments, &mut context);
        self.update_entrant_names();
    }

    /// Returns `tournament` with the profiles' current names, and with no duplicate names.
    pub fn resolve_entrant_names<'a>(&self, tournament: &'a Tournament) -> Cow<'a, Tournament> {
        let find_profile_name = |profile_id: ProfileId| {
            let profile_index = self.find_profile_index(profile_id).ok()?;
            Some(self.profiles[profile_index].account.name.as_str())
        };
        tournament.resolve_names(find_profile_name, &self.rules.tournaments.bot_names)
    }

    /// Stores the resolved names in the open tournament, whose events and errors quote them.
    pub(super) fn update_entrant_names(&mut self) {
        let Some(tournament) = &self.tournaments.current else { return };
        if let Cow::Owned(renamed_tournament) = self.resolve_entrant_names(tournament) {
            self.tournaments.current = Some(renamed_tournament);
        }
    }

    /// Returns a 32-bit hash of the wall time and the next tournament id. It is deterministic, so it can be replayed.
    fn generate_arena_seed(&self) -> i64 {
        let time_bytes = self.clock.wall_time().as_ms().to_le_bytes();
        let hash = xxh3_64_with_seed(&time_bytes, self.tournaments.next_tournament_id() as u64);
        i64::from(hash as u32)
    }

    /// Returns the open lobby. Fails with `NotHost` unless the active profile is its host.
    fn require_hosted_lobby(&self) -> Result<&Tournament> {
        let lobby = self.tournaments.require_lobby()?;
        let host = lobby.find_entrant_by_profile(lobby.host_id)?;
        require(lobby.host_id == self.active_profile().id, GameError::NotHost { name: host.name.clone() })?;
        Ok(lobby)
    }

    fn plan_tournament_creation(&self, mode: TournamentMode, arena: Arena, fee: i64) -> Result<Plan<Self>> {
        let host = self.active_profile();
        self.tournaments.check_creation(fee, &host.account, &self.rules)?;
        let host_id = host.id;
        let plan = plan_tournament_change(move |manager, context| {
            manager.create_tournament(mode, arena, fee, host_id, context)
        });
        Ok(plan.update_receipt(|receipt| {
            receipt.cost = fee;
            receipt.tournament = Some(self.tournaments.next_tournament_id());
            receipt.entrant = Some(HOST_ENTRANT_ID);
        }))
    }

    fn plan_daily_challenge(&self, fee: i64) -> Result<Plan<Self>> {
        let date = self.clock.date;
        let plan = self.plan_tournament_creation(TournamentMode::FreeForAll, Arena::from_date(date), fee)?;
        Ok(plan.append_step(move |world| {
            world.apply_tournament_change(|manager, context| manager.configure_daily_challenge(date, context.rules));
        }))
    }

    /// Plans a tournament with no fee against the run in `challenge_code`.
    fn plan_code_challenge(&self, challenge_code: &str) -> Result<Plan<Self>> {
        self.plan_ghost_race(code::verify_code(&self.rules, challenge_code)?)
    }

    pub(super) fn plan_ghost_race(&self, verified_code: code::VerifiedCode) -> Result<Plan<Self>> {
        let plan = self.plan_tournament_creation(TournamentMode::FreeForAll, verified_code.arena, 0)?;
        Ok(plan.append_step(|world| world.apply_tournament_change(|manager, _| manager.add_ghost(verified_code))))
    }

    fn plan_fee_change(&self, fee: i64) -> Result<Plan<Self>> {
        let lobby = self.require_hosted_lobby()?;
        lobby.check_fee_change(fee, &self.active_profile().account, &self.rules)?;
        let plan = plan_tournament_change(move |manager, context| manager.set_fee(fee, context));
        Ok(plan.update_receipt(|receipt| {
            receipt.cost = fee;
            receipt.refund = lobby.fee;
        }))
    }

    fn plan_join(&self, profile_id: ProfileId) -> Result<Plan<Self>> {
        let lobby = self.tournaments.require_lobby()?;
        let profile_index = self.find_profile_index(profile_id)?;
        self.tournaments.require_not_entered(profile_id)?;
        lobby.check_capacity()?;
        self.profiles[profile_index].account.wallet.check_balance(EntryKind::EntryFee, lobby.fee)?;
        let plan = plan_tournament_change(move |manager, context| manager.add_human(profile_id, context));
        Ok(plan.update_receipt(|receipt| {
            receipt.cost = lobby.fee;
            receipt.entrant = Some(lobby.next_entrant_id().get());
        }))
    }

    fn plan_new_bot(&self, strength: BotStrength) -> Result<Plan<Self>> {
        let lobby = self.require_hosted_lobby()?;
        lobby.check_new_bot()?;
        let plan = plan_tournament_change(move |manager, context| manager.add_bot(strength, context.rules));
        Ok(plan.update_receipt(|receipt| receipt.entrant = Some(lobby.next_entrant_id().get())))
    }

    fn plan_team_change(&self, entrant_id: EntrantId, team: Team) -> Result<Plan<Self>> {
        self.tournaments.require_lobby()?.check_team_change(entrant_id, team)?;
        Ok(plan_tournament_change(move |manager, _| manager.set_team(entrant_id, team)))
    }

    fn plan_kick(&self, entrant_id: EntrantId) -> Result<Plan<Self>> {
        let lobby = self.require_hosted_lobby()?;
        lobby.check_kick(entrant_id)?;
        Ok(plan_entrant_removal(lobby, lobby.find_entrant(entrant_id)?))
    }

    /// Plans the removal of `profile_id` from the lobby. If it is the host, the tournament is cancelled.
    fn plan_leave(&self, profile_id: ProfileId) -> Result<Plan<Self>> {
        let lobby = self.tournaments.require_lobby()?;
        let entrant = lobby.find_entrant_by_profile(profile_id)?;
        Ok(if profile_id == lobby.host_id { plan_cancellation(lobby) } else { plan_entrant_removal(lobby, entrant) })
    }

    fn plan_tournament_start(&self) -> Result<Plan<Self>> {
        self.require_hosted_lobby()?.check_start()?;
        Ok(plan_tournament_change(|manager, _| manager.start_tournament()))
    }

    fn plan_turn_start(&self) -> Result<Plan<Self>> {
        let tournament = self.tournaments.require_started()?;
        self.require_no_turn()?;
        let entrant_id = tournament.find_current_entrant().ok_or(GameError::NothingToDo)?.id;
        let plan = Plan::without_cost(move |world: &mut Self| {
            world.tournaments.last_timeout_at = None;
            world.tournaments.begin_turn(&world.rules, entrant_id, world.clock.now, world.clock.discontinuity_count);
        });
        Ok(plan.update_receipt(|receipt| receipt.entrant = Some(entrant_id.get())))
    }

    fn plan_turn_end(&self) -> Result<Plan<Self>> {
        require(self.tournaments.turn().is_some(), GameError::NoTurn)?;
        Ok(plan_tournament_change(|manager, context| manager.end_turn(context.events)))
    }

    /// Plans for `profile_id` to give up, or for the current entrant if it is `None`.
    fn plan_forfeit(&self, profile_id: Option<ProfileId>) -> Result<Plan<Self>> {
        let tournament = self.tournaments.require_started()?;
        let current_profile_id = tournament.find_current_entrant().and_then(Entrant::profile_id);
        let profile_id = profile_id.or(current_profile_id).ok_or(GameError::NothingToDo)?;
        let entrant_id = tournament.require_unfinished_entrant(profile_id)?.id;
        let plan = plan_tournament_change(move |manager, _| manager.forfeit_turn(entrant_id));
        Ok(plan.update_receipt(|receipt| receipt.entrant = Some(entrant_id.get())))
    }

    fn plan_settlement(&self) -> Result<Plan<Self>> {
        self.tournaments.check_payout()?;
        Ok(plan_tournament_change(TournamentManager::settle_tournament))
    }

    pub(super) fn require_no_turn(&self) -> Result<()> {
        require(self.tournaments.turn().is_none(), GameError::TurnUnderWay)
    }

    /// Checks that every human entrant of the open tournament has a profile, and audits the pool against the wallets.
    pub fn audit_tournaments(&self) -> AuditResult {
        if let Some(timeout_at) = self.tournaments.last_timeout_at {
            AuditSubject::Tournaments.check_range("last timeout", timeout_at, ElapsedTime::ZERO..=self.clock.now)?;
        }
        let entrants = self.tournaments.current.iter().flat_map(|tournament| &tournament.entrants);
        for profile_id in entrants.filter_map(Entrant::profile_id) {
            self.find_profile_index(profile_id).map_err(|_| {
                AuditSubject::Tournaments.build_error("an entrant's profile id", profile_id, "an existing profile")
            })?;
        }
        self.tournaments.audit(self.profiles.iter().map(|profile| &profile.account.wallet))
    }

    /// Simulates the active turn, if any, up to `end_time`. Returns the effort used.
    pub(super) fn run_arena(&mut self, end_time: ElapsedTime) -> i64 {
        let Some(active_turn) = &mut self.tournaments.active_turn else { return 0 };
        active_turn.turn.zoo.set_observed(self.absence.is_none());
        active_turn.turn.run_until(end_time - active_turn.start_time)
    }

    /// Ends the active turn if its time is over, or after a clock discontinuity. Without the second condition, a
    /// player could pause a turn by setting the clock back.
    pub(super) fn end_turn_if_due(&mut self) {
        let Some(active_turn) = &self.tournaments.active_turn else { return };
        let has_discontinuity = active_turn.discontinuity_count != self.clock.discontinuity_count;
        if active_turn.turn.is_over() || has_discontinuity {
            self.tournaments.end_turn(&mut self.events);
            self.tournaments.last_timeout_at = Some(self.clock.now);
        }
    }

    /// Prevents a started tournament from comparing turns played under different arena rules. If only bots remain,
    /// they finish under the current rules; otherwise the tournament is cancelled and refunded.
    pub(super) fn prepare_tournament_for_rules(&mut self, new_rules: &Rules) {
        if self.tournaments.require_started().is_err() || new_rules.arena_digest() == self.rules.arena_digest() {
            return;
        }
        if self.tournaments.is_awaiting_payout() {
            self.tournaments.run_bots(&self.rules, i64::MAX);
        } else {
            self.cancel_tournament();
        }
    }

    pub(super) fn cancel_tournament(&mut self) {
        self.apply_tournament_change(TournamentManager::cancel_tournament);
    }
}

/// Returns a plan that calls `change`, with an empty receipt.
fn plan_tournament_change(
    change: impl FnOnce(&mut TournamentManager, &mut TournamentContext<'_>) + 'static,
) -> Plan<World> {
    Plan::without_cost(|world: &mut World| world.apply_tournament_change(change))
}

fn plan_cancellation(lobby: &Tournament) -> Plan<World> {
    let plan = plan_tournament_change(TournamentManager::cancel_tournament);
    plan.update_receipt(|receipt| receipt.refund = lobby.prize_pool())
}

fn plan_entrant_removal(lobby: &Tournament, entrant: &Entrant) -> Plan<World> {
    let entrant_id = entrant.id;
    let refund = if entrant.is_human() { lobby.fee } else { 0 };
    let plan = plan_tournament_change(move |manager, context| manager.remove_entrant(entrant_id, context));
    plan.update_receipt(|receipt| receipt.refund = refund)
}
