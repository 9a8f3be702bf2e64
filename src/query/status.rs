//! Summaries of the whole game.

use serde::Serialize;

use crate::game::World;
use crate::model::{GameError, Result, Season, Stat, Weather};
use crate::zoo::Zoo;
use crate::zoo::time::to_minute_of_day;

/// A summary of the active profile and the visible zoo. It is cheap enough to query on every frame.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Status {
    /// The active profile's name.
    pub name: String,
    /// The zoo's funds, in coins.
    pub coins: i64,
    /// The wallet's balance, in coins.
    pub wallet: i64,
    /// The player's level, from 1.
    pub level: i32,
    /// The player's lifetime XP.
    pub xp: i64,
    /// The number of visitors inside the zoo.
    pub visitors: i32,
    /// The zoo's rating, from 0 to 1000.
    pub rating: i32,
    /// The game day, from 0.
    pub day: i64,
    /// The game time of day, in minutes since midnight.
    pub minute: i32,
    /// Whether the game time is within opening hours.
    pub is_open: bool,
    /// The current season.
    pub season: Season,
    /// The current game day's weather.
    pub weather: Weather,
    /// The next game day's weather.
    pub tomorrow: Weather,
    /// The admission price, in coins.
    pub ticket_price: i32,
    /// The admission price that visitors consider fair at the current rating, in coins.
    pub fair_ticket_price: i32,
    /// Whether there is a command to undo.
    pub can_undo: bool,
    /// Whether there is a command to redo.
    pub can_redo: bool,
}

/// The lifetime work counters of a zoo's simulation, for normalizing benchmark timings.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Workload {
    /// The number of visitors admitted.
    pub visitors: i64,
    /// The time spent inside the zoo, summed over all visitors, in real milliseconds.
    pub visitor_ms: i64,
    /// The number of decisions that visitors made.
    pub decisions: i64,
    /// The number of sales.
    pub sales: i64,
}

impl Status {
    pub(crate) fn from_world(world: &World) -> Self {
        let account = &world.active_profile().account;
        let zoo = world.visible_zoo();
        Self {
            name: account.name.clone(),
            coins: zoo.funds(),
            wallet: account.wallet_balance(),
            level: account.compute_level(&world.rules),
            xp: account.xp(),
            visitors: zoo.crowd().visitor_count() as i32,
            rating: zoo.rating(),
            day: zoo.day(),
            minute: to_minute_of_day(zoo.now()),
            is_open: zoo.is_open(),
            season: zoo.season(),
            weather: zoo.weather(),
            tomorrow: zoo.next_weather(),
            ticket_price: zoo.ticket_price(),
            fair_ticket_price: zoo.compute_fair_ticket_price(),
            can_undo: zoo.undo_stack().can_undo(),
            can_redo: zoo.undo_stack().can_redo(),
        }
    }
}

impl Workload {
    pub(crate) fn from_zoo(zoo: &Zoo) -> Self {
        let now_ms = zoo.since_opening_ms();
        let unfinished_visits_ms: i64 =
            zoo.crowd().iter().map(|(_, visitor)| now_ms - i64::from(visitor.arrival_ms)).sum();
        Self {
            visitors: zoo.counters()[Stat::Visitors],
            visitor_ms: zoo.crowd().total_visit_ms + unfinished_visits_ms,
            decisions: zoo.crowd().decision_count,
            sales: zoo.counters()[Stat::Sales],
        }
    }
}

/// Fails with `SaveDamaged`, naming the violated invariant, unless `world` passes its audit.
pub(crate) fn audit_world(world: &World) -> Result<()> {
    world.audit().map_err(GameError::damaged)
}
