//! The save's formats: identifies a file's format, compares its schema with ours, and migrates it.

use once_cell::sync::OnceCell;
use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;

use super::tables::{update_checkpoint_digest, verify_checkpoint_digest};
use crate::model::{GameError, Result, require, truncate_for_error};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"isoz");

/// Entry `n` converts format `n` to format `n + 1`. Never edit a released one: its text is compared with each save.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/001-first.sql"), include_str!("migrations/002-revision.sql")];

/// The format that this release writes.
pub(super) const CURRENT_FORMAT: u32 = MIGRATIONS.len() as u32;
/// The format of a database without tables.
pub(super) const BLANK_FORMAT: u32 = 0;

/// More than any format has, including automatic indexes.
const MAX_SCHEMA_OBJECTS: i32 = 64;
/// Longer than any definition of any format.
const MAX_DEFINITION_BYTES: i32 = 8 * 1024;

/// A row of `sqlite_schema`, without its root page.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SchemaObject {
    name: String,
    kind: String,
    table_name: String,
    /// `None` for an automatic index.
    definition: Option<String>,
}

/// Returns the format of the database, after checking that its schema is exactly that of the format. It must be the
/// first use of `connection`, because SQLite would otherwise load the file's schema and run SQL from it.
///
/// Fails with `NotASave`, `SaveTooNew` or `SaveDamaged`.
pub(super) fn verify_schema(connection: &Connection) -> Result<u32> {
    let actual = read_untrusted_schema(connection);
    let read_header_field = |name: &str| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let application_id = read_header_field("application_id")?;
    let version = read_header_field("user_version")?;
    if version == 0 && actual.as_ref().is_ok_and(Vec::is_empty) {
        return Ok(BLANK_FORMAT);
    }
    if let Err(error @ (GameError::SaveFailed { .. } | GameError::SaveInUse | GameError::DiskFull)) = actual {
        return Err(error);
    }
    require(application_id == APPLICATION_ID, GameError::NotASave)?;
    let supported = CURRENT_FORMAT.cast_signed();
    require(version <= supported, GameError::SaveTooNew { found: version, supported })?;
    if version < 1 {
        return Err(GameError::damaged(format!("the format version {version} is below 1")));
    }
    let format = version.cast_unsigned();
    compare_schemas(&actual?, get_expected_schema(format)?)?;
    Ok(format)
}

/// Reads `sqlite_schema` as plain rows.
///
/// Loading a schema queries the file's `sqlite_stat1` table, whose columns may be generated. The limit of one object
/// aborts the load before that, and `WRITABLE_SCHEMA` makes SQLite continue with the partial schema.
fn read_untrusted_schema(connection: &Connection) -> Result<Vec<SchemaObject>> {
    let max_value_bytes = connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_DEFINITION_BYTES)?;
    connection.set_limit(Limit::SQLITE_LIMIT_SCHEMA, 1)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
    let objects = read_schema(connection);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_SCHEMA, MAX_SCHEMA_OBJECTS)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, max_value_bytes)?;
    // Discards the partial schema. The next statement that names a table loads all of it.
    connection.execute_batch("PRAGMA writable_schema = RESET")?;
    objects
}

/// Returns at most [`MAX_SCHEMA_OBJECTS`] objects, sorted by name.
fn read_schema(connection: &Connection) -> Result<Vec<SchemaObject>> {
    let mut select = connection.prepare("SELECT name, type, tbl_name, sql FROM sqlite_schema LIMIT ?")?;
    let rows = select.query_map([MAX_SCHEMA_OBJECTS], |row| {
        Ok(SchemaObject { name: row.get(0)?, kind: row.get(1)?, table_name: row.get(2)?, definition: row.get(3)? })
    })?;
    let mut objects: Vec<SchemaObject> = rows.collect::<Result<_, _>>()?;
    objects.sort();
    Ok(objects)
}

/// `format` must be in `1..=CURRENT_FORMAT`.
fn get_expected_schema(format: u32) -> Result<&'static [SchemaObject]> {
    static SCHEMAS: [OnceCell<Vec<SchemaObject>>; MIGRATIONS.len()] = [const { OnceCell::new() }; MIGRATIONS.len()];
    let migration_count = format as usize;
    let schema = SCHEMAS[migration_count - 1].get_or_try_init(|| {
        let connection = Connection::open_in_memory()?;
        connection.execute_batch(&MIGRATIONS[..migration_count].concat())?;
        read_schema(&connection)
    })?;
    Ok(schema)
}

fn compare_schemas(actual: &[SchemaObject], expected: &[SchemaObject]) -> Result<()> {
    if actual == expected {
        return Ok(());
    }
    let unexpected_object = actual.iter().find(|object| !expected.contains(object));
    let missing_object = expected.iter().find(|object| !actual.contains(object));
    let name = unexpected_object.or(missing_object).map_or("a duplicate object", |object| &object.name);
    Err(GameError::damaged(format!("the schema differs from the expected one at {}", truncate_for_error(name))))
}

/// Returns whether a database of `format` has a game. An interrupted creation leaves none.
pub(super) fn has_game(connection: &Connection, format: u32) -> Result<bool> {
    Ok(format != BLANK_FORMAT && connection.prepare("SELECT 1 FROM world")?.exists([])?)
}

/// Converts the tables from `format` to [`CURRENT_FORMAT`], in the caller's transaction.
pub(super) fn migrate_schema(connection: &Connection, format: u32) -> Result<()> {
    for migration in &MIGRATIONS[format as usize..] {
        connection.execute_batch(migration)?;
    }
    Ok(connection.pragma_update(None, "user_version", CURRENT_FORMAT)?)
}

/// Like [`migrate_schema`], for a database with a game. The old digest is verified first, so that the new one
/// cannot hide damage.
pub(super) fn migrate_game(connection: &Connection, format: u32) -> Result<()> {
    verify_checkpoint_digest(connection)?;
    migrate_schema(connection, format)?;
    update_checkpoint_digest(connection)
}
