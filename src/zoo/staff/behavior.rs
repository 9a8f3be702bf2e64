//! The state machine of an employee: find a job, walk to its site, work, and repeat.

use super::{Employee, Job, JobKind};
use crate::model::{Role, StaffId};
use crate::zoo::Zoo;
use crate::zoo::building::EditImpact;
use crate::zoo::land::{Leg, Route, TileId};
use crate::zoo::task_queue::Task;
use crate::zoo::time::{HOUR_MS, TICK_MS};

/// Idle employees are updated over this many ticks after each hour, which spreads the cost across frames.
const HOURLY_STAGGER_TICKS: i32 = 100;
/// The same for interrupted employees.
const INTERRUPT_STAGGER_TICKS: i32 = 40;

impl Zoo {
    /// Handles an `UpdateEmployee` task. Does nothing if the employee was dismissed or rescheduled.
    pub(in crate::zoo) fn update_employee(&mut self, id: StaffId) {
        let Some(employee_index) = self.roster.find_index(id) else { return };
        let Employee { job, leg, next_update_time, .. } = self.roster.employees[employee_index];
        if next_update_time > self.now {
            return;
        }
        match job {
            Some(job) if job.has_started => {
                self.finish_job(employee_index, job);
                self.assign_next_job(employee_index);
            }
            Some(job) => {
                self.undo_stack.record_walk(leg.route, &self.map);
                self.approach_job_site(employee_index, job);
            }
            None => self.assign_next_job(employee_index),
        }
    }

    fn assign_next_job(&mut self, employee_index: usize) {
        let Employee { id, role, is_unpaid, leg, .. } = self.roster.employees[employee_index];
        let tile: TileId = leg.route.to;
        if !self.layout_index.is_connected(tile) {
            // With no recovery route, the employee is moved to the gate.
            let route: Option<Route> = self.route_cache.find_recovery_route(tile, &self.map, &self.layout_index);
            return self.start_employee_leg(employee_index, route.unwrap_or(Route::new_stationary(self.map.gate)), 0);
        }
        let can_work: bool = self.is_open() && !is_unpaid;
        if can_work && let Some(job) = self.find_job(employee_index) {
            return self.approach_job_site(employee_index, job);
        }
        // Food, cleanliness, illness, wages and opening change only on the hour, so keepers and vets wait until then.
        let idle_ms: i64 = if can_work && !matches!(role, Role::Keeper | Role::Vet) {
            self.rules.staff.rest_ms
        } else {
            let stagger_ms: i64 = i64::from(id.get() % HOURLY_STAGGER_TICKS) * TICK_MS;
            HOUR_MS - self.now.as_ms() % HOUR_MS + stagger_ms
        };
        self.start_employee_leg(employee_index, Route::new_stationary(tile), idle_ms);
    }

    /// Starts the next leg toward the site of `job`, or starts the job if the employee is there.
    fn approach_job_site(&mut self, employee_index: usize, job: Job) {
        let tile: TileId = self.roster.employees[employee_index].leg.route.to;
        if tile == job.site {
            let duration_ms: i64 = self.start_job(employee_index, job);
            self.start_employee_leg(employee_index, Route::new_stationary(tile), duration_ms);
        } else {
            self.roster.employees[employee_index].job = Some(job);
            let route: Route = self.route_cache.find_route(tile, job.site, &self.map, &self.layout_index);
            self.start_employee_leg(employee_index, route, 0);
        }
    }

    /// Starts `route` now, and schedules the next update `delay_ms` after its end.
    fn start_employee_leg(&mut self, employee_index: usize, route: Route, delay_ms: i64) {
        let employee: &mut Employee = &mut self.roster.employees[employee_index];
        employee.leg = Leg { route, start: self.now };
        employee.next_update_time = employee.leg.compute_end_time(self.rules.visitors.step_ms) + delay_ms.max(1);
        self.task_queue.schedule(employee.next_update_time, Task::UpdateEmployee(employee.id));
    }

    /// Cancels the employee's job, stops them on their current tile, and schedules an update.
    pub(super) fn interrupt_employee(&mut self, employee_index: usize) {
        self.roster.clear_job(employee_index);
        let employee: &Employee = &self.roster.employees[employee_index];
        let tile: TileId = employee.leg.get_tile_at(self.now, self.rules.visitors.step_ms);
        let stagger_ms: i64 = i64::from(employee.id.get() % INTERRUPT_STAGGER_TICKS) * TICK_MS;
        self.start_employee_leg(employee_index, Route::new_stationary(tile), stagger_ms);
    }

    /// Interrupts each employee whose job or route `impact` invalidates.
    pub(in crate::zoo) fn reroute_staff(&mut self, impact: &EditImpact) {
        for employee_index in 0..self.roster.employees.len() {
            let Employee { job, leg, .. } = self.roster.employees[employee_index];
            let is_job_invalid: bool = job.is_some_and(|job| {
                let is_reachable: bool =
                    self.layout_index.is_connected(job.site) && self.layout_index.is_connected(leg.route.to);
                has_building_changed(job.kind, impact) || !is_reachable
            });
            if is_job_invalid || impact.blocks_leg(&leg, self.now, self.rules.visitors.step_ms) {
                self.interrupt_employee(employee_index);
            }
        }
    }
}

fn has_building_changed(job_kind: JobKind, impact: &EditImpact) -> bool {
    match job_kind {
        JobKind::Tend(slot) | JobKind::Treat(slot) | JobKind::Talk(slot) => impact.enclosure_slots.contains(&slot),
        JobKind::Serve(slot) => impact.shop_slots.contains(&slot),
        JobKind::Sweep => false,
    }
}
