//! The weight of each destination in a visitor's decision.

use enum_map::EnumMap;

use super::kinds::DestinationKey;
use crate::model::{Need, Species, SpeciesSet};
use crate::rules::Rules;
use crate::zoo::animals::{Enclosure, EnclosureSet};
use crate::zoo::crowd::Visitor;
use crate::zoo::shops::Shop;
use crate::zoo::{Slot, Slots};

/// Keeps the sum of a decision's weights within 32 bits.
const MAX_WEIGHT: i32 = 5000;
/// The appeal that adds 1 to the weight of an unseen exhibit.
const APPEAL_PER_WEIGHT: i32 = 4;

#[derive(Clone, Copy, Default)]
struct ShopWeight {
    /// 0 if the shop is sold out.
    weight: i32,
    price: i32,
}

/// Both weights are 0 for an empty enclosure.
#[derive(Clone, Copy, Default)]
struct ExhibitWeight {
    unseen_weight: i32,
    seen_weight: i32,
}

/// A compact copy of the shop and enclosure data that decisions read, so that it stays in the CPU cache. Code that
/// changes the original must update it.
#[derive(Clone, Default)]
pub(crate) struct DestinationWeights {
    /// By slot. This and `exhibits` always have row 0, which unused candidates refer to.
    shops: Vec<ShopWeight>,
    exhibits: Vec<ExhibitWeight>,
    /// By species ordinal. A decision reads only the set of the visitor's favorite.
    enclosures_by_species: Vec<EnclosureSet>,
    /// By slot: the species that `enclosures_by_species` currently records. Decisions do not read it.
    species_by_enclosure: Vec<SpeciesSet>,
}

impl DestinationWeights {
    /// Updates the rows of every slot.
    pub fn rebuild(&mut self, shops: &Slots<Shop>, enclosures: &Slots<Enclosure>, rules: &Rules) {
        self.shops.resize(shops.index_limit() + 1, ShopWeight::default());
        self.exhibits.resize(enclosures.index_limit() + 1, ExhibitWeight::default());
        self.enclosures_by_species.resize(Species::ALL.len(), EnclosureSet::default());
        self.species_by_enclosure.resize(enclosures.index_limit(), SpeciesSet::EMPTY);
        for index in 0..shops.index_limit() {
            self.update_shop(index as Slot, shops, rules);
        }
        for index in 0..enclosures.index_limit() {
            self.update_exhibit(index as Slot, enclosures, rules);
        }
    }

    /// Copies the weight and the price of the shop in `slot`.
    #[inline]
    pub fn update_shop(&mut self, slot: Slot, shops: &Slots<Shop>, rules: &Rules) {
        self.shops[usize::from(slot)] = match shops.get(slot) {
            Some(shop) if shop.stock > 0 => ShopWeight {
                weight: shop.compute_weight(rules).clamp(1, MAX_WEIGHT),
                price: shop.get_level_rules(rules).revenue,
            },
            _ => ShopWeight::default(),
        };
    }

    /// Copies the weights and the species of the enclosure in `slot`.
    pub fn update_exhibit(&mut self, slot: Slot, enclosures: &Slots<Enclosure>, rules: &Rules) {
        let enclosure: Option<&Enclosure> = enclosures.get(slot);
        self.exhibits[usize::from(slot)] = match enclosure {
            Some(Enclosure { exhibit, .. }) if !exhibit.species.is_empty() => ExhibitWeight {
                unseen_weight: MAX_WEIGHT.min(rules.visitors.sight_weight + exhibit.appeal / APPEAL_PER_WEIGHT),
                seen_weight: rules.visitors.seen_weight,
            },
            _ => ExhibitWeight::default(),
        };
        let new_species: SpeciesSet = enclosure.map_or(SpeciesSet::EMPTY, |enclosure| enclosure.exhibit.species);
        let old_species: SpeciesSet = std::mem::replace(&mut self.species_by_enclosure[usize::from(slot)], new_species);
        if new_species == old_species {
            return;
        }
        for &species in Species::ALL {
            if new_species.contains(species) {
                self.enclosures_by_species[species as usize].insert(slot);
            } else {
                self.enclosures_by_species[species as usize].remove(slot);
            }
        }
    }

    /// Returns whether the enclosure in `slot` exhibits `species`.
    #[inline]
    pub fn has_species(&self, slot: Slot, species: Species) -> bool {
        self.get_species_enclosures(species).contains(slot)
    }

    /// Returns the enclosures that hold `species`.
    #[inline]
    pub fn get_species_enclosures(&self, species: Species) -> &EnclosureSet {
        &self.enclosures_by_species[species as usize]
    }

    /// Returns the price of the shop in `slot`, or 0 if it is sold out.
    #[inline]
    pub fn get_shop_price(&self, slot: Slot) -> i32 {
        self.shops[usize::from(slot)].price
    }

    /// Returns the weight of the shop in `slot`, or 0 if it is sold out, unaffordable or excluded for `visitor`.
    #[inline]
    pub fn get_shop_weight(&self, slot: Slot, visitor: &Visitor) -> i32 {
        let ShopWeight { weight, price } = self.shops[usize::from(slot)];
        // `&` and the multiplication avoid unpredictable branches in the decision loop.
        let is_available: bool = (visitor.remaining_coins >= price) & (visitor.excluded_shop != Some(slot));
        weight * i32::from(is_available)
    }
}

/// The inputs of the weight functions for one decision.
pub(crate) struct WeightContext<'a> {
    pub visitor: &'a Visitor,
    pub weights: &'a DestinationWeights,
    pub rules: &'a Rules,
    /// The enclosures that hold the visitor's favorite species, looked up once for all candidates.
    pub favorite_enclosures: &'a EnclosureSet,
    /// The percentage by which to scale the weight of a destination that satisfies each need.
    pub demand_percents: EnumMap<Need, i32>,
}

impl WeightContext<'_> {
    /// Returns `weight` scaled by the demand for `need`. Neither is negative, and unsigned division is cheaper.
    #[inline]
    pub(super) fn scale_by_demand(&self, weight: i32, need: Option<Need>) -> i32 {
        let Some(need) = need else { return weight };
        let product: i32 = weight * self.demand_percents[need];
        (product.cast_unsigned() / 100).cast_signed()
    }
}

#[inline]
pub(super) fn get_shop_weight(context: &WeightContext<'_>, slot: DestinationKey) -> i32 {
    context.weights.get_shop_weight(slot, context.visitor)
}

#[inline]
pub(super) fn get_facility_weight(context: &WeightContext<'_>, _tile: DestinationKey) -> i32 {
    context.rules.shops.weight
}

/// The weight of an unseen exhibit doubles if it has the visitor's favorite species.
#[inline]
pub(super) fn get_exhibit_weight(context: &WeightContext<'_>, slot: DestinationKey) -> i32 {
    let exhibit: ExhibitWeight = context.weights.exhibits[usize::from(slot)];
    let has_favorite: bool = context.favorite_enclosures.contains(slot);
    // The shift and the select avoid unpredictable branches in the decision loop.
    let unseen_weight: i32 = exhibit.unseen_weight << u8::from(has_favorite);
    std::hint::select_unpredictable(context.visitor.has_seen_enclosure(slot), exhibit.seen_weight, unseen_weight)
}

#[inline]
pub(super) fn get_waypoint_weight(context: &WeightContext<'_>, _tile: DestinationKey) -> i32 {
    context.rules.visitors.stroll_weight
}
