//! Scheduled tasks. Visitors are too numerous for a heap, and use `TimerWheel` instead.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::model::{StaffId, ZooTime};

/// A task's handler checks that it still applies. Tasks due at one time run in variant order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Task {
    #[serde(rename = "Hour")]
    HourlyUpdate,
    #[serde(rename = "LockUp")]
    RemoveVisitors,
    SampleHeat,
    #[serde(rename = "Delivery")]
    DeliverStock(Slot),
    #[serde(rename = "Staff")]
    UpdateEmployee(StaffId),
    #[serde(rename = "Research")]
    FinishResearch,
}

/// A priority queue of tasks, ordered by due time.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct TaskQueue(BinaryHeap<Reverse<(ZooTime, Task)>>);

impl TaskQueue {
    /// Schedules `task` for `due_time`. A task scheduled twice for one time runs once.
    pub fn schedule(&mut self, due_time: ZooTime, task: Task) {
        self.0.push(Reverse((due_time, task)));
    }

    /// Removes and returns the earliest task that is due at or before `now`.
    #[inline]
    pub fn pop_due(&mut self, now: ZooTime) -> Option<Task> {
        let &Reverse((due_time, task)) = self.0.peek()?;
        if due_time > now {
            return None;
        }
        while self.0.peek() == Some(&Reverse((due_time, task))) {
            self.0.pop();
        }
        Some(task)
    }

    /// Removes `task`, whatever its due time.
    pub fn cancel(&mut self, task: Task) {
        self.0.retain(|&Reverse((_, scheduled_task))| scheduled_task != task);
    }

    /// Returns whether `task` is scheduled for any time.
    pub fn contains(&self, task: Task) -> bool {
        self.0.iter().any(|&Reverse((_, scheduled_task))| scheduled_task == task)
    }
}
