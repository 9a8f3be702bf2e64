//! Listing and restoring backups from Settings, and the report of a recovery.

use isozoo::*;

use crate::support::controls::list_sheet_items;
use crate::support::{AppDriver, fixtures};

fn get_wallet(app: &AppDriver) -> i64 {
    app.game.status().unwrap().wallet
}

/// Opens the confirmation for the newest automatic backup.
fn select_newest_backup(app: &mut AppDriver) {
    app.press_targets(&["Menu", "Settings", "Backups"]);
    let action = list_sheet_items(&app.get_sheet())[0].action.clone();
    app.dispatch_action(action.unwrap());
}

#[test]
fn restore_needs_confirmation_and_can_be_undone() {
    let mut app = AppDriver::new(fixtures::create_backed_up_game());
    let backed_up_wallet = get_wallet(&app);
    app.game.expect_success(Command::Invest { coins: 70 });
    select_newest_backup(&mut app);
    app.press_targets(&["Not now", "Close"]);
    assert_eq!(get_wallet(&app), backed_up_wallet - 70);

    select_newest_backup(&mut app);
    app.press_targets(&["Restore"]);
    assert_eq!(get_wallet(&app), backed_up_wallet);
    assert_eq!(app.get_sheet_id(), None);

    app.press_targets(&["Your game has been restored from a backup.", "Undo the last restore or import", "Restore"]);
    assert_eq!(get_wallet(&app), backed_up_wallet - 70);
}

#[test]
fn press_reads_no_backup_until_app_runs_tasks() {
    let app = AppDriver::new(fixtures::create_backed_up_game());
    app.screen.press(SheetId::Backups.into(), None).unwrap();
    assert_eq!(app.screen.refresh().unwrap().unwrap().requests, [HostRequest::RunTasks]);
    assert!(list_sheet_items(&app.get_sheet()).is_empty());
    app.screen.run_tasks().unwrap();
    assert_eq!(list_sheet_items(&app.get_sheet()).len(), app.game.list_backups().unwrap().len());
}

#[test]
fn restore_during_tournament_is_refused_with_reason() {
    let mut app = AppDriver::new(fixtures::create_backed_up_game());
    app.game.expect_success(Command::CreateDailyChallenge { fee: 0 });
    select_newest_backup(&mut app);
    let restore_button = app.find_target("Restore");
    assert_eq!(restore_button.refusal.as_deref(), Some("Finish or cancel the open tournament first."));

    app.dispatch_action(restore_button.action);
    app.run_frame(0);
    assert!(app.get_notice_titles().contains(&GameError::TournamentOpen.text(Language::English)));
    assert!(app.game.tournament().unwrap().is_some());
    assert!(!list_sheet_items(&app.get_sheet()).is_empty());
}

#[test]
fn recovery_report_stays_until_dismissed_and_does_not_return() {
    let mut app = fixtures::create_recovered_app();
    app.run_frame(10_000);
    app.assert_screen_contains("Anything that you did after");
    app.press_targets(&["Back to the zoo"]);
    assert_eq!(app.get_sheet_id(), None);
}
