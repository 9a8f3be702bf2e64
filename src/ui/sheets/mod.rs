//! One function for each sheet, and the dispatch from a `SheetId` to its function.

mod away;
mod backups;
mod confirmation;
mod menu;
pub mod player;
mod settings;
pub mod tournaments;
pub mod zoo;

use self::player::{cosmetics, finances, goals, pass, profiles, research, vip};
use self::tournaments::{details, hub, records};
use self::zoo::{
    adviser, animals, building, enclosures, forecast, gate, heat_maps, land, objects, shops, species, staff, visitors,
};
use super::action::Action;
use super::block::{Block, Control, Emphasis, Sheet};
use super::builders::SheetBuilder;
use super::context::SheetContext;
use super::sheet_id::SheetId;
use super::sheet_style::SheetStyle;
use super::state::SheetStackEntry;
use crate::localization::format_message;
use crate::model::{GameError, Result, UnixTime};

/// Builds the last sheet of `sheet_stack`, with its navigation buttons. Returns `None` if the stack is empty.
pub fn build_top_sheet(context: &SheetContext, sheet_stack: &[SheetStackEntry]) -> Option<Sheet> {
    let entry = sheet_stack.last()?;
    let context =
        &SheetContext { page_index: entry.page_index.max(0) as usize, slider_value: entry.slider_value, ..*context };
    let mut content =
        build_sheet_content(context, &entry.id).unwrap_or_else(|error| build_not_found_sheet(context, &error));
    for block in &mut content.blocks {
        if entry.replaces_tool_bar
            && let Block::Buttons { controls } = block
        {
            controls.retain(|control| control.emphasis != Emphasis::Destructive);
        }
        block.set_accessibility_labels(context.localizer);
    }
    let can_close = entry.id != SheetId::Away || context.world.clock.is_caught_up();
    let can_go_back = can_close && sheet_stack.len() > 1;
    Some(Sheet {
        id: entry.id.clone(),
        page: entry.page_index,
        // A tournament's title names its stage.
        phase: matches!(entry.id, SheetId::Tournament { .. }).then(|| content.title.clone()),
        style: SheetStyle::from_sheet_id(&entry.id),
        title: content.title,
        subtitle: content.subtitle,
        art: content.artwork,
        back: can_go_back.then(|| build_navigation_button(context, "back", "undo", Action::Back)),
        dismiss: can_close.then(|| build_navigation_button(context, "dismiss", "cross", Action::Dismiss)),
        blocks: content.blocks,
    })
}

/// Returns whether the object that `sheet_id` refers to still exists.
pub fn has_sheet_subject(context: &SheetContext, sheet_id: &SheetId) -> bool {
    build_sheet_content(context, sheet_id).is_ok()
}

fn build_navigation_button(context: &SheetContext, label_key: &str, icon_name: &str, action: Action) -> Control {
    context.create_button(label_key, action).with_icon(icon_name).with_accessibility_label(context.localizer)
}

/// Builds the replacement for a sheet whose function failed with `error`.
fn build_not_found_sheet(context: &SheetContext, error: &GameError) -> SheetBuilder {
    let object_kind = match error {
        GameError::NotFound { what, .. } => what.to_string(),
        _ => String::new(),
    };
    let mut sheet = context.create_sheet("info", "gone");
    sheet.add_paragraph(format_message!(context.localizer, "gone-detail", what = object_kind));
    sheet
}

/// Calls the function of `sheet_id`. Fails if the object that `sheet_id` refers to does not exist.
fn build_sheet_content(context: &SheetContext, sheet_id: &SheetId) -> Result<SheetBuilder> {
    let sheet = match *sheet_id {
        SheetId::Menu => menu::build_menu_sheet(context),
        SheetId::Build { tab } => building::build_construction_sheet(context, tab),
        SheetId::Shop { ref id } => shops::build_shop_sheet(context, id)?,
        SheetId::Enclosure { id } => enclosures::build_enclosure_sheet(context, id)?,
        SheetId::Market { enclosure } => species::build_market_sheet(context, enclosure)?,
        SheetId::SpeciesPage { species, enclosure } => species::build_species_sheet(context, species, enclosure),
        SheetId::Animal { id } => animals::build_animal_sheet(context, id)?,
        SheetId::Rehouse { animal } => animals::build_move_animal_sheet(context, animal)?,
        SheetId::Visitor { id } => visitors::build_visitor_sheet(context, id)?,
        SheetId::Staff => staff::build_staff_sheet(context),
        SheetId::Employee { id } => staff::build_employee_sheet(context, id)?,
        SheetId::Gate => gate::build_gate_sheet(context),
        SheetId::Land => land::build_land_sheet(context),
        SheetId::Plot { position } => land::build_plot_sheet(context, position)?,
        SheetId::Tile { position } => land::build_tile_sheet(context, position)?,
        SheetId::Objects { tab } => objects::build_object_list_sheet(context, tab),
        SheetId::HeatMaps => heat_maps::build_heat_maps_sheet(context),
        SheetId::Album => species::build_album_sheet(context),
        SheetId::Research => research::build_research_sheet(context),
        SheetId::Goals { kind } => goals::build_goals_sheet(context, kind),
        SheetId::Finances { book } => finances::build_finances_sheet(context, book),
        SheetId::Entries { book } => finances::build_ledger_entries_sheet(context, book),
        SheetId::Invest => finances::build_investment_sheet(context),
        SheetId::Adviser => adviser::build_adviser_sheet(context),
        SheetId::Rating => adviser::build_rating_sheet(context),
        SheetId::Forecast { ref command } => forecast::build_forecast_sheet(context, command),
        SheetId::Confirm { ref command } => confirmation::build_confirmation_sheet(context, command),
        SheetId::Away => away::build_away_sheet(context),
        SheetId::Settings => settings::build_settings_sheet(context),
        SheetId::Importing => settings::build_import_sheet(context),
        SheetId::Backups => backups::build_backups_sheet(context),
        SheetId::Restoring { ref backup } => backups::build_restore_sheet(context, backup),
        SheetId::Recovery { since_ms } => backups::build_recovery_sheet(context, UnixTime::from_ms(since_ms)),
        SheetId::Profile => profiles::build_profile_sheet(context),
        SheetId::Profiles => profiles::build_profile_list_sheet(context),
        SheetId::Avatar { slot } => cosmetics::build_avatar_sheet(context, slot),
        SheetId::Boutique { shelf } => cosmetics::build_boutique_sheet(context, shelf),
        SheetId::Cosmetic { ref item } => cosmetics::build_cosmetic_sheet(context, item)?,
        SheetId::ShopSkins { ref id } => cosmetics::build_shop_skins_sheet(context, id)?,
        SheetId::Pass => pass::build_pass_sheet(context),
        SheetId::Vip => vip::build_vip_sheet(context),
        SheetId::Tournaments => hub::build_tournament_hub_sheet(context),
        SheetId::NewTournament { mode, challenge } => hub::build_new_tournament_sheet(context, mode, challenge),
        SheetId::Daily => hub::build_daily_challenge_sheet(context),
        SheetId::Tournament { id } => details::build_tournament_sheet(context, id)?,
        SheetId::PastTournaments => records::build_past_tournaments_sheet(context),
        SheetId::Leaderboard { by } => records::build_leaderboard_sheet(context, by),
        SheetId::Career { profile } => records::build_career_sheet(context, profile)?,
        SheetId::Codes => hub::build_challenge_code_sheet(context),
    };
    Ok(sheet)
}
