//! Records challenge codes, and checks their rejection.

use isozoo::TournamentMode::FreeForAll;
use isozoo::*;

use super::TurnStrategy::BuildShop;
use super::{TestGame, create_game_with_profiles, create_tournament_command};

/// A finished turn's challenge code and the score that it claims.
pub struct RecordedRun {
    pub code: String,
    pub score: i64,
}

/// Plays a whole turn with irregular delays, an undo, a redo and the adviser's commands.
pub fn record_run(challenge: Challenge) -> RecordedRun {
    let mut game = create_game_with_profiles(2);
    let create_open_shop_command = |game: &TestGame| Command::OpenShop { id: game.shops().unwrap().remove(0).id };
    game.start_tournament(create_tournament_command(FreeForAll, challenge, 50, 21), 2, &[]);
    game.expect_success(Command::BeginTurn);
    game.advance_by(1234);
    game.apply_strategy(BuildShop { upgrade_count: 1 });
    game.expect_success(Command::Undo);
    game.expect_success(Command::Redo);
    game.expect_success(create_open_shop_command(&game));
    assert_eq!(game.challenge_code(1, 1).unwrap_err(), GameError::RunNotFinished);
    while game.turn().unwrap().is_some() {
        if let Some(advice) = game.advice().unwrap().into_iter().find(|advice| advice.affordable) {
            game.expect_success(advice.command);
        }
        game.advance_by(4_000);
        // The turn may have ended during the delay, so this command may be refused.
        let _ = game.perform(create_open_shop_command(&game));
        game.advance_by(5_871);
    }
    RecordedRun { code: game.challenge_code(1, 1).unwrap(), score: game.get_standing(1).score }
}

/// Asserts that `verify_code` and `AcceptChallenge` reject `code` with the same error, and returns it.
#[track_caller]
pub fn expect_code_error(recipient: &TestGame, code: &str) -> GameError {
    let error = recipient.verify_code(code.to_owned()).unwrap_err();
    assert_eq!(recipient.expect_error(Command::AcceptChallenge { code: code.to_owned() }), error);
    error
}
