//! The table `journal`: the clock samples and commands since the checkpoint, each with its own digest.

use rusqlite::{Connection, params};
use xxhash_rust::xxh3::xxh3_64;

use super::columns::{decode_blob, encode_blob, get_blob};
use crate::game::JournalEntry;
use crate::model::{GameError, Result};

/// Appends `entries`, in order.
pub(crate) fn append_journal_entries(connection: &Connection, entries: &[JournalEntry]) -> Result<()> {
    let mut insert = connection.prepare_cached("INSERT INTO journal (mark, digest) VALUES (?, ?)")?;
    for entry in entries {
        let bytes = encode_blob(entry);
        insert.execute(params![bytes, compute_entry_digest(&bytes)])?;
    }
    Ok(())
}

/// Deletes the newest entry, if there is one.
pub(crate) fn delete_last_journal_entry(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("DELETE FROM journal WHERE number = (SELECT max(number) FROM journal)")?)
}

/// Returns the journal's entries, oldest first.
///
/// Fails with `SaveDamaged` if an entry is invalid.
pub(crate) fn read_journal(connection: &Connection) -> Result<Vec<JournalEntry>> {
    let mut select = connection.prepare("SELECT mark, digest FROM journal ORDER BY number")?;
    let mut rows = select.query([])?;
    let mut entries: Vec<JournalEntry> = Vec::new();
    while let Some(row) = rows.next()? {
        let expected_digest: i64 = row.get(1)?;
        if compute_entry_digest(get_blob(row, 0)?) != expected_digest {
            return Err(GameError::damaged(format!("the journal entry at index {} has a wrong digest", entries.len())));
        }
        entries.push(decode_blob(row, 0)?);
    }
    Ok(entries)
}

fn compute_entry_digest(bytes: &[u8]) -> i64 {
    xxh3_64(bytes).cast_signed()
}
