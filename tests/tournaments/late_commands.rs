//! A command that is meant for one zoo never acts on another.

use isozoo::TournamentMode::FreeForAll;
use isozoo::*;

use crate::support::*;

const TURN_MS: i64 = 4 * MINUTE_MS;
const LATE_COMMAND_WINDOW_MS: i64 = 5 * SECOND_MS;

/// Creates an on-disk game with a started tournament whose arena has the seed of the home zoo.
fn create_game_before_turn() -> TestGame {
    let game = create_saved_game_with_profiles(2);
    game.start_tournament(create_tournament_command(FreeForAll, Challenge::Takings, 0, 1), 2, &[]);
    game
}

/// Hires an employee in the visible zoo, and returns commands that name each of its objects by id.
fn list_commands_with_ids(game: &TestGame) -> Vec<Command> {
    let mut commands = vec![Command::DismissStaff { staff: game.hire_staff(Role::Keeper) }];
    commands.extend(game.animals().unwrap().iter().map(|animal| Command::RehomeAnimal { animal: animal.id }));
    commands.extend(game.shops().unwrap().into_iter().map(|shop| Command::UpgradeShop { id: shop.id }));
    for enclosure in game.enclosures().unwrap() {
        commands.push(Command::EnrichEnclosure { enclosure: enclosure.id });
    }
    commands
}

/// Asserts that `check` and `perform` reject each of `commands` with one of `error_codes`, and change nothing.
#[track_caller]
fn assert_all_rejected(game: &TestGame, commands: &[Command], error_codes: &[&str]) {
    let checksum = game.checksum().unwrap();
    for command in commands {
        let error = game.expect_error(command.clone());
        assert!(error_codes.contains(&error.code().as_str()), "{command:?}: {error:?}");
        assert_eq!(game.check(command.clone()), Err(error));
    }
    assert_eq!(game.checksum().unwrap(), checksum);
}

#[test]
fn command_with_arena_id_never_acts_on_home_zoo() {
    let mut game = create_game_before_turn();
    game.expect_success(Command::BeginTurn);
    let arena_commands = list_commands_with_ids(&game);
    game.advance_by(TURN_MS);
    assert_all_rejected(&game, &arena_commands, &["ZOO_CHANGED"]);
    game.advance_by(MINUTE_MS);
    assert_all_rejected(&game, &arena_commands, &["NOT_FOUND"]);

    game.expect_success(Command::BeginTurn);
    game.expect_success(Command::FinishTurn);
    assert_all_rejected(&game, &arena_commands, &["NOT_FOUND"]);
}

#[test]
fn command_with_home_id_never_acts_on_arena() {
    let game = create_game_before_turn();
    let home_commands = list_commands_with_ids(&game);
    game.expect_success(Command::BeginTurn);
    assert_all_rejected(&game, &home_commands, &["ZOO_CHANGED", "NOT_FOUND"]);
}

#[test]
fn command_without_id_is_refused_for_five_seconds_after_timeout_even_across_restarts() {
    let mut game = create_game_before_turn();
    let Position { x, y } = game.shops().unwrap()[0].position;
    let commands = [Command::Demolish { x, y }, Command::SetTicketPrice { price: 1 }];
    game.expect_success(Command::BeginTurn);
    game.advance_by(TURN_MS + LATE_COMMAND_WINDOW_MS - 1);
    assert_all_rejected(&game, &commands, &["ZOO_CHANGED"]);
    game.reopen_save();
    assert_all_rejected(&game, &commands, &["ZOO_CHANGED"]);

    game.advance_by(1);
    for command in commands {
        game.expect_success(command);
    }
}

#[test]
fn next_turn_accepts_moves_immediately_after_timeout() {
    let mut game = create_game_before_turn();
    game.expect_success(Command::BeginTurn);
    game.advance_by(TURN_MS);
    game.play_turn(BEST_STRATEGY);
    game.expect_success(Command::SetTicketPrice { price: 1 });
}
