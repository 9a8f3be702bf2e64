//! The sheet stack, confirmations, pagination, forecasts, settings and change detection.

use isozoo::*;

use crate::support::controls::list_sheet_items;
use crate::support::{AppDriver, MINUTE_MS, SECOND_MS, TestGame, fixtures};

/// Taps the starter zoo's first shop. Returns the app and the shop's id.
fn open_first_shop_sheet() -> (AppDriver, String) {
    let mut app = fixtures::create_starter_app();
    let shop_id = fixtures::get_first_shop_id(&app.game);
    app.tap_object(Picked::Shop { id: shop_id.clone() });
    (app, shop_id)
}

#[test]
fn back_closes_sheets_then_tool_then_heat_map() {
    #[derive(Debug, PartialEq)]
    struct OpenLayers {
        sheet_id: Option<SheetId>,
        has_tool: bool,
        has_heat_map: bool,
    }

    let mut app = fixtures::create_starter_app();
    app.press_targets(&["Menu", "Heat maps", "Footfall", "Build", "Snack bar", "Ada", "Players"]);
    let mut layers_after_each_press = Vec::new();
    while app.screen.back().unwrap() {
        let hud = app.get_hud();
        layers_after_each_press.push(OpenLayers {
            sheet_id: app.get_sheet_id(),
            has_tool: hud.tool.is_some(),
            has_heat_map: hud.overlay.is_some(),
        });
    }
    let expected_layers = [
        OpenLayers { sheet_id: Some(SheetId::Profile), has_tool: true, has_heat_map: true },
        OpenLayers { sheet_id: None, has_tool: true, has_heat_map: true },
        OpenLayers { sheet_id: None, has_tool: false, has_heat_map: true },
        OpenLayers { sheet_id: None, has_tool: false, has_heat_map: false },
    ];
    assert_eq!(layers_after_each_press, expected_layers);
}

#[test]
fn shop_sheet_plays_cues_on_open_and_closes_on_empty_tile_tap() {
    let mut app = fixtures::create_starter_app();
    let shop_id = fixtures::get_first_shop_id(&app.game);
    app.screen.press(SheetId::Shop { id: shop_id }.into(), None).unwrap();
    assert_eq!(app.take_pending_cues(), [Cue::Tap, Cue::SheetOpen, Cue::Till]);
    app.tap_tiles(&[(70, 124)]);
    assert_eq!(app.get_sheet_id(), None);
}

#[test]
fn demolish_requires_confirmation_and_closes_shop_sheet() {
    let (mut app, shop_id) = open_first_shop_sheet();
    app.press_targets(&["Demolish", "Not now"]);
    assert_eq!(app.get_sheet_id(), Some(SheetId::Shop { id: shop_id.clone() }));
    app.press_targets(&["Demolish", "Demolish"]);
    assert!(app.game.shop(shop_id.clone()).is_err());
    assert_eq!(app.get_sheet_id(), None);
    app.press_targets(&["Undo"]);
    assert!(app.game.shop(shop_id).is_ok());
}

#[test]
fn move_from_shop_sheet_starts_with_that_shop_selected() {
    let (mut app, shop_id) = open_first_shop_sheet();
    app.press_targets(&["Move"]);
    assert_eq!(app.get_hud().tool.unwrap().tone, Tone::Plain);
    app.tap_tiles(&[(65, 123), (65, 123)]);
    assert_eq!(app.game.shop(shop_id).unwrap().position, Position::new(65, 123));
}

#[test]
fn disabled_button_shows_price_and_reason_and_press_only_shows_notice() {
    let setup = NewGame { coins: Some(40), ..NewGame::new(7, "Ada") };
    let mut app = AppDriver::new(TestGame::create_in_memory(setup, None));
    app.press_targets(&["Menu", "Around the zoo", "Snack bar"]);
    let upgrade_button = app.find_target("Upgrade");
    let initial_checksum = app.game.checksum();
    let expected_reason = "Not enough coins: this needs 150 and you have 40.";
    let expected_label_prefix = "Level 2. Upgrade. Costs 150 coins from the zoo’s funds. Unavailable.";
    assert_eq!(upgrade_button.refusal.as_deref(), Some(expected_reason));
    assert!(upgrade_button.accessibility_label.starts_with(expected_label_prefix));

    app.dispatch_action(upgrade_button.action);
    assert_eq!(app.get_notice_titles(), [expected_reason]);
    assert_eq!(app.game.checksum(), initial_checksum);
}

#[test]
fn paginated_list_contains_each_item_once() {
    let game = TestGame::create_sandbox(1);
    let mut expected_actions = Vec::new();
    for _ in 0..45 {
        let staff_id = game.hire_staff(Role::Cleaner);
        expected_actions.push(Action::from(SheetId::Employee { id: staff_id }));
    }
    let mut app = AppDriver::new(game);
    app.press_targets(&["Menu", "Around the zoo", "Staff"]);
    let mut pages = Vec::new();
    loop {
        let sheet = app.get_sheet();
        let row_actions: Vec<_> = list_sheet_items(&sheet).into_iter().filter_map(|row| row.action.clone()).collect();
        pages.push(row_actions);
        if app.find_target("Next").refusal.is_some() {
            break;
        }
        app.press_targets(&["Next"]);
    }
    assert_eq!(pages.len(), 3);
    assert_eq!(pages.concat(), expected_actions);
}

#[test]
fn forecast_sheet_shows_progress_then_query_result() {
    let (mut app, shop_id) = open_first_shop_sheet();
    let forecast = app.game.forecast(Command::UpgradeShop { id: shop_id.clone() }).unwrap();
    let expected_profit = forecast.finish().unwrap().profit.expected;
    app.press_targets(&["Forecast"]);
    assert!(matches!(app.get_sheet().blocks[0], Block::Meter { permille: 1..1000, .. }));
    app.wait_until(0, |app| !matches!(app.get_sheet().blocks[0], Block::Meter { .. }));
    app.assert_screen_contains(&format!("Profit = +{expected_profit}"));

    app.press_targets(&["Upgrade"]);
    assert_eq!(app.get_sheet_id(), Some(SheetId::Shop { id: shop_id.clone() }));
    assert_eq!(app.game.shop(shop_id).unwrap().level, 2);
}

#[test]
fn refresh_reports_only_changed_parts_and_preserves_checksum() {
    let mut app = fixtures::create_starter_app();
    let mut headless_game = TestGame::create_starter(7);
    assert_eq!(app.run_frame(16), None);
    app.screen.press(SheetId::Settings.into(), None).unwrap();
    let changes_after_press = app.run_frame(0).unwrap();
    assert!(!changes_after_press.hud);
    assert!(changes_after_press.sheet);
    let changes_after_delay = app.run_frame(2 * SECOND_MS).unwrap();
    assert!(changes_after_delay.hud);
    assert!(!changes_after_delay.sheet);

    app.press_targets(&["Close", "Adviser"]);
    let end_time_ms = headless_game.now_ms + 3 * MINUTE_MS;
    app.wait_until(5 * SECOND_MS, |app| app.game.now_ms >= end_time_ms);
    headless_game.advance_by(app.game.now_ms - headless_game.now_ms);
    assert_eq!(app.game.checksum(), headless_game.checksum());
}

#[test]
fn settings_change_applies_immediately_and_emits_store_request() {
    let mut app = fixtures::create_starter_app();
    app.press_targets(&["Menu", "Settings"]);
    app.enter_value("Sound", InputValue::Switched { on: false });
    app.press_targets(&["Français"]);
    let expected_settings = PlayerSettings { muted: true, ..PlayerSettings::new(Language::French) };
    assert_eq!(app.host_requests.last(), Some(&HostRequest::StoreSettings { settings: expected_settings }));
    assert_eq!(app.get_sheet().title, "Réglages");

    let sound_switch = app.find_target("Son");
    let value_of_wrong_type = InputValue::Number { value: 1 };
    assert!(app.screen.press(sound_switch.action, Some(value_of_wrong_type)).is_err());
}

#[test]
fn profile_rename_keeps_markup_verbatim_and_rejects_blank_name() {
    let name_with_markup = "{ $name } <b>name-lion";
    let mut app = fixtures::create_starter_app();
    app.press_targets(&["Ada"]);
    app.submit_text("Rename", name_with_markup);
    assert_eq!(app.get_hud().player.player.unwrap().name, name_with_markup);
    app.submit_text("Rename", " ");
    assert_eq!(app.get_notice_titles(), ["A name needs 1 to 40 characters, on one line."]);
}

#[test]
fn vip_name_has_crown_and_color_on_every_sheet() {
    let sheet_ids = [
        SheetId::Menu,
        SheetId::Profile,
        SheetId::Profiles,
        SheetId::Vip,
        SheetId::Tournaments,
        SheetId::Tournament { id: 1 },
        SheetId::Leaderboard { by: Ranking::Trophies },
        SheetId::Career { profile: 1 },
    ];
    let apps =
        [fixtures::create_tournament_lobby(), fixtures::create_active_turn(), fixtures::create_finished_tournament()];
    for mut app in apps {
        for sheet_id in sheet_ids.clone() {
            app.dispatch_action(sheet_id);
            let sheet = app.get_sheet();
            let hud = app.get_hud();
            let mut vip_items = list_sheet_items(&sheet);
            vip_items.push(&hud.player);
            vip_items.retain(|item| item.title == "Ada");
            assert!(vip_items.len() > 1, "the VIP is missing from:\n{}", app.format_screen());
            for item in vip_items {
                assert!(has_crown_and_color(item), "the VIP has no crown or no color in:\n{}", app.format_screen());
                assert!(item.spoken.contains("VIP member"));
            }
        }
    }
}

fn has_crown_and_color(item: &SheetItem) -> bool {
    item.player.as_ref().is_some_and(|player| player.crown.is_some() && player.colour.is_some())
}

#[test]
fn species_sheets_show_correct_species_when_rules_omit_one() {
    let rule_lines: Vec<_> = DEFAULT_RULES.lines().filter(|line| !line.starts_with("alpaca = ")).collect();
    let game = TestGame::create_in_memory(NewGame::new(7, "Ada"), Some(rule_lines.join("\n")));
    let mut app = AppDriver::new(game);
    let mut default_app = AppDriver::new(TestGame::create_in_memory(NewGame::new(7, "Ada"), None));

    for &species in Species::ALL {
        let sheet_id = SheetId::SpeciesPage { species, enclosure: None };
        app.dispatch_action(sheet_id.clone());
        default_app.dispatch_action(sheet_id);
        assert_eq!(app.get_sheet().subtitle, default_app.get_sheet().subtitle, "rarity and biome of {species}");
    }

    app.dispatch_action(SheetId::Album);
    assert!(app.format_screen().contains("Rabbit"));
    assert!(!app.format_screen().contains("Alpaca"));
}
