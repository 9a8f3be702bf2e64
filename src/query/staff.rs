//! Staff queries.

use serde::Serialize;

use crate::model::{Area, Position, Role, define_enum};
use crate::zoo::Zoo;
use crate::zoo::staff::{Employee, JobKind};

define_enum! {
    /// An employee's current activity.
    Duty {
        /// Has no job.
        Idle,
        /// Takes no jobs, because the zoo could not pay the wage.
        Unpaid,
        /// Walking to a job.
        Walking,
        /// Feeding or cleaning an enclosure.
        Tending,
        /// Curing an animal.
        Treating,
        /// Removing litter.
        Sweeping,
        /// Working in a shop.
        Serving,
        /// Giving a talk at an enclosure.
        Talking,
    }
}

/// The state of an employee.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct StaffFigures {
    /// The employee's id.
    pub id: i32,
    /// The employee's role.
    pub role: Role,
    /// The experience level, from 1.
    pub level: i32,
    /// The number of completed jobs.
    pub jobs_done: i64,
    /// The wage per game day, in coins.
    pub wage: i64,
    /// The current activity.
    pub duty: Duty,
    /// The employee's current tile.
    pub position: Position,
    /// The area in which the employee takes jobs, or `None` for the whole zoo.
    pub zone: Option<Area>,
}

impl Duty {
    fn from_employee(employee: &Employee) -> Self {
        match employee.job {
            None if employee.is_unpaid => Self::Unpaid,
            None => Self::Idle,
            Some(job) if !job.has_started => Self::Walking,
            Some(job) => match job.kind {
                JobKind::Tend(_) => Self::Tending,
                JobKind::Treat(_) => Self::Treating,
                JobKind::Sweep => Self::Sweeping,
                JobKind::Serve(_) => Self::Serving,
                JobKind::Talk(_) => Self::Talking,
            },
        }
    }
}

impl StaffFigures {
    pub(crate) fn from_employee(zoo: &Zoo, employee: &Employee) -> Self {
        let current_tile = employee.leg.get_tile_at(zoo.now(), zoo.rules().visitors.step_ms);
        Self {
            id: employee.id.get(),
            role: employee.role,
            level: employee.compute_level(zoo.rules()),
            jobs_done: employee.completed_job_count,
            wage: zoo.rules().staff.roles[employee.role].wage,
            duty: Duty::from_employee(employee),
            position: current_tile.position(),
            zone: employee.zone,
        }
    }
}

/// Returns every employee, in roster order.
pub(crate) fn list_staff(zoo: &Zoo) -> Vec<StaffFigures> {
    zoo.roster().employees.iter().map(|employee| StaffFigures::from_employee(zoo, employee)).collect()
}
