//! The types that every layer shares: commands, events, errors, ids, instants and enums. It contains no game rules.

mod audit;
mod catalog;
mod command;
mod command_metadata;
mod counts;
mod error;
mod event;
mod explained;
mod ids;
mod names;
mod panics;
mod plan;
mod position;
mod species_set;
mod store;
mod time;
mod tournament;
mod units;
pub(crate) mod utc_text;

pub(crate) use audit::{AuditError, AuditResult, AuditSubject, COUNTER_RANGE};
pub use catalog::{
    Biome, Climate, Coat, CosmeticSlot, Diet, Fixture, Language, Modifier, Need, Product, Rarity, Role, Season, Sex,
    ShopKind, Species, Stat, TemporaryPass, Thing, ThoughtKind, Weather,
};
pub use command::{Command, Receipt};
pub(crate) use command_metadata::{CommandScope, Currency, Durability};
pub(crate) use counts::Counts;
pub use error::{GameError, LATEST_MS, MAX_COINS, Result};
pub(crate) use error::{require, require_capacity, require_within, truncate_for_error};
pub use event::{Event, Severity, ShopId};
pub use explained::{Cause, Explained, Share};
pub(crate) use ids::{AnimalId, EnclosureId, EntrantId, ProfileId, StaffId};
pub use names::MAX_NAME_CHARS;
pub(crate) use names::{MAX_NAME_BYTES, NameKey, append_name_number, check_new_name, isolate_text, validate_name};
pub(crate) use panics::catch_panic;
pub(crate) use plan::Plan;
pub use position::{Area, Position};
pub(crate) use species_set::SpeciesSet;
pub use store::{AppStore, PurchaseState, StorePurchase, VIP_PRODUCT};
pub(crate) use time::{EARLIEST_PLAUSIBLE_TIME, ElapsedTime, UnixTime, ZooTime};
pub use tournament::{
    BotStrength, Challenge, League, Team, TournamentMode, TournamentOutcome, TournamentStage, TurnStage,
};
pub(crate) use units::{MS_PER_DAY, MS_PER_HOUR, MS_PER_MINUTE, MS_PER_SECOND, PERMILLE_COMPLETE};

/// Declares an exported fieldless enum that can key an `EnumMap`, and that serializes and displays in snake case.
macro_rules! define_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, enum_map::Enum, uniffi::Enum)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($(#[$variant_doc])* $variant),* }

        impl $name {
            /// Every variant, in declaration order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];
        }

        serde_plain::derive_display_from_serialize!($name);
    };
}
pub(crate) use define_enum;
