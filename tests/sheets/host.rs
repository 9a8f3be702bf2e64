//! The decisions that the core makes for every app: colors, layout, launch, language, sound and controls.

use isozoo::*;

use crate::support::{AppDriver, SECOND_MS, fixtures};

/// WCAG 2 level AA, for body text.
const MIN_CONTRAST_RATIO: f64 = 4.5;

/// Returns the WCAG 2 relative luminance of the `0xRRGGBB` `color`.
fn compute_luminance(color: i32) -> f64 {
    let [_, red, green, blue] = color.to_be_bytes().map(|channel| {
        let value = f64::from(channel) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[track_caller]
fn assert_legible(text: i32, background: i32) {
    let quotient = (compute_luminance(text) + 0.05) / (compute_luminance(background) + 0.05);
    let contrast_ratio = quotient.max(quotient.recip());
    assert!(contrast_ratio > MIN_CONTRAST_RATIO, "{text:06X} on {background:06X} has the ratio {contrast_ratio}");
}

fn create_purchase(product: &str, state: PurchaseState) -> StorePurchase {
    let product = product.to_owned();
    StorePurchase {
        id: "1".to_owned(),
        product,
        state,
        stated_at: None,
        expires_at: None,
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    }
}

#[test]
fn text_is_legible_on_every_card_and_button() {
    for &appearance in Appearance::ALL {
        for &tone in Tone::ALL {
            let palette = get_theme_palette(appearance, tone);
            let tone_color = match tone {
                Tone::Plain => palette.text.plain,
                Tone::Good => palette.text.good,
                Tone::Caution => palette.text.caution,
                Tone::Bad => palette.text.bad,
                Tone::Royal => palette.text.royal,
            };
            for color in [palette.text.plain, palette.secondary_text, palette.text.caution, tone_color] {
                assert_legible(color, palette.card);
            }
            let buttons = [
                palette.ordinary_button,
                palette.primary_button,
                palette.destructive_button,
                palette.royal_button,
                palette.highlighted_button,
            ];
            for button in buttons {
                assert_legible(button.text, button.face);
            }
        }
    }
}

#[test]
fn sheet_style_has_subject_only_for_map_objects() {
    let mut app = fixtures::create_starter_app();
    let brand = get_brand_palette();
    app.dispatch_action(SheetId::Gate);
    let gate_style =
        SheetStyle { header_color: brand.coral, height: SheetHeight::Partial, subject: Some(Picked::Gate) };
    assert_eq!(app.get_sheet().style, gate_style);
    app.dispatch_action(SheetId::Build { tab: BuildTab::Shops });
    let build_style = SheetStyle { header_color: brand.caramel, height: SheetHeight::Fixed, subject: None };
    assert_eq!(app.get_sheet().style, build_style);
}

#[test]
fn sheet_opened_from_list_moves_camera_to_subject() {
    let mut app = fixtures::create_starter_app();
    let shop = app.game.shops().unwrap().remove(0);
    app.stage.look_at(Position::new(58, 114), None).unwrap();
    app.dispatch_action(SheetId::Shop { id: shop.id });
    app.run_frame(2 * SECOND_MS);
    assert_eq!(app.stage.center().unwrap(), shop.position);
}

#[test]
fn tournament_sheet_changes_phase_when_lobby_closes() {
    let mut app = fixtures::create_tournament_lobby();
    app.dispatch_action(SheetId::Tournament { id: 1 });
    let lobby = app.get_sheet();
    app.press_targets(&["Start the tournament", "Start the tournament"]);
    assert_eq!(app.get_sheet().id, lobby.id);
    assert_ne!(app.get_sheet().phase, lobby.phase);
}

#[test]
fn layout_limits_toasts_and_sheet_height_by_window_shape() {
    let phone = compute_screen_layout(400.0, 1000.0, 1.0);
    assert_eq!((phone.is_wide, phone.max_toasts, phone.partial_sheet_height), (false, 3, Some(620.0)));
    let landscape = compute_screen_layout(640.0, 360.0, 1.0);
    assert_eq!((landscape.is_wide, landscape.max_toasts, landscape.partial_sheet_height), (true, 2, None));
    let large_text = compute_screen_layout(400.0, 1000.0, 2.0);
    assert_eq!((large_text.is_narrow, large_text.partial_sheet_height), (true, None));
}

#[test]
fn app_message_replaces_previous_one_and_expires() {
    let mut app = fixtures::create_starter_app();
    app.screen.show_message(AppText::StoreUnreachable).unwrap();
    app.screen.show_message(AppText::PurchasesRestored).unwrap();
    app.screen.show_error(GameError::DiskFull).unwrap();
    let disk_full_text = GameError::DiskFull.text(Language::English);
    assert_eq!(app.get_notice_titles(), ["Your purchases are up to date.", &disk_full_text]);
    assert_eq!(app.get_hud().notices[0].item.tone, Tone::Good);
    app.run_frame(5 * SECOND_MS);
    assert!(!app.get_notice_titles().contains(&disk_full_text));
}

#[test]
fn restore_succeeds_only_with_purchase_that_grants_vip() {
    let get_message = |product, state| get_restore_message(Some(vec![create_purchase(product, state)]));
    assert_eq!(get_restore_message(None), AppText::StoreUnreachable);
    assert_eq!(get_restore_message(Some(Vec::new())), AppText::NothingToRestore);
    assert_eq!(get_message(VIP_PRODUCT, PurchaseState::Active), AppText::PurchasesRestored);
    assert_eq!(get_message(VIP_PRODUCT, PurchaseState::Grace), AppText::PurchasesRestored);
    assert_eq!(get_message(VIP_PRODUCT, PurchaseState::Pending), AppText::PurchasePending);
    assert_eq!(get_message(VIP_PRODUCT, PurchaseState::OnHold), AppText::NothingToRestore);
    assert_eq!(get_message("other_product", PurchaseState::Active), AppText::NothingToRestore);
}

#[test]
fn launch_offers_reset_only_for_file_that_can_never_open() {
    assert_eq!(get_launch_outcome(GameError::NotASave), LaunchOutcome::RetryOrReset);
    assert_eq!(get_launch_outcome(GameError::DiskFull), LaunchOutcome::Retry);
    assert_eq!(get_launch_outcome(GameError::SaveInUse), LaunchOutcome::Retry);

    let directory = tempfile::tempdir().unwrap();
    let missing_path = directory.path().join("zoo.sqlite").display().to_string();
    let load_error = Game::load(missing_path, None).err().unwrap();
    assert_eq!(get_launch_outcome(load_error), LaunchOutcome::Welcome);
    let create_error = Game::create(None, NewGame::new(7, " "), Moment::utc(1_800_000_000_000), None).err().unwrap();
    assert_eq!(get_launch_outcome(create_error), LaunchOutcome::NameRejected);
}

#[test]
fn language_is_latest_choice_in_game_or_system() {
    let find_language = |tags: &[&str]| find_system_language(tags.iter().map(|&tag| tag.to_owned()).collect());
    assert_eq!(find_language(&["de-DE", "fr-CA", "en"]), Language::French);
    assert_eq!(find_language(&["fry", ""]), Language::English);

    let english = Some(Language::English);
    let french = Some(Language::French);
    assert_eq!(choose_language(Language::French, None, None), Language::French);
    assert_eq!(choose_language(Language::English, french, english), Language::French);
    assert_eq!(choose_language(Language::French, english, english), Language::French);
}

#[test]
fn music_switch_keeps_ambience_and_mute_stops_all_sound() {
    let music = Music::ALL[0];
    let settings = PlayerSettings::new(Language::English);
    let full_mix =
        AudioMix { plays_cues: true, music: Some(music.sound()), ambience: Some("ambience_rain".to_owned()) };
    assert_eq!(select_audio(settings, Some(music), true), full_mix);
    let mix_without_music = select_audio(PlayerSettings { music: false, ..settings }, Some(music), true);
    assert_eq!(mix_without_music, AudioMix { music: None, ..full_mix });
    let muted_mix = select_audio(PlayerSettings { muted: true, ..settings }, Some(music), true);
    assert_eq!(muted_mix, AudioMix { plays_cues: false, music: None, ambience: None });
}

#[test]
fn denied_permission_turns_reminders_off_once() {
    let mut app = fixtures::create_starter_app();
    let settings = PlayerSettings::new(Language::English);
    app.screen.set_settings(PlayerSettings { notifications: true, ..settings }).unwrap();
    for _ in 0..2 {
        app.screen.disable_reminders().unwrap();
        app.run_frame(0);
    }
    assert_eq!(app.host_requests, [HostRequest::StoreSettings { settings }]);
    assert_eq!(app.get_notice_titles(), [AppText::NotificationsBlocked.text(Language::English)]);
}

#[test]
fn dial_snaps_to_steps_and_reaches_both_bounds() {
    let range = DialRange { min: 0, max: 95, step: 10 };
    assert_eq!(
        [-1.0, 0.14, 0.17, 0.99, 1.0, f64::NAN].map(|fraction| range.snap_fraction(fraction)),
        [0, 10, 20, 90, 95, 0]
    );
    assert_eq!([0, 90, 95].map(|value| range.offset_value(value, -1)), [0, 80, 90]);
    assert_eq!([0, 90, 95].map(|value| range.offset_value(value, 1)), [10, 95, 95]);

    let empty_range = DialRange { min: 1, max: 0, step: 0 };
    assert_eq!(empty_range.snap_fraction(1.0), 1);
    assert_eq!(empty_range.offset_value(i64::MAX, i32::MAX), 1);
}

#[test]
fn refusal_lines_name_their_controls_unless_all_share_the_reason() {
    let template = fixtures::create_starter_app().get_hud().recenter;
    let create_control = |label: &str, refusal: Option<&str>| Control {
        label: label.to_owned(),
        refusal: refusal.map(str::to_owned),
        ..template.clone()
    };
    let controls = vec![create_control("A", Some("No.")), create_control("B", None), create_control("C", Some("No."))];
    assert_eq!(list_refusals(controls.clone(), None), ["A, C · No."]);
    assert_eq!(list_refusals(controls[..1].to_vec(), None), ["No."]);
    assert!(list_refusals(controls, Some("No.".to_owned())).is_empty());
}

#[test]
fn badge_and_field_text_are_limited() {
    let badges = [-1, 0, 99, 100].map(format_badge);
    assert_eq!(badges, [None, None, Some("99".to_owned()), Some("99+".to_owned())]);
    assert_eq!(truncate_field_text("🦁é🦓".to_owned(), 2), "🦁é");
}

#[test]
fn back_is_available_while_sheet_or_tool_is_open() {
    let mut app = fixtures::create_starter_app();
    assert!(!app.screen.can_go_back().unwrap());
    for selector in ["Build", "Gift shop"] {
        app.press_targets(&[selector]);
        assert!(app.screen.can_go_back().unwrap());
    }
}

#[test]
fn aim_steps_draw_area_and_announce_its_end() {
    let move_ghost = |app: &AppDriver, step| app.screen.move_ghost(step).unwrap();
    let mut app = fixtures::create_starter_app();
    assert_eq!(move_ghost(&app, AimStep::NextRow), None);

    app.dispatch_action(Tool::Path);
    app.stage.look_at(Position::new(58, 122), None).unwrap();
    for step in [AimStep::PreviousRow, AimStep::StartHere, AimStep::NextRow, AimStep::NextRow, AimStep::NextColumn] {
        move_ghost(&app, step);
    }
    let announcement = move_ghost(&app, AimStep::PreviousColumn);
    let ghost = app.stage.ghost(Language::English).unwrap().unwrap();
    assert_eq!(ghost.area, Some(Area::new(58, 121, 58, 123)));
    assert_eq!(announcement, Some(format!("Column 58, row 123. {}", ghost.text)));
}

#[test]
fn input_guard_covers_spending_but_not_undo_or_navigation() {
    assert!(needs_input_guard(Action::Perform { command: Command::Invest { coins: 1 } }));
    assert!(needs_input_guard(Action::RestoreBackup { backup: String::new() }));
    assert!(!needs_input_guard(Action::Perform { command: Command::Undo }));
    assert!(!needs_input_guard(Action::Back));
}
