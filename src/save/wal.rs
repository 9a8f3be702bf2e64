//! Detects a write-ahead log (WAL) that is damaged or belongs to another file. SQLite reports neither: it drops the
//! frames from the first invalid one, and applies the others to whichever database has the name.

use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;

use rusqlite::Connection;

use super::connection::{FileView, open_read_only};
use super::errors::is_damage;
use super::file_system;
use super::paths::{ROLLBACK_JOURNAL_SUFFIX, WAL_SUFFIX, append_suffix};
use super::schema::verify_schema;
use super::tables::read_revision;
use crate::model::{GameError, Result, require};

// The layout is specified at <https://sqlite.org/fileformat.html#the_write_ahead_log>.
const WORD_BYTES: usize = 4;
const HEADER_BYTES: usize = 32;
const HEADER_PAGE_SIZE_OFFSET: usize = 8;
const HEADER_SALT_OFFSET: usize = 16;
const HEADER_CHECKSUM_OFFSET: usize = 24;
const FRAME_HEADER_BYTES: usize = 24;
/// The database size in pages after a commit, or 0 in a frame that is not a commit.
const FRAME_COMMIT_OFFSET: usize = 4;
const FRAME_SALT_OFFSET: usize = 8;
const FRAME_CHECKSUM_OFFSET: usize = 16;
const LITTLE_ENDIAN_MAGIC: u32 = 0x377f_0682;
const BIG_ENDIAN_MAGIC: u32 = 0x377f_0683;
const MAX_PAGE_BYTES: usize = 65_536;

type WordPair = [u32; 2];

fn read_word(bytes: &[u8], offset: usize) -> u32 {
    u32::from_be_bytes(*bytes[offset..].first_chunk().expect("the offset is inside the header"))
}

fn read_word_pair(bytes: &[u8], offset: usize) -> WordPair {
    [read_word(bytes, offset), read_word(bytes, offset + WORD_BYTES)]
}

/// The running checksum of the header and every frame so far.
struct Checksum {
    sums: WordPair,
    decode_word: fn([u8; WORD_BYTES]) -> u32,
}

impl Checksum {
    fn add_bytes(&mut self, bytes: &[u8]) {
        let words = bytes.as_chunks::<WORD_BYTES>().0;
        for &[first_word, second_word] in words.as_chunks::<2>().0 {
            self.sums[0] = self.sums[0].wrapping_add((self.decode_word)(first_word)).wrapping_add(self.sums[1]);
            self.sums[1] = self.sums[1].wrapping_add((self.decode_word)(second_word)).wrapping_add(self.sums[0]);
        }
    }
}

/// Fills `buffer`. Returns `false` if the input ends first.
fn try_fill_buffer(reader: &mut impl Read, buffer: &mut [u8]) -> io::Result<bool> {
    match reader.read_exact(buffer) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(false),
        result => result.map(|()| true),
    }
}

/// Returns the checksum after `header`, or `None` if `header` is invalid.
fn verify_header(header: &[u8]) -> Option<Checksum> {
    let decode_word = match read_word(header, 0) {
        LITTLE_ENDIAN_MAGIC => u32::from_le_bytes,
        BIG_ENDIAN_MAGIC => u32::from_be_bytes,
        _ => return None,
    };
    let mut checksum = Checksum { sums: [0, 0], decode_word };
    checksum.add_bytes(&header[..HEADER_CHECKSUM_OFFSET]);
    let is_valid = checksum.sums == read_word_pair(header, HEADER_CHECKSUM_OFFSET)
        && read_word(header, HEADER_PAGE_SIZE_OFFSET) as usize <= MAX_PAGE_BYTES;
    is_valid.then_some(checksum)
}

/// Returns whether the WAL of `save_path` has a complete commit frame that SQLite will drop. A write that a crash
/// interrupted leaves none.
pub(super) fn has_lost_commits(save_path: &Path) -> Result<bool> {
    let Some(file) = file_system::open_file(&append_suffix(save_path, WAL_SUFFIX))? else { return Ok(false) };
    let mut reader = BufReader::with_capacity(MAX_PAGE_BYTES, file);
    let mut header = [0; HEADER_BYTES];
    if !try_fill_buffer(&mut reader, &mut header)? {
        return Ok(false);
    }
    let Some(mut checksum) = verify_header(&header) else {
        // The header is synced before any frame is written.
        return Ok(try_fill_buffer(&mut reader, &mut [0; FRAME_HEADER_BYTES])?);
    };
    let expected_salts = read_word_pair(&header, HEADER_SALT_OFFSET);
    let mut frame = vec![0; FRAME_HEADER_BYTES + read_word(&header, HEADER_PAGE_SIZE_OFFSET) as usize];
    let mut is_prefix_valid = true;
    while try_fill_buffer(&mut reader, &mut frame)? {
        let salts = read_word_pair(&frame, FRAME_SALT_OFFSET);
        checksum.add_bytes(&frame[..FRAME_SALT_OFFSET]);
        checksum.add_bytes(&frame[FRAME_HEADER_BYTES..]);
        if salts != expected_salts || checksum.sums != read_word_pair(&frame, FRAME_CHECKSUM_OFFSET) {
            is_prefix_valid = false;
        }
        // Both salts change when SQLite restarts the WAL, so a frame with one matching salt is not a leftover.
        let is_current = salts[0] == expected_salts[0] || salts[1] == expected_salts[1];
        if !is_prefix_valid && is_current && read_word(&frame, FRAME_COMMIT_OFFSET) != 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Fails with `SaveDamaged` if the WAL of `save_path` has lost commits, or if the save has a rollback journal. This
/// release writes none, and SQLite would apply it to the file before the file has been checked.
pub(super) fn check_log_files(save_path: &Path) -> Result<()> {
    let journal_bytes = file_system::read_file_size(&append_suffix(save_path, ROLLBACK_JOURNAL_SUFFIX))?;
    require(journal_bytes.unwrap_or(0) == 0, GameError::damaged("a rollback journal is next to the save"))?;
    require(!has_lost_commits(save_path)?, GameError::damaged("the write-ahead log has commits after an invalid frame"))
}

/// Returns the size of the WAL of `save_path` in bytes, which is 0 if there is none.
pub(super) fn read_wal_size(save_path: &Path) -> Result<u64> {
    Ok(file_system::read_file_size(&append_suffix(save_path, WAL_SUFFIX))?.unwrap_or(0))
}

/// Fails with `SaveDamaged` unless the WAL continues the database file at `save_path`.
///
/// `connection` must be in a transaction on the save, of `format`. That keeps the file from overtaking its snapshot.
pub(super) fn verify_wal_origin(connection: &Connection, format: u32, save_path: &Path) -> Result<()> {
    if read_wal_size(save_path)? == 0 {
        return Ok(());
    }
    let revision = read_revision(connection, format)?;
    let file_revision = match read_main_file_revision(save_path) {
        // The file alone is inconsistent while the WAL is merged into it. The digests still cover the result.
        Err(error) if is_damage(&error) => return Ok(()),
        result => result?,
    };
    let expected_range = revision.base..=revision.current;
    if !expected_range.contains(&file_revision) {
        let detail =
            format!("the file's revision is {file_revision}, but its write-ahead log needs {expected_range:?}");
        return Err(GameError::damaged(detail));
    }
    Ok(())
}

fn read_main_file_revision(save_path: &Path) -> Result<i64> {
    let connection = open_read_only(save_path, FileView::MainFileOnly)?;
    let format = verify_schema(&connection)?;
    Ok(read_revision(&connection, format)?.current)
}
