//! The daily cycle: opening, the hourly update and closing.

use super::Zoo;
use super::crowd::Crowd;
use super::rng::RandomSampling;
use super::task_queue::Task;
use super::time::{DAY_MS, HOUR_MS, OPEN_HOURS};
use crate::model::{Event, Season, Weather, ZooTime};

/// The time after closing at which visitors who have not reached the gate are removed.
const EXIT_TIMEOUT_MS: i64 = 55_000;

impl Zoo {
    pub(super) fn run_hourly_update(&mut self) {
        self.task_queue.schedule(self.now + HOUR_MS, Task::HourlyUpdate);
        match self.hour() {
            0 => self.start_day(),
            OPEN_HOURS => self.start_night(),
            _ => {}
        }
        if self.is_open() {
            self.decay_care_levels();
            self.pay_wages();
        }
        self.recompute_metrics();
    }

    fn start_day(&mut self) {
        self.ledger.close_day(self.now - 1);
        self.weather = self.next_weather;
        self.next_weather = self.sample_weather(self.day() + 1);
        self.sales.remove_expired_modifiers(self.now);
        for shop in self.shops.values_mut() {
            shop.start_day();
        }
        self.litter.decay_amounts();
        self.heat.decay_samples();
        self.reviews.decay_weights();
        self.update_animals();
        self.emit_routine_event(|zoo| Event::DayStarted { day: zoo.day(), season: zoo.season(), weather: zoo.weather });
    }

    fn start_night(&mut self) {
        for shop_slot in self.shops.list_slots_by_key(|shop| shop.tile) {
            self.evict_customers(shop_slot);
        }
        self.task_queue.schedule(self.now + EXIT_TIMEOUT_MS, Task::RemoveVisitors);
        self.emit_routine_event(|_| Event::NightFell);
    }

    /// Discards the crowd without reading it, and simulates the rest of the game day with no visitors.
    pub fn skip_day_without_visitors(&mut self) {
        let end_of_day: ZooTime = ZooTime::from_ms((self.day() + 1) * DAY_MS - 1);
        self.crowd = Crowd::new_without_admissions(self.shops.index_limit());
        self.run_without_budget(end_of_day);
        self.crowd = Crowd::default();
        self.crowd.ensure_shop_queues(self.shops.index_limit());
    }

    pub(super) fn sample_weather(&mut self, day: i64) -> Weather {
        let season: Season = self.get_season_on(day);
        self.rng.weather.sample_weighted(Weather::ALL, |weather| self.rules.time.weather_odds[season][weather])
    }
}
