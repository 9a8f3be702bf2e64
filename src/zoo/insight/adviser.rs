//! Ranks the findings of `diagnosis`, and turns each into advice with a valid command.

use std::cmp::Reverse;

use serde::Serialize;

use super::diagnosis::{Finding, Remedy, SERVICE_RADIUS, diagnose_zoo};
use crate::model::{Biome, Command, Fixture, GameError, Need, Position, Role, Species, SpeciesSet, define_enum};
use crate::zoo::Zoo;
use crate::zoo::animals::collect_species;
use crate::zoo::land::TileId;

const MAX_ADVICE_COUNT: usize = 12;
const MAX_ADVICE_PER_PROBLEM: usize = 3;
const MAX_URGENCY: i32 = 100;

define_enum! {
    /// A kind of problem that the adviser reports.
    Problem {
        NothingToVisit, PathCut, Unreachable, TicketTooDear, StaffUnpaid,
        AnimalsHungry, EnclosureDirty, AnimalIll, AnimalLonely, EnclosureCrowded, WrongHabitat, AnimalsBored,
        EnclosureEmpty, FewSpecies,
        ShopOverrun, ShopCouldEarnMore, NoFood, NoDrinks, NoGifts, NoToilets, NoBenches, Litter,
        NoKeeper, OutsideKeeperZones, OutsideVetZones, OutsideCleanerZones, ZoneWithoutWork,
        HerdAtLimit, NoSpaceForYoung, ZooAtAnimalLimit,
    }
}

/// A problem, and a command that reduces it.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Advice {
    /// The kind of problem.
    pub problem: Problem,
    /// From 1 to 100.
    pub urgency: i32,
    /// The tile of the problem. For `PathCut`, the first missing tile.
    pub position: Position,
    /// A command that is valid now, except possibly for the funds.
    pub command: Command,
    /// The cost of `command`, in coins.
    pub cost: i64,
    /// Whether the zoo's funds cover `cost`.
    pub affordable: bool,
}

impl Finding {
    /// Returns whether `advice` already addresses this finding. One building serves all of `SERVICE_RADIUS`.
    fn is_covered_by(&self, advice: &Advice) -> bool {
        let radius: i32 = if matches!(self.remedy, Remedy::BuildForNeed(_)) { SERVICE_RADIUS } else { 0 };
        advice.problem == self.problem && TileId::from_position(advice.position).chebyshev_distance(self.tile) <= radius
    }
}

impl Zoo {
    /// Returns at most `MAX_ADVICE_COUNT` items of advice with distinct commands, most urgent first.
    pub fn build_advice(&self) -> Vec<Advice> {
        let mut findings: Vec<Finding> = diagnose_zoo(self);
        findings.sort_by_key(|finding| Reverse(finding.urgency));
        let mut advice_list: Vec<Advice> = Vec::new();
        // Each problem is listed once before any is repeated, so that repetitions do not hide a less urgent one.
        for max_per_problem in [1, MAX_ADVICE_PER_PROBLEM] {
            for finding in &findings {
                let same_problem_count: usize =
                    advice_list.iter().filter(|advice| advice.problem == finding.problem).count();
                if advice_list.len() < MAX_ADVICE_COUNT
                    && same_problem_count < max_per_problem
                    && !advice_list.iter().any(|advice| finding.is_covered_by(advice))
                    && let Some(advice) = self.resolve_finding(finding, &advice_list)
                {
                    advice_list.push(advice);
                }
            }
        }
        advice_list.sort_by_key(|advice| Reverse(advice.urgency));
        advice_list
    }

    /// Returns advice with the first affordable command of the remedy, or else its last valid one. Commands that occur
    /// in `earlier_advice` are skipped.
    fn resolve_finding(&self, finding: &Finding, earlier_advice: &[Advice]) -> Option<Advice> {
        let Finding { problem, urgency, tile, ref remedy } = *finding;
        let commands: Vec<Command> = match remedy {
            Remedy::Commands(commands) => commands.clone(),
            Remedy::BuildForNeed(need) => vec![build_command_for_need(*need, self.find_site_near(tile)?.position())],
            Remedy::ReduceLitter => vec![self.build_litter_command(tile)],
            Remedy::FreeBuilding(tiles) => self.list_freeing_commands(tiles),
        };
        let mut best_advice: Option<Advice> = None;
        for command in commands {
            if earlier_advice.iter().any(|advice| advice.command == command) {
                continue;
            }
            let (cost, affordable) = match self.plan_command(&command) {
                Ok(plan) => (plan.receipt.cost, true),
                Err(GameError::InsufficientFunds { required, .. }) => (required, false),
                Err(_) => continue,
            };
            let urgency: i32 = urgency.clamp(1, MAX_URGENCY);
            best_advice = Some(Advice { problem, urgency, position: tile.position(), command, cost, affordable });
            if affordable {
                break;
            }
        }
        best_advice
    }

    /// Returns a command that places a bin in range of `tile` if it has none and one fits, or else hires a cleaner.
    fn build_litter_command(&self, tile: TileId) -> Command {
        if !self.layout_index.ambience[tile].has_bin_nearby
            && let Some(site) = self.find_site_near(tile)
            && site.chebyshev_distance(tile) <= self.rules.land.fixture_radius
        {
            let Position { x, y } = site.position();
            return Command::PlaceFixture { fixture: Fixture::Bin, x, y };
        }
        Command::HireStaff { role: Role::Cleaner }
    }

    /// Returns the unlocked species of `biome`, or of all biomes if it is `None`. Those that the zoo lacks come first,
    /// and each group is in descending order of appeal.
    pub fn list_recommended_species(&self, biome: Option<Biome>) -> Vec<Species> {
        let kept_species: SpeciesSet = collect_species(self.enclosures.values());
        let mut species_list: Vec<Species> = self.rules.species_list().to_vec();
        species_list.retain(|&species| {
            biome.is_none_or(|biome| self.rules.species[species].biome == biome)
                && self.find_locking_topic(|topic| topic.species.contains(&species)).is_none()
        });
        species_list
            .sort_by_key(|&species| (kept_species.contains(species), Reverse(self.rules.species[species].appeal)));
        species_list
    }
}

fn build_command_for_need(need: Need, Position { x, y }: Position) -> Command {
    match need.shop_kind() {
        Some(kind) => Command::BuildShop { kind, x, y },
        None if need == Need::Toilet => Command::PlaceFixture { fixture: Fixture::Toilet, x, y },
        None => Command::PlaceFixture { fixture: Fixture::Bench, x, y },
    }
}
