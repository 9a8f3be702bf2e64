//! Elements that several tournament sheets share.

use crate::localization::format_message;
use crate::model::{Challenge, ProfileId, TournamentMode, TournamentOutcome};
use crate::query::{ArenaFigures, EntrantFigures, Prospect, TournamentFigures};
use crate::ui::artwork::create_icon;
use crate::ui::block::{Artwork, NameTag, SheetItem};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::context::SheetContext;
use crate::ui::sheets::player::profiles::{build_profile_item, find_profile};

/// The step of the entry fee slider.
pub const FEE_STEP_COINS: i64 = 5;

pub fn format_tournament_name(context: &SheetContext, tournament: &TournamentFigures) -> String {
    if tournament.daily.is_some() {
        context.get_text("daily")
    } else if tournament.friendly {
        context.get_text("friendly")
    } else {
        context.localizer.format_name(tournament.mode)
    }
}

pub fn create_challenge_icon(challenge: Challenge) -> Artwork {
    match challenge {
        Challenge::Takings => create_icon("coin"),
        Challenge::HappyVisitors => create_icon("happy"),
        Challenge::Welfare => create_icon("paw"),
        Challenge::Heatwave => create_icon("heatwave"),
    }
}

pub fn build_challenge_item(context: &SheetContext, challenge: Challenge) -> SheetItem {
    SheetItem::new(create_challenge_icon(challenge), context.localizer.format_name(challenge))
        .with_detail(context.localizer.format_term("challenge", challenge))
}

/// Adds the conditions that all entrants share: the challenge, turn duration, budget and weather.
pub fn add_arena_summary(context: &SheetContext, sheet: &mut SheetBuilder, arena: &ArenaFigures) {
    sheet.add_banner(build_challenge_item(context, arena.challenge));
    sheet.add_figures([
        context.create_figure("clock", "arena-turn", context.localizer.format_duration(arena.turn_ms)),
        context.create_number_figure("coin", "arena-budget", arena.budget),
        context.create_figure(arena.weather, "cause-weather", context.localizer.format_name(arena.weather)),
    ]);
}

/// Builds the item with the avatar and name of `entrant`, which need not have a profile on this device.
pub fn build_entrant_item(context: &SheetContext, entrant: &EntrantFigures) -> SheetItem {
    if let Some(profile_id) = entrant.profile
        && let Ok(profile) = find_profile(context, ProfileId::new(profile_id))
    {
        return build_profile_item(context, profile);
    }
    let is_bot = entrant.strength.is_some();
    let icon = create_icon(if is_bot { "bot" } else { "avatar" });
    let name_tag = NameTag { name: entrant.name.clone(), crown: None, colour: None };
    SheetItem { player: Some(name_tag), ..SheetItem::new(icon, entrant.name.clone()) }
}

/// Lists the details beside the name of `entrant`: its bot strength or that it is a replay, then its team.
pub fn list_entrant_details(
    context: &SheetContext,
    tournament: &TournamentFigures,
    entrant: &EntrantFigures,
) -> Vec<String> {
    let mut details = Vec::new();
    if let Some(strength) = entrant.strength {
        details.push(context.localizer.format_term("bot", strength));
    } else if entrant.profile.is_none() {
        details.push(context.get_text("entrant-ghost"));
    }
    if tournament.mode == TournamentMode::Teams
        && let Some(team) = entrant.team
    {
        details.push(context.localizer.format_name(team));
    }
    details
}

/// Adds the entry fee slider and returns its value, which is `initial_fee` until the player moves it.
pub fn add_fee_slider(context: &SheetContext, sheet: &mut SheetBuilder, initial_fee: i64) -> i64 {
    let max_fee = context.world.rules.tournaments.max_fee;
    let fee = context.slider_value.unwrap_or(initial_fee).clamp(0, max_fee);
    let fee_text = format_message!(context.localizer, "gate-price", coins = fee);
    sheet.add_slider(context.create_figure("wallet", "entry-entry_fee", fee_text), fee, 0..=max_fee, FEE_STEP_COINS);
    fee
}

/// Adds the prize pool and the payout of each possible outcome.
pub fn add_prize_pool(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    sheet.add_heading(context.get_text("lobby-prizes"));
    sheet.add_figures([
        context.create_number_figure("trophy", "name-pool", tournament.pool),
        context.create_number_figure("wallet", "entry-entry_fee", tournament.fee),
    ]);
    if tournament.pool > 0 {
        sheet.add_rows(tournament.prospects.iter().map(|prospect| build_outcome_row(context, prospect)));
    }
}

fn build_outcome_row(context: &SheetContext, prospect: &Prospect) -> SheetItem {
    let localizer = context.localizer;
    let payout = prospect.payout;
    let row = match (prospect.team, payout.outcome) {
        (Some(team), _) => SheetItem::new(create_icon("trophy"), localizer.format_term("prospect", team)),
        (None, TournamentOutcome::BotWon) => context.create_item("bot", "prospect-bot"),
        (None, TournamentOutcome::Draw) => context.create_item("neutral", "prospect-draw"),
        (None, _) => context.create_item("trophy", "prospect-person"),
    };
    let mut details = Vec::new();
    if payout.winners > 0 {
        details.push(format_message!(
            localizer,
            "prospect-winners",
            people = payout.winners,
            coins = payout.per_winner
        ));
    }
    if payout.losers > 0 {
        let key = if payout.winners > 0 { "prospect-losers" } else { "prospect-everyone" };
        details.push(format_message!(localizer, key, people = payout.losers, coins = payout.per_loser));
    }
    row.with_detail(join_details(details))
}
