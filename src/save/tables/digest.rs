//! The checkpoint's digest. SQLite does not detect a flipped bit inside a value.

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::model::{GameError, Result};

/// The tables whose rows change between checkpoints.
const NON_CHECKPOINT_TABLES: [&str; 3] = ["game", "journal", "revision"];

/// Stores the digest of the checkpoint's current rows.
pub(crate) fn update_checkpoint_digest(connection: &Connection) -> Result<()> {
    let digest = compute_checkpoint_digest(connection)?;
    connection.prepare_cached("UPDATE game SET digest = ?")?.execute([digest])?;
    Ok(())
}

/// Fails with `SaveDamaged` if the stored digest differs from that of the rows. A `NULL` digest matches any rows.
pub(crate) fn verify_checkpoint_digest(connection: &Connection) -> Result<()> {
    let stored_digest: Option<i64> = connection.query_row("SELECT digest FROM game", [], |row| row.get(0))?;
    let Some(expected) = stored_digest else { return Ok(()) };
    let actual = compute_checkpoint_digest(connection)?;
    if actual != expected {
        return Err(GameError::damaged(format!("the checkpoint's digest is {actual:x}, expected {expected:x}")));
    }
    Ok(())
}

/// Hashes every table's definition and the checkpoint's rows. The hashes are summed, so row order has no effect.
pub(super) fn compute_checkpoint_digest(connection: &Connection) -> Result<i64> {
    let mut select = connection.prepare_cached("SELECT name, sql FROM sqlite_schema WHERE type = 'table'")?;
    let mut tables = select.query([])?;
    let mut digest = 0_u64;
    while let Some(table) = tables.next()? {
        let table_name: String = table.get(0)?;
        let definition: String = table.get(1)?;
        if table_name.starts_with("sqlite_") {
            continue;
        }
        let definition_hash = xxh3_64(definition.as_bytes());
        digest = digest.wrapping_add(definition_hash);
        if !NON_CHECKPOINT_TABLES.contains(&table_name.as_str()) {
            digest = digest.wrapping_add(sum_row_hashes(connection, &table_name, definition_hash)?);
        }
    }
    Ok(digest.cast_signed())
}

fn sum_row_hashes(connection: &Connection, table_name: &str, seed: u64) -> Result<u64> {
    let escaped_name = table_name.replace('"', "\"\"");
    let mut select = connection.prepare_cached(&format!("SELECT * FROM \"{escaped_name}\""))?;
    let column_count = select.column_count();
    let mut rows = select.query([])?;
    let mut sum = 0_u64;
    while let Some(row) = rows.next()? {
        let mut row_hash = seed;
        for column_index in 0..column_count {
            row_hash = hash_value(row.get_ref(column_index)?, row_hash);
        }
        sum = sum.wrapping_add(row_hash);
    }
    Ok(sum)
}

fn hash_value(value: ValueRef<'_>, seed: u64) -> u64 {
    match value {
        // The inverted seed distinguishes `NULL` from an empty text.
        ValueRef::Null => xxh3_64_with_seed(&[], !seed),
        ValueRef::Integer(number) => xxh3_64_with_seed(&number.to_le_bytes(), seed),
        ValueRef::Real(number) => xxh3_64_with_seed(&number.to_le_bytes(), seed),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => xxh3_64_with_seed(bytes, seed),
    }
}
