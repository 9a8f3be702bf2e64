//! Converts between column values and the game's types.

use rusqlite::Row;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::codec::decode_named;
use crate::model::{ElapsedTime, EntrantId, GameError, ProfileId, Result, UnixTime};

/// The exclusive limit of a stored amount's magnitude. A sum of up to 1,024 such amounts cannot overflow an `i64`.
const AMOUNT_MAGNITUDE_LIMIT: u64 = 2_u64.pow(53);

/// Encodes `value` as MessagePack with field names, so that a later release can add fields.
pub(super) fn encode_blob(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("the game state is serializable")
}

/// Returns the bytes of the blob at `column_index`, without copying them.
pub(super) fn get_blob<'row>(row: &'row Row<'_>, column_index: usize) -> Result<&'row [u8]> {
    row.get_ref(column_index)?.as_blob().map_err(GameError::damaged)
}

/// Decodes the output of [`encode_blob`] at `column_index`.
pub(super) fn decode_blob<T: DeserializeOwned>(row: &Row<'_>, column_index: usize) -> Result<T> {
    decode_named(get_blob(row, column_index)?).map_err(GameError::damaged)
}

/// Parses the enum variant whose name is at `column_index`.
pub(super) fn parse_variant<T: DeserializeOwned>(row: &Row<'_>, column_index: usize) -> Result<T> {
    let name: String = row.get(column_index)?;
    serde_plain::from_str(&name).map_err(GameError::damaged)
}

/// Like [`parse_variant`], but returns `None` for `NULL`.
pub(super) fn parse_optional_variant<T: DeserializeOwned>(row: &Row<'_>, column_index: usize) -> Result<Option<T>> {
    match row.get_ref(column_index)? {
        ValueRef::Null => Ok(None),
        _ => parse_variant(row, column_index).map(Some),
    }
}

/// Returns the integer at `column_index`. Fails unless its magnitude is below [`AMOUNT_MAGNITUDE_LIMIT`].
pub(super) fn get_bounded_amount(row: &Row<'_>, column_index: usize) -> Result<i64> {
    let amount: i64 = row.get(column_index)?;
    if amount.unsigned_abs() >= AMOUNT_MAGNITUDE_LIMIT {
        return Err(GameError::damaged(format!("the magnitude of {amount} is not below {AMOUNT_MAGNITUDE_LIMIT}")));
    }
    Ok(amount)
}

/// Implements `ToSql` and `FromSql` for `$name` through its integer constructor and accessor.
macro_rules! implement_integer_column {
    ($name:ident, $constructor:ident, $accessor:ident) => {
        impl ToSql for $name {
            fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
                self.$accessor().to_sql(parameter)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self::$constructor)
            }
        }
    };
}

implement_integer_column!(EntrantId, new, get);
implement_integer_column!(ProfileId, new, get);
implement_integer_column!(ElapsedTime, from_ms, as_ms);
implement_integer_column!(UnixTime, from_ms, as_ms);
