//! The properties of each command that dispatch, persistence and the UI depend on.

use super::Command;

/// The part of the game that validates and executes a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CommandScope {
    /// The visible zoo: the arena during a turn, otherwise the active profile's zoo. Only these commands are moves.
    Zoo,
    /// The active profile's account: its wallet, goals, pass and cosmetics.
    Account,
    /// The list of profiles.
    Profile,
    /// The VIP membership. These commands are also accepted during catch-up.
    Store,
    /// The tournament manager.
    Tournament,
}

/// How far a command's journal entry must be written before the command returns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    /// Written to the operating system, so it survives a process crash.
    Buffered,
    /// Synced to disk, so it also survives power loss. For commands that involve a store or a wallet, and for
    /// tournament commands that a player could gain from reverting.
    Synced,
}

/// The balance in which the UI labels a command's cost or reward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Currency {
    /// The zoo's funds. Also used by commands that show no price.
    Funds,
    /// The profile's wallet.
    Wallet,
}

/// The properties of a command that do not depend on its arguments or on the game state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct CommandMetadata {
    pub scope: CommandScope,
    pub durability: Durability,
    pub currency: Currency,
    /// Whether the UI asks before it performs the command. The question is the message `ask-<command tag>`.
    pub needs_confirmation: bool,
}

impl Command {
    /// Returns this command's properties. The match has no default arm, so a new command must be listed to compile.
    pub(crate) const fn metadata(&self) -> CommandMetadata {
        use CommandScope::{Account, Profile, Store, Tournament, Zoo};
        use Currency::{Funds, Wallet};
        use Durability::{Buffered, Synced};

        match self {
            Self::BuildShop { .. }
            | Self::UpgradeShop { .. }
            | Self::PromoteShop { .. }
            | Self::OpenShop { .. }
            | Self::LayPath { .. }
            | Self::DigWater { .. }
            | Self::PaintBiome { .. }
            | Self::PlaceFixture { .. }
            | Self::ClearArea { .. }
            | Self::MoveBuilding { .. }
            | Self::BuyPlot { .. }
            | Self::BuildEnclosure { .. }
            | Self::Undo
            | Self::Redo
            | Self::EnrichEnclosure { .. }
            | Self::FeedEnclosure { .. }
            | Self::CleanEnclosure { .. }
            | Self::BuyAnimal { .. }
            | Self::MoveAnimal { .. }
            | Self::NameAnimal { .. }
            | Self::TreatAnimal { .. }
            | Self::HireStaff { .. }
            | Self::SetStaffZone { .. }
            | Self::SetTicketPrice { .. }
            | Self::StartResearch { .. }
            | Self::ClaimGrant => {
                CommandMetadata { scope: Zoo, durability: Buffered, currency: Funds, needs_confirmation: false }
            }
            Self::Demolish { .. }
            | Self::MergeEnclosures { .. }
            | Self::ReleaseAnimal { .. }
            | Self::RehomeAnimal { .. }
            | Self::DismissStaff { .. } => {
                CommandMetadata { scope: Zoo, durability: Buffered, currency: Funds, needs_confirmation: true }
            }
            Self::SetShopSkin { .. } | Self::Wear { .. } | Self::TakeOff { .. } => {
                CommandMetadata { scope: Account, durability: Buffered, currency: Funds, needs_confirmation: false }
            }
            Self::UseTemporaryPass { .. } => {
                CommandMetadata { scope: Account, durability: Synced, currency: Funds, needs_confirmation: true }
            }
            Self::ClaimGoal { .. } | Self::DrawDividend | Self::ClaimDailyBonus | Self::ClaimPassTier { .. } => {
                CommandMetadata { scope: Account, durability: Synced, currency: Wallet, needs_confirmation: false }
            }
            Self::Invest { .. } | Self::BuyCosmetic { .. } => {
                CommandMetadata { scope: Account, durability: Synced, currency: Wallet, needs_confirmation: true }
            }
            Self::AddProfile { .. } => {
                CommandMetadata { scope: Profile, durability: Synced, currency: Funds, needs_confirmation: false }
            }
            Self::SwitchProfile { .. } | Self::RenameProfile { .. } => {
                CommandMetadata { scope: Profile, durability: Buffered, currency: Funds, needs_confirmation: false }
            }
            Self::RemoveProfile { .. } => {
                CommandMetadata { scope: Profile, durability: Synced, currency: Funds, needs_confirmation: true }
            }
            Self::StoreUpdate { .. } | Self::StoreSnapshot { .. } => {
                CommandMetadata { scope: Store, durability: Synced, currency: Funds, needs_confirmation: false }
            }
            Self::AddBot { .. } | Self::PickTeam { .. } => {
                CommandMetadata { scope: Tournament, durability: Buffered, currency: Funds, needs_confirmation: false }
            }
            Self::AcceptChallenge { .. } | Self::BeginTurn | Self::SettleTournament => {
                CommandMetadata { scope: Tournament, durability: Synced, currency: Funds, needs_confirmation: false }
            }
            Self::CancelTournament => {
                CommandMetadata { scope: Tournament, durability: Synced, currency: Wallet, needs_confirmation: true }
            }
            Self::StartTournament | Self::FinishTurn | Self::GiveUp { .. } => {
                CommandMetadata { scope: Tournament, durability: Synced, currency: Funds, needs_confirmation: true }
            }
            Self::CreateTournament { .. }
            | Self::CreateDailyChallenge { .. }
            | Self::SetEntryFee { .. }
            | Self::JoinTournament { .. }
            | Self::KickEntrant { .. }
            | Self::LeaveTournament { .. } => {
                CommandMetadata { scope: Tournament, durability: Synced, currency: Wallet, needs_confirmation: false }
            }
        }
    }
}
