//! The status of the open tournament, which the HUD and the tournament's sheet show.

use crate::localization::format_message;
use crate::model::EntrantId;
use crate::query::TurnFigures;
use crate::ui::block::{SheetItem, Tone};
use crate::ui::builders::join_details;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::player::profiles::{build_profile_item, find_profile};
use crate::ui::units::{SECOND_MS, compute_permille};

/// The remaining time from which a turn's timer is shown as urgent.
const URGENT_REMAINING_MS: i64 = 30_000;

/// Builds the HUD's link to the open tournament. Returns `None` if no tournament is open.
pub fn build_tournament_status(context: &SheetContext) -> Option<SheetItem> {
    let tournament = context.world.tournaments.current.as_ref()?;
    let status = build_turn_status(context).unwrap_or_else(|| {
        let stage_name = context.localizer.format_term("stage", tournament.stage);
        context.create_item("trophy", "tournament-waiting").with_value(stage_name)
    });
    Some(status.with_action(SheetId::Tournament { id: tournament.id }))
}

/// Builds the player, score and timer of the active turn. Returns `None` if no turn is active.
pub fn build_turn_status(context: &SheetContext) -> Option<SheetItem> {
    let localizer = context.localizer;
    let turn = TurnFigures::from_world(context.world)?;
    let tournament = context.world.tournaments.current.as_ref()?;
    let entrant = tournament.find_entrant(EntrantId::new(turn.entrant)).ok()?;
    let profile = find_profile(context, entrant.profile_id()?).ok()?;

    let mut details = vec![format_message!(localizer, "points", score = turn.score)];
    if !turn.rivals.is_empty() {
        details.push(format_message!(localizer, "place", place = turn.place));
    }
    if let Some(delay_ms) = turn.checkpoint_in_ms {
        details.push(format_message!(localizer, "turn-checkpoint", time = localizer.format_countdown(delay_ms)));
    }
    // Whole seconds, so that the HUD changes once per second instead of at every refresh.
    let remaining_seconds = turn.left_ms / SECOND_MS;
    let total_seconds = (turn.left_ms + turn.elapsed_ms) / SECOND_MS;
    let status = build_profile_item(context, profile)
        .with_detail(join_details(details))
        .with_value(format_message!(localizer, "time-left", time = localizer.format_countdown(turn.left_ms)))
        .with_progress(compute_permille(remaining_seconds, total_seconds))
        .with_tone(if turn.left_ms <= URGENT_REMAINING_MS { Tone::Bad } else { Tone::Plain });
    Some(status)
}
