//! Pins the stored field and variant names: whatever format 1 stored is written again under the same name.

use rusqlite::Connection;
use rusqlite::types::Value;

use super::connection::{FileView, open_in_memory, open_read_only};
use super::schema::{BLANK_FORMAT, migrate_schema};
use super::tables::{append_journal_entries, read_checkpoint, write_first_checkpoint};
use crate::codec::decode_named;
use crate::game::JournalEntry;

const FORMAT_1_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/recorded/format-1.sqlite");

fn create_empty_database() -> Connection {
    let connection = open_in_memory().unwrap();
    migrate_schema(&connection, BLANK_FORMAT).unwrap();
    connection
}

fn read_rows(connection: &Connection, query: &str) -> Vec<Vec<Value>> {
    let mut statement = connection.prepare(query).unwrap();
    let column_count = statement.column_count();
    let rows = statement.query_map([], |row| (0..column_count).map(|index| row.get(index)).collect());
    rows.unwrap().map(Result::unwrap).collect()
}

/// Appends to `losses` the path of each part of `stored` that `rewritten` lacks or changes. `rewritten` may have more
/// map entries and longer arrays, since later formats add named fields and append positional ones.
fn find_losses(stored: &rmpv::Value, rewritten: &rmpv::Value, path: &str, losses: &mut Vec<String>) {
    match (stored, rewritten) {
        (rmpv::Value::Map(stored_entries), rmpv::Value::Map(rewritten_entries)) => {
            for (key, stored_value) in stored_entries {
                let entry_path = format!("{path}.{key}");
                match rewritten_entries.iter().find(|(rewritten_key, _)| rewritten_key == key) {
                    Some((_, rewritten_value)) => find_losses(stored_value, rewritten_value, &entry_path, losses),
                    None => losses.push(entry_path),
                }
            }
        }
        (rmpv::Value::Array(stored_items), rmpv::Value::Array(rewritten_items))
            if stored_items.len() <= rewritten_items.len() =>
        {
            for (index, stored_item) in stored_items.iter().enumerate() {
                find_losses(stored_item, &rewritten_items[index], &format!("{path}[{index}]"), losses);
            }
        }
        _ if stored == rewritten => {}
        _ => losses.push(path.to_owned()),
    }
}

/// Returns the paths of the values that `query` selects in `original` and that `copy` lacks or changes.
fn list_losses(original: &Connection, copy: &Connection, query: &str) -> Vec<String> {
    let stored_cells = read_rows(original, query).concat();
    let rewritten_cells = read_rows(copy, query).concat();
    assert_eq!(rewritten_cells.len(), stored_cells.len(), "{query}");
    let decode_blob = |mut bytes: &[u8]| rmpv::decode::read_value(&mut bytes).unwrap();
    let mut losses = Vec::new();
    for (index, cells) in stored_cells.iter().zip(&rewritten_cells).enumerate() {
        let path = format!("{query}, cell {index}");
        match cells {
            (stored, rewritten) if stored == rewritten => {}
            (Value::Blob(stored), Value::Blob(rewritten)) => {
                find_losses(&decode_blob(stored), &decode_blob(rewritten), &path, &mut losses);
            }
            _ => losses.push(path),
        }
    }
    losses
}

#[test]
fn format_1_checkpoint_keeps_every_stored_value_after_decoding() {
    let original = open_read_only(FORMAT_1_PATH.as_ref(), FileView::MainFileOnly).unwrap();
    let world = read_checkpoint(&original).unwrap();
    let copy = create_empty_database();
    write_first_checkpoint(&copy, &world).unwrap();

    let query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('game', 'journal')";
    let tables = read_rows(&original, query);
    assert!(!tables.is_empty());
    let mut losses = Vec::new();
    for row in tables {
        let Value::Text(table) = &row[0] else { panic!("a table name is not text: {row:?}") };
        let query = format!("SELECT * FROM {table} ORDER BY 1, 2");
        losses.extend(list_losses(&original, &copy, &query));
    }
    assert_eq!(losses, Vec::<String>::new());
}

#[test]
fn format_1_journal_keeps_every_stored_value_after_decoding() {
    let original = open_read_only(FORMAT_1_PATH.as_ref(), FileView::MainFileOnly).unwrap();
    let rows = read_rows(&original, "SELECT mark FROM journal");
    assert!(!rows.is_empty());
    let copy = create_empty_database();
    for row in &rows {
        let Value::Blob(bytes) = &row[0] else { panic!("a journal entry is not a blob: {row:?}") };
        let entry: JournalEntry = decode_named(bytes).unwrap();
        append_journal_entries(&copy, &[entry]).unwrap();
    }
    assert_eq!(list_losses(&original, &copy, "SELECT mark FROM journal"), Vec::<String>::new());
}
