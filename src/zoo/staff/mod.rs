//! Employees: their state, wages and commands.

mod behavior;
mod jobs;

use serde::{Deserialize, Serialize};

use super::land::{Leg, TileId};
use super::{Slot, Zoo};
use crate::ledger::EntryKind;
use crate::model::{Area, Event, GameError, Plan, Result, Role, StaffId, Thing, ZooTime, require_capacity};
use crate::rules::Rules;

/// The most employees in one zoo.
pub(crate) const MAX_STAFF: usize = 500;

/// One member of the staff.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Employee {
    pub id: StaffId,
    pub role: Role,
    #[serde(rename = "jobs_done")]
    pub completed_job_count: i64,
    /// Restricts the employee to jobs in this area.
    pub zone: Option<Area>,
    /// The last game day for which the wage was paid.
    pub paid_day: i64,
    /// Whether the funds did not cover today's wage. An unpaid employee takes no jobs.
    #[serde(rename = "unpaid")]
    pub is_unpaid: bool,
    pub leg: Leg,
    pub job: Option<Job>,
    /// An `UpdateEmployee` task due before this time is stale.
    #[serde(rename = "wakes_at")]
    next_update_time: ZooTime,
}

/// The work that an employee is walking to or doing.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Job {
    #[serde(rename = "chore")]
    pub kind: JobKind,
    /// The walkway tile on which the employee works.
    pub site: TileId,
    /// Whether the employee has reached `site`.
    #[serde(rename = "started")]
    pub has_started: bool,
    /// A working clerk's speed increase in percent, or a working guide's satisfaction gain.
    boost: i32,
}

/// The kind of a job, with the slot of its enclosure or shop.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum JobKind {
    /// Feeds and cleans an enclosure.
    Tend(Slot),
    /// Cures one animal of an enclosure.
    Treat(Slot),
    /// Removes litter around the site.
    Sweep,
    /// Speeds up a shop's service.
    Serve(Slot),
    /// Raises the satisfaction from viewing an enclosure.
    Talk(Slot),
}

/// The employees of one zoo.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// In ascending order of id.
    pub employees: Vec<Employee>,
    /// By shop slot.
    #[serde(skip)]
    clerk_boosts: Vec<i32>,
    /// By enclosure slot.
    #[serde(skip)]
    guide_boosts: Vec<i32>,
    /// Scratch memory for `Zoo::find_job`.
    #[serde(skip)]
    claimed_jobs: Vec<Job>,
}

impl Employee {
    /// Returns the level, from 1, that `jobs_done` has reached.
    pub fn compute_level(&self, rules: &Rules) -> i32 {
        1 + rules.staff.level_jobs.iter().filter(|&&required_jobs| self.completed_job_count >= required_jobs).count()
            as i32
    }

    /// Returns the efficiency, which is 100 at level 1.
    fn compute_skill_percent(&self, rules: &Rules) -> i64 {
        100 + rules.staff.quicker_percent_per_level * i64::from(self.compute_level(rules) - 1)
    }

    fn is_in_zone(&self, tile: TileId) -> bool {
        self.zone.is_none_or(|zone| zone.contains(tile.position()))
    }

    /// Returns whether the employee may take a job that concerns one of `tiles`.
    pub(super) fn covers_any(&self, tiles: &[TileId]) -> bool {
        tiles.iter().any(|&tile| self.is_in_zone(tile))
    }
}

impl Roster {
    /// Returns the speed increase in percent from a clerk at the shop in `shop_slot`, or 0.
    #[inline]
    pub fn get_clerk_boost(&self, shop_slot: Slot) -> i32 {
        self.clerk_boosts.get(usize::from(shop_slot)).copied().unwrap_or(0)
    }

    /// Returns the satisfaction gain from a guide at the enclosure in `enclosure_slot`, or 0.
    #[inline]
    pub fn get_guide_boost(&self, enclosure_slot: Slot) -> i32 {
        self.guide_boosts.get(usize::from(enclosure_slot)).copied().unwrap_or(0)
    }

    /// Returns the employee with `id`, or `NotFound`.
    pub fn find_employee(&self, id: StaffId) -> Result<&Employee> {
        Ok(&self.employees[self.require_index(id)?])
    }

    /// Returns the number of paid employees with `role`.
    pub fn count_working(&self, role: Role) -> usize {
        self.employees.iter().filter(|employee| employee.role == role && !employee.is_unpaid).count()
    }

    /// Restores the boost tables from the jobs, after loading.
    pub(super) fn rebuild_boosts(&mut self) {
        for employee_index in 0..self.employees.len() {
            if let Some(job) = self.employees[employee_index].job {
                self.set_boost(job.kind, job.boost);
            }
        }
    }

    fn set_boost(&mut self, job_kind: JobKind, boost: i32) {
        let (boosts, slot) = match job_kind {
            JobKind::Serve(shop_slot) => (&mut self.clerk_boosts, shop_slot),
            JobKind::Talk(enclosure_slot) => (&mut self.guide_boosts, enclosure_slot),
            JobKind::Tend(_) | JobKind::Treat(_) | JobKind::Sweep => return,
        };
        let index: usize = slot.into();
        boosts.resize(boosts.len().max(index + 1), 0);
        boosts[index] = boost;
    }

    fn clear_job(&mut self, employee_index: usize) {
        if let Some(job) = self.employees[employee_index].job.take() {
            self.set_boost(job.kind, 0);
        }
    }

    fn find_index(&self, id: StaffId) -> Option<usize> {
        self.employees.binary_search_by_key(&id, |employee| employee.id).ok()
    }

    fn require_index(&self, id: StaffId) -> Result<usize> {
        self.find_index(id).ok_or_else(|| GameError::not_found(Thing::Staff, id))
    }
}

impl Zoo {
    /// Pays each wage that is due today, in order of hiring. Earlier unpaid days are not owed.
    pub(super) fn pay_wages(&mut self) {
        let today: i64 = self.day();
        for employee_index in 0..self.roster.employees.len() {
            let Employee { id, role, paid_day, is_unpaid: was_unpaid, .. } = self.roster.employees[employee_index];
            if paid_day == today {
                continue;
            }
            let is_paid: bool = self.try_pay_expense(EntryKind::Wages, self.rules.staff.roles[role].wage);
            self.roster.employees[employee_index].is_unpaid = !is_paid;
            if is_paid {
                self.roster.employees[employee_index].paid_day = today;
            } else if !was_unpaid {
                self.interrupt_employee(employee_index);
                self.emit_routine_event(|_| Event::StaffUnpaid { staff: id.get() });
            }
        }
    }

    /// Posts a routine expense of `cost` coins if the funds cover it, and returns whether they did.
    fn try_pay_expense(&mut self, kind: EntryKind, cost: i64) -> bool {
        let is_affordable: bool = self.ledger.check_balance(kind, cost).is_ok();
        if is_affordable {
            self.ledger.post_routine(kind, cost);
        }
        is_affordable
    }

    pub(super) fn plan_hire_staff(&self, role: Role) -> Result<Plan<Self>> {
        require_capacity(Thing::Staff, self.roster.employees.len(), MAX_STAFF)?;
        let fee: i64 = self.rules.staff.roles[role].fee;
        let plan: Plan<Self> = self.plan_payment(EntryKind::Hiring, fee, &role.to_string(), move |zoo| {
            let employee: Employee = Employee {
                id: StaffId::new(zoo.allocate_id()),
                role,
                completed_job_count: 0,
                zone: None,
                paid_day: zoo.day(),
                is_unpaid: false,
                leg: Leg::new_stationary(zoo.map.gate, zoo.now),
                job: None,
                next_update_time: zoo.now,
            };
            zoo.roster.employees.push(employee);
            zoo.interrupt_employee(zoo.roster.employees.len() - 1);
        })?;
        Ok(plan.update_receipt(|receipt| receipt.staff = Some(self.peek_next_id())))
    }

    pub(super) fn plan_dismiss_staff(&self, id: StaffId) -> Result<Plan<Self>> {
        let employee_index: usize = self.roster.require_index(id)?;
        Ok(Plan::without_cost(move |zoo: &mut Self| {
            zoo.roster.clear_job(employee_index);
            zoo.roster.employees.remove(employee_index);
        }))
    }

    pub(super) fn plan_set_staff_zone(&self, id: StaffId, zone: Option<Area>) -> Result<Plan<Self>> {
        let employee_index: usize = self.roster.require_index(id)?;
        if let Some(zone) = zone {
            self.map.require_tile(zone.start)?;
            self.map.require_tile(zone.end)?;
        }
        Ok(Plan::without_cost(move |zoo: &mut Self| {
            zoo.roster.employees[employee_index].zone = zone.map(Area::to_normalized);
            zoo.interrupt_employee(employee_index);
        }))
    }
}
