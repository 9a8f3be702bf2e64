//! Ledger accounts, and the kinds of entry that transfer coins between them.

use crate::model::define_enum;

define_enum! {
    /// An account that holds coins. The player owns `ZooFunds` and `Wallet`; the others are counterparties.
    LedgerAccount {
        /// The zoo's funds.
        ZooFunds,
        /// The profile's wallet.
        Wallet,
        /// The clearing account between a wallet and its zoo. Its balances in the two ledgers sum to 0.
        Transfers,
        /// The source of opening balances.
        Founder,
        /// The source of ticket and shop revenue.
        Visitors,
        /// Receives building costs and pays their refunds.
        Builders,
        /// Receives the costs of stock, animal care, enrichment, promotions and research.
        Suppliers,
        /// Receives wages and hiring fees.
        Staff,
        /// Sells and rehomes animals.
        OtherZoos,
        /// Pays grants and release rewards.
        Town,
        /// Pays goal, pass and VIP rewards.
        Rewards,
        /// Receives the price of cosmetics.
        Boutique,
        /// The clearing account between wallets and the prize pool. Its balances in all ledgers sum to 0.
        Entries,
        /// The open tournament's prize pool.
        Pool,
        /// Receives the part of a pool that is not paid as prizes.
        House,
        /// Pays sponsor bonuses.
        Sponsor,
    }
}

define_enum! {
    /// The reason for a transfer of coins. Each kind has a fixed payer and payee.
    EntryKind {
        /// A new zoo's initial funds.
        OpeningFunds,
        /// Admission revenue.
        Tickets,
        /// Shop revenue.
        Sales,
        /// The cost of shop stock.
        Restocking,
        /// The cost of animal food.
        AnimalFood,
        /// The cost of cleaning and veterinary care.
        AnimalCare,
        /// Employees' daily wages.
        Wages,
        /// The cost of a building command.
        Building,
        /// The reversal of `Building` by an undo.
        BuildingUndone,
        /// A demolition refund.
        Demolition,
        /// The reversal of `Demolition` by an undo.
        DemolitionUndone,
        /// The cost of an enrichment level.
        Enrichment,
        /// A shop promotion's fee.
        Promotion,
        /// The cost of a research topic.
        Research,
        /// A hiring fee.
        Hiring,
        /// The price of an animal.
        AnimalBought,
        /// The refund for a rehomed animal.
        AnimalRehomed,
        /// The reward for a released animal.
        AnimalReleased,
        /// The town's grant.
        Grant,
        /// An investment, in the zoo's ledger.
        InvestmentReceived,
        /// A dividend, in the zoo's ledger.
        DividendPaid,
        /// A new wallet's initial balance.
        OpeningWallet,
        /// An investment, in the wallet's ledger.
        Investment,
        /// A dividend, in the wallet's ledger.
        Dividend,
        /// A goal's reward.
        GoalReward,
        /// A seasonal pass tier's reward.
        PassReward,
        /// The daily VIP bonus.
        VipBonus,
        /// The price of a cosmetic.
        Boutique,
        /// An entry fee, in the wallet's ledger.
        EntryFee,
        /// A refunded entry fee, in the wallet's ledger.
        FeeRefund,
        /// A prize, in the wallet's ledger.
        Prize,
        /// The sponsor's bonus for a win.
        SponsorBonus,
        /// An entry fee, in the tournament ledger.
        FeePooled,
        /// A refunded entry fee, in the tournament ledger.
        FeeReturned,
        /// A prize, in the tournament ledger.
        PrizePaid,
        /// The unpaid part of a pool, in the tournament ledger.
        HouseShare,
    }
}

impl EntryKind {
    /// Returns the payer and the payee, in that order.
    pub const fn accounts(self) -> (LedgerAccount, LedgerAccount) {
        use LedgerAccount::{
            Boutique, Builders, Entries, Founder, House, OtherZoos, Pool, Rewards, Sponsor, Staff, Suppliers, Town,
            Transfers, Visitors, Wallet, ZooFunds,
        };

        match self {
            Self::OpeningFunds => (Founder, ZooFunds),
            Self::Tickets | Self::Sales => (Visitors, ZooFunds),
            Self::Restocking
            | Self::AnimalFood
            | Self::AnimalCare
            | Self::Enrichment
            | Self::Promotion
            | Self::Research => (ZooFunds, Suppliers),
            Self::Wages | Self::Hiring => (ZooFunds, Staff),
            Self::Building | Self::DemolitionUndone => (ZooFunds, Builders),
            Self::BuildingUndone | Self::Demolition => (Builders, ZooFunds),
            Self::AnimalBought => (ZooFunds, OtherZoos),
            Self::AnimalRehomed => (OtherZoos, ZooFunds),
            Self::AnimalReleased | Self::Grant => (Town, ZooFunds),
            Self::InvestmentReceived => (Transfers, ZooFunds),
            Self::OpeningWallet => (Founder, Wallet),
            Self::Investment => (Wallet, Transfers),
            Self::DividendPaid => (ZooFunds, Transfers),
            Self::Dividend => (Transfers, Wallet),
            Self::GoalReward | Self::PassReward | Self::VipBonus => (Rewards, Wallet),
            Self::Boutique => (Wallet, Boutique),
            Self::EntryFee => (Wallet, Entries),
            Self::FeeRefund | Self::Prize => (Entries, Wallet),
            Self::SponsorBonus => (Sponsor, Wallet),
            Self::FeePooled => (Entries, Pool),
            Self::FeeReturned | Self::PrizePaid => (Pool, Entries),
            Self::HouseShare => (Pool, House),
        }
    }

    /// Returns whether this is operating revenue or an operating cost. These are summed into one entry per game day.
    pub const fn is_routine(self) -> bool {
        matches!(
            self,
            Self::Tickets | Self::Sales | Self::Restocking | Self::AnimalFood | Self::AnimalCare | Self::Wages
        )
    }

    /// Returns -1 if the player owns the paying account, and 1 otherwise.
    pub const fn sign(self) -> i64 {
        let (payer, _) = self.accounts();
        if payer.is_owned() { -1 } else { 1 }
    }
}

impl LedgerAccount {
    /// Returns whether the player owns this account, in which case its balance is never negative.
    pub const fn is_owned(self) -> bool {
        matches!(self, Self::ZooFunds | Self::Wallet)
    }
}
