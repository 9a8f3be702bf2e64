//! Finds why staff do not serve something and why a birth is delayed. The adviser and the sheets both report these.

use super::Problem;
use crate::model::{Area, Command, EnclosureId, Position, Role};
use crate::rules::SpeciesRules;
use crate::zoo::Zoo;
use crate::zoo::animals::{Animal, Enclosure};
use crate::zoo::land::TileId;
use crate::zoo::staff::Employee;

/// The animals of one species that a suggested enclosure has spare capacity for: a mother and one newborn.
const FAMILY_SIZE: i32 = 2;

/// The cause that blocks something, and its remedy.
pub(crate) struct Obstacle {
    pub problem: Problem,
    /// The cheapest remedy, if there is one. It is valid, except possibly for the funds.
    pub command: Option<Command>,
}

impl Obstacle {
    const fn from_command(problem: Problem, command: Command) -> Self {
        Self { problem, command: Some(command) }
    }
}

/// Returns the smallest area that contains the normalized `zone` and `position`.
fn extend_zone(Area { start, end }: Area, Position { x, y }: Position) -> Area {
    Area::new(start.x.min(x), start.y.min(y), end.x.max(x), end.y.max(y))
}

const fn count_tiles(Area { start, end }: Area) -> i32 {
    (end.x - start.x + 1) * (end.y - start.y + 1)
}

impl Zoo {
    /// Returns why no keeper tends `enclosure`, or `None` if one may or it has no animals.
    pub fn find_keeper_obstacle(&self, enclosure: &Enclosure) -> Option<Obstacle> {
        if enclosure.animals.is_empty() {
            return None;
        }
        if self.iter_employees(Role::Keeper).next().is_none() {
            return Some(Obstacle::from_command(Problem::NoKeeper, Command::HireStaff { role: Role::Keeper }));
        }
        let command: Command = self.build_zone_extension(Role::Keeper, &enclosure.tiles)?;
        Some(Obstacle::from_command(Problem::OutsideKeeperZones, command))
    }

    /// Returns an obstacle if `enclosure` has an ill animal, and the zoo has vets whose zones all exclude it.
    pub fn find_vet_obstacle(&self, enclosure: &Enclosure) -> Option<Obstacle> {
        if !enclosure.animals.iter().any(|animal| animal.is_ill) {
            return None;
        }
        let command: Command = self.build_zone_extension(Role::Vet, &enclosure.tiles)?;
        Some(Obstacle::from_command(Problem::OutsideVetZones, command))
    }

    /// Returns an obstacle if `tile` has litter, and the zoo has cleaners whose zones all exclude it.
    pub fn find_cleaner_obstacle(&self, tile: TileId) -> Option<Obstacle> {
        if self.litter.get_amount(tile) == 0 {
            return None;
        }
        let command: Command = self.build_zone_extension(Role::Cleaner, &[tile])?;
        Some(Obstacle::from_command(Problem::OutsideCleanerZones, command))
    }

    /// Returns an obstacle if the zone of `employee` contains nothing that their role serves.
    pub fn find_zone_obstacle(&self, employee: &Employee) -> Option<Obstacle> {
        employee.zone?;
        let has_work: bool = match employee.role {
            Role::Keeper | Role::Vet | Role::Guide => self
                .enclosures
                .values()
                .any(|enclosure| !enclosure.animals.is_empty() && employee.covers_any(&enclosure.tiles)),
            Role::Clerk => self.shops.values().any(|shop| employee.covers_any(&[shop.tile])),
            Role::Cleaner => employee.covers_any(self.layout_index.connected_tiles()),
        };
        let command: Command = Command::SetStaffZone { staff: employee.id.get(), area: None };
        (!has_work).then(|| Obstacle::from_command(Problem::ZoneWithoutWork, command))
    }

    /// Returns why `mother`, who is in `enclosure`, cannot give birth, or `None` if she is not due or she can.
    pub fn find_birth_obstacle(&self, enclosure: &Enclosure, mother: &Animal) -> Option<Obstacle> {
        if mother.pregnancy?.due_day > self.day() {
            return None;
        }
        let problem: Problem = if !self.has_animal_capacity() {
            Problem::ZooAtAnimalLimit
        } else if enclosure.has_breeding_capacity(mother.species, self.rules()) {
            return None;
        } else if enclosure.count_species(mother.species) >= self.rules.species[mother.species].group.high {
            Problem::HerdAtLimit
        } else {
            Problem::NoSpaceForYoung
        };
        let move_command: Option<Command> =
            self.build_maternity_move(mother).filter(|_| problem != Problem::ZooAtAnimalLimit);
        let command: Option<Command> = move_command
            .or_else(|| self.build_removal_command(enclosure, mother))
            .or_else(|| self.build_maternity_enclosure(mother));
        Some(Obstacle { problem, command })
    }

    /// Returns the obstacle of the first animal of `enclosure` whose birth is blocked.
    pub fn find_first_birth_obstacle(&self, enclosure: &Enclosure) -> Option<Obstacle> {
        enclosure.animals.iter().find_map(|animal| self.find_birth_obstacle(enclosure, animal))
    }

    fn iter_employees(&self, role: Role) -> impl Iterator<Item = &Employee> {
        self.roster.employees.iter().filter(move |employee| employee.role == role)
    }

    /// Returns the command that makes an employee of `role` cover one of `tiles` by adding the fewest tiles to a zone.
    /// Returns `None` if one already does, or if there is no such employee.
    fn build_zone_extension(&self, role: Role, tiles: &[TileId]) -> Option<Command> {
        if self.iter_employees(role).any(|employee| employee.covers_any(tiles)) {
            return None;
        }
        let mut best_command: Option<Command> = None;
        let mut min_added_count: i32 = i32::MAX;
        for employee in self.iter_employees(role) {
            let zone: Area = employee.zone?;
            for tile in tiles {
                let area: Area = extend_zone(zone, tile.position());
                let added_count: i32 = count_tiles(area) - count_tiles(zone);
                if added_count < min_added_count {
                    min_added_count = added_count;
                    best_command = Some(Command::SetStaffZone { staff: employee.id.get(), area: Some(area) });
                }
            }
        }
        best_command
    }

    /// Returns the move of `mother` to the oldest enclosure of her biome in which she can give birth.
    fn build_maternity_move(&self, mother: &Animal) -> Option<Command> {
        let species: &SpeciesRules = &self.rules.species[mother.species];
        let is_suitable = |enclosure: &&Enclosure| {
            enclosure.biome == species.biome
                && enclosure.count_species(mother.species) + FAMILY_SIZE <= species.group.high
                && enclosure.has_spare_capacity(FAMILY_SIZE * species.space, self.rules())
                && enclosure.require_compatible_species(mother.species, self.rules()).is_ok()
        };
        let target: &Enclosure = self.enclosures.values().filter(is_suitable).min_by_key(|enclosure| enclosure.id)?;
        Some(Command::MoveAnimal { animal: mother.id.get(), enclosure: target.id.get() })
    }

    /// Returns the removal of another animal from `enclosure`. It prefers the species of `mother`, then an animal that
    /// can be released, then the lowest purchase price, and then one that is not pregnant.
    fn build_removal_command(&self, enclosure: &Enclosure, mother: &Animal) -> Option<Command> {
        let is_releasable = |animal: &Animal| self.compute_release_reward(animal).is_some();
        let others = enclosure.animals.iter().filter(|animal| animal.id != mother.id);
        let removed_animal: &Animal = others.min_by_key(|animal| {
            let is_other_species: bool = animal.species != mother.species;
            (is_other_species, !is_releasable(animal), animal.purchase_price, animal.pregnancy.is_some())
        })?;
        let animal: i32 = removed_animal.id.get();
        if is_releasable(removed_animal) {
            Some(Command::ReleaseAnimal { animal })
        } else {
            Some(Command::RehomeAnimal { animal })
        }
    }

    /// Returns the construction of the smallest square enclosure in which `mother` could give birth.
    fn build_maternity_enclosure(&self, mother: &Animal) -> Option<Command> {
        let species: &SpeciesRules = &self.rules.species[mother.species];
        for side in self.rules.enclosures.side.low..=self.rules.enclosures.side.high {
            let area: Area = self.find_vacant_square(side)?;
            let tiles: Vec<TileId> = area.iter_positions().map(TileId::from_position).collect();
            let enclosure: Enclosure = Enclosure::new(EnclosureId::new(self.peek_next_id()), species.biome, tiles, 0);
            if enclosure.has_spare_capacity(FAMILY_SIZE * species.space, self.rules()) {
                return Some(Command::BuildEnclosure { area, biome: species.biome });
            }
        }
        None
    }
}
