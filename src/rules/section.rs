//! Declares the sections of the rules file. Ranges are validated during deserialization, so that an error has the
//! line number of its value.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use enum_map::{Enum, EnumMap};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Declares a section struct that rejects unknown keys. `field: Type = MIN..=MAX` bounds every integer in the field.
macro_rules! define_section {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$attribute:meta])* $field:ident: $type:ty $(= $min:literal..=$max:literal)?),* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone)]
        pub(crate) struct $name { $(pub $field: $type),* }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::rules::section;

                #[derive(serde::Deserialize)]
                #[serde(deny_unknown_fields)]
                struct RawSection {
                    $($(#[$attribute])* $field: section::ValidatedField<$type $(, section::Bounded<$min, $max>)?>),*
                }
                let raw_section = RawSection::deserialize(deserializer)?;
                Ok(Self { $($field: raw_section.$field.0),* })
            }
        }
    };
}
pub(crate) use define_section;

/// A field's value, which deserializes only if it satisfies `Bound`.
pub(crate) struct ValidatedField<T, Bound = Unbounded>(pub T, PhantomData<Bound>);

/// The bound that every value satisfies.
pub(crate) struct Unbounded;

/// The bound that requires every integer in a value to be in `MIN..=MAX`.
pub(crate) struct Bounded<const MIN: i64, const MAX: i64>;

impl<T: Default, Bound> Default for ValidatedField<T, Bound> {
    fn default() -> Self {
        Self(T::default(), PhantomData)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ValidatedField<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(T::deserialize(deserializer)?, PhantomData))
    }
}

impl<'de, T: Deserialize<'de> + IntegerContainer, const MIN: i64, const MAX: i64> Deserialize<'de>
    for ValidatedField<T, Bounded<MIN, MAX>>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = T::deserialize(deserializer)?;
        for integer in value.collect_integers() {
            if !(MIN..=MAX).contains(&integer) {
                return Err(D::Error::custom(format!("{integer} is not between {MIN} and {MAX}")));
            }
        }
        Ok(Self(value, PhantomData))
    }
}

/// An inclusive range, written as `[low, high]`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "[i32; 2]")]
pub(crate) struct InclusiveRange {
    pub low: i32,
    pub high: i32,
}

impl TryFrom<[i32; 2]> for InclusiveRange {
    type Error = String;

    fn try_from([low, high]: [i32; 2]) -> Result<Self, String> {
        if low <= high {
            Ok(Self { low, high })
        } else {
            Err(format!("the range starts at {low}, above its end, {high}"))
        }
    }
}

/// A value whose integers `Bounded` can validate.
pub(crate) trait IntegerContainer {
    /// Returns every integer in the value, including those in nested collections.
    fn collect_integers(&self) -> Vec<i64>;
}

impl IntegerContainer for i32 {
    fn collect_integers(&self) -> Vec<i64> {
        vec![i64::from(*self)]
    }
}

impl IntegerContainer for i64 {
    fn collect_integers(&self) -> Vec<i64> {
        vec![*self]
    }
}

impl IntegerContainer for InclusiveRange {
    fn collect_integers(&self) -> Vec<i64> {
        [self.low, self.high].collect_integers()
    }
}

impl<T: IntegerContainer, const N: usize> IntegerContainer for [T; N] {
    fn collect_integers(&self) -> Vec<i64> {
        self.iter().flat_map(T::collect_integers).collect()
    }
}

impl<T: IntegerContainer> IntegerContainer for Vec<T> {
    fn collect_integers(&self) -> Vec<i64> {
        self.iter().flat_map(T::collect_integers).collect()
    }
}

impl<K: Enum, T: IntegerContainer> IntegerContainer for EnumMap<K, T> {
    fn collect_integers(&self) -> Vec<i64> {
        self.values().flat_map(T::collect_integers).collect()
    }
}

impl<K, T: IntegerContainer> IntegerContainer for BTreeMap<K, T> {
    fn collect_integers(&self) -> Vec<i64> {
        self.values().flat_map(T::collect_integers).collect()
    }
}
