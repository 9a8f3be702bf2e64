//! The content of a tournament's sheet while it is played and after it finishes.

use crate::localization::format_message;
use crate::model::{Command, TurnStage};
use crate::query::{EntrantFigures, EntrantStanding, TournamentFigures};
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::block::{Emphasis, Figure, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::build_progress_meter;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::tournaments::components::{
    add_prize_pool, build_challenge_item, build_entrant_item, list_entrant_details,
};
use crate::ui::sheets::tournaments::status::build_turn_status;
use crate::ui::units::PERMILLE_COMPLETE;

/// A standing with the entrant that it belongs to.
struct RankedEntrant<'a> {
    standing: &'a EntrantStanding,
    entrant: &'a EntrantFigures,
}

pub fn add_live_standings(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    if let Some(banner) = build_next_step_banner(context, tournament) {
        sheet.add_banner(banner);
    }
    if tournament.bots_permille < PERMILLE_COMPLETE {
        sheet.add_block(build_progress_meter(
            context,
            Some(create_icon("bot")),
            "bots-playing",
            tournament.bots_permille,
        ));
    }
    sheet.add_row(build_challenge_item(context, tournament.arena.challenge));
    add_standings_table(context, sheet, tournament);

    let pending_entrants =
        tournament.entrants.iter().filter(|entrant| matches!(entrant.stage, TurnStage::Waiting | TurnStage::Playing));
    let pending_rows = pending_entrants.map(|entrant| {
        build_entrant_item(context, entrant).with_value(context.localizer.format_term("turn", entrant.stage))
    });
    sheet.add_section(context.get_text("turns-to-come"), pending_rows);
    if tournament.pool > 0 {
        add_prize_pool(context, sheet, tournament);
    }
}

/// Builds the banner that resumes the active turn, or else starts the next turn, or else settles the tournament.
/// Returns `None` if only bots have yet to finish.
fn build_next_step_banner(context: &SheetContext, tournament: &TournamentFigures) -> Option<SheetItem> {
    let current_entrant = tournament.entrants.iter().find(|entrant| Some(entrant.id) == tournament.whose_turn);
    let build_give_up_button = || {
        let profile = current_entrant.and_then(|entrant| entrant.profile);
        context.create_command_button(Command::GiveUp { profile }).with_emphasis(Emphasis::Destructive)
    };
    if let Some(turn_status) = build_turn_status(context) {
        let resume_button = context.create_button("turn-resume", Action::Dismiss).with_emphasis(Emphasis::Primary);
        let finish_button = context.create_command_button(Command::FinishTurn);
        Some(turn_status.with_buttons([resume_button, finish_button, build_give_up_button()]))
    } else if let Some(entrant) = current_entrant {
        let turn_duration = context.localizer.format_duration(tournament.arena.turn_ms);
        let detail = format_message!(context.localizer, "turn-next", time = turn_duration);
        let begin_button = context.create_command_button(Command::BeginTurn).with_emphasis(Emphasis::Primary);
        Some(
            build_entrant_item(context, entrant)
                .with_detail(detail)
                .with_buttons([begin_button, build_give_up_button()]),
        )
    } else if tournament.bots_permille == PERMILLE_COMPLETE {
        let settle_button = context.create_command_button(Command::SettleTournament).with_emphasis(Emphasis::Primary);
        Some(context.create_item("trophy", "turns-over").with_buttons([settle_button]))
    } else {
        None
    }
}

pub fn add_final_results(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    add_winner_banners(context, sheet, tournament);
    add_standings_table(context, sheet, tournament);
    if tournament.pool > 0
        && let Some(payout) = tournament.payout
    {
        sheet.add_figures([
            context.create_number_figure("trophy", "name-pool", tournament.pool),
            context.create_number_figure("wallet", "results-paid", tournament.pool - payout.house),
            context.create_number_figure("coin", "entry-house_share", payout.house),
        ]);
    }
    let hub_button = context.create_button("results-again", Action::Swap { sheet: SheetId::Tournaments });
    sheet.add_buttons([hub_button.with_icon("trophy").with_emphasis(Emphasis::Primary)]);
}

/// Adds one banner for a draw or a winning team, and otherwise one for each winner.
fn add_winner_banners(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    let winners: Vec<RankedEntrant> = iter_ranked_entrants(tournament).filter(|ranked| ranked.standing.won).collect();
    let Some(first_winner) = winners.first() else {
        sheet.add_banner(context.create_item("neutral", "name-draw"));
        return;
    };
    if let Some(team) = first_winner.standing.team {
        let title = context.localizer.format_term("results", team);
        sheet.add_banner(SheetItem::new(create_icon("trophy"), title).with_tone(Tone::Good));
        return;
    }
    for winner in winners {
        let banner = build_entrant_item(context, winner.entrant).with_value(context.get_text("results-winner"));
        sheet.add_banner(banner.with_tone(Tone::Good).with_status_icon("trophy"));
    }
}

fn iter_ranked_entrants(tournament: &TournamentFigures) -> impl Iterator<Item = RankedEntrant<'_>> {
    tournament.standings.iter().filter_map(|standing| {
        let entrant = tournament.entrants.iter().find(|entrant| entrant.id == standing.entrant)?;
        Some(RankedEntrant { standing, entrant })
    })
}

fn add_standings_table(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    if !tournament.teams.is_empty() {
        sheet.add_figures(tournament.teams.iter().map(|team| {
            let score = format_message!(context.localizer, "points", score = team.score);
            Figure::new(None, context.localizer.format_name(team.team), score)
        }));
    }
    let rows = iter_ranked_entrants(tournament).map(|ranked| build_standing_row(context, tournament, ranked));
    sheet.add_section(context.get_text("standings"), rows);
}

fn build_standing_row(context: &SheetContext, tournament: &TournamentFigures, ranked: RankedEntrant) -> SheetItem {
    let localizer = context.localizer;
    let RankedEntrant { standing, entrant } = ranked;
    let mut details = vec![format_message!(localizer, "place", place = standing.place)];
    details.extend(list_entrant_details(context, tournament, entrant));
    if let Some(dropped_at_ms) = standing.dropped_at_ms {
        details.push(format_message!(localizer, "entrant-dropped", time = localizer.format_countdown(dropped_at_ms)));
    }
    let rewards = [
        ("gain-prize", standing.prize),
        ("gain-sponsor", standing.sponsor_bonus),
        ("gain-trophies", standing.trophies),
        ("gain-xp", standing.xp),
    ];
    for (key, amount) in rewards {
        if amount != 0 {
            details.push(format_message!(
                localizer,
                key,
                amount = localizer.format_signed(amount),
                count = amount.abs()
            ));
        }
    }
    let score = if standing.gave_up {
        localizer.format_term("turn", entrant.stage)
    } else {
        format_message!(localizer, "points", score = standing.score)
    };

    let mut row = build_entrant_item(context, entrant).with_detail(join_details(details)).with_value(score);
    if entrant.profile.is_some() && entrant.stage == TurnStage::Played {
        let share_action = Action::ShareRun { tournament: tournament.id, entrant: entrant.id };
        row.buttons.push(context.create_button("codes-share", share_action).with_icon("share"));
    }
    if standing.won { row.with_status_icon("trophy").with_tone(Tone::Good) } else { row }
}
