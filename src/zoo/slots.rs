//! A table with stable indices. It allocates the same index for a new value before and after a reload.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// An index into `Slots`. It is reused after its value is removed.
pub(crate) type Slot = u16;

/// Values by slot. Indexing a vacant slot panics.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Slots<T>(Vec<Option<T>>);

impl<T> Slots<T> {
    /// Returns an empty table.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// One more than the highest slot ever used.
    pub fn index_limit(&self) -> usize {
        self.0.len()
    }

    /// Returns the lowest vacant slot.
    pub fn find_vacant_slot(&self) -> Slot {
        self.0.iter().position(Option::is_none).unwrap_or(self.0.len()) as Slot
    }

    /// Returns the value in `slot`, or `None` if it is vacant or out of range.
    pub fn get(&self, slot: Slot) -> Option<&T> {
        self.0.get(usize::from(slot))?.as_ref()
    }

    /// Exchanges `value` with the content of `slot`, and grows the table if necessary.
    pub fn swap(&mut self, slot: Slot, value: &mut Option<T>) {
        let index: usize = usize::from(slot);
        if self.0.len() <= index {
            self.0.resize_with(index + 1, || None);
        }
        std::mem::swap(&mut self.0[index], value);
    }

    /// Returns the occupied slots and their values, in slot order.
    pub fn iter(&self) -> impl Iterator<Item = (Slot, &T)> + Clone {
        self.0.iter().enumerate().filter_map(|(index, value)| Some((index as Slot, value.as_ref()?)))
    }

    /// Returns the occupied slots in ascending order, without borrowing the table.
    pub fn list_slots(&self) -> Vec<Slot> {
        self.iter().map(|(slot, _)| slot).collect()
    }

    /// Returns the occupied slots in ascending order of `get_key`, which must be distinct for each value. The
    /// simulation uses this wherever order matters, so that no result depends on the allocation of slots.
    pub fn list_slots_by_key<K: Ord>(&self, get_key: impl Fn(&T) -> K) -> Vec<Slot> {
        let mut slots: Vec<Slot> = self.list_slots();
        slots.sort_unstable_by_key(|&slot| get_key(&self[slot]));
        slots
    }

    /// Returns the values in slot order.
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flatten()
    }

    /// Returns the values in slot order.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten()
    }
}

impl<T> Index<Slot> for Slots<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: Slot) -> &T {
        self.get(slot).expect("slot must be occupied")
    }
}

impl<T> IndexMut<Slot> for Slots<T> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        self.0[usize::from(slot)].as_mut().expect("slot must be occupied")
    }
}
