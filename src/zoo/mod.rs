//! The simulation of one zoo. It does not depend on accounts, saves, the UI or real clocks.
//!
//! It is deterministic: integer arithmetic, seeded generators, and no result that depends on how time is sliced.
//! Every value computed from changing state is saved. Only pure functions of the layout are rebuilt on load.

mod accessors;
pub(crate) mod animals;
mod arena_ids;
mod audit;
pub(crate) mod building;
mod commands;
pub(crate) mod crowd;
mod day;
mod destinations;
pub(crate) mod insight;
mod instance_id;
pub(crate) mod land;
mod rating;
pub(crate) mod replay;
mod research;
pub(crate) mod rng;
mod setup;
pub(crate) mod shops;
mod slots;
pub(crate) mod staff;
mod task_queue;
pub(crate) mod time;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::codec::{decode_compact, decode_named};
use crate::ledger::Ledger;
use crate::model::{Cause, Counts, Event, GameError, Result, Stat, Weather, ZooTime};
use crate::rules::Rules;
use animals::{AnimalRecords, Enclosure, collect_species};
use building::UndoStack;
use crowd::{Crowd, Reviews};
use destinations::DestinationWeights;
use insight::HeatSamples;
pub(crate) use instance_id::ZooInstanceId;
use land::{LayoutIndex, Litter, Map, RouteCache};
pub(crate) use rating::MAX_RATING;
pub(crate) use research::Research;
use rng::RngStreams;
pub use setup::MapKind;
use shops::{SalesState, Shop};
pub(crate) use slots::{Slot, Slots};
use staff::Roster;
use task_queue::{Task, TaskQueue};
use time::TICK_MS;

/// Routine events are dropped while `events` is this long. The ledger and the counters are unaffected.
const MAX_PENDING_ROUTINE_EVENTS: usize = 256;
/// All events but the persistent ones are dropped while `events` is this long.
const MAX_PENDING_EVENTS: usize = 1024;
/// The work that one `Task` counts as, in visitor updates.
const WORK_PER_TASK: i64 = 16;
/// The maximum of a trait, of welfare, of a need and of satisfaction. The minimum is 0.
const MAX_SCORE: i32 = 100;

/// The state of one zoo. The checksum hashes the saved fields by position, so their order must never change.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Zoo {
    #[serde(skip, default = "Rules::embedded")]
    rules: Arc<Rules>,
    #[serde(skip, default = "ZooInstanceId::allocate_next")]
    instance_id: ZooInstanceId,
    now: ZooTime,
    /// A sandbox has everything unlocked and earns no account rewards.
    #[serde(rename = "sandbox")]
    is_sandbox: bool,
    seed: u64,
    #[serde(rename = "dice")]
    rng: RngStreams,
    /// The last id allocated. Shops, enclosures, animals and employees share one sequence.
    last_id: i32,
    weather: Weather,
    #[serde(rename = "tomorrow")]
    next_weather: Weather,
    map: Map,
    shops: Slots<Shop>,
    #[serde(rename = "trade")]
    sales: SalesState,
    enclosures: Slots<Enclosure>,
    wildlife: AnimalRecords,
    roster: Roster,
    research: Research,
    litter: Litter,
    heat: HeatSamples,
    ticket_price: i32,
    rating: i32,
    rating_causes: Vec<(Cause, i64)>,
    /// Visitors per game day at the current rating, ticket price and weather.
    daily_visitors: i64,
    /// Scales `daily_visitors`, so that an arena is busy during a short turn.
    crowd_percent: i64,
    reviews: Reviews,
    #[serde(rename = "tally")]
    counters: Counts<Stat>,
    #[serde(rename = "history")]
    undo_stack: UndoStack,
    last_grant_day: Option<i64>,
    #[serde(rename = "agenda")]
    task_queue: TaskQueue,
    /// The time since which no shop or exhibit has been reachable. `None` while one is.
    #[serde(default)]
    unvisitable_since: Option<ZooTime>,
    /// Saved as database rows.
    #[serde(skip)]
    ledger: Ledger,
    /// Saved as a separate blob, without field names.
    #[serde(skip)]
    crowd: Crowd,
    #[serde(skip)]
    layout_index: LayoutIndex,
    #[serde(skip)]
    route_cache: RouteCache,
    #[serde(skip)]
    destination_weights: DestinationWeights,
    #[serde(skip)]
    events: Vec<Event>,
    /// The events that satisfy `Event::is_persistent`. They are never dropped: the zoo's owner drains and saves them.
    #[serde(skip)]
    persistent_events: Vec<Event>,
    /// Whether to emit routine events, such as sales.
    #[serde(skip)]
    is_observed: bool,
}

impl Zoo {
    /// Simulates until `end_time`, or until the end of the tick that exhausts `work_budget`.
    ///
    /// Each visitor update subtracts 1 from `work_budget`, and each task subtracts `WORK_PER_TASK`.
    pub fn run_until(&mut self, end_time: ZooTime, work_budget: &mut i64) {
        let mut tick: i64 = self.now.as_ms() / TICK_MS + 1;
        while ZooTime::from_ms(tick * TICK_MS) <= end_time {
            if *work_budget <= 0 {
                return;
            }
            self.now = ZooTime::from_ms(tick * TICK_MS);
            while let Some(task) = self.task_queue.pop_due(self.now) {
                self.run_task(task);
                *work_budget -= WORK_PER_TASK;
            }
            self.update_admissions();
            self.prefetch_due_visitors(tick);
            while let Some(visitor_index) = self.crowd.timers.pop_due(tick) {
                self.update_visitor(visitor_index);
                *work_budget -= 1;
            }
            tick += 1;
        }
        self.now = self.now.max(end_time);
    }

    /// Simulates until `end_time` with no limit on the work.
    fn run_without_budget(&mut self, end_time: ZooTime) {
        let mut work_budget: i64 = i64::MAX;
        self.run_until(end_time, &mut work_budget);
    }

    fn run_task(&mut self, task: Task) {
        match task {
            Task::HourlyUpdate => self.run_hourly_update(),
            Task::RemoveVisitors => self.remove_all_visitors(),
            Task::SampleHeat => self.sample_heat(),
            Task::DeliverStock(shop_slot) => self.deliver_stock(shop_slot),
            Task::UpdateEmployee(id) => self.update_employee(id),
            Task::FinishResearch => self.finish_research(),
        }
    }

    /// Like `get_stat`, but as goals measure it: a shop counts only if visitors can reach it.
    pub fn get_goal_stat(&self, stat: Stat) -> i64 {
        if stat == Stat::Shops { self.layout_index.reachable_shops.len() as i64 } else { self.get_stat(stat) }
    }

    /// Returns the value of `stat`: a current count such as `Shops`, or a lifetime counter such as `Sales`.
    pub fn get_stat(&self, stat: Stat) -> i64 {
        let count: usize = match stat {
            Stat::Shops => self.shops.values().count(),
            Stat::BestShopLevel => self.shops.values().map(|shop| shop.level as usize).max().unwrap_or(0),
            Stat::Enclosures => self.enclosures.values().count(),
            Stat::Animals => self.iter_animals().count(),
            Stat::SpeciesKept => collect_species(self.enclosures.values()).len(),
            Stat::Staff => self.roster.employees.len(),
            Stat::Fixtures => self.map.count_fixtures(),
            Stat::Plots => self.map.count_owned_plots(),
            Stat::Rating => self.rating as usize,
            _ => return self.counters[stat],
        };
        count as i64
    }

    /// Returns the id that the next call of `allocate_id` returns.
    fn peek_next_id(&self) -> i32 {
        self.last_id + 1
    }

    fn allocate_id(&mut self) -> i32 {
        self.last_id += 1;
        self.last_id
    }

    /// Queues `event` whether or not the zoo is observed.
    fn emit_event(&mut self, event: Event) {
        if event.is_persistent() {
            self.persistent_events.push(event);
        } else if self.events.len() < MAX_PENDING_EVENTS {
            self.events.push(event);
        }
    }

    /// Calls `build_event` and queues the result only while the zoo is observed.
    #[inline]
    fn emit_routine_event(&mut self, build_event: impl FnOnce(&Self) -> Event) {
        if self.is_observed && self.events.len() < MAX_PENDING_ROUTINE_EVENTS {
            self.events.push(build_event(self));
        }
    }

    /// Returns a clone that logs no ledger entries and emits no routine events.
    fn clone_for_simulation(&self) -> Self {
        let mut clone: Self = self.clone();
        clone.ledger.is_logging_muted = true;
        clone.is_observed = false;
        clone
    }

    /// Decodes a saved zoo. `zoo_bytes` is MessagePack with field names, and `crowd_bytes` is MessagePack without
    /// them. Empty `crowd_bytes` means no visitors, which is how a migration removes them.
    ///
    /// # Errors
    /// `SaveDamaged` if a blob does not decode or the zoo fails its audit.
    pub fn restore(zoo_bytes: &[u8], crowd_bytes: &[u8], ledger: Ledger, rules: &Arc<Rules>) -> Result<Self> {
        let mut zoo: Self = decode_named(zoo_bytes).map_err(GameError::damaged)?;
        if !crowd_bytes.is_empty() {
            zoo.crowd = decode_compact(crowd_bytes).map_err(GameError::damaged)?;
        }
        zoo.ledger = ledger;
        zoo.rules = Arc::clone(rules);
        zoo.crowd.ensure_shop_queues(zoo.shops.index_limit());
        zoo.audit().map_err(GameError::damaged)?;
        zoo.research.recompute_perks(&rules.research);
        zoo.rebuild_layout_index();
        zoo.undo_stack.rebuild_watched_tiles();
        zoo.roster.rebuild_boosts();
        Ok(zoo)
    }

    /// Replaces the rules and recomputes every value derived from them.
    pub fn apply_rules(&mut self, rules: &Arc<Rules>) {
        self.rules = Arc::clone(rules);
        self.research.recompute_perks(&rules.research);
        self.rebuild_layout_index();
        self.recompute_metrics();
    }

    /// Rebuilds the layout index, and invalidates the caches that depend on it.
    fn rebuild_layout_index(&mut self) {
        self.layout_index.rebuild(&self.map, &self.enclosures, &self.shops, &self.rules);
        self.route_cache.clear();
        self.destination_weights.rebuild(&self.shops, &self.enclosures, &self.rules);
    }

    /// Returns a hash of the saved state, the crowd and the ledger, as 16 hexadecimal digits.
    pub fn compute_checksum(&self) -> String {
        let state: (&Self, &Crowd, &Ledger) = (self, &self.crowd, &self.ledger);
        let bytes: Vec<u8> = rmp_serde::to_vec(&state).expect("serializing a zoo to memory cannot fail");
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes))
    }
}
