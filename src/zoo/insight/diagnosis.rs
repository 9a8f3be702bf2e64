//! Detects a zoo's problems and scores their urgency.

use super::{Obstacle, Problem};
use crate::model::{Cause, Command, Need, Role, Species};
use crate::rules::SpeciesRules;
use crate::zoo::Zoo;
use crate::zoo::animals::{Animal, Enclosure, MIN_CARE_LEVEL};
use crate::zoo::land::{HEAVY_LITTER_AMOUNT, TileId};
use crate::zoo::shops::Shop;

/// The distance in tiles within which a shop or a fixture is assumed to satisfy a need.
pub(super) const SERVICE_RADIUS: i32 = 10;
/// The least counts that are reported.
const MIN_REFUSAL_COUNT: i32 = 4;
const MIN_UNMET_NEED_COUNT: i32 = 3;
/// A ticket price above this percentage of the fair price is a problem.
const MAX_TICKET_PRICE_PERCENT: i32 = 150;
/// A new species is suggested once the funds cover this many of its animals.
const AFFORDABLE_ANIMAL_COUNT: i64 = 4;
/// The sides of a suggested enclosure, in order of preference.
const NEW_SPECIES_ENCLOSURE_SIDES: [i32; 3] = [6, 5, 4];
const REPLACEMENT_ENCLOSURE_SIDE: i32 = 5;
/// The game days of revenue that an upgrade's price is compared with.
const RECENT_REVENUE_DAYS: usize = 2;

/// Urgency added for severity, or subtracted from the base for a less severe case.
/// Ranks the cause of neglect above the neglect itself.
const NEGLECT_BONUS: i32 = 37;
const REFUSALS_PER_URGENCY: i32 = 3;
const MAX_REFUSAL_BONUS: i32 = 8;
const MAX_REVENUE_BONUS: i64 = 10;
const MAX_UNMET_NEED_BONUS: i64 = 35;
const URGENCY_PER_LITTER: i32 = 2;
const RATING_LOSS_PER_URGENCY: i32 = 5;
/// The least attendance that unmet needs are divided by, so that a few cases in a tiny zoo do not rank first.
const MIN_ASSUMED_ATTENDANCE: i64 = 20;

/// Returns the urgency of `problem` before its severity is applied.
const fn get_base_urgency(problem: Problem) -> i32 {
    match problem {
        Problem::NothingToVisit => 100,
        Problem::PathCut | Problem::Unreachable => 95,
        Problem::AnimalsHungry => 90,
        Problem::EnclosureDirty => 75,
        Problem::OutsideVetZones => 72,
        Problem::AnimalIll => 70,
        Problem::StaffUnpaid => 60,
        Problem::NoKeeper | Problem::OutsideKeeperZones => 55,
        Problem::NoFood | Problem::NoDrinks => 50,
        Problem::EnclosureEmpty => 48,
        Problem::AnimalLonely => 45,
        Problem::NoGifts => 42,
        Problem::NoToilets | Problem::OutsideCleanerZones => 40,
        Problem::ShopOverrun | Problem::WrongHabitat | Problem::ZoneWithoutWork => 35,
        Problem::TicketTooDear | Problem::NoBenches => 30,
        Problem::AnimalsBored => 25,
        Problem::EnclosureCrowded => 24,
        Problem::FewSpecies => 22,
        Problem::HerdAtLimit | Problem::NoSpaceForYoung | Problem::ZooAtAnimalLimit => 21,
        Problem::Litter => 20,
        // An upgrade raises prices without raising satisfaction, so it ranks last.
        Problem::ShopCouldEarnMore => 10,
    }
}

pub(super) struct Finding {
    pub problem: Problem,
    pub urgency: i32,
    pub tile: TileId,
    pub remedy: Remedy,
}

/// Searching for a site is slow, so it is deferred until a finding is selected.
pub(super) enum Remedy {
    /// Alternatives, in order of preference.
    Commands(Vec<Command>),
    BuildForNeed(Need),
    ReduceLitter,
    /// Makes the building on these tiles reachable, although no path can be laid to it.
    FreeBuilding(Vec<TileId>),
}

impl Remedy {
    pub fn from_command(command: Command) -> Self {
        Self::Commands(vec![command])
    }
}

/// Returns the problems of `zoo`. Their order breaks ties in urgency.
pub(super) fn diagnose_zoo(zoo: &Zoo) -> Vec<Finding> {
    let mut diagnosis: Diagnosis<'_> = Diagnosis { zoo, findings: Vec::new() };
    diagnosis.check_reachability();
    diagnosis.check_finances();
    for slot in zoo.shops.list_slots_by_key(|shop| shop.tile) {
        diagnosis.check_shop(&zoo.shops[slot]);
    }
    diagnosis.check_species_variety();
    diagnosis.check_unmet_needs();
    diagnosis.check_litter();
    for slot in zoo.enclosures.list_slots_by_key(|enclosure| enclosure.id) {
        diagnosis.check_enclosure(&zoo.enclosures[slot]);
    }
    for employee in &zoo.roster.employees {
        diagnosis.add_obstacle(zoo.find_zone_obstacle(employee), 0, employee.leg.route.to);
    }
    diagnosis.findings
}

pub(super) struct Diagnosis<'z> {
    pub zoo: &'z Zoo,
    findings: Vec<Finding>,
}

impl Diagnosis<'_> {
    /// Adds a finding whose urgency is the base of `problem` plus `urgency_offset`.
    pub fn add_finding(&mut self, problem: Problem, urgency_offset: i32, tile: TileId, remedy: Remedy) {
        self.findings.push(Finding { problem, urgency: get_base_urgency(problem) + urgency_offset, tile, remedy });
    }

    /// Adds a finding for `obstacle`, if there is one and it has a remedy.
    fn add_obstacle(&mut self, obstacle: Option<Obstacle>, urgency_offset: i32, tile: TileId) {
        if let Some(Obstacle { problem, command: Some(command) }) = obstacle {
            self.add_finding(problem, urgency_offset, tile, Remedy::from_command(command));
        }
    }

    fn check_finances(&mut self) {
        let zoo: &Zoo = self.zoo;
        let fair_price: i32 = zoo.compute_fair_ticket_price();
        if i64::from(zoo.ticket_price) * 100 > i64::from(fair_price) * i64::from(MAX_TICKET_PRICE_PERCENT) {
            self.findings.push(Finding {
                problem: Problem::TicketTooDear,
                urgency: get_base_urgency(Problem::TicketTooDear) * zoo.ticket_price / fair_price,
                tile: zoo.map.gate,
                remedy: Remedy::from_command(Command::SetTicketPrice { price: fair_price }),
            });
        }
        if let Some(employee) = zoo.roster.employees.iter().rfind(|employee| employee.is_unpaid) {
            let remedy: Remedy = Remedy::from_command(Command::DismissStaff { staff: employee.id.get() });
            self.add_finding(Problem::StaffUnpaid, 0, employee.leg.route.to, remedy);
        }
    }

    fn check_shop(&mut self, shop: &Shop) {
        let is_overloaded: bool = shop.recent_refusal_count >= MIN_REFUSAL_COUNT;
        let Some(upgrade_price) = self.zoo.get_upgrade_price(shop) else {
            if is_overloaded {
                self.add_finding(Problem::ShopOverrun, 0, shop.tile, Remedy::BuildForNeed(shop.kind.need()));
            }
            return;
        };
        let remedy: Remedy = Remedy::from_command(Command::UpgradeShop { id: shop.id.to_string() });
        let recent_revenue: i64 = shop.revenue_by_day.iter().rev().take(RECENT_REVENUE_DAYS).sum();
        if is_overloaded {
            let bonus: i32 = (shop.recent_refusal_count / REFUSALS_PER_URGENCY).min(MAX_REFUSAL_BONUS);
            self.add_finding(Problem::ShopOverrun, bonus, shop.tile, remedy);
        } else if recent_revenue >= upgrade_price / 2 {
            // One point for each half of the price that the recent revenue covers.
            let bonus: i64 = (2 * recent_revenue / upgrade_price.max(1)).min(MAX_REVENUE_BONUS);
            self.add_finding(Problem::ShopCouldEarnMore, bonus as i32, shop.tile, remedy);
        }
    }

    fn check_species_variety(&mut self) {
        let zoo: &Zoo = self.zoo;
        if zoo.enclosures.values().any(|enclosure| enclosure.animals.is_empty()) {
            return;
        }
        let new_species: Option<Species> = zoo.list_recommended_species(None).into_iter().find(|&species| {
            AFFORDABLE_ANIMAL_COUNT * zoo.compute_animal_price(species) <= zoo.funds()
                && zoo.iter_animals().all(|animal| animal.species != species)
        });
        if let Some(species) = new_species
            && let Some(area) = NEW_SPECIES_ENCLOSURE_SIDES.into_iter().find_map(|side| zoo.find_vacant_square(side))
        {
            let command: Command = Command::BuildEnclosure { area, biome: zoo.rules.species[species].biome };
            self.add_finding(Problem::FewSpecies, 0, TileId::from_position(area.start), Remedy::from_command(command));
        }
    }

    fn check_unmet_needs(&mut self) {
        let zoo: &Zoo = self.zoo;
        for (&(need, _), &(count, tile)) in &zoo.heat.unmet_needs {
            if count < MIN_UNMET_NEED_COUNT {
                continue;
            }
            if zoo.map.iter_tiles_within(tile, SERVICE_RADIUS).any(|nearby_tile| zoo.satisfies_need(nearby_tile, need))
            {
                continue;
            }
            let problem: Problem = match need {
                Need::Hunger => Problem::NoFood,
                Need::Thirst => Problem::NoDrinks,
                Need::Souvenir => Problem::NoGifts,
                Need::Toilet => Problem::NoToilets,
                Need::Rest => Problem::NoBenches,
            };
            let affected_percent: i64 = i64::from(count) * 100 / zoo.daily_visitors.max(MIN_ASSUMED_ATTENDANCE);
            let bonus: i32 = affected_percent.min(MAX_UNMET_NEED_BONUS) as i32;
            self.add_finding(problem, bonus, tile, Remedy::BuildForNeed(need));
        }
    }

    fn check_litter(&mut self) {
        let zoo: &Zoo = self.zoo;
        let littered_tiles = zoo.litter.tiles.iter().copied().filter(|&tile| zoo.layout_index.is_connected(tile));
        let mut heavy_tiles = littered_tiles.clone().filter(|&tile| zoo.litter.get_amount(tile) >= HEAVY_LITTER_AMOUNT);
        if let Some(tile) = heavy_tiles.find(|&tile| zoo.find_cleaner_obstacle(tile).is_some()) {
            self.add_obstacle(zoo.find_cleaner_obstacle(tile), 0, tile);
        }
        let Some(tile) = littered_tiles.max_by_key(|&tile| zoo.litter.get_amount(tile)) else { return };
        let amount: u8 = zoo.litter.get_amount(tile);
        let has_cleaner: bool = zoo.roster.count_working(Role::Cleaner) > 0;
        if amount < HEAVY_LITTER_AMOUNT || (has_cleaner && zoo.layout_index.ambience[tile].has_bin_nearby) {
            return;
        }
        // Both rating values are negative. Beyond half of the maximum loss, one bin has too little effect.
        let rating_change: i64 = zoo.explain_rating().share(Cause::Litter);
        let is_widespread: bool = 2 * rating_change < zoo.rules.rating.litter;
        let remedy: Remedy = if is_widespread && !has_cleaner {
            Remedy::from_command(Command::HireStaff { role: Role::Cleaner })
        } else {
            Remedy::ReduceLitter
        };
        let bonus: i32 = URGENCY_PER_LITTER * i32::from(amount) - rating_change as i32 / RATING_LOSS_PER_URGENCY;
        self.add_finding(Problem::Litter, bonus, tile, remedy);
    }

    fn check_enclosure(&mut self, enclosure: &Enclosure) {
        let zoo: &Zoo = self.zoo;
        let id: i32 = enclosure.id.get();
        let tile: TileId = enclosure.center_tile();
        let build_purchase = |species: Species| Command::BuyAnimal { species, enclosure: id, sex: None };
        let Some(last_animal) = enclosure.animals.last() else {
            let commands = zoo.list_recommended_species(Some(enclosure.biome)).into_iter().map(build_purchase);
            return self.add_finding(Problem::EnclosureEmpty, 0, tile, Remedy::Commands(commands.collect()));
        };
        let is_neglected: bool = enclosure.food.min(enclosure.cleanliness) < MIN_CARE_LEVEL;
        self.add_obstacle(zoo.find_keeper_obstacle(enclosure), if is_neglected { NEGLECT_BONUS } else { 0 }, tile);
        self.add_obstacle(zoo.find_vet_obstacle(enclosure), 0, tile);
        self.add_obstacle(zoo.find_first_birth_obstacle(enclosure), 0, tile);
        if enclosure.food < MIN_CARE_LEVEL {
            let remedy: Remedy = Remedy::from_command(Command::FeedEnclosure { enclosure: id });
            self.add_finding(Problem::AnimalsHungry, -enclosure.food, tile, remedy);
        }
        if enclosure.cleanliness < MIN_CARE_LEVEL {
            let remedy: Remedy = Remedy::from_command(Command::CleanEnclosure { enclosure: id });
            self.add_finding(Problem::EnclosureDirty, -enclosure.cleanliness, tile, remedy);
        }
        if let Some(animal) = enclosure.animals.iter().find(|animal| animal.is_ill) {
            let remedy: Remedy = Remedy::from_command(Command::TreatAnimal { animal: animal.id.get() });
            self.add_finding(Problem::AnimalIll, 0, tile, remedy);
        }
        let is_lonely =
            |animal: &&Animal| enclosure.count_species(animal.species) < zoo.rules.species[animal.species].group.low;
        if let Some(animal) = enclosure.animals.iter().find(is_lonely)
            && enclosure.has_spare_capacity(zoo.rules.species[animal.species].space, &zoo.rules)
        {
            self.add_finding(Problem::AnimalLonely, 0, tile, Remedy::from_command(build_purchase(animal.species)));
        }
        let has_wrong_biome = |animal: &&Animal| zoo.rules.species[animal.species].biome != enclosure.biome;
        if let Some(animal) = enclosure.animals.iter().find(has_wrong_biome) {
            let commands: Vec<Command> = self.list_relocation_commands(animal, enclosure);
            self.add_finding(Problem::WrongHabitat, 0, tile, Remedy::Commands(commands));
        }
        let space_points: i64 = enclosure.explain_welfare(last_animal, &zoo.rules, zoo.weather).share(Cause::Space);
        if 2 * space_points < zoo.rules.welfare.space {
            let mut commands: Vec<Command> = self.list_relocation_commands(last_animal, enclosure);
            commands.push(Command::ReleaseAnimal { animal: last_animal.id.get() });
            commands.push(Command::RehomeAnimal { animal: last_animal.id.get() });
            self.add_finding(Problem::EnclosureCrowded, 0, tile, Remedy::Commands(commands));
        }
        if enclosure.enrichment == 0 {
            let remedy: Remedy = Remedy::from_command(Command::EnrichEnclosure { enclosure: id });
            self.add_finding(Problem::AnimalsBored, 0, tile, remedy);
        }
    }

    /// Returns moves of `animal` to each enclosure of its biome with spare capacity, followed by the construction of
    /// one if `current_enclosure` has another biome.
    fn list_relocation_commands(&self, animal: &Animal, current_enclosure: &Enclosure) -> Vec<Command> {
        let zoo: &Zoo = self.zoo;
        let species: &SpeciesRules = &zoo.rules.species[animal.species];
        let mut commands: Vec<Command> = Vec::new();
        for slot in zoo.enclosures.list_slots_by_key(|enclosure| enclosure.id) {
            let enclosure: &Enclosure = &zoo.enclosures[slot];
            if enclosure.id != current_enclosure.id
                && enclosure.biome == species.biome
                && enclosure.has_spare_capacity(species.space, &zoo.rules)
            {
                commands.push(Command::MoveAnimal { animal: animal.id.get(), enclosure: enclosure.id.get() });
            }
        }
        if current_enclosure.biome != species.biome
            && let Some(area) = zoo.find_vacant_square(REPLACEMENT_ENCLOSURE_SIDE)
        {
            commands.push(Command::BuildEnclosure { area, biome: species.biome });
        }
        commands
    }
}
