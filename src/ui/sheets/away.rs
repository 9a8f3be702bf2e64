//! The away sheet: the progress of a catch-up, then its report.

use crate::game::AwayReport;
use crate::localization::format_message;
use crate::model::Event;
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::block::{Emphasis, SheetItem, Tone};
use crate::ui::builders::SheetBuilder;
use crate::ui::components::{LabeledAmount, build_breakdown, build_progress_meter};
use crate::ui::context::SheetContext;
use crate::ui::notices::build_merged_alert_item;
use crate::ui::settings::SettingSwitch;
use crate::ui::sheet_id::{ObjectTab, SheetId};
use crate::ui::sheets::settings::build_setting_switch;

/// The most rows for one kind of alert. The last of them counts the remaining alerts.
const MAX_ROWS_PER_KIND: usize = 4;

pub fn build_away_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("clock", "away");
    if !context.world.clock.is_caught_up() {
        sheet.add_block(build_progress_meter(context, None, "away-working", context.world.compute_catch_up_permille()));
        return sheet;
    }
    if let Some(report) = &context.state.away_report {
        add_away_report(context, &mut sheet, report);
    }
    sheet.add_buttons([context.create_button("away-continue", Action::Back).with_emphasis(Emphasis::Primary)]);
    sheet
}

fn add_away_report(context: &SheetContext, sheet: &mut SheetBuilder, report: &AwayReport) {
    let localizer = context.localizer;
    sheet.set_subtitle(format_message!(localizer, "away-for", time = localizer.format_duration(report.away_ms)));

    let earnings_key = if report.earned < 0 { "away-lost" } else { "away-earned" };
    let earnings = format_message!(localizer, earnings_key, coins = report.earned.abs());
    sheet.add_banner(SheetItem::new(create_icon("coin"), earnings).with_tone(Tone::from_sign(report.earned)));
    let amounts = vec![
        LabeledAmount::new(context.get_text("entry-tickets"), report.tickets),
        LabeledAmount::new(context.get_text("entry-sales"), report.sales),
        LabeledAmount::new(context.get_text("away-costs"), -report.costs),
    ];
    sheet.add_block(build_breakdown(context, amounts));
    sheet.add_figures([
        context.create_number_figure("visitors", "tab-visitors", report.visitors),
        context.create_figure("xp", "xp", localizer.format_signed(report.xp)),
    ]);
    sheet.add_section(context.get_text("away-news"), build_away_event_rows(context, report));

    if report.ran_ms < report.away_ms {
        sheet.add_paragraph(format_message!(localizer, "away-slept", time = localizer.format_duration(report.ran_ms)));
    }
    if context.state.away_shows_notification_switch {
        sheet.add_block(build_setting_switch(context, SettingSwitch::Notifications));
    }
}

/// Builds one row for each nonzero count in `report`, then the rows of the absence's alerts.
fn build_away_event_rows(context: &SheetContext, report: &AwayReport) -> Vec<SheetItem> {
    let mut rows = Vec::new();
    let mut add_count_row = |icon_name: &str, message_key: &str, count: i64, sheet_id: SheetId| {
        if count > 0 {
            let title = format_message!(context.localizer, message_key, count = count);
            rows.push(SheetItem::new(create_icon(icon_name), title).with_action(sheet_id));
        }
    };
    add_count_row("paw", "away-births", report.births, SheetId::Objects { tab: ObjectTab::Animals });
    add_count_row("sad", "away-deaths", report.deaths, SheetId::Objects { tab: ObjectTab::Enclosures });
    add_count_row("shop", "away-turned-away", report.turned_away, SheetId::Adviser);
    for events in group_events_by_kind(&context.state.away_events) {
        for (row_number, event) in (1..=MAX_ROWS_PER_KIND).zip(&events) {
            let merged_count = if row_number == MAX_ROWS_PER_KIND { events.len() - row_number } else { 0 };
            rows.push(build_merged_alert_item(context, event, merged_count));
        }
    }
    rows
}

/// Returns the groups in order of their first event.
fn group_events_by_kind(events: &[Event]) -> Vec<Vec<&Event>> {
    let mut groups: Vec<Vec<&Event>> = Vec::new();
    for event in events {
        match groups.iter_mut().find(|group| group[0].has_same_kind(event)) {
            Some(group) => group.push(event),
            None => groups.push(vec![event]),
        }
    }
    groups
}
