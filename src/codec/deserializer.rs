//! The serde traits of `Reader`.

use rmp::Marker;
use serde::de::{self, DeserializeSeed, Visitor};

use super::reader::{CollectionReader, Reader};
use super::{DecodeError, Result};

/// Defines several `Deserializer` methods with one body. Each method lists the types of its unused parameters.
macro_rules! define_methods {
    ($($method:ident($($unused_type:ty),*))+ => |$reader:ident, $visitor:ident| $body:expr) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused_type,)* $visitor: V) -> Result<V::Value> {
            let $reader = self;
            $body
        }
    )+};
}

impl<'de, const IS_NAMED: bool> de::Deserializer<'de> for &mut Reader<'de, IS_NAMED> {
    type Error = DecodeError;

    fn is_human_readable(&self) -> bool {
        false
    }

    define_methods!(deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64()
        => |reader, visitor| visitor.visit_i64(reader.read_bounded_i64()?));
    define_methods!(deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        => |reader, visitor| visitor.visit_u64(reader.read_u64()?));
    define_methods!(deserialize_char() deserialize_str() deserialize_string() deserialize_identifier()
        => |reader, visitor| visitor.visit_borrowed_str(reader.read_str()?));
    define_methods!(deserialize_seq() deserialize_tuple(usize) deserialize_tuple_struct(&str, usize)
    => |reader, visitor| {
        let mut elements = reader.begin_array()?;
        let value = visitor.visit_seq(&mut elements)?;
        elements.end_collection()?;
        Ok(value)
    });

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.read_bool()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.skip_marker(Marker::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _name: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _name: &str, _variants: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let mut entries = self.begin_map()?;
        let value = visitor.visit_map(&mut entries)?;
        entries.end_collection()?;
        Ok(value)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _name: &str, _fields: &[&str], visitor: V) -> Result<V::Value> {
        if IS_NAMED { self.deserialize_map(visitor) } else { self.deserialize_seq(visitor) }
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.skip_marker(Marker::Null) {
            return visitor.visit_unit();
        }
        match self.peek_marker() {
            Some(Marker::True | Marker::False) => self.deserialize_bool(visitor),
            Some(Marker::FixStr(_) | Marker::Str8 | Marker::Str16 | Marker::Str32) => self.deserialize_str(visitor),
            Some(Marker::FixArray(_) | Marker::Array16 | Marker::Array32) => self.deserialize_seq(visitor),
            Some(Marker::FixMap(_) | Marker::Map16 | Marker::Map32) => self.deserialize_map(visitor),
            Some(Marker::U64) => self.deserialize_u64(visitor),
            _ => visitor.visit_i64(self.read_i64()?),
        }
    }

    /// A derived `Deserialize` skips an unknown field with this method. Skipping would lose the value of a renamed field.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, _visitor: V) -> Result<V::Value> {
        Err(self.build_unknown_field_error())
    }

    serde::forward_to_deserialize_any! { f32 f64 bytes byte_buf unit unit_struct }
}

impl<'de, const IS_NAMED: bool> de::SeqAccess<'de> for CollectionReader<'_, 'de, IS_NAMED> {
    type Error = DecodeError;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        if !self.begin_element(size_of::<T::Value>())? {
            return Ok(None);
        }
        seed.deserialize(&mut *self.reader).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.compute_size_hint())
    }
}

impl<'de, const IS_NAMED: bool> de::MapAccess<'de> for CollectionReader<'_, 'de, IS_NAMED> {
    type Error = DecodeError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        self.reader.reserve_memory(size_of::<V::Value>())?;
        seed.deserialize(&mut *self.reader)
    }
}

/// A unit variant is encoded as its name, and any other variant as a one-entry map from its name to its contents.
impl<'de, const IS_NAMED: bool> de::EnumAccess<'de> for &mut Reader<'de, IS_NAMED> {
    type Error = DecodeError;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self)> {
        self.skip_marker(Marker::FixMap(1));
        let variant = seed.deserialize(&mut *self)?;
        Ok((variant, self))
    }
}

impl<'de, const IS_NAMED: bool> de::VariantAccess<'de> for &mut Reader<'de, IS_NAMED> {
    type Error = DecodeError;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _length: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_seq(self, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}
