//! The HUD, which is drawn over the map.

use crate::account::GoalKind;
use crate::localization::format_message;
use crate::model::Command;
use crate::query::{Book, HeatLayer, ProgressFigures, Status};
use crate::scene::{Ghost, Tool};
use crate::ui::accessibility::join_spoken_phrases;
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::badges::Badges;
use crate::ui::block::{Artwork, Control, Emphasis, SheetItem, Tone};
use crate::ui::builders::join_details;
use crate::ui::command_presentation::CommandPresentation;
use crate::ui::components::build_forecast_button;
use crate::ui::context::SheetContext;
use crate::ui::notices::{Notice, build_visible_notices};
use crate::ui::sheet_id::{ObjectTab, SheetId};
use crate::ui::sheets::player::goals::{build_goal_row, select_goals_tab};
use crate::ui::sheets::player::profiles::build_player_card;
use crate::ui::sheets::tournaments::status::build_tournament_status;
use crate::ui::sheets::zoo::building::{build_construction_button, build_tool_item};
use crate::ui::sheets::zoo::heat_maps::build_heat_map_item;

/// The HUD. Each readout is a button that opens the sheet with its details.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct Hud {
    /// The active profile's avatar, name and level.
    pub player: SheetItem,
    /// The zoo's funds. During a coin animation, the app replaces the label with `Screen.counter_text` of the frame's
    /// funds.
    pub funds: Control,
    /// The wallet's balance.
    pub wallet: Control,
    /// The zoo's day and time, with the season's icon.
    pub clock: Control,
    /// The current weather.
    pub weather: Control,
    /// The number of visitors in the zoo.
    pub visitors: Control,
    /// The zoo's rating.
    pub rating: Control,
    /// The main buttons, along the bottom edge. Empty while a tool is active.
    pub dock: Vec<Control>,
    /// The undo and redo buttons, each present only while it is available.
    pub history: Vec<Control>,
    /// The button that moves the camera back to the zoo. It has no `art`: the app draws a crosshair.
    pub recenter: Control,
    /// The map as a screen reader's element: `spoken` names it, and `label` names its `action`.
    pub map: Control,
    /// The current step of the guide.
    pub guide: Option<SheetItem>,
    /// The active tool, with its next step or the reason that its ghost is invalid, and its buttons. The last button
    /// always clears the tool, and the app keeps it at a fixed position.
    pub tool: Option<SheetItem>,
    /// The legend of the visible heat map.
    pub overlay: Option<SheetItem>,
    /// The player, score and timer of the active turn, or else a link to the open tournament.
    pub tournament: Option<SheetItem>,
    /// The visible notices, oldest first. The app also draws them over sheets.
    pub notices: Vec<Notice>,
    /// The badge counts of the menu.
    pub badges: Badges,
}

/// Builds the HUD. `ghost` is present while a tool is active, and `heat_layer` while a heat map is visible.
pub fn build_hud(context: &SheetContext, ghost: Option<&Ghost>, heat_layer: Option<HeatLayer>) -> Hud {
    let status = Status::from_world(context.world);
    let progress = ProgressFigures::from_world(context.world);
    let badges = Badges::new(context, &progress);
    let add_label = |item: SheetItem| item.with_accessibility_label(context.localizer);
    Hud {
        player: add_label(build_player_card(context, &progress).with_action(SheetId::Profile)),
        funds: build_balance_readout(context, "coin", "hud-funds", status.coins, Book::Zoo),
        wallet: build_balance_readout(context, "wallet", "hud-wallet", status.wallet, Book::Wallet),
        clock: build_clock_readout(context, &status),
        weather: build_weather_readout(context, &status),
        visitors: build_visitor_readout(context, &status),
        rating: build_rating_readout(context, &status),
        dock: if ghost.is_some() { Vec::new() } else { build_dock(context, &progress, badges) },
        history: build_history_buttons(context, &status),
        recenter: context.create_button("hud-recenter", Action::Recenter).with_accessibility_label(context.localizer),
        map: build_map_control(context),
        guide: build_guide_card(context, &progress, ghost).map(add_label),
        tool: ghost.map(|ghost| build_tool_bar(context, ghost)).map(add_label),
        overlay: heat_layer.map(|layer| build_heat_map_legend(context, layer)).map(add_label),
        tournament: build_tournament_status(context).map(add_label),
        notices: build_visible_notices(context),
        badges,
    }
}

fn create_readout(icon: Artwork, label: String, accessibility_label: String, sheet_id: SheetId) -> Control {
    Control { art: Some(icon), spoken: accessibility_label, ..Control::new(label, sheet_id) }
}

fn build_balance_readout(
    context: &SheetContext,
    icon_name: &str,
    accessibility_key: &str,
    coins: i64,
    book: Book,
) -> Control {
    let label = context.localizer.format_compact(coins);
    let accessibility_label = format_message!(context.localizer, accessibility_key, coins = coins);
    create_readout(create_icon(icon_name), label, accessibility_label, SheetId::Finances { book })
}

fn build_clock_readout(context: &SheetContext, status: &Status) -> Control {
    let localizer = context.localizer;
    let day = format_message!(localizer, "day", day = status.day + 1);
    let label = join_details([day, localizer.format_time_of_day(status.minute)]);
    let accessibility_label = join_spoken_phrases([label.clone(), localizer.format_name(status.season)]);
    create_readout(create_icon(status.season), label, accessibility_label, SheetId::Gate)
}

fn build_weather_readout(context: &SheetContext, status: &Status) -> Control {
    let localizer = context.localizer;
    let today = localizer.format_name(status.weather);
    let tomorrow = localizer.format_name(status.tomorrow);
    let accessibility_label = format_message!(localizer, "hud-weather", today = today.as_str(), tomorrow = tomorrow);
    let icon = if status.is_open { create_icon(status.weather) } else { create_icon("night") };
    create_readout(icon, today, accessibility_label, SheetId::Gate)
}

fn build_visitor_readout(context: &SheetContext, status: &Status) -> Control {
    let label = context.localizer.format_number(status.visitors);
    let accessibility_label = format_message!(context.localizer, "hud-visitors", count = status.visitors);
    create_readout(create_icon("visitors"), label, accessibility_label, SheetId::Objects { tab: ObjectTab::Visitors })
}

fn build_rating_readout(context: &SheetContext, status: &Status) -> Control {
    let label = context.localizer.format_number(status.rating);
    let accessibility_label = format_message!(context.localizer, "hud-rating", rating = status.rating);
    create_readout(create_icon("star"), label, accessibility_label, SheetId::Rating)
}

fn build_history_buttons(context: &SheetContext, status: &Status) -> Vec<Control> {
    let mut buttons = Vec::new();
    if status.can_undo {
        buttons.push(context.create_command_button(Command::Undo).with_icon("undo"));
    }
    if status.can_redo {
        buttons.push(context.create_command_button(Command::Redo).with_icon("redo"));
    }
    buttons.into_iter().map(|button| button.with_accessibility_label(context.localizer)).collect()
}

fn build_map_control(context: &SheetContext) -> Control {
    let list_button = context.create_button("hud-map-objects", SheetId::Objects { tab: ObjectTab::Shops });
    Control { spoken: context.get_text("hud-map"), ..list_button }
}

fn is_in_arena(context: &SheetContext) -> bool {
    context.world.tournaments.turn().is_some()
}

fn build_guide_card(context: &SheetContext, progress: &ProgressFigures, ghost: Option<&Ghost>) -> Option<SheetItem> {
    if is_in_arena(context) {
        return None;
    }
    let step = progress.goals.iter().find(|goal| goal.kind == GoalKind::Guide)?;
    let mut card = build_goal_row(context, step).with_action(SheetId::Goals { kind: GoalKind::Guide });
    // With a tool active, the player no longer needs the shortcut to the build sheet.
    if ghost.is_some() && !step.claimable {
        card.buttons.clear();
    }
    Some(card)
}

fn build_dock(context: &SheetContext, progress: &ProgressFigures, badges: Badges) -> Vec<Control> {
    let build_button = build_construction_button(context);
    let adviser_button =
        context.create_button("adviser", SheetId::Adviser).with_icon("adviser").with_badge(badges.care);
    let menu_button = context.create_button("menu", SheetId::Menu).with_icon("list");
    let buttons = if is_in_arena(context) {
        let staff_button = context.create_button("name-staff", SheetId::Staff).with_icon("staff");
        let gate_button = context.create_button("gate-short", SheetId::Gate).with_icon("ticket");
        [build_button, staff_button, adviser_button, gate_button, menu_button]
    } else {
        let goals_button =
            context.create_button("goals", select_goals_tab(progress)).with_icon("quest").with_badge(badges.goals);
        let tournaments_button = context.create_button("tournaments", SheetId::Tournaments).with_icon("trophy");
        let menu_button = menu_button.with_badge(badges.sum_menu_badges());
        [build_button, goals_button, adviser_button, tournaments_button, menu_button]
    };
    buttons.map(|button| button.with_accessibility_label(context.localizer)).into()
}

fn build_heat_map_legend(context: &SheetContext, layer: HeatLayer) -> SheetItem {
    let hide_button = context.create_button("hud-hide", Action::Overlay { layer: None }).with_icon("cross");
    build_heat_map_item(context, layer).with_buttons([hide_button])
}

fn build_tool_bar(context: &SheetContext, ghost: &Ghost) -> SheetItem {
    let mut tool_bar = build_tool_item(context, &ghost.tool).with_detail(ghost.text.clone());
    if let Some(command) = &ghost.command {
        let emphasis = if ghost.tool == Tool::Demolish { Emphasis::Destructive } else { Emphasis::Primary };
        let mut place_button =
            context.create_command_button(command.clone()).with_icon("check").with_emphasis(emphasis);
        place_button.action = Action::Place;
        if let Some(label_key) = CommandPresentation::from_command(command).tool_label_key {
            place_button.label = context.get_text(label_key);
        }
        if let Some(reason) = &place_button.refusal
            && !is_gesture_incomplete(ghost)
        {
            tool_bar = tool_bar.with_detail(reason.clone()).with_tone(Tone::Bad).with_status_icon("warning");
        }
        tool_bar.buttons.push(place_button);
        tool_bar.buttons.extend(build_forecast_button(context, command.clone()));
    }
    tool_bar.with_buttons([context.create_button("tool-done", Action::PutDown).with_icon("cross")])
}

/// Returns whether `ghost` is refused only because its gesture covers a single tile so far. Its text is then a hint.
fn is_gesture_incomplete(ghost: &Ghost) -> bool {
    let is_single_tile = ghost.area.is_some_and(|area| area.start == area.end);
    is_single_tile && matches!(ghost.refusal.as_deref(), Some("OUT_OF_RANGE" | "NOTHING_TO_DO"))
}
