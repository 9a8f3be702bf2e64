//! Reads MessagePack primitives and enforces the decoding limits.
//!
//! The `#[inline(never)]` methods are called from every generated `deserialize` function, so inlining them would
//! enlarge the library.

use rmp::{Marker, decode};
use serde::de::Error;

use super::{DecodeError, Result};
use crate::model::truncate_for_error;

/// The maximum nesting of arrays and maps. It fits all game state, and cannot overflow a small stack.
pub(super) const MAX_DEPTH: u8 = 24;

/// The maximum decoded size of all array and map elements in one value. The largest zoo uses a quarter of it.
pub(super) const MAX_ELEMENT_BYTES: usize = 24 << 20;

/// The exclusive limit on a signed integer's magnitude in named input, so that adding two cannot overflow.
pub(super) const INTEGER_MAGNITUDE_LIMIT: u64 = 1 << 62;

/// The largest positive fixint, which is encoded as one byte with its own value.
const MAX_FIXINT: u8 = 0x7f;

/// A cursor over MessagePack. `IS_NAMED` is whether structs are encoded as maps instead of arrays.
pub(super) struct Reader<'de, const IS_NAMED: bool> {
    unread_bytes: &'de [u8],
    /// The last string read. After a struct's key, it is the field's name.
    last_string: &'de str,
    depth: u8,
    /// The unused part of `MAX_ELEMENT_BYTES`.
    memory_budget_bytes: usize,
}

pub(super) type NamedReader<'de> = Reader<'de, true>;
pub(super) type CompactReader<'de> = Reader<'de, false>;

/// A cursor over the elements of an array or the entries of a map.
pub(super) struct CollectionReader<'reader, 'de, const IS_NAMED: bool> {
    pub reader: &'reader mut Reader<'de, IS_NAMED>,
    unread_count: u32,
}

impl<'de, const IS_NAMED: bool> Reader<'de, IS_NAMED> {
    pub fn new(bytes: &'de [u8]) -> Self {
        Self { unread_bytes: bytes, last_string: "", depth: 0, memory_budget_bytes: MAX_ELEMENT_BYTES }
    }

    /// Returns the next marker without consuming it, or `None` at the end of the input.
    pub fn peek_marker(&self) -> Option<Marker> {
        self.unread_bytes.first().copied().map(Marker::from_u8)
    }

    /// Consumes the next marker if it equals `marker`, and returns whether it did.
    pub fn skip_marker(&mut self, marker: Marker) -> bool {
        let is_match = self.peek_marker() == Some(marker);
        if is_match {
            self.unread_bytes = &self.unread_bytes[1..];
        }
        is_match
    }

    /// Consumes the next value if it is a positive fixint. This is the fast path for most integers.
    #[inline]
    fn try_read_fixint(&mut self) -> Option<u8> {
        let (&byte, later_bytes) = self.unread_bytes.split_first()?;
        if byte > MAX_FIXINT {
            return None;
        }
        self.unread_bytes = later_bytes;
        Some(byte)
    }

    pub fn read_bool(&mut self) -> Result<bool> {
        decode::read_bool(&mut self.unread_bytes).map_err(|_| DecodeError::new("expected a Boolean"))
    }

    /// Reads a signed integer of any magnitude.
    #[inline(never)]
    pub fn read_i64(&mut self) -> Result<i64> {
        decode::read_int(&mut self.unread_bytes).map_err(|_| DecodeError::new("expected a signed integer"))
    }

    /// Reads a signed integer. In named input, its magnitude must be below `INTEGER_MAGNITUDE_LIMIT`.
    #[inline(never)]
    pub fn read_bounded_i64(&mut self) -> Result<i64> {
        if let Some(fixint) = self.try_read_fixint() {
            return Ok(fixint.into());
        }
        let value = self.read_i64()?;
        if IS_NAMED && value.unsigned_abs() >= INTEGER_MAGNITUDE_LIMIT {
            let message = format_args!("integer is {value}, expected a magnitude below {INTEGER_MAGNITUDE_LIMIT}");
            return Err(DecodeError::custom(message));
        }
        Ok(value)
    }

    #[inline(never)]
    pub fn read_u64(&mut self) -> Result<u64> {
        if let Some(fixint) = self.try_read_fixint() {
            return Ok(fixint.into());
        }
        decode::read_int(&mut self.unread_bytes).map_err(|_| DecodeError::new("expected an unsigned integer"))
    }

    #[inline(never)]
    pub fn read_str(&mut self) -> Result<&'de str> {
        let length = decode::read_str_len(&mut self.unread_bytes).map_err(|_| DecodeError::new("expected a string"))?;
        let Some(bytes) = self.unread_bytes.split_off(..length as usize) else {
            return Err(DecodeError::new("string length exceeds the remaining input"));
        };
        self.last_string = str::from_utf8(bytes).map_err(|_| DecodeError::new("string is not valid UTF-8"))?;
        Ok(self.last_string)
    }

    /// Returns the error for the field whose name has just been read.
    #[cold]
    pub fn build_unknown_field_error(&self) -> DecodeError {
        DecodeError::custom(format_args!("unknown field `{}`", truncate_for_error(self.last_string)))
    }

    /// Reads an array header. The caller must end with [`CollectionReader::end_collection`].
    #[inline(never)]
    pub fn begin_array(&mut self) -> Result<CollectionReader<'_, 'de, IS_NAMED>> {
        let length =
            decode::read_array_len(&mut self.unread_bytes).map_err(|_| DecodeError::new("expected an array"))?;
        self.begin_collection(length)
    }

    /// Reads a map header. The caller must end with [`CollectionReader::end_collection`].
    #[inline(never)]
    pub fn begin_map(&mut self) -> Result<CollectionReader<'_, 'de, IS_NAMED>> {
        let length = decode::read_map_len(&mut self.unread_bytes).map_err(|_| DecodeError::new("expected a map"))?;
        self.begin_collection(length)
    }

    fn begin_collection(&mut self, length: u32) -> Result<CollectionReader<'_, 'de, IS_NAMED>> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(DecodeError::custom(format_args!("nesting depth exceeds {MAX_DEPTH}")));
        }
        Ok(CollectionReader { reader: self, unread_count: length })
    }

    /// Deducts `size_bytes` from the memory budget, and fails if the budget is exhausted.
    #[inline]
    pub fn reserve_memory(&mut self, size_bytes: usize) -> Result<()> {
        self.memory_budget_bytes = self.memory_budget_bytes.checked_sub(size_bytes).ok_or_else(build_memory_error)?;
        Ok(())
    }
}

#[cold]
fn build_memory_error() -> DecodeError {
    DecodeError::custom(format_args!("decoded elements exceed {MAX_ELEMENT_BYTES} bytes"))
}

impl<const IS_NAMED: bool> CollectionReader<'_, '_, IS_NAMED> {
    /// Reserves `size_bytes` for the next element or key. Returns false if the collection has no more.
    #[inline]
    pub fn begin_element(&mut self, size_bytes: usize) -> Result<bool> {
        if self.unread_count == 0 {
            return Ok(false);
        }
        self.unread_count -= 1;
        self.reader.reserve_memory(size_bytes)?;
        Ok(true)
    }

    /// Returns the number of unread elements, limited by the input's length because the header is untrusted.
    pub fn compute_size_hint(&self) -> usize {
        self.reader.unread_bytes.len().min(self.unread_count as usize)
    }

    /// Fails if the collection has unread elements.
    #[inline(never)]
    pub fn end_collection(&mut self) -> Result<()> {
        self.reader.depth -= 1;
        match self.unread_count {
            0 => Ok(()),
            count => Err(DecodeError::custom(format_args!("array or map has {count} more elements than expected"))),
        }
    }
}
