//! The careless strategy: buys every new species and does little maintenance.
//!
//! It puts animals into any enclosure of their biome and never changes the ticket price. It adds staff, toilets and
//! enrichment only when they are the adviser's first advice.

use isozoo::{Command, Position, Problem, Result, Role, ShopKind, SpeciesFacts};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::grid::{self, SHOP_COLUMN};
use super::player::Player;

const MAX_ANIMALS_PER_PURCHASE: usize = 2;

/// Performs one round of commands. The random choices depend only on `seed` and the elapsed time, so they are the
/// same with and without VIP.
pub fn play_round(player: &Player, seed: i64) -> Result<()> {
    let round_seed = seed ^ player.elapsed_ms;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(round_seed as u64);
    if player.advice()?.iter().any(|advice| advice.problem == Problem::AnimalsHungry) {
        player.try_perform(Command::HireStaff { role: Role::Keeper })?;
    }
    player.follow_advice(|_| true)?;
    for shop in player.shops()? {
        player.try_perform(Command::UpgradeShop { id: shop.id })?;
    }
    for (species, page) in player.species()?.iter().zip(player.album()?) {
        if page.unlocked && page.kept == 0 {
            buy_animals(player, species, &mut rng)?;
        }
    }
    let mut topics = player.list_affordable_topics()?;
    if !topics.is_empty() {
        let topic = topics.swap_remove(rng.random_range(0..topics.len()));
        player.try_perform(Command::StartResearch { topic: topic.id })?;
    }
    Ok(())
}

/// Buys animals of `species` for the first enclosure of its biome that accepts one, or else for a new enclosure.
fn buy_animals(player: &Player, species: &SpeciesFacts, rng: &mut impl RngExt) -> Result<()> {
    if species.price > player.get_funds()? {
        return Ok(());
    }
    let create_purchase = |enclosure| Command::BuyAnimal { species: species.id, enclosure, sex: None };
    let existing_enclosure = player
        .enclosures()?
        .into_iter()
        .find(|enclosure| enclosure.biome == species.biome && player.check(create_purchase(enclosure.id)).is_ok());
    let enclosure_id = match existing_enclosure {
        Some(enclosure) => enclosure.id,
        None => {
            let Some(enclosure) = grid::build_enclosure(player, species.biome)? else { return Ok(()) };
            let Position { x, y } = enclosure.cell.get_service_tile(SHOP_COLUMN);
            let kind = ShopKind::ALL[rng.random_range(0..ShopKind::ALL.len())];
            player.try_perform(Command::BuildShop { kind, x, y })?;
            enclosure.id
        }
    };
    for _ in 0..rng.random_range(1..=MAX_ANIMALS_PER_PURCHASE) {
        player.try_perform(create_purchase(enclosure_id))?;
    }
    Ok(())
}
