//! One visitor's needs, satisfaction and thoughts.

use enum_map::EnumMap;
use rand::rngs::Xoshiro128PlusPlus;
use serde::{Deserialize, Serialize};

use crate::codec::deserialize_padded_array;
use crate::model::{Cause, Explained, Need, Species, ThoughtKind, Weather};
use crate::rules::Rules;
use crate::zoo::animals::EnclosureSet;
use crate::zoo::land::{Destination, Leg, TileId};
use crate::zoo::time::HOUR_MS;
use crate::zoo::{MAX_SCORE, Slot};

/// The causes of satisfaction are the variants of `Cause` up to `Lost`.
const SATISFACTION_CAUSE_COUNT: usize = Cause::Lost as usize + 1;
const BITS_PER_THOUGHT: u32 = u16::BITS;
const THOUGHT_COUNT: u32 = u64::BITS / BITS_PER_THOUGHT;

const _: () = assert!(Need::ALL.len() <= u8::BITS as usize, "penalized_needs needs one bit per need");
const _: () = assert!(ThoughtKind::ALL.len() <= u8::MAX as usize, "a packed thought has one byte for its kind");
const _: () = assert!(Species::ALL.len() <= u8::MAX as usize, "a packed thought has one byte for its species");

/// What a visitor is doing until their timer expires.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum VisitorState {
    /// Walking to `target`, to use this destination.
    Visit(Destination),
    /// Inside the shop in this slot.
    Inside(Slot),
    /// Waiting outside the shop in this slot.
    Queuing(Slot),
    /// Walking to the gate.
    Exit,
    /// Interrupted, or walking over empty tiles to a connected one. A new decision follows.
    #[serde(rename = "Rethink")]
    Replanning,
    /// Unable to reach a connected tile, and waiting to be removed.
    Stranded,
    /// The index is vacant.
    Gone,
}

/// Its fields are saved by position, so their order must not change. Its `i32` times are milliseconds since opening.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Visitor {
    pub leg: Leg,
    pub state: VisitorState,
    /// The last tile of the walk, which may take several legs.
    pub target: TileId,
    pub rng: Xoshiro128PlusPlus,
    /// By need ordinal: the time at which the level was 0.
    #[serde(deserialize_with = "deserialize_padded_array")]
    pub(super) need_reset_times_ms: [i32; Need::ALL.len()],
    #[serde(rename = "arrived_at")]
    pub arrival_ms: i32,
    #[serde(rename = "leave_at")]
    pub departure_ms: i32,
    /// The coins left to spend.
    #[serde(rename = "purse")]
    pub remaining_coins: i32,
    /// The visitor's id: the zoo's admission count, from 1.
    #[serde(rename = "number")]
    pub id: i64,
    /// The enclosures that the visitor has viewed.
    pub(super) seen_enclosures: EnclosureSet,
    /// From 0 to 100, and equal to the sum of `satisfaction_parts`.
    pub satisfaction: i16,
    #[serde(deserialize_with = "deserialize_padded_array")]
    pub(super) satisfaction_parts: [i16; SATISFACTION_CAUSE_COUNT],
    /// The last `THOUGHT_COUNT` thoughts, newest in the lowest bits. A thought's high byte is its kind's ordinal plus
    /// 1, and its low byte is its species' ordinal plus 1. 0 means none.
    pub(super) packed_thoughts: u64,
    pub favorite_species: Species,
    /// The species of the plush that the visitor would buy.
    pub plush_species: Species,
    /// The shop that refused the visitor since their last completed stop.
    pub excluded_shop: Option<Slot>,
    /// One bit per need that has lowered satisfaction since its last reset.
    pub(super) penalized_needs: u8,
    pub has_wrapper: bool,
    pub has_balloon: bool,
    pub has_umbrella: bool,
    /// A visitor admitted by a promotion earns no further promotion credit.
    pub is_from_promotion: bool,
    /// The coins paid at the gate.
    #[serde(default)]
    pub(super) paid_ticket_price: i32,
    /// Whether the visitor has viewed any enclosure, including one that no longer exists.
    #[serde(default)]
    pub(super) has_seen_exhibit: bool,
}

const fn get_need_mask(need: Need) -> u8 {
    1 << need as u8
}

impl Visitor {
    /// Returns the level of each need at `since_opening_ms`, from 0 to 100.
    #[inline]
    pub fn compute_needs(&self, since_opening_ms: i32, rules: &Rules, weather: Weather) -> EnumMap<Need, i32> {
        EnumMap::from_fn(|need: Need| {
            let elapsed_ms: i32 = since_opening_ms - self.need_reset_times_ms[need as usize];
            let level: i32 = elapsed_ms * rules.visitors.need_per_hour[need][weather] / HOUR_MS as i32;
            level.clamp(0, MAX_SCORE)
        })
    }

    /// Sets the level of `need` to 0 as of `since_opening_ms`.
    pub fn reset_need(&mut self, need: Need, since_opening_ms: i32) {
        self.need_reset_times_ms[need as usize] = since_opening_ms;
        self.penalized_needs &= !get_need_mask(need);
    }

    #[inline]
    pub(super) const fn is_need_penalized(&self, need: Need) -> bool {
        self.penalized_needs & get_need_mask(need) != 0
    }

    #[inline]
    pub(super) const fn record_need_penalty(&mut self, need: Need) {
        self.penalized_needs |= get_need_mask(need);
    }

    /// Adds `change` to satisfaction, clamped to 0 to 100, and attributes the applied amount to `cause`.
    #[inline]
    pub fn change_satisfaction(&mut self, cause: Cause, change: i32) {
        let applied_change: i16 = (change as i16).clamp(-self.satisfaction, MAX_SCORE as i16 - self.satisfaction);
        self.satisfaction += applied_change;
        self.satisfaction_parts[cause as usize] += applied_change;
    }

    /// Adds `gain`, limited so that the visit's total from `cause` does not exceed `max_total`.
    #[inline]
    pub fn raise_satisfaction(&mut self, cause: Cause, gain: i32, max_total: i32) {
        let allowed_gain: i32 = max_total - self.get_satisfaction_part(cause);
        self.change_satisfaction(cause, gain.min(allowed_gain).max(0));
    }

    /// Adds the negative `change`, limited so that the visit's total from `cause` is at least `min_total`.
    #[inline]
    pub fn lower_satisfaction(&mut self, cause: Cause, change: i32, min_total: i32) {
        let allowed_change: i32 = min_total - self.get_satisfaction_part(cause);
        self.change_satisfaction(cause, change.max(allowed_change).min(0));
    }

    /// Returns the satisfaction attributed to `cause` in this visit.
    #[inline]
    pub fn get_satisfaction_part(&self, cause: Cause) -> i32 {
        self.satisfaction_parts[cause as usize].into()
    }

    /// Returns each cause of satisfaction with its amount, including zeros.
    pub fn iter_satisfaction_parts(&self) -> impl Iterator<Item = (Cause, i64)> + Clone {
        Cause::ALL.iter().copied().zip(self.satisfaction_parts.map(i64::from))
    }

    /// Returns the satisfaction with its causes.
    pub fn explain_satisfaction(&self) -> Explained {
        Explained::from_clamped_parts(0..=MAX_SCORE.into(), self.iter_satisfaction_parts())
    }

    /// Adds a thought and discards the oldest, unless it equals the newest.
    #[inline]
    pub fn add_thought(&mut self, kind: ThoughtKind, species: Option<Species>) {
        let kind_byte: u8 = kind as u8 + 1;
        let species_byte: u8 = species.map_or(0, |species| species as u8 + 1);
        let thought: u16 = u16::from_be_bytes([kind_byte, species_byte]);
        let newest_thought: u16 = self.packed_thoughts as u16;
        if thought != newest_thought {
            self.packed_thoughts = (self.packed_thoughts << BITS_PER_THOUGHT) | u64::from(thought);
        }
    }

    /// Returns the recent thoughts, newest first.
    pub fn iter_thoughts(&self) -> impl Iterator<Item = (ThoughtKind, Option<Species>)> {
        (0..THOUGHT_COUNT).map_while(|thought_index| {
            let thought: u16 = (self.packed_thoughts >> (BITS_PER_THOUGHT * thought_index)) as u16;
            let [kind_byte, species_byte] = thought.to_be_bytes();
            let kind: ThoughtKind = *ThoughtKind::ALL.get(usize::from(kind_byte).checked_sub(1)?)?;
            let species_index: Option<usize> = usize::from(species_byte).checked_sub(1);
            Some((kind, species_index.and_then(|index| Species::ALL.get(index).copied())))
        })
    }

    #[inline]
    pub(in crate::zoo) const fn has_seen_enclosure(&self, slot: Slot) -> bool {
        self.seen_enclosures.contains(slot)
    }

    #[inline]
    pub(in crate::zoo) const fn record_seen_enclosure(&mut self, slot: Slot) {
        self.seen_enclosures.insert(slot);
        self.has_seen_exhibit = true;
    }
}
