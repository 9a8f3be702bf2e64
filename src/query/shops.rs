//! Shop queries.

use serde::Serialize;

use crate::game::World;
use crate::model::{Biome, CosmeticSlot, Explained, Modifier, Position, Product, Result, ShopKind, define_enum};
use crate::zoo::{Slot, Zoo};

/// A shop stores its popularity in hundredths of a point.
const POPULARITY_SCALE: i32 = 100;

define_enum! {
    /// Whether a shop can sell. If several reasons prevent it, the first listed applies.
    ShopState {
        /// The shop can sell.
        Open,
        /// No path connects the shop to the gate.
        Unreachable,
        /// The shop's stock is 0.
        SoldOut,
        /// The zoo is closed.
        ClosedForTheNight,
    }
}

/// A shop's lifetime counters.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ShopStats {
    /// The revenue, in coins.
    pub revenue_total: i64,
    /// The number of sales.
    pub visitors_served: i64,
    /// The number of visitors who arrived at the door.
    pub footfall: i64,
    /// The number of visitors who arrived and were not served.
    pub turned_away: i64,
}

/// A modifier that currently applies to one product.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct ActiveModifier {
    /// The condition that applies.
    pub modifier: Modifier,
    /// The affected product.
    pub product: Product,
    /// The multiplier, in percent: 110 is a factor of 1.1.
    pub percent: i64,
}

/// The state of a shop.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
#[serde(tag = "type", rename = "shop")]
pub struct ShopFigures {
    /// The shop's UUID.
    pub id: String,
    /// What the shop sells.
    pub kind: ShopKind,
    /// The shop's level, from 1.
    pub level: i32,
    /// The shop's tile.
    pub position: Position,
    /// The lifetime counters.
    pub stats: ShopStats,
    /// Whether the shop can sell.
    pub state: ShopState,
    /// The value of a sale before modifiers, in coins.
    pub price: i32,
    /// The maximum number of visitors inside.
    pub capacity: i32,
    /// The time to serve one visitor, in real milliseconds. It includes the effect of a clerk who is present.
    pub service_ms: i64,
    /// The distance within which the shop attracts visitors, in tiles.
    pub radius: i32,
    /// The number of visitors inside.
    pub inside: i32,
    /// The number of visitors waiting outside.
    pub queuing: i32,
    /// The number of items in stock.
    pub stock: i32,
    /// The real milliseconds until the next delivery, or `None` if none is ordered.
    pub delivery_in_ms: Option<i64>,
    /// The popularity, from 0 to 100.
    pub popularity: i32,
    /// The level-dependent factor of `weight`.
    pub attractiveness: i32,
    /// The shop's relative weight when a visitor chooses a destination.
    pub weight: i32,
    /// The id of the displayed skin, or `None` if no skin is equipped or it is suspended.
    pub skin: Option<String>,
    /// The biome in which the skin increases sales, if any.
    pub skin_biome: Option<Biome>,
    /// The real milliseconds until the promotion ends, or 0 if none is running.
    pub promotion_ms: i64,
    /// The real milliseconds until a promotion may start, or 0 if one may start now.
    pub promotion_ready_in_ms: i64,
    /// The cost of a promotion, in coins.
    pub promotion_fee: i64,
    /// The cost of the next level in coins, or `None` at the maximum level.
    pub upgrade_cost: Option<i64>,
    /// The refund for demolishing the shop, in coins.
    pub demolition_refund: i64,
    /// The modifiers that currently apply to the shop's products.
    pub modifiers: Vec<ActiveModifier>,
    /// `stats.revenue_total`, broken down by cause.
    pub takings: Explained,
    /// The revenue in each of the current game day's twelve hours from 08:00, in coins.
    pub takings_by_hour: Vec<i64>,
    /// The revenue on each of the last seven game days in coins, ending with the current day.
    pub takings_by_day: Vec<i64>,
}

impl ShopState {
    pub(crate) fn from_slot(zoo: &Zoo, slot: Slot) -> Self {
        if zoo.layout_index().get_shop_door(slot).is_none() {
            Self::Unreachable
        } else if zoo.shops()[slot].stock == 0 {
            Self::SoldOut
        } else if !zoo.is_open() {
            Self::ClosedForTheNight
        } else {
            Self::Open
        }
    }
}

impl ShopFigures {
    pub(crate) fn from_slot(world: &World, slot: Slot) -> Self {
        let zoo = world.visible_zoo();
        let rules = zoo.rules();
        let shop = &zoo.shops()[slot];
        let level_rules = shop.get_level_rules(rules);
        let skin_id = world.active_profile().account.get_visible_skin(&shop.id);
        let queue = zoo.get_shop_queue(slot);
        Self {
            id: shop.id.to_string(),
            kind: shop.kind,
            level: shop.level,
            position: shop.tile.position(),
            stats: ShopStats {
                revenue_total: shop.revenue_total,
                visitors_served: shop.visitors_served,
                footfall: shop.arrival_count,
                turned_away: shop.refusal_count,
            },
            state: ShopState::from_slot(zoo, slot),
            price: level_rules.revenue,
            capacity: level_rules.capacity,
            service_ms: zoo.compute_service_ms(slot),
            radius: level_rules.radius,
            inside: queue.inside.len() as i32,
            queuing: queue.outside.len() as i32,
            stock: shop.stock,
            delivery_in_ms: shop.delivery_time.map(|delivery_time| (delivery_time - zoo.now()).max(0)),
            popularity: shop.popularity / POPULARITY_SCALE,
            attractiveness: shop.compute_attractiveness(rules),
            weight: shop.compute_weight(rules),
            skin: skin_id.filter(|skin_id| rules.has_cosmetic(skin_id, CosmeticSlot::ShopSkin)).map(str::to_owned),
            skin_biome: shop.skin_biome,
            promotion_ms: (shop.promoted_until - zoo.now()).max(0),
            promotion_ready_in_ms: (shop.promotable_from - zoo.now()).max(0),
            promotion_fee: zoo.compute_promotion_fee(shop),
            upgrade_cost: zoo.get_upgrade_price(shop),
            demolition_refund: zoo.compute_refund(shop.total_paid),
            modifiers: list_active_modifiers(zoo, slot),
            takings: shop.explain_revenue(),
            takings_by_hour: shop.revenue_by_hour.to_vec(),
            takings_by_day: shop.revenue_by_day.to_vec(),
        }
    }
}

/// Returns every shop of the visible zoo, in slot order.
pub(crate) fn list_shops(world: &World) -> Vec<ShopFigures> {
    let shops = world.visible_zoo().shops();
    shops.iter().map(|(slot, _)| ShopFigures::from_slot(world, slot)).collect()
}

/// Fails with `NotFound` unless the visible zoo has a shop with `shop_id`.
pub(crate) fn find_shop(world: &World, shop_id: &str) -> Result<ShopFigures> {
    let (slot, _) = world.visible_zoo().find_shop(shop_id)?;
    Ok(ShopFigures::from_slot(world, slot))
}

/// Includes the modifiers that apply to the plush of any one species.
fn list_active_modifiers(zoo: &Zoo, slot: Slot) -> Vec<ActiveModifier> {
    let mut active_modifiers = Vec::new();
    for &product in zoo.shops()[slot].kind.products() {
        let sale = zoo.build_sale(slot, product, |_species| true);
        for (modifier, percent) in sale.iter_modifiers(zoo.rules()) {
            active_modifiers.push(ActiveModifier { modifier, product, percent });
        }
    }
    active_modifiers
}
