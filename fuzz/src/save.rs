//! A save input is one byte that selects a column, one that selects a row, and the new value of that cell.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, params};
use xxhash_rust::xxh3::xxh3_64;

const FIXTURE_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/recorded/release-0.1");
/// Between them, these fixtures have a row in every table of `COLUMNS`.
const FIXTURE_NAMES: [&str; 2] = ["killed", "tournament-turn"];

/// A column of encoded values.
struct Column {
    /// The index in `FIXTURE_NAMES` of the save in which it is mutated.
    fixture_index: usize,
    table: &'static str,
    name: &'static str,
}

const COLUMNS: [Column; 11] = [
    Column { fixture_index: 0, table: "world", name: "state" },
    Column { fixture_index: 0, table: "profiles", name: "account" },
    Column { fixture_index: 0, table: "profiles", name: "grounds" },
    Column { fixture_index: 0, table: "crowds", name: "bytes" },
    Column { fixture_index: 0, table: "membership", name: "state" },
    Column { fixture_index: 0, table: "journal", name: "mark" },
    Column { fixture_index: 0, table: "rules", name: "text" },
    Column { fixture_index: 1, table: "world", name: "state" },
    Column { fixture_index: 1, table: "entrants", name: "run" },
    Column { fixture_index: 1, table: "entrants", name: "award" },
    Column { fixture_index: 1, table: "turn", name: "moves" },
];

impl Column {
    /// Copies this column's fixture to `save_path`, and opens the copy.
    fn open_fixture_copy(&self, save_path: &Path) -> Connection {
        let fixture_path = format!("{FIXTURE_DIRECTORY}/{}.sqlite", FIXTURE_NAMES[self.fixture_index]);
        fs::copy(&fixture_path, save_path).expect("the fixture exists");
        fs::copy(format!("{fixture_path}-wal"), save_path.with_extension("sqlite-wal")).expect("the fixture has a log");
        let connection = Connection::open(save_path).expect("the copy opens");
        connection.pragma_update(None, "synchronous", "OFF").expect("the pragma is valid");
        connection
    }

    /// Returns the id and the value of each row.
    fn read_rows(&self, connection: &Connection) -> rusqlite::Result<Vec<(i64, Vec<u8>)>> {
        let mut select =
            connection.prepare(&format!("SELECT rowid, CAST({} AS BLOB) FROM {}", self.name, self.table))?;
        select.query_map([], |row| row.try_into())?.collect()
    }
}

/// Writes the save that `input` stands for to `save_path`, which must end in `.sqlite`. Returns false, and writes
/// nothing, if `input` is shorter than its two selectors.
pub fn write_save(input: &[u8], save_path: &Path) -> rusqlite::Result<bool> {
    let [column_selector, row_selector, value @ ..] = input else { return Ok(false) };
    let column = &COLUMNS[usize::from(*column_selector) % COLUMNS.len()];
    let connection = column.open_fixture_copy(save_path);
    let rows = column.read_rows(&connection)?;
    let (row_id, _) = rows[usize::from(*row_selector) % rows.len()];
    let value_type = if column.table == "rules" { "TEXT" } else { "BLOB" };
    let update = format!("UPDATE {} SET {} = CAST(? AS {value_type}) WHERE rowid = ?", column.table, column.name);
    connection.execute(&update, params![value, row_id])?;
    if column.table == "journal" {
        connection.execute("UPDATE journal SET digest = ? WHERE rowid = ?", [xxh3_64(value).cast_signed(), row_id])?;
    } else {
        // A NULL digest matches any checkpoint.
        connection.execute("UPDATE game SET digest = NULL", [])?;
    }
    Ok(true)
}

/// Returns one input for each cell, which leaves it unchanged. Overwrites `save_path`, which must end in `.sqlite`.
pub fn list_seed_inputs(save_path: &Path) -> rusqlite::Result<Vec<Vec<u8>>> {
    let mut inputs: Vec<Vec<u8>> = Vec::new();
    for (column_selector, column) in (0..).zip(&COLUMNS) {
        let rows = column.read_rows(&column.open_fixture_copy(save_path))?;
        for (row_selector, (_, value)) in (0..).zip(rows) {
            inputs.push([vec![column_selector, row_selector], value].concat());
        }
    }
    Ok(inputs)
}

/// Installs the panic hook and writes the seed corpus.
pub fn initialize_target() {
    // libFuzzer's hook aborts even on a panic that the library catches and reports as `SaveDamaged`.
    std::panic::set_hook(Box::new(|info| eprintln!("{info}")));
    let directory = tempfile::tempdir().expect("the temporary directory is writable");
    crate::write_seed_inputs(
        &list_seed_inputs(&directory.path().join("zoo.sqlite")).expect("the fixtures are readable"),
    );
}
