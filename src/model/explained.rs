//! Totals that are broken down by cause.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Modifier, define_enum};

define_enum! {
    /// A contribution to satisfaction, welfare, the rating or a shop's revenue.
    ///
    /// Visitors store the variants up to `Lost` by ordinal: only append variants.
    Cause {
        /// The initial value. For revenue, the unmodified prices.
        Base,
        /// Satisfaction: the ticket price relative to the fair price.
        TicketPrice,
        /// Satisfaction, welfare and revenue: the weather.
        Weather,
        /// Satisfaction: animals viewed.
        Animals,
        /// Satisfaction: viewing the favorite species.
        Favourite,
        /// Satisfaction: guides' talks.
        Guides,
        /// Satisfaction: scenery passed.
        Scenery,
        /// Satisfaction: products bought.
        Purchases,
        /// Satisfaction: benches and toilets used.
        Comfort,
        /// Satisfaction: not being served by a shop.
        Queues,
        /// Satisfaction: needs that were not met.
        UnmetNeeds,
        /// Satisfaction and rating: litter on paths.
        Litter,
        /// Satisfaction: finding nothing new to view.
        Boredom,
        /// Satisfaction: having no route to the gate.
        Lost,
        /// Welfare: the enclosure's food level.
        Food,
        /// Welfare: the enclosure's cleanliness.
        Cleanliness,
        /// Welfare: the enclosure's free space.
        Space,
        /// Welfare: the group size.
        Company,
        /// Welfare: living in the species' native biome.
        Habitat,
        /// Welfare: the enclosure's enrichment level.
        Enrichment,
        /// Welfare: being ill.
        Illness,
        /// Rating: the number of species exhibited.
        Variety,
        /// Rating: the animals' mean welfare.
        Welfare,
        /// Rating: recent visitors' mean satisfaction.
        Satisfaction,
        /// Revenue: `Modifier::Season`.
        Season,
        /// Revenue: `Modifier::BiomeMatch`.
        BiomeMatch,
        /// Revenue: `Modifier::RareBirth`.
        RareBirth,
        /// Revenue: `Modifier::Mourning`.
        Mourning,
        /// Revenue: `Modifier::RivalNearby`.
        RivalNearby,
        /// The error from rounding the other causes to integers.
        Rounding,
        /// The amount added or removed by clamping the total to its range.
        Limit,
    }
}

/// One cause's contribution to a total.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Share {
    /// The cause.
    pub cause: Cause,
    /// The signed contribution, in the total's unit.
    pub amount: i64,
}

/// A total and its causes.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Explained {
    /// The exact sum of the amounts in `causes`.
    pub total: i64,
    /// The nonzero contributions.
    pub causes: Vec<Share>,
}

impl Explained {
    /// Returns the sum of `parts` clamped to `range`. The clamped amount is attributed to `Cause::Limit`.
    pub(crate) fn from_clamped_parts(
        range: RangeInclusive<i64>,
        parts: impl IntoIterator<Item = (Cause, i64)> + Clone,
    ) -> Self {
        let total = Self::compute_clamped_total(range, parts.clone());
        Self::from_total(total, Cause::Limit, parts)
    }

    /// Returns the total of [`Self::from_clamped_parts`] without allocating.
    pub(crate) fn compute_clamped_total(
        range: RangeInclusive<i64>,
        parts: impl IntoIterator<Item = (Cause, i64)>,
    ) -> i64 {
        let sum: i64 = parts.into_iter().map(|(_, amount)| amount).sum();
        sum.clamp(*range.start(), *range.end())
    }

    /// Returns `total` broken down into `parts`. The difference from their sum is attributed to `remainder_cause`.
    pub(crate) fn from_total(
        total: i64,
        remainder_cause: Cause,
        parts: impl IntoIterator<Item = (Cause, i64)>,
    ) -> Self {
        let mut causes: Vec<Share> = parts.into_iter().map(|(cause, amount)| Share { cause, amount }).collect();
        let sum: i64 = causes.iter().map(|share| share.amount).sum();
        causes.push(Share { cause: remainder_cause, amount: total - sum });
        causes.retain(|share| share.amount != 0);
        Self { total, causes }
    }

    /// Returns the contribution of `cause`, or 0 if it has none.
    pub fn share(&self, cause: Cause) -> i64 {
        self.causes.iter().find(|share| share.cause == cause).map_or(0, |share| share.amount)
    }
}

impl From<Modifier> for Cause {
    fn from(modifier: Modifier) -> Self {
        match modifier {
            Modifier::Season => Self::Season,
            Modifier::Weather => Self::Weather,
            Modifier::BiomeMatch => Self::BiomeMatch,
            Modifier::RareBirth => Self::RareBirth,
            Modifier::Mourning => Self::Mourning,
            Modifier::RivalNearby => Self::RivalNearby,
        }
    }
}
