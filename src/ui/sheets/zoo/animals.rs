//! The sheets that show an animal and move it to another enclosure.

use crate::localization::format_message;
use crate::model::{AnimalId, Cause, Coat, Command, Explained, Result, Share, ZooTime};
use crate::query::AnimalFigures;
use crate::ui::action::InputId;
use crate::ui::artwork::{create_animal_artwork, create_icon, create_mood_icon};
use crate::ui::block::{Block, Emphasis, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{add_paged_rows, build_cause_breakdown, build_gauge, build_name_field};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::zoo::adviser::add_obstacle_banner;
use crate::ui::sheets::zoo::enclosures::build_enclosure_row;
use crate::ui::units::{MAX_LEVEL_PERCENT, compute_permille};
use crate::zoo::animals::{Animal, Enclosure};
use crate::zoo::time::DAY_MS;

/// The causes of welfare that the player can improve.
const WELFARE_NEEDS: [Cause; 6] =
    [Cause::Food, Cause::Cleanliness, Cause::Space, Cause::Company, Cause::Habitat, Cause::Enrichment];

/// Fails with `NotFound` if no animal has `animal_id`.
pub fn build_animal_sheet(context: &SheetContext, animal_id: i32) -> Result<SheetBuilder> {
    let (enclosure_slot, _, animal) = context.zoo.find_animal(AnimalId::new(animal_id))?;
    let enclosure = &context.zoo.enclosures()[enclosure_slot];
    let figures = AnimalFigures::from_animal(context.zoo, enclosure, animal);

    let mut sheet =
        SheetBuilder::new(create_animal_artwork(animal.species, animal.coat), format_animal_name(context, animal));
    sheet.set_subtitle(describe_animal(context, animal));
    add_health_alerts(context, &mut sheet, enclosure, animal, &figures);

    let welfare_percent = figures.welfare.total;
    sheet.add_block(build_gauge(context, create_mood_icon(welfare_percent), "welfare", welfare_percent));
    sheet.add_block(build_cause_breakdown(context, "welfare", &include_unmet_needs(figures.welfare)));
    let age = format_message!(context.localizer, "game-days", count = figures.age_days);
    sheet.add_figures([
        context.create_number_figure("star", "appeal", figures.appeal),
        context.create_figure("clock", "animal-age", age),
    ]);

    sheet.add_heading(context.get_text("animal-traits"));
    sheet.add_block(build_trait_meter(context, "star", "charm", figures.traits.charm));
    sheet.add_block(build_trait_meter(context, "health", "hardiness", figures.traits.hardiness));
    sheet.add_block(build_trait_meter(context, "paw", "fertility", figures.traits.fertility));

    let parent_ids = [figures.mother, figures.father].into_iter().flatten();
    let parent_rows = parent_ids.filter_map(|parent_id| {
        let (_, _, parent) = context.zoo.find_animal(AnimalId::new(parent_id)).ok()?;
        Some(build_animal_row(context, parent))
    });
    sheet.add_section(context.get_text("animal-parents"), parent_rows);

    sheet.add_heading(context.get_text("animal-home"));
    sheet.add_row(build_enclosure_row(context, enclosure));
    let name_input = InputId::AnimalName { animal: animal_id };
    sheet.add_block(build_name_field(context, figures.name.unwrap_or_default(), "do-name_animal", name_input));

    let species_sheet = SheetId::SpeciesPage { species: animal.species, enclosure: None };
    sheet.add_buttons([
        context.create_button("do-move_animal", SheetId::Rehouse { animal: animal_id }).with_icon("move"),
        context.create_button("animal-species", species_sheet).with_icon("album"),
    ]);
    sheet.add_buttons([
        context.create_command_button(Command::ReleaseAnimal { animal: animal_id }),
        context.create_command_button(Command::RehomeAnimal { animal: animal_id }).with_emphasis(Emphasis::Destructive),
    ]);
    Ok(sheet)
}

/// Adds a banner or callout for each of illness, pregnancy and old age that applies to `animal`.
fn add_health_alerts(
    context: &SheetContext,
    sheet: &mut SheetBuilder,
    enclosure: &Enclosure,
    animal: &Animal,
    figures: &AnimalFigures,
) {
    let localizer = context.localizer;
    if figures.is_ill {
        let treat_button = context
            .create_command_button(Command::TreatAnimal { animal: animal.id.get() })
            .with_emphasis(Emphasis::Primary);
        let banner = context.create_item("vet", "animal-ill").with_detail(context.get_text("animal-ill-detail"));
        sheet.add_banner(banner.with_tone(Tone::Bad).with_buttons([treat_button]));
        add_obstacle_banner(context, sheet, context.zoo.find_vet_obstacle(enclosure));
    }
    let format_time_until = |day: i64| localizer.format_duration(ZooTime::from_ms(day * DAY_MS) - context.zoo.now());
    let birth_obstacle = context.zoo.find_birth_obstacle(enclosure, animal);
    if let Some(due_day) = figures.due_day
        && birth_obstacle.is_none()
    {
        // A birth that was blocked on its due day happens on the next morning.
        let time = format_time_until(due_day.max(context.zoo.day() + 1));
        sheet.add_callout(Tone::Good, format_message!(localizer, "animal-due", time = time));
    }
    add_obstacle_banner(context, sheet, birth_obstacle);
    if let Some(death_day) = animal.death_day {
        sheet.add_callout(
            Tone::Caution,
            format_message!(localizer, "animal-elderly", time = format_time_until(death_day)),
        );
    }
}

fn build_trait_meter(context: &SheetContext, icon_name: &str, trait_name: &str, level: impl Into<i64>) -> Block {
    let level: i64 = level.into();
    let label = context.localizer.format_term("trait", trait_name);
    let figure =
        Figure::new(create_icon(icon_name), label, context.localizer.format_fraction(level, MAX_LEVEL_PERCENT));
    Block::Meter { figure, permille: compute_permille(level, MAX_LEVEL_PERCENT) }
}

/// Adds a zero share for each unmet need. `Explained` omits zero shares, but these are the ones the player must fix.
fn include_unmet_needs(mut welfare: Explained) -> Explained {
    for cause in WELFARE_NEEDS {
        if welfare.share(cause) == 0 {
            welfare.causes.push(Share { cause, amount: 0 });
        }
    }
    welfare
}

/// Lists the other enclosures, those of the animal's native biome first. Fails with `NotFound` if no animal has
/// `animal_id`.
pub fn build_move_animal_sheet(context: &SheetContext, animal_id: i32) -> Result<SheetBuilder> {
    let (current_slot, _, animal) = context.zoo.find_animal(AnimalId::new(animal_id))?;
    let native_biome = context.zoo.rules().species[animal.species].biome;
    let other_enclosures = context.zoo.enclosures().iter().filter(|&(slot, _)| slot != current_slot);
    let mut destinations: Vec<&Enclosure> = other_enclosures.map(|(_, enclosure)| enclosure).collect();
    destinations.sort_by_key(|enclosure| enclosure.biome != native_biome);

    let mut sheet =
        SheetBuilder::new(create_animal_artwork(animal.species, animal.coat), context.get_text("do-move_animal"));
    sheet.set_subtitle(format_animal_name(context, animal));
    add_paged_rows(context, &mut sheet, &destinations, "rehouse-none", |enclosure| {
        let mut row = build_enclosure_row(context, enclosure);
        if enclosure.biome == native_biome {
            row = row.with_value(context.get_text("rehouse-native")).with_tone(Tone::Good);
        }
        let command = Command::MoveAnimal { animal: animal_id, enclosure: enclosure.id.get() };
        row.with_button_behavior(context.create_command_button(command).with_close_on_success())
    });
    Ok(sheet)
}

pub fn build_animal_row(context: &SheetContext, animal: &Animal) -> SheetItem {
    let row = SheetItem::new(create_animal_artwork(animal.species, animal.coat), format_animal_name(context, animal))
        .with_detail(describe_animal(context, animal))
        .with_action(SheetId::Animal { id: animal.id.get() });
    if animal.is_ill {
        return row.with_value(context.get_text("animal-ill")).with_tone(Tone::Bad).with_status_icon("warning");
    }
    let welfare = format_message!(context.localizer, "welfare-level", level = animal.welfare);
    row.with_value(welfare).with_tone(Tone::from_level(compute_permille(animal.welfare, MAX_LEVEL_PERCENT)))
}

/// Returns the name of `animal`, or the name of its species if it has none.
fn format_animal_name(context: &SheetContext, animal: &Animal) -> String {
    animal.name.clone().unwrap_or_else(|| context.localizer.format_name(animal.species))
}

fn describe_animal(context: &SheetContext, animal: &Animal) -> String {
    let localizer = context.localizer;
    let age_group = if animal.is_adult(context.zoo.rules(), context.zoo.now()) { "adult" } else { "young" };
    let details = [
        animal.name.is_some().then(|| localizer.format_name(animal.species)),
        Some(localizer.format_term(age_group, animal.sex)),
        (animal.coat != Coat::Plain).then(|| localizer.format_name(animal.coat)),
        animal.pregnancy.is_some().then(|| context.get_text("animal-expecting")),
    ];
    join_details(details.into_iter().flatten())
}
