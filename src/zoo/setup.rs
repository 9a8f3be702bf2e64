//! Creates the starter zoo and the sandboxes.

use std::sync::Arc;

use super::land::{MAX_SIDE, Map};
use super::rng::RngStreams;
use super::task_queue::{Task, TaskQueue};
use super::time::HOUR_MS;
use super::{Slots, Zoo, ZooInstanceId};
use crate::ledger::{EntryKind, Ledger};
use crate::model::{
    Area, Biome, Command, Counts, Fixture, MAX_COINS, Position, Result, Role, ShopKind, Species, Weather, ZooTime,
    define_enum,
};
use crate::rules::Rules;

define_enum! {
    /// The initial layout of a new zoo.
    MapKind {
        /// A small working zoo on two plots of a 128 x 128 landscape.
        Starter,
        /// A sandbox: 32 x 32 of owned meadow with only the gate, at (0, 0). Everything is unlocked, nothing rewarded.
        Empty,
        /// The same sandbox at 128 x 128, with the gate at (64, 127).
        Vast,
    }
}

const EMPTY_MAP_SIDE: i32 = 32;
const EMPTY_MAP_GATE: Position = Position::new(0, 0);
const FULL_MAP_GATE: Position = Position::new(64, 127);

/// The two ends of each straight path.
const STARTER_PATHS: [[Position; 2]; 2] =
    [[Position::new(64, 126), Position::new(64, 114)], [Position::new(57, 120), Position::new(71, 120)]];
const STARTER_ANIMALS_PER_ENCLOSURE: usize = 2;
const STARTER_SHOPS: [(ShopKind, Position); 2] =
    [(ShopKind::Food, Position::new(63, 124)), (ShopKind::Drinks, Position::new(63, 121))];
const STARTER_FIXTURES: [(Fixture, Position); 7] = [
    (Fixture::Toilet, Position::new(57, 119)),
    (Fixture::Bench, Position::new(68, 121)),
    (Fixture::Bin, Position::new(65, 121)),
    (Fixture::Tree, Position::new(60, 122)),
    (Fixture::Tree, Position::new(71, 118)),
    (Fixture::Flowers, Position::new(63, 126)),
    (Fixture::Flowers, Position::new(65, 126)),
];

impl Zoo {
    /// Returns a zoo of `kind` with no funds.
    ///
    /// # Errors
    /// The error of the first starter command that `rules` rejects.
    pub fn from_map_kind(rules: &Arc<Rules>, seed: u64, kind: MapKind) -> Result<Self> {
        let map: Map = match kind {
            MapKind::Empty => Map::new_meadow(EMPTY_MAP_SIDE, EMPTY_MAP_GATE),
            MapKind::Vast => Map::new_meadow(MAX_SIDE, FULL_MAP_GATE),
            MapKind::Starter => Map::generate_landscape(seed, FULL_MAP_GATE),
        };
        let mut zoo: Self = Self::new_sandbox(rules, seed, map);
        if kind == MapKind::Starter {
            zoo.build_without_cost(Self::build_starter_layout)?;
            zoo.is_sandbox = false;
        }
        Ok(zoo)
    }

    /// Returns a sandbox on `map` with no funds, at 08:00 on day 0 in mild weather.
    pub fn new_sandbox(rules: &Arc<Rules>, seed: u64, map: Map) -> Self {
        let mut zoo: Self = Self {
            rules: Arc::clone(rules),
            instance_id: ZooInstanceId::allocate_next(),
            now: ZooTime::ZERO,
            is_sandbox: true,
            seed,
            rng: RngStreams::new(seed),
            last_id: 0,
            weather: Weather::Mild,
            next_weather: Weather::Mild,
            map,
            shops: Slots::new(),
            sales: Default::default(),
            enclosures: Slots::new(),
            wildlife: Default::default(),
            roster: Default::default(),
            research: Default::default(),
            litter: Default::default(),
            heat: Default::default(),
            ticket_price: rules.attendance.ticket,
            rating: 0,
            rating_causes: Vec::new(),
            daily_visitors: 0,
            crowd_percent: 100,
            reviews: Default::default(),
            counters: Counts::default(),
            undo_stack: Default::default(),
            last_grant_day: None,
            task_queue: TaskQueue::default(),
            unvisitable_since: None,
            ledger: Ledger::default(),
            crowd: Default::default(),
            layout_index: Default::default(),
            route_cache: Default::default(),
            destination_weights: Default::default(),
            events: Vec::new(),
            persistent_events: Vec::new(),
            is_observed: false,
        };
        zoo.next_weather = zoo.sample_weather(1);
        zoo.task_queue.schedule(ZooTime::from_ms(HOUR_MS), Task::HourlyUpdate);
        zoo.task_queue.schedule(ZooTime::ZERO, Task::SampleHeat);
        zoo.rebuild_layout_index();
        zoo.recompute_metrics();
        zoo
    }

    /// Calls `build` with a temporary ledger that holds `MAX_COINS`, then clears the events and the undo stack.
    /// Returns the result of `build`.
    pub fn build_without_cost(&mut self, build: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let temporary_ledger: Ledger = Ledger { is_logging_muted: true, ..Ledger::default() };
        let original_ledger: Ledger = std::mem::replace(&mut self.ledger, temporary_ledger);
        self.ledger.post_entry(ZooTime::ZERO, EntryKind::OpeningFunds, MAX_COINS, "");
        let result: Result<()> = build(self);
        self.ledger = original_ledger;
        self.undo_stack.clear();
        self.events.clear();
        result
    }

    fn build_starter_layout(&mut self) -> Result<()> {
        for points in STARTER_PATHS {
            self.perform_command(&Command::LayPath { points: points.to_vec() })?;
        }
        self.build_starter_enclosure(Area::new(59, 115, 63, 119), Biome::Meadow, Species::Rabbit)?;
        self.build_starter_enclosure(Area::new(65, 115, 69, 119), Biome::Forest, Species::Deer)?;
        for (kind, Position { x, y }) in STARTER_SHOPS {
            self.perform_command(&Command::BuildShop { kind, x, y })?;
        }
        for (fixture, Position { x, y }) in STARTER_FIXTURES {
            self.perform_command(&Command::PlaceFixture { fixture, x, y })?;
        }
        self.perform_command(&Command::HireStaff { role: Role::Keeper })?;
        Ok(())
    }

    fn build_starter_enclosure(&mut self, area: Area, biome: Biome, species: Species) -> Result<()> {
        let enclosure_id: i32 = self.peek_next_id();
        self.perform_command(&Command::BuildEnclosure { area, biome })?;
        for _ in 0..STARTER_ANIMALS_PER_ENCLOSURE {
            self.perform_command(&Command::BuyAnimal { species, enclosure: enclosure_id, sex: None })?;
        }
        Ok(())
    }
}
