//! The VIP sheet: the offer, the membership and temporary passes.

use crate::localization::format_message;
use crate::model::{AppStore, Command, PurchaseState, TemporaryPass, UnixTime, VIP_PRODUCT};
use crate::query::MembershipFigures;
use crate::ui::action::HostRequest;
use crate::ui::artwork::create_icon;
use crate::ui::block::{Control, Emphasis, SheetItem, Tone};
use crate::ui::builders::SheetBuilder;
use crate::ui::components::build_claim_button;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::player::cosmetics::{build_cosmetic_card, find_cosmetic};
use crate::ui::sheets::player::profiles::build_profile_item;
use crate::ui::units::NEUTRAL_MULTIPLIER_PERCENT;

pub fn build_vip_sheet(context: &SheetContext) -> SheetBuilder {
    let membership = MembershipFigures::from_world(context.world);
    let mut sheet = context.create_sheet("crown", "vip");
    add_membership_status(context, &mut sheet, &membership);
    add_vip_benefits(context, &mut sheet);
    if !membership.suspended.is_empty() {
        sheet.add_heading(context.get_text("vip-waiting"));
        let suspended_cosmetics = membership.suspended.iter().filter_map(|id| find_cosmetic(context, id).ok());
        sheet.add_cards(suspended_cosmetics.map(|cosmetic| build_cosmetic_card(context, &cosmetic)));
    }
    add_temporary_passes(context, &mut sheet, &membership);
    sheet.add_paragraph(context.get_text("vip-terms"));

    let mut buttons = Vec::new();
    if membership.store.is_some() {
        buttons.push(context.create_button("vip-manage", HostRequest::ManageSubscription));
    }
    buttons.push(context.create_button("vip-restore", HostRequest::RestorePurchases));
    sheet.add_buttons(buttons);
    sheet
}

fn add_membership_status(context: &SheetContext, sheet: &mut SheetBuilder, membership: &MembershipFigures) {
    let subscribe_button = (!membership.subscribed).then(|| build_subscribe_button(context));
    if membership.status.is_active {
        let banner = build_profile_item(context, context.profile)
            .with_value(context.get_text("vip-member"))
            .with_tone(Tone::Royal)
            .with_detail(describe_membership_expiry(context, membership));
        sheet.add_banner(banner.with_buttons(subscribe_button));
        sheet.add_row(build_daily_bonus_row(context));
    } else {
        sheet.add_banner(build_vip_offer_item(context).with_buttons(subscribe_button));
    }
    if let Some(state) = membership.state
        && state != PurchaseState::Active
    {
        sheet.add_callout(Tone::Caution, context.localizer.format_term("purchase", state));
    }
}

fn add_vip_benefits(context: &SheetContext, sheet: &mut SheetBuilder) {
    let rules = &context.world.rules.vip;
    let xp_bonus =
        format_message!(context.localizer, "vip-xp", percent = rules.xp_percent - NEUTRAL_MULTIPLIER_PERCENT);
    let daily_bonus = format_message!(context.localizer, "vip-coins", coins = rules.daily_bonus);
    sheet.add_heading(context.get_text("vip-benefits"));
    sheet.add_rows([
        context.create_item("skin", "vip-themes").with_detail(context.get_text("vip-themes-detail")),
        SheetItem::new(create_icon("xp"), xp_bonus),
        SheetItem::new(create_icon("coin"), daily_bonus),
        context.create_item("crown", "vip-crown"),
        context.create_item("profiles", "vip-profiles"),
    ]);
    sheet.add_paragraph(context.get_text("vip-fair"));
}

fn add_temporary_passes(context: &SheetContext, sheet: &mut SheetBuilder, membership: &MembershipFigures) {
    let localizer = context.localizer;
    let pass_counts = [(TemporaryPass::Day, membership.day_passes), (TemporaryPass::Week, membership.week_passes)];
    let owned_passes = pass_counts.into_iter().filter(|&(_, count)| count > 0);
    let rows = owned_passes.map(|(pass, count)| {
        let use_button =
            context.create_command_button(Command::UseTemporaryPass { pass }).with_emphasis(Emphasis::Royal);
        SheetItem::new(create_icon("pass"), localizer.format_term("temporary", pass))
            .with_value(format_message!(localizer, "times", count = count))
            .with_buttons([use_button])
    });
    sheet.add_section(context.get_text("vip-passes"), rows);
    if membership.subscribed && membership.temporary_ms > 0 {
        let remaining_time = localizer.format_duration(membership.temporary_ms);
        sheet.add_paragraph(format_message!(localizer, "vip-pass-waits", time = remaining_time));
    }
}

fn build_subscribe_button(context: &SheetContext) -> Control {
    let request = HostRequest::Purchase { product: VIP_PRODUCT.to_owned() };
    let button = context.create_button("vip-subscribe", request).with_icon("crown").with_emphasis(Emphasis::Royal);
    let Some(offer) = &context.state.store_offer else {
        return button.with_refusal(Some(context.get_text("vip-no-store")));
    };
    let period = offer.period.to_string();
    button.with_label(format_message!(
        context.localizer,
        "vip-subscribe-for",
        price = offer.price.as_str(),
        period = period
    ))
}

fn describe_membership_expiry(context: &SheetContext, membership: &MembershipFigures) -> String {
    let localizer = context.localizer;
    if !membership.subscribed {
        return format_message!(localizer, "vip-pass-left", time = localizer.format_duration(membership.temporary_ms));
    }
    // Google Play reports no expiry date. For it, `expiry_date` is an internal lease that must not be shown.
    if membership.store == Some(AppStore::Apple)
        && let Some(expiry_ms) = membership.status.expiry_date
    {
        let local_expiry = context.world.clock.to_local_time(UnixTime::from_ms(expiry_ms));
        return format_message!(localizer, "vip-until", date = localizer.format_date(local_expiry));
    }
    context.get_text("vip-subscribed")
}

fn build_vip_offer_item(context: &SheetContext) -> SheetItem {
    let suspended_count = context.profile.account.list_suspended_cosmetics().len();
    let detail = format_message!(context.localizer, "vip-pitch", waiting = suspended_count);
    context.create_item("crown", "vip-become").with_detail(detail).with_tone(Tone::Royal)
}

pub fn build_vip_button(context: &SheetContext) -> Control {
    context.create_button("vip-become", SheetId::Vip).with_icon("crown").with_emphasis(Emphasis::Royal)
}

/// Builds the banner that links to the VIP sheet: the membership for a VIP, and the offer otherwise.
pub fn build_vip_banner(context: &SheetContext) -> SheetItem {
    if !context.profile.account.membership_status.is_vip {
        let offer_button = build_vip_button(context).with_label(context.get_text("vip-discover"));
        return build_vip_offer_item(context).with_buttons([offer_button]);
    }
    let benefits_button = context.create_button("vip-benefits", SheetId::Vip).with_emphasis(Emphasis::Royal);
    context
        .create_item("crown", "vip-member")
        .with_detail(context.get_text("vip-member-detail"))
        .with_tone(Tone::Royal)
        .with_buttons([benefits_button])
}

pub fn build_daily_bonus_row(context: &SheetContext) -> SheetItem {
    context.create_item("gift", "entry-vip_bonus").with_buttons([build_claim_button(context, Command::ClaimDailyBonus)])
}
