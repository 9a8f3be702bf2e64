//! A set of enclosure slots.

use serde::{Deserialize, Serialize};

use super::MAX_ENCLOSURES;
use crate::zoo::Slot;

const WORD_BITS: usize = u64::BITS as usize;
const WORD_COUNT: usize = MAX_ENCLOSURES.div_ceil(WORD_BITS);

/// One bit per enclosure slot. Every `slot` parameter must be less than `MAX_ENCLOSURES`.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "EncodedEnclosureSet", into = "EncodedEnclosureSet")]
pub(crate) struct EnclosureSet([u64; WORD_COUNT]);

/// The saved form of `EnclosureSet`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum EncodedEnclosureSet {
    /// Every other word is 0. Saves of the first release have only this form.
    FirstWord(u64),
    AllWords([u64; WORD_COUNT]),
}

/// The remainder changes no valid `slot`'s result, and removes a bounds check from visitors' decisions.
#[inline]
const fn get_word_index(slot: Slot) -> usize {
    slot as usize / WORD_BITS % WORD_COUNT
}

#[inline]
const fn get_bit_mask(slot: Slot) -> u64 {
    1 << (slot as usize % WORD_BITS)
}

impl EnclosureSet {
    /// Returns whether `slot` is in the set.
    #[inline]
    pub const fn contains(&self, slot: Slot) -> bool {
        self.0[get_word_index(slot)] & get_bit_mask(slot) != 0
    }

    /// Adds `slot` to the set.
    #[inline]
    pub const fn insert(&mut self, slot: Slot) {
        self.0[get_word_index(slot)] |= get_bit_mask(slot);
    }

    /// Removes `slot` from the set.
    pub const fn remove(&mut self, slot: Slot) {
        self.0[get_word_index(slot)] &= !get_bit_mask(slot);
    }
}

impl From<EnclosureSet> for EncodedEnclosureSet {
    fn from(EnclosureSet(words): EnclosureSet) -> Self {
        if words[1..].iter().all(|&word| word == 0) { Self::FirstWord(words[0]) } else { Self::AllWords(words) }
    }
}

impl From<EncodedEnclosureSet> for EnclosureSet {
    fn from(encoded: EncodedEnclosureSet) -> Self {
        let mut set: Self = Self::default();
        match encoded {
            EncodedEnclosureSet::FirstWord(word) => set.0[0] = word,
            EncodedEnclosureSet::AllWords(words) => set.0 = words,
        }
        set
    }
}
