//! The land, plot and tile sheets.

use crate::localization::format_message;
use crate::model::{Area, Command, Position, Result};
use crate::query::{LandFigures, Occupant, TileFigures};
use crate::scene::Tool;
use crate::ui::artwork::{create_biome_artwork, create_fixture_artwork, create_sprite_artwork};
use crate::ui::block::{Emphasis, SheetItem};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{add_paged_rows, build_show_on_map_button, describe_position};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::zoo::adviser::add_obstacle_banner;
use crate::ui::sheets::zoo::building::{
    add_building_buttons, build_construction_button, build_demolish_button, build_path_tool_button,
    build_unreachable_banner, describe_fixture,
};
use crate::ui::sheets::zoo::enclosures::build_enclosure_sheet;
use crate::ui::sheets::zoo::gate::build_gate_sheet;
use crate::ui::sheets::zoo::shops::build_shop_sheet;
use crate::zoo::land::PLOT_SIDE;
use crate::zoo::land::TileId;

pub fn build_land_sheet(context: &SheetContext) -> SheetBuilder {
    let land = LandFigures::from_zoo(context.zoo);
    let mut sheet = context.create_sheet("land", "land");
    sheet.add_figures([
        context.create_number_figure("land", "land-owned", land.owned.len() as i64),
        context.create_number_figure("coin", "land-price", land.plot_price),
    ]);
    if !land.for_sale.is_empty() {
        let tool_button = context.create_button("land-choose", Tool::Land).with_icon("land");
        sheet.add_buttons([tool_button.with_emphasis(Emphasis::Primary)]);
        sheet.add_heading(context.get_text("land-for-sale"));
    }
    add_paged_rows(context, &mut sheet, &land.for_sale, "land-none", |&plot| build_plot_row(context, plot));
    sheet
}

fn build_plot_row(context: &SheetContext, plot: Area) -> SheetItem {
    let map = context.zoo.map();
    let center = Position::new(plot.start.x.midpoint(plot.end.x), plot.start.y.midpoint(plot.end.y));
    let biome = map.find_tile(center).map(|tile| map[tile].biome);
    let title = biome.map(|biome| context.localizer.format_name(biome)).unwrap_or_default();
    SheetItem::new(biome.map(create_biome_artwork), title)
        .with_detail(describe_position(context, center))
        .with_action(SheetId::Plot { position: center })
}

/// Fails if `position` is outside the map.
pub fn build_plot_sheet(context: &SheetContext, position: Position) -> Result<SheetBuilder> {
    let tile = TileFigures::from_tile(context.zoo, context.zoo.map().require_tile(position)?);
    let mut sheet = SheetBuilder::new(create_sprite_artwork("sign/for_sale"), context.get_text("plot"));
    sheet.set_subtitle(join_details([context.localizer.format_name(tile.biome), describe_position(context, position)]));
    sheet.add_paragraph(format_message!(context.localizer, "plot-detail", side = PLOT_SIDE));
    let buy_button = context
        .create_command_button(Command::BuyPlot { x: position.x, y: position.y })
        .with_close_on_success()
        .with_emphasis(Emphasis::Primary);
    sheet.add_buttons([buy_button, build_show_on_map_button(context, position)]);
    Ok(sheet)
}

/// Builds the sheet of whatever occupies `position`, or of its plot if the zoo does not own it. Fails if `position`
/// is outside the map.
pub fn build_tile_sheet(context: &SheetContext, position: Position) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let tile_id = context.zoo.map().require_tile(position)?;
    let tile = TileFigures::from_tile(context.zoo, tile_id);
    if !tile.owned {
        return build_plot_sheet(context, position);
    }
    let mut sheet = match tile.occupant {
        Occupant::Gate => return Ok(build_gate_sheet(context)),
        Occupant::Shop { ref id } => return build_shop_sheet(context, id),
        Occupant::Enclosure { id } => return build_enclosure_sheet(context, id),
        Occupant::Empty => {
            let mut sheet = SheetBuilder::new(create_biome_artwork(tile.biome), localizer.format_name(tile.biome));
            sheet.add_paragraph(context.get_text("tile-empty"));
            sheet.add_buttons([build_construction_button(context)]);
            sheet
        }
        Occupant::Amenity { fixture } => {
            let mut sheet = SheetBuilder::new(create_fixture_artwork(fixture), localizer.format_name(fixture));
            if context.zoo.is_unreachable_facility(tile_id) {
                sheet.add_banner(build_unreachable_banner(context, "problem-unreachable-detail"));
            }
            sheet.add_paragraph(describe_fixture(context, fixture));
            add_building_buttons(context, &mut sheet, position);
            sheet
        }
        Occupant::Water => {
            let mut sheet = context.create_sheet("pond", "name-pond");
            sheet.add_paragraph(context.get_text("about-pond"));
            sheet.add_buttons([build_demolish_button(context, position)]);
            sheet
        }
        Occupant::Path => {
            let mut sheet = context.create_sheet("path", "name-path");
            add_path_details(context, &mut sheet, &tile, position);
            sheet
        }
        Occupant::Bridge => {
            let mut sheet = SheetBuilder::new(create_sprite_artwork("bridge/deck"), context.get_text("name-bridge"));
            add_path_details(context, &mut sheet, &tile, position);
            sheet
        }
    };
    sheet.set_subtitle(describe_position(context, position));
    Ok(sheet)
}

fn add_path_details(context: &SheetContext, sheet: &mut SheetBuilder, tile: &TileFigures, position: Position) {
    if !tile.connected {
        sheet.add_banner(build_unreachable_banner(context, "problem-path_cut-detail"));
    }
    add_obstacle_banner(context, sheet, context.zoo.find_cleaner_obstacle(TileId::from_position(position)));
    sheet.add_figures([
        context.create_number_figure("spring", "cause-scenery", tile.scenery),
        context.create_number_figure("clean", "cause-litter", tile.litter),
    ]);
    sheet.add_buttons([build_path_tool_button(context), build_demolish_button(context, position)]);
}
