//! The lobby stage: entrants, fees, teams and refunds.
//!
//! Each `check_` method validates a change. The method that applies the change assumes that its check has passed.

use super::code::VerifiedCode;
use super::{Arena, Entrant, MAX_ENTRANTS, Player, Run, Tournament, TournamentContext, TournamentManager};
use crate::account::{Account, Date};
use crate::ledger::EntryKind;
use crate::model::{
    BotStrength, EntrantId, Event, GameError, ProfileId, Result, Team, Thing, TournamentMode, TournamentStage,
    TurnStage, require, require_capacity, require_within,
};
use crate::rules::Rules;

const MIN_ENTRANTS: i32 = 2;
/// The largest allowed difference between the teams' numbers of humans.
const MAX_TEAM_IMBALANCE: u32 = 1;

/// The direction in which an entry fee moves between a wallet and the prize pool.
#[derive(Clone, Copy)]
enum FeeTransfer {
    Charge,
    Refund,
}

impl Tournament {
    /// The id that the next entrant will get.
    pub fn next_entrant_id(&self) -> EntrantId {
        EntrantId::new(self.last_entrant_id + 1)
    }

    pub(super) fn iter_team_members(&self, team: Team) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(move |entrant| entrant.team == Some(team))
    }

    pub fn count_team_entrants(&self, team: Team) -> i32 {
        self.iter_team_members(team).count() as i32
    }

    pub fn count_team_humans(&self, team: Team) -> i32 {
        self.iter_team_members(team).filter(|member| member.is_human()).count() as i32
    }

    /// Returns the team with fewer humans for a human `player`, and the team with fewer entrants for any other. The
    /// other count breaks a tie. Returns `None` if the mode has no teams.
    fn choose_team(&self, player: Player) -> Option<Team> {
        if self.mode != TournamentMode::Teams {
            return None;
        }
        Team::ALL.iter().copied().min_by_key(|&team| {
            let human_count = self.count_team_humans(team);
            let entrant_count = self.count_team_entrants(team);
            match player {
                Player::Human(_) => (human_count, entrant_count),
                Player::Bot(_) | Player::Ghost => (entrant_count, human_count),
            }
        })
    }

    fn add_entrant(&mut self, player: Player, name: String) -> &mut Entrant {
        let team = self.choose_team(player);
        let id = self.next_entrant_id();
        self.last_entrant_id = id.get();
        let entrant = Entrant { id, player, name, team, stage: TurnStage::Waiting, run: Run::default(), award: None };
        self.entrants.push(entrant);
        self.entrant_mut(id)
    }

    /// Checks that there are fewer than [`MAX_ENTRANTS`] entrants.
    pub fn check_capacity(&self) -> Result<()> {
        require_capacity(Thing::Entrant, self.entrants.len(), MAX_ENTRANTS as usize)
    }

    /// Checks that a bot can be added. A daily challenge has the same bots for every player.
    pub fn check_new_bot(&self) -> Result<()> {
        require(self.daily_date.is_none(), GameError::NotAllowedHere)?;
        self.check_capacity()
    }

    /// Checks that `entrant_id` is not the host, a ghost, or a bot of a daily challenge.
    pub fn check_kick(&self, entrant_id: EntrantId) -> Result<()> {
        let can_kick = match self.find_entrant(entrant_id)?.player {
            Player::Human(profile_id) => profile_id != self.host_id,
            Player::Bot(_) => self.daily_date.is_none(),
            Player::Ghost => false,
        };
        require(can_kick, GameError::CannotKick)
    }

    pub fn check_team_change(&self, entrant_id: EntrantId, team: Team) -> Result<()> {
        require(self.mode == TournamentMode::Teams, GameError::NotAllowedHere)?;
        let entrant = self.find_entrant(entrant_id)?;
        require(entrant.team != Some(team), GameError::NothingToDo)
    }

    /// Checks that the entry fee can change to `fee`. The host must be the only human entrant, so that nobody is
    /// charged a fee other than the one at which they joined.
    pub fn check_fee_change(&self, fee: i64, host_account: &Account, rules: &Rules) -> Result<()> {
        require(!self.is_friendly(), GameError::NotAllowedHere)?;
        require_within("fee", fee, 0..=rules.tournaments.max_fee)?;
        require(fee != self.fee, GameError::NothingToDo)?;
        require(self.iter_human_entrants().count() == 1, GameError::FeeIsFixed)?;
        let balance_after_refund = host_account.wallet_balance() + self.fee;
        require(
            fee <= balance_after_refund,
            GameError::InsufficientFunds { required: fee, current: balance_after_refund },
        )
    }

    /// Checks that there are enough entrants, and that any teams are non-empty and balanced.
    pub fn check_start(&self) -> Result<()> {
        let entrant_count = self.entrants.len() as i32;
        if entrant_count < MIN_ENTRANTS {
            return Err(GameError::TooFewEntrants { required: MIN_ENTRANTS, current: entrant_count });
        }
        if self.mode != TournamentMode::Teams {
            return Ok(());
        }
        for &team in Team::ALL {
            require(self.count_team_entrants(team) > 0, GameError::TeamEmpty { team })?;
        }
        let red = self.count_team_humans(Team::Red);
        let blue = self.count_team_humans(Team::Blue);
        require(red.abs_diff(blue) <= MAX_TEAM_IMBALANCE, GameError::TeamsUneven { red, blue })
    }
}

impl TournamentManager {
    /// Returns the open tournament if it has not started. Fails with `NoTournament` or `TournamentStarted`.
    pub fn require_lobby(&self) -> Result<&Tournament> {
        let tournament = self.require_open()?;
        require(tournament.stage == TournamentStage::Lobby, GameError::TournamentStarted)?;
        Ok(tournament)
    }

    /// The id that the next tournament will get.
    pub fn next_tournament_id(&self) -> i32 {
        self.last_tournament_id + 1
    }

    /// Checks that no tournament is open, and that `fee` is in range and affordable for `host_account`.
    pub fn check_creation(&self, fee: i64, host_account: &Account, rules: &Rules) -> Result<()> {
        require(self.current.is_none(), GameError::TournamentOpen)?;
        require_within("fee", fee, 0..=rules.tournaments.max_fee)?;
        host_account.wallet.check_balance(EntryKind::EntryFee, fee)
    }

    /// Opens a lobby with `host_id` as its first entrant, and charges the host `fee`.
    pub fn create_tournament(
        &mut self,
        mode: TournamentMode,
        arena: Arena,
        fee: i64,
        host_id: ProfileId,
        context: &mut TournamentContext<'_>,
    ) {
        self.last_tournament_id = self.next_tournament_id();
        self.current = Some(Tournament {
            id: self.last_tournament_id,
            stage: TournamentStage::Lobby,
            mode,
            arena,
            fee,
            host_id,
            daily_date: None,
            entrants: Vec::new(),
            last_entrant_id: 0,
            ended_at: None,
        });
        self.add_human(host_id, context);
    }

    /// Marks the open lobby as the daily challenge of `date`, and adds the daily bots.
    pub fn configure_daily_challenge(&mut self, date: Date, rules: &Rules) {
        self.current_mut().daily_date = Some(date);
        for &strength in &rules.tournaments.daily_bots {
            self.add_bot(strength, rules);
        }
    }

    /// Adds an entrant who has already played the run of `verified_code`.
    pub fn add_ghost(&mut self, verified_code: VerifiedCode) {
        let ghost = self.current_mut().add_entrant(Player::Ghost, verified_code.name);
        ghost.record_run(verified_code.run);
    }

    /// Adds a bot with the first of `rules.tournaments.bot_names`, which `Tournament::resolve_names` makes unique.
    pub fn add_bot(&mut self, strength: BotStrength, rules: &Rules) {
        let name = rules.tournaments.bot_names[0].clone();
        self.current_mut().add_entrant(Player::Bot(strength), name);
    }

    /// Adds `profile_id` as an entrant, and charges it the entry fee.
    pub fn add_human(&mut self, profile_id: ProfileId, context: &mut TournamentContext<'_>) {
        let name = context.account_mut(profile_id).name.clone();
        self.current_mut().add_entrant(Player::Human(profile_id), name);
        self.transfer_fee(profile_id, FeeTransfer::Charge, context);
    }

    /// Refunds the host's previous fee, and charges `fee` instead.
    pub fn set_fee(&mut self, fee: i64, context: &mut TournamentContext<'_>) {
        let host_id = self.current_mut().host_id;
        self.transfer_fee(host_id, FeeTransfer::Refund, context);
        self.current_mut().fee = fee;
        self.transfer_fee(host_id, FeeTransfer::Charge, context);
    }

    pub fn set_team(&mut self, entrant_id: EntrantId, team: Team) {
        self.current_mut().entrant_mut(entrant_id).team = Some(team);
    }

    /// Removes `entrant_id`, and refunds its fee if it is human.
    pub fn remove_entrant(&mut self, entrant_id: EntrantId, context: &mut TournamentContext<'_>) {
        if let Some(profile_id) = self.current_mut().entrant_mut(entrant_id).profile_id() {
            self.transfer_fee(profile_id, FeeTransfer::Refund, context);
        }
        self.current_mut().entrants.retain(|entrant| entrant.id != entrant_id);
    }

    /// Refunds every fee and ends the open tournament, at any stage.
    pub fn cancel_tournament(&mut self, context: &mut TournamentContext<'_>) {
        let tournament = self.current_mut();
        let tournament_id = tournament.id;
        let profile_ids: Vec<ProfileId> = tournament.entrants.iter().filter_map(Entrant::profile_id).collect();
        for profile_id in profile_ids {
            self.transfer_fee(profile_id, FeeTransfer::Refund, context);
        }
        context.events.push(Event::TournamentCancelled { tournament: tournament_id });
        self.archive_current(TournamentStage::Cancelled, context.wall_time);
    }

    pub fn start_tournament(&mut self) {
        self.current_mut().stage = TournamentStage::Playing;
    }

    /// Posts the entry fee to both the wallet of `profile_id` and the pool's ledger.
    fn transfer_fee(&mut self, profile_id: ProfileId, transfer: FeeTransfer, context: &mut TournamentContext<'_>) {
        let (wallet_entry_kind, pool_entry_kind) = match transfer {
            FeeTransfer::Charge => (EntryKind::EntryFee, EntryKind::FeePooled),
            FeeTransfer::Refund => (EntryKind::FeeRefund, EntryKind::FeeReturned),
        };
        let tournament = self.current_mut();
        let fee = tournament.fee;
        let subject = tournament.format_ledger_subject();
        let wall_time = context.wall_time;
        let account = context.account_mut(profile_id);
        account.wallet.post_entry(wall_time, wallet_entry_kind, fee, &subject);
        self.ledger.post_entry(wall_time, pool_entry_kind, fee, &format!("{subject}, {}", account.name));
    }
}
