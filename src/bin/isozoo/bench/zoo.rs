//! Builds a zoo with a given visitor count, by player commands under the default rules.
//!
//! The zoo is a grid of square blocks with a path on every side. Each block has an enclosure, and below it a service
//! row with two shops and two fixtures.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use isozoo::{Area, Command, Fixture, Game, MapKind, Moment, NewGame, Position, Role, ShopKind, Weather};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::commands::perform_command;
use crate::units::{GAME_DAY_MS, GAME_HOUR_MS};

pub const START_MS: i64 = 1_800_000_000_000;
/// The time from the start of a game day to 13:00, when attendance is high.
pub const PEAK_HOUR_OFFSET_MS: i64 = 5 * GAME_HOUR_MS;
pub const LARGEST_VISITOR_COUNT: usize = 10_000;
/// The distance between the origins of adjacent blocks, in tiles.
pub const BLOCK_SIDE: i32 = 9;
/// The y offset of the service row from a block's origin.
pub const SERVICE_ROW_OFFSET: i32 = BLOCK_SIDE - 1;
// The x offsets in the service row.
const SHOP_OFFSETS: [i32; 2] = [2, 6];
const AMENITY_OFFSET: i32 = 4;
const EXTRA_FIXTURE_OFFSET: i32 = 8;

const INITIAL_FUNDS: i64 = 1_000_000_000;
const GATE: Position = Position::new(64, 127);
const BLOCKS_PER_MAP_SIDE: i32 = 14;
const VISITORS_PER_BLOCK: usize = 52;
const MAX_ANIMALS_PER_BLOCK: i32 = 8;
const MAX_SHOP_LEVEL: i32 = 7;
// Consecutive blocks cycle through each of these lists.
const AMENITIES: [Fixture; 2] = [Fixture::Toilet, Fixture::Bench];
const EXTRA_FIXTURES: [Fixture; 3] = [Fixture::Bin, Fixture::Tree, Fixture::Flowers];
const STAFF_ROLES: [&[Role]; 5] = [
    &[Role::Keeper, Role::Cleaner],
    &[Role::Clerk],
    &[Role::Keeper, Role::Guide],
    &[Role::Cleaner],
    &[Role::Vet, Role::Keeper],
];

const MAX_CALIBRATION_DAYS: usize = 200;
/// Calibration ends when attendance exceeds the requested count by less than this.
const EXCESS_LIMIT_PERCENT: i32 = 10;
const TARGET_EXCESS_PERCENT: i32 = 4;
const MAX_PRICE_STEP: i32 = 24;
const MAX_TICKET_PRICE: i32 = 100;

/// A game and its simulated wall clock.
pub struct BenchmarkZoo {
    pub game: Arc<Game>,
    pub wall_ms: i64,
    /// The minimum corner of each block, nearest to the gate first.
    pub block_origins: Vec<Position>,
}

/// Converts `path` to the string that the public API takes.
pub fn to_path_string(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

impl BenchmarkZoo {
    /// Returns a zoo at about 13:00 with at least `visitor_count` visitors. With no `save_path` it is in memory.
    pub fn build(visitor_count: usize, seed: i64, save_path: Option<&Path>) -> Result<Self> {
        let setup = NewGame { coins: Some(INITIAL_FUNDS), map: Some(MapKind::Vast), ..NewGame::new(seed, "Bench") };
        let game = Game::create(save_path.map(to_path_string), setup, Moment::utc(START_MS), None)?;
        let block_origins = select_block_origins(visitor_count.div_ceil(VISITORS_PER_BLOCK));
        let mut zoo = Self { game, wall_ms: START_MS, block_origins };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        for (block_index, &origin) in zoo.block_origins.iter().enumerate() {
            zoo.lay_perimeter_path(origin)?;
            zoo.build_enclosure(origin, &mut rng)?;
            zoo.build_service_row(block_index, origin, &mut rng)?;
            for &role in STAFF_ROLES[block_index % STAFF_ROLES.len()] {
                perform_command(&zoo.game, Command::HireStaff { role })?;
            }
        }
        zoo.calibrate_attendance(visitor_count as i32)?;
        Ok(zoo)
    }

    pub fn advance_by(&mut self, duration_ms: i64) -> Result<()> {
        self.wall_ms += duration_ms;
        self.game.advance(Moment::utc(self.wall_ms))?;
        Ok(())
    }

    /// Returns the number of visitors that are in the zoo now.
    pub fn count_visitors(&self) -> Result<i64> {
        Ok(self.game.status()?.visitors.into())
    }

    fn lay_perimeter_path(&self, origin: Position) -> Result<()> {
        let opposite_corner = Position::new(origin.x + BLOCK_SIDE, origin.y + BLOCK_SIDE);
        let command = Command::LayPath { points: vec![origin, opposite_corner, origin] };
        // The check fails if the adjacent blocks have already laid the whole perimeter.
        if self.game.check(command.clone()).is_ok() {
            perform_command(&self.game, command)?;
        }
        Ok(())
    }

    fn build_enclosure(&self, origin: Position, rng: &mut impl RngExt) -> Result<()> {
        let all_species = self.game.species()?;
        let species = &all_species[rng.random_range(0..all_species.len())];
        let area = Area::new(origin.x + 1, origin.y + 1, origin.x + BLOCK_SIDE - 1, origin.y + SERVICE_ROW_OFFSET - 1);
        let receipt = perform_command(&self.game, Command::BuildEnclosure { area, biome: species.biome })?;
        let enclosure = receipt.enclosure.context("the receipt of BuildEnclosure has no enclosure")?;
        let capacity = self.game.enclosure(enclosure)?.space / species.space;
        for _ in 0..capacity.min(MAX_ANIMALS_PER_BLOCK) {
            perform_command(&self.game, Command::BuyAnimal { species: species.id, enclosure, sex: None })?;
        }
        perform_command(&self.game, Command::EnrichEnclosure { enclosure })?;
        Ok(())
    }

    fn build_service_row(&self, block_index: usize, origin: Position, rng: &mut impl RngExt) -> Result<()> {
        let y = origin.y + SERVICE_ROW_OFFSET;
        for (shop_index, offset) in SHOP_OFFSETS.into_iter().enumerate() {
            let kind = ShopKind::ALL[(block_index + shop_index) % ShopKind::ALL.len()];
            let receipt = perform_command(&self.game, Command::BuildShop { kind, x: origin.x + offset, y })?;
            let id = receipt.id.context("the receipt of BuildShop has no id")?;
            let upgrade_count = rng.random_range(1..MAX_SHOP_LEVEL);
            for _ in 0..upgrade_count {
                perform_command(&self.game, Command::UpgradeShop { id: id.clone() })?;
            }
        }
        let amenity = AMENITIES[block_index % AMENITIES.len()];
        let extra_fixture = EXTRA_FIXTURES[block_index % EXTRA_FIXTURES.len()];
        for (offset, fixture) in [(AMENITY_OFFSET, amenity), (EXTRA_FIXTURE_OFFSET, extra_fixture)] {
            perform_command(&self.game, Command::PlaceFixture { fixture, x: origin.x + offset, y })?;
        }
        Ok(())
    }

    /// Adjusts the ticket price on each mild day until attendance is slightly above `visitor_count`.
    fn calibrate_attendance(&mut self, visitor_count: i32) -> Result<()> {
        self.advance_by(GAME_DAY_MS + PEAK_HOUR_OFFSET_MS)?;
        for _ in 0..MAX_CALIBRATION_DAYS {
            let status = self.game.status()?;
            if status.weather == Weather::Mild {
                let excess_percent = status.visitors * 100 / visitor_count - 100;
                if (0..EXCESS_LIMIT_PERCENT).contains(&excess_percent) {
                    return Ok(());
                }
                let error_percent = (excess_percent - TARGET_EXCESS_PERCENT).abs();
                let price_step = (1 + error_percent / 2).min(MAX_PRICE_STEP);
                let price = status.ticket_price + excess_percent.signum() * price_step;
                self.game.perform(Command::SetTicketPrice { price: price.clamp(0, MAX_TICKET_PRICE) })?;
            }
            self.advance_by(GAME_DAY_MS)?;
        }
        bail!("no ticket price results in {visitor_count} visitors; the last day had {}", self.count_visitors()?)
    }
}

/// Returns the origins of the `block_count` blocks whose centers have the least Manhattan distance to the gate.
fn select_block_origins(block_count: usize) -> Vec<Position> {
    let mut origins = Vec::new();
    for row in 0..BLOCKS_PER_MAP_SIDE {
        for column in 0..BLOCKS_PER_MAP_SIDE {
            origins.push(Position::new(1 + column * BLOCK_SIDE, 1 + row * BLOCK_SIDE));
        }
    }
    origins.sort_by_key(|origin| {
        let center = Position::new(origin.x + BLOCK_SIDE / 2, origin.y + BLOCK_SIDE / 2);
        (center.x - GATE.x).abs() + (center.y - GATE.y).abs()
    });
    origins.truncate(block_count);
    origins
}
