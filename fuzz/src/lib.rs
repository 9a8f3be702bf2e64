//! Converts between fuzz inputs and the saves and challenge codes that they stand for. Digests are made to match, so
//! that a mutation reaches the decoders behind them.

pub mod code;
pub mod save;

use std::path::PathBuf;
use std::sync::Arc;

use isozoo::{Game, Moment, NewGame};

/// A Unix time shortly after the last one in the save that is mutated.
pub const NOW_MS: i64 = 1_798_886_700_000;

/// Creates a starter game in memory at [`NOW_MS`].
pub fn create_game() -> Arc<Game> {
    Game::create(None, NewGame::new(1, "Ada"), Moment::utc(NOW_MS), None).expect("the setup is valid")
}

/// Writes `inputs` to the corpus directory, which is the target's first argument. Does nothing if that argument is not a
/// directory, as when one input is reproduced.
pub fn write_seed_inputs(inputs: &[Vec<u8>]) {
    let Some(corpus_directory) = std::env::args_os().nth(1).map(PathBuf::from).filter(|path| path.is_dir()) else {
        return;
    };
    for (index, input) in inputs.iter().enumerate() {
        std::fs::write(corpus_directory.join(format!("seed-{index}")), input).expect("the corpus is writable");
    }
}
