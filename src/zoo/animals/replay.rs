//! Restores the preconditions of a saved command that depend on births, deaths, illness and care.

use super::{Animal, Enclosure, MAX_CARE_LEVEL, Pregnancy};
use crate::model::{AnimalId, Command, EnclosureId, GameError, Position, Sex, Thing};
use crate::zoo::land::TileContent;
use crate::zoo::replay::ReplayContext;
use crate::zoo::{Slot, Zoo};

impl Enclosure {
    /// Returns the pregnancy of `mother`, or else one by a male of her species that is due after any real one.
    fn find_possible_pregnancy(&self, mother: &Animal) -> Option<Pregnancy> {
        if mother.sex != Sex::Female || mother.pregnancy.is_some() {
            return mother.pregnancy;
        }
        let mut animals = self.animals.iter();
        let father: &Animal = animals.find(|animal| animal.species == mother.species && animal.sex == Sex::Male)?;
        Some(Pregnancy {
            due_day: i64::MAX,
            father_id: father.id,
            father_traits: father.traits,
            father_coat: father.coat,
        })
    }
}

impl Zoo {
    /// Restores the precondition of `command` that `error` reports. Returns `None` if there is no repair for it.
    pub(in crate::zoo) fn restore_animal_precondition(
        &mut self,
        command: &Command,
        error: &GameError,
        context: ReplayContext<'_>,
    ) -> Option<()> {
        match (command, error) {
            (_, GameError::NotFound { what: Thing::Animal, id }) => {
                self.restore_animal(AnimalId::new(id.parse().ok()?), context)?;
            }
            (&Command::FeedEnclosure { enclosure }, GameError::NothingToDo) => {
                let enclosure: &mut Enclosure = self.find_enclosure_mut(enclosure)?;
                enclosure.food = enclosure.food.min(MAX_CARE_LEVEL - 1);
            }
            (&Command::CleanEnclosure { enclosure }, GameError::NothingToDo) => {
                self.find_enclosure_mut(enclosure)?.cleanliness = MAX_CARE_LEVEL - 1;
            }
            (&Command::TreatAnimal { animal }, GameError::NothingToDo) => self.find_animal_mut(animal)?.is_ill = true,
            (&Command::ReleaseAnimal { animal }, GameError::NotReleasable) => {
                let latest_birth_day: i64 = self.day() - self.rules.animals.adult_days;
                let animal: &mut Animal = self.find_animal_mut(animal)?;
                animal.is_ill = false;
                animal.birth_day = animal.birth_day.min(latest_birth_day);
            }
            (
                &(Command::BuyAnimal { enclosure, .. } | Command::MoveAnimal { enclosure, .. }),
                GameError::EnclosureFull { .. } | GameError::CannotShare { .. },
            ) => self.remove_surplus_animal(&[self.find_enclosure_slot(enclosure)?], context)?,
            (&Command::MergeEnclosures { first, second }, GameError::CannotShare { .. }) => {
                let slots: [Slot; 2] = [self.find_enclosure_slot(first)?, self.find_enclosure_slot(second)?];
                self.remove_surplus_animal(&slots, context)?;
            }
            (&Command::Demolish { x, y }, GameError::EnclosureNotEmpty { .. }) => {
                let content: TileContent = self.map[self.map.find_tile(Position { x, y })?].content;
                let TileContent::Enclosure(slot) = content else { return None };
                self.remove_surplus_animal(&[slot], context)?;
            }
            (_, GameError::LimitReached { what: Thing::Animal, .. }) => {
                self.remove_surplus_animal(&self.enclosures.list_slots(), context)?;
            }
            _ => return None,
        }
        Some(())
    }

    /// Provides the animal `id`: the checkpoint's if it died during the replay, and otherwise a newborn.
    fn restore_animal(&mut self, id: AnimalId, context: ReplayContext<'_>) -> Option<()> {
        if let Some(checkpoint_zoo) = context.checkpoint_zoo
            && let Ok((checkpoint_slot, _, animal)) = checkpoint_zoo.find_animal(id)
        {
            let slot: Slot = self.find_enclosure_slot(checkpoint_zoo.enclosures[checkpoint_slot].id.get())?;
            let death_day: Option<i64> = Some(self.day() + self.rules.animals.warning_days);
            self.add_animal(slot, Animal { death_day, pregnancy: None, ..animal.clone() });
            return Some(());
        }
        let last_reserved_id: i32 = context.inferred_ids?.last_reserved_id;
        if id.get() > last_reserved_id {
            return None;
        }
        let newborn_ids = self.iter_animals().map(|animal| animal.id.get());
        match newborn_ids.filter(|&newborn_id| newborn_id > last_reserved_id).min() {
            Some(newborn_id) => self.find_animal_mut(newborn_id)?.id = id,
            // The next repair gives the newborn its id.
            None => self.force_birth()?,
        }
        Some(())
    }

    /// Adds one offspring of the female that is closest to giving birth. Returns `None` if the zoo has no pair.
    fn force_birth(&mut self) -> Option<()> {
        let mut candidates: Vec<(Slot, usize, Pregnancy)> = Vec::new();
        for (slot, enclosure) in self.enclosures.iter() {
            for (animal_index, animal) in enclosure.animals.iter().enumerate() {
                if let Some(pregnancy) = enclosure.find_possible_pregnancy(animal) {
                    candidates.push((slot, animal_index, pregnancy));
                }
            }
        }
        let (slot, mother_index, pregnancy) =
            candidates.into_iter().min_by_key(|(_, _, pregnancy)| pregnancy.due_day)?;
        self.spawn_offspring(slot, mother_index, pregnancy);
        Some(())
    }

    /// Removes an animal from `slots` that the player's zoo cannot have held: the latest one born during the replay, or
    /// else the one that is closest to its death.
    fn remove_surplus_animal(&mut self, slots: &[Slot], context: ReplayContext<'_>) -> Option<()> {
        let last_reserved_id: i32 = context.inferred_ids?.last_reserved_id;
        let animals = slots.iter().flat_map(|&slot| &self.enclosures[slot].animals);
        let newborns = animals.clone().filter(|animal| animal.id.get() > last_reserved_id);
        let dying_animals = animals.filter(|animal| animal.death_day.is_some());
        let surplus_animal: &Animal = newborns
            .max_by_key(|animal| animal.id.get())
            .or_else(|| dying_animals.min_by_key(|animal| animal.death_day))?;
        let (slot, animal_index, _) = self.find_animal(surplus_animal.id).ok()?;
        self.remove_animal(slot, animal_index);
        Some(())
    }

    fn find_enclosure_slot(&self, id: i32) -> Option<Slot> {
        self.find_enclosure(EnclosureId::new(id)).ok().map(|(slot, _)| slot)
    }

    fn find_enclosure_mut(&mut self, id: i32) -> Option<&mut Enclosure> {
        let slot: Slot = self.find_enclosure_slot(id)?;
        Some(&mut self.enclosures[slot])
    }

    fn find_animal_mut(&mut self, id: i32) -> Option<&mut Animal> {
        let (slot, animal_index, _) = self.find_animal(AnimalId::new(id)).ok()?;
        Some(&mut self.enclosures[slot].animals[animal_index])
    }
}
