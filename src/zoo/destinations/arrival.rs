//! The arrival handlers of the destination kinds. The handler for shops is `Zoo::arrive_at_shop`.

use super::Destination;
use super::kinds::DestinationKey;
use crate::model::{Cause, Need, Species, Stat, ThoughtKind};
use crate::rules::{MoodRules, Rules};
use crate::zoo::Zoo;
use crate::zoo::animals::ExhibitSummary;
use crate::zoo::crowd::{Visitor, VisitorIndex};
use crate::zoo::land::{Ambience, TileId};
use crate::zoo::rng::RandomSampling;

/// The scenery points that add one point of satisfaction, rounded up.
const SCENERY_PER_SATISFACTION: u8 = 3;
/// The least scenery that causes a `Beautiful` thought.
const MIN_NOTICED_SCENERY: u8 = 5;
/// The least litter on a tile that lowers satisfaction.
const MIN_NOTICED_LITTER: u8 = 3;

impl Zoo {
    /// Handles the arrival of a visitor at `destination`, on their `target` tile.
    #[inline]
    pub(in crate::zoo) fn handle_arrival(&mut self, visitor_index: VisitorIndex, destination: Destination) {
        let tile: TileId = self.crowd[visitor_index].target;
        self.apply_tile_effects(visitor_index, tile);
        let (kind, key) = destination.classify(tile, &self.shops);
        (kind.properties().handle_arrival)(self, visitor_index, key);
    }

    /// Applies the scenery and the litter of `tile` to a visitor, who then discards any wrapper.
    #[inline]
    fn apply_tile_effects(&mut self, visitor_index: VisitorIndex, tile: TileId) {
        let mood: &MoodRules = &self.rules.mood;
        let visitor: &mut Visitor = &mut self.crowd[visitor_index];
        let ambience: Ambience = self.layout_index.ambience[tile];
        if ambience.scenery > 0 && visitor.get_satisfaction_part(Cause::Scenery) < mood.from_scenery {
            let gain: i32 = ambience.scenery.div_ceil(SCENERY_PER_SATISFACTION).into();
            visitor.raise_satisfaction(Cause::Scenery, gain, mood.from_scenery);
            if ambience.scenery >= MIN_NOTICED_SCENERY {
                visitor.add_thought(ThoughtKind::Beautiful, None);
            }
        }
        if self.litter.get_amount(tile) >= MIN_NOTICED_LITTER {
            visitor.lower_satisfaction(Cause::Litter, mood.litter, mood.from_litter);
            visitor.add_thought(ThoughtKind::Litter, None);
        }
        if visitor.has_wrapper {
            // Sampled even next to a bin, so that the two zoos of a forecast make the same draws.
            let would_litter: bool = visitor.rng.sample_bool(self.rules.visitors.litter_percent, 100);
            visitor.has_wrapper = false;
            if would_litter && !ambience.has_bin_nearby {
                self.litter.add_piece(tile);
            }
        }
    }

    /// Chooses the visitor's next destination, with a departure after `duration_ms`.
    #[inline]
    fn depart_after(&mut self, visitor_index: VisitorIndex, duration_ms: i64) {
        self.crowd[visitor_index].excluded_shop = None;
        self.choose_destination(visitor_index, self.now + duration_ms);
    }
}

pub(super) fn arrive_at_exhibit(zoo: &mut Zoo, visitor_index: VisitorIndex, slot: DestinationKey) {
    let rules: &Rules = &zoo.rules;
    let visitor: &mut Visitor = &mut zoo.crowd[visitor_index];
    let exhibit: &ExhibitSummary = &zoo.enclosures[slot].exhibit;
    let viewing_ms: i64 = visitor.rng.sample_span(rules.visitors.look_ms).into();
    let Some(featured_species) = exhibit.featured_species else {
        return zoo.depart_after(visitor_index, 0);
    };
    if visitor.has_seen_enclosure(slot) {
        visitor.lower_satisfaction(Cause::Boredom, rules.mood.nothing_new, rules.mood.from_boredom);
        visitor.add_thought(ThoughtKind::NothingNew, None);
    } else {
        visitor.record_seen_enclosure(slot);
        zoo.counters[Stat::Sightings] += 1;
        apply_first_viewing(visitor, exhibit, featured_species, &rules.mood);
        let talk_gain: i32 = zoo.roster.get_guide_boost(slot);
        if talk_gain > 0 {
            visitor.raise_satisfaction(Cause::Guides, talk_gain, rules.mood.from_guides);
            visitor.add_thought(ThoughtKind::GoodTalk, Some(featured_species));
        }
    }
    zoo.depart_after(visitor_index, viewing_ms);
}

#[inline]
fn apply_first_viewing(visitor: &mut Visitor, exhibit: &ExhibitSummary, featured_species: Species, mood: &MoodRules) {
    if exhibit.thought == ThoughtKind::SadAnimal {
        visitor.change_satisfaction(Cause::Animals, mood.sad_animal);
    } else {
        visitor.raise_satisfaction(Cause::Animals, exhibit.satisfaction_gain, mood.from_animals);
    }
    visitor.add_thought(exhibit.thought, Some(featured_species));
    if visitor.get_satisfaction_part(Cause::Favourite) != 0 {
        return;
    }
    if exhibit.has_species(visitor.favorite_species) {
        visitor.plush_species = visitor.favorite_species;
        visitor.change_satisfaction(Cause::Favourite, mood.favourite);
        visitor.add_thought(ThoughtKind::SawFavourite, Some(visitor.favorite_species));
    } else {
        visitor.plush_species = featured_species;
    }
}

pub(super) fn arrive_at_toilet(zoo: &mut Zoo, visitor_index: VisitorIndex, tile: DestinationKey) {
    use_facility(zoo, visitor_index, TileId(tile), Need::Toilet, ThoughtKind::Relieved);
}

pub(super) fn arrive_at_bench(zoo: &mut Zoo, visitor_index: VisitorIndex, tile: DestinationKey) {
    use_facility(zoo, visitor_index, TileId(tile), Need::Rest, ThoughtKind::Rested);
}

fn use_facility(zoo: &mut Zoo, visitor_index: VisitorIndex, fixture_tile: TileId, need: Need, thought: ThoughtKind) {
    let since_opening_ms: i32 = zoo.since_opening_ms() as i32;
    zoo.undo_stack.record_tile_use(fixture_tile);
    let visitor: &mut Visitor = &mut zoo.crowd[visitor_index];
    visitor.reset_need(need, since_opening_ms);
    visitor.raise_satisfaction(Cause::Comfort, zoo.rules.mood.comfort, zoo.rules.mood.from_comfort);
    visitor.add_thought(thought, None);
    zoo.depart_after(visitor_index, zoo.rules.visitors.comfort_ms);
}

pub(super) fn arrive_at_waypoint(zoo: &mut Zoo, visitor_index: VisitorIndex, _tile: DestinationKey) {
    let pause_ms: i32 = zoo.crowd[visitor_index].rng.sample_span(zoo.rules.visitors.pause_ms);
    zoo.depart_after(visitor_index, pause_ms.into());
}
