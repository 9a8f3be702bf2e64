//! The visitor sheet.

use crate::localization::format_message;
use crate::model::{Result, ThoughtKind};
use crate::query::{Thought, VisitorFigures};
use crate::ui::artwork::{create_icon, create_mood_icon, create_species_artwork};
use crate::ui::block::{Block, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{
    build_cause_breakdown, build_gauge, build_show_on_map_button, describe_position, get_first_name,
};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::units::{MAX_LEVEL_PERCENT, compute_permille};
use crate::zoo::crowd::Visitor;

/// Fails with `NotFound` if no visitor in the zoo has `visitor_id`.
pub fn build_visitor_sheet(context: &SheetContext, visitor_id: i64) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let visitor = VisitorFigures::from_visitor(context.zoo, context.zoo.crowd().find_visitor(visitor_id)?);
    let satisfaction_percent = visitor.satisfaction.total;

    let mut sheet = SheetBuilder::new(create_mood_icon(satisfaction_percent), get_first_name(context, visitor_id));
    sheet.set_subtitle(localizer.format_term("activity", visitor.activity));
    let favorite_figure = Figure::new(
        create_species_artwork(visitor.favourite),
        context.get_text("visitor-favourite"),
        localizer.format_name(visitor.favourite),
    );
    sheet.add_figures([context.create_number_figure("coin", "visitor-purse", visitor.purse), favorite_figure]);

    let mut distinct_thoughts: Vec<&Thought> = Vec::new();
    for thought in &visitor.thoughts {
        if !distinct_thoughts.contains(&thought) {
            distinct_thoughts.push(thought);
        }
    }
    let thought_rows = distinct_thoughts.into_iter().map(|thought| build_thought_row(context, thought));
    sheet.add_section(context.get_text("visitor-thoughts"), thought_rows);

    sheet.add_block(build_gauge(context, create_mood_icon(satisfaction_percent), "satisfaction", satisfaction_percent));
    sheet.add_block(build_cause_breakdown(context, "satisfaction", &visitor.satisfaction));

    sheet.add_heading(context.get_text("visitor-needs"));
    sheet.add_block(build_need_meter(context, "hunger", visitor.hunger));
    sheet.add_block(build_need_meter(context, "thirst", visitor.thirst));
    sheet.add_block(build_need_meter(context, "toilet", visitor.toilet));
    sheet.add_block(build_need_meter(context, "rest", MAX_LEVEL_PERCENT - visitor.energy));
    sheet.add_block(build_need_meter(context, "souvenir", visitor.souvenir));
    sheet.add_buttons([build_show_on_map_button(context, visitor.position)]);
    Ok(sheet)
}

/// Builds the meter of the need `need_name`, which is also its icon's name. A higher `level_percent` is worse.
fn build_need_meter(context: &SheetContext, need_name: &str, level_percent: i32) -> Block {
    let localizer = context.localizer;
    let icon = create_icon(need_name);
    let label = localizer.format_term("need", need_name);
    let figure = if level_percent > context.zoo.rules().visitors.urgent_above {
        Figure::new(icon, label, format_message!(localizer, "need-urgent", level = level_percent)).with_tone(Tone::Bad)
    } else {
        Figure::new(icon, label, localizer.format_percent(level_percent))
    };
    Block::Meter { figure, permille: compute_permille(level_percent, MAX_LEVEL_PERCENT) }
}

fn build_thought_row(context: &SheetContext, thought: &Thought) -> SheetItem {
    let localizer = context.localizer;
    let plural_name = match thought.species {
        Some(species) => localizer.format_term("many", species),
        None => context.get_text("many-animal"),
    };
    let text = format_message!(localizer, &format!("thought-{}", thought.kind), animals = plural_name);
    SheetItem::new(create_icon(get_thought_icon_name(thought.kind)), format_message!(localizer, "quoted", words = text))
}

pub fn build_visitor_row(context: &SheetContext, visitor: &Visitor) -> SheetItem {
    let figures = VisitorFigures::from_visitor(context.zoo, visitor);
    let activity = context.localizer.format_term("activity", figures.activity);
    SheetItem::new(create_mood_icon(figures.satisfaction.total), get_first_name(context, figures.id))
        .with_detail(join_details([activity, describe_position(context, figures.position)]))
        .with_value(format_message!(context.localizer, "satisfaction-level", level = figures.satisfaction.total))
        .with_action(SheetId::Visitor { id: figures.id })
}

const fn get_thought_icon_name(kind: ThoughtKind) -> &'static str {
    match kind {
        ThoughtKind::GoodValue
        | ThoughtKind::SawAnimal
        | ThoughtKind::SawFavourite
        | ThoughtKind::SawBaby
        | ThoughtKind::SawRareCoat
        | ThoughtKind::GoodTalk
        | ThoughtKind::Beautiful
        | ThoughtKind::TastyFood
        | ThoughtKind::Refreshed
        | ThoughtKind::NiceSouvenir
        | ThoughtKind::Relieved
        | ThoughtKind::Rested => "happy",
        ThoughtKind::TooExpensive
        | ThoughtKind::SadAnimal
        | ThoughtKind::Litter
        | ThoughtKind::ShopFull
        | ThoughtKind::SoldOut
        | ThoughtKind::CannotAfford
        | ThoughtKind::Lost => "sad",
        ThoughtKind::BadWeather | ThoughtKind::NothingNew => "neutral",
        ThoughtKind::Hungry => "hunger",
        ThoughtKind::Thirsty => "thirst",
        ThoughtKind::WantsSouvenir => "souvenir",
        ThoughtKind::NeedsToilet => "toilet",
        ThoughtKind::Tired => "rest",
    }
}
