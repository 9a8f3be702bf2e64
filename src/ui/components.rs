//! Elements and text formats that several sheets share.

use std::cmp::Reverse;

use crate::localization::format_message;
use crate::model::{Cause, Command, Explained, GameError, MAX_NAME_CHARS, Position, UnixTime};
use crate::ui::accessibility::join_spoken_phrases;
use crate::ui::action::{Action, InputId};
use crate::ui::block::{Artwork, Block, ChartBar, Control, Emphasis, Figure, SheetItem, Tone};
use crate::ui::builders::SheetBuilder;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::units::{MAX_LEVEL_PERCENT, compute_permille, convert_permille_to_percent};

const ROWS_PER_PAGE: usize = 20;

/// The input of one chart bar.
pub struct LabeledAmount {
    label: String,
    amount: i64,
}

impl LabeledAmount {
    pub const fn new(label: String, amount: i64) -> Self {
        Self { label, amount }
    }

    /// Labels `amount` with the zero-based zoo day `day_index`.
    pub fn from_day(context: &SheetContext, day_index: i64, amount: i64) -> Self {
        Self::new(format_message!(context.localizer, "day-short", day = day_index + 1), amount)
    }
}

pub fn format_level(context: &SheetContext, level: i32) -> String {
    format_message!(context.localizer, "level", level = level)
}

pub fn format_coins(context: &SheetContext, coins: i64) -> String {
    format_message!(context.localizer, "coins", coins = coins)
}

/// Formats `time` as a date and time in the player's time zone.
pub fn format_local_date_time(context: &SheetContext, time: UnixTime) -> String {
    context.localizer.format_date_time(context.world.clock.to_local_time(time))
}

/// Describes `position` by its distance and compass direction from the gate, for players who cannot see the map.
pub fn describe_position(context: &SheetContext, position: Position) -> String {
    let gate_position = context.zoo.map().gate.position();
    let east_offset = position.x - gate_position.x;
    let south_offset = position.y - gate_position.y;
    let is_horizontal = east_offset.abs() > south_offset.abs();
    let direction = if is_horizontal {
        if east_offset > 0 { "east" } else { "west" }
    } else if south_offset > 0 {
        "south"
    } else {
        "north"
    };
    let distance_tiles = east_offset.abs().max(south_offset.abs());
    let direction_name = context.localizer.format_term("side", direction);
    format_message!(context.localizer, "whereabouts", tiles = distance_tiles, side = direction_name)
}

/// Returns the first name of the visitor or employee `person_id`. The same id always has the same name.
pub fn get_first_name(context: &SheetContext, person_id: i64) -> String {
    let name_list = context.get_text("first-names");
    let names: Vec<&str> = name_list.split_whitespace().collect();
    let name_index = person_id.unsigned_abs() as usize % names.len();
    names[name_index].to_owned()
}

/// Builds the button that opens the forecast of `command`. Returns `None` if `command` is refused for any reason
/// other than insufficient funds.
pub fn build_forecast_button(context: &SheetContext, command: Command) -> Option<Control> {
    let can_forecast = matches!(context.check_command(&command), Ok(_) | Err(GameError::InsufficientFunds { .. }));
    can_forecast.then(|| context.create_button("forecast", SheetId::Forecast { command }).with_icon("forecast"))
}

pub fn build_show_on_map_button(context: &SheetContext, position: Position) -> Control {
    context.create_button("show-on-map", Action::Focus { position }).with_icon("land")
}

/// Builds the button for a `command` that claims a reward, in the VIP style if the player is a VIP.
pub fn build_claim_button(context: &SheetContext, command: Command) -> Control {
    let emphasis = if context.profile.account.membership_status.is_vip { Emphasis::Royal } else { Emphasis::Primary };
    context.create_command_button(command).with_emphasis(emphasis)
}

/// Builds a one-line text field for a name, with `current_name` as its initial content.
pub fn build_name_field(context: &SheetContext, current_name: String, submit_key: &str, input: InputId) -> Block {
    Block::Field {
        label: context.get_text("field-name"),
        text: current_name,
        max_chars: MAX_NAME_CHARS,
        multiline: false,
        submit: context.create_button(submit_key, input),
    }
}

/// Builds a gauge for `level_percent`, from 0 to 100, where higher is better.
pub fn build_gauge(context: &SheetContext, artwork: Artwork, label_key: &str, level_percent: impl Into<i64>) -> Block {
    let level_percent: i64 = level_percent.into();
    let permille = compute_permille(level_percent, MAX_LEVEL_PERCENT);
    let figure = Figure::new(artwork, context.get_text(label_key), context.localizer.format_percent(level_percent));
    Block::Meter { figure: figure.with_tone(Tone::from_level(permille)), permille }
}

/// Builds the progress bar of a running computation. `artwork` is its optional icon.
pub fn build_progress_meter(context: &SheetContext, artwork: Option<Artwork>, label_key: &str, permille: i32) -> Block {
    let percentage = context.localizer.format_percent(convert_permille_to_percent(permille));
    Block::Meter { figure: Figure::new(artwork, context.get_text(label_key), percentage), permille }
}

/// Builds the breakdown of `explained`: the base value, then the other causes by descending amount.
///
/// A cause's label is the message `cause-<figure_name>-<cause>` if it exists, and `cause-<cause>` otherwise.
pub fn build_cause_breakdown(context: &SheetContext, figure_name: &str, explained: &Explained) -> Block {
    let localizer = context.localizer;
    let mut shares = explained.causes.clone();
    shares.sort_by_key(|share| (share.cause != Cause::Base, Reverse(share.amount)));
    let amounts = shares.iter().map(|share| {
        let specific_label = localizer.find_message(&format!("cause-{figure_name}-{}", share.cause), None);
        let label = specific_label.unwrap_or_else(|| localizer.format_term("cause", share.cause));
        LabeledAmount::new(label, share.amount)
    });
    build_breakdown(context, amounts.collect())
}

/// Builds one horizontal bar for each of the signed `amounts`.
pub fn build_breakdown(context: &SheetContext, amounts: Vec<LabeledAmount>) -> Block {
    Block::Causes { bars: build_chart_bars(amounts, |amount| context.localizer.format_signed(amount)) }
}

/// Builds a chart with one vertical bar for each of `amounts`.
pub fn build_chart(context: &SheetContext, title_key: &str, amounts: Vec<LabeledAmount>) -> Block {
    let title = context.get_text(title_key);
    let bars = build_chart_bars(amounts, |amount| context.localizer.format_number(amount));
    let mut phrases = vec![title.clone()];
    phrases.extend(bars.iter().map(|bar| format!("{}, {}", bar.label, bar.value)));
    Block::Chart { title, bars, spoken: join_spoken_phrases(phrases) }
}

fn build_chart_bars(amounts: Vec<LabeledAmount>, format_amount: impl Fn(i64) -> String) -> Vec<ChartBar> {
    let max_magnitude = amounts.iter().map(|entry| entry.amount.abs()).max().unwrap_or(0);
    let bars = amounts.into_iter().map(|entry| ChartBar {
        label: entry.label,
        value: format_amount(entry.amount),
        permille: compute_permille(entry.amount.abs(), max_magnitude),
        tone: Tone::from_sign(entry.amount),
    });
    bars.collect()
}

/// Adds the current page of `items` to `sheet`, or the message `empty_key` if there are no items.
///
/// `build_row` is called only for that page, so the cost of formatting does not grow with the list.
pub fn add_paged_rows<T>(
    context: &SheetContext,
    sheet: &mut SheetBuilder,
    items: &[T],
    empty_key: &str,
    build_row: impl Fn(&T) -> SheetItem,
) {
    if items.is_empty() {
        sheet.add_paragraph(context.get_text(empty_key));
        return;
    }
    let page_count = items.len().div_ceil(ROWS_PER_PAGE);
    let page_index = context.page_index.min(page_count - 1);
    let page_items = items.iter().skip(page_index * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
    sheet.add_rows(page_items.map(build_row));
    if page_count > 1 {
        sheet.add_block(build_pager(context, page_index, page_count));
    }
}

fn build_pager(context: &SheetContext, page_index: usize, page_count: usize) -> Block {
    let build_page_button = |label_key: &str, target_index: usize, refusal_key: &str| {
        let refusal = (target_index == page_index).then(|| context.get_text(refusal_key));
        context.create_button(label_key, Action::Turn { page: target_index as i32 }).with_refusal(refusal)
    };
    let previous_index = page_index.saturating_sub(1);
    let next_index = (page_index + 1).min(page_count - 1);
    Block::Pager {
        text: format_message!(context.localizer, "page", page = page_index + 1, pages = page_count),
        previous: build_page_button("page-previous", previous_index, "page-first"),
        next: build_page_button("page-next", next_index, "page-last"),
    }
}
