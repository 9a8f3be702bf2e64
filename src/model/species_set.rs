//! A bit set of species.

use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Species;

const WORD_BITS: usize = u64::BITS as usize;
const WORD_COUNT: usize = 2;

const _: () = assert!(Species::ALL.len() <= WORD_COUNT * WORD_BITS, "WORD_COUNT is too small for Species::ALL");

/// One bit for each `Species` ordinal, lowest word first.
///
/// It encodes as one `u64` while only ordinals below 64 are set, which saves and checksums depend on. Otherwise it
/// encodes as an array of words.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct SpeciesSet([u64; WORD_COUNT]);

impl SpeciesSet {
    pub const EMPTY: Self = Self([0; WORD_COUNT]);

    #[inline]
    pub const fn contains(&self, species: Species) -> bool {
        self.0[species as usize / WORD_BITS] & Self::get_bit_mask(species) != 0
    }

    pub const fn insert(&mut self, species: Species) {
        self.0[species as usize / WORD_BITS] |= Self::get_bit_mask(species);
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Returns the bit of `species` within its word.
    #[inline]
    const fn get_bit_mask(species: Species) -> u64 {
        1 << (species as usize % WORD_BITS)
    }
}

impl Serialize for SpeciesSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [first_word, later_words @ ..] = self.0;
        if later_words.iter().all(|&word| word == 0) {
            serializer.serialize_u64(first_word)
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for SpeciesSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SpeciesSetVisitor)
    }
}

struct SpeciesSetVisitor;

impl<'de> Visitor<'de> for SpeciesSetVisitor {
    type Value = SpeciesSet;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "an unsigned integer, or an array of {WORD_COUNT} unsigned integers")
    }

    fn visit_u64<E: de::Error>(self, first_word: u64) -> Result<SpeciesSet, E> {
        let mut set = SpeciesSet::EMPTY;
        set.0[0] = first_word;
        Ok(set)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<SpeciesSet, E> {
        let first_word = u64::try_from(value).map_err(|_| E::invalid_value(Unexpected::Signed(value), &self))?;
        self.visit_u64(first_word)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<SpeciesSet, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(words)).map(SpeciesSet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_within_first_word_encodes_as_u64() {
        let mut set = SpeciesSet::EMPTY;
        set.insert(Species::ALL[0]);
        set.insert(Species::ALL[35]);
        let bytes = rmp_serde::to_vec(&set).unwrap();
        assert_eq!(bytes, rmp_serde::to_vec(&0x8_0000_0001_u64).unwrap());
        assert_eq!(rmp_serde::from_slice::<SpeciesSet>(&bytes).unwrap(), set);
        assert!(set.contains(Species::ALL[35]));
        assert!(!set.contains(Species::ALL[3]));
    }

    #[test]
    fn set_beyond_first_word_survives_round_trip() {
        let set = SpeciesSet([1, u64::MAX]);
        let bytes = rmp_serde::to_vec(&set).unwrap();
        assert_eq!(rmp_serde::from_slice::<SpeciesSet>(&bytes).unwrap(), set);
        assert_eq!(set.len(), 65);
    }

    #[test]
    fn negative_integer_fails_to_decode() {
        let bytes = rmp_serde::to_vec(&-1).unwrap();
        assert!(rmp_serde::from_slice::<SpeciesSet>(&bytes).is_err());
    }
}
