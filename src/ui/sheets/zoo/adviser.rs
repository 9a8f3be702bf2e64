//! The adviser and rating sheets.

use crate::model::{Cause, Position};
use crate::ui::artwork::{create_icon, create_mood_icon};
use crate::ui::block::{Emphasis, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{
    build_cause_breakdown, build_forecast_button, build_gauge, build_show_on_map_button, describe_position,
};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::units::compute_permille;
use crate::zoo::MAX_RATING;
use crate::zoo::insight::{Advice, Obstacle, Problem};
use crate::zoo::land::TileContent;

/// The lowest `Advice::urgency` that is labeled as medium.
const MEDIUM_URGENCY: i32 = 40;
/// The lowest `Advice::urgency` that is labeled as high.
const HIGH_URGENCY: i32 = 70;

pub fn build_adviser_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("adviser", "adviser");
    if context.state.advice.is_empty() {
        let banner =
            context.create_item("happy", "adviser-content").with_detail(context.get_text("adviser-content-detail"));
        sheet.add_banner(banner.with_tone(Tone::Good));
    }
    sheet.add_rows(context.state.advice.iter().map(|advice| build_advice_row(context, advice)));
    sheet.add_buttons([
        context.create_button("rating", SheetId::Rating).with_icon("star"),
        context.create_button("heat-maps", SheetId::HeatMaps).with_icon("heat_map"),
    ]);
    sheet
}

fn build_advice_row(context: &SheetContext, advice: &Advice) -> SheetItem {
    let icon = create_icon(get_problem_icon_name(advice.problem));
    let explanation = context.get_text(&format!("problem-{}-detail", advice.problem));
    let fix_button = context.create_command_button(advice.command.clone()).with_emphasis(Emphasis::Primary);
    let row = SheetItem::new(icon, context.localizer.format_term("problem", advice.problem))
        .with_detail(join_details([describe_advice_location(context, advice.position), explanation]))
        .with_buttons([fix_button, build_show_on_map_button(context, advice.position)])
        .with_buttons(build_forecast_button(context, advice.command.clone()));
    match advice.urgency {
        ..MEDIUM_URGENCY => row.with_value(context.get_text("urgency-low")),
        MEDIUM_URGENCY..HIGH_URGENCY => row.with_value(context.get_text("urgency-medium")).with_tone(Tone::Caution),
        _ => row.with_value(context.get_text("urgency-high")).with_tone(Tone::Bad),
    }
}

/// Adds a banner with the adviser's description of `obstacle` and a button for its remedy. Does nothing for `None`.
pub fn add_obstacle_banner(context: &SheetContext, sheet: &mut SheetBuilder, obstacle: Option<Obstacle>) {
    let Some(Obstacle { problem, command }) = obstacle else { return };
    let icon = create_icon(get_problem_icon_name(problem));
    let banner = SheetItem::new(icon, context.localizer.format_term("problem", problem))
        .with_detail(context.get_text(&format!("problem-{problem}-detail")))
        .with_tone(Tone::Caution)
        .with_buttons(command.map(|command| context.create_command_button(command)));
    sheet.add_banner(banner);
}

/// Names the building at `position`, or else describes `position`. This distinguishes rows with the same problem.
fn describe_advice_location(context: &SheetContext, position: Position) -> String {
    let zoo = context.zoo;
    match zoo.map().find_tile(position).map(|tile| zoo.map()[tile].content) {
        Some(TileContent::Shop(slot)) => context.localizer.format_name(zoo.shops()[slot].kind),
        Some(TileContent::Enclosure(slot)) => context.localizer.format_term("enclosure", zoo.enclosures()[slot].biome),
        _ => describe_position(context, position),
    }
}

pub fn build_rating_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("star", "rating");
    let rating = context.zoo.explain_rating();
    let rating_figure =
        context.create_figure("star", "rating", context.localizer.format_fraction(rating.total, MAX_RATING));
    sheet.add_meter(rating_figure, compute_permille(rating.total, MAX_RATING));
    sheet.add_paragraph(context.get_text("rating-detail"));
    sheet.add_block(build_cause_breakdown(context, "rating", &rating));

    let satisfaction = context.zoo.explain_satisfaction();
    sheet.add_heading(context.localizer.format_term("cause", Cause::Satisfaction));
    sheet.add_block(build_gauge(context, create_mood_icon(satisfaction.total), "rating-leaving", satisfaction.total));
    sheet.add_block(build_cause_breakdown(context, "satisfaction", &satisfaction));

    let adviser_button = context.create_button("rating-advice", SheetId::Adviser).with_icon("adviser");
    sheet.add_buttons([adviser_button.with_emphasis(Emphasis::Primary)]);
    sheet
}

const fn get_problem_icon_name(problem: Problem) -> &'static str {
    match problem {
        Problem::NothingToVisit => "build",
        Problem::PathCut | Problem::Unreachable => "path",
        Problem::TicketTooDear => "ticket",
        Problem::StaffUnpaid | Problem::NoKeeper | Problem::OutsideKeeperZones | Problem::ZoneWithoutWork => "staff",
        Problem::AnimalsHungry => "food",
        Problem::EnclosureDirty | Problem::Litter | Problem::OutsideCleanerZones => "clean",
        Problem::AnimalIll | Problem::OutsideVetZones => "vet",
        Problem::EnclosureCrowded | Problem::WrongHabitat => "fence",
        Problem::ShopOverrun | Problem::ShopCouldEarnMore => "upgrade",
        Problem::NoFood => "hunger",
        Problem::NoDrinks => "thirst",
        Problem::NoGifts => "souvenir",
        Problem::NoToilets => "toilet",
        Problem::NoBenches => "rest",
        _ => "paw",
    }
}
