//! End-to-end sessions whose only input is map taps and presses on visible controls.

use isozoo::*;

use crate::support::{AppDriver, SECOND_MS, TestGame, fixtures};

/// Asserts that the guide shows `expected_title`, runs `perform_input`, waits for the goal and collects its reward.
#[track_caller]
fn complete_guide_step(app: &mut AppDriver, expected_title: &str, perform_input: impl FnOnce(&mut AppDriver)) {
    let guide_title = app.get_hud().guide.map(|step| step.title);
    assert_eq!(guide_title.as_deref(), Some(expected_title));
    perform_input(app);
    app.return_to_map();
    app.wait_until(2 * SECOND_MS, |app| app.get_hud().guide.unwrap().tone == Tone::Good);
    app.press_targets(&["Collect"]);
}

/// Advances time until the zoo's income enables the target of `selector`, then presses it.
#[track_caller]
fn press_when_affordable(app: &mut AppDriver, selector: &str) {
    app.wait_until(5 * SECOND_MS, |app| app.find_target(selector).refusal.is_none());
    app.press_targets(&[selector]);
}

fn complete_guide(app: &mut AppDriver) {
    let shop_id = fixtures::get_first_shop_id(&app.game);
    let rabbit_enclosure_id = app.game.enclosures().unwrap()[0].id;
    complete_guide_step(app, "Meet your shops", |app| app.tap_object(Picked::Shop { id: shop_id }));
    complete_guide_step(app, "Open a new shop", |app| {
        app.press_targets(&["Show me", "Gift shop"]);
        app.tap_tiles(&[(64, 123)]);
        assert_eq!(app.find_target("Build").refusal.as_deref(), Some("Something is in the way."));
        app.tap_tiles(&[(65, 123), (65, 123)]);
        assert_eq!(app.get_hud().tool, None);
    });
    complete_guide_step(app, "Ring the till", |_| {});
    complete_guide_step(app, "Grow a shop", |app| {
        app.press_targets(&["Show me"]);
        press_when_affordable(app, "Upgrade");
    });
    complete_guide_step(app, "A new friend", |app| {
        app.tap_object(Picked::Enclosure { id: rabbit_enclosure_id });
        app.press_targets(&["Buy animals"]);
        press_when_affordable(app, "Rabbit > Buy");
    });
    complete_guide_step(app, "Make it welcoming", |app| app.press_targets(&["Show me", "Flower bed", "Place"]));
    complete_guide_step(app, "Back your zoo", |app| {
        app.press_targets(&["Show me"]);
        app.enter_value("Amount", InputValue::Number { value: 150 });
        app.press_targets(&["Invest", "Invest"]);
    });
    complete_guide_step(app, "Room for more", |app| {
        app.press_targets(&["Show me", "Savanna enclosure"]);
        app.tap_tiles(&[(69, 121), (72, 124)]);
        press_when_affordable(app, "Build");
        assert_eq!(app.get_sheet().title, "Savanna enclosure");
    });
    complete_guide_step(app, "Something new to see", |app| {
        app.press_targets(&["Show me"]);
        press_when_affordable(app, "Zebra > Buy");
    });
    complete_guide_step(app, "A helping hand", |app| {
        app.press_targets(&["Show me"]);
        press_when_affordable(app, "Cleaner > Hire");
    });
    complete_guide_step(app, "Eureka!", |app| {
        app.press_targets(&["Show me"]);
        press_when_affordable(app, "Gardening > Start");
    });
    assert_eq!(app.get_hud().guide, None);
}

#[test]
fn new_player_completes_guide_buys_skin_and_finishes_tournament() {
    let mut app = fixtures::create_starter_app();
    complete_guide(&mut app);
    assert_eq!(app.game.get_ledger_total(Book::Wallet, EntryKind::Investment), -150);

    let shop_id = fixtures::get_first_shop_id(&app.game);
    app.tap_object(Picked::Shop { id: shop_id.clone() });
    app.press_targets(&["Skin", "Meadow", "Buy", "Buy", "Back", "Meadow", "Close"]);
    assert_eq!(app.game.shop(shop_id).unwrap().skin.as_deref(), Some("meadow"));

    app.press_targets(&["Menu", "Players"]);
    app.submit_text("Create", "Bo");
    app.press_targets(&["Close", "Tournaments", "Host a tournament"]);
    app.enter_value("Entry fee", InputValue::Number { value: 30 });
    app.press_targets(&["Heatwave", "Open the lobby", "Bo > Join", "Novice"]);
    app.press_targets(&["Start the tournament", "Start the tournament"]);

    // Ada builds one shop and lets her turn expire. Bo makes no move, so he must score less.
    app.press_targets(&["Ada > Start my turn", "Build", "Drinks stand", "Build"]);
    assert_eq!(app.game.turn().unwrap().unwrap().moves_left, MAX_MOVES - 1);
    app.wait_until(5 * SECOND_MS, |app| app.get_sheet_id().is_some());
    app.press_targets(&["Bo > Start my turn", "Bo", "Skip to the end", "Skip to the end"]);
    app.wait_until(SECOND_MS, |app| app.get_sheet().title == "Results");

    let results = app.game.tournament().unwrap().unwrap();
    let get_score = |name| results.standings.iter().find(|standing| standing.name == name).unwrap().score;
    assert!(get_score("Ada") > get_score("Bo"));
    assert_eq!(results.pool, 60);
    assert_eq!(results.arena.challenge, Challenge::Heatwave);
    assert!(app.game.get_ledger_total(Book::Wallet, EntryKind::Prize) > 0);
    app.game.audit().unwrap();
}

#[test]
fn shared_challenge_message_is_accepted_on_another_device_unless_truncated() {
    let mut sender = fixtures::create_finished_tournament();
    sender.press_targets(&["Ada > Challenge a friend"]);
    let last_request = sender.host_requests.pop();
    let Some(HostRequest::Share { text: message }) = last_request else {
        panic!("expected a Share request, found {last_request:?}");
    };

    let score = sender.game.verify_code(message.clone()).unwrap().score;
    assert!(message.replace(',', "").contains(&format!("my score of {score} ")), "{message}");

    let mut recipient = AppDriver::new(TestGame::create_starter(99));
    recipient.press_targets(&["Tournaments", "Challenge a friend"]);
    let truncated_message = &message[..message.len() - 9];
    recipient.submit_text("Take the challenge", truncated_message);
    let notice_titles = recipient.get_notice_titles();
    assert!(notice_titles[0].contains("damaged"), "{notice_titles:?}");
    recipient.submit_text("Take the challenge", &format!("{message}. Good luck!"));
    recipient.assert_screen_contains("From a challenge code");
}
