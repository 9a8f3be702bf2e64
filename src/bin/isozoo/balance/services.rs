//! The careful strategy for shops, fixtures and staff.

use isozoo::{Biome, Command, Fixture, Occupant, Position, Result, Role, ShopKind, Stat};

use super::grid::{CELL_SIDE, Cell, SHOP_COLUMN, create_tile_area};
use super::player::Player;

/// In order of preference.
const DECORATIONS: [Fixture; 5] =
    [Fixture::Statue, Fixture::Fountain, Fixture::Topiary, Fixture::Lantern, Fixture::Tree];
const DECORATION_COLUMNS: [i32; 2] = [1, 7];
const AMENITY_COLUMNS: [(Fixture, i32); 3] = [(Fixture::Bin, 3), (Fixture::Toilet, 4), (Fixture::Bench, 5)];
/// The column of a service row that stays empty, so that a placement can be checked before a decoration is removed.
const EMPTY_COLUMN: i32 = 6;
const ENCLOSURES_PER_EMPLOYEE: [(Role, usize); 5] =
    [(Role::Keeper, 4), (Role::Guide, 2), (Role::Vet, 12), (Role::Cleaner, 12), (Role::Clerk, 6)];
/// A fixture or a hire costs at most the funds divided by this.
const BUDGET_DIVISOR: i64 = 8;
const PROMOTION_BUDGET_DIVISOR: i64 = 64;
/// This skin increases sales on a tile of [`SKIN_BIOME`], which is the biome around the gate.
const SKIN_ID: &str = "meadow";
const SKIN_BIOME: Biome = Biome::Meadow;

/// Upgrades the shops, lowest level first, then applies [`SKIN_ID`] and starts promotions.
pub fn manage_shops(player: &Player) -> Result<()> {
    while let Some(shop) = player.shops()?.into_iter().min_by_key(|shop| shop.level) {
        if player.try_perform(Command::UpgradeShop { id: shop.id })?.is_none() {
            break;
        }
    }
    player.try_perform(Command::BuyCosmetic { item: SKIN_ID.to_owned() })?;
    for shop in player.shops()? {
        let set_skin = Command::SetShopSkin { id: shop.id.clone(), skin: Some(SKIN_ID.to_owned()) };
        if shop.skin.is_none() && player.try_perform(set_skin)?.is_some() {
            player.try_perform(Command::PaintBiome { area: create_tile_area(shop.position), biome: SKIN_BIOME })?;
        }
        player.try_perform_within_budget(Command::PromoteShop { id: shop.id }, PROMOTION_BUDGET_DIVISOR)?;
    }
    Ok(())
}

/// Builds a shop, the amenities and the decorations in the service row of each of `cells`.
pub fn build_service_rows(player: &Player, cells: &[Cell]) -> Result<()> {
    for &cell in cells {
        for tile in (1..CELL_SIDE).map(|column| cell.get_service_tile(column)) {
            if get_occupant(player, tile)? == Occupant::Water {
                player.try_perform(Command::ClearArea { area: create_tile_area(tile) })?;
            }
        }
        let shop_tile = cell.get_service_tile(SHOP_COLUMN);
        if get_occupant(player, shop_tile)? == Occupant::Empty {
            build_least_common_shop(player, shop_tile)?;
        }
        for (fixture, column) in AMENITY_COLUMNS {
            let placement = create_placement(fixture, cell.get_service_tile(column));
            player.try_perform_within_budget(placement, BUDGET_DIVISOR)?;
        }
        for column in DECORATION_COLUMNS {
            upgrade_decoration(player, cell, column)?;
        }
    }
    Ok(())
}

/// Hires each role up to its ratio in [`ENCLOSURES_PER_EMPLOYEE`], within the budget.
pub fn hire_staff(player: &Player) -> Result<()> {
    let enclosure_count = player.stat(Stat::Enclosures)? as usize;
    let staff = player.staff()?;
    for (role, enclosures_per_employee) in ENCLOSURES_PER_EMPLOYEE {
        let hired_count = staff.iter().filter(|employee| employee.role == role).count();
        for _ in hired_count..enclosure_count.div_ceil(enclosures_per_employee) {
            player.try_perform_within_budget(Command::HireStaff { role }, BUDGET_DIVISOR)?;
        }
    }
    Ok(())
}

fn get_occupant(player: &Player, tile: Position) -> Result<Occupant> {
    Ok(player.tiles(create_tile_area(tile))?.remove(0).occupant)
}

const fn create_placement(fixture: Fixture, tile: Position) -> Command {
    Command::PlaceFixture { fixture, x: tile.x, y: tile.y }
}

fn build_least_common_shop(player: &Player, tile: Position) -> Result<()> {
    let shops = player.shops()?;
    let count_shops = |kind: &ShopKind| shops.iter().filter(|shop| shop.kind == *kind).count();
    if let Some(kind) = ShopKind::ALL.iter().copied().min_by_key(count_shops) {
        player.try_perform(Command::BuildShop { kind, x: tile.x, y: tile.y })?;
    }
    Ok(())
}

/// Replaces the occupant of `column` by the first of [`DECORATIONS`] that is allowed, if that is within the budget.
fn upgrade_decoration(player: &Player, cell: Cell, column: i32) -> Result<()> {
    let tile = cell.get_service_tile(column);
    let empty_tile = cell.get_service_tile(EMPTY_COLUMN);
    for fixture in DECORATIONS {
        let Ok(receipt) = player.check(create_placement(fixture, empty_tile)) else { continue };
        let is_already_placed = get_occupant(player, tile)? == Occupant::Amenity { fixture };
        if !is_already_placed && BUDGET_DIVISOR * receipt.cost <= player.get_funds()? {
            player.try_perform(Command::ClearArea { area: create_tile_area(tile) })?;
            player.try_perform(create_placement(fixture, tile))?;
        }
        break;
    }
    Ok(())
}
