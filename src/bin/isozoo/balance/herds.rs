//! The careful strategy for animals: each species has its own enclosure, in its biome, with a breeding pair.

use isozoo::{Coat, Command, Result, Sex, SpeciesFacts};

use super::grid::{self, Cell};
use super::player::Player;

/// Animals are bought up to this herd size, and released only above it.
const TARGET_HERD_SIZE: usize = 4;
const BREEDING_PAIR_SIZE: usize = 2;
/// No animal is bought beyond this share of an enclosure's space, except to complete a pair.
const MAX_OCCUPANCY_PERCENT: i32 = 75;
/// An optional purchase costs at most the funds divided by this.
const BUDGET_DIVISOR: i64 = 10;
/// A plot costs at most the funds divided by this, so that the rest is available for research.
const PLOT_BUDGET_DIVISOR: i64 = 2;

/// The animals of one enclosure.
struct Herd {
    species: SpeciesFacts,
    enclosure_id: i32,
    /// `None` if the herd existed at the end of the opening.
    cell: Option<Cell>,
}

/// All herds of a zoo, oldest first.
pub struct Herds(Vec<Herd>);

impl Herd {
    fn create_purchase(&self, sex: Option<Sex>) -> Command {
        Command::BuyAnimal { species: self.species.id, enclosure: self.enclosure_id, sex }
    }

    /// Buys any missing sex, adjusts the herd size and enriches the enclosure. Returns whether there is a pair.
    fn maintain_population(&self, player: &Player) -> Result<bool> {
        let animal_ids = player.enclosure(self.enclosure_id)?.animals;
        let animals = animal_ids.into_iter().map(|id| player.animal(id)).collect::<Result<Vec<_>>>()?;
        // An animal with `days_left` is near the end of its life.
        let count_breeders =
            |sex| animals.iter().filter(|animal| animal.sex == sex && animal.days_left.is_none()).count();
        let mut has_pair = true;
        for &sex in Sex::ALL {
            if count_breeders(sex) == 0 && player.try_perform(self.create_purchase(Some(sex)))?.is_none() {
                has_pair = false;
            }
        }
        self.buy_up_to(player, TARGET_HERD_SIZE)?;

        // Rare coats come from births, and a release frees the space for another birth.
        let surplus_animal = animals.iter().find(|animal| {
            animal.coat == Coat::Plain && animal.release_reward.is_some() && count_breeders(animal.sex) > 1
        });
        if animals.len() > TARGET_HERD_SIZE
            && let Some(animal) = surplus_animal
        {
            player.try_perform(Command::ReleaseAnimal { animal: animal.id })?;
        }
        let enrich = Command::EnrichEnclosure { enclosure: self.enclosure_id };
        while player.try_perform_within_budget(enrich.clone(), BUDGET_DIVISOR)?.is_some() {}
        Ok(has_pair)
    }

    /// Buys animals until the herd has `herd_size`, or the occupancy, the species' group size or the budget is reached.
    fn buy_up_to(&self, player: &Player, herd_size: usize) -> Result<()> {
        let max_herd_size = herd_size.min(self.species.most as usize);
        loop {
            let enclosure = player.enclosure(self.enclosure_id)?;
            let required_space = enclosure.space_used + self.species.space;
            let has_capacity = 100 * required_space <= MAX_OCCUPANCY_PERCENT * enclosure.space;
            if !has_capacity || enclosure.animals.len() >= max_herd_size {
                return Ok(());
            }
            if player.try_perform_within_budget(self.create_purchase(None), BUDGET_DIVISOR)?.is_none() {
                return Ok(());
            }
        }
    }

    fn demolish_enclosure(self, player: &Player) -> Result<()> {
        let enclosure = player.enclosure(self.enclosure_id)?;
        for animal in enclosure.animals {
            player.try_perform(Command::RehomeAnimal { animal })?;
        }
        player.try_perform(Command::Demolish { x: enclosure.position.x, y: enclosure.position.y })?;
        Ok(())
    }
}

impl Herds {
    /// Returns the herds that the zoo of `player` already has.
    pub fn from_player(player: &Player) -> Result<Self> {
        let all_species = player.species()?;
        let mut animals = player.animals()?;
        animals.dedup_by_key(|animal| animal.enclosure);
        let herds = animals.iter().filter_map(|animal| {
            let species = all_species.iter().find(|species| species.id == animal.species)?.clone();
            Some(Herd { species, enclosure_id: animal.enclosure, cell: None })
        });
        Ok(Self(herds.collect()))
    }

    pub fn find_max_appeal(&self) -> i32 {
        self.0.iter().map(|herd| herd.species.appeal).max().unwrap_or(0)
    }

    pub fn maintain_populations(&self, player: &Player) -> Result<()> {
        for herd in &self.0 {
            herd.maintain_population(player)?;
        }
        Ok(())
    }

    /// Adds a herd of each unlocked species that the zoo lacks, cheapest first. Stops when the newest has no pair.
    pub fn add_missing_species(&mut self, player: &Player, used_cells: &mut Vec<Cell>) -> Result<()> {
        let mut missing_species = list_unlocked_species(player)?;
        missing_species.retain(|species| self.0.iter().all(|herd| herd.species.id != species.id));
        missing_species.sort_by_key(|species| species.price);
        for species in missing_species {
            if let Some(newest_herd) = self.0.last()
                && player.enclosure(newest_herd.enclosure_id)?.animals.len() < BREEDING_PAIR_SIZE
            {
                break;
            }
            let has_pair = self.add_herd(player, species, used_cells)?;
            if !has_pair {
                break;
            }
        }
        Ok(())
    }

    /// Replaces every herd added after the opening by the species with the highest appeal, and adds more of it.
    pub fn expand_best_species(&mut self, player: &Player, used_cells: &mut Vec<Cell>) -> Result<()> {
        let Some(best_species) = list_unlocked_species(player)?.into_iter().max_by_key(|species| species.appeal) else {
            return Ok(());
        };
        if BUDGET_DIVISOR * best_species.price > player.get_funds()? {
            return Ok(());
        }
        for herd in self.0.extract_if(.., |herd| herd.cell.is_some() && herd.species.id != best_species.id) {
            herd.demolish_enclosure(player)?;
        }
        while can_obtain_cell(player)? {
            let has_pair = self.add_herd(player, best_species.clone(), used_cells)?;
            if !has_pair {
                break;
            }
        }
        for herd in &self.0 {
            herd.buy_up_to(player, usize::MAX)?;
        }
        Ok(())
    }

    /// Builds an enclosure for `species` and buys its animals. Returns whether the new herd has a breeding pair.
    fn add_herd(&mut self, player: &Player, species: SpeciesFacts, used_cells: &mut Vec<Cell>) -> Result<bool> {
        let Some(enclosure) = grid::build_enclosure(player, species.biome)? else { return Ok(false) };
        if !used_cells.contains(&enclosure.cell) {
            used_cells.push(enclosure.cell);
        }
        let herd = Herd { species, enclosure_id: enclosure.id, cell: Some(enclosure.cell) };
        let has_pair = herd.maintain_population(player)?;
        self.0.push(herd);
        Ok(has_pair)
    }
}

/// Returns whether a cell is vacant or a plot is within the budget.
fn can_obtain_cell(player: &Player) -> Result<bool> {
    if grid::find_vacant_cell(player, &[])?.is_some() {
        return Ok(true);
    }
    Ok(PLOT_BUDGET_DIVISOR * player.land()?.plot_price <= player.get_funds()?)
}

fn list_unlocked_species(player: &Player) -> Result<Vec<SpeciesFacts>> {
    let species_with_pages = player.species()?.into_iter().zip(player.album()?);
    Ok(species_with_pages.filter(|(_, page)| page.unlocked).map(|(species, _)| species).collect())
}
