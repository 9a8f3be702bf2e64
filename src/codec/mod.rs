//! Decodes the MessagePack of saves and challenge codes, which is untrusted input.
//!
//! `rmp_serde` encodes it. Its decoder does not limit memory, so a few megabytes of nils can allocate gigabytes. This
//! decoder limits depth, memory and integer magnitude. It also accepts only the encoding that `rmp_serde` writes for
//! each type, which generates much less code.

mod deserializer;
mod padded_array;
mod reader;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use serde::de::{self, DeserializeOwned};

pub(crate) use padded_array::deserialize_padded_array;
use reader::{CompactReader, NamedReader};

/// The reason why the input could not be decoded. The message is for developers, and is not localized.
///
/// It is one boxed string, which keeps the `Result` of every generated `deserialize` function small.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct DecodeError(Box<str>);

type Result<T> = std::result::Result<T, DecodeError>;

impl DecodeError {
    #[cold]
    fn new(message: &str) -> Self {
        Self(message.into())
    }
}

impl de::Error for DecodeError {
    #[cold]
    fn custom<T: Display>(message: T) -> Self {
        Self(message.to_string().into())
    }
}

/// Decodes the output of `rmp_serde::to_vec_named`, in which a struct is a map. Fails on a field that `T` does not
/// have. Trailing bytes are ignored.
pub(crate) fn decode_named<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    T::deserialize(&mut NamedReader::new(bytes))
}

/// Decodes the output of `rmp_serde::to_vec`, in which a struct is an array. Trailing bytes are ignored.
pub(crate) fn decode_compact<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    T::deserialize(&mut CompactReader::new(bytes))
}
