//! A control that was built for one zoo, and is pressed after another zoo has become visible.

use isozoo::*;

use crate::support::{AppDriver, MINUTE_MS, fixtures};

/// Presses `action` before any frame has run, and asserts that it is refused and leaves the visible zoo unchanged.
#[track_caller]
fn assert_press_is_refused(app: &AppDriver, action: Action) {
    let checksum = app.game.checksum().unwrap();
    app.screen.press(action, None).unwrap();
    assert_eq!(app.game.checksum().unwrap(), checksum);
    assert!(app.get_notice_titles().contains(&GameError::ZooChanged.to_string()), "{:?}", app.get_notice_titles());
}

#[test]
fn press_after_profile_switch_or_turn_change_is_refused_until_a_sheet_is_opened() {
    let scenarios = [
        (fixtures::create_tournament_lobby(), Command::SwitchProfile { profile: 2 }),
        (fixtures::create_started_tournament(), Command::BeginTurn),
        (fixtures::create_active_turn(), Command::FinishTurn),
    ];
    for (mut app, transition) in scenarios {
        let action = Action::Perform { command: Command::SetTicketPrice { price: 3 } };
        app.dispatch_action(SheetId::Gate);
        app.game.expect_success(transition);
        assert_press_is_refused(&app, action.clone());

        app.dispatch_action(SheetId::Gate);
        let checksum = app.game.checksum().unwrap();
        app.dispatch_action(action);
        assert_ne!(app.game.checksum().unwrap(), checksum);
    }
}

#[test]
fn ghost_of_arena_is_not_placed_in_home_zoo_after_long_suspension() {
    let mut app = fixtures::create_active_turn();
    let position = app.game.shops().unwrap()[0].position;
    app.dispatch_action(Tool::Demolish);
    app.stage.aim(Area { start: position, end: position }).unwrap();
    app.game.advance_by(10 * MINUTE_MS);
    assert_press_is_refused(&app, Action::Place);
}
