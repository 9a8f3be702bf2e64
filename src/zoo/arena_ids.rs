//! Keeps the object ids of an arena disjoint from those of every home zoo.

use super::Zoo;
use super::building::generate_shop_id;
use crate::model::Command;

/// An arena's ids start above this value, which a home zoo's sequence does not reach in play.
const ARENA_ID_OFFSET: i32 = 1_000_000_000;

impl Zoo {
    /// Moves the id sequence of this zoo, which must have no objects yet, into the range for arenas.
    pub const fn start_arena_ids(&mut self) {
        self.last_id = ARENA_ID_OFFSET;
    }

    /// Returns `command` with each id from a sequence that starts at 1 replaced by the corresponding id of this arena.
    /// Release 0.1 numbered an arena's objects from 1, and its saved moves hold those ids. A home zoo converts nothing.
    pub fn convert_to_arena_ids(&self, command: &Command) -> Command {
        let mut converted: Command = command.clone();
        match &mut converted {
            Command::UpgradeShop { id } | Command::PromoteShop { id } | Command::OpenShop { id } => {
                self.convert_shop_id(id);
            }
            Command::EnrichEnclosure { enclosure: id }
            | Command::FeedEnclosure { enclosure: id }
            | Command::CleanEnclosure { enclosure: id }
            | Command::BuyAnimal { enclosure: id, .. }
            | Command::NameAnimal { animal: id, .. }
            | Command::TreatAnimal { animal: id }
            | Command::ReleaseAnimal { animal: id }
            | Command::RehomeAnimal { animal: id }
            | Command::DismissStaff { staff: id }
            | Command::SetStaffZone { staff: id, .. } => self.convert_object_id(id),
            Command::MergeEnclosures { first, second } | Command::MoveAnimal { animal: first, enclosure: second } => {
                self.convert_object_id(first);
                self.convert_object_id(second);
            }
            _ => {}
        }
        converted
    }

    const fn count_arena_ids(&self) -> i32 {
        self.last_id - ARENA_ID_OFFSET
    }

    fn convert_object_id(&self, object_id: &mut i32) {
        if (1..=self.count_arena_ids()).contains(object_id) {
            *object_id += ARENA_ID_OFFSET;
        }
    }

    fn convert_shop_id(&self, shop_id: &mut String) {
        if self.find_shop(shop_id).is_ok() {
            return;
        }
        let has_shop_id = |object_id: &i32| generate_shop_id(self.seed, *object_id).eq_ignore_ascii_case(shop_id);
        if let Some(object_id) = (1..=self.count_arena_ids()).find(has_shop_id) {
            *shop_id = generate_shop_id(self.seed, object_id + ARENA_ID_OFFSET);
        }
    }
}
