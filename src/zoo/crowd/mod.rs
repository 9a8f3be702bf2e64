//! The visitors. A visitor costs no CPU time between timers: position and needs are functions of time.

mod admission;
mod decision;
mod movement;
mod reviews;
mod timer_wheel;
mod visitor;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Slot;
use super::shops::ShopQueue;
use crate::model::{AuditResult, AuditSubject, GameError, Result, Thing};
pub(crate) use reviews::Reviews;
use timer_wheel::TimerWheel;
pub(crate) use visitor::{Visitor, VisitorState};

/// The gate admits nobody while this many visitors are inside.
pub(crate) const MAX_VISITORS: usize = 16_000;

/// A visitor's index in the crowd. It is reused after the visitor leaves.
pub(crate) type VisitorIndex = u16;

const _: () = assert!(MAX_VISITORS < VisitorIndex::MAX as usize, "VisitorIndex needs one value per visitor");

/// The visitors, their timers and the shop queues. Its fields are saved by position, so their order must not change.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Crowd {
    visitors: Vec<Visitor>,
    vacant_indices: Vec<VisitorIndex>,
    pub(super) timers: TimerWheel,
    /// By shop slot.
    pub(super) shop_queues: Vec<ShopQueue>,
    /// Increases every tick. A visitor is admitted when it becomes positive.
    arrival_credit: i64,
    /// The decisions made so far, for benchmarks.
    pub decision_count: i64,
    /// The total duration of the completed visits, for benchmarks.
    #[serde(rename = "visit_ms")]
    pub total_visit_ms: i64,
}

impl Crowd {
    /// Returns an empty crowd with `shop_count` queues, whose arrival credit never becomes positive.
    pub fn new_without_admissions(shop_count: usize) -> Self {
        Self { arrival_credit: i64::MIN, shop_queues: vec![ShopQueue::default(); shop_count], ..Self::default() }
    }

    /// Checks that each index either holds a visitor, or is listed as vacant and has no timer.
    pub fn audit_indices(&self) -> AuditResult {
        let subject: AuditSubject = AuditSubject::Crowd;
        subject.check_range("visitor slot count", self.index_limit(), 0..=MAX_VISITORS)?;
        subject.check_range("arrival_credit", self.arrival_credit, i64::MIN..=0)?;
        self.timers.audit(self.index_limit())?;
        if let Some(&index) = self.vacant_indices.iter().find(|&&index| self.timers.is_scheduled(index)) {
            return Err(AuditSubject::Visitor(index.into()).build_error("timer", "set", "no timer for a vacant index"));
        }
        let mut vacant_indices: Vec<VisitorIndex> = self.vacant_indices.clone();
        vacant_indices.sort_unstable();
        let expected_indices: Vec<VisitorIndex> =
            (0..self.index_limit() as VisitorIndex).filter(|&index| self.get(index).is_none()).collect();
        subject.check_equal("vacant index count", vacant_indices.len(), expected_indices.len())?;
        for (index, expected_index) in vacant_indices.into_iter().zip(expected_indices) {
            subject.check_equal("a vacant index", index, expected_index)?;
        }
        Ok(())
    }

    /// The number of visitors inside the zoo.
    pub fn visitor_count(&self) -> usize {
        self.visitors.len() - self.vacant_indices.len()
    }

    /// One more than the highest index used since the crowd was last empty.
    pub fn index_limit(&self) -> usize {
        self.visitors.len()
    }

    /// Returns the visitor at `visitor_index`, or `None` if it is vacant or out of range.
    pub fn get(&self, visitor_index: VisitorIndex) -> Option<&Visitor> {
        self.visitors.get(usize::from(visitor_index)).filter(|visitor| visitor.state != VisitorState::Gone)
    }

    /// Returns the visitors with their indices, in index order.
    pub fn iter(&self) -> impl Iterator<Item = (VisitorIndex, &Visitor)> {
        (0..).zip(&self.visitors).filter(|(_, visitor)| visitor.state != VisitorState::Gone)
    }

    /// Returns the visitor whose `number` field equals `number`, or `NotFound`.
    pub fn find_visitor(&self, number: i64) -> Result<&Visitor> {
        let mut visitors = self.iter().map(|(_, visitor)| visitor);
        visitors.find(|visitor| visitor.id == number).ok_or_else(|| GameError::not_found(Thing::Visitor, number))
    }

    /// Adds empty queues until there are at least `shop_count`.
    pub fn ensure_shop_queues(&mut self, shop_count: usize) {
        self.shop_queues.resize_with(shop_count.max(self.shop_queues.len()), ShopQueue::default);
    }

    /// Marks the enclosure in `enclosure_slot` as unseen by every visitor.
    pub(super) fn clear_sightings(&mut self, enclosure_slot: Slot) {
        for visitor in &mut self.visitors {
            visitor.seen_enclosures.remove(enclosure_slot);
        }
    }

    #[inline]
    pub(super) fn get_shop_queue_mut(&mut self, shop_slot: Slot) -> &mut ShopQueue {
        &mut self.shop_queues[usize::from(shop_slot)]
    }

    fn insert_visitor(&mut self, visitor: Visitor) -> VisitorIndex {
        if let Some(visitor_index) = self.vacant_indices.pop() {
            self[visitor_index] = visitor;
            return visitor_index;
        }
        self.visitors.push(visitor);
        self.timers.add_timer();
        (self.visitors.len() - 1) as VisitorIndex
    }

    fn remove_visitor(&mut self, visitor_index: VisitorIndex) {
        self[visitor_index].state = VisitorState::Gone;
        self.timers.cancel(visitor_index);
        self.vacant_indices.push(visitor_index);
        if self.visitor_count() == 0 {
            self.visitors.clear();
            self.vacant_indices.clear();
            self.timers.remove_all_timers();
        }
    }
}

impl Index<VisitorIndex> for Crowd {
    type Output = Visitor;

    #[inline]
    fn index(&self, visitor_index: VisitorIndex) -> &Visitor {
        &self.visitors[usize::from(visitor_index)]
    }
}

impl IndexMut<VisitorIndex> for Crowd {
    #[inline]
    fn index_mut(&mut self, visitor_index: VisitorIndex) -> &mut Visitor {
        &mut self.visitors[usize::from(visitor_index)]
    }
}
