//! The sheet of build tools, and the elements that the sheets of all buildings share.

use crate::localization::{format_description, format_message};
use crate::model::{Biome, Command, Currency, Fixture, GameError, Position, ShopKind};
use crate::scene::Tool;
use crate::ui::action::Action;
use crate::ui::artwork::{create_biome_artwork, create_enclosure_artwork, create_fixture_artwork, create_shop_artwork};
use crate::ui::block::{Control, Emphasis, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::build_show_on_map_button;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::{BuildTab, SheetId};

pub fn build_construction_sheet(context: &SheetContext, selected_tab: BuildTab) -> SheetBuilder {
    let localizer = context.localizer;
    let mut sheet = context.create_sheet("build", "build");
    sheet.add_tabs(BuildTab::ALL.iter().map(|&tab| {
        Control::new_tab(localizer.format_term("tab", tab), SheetId::Build { tab }).with_selected(tab == selected_tab)
    }));
    match selected_tab {
        BuildTab::Shops => {
            sheet.add_cards(ShopKind::ALL.iter().map(|&kind| build_shop_tool_card(context, kind)));
            let rules = &context.zoo.rules().shops;
            let percent = rules.franchise_discount_percent;
            sheet.add_paragraph(format_message!(
                localizer,
                "build-franchise",
                shops = rules.franchise_shops,
                percent = percent
            ));
        }
        BuildTab::Enclosures => {
            sheet.add_paragraph(context.get_text("build-enclosures"));
            sheet.add_cards(Biome::ALL.iter().map(|&biome| build_enclosure_tool_card(context, biome)));
        }
        BuildTab::Fixtures => {
            sheet.add_cards(Fixture::ALL.iter().map(|&fixture| build_fixture_tool_card(context, fixture)))
        }
        BuildTab::Ground => {
            let rules = &context.zoo.rules().land;
            let path_detail = format_message!(localizer, "about-path", coins = rules.bridge);
            sheet.add_cards([
                build_area_tool_card(context, Tool::Path, rules.path).with_detail(path_detail),
                build_area_tool_card(context, Tool::Water, rules.water).with_detail(context.get_text("about-pond")),
            ]);
            sheet.add_heading(context.get_text("build-paint"));
            sheet.add_cards(
                Biome::ALL.iter().map(|&biome| build_area_tool_card(context, Tool::Paint { biome }, rules.paint)),
            );
        }
    }
    sheet.add_buttons([
        context.create_button("tool-move", Tool::Move).with_icon("move"),
        context.create_button("tool-demolish", Tool::Demolish).with_icon("demolish"),
        context.create_button("land", SheetId::Land).with_icon("land"),
    ]);
    sheet
}

/// Builds the item with the image and name of `tool`.
pub fn build_tool_item(context: &SheetContext, tool: &Tool) -> SheetItem {
    let localizer = context.localizer;
    match *tool {
        Tool::Shop { kind } => SheetItem::new(create_shop_artwork(kind, 1, None), localizer.format_name(kind)),
        Tool::Fixture { fixture } => SheetItem::new(create_fixture_artwork(fixture), localizer.format_name(fixture)),
        Tool::Enclosure { biome } => {
            SheetItem::new(create_enclosure_artwork(biome), localizer.format_term("enclosure", biome))
        }
        Tool::Paint { biome } => SheetItem::new(create_biome_artwork(biome), localizer.format_name(biome)),
        Tool::Path => context.create_item("path", "name-path"),
        Tool::Water => context.create_item("pond", "name-pond"),
        Tool::Demolish => context.create_item("demolish", "tool-demolish"),
        Tool::Move => context.create_item("move", "tool-move"),
        Tool::Land => context.create_item("land", "do-buy_plot"),
        Tool::Zone { .. } => context.create_item("staff", "staff-zone"),
    }
}

/// Builds the card that activates `tool`. It is enabled even if the zoo cannot pay `cost`, since the tool's ghost can
/// still be forecast.
fn build_tool_card(context: &SheetContext, tool: Tool, cost: i64) -> SheetItem {
    build_tool_item(context, &tool).with_price(context.create_price_tag(cost, Currency::Funds)).with_action(tool)
}

/// Like `build_tool_card`, for a tool that costs `tile_cost` per tile.
fn build_area_tool_card(context: &SheetContext, tool: Tool, tile_cost: i64) -> SheetItem {
    let mut card = build_tool_card(context, tool, tile_cost);
    if let Some(price) = &mut card.price {
        price.text = format_message!(context.localizer, "a-tile", coins = tile_cost);
    }
    card
}

fn build_shop_tool_card(context: &SheetContext, kind: ShopKind) -> SheetItem {
    let cost = context.zoo.compute_shop_price(kind);
    build_tool_card(context, Tool::Shop { kind }, cost).with_detail(context.localizer.format_term("about", kind))
}

fn build_enclosure_tool_card(context: &SheetContext, biome: Biome) -> SheetItem {
    let recommended_species = context.zoo.list_recommended_species(Some(biome));
    let detail = if recommended_species.is_empty() {
        context.get_text("build-no-species")
    } else {
        join_details(recommended_species.iter().map(|species| context.localizer.format_name(species)))
    };
    build_area_tool_card(context, Tool::Enclosure { biome }, context.zoo.rules().enclosures.tile_cost)
        .with_detail(detail)
}

/// Builds the card of `fixture`, which opens the research sheet while `fixture` is locked.
fn build_fixture_tool_card(context: &SheetContext, fixture: Fixture) -> SheetItem {
    let card = build_tool_card(context, Tool::Fixture { fixture }, context.zoo.rules().fixtures[fixture].cost);
    let Some(topic) = context.zoo.find_locking_topic(|topic| topic.fixtures.contains(&fixture)) else {
        return card.with_detail(describe_fixture(context, fixture));
    };
    let reason = format_description(&GameError::ResearchNeeded { topic: topic.id.clone() }, context.localizer.0);
    card.with_detail(reason).with_status_icon("lock").with_action(SheetId::Research)
}

pub fn describe_fixture(context: &SheetContext, fixture: Fixture) -> String {
    match context.zoo.rules().fixtures[fixture].scenery {
        0 => context.localizer.find_message(&format!("about-{fixture}"), None).unwrap_or_default(),
        scenery_points => format_message!(context.localizer, "about-scenery", points = scenery_points),
    }
}

/// Builds the button that opens the sheet of build tools.
pub fn build_construction_button(context: &SheetContext) -> Control {
    context
        .create_button("build", SheetId::Build { tab: BuildTab::Shops })
        .with_icon("build")
        .with_emphasis(Emphasis::Primary)
}

pub fn build_path_tool_button(context: &SheetContext) -> Control {
    context.create_button("do-lay_path", Tool::Path).with_icon("path")
}

/// Builds the warning that no path connects an object to the gate.
pub fn build_unreachable_banner(context: &SheetContext, detail_key: &str) -> SheetItem {
    context
        .create_item("warning", "problem-unreachable")
        .with_detail(context.get_text(detail_key))
        .with_tone(Tone::Bad)
        .with_buttons([build_path_tool_button(context).with_emphasis(Emphasis::Primary)])
}

/// Adds the buttons that show, move and demolish the building at `position`.
pub fn add_building_buttons(context: &SheetContext, sheet: &mut SheetBuilder, position: Position) {
    sheet.add_buttons([
        build_show_on_map_button(context, position),
        context.create_button("tool-move", Action::BeginMove { position }).with_icon("move"),
        build_demolish_button(context, position),
    ]);
}

pub fn build_demolish_button(context: &SheetContext, position: Position) -> Control {
    let command = Command::Demolish { x: position.x, y: position.y };
    context.create_command_button(command).with_icon("demolish").with_emphasis(Emphasis::Destructive)
}
