//! The research sheet.

use crate::localization::format_message;
use crate::model::{Command, Currency};
use crate::query::{TopicFigures, TopicState};
use crate::rules::{Perk, TopicRules};
use crate::ui::artwork::{create_fixture_artwork, create_icon, create_species_artwork};
use crate::ui::block::{Emphasis, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::format_level;
use crate::ui::context::SheetContext;
use crate::ui::units::{MINUTE_MS, PERMILLE_COMPLETE, compute_permille};

/// A research topic's rules and its current state.
struct TopicEntry<'a> {
    rules: &'a TopicRules,
    figures: TopicFigures,
}

pub fn build_research_sheet(context: &SheetContext) -> SheetBuilder {
    let localizer = context.localizer;
    let topics: Vec<TopicEntry> = context
        .world
        .rules
        .research
        .iter()
        .map(|rules| TopicEntry { rules, figures: TopicFigures::from_topic(context.world, rules) })
        .collect();
    let iter_topics = |state: TopicState| topics.iter().filter(move |topic| topic.figures.state == state);

    let mut sheet = context.create_sheet("research", "research");
    let done_count = iter_topics(TopicState::Done).count();
    sheet.set_subtitle(format_message!(localizer, "research-count", done = done_count, all = topics.len()));
    for topic in iter_topics(TopicState::Running) {
        sheet.add_banner(build_running_topic_banner(context, topic));
    }

    let available_rows = iter_topics(TopicState::Available).map(|topic| build_available_topic_row(context, topic));
    sheet.add_section(localizer.format_term("topic", TopicState::Available), available_rows);
    let locked_rows = iter_topics(TopicState::LevelTooLow).map(|topic| {
        build_topic_row(context, topic.rules)
            .with_value(format_level(context, topic.rules.level))
            .with_status_icon("lock")
    });
    sheet.add_section(localizer.format_term("topic", TopicState::LevelTooLow), locked_rows);
    let done_rows =
        iter_topics(TopicState::Done).map(|topic| build_topic_row(context, topic.rules).with_status_icon("check"));
    sheet.add_section(localizer.format_term("topic", TopicState::Done), done_rows);
    sheet
}

fn build_running_topic_banner(context: &SheetContext, topic: &TopicEntry) -> SheetItem {
    let remaining_ms = topic.figures.remaining_ms;
    let remaining_time = context.localizer.format_duration(remaining_ms);
    let remaining_permille = compute_permille(remaining_ms, topic.rules.minutes * MINUTE_MS);
    build_topic_row(context, topic.rules)
        .with_value(format_message!(context.localizer, "time-left", time = remaining_time))
        .with_progress(PERMILLE_COMPLETE - remaining_permille)
        .with_tone(Tone::Good)
}

fn build_available_topic_row(context: &SheetContext, topic: &TopicEntry) -> SheetItem {
    let start_button = context
        .create_command_button(Command::StartResearch { topic: topic.figures.id.clone() })
        .with_price(context.create_price_tag(topic.figures.cost, Currency::Funds))
        .with_emphasis(Emphasis::Primary);
    let duration = context.localizer.format_duration(topic.figures.remaining_ms);
    build_topic_row(context, topic.rules).with_value(duration).with_buttons([start_button])
}

/// Builds the row that lists what `topic` unlocks, and its perk and completed stages if it is repeatable.
fn build_topic_row(context: &SheetContext, topic: &TopicRules) -> SheetItem {
    let localizer = context.localizer;
    let title = localizer.format_name(&topic.id);
    let mut details: Vec<String> = topic.species.iter().map(|species| localizer.format_name(species)).collect();
    details.extend(topic.fixtures.iter().map(|fixture| localizer.format_name(fixture)));

    let Some(program) = &topic.programme else {
        let species_artwork = topic.species.first().copied().map(create_species_artwork);
        let artwork = species_artwork.or_else(|| topic.fixtures.first().copied().map(create_fixture_artwork));
        return SheetItem::new(artwork, title).with_detail(join_details(details));
    };
    let change = localizer.format_percent_change(program.percent);
    details.push(format_message!(localizer, &format!("perk-{}", program.perk), change = change));
    let completed_count = context.zoo.research().count_completed_stages(topic);
    details.push(format_message!(localizer, "research-count", done = completed_count, all = program.stages));
    SheetItem::new(create_icon(get_perk_icon_name(program.perk)), title).with_detail(join_details(details))
}

const fn get_perk_icon_name(perk: Perk) -> &'static str {
    match perk {
        Perk::Attendance => "visitors",
        Perk::Purse => "coin",
        Perk::FairTicket => "ticket",
        Perk::RareCoats => "album",
    }
}
