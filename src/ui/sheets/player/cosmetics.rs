//! The boutique, cosmetic, avatar and shop skin sheets.

use crate::account::CosmeticState;
use crate::localization::format_message;
use crate::model::{Command, CosmeticSlot, Currency, GameError, Result, ShopKind, Thing};
use crate::query::CosmeticFigures;
use crate::ui::artwork::{create_avatar_artwork, create_icon, create_shop_artwork, create_theme_artwork};
use crate::ui::block::{Artwork, Control, Emphasis, SheetItem, Tone};
use crate::ui::builders::SheetBuilder;
use crate::ui::components::add_paged_rows;
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::{SheetId, Shelf};
use crate::ui::sheets::player::profiles::build_profile_item;
use crate::ui::sheets::player::vip::{build_vip_banner, build_vip_button};
use crate::ui::sheets::zoo::shops::{build_shop_row, create_skinned_shop_artwork};
use crate::ui::units::NEUTRAL_MULTIPLIER_PERCENT;
use crate::zoo::Slot;

/// The level of the shop that previews a skin in the boutique.
const PREVIEW_SHOP_LEVEL: i32 = 3;

pub fn build_boutique_sheet(context: &SheetContext, shelf: Shelf) -> SheetBuilder {
    let localizer = context.localizer;
    let mut sheet = context.create_sheet("boutique", "boutique");
    sheet.set_subtitle(format_wallet_balance(context));
    sheet.add_banner(build_vip_banner(context));
    sheet.add_tabs(Shelf::ALL.iter().map(|&tab| {
        Control::new_tab(localizer.format_term("shelf", tab), SheetId::Boutique { shelf: tab })
            .with_selected(tab == shelf)
    }));

    let mut catalog = CosmeticFigures::list_from_world(context.world);
    catalog.retain(|cosmetic| cosmetic.price != Some(0));
    let build_cards = |slot: CosmeticSlot| -> Vec<SheetItem> {
        let cosmetics = catalog.iter().filter(|cosmetic| cosmetic.slot == slot);
        cosmetics.map(|cosmetic| build_cosmetic_card(context, cosmetic)).collect()
    };
    match shelf {
        Shelf::Themes => {
            sheet.add_paragraph(context.get_text("about-theme"));
            sheet.add_cards(build_cards(CosmeticSlot::Theme));
        }
        Shelf::Skins => {
            sheet.add_paragraph(format_message!(localizer, "about-skins", percent = get_biome_bonus_percent(context)));
            sheet.add_cards(build_cards(CosmeticSlot::ShopSkin));
        }
        Shelf::Clothes => {
            for slot in iter_avatar_slots() {
                let cards = build_cards(slot);
                if !cards.is_empty() {
                    sheet.add_heading(localizer.format_term("slot", slot));
                    sheet.add_cards(cards);
                }
            }
        }
    }
    sheet
}

/// Fails with `NotFound` if no cosmetic has `cosmetic_id`.
pub fn build_cosmetic_sheet(context: &SheetContext, cosmetic_id: &str) -> Result<SheetBuilder> {
    let cosmetic = find_cosmetic(context, cosmetic_id)?;
    let mut sheet = SheetBuilder::new(create_icon("boutique"), context.localizer.format_term("slot", cosmetic.slot));
    sheet.set_subtitle(format_wallet_balance(context));
    sheet.add_banner(build_cosmetic_banner(context, &cosmetic));
    if cosmetic.slot == CosmeticSlot::ShopSkin && cosmetic.state == CosmeticState::Usable {
        sheet.add_heading(context.get_text("skin-choose-shop"));
        let shop_slots = context.zoo.shops().list_slots();
        add_paged_rows(context, &mut sheet, &shop_slots, "none-shops", |&slot| {
            build_apply_skin_row(context, &cosmetic, slot)
        });
    }
    Ok(sheet)
}

fn build_cosmetic_banner(context: &SheetContext, cosmetic: &CosmeticFigures) -> SheetItem {
    let localizer = context.localizer;
    let biome_hint = cosmetic.biome.map(|biome| {
        let percent = get_biome_bonus_percent(context);
        format_message!(localizer, "skin-suits", biome = localizer.format_name(biome), percent = percent)
    });
    let banner = SheetItem { action: None, price: None, detail: biome_hint, ..build_cosmetic_card(context, cosmetic) };
    match cosmetic.state {
        CosmeticState::ForSale => {
            let buy_button = context.create_command_button(Command::BuyCosmetic { item: cosmetic.id.clone() });
            banner.with_buttons([buy_button.with_emphasis(Emphasis::Primary)])
        }
        CosmeticState::Unearned => {
            let pass_button = context.create_button("pass", SheetId::Pass).with_icon("pass");
            banner.with_detail(context.get_text("cosmetic-unearned-detail")).with_buttons([pass_button])
        }
        CosmeticState::Suspended => {
            banner.with_detail(context.get_text("cosmetic-suspended-detail")).with_buttons([build_vip_button(context)])
        }
        CosmeticState::Usable if cosmetic.slot == CosmeticSlot::ShopSkin => banner,
        CosmeticState::Usable if !cosmetic.worn => {
            let wear_button = context.create_command_button(Command::Wear { item: cosmetic.id.clone() });
            banner.with_buttons([wear_button.with_emphasis(Emphasis::Primary)])
        }
        CosmeticState::Usable if cosmetic.slot.is_essential() => banner,
        CosmeticState::Usable => {
            banner.with_buttons([context.create_command_button(Command::TakeOff { slot: cosmetic.slot })])
        }
    }
}

/// Builds the row of the shop in `slot`, with a button that applies `skin` unless the shop already has it.
fn build_apply_skin_row(context: &SheetContext, skin: &CosmeticFigures, slot: Slot) -> SheetItem {
    let shop = &context.zoo.shops()[slot];
    let mut row = SheetItem { value: None, ..build_shop_row(context, slot) };
    if context.profile.account.get_visible_skin(&shop.id) == Some(skin.id.as_str()) {
        return row.with_status_icon("check").with_value(context.get_text("cosmetic-worn"));
    }
    if skin.biome == Some(context.zoo.map()[shop.tile].biome) {
        row = add_biome_bonus_label(context, row);
    }
    let command = Command::SetShopSkin { id: shop.id.to_string(), skin: Some(skin.id.clone()) };
    row.with_buttons([context.create_command_button(command)])
}

pub fn build_avatar_sheet(context: &SheetContext, slot: CosmeticSlot) -> SheetBuilder {
    let mut sheet = context.create_sheet("avatar", "avatar");
    sheet.add_banner(build_profile_item(context, context.profile));
    sheet.add_tabs(iter_avatar_slots().map(|tab| {
        Control::new_tab(context.localizer.format_term("slot", tab), SheetId::Avatar { slot: tab })
            .with_selected(tab == slot)
    }));

    let mut cards = Vec::new();
    if !slot.is_essential() {
        cards.push(build_empty_slot_card(context, slot));
    }
    cards.extend(list_slot_cosmetics(context, slot).iter().map(|part| build_avatar_part_card(context, part)));
    sheet.add_cards(cards);
    sheet
}

fn build_empty_slot_card(context: &SheetContext, slot: CosmeticSlot) -> SheetItem {
    let card = SheetItem::new(create_avatar_preview(context, slot, None), context.get_text("cosmetic-none"));
    match context.profile.account.get_visible_cosmetic(slot) {
        Some(_) => card.with_button_behavior(context.create_command_button(Command::TakeOff { slot })),
        None => card.with_selected(true),
    }
}

fn build_avatar_part_card(context: &SheetContext, part: &CosmeticFigures) -> SheetItem {
    let card = build_cosmetic_card(context, part);
    if part.state != CosmeticState::Usable {
        return card;
    }
    let wear_button = context.create_command_button(Command::Wear { item: part.id.clone() });
    SheetItem { value: None, selected: part.worn, ..card }.with_button_behavior(wear_button)
}

/// Fails with `NotFound` if no shop has `shop_id`.
pub fn build_shop_skins_sheet(context: &SheetContext, shop_id: &str) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let (slot, shop) = context.zoo.find_shop(shop_id)?;
    let current_skin_id = context.profile.account.get_visible_skin(&shop.id);
    let biome = context.zoo.map()[shop.tile].biome;

    let mut sheet = SheetBuilder::new(create_skinned_shop_artwork(context, slot), context.get_text("shop-skin"));
    sheet.set_subtitle(localizer.format_name(shop.kind));
    let percent = get_biome_bonus_percent(context);
    sheet.add_paragraph(format_message!(
        localizer,
        "skin-here",
        biome = localizer.format_name(biome),
        percent = percent
    ));

    let make_selectable = |card: SheetItem, skin_id: Option<&str>| {
        let command = Command::SetShopSkin { id: shop.id.to_string(), skin: skin_id.map(str::to_owned) };
        let card = SheetItem { value: None, mark: None, selected: skin_id == current_skin_id, ..card };
        card.with_button_behavior(context.create_command_button(command))
    };
    let mut skins = list_slot_cosmetics(context, CosmeticSlot::ShopSkin);
    skins.retain(|skin| skin.state != CosmeticState::Unearned);
    // Usable skins come first, and within each group those that match the shop's biome.
    skins.sort_by_key(|skin| (skin.state != CosmeticState::Usable, skin.biome != Some(biome)));

    let plain_card = SheetItem::new(create_shop_artwork(shop.kind, shop.level, None), context.get_text("skin-plain"));
    let mut cards = vec![make_selectable(plain_card, None)];
    for skin in &skins {
        let artwork = create_shop_artwork(shop.kind, shop.level, Some(&skin.id));
        let mut card = build_cosmetic_card(context, skin).with_artwork(artwork);
        if skin.state == CosmeticState::Usable {
            card = make_selectable(card, Some(&skin.id));
        }
        if skin.biome == Some(biome) {
            card = add_biome_bonus_label(context, card);
        }
        cards.push(card);
    }
    sheet.add_cards(cards);
    Ok(sheet)
}

pub fn build_cosmetic_card(context: &SheetContext, cosmetic: &CosmeticFigures) -> SheetItem {
    let artwork = create_cosmetic_artwork(context, &cosmetic.id, cosmetic.slot);
    let card = SheetItem::new(artwork, context.localizer.format_name(&cosmetic.id))
        .with_action(SheetId::Cosmetic { item: cosmetic.id.clone() });
    match cosmetic.state {
        CosmeticState::ForSale => {
            card.with_price(cosmetic.price.and_then(|price| context.create_price_tag(price, Currency::Wallet)))
        }
        CosmeticState::Unearned => card.with_status_icon("pass").with_value(context.get_text("cosmetic-unearned")),
        CosmeticState::Suspended => {
            card.with_status_icon("lock").with_value(context.get_text("cosmetic-suspended")).with_tone(Tone::Royal)
        }
        CosmeticState::Usable if cosmetic.worn => {
            card.with_status_icon("check").with_value(context.get_text("cosmetic-worn"))
        }
        CosmeticState::Usable => card.with_value(context.get_text("cosmetic-owned")),
    }
}

/// Returns the preview of `cosmetic_id`. An avatar part is shown on the player's current avatar.
pub fn create_cosmetic_artwork(context: &SheetContext, cosmetic_id: &str, slot: CosmeticSlot) -> Artwork {
    match slot {
        CosmeticSlot::Theme => create_theme_artwork(cosmetic_id),
        CosmeticSlot::ShopSkin => create_shop_artwork(ShopKind::Gifts, PREVIEW_SHOP_LEVEL, Some(cosmetic_id)),
        _ => create_avatar_preview(context, slot, Some(cosmetic_id)),
    }
}

/// Returns the player's avatar with `part_id` in `replaced_slot`. `None` leaves that slot empty.
fn create_avatar_preview(context: &SheetContext, replaced_slot: CosmeticSlot, part_id: Option<&str>) -> Artwork {
    let account = &context.profile.account;
    let part_ids = iter_avatar_slots()
        .filter_map(|slot| if slot == replaced_slot { part_id } else { account.get_visible_cosmetic(slot) });
    create_avatar_artwork(part_ids)
}

/// Fails with `NotFound` if no cosmetic has `cosmetic_id`.
pub fn find_cosmetic(context: &SheetContext, cosmetic_id: &str) -> Result<CosmeticFigures> {
    let cosmetics = CosmeticFigures::list_from_world(context.world);
    let cosmetic = cosmetics.into_iter().find(|cosmetic| cosmetic.id == cosmetic_id);
    cosmetic.ok_or_else(|| GameError::not_found(Thing::Cosmetic, cosmetic_id))
}

fn list_slot_cosmetics(context: &SheetContext, slot: CosmeticSlot) -> Vec<CosmeticFigures> {
    let mut cosmetics = CosmeticFigures::list_from_world(context.world);
    cosmetics.retain(|cosmetic| cosmetic.slot == slot);
    cosmetics
}

fn iter_avatar_slots() -> impl Iterator<Item = CosmeticSlot> {
    CosmeticSlot::ALL.iter().copied().filter(|slot| slot.is_avatar_part())
}

/// Returns the revenue bonus of a shop whose skin matches its biome.
fn get_biome_bonus_percent(context: &SheetContext) -> i64 {
    context.world.rules.shops.modifiers.biome_match - NEUTRAL_MULTIPLIER_PERCENT
}

fn add_biome_bonus_label(context: &SheetContext, item: SheetItem) -> SheetItem {
    let label = format_message!(context.localizer, "skin-bonus", percent = get_biome_bonus_percent(context));
    item.with_value(label).with_tone(Tone::Good)
}

fn format_wallet_balance(context: &SheetContext) -> String {
    format_message!(context.localizer, "in-wallet", coins = context.profile.account.wallet_balance())
}
