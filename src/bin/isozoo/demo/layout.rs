//! The demo zoo's layout, and the player commands that build it.

use anyhow::{Context, Result};
use isozoo::Species::*;
use isozoo::{Area, Biome, Command, Fixture, Game, Position, Role, ShopKind, Species};

use crate::commands::perform_command;

/// One symbol for each tile: `#` is a path, `~` water and `=` a bridge. The other symbols are listed in [`SHOPS`],
/// [`FIXTURES`] and [`ENCLOSURES`]. The gate is at the top left.
const TILE_MAP: [&str; 30] = [
    " ft t 1111111t 2222222 t  t   t ",
    "#lGfFf1111111 t2222222t ~~~  t  ",
    "#####l1111111D#2222222 ~~~~~    ",
    "f#fu#o1111111w#2222222  ~~~  t  ",
    "t#l##b1111111n#2222222lf tnF t t",
    " #############################  ",
    " tfDl#f3333f~t#l444444#l55555#t ",
    "66666#b3333~~f#G444444#b55555#  ",
    "66666#n3333~~~#f444444#f55555#t ",
    "66666#####===##b444444#n55555#  ",
    "66666#t~~~~~~f#n444444#t55555# t",
    "66666#o~~~~~fs#f444444#f55555#  ",
    "tw Fn#lffbfGnl#lfDbfwl#lffbDn#t ",
    "  ############################  ",
    "77777#88888888#999999f#lAAAAA# t",
    "77777#88888888#999999b#fAAAAA#  ",
    "77777#88888888#999999n#bAAAAA#t ",
    "77777#88888888#999999o#nAAAAA#  ",
    "77777#88888888#999999f#fAAAAA# t",
    "tfbnl#lfFbwnfl#lfbnfDl#lfwfbG#  ",
    "  ############################t ",
    " t BBBBBfCCCCC#EEEEEEl#fHHHHH   ",
    "   BBBBB CCCCC#EEEEEEb#nHHHHH t ",
    "t  BBBBBtCCCCC#EEEEEEf#fHHHHH   ",
    "   BBBBB CCCCC#EEEEEEF#bHHHHH  t",
    " t     t fnwbl#lfbn fl#l  t     ",
    "    ~~   ##############    ~~ t ",
    "  t~~~~  t f o f u f o f  ~~~~  ",
    "    ~~ t    t    t    t    ~~ t ",
    " t       t     t    t    t      ",
];

const WATER_SYMBOLS: [char; 2] = ['~', '='];
const PATH_SYMBOLS: [char; 2] = ['#', '='];

const SHOPS: [(char, ShopKind); 3] = [('F', ShopKind::Food), ('D', ShopKind::Drinks), ('G', ShopKind::Gifts)];
const MAX_SHOP_UPGRADES: i32 = 4;

const FIXTURES: [(char, Fixture); 9] = [
    ('b', Fixture::Bench),
    ('f', Fixture::Flowers),
    ('l', Fixture::Lantern),
    ('n', Fixture::Bin),
    ('o', Fixture::Topiary),
    ('s', Fixture::Statue),
    ('t', Fixture::Tree),
    ('u', Fixture::Fountain),
    ('w', Fixture::Toilet),
];

const ENCLOSURES: [EnclosureSpec; 14] = [
    EnclosureSpec::new('1', Biome::Savanna, &[(Giraffe, 3), (Zebra, 4)]),
    EnclosureSpec::new('2', Biome::Tundra, &[(Penguin, 9), (Reindeer, 2)]),
    EnclosureSpec::new('3', Biome::Swamp, &[(Flamingo, 7)]),
    EnclosureSpec::new('4', Biome::Savanna, &[(Elephant, 3)]),
    EnclosureSpec::new('5', Biome::Mountain, &[(Ibex, 4), (Yak, 2)]),
    EnclosureSpec::new('6', Biome::Forest, &[(GiantPanda, 3)]),
    EnclosureSpec::new('7', Biome::Jungle, &[(Gorilla, 3), (Toucan, 3)]),
    EnclosureSpec::new('8', Biome::Ocean, &[(Dolphin, 3), (SeaTurtle, 2), (Seal, 2)]),
    EnclosureSpec::new('9', Biome::Savanna, &[(Lion, 4)]),
    EnclosureSpec::new('A', Biome::Desert, &[(Camel, 2), (Kangaroo, 2), (Meerkat, 4)]),
    EnclosureSpec::new('B', Biome::Meadow, &[(Alpaca, 3), (Rabbit, 4)]),
    EnclosureSpec::new('C', Biome::Jungle, &[(Tiger, 2)]),
    EnclosureSpec::new('E', Biome::Meadow, &[(Peacock, 3), (Bison, 2)]),
    EnclosureSpec::new('H', Biome::Swamp, &[(Hippo, 2)]),
];

/// An enclosure gets one enrichment, and one more for each multiple of this area.
const TILES_PER_ENRICHMENT: usize = 30;

const STAFF_COUNTS: [(Role, usize); 5] =
    [(Role::Keeper, 5), (Role::Cleaner, 2), (Role::Vet, 1), (Role::Guide, 3), (Role::Clerk, 3)];

struct EnclosureSpec {
    /// The symbol of its tiles in [`TILE_MAP`].
    symbol: char,
    biome: Biome,
    animal_counts: &'static [(Species, usize)],
}

impl EnclosureSpec {
    const fn new(symbol: char, biome: Biome, animal_counts: &'static [(Species, usize)]) -> Self {
        Self { symbol, biome, animal_counts }
    }
}

/// Builds [`TILE_MAP`] in `game`, which must have an empty map, and hires the staff.
pub fn build_layout(game: &Game) -> Result<()> {
    for position in find_tiles(&WATER_SYMBOLS) {
        perform_command(game, Command::DigWater { area: Area { start: position, end: position } })?;
    }
    for position in find_tiles(&PATH_SYMBOLS) {
        perform_command(game, Command::LayPath { points: vec![position] })?;
    }
    for (symbol, fixture) in FIXTURES {
        for Position { x, y } in find_tiles(&[symbol]) {
            perform_command(game, Command::PlaceFixture { fixture, x, y })?;
        }
    }
    for (symbol, kind) in SHOPS {
        for position in find_tiles(&[symbol]) {
            build_shop(game, kind, position)?;
        }
    }
    for spec in &ENCLOSURES {
        build_enclosure(game, spec)?;
    }
    for (role, count) in STAFF_COUNTS {
        for _ in 0..count {
            perform_command(game, Command::HireStaff { role })?;
        }
    }
    Ok(())
}

/// Returns the positions in [`TILE_MAP`] that have one of `symbols`, in row-major order.
fn find_tiles(symbols: &[char]) -> Vec<Position> {
    let mut positions = Vec::new();
    for (y, row) in (0..).zip(TILE_MAP) {
        for (x, symbol) in (0..).zip(row.chars()) {
            if symbols.contains(&symbol) {
                positions.push(Position::new(x, y));
            }
        }
    }
    positions
}

fn build_shop(game: &Game, kind: ShopKind, position: Position) -> Result<()> {
    let Position { x, y } = position;
    let receipt = perform_command(game, Command::BuildShop { kind, x, y })?;
    let id = receipt.id.context("the receipt of BuildShop has no id")?;
    // The level varies with the position, so that the image shows several shop sprites.
    let upgrade_count = 1 + (x + 2 * y) % MAX_SHOP_UPGRADES;
    for _ in 0..upgrade_count {
        perform_command(game, Command::UpgradeShop { id: id.clone() })?;
    }
    Ok(())
}

fn build_enclosure(game: &Game, spec: &EnclosureSpec) -> Result<()> {
    let tiles = find_tiles(&[spec.symbol]);
    let area = Area { start: tiles[0], end: tiles[tiles.len() - 1] };
    let receipt = perform_command(game, Command::BuildEnclosure { area, biome: spec.biome })?;
    let enclosure = receipt.enclosure.context("the receipt of BuildEnclosure has no enclosure")?;
    for &(species, count) in spec.animal_counts {
        for _ in 0..count {
            perform_command(game, Command::BuyAnimal { species, enclosure, sex: None })?;
        }
    }
    let enrichment_count = 1 + tiles.len() / TILES_PER_ENRICHMENT;
    for _ in 0..enrichment_count {
        perform_command(game, Command::EnrichEnclosure { enclosure })?;
    }
    Ok(())
}
