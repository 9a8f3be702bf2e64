//! The leaderboard, career and past tournaments sheets.

use crate::game::Profile;
use crate::localization::format_message;
use crate::model::{ProfileId, Result, UnixTime};
use crate::query::{Book, CareerFigures, EntrantStanding, History, Ranking, TournamentFigures};
use crate::ui::block::{Control, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{LabeledAmount, add_paged_rows, build_breakdown, format_local_date_time};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::player::finances::add_ledger_entries;
use crate::ui::sheets::player::profiles::{build_profile_item, find_profile};
use crate::ui::sheets::tournaments::components::{create_challenge_icon, format_tournament_name};
use crate::ui::units::{PERMILLE_COMPLETE, compute_permille};

pub fn build_leaderboard_sheet(context: &SheetContext, ranking: Ranking) -> SheetBuilder {
    let localizer = context.localizer;
    let mut sheet = context.create_sheet("achievement", "leaderboard");
    sheet.add_tabs(Ranking::ALL.iter().map(|&tab| {
        Control::new_tab(localizer.format_name(tab), SheetId::Leaderboard { by: tab }).with_selected(tab == ranking)
    }));
    for career in CareerFigures::build_leaderboard(context.world, ranking) {
        let Ok(profile) = find_profile(context, ProfileId::new(career.profile)) else { continue };
        let score = match ranking {
            Ranking::Trophies => format_message!(localizer, "trophies", count = career.trophies),
            Ranking::Earnings => localizer.format_signed(career.earnings),
        };
        let rank = format_message!(localizer, "place", place = career.place);
        let row = build_profile_item(context, profile)
            .with_detail(join_details([rank, localizer.format_term("league", career.league)]))
            .with_value(score)
            .with_action(SheetId::Career { profile: career.profile });
        sheet.add_row(row);
    }
    sheet
}

/// Fails with `NotFound` if no profile has `profile_id`.
pub fn build_career_sheet(context: &SheetContext, profile_id: i32) -> Result<SheetBuilder> {
    let profile = find_profile(context, ProfileId::new(profile_id))?;
    let career = compute_career(context, profile);
    let mut sheet = context.create_sheet("trophy", "career");
    sheet.add_banner(SheetItem { action: None, ..build_league_card(context, profile) });
    sheet.add_figures([
        context.create_number_figure("ticket", "career-played", career.played),
        context.create_number_figure("trophy", "career-wins", career.wins),
        context.create_number_figure("xp", "career-streak", career.streak),
        context.create_number_figure("achievement", "career-best-streak", career.best_streak),
    ]);
    if career.played > 0 {
        let earnings = context.localizer.format_signed(career.earnings);
        sheet.add_heading(format_message!(context.localizer, "career-earnings", amount = earnings));
        let amounts = vec![
            LabeledAmount::new(context.get_text("entry-prize"), career.prizes),
            LabeledAmount::new(context.get_text("entry-sponsor_bonus"), career.sponsor_bonuses),
            LabeledAmount::new(context.get_text("entry-entry_fee"), -career.fees),
        ];
        sheet.add_block(build_breakdown(context, amounts));
    }
    sheet.add_heading(context.get_text("career-wallet"));
    add_ledger_entries(context, &mut sheet, &History::from_book(profile, &profile.zoo, Book::Wallet));
    Ok(sheet)
}

pub fn build_past_tournaments_sheet(context: &SheetContext) -> SheetBuilder {
    let tournaments: Vec<_> = context.world.tournaments.past.iter().rev().collect();
    let mut sheet = context.create_sheet("list", "tournaments-past");
    add_paged_rows(context, &mut sheet, &tournaments, "none-tournaments", |tournament| {
        let figures = TournamentFigures::from_tournament(context.world, tournament);
        build_tournament_row(context, &figures).with_action(SheetId::Tournament { id: tournament.id })
    });
    sheet
}

/// Builds the item with the league and trophies of `profile`, and its progress toward the next league.
pub fn build_league_card(context: &SheetContext, profile: &Profile) -> SheetItem {
    let localizer = context.localizer;
    let career = compute_career(context, profile);
    let mut details = vec![localizer.format_term("league", career.league)];
    let mut progress_permille = PERMILLE_COMPLETE;
    if let Some(next_threshold) = career.next_league_trophies {
        let current_threshold = context.world.rules.tournaments.leagues[career.league];
        details.push(format_message!(localizer, "league-next", count = next_threshold - career.trophies));
        progress_permille = compute_permille(career.trophies - current_threshold, next_threshold - current_threshold);
    }
    build_profile_item(context, profile)
        .with_detail(join_details(details))
        .with_value(format_message!(localizer, "trophies", count = career.trophies))
        .with_progress(progress_permille)
        .with_action(SheetId::Career { profile: profile.id.get() })
}

/// Builds the summary of `tournament`, with the active profile's result if it has one and the stage otherwise.
pub fn build_tournament_row(context: &SheetContext, tournament: &TournamentFigures) -> SheetItem {
    let localizer = context.localizer;
    let challenge = tournament.arena.challenge;
    let mut details = vec![localizer.format_name(challenge)];
    if let Some(wall_ms) = tournament.ended_wall_ms {
        details.push(format_local_date_time(context, UnixTime::from_ms(wall_ms)));
    }
    let row = SheetItem::new(create_challenge_icon(challenge), format_tournament_name(context, tournament))
        .with_detail(join_details(details));
    match find_final_standing(tournament, context.profile.id) {
        Some(standing) if standing.won => row.with_value(context.get_text("results-won")).with_tone(Tone::Good),
        Some(standing) => row.with_value(format_message!(localizer, "place", place = standing.place)),
        None => row.with_value(localizer.format_term("stage", tournament.stage)),
    }
}

/// Returns `None` if `tournament` has not paid out, or `profile_id` has no standing in it.
fn find_final_standing(tournament: &TournamentFigures, profile_id: ProfileId) -> Option<&EntrantStanding> {
    let entrant = tournament.entrants.iter().find(|entrant| entrant.profile == Some(profile_id.get()))?;
    let standing = tournament.standings.iter().find(|standing| standing.entrant == entrant.id)?;
    tournament.payout.is_some().then_some(standing)
}

fn compute_career(context: &SheetContext, profile: &Profile) -> CareerFigures {
    let leaderboard = CareerFigures::build_leaderboard(context.world, Ranking::Trophies);
    let career = leaderboard.into_iter().find(|career| career.profile == profile.id.get());
    career.expect("the leaderboard contains every profile")
}
