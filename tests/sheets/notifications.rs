//! Notices, badges, the away report, reminders and requests to the app store.

use isozoo::*;

use crate::support::{AppDriver, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, fixtures};

const NO_NOTICES: [&str; 0] = [];

#[test]
fn promotion_notice_links_to_its_shop_and_expires() {
    let mut app = fixtures::create_starter_app();
    let shop_id = fixtures::get_first_shop_id(&app.game);
    app.dispatch_action(Action::Perform { command: Command::PromoteShop { id: shop_id.clone() } });
    app.set_language(Language::French);
    assert_eq!(app.get_notice_titles(), ["Soldes lancées ! Affluence +20%."]);
    assert_eq!(app.get_hud().notices[0].item.action, Some(SheetId::Shop { id: shop_id }.into()));
    app.run_frame(6 * SECOND_MS);
    assert_eq!(app.get_notice_titles(), NO_NOTICES);
}

#[test]
fn badges_count_unclaimed_rewards_and_clear_after_collection() {
    let mut app = fixtures::create_thriving_zoo();
    let initial_badges = app.get_hud().badges;
    assert!(initial_badges.goals > 0, "{initial_badges:?}");
    assert!(initial_badges.pass > 1, "{initial_badges:?}");
    assert_eq!(initial_badges.vip, 1);
    assert_eq!(initial_badges.finances, 1);
    assert_eq!(initial_badges.research, 1);

    app.press_targets(&["Menu", "Season pass", "Collect all", "Back"]);
    app.press_targets(&["Ada", "Owner’s dividend > Collect", "Daily VIP bonus > Collect"]);
    assert_eq!(app.get_hud().badges, Badges { pass: 0, vip: 0, finances: 0, ..initial_badges });
}

#[test]
fn care_badge_counts_two_enclosures_with_ill_animals_and_one_unreachable_shop() {
    let app = fixtures::create_neglected_zoo();
    assert_eq!(app.get_hud().badges.care, 3);
}

#[test]
fn resume_after_absence_shows_modal_progress_then_away_report() {
    let mut app = fixtures::create_starter_app();
    let initial_funds = app.game.get_coins();
    app.run_frame(8 * HOUR_MS);
    assert!(matches!(app.get_sheet().blocks[..], [Block::Meter { permille: 0..1000, .. }]));
    app.screen.back().unwrap();
    assert_eq!(app.get_sheet().dismiss, None);

    app.wait_until(0, |app| app.get_sheet().dismiss.is_some());
    let earned_coins = app.game.get_coins() - initial_funds;
    let earned_text = app.screen.counter_text(earned_coins).unwrap();
    app.assert_screen_contains(&format!("Your zoo earned {earned_text} coins"));
    assert_eq!(app.get_notice_titles(), NO_NOTICES);
    app.press_targets(&["Back to the zoo"]);
    assert_eq!(app.get_sheet_id(), None);
}

#[test]
fn catch_up_in_one_call_produces_same_report_as_catch_up_by_frames() {
    let mut frame_driven_app = fixtures::create_starter_app();
    frame_driven_app.resume_after(HOUR_MS);

    let mut single_call_app = fixtures::create_starter_app();
    single_call_app.game.now_ms += HOUR_MS;
    single_call_app.stage.set_clock(Moment::utc(single_call_app.game.now_ms)).unwrap();
    single_call_app.screen.catch_up().unwrap();
    assert_eq!(single_call_app.format_screen(), frame_driven_app.format_screen());
}

#[test]
fn reminders_when_enabled_are_scheduled_at_event_times() {
    let mut game = fixtures::create_funded_game(&["breeding_per_mille = 1000", "xp = { sales = 50 }"]);
    while game.animals().unwrap().iter().all(|animal| animal.due_day.is_none()) {
        game.advance_by(5 * MINUTE_MS);
    }
    game.expect_success(Command::StartResearch { topic: "gardening".to_owned() });
    fixtures::activate_vip(&game, 30 * DAY_MS);
    let mut app = AppDriver::new(game);
    assert_eq!(app.screen.reminders().unwrap(), []);
    app.press_targets(&["Menu", "Settings"]);
    app.enter_value("Reminders", InputValue::Switched { on: true });

    let reminders = app.screen.reminders().unwrap();
    let get_due_time_ms = |kind| reminders.iter().find(|reminder| reminder.kind == kind).unwrap().wall_ms;
    assert_eq!(get_due_time_ms(ReminderKind::ZooAsleep) - app.game.now_ms, 12 * HOUR_MS);
    assert_eq!(get_due_time_ms(ReminderKind::VipEnding) - app.game.now_ms, 29 * DAY_MS);
    for (kind, stat) in [(ReminderKind::Research, Stat::Researched), (ReminderKind::Birth, Stat::Births)] {
        let remaining_ms = get_due_time_ms(kind) - app.game.now_ms;
        app.game.advance_by(remaining_ms - SECOND_MS);
        assert_eq!(app.game.get_stat(stat), 0);
        app.game.advance_by(SECOND_MS);
        assert!(app.game.get_stat(stat) > 0);
    }
}

#[test]
fn subscribe_button_requires_store_offer_and_emits_purchase_request() {
    let mut app = fixtures::create_starter_app();
    app.press_targets(&["Menu", "Boutique", "See the benefits"]);
    let button_without_offer = app.find_target("Subscribe");
    assert!(button_without_offer.refusal.is_some());
    app.dispatch_action(button_without_offer.action);

    let offer = StoreOffer { price: "¥480".to_owned(), period: BillingPeriod::Year };
    app.screen.set_offer(Some(offer)).unwrap();
    app.press_targets(&["Subscribe for ¥480 a year", "Restore purchases"]);
    fixtures::activate_vip(&app.game, DAY_MS);
    app.press_targets(&["Manage subscription"]);
    let purchase_request = HostRequest::Purchase { product: VIP_PRODUCT.to_owned() };
    assert_eq!(app.host_requests, [purchase_request, HostRequest::RestorePurchases, HostRequest::ManageSubscription]);
}

#[test]
fn vip_expiry_notice_appears_after_store_query_timeout() {
    let mut app = create_app_with_just_expired_vip();
    assert_eq!(find_vip_notice_second(&mut app), Some(14));
}

#[test]
fn vip_expiry_notice_is_suppressed_when_store_reports_renewal() {
    let mut app = create_app_with_just_expired_vip();
    fixtures::activate_vip(&app.game, DAY_MS);
    assert_eq!(find_vip_notice_second(&mut app), None);
}

/// Runs frames until VIP expires, and asserts that the expiry emitted one store query.
fn create_app_with_just_expired_vip() -> AppDriver {
    let mut app = fixtures::create_zoo_with_past_season_theme(2 * SECOND_MS);
    app.wait_until(SECOND_MS, |app| !app.game.vip().unwrap().is_active);
    assert_eq!(app.host_requests, [HostRequest::QueryStore]);
    app
}

/// Runs up to 30 one-second frames. Returns the index of the first that shows a notice about VIP or themes.
fn find_vip_notice_second(app: &mut AppDriver) -> Option<i32> {
    for second in 0..30 {
        app.run_frame(SECOND_MS);
        if app.get_notice_titles().iter().any(|title| title.contains("VIP") || title.contains("themes")) {
            return Some(second);
        }
    }
    None
}
