//! The zoo's rating, and the attendance that depends on it.

use enum_map::EnumMap;

use super::animals::{Enclosure, collect_species};
use super::{MAX_SCORE, Zoo};
use crate::model::{Cause, Explained, Species};
use crate::rules::{AttendanceRules, InclusiveRange, Perk, RatingRules};

/// The highest rating. The lowest is 0.
pub(crate) const MAX_RATING: i64 = 1000;
/// The litter penalty is at its maximum with one piece of litter per this many connected tiles.
const TILES_PER_LITTER_AT_MAX_PENALTY: i64 = 2;

/// The exhibited animals of one species.
#[derive(Default)]
struct SpeciesTotals {
    animal_count: i64,
    appeal: i64,
}

impl SpeciesTotals {
    /// Returns `appeal` with each animal beyond `full_appeal_count` counted at `extra_percent`.
    fn compute_effective_appeal(&self, full_appeal_count: i64, extra_percent: i64) -> i64 {
        let extra_count: i64 = (self.animal_count - full_appeal_count).max(0);
        let percent_sum: i64 = 100 * (self.animal_count - extra_count) + extra_percent * extra_count;
        self.appeal * percent_sum / (100 * self.animal_count.max(1))
    }
}

impl Zoo {
    /// Recomputes welfare, appeal, the rating and attendance. Runs every game hour and after every command.
    pub(super) fn recompute_metrics(&mut self) {
        for enclosure in self.enclosures.values_mut() {
            enclosure.recompute_metrics(&self.rules, self.weather, self.now);
        }
        self.destination_weights.rebuild(&self.shops, &self.enclosures, &self.rules);
        let parts: [(Cause, i64); 5] = self.compute_rating_parts();
        self.rating = Explained::compute_clamped_total(0..=MAX_RATING, parts) as i32;
        self.rating_causes.clear();
        self.rating_causes.extend(parts);
        self.daily_visitors = self.compute_attendance() * self.crowd_percent / 100;
        if self.has_reachable_shop_or_exhibit() {
            self.unvisitable_since = None;
        } else if self.unvisitable_since.is_none() {
            self.unvisitable_since = Some(self.now);
        }
    }

    /// Returns the rating at the last metrics update, with its causes.
    pub fn explain_rating(&self) -> Explained {
        Explained::from_clamped_parts(0..=MAX_RATING, self.rating_causes.iter().copied())
    }

    /// Returns the enclosures that contain animals and are reachable from the gate.
    fn iter_exhibits(&self) -> impl Iterator<Item = &Enclosure> + Clone {
        let enclosures = self.layout_index.reachable_enclosures.iter().map(|&slot| &self.enclosures[slot]);
        enclosures.filter(|enclosure| !enclosure.animals.is_empty())
    }

    fn count_exhibited_species(&self) -> i64 {
        collect_species(self.iter_exhibits()).len() as i64
    }

    /// Returns the percentage of its appeal that each animal beyond `full_draw_animals` of one species adds to
    /// attendance. It grows with the number of exhibited species, so that many animals of one species are unprofitable.
    pub fn compute_extra_animal_percent(&self) -> i64 {
        let available_species_count: i64 = self.rules.species_list().len() as i64;
        self.rules.attendance.extra_animal_percent * self.count_exhibited_species() / available_species_count
    }

    fn compute_rating_parts(&self) -> [(Cause, i64); 5] {
        let rules: &RatingRules = &self.rules.rating;
        let species_count: i64 = self.count_exhibited_species();
        // Unreachable animals count too, so that disconnecting a neglected enclosure does not raise the rating.
        let mut max_welfare_sum: i64 = 0;
        let mut welfare_sum: i64 = 0;
        for animal in self.iter_animals() {
            max_welfare_sum += i64::from(MAX_SCORE);
            welfare_sum += i64::from(animal.welfare);
        }
        let connected_count: i64 = self.layout_index.connected_tiles().len() as i64;
        let litter_percent: i64 = self.litter.total_amount() * TILES_PER_LITTER_AT_MAX_PENALTY * 100 / connected_count;
        [
            (Cause::Base, rules.base),
            (Cause::Variety, rules.variety * species_count / (species_count + rules.species_for_half)),
            (Cause::Welfare, rules.welfare * welfare_sum / max_welfare_sum.max(1)),
            (Cause::Satisfaction, rules.satisfaction * self.explain_satisfaction().total / i64::from(MAX_SCORE)),
            (Cause::Litter, rules.litter * litter_percent.min(100) / 100),
        ]
    }

    /// Returns `span.low` at rating 0, `span.high` at `MAX_RATING`, and a linear interpolation between.
    fn interpolate_by_rating(&self, span: InclusiveRange) -> i64 {
        i64::from(span.low) + i64::from(span.high - span.low) * i64::from(self.rating) / MAX_RATING
    }

    /// Returns the ticket price, in coins, that changes neither satisfaction nor attendance.
    pub fn compute_fair_ticket_price(&self) -> i32 {
        let base_price: i64 = self.interpolate_by_rating(self.rules.attendance.fair_ticket);
        self.research.apply_perk(Perk::FairTicket, base_price) as i32
    }

    pub(super) fn has_reachable_shop_or_exhibit(&self) -> bool {
        !self.layout_index.reachable_shops.is_empty() || self.iter_exhibits().next().is_some()
    }

    /// Returns the attendance at a ticket of `ticket_price` coins, in percent of the attendance at the fair price.
    pub(super) fn compute_ticket_demand_percent(&self, ticket_price: i32) -> i64 {
        let free_entry_percent: i64 = self.rules.attendance.free_entry_percent;
        let fair_price: i64 = self.compute_fair_ticket_price().into();
        let penalty_percent: i64 = (free_entry_percent - 100) * i64::from(ticket_price) / fair_price;
        (free_entry_percent - penalty_percent).max(0)
    }

    /// Returns the visitors per game day, before `crowd_percent` is applied.
    fn compute_attendance(&self) -> i64 {
        if !self.has_reachable_shop_or_exhibit() {
            return 0;
        }
        let rules: &AttendanceRules = &self.rules.attendance;
        let appeal_percent: i64 = if self.is_sandbox { rules.sandbox_appeal_percent } else { rules.appeal_percent };
        let animal_visitors: i64 = self.compute_exhibited_appeal() * appeal_percent / 100;
        let shop_count: i64 = self.layout_index.reachable_shops.len() as i64;
        let shop_visitors: i64 = rules.shop_draw * shop_count.min(rules.shops_that_draw);
        let base_visitors: i64 = rules.base_draw + shop_visitors + animal_visitors;

        let price_percent: i64 = self.compute_ticket_demand_percent(self.ticket_price);
        let rating_percent: i64 = self.interpolate_by_rating(rules.rating_percent);
        let percent_product: i64 = rating_percent * price_percent * rules.weather_percent[self.weather];
        self.research.apply_perk(Perk::Attendance, base_visitors * percent_product / (100 * 100 * 100))
    }

    fn compute_exhibited_appeal(&self) -> i64 {
        let mut totals: EnumMap<Species, SpeciesTotals> = EnumMap::default();
        for animal in self.iter_exhibits().flat_map(|enclosure| &enclosure.animals) {
            totals[animal.species].animal_count += 1;
            totals[animal.species].appeal += i64::from(animal.appeal);
        }
        let full_appeal_count: i64 = self.rules.attendance.full_draw_animals;
        let extra_percent: i64 = self.compute_extra_animal_percent();
        totals.values().map(|species| species.compute_effective_appeal(full_appeal_count, extra_percent)).sum()
    }
}
