//! Job selection for each role, and the effects of each job.

use super::{Employee, Job, JobKind};
use crate::ledger::EntryKind;
use crate::model::{Role, Stat};
use crate::rules::StaffRules;
use crate::zoo::animals::{Enclosure, MAX_CARE_LEVEL, MIN_CARE_LEVEL};
use crate::zoo::land::{HEAVY_LITTER_AMOUNT, MAX_SIDE, TileId};
use crate::zoo::shops::Shop;
use crate::zoo::time::{OPEN_MS, TICK_MS};
use crate::zoo::{Slot, Zoo};

/// A cleaner walks directly to litter within this many tiles, and otherwise to the waypoint near it.
const MAX_DIRECT_LITTER_DISTANCE: i32 = 8;
/// With more littered tiles than this, each search considers a different subset.
const MAX_CONSIDERED_LITTER_TILES: usize = 128;
/// A cleaner's or a keeper's priority is in tiles of walking.
const PRIORITY_PER_LITTER: i32 = 3;
/// Added for neglected animals or heavy litter. It exceeds every distance, so nearer routine jobs cannot starve them.
const URGENT_PRIORITY: i32 = MAX_SIDE;
const PRIORITY_PER_CUSTOMER: i32 = 3;
const MAX_REFUSAL_PRIORITY: i32 = 100;
const MAX_BOOST: i64 = 400;

/// Finds the unclaimed job in an employee's zone with the highest score.
struct JobSearch<'a> {
    zoo: &'a Zoo,
    employee: &'a Employee,
    /// The jobs of the employees with the same role.
    claimed_jobs: &'a [Job],
    best_job: Option<Job>,
    best_score: i64,
}

impl JobSearch<'_> {
    fn find_best_job(mut self) -> Option<Job> {
        let zoo: &Zoo = self.zoo;
        match self.employee.role {
            Role::Keeper => {
                self.consider_enclosures(JobKind::Tend, |enclosure| zoo.compute_tending_priority(enclosure))
            }
            Role::Vet => self.consider_enclosures(JobKind::Treat, |enclosure| {
                let is_affordable: bool = zoo.funds() >= zoo.rules.animals.medicine_cost;
                (is_affordable && enclosure.exhibit.has_ill_animal).then_some(0)
            }),
            Role::Guide => self.consider_enclosures(JobKind::Talk, |enclosure| Some(enclosure.exhibit.appeal)),
            Role::Cleaner => self.consider_litter(),
            Role::Clerk => self.consider_shops(),
        }
        self.best_job
    }

    /// Returns the value of a job of `priority` at `site`. A keeper, vet or cleaner walks to every job, so distance is
    /// subtracted. A guide or clerk stays, so the walk only shortens the period over which `priority` accrues.
    #[inline]
    fn compute_score(&self, site: TileId, priority: i32) -> i64 {
        let distance: i64 = self.employee.leg.route.to.chebyshev_distance(site).into();
        let period_ms: i64 = match self.employee.role {
            Role::Keeper | Role::Vet | Role::Cleaner => return i64::from(priority) - distance,
            Role::Guide => OPEN_MS,
            // Queues change within a day.
            Role::Clerk => self.zoo.rules.staff.roles[Role::Clerk].job_ms,
        };
        let working_ms: i64 = period_ms - distance * self.zoo.rules.visitors.step_ms;
        i64::from(priority) * working_ms.max(1) - distance
    }

    /// The claim check is last, because it is the slowest and few jobs reach it.
    #[inline]
    fn consider_job(&mut self, kind: JobKind, site: TileId, priority: i32) {
        let score: i64 = self.compute_score(site, priority);
        if score > self.best_score && !self.is_claimed(kind, site) {
            self.best_score = score;
            self.best_job = Some(Job { kind, site, has_started: false, boost: 0 });
        }
    }

    fn is_claimed(&self, kind: JobKind, site: TileId) -> bool {
        let sweep_radius: i32 = self.zoo.rules.staff.sweep_radius;
        let mut same_kind_jobs = self.claimed_jobs.iter().filter(|job| job.kind == kind);
        same_kind_jobs.any(|job| kind != JobKind::Sweep || job.site.chebyshev_distance(site) <= sweep_radius)
    }

    /// `get_priority` returns `None` for an enclosure that needs no job.
    fn consider_enclosures(
        &mut self,
        build_kind: fn(Slot) -> JobKind,
        get_priority: impl Fn(&Enclosure) -> Option<i32>,
    ) {
        let zoo: &Zoo = self.zoo;
        for &slot in &zoo.layout_index.reachable_enclosures {
            let enclosure: &Enclosure = &zoo.enclosures[slot];
            if !enclosure.animals.is_empty()
                && let Some(priority) = get_priority(enclosure)
                && self.employee.covers_any(&enclosure.tiles)
            {
                self.consider_job(build_kind(slot), zoo.layout_index.get_viewpoints(slot)[0], priority);
            }
        }
    }

    fn consider_litter(&mut self) {
        let zoo: &Zoo = self.zoo;
        let stride: usize = zoo.litter.tiles.len().div_ceil(MAX_CONSIDERED_LITTER_TILES).max(1);
        let offset: usize = (zoo.now.as_ms() / TICK_MS) as usize % stride;
        for &tile in zoo.litter.tiles.iter().skip(offset).step_by(stride) {
            if !self.employee.is_in_zone(tile) || !zoo.layout_index.is_connected(tile) {
                continue;
            }
            // The route cache can hold a flow field for every waypoint, but not for every littered tile.
            let is_near: bool = self.employee.leg.route.to.chebyshev_distance(tile) <= MAX_DIRECT_LITTER_DISTANCE;
            let site: TileId = if is_near { tile } else { zoo.layout_index.get_waypoint_near(tile).unwrap_or(tile) };
            let amount: u8 = zoo.litter.get_amount(tile);
            let urgency: i32 = if amount >= HEAVY_LITTER_AMOUNT { URGENT_PRIORITY } else { 0 };
            self.consider_job(JobKind::Sweep, site, PRIORITY_PER_LITTER * i32::from(amount) + urgency);
        }
    }

    fn consider_shops(&mut self) {
        let zoo: &Zoo = self.zoo;
        for &slot in &zoo.layout_index.reachable_shops {
            let shop: &Shop = &zoo.shops[slot];
            if self.employee.is_in_zone(shop.tile)
                && let Some(door) = zoo.layout_index.get_shop_door(slot)
            {
                let customer_priority: i32 = PRIORITY_PER_CUSTOMER * zoo.get_shop_queue(slot).inside.len() as i32;
                let refusal_priority: i32 = shop.recent_refusal_count.min(MAX_REFUSAL_PRIORITY);
                self.consider_job(JobKind::Serve(slot), door, customer_priority + refusal_priority);
            }
        }
    }
}

impl Zoo {
    /// Returns the best unclaimed job for the employee at `employee_index`, if any.
    pub(super) fn find_job(&mut self, employee_index: usize) -> Option<Job> {
        let mut claimed_jobs: Vec<Job> = std::mem::take(&mut self.roster.claimed_jobs);
        let employee: &Employee = &self.roster.employees[employee_index];
        let colleagues = self.roster.employees.iter().filter(|colleague| colleague.role == employee.role);
        claimed_jobs.clear();
        claimed_jobs.extend(colleagues.filter_map(|colleague| colleague.job));
        let search: JobSearch<'_> =
            JobSearch { zoo: self, employee, claimed_jobs: &claimed_jobs, best_job: None, best_score: i64::MIN };
        let job: Option<Job> = search.find_best_job();
        self.roster.claimed_jobs = claimed_jobs;
        job
    }

    fn compute_tending_priority(&self, enclosure: &Enclosure) -> Option<i32> {
        let threshold: i32 = self.rules.staff.tend_below;
        let can_feed: bool = enclosure.food < threshold && self.funds() >= enclosure.compute_feeding_cost(&self.rules);
        let needs_tending: bool = can_feed || enclosure.cleanliness < threshold;
        let level: i32 = if can_feed { enclosure.food.min(enclosure.cleanliness) } else { enclosure.cleanliness };
        let urgency: i32 = if level < MIN_CARE_LEVEL { URGENT_PRIORITY } else { 0 };
        needs_tending.then_some(MAX_CARE_LEVEL - level + urgency)
    }

    /// Starts `job` and returns its duration in milliseconds. Skill raises a clerk's or a guide's boost, and shortens
    /// every other job.
    pub(super) fn start_job(&mut self, employee_index: usize, job: Job) -> i64 {
        let rules: &StaffRules = &self.rules.staff;
        let until_closing_ms: i64 = OPEN_MS - self.since_opening_ms();
        let employee: &mut Employee = &mut self.roster.employees[employee_index];
        let skill_percent: i64 = employee.compute_skill_percent(&self.rules);
        let job_ms: i64 = rules.roles[employee.role].job_ms;
        let (base_boost, duration_ms) = match job.kind {
            JobKind::Serve(_) => (rules.clerk_speed_percent, job_ms.min(until_closing_ms)),
            JobKind::Talk(_) => (rules.guide_satisfaction, job_ms.min(until_closing_ms)),
            JobKind::Tend(_) | JobKind::Treat(_) | JobKind::Sweep => (0, job_ms * 100 / skill_percent),
        };
        let boost: i32 = (i64::from(base_boost) * skill_percent / 100).min(MAX_BOOST) as i32;
        employee.job = Some(Job { has_started: true, boost, ..job });
        self.roster.set_boost(job.kind, boost);
        duration_ms
    }

    pub(super) fn finish_job(&mut self, employee_index: usize, job: Job) {
        self.roster.clear_job(employee_index);
        self.roster.employees[employee_index].completed_job_count += 1;
        match job.kind {
            JobKind::Tend(slot) => self.tend_enclosure(slot),
            JobKind::Treat(slot) => self.treat_first_ill_animal(slot),
            JobKind::Sweep => {
                let radius: i32 = self.rules.staff.sweep_radius;
                let removed_count: i64 = self.litter.clear_tiles(|tile| tile.chebyshev_distance(job.site) <= radius);
                self.counters[Stat::LitterSwept] += removed_count;
            }
            JobKind::Serve(_) | JobKind::Talk(_) => {}
        }
    }

    fn tend_enclosure(&mut self, slot: Slot) {
        let feeding_cost: i64 = self.enclosures[slot].compute_feeding_cost(&self.rules);
        if self.enclosures[slot].food < MAX_CARE_LEVEL && self.try_pay_expense(EntryKind::AnimalFood, feeding_cost) {
            self.feed_enclosure(slot);
        }
        if self.enclosures[slot].cleanliness < MAX_CARE_LEVEL {
            self.clean_enclosure(slot);
        }
        self.recompute_enclosure_metrics(slot);
    }

    fn treat_first_ill_animal(&mut self, slot: Slot) {
        if let Some(animal_index) = self.enclosures[slot].animals.iter().position(|animal| animal.is_ill)
            && self.try_pay_expense(EntryKind::AnimalCare, self.rules.animals.medicine_cost)
        {
            self.cure_animal(slot, animal_index);
            self.recompute_enclosure_metrics(slot);
        }
    }

    fn recompute_enclosure_metrics(&mut self, slot: Slot) {
        self.enclosures[slot].recompute_metrics(&self.rules, self.weather, self.now);
        self.destination_weights.update_exhibit(slot, &self.enclosures, &self.rules);
    }
}
