//! Random commands that build and manage the zoo.

use isozoo::*;

use super::CommandGenerator;

/// Size, in tiles, of the region north of the gate in which positions are chosen.
const REGION_WIDTH: i32 = 25;
const REGION_HEIGHT: i32 = 18;
const MAX_AREA_SIDE_TILES: i32 = 6;
/// Purchases are limited to a prefix of `Species::ALL`, because later species need more research.
const EARLY_SPECIES_COUNT: usize = 9;
/// Ids that match no object, used when the zoo has none of the kind.
const UNKNOWN_SHOP_ID: &str = "none";
const UNKNOWN_ID: i32 = -1;
const BIOMES: [Biome; 4] = [Biome::Meadow, Biome::Meadow, Biome::Forest, Biome::Ocean];
/// The rules do not define `alchemy`.
const RESEARCH_TOPICS: [&str; 4] = ["woodland", "gardening", "wetlands", "alchemy"];

impl CommandGenerator {
    /// Returns a command that builds or manages the zoo.
    pub fn generate_zoo_command(&mut self, game: &Game) -> Command {
        let id = self.choose_shop_id(game).unwrap_or_else(|| UNKNOWN_SHOP_ID.to_owned());
        let enclosure = self.try_choose_item(&game.enclosures().unwrap()).map_or(UNKNOWN_ID, |enclosure| enclosure.id);
        let animal = self.try_choose_item(&game.animals().unwrap()).map_or(UNKNOWN_ID, |animal| animal.id);
        let staff = self.try_choose_item(&game.staff().unwrap()).map_or(UNKNOWN_ID, |employee| employee.id);
        match self.sample_below(50) {
            0 => Command::PromoteShop { id },
            1 => Command::OpenShop { id },
            2 => Command::EnrichEnclosure { enclosure },
            3 => Command::FeedEnclosure { enclosure },
            4 => Command::CleanEnclosure { enclosure },
            5..=7 => {
                let species = self.choose_item(&Species::ALL[..EARLY_SPECIES_COUNT]);
                Command::BuyAnimal { species, enclosure, sex: None }
            }
            8 => Command::MoveAnimal { animal, enclosure },
            9 => Command::NameAnimal { animal, name: "Bo'; --".to_owned() },
            10 => Command::TreatAnimal { animal },
            11 => Command::ReleaseAnimal { animal },
            12 => Command::RehomeAnimal { animal },
            13..=15 => Command::HireStaff { role: self.choose_item(Role::ALL) },
            16 => Command::DismissStaff { staff },
            17 => {
                let start = self.choose_position(game);
                let end = self.choose_position(game);
                Command::SetStaffZone { staff, area: Some(Area { start, end }) }
            }
            // The range includes the invalid price -1.
            18 => Command::SetTicketPrice { price: self.sample_below(25) - 1 },
            19 => Command::StartResearch { topic: self.choose_item(&RESEARCH_TOPICS).to_owned() },
            20 => Command::ClaimGrant,
            21 => Command::Invest { coins: i64::from(self.sample_below(600)) },
            22 => Command::DrawDividend,
            23 => {
                let goal = self.try_choose_item(&game.progress().unwrap().goals);
                Command::ClaimGoal { goal: goal.map(|goal| goal.id).unwrap_or_default() }
            }
            _ => self.generate_building_command(game),
        }
    }

    /// Returns a command that edits the map, or `Undo` or `Redo`.
    pub fn generate_building_command(&mut self, game: &Game) -> Command {
        let start = self.choose_position(game);
        let end = self.choose_position(game);
        let Position { x, y } = start;
        let area_end_x = x + self.sample_below(MAX_AREA_SIDE_TILES);
        let area_end_y = y + self.sample_below(MAX_AREA_SIDE_TILES);
        let area = Area::new(x, y, area_end_x, area_end_y);
        let shop = self.try_choose_item(&game.shops().unwrap());
        let enclosures = game.enclosures().unwrap();
        let first_enclosure = self.try_choose_item(&enclosures);
        let second_enclosure = self.try_choose_item(&enclosures);
        let biome = self.choose_item(&BIOMES);
        match self.sample_below(20) {
            0..=2 => Command::BuildShop { kind: self.choose_item(ShopKind::ALL), x, y },
            3 => Command::UpgradeShop { id: shop.map_or(UNKNOWN_SHOP_ID.to_owned(), |shop| shop.id) },
            4 | 5 => Command::LayPath { points: vec![start, area.end] },
            6 => Command::DigWater { area },
            7 => Command::PaintBiome { area, biome },
            8 => Command::PlaceFixture { fixture: self.choose_item(Fixture::ALL), x, y },
            9 | 10 => Command::Demolish { x, y },
            11 => match shop {
                Some(shop) => Command::Demolish { x: shop.position.x, y: shop.position.y },
                None => Command::ClearArea { area },
            },
            12 if self.sample_below(2) == 0 => Command::ClearArea { area },
            12 => Command::BuyPlot { x, y },
            13 => Command::MoveBuilding { start: shop.map_or(start, |shop| shop.position), end },
            14 => Command::MoveBuilding { start: first_enclosure.map_or(start, |enclosure| enclosure.position), end },
            15 => Command::BuildEnclosure { area, biome },
            16 => Command::MergeEnclosures {
                first: first_enclosure.map_or(0, |enclosure| enclosure.id),
                second: second_enclosure.map_or(0, |enclosure| enclosure.id),
            },
            17 | 18 => Command::Undo,
            _ => Command::Redo,
        }
    }

    /// Returns, with equal probability, a position on or adjacent to a connected path, or any position in the region
    /// or in the column to its west or the row to its south.
    fn choose_position(&mut self, game: &Game) -> Position {
        let gate = game.land().unwrap().gate;
        let min_x = (gate.x - REGION_WIDTH / 2).max(0);
        let min_y = (gate.y - (REGION_HEIGHT - 1)).max(0);
        let region = Area::new(min_x, min_y, min_x + REGION_WIDTH - 1, min_y + REGION_HEIGHT - 1);
        let tiles = game.tiles(region).unwrap();
        let path_positions: Vec<_> = tiles.iter().filter(|tile| tile.connected).map(|tile| tile.position).collect();
        let path_position = self.choose_item(&path_positions);
        match self.sample_below(6) {
            0 => path_position,
            1 => Position::new(path_position.x + self.choose_item(&[-1, 1]), path_position.y),
            2 => Position::new(path_position.x, path_position.y + self.choose_item(&[-1, 1])),
            _ => {
                let x = min_x - 1 + self.sample_below(REGION_WIDTH + 1);
                let y = min_y + self.sample_below(REGION_HEIGHT + 1);
                Position::new(x, y)
            }
        }
    }
}
