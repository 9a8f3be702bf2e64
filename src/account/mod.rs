//! A player's state outside the zoo (name, wallet, XP, goals, passes and cosmetics), and the VIP membership that all
//! profiles of a save share. This module reads the zoo only through [`Stat`] values.

mod billing_period;
mod cosmetics;
mod daily_rewards;
mod dates;
mod entitlements;
mod goals;
mod intervals;
mod membership;
mod missed_benefits;
mod pass;
mod purchase;
mod reached_goals;
mod replay;
mod xp;

use serde::{Deserialize, Serialize};

use crate::ledger::{Ledger, LedgerAccount};
use crate::model::{Counts, Stat};
use crate::rules::Rules;
use cosmetics::CosmeticInventory;
pub use cosmetics::CosmeticState;
pub(crate) use dates::{Date, PaidDates};
pub(crate) use entitlements::{Entitlements, MAX_PURCHASES, TrackedPurchase};
pub use goals::GoalKind;
use goals::GoalState;
use intervals::IntervalSet;
pub(crate) use intervals::TimeInterval;
pub(crate) use membership::{ClockState, Membership, MembershipStatus};
use missed_benefits::MissedBenefits;
use pass::PassState;
pub(crate) use pass::{PassSeason, find_tier_temporary_pass};
pub(crate) use purchase::{PurchaseRecord, check_purchase, check_purchase_limits};
pub(crate) use reached_goals::GoalTransition;
use xp::BASE_XP_PERCENT;

/// One profile's wallet, progress and possessions.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Account {
    /// Stored in an SQL column instead of the checkpoint blob.
    #[serde(skip)]
    pub name: String,
    /// Stored as SQL rows instead of in the checkpoint blob.
    #[serde(skip)]
    pub wallet: Ledger,
    #[serde(rename = "paid")]
    pub paid_dates: PaidDates,
    /// Selects each date's quests.
    seed: u64,
    /// Total XP in hundredths, so that applying `xp_percent` needs no rounding.
    xp_hundredths: i64,
    /// The zoo's counters at the last call of [`Self::collect_xp`].
    #[serde(rename = "counted")]
    credited_counters: Counts<Stat>,
    goals: GoalState,
    #[serde(rename = "standing")]
    pub membership_status: MembershipStatus,
    /// The XP multiplier that `membership_status` grants.
    xp_percent: i64,
    pub passes: PassState,
    #[serde(rename = "wardrobe")]
    pub cosmetics: CosmeticInventory,
    #[serde(default)]
    missed_benefits: MissedBenefits,
}

impl Account {
    /// Creates an account with an empty wallet. `counters` is the baseline for XP and for the quests of `date`.
    pub fn new(name: String, seed: u64, date: Date, counters: &Counts<Stat>, rules: &Rules) -> Self {
        Self {
            name,
            wallet: Ledger::default(),
            paid_dates: PaidDates::default(),
            seed,
            xp_hundredths: 0,
            credited_counters: counters.clone(),
            goals: GoalState::new(date, counters),
            membership_status: MembershipStatus::default(),
            xp_percent: BASE_XP_PERCENT,
            passes: PassState::default(),
            cosmetics: CosmeticInventory::new(seed, rules),
            missed_benefits: MissedBenefits::default(),
        }
    }

    /// Applies `status` and its XP multiplier.
    pub fn set_membership_status(&mut self, status: MembershipStatus, rules: &Rules) {
        self.membership_status = status;
        self.xp_percent = if status.is_vip { rules.vip.xp_percent } else { BASE_XP_PERCENT };
    }

    pub fn wallet_balance(&self) -> i64 {
        self.wallet.balances[LedgerAccount::Wallet]
    }
}
