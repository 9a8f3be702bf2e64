//! Visitor queries.

use serde::Serialize;

use crate::model::{Area, Explained, Need, Position, Result, Species, ThoughtKind, define_enum};
use crate::zoo::Zoo;
use crate::zoo::crowd::{Visitor, VisitorState};
use crate::zoo::land::{Destination, TileId};

const MAX_NEED_LEVEL: i32 = 100;

define_enum! {
    /// A visitor's current activity.
    Activity {
        /// Walking with no specific destination.
        Strolling,
        /// Walking to an enclosure.
        GoingToAnimals,
        /// Walking to a shop.
        GoingToShop,
        /// Walking to toilets.
        GoingToToilet,
        /// Walking to a bench.
        GoingToBench,
        /// Waiting outside a full shop.
        Queuing,
        /// Inside a shop.
        Shopping,
        /// Walking to the gate to leave.
        Leaving,
        /// On a tile that is not connected to the gate.
        Lost,
    }
}

/// One of a visitor's recent thoughts.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct Thought {
    /// The thought's cause.
    pub kind: ThoughtKind,
    /// The species that the thought refers to, if any.
    pub species: Option<Species>,
}

/// The state of a visitor.
#[derive(Debug, Clone, PartialEq, Serialize, uniffi::Record)]
pub struct VisitorFigures {
    /// The visitor's admission number in this zoo, from 1.
    pub id: i64,
    /// The visitor's current tile.
    pub position: Position,
    /// The tile that the visitor is walking to, or will walk to next.
    pub destination: Position,
    /// The current activity.
    pub activity: Activity,
    /// The coins that the visitor has left to spend.
    pub purse: i32,
    /// The visitor's favorite species.
    pub favourite: Species,
    /// The level of `Need::Hunger`, from 0 to 100.
    pub hunger: i32,
    /// The level of `Need::Thirst`, from 0 to 100.
    pub thirst: i32,
    /// The level of `Need::Souvenir`, from 0 to 100.
    pub souvenir: i32,
    /// The level of `Need::Toilet`, from 0 to 100.
    pub toilet: i32,
    /// 100 minus the level of `Need::Rest`, from 0 to 100.
    pub energy: i32,
    /// The satisfaction, from 0 to 100, and its causes.
    pub satisfaction: Explained,
    /// The recent thoughts, newest first.
    pub thoughts: Vec<Thought>,
    /// The real milliseconds until the visitor plans to leave.
    pub stay_ms: i64,
}

impl Activity {
    fn from_visitor(zoo: &Zoo, visitor: &Visitor) -> Self {
        match visitor.state {
            VisitorState::Visit(Destination::Exhibit(_)) => Self::GoingToAnimals,
            VisitorState::Visit(Destination::Shop(_)) => Self::GoingToShop,
            VisitorState::Visit(Destination::Facility(Need::Toilet, _)) => Self::GoingToToilet,
            VisitorState::Visit(Destination::Facility(..)) => Self::GoingToBench,
            VisitorState::Queuing(_) => Self::Queuing,
            VisitorState::Inside(_) => Self::Shopping,
            VisitorState::Exit | VisitorState::Gone => Self::Leaving,
            VisitorState::Visit(Destination::Waypoint) | VisitorState::Replanning | VisitorState::Stranded => {
                let is_connected = zoo.layout_index().is_connected(get_current_tile(zoo, visitor));
                if is_connected { Self::Strolling } else { Self::Lost }
            }
        }
    }
}

impl VisitorFigures {
    pub(crate) fn from_visitor(zoo: &Zoo, visitor: &Visitor) -> Self {
        let now_ms = zoo.since_opening_ms();
        let need_levels = visitor.compute_needs(now_ms as i32, zoo.rules(), zoo.weather());
        Self {
            id: visitor.id,
            position: get_current_tile(zoo, visitor).position(),
            destination: visitor.target.position(),
            activity: Activity::from_visitor(zoo, visitor),
            purse: visitor.remaining_coins,
            favourite: visitor.favorite_species,
            hunger: need_levels[Need::Hunger],
            thirst: need_levels[Need::Thirst],
            souvenir: need_levels[Need::Souvenir],
            toilet: need_levels[Need::Toilet],
            energy: MAX_NEED_LEVEL - need_levels[Need::Rest],
            satisfaction: visitor.explain_satisfaction(),
            thoughts: visitor.iter_thoughts().map(|(kind, species)| Thought { kind, species }).collect(),
            stay_ms: (i64::from(visitor.departure_ms) - now_ms).max(0),
        }
    }
}

/// Returns the visitors whose current tile is in `area`, or every visitor if `area` is `None`.
pub(crate) fn list_visitors(zoo: &Zoo, area: Option<Area>) -> Vec<VisitorFigures> {
    let mut visitors = Vec::new();
    for (_, visitor) in zoo.crowd().iter() {
        let position = get_current_tile(zoo, visitor).position();
        if area.is_none_or(|area| area.contains(position)) {
            visitors.push(VisitorFigures::from_visitor(zoo, visitor));
        }
    }
    visitors
}

/// Fails with `NotFound` unless the visitor with `visitor_id` is inside `zoo`.
pub(crate) fn find_visitor(zoo: &Zoo, visitor_id: i64) -> Result<VisitorFigures> {
    let visitor = zoo.crowd().find_visitor(visitor_id)?;
    Ok(VisitorFigures::from_visitor(zoo, visitor))
}

fn get_current_tile(zoo: &Zoo, visitor: &Visitor) -> TileId {
    visitor.leg.get_tile_at(zoo.now(), zoo.rules().visitors.step_ms)
}
