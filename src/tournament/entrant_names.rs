//! Gives the entrants of a tournament current and distinct names.

use std::borrow::Cow;

use super::{Entrant, Player, Tournament};
use crate::model::{NameKey, ProfileId, append_name_number};

/// The number that is appended to the first duplicate of a name.
const FIRST_DUPLICATE_NUMBER: i32 = 2;

impl Tournament {
    /// Returns this tournament with each profile's name from `find_profile_name`, and no duplicate names. Profiles take
    /// precedence. A bot whose name is taken gets the first unused one of `bot_names`, and any other entrant a number.
    pub fn resolve_names<'name>(
        &self,
        find_profile_name: impl Fn(ProfileId) -> Option<&'name str>,
        bot_names: &[String],
    ) -> Cow<'_, Self> {
        let find_current_name = |entrant: &Entrant| entrant.profile_id().and_then(&find_profile_name);
        let mut entrants: Vec<&Entrant> = self.entrants.iter().collect();
        entrants.sort_by_key(|entrant| find_current_name(entrant).is_none());

        let mut resolved: Cow<'_, Self> = Cow::Borrowed(self);
        let mut used_keys: Vec<NameKey> = Vec::new();
        for entrant in entrants {
            let preferred_name: &str = find_current_name(entrant).unwrap_or(&entrant.name);
            let alternatives: &[String] = if matches!(entrant.player, Player::Bot(_)) { bot_names } else { &[] };
            let name: String = choose_unused_name(preferred_name, alternatives, &used_keys);
            used_keys.push(NameKey::new(&name));
            if name != entrant.name {
                resolved.to_mut().entrant_mut(entrant.id).name = name;
            }
        }
        resolved
    }
}

/// Returns the first name that is neither blank nor in `used_keys`, out of `preferred_name`, `alternatives`, and
/// `preferred_name` with a number.
fn choose_unused_name(preferred_name: &str, alternatives: &[String], used_keys: &[NameKey]) -> String {
    let numbered_names = (FIRST_DUPLICATE_NUMBER..i32::MAX).map(|number| append_name_number(preferred_name, number));
    let mut candidates = std::iter::once(preferred_name.to_owned()).chain(alternatives.to_vec()).chain(numbered_names);
    let is_available = |name: &String| {
        let key: NameKey = NameKey::new(name);
        !key.is_blank() && !used_keys.contains(&key)
    };
    candidates.find(is_available).expect("there are more numbers than entrants")
}
