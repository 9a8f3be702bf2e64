//! Decodes an array that is indexed by the ordinals of an enum, to which a later release may append variants.

use std::fmt::{self, Formatter};
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};

/// Decodes up to `LENGTH` elements, and sets the remaining ones to their default. Use it with `deserialize_with`.
pub(crate) fn deserialize_padded_array<'de, D, T, const LENGTH: usize>(deserializer: D) -> Result<[T; LENGTH], D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default + Copy,
{
    deserializer.deserialize_seq(PaddedArrayVisitor(PhantomData))
}

struct PaddedArrayVisitor<T, const LENGTH: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Default + Copy, const LENGTH: usize> Visitor<'de> for PaddedArrayVisitor<T, LENGTH> {
    type Value = [T; LENGTH];

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "an array of at most {LENGTH} elements")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Self::Value, A::Error> {
        let mut array = [T::default(); LENGTH];
        for element in &mut array {
            *element = elements.next_element()?.unwrap_or_default();
        }
        Ok(array)
    }
}
