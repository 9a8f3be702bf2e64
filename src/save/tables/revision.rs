//! The tables `game` and `revision`, which describe the file instead of the game.

use rusqlite::Connection;

use crate::model::Result;

/// The first format with the table `revision`. In an earlier one, the opener number serves as the revision.
const FIRST_REVISION_FORMAT: u32 = 2;

/// The row of the table `revision`.
pub(crate) struct Revision {
    pub current: i64,
    /// The newest revision that is known to be synced in the database file.
    pub base: i64,
}

/// Reads the revision of a database of `format`.
pub(crate) fn read_revision(connection: &Connection, format: u32) -> Result<Revision> {
    let sql = if format < FIRST_REVISION_FORMAT {
        "SELECT opener, 0 FROM game"
    } else {
        "SELECT current, base FROM revision"
    };
    Ok(connection.query_row(sql, [], |row| Ok(Revision { current: row.get(0)?, base: row.get(1)? }))?)
}

/// Inserts the missing rows of a new database. The first revision is derived from the checkpoint's digest, so the
/// revisions of unrelated files are far apart.
pub(super) fn insert_file_rows(connection: &Connection, checkpoint_digest: i64) -> Result<()> {
    const FIRST_REVISION_LIMIT: i64 = 2_i64.pow(62);
    connection.execute("REPLACE INTO game VALUES (1, 0, ?)", [checkpoint_digest])?;
    let first_revision = checkpoint_digest.rem_euclid(FIRST_REVISION_LIMIT);
    connection.execute("INSERT OR IGNORE INTO revision VALUES (1, ?1, ?1)", [first_revision])?;
    Ok(())
}

/// Increments the revision, stores `base_revision`, and returns the new revision.
pub(crate) fn increment_revision(connection: &Connection, base_revision: i64) -> Result<i64> {
    let mut update =
        connection.prepare_cached("UPDATE revision SET current = current + 1, base = ? RETURNING current")?;
    Ok(update.query_one([base_revision], |row| row.get(0))?)
}

/// Returns the number of the connection that has write access.
pub(crate) fn read_opener_number(connection: &Connection) -> Result<i64> {
    Ok(connection.prepare_cached("SELECT opener FROM game")?.query_row([], |row| row.get(0))?)
}

/// Increments the opener number, and returns the new one.
pub(crate) fn increment_opener_number(connection: &Connection) -> Result<i64> {
    Ok(connection.query_one("UPDATE game SET opener = opener + 1 RETURNING opener", [], |row| row.get(0))?)
}
