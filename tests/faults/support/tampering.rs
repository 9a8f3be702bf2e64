//! Modifies a closed save and clears or recomputes its digests, so that only validation can detect the change.

use rmpv::Value;
use rusqlite::Connection;

/// A column of the save's schema.
#[derive(Clone, Copy)]
pub struct Column {
    pub table: &'static str,
    pub name: &'static str,
}

impl Column {
    pub const fn new(table: &'static str, name: &'static str) -> Self {
        Self { table, name }
    }
}

pub const ZOO_BLOB: Column = Column::new("profiles", "grounds");
pub const CROWD_BLOB: Column = Column::new("crowds", "bytes");
pub const WORLD_BLOB: Column = Column::new("world", "state");
pub const MEMBERSHIP_BLOB: Column = Column::new("membership", "state");

/// Executes `sql` on the save.
pub fn tamper_with_sql(save_path: &str, sql: &str) {
    let connection = Connection::open(save_path).unwrap();
    connection.execute_batch(&format!("{sql}; UPDATE game SET digest = NULL")).unwrap();
}

/// Replaces the blob in `column` of its table's first row by the result of `transform`.
pub fn tamper_with_bytes(save_path: &str, column: Column, transform: impl FnOnce(Vec<u8>) -> Vec<u8>) {
    let Column { table, name } = column;
    let connection = Connection::open(save_path).unwrap();
    let select_first_row = format!("SELECT rowid, {name} FROM {table} LIMIT 1");
    let (row_id, bytes): (i64, Vec<u8>) = connection.query_row(&select_first_row, [], |row| row.try_into()).unwrap();
    let bytes = transform(bytes);
    connection.execute(&format!("UPDATE {table} SET {name} = ? WHERE rowid = ?"), (&bytes, row_id)).unwrap();
    if table == "journal" {
        let digest = xxhash_rust::xxh3::xxh3_64(&bytes) as i64;
        connection.execute("UPDATE journal SET digest = ? WHERE rowid = ?", [digest, row_id]).unwrap();
    }
    connection.execute_batch("UPDATE game SET digest = NULL").unwrap();
}

/// Applies `mutate` to the decoded MessagePack value in `column` of its table's first row.
pub fn tamper_with_value(save_path: &str, column: Column, mutate: impl FnOnce(&mut Value)) {
    tamper_with_bytes(save_path, column, |bytes| {
        let mut value = rmpv::decode::read_value(&mut &bytes[..]).unwrap();
        mutate(&mut value);
        let mut encoded_bytes = Vec::new();
        rmpv::encode::write_value(&mut encoded_bytes, &value).unwrap();
        encoded_bytes
    });
}

/// Returns the elements of an array with their indices, or the values of a map with their keys.
pub fn list_children(value: &mut Value) -> Vec<(String, &mut Value)> {
    match value {
        Value::Array(items) => items.iter_mut().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Map(fields) => fields.iter_mut().map(|(key, field)| (key.to_string().replace('"', ""), field)).collect(),
        _ => Vec::new(),
    }
}

/// Returns the descendant of `root` at `path`, a list of keys and indices separated by `/`.
pub fn get_descendant<'a>(root: &'a mut Value, path: &str) -> &'a mut Value {
    let mut value = root;
    for segment in path.split('/') {
        let child = list_children(value).into_iter().find(|(key, _)| key == segment);
        value = child.unwrap_or_else(|| panic!("`{segment}` of `{path}` does not exist")).1;
    }
    value
}
