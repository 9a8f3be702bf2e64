//! The sheet of one tournament.

use crate::model::{Result, TournamentStage};
use crate::query::TournamentFigures;
use crate::ui::action::Action;
use crate::ui::artwork::create_icon;
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::tournaments::components::format_tournament_name;
use crate::ui::sheets::tournaments::lobby::add_lobby;
use crate::ui::sheets::tournaments::standings::{add_final_results, add_live_standings};

/// Builds the lobby, standings or results, depending on the tournament's stage. Fails with `NotFound` if no
/// tournament has `tournament_id`.
pub fn build_tournament_sheet(context: &SheetContext, tournament_id: i32) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let stored_tournament = context.world.tournaments.find_tournament(tournament_id)?;
    let tournament = TournamentFigures::from_tournament(context.world, stored_tournament);
    let mut sheet = SheetBuilder::new(create_icon("trophy"), localizer.format_term("stage", tournament.stage));
    let challenge_name = localizer.format_name(tournament.arena.challenge);
    sheet.set_subtitle(join_details([format_tournament_name(context, &tournament), challenge_name]));
    match tournament.stage {
        TournamentStage::Lobby => add_lobby(context, &mut sheet, &tournament),
        TournamentStage::Playing => add_live_standings(context, &mut sheet, &tournament),
        TournamentStage::Finished => add_final_results(context, &mut sheet, &tournament),
        TournamentStage::Cancelled => {
            sheet.add_paragraph(context.get_text("TOURNAMENT_CANCELLED"));
            let hub_button = context.create_button("tournaments", Action::Swap { sheet: SheetId::Tournaments });
            sheet.add_buttons([hub_button.with_icon("trophy")]);
        }
    }
    Ok(sheet)
}
