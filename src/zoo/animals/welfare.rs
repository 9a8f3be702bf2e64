//! Each animal's welfare and appeal, and each enclosure's exhibit summary.

use enum_map::EnumMap;

use super::{Animal, Enclosure, ExhibitSummary};
use crate::model::{Cause, Climate, Coat, Explained, Species, ThoughtKind, Weather, ZooTime};
use crate::rules::{Rules, SpeciesRules, WelfareRules};
use crate::zoo::MAX_SCORE;

const WELFARE_RANGE: std::ops::RangeInclusive<i64> = 0..=MAX_SCORE as i64;
/// The satisfaction from viewing an enclosure with no appeal.
const BASE_VIEWING_SATISFACTION: i32 = 2;
/// Welfare scales appeal from 30% to 110%.
const MIN_WELFARE_APPEAL_PERCENT: i32 = 30;
const WELFARE_APPEAL_RANGE_PERCENT: i32 = 80;
/// Charm scales appeal from 75% to 125%.
const MIN_CHARM_APPEAL_PERCENT: i32 = 75;
const CHARM_APPEAL_RANGE_PERCENT: i32 = 50;

/// The welfare inputs that the animals of one enclosure share.
struct Conditions {
    shared_parts: [(Cause, i64); 5],
    group_sizes: EnumMap<Species, i32>,
    /// The welfare change in unsuitable weather. Full enrichment halves it.
    weather_penalty: i64,
    weather: Weather,
}

/// Why visitors notice an animal, in ascending priority.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Highlight {
    Ordinary,
    Young,
    RareCoat,
    PoorWelfare,
}

impl Highlight {
    const fn to_thought(self) -> ThoughtKind {
        match self {
            Self::Ordinary => ThoughtKind::SawAnimal,
            Self::Young => ThoughtKind::SawBaby,
            Self::RareCoat => ThoughtKind::SawRareCoat,
            Self::PoorWelfare => ThoughtKind::SadAnimal,
        }
    }
}

impl Animal {
    /// Returns the species' appeal scaled by welfare, charm, age and coat, rounded to at least 1.
    fn compute_appeal(&self, rules: &Rules, now: ZooTime) -> i32 {
        let percents: [i32; 4] = [
            MIN_WELFARE_APPEAL_PERCENT + self.welfare * WELFARE_APPEAL_RANGE_PERCENT / MAX_SCORE,
            MIN_CHARM_APPEAL_PERCENT + self.traits.charm * CHARM_APPEAL_RANGE_PERCENT / MAX_SCORE,
            if self.is_adult(rules, now) { 100 } else { rules.animals.young_appeal_percent },
            if self.coat == Coat::Plain { 100 } else { rules.animals.rare_coat_appeal_percent },
        ];
        let percent_product: i64 = percents.into_iter().map(i64::from).product();
        let divisor: i64 = 100_i64.pow(percents.len() as u32);
        let scaled_appeal: i64 = i64::from(rules.species[self.species].appeal) * percent_product;
        ((scaled_appeal + divisor / 2) / divisor).max(1) as i32
    }

    fn get_highlight(&self, rules: &Rules, now: ZooTime) -> Highlight {
        if self.welfare < rules.welfare.poor_below {
            Highlight::PoorWelfare
        } else if self.coat != Coat::Plain {
            Highlight::RareCoat
        } else if !self.is_adult(rules, now) {
            Highlight::Young
        } else {
            Highlight::Ordinary
        }
    }
}

impl Enclosure {
    fn compute_conditions(&self, rules: &Rules, weather: Weather) -> Conditions {
        let welfare: &WelfareRules = &rules.welfare;
        let compute_care_points = |max_points: i64, level: i32| {
            max_points * i64::from(level).min(welfare.content_from) / welfare.content_from
        };
        let free_percent: i32 = 100 - self.compute_used_capacity(rules) * 100 / self.compute_capacity(rules).max(1);
        let ideal_free_percent: i32 = 100 - welfare.roomy_percent;
        let credited_free_percent: i64 = free_percent.clamp(0, ideal_free_percent).into();
        let max_enrichment: i64 = rules.enclosures.enrichment_costs.len().max(1) as i64;
        let enrichment: i64 = i64::from(self.enrichment).min(max_enrichment);
        let mut group_sizes: EnumMap<Species, i32> = EnumMap::default();
        for animal in &self.animals {
            group_sizes[animal.species] += 1;
        }
        Conditions {
            shared_parts: [
                (Cause::Base, welfare.base),
                (Cause::Food, compute_care_points(welfare.food, self.food)),
                (Cause::Cleanliness, compute_care_points(welfare.cleanliness, self.cleanliness)),
                (Cause::Space, welfare.space * credited_free_percent / i64::from(ideal_free_percent)),
                (Cause::Enrichment, welfare.enrichment * enrichment / max_enrichment),
            ],
            group_sizes,
            weather_penalty: welfare.wrong_weather * (2 * max_enrichment - enrichment) / (2 * max_enrichment),
            weather,
        }
    }

    fn iter_welfare_parts(
        &self,
        animal: &Animal,
        conditions: &Conditions,
        rules: &Rules,
    ) -> impl Iterator<Item = (Cause, i64)> + Clone + use<> {
        let welfare: &WelfareRules = &rules.welfare;
        let species: &SpeciesRules = &rules.species[animal.species];
        let group_size: i64 = conditions.group_sizes[animal.species].into();
        let min_group_size: i64 = species.group.low.into();
        let max_group_size: i64 = species.group.high.into();
        let company_points: i64 = if group_size < min_group_size {
            welfare.company * (group_size - 1) / min_group_size
        } else if group_size > max_group_size {
            welfare.company * max_group_size / (2 * group_size)
        } else {
            welfare.company
        };
        let is_weather_unsuitable: bool = matches!(
            (species.climate, conditions.weather),
            (Climate::Cold, Weather::Heatwave) | (Climate::Hot, Weather::Cold)
        );
        conditions.shared_parts.into_iter().chain([
            (Cause::Company, company_points),
            (Cause::Habitat, if species.biome == self.biome { welfare.habitat } else { 0 }),
            (Cause::Weather, if is_weather_unsuitable { conditions.weather_penalty } else { 0 }),
            (Cause::Illness, if animal.is_ill { welfare.illness } else { 0 }),
        ])
    }

    /// Returns the welfare of `animal` in this enclosure in `weather`, from 0 to 100, with its causes.
    pub fn explain_welfare(&self, animal: &Animal, rules: &Rules, weather: Weather) -> Explained {
        let conditions: Conditions = self.compute_conditions(rules, weather);
        Explained::from_clamped_parts(WELFARE_RANGE, self.iter_welfare_parts(animal, &conditions, rules))
    }

    /// The mean welfare of the animals, or `None` if there are none.
    pub fn mean_welfare(&self) -> Option<i32> {
        let welfare_sum: i32 = self.animals.iter().map(|animal| animal.welfare).sum();
        welfare_sum.checked_div(self.animals.len() as i32)
    }

    /// Recomputes each animal's welfare and appeal, and `exhibit`.
    pub(in crate::zoo) fn recompute_metrics(&mut self, rules: &Rules, weather: Weather, now: ZooTime) {
        let conditions: Conditions = self.compute_conditions(rules, weather);
        let mut exhibit: ExhibitSummary = ExhibitSummary::EMPTY;
        let mut featured_rank: (Highlight, i32) = (Highlight::Ordinary, 0);
        for animal_index in 0..self.animals.len() {
            let parts = self.iter_welfare_parts(&self.animals[animal_index], &conditions, rules);
            let animal: &mut Animal = &mut self.animals[animal_index];
            animal.welfare = Explained::compute_clamped_total(WELFARE_RANGE, parts) as i32;
            animal.appeal = animal.compute_appeal(rules, now);
            exhibit.has_ill_animal |= animal.is_ill;
            exhibit.appeal += animal.appeal;
            exhibit.species.insert(animal.species);

            let highlight: Highlight = animal.get_highlight(rules, now);
            let rank: (Highlight, i32) = (highlight, animal.appeal);
            if rank > featured_rank {
                featured_rank = rank;
                exhibit.featured_species = Some(animal.species);
                exhibit.thought = highlight.to_thought();
            }
        }
        let satisfaction_gain: i32 = BASE_VIEWING_SATISFACTION + exhibit.appeal / rules.mood.appeal_per_point;
        exhibit.satisfaction_gain = satisfaction_gain.min(rules.mood.per_sight);
        self.exhibit = exhibit;
    }
}
