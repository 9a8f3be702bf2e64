//! A mutated checkpoint is refused or passes its audit. No journal is replayed, so it runs more inputs than `save`.

#![no_main]

use isozoo::{GameError, check_save};
use isozoo_fuzz::save;
use libfuzzer_sys::fuzz_target;
use rusqlite::Connection;

fuzz_target!(init: save::initialize_target(), |input: &[u8]| check_input(input));

fn check_input(input: &[u8]) {
    let directory = tempfile::tempdir().expect("the temporary directory is writable");
    let save_path = directory.path().join("zoo.sqlite");
    if !save::write_save(input, &save_path).expect("the fixture can be edited") {
        return;
    }
    let connection = Connection::open(&save_path).expect("the copy opens");
    connection.execute_batch("DELETE FROM journal").expect("the copy is writable");
    drop(connection);
    let result = check_save(save_path.to_string_lossy().into_owned());
    assert!(!matches!(result, Err(GameError::Internal { .. })), "the check failed with {result:?}");
}
