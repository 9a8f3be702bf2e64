//! The seasonal pass sheet.

use crate::localization::format_message;
use crate::model::{Command, UnixTime};
use crate::query::{PassFigures, TierFigures};
use crate::ui::artwork::{create_icon, create_theme_artwork};
use crate::ui::block::{SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{build_claim_button, format_coins, format_local_date_time};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::player::cosmetics::create_cosmetic_artwork;
use crate::ui::sheets::player::vip::build_vip_button;
use crate::ui::units::{PERMILLE_COMPLETE, compute_permille};

pub fn build_pass_sheet(context: &SheetContext) -> SheetBuilder {
    let localizer = context.localizer;
    let pass = PassFigures::from_world(context.world);
    let end_time = UnixTime::from_ms(pass.ends_wall_ms);
    let remaining_ms = end_time - context.world.clock.wall_time();

    let mut sheet = context.create_sheet("pass", "pass");
    sheet.set_subtitle(format_message!(localizer, "time-left", time = localizer.format_duration(remaining_ms)));
    sheet.add_banner(build_pass_banner(context, &pass));

    let end_date = format_local_date_time(context, end_time);
    if context.profile.account.membership_status.is_vip {
        sheet.add_callout(Tone::Royal, format_message!(localizer, "pass-kept", date = end_date));
    } else {
        sheet.add_paragraph(format_message!(localizer, "pass-lent", date = end_date));
        sheet.add_buttons([build_vip_button(context)]);
    }

    let unclaimed_tiers = pass.tiers.iter().filter(|tier| !tier.claimed);
    sheet.add_section(context.get_text("pass-rewards"), unclaimed_tiers.map(|tier| build_tier_row(context, tier)));
    let claimed_tiers = pass.tiers.iter().filter(|tier| tier.claimed);
    sheet.add_section(context.get_text("collected"), claimed_tiers.map(|tier| build_tier_row(context, tier)));
    sheet
}

fn build_pass_banner(context: &SheetContext, pass: &PassFigures) -> SheetItem {
    let localizer = context.localizer;
    let earned_count = pass.tiers.iter().take_while(|tier| tier.earned).count();
    let mut banner = SheetItem::new(create_theme_artwork(&pass.id), localizer.format_name(&pass.id))
        .with_value(format_message!(localizer, "pass-progress", tier = earned_count, tiers = pass.tiers.len()));
    if pass.tiers.iter().any(|tier| tier.earned && !tier.claimed) {
        let claim_button = build_claim_button(context, Command::ClaimPassTier { tier: None });
        banner.buttons.push(claim_button.with_label(context.get_text("pass-claim-all")));
    }
    let Some(next_tier) = pass.tiers.get(earned_count) else {
        return banner.with_detail(context.get_text("pass-finished")).with_progress(PERMILLE_COMPLETE);
    };
    let start_xp = pass.tiers[..earned_count].last().map_or(0, |tier| tier.xp);
    banner
        .with_detail(format_message!(localizer, "pass-next", xp = next_tier.xp - pass.xp))
        .with_progress(compute_permille(pass.xp - start_xp, next_tier.xp - start_xp))
}

fn build_tier_row(context: &SheetContext, tier: &TierFigures) -> SheetItem {
    let row = build_tier_reward_item(context, tier);
    if tier.claimed {
        row.with_status_icon("check")
    } else if tier.earned {
        row.with_buttons([build_claim_button(context, Command::ClaimPassTier { tier: Some(tier.tier) })])
    } else {
        row.with_status_icon("lock").with_value(format_message!(context.localizer, "xp-points", xp = tier.xp))
    }
}

fn build_tier_reward_item(context: &SheetContext, tier: &TierFigures) -> SheetItem {
    let localizer = context.localizer;
    let tier_label = format_message!(localizer, "pass-tier", tier = tier.tier);
    let cosmetic = context.world.rules.iter_cosmetics().find(|&(id, _)| Some(id) == tier.cosmetic.as_deref());
    if let Some((cosmetic_id, slot)) = cosmetic {
        SheetItem::new(create_cosmetic_artwork(context, cosmetic_id, slot), localizer.format_name(cosmetic_id))
            .with_detail(join_details([tier_label, localizer.format_term("slot", slot)]))
            .with_action(SheetId::Cosmetic { item: cosmetic_id.to_owned() })
    } else if let Some(pass) = tier.temporary_pass {
        SheetItem::new(create_icon("crown"), localizer.format_term("temporary", pass)).with_detail(tier_label)
    } else {
        SheetItem::new(create_icon("coin"), format_coins(context, tier.coins)).with_detail(tier_label)
    }
}
