//! The content of a tournament's sheet before it starts.

use crate::game::Profile;
use crate::localization::format_message;
use crate::model::{BotStrength, Command, Team};
use crate::query::{EntrantFigures, TournamentFigures};
use crate::tournament::MAX_ENTRANTS;
use crate::ui::block::{Emphasis, SheetItem};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::format_coins;
use crate::ui::context::SheetContext;
use crate::ui::sheets::player::profiles::build_profile_item;
use crate::ui::sheets::tournaments::components::{
    add_arena_summary, add_fee_slider, add_prize_pool, build_entrant_item, list_entrant_details,
};

pub fn add_lobby(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    let entrant_count = tournament.entrants.len();
    add_arena_summary(context, sheet, &tournament.arena);
    sheet.add_heading(format_message!(context.localizer, "lobby-entrants", count = entrant_count, most = MAX_ENTRANTS));
    sheet.add_rows(tournament.entrants.iter().map(|entrant| build_lobby_entrant_row(context, tournament, entrant)));
    if entrant_count < MAX_ENTRANTS as usize {
        add_join_options(context, sheet, tournament);
    }

    if tournament.friendly {
        sheet.add_paragraph(context.get_text("friendly-detail"));
    } else {
        add_prize_pool(context, sheet, tournament);
    }

    let human_count = tournament.entrants.iter().filter(|entrant| entrant.profile.is_some()).count();
    let can_change_fee = is_active_profile_host(context, tournament) && human_count == 1 && !tournament.friendly;
    if can_change_fee {
        let fee = add_fee_slider(context, sheet, tournament.fee);
        if fee != tournament.fee {
            sheet.add_buttons([context.create_command_button(Command::SetEntryFee { fee })]);
        }
    }

    let start_button = context.create_command_button(Command::StartTournament).with_emphasis(Emphasis::Primary);
    // The receipt's refund is the whole pool and not the host's share, so no price is shown.
    let cancel_button =
        context.create_command_button(Command::CancelTournament).with_price(None).with_emphasis(Emphasis::Destructive);
    sheet.add_buttons([start_button, cancel_button]);
}

fn is_active_profile_host(context: &SheetContext, tournament: &TournamentFigures) -> bool {
    tournament.host == context.profile.id.get()
}

/// Adds a join button for each profile that has not entered and, for the host, the buttons that add bots.
fn add_join_options(context: &SheetContext, sheet: &mut SheetBuilder, tournament: &TournamentFigures) {
    let has_entered =
        |profile: &Profile| tournament.entrants.iter().any(|entrant| entrant.profile == Some(profile.id.get()));
    let other_profiles = context.world.profiles.iter().filter(|profile| !has_entered(profile));
    let rows = other_profiles.map(|profile| {
        let join_button = context.create_command_button(Command::JoinTournament { profile: Some(profile.id.get()) });
        let balance = format_coins(context, profile.account.wallet_balance());
        build_profile_item(context, profile).with_detail(balance).with_buttons([join_button])
    });
    sheet.add_section(context.get_text("lobby-others"), rows);

    if is_active_profile_host(context, tournament) && tournament.daily.is_none() {
        sheet.add_heading(context.get_text("lobby-bots"));
        let commands = BotStrength::ALL.iter().map(|&strength| Command::AddBot { strength });
        sheet.add_buttons(commands.map(|command| context.create_command_button(command).with_icon("bot")));
    }
}

fn build_lobby_entrant_row(
    context: &SheetContext,
    tournament: &TournamentFigures,
    entrant: &EntrantFigures,
) -> SheetItem {
    let is_host = entrant.profile == Some(tournament.host);
    let mut details = list_entrant_details(context, tournament, entrant);
    if is_host {
        details.push(context.get_text("entrant-host"));
    }
    if entrant.sponsor_offer > 0 {
        details.push(format_message!(context.localizer, "entrant-offer", coins = entrant.sponsor_offer));
    }
    let mut row = build_entrant_item(context, entrant);
    if !details.is_empty() {
        row.detail = Some(join_details(details));
    }

    if let Some(current_team) = entrant.team {
        for &team in Team::ALL.iter().filter(|&&team| team != current_team) {
            row.buttons.push(context.create_command_button(Command::PickTeam { entrant: entrant.id, team }));
        }
    }
    let is_active_profile = entrant.profile == Some(context.profile.id.get());
    let remove_command = if is_active_profile && !is_host {
        Command::LeaveTournament { profile: entrant.profile }
    } else {
        Command::KickEntrant { entrant: entrant.id }
    };
    let remove_button = context.create_command_button(remove_command).with_price(None);
    if remove_button.refusal.is_none() {
        row.buttons.push(remove_button);
    }
    row
}
