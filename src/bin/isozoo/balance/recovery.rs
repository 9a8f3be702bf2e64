//! Simulates players who make a severe mistake, spend all their coins, and then only follow the adviser.

use isozoo::{Biome, Command, Result, Role};
use serde::Serialize;

use super::Config;
use super::grid::create_tile_area;
use super::player::Player;
use super::style::Style;
use crate::units::{HOUR_MS, SECOND_MS};

const ADVICE_COUNT_PER_SESSION: i64 = 12;
/// The time that a player needs to read one advice and follow it.
const ADVICE_INTERVAL_MS: i64 = 15 * SECOND_MS;
const MAX_RECOVERY_DAYS: i64 = 2;
const HIRE_ATTEMPT_COUNT: usize = 100;
/// Bounds [`spend_remaining_funds`], because a rules file can make painting free.
const PAINT_ATTEMPT_COUNT: usize = 1000;

/// The serialized names here and in [`Recovery`] are part of the output of `balance --json`.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Mistake {
    /// All animals, shops and paths are removed.
    SoldEverything,
    /// All funds are spent on staff, whose wages exceed the revenue.
    Overstaffed,
    /// The ticket price is at its maximum, and the paths are removed.
    #[serde(rename = "shut_the_gate")]
    NoAttendance,
}

/// The result of one simulated mistake.
#[derive(Serialize)]
pub struct Recovery {
    #[serde(rename = "blunder")]
    mistake: Mistake,
    /// Hours until a session started with at least a new zoo's funds, or `None` after [`MAX_RECOVERY_DAYS`].
    #[serde(rename = "recovered_h")]
    pub duration_h: Option<i64>,
}

/// Simulates the recovery from each kind of mistake, on a casual player's schedule.
pub fn simulate_recoveries(config: &Config) -> Result<Vec<Recovery>> {
    let mut recoveries = Vec::new();
    for mistake in [Mistake::SoldEverything, Mistake::Overstaffed, Mistake::NoAttendance] {
        let duration_h = measure_recovery_hours(config, mistake)?;
        recoveries.push(Recovery { mistake, duration_h });
    }
    Ok(recoveries)
}

fn measure_recovery_hours(config: &Config, mistake: Mistake) -> Result<Option<i64>> {
    let mut player = Player::new(config.seed, &config.rules)?;
    let initial_status = player.status()?;
    player.try_perform(Command::Invest { coins: initial_status.wallet })?;
    for command in create_mistake_commands(&player, mistake, config.attendance.max_ticket as i32)? {
        player.try_perform(command)?;
    }
    spend_remaining_funds(&player)?;
    for start_ms in std::iter::once(0).chain(Style::Casual.schedule_sessions(MAX_RECOVERY_DAYS)) {
        player.advance_to(start_ms)?;
        if player.get_funds()? >= initial_status.coins {
            return Ok(Some(start_ms / HOUR_MS));
        }
        for advice_number in 1..=ADVICE_COUNT_PER_SESSION {
            player.follow_advice(|_| true)?;
            player.advance_to(start_ms + advice_number * ADVICE_INTERVAL_MS)?;
        }
    }
    Ok(None)
}

fn create_mistake_commands(player: &Player, mistake: Mistake, max_ticket_price: i32) -> Result<Vec<Command>> {
    let clear_plots = player.land()?.owned.into_iter().map(|area| Command::ClearArea { area });
    Ok(match mistake {
        Mistake::SoldEverything => {
            let rehome_animals =
                player.animals()?.into_iter().map(|animal| Command::RehomeAnimal { animal: animal.id });
            let shop_tiles = player.shops()?.into_iter().map(|shop| shop.position);
            let enclosure_tiles = player.enclosures()?.into_iter().map(|enclosure| enclosure.position);
            let demolish_buildings =
                shop_tiles.chain(enclosure_tiles).map(|tile| Command::Demolish { x: tile.x, y: tile.y });
            rehome_animals.chain(demolish_buildings).chain(clear_plots).collect()
        }
        Mistake::Overstaffed => vec![Command::HireStaff { role: Role::Cleaner }; HIRE_ATTEMPT_COUNT],
        Mistake::NoAttendance => clear_plots.chain([Command::SetTicketPrice { price: max_ticket_price }]).collect(),
    })
}

/// Repaints the first plot until that is unaffordable, and then one tile of it.
fn spend_remaining_funds(player: &Player) -> Result<()> {
    let plot = player.land()?.owned[0];
    for area in [plot, create_tile_area(plot.start)] {
        for biome in [Biome::Desert, Biome::Meadow].into_iter().cycle().take(PAINT_ATTEMPT_COUNT) {
            player.try_perform(Command::PaintBiome { area, biome })?;
        }
    }
    Ok(())
}
