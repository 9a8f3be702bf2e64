//! The tournament menu, and the sheets that create a tournament.

use crate::localization::format_message;
use crate::model::{Challenge, Command, TournamentMode};
use crate::query::{DailyChallenge, Ranking, TournamentFigures, TournamentOptions};
use crate::tournament::MAX_CODE_BYTES;
use crate::ui::action::{Action, InputId};
use crate::ui::block::{Block, Control, Emphasis, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::tournaments::components::{
    FEE_STEP_COINS, add_arena_summary, add_fee_slider, build_challenge_item, create_challenge_icon,
};
use crate::ui::sheets::tournaments::records::{build_league_card, build_tournament_row};

/// The initial value of the entry fee slider, if the wallet covers it.
const DEFAULT_FEE_COINS: i64 = 20;

pub fn build_tournament_hub_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("trophy", "tournaments");
    sheet.add_row(build_league_card(context, context.profile));
    if let Some(tournament) = &context.world.tournaments.current {
        let figures = TournamentFigures::from_tournament(context.world, tournament);
        let resume_button = context
            .create_button("tournament-resume", SheetId::Tournament { id: tournament.id })
            .with_emphasis(Emphasis::Primary);
        sheet.add_banner(build_tournament_row(context, &figures).with_tone(Tone::Good).with_buttons([resume_button]));
    } else {
        sheet.add_banner(build_daily_challenge_banner(context));
        let form_sheet = SheetId::NewTournament { mode: TournamentMode::FreeForAll, challenge: Challenge::Takings };
        sheet.add_rows([
            context
                .create_item("plus", "tournament-new")
                .with_detail(context.get_text("tournament-new-detail"))
                .with_action(form_sheet),
            context
                .create_item("share", "codes")
                .with_detail(context.get_text("codes-teaser"))
                .with_action(SheetId::Codes),
        ]);
    }
    sheet.add_rows([
        context.create_item("achievement", "leaderboard").with_action(SheetId::Leaderboard { by: Ranking::Trophies }),
        context.create_item("list", "tournaments-past").with_action(SheetId::PastTournaments),
    ]);
    sheet
}

fn build_daily_challenge_banner(context: &SheetContext) -> SheetItem {
    let daily = DailyChallenge::from_world(context.world);
    let challenge = daily.arena.challenge;
    let prize = if daily.won {
        context.get_text("daily-won")
    } else {
        format_message!(context.localizer, "daily-prize", count = daily.bonus_trophies)
    };
    let play_button = context.create_button("daily-play", SheetId::Daily).with_emphasis(Emphasis::Primary);
    SheetItem::new(create_challenge_icon(challenge), context.get_text("daily"))
        .with_detail(join_details([context.localizer.format_name(challenge), prize]))
        .with_tone(Tone::Good)
        .with_buttons([play_button])
}

pub fn build_new_tournament_sheet(context: &SheetContext, mode: TournamentMode, challenge: Challenge) -> SheetBuilder {
    let localizer = context.localizer;
    let mut sheet = context.create_sheet("trophy", "tournament-new");
    sheet.add_tabs(TournamentMode::ALL.iter().map(|&tab| {
        Control::new_tab(localizer.format_name(tab), SheetId::NewTournament { mode: tab, challenge })
            .with_selected(tab == mode)
    }));
    sheet.add_paragraph(localizer.format_term("mode", mode));

    sheet.add_heading(context.get_text("tournament-challenge"));
    for terms in &TournamentOptions::from_world(context.world).challenges {
        let sheet_id = SheetId::NewTournament { mode, challenge: terms.challenge };
        let row = build_challenge_item(context, terms.challenge)
            .with_value(localizer.format_duration(terms.turn_ms))
            .with_selected(terms.challenge == challenge)
            .with_action(Action::Swap { sheet: sheet_id });
        sheet.add_row(row);
    }

    let fee = add_entry_fee_section(context, &mut sheet);
    let command = Command::CreateTournament { mode, challenge, fee, seed: None };
    sheet.add_buttons([context.create_command_button(command).with_emphasis(Emphasis::Primary)]);
    sheet
}

pub fn build_daily_challenge_sheet(context: &SheetContext) -> SheetBuilder {
    let localizer = context.localizer;
    let clock = &context.world.clock;
    let daily = DailyChallenge::from_world(context.world);
    let mut sheet = context.create_sheet("trophy", "daily");
    sheet.set_subtitle(localizer.format_date(clock.to_local_time(clock.wall_time())));
    add_arena_summary(context, &mut sheet, &daily.arena);
    sheet.add_paragraph(format_message!(localizer, "daily-detail", bots = daily.bots.len()));
    if let Some(score) = daily.best_score {
        sheet.add_callout(Tone::Good, format_message!(localizer, "daily-best", score = score));
    }
    let fee = add_entry_fee_section(context, &mut sheet);
    sheet.add_buttons([context
        .create_command_button(Command::CreateDailyChallenge { fee })
        .with_emphasis(Emphasis::Primary)]);
    sheet
}

/// Adds the entry fee slider and its explanation. Returns the selected fee.
fn add_entry_fee_section(context: &SheetContext, sheet: &mut SheetBuilder) -> i64 {
    let wallet_balance = context.profile.account.wallet_balance();
    let max_affordable_fee = wallet_balance - wallet_balance % FEE_STEP_COINS;
    let fee = add_fee_slider(context, sheet, DEFAULT_FEE_COINS.min(max_affordable_fee));
    let sponsored_win_count = TournamentOptions::from_world(context.world).sponsored_wins_left;
    sheet.add_paragraph(format_message!(context.localizer, "fee-detail", wins = sponsored_win_count));
    fee
}

pub fn build_challenge_code_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("share", "codes");
    sheet.add_paragraph(context.get_text("codes-detail"));
    sheet.add_block(Block::Field {
        label: context.get_text("codes-paste"),
        text: String::new(),
        max_chars: MAX_CODE_BYTES,
        multiline: true,
        submit: context.create_button("do-accept_challenge", InputId::ChallengeCode).with_emphasis(Emphasis::Primary),
    });
    sheet.add_paragraph(context.get_text("codes-own"));
    sheet.add_buttons([context.create_button("tournaments-past", SheetId::PastTournaments).with_icon("list")]);
    sheet
}
