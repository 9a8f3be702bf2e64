//! One timer per visitor, scheduled and popped in constant time. The lists are saved unchanged, so timers due on one
//! tick expire in the same order after a reload.

use serde::{Deserialize, Serialize};

use super::VisitorIndex;
use crate::model::{AuditResult, AuditSubject, ZooTime};
use crate::zoo::time::TICK_MS;

/// One bucket per tick covers 204 seconds. The ranges in the rules keep every delay shorter.
const BUCKET_COUNT: usize = 4096;
/// The `bucket_index` of an unscheduled timer.
const NO_BUCKET: u16 = u16::MAX;
const END_OF_LIST: VisitorIndex = VisitorIndex::MAX;

const _: () = assert!(BUCKET_COUNT <= NO_BUCKET as usize, "bucket_index needs one value per bucket");

/// A node of a bucket's singly linked list.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Timer {
    bucket_index: u16,
    next_index: VisitorIndex,
}

/// Timers due on the same tick expire in the reverse order of scheduling.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TimerWheel {
    bucket_heads: Vec<VisitorIndex>,
    /// By visitor index.
    timers: Vec<Timer>,
}

impl Default for TimerWheel {
    fn default() -> Self {
        Self { bucket_heads: vec![END_OF_LIST; BUCKET_COUNT], timers: Vec::new() }
    }
}

impl TimerWheel {
    /// Appends an unscheduled timer for the next visitor index.
    pub(super) fn add_timer(&mut self) {
        self.timers.push(Timer { bucket_index: NO_BUCKET, next_index: END_OF_LIST });
    }

    /// No timer may be scheduled.
    pub(super) fn remove_all_timers(&mut self) {
        self.timers.clear();
    }

    /// Checks that there are `timer_count` timers, and that each bucket's list ends and holds exactly its own.
    pub(super) fn audit(&self, timer_count: usize) -> AuditResult {
        let subject: AuditSubject = AuditSubject::TimerWheel;
        subject.check_equal("bucket count", self.bucket_heads.len(), BUCKET_COUNT)?;
        subject.check_equal("link count", self.timers.len(), timer_count)?;
        let mut unvisited_count: usize = self.timers.iter().filter(|timer| timer.bucket_index != NO_BUCKET).count();
        for (bucket_index, &head) in (0..).zip(&self.bucket_heads) {
            let mut visitor_index: VisitorIndex = head;
            while visitor_index != END_OF_LIST {
                let timer: Option<&Timer> = self.timers.get(usize::from(visitor_index));
                let Some(timer) = timer.filter(|timer| timer.bucket_index == bucket_index && unvisited_count > 0)
                else {
                    let property: String = format!("a visitor index in bucket {bucket_index}");
                    return Err(subject.build_error(property, visitor_index, "an unvisited timer of that bucket"));
                };
                visitor_index = timer.next_index;
                unvisited_count -= 1;
            }
        }
        subject.check_equal("unreachable timer count", unvisited_count, 0)
    }

    /// Returns whether `visitor_index` has a scheduled timer.
    pub fn is_scheduled(&self, visitor_index: VisitorIndex) -> bool {
        self.timers.get(usize::from(visitor_index)).is_some_and(|timer| timer.bucket_index != NO_BUCKET)
    }

    /// Moves the timer of `visitor_index` to the first tick that is at or after `due_time` and after `now`.
    #[inline]
    pub fn schedule(&mut self, visitor_index: VisitorIndex, due_time: ZooTime, now: ZooTime) {
        debug_assert!(due_time - now < (BUCKET_COUNT as i64 - 1) * TICK_MS);
        self.cancel(visitor_index);
        let due_ms: u64 = due_time.max(now + 1).as_ms() as u64;
        let bucket_index: usize = due_ms.div_ceil(TICK_MS as u64) as usize % BUCKET_COUNT;
        let next_index: VisitorIndex = std::mem::replace(&mut self.bucket_heads[bucket_index], visitor_index);
        self.timers[usize::from(visitor_index)] = Timer { bucket_index: bucket_index as u16, next_index };
    }

    /// Unschedules the timer of `visitor_index`, in time linear in the length of its bucket.
    #[inline]
    pub fn cancel(&mut self, visitor_index: VisitorIndex) {
        if self.timers[usize::from(visitor_index)].bucket_index != NO_BUCKET {
            self.unlink_timer(visitor_index);
        }
    }

    fn unlink_timer(&mut self, visitor_index: VisitorIndex) {
        let Timer { bucket_index, next_index } = self.timers[usize::from(visitor_index)];
        self.timers[usize::from(visitor_index)].bucket_index = NO_BUCKET;
        let mut previous_index: VisitorIndex = self.bucket_heads[usize::from(bucket_index)];
        if previous_index == visitor_index {
            self.bucket_heads[usize::from(bucket_index)] = next_index;
            return;
        }
        while self.timers[usize::from(previous_index)].next_index != visitor_index {
            previous_index = self.timers[usize::from(previous_index)].next_index;
        }
        self.timers[usize::from(previous_index)].next_index = next_index;
    }

    /// Returns the timers due on `tick`, without removing them.
    #[inline]
    pub(super) fn iter_due(&self, tick: i64) -> impl Iterator<Item = VisitorIndex> {
        let to_option = |index: VisitorIndex| (index != END_OF_LIST).then_some(index);
        let first_index: Option<VisitorIndex> = to_option(self.bucket_heads[tick as usize % BUCKET_COUNT]);
        std::iter::successors(first_index, move |&index| to_option(self.timers[usize::from(index)].next_index))
    }

    /// Unschedules and returns the next timer due on `tick`.
    #[inline]
    pub fn pop_due(&mut self, tick: i64) -> Option<VisitorIndex> {
        let head: &mut VisitorIndex = &mut self.bucket_heads[tick as usize % BUCKET_COUNT];
        let visitor_index: VisitorIndex = *head;
        // `END_OF_LIST` is out of range, so an empty bucket returns here.
        let timer: &mut Timer = self.timers.get_mut(usize::from(visitor_index))?;
        *head = timer.next_index;
        timer.bucket_index = NO_BUCKET;
        Some(visitor_index)
    }
}

#[cfg(test)]
mod tests {
    use super::{BUCKET_COUNT, TICK_MS, TimerWheel, VisitorIndex, ZooTime};
    use crate::zoo::rng::{RandomSampling, create_rng};

    fn create_wheel(timer_count: usize) -> TimerWheel {
        let mut wheel = TimerWheel::default();
        for _ in 0..timer_count {
            wheel.add_timer();
        }
        wheel
    }

    fn pop_all_due(wheel: &mut TimerWheel, tick: i64) -> Vec<VisitorIndex> {
        std::iter::from_fn(|| wheel.pop_due(tick)).collect()
    }

    #[test]
    fn due_time_rounds_up_to_tick_after_now() {
        let mut wheel = create_wheel(3);
        let now = ZooTime::from_ms(10 * TICK_MS);
        wheel.schedule(0, ZooTime::ZERO, now);
        wheel.schedule(1, now + TICK_MS, now);
        wheel.schedule(2, now + TICK_MS + 1, now);
        assert_eq!(wheel.pop_due(10), None);
        assert_eq!(pop_all_due(&mut wheel, 11), [1, 0]);
        assert_eq!(pop_all_due(&mut wheel, 12), [2]);
    }

    #[test]
    fn random_operations_across_wraparound_match_list_model() {
        let mut rng = create_rng(3, 0);
        let mut wheel = create_wheel(32);
        let mut model: Vec<(VisitorIndex, i64)> = Vec::new();
        for tick in 0..2 * BUCKET_COUNT as i64 {
            let expected: Vec<_> = model.extract_if(.., |entry| entry.1 == tick).map(|entry| entry.0).collect();
            assert_eq!(wheel.iter_due(tick).collect::<Vec<_>>(), expected);
            assert_eq!(pop_all_due(&mut wheel, tick), expected);
            for _ in 0..4 {
                let index = rng.sample_index(32) as VisitorIndex;
                model.retain(|entry| entry.0 != index);
                if rng.sample_bool(1, 4) {
                    wheel.cancel(index);
                    assert!(!wheel.is_scheduled(index));
                } else {
                    let due_tick = tick + 1 + i64::from(rng.sample_index(6));
                    wheel.schedule(index, ZooTime::from_ms(due_tick * TICK_MS), ZooTime::from_ms(tick * TICK_MS));
                    model.insert(0, (index, due_tick));
                }
            }
        }
        assert_eq!(wheel.audit(32), Ok(()));
    }

    #[test]
    fn list_with_cycle_fails_audit() {
        let mut wheel = create_wheel(1);
        wheel.schedule(0, ZooTime::from_ms(TICK_MS), ZooTime::ZERO);
        wheel.timers[0].next_index = 0;
        assert!(wheel.audit(1).is_err());
    }
}
