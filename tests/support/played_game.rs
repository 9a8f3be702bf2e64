//! A save whose state covers every subsystem, produced by random commands.

use isozoo::*;

use super::command_generator::CommandGenerator;
use super::test_game::{TestGame, find_active_tournament};
use super::time::{MINUTE_MS, SECOND_MS};

const MIN_COMMAND_COUNT: usize = 400;

/// Creates a game on disk and plays it with random commands from `seed`. The result has at least one past tournament
/// and no active one, its first profile is selected, and it is midday in the zoo.
pub fn create_played_game(seed: u64) -> TestGame {
    let setup = NewGame { coins: Some(200_000), wallet: Some(20_000), ..NewGame::new(seed as i64, "Ada") };
    let mut game = TestGame::create_on_disk(setup, None);
    let mut generator = CommandGenerator::new(seed);
    for command_count in 0.. {
        game.advance_by(generator.choose_item(&[0, SECOND_MS, 20 * SECOND_MS, MINUTE_MS]));
        if command_count >= MIN_COMMAND_COUNT && has_only_past_tournaments(&game) {
            break;
        }
        // Many random commands are invalid in the current state.
        let _ = game.perform(generator.generate_any_command(&game, game.now_ms));
    }
    let first_profile = game.profiles().unwrap()[0].id;
    game.expect_success(Command::SwitchProfile { profile: first_profile });
    game.advance_to_midday();
    game
}

fn has_only_past_tournaments(game: &Game) -> bool {
    find_active_tournament(game).is_none() && !game.past_tournaments(None).unwrap().is_empty()
}
