//! Traverses the sheets that the HUD and the map lead to, and checks that the UI offers every command.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use isozoo::*;

use crate::support::controls::list_sheet_items;
use crate::support::source_files::{get_variant_name, read_variant_names};
use crate::support::{AppDriver, TestGame, fixtures};

/// Sheets of one `SheetId` variant differ only in their subject, so the traversal samples this many of each.
const MAX_SHEETS_PER_VARIANT: usize = 8;
/// Characters that occur in a missing-message marker, an unformatted argument or an untranslated key.
const UNLOCALIZED_CHARACTERS: [char; 3] = ['⟦', '{', '_'];

#[test]
fn every_player_command_is_reachable_and_every_visited_sheet_is_localized() {
    let guest_app = fixtures::create_tournament_lobby();
    guest_app.game.expect_success(Command::SwitchProfile { profile: 2 });
    let daily_challenge_app = fixtures::create_starter_app();
    daily_challenge_app.game.expect_success(Command::CreateDailyChallenge { fee: 0 });
    let apps = [
        fixtures::create_thriving_zoo(),
        fixtures::create_neglected_zoo(),
        fixtures::create_grant_eligible_zoo(),
        fixtures::create_zoo_with_past_season_theme(0),
        AppDriver::new(TestGame::create_sandbox(1)),
        fixtures::create_tournament_lobby(),
        guest_app,
        daily_challenge_app,
        fixtures::create_started_tournament(),
        fixtures::create_active_turn(),
        fixtures::create_finished_tournament(),
    ];
    let mut reached_commands: BTreeSet<String> = apps.iter().flat_map(collect_offered_commands).collect();

    // The traversal cannot see commands that need a map tool, a text field or a side effect, so these are executed.
    let mut app = AppDriver::new(fixtures::create_funded_game(&[]));
    reached_commands.extend(execute_tool_commands(&mut app));
    reached_commands.extend(execute_form_commands(&mut app));
    reached_commands.insert(execute_settlement_command());

    let all_commands = read_variant_names("src/model", "Command");
    let unreached_commands: Vec<_> = all_commands.difference(&reached_commands).collect();
    // The app sends these two in reply to the store requests that `notifications` tests.
    assert_eq!(unreached_commands, ["StoreSnapshot", "StoreUpdate"]);
}

/// Visits sheets breadth first and validates each in every language. Returns the variant names of the commands that
/// enabled controls offer, without executing any.
fn collect_offered_commands(app: &AppDriver) -> BTreeSet<String> {
    let mut command_names = BTreeSet::new();
    let mut discovered_sheets = Vec::new();
    let mut sheet_count_by_variant = BTreeMap::<String, usize>::new();
    let mut pending_routes = VecDeque::from([Vec::new()]);
    while let Some(route) = pending_routes.pop_front() {
        navigate_route(app, &route);
        for &language in Language::ALL {
            app.screen.set_settings(PlayerSettings::new(language)).unwrap();
            assert_screen_is_valid(app);
        }
        let enabled_targets = app.list_targets().into_iter().filter(|target| target.refusal.is_none());
        for target in enabled_targets {
            match &target.action {
                Action::Perform { command } | Action::Conclude { command } => {
                    command_names.insert(get_variant_name(command));
                }
                Action::Open { sheet } | Action::Swap { sheet } if !discovered_sheets.contains(sheet) => {
                    discovered_sheets.push(sheet.clone());
                    let sheet_count = sheet_count_by_variant.entry(get_variant_name(sheet)).or_default();
                    *sheet_count += 1;
                    if *sheet_count <= MAX_SHEETS_PER_VARIANT {
                        let mut extended_route = route.clone();
                        extended_route.push(target.action);
                        pending_routes.push_back(extended_route);
                    }
                }
                _ => {}
            }
        }
    }
    command_names
}

/// Presses the actions of `route`, starting from the HUD. Sets the last sheet's amount slider, if it has one, so that
/// the button that depends on it is enabled.
fn navigate_route(app: &AppDriver, route: &[Action]) {
    app.screen.press(Action::Dismiss, None).unwrap();
    for action in route {
        app.screen.press(action.clone(), None).unwrap();
    }
    let slider_action = Action::from(InputId::Amount);
    if app.list_targets().iter().any(|target| target.action == slider_action) {
        app.screen.press(slider_action, Some(InputValue::Number { value: 15 })).unwrap();
    }
}

/// Asserts that every sprite on screen exists, every text is localized and every target has both labels.
fn assert_screen_is_valid(app: &AppDriver) {
    let transcript = app.format_screen();
    let mut visible_text = String::new();
    // The transcript writes artwork as `<sprite sprite #tint>`.
    for segment in transcript.split('<') {
        let Some((artwork, text)) = segment.split_once('>') else {
            visible_text += segment;
            continue;
        };
        visible_text += text;
        for sprite_name in artwork.split(' ').filter(|part| !part.starts_with('#')) {
            let sprite = atlas_sprite(sprite_name.to_owned()).unwrap();
            assert!(sprite.is_some(), "the atlas has no sprite `{sprite_name}`, used in:\n{transcript}");
        }
    }
    assert!(!visible_text.contains(UNLOCALIZED_CHARACTERS), "unlocalized text in:\n{transcript}");
    for target in app.list_targets() {
        let accessibility_label = &target.accessibility_label;
        assert!(!accessibility_label.contains(UNLOCALIZED_CHARACTERS), "unlocalized {target:?} in:\n{transcript}");
        assert!(!target.label.is_empty(), "{target:?} has no label in:\n{transcript}");
        assert!(!accessibility_label.is_empty(), "{target:?} has no accessibility label in:\n{transcript}");
    }
}

/// Uses every map tool once. Returns the variant names of the commands that they executed.
fn execute_tool_commands(app: &mut AppDriver) -> Vec<String> {
    let mut command_names = vec![
        apply_tool(app, &["Build", "Gift shop"], &[(65, 123)]),
        apply_tool(app, &["Build", "Comfort and decor", "Bench"], &[(65, 124)]),
        apply_tool(app, &["Build", "Enclosures", "Desert enclosure"], &[(69, 122), (71, 124)]),
        apply_tool(app, &["Build", "Paths and ground", "Path"], &[(58, 121), (58, 124)]),
        apply_tool(app, &["Build", "Paths and ground", "Pond"], &[(60, 125), (61, 126)]),
        apply_tool(app, &["Build", "Paths and ground", "Jungle"], &[(57, 125), (58, 126)]),
        apply_tool(app, &["Build", "Move"], &[(68, 121), (67, 123)]),
        apply_tool(app, &["Build", "Demolish"], &[(58, 124)]),
        apply_tool(app, &["Build", "Land", "Choose on the map"], &[(64, 110)]),
    ];

    app.press_targets(&["Menu", "Around the zoo", "Staff"]);
    let employee_name = list_sheet_items(&app.get_sheet())[0].title.clone();
    command_names.push(apply_tool(app, &[&employee_name, "Set the zone"], &[(58, 116), (66, 122)]));

    app.press_targets(&["Build", "Demolish"]);
    drag_between_tiles(app, Position::new(58, 121), Position::new(58, 123));
    command_names.push(confirm_ghost(app));
    command_names
}

/// Selects a tool by pressing `selectors`, taps `tiles` and confirms. Returns the executed command's variant name.
fn apply_tool(app: &mut AppDriver, selectors: &[&str], tiles: &[(i32, i32)]) -> String {
    app.press_targets(selectors);
    app.tap_tiles(tiles);
    confirm_ghost(app)
}

fn drag_between_tiles(app: &AppDriver, start_tile: Position, end_tile: Position) {
    let get_screen_point = |position| app.stage.screen_point(Picked::Tile { position }).unwrap().unwrap();
    let start = get_screen_point(start_tile);
    let end = get_screen_point(end_tile);
    app.stage.begin_drag(start.x, start.y).unwrap();
    app.stage.drag_to(end.x, end.y).unwrap();
    app.stage.end_drag(0.0, 0.0).unwrap();
}

/// Confirms the ghost and asserts that the zoo changed. Returns the executed command's variant name.
fn confirm_ghost(app: &mut AppDriver) -> String {
    let ghost = app.stage.ghost(Language::English).unwrap().unwrap();
    let command = ghost.command.unwrap();
    let initial_checksum = app.game.checksum();
    assert_screen_is_valid(app);
    let confirm_button = app.list_targets().into_iter().find(|target| target.action == Action::Place).unwrap();
    app.dispatch_action(confirm_button.action);
    assert_ne!(app.game.checksum(), initial_checksum, "{command:?} had no effect: {:?}", app.get_notice_titles());
    app.return_to_map();
    get_variant_name(&command)
}

/// Opens a shop and submits every text field, asserting each effect. Returns the executed commands' variant names.
fn execute_form_commands(app: &mut AppDriver) -> [String; 5] {
    app.press_targets(&["Menu", "Around the zoo", "Snack bar"]);
    assert_eq!(app.game.get_stat(Stat::ShopsOpened), 1);

    app.press_targets(&["Back", "Animals", "Rabbit"]);
    app.submit_text("Give this name", "Clover");
    assert_eq!(app.get_sheet().title, "Clover");

    app.press_targets(&["Close", "Ada"]);
    app.submit_text("Rename", "Grace");
    assert_eq!(app.game.status().unwrap().name, "Grace");

    app.press_targets(&["Players"]);
    app.submit_text("Create", "Bo");
    assert_eq!(app.game.profiles().unwrap().len(), 2);

    let challenge_code = fixtures::create_finished_tournament().game.challenge_code(1, 1).unwrap();
    app.press_targets(&["Close", "Tournaments", "Challenge a friend"]);
    app.submit_text("Take the challenge", &challenge_code);
    assert!(app.game.tournament().unwrap().is_some());

    ["OpenShop", "NameAnimal", "RenameProfile", "AddProfile", "AcceptChallenge"].map(str::to_owned)
}

/// Presses the payout button and asserts its effect. Returns the executed command's variant name.
fn execute_settlement_command() -> String {
    let mut app = fixtures::create_unsettled_tournament();
    // A frame or any other command would settle the tournament, so this press bypasses `dispatch_action`.
    let tournament_strip = app.find_target("Your tournament is waiting");
    app.screen.press(tournament_strip.action, None).unwrap();
    app.press_targets(&["Pay out the prizes"]);
    assert_eq!(app.get_sheet().title, "Results");
    "SettleTournament".to_owned()
}
