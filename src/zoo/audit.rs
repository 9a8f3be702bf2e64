//! Checks the invariants between the parts of a zoo.

use super::animals::{Animal, Enclosure, MAX_CARE_LEVEL, MAX_ENCLOSURES};
use super::crowd::{Crowd, Visitor, VisitorIndex, VisitorState};
use super::land::{Destination, Leg, TileContent, TileId};
use super::shops::{MAX_POPULARITY, MAX_SHOPS};
use super::staff::{JobKind, MAX_STAFF};
use super::task_queue::Task;
use super::time::DAY_MS;
use super::{MAX_RATING, MAX_SCORE, Slot, Zoo};
use crate::model::{AuditResult, AuditSubject, COUNTER_RANGE, Command, ZooTime};

/// Bounds `daily_visitors` so that the arrival arithmetic cannot overflow.
const MAX_DAILY_VISITORS: i64 = (1 << 40) - 1;
const EDGES_PER_TILE: i32 = 4;

impl Zoo {
    /// Returns the first violated invariant of the ledger, buildings, animals, staff and crowd.
    pub fn audit(&self) -> AuditResult {
        self.ledger.audit()?;
        self.audit_buildings()?;
        self.audit_value_ranges()?;
        self.audit_staff()?;
        self.audit_crowd()
    }

    /// Audits copies of the zoo after every undo step, after every redo step, and after one simulated day.
    pub fn validate_by_simulation(&self) -> AuditResult {
        for command in [Command::Undo, Command::Redo] {
            let mut zoo: Self = self.clone_for_simulation();
            while let Ok(plan) = zoo.plan_command(&command) {
                plan.execute(&mut zoo);
                zoo.audit()?;
            }
        }
        let mut zoo: Self = self.clone_for_simulation();
        zoo.run_without_budget(self.now + DAY_MS);
        zoo.audit()
    }

    fn audit_value_ranges(&self) -> AuditResult {
        let subject: AuditSubject = AuditSubject::Zoo;
        subject.check_minimum("time", self.now, ZooTime::ZERO)?;
        subject.check_range("rating", self.rating.into(), 0..=MAX_RATING)?;
        subject.check_minimum("ticket_price", self.ticket_price, 0)?;
        subject.check_range("daily_visitors", self.daily_visitors, -MAX_DAILY_VISITORS..=MAX_DAILY_VISITORS)?;
        subject.check_range("last_id", self.last_id, COUNTER_RANGE)?;
        if !self.task_queue.contains(Task::HourlyUpdate) {
            return Err(subject.build_error("the hourly task", "missing", "a task queue entry"));
        }
        for &tile in &self.litter.tiles {
            self.audit_tile(subject, "a litter tile", tile)?;
        }
        for &(_, tile) in self.heat.unmet_needs.values() {
            self.audit_tile(subject, "an unmet need's tile", tile)?;
        }
        for (slot, shop) in self.shops.iter() {
            let subject: AuditSubject = AuditSubject::Shop(slot.into());
            subject.check_minimum("stock", shop.stock, 0)?;
            subject.check_minimum("paid", shop.total_paid, 0)?;
            subject.check_range("popularity", shop.popularity, 0..=MAX_POPULARITY)?;
        }
        self.enclosures.values().try_for_each(|enclosure| self.audit_enclosure(enclosure))?;
        self.iter_animals().try_for_each(|animal| self.audit_animal(animal))
    }

    fn audit_enclosure(&self, enclosure: &Enclosure) -> AuditResult {
        let subject: AuditSubject = AuditSubject::Enclosure(enclosure.id);
        subject.check_range("id", enclosure.id.get(), 0..=self.last_id)?;
        subject.check_range("food", enclosure.food, 0..=MAX_CARE_LEVEL)?;
        subject.check_range("cleanliness", enclosure.cleanliness, 0..=MAX_CARE_LEVEL)?;
        subject.check_minimum("enrichment", enclosure.enrichment, 0)?;
        subject.check_range("fence", enclosure.fence_length, 0..=EDGES_PER_TILE * enclosure.tiles.len() as i32)?;
        subject.check_minimum("paid", enclosure.build_cost, 0)?;
        if !enclosure.tiles.is_sorted() {
            return Err(subject.build_error("the tile list", "unsorted", "ascending order"));
        }
        Ok(())
    }

    fn audit_animal(&self, animal: &Animal) -> AuditResult {
        let subject: AuditSubject = AuditSubject::Animal(animal.id);
        subject.check_range("id", animal.id.get(), 0..=self.last_id)?;
        subject.check_range("charm", animal.traits.charm, 0..=MAX_SCORE)?;
        subject.check_range("hardiness", animal.traits.hardiness, 0..=MAX_SCORE)?;
        subject.check_range("fertility", animal.traits.fertility, 0..=MAX_SCORE)?;
        subject.check_range("welfare", animal.welfare, 0..=MAX_SCORE)?;
        subject.check_minimum("paid", animal.purchase_price, 0)?;
        animal.name.as_deref().map_or(Ok(()), |name| subject.check_name(name))
    }

    fn audit_staff(&self) -> AuditResult {
        AuditSubject::Zoo.check_range("employee count", self.roster.employees.len(), 0..=MAX_STAFF)?;
        // The roster is sorted by id, without duplicates.
        let mut minimum_id: i32 = 0;
        for employee in &self.roster.employees {
            let subject: AuditSubject = AuditSubject::Staff(employee.id);
            subject.check_range("id", employee.id.get(), minimum_id..=self.last_id)?;
            minimum_id = employee.id.get() + 1;
            self.audit_leg(subject, &employee.leg)?;
            let Some(job) = employee.job else { continue };
            self.audit_tile(subject, "job site", job.site)?;
            match job.kind {
                JobKind::Tend(slot) | JobKind::Treat(slot) | JobKind::Talk(slot) => {
                    self.audit_enclosure_reference(subject, slot)?;
                }
                JobKind::Serve(slot) => self.audit_shop_reference(subject, slot)?,
                JobKind::Sweep => {}
            }
        }
        Ok(())
    }

    fn audit_buildings(&self) -> AuditResult {
        AuditSubject::Zoo.check_range("shop slot count", self.shops.index_limit(), 0..=MAX_SHOPS)?;
        AuditSubject::Zoo.check_range("enclosure slot count", self.enclosures.index_limit(), 0..=MAX_ENCLOSURES)?;
        AuditSubject::Crowd.check_range("shop queue count", self.crowd.shop_queues.len(), 0..=MAX_SHOPS)?;
        let mut expected_tile_count: usize = 0;
        for (slot, shop) in self.shops.iter() {
            let subject: AuditSubject = AuditSubject::Shop(slot.into());
            self.audit_tile_content(subject, shop.tile, TileContent::Shop(slot))?;
            subject.check_range("level", shop.level, 1..=self.rules.shops.levels.len() as i32)?;
            expected_tile_count += 1;
        }
        for (slot, enclosure) in self.enclosures.iter() {
            let subject: AuditSubject = AuditSubject::Enclosure(enclosure.id);
            subject.check_minimum("tile count", enclosure.tiles.len(), 1)?;
            for &tile in &enclosure.tiles {
                self.audit_tile_content(subject, tile, TileContent::Enclosure(slot))?;
            }
            expected_tile_count += enclosure.tiles.len();
        }
        let has_building =
            |&tile: &TileId| matches!(self.map[tile].content, TileContent::Shop(_) | TileContent::Enclosure(_));
        let tile_count: usize = self.map.iter_tile_ids().filter(has_building).count();
        AuditSubject::Zoo.check_equal("building tile count", tile_count, expected_tile_count)
    }

    fn audit_crowd(&self) -> AuditResult {
        let crowd: &Crowd = &self.crowd;
        crowd.audit_indices()?;
        let mut queue_entry_count: usize = 0;
        for (shop_index, queue) in crowd.shop_queues.iter().enumerate() {
            let subject: AuditSubject = AuditSubject::Shop(shop_index);
            let slot: Slot = shop_index as Slot;
            for (entries, state) in
                [(&queue.inside, VisitorState::Inside(slot)), (&queue.outside, VisitorState::Queuing(slot))]
            {
                let is_absent = |&&index: &&VisitorIndex| crowd.get(index).is_none_or(|visitor| visitor.state != state);
                if let Some(visitor_index) = entries.iter().find(is_absent) {
                    let value: String = format!("visitor {visitor_index}");
                    return Err(subject.build_error("a queue entry", value, "a visitor whose state names this queue"));
                }
                queue_entry_count += entries.len();
            }
            if let Some(&visitor_index) = queue.inside.front()
                && !crowd.timers.is_scheduled(visitor_index)
            {
                let value: String = format!("visitor {visitor_index}");
                return Err(subject.build_error("the first queue entry", value, "a visitor with a timer"));
            }
        }
        crowd.iter().try_for_each(|(index, visitor)| self.audit_visitor(index, visitor))?;
        let queued_visitors = crowd
            .iter()
            .filter(|(_, visitor)| matches!(visitor.state, VisitorState::Inside(_) | VisitorState::Queuing(_)));
        AuditSubject::Crowd.check_equal("queued visitor count", queued_visitors.count(), queue_entry_count)
    }

    fn audit_visitor(&self, visitor_index: VisitorIndex, visitor: &Visitor) -> AuditResult {
        let subject: AuditSubject = AuditSubject::Visitor(visitor_index.into());
        self.audit_leg(subject, &visitor.leg)?;
        self.audit_tile(subject, "target", visitor.target)?;
        subject.check_range("satisfaction", visitor.satisfaction.into(), 0..=MAX_SCORE)?;
        match visitor.state {
            VisitorState::Inside(slot) | VisitorState::Queuing(slot) | VisitorState::Visit(Destination::Shop(slot)) => {
                self.audit_shop_reference(subject, slot)?;
            }
            VisitorState::Visit(Destination::Exhibit(slot)) => self.audit_enclosure_reference(subject, slot)?,
            VisitorState::Visit(Destination::Facility(..) | Destination::Waypoint)
            | VisitorState::Exit
            | VisitorState::Replanning
            | VisitorState::Stranded
            | VisitorState::Gone => {}
        }
        if !self.crowd.timers.is_scheduled(visitor_index) && !matches!(visitor.state, VisitorState::Inside(_)) {
            return Err(subject.build_error("timer", "unset", "a timer for every visitor outside a shop"));
        }
        Ok(())
    }

    fn audit_tile(&self, subject: AuditSubject, property: &str, tile: TileId) -> AuditResult {
        match self.map.get(tile) {
            Some(_) => Ok(()),
            None => Err(subject.build_error(property, tile.0, "a tile id on the map")),
        }
    }

    fn audit_tile_content(&self, subject: AuditSubject, tile: TileId, expected: TileContent) -> AuditResult {
        if self.map.get(tile).is_some_and(|tile| tile.content == expected) {
            return Ok(());
        }
        Err(subject.build_error("tile", tile.0, "the id of a tile that contains this building"))
    }

    fn audit_leg(&self, subject: AuditSubject, leg: &Leg) -> AuditResult {
        if leg.route.is_valid_on(&self.map) {
            return Ok(());
        }
        Err(subject.build_error("route", format!("{:?}", leg.route), "a route on the map"))
    }

    fn audit_shop_reference(&self, subject: AuditSubject, slot: Slot) -> AuditResult {
        match self.shops.get(slot) {
            Some(_) => Ok(()),
            None => Err(subject.build_error("shop slot", slot, "an occupied slot")),
        }
    }

    fn audit_enclosure_reference(&self, subject: AuditSubject, slot: Slot) -> AuditResult {
        match self.enclosures.get(slot) {
            Some(_) => Ok(()),
            None => Err(subject.build_error("enclosure slot", slot, "an occupied slot")),
        }
    }
}
