//! What the player sees after building, buying and investing, and when an input fails.

use isozoo::*;

use crate::support::{AppDriver, SECOND_MS, TestGame, create_path_command, fixtures};

fn create_funded_app() -> AppDriver {
    AppDriver::new(fixtures::create_funded_game(&[]))
}

#[test]
fn new_enclosure_sheet_offers_demolish_only_when_reopened() {
    let has_demolish_button = |app: &AppDriver| app.list_targets().iter().any(|target| target.label == "Demolish");
    let mut app = create_funded_app();
    app.press_targets(&["Build", "Enclosures", "Savanna enclosure"]);
    app.tap_tiles(&[(69, 121), (72, 124)]);
    app.press_targets(&["Build"]);
    let sheet_id = app.get_sheet_id().unwrap();
    assert!(matches!(sheet_id, SheetId::Enclosure { .. }));
    assert!(!has_demolish_button(&app));

    app.return_to_map();
    app.dispatch_action(sheet_id);
    assert!(has_demolish_button(&app));
}

#[test]
fn tool_bar_keeps_done_last_when_demolish_button_appears() {
    let mut app = create_funded_app();
    app.press_targets(&["Build", "Demolish"]);
    let unaimed_buttons = app.get_hud().tool.unwrap().buttons;
    app.tap_object(Picked::Tile { position: fixtures::STARTER_BENCH_POSITION });
    let aimed_buttons = app.get_hud().tool.unwrap().buttons;
    assert_eq!(aimed_buttons[0].emphasis, Emphasis::Destructive);
    assert_eq!(aimed_buttons.last(), unaimed_buttons.last());
    assert_eq!(aimed_buttons.last().unwrap().action, Action::PutDown);
}

#[test]
fn bought_animal_is_shown_on_map_and_back_returns_to_market() {
    let mut app = create_funded_app();
    let market = SheetId::Market { enclosure: app.game.enclosures().unwrap()[0].id };
    app.dispatch_action(market.clone());
    app.stage.look_at(Position::new(100, 100), None).unwrap();
    app.press_targets(&["Rabbit > Buy"]);
    let animal_id = app.game.animals().unwrap().iter().map(|animal| animal.id).max().unwrap();
    let animal = Picked::Animal { id: animal_id };
    assert_eq!(app.get_sheet().style.subject, Some(animal.clone()));

    app.run_frame(SECOND_MS);
    let position = app.stage.find_position(animal).unwrap().unwrap();
    let center = app.stage.center().unwrap();
    assert!(center.x.abs_diff(position.x) + center.y.abs_diff(position.y) <= 2, "{center:?} is far from {position:?}");
    app.press_targets(&["Back"]);
    assert_eq!(app.get_sheet_id(), Some(market));
}

#[test]
fn invest_slider_has_round_steps_for_every_balance() {
    for (wallet, expected_step) in [(35, 10), (1000, 10), (3456, 100), (7_654_321, 100_000)] {
        let setup = NewGame { wallet: Some(wallet), ..NewGame::new(7, "Ada") };
        let mut app = AppDriver::new(TestGame::create_in_memory(setup, None));
        app.dispatch_action(SheetId::Invest);
        let range = app.get_sheet().blocks.iter().find_map(|block| match *block {
            Block::Dial { min, max, step, .. } => Some(DialRange { min, max, step }),
            _ => None,
        });
        assert_eq!(range, Some(DialRange { min: expected_step, max: wallet, step: expected_step }));
    }
}

#[test]
fn invest_sheet_closes_after_investment_but_not_after_cancel() {
    let mut app = create_funded_app();
    let finances = SheetId::Finances { book: Book::Wallet };
    app.dispatch_action(finances.clone());
    app.press_targets(&["Invest in the zoo", "Invest", "Not now"]);
    assert_eq!(app.get_sheet_id(), Some(SheetId::Invest));
    app.press_targets(&["Invest", "Invest"]);
    assert_eq!(app.get_sheet_id(), Some(finances));
    assert_eq!(app.game.get_ledger_total(Book::Wallet, EntryKind::Investment), -100);
}

#[test]
fn recenter_button_brings_zoo_back_into_view() {
    let mut app = fixtures::create_starter_app();
    app.stage.look_at(Position::new(5, 5), None).unwrap();
    app.dispatch_action(app.get_hud().recenter.action);
    let shop_id = fixtures::get_first_shop_id(&app.game);
    app.tap_object(Picked::Shop { id: shop_id.clone() });
    assert_eq!(app.get_sheet_id(), Some(SheetId::Shop { id: shop_id }));
}

#[test]
fn failed_write_on_second_tap_shows_notice_and_keeps_tool() {
    let mut app = AppDriver::new(TestGame::create_on_disk(NewGame::new(7, "Ada"), None));
    app.press_targets(&["Build", "Gift shop"]);
    app.tap_tiles(&[(65, 123)]);
    let shop_count = app.game.get_stat(Stat::Shops);
    let connection = rusqlite::Connection::open(app.game.get_save_path()).unwrap();
    let create_trigger =
        "CREATE TRIGGER write_failure BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'injected failure'); END";
    connection.execute_batch(create_trigger).unwrap();

    let point = app.stage.screen_point(Picked::Tile { position: Position::new(65, 123) }).unwrap().unwrap();
    app.screen.tap(point.x, point.y).unwrap();
    let hud = app.get_hud();
    assert_eq!(hud.notices.last().map(|notice| notice.item.tone), Some(Tone::Bad));
    assert!(hud.tool.is_some());
    assert_eq!(app.game.get_stat(Stat::Shops), shop_count);
}

#[test]
fn guide_step_counts_new_shop_only_once_path_reaches_it() {
    let mut app = create_funded_app();
    app.dispatch_action(SheetId::Shop { id: fixtures::get_first_shop_id(&app.game) });
    app.press_targets(&["Close", "Collect"]);
    app.game.build_shop(ShopKind::Gifts, 68, 124);
    assert_eq!(app.get_hud().guide.unwrap().tone, Tone::Plain);
    let error = app.game.expect_error(Command::ClaimGoal { goal: "build_a_shop".to_owned() });
    assert_eq!(error, GameError::GoalNotReached { required: 3, current: 2 });

    app.game.expect_success(create_path_command(&[(65, 124), (67, 124)]));
    app.press_targets(&["Collect"]);
}
