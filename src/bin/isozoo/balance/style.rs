//! The play styles of the model players, and their session schedules.

use serde::Serialize;

use crate::units::{DAY_MS, HOUR_MS};

/// A model player's strategy and schedule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Style {
    Keen,
    Casual,
    Idle,
    Careless,
    TopTicket,
    OneSpecies,
    OnlyShops,
}

serde_plain::derive_display_from_serialize!(Style);

impl Style {
    /// Returns whether the style relies on a single mechanic, which must not outperform casual play.
    pub const fn is_exploit(self) -> bool {
        matches!(self, Self::TopTicket | Self::OneSpecies | Self::OnlyShops)
    }

    /// Returns whether the player aims to keep every species, and so follows the guide in the opening.
    pub const fn collects_species(self) -> bool {
        !matches!(self, Self::OneSpecies | Self::OnlyShops)
    }

    /// Returns the start of each session after the opening, in milliseconds since the game was created. The last
    /// session starts exactly `day_count` days after that.
    pub fn schedule_sessions(self, day_count: i64) -> impl Iterator<Item = i64> {
        let hour_offsets: &[i64] = match self {
            Self::Keen => &[2, 4, 6, 8, 10, 12, 14, 24],
            Self::Idle => &[24],
            _ => &[5, 12, 24],
        };
        (0..day_count).flat_map(move |day| hour_offsets.iter().map(move |hour| day * DAY_MS + hour * HOUR_MS))
    }
}
