//! The rewards that can be claimed once per local date: the VIP bonus and the dividend.

use std::collections::BTreeSet;

use super::{Account, Date};
use crate::ledger::EntryKind;
use crate::model::{GameError, Plan, Receipt, Result, UnixTime, require};
use crate::rules::Rules;

impl Account {
    /// Returns the dividend in coins at the player's current level.
    pub fn compute_dividend(&self, rules: &Rules) -> i64 {
        let levels_gained = i64::from(self.compute_level(rules) - 1);
        let uncapped_coins = rules.dividend.base + rules.dividend.per_level * levels_gained;
        uncapped_coins.min(rules.dividend.most)
    }

    /// Plans the VIP bonus for `date`, and for the dates that a late renewal left owed. Fails with `VipRequired` or
    /// `AlreadyClaimed`.
    pub fn plan_daily_bonus(&self, date: Date, rules: &Rules, wall_time: UnixTime) -> Result<Plan<Self>> {
        require(self.membership_status.is_vip, GameError::VipRequired)?;
        let mut dates = self.missed_benefits.owed_bonus_dates.clone();
        dates.insert(date);
        let plan = self.plan_daily_reward(EntryKind::VipBonus, rules.vip.daily_bonus, dates, wall_time)?;
        Ok(plan.append_step(|account| account.missed_benefits.owed_bonus_dates.clear()))
    }

    /// Plans the wallet credit of the dividend for `date`; the caller debits the zoo. Fails with `AlreadyClaimed`.
    pub fn plan_dividend(&self, date: Date, rules: &Rules, wall_time: UnixTime) -> Result<Plan<Self>> {
        let coins = self.compute_dividend(rules);
        let plan = self.plan_daily_reward(EntryKind::Dividend, coins, BTreeSet::from([date]), wall_time)?;
        Ok(plan.append_step(move |account| {
            if !account.membership_status.is_vip {
                account.missed_benefits.record_dividend(date, wall_time);
            }
        }))
    }

    /// Plans a payment of `coins_per_date` for each of `dates` that has not been paid.
    fn plan_daily_reward(
        &self,
        kind: EntryKind,
        coins_per_date: i64,
        mut dates: BTreeSet<Date>,
        wall_time: UnixTime,
    ) -> Result<Plan<Self>> {
        let reward_id = kind.to_string();
        dates.retain(|&date| !self.paid_dates.has_paid(&reward_id, date));
        require(!dates.is_empty(), GameError::AlreadyClaimed)?;
        let coins = coins_per_date * dates.len() as i64;
        let receipt = Receipt { coins, ..Receipt::default() };
        Ok(Plan::new(receipt, move |account: &mut Self| {
            for date in dates {
                account.paid_dates.record_payment(&reward_id, date);
            }
            account.wallet.post_entry(wall_time, kind, coins, "");
        }))
    }
}
