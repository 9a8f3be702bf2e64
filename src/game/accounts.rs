//! Plans the commands of [`CommandScope::Account`](crate::model::CommandScope::Account), including their effects on
//! the active profile's zoo and on the membership.

use super::World;
use super::commands::{lift_zoo_plan, panic_on_unhandled_command};
use super::membership::StatusChangeCause;
use crate::account::Account;
use crate::ledger::EntryKind;
use crate::model::{
    Command, CosmeticSlot, GameError, MAX_COINS, MS_PER_HOUR, Plan, Receipt, Result, TemporaryPass, require,
    require_within,
};

impl World {
    pub(super) fn plan_account_command(&self, command: &Command) -> Result<Plan<Self>> {
        let account = &self.active_profile().account;
        let rules = &self.rules;
        let wall_time = self.clock.wall_time();
        match *command {
            Command::Invest { coins } => self.plan_investment(coins),
            Command::DrawDividend => self.plan_dividend(),
            Command::ClaimGoal { ref goal } => self.plan_goal_claim(goal),
            Command::ClaimDailyBonus => {
                account.plan_daily_bonus(self.clock.reward_date(), rules, wall_time).map(lift_account_plan)
            }
            Command::ClaimPassTier { tier } => self.plan_tier_claim(tier),
            Command::UseTemporaryPass { pass } => self.plan_temporary_pass(pass),
            Command::BuyCosmetic { ref item } => {
                account.plan_cosmetic_purchase(item, rules, wall_time).map(lift_account_plan)
            }
            Command::Wear { ref item } => account.plan_equip(item, rules).map(lift_account_plan),
            Command::TakeOff { slot } => account.plan_unequip(slot).map(lift_account_plan),
            Command::SetShopSkin { ref id, ref skin } => self.plan_shop_skin(id, skin.as_deref()),
            _ => panic_on_unhandled_command(command),
        }
    }

    /// Plans a transfer of `coins` from the wallet to the zoo's funds.
    fn plan_investment(&self, coins: i64) -> Result<Plan<Self>> {
        self.require_no_turn()?;
        require_within("coins", coins, 1..=MAX_COINS)?;
        self.active_profile().account.wallet.check_balance(EntryKind::Investment, coins)?;
        let wall_time = self.clock.wall_time();
        let receipt = Receipt { cost: coins, ..Receipt::default() };
        Ok(Plan::new(receipt, move |world: &mut Self| {
            let profile = world.active_profile_mut();
            profile.account.wallet.post_entry(wall_time, EntryKind::Investment, coins, "");
            profile.zoo.receive_investment(coins);
        }))
    }

    /// Plans the transfer of the current date's dividend from the zoo's funds to the wallet.
    fn plan_dividend(&self) -> Result<Plan<Self>> {
        let profile = self.active_profile();
        let plan = profile.account.plan_dividend(self.clock.reward_date(), &self.rules, self.clock.wall_time())?;
        let coins = plan.receipt.coins;
        profile.zoo.ledger().check_balance(EntryKind::DividendPaid, coins)?;
        Ok(lift_account_plan(plan).append_step(move |world| world.active_profile_mut().zoo.pay_dividend(coins)))
    }

    fn plan_goal_claim(&self, goal_id: &str) -> Result<Plan<Self>> {
        let profile = self.active_profile();
        require(!profile.zoo.is_sandbox(), GameError::NotAllowedHere)?;
        let wall_time = self.clock.wall_time();
        let plan =
            profile.account.plan_goal_claim(goal_id, &self.rules, wall_time, |stat| profile.zoo.get_goal_stat(stat))?;
        // Clearing the undo stack prevents a refund of the purchase that completed the goal.
        Ok(lift_account_plan(plan).append_step(|world| world.active_profile_mut().zoo.clear_undo_stack()))
    }

    fn plan_temporary_pass(&self, pass: TemporaryPass) -> Result<Plan<Self>> {
        require(self.active_profile().account.passes.temporary_pass_counts[pass] > 0, GameError::NoPassHeld)?;
        Ok(Plan::without_cost(move |world: &mut Self| {
            world.active_profile_mut().account.passes.temporary_pass_counts[pass] -= 1;
            world.membership.add_pass_time(world.rules.vip.pass_hours[pass] * MS_PER_HOUR);
            world.update_membership_status(StatusChangeCause::Command);
        }))
    }

    /// Plans to set the skin of `shop_id`, or to remove it if `skin_id` is `None`. Not allowed during a turn.
    ///
    /// The zoo receives only the skin's biome. Seasonal skins have none, so VIP never affects sales.
    fn plan_shop_skin(&self, shop_id: &str, skin_id: Option<&str>) -> Result<Plan<Self>> {
        require(self.tournaments.turn().is_none(), GameError::NotAllowedHere)?;
        let profile = self.active_profile();
        let (_, shop) = profile.zoo.find_shop(shop_id)?;
        if let Some(skin_id) = skin_id {
            let slot = profile.account.require_usable_cosmetic(skin_id, &self.rules)?;
            require(slot == CosmeticSlot::ShopSkin, GameError::WrongSlot { slot })?;
        }
        let biome = skin_id.and_then(|skin_id| self.rules.boutique.get(skin_id)?.biome);
        let plan = lift_zoo_plan(profile.zoo.plan_set_skin_biome(shop_id, biome)?);

        let canonical_shop_id = shop.id.to_string();
        let skin_id = skin_id.map(str::to_owned);
        Ok(plan.append_step(|world| {
            let shop_skins = &mut world.active_profile_mut().account.cosmetics.shop_skins;
            match skin_id {
                Some(skin_id) => shop_skins.insert(canonical_shop_id, skin_id),
                None => shop_skins.remove(&canonical_shop_id),
            };
        }))
    }
}

/// Converts a plan for the active profile's account into a plan for the world.
fn lift_account_plan(plan: Plan<Account>) -> Plan<World> {
    plan.lift_to_parent(|world: &mut World| &mut world.active_profile_mut().account)
}
