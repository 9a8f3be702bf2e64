//! The table of destination kinds. The candidate layout, the weighted choice and the arrival dispatch derive from it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::arrival::{arrive_at_bench, arrive_at_exhibit, arrive_at_toilet, arrive_at_waypoint};
use super::weights::{WeightContext, get_exhibit_weight, get_facility_weight, get_shop_weight, get_waypoint_weight};
use crate::model::{Need, ShopKind};
use crate::zoo::crowd::VisitorIndex;
use crate::zoo::land::TileId;
use crate::zoo::shops::Shop;
use crate::zoo::{Slot, Slots, Zoo};

/// What a visitor uses from a walkway tile.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Destination {
    /// The enclosure in this slot.
    #[serde(rename = "Sight")]
    Exhibit(Slot),
    Shop(Slot),
    /// The toilet or bench on this tile.
    #[serde(rename = "Comfort")]
    Facility(Need, TileId),
    /// A tile on which to pause.
    #[serde(rename = "Stroll")]
    Waypoint,
}

/// Identifies a destination within its kind: a `Slot`, or the value of a `TileId`.
pub(super) type DestinationKey = u16;

/// One row of the table.
#[derive(Clone, Copy)]
pub(crate) struct KindProperties {
    /// How many of the nearest destinations of this kind a decision considers.
    pub capacity: usize,
    /// The need that it satisfies. The visitor's demand for that need scales its weight.
    pub need: Option<Need>,
    /// Whether its key is a shop slot. A shop has a price and a radius, and can refuse a visitor.
    pub is_shop: bool,
    /// Returns the weight before scaling by demand and proximity. It is also called with key 0 for unused candidates.
    pub get_weight: fn(&WeightContext<'_>, DestinationKey) -> i32,
    pub build_destination: fn(DestinationKey) -> Destination,
    /// Applies the effects of the visit, and gives the visitor a new state and timer.
    pub handle_arrival: fn(&mut Zoo, VisitorIndex, DestinationKey),
}

/// Declares `DestinationKind`, `KIND_TABLE` and `compute_candidate_weights` from one list of rows.
macro_rules! define_destination_kinds {
    ($($kind:ident => $properties:expr,)+) => {
        /// The index of a row of `KIND_TABLE`.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub(crate) enum DestinationKind {
            $($kind,)+
        }

        const KIND_TABLE: &[(DestinationKind, KindProperties)] = &[$((DestinationKind::$kind, $properties),)+];

        /// Returns the weight of the candidate with each of `keys`, before scaling by proximity.
        ///
        /// This is the simulation's hottest loop. Expanding it per row makes each range and `get_weight` a constant,
        /// so it compiles to inlined code with no indirect call.
        #[inline]
        pub(crate) fn compute_candidate_weights(
            context: &WeightContext<'_>,
            keys: &[DestinationKey; CANDIDATE_COUNT],
        ) -> [i32; CANDIDATE_COUNT] {
            let mut weights: [i32; CANDIDATE_COUNT] = [0; CANDIDATE_COUNT];
            $(
                let get_weight = const { DestinationKind::$kind.properties().get_weight };
                let need: Option<Need> = const { DestinationKind::$kind.properties().need };
                let candidate_range: Range<usize> = const { DestinationKind::$kind.candidate_range() };
                for index in candidate_range {
                    weights[index] = context.scale_by_demand(get_weight(context, keys[index]), need);
                }
            )+
            weights
        }
    };
}

// The row order is the candidate order, which determines the result of each random draw. Append new rows.
define_destination_kinds! {
    FoodShop => build_shop_row(ShopKind::Food),
    DrinkShop => build_shop_row(ShopKind::Drinks),
    GiftShop => build_shop_row(ShopKind::Gifts),
    Toilet => KindProperties {
        capacity: 1,
        need: Some(Need::Toilet),
        is_shop: false,
        get_weight: get_facility_weight,
        build_destination: |key| Destination::Facility(Need::Toilet, TileId(key)),
        handle_arrival: arrive_at_toilet,
    },
    Bench => KindProperties {
        capacity: 1,
        need: Some(Need::Rest),
        is_shop: false,
        get_weight: get_facility_weight,
        build_destination: |key| Destination::Facility(Need::Rest, TileId(key)),
        handle_arrival: arrive_at_bench,
    },
    Exhibit => KindProperties {
        capacity: 7,
        need: None,
        is_shop: false,
        get_weight: get_exhibit_weight,
        build_destination: Destination::Exhibit,
        handle_arrival: arrive_at_exhibit,
    },
    Waypoint => KindProperties {
        capacity: 3,
        need: None,
        is_shop: false,
        get_weight: get_waypoint_weight,
        build_destination: |_| Destination::Waypoint,
        handle_arrival: arrive_at_waypoint,
    },
}

const fn build_shop_row(shop_kind: ShopKind) -> KindProperties {
    KindProperties {
        capacity: 4,
        need: Some(shop_kind.need()),
        is_shop: true,
        get_weight: get_shop_weight,
        build_destination: Destination::Shop,
        handle_arrival: Zoo::arrive_at_shop,
    }
}

/// The first candidate index of each row, followed by the total.
const CANDIDATE_OFFSETS: [usize; KIND_TABLE.len() + 1] = {
    let mut offsets: [usize; KIND_TABLE.len() + 1] = [0; _];
    let mut row_index: usize = 0;
    while row_index < KIND_TABLE.len() {
        offsets[row_index + 1] = offsets[row_index] + KIND_TABLE[row_index].1.capacity;
        row_index += 1;
    }
    offsets
};

/// The sum of the capacities of all kinds.
pub(crate) const CANDIDATE_COUNT: usize = CANDIDATE_OFFSETS[KIND_TABLE.len()];

const KINDS_BY_CANDIDATE: [DestinationKind; CANDIDATE_COUNT] = {
    let mut kinds: [DestinationKind; CANDIDATE_COUNT] = [KIND_TABLE[0].0; _];
    let mut row_index: usize = 0;
    let mut candidate_index: usize = 0;
    while candidate_index < CANDIDATE_COUNT {
        while candidate_index == CANDIDATE_OFFSETS[row_index + 1] {
            row_index += 1;
        }
        kinds[candidate_index] = KIND_TABLE[row_index].0;
        candidate_index += 1;
    }
    kinds
};

/// The first row that satisfies each need. Evaluation fails if a need has no row.
const KINDS_BY_NEED: [DestinationKind; Need::ALL.len()] = {
    let mut kinds: [DestinationKind; Need::ALL.len()] = [KIND_TABLE[0].0; _];
    let mut need_index: usize = 0;
    while need_index < kinds.len() {
        let mut row_index: usize = 0;
        while !matches!(KIND_TABLE[row_index].1.need, Some(need) if need as usize == need_index) {
            row_index += 1;
        }
        kinds[need_index] = KIND_TABLE[row_index].0;
        need_index += 1;
    }
    kinds
};

impl DestinationKind {
    /// Returns the kind that satisfies `need`.
    #[inline]
    pub const fn from_need(need: Need) -> Self {
        KINDS_BY_NEED[need as usize]
    }

    /// Returns the kind whose range contains `candidate_index`.
    #[inline]
    pub const fn from_candidate_index(candidate_index: usize) -> Self {
        KINDS_BY_CANDIDATE[candidate_index]
    }

    /// This kind's row of the table.
    #[inline]
    pub const fn properties(self) -> &'static KindProperties {
        &KIND_TABLE[self as usize].1
    }

    /// The indices of this kind's candidates in `NearbyDestinations`, nearest first.
    #[inline]
    pub const fn candidate_range(self) -> Range<usize> {
        CANDIDATE_OFFSETS[self as usize]..CANDIDATE_OFFSETS[self as usize + 1]
    }
}

impl Destination {
    /// Returns the kind and the key of this destination when it is used from `access_tile`.
    #[inline]
    pub(super) fn classify(self, access_tile: TileId, shops: &Slots<Shop>) -> (DestinationKind, DestinationKey) {
        match self {
            Self::Shop(slot) => (DestinationKind::from_need(shops[slot].kind.need()), slot),
            Self::Facility(Need::Toilet, tile) => (DestinationKind::Toilet, tile.0),
            Self::Facility(_, tile) => (DestinationKind::Bench, tile.0),
            Self::Exhibit(slot) => (DestinationKind::Exhibit, slot),
            Self::Waypoint => (DestinationKind::Waypoint, access_tile.0),
        }
    }
}
