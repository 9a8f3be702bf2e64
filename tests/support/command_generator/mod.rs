//! Seeded random commands, most of which refer to existing objects.
//!
//! The checksums in `tests/recorded` depend on the number and order of RNG draws, including draws whose value the
//! selected command does not use. In each `match` on `sample_below`, the width of an arm is its relative weight.

mod account;
mod tournament;
mod zoo;

use isozoo::{Command, Game};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::test_game::find_active_tournament;

/// A deterministic source of commands and values. A generated command can be invalid in the game's current state.
pub struct CommandGenerator {
    rng: Xoshiro256PlusPlus,
}

impl CommandGenerator {
    /// Creates a generator whose sequence depends only on `seed` and on the games that it is given.
    pub fn new(seed: u64) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Returns a uniform integer in `0..bound`.
    pub fn sample_below(&mut self, bound: i32) -> i32 {
        self.rng.random_range(0..bound)
    }

    /// Returns a uniformly chosen element of `items`, or `None`, without a draw, if `items` is empty.
    pub fn try_choose_item<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        let index = self.sample_below(items.len() as i32) as usize;
        Some(items[index].clone())
    }

    /// Returns a uniformly chosen element of `items`. Panics if `items` is empty.
    pub fn choose_item<T: Clone>(&mut self, items: &[T]) -> T {
        self.try_choose_item(items).unwrap()
    }

    /// Returns a zoo, account, store or tournament command. Store timestamps are relative to `wall_ms`.
    pub fn generate_any_command(&mut self, game: &Game, wall_ms: i64) -> Command {
        let active_tournament = find_active_tournament(game);
        match (self.sample_below(20), active_tournament) {
            (0..=2, _) => self.generate_account_command(game),
            (3, _) => self.generate_store_command(wall_ms),
            (4..=11, Some(tournament)) => self.generate_tournament_command(game, &tournament),
            (4, None) if self.sample_below(4) == 0 => self.generate_tournament_creation(game),
            _ => self.generate_zoo_command(game),
        }
    }

    fn choose_profile_id(&mut self, game: &Game) -> i32 {
        self.choose_item(&game.profiles().unwrap()).id
    }

    fn choose_shop_id(&mut self, game: &Game) -> Option<String> {
        self.try_choose_item(&game.shops().unwrap()).map(|shop| shop.id)
    }
}
