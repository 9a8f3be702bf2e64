//! The identifiers of sheets and of their tabs.

use crate::account::GoalKind;
use crate::model::{Challenge, Command, CosmeticSlot, Position, Species, TournamentMode, define_enum};
use crate::query::{Book, Ranking};

define_enum! {
    /// A tab of the build sheet.
    BuildTab { Shops, Enclosures, Fixtures, Ground }
}

define_enum! {
    /// A tab of the sheet that lists the map's objects.
    ObjectTab { Shops, Enclosures, Animals, Staff, Visitors }
}

define_enum! {
    /// A tab of the boutique sheet.
    Shelf { Themes, Skins, Clothes }
}

/// Identifies a sheet and its parameters.
#[derive(Debug, Clone, PartialEq, uniffi::Enum)]
pub enum SheetId {
    /// The main menu.
    Menu,
    /// The build tools of `tab`.
    Build { tab: BuildTab },
    /// The details of shop `id`.
    Shop { id: String },
    /// The details of enclosure `id`.
    Enclosure { id: i32 },
    /// The species that can be bought for `enclosure`.
    Market { enclosure: i32 },
    /// The facts of `species`, with purchase buttons if `enclosure` is given.
    SpeciesPage { species: Species, enclosure: Option<i32> },
    /// The details of animal `id`.
    Animal { id: i32 },
    /// The enclosures that `animal` can be moved to.
    Rehouse { animal: i32 },
    /// The details of visitor `id`.
    Visitor { id: i64 },
    /// The roles to hire and the list of employees.
    Staff,
    /// The details of employee `id`.
    Employee { id: i32 },
    /// The ticket price and the weather.
    Gate,
    /// The plots for sale.
    Land,
    /// The plot for sale that contains `position`.
    Plot { position: Position },
    /// The tile at `position`, or the building that occupies it.
    Tile { position: Position },
    /// The map's objects of the category `tab`, as a list.
    Objects { tab: ObjectTab },
    /// The list of heat maps.
    HeatMaps,
    /// The species and coats that the zoo has kept.
    Album,
    /// The research topics.
    Research,
    /// The goals of `kind`.
    Goals { kind: GoalKind },
    /// The balance and totals of the ledger `book`.
    Finances { book: Book },
    /// The entries of the ledger `book`.
    Entries { book: Book },
    /// The transfer of coins from the wallet to the zoo.
    Invest,
    /// The adviser's list of problems and fixes.
    Adviser,
    /// The zoo's rating and its causes.
    Rating,
    /// The forecast of `command`.
    Forecast { command: Command },
    /// The confirmation of the irreversible `command`.
    Confirm { command: Command },
    /// The progress of a catch-up, then its report.
    Away,
    /// The player's settings.
    Settings,
    /// The warning shown before the player picks a save to import.
    Importing,
    /// The backups that can be restored.
    Backups,
    /// The confirmation of restoring the backup whose id is `backup`.
    Restoring { backup: String },
    /// The report of a recovery, which lost everything after the Unix time `since_ms`.
    Recovery { since_ms: i64 },
    /// The active profile.
    Profile,
    /// All profiles on the device.
    Profiles,
    /// The avatar parts for `slot`.
    Avatar { slot: CosmeticSlot },
    /// The cosmetics of the boutique tab `shelf`.
    Boutique { shelf: Shelf },
    /// The details of the cosmetic whose id is `item`.
    Cosmetic { item: String },
    /// The skins for shop `id`.
    ShopSkins { id: String },
    /// The seasonal pass.
    Pass,
    /// The VIP offer or membership.
    Vip,
    /// The tournament menu.
    Tournaments,
    /// The form that creates a tournament, with `mode` and `challenge` selected.
    NewTournament { mode: TournamentMode, challenge: Challenge },
    /// The daily challenge of the local date.
    Daily,
    /// The lobby, standings or results of tournament `id`.
    Tournament { id: i32 },
    /// The list of past tournaments.
    PastTournaments,
    /// The profiles, ordered by the ranking `by`.
    Leaderboard { by: Ranking },
    /// The tournament statistics and wallet history of `profile`.
    Career { profile: i32 },
    /// The form that accepts a challenge code.
    Codes,
}

impl SheetId {
    /// Returns whether this sheet exists only to prepare `command`, and so closes once `command` succeeds.
    pub(super) fn is_sheet_of(&self, command: &Command) -> bool {
        match self {
            Self::Confirm { command: own_command } | Self::Forecast { command: own_command } => own_command == command,
            Self::Invest => matches!(command, Command::Invest { .. }),
            _ => false,
        }
    }
}
