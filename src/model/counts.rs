//! A counter for each variant of an enum.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Serializes as a map from variant name to nonzero count, so that adding a variant to `K` keeps saves readable.
#[derive(Debug, PartialEq)]
pub(crate) struct Counts<K: Enum>(EnumMap<K, i64>);

impl<K: Enum> Counts<K> {
    /// Iterates over the keys whose count is not 0, in declaration order.
    pub fn iter_nonzero(&self) -> impl Iterator<Item = (K, i64)> {
        self.0.iter().map(|(key, &count)| (key, count)).filter(|&(_, count)| count != 0)
    }

    /// Returns each count's change since `baseline`.
    pub fn subtract_baseline(&self, baseline: &Self) -> Self
    where
        K: Copy,
    {
        Self(EnumMap::from_fn(|key| self[key] - baseline[key]))
    }
}

impl<K: Enum> Default for Counts<K> {
    fn default() -> Self {
        Self(EnumMap::default())
    }
}

impl<K: Enum> Clone for Counts<K> {
    fn clone(&self) -> Self {
        Self(EnumMap::from_fn(|key| self[key]))
    }
}

impl<K: Enum> Deref for Counts<K> {
    type Target = EnumMap<K, i64>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Enum> DerefMut for Counts<K> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<K: Enum + Serialize> Serialize for Counts<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // MessagePack writes a map's length first, which a filtered iterator does not provide.
        let entries: Vec<(K, i64)> = self.iter_nonzero().collect();
        serializer.collect_map(entries)
    }
}

impl<'de, K: Enum + Ord + Deserialize<'de>> Deserialize<'de> for Counts<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = BTreeMap::<K, i64>::deserialize(deserializer)?;
        Ok(Self(entries.into_iter().collect()))
    }
}
