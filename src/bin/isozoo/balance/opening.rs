//! The first minutes of a game: follows the guide at a new player's speed, and records the milestones.

use isozoo::{Biome, Command, Fixture, GoalKind, Result, Role, ShopKind, Stat};
use serde::Serialize;

use super::grid::{self, Cell};
use super::player::Player;
use super::style::Style;
use crate::units::{MINUTE_MS, SECOND_MS};

pub const OPENING_MS: i64 = 10 * MINUTE_MS;
/// The time that a new player needs to read a guide step and find its button.
const GUIDE_STEP_SECONDS: i64 = 20;
const INVESTED_COINS: i64 = 100;

/// Seconds from the start of the game to each event, or `None` if it did not occur in the opening.
#[derive(Default, Serialize)]
pub struct Milestones {
    pub first_sale_s: Option<i64>,
    pub first_upgrade_s: Option<i64>,
    /// The first animal of a species that the starter zoo does not have.
    pub new_animal_s: Option<i64>,
}

/// The result of [`play_opening`].
#[derive(Default)]
pub struct Opening {
    pub milestones: Milestones,
    pub used_cells: Vec<Cell>,
}

/// Advances `player` by [`OPENING_MS`], one second at a time. Follows the guide if `style` collects species.
pub fn play_opening(player: &mut Player, style: Style) -> Result<Opening> {
    let mut opening = Opening::default();
    let initial_species_count = player.stat(Stat::SpeciesKept)?;
    for second in 1..=OPENING_MS / SECOND_MS {
        player.advance_to(second * SECOND_MS)?;
        if style.collects_species() && second % GUIDE_STEP_SECONDS == 0 {
            follow_guide_step(player, &mut opening.used_cells)?;
        }
        if player.stat(Stat::Sales)? > 0 {
            opening.milestones.first_sale_s.get_or_insert(second);
        }
        if player.stat(Stat::BestShopLevel)? > 1 {
            opening.milestones.first_upgrade_s.get_or_insert(second);
        }
        if player.stat(Stat::SpeciesKept)? > initial_species_count {
            opening.milestones.new_animal_s.get_or_insert(second);
        }
    }
    Ok(opening)
}

fn follow_guide_step(player: &Player, used_cells: &mut Vec<Cell>) -> Result<()> {
    let Some(step) = player.progress()?.goals.into_iter().find(|goal| goal.kind == GoalKind::Guide) else {
        return Ok(());
    };
    if step.stat == Stat::Enclosures {
        if let Some(enclosure) = grid::build_enclosure(player, Biome::Meadow)? {
            used_cells.push(enclosure.cell);
        }
    } else if let Some(command) = find_command_for_stat(player, step.stat)? {
        player.try_perform(command)?;
    }
    player.try_perform(Command::ClaimGoal { goal: step.id })?;
    Ok(())
}

/// Returns a command that increases `stat`, or `None` if there is none or the stat increases with time.
fn find_command_for_stat(player: &Player, stat: Stat) -> Result<Option<Command>> {
    let gate = player.land()?.gate;
    let first_shop_id = player.shops()?.into_iter().next().map(|shop| shop.id);
    Ok(match stat {
        Stat::ShopsOpened => first_shop_id.map(|id| Command::OpenShop { id }),
        Stat::BestShopLevel => first_shop_id.map(|id| Command::UpgradeShop { id }),
        Stat::Shops => Some(Command::BuildShop { kind: ShopKind::Gifts, x: gate.x + 1, y: gate.y - 4 }),
        Stat::Fixtures => Some(Command::PlaceFixture { fixture: Fixture::Bench, x: gate.x - 1, y: gate.y - 2 }),
        Stat::Animals => {
            let first_animal = player.animals()?.into_iter().next();
            first_animal.map(|animal| Command::BuyAnimal {
                species: animal.species,
                enclosure: animal.enclosure,
                sex: None,
            })
        }
        Stat::SpeciesKept => find_new_species_purchase(player)?,
        Stat::Investments => Some(Command::Invest { coins: INVESTED_COINS }),
        Stat::Staff => Some(Command::HireStaff { role: Role::Cleaner }),
        Stat::Researched => {
            let first_topic = player.list_affordable_topics()?.into_iter().next();
            first_topic.map(|topic| Command::StartResearch { topic: topic.id })
        }
        _ => None,
    })
}

/// Returns the purchase of an unlocked species that the zoo lacks, for the first empty enclosure.
fn find_new_species_purchase(player: &Player) -> Result<Option<Command>> {
    let Some(enclosure) = player.enclosures()?.into_iter().find(|enclosure| enclosure.animals.is_empty()) else {
        return Ok(None);
    };
    for (species, page) in player.species()?.into_iter().zip(player.album()?) {
        if page.unlocked && page.kept == 0 && species.biome == enclosure.biome {
            return Ok(Some(Command::BuyAnimal { species: species.id, enclosure: enclosure.id, sex: None }));
        }
    }
    Ok(None)
}
