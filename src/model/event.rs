//! Events that time steps and commands emit to the host app.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Coat, League, Position, Product, Season, ShopKind, Species, TournamentOutcome, Weather, define_enum};

define_enum! {
    /// The urgency of an alert.
    Severity {
        /// Needs no action.
        Info,
        /// Reports a problem or a loss.
        Warning,
    }
}

/// A shop's UUID. It is reference-counted, so that emitting a sale event does not allocate.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct ShopId(Arc<str>);

uniffi::custom_type!(ShopId, String);

impl From<String> for ShopId {
    fn from(id: String) -> Self {
        Self(id.into())
    }
}

impl From<ShopId> for String {
    fn from(id: ShopId) -> Self {
        id.to_string()
    }
}

impl PartialEq<String> for ShopId {
    fn eq(&self, other: &String) -> bool {
        *self.0 == *other
    }
}

impl Deref for ShopId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A change that the host app may display.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, uniffi::Enum)]
#[serde(tag = "code", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Event {
    /// A visitor bought a product.
    SaleMade {
        /// The shop's id.
        shop: ShopId,
        /// The shop's tile.
        position: Position,
        /// The product sold.
        product: Product,
        /// The revenue, in coins.
        coins: i64,
    },
    /// A shop was built.
    BuildShop {
        /// The shop's id.
        shop: ShopId,
        /// The shop's tile.
        position: Position,
        /// What the shop sells.
        kind: ShopKind,
    },
    /// The player opened a shop's sheet.
    OpenShop {
        /// The shop's id.
        shop: ShopId,
    },
    /// A shop reached its capacity, and a queue formed outside.
    QueueFull {
        /// The shop's id.
        shop: ShopId,
    },
    /// Visitors are leaving the queue of a full shop.
    ShopFull {
        /// The shop's id.
        shop: ShopId,
    },
    /// A promotion started.
    ShopPromo {
        /// The shop's id.
        shop: ShopId,
        /// The increase in footfall, in percent.
        percent: i32,
    },
    /// A shop closed because its stock is 0.
    OutOfStock {
        /// The shop's id.
        shop: ShopId,
    },
    /// A shop's delivery arrived.
    Restocked {
        /// The shop's id.
        shop: ShopId,
    },
    /// The zoo opened for a new game day.
    DayStarted {
        /// The game day, from 0.
        day: i64,
        /// The day's season.
        season: Season,
        /// The day's weather.
        weather: Weather,
    },
    /// The zoo closed for the night.
    NightFell,
    /// An animal was born.
    AnimalBorn {
        /// The animal's id.
        animal: i32,
        /// The id of its enclosure.
        enclosure: i32,
        /// The animal's species.
        species: Species,
        /// The animal's coat.
        coat: Coat,
    },
    /// An animal became ill.
    AnimalIll {
        /// The animal's id.
        animal: i32,
        /// The animal's species.
        species: Species,
    },
    /// An animal is near the end of its life.
    AnimalElderly {
        /// The animal's id.
        animal: i32,
        /// The animal's species.
        species: Species,
    },
    /// An animal died of old age.
    AnimalDied {
        /// The animal's id.
        animal: i32,
        /// The animal's species.
        species: Species,
    },
    /// An employee stopped working because the zoo could not pay their wage.
    StaffUnpaid {
        /// The employee's id.
        staff: i32,
    },
    /// A research topic was completed.
    ResearchDone {
        /// The topic's id.
        topic: String,
    },
    /// The player reached a level.
    LevelUp {
        /// The new level.
        level: i32,
    },
    /// The local date changed, which replaces the daily quests.
    NewDate {
        /// The new date, as `2027-01-02`.
        date: String,
    },
    /// VIP started, from a subscription or a temporary pass.
    VipStarted,
    /// VIP ended.
    VipEnded {
        /// Whether the end was inferred from the clock alone. If so, query the store before notifying the player.
        may_have_renewed: bool,
    },
    /// A new quarter's pass started, and the previous pass's unclaimed rewards were granted.
    PassStarted {
        /// The new pass's id.
        pass: String,
    },
    /// A profile's themes and skins from past seasons are no longer displayed.
    CosmeticsSuspended {
        /// The profile's id.
        profile: i32,
        /// The cosmetics' ids.
        items: Vec<String>,
    },
    /// A profile's suspended cosmetics are displayed again.
    CosmeticsRestored {
        /// The profile's id.
        profile: i32,
        /// The cosmetics' ids.
        items: Vec<String>,
    },
    /// A human entrant's turn ended.
    TurnEnded {
        /// The entrant's name.
        name: String,
        /// The turn's final score.
        score: i64,
    },
    /// A tournament was paid out.
    TournamentFinished {
        /// The tournament's id.
        tournament: i32,
        /// How it ended.
        outcome: TournamentOutcome,
        /// The prize pool, in coins.
        pool: i64,
    },
    /// A tournament was canceled, and every fee was refunded.
    TournamentCancelled {
        /// The tournament's id.
        tournament: i32,
    },
    /// A profile was promoted to a higher league.
    LeagueReached {
        /// The profile's name.
        name: String,
        /// The new league.
        league: League,
    },
    /// A background write failed. The last save is intact, and the write will be retried.
    SaveTrouble {
        /// The cause, not localized.
        detail: String,
    },
    /// The save was damaged or missing, and its newest valid state was opened. `ProgressLost` follows.
    SaveRecovered,
    /// The game was replaced by an imported save.
    SaveImported,
    /// The simulation panicked twice, so its visitors were removed and it resumed the next morning.
    ClosedEarly,
    /// A recovery opened an earlier state of the game. Any command after that state is lost.
    ProgressLost {
        /// The time of the recovered state, in milliseconds since 1970 UTC.
        since_ms: i64,
        /// The same time in the player's time zone, as `2027-01-02 13:05`.
        since: String,
    },
    /// The game was replaced by one of its backups.
    BackupRestored,
}

impl Event {
    /// Returns the alert's urgency, or `None` if the event is not displayed as an alert.
    pub(crate) fn severity(&self) -> Option<Severity> {
        match self {
            Self::ShopFull { .. }
            | Self::OutOfStock { .. }
            | Self::AnimalIll { .. }
            | Self::AnimalElderly { .. }
            | Self::AnimalDied { .. }
            | Self::StaffUnpaid { .. }
            | Self::VipEnded { .. }
            | Self::CosmeticsSuspended { .. }
            | Self::SaveTrouble { .. }
            | Self::SaveRecovered
            | Self::ProgressLost { .. }
            | Self::ClosedEarly => Some(Severity::Warning),
            Self::ShopPromo { .. }
            | Self::AnimalBorn { .. }
            | Self::ResearchDone { .. }
            | Self::LevelUp { .. }
            | Self::LeagueReached { .. }
            | Self::VipStarted
            | Self::PassStarted { .. }
            | Self::SaveImported
            | Self::BackupRestored
            | Self::CosmeticsRestored { .. } => Some(Severity::Info),
            _ => None,
        }
    }

    /// Returns whether the event is a rare one of a single profile. Such an event is never dropped, and remains in the
    /// save until it is delivered to that profile.
    pub(crate) const fn is_persistent(&self) -> bool {
        matches!(
            self,
            Self::AnimalBorn { .. }
                | Self::AnimalElderly { .. }
                | Self::AnimalDied { .. }
                | Self::ResearchDone { .. }
                | Self::LevelUp { .. }
        )
    }

    /// Returns whether both events are of one variant. A birth with a rare coat is a kind of its own.
    pub(crate) fn has_same_kind(&self, other: &Self) -> bool {
        let is_plain_birth = |event: &Self| matches!(event, Self::AnimalBorn { coat: Coat::Plain, .. });
        std::mem::discriminant(self) == std::mem::discriminant(other) && is_plain_birth(self) == is_plain_birth(other)
    }

    /// Returns whether a later event of the same kind does not make this one obsolete, so that each must be reported.
    pub(crate) const fn is_cumulative(&self) -> bool {
        self.is_persistent() && !matches!(self, Self::LevelUp { .. })
    }

    /// Returns whether the clock sample that caused the event must be committed before the event is delivered.
    ///
    /// Such an event remains in the save until delivery, so it is delivered once even if the app stops first.
    pub(crate) fn needs_commit(&self) -> bool {
        matches!(
            self,
            Self::NewDate { .. }
                | Self::TurnEnded { .. }
                | Self::TournamentFinished { .. }
                | Self::TournamentCancelled { .. }
                | Self::LeagueReached { .. }
                | Self::VipStarted
                | Self::VipEnded { .. }
                | Self::PassStarted { .. }
                | Self::CosmeticsSuspended { .. }
                | Self::CosmeticsRestored { .. }
                | Self::SaveRecovered
                | Self::ProgressLost { .. }
                | Self::SaveImported
                | Self::BackupRestored
                | Self::ClosedEarly
        )
    }
}
