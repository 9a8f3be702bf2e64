//! The finances, ledger entries and investment sheets.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::ledger::EntryKind;
use crate::localization::format_message;
use crate::model::{Command, UnixTime};
use crate::query::{Book, History, HistoryEntry, compute_zoo_value};
use crate::ui::artwork::create_icon;
use crate::ui::block::{Control, Emphasis, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{
    LabeledAmount, add_paged_rows, build_breakdown, build_chart, format_coins, format_local_date_time,
};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;

const CHART_DAY_COUNT: usize = 7;
/// The initial value of the investment slider.
const DEFAULT_INVESTMENT_COINS: i64 = 100;
/// The investment slider's step is a power of ten: the smallest that gives at most this many steps, and at least 10.
const MAX_INVESTMENT_STEP_COUNT: i64 = 100;

pub fn build_finances_sheet(context: &SheetContext, book: Book) -> SheetBuilder {
    let history = History::from_book(context.profile, context.zoo, book);
    let mut sheet = context.create_sheet("finances", "finances");
    add_ledger_tabs(context, &mut sheet, book, |book| SheetId::Finances { book });
    sheet.add_paragraph(context.localizer.format_term("book-about", book));
    if book == Book::Zoo {
        add_zoo_summary(context, &mut sheet, &history);
    } else {
        sheet.add_figures([context.create_number_figure("wallet", "book-wallet", history.balance)]);
    }
    sheet.add_row(build_dividend_row(context));
    sheet.add_buttons([
        context.create_button("invest", SheetId::Invest).with_icon("wallet"),
        context.create_button("entries", SheetId::Entries { book }).with_icon("list"),
    ]);
    add_ledger_totals(context, &mut sheet, &history, "finances-in", i64::is_positive);
    add_ledger_totals(context, &mut sheet, &history, "finances-out", i64::is_negative);
    sheet
}

fn add_ledger_tabs(
    context: &SheetContext,
    sheet: &mut SheetBuilder,
    selected_book: Book,
    create_sheet_id: fn(Book) -> SheetId,
) {
    sheet.add_tabs(Book::ALL.iter().map(|&book| {
        Control::new_tab(context.localizer.format_term("book", book), create_sheet_id(book))
            .with_selected(book == selected_book)
    }));
}

/// Adds the totals of `history` whose amount matches `predicate`, largest magnitude first. Adds nothing if none does.
fn add_ledger_totals(
    context: &SheetContext,
    sheet: &mut SheetBuilder,
    history: &History,
    heading_key: &str,
    predicate: fn(i64) -> bool,
) {
    let mut totals: Vec<_> = history.totals.iter().filter(|total| predicate(total.coins)).collect();
    if totals.is_empty() {
        return;
    }
    totals.sort_by_key(|total| Reverse(total.coins.abs()));
    let amounts =
        totals.iter().map(|total| LabeledAmount::new(context.localizer.format_term("entry", total.kind), total.coins));
    sheet.add_heading(context.get_text(heading_key));
    sheet.add_block(build_breakdown(context, amounts.collect()));
}

fn add_zoo_summary(context: &SheetContext, sheet: &mut SheetBuilder, history: &History) {
    let today = context.zoo.day();
    let mut profit_by_day = BTreeMap::from([(today, 0)]);
    for entry in history.entries.iter().filter(|entry| entry.kind.is_routine()) {
        let day = entry.day.unwrap_or(0);
        *profit_by_day.entry(day).or_default() += entry.coins;
    }
    let today_profit = profit_by_day[&today];
    let profit_figure =
        context.create_figure("finances", "finances-today", context.localizer.format_signed(today_profit));
    sheet.add_figures([
        context.create_number_figure("coin", "book-zoo", history.balance),
        profit_figure.with_tone(Tone::from_sign(today_profit)),
        context.create_number_figure("land", "finances-worth", compute_zoo_value(context.zoo)),
    ]);

    let grant_button = context.create_command_button(Command::ClaimGrant).with_emphasis(Emphasis::Primary);
    if grant_button.refusal.is_none() {
        let banner = context.create_item("gift", "entry-grant").with_detail(context.get_text("finances-grant"));
        sheet.add_banner(banner.with_tone(Tone::Good).with_buttons([grant_button]));
    }

    if profit_by_day.len() > 1 {
        let recent_days = profit_by_day.iter().skip(profit_by_day.len().saturating_sub(CHART_DAY_COUNT));
        let amounts = recent_days.map(|(&day, &profit)| LabeledAmount::from_day(context, day, profit));
        sheet.add_block(build_chart(context, "finances-week", amounts.collect()));
    }
}

pub fn build_dividend_row(context: &SheetContext) -> SheetItem {
    let draw_button = context.create_command_button(Command::DrawDividend).with_emphasis(Emphasis::Primary);
    context
        .create_item("wallet", "entry-dividend")
        .with_detail(context.get_text("dividend-detail"))
        .with_buttons([draw_button])
}

pub fn build_ledger_entries_sheet(context: &SheetContext, book: Book) -> SheetBuilder {
    let mut sheet = context.create_sheet("finances", "entries");
    add_ledger_tabs(context, &mut sheet, book, |book| SheetId::Entries { book });
    add_ledger_entries(context, &mut sheet, &History::from_book(context.profile, context.zoo, book));
    sheet
}

/// Adds the current page of the entries of `history`.
pub fn add_ledger_entries(context: &SheetContext, sheet: &mut SheetBuilder, history: &History) {
    add_paged_rows(context, sheet, &history.entries, "none-entries", |entry| build_ledger_entry_row(context, entry));
}

fn build_ledger_entry_row(context: &SheetContext, entry: &HistoryEntry) -> SheetItem {
    let localizer = context.localizer;
    // A routine entry aggregates a day's transactions, so it has a count instead of a time of day.
    let is_routine = entry.kind.is_routine();
    let details = [
        localizer.find_message(&format!("name-{}", entry.subject), None),
        entry.day.map(|day| format_message!(localizer, "day", day = day + 1)),
        entry.minute.filter(|_| !is_routine).map(|minute| localizer.format_time_of_day(minute)),
        entry.wall_ms.map(|wall_ms| format_local_date_time(context, UnixTime::from_ms(wall_ms))),
        is_routine.then(|| format_message!(localizer, "entry-count", count = entry.count)),
    ];
    SheetItem::new(create_icon(get_entry_icon_name(entry.kind)), localizer.format_term("entry", entry.kind))
        .with_detail(join_details(details.into_iter().flatten()))
        .with_value(localizer.format_signed(entry.coins))
        .with_tone(Tone::from_sign(entry.coins))
}

pub fn build_investment_sheet(context: &SheetContext) -> SheetBuilder {
    let wallet_balance = context.profile.account.wallet_balance();
    let mut sheet = context.create_sheet("wallet", "invest");
    sheet.add_paragraph(context.get_text("invest-detail"));
    sheet.add_figures([
        context.create_number_figure("wallet", "book-wallet", wallet_balance),
        context.create_number_figure("coin", "book-zoo", context.zoo.funds()),
    ]);
    let max_coins = wallet_balance.max(1);
    let step = compute_investment_step(max_coins);
    let min_coins = step.min(max_coins);
    let coins = context.slider_value.unwrap_or(DEFAULT_INVESTMENT_COINS).clamp(min_coins, max_coins);
    if max_coins > min_coins {
        let figure = Figure::new(None, context.get_text("invest-amount"), format_coins(context, coins));
        sheet.add_slider(figure, coins, min_coins..=max_coins, step);
    }
    sheet.add_buttons([context.create_command_button(Command::Invest { coins }).with_emphasis(Emphasis::Primary)]);
    sheet
}

const fn compute_investment_step(max_coins: i64) -> i64 {
    let mut step = 10;
    while max_coins / step > MAX_INVESTMENT_STEP_COUNT {
        step *= 10;
    }
    step
}

const fn get_entry_icon_name(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::Tickets => "ticket",
        EntryKind::Sales | EntryKind::Restocking => "shop",
        EntryKind::AnimalFood => "food",
        EntryKind::AnimalCare => "health",
        EntryKind::Wages | EntryKind::Hiring => "staff",
        EntryKind::Building => "build",
        EntryKind::Demolition => "demolish",
        EntryKind::BuildingUndone | EntryKind::DemolitionUndone => "undo",
        EntryKind::Promotion => "promotion",
        EntryKind::Research => "research",
        EntryKind::Enrichment | EntryKind::AnimalBought | EntryKind::AnimalRehomed | EntryKind::AnimalReleased => "paw",
        EntryKind::GoalReward => "quest",
        EntryKind::PassReward => "pass",
        EntryKind::VipBonus => "crown",
        EntryKind::Boutique => "boutique",
        EntryKind::EntryFee | EntryKind::FeeRefund | EntryKind::Prize | EntryKind::SponsorBonus => "trophy",
        _ => "coin",
    }
}
