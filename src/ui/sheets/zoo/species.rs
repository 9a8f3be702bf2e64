//! The market, species and album sheets.

use crate::localization::{format_description, format_message};
use crate::model::{Biome, Coat, Command, Currency, EnclosureId, GameError, Result, Sex, Species};
use crate::query::AlbumPage;
use crate::ui::artwork::{create_animal_artwork, create_silhouette_artwork, create_species_artwork};
use crate::ui::block::{Control, Emphasis, PriceTag, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::build_forecast_button;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::zoo::enclosures::build_capacity_meter;
use crate::ui::units::compute_permille;
use crate::zoo::time::DAY_MS;

/// Fails with `NotFound` if no enclosure has `enclosure_id`.
pub fn build_market_sheet(context: &SheetContext, enclosure_id: i32) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let rules = context.zoo.rules();
    let (_, enclosure) = context.zoo.find_enclosure(EnclosureId::new(enclosure_id))?;

    let mut sheet = context.create_sheet("paw", "market");
    sheet.set_subtitle(localizer.format_term("enclosure", enclosure.biome));
    sheet.add_block(build_capacity_meter(context, enclosure));
    sheet.add_heading(context.get_text("market-native"));
    for species in list_native_species(context, enclosure.biome) {
        sheet.add_row(build_market_row(context, species, enclosure_id));
    }

    let mut nonnative_species = context.zoo.list_recommended_species(None);
    nonnative_species.retain(|&species| {
        let is_wrong_habitat =
            matches!(enclosure.require_can_house(species, rules), Err(GameError::WrongHabitat { .. }));
        rules.species[species].biome != enclosure.biome && !is_wrong_habitat
    });
    nonnative_species.sort_by_key(|&species| rules.species[species].price);
    if !nonnative_species.is_empty() {
        sheet.add_heading(context.get_text("market-others"));
        sheet.add_paragraph(context.get_text("market-others-detail"));
        sheet.add_cards(nonnative_species.into_iter().map(|species| {
            build_species_card(context, species, Some(enclosure_id))
                .with_detail(localizer.format_name(rules.species[species].biome))
                .with_price(build_animal_price_tag(context, species))
        }));
    }
    Ok(sheet)
}

fn build_market_row(context: &SheetContext, species: Species, enclosure_id: i32) -> SheetItem {
    let localizer = context.localizer;
    let rules = &context.zoo.rules().species[species];
    let details = [
        localizer.format_name(rules.rarity),
        format_message!(localizer, "appeal-points", points = rules.appeal),
        format_message!(localizer, "species-group", fewest = rules.group.low, most = rules.group.high),
    ];
    let buy_button = build_buy_animal_button(context, species, enclosure_id, None).with_label(context.get_text("buy"));
    build_species_card(context, species, Some(enclosure_id))
        .with_detail(join_details(details))
        .with_buttons([buy_button])
}

/// Builds the facts of `species`, with purchase buttons if `enclosure_id` is given.
pub fn build_species_sheet(context: &SheetContext, species: Species, enclosure_id: Option<i32>) -> SheetBuilder {
    let localizer = context.localizer;
    let album_page = AlbumPage::from_species(context.zoo, species);
    let rules = &context.zoo.rules().species[species];

    let mut sheet = SheetBuilder::new(create_species_artwork(species), localizer.format_name(species));
    sheet.set_subtitle(join_details([localizer.format_name(rules.rarity), localizer.format_name(rules.biome)]));
    sheet.add_paragraph(localizer.format_term("fact", species));
    if let Some(topic) = context.zoo.find_locking_topic(|topic| topic.species.contains(&species)) {
        let reason = format_description(&GameError::ResearchNeeded { topic: topic.id.clone() }, localizer.0);
        let research_button = context.create_button("research", SheetId::Research).with_icon("research");
        let banner = context.create_item("lock", "locked").with_detail(reason);
        sheet.add_banner(banner.with_tone(Tone::Caution).with_buttons([research_button]));
    }

    let price = context.zoo.compute_animal_price(species);
    sheet.add_figures([
        context.create_number_figure("star", "appeal", rules.appeal),
        context.create_number_figure("coin", "species-price", price),
        context.create_number_figure("paw", "species-kept", album_page.kept),
    ]);
    if price > rules.price {
        sheet.add_paragraph(format_message!(localizer, "species-dearer", price = rules.price));
    }
    let full_appeal_limit = context.zoo.rules().attendance.full_draw_animals;
    if i64::from(album_page.kept) >= full_appeal_limit {
        let reduced_appeal = localizer.format_percent(context.zoo.compute_extra_animal_percent());
        sheet.add_paragraph(format_message!(
            localizer,
            "species-extra",
            count = full_appeal_limit,
            share = reduced_appeal
        ));
    }
    if let Some(enclosure_id) = enclosure_id {
        add_purchase_buttons(context, &mut sheet, species, enclosure_id);
    }
    add_species_needs(context, &mut sheet, species);

    sheet.add_heading(context.get_text("species-coats"));
    sheet.add_cards(Coat::ALL.iter().map(|&coat| {
        let coat_name = localizer.format_name(coat);
        if album_page.coats.contains(&coat) {
            SheetItem::new(create_animal_artwork(species, coat), coat_name)
                .with_status_icon("check")
                .with_value(context.get_text("album-found"))
        } else {
            SheetItem::new(create_silhouette_artwork(species), coat_name).with_value(context.get_text("album-missing"))
        }
    }));
    sheet
}

fn add_purchase_buttons(context: &SheetContext, sheet: &mut SheetBuilder, species: Species, enclosure_id: i32) {
    let buy_buttons = Sex::ALL.iter().map(|&sex| {
        build_buy_animal_button(context, species, enclosure_id, Some(sex))
            .with_label(context.localizer.format_term("buy", sex))
            .with_icon(&sex.to_string())
    });
    let forecast_button =
        build_forecast_button(context, Command::BuyAnimal { species, enclosure: enclosure_id, sex: None });
    sheet.add_buttons(buy_buttons.chain(forecast_button));
}

fn add_species_needs(context: &SheetContext, sheet: &mut SheetBuilder, species: Species) {
    let localizer = context.localizer;
    let rules = &context.zoo.rules().species[species];
    let group_size = format_message!(localizer, "species-group", fewest = rules.group.low, most = rules.group.high);
    let lifespan =
        format_message!(localizer, "species-life-time", time = localizer.format_duration(rules.life_days * DAY_MS));
    sheet.add_heading(context.get_text("species-needs"));
    sheet.add_rows([
        context.create_item("food", "species-diet").with_value(localizer.format_term("diet", rules.diet)),
        context.create_item("mild", "species-climate").with_value(localizer.format_term("climate", rules.climate)),
        context.create_item("paw", "cause-company").with_value(group_size),
        context.create_item("fence", "species-space").with_value(localizer.format_number(rules.space)),
        context.create_item("clock", "species-life").with_value(lifespan),
    ]);
}

pub fn build_album_sheet(context: &SheetContext) -> SheetBuilder {
    // The album may also hold species that were found under other rules, which the sheet does not list.
    let listed_entries =
        context.zoo.wildlife().album.iter().filter(|(species, _)| context.zoo.rules().species.contains(*species));
    let found_count = listed_entries.count() as i64;
    let total_count = (context.zoo.rules().species_list().len() * Coat::ALL.len()) as i64;
    let progress_text = context.localizer.format_fraction(found_count, total_count);

    let mut sheet = context.create_sheet("album", "album");
    sheet.add_meter(
        context.create_figure("paw", "album-progress", progress_text),
        compute_permille(found_count, total_count),
    );
    sheet.add_paragraph(context.get_text("album-detail"));
    for &biome in Biome::ALL {
        sheet.add_heading(context.localizer.format_name(biome));
        let native_species = list_native_species(context, biome);
        sheet.add_cards(native_species.into_iter().map(|species| build_album_card(context, species)));
    }
    sheet
}

fn build_album_card(context: &SheetContext, species: Species) -> SheetItem {
    let album = &context.zoo.wildlife().album;
    let found_count = Coat::ALL.iter().filter(|&&coat| album.contains(&(species, coat))).count();
    let value = format_message!(context.localizer, "album-coats", found = found_count, all = Coat::ALL.len());
    let card = build_species_card(context, species, None).with_value(value);
    if found_count == 0 { card.with_artwork(create_silhouette_artwork(species)) } else { card }
}

fn build_species_card(context: &SheetContext, species: Species, enclosure_id: Option<i32>) -> SheetItem {
    let card = SheetItem::new(create_species_artwork(species), context.localizer.format_name(species))
        .with_action(SheetId::SpeciesPage { species, enclosure: enclosure_id });
    let is_locked = context.zoo.find_locking_topic(|topic| topic.species.contains(&species)).is_some();
    if is_locked { card.with_status_icon("lock") } else { card }
}

/// Builds the purchase button, which shows the price even if the purchase would be refused.
fn build_buy_animal_button(context: &SheetContext, species: Species, enclosure_id: i32, sex: Option<Sex>) -> Control {
    context
        .create_command_button(Command::BuyAnimal { species, enclosure: enclosure_id, sex })
        .with_price(build_animal_price_tag(context, species))
        .with_emphasis(Emphasis::Primary)
}

fn build_animal_price_tag(context: &SheetContext, species: Species) -> Option<PriceTag> {
    context.create_price_tag(context.zoo.compute_animal_price(species), Currency::Funds)
}

fn list_native_species(context: &SheetContext, biome: Biome) -> Vec<Species> {
    let rules = context.zoo.rules();
    rules.species_list().iter().copied().filter(|&species| rules.species[species].biome == biome).collect()
}
