//! The table `crowds`. A crowd is most of a large save, so it is streamed in chunks instead of encoded in memory.

use std::io::{self, BufWriter, Write};

use rusqlite::{Connection, params};

use super::columns::get_blob;
use crate::model::{GameError, ProfileId, Result};
use crate::save::connection::MAX_VALUE_BYTES;
use crate::zoo::crowd::Crowd;

const CHUNK_BYTES: usize = 96 * 1024;

/// Inserts one row for each write. After an insert fails, it discards the remaining writes.
struct ChunkWriter<'connection> {
    connection: &'connection Connection,
    profile_id: ProfileId,
    chunk_index: i32,
    /// The first error. An `io::Error` would lose its SQLite result code.
    result: rusqlite::Result<()>,
}

impl ChunkWriter<'_> {
    fn insert_chunk(&mut self, bytes: &[u8]) -> rusqlite::Result<()> {
        let mut insert = self.connection.prepare_cached("INSERT INTO crowds VALUES (?, ?, ?)")?;
        insert.execute(params![self.profile_id, self.chunk_index, bytes])?;
        self.chunk_index += 1;
        Ok(())
    }
}

impl Write for ChunkWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.result.is_ok() {
            self.result = self.insert_chunk(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Inserts `crowd`, encoded without field names. `profile_id` must have no rows.
pub(super) fn insert_crowd(connection: &Connection, profile_id: ProfileId, crowd: &Crowd) -> Result<()> {
    let mut chunk_writer = ChunkWriter { connection, profile_id, chunk_index: 0, result: Ok(()) };
    let mut buffer = BufWriter::with_capacity(CHUNK_BYTES, &mut chunk_writer);
    rmp_serde::encode::write(&mut buffer, crowd).expect("a crowd is serializable");
    // Dropping the buffer flushes it.
    drop(buffer);
    Ok(chunk_writer.result?)
}

/// Returns the encoded crowd of `profile_id`, which is empty if it has no rows.
pub(super) fn read_crowd_bytes(connection: &Connection, profile_id: ProfileId) -> Result<Vec<u8>> {
    let mut select = connection.prepare_cached("SELECT bytes FROM crowds WHERE profile = ? ORDER BY part")?;
    let mut rows = select.query([profile_id])?;
    let mut bytes = Vec::new();
    while let Some(row) = rows.next()? {
        let chunk = get_blob(row, 0)?;
        if bytes.len() + chunk.len() > MAX_VALUE_BYTES as usize {
            return Err(GameError::damaged(format!(
                "the crowd of profile {profile_id} exceeds {MAX_VALUE_BYTES} bytes"
            )));
        }
        bytes.extend_from_slice(chunk);
    }
    Ok(bytes)
}
