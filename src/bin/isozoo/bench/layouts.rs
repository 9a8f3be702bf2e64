//! The benchmark group `shapes`: a large zoo converted to worst-case layouts for the simulation.

use anyhow::Result;
use isozoo::{Area, Command, Game, Occupant, Position, ShopKind, Stat};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::report::Report;
use super::simulation::{measure_absence, sample_edit_durations};
use super::timing::compute_percentile;
use super::zoo::{BLOCK_SIDE, BenchmarkZoo, LARGEST_VISITOR_COUNT, SERVICE_ROW_OFFSET};
use crate::units::GAME_DAY_MS;

const AWAY_MS: i64 = 9 * GAME_DAY_MS;
/// The distance from a block's origin to the path tile that the maze removes.
const CUT_OFFSET: i32 = 5;
/// The plaza keeps the enclosure of one block in this many.
const KEPT_ENCLOSURE_INTERVAL: usize = 3;
const DENSE_SHOP_COUNT: i64 = 400;
/// The x offsets in a service row that get additional shops.
const DENSE_SHOP_OFFSETS: [i32; 5] = [1, 3, 5, 7, 8];

struct Layout {
    /// The prefix of the metric keys.
    name: &'static str,
    /// The size of the zoo before the conversion.
    visitor_count: usize,
    convert: fn(zoo: &BenchmarkZoo, seed: i64) -> Result<()>,
}

const LAYOUTS: [Layout; 4] = [
    Layout { name: "maze", visitor_count: LARGEST_VISITOR_COUNT, convert: convert_to_maze },
    Layout { name: "plaza", visitor_count: LARGEST_VISITOR_COUNT, convert: convert_to_plaza },
    Layout { name: "one_shop", visitor_count: LARGEST_VISITOR_COUNT, convert: convert_to_single_shop },
    Layout { name: "400_shops", visitor_count: 3000, convert: convert_to_dense_shops },
];

/// Measures the catch-up and the edit latency in each of [`LAYOUTS`].
pub fn measure_layouts(seed: i64, report: &mut Report) -> Result<()> {
    for Layout { name, visitor_count, convert } in LAYOUTS {
        let mut zoo = BenchmarkZoo::build(visitor_count, seed, None)?;
        convert(&zoo, seed)?;
        let price = zoo.game.status()?.fair_ticket_price / 2;
        zoo.game.perform(Command::SetTicketPrice { price })?;
        zoo.advance_by(GAME_DAY_MS)?;
        measure_absence(&mut zoo, AWAY_MS, name, report)?;
        let edit_durations = sample_edit_durations(&mut zoo)?;
        report.add_milliseconds(&format!("{name}_edit_p99_ms"), compute_percentile(&edit_durations, 99));
    }
    Ok(())
}

fn is_connected(game: &Game, position: Position) -> Result<bool> {
    let tiles = game.tiles(Area { start: position, end: position })?;
    Ok(tiles[0].connected)
}

/// Reduces the path grid to a random spanning tree: cuts each block edge unless that disconnects a tile.
fn convert_to_maze(zoo: &BenchmarkZoo, seed: i64) -> Result<()> {
    let directions = [Position::new(1, 0), Position::new(0, 1)];
    let mut edges: Vec<(Position, Position)> =
        zoo.block_origins.iter().flat_map(|&origin| directions.map(|direction| (origin, direction))).collect();
    edges.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
    for (origin, direction) in edges {
        let get_tile = |offset: i32| Position::new(origin.x + offset * direction.x, origin.y + offset * direction.y);
        let Position { x, y } = get_tile(CUT_OFFSET);
        zoo.game.perform(Command::Demolish { x, y })?;
        let are_both_sides_connected =
            is_connected(&zoo.game, get_tile(CUT_OFFSET - 1))? && is_connected(&zoo.game, get_tile(CUT_OFFSET + 1))?;
        if !are_both_sides_connected {
            zoo.game.perform(Command::Undo)?;
        }
    }
    Ok(())
}

/// Demolishes two of every three enclosures, and covers every empty tile in the blocks with path.
fn convert_to_plaza(zoo: &BenchmarkZoo, _seed: i64) -> Result<()> {
    let game = &zoo.game;
    for (block_index, origin) in zoo.block_origins.iter().enumerate() {
        let interior = Area::new(origin.x + 1, origin.y + 1, origin.x + BLOCK_SIDE - 1, origin.y + BLOCK_SIDE - 1);
        if block_index % KEPT_ENCLOSURE_INTERVAL != 0
            && let Occupant::Enclosure { id } = game.tiles(interior)?[0].occupant
        {
            for animal in game.animals()?.into_iter().filter(|animal| animal.enclosure == id) {
                game.perform(Command::RehomeAnimal { animal: animal.id })?;
            }
            game.perform(Command::Demolish { x: interior.start.x, y: interior.start.y })?;
        }
        let tiles = game.tiles(interior)?;
        let runs = tiles.chunk_by(|left, right| left.position.y == right.position.y && left.occupant == right.occupant);
        for run in runs.filter(|run| run[0].occupant == Occupant::Empty) {
            game.perform(Command::LayPath { points: vec![run[0].position, run[run.len() - 1].position] })?;
        }
    }
    Ok(())
}

fn convert_to_single_shop(zoo: &BenchmarkZoo, _seed: i64) -> Result<()> {
    for shop in &zoo.game.shops()?[1..] {
        zoo.game.perform(Command::Demolish { x: shop.position.x, y: shop.position.y })?;
    }
    Ok(())
}

/// Adds shops to the service rows until there are [`DENSE_SHOP_COUNT`].
fn convert_to_dense_shops(zoo: &BenchmarkZoo, _seed: i64) -> Result<()> {
    for offset in DENSE_SHOP_OFFSETS {
        for (origin, &kind) in zoo.block_origins.iter().zip(ShopKind::ALL.iter().cycle()) {
            if zoo.game.stat(Stat::Shops)? >= DENSE_SHOP_COUNT {
                return Ok(());
            }
            let x = origin.x + offset;
            let y = origin.y + SERVICE_ROW_OFFSET;
            // `ClearArea` fails if the tile is already empty.
            let _ = zoo.game.perform(Command::ClearArea { area: Area::new(x, y, x, y) });
            zoo.game.perform(Command::BuildShop { kind, x, y })?;
        }
    }
    Ok(())
}
