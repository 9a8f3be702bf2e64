//! Building, upgrading, merging, moving and demolishing shops and enclosures.

use std::ops::RangeInclusive;

use rand::Rng;

use super::Edit;
use crate::model::{
    Area, Biome, EnclosureId, Event, GameError, Plan, Position, Result, ShopKind, Thing, require, require_capacity,
    require_within,
};
use crate::rules::{InclusiveRange, ShopRules};
use crate::zoo::animals::{Enclosure, MAX_ENCLOSURES};
use crate::zoo::land::{Map, Tile, TileContent, TileId};
use crate::zoo::rng::create_rng;
use crate::zoo::shops::{MAX_SHOPS, Shop};
use crate::zoo::{Slot, Zoo};

const MAX_ENCLOSURE_TILES: i64 = 1024;

/// Returns the UUID of the shop that takes `object_id` from the id sequence of the zoo with `seed`.
pub(in crate::zoo) fn generate_shop_id(seed: u64, object_id: i32) -> String {
    let mut bytes: uuid::Bytes = uuid::Bytes::default();
    create_rng(seed, object_id.into()).fill_bytes(&mut bytes);
    uuid::Builder::from_random_bytes(bytes).into_uuid().to_string()
}

impl Edit {
    /// Returns the edit that empties `tiles`.
    fn from_cleared_tiles(tiles: &[TileId], map: &Map) -> Self {
        Self::from_tiles(tiles.iter().map(|&tile| map.build_content_change(tile, TileContent::Empty)).collect())
    }

    /// Stores `enclosure` in `slot`, and gives its tiles its biome and content.
    fn add_enclosure(&mut self, slot: Slot, enclosure: Enclosure) {
        let state: Tile = Tile { biome: enclosure.biome, content: TileContent::Enclosure(slot) };
        self.tiles.extend(enclosure.tiles.iter().map(|&tile| (tile, state)));
        self.enclosures.push((slot, Some(enclosure)));
    }
}

impl Zoo {
    /// Returns the cost in coins of a new shop of `kind`, including any franchise discount.
    pub fn compute_shop_price(&self, kind: ShopKind) -> i64 {
        let rules: &ShopRules = &self.rules.shops;
        let shop_count: usize = self.shops.values().filter(|shop| shop.kind == kind).count();
        let is_franchise: bool = shop_count >= rules.franchise_shops as usize;
        let discount_percent: i64 = if is_franchise { rules.franchise_discount_percent } else { 0 };
        rules.levels[0].cost * (100 - discount_percent) / 100
    }

    /// Returns the cost in coins of the next level of `shop`, or `None` at the highest.
    pub fn get_upgrade_price(&self, shop: &Shop) -> Option<i64> {
        self.rules.shops.levels.get(shop.level as usize).map(|next_level| next_level.cost)
    }

    pub(in crate::zoo) fn plan_build_shop(&self, kind: ShopKind, position: Position) -> Result<Plan<Self>> {
        let tile: TileId = self.map.require_empty_tile(position)?;
        require_capacity(Thing::Shop, self.shops.values().count(), MAX_SHOPS)?;
        let id: String = generate_shop_id(self.seed, self.peek_next_id());
        let slot: Slot = self.shops.find_vacant_slot();
        let cost: i64 = self.compute_shop_price(kind);
        let edit: Edit = Edit {
            tiles: vec![self.map.build_content_change(tile, TileContent::Shop(slot))],
            shops: vec![(slot, Some(Shop::new(id.clone(), kind, tile, cost, &self.rules)))],
            ..Edit::default()
        };
        let plan: Plan<Self> = self.plan_construction(edit, cost, &kind.to_string())?.update_receipt(|receipt| {
            receipt.id = Some(id.clone());
            receipt.level = Some(1);
        });
        Ok(plan.append_step(move |zoo| {
            zoo.allocate_id();
            zoo.emit_event(Event::BuildShop { shop: id.into(), position, kind });
        }))
    }

    pub(in crate::zoo) fn plan_upgrade_shop(&self, id: &str) -> Result<Plan<Self>> {
        let (slot, shop) = self.find_shop(id)?;
        let cost: i64 = self.get_upgrade_price(shop).ok_or(GameError::MaxLevel { level: shop.level })?;
        let mut upgraded_shop: Shop = shop.clone();
        upgraded_shop.level += 1;
        upgraded_shop.total_paid += cost;
        let edit: Edit = Edit { shops: vec![(slot, Some(upgraded_shop))], ..Edit::default() };
        let plan: Plan<Self> = self.plan_construction(edit, cost, &shop.kind.to_string())?;
        Ok(plan.update_receipt(|receipt| {
            receipt.id = Some(shop.id.to_string());
            receipt.level = Some(shop.level + 1);
        }))
    }

    /// Returns the cost in coins of painting the tiles of `enclosure` that have another biome.
    fn compute_painting_cost(&self, enclosure: &Enclosure) -> i64 {
        let tile_count: usize = enclosure.tiles.iter().filter(|&&tile| self.map[tile].biome != enclosure.biome).count();
        tile_count as i64 * self.rules.land.paint
    }

    pub(in crate::zoo) fn plan_build_enclosure(&self, area: Area, biome: Biome) -> Result<Plan<Self>> {
        let tiles: Vec<TileId> = self.map.require_owned_area(area)?;
        let Area { start, end } = area.to_normalized();
        let side: InclusiveRange = self.rules.enclosures.side;
        let side_range: RangeInclusive<i64> = side.low.into()..=side.high.into();
        require_within("width", end.x - start.x + 1, side_range.clone())?;
        require_within("height", end.y - start.y + 1, side_range)?;
        for tile in &tiles {
            self.map.require_empty_tile(tile.position())?;
        }
        require_capacity(Thing::Enclosure, self.enclosures.values().count(), MAX_ENCLOSURES)?;
        let id: i32 = self.peek_next_id();
        let fence_cost: i64 = tiles.len() as i64 * self.rules.enclosures.tile_cost;
        let enclosure: Enclosure = Enclosure::new(EnclosureId::new(id), biome, tiles, fence_cost);
        let cost: i64 = fence_cost + self.compute_painting_cost(&enclosure);
        let mut edit: Edit = Edit::default();
        edit.add_enclosure(self.enclosures.find_vacant_slot(), enclosure);
        let plan: Plan<Self> = self.plan_construction(edit, cost, "enclosure")?;
        Ok(plan.update_receipt(|receipt| receipt.enclosure = Some(id)).append_step(|zoo| {
            zoo.allocate_id();
        }))
    }

    pub(in crate::zoo) fn plan_merge_enclosures(
        &self,
        first_id: EnclosureId,
        second_id: EnclosureId,
    ) -> Result<Plan<Self>> {
        let (first_slot, first) = self.find_enclosure(first_id)?;
        let (second_slot, second) = self.find_enclosure(second_id)?;
        require(first_slot != second_slot, GameError::NothingToDo)?;
        let mut neighbors = first.tiles.iter().flat_map(|&tile| self.map.iter_neighbors(tile));
        let is_adjacent: bool = neighbors.any(|tile| self.map[tile].content == TileContent::Enclosure(second_slot));
        require(is_adjacent, GameError::NotAdjacent)?;
        require(first.biome == second.biome, GameError::BiomesDiffer { first: first.biome, second: second.biome })?;
        for animal in &second.animals {
            first.require_compatible_species(animal.species, &self.rules)?;
        }
        require_within("tiles", (first.tiles.len() + second.tiles.len()) as i64, 1..=MAX_ENCLOSURE_TILES)?;
        // Visitors' sightings of an unused enclosure's slot are stale, so the result takes the other slot.
        let kept_slot: Slot = if first.is_unused { second_slot } else { first_slot };
        let vacated_slot: Slot = if first.is_unused { first_slot } else { second_slot };
        let mut edit: Edit = Edit { enclosures: vec![(vacated_slot, None)], ..Edit::default() };
        edit.add_enclosure(kept_slot, first.merge_with(second, self.rules()));
        let plan: Plan<Self> = self.plan_construction(edit, 0, "enclosure")?;
        Ok(plan.update_receipt(|receipt| receipt.enclosure = Some(first_id.get())))
    }

    pub(in crate::zoo) fn plan_demolish(&self, position: Position) -> Result<Plan<Self>> {
        let tile: TileId = self.map.require_owned_tile(position)?;
        match self.map[tile].content {
            TileContent::Empty => Err(GameError::NothingThere { x: position.x, y: position.y }),
            TileContent::Gate => Err(GameError::GateIsFixed),
            TileContent::Shop(slot) => {
                let shop: &Shop = &self.shops[slot];
                let mut edit: Edit = Edit::from_cleared_tiles(&[tile], &self.map);
                edit.shops.push((slot, None));
                self.plan_removal(edit, self.compute_refund(shop.total_paid), &shop.kind.to_string())
            }
            TileContent::Enclosure(slot) => {
                let enclosure: &Enclosure = &self.enclosures[slot];
                let animal_count: i32 = enclosure.animals.len() as i32;
                require(animal_count == 0, GameError::EnclosureNotEmpty { animals: animal_count })?;
                let mut edit: Edit = Edit::from_cleared_tiles(&enclosure.tiles, &self.map);
                edit.enclosures.push((slot, None));
                self.plan_removal(edit, self.compute_refund(enclosure.build_cost), "enclosure")
            }
            TileContent::Path | TileContent::Bridge | TileContent::Water | TileContent::Fixture(_) => {
                self.plan_clear_area(Area { start: position, end: position })
            }
        }
    }

    pub(in crate::zoo) fn plan_move_building(&self, start: Position, end: Position) -> Result<Plan<Self>> {
        let source_tile: TileId = self.map.require_owned_tile(start)?;
        self.map.require_tile(end)?;
        let content: TileContent = self.map[source_tile].content;
        require(content != TileContent::Gate, GameError::GateIsFixed)?;
        let is_movable: bool =
            matches!(content, TileContent::Shop(_) | TileContent::Fixture(_) | TileContent::Enclosure(_));
        require(is_movable, GameError::NothingThere { x: start.x, y: start.y })?;
        require(start != end, GameError::NothingToDo)?;
        if let TileContent::Enclosure(slot) = content {
            return self.plan_move_enclosure(slot, Position::new(end.x - start.x, end.y - start.y));
        }
        let target_tile: TileId = self.map.require_empty_tile(end)?;
        let mut edit: Edit = Edit::from_cleared_tiles(&[source_tile], &self.map);
        edit.tiles.push(self.map.build_content_change(target_tile, content));
        if let TileContent::Shop(slot) = content {
            let mut moved_shop: Shop = self.shops[slot].clone();
            moved_shop.tile = target_tile;
            edit.shops.push((slot, Some(moved_shop)));
        }
        self.plan_construction(edit, self.rules.land.move_fee, "relocation")
    }

    /// The moved enclosure may overlap its own current tiles.
    fn plan_move_enclosure(&self, slot: Slot, offset: Position) -> Result<Plan<Self>> {
        let enclosure: &Enclosure = &self.enclosures[slot];
        let mut target_tiles: Vec<TileId> = Vec::with_capacity(enclosure.tiles.len());
        for tile in &enclosure.tiles {
            let position: Position = Position::new(tile.position().x + offset.x, tile.position().y + offset.y);
            let target_tile: TileId = match self.map.find_tile(position) {
                Some(own_tile) if self.map[own_tile].content == TileContent::Enclosure(slot) => own_tile,
                _ => self.map.require_empty_tile(position)?,
            };
            target_tiles.push(target_tile);
        }
        let mut moved_enclosure: Enclosure = enclosure.clone();
        moved_enclosure.set_tiles(target_tiles);
        let cost: i64 = self.rules.land.move_fee + self.compute_painting_cost(&moved_enclosure);
        let mut edit: Edit = Edit::from_cleared_tiles(&enclosure.tiles, &self.map);
        edit.add_enclosure(slot, moved_enclosure);
        self.plan_construction(edit, cost, "relocation")
    }
}
