//! A mutated save is either refused, or imports into a game that plays on and passes its audit.

#![no_main]

use std::sync::{Arc, LazyLock, Mutex};

use isozoo::{Game, GameError, Moment, check_save};
use isozoo_fuzz::{NOW_MS, create_game, save};
use libfuzzer_sys::fuzz_target;

const PLAY_MS: i64 = 60_000;

/// A refused import changes nothing, so this game is replaced only after a successful one.
static GAME: LazyLock<Mutex<Arc<Game>>> = LazyLock::new(|| Mutex::new(create_game()));

fuzz_target!(init: save::initialize_target(), |input: &[u8]| check_input(input));

fn check_input(input: &[u8]) {
    let directory = tempfile::tempdir().expect("the temporary directory is writable");
    let save_path = directory.path().join("zoo.sqlite");
    if !save::write_save(input, &save_path).expect("the fixture can be edited") {
        return;
    }
    let save_path = save_path.to_string_lossy().into_owned();
    // The import limits the replay's effort, so it comes first: a valid journal may span years.
    let mut game = GAME.lock().expect("no earlier input panicked");
    if let Err(error) = game.import_save(save_path.clone()) {
        assert!(!matches!(error, GameError::Internal { .. }), "the import failed with {error:?}");
        return;
    }
    let game = std::mem::replace(&mut *game, create_game());
    check_save(save_path).expect("a save that imports is sound");
    game.advance_slice(Moment::utc(NOW_MS + PLAY_MS)).expect("an imported game advances");
    game.profiles().expect("an imported game lists its profiles");
    game.shops().expect("an imported game lists its shops");
    game.animals().expect("an imported game lists its animals");
    game.progress().expect("an imported game lists its goals");
    game.audit().expect("an imported game passes its audit");
}
