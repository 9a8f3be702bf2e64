//! Species and album queries.

use serde::Serialize;

use crate::model::{Biome, Climate, Coat, Diet, Rarity, Species};
use crate::rules::Rules;
use crate::zoo::Zoo;

/// The properties of a species.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct SpeciesFacts {
    /// The species.
    pub id: Species,
    /// The native biome.
    pub biome: Biome,
    /// The rarity class.
    pub rarity: Rarity,
    /// The food that it eats.
    pub diet: Diet,
    /// The temperature range that it is adapted to.
    pub climate: Climate,
    /// The price of one animal, in coins.
    pub price: i64,
    /// The base appeal of one animal.
    pub appeal: i32,
    /// The enclosure space that one animal uses.
    pub space: i32,
    /// The minimum group size with no welfare penalty.
    pub fewest: i32,
    /// The maximum group size with no welfare penalty.
    pub most: i32,
    /// The base lifespan, in game days.
    pub life_days: i64,
    /// The id of the research topic that unlocks the species, if any.
    pub research: Option<String>,
}

/// The album's record of one species.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct AlbumPage {
    /// The species.
    pub species: Species,
    /// Whether the species needs no further research.
    pub unlocked: bool,
    /// The coats that the zoo has ever kept.
    pub coats: Vec<Coat>,
    /// The number of animals that the zoo currently keeps.
    pub kept: i32,
}

impl SpeciesFacts {
    fn from_rules(rules: &Rules, species: Species) -> Self {
        let species_rules = &rules.species[species];
        let unlocking_topic = rules.research.iter().find(|topic| topic.species.contains(&species));
        Self {
            id: species,
            biome: species_rules.biome,
            rarity: species_rules.rarity,
            diet: species_rules.diet,
            climate: species_rules.climate,
            price: species_rules.price,
            appeal: species_rules.appeal,
            space: species_rules.space,
            fewest: species_rules.group.low,
            most: species_rules.group.high,
            life_days: species_rules.life_days,
            research: unlocking_topic.map(|topic| topic.id.clone()),
        }
    }

    /// Returns the species that `rules` lists, with their base prices.
    pub(crate) fn list_from_rules(rules: &Rules) -> Vec<Self> {
        rules.species_list().iter().map(|&species| Self::from_rules(rules, species)).collect()
    }

    /// Returns the species that the rules of `zoo` list, with the prices that `zoo` would pay.
    pub(crate) fn list_from_zoo(zoo: &Zoo) -> Vec<Self> {
        let mut all_facts = Self::list_from_rules(zoo.rules());
        for facts in &mut all_facts {
            facts.price = zoo.compute_animal_price(facts.id);
        }
        all_facts
    }
}

impl AlbumPage {
    pub(crate) fn from_species(zoo: &Zoo, species: Species) -> Self {
        let locking_topic = zoo.find_locking_topic(|topic| topic.species.contains(&species));
        let coats = Coat::ALL.iter().copied().filter(|&coat| zoo.wildlife().album.contains(&(species, coat)));
        let enclosures = zoo.enclosures().values().filter(|enclosure| enclosure.exhibit.has_species(species));
        Self {
            species,
            unlocked: locking_topic.is_none(),
            coats: coats.collect(),
            kept: enclosures.map(|enclosure| enclosure.count_species(species)).sum(),
        }
    }
}

/// Returns a page for each species that the rules of `zoo` list.
pub(crate) fn list_album_pages(zoo: &Zoo) -> Vec<AlbumPage> {
    zoo.rules().species_list().iter().map(|&species| AlbumPage::from_species(zoo, species)).collect()
}
