//! The sheets of the active profile and of the profile list.

use crate::game::Profile;
use crate::localization::{format_description, format_message};
use crate::model::{Command, CosmeticSlot, GameError, ProfileId, Result};
use crate::query::{ProfileFigures, ProgressFigures};
use crate::ui::action::InputId;
use crate::ui::artwork::{create_avatar_artwork, create_icon};
use crate::ui::block::{Emphasis, NameTag, SheetItem};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{build_name_field, format_coins, format_level};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::player::finances::build_dividend_row;
use crate::ui::sheets::player::vip::{build_daily_bonus_row, build_vip_banner};
use crate::ui::units::{PERMILLE_COMPLETE, compute_permille};

/// A violet with enough contrast on both light and dark sheets.
const VIP_NAME_COLOR: i32 = 0x9B_59E8;

pub fn build_profile_sheet(context: &SheetContext) -> SheetBuilder {
    let account = &context.profile.account;
    let progress = ProgressFigures::from_world(context.world);
    let banner =
        build_player_card(context, &progress).with_detail(format_remaining_xp(context, &progress)).with_buttons([
            context.create_button("avatar", SheetId::Avatar { slot: CosmeticSlot::Face }).with_icon("avatar"),
            context.create_button("profiles", SheetId::Profiles).with_icon("profiles"),
        ]);

    let mut sheet = context.create_sheet("avatar", "profile");
    sheet.add_banner(banner);
    sheet.add_figures([
        context.create_number_figure("wallet", "book-wallet", account.wallet_balance()),
        context.create_number_figure("xp", "xp", progress.xp),
        context.create_number_figure("star", "rating", context.profile.zoo.rating()),
    ]);
    sheet.add_banner(build_vip_banner(context));
    sheet.add_row(build_dividend_row(context));
    if account.membership_status.is_vip {
        sheet.add_row(build_daily_bonus_row(context));
    }
    sheet.add_block(build_name_field(context, account.name.clone(), "do-rename_profile", InputId::ProfileName));
    sheet
}

pub fn build_profile_list_sheet(context: &SheetContext) -> SheetBuilder {
    let mut sheet = context.create_sheet("profiles", "profiles");
    sheet.add_paragraph(context.get_text("profiles-detail"));
    sheet.add_rows(context.world.profiles.iter().map(|profile| build_profile_list_row(context, profile)));
    sheet.add_heading(context.get_text("profiles-new"));
    // Validation checks the profile limit before the name, so an empty name still detects the limit.
    match context.check_command(&Command::AddProfile { name: String::new() }) {
        Err(error @ GameError::LimitReached { .. }) => {
            sheet.add_paragraph(format_description(&error, context.localizer.0))
        }
        _ => sheet.add_block(build_name_field(context, String::new(), "do-add_profile", InputId::NewProfile)),
    }
    sheet
}

fn build_profile_list_row(context: &SheetContext, profile: &Profile) -> SheetItem {
    let level = format_level(context, profile.account.compute_level(&context.world.rules));
    let balance = format_coins(context, profile.account.wallet_balance());
    let row = build_profile_item(context, profile).with_detail(join_details([level, balance]));
    if profile.id == context.profile.id {
        return row.with_value(context.get_text("profiles-playing")).with_selected(true);
    }
    let profile_id = profile.id.get();
    row.with_buttons([
        context.create_command_button(Command::SwitchProfile { profile: profile_id }).with_emphasis(Emphasis::Primary),
        context
            .create_command_button(Command::RemoveProfile { profile: profile_id })
            .with_emphasis(Emphasis::Destructive),
    ])
}

/// Builds the item with the avatar and name of `profile`. Use it wherever a profile is shown, so that a VIP's name
/// always has its crown and color.
pub fn build_profile_item(context: &SheetContext, profile: &Profile) -> SheetItem {
    let figures = ProfileFigures::from_profile(context.world, profile);
    let avatar = create_avatar_artwork(figures.avatar.iter().map(String::as_str));
    let name_tag = NameTag {
        name: figures.name.clone(),
        crown: figures.is_vip.then(|| create_icon("crown")),
        colour: figures.is_vip.then_some(VIP_NAME_COLOR),
    };
    SheetItem { player: Some(name_tag), ..SheetItem::new(avatar, figures.name) }
}

/// Builds the item of the active profile, with its level and its progress toward the next one.
pub fn build_player_card(context: &SheetContext, progress: &ProgressFigures) -> SheetItem {
    build_profile_item(context, context.profile)
        .with_value(format_level(context, progress.level))
        .with_progress(compute_level_permille(progress))
}

/// Fails with `NotFound` if no profile has `profile_id`.
pub fn find_profile<'a>(context: &SheetContext<'a>, profile_id: ProfileId) -> Result<&'a Profile> {
    let profile_index = context.world.find_profile_index(profile_id)?;
    Ok(&context.world.profiles[profile_index])
}

/// Describes the XP needed for the next level, or states that the level is the maximum.
pub fn format_remaining_xp(context: &SheetContext, progress: &ProgressFigures) -> String {
    match progress.next_level_xp {
        Some(next_level_xp) => format_message!(context.localizer, "xp-left", xp = next_level_xp - progress.xp),
        None => context.get_text("top-level"),
    }
}

/// Returns the progress from the current level to the next. Complete at the maximum level.
pub fn compute_level_permille(progress: &ProgressFigures) -> i32 {
    match progress.next_level_xp {
        Some(next_level_xp) => compute_permille(progress.xp - progress.level_xp, next_level_xp - progress.level_xp),
        None => PERMILLE_COMPLETE,
    }
}
