//! The checks that apply to a command from the player, but not to a journaled one, which may predate them.

use super::World;
use crate::model::{
    AnimalId, Command, CommandScope, GameError, MS_PER_SECOND, Plan, ProfileId, Result, check_new_name, require,
};

/// Zoo commands are refused for this long after a turn ends without a command, because they may be meant for its arena.
const LATE_COMMAND_WINDOW_MS: i64 = 5 * MS_PER_SECOND;

impl World {
    /// Like [`Self::plan_command`], for a command that is not yet in the journal. Also fails with `ZooChanged` if
    /// `command` may be meant for another zoo, and with the errors of [`check_new_name`].
    pub fn plan_new_command(&self, command: &Command) -> Result<Plan<Self>> {
        if self.clock.is_caught_up() && command.metadata().scope == CommandScope::Zoo {
            self.check_target_zoo(command)?;
        }
        let plan: Plan<Self> = self.plan_command(command)?;
        match command {
            Command::AddProfile { name } => self.check_profile_name(name, None)?,
            Command::RenameProfile { name } => self.check_profile_name(name, Some(self.active_profile().id))?,
            Command::NameAnimal { animal, name } => self.check_animal_name(name, AnimalId::new(*animal))?,
            _ => {}
        }
        Ok(plan)
    }

    /// Fails with `ZooChanged` if `command` has a home zoo's id during a turn, or closely follows a turn's timeout.
    fn check_target_zoo(&self, command: &Command) -> Result<()> {
        let is_for_other_zoo: bool = match (self.tournaments.turn(), self.tournaments.last_timeout_at) {
            (Some(turn), _) => turn.zoo.convert_to_arena_ids(command) != *command,
            (None, Some(timeout_at)) => self.clock.now < timeout_at + LATE_COMMAND_WINDOW_MS,
            (None, None) => false,
        };
        require(!is_for_other_zoo, GameError::ZooChanged)
    }

    fn check_profile_name(&self, name: &str, renamed_id: Option<ProfileId>) -> Result<()> {
        let other_profiles = self.profiles.iter().filter(|profile| Some(profile.id) != renamed_id);
        check_new_name(name, other_profiles.map(|profile| profile.account.name.as_str()))
    }

    fn check_animal_name(&self, name: &str, animal_id: AnimalId) -> Result<()> {
        let other_animals = self.visible_zoo().iter_animals().filter(|animal| animal.id != animal_id);
        check_new_name(name, other_animals.filter_map(|animal| animal.name.as_deref()))
    }
}
