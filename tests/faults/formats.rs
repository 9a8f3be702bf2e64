//! Saves of an earlier format, of a later release, and with a schema that is not ours.

use isozoo::*;
use rusqlite::Connection;

use crate::support::*;

fn read_format(path: &str) -> i32 {
    Connection::open(path).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// Returns the errors of loading, checking and importing the save on `disk`. Asserts that they change no file.
fn collect_reader_errors(disk: &TestDisk) -> [GameError; 3] {
    let files = disk.read_files();
    let errors = [
        disk.load_game().map(drop).unwrap_err(),
        check_save(disk.get_save_path()).unwrap_err(),
        TestGame::create_sandbox(1).import_save(disk.get_save_path()).unwrap_err(),
    ];
    assert!(disk.read_files() == files);
    errors
}

#[test]
fn format_1_save_is_migrated_after_a_copy_is_kept() {
    let disk = TestDisk::new(&create_format_1_files());
    let expected_report = check_save(disk.get_save_path()).unwrap();
    assert_eq!(read_format(&disk.get_save_path()), 1);
    disk.load_game().unwrap().shut_down().unwrap();
    assert_eq!(read_format(&disk.get_save_path()), 2);
    assert_eq!(check_save(disk.get_save_path()).unwrap().coins, expected_report.coins);
    assert_eq!(read_format(&disk.get_path("zoo.format-1")), 1);
    assert_eq!(check_save(disk.get_path("zoo.format-1")), Ok(expected_report));
}

#[test]
fn migration_does_not_hide_a_wrong_digest() {
    let disk = TestDisk::new(&create_format_1_files());
    Connection::open(disk.get_save_path()).unwrap().execute_batch("UPDATE profiles SET name = name || 'x'").unwrap();
    assert_eq!(collect_reader_errors(&disk).map(|error| error.code()), ["SAVE_DAMAGED"; 3]);
}

#[test]
fn save_that_names_an_unknown_variant_is_too_new_and_is_not_recovered() {
    let tamper_functions: [fn(&str); 3] = [
        |path| {
            tamper_with_value(path, ZOO_BLOB, |zoo| {
                *get_descendant(zoo, "enclosures/0/animals/0/species") = "dodo".into();
            });
        },
        |path| {
            let journal_column = Column::new("journal", "mark");
            tamper_with_value(path, journal_column, |entry| *get_descendant(entry, "command/do") = "fly".into());
        },
        |path| tamper_with_sql(path, "UPDATE entries SET kind = 'lottery' WHERE number = 1"),
    ];
    let files = create_killed_game_files();
    for tamper in tamper_functions {
        let disk = TestDisk::new(&files);
        tamper(&disk.get_save_path());
        assert_eq!(collect_reader_errors(&disk).map(|error| error.code()), ["SAVE_TOO_NEW"; 3]);
    }
}

#[test]
fn file_with_a_foreign_schema_is_rejected_before_any_row_is_read() {
    /// Enough for the header and the schema in each attempt of each reader. `ROWS` alone takes 2,000 pages.
    const MAX_READ_COUNT: usize = 300;
    const ROWS: &str = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2000)";
    let export_bytes = create_killed_game_files()[EXPORT_NAME].clone();
    for sql in [
        format!(
            "CREATE TABLE extra (a, padding); {ROWS} INSERT INTO extra SELECT 4000000, zeroblob(3000) FROM n;
             ALTER TABLE extra ADD COLUMN b AS (length(hex(zeroblob(a))))"
        ),
        // SQLite reads this table while it loads a schema.
        format!("ANALYZE; {ROWS} INSERT INTO sqlite_stat1 SELECT 'world', NULL, zeroblob(3000) FROM n"),
        "ALTER TABLE world ADD COLUMN extra INTEGER AS (length(hex(zeroblob(id * 4000000))))".to_owned(),
        "CREATE INDEX extra ON entries (hex(subject))".to_owned(),
        "CREATE TRIGGER extra AFTER UPDATE ON game BEGIN DELETE FROM journal; END".to_owned(),
        "CREATE VIEW extra AS SELECT 1".to_owned(),
        "PRAGMA writable_schema = ON;
         INSERT INTO sqlite_schema VALUES ('table', 'extra', 'extra', 0, 'CREATE VIRTUAL TABLE extra USING fts5(a)')"
            .to_owned(),
    ] {
        let source = TestDisk::new(&Files::from([(SAVE_NAME.to_owned(), export_bytes.clone())]));
        Connection::open(source.get_save_path()).unwrap().execute_batch(&sql).unwrap();
        let disk = TestDisk::new(&source.read_files());
        for error in collect_reader_errors(&disk) {
            assert!(
                matches!(&error, GameError::SaveDamaged { detail } if detail.contains("schema differs")),
                "{error}"
            );
        }
        let read_count = disk.get_operation_count(OperationKind::Read);
        assert!(read_count < MAX_READ_COUNT, "{read_count} reads after {sql}");
    }
}
