//! The profiles of a save, and the commands that add, switch, rename and remove them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::commands::panic_on_unhandled_command;
use super::{Clock, NewGame, World};
use crate::account::{Account, MembershipStatus};
use crate::ledger::EntryKind;
use crate::model::{
    Command, ElapsedTime, GameError, MAX_COINS, Plan, ProfileId, Receipt, Result, Thing, UnixTime, require,
    require_capacity, require_within, validate_name,
};
use crate::rules::Rules;
use crate::zoo::{MapKind, Zoo};

/// The maximum number of profiles in a save. Only the first this many profiles receive an opening wallet balance, so
/// that removing and adding profiles creates no coins.
pub const MAX_PROFILES: i32 = 8;

const FIRST_PROFILE_ID: i32 = 1;
/// An added profile's seed is the world's seed plus its id times this, which keeps it distinct from any 32-bit seed.
const SEED_OFFSET_PER_PROFILE: i64 = 2_i64.pow(32);

/// One player's account and zoo.
#[derive(Clone)]
pub(crate) struct Profile {
    /// Starts at 1, and is never reused.
    pub id: ProfileId,
    pub account: Account,
    pub zoo: Zoo,
    /// The time at which the zoo's simulation pauses, unless the player is present before then.
    pub sleeps_at: ElapsedTime,
}

impl Profile {
    /// Creates a profile with empty ledgers.
    fn new(
        id: ProfileId,
        setup: &NewGame,
        rules: &Arc<Rules>,
        clock: &Clock,
        status: MembershipStatus,
    ) -> Result<Self> {
        let name = validate_name(&setup.name)?;
        let seed = setup.seed as u64;
        let zoo = Zoo::from_map_kind(rules, seed, setup.map.unwrap_or(MapKind::Starter))?;
        let mut account = Account::new(name, seed, clock.reward_date(), zoo.counters(), rules);
        account.set_membership_status(status, rules);
        Ok(Self { id, account, zoo, sleeps_at: clock.now })
    }

    /// Creates the first profile of a new game, with its opening balances.
    pub(super) fn create_first(
        setup: &NewGame,
        rules: &Arc<Rules>,
        clock: &Clock,
        status: MembershipStatus,
    ) -> Result<Self> {
        let zoo_funds = setup.coins.unwrap_or(rules.coins.zoo_funds);
        let wallet_coins = setup.wallet.unwrap_or(rules.coins.wallet);
        require_within("coins", zoo_funds, 0..=MAX_COINS)?;
        require_within("wallet", wallet_coins, 0..=MAX_COINS)?;
        let mut profile = Self::new(ProfileId::new(FIRST_PROFILE_ID), setup, rules, clock, status)?;
        profile.post_opening_balances(zoo_funds, wallet_coins, clock.wall_time());
        Ok(profile)
    }

    fn post_opening_balances(&mut self, zoo_funds: i64, wallet_coins: i64, wall_time: UnixTime) {
        self.zoo.receive_opening_funds(zoo_funds);
        self.account.wallet.post_entry(wall_time, EntryKind::OpeningWallet, wallet_coins, "");
    }

    /// Returns the ids of the unclaimed one-time goals whose stat is at the target now. A sandbox has none.
    pub(super) fn list_met_goal_ids(&self, rules: &Rules) -> BTreeSet<String> {
        if self.zoo.is_sandbox() {
            return BTreeSet::new();
        }
        self.account.list_met_goal_ids(rules, |stat| self.zoo.get_goal_stat(stat))
    }

    pub(super) fn set_logging_muted(&mut self, is_muted: bool) {
        self.zoo.set_logging_muted(is_muted);
        self.account.wallet.is_logging_muted = is_muted;
    }
}

impl World {
    /// Returns the index of `profile_id` in `profiles`. Fails with `NotFound`.
    pub fn find_profile_index(&self, profile_id: ProfileId) -> Result<usize> {
        self.profiles
            .iter()
            .position(|profile| profile.id == profile_id)
            .ok_or_else(|| GameError::not_found(Thing::Profile, profile_id))
    }

    pub(super) fn plan_profile_command(&self, command: &Command) -> Result<Plan<Self>> {
        match *command {
            Command::AddProfile { ref name } => self.plan_new_profile(name),
            Command::SwitchProfile { profile } => self.plan_profile_switch(ProfileId::new(profile)),
            Command::RenameProfile { ref name } => self.plan_profile_rename(name),
            Command::RemoveProfile { profile } => self.plan_profile_removal(ProfileId::new(profile)),
            _ => panic_on_unhandled_command(command),
        }
    }

    fn plan_new_profile(&self, name: &str) -> Result<Plan<Self>> {
        require_capacity(Thing::Profile, self.profiles.len(), MAX_PROFILES as usize)?;
        let name = validate_name(name)?;
        let profile_id = ProfileId::new(self.last_profile_id + 1);
        let seed_offset = i64::from(profile_id.get()) * SEED_OFFSET_PER_PROFILE;
        let setup = NewGame::new((self.seed as i64).wrapping_add(seed_offset), &name);
        let receipt = Receipt { profile: Some(profile_id.get()), ..Receipt::default() };
        Ok(Plan::new(receipt, move |world: &mut Self| world.add_profile(profile_id, &setup)))
    }

    fn add_profile(&mut self, profile_id: ProfileId, setup: &NewGame) {
        let active_account = &self.active_profile().account;
        let mut profile = Profile::new(profile_id, setup, &self.rules, &self.clock, active_account.membership_status)
            .expect("the name was validated, and valid rules can build a starter zoo");
        profile.set_logging_muted(active_account.wallet.is_logging_muted);
        let wallet_coins = if profile_id.get() <= MAX_PROFILES { self.rules.coins.wallet } else { 0 };
        profile.post_opening_balances(self.rules.coins.zoo_funds, wallet_coins, self.clock.wall_time());
        profile.account.paid_dates = self.removed_paid_dates.pop().unwrap_or_default();
        self.last_profile_id = profile_id.get();
        self.profiles.push(profile);
    }

    fn plan_profile_switch(&self, profile_id: ProfileId) -> Result<Plan<Self>> {
        let profile_index = self.find_profile_index(profile_id)?;
        Ok(Plan::without_cost(move |world: &mut Self| world.active_profile_index = profile_index))
    }

    fn plan_profile_rename(&self, name: &str) -> Result<Plan<Self>> {
        let name = validate_name(name)?;
        Ok(Plan::without_cost(|world: &mut Self| {
            world.active_profile_mut().account.name = name;
            world.update_entrant_names();
        }))
    }

    fn plan_profile_removal(&self, profile_id: ProfileId) -> Result<Plan<Self>> {
        let profile_index = self.find_profile_index(profile_id)?;
        require(profile_index != self.active_profile_index, GameError::ProfileInUse)?;
        self.tournaments.require_not_entered(profile_id)?;
        Ok(Plan::without_cost(move |world: &mut Self| {
            let removed_account = world.profiles.remove(profile_index).account;
            world.profile_events.remove(&profile_id);
            world.tournaments.remove_profile(profile_id, &removed_account.wallet);
            world.removed_paid_dates.push(removed_account.paid_dates);
            if profile_index < world.active_profile_index {
                world.active_profile_index -= 1;
            }
            // Temporary passes are earned once for the save, so the unused ones stay in it.
            for (pass, count) in removed_account.passes.temporary_pass_counts.iter_nonzero() {
                world.active_profile_mut().account.passes.temporary_pass_counts[pass] += count;
            }
        }))
    }
}
