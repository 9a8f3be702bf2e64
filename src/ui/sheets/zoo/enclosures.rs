//! The enclosure sheet.

use std::collections::BTreeSet;

use crate::localization::format_message;
use crate::model::{Command, EnclosureId, Result, Species};
use crate::query::EnclosureFigures;
use crate::ui::artwork::{
    create_enclosure_artwork, create_icon, create_mood_icon, create_species_artwork, create_sprite_artwork,
};
use crate::ui::block::{Artwork, Block, Emphasis, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{add_paged_rows, build_gauge, describe_position};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::zoo::adviser::add_obstacle_banner;
use crate::ui::sheets::zoo::animals::build_animal_row;
use crate::ui::sheets::zoo::building::{add_building_buttons, build_unreachable_banner};
use crate::ui::units::{MAX_LEVEL_PERCENT, compute_permille};
use crate::zoo::Slot;
use crate::zoo::animals::{Animal, Enclosure};
use crate::zoo::land::TileContent;

/// The maximum number of adjacent enclosures that are offered for merging at once.
const MAX_MERGE_ROWS: usize = 4;

/// Fails with `NotFound` if no enclosure has `enclosure_id`.
pub fn build_enclosure_sheet(context: &SheetContext, enclosure_id: i32) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let (slot, enclosure) = context.zoo.find_enclosure(EnclosureId::new(enclosure_id))?;
    let figures = EnclosureFigures::from_slot(context.zoo, slot);

    let mut sheet =
        SheetBuilder::new(create_exhibit_artwork(enclosure), localizer.format_term("enclosure", enclosure.biome));
    let size = format_message!(localizer, "tiles", count = figures.tiles);
    sheet.set_subtitle(join_details([describe_population(context, enclosure), size]));
    if !figures.reachable {
        sheet.add_banner(build_unreachable_banner(context, "enclosure-needs-path"));
    }
    add_obstacle_banner(context, &mut sheet, context.zoo.find_keeper_obstacle(enclosure));
    add_obstacle_banner(context, &mut sheet, context.zoo.find_vet_obstacle(enclosure));
    add_obstacle_banner(context, &mut sheet, context.zoo.find_first_birth_obstacle(enclosure));
    add_care_section(context, &mut sheet, enclosure, &figures);
    sheet.add_row(build_enrichment_row(context, enclosure_id, &figures));
    if !enclosure.animals.is_empty() {
        sheet.add_heading(context.get_text("tab-animals"));
        let animals: Vec<&Animal> = enclosure.animals.iter().collect();
        add_paged_rows(context, &mut sheet, &animals, "none-animals", |animal| build_animal_row(context, animal));
    }
    sheet.add_section(context.get_text("enclosure-neighbours"), build_merge_rows(context, slot));
    add_building_buttons(context, &mut sheet, figures.position);
    Ok(sheet)
}

/// Adds the gauges and the buy, feed and clean buttons, or a prompt to buy animals if `enclosure` is empty.
fn add_care_section(
    context: &SheetContext,
    sheet: &mut SheetBuilder,
    enclosure: &Enclosure,
    figures: &EnclosureFigures,
) {
    let enclosure_id = enclosure.id.get();
    let market_button = context
        .create_button("market", SheetId::Market { enclosure: enclosure_id })
        .with_icon("plus")
        .with_emphasis(Emphasis::Primary);
    let Some(welfare_percent) = figures.welfare else {
        let banner =
            context.create_item("paw", "problem-enclosure_empty").with_detail(context.get_text("enclosure-empty"));
        sheet.add_banner(banner.with_buttons([market_button]));
        sheet.add_block(build_capacity_meter(context, enclosure));
        return;
    };
    let mood_icon = create_mood_icon(welfare_percent.into());
    let welfare_figure =
        Figure::new(mood_icon, context.get_text("welfare"), context.localizer.format_percent(welfare_percent))
            .with_tone(Tone::from_level(compute_permille(welfare_percent, MAX_LEVEL_PERCENT)));
    sheet.add_figures([welfare_figure, context.create_number_figure("star", "appeal", figures.appeal)]);
    sheet.add_block(build_gauge(context, create_icon("food"), "cause-food", figures.food));
    sheet.add_block(build_gauge(context, create_icon("clean"), "cause-cleanliness", figures.cleanliness));
    sheet.add_block(build_capacity_meter(context, enclosure));
    sheet.add_buttons([
        market_button,
        context.create_command_button(Command::FeedEnclosure { enclosure: enclosure_id }).with_icon("food"),
        context.create_command_button(Command::CleanEnclosure { enclosure: enclosure_id }).with_icon("clean"),
    ]);
}

fn build_enrichment_row(context: &SheetContext, enclosure_id: i32, figures: &EnclosureFigures) -> SheetItem {
    let max_level = context.zoo.rules().enclosures.enrichment_costs.len() as i64;
    let mut row =
        SheetItem::new(create_sprite_artwork("enrichment/climbing_frame"), context.get_text("cause-enrichment"))
            .with_detail(context.get_text("enclosure-enrichment"))
            .with_value(context.localizer.format_fraction(figures.enrichment, max_level))
            .with_progress(compute_permille(figures.enrichment, max_level));
    if figures.enrichment_cost.is_some() {
        row.buttons.push(context.create_command_button(Command::EnrichEnclosure { enclosure: enclosure_id }));
    }
    row
}

pub fn build_capacity_meter(context: &SheetContext, enclosure: &Enclosure) -> Block {
    let rules = context.zoo.rules();
    let used_capacity = enclosure.compute_used_capacity(rules);
    let capacity = enclosure.compute_capacity(rules);
    let is_crowded = !enclosure.has_spare_capacity(0, rules);
    let key = if is_crowded { "space-crowded" } else { "space-roomy" };
    let tone = if is_crowded { Tone::Caution } else { Tone::Good };
    let value = format_message!(context.localizer, key, used = used_capacity, space = capacity);
    let figure = context.create_figure("fence", "space-taken", value).with_tone(tone);
    Block::Meter { figure, permille: compute_permille(used_capacity, capacity) }
}

/// Builds a row with a merge button for each enclosure adjacent to the one in `slot`, those of its biome first.
fn build_merge_rows(context: &SheetContext, slot: Slot) -> Vec<SheetItem> {
    let zoo = context.zoo;
    let enclosure = &zoo.enclosures()[slot];
    let mut adjacent_slots = BTreeSet::new();
    for tile in enclosure.tiles.iter().flat_map(|&tile| zoo.map().iter_neighbors(tile)) {
        if let TileContent::Enclosure(adjacent_slot) = zoo.map()[tile].content
            && adjacent_slot != slot
        {
            adjacent_slots.insert(adjacent_slot);
        }
    }
    let mut neighbors: Vec<&Enclosure> = adjacent_slots.into_iter().map(|slot| &zoo.enclosures()[slot]).collect();
    neighbors.sort_by_key(|neighbor| neighbor.biome != enclosure.biome);
    let rows = neighbors.into_iter().take(MAX_MERGE_ROWS).map(|neighbor| {
        let command = Command::MergeEnclosures { first: enclosure.id.get(), second: neighbor.id.get() };
        build_enclosure_row(context, neighbor).with_buttons([context.create_command_button(command)])
    });
    rows.collect()
}

pub fn build_enclosure_row(context: &SheetContext, enclosure: &Enclosure) -> SheetItem {
    let location = describe_position(context, enclosure.center_tile().position());
    SheetItem::new(create_exhibit_artwork(enclosure), context.localizer.format_term("enclosure", enclosure.biome))
        .with_detail(join_details([describe_population(context, enclosure), location]))
        .with_action(SheetId::Enclosure { id: enclosure.id.get() })
}

/// Lists the animal count of each species in `enclosure`, such as "2 rabbits and 1 alpaca".
fn describe_population(context: &SheetContext, enclosure: &Enclosure) -> String {
    if enclosure.animals.is_empty() {
        return context.get_text("enclosure-nobody");
    }
    let localizer = context.localizer;
    let present_species: BTreeSet<Species> = enclosure.animals.iter().map(|animal| animal.species).collect();
    localizer.format_list(present_species.into_iter().map(|species| {
        let count = enclosure.count_species(species);
        let singular_name = localizer.format_term("one", species);
        let plural_name = localizer.format_term("many", species);
        format_message!(localizer, "herd", count = count, one = singular_name, many = plural_name)
    }))
}

/// Returns the image of the featured species of `enclosure`, or of its biome if it has none.
fn create_exhibit_artwork(enclosure: &Enclosure) -> Artwork {
    match enclosure.exhibit.featured_species {
        Some(species) => create_species_artwork(species),
        None => create_enclosure_artwork(enclosure.biome),
    }
}
