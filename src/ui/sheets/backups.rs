//! The list of backups, the confirmation of a restore, and the report of a recovery.

use crate::localization::{format_description, format_message};
use crate::model::UnixTime;
use crate::session::{BackupKind, SaveBackup};
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::background_tasks::BackupListState;
use crate::ui::block::{Emphasis, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::format_local_date_time;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::settings::find_replacement_refusal;

pub fn build_backups_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("clock", "backups");
    let Some(backups) = add_list_status(context, &mut sheet) else { return sheet };
    if backups.is_empty() {
        sheet.add_paragraph(context.get_text("backups-none"));
        return sheet;
    }

    sheet.add_paragraph(context.get_text("backups-detail"));
    if let Some(newest_replaced) = backups.iter().find(|backup| backup.kind == BackupKind::Replaced) {
        let undo_button =
            context.create_button("backups-undo", create_confirmation_id(newest_replaced)).with_icon("undo");
        sheet.add_buttons([undo_button]);
    }
    for &kind in BackupKind::ALL {
        let rows = backups
            .iter()
            .filter(|backup| backup.kind == kind)
            .map(|backup| build_backup_row(context, backup).with_action(create_confirmation_id(backup)));
        sheet.add_section(context.localizer.format_term("backups", kind), rows);
    }
    sheet
}

pub fn build_restore_sheet(context: &SheetContext, backup_id: &str) -> SheetBuilder {
    let mut sheet = context.create_sheet("warning", "restore-title");
    let Some(backups) = add_list_status(context, &mut sheet) else { return sheet };
    let Some(backup) = backups.iter().find(|backup| backup.id == backup_id) else {
        sheet.add_paragraph(context.get_text("restore-gone"));
        return sheet;
    };
    let restore_button = context
        .create_button("restore-confirm", Action::RestoreBackup { backup: backup.id.clone() })
        .with_emphasis(Emphasis::Destructive)
        .with_refusal(find_replacement_refusal(context));
    sheet.add_row(build_backup_row(context, backup));
    sheet.add_paragraph(context.get_text("restore-detail"));
    sheet.add_buttons([context.create_button("not-now", Action::Back), restore_button]);
    sheet
}

/// `recovered_time` is the time of the state that the recovery opened.
pub fn build_recovery_sheet(context: &SheetContext, recovered_time: UnixTime) -> SheetBuilder {
    let time_text = format_local_date_time(context, recovered_time);
    let mut sheet = context.create_sheet("warning", "recovery-title");
    sheet.add_paragraph(context.get_text("SAVE_RECOVERED"));
    sheet.add_callout(Tone::Caution, format_message!(context.localizer, "PROGRESS_LOST", since = time_text));
    sheet.add_buttons([
        context.create_button("backups", SheetId::Backups).with_icon("clock"),
        context.create_button("away-continue", Action::Back).with_emphasis(Emphasis::Primary),
    ]);
    sheet
}

/// Returns the backups if they are loaded. Otherwise adds the reason to `sheet`.
fn add_list_status<'a>(context: &SheetContext<'a>, sheet: &mut SheetBuilder) -> Option<&'a [SaveBackup]> {
    match &context.state.backup_list {
        BackupListState::Loaded(backups) => return Some(backups),
        BackupListState::Unrequested | BackupListState::Pending => {
            sheet.add_paragraph(context.get_text("backups-working"));
        }
        BackupListState::Failed(error) => {
            sheet.add_callout(Tone::Bad, format_description(error, context.localizer.0));
        }
    }
    None
}

fn create_confirmation_id(backup: &SaveBackup) -> SheetId {
    SheetId::Restoring { backup: backup.id.clone() }
}

fn build_backup_row(context: &SheetContext, backup: &SaveBackup) -> SheetItem {
    let localizer = context.localizer;
    let time_text = format_local_date_time(context, UnixTime::from_ms(backup.saved_at_ms));
    let details = [
        format_message!(localizer, "backup-players", name = backup.name.as_str(), others = backup.profile_count - 1),
        format_message!(localizer, "hud-funds", coins = backup.coins),
        format_message!(localizer, "hud-wallet", coins = backup.wallet),
    ];
    SheetItem::new(create_icon("clock"), time_text).with_detail(join_details(details))
}
