//! The shop sheet.

use std::collections::BTreeMap;

use crate::localization::format_message;
use crate::model::{Command, Modifier, Result};
use crate::query::{ShopFigures, ShopState};
use crate::ui::artwork::{create_icon, create_shop_artwork};
use crate::ui::block::{Artwork, Block, Emphasis, SheetItem, Tone};
use crate::ui::builders::{SheetBuilder, join_details};
use crate::ui::components::{
    LabeledAmount, build_cause_breakdown, build_chart, build_forecast_button, describe_position, format_level,
};
use crate::ui::context::SheetContext;
use crate::ui::sheet_id::SheetId;
use crate::ui::sheets::zoo::building::{add_building_buttons, build_unreachable_banner};
use crate::ui::units::{MAX_LEVEL_PERCENT, NEUTRAL_MULTIPLIER_PERCENT, compute_permille};
use crate::zoo::Slot;
use crate::zoo::time::OPENING_HOUR;

/// Fails with `NotFound` if no shop has `shop_id`.
pub fn build_shop_sheet(context: &SheetContext, shop_id: &str) -> Result<SheetBuilder> {
    let localizer = context.localizer;
    let (slot, _) = context.zoo.find_shop(shop_id)?;
    let shop = ShopFigures::from_slot(context.world, slot);

    let mut sheet = SheetBuilder::new(create_skinned_shop_artwork(context, slot), localizer.format_name(shop.kind));
    sheet.set_subtitle(join_details([format_level(context, shop.level), localizer.format_term("shop", shop.state)]));
    match shop.state {
        ShopState::Unreachable => sheet.add_banner(build_unreachable_banner(context, "shop-needs-path")),
        ShopState::SoldOut => sheet.add_callout(Tone::Caution, context.get_text("OUT_OF_STOCK")),
        ShopState::Open | ShopState::ClosedForTheNight => {}
    }
    sheet.add_figures([
        context.create_number_figure("coin", "shop-revenue", shop.stats.revenue_total),
        context.create_number_figure("visitors", "shop-served", shop.stats.visitors_served),
        context.create_number_figure("sad", "shop-turned-away", shop.stats.turned_away),
    ]);
    sheet.add_block(build_hourly_revenue_chart(context, &shop));
    sheet.add_block(build_stock_meter(context, &shop));
    let popularity_figure = context.create_figure("star", "shop-popularity", localizer.format_percent(shop.popularity));
    sheet.add_meter(popularity_figure, compute_permille(shop.popularity, MAX_LEVEL_PERCENT));
    sheet.add_block(build_occupancy_meter(context, &shop));

    sheet.add_row(build_upgrade_row(context, &shop));
    sheet.add_row(build_promotion_row(context, &shop));
    sheet.add_row(build_skin_row(context, &shop));
    sheet.add_section(context.get_text("shop-modifiers"), build_modifier_rows(context, &shop));
    if shop.takings.causes.len() > 1 {
        sheet.add_heading(context.get_text("shop-takings"));
        sheet.add_block(build_cause_breakdown(context, "takings", &shop.takings));
    }
    if context.zoo.day() > 0 {
        sheet.add_block(build_daily_revenue_chart(context, &shop));
    }
    add_building_buttons(context, &mut sheet, shop.position);
    Ok(sheet)
}

fn build_hourly_revenue_chart(context: &SheetContext, shop: &ShopFigures) -> Block {
    let revenue_by_hour = (OPENING_HOUR..).zip(&shop.takings_by_hour);
    let amounts = revenue_by_hour
        .map(|(hour, &revenue)| LabeledAmount::new(format_message!(context.localizer, "hour", hour = hour), revenue));
    build_chart(context, "shop-today", amounts.collect())
}

fn build_daily_revenue_chart(context: &SheetContext, shop: &ShopFigures) -> Block {
    // `takings_by_day` ends with today and may start before day 0, so days are paired from the end.
    let days_descending = (0..=context.zoo.day()).rev();
    let revenue_by_day = days_descending.zip(shop.takings_by_day.iter().rev());
    let mut amounts: Vec<LabeledAmount> =
        revenue_by_day.map(|(day, &revenue)| LabeledAmount::from_day(context, day, revenue)).collect();
    amounts.reverse();
    build_chart(context, "shop-week", amounts)
}

fn build_stock_meter(context: &SheetContext, shop: &ShopFigures) -> Block {
    let localizer = context.localizer;
    let max_stock = context.zoo.rules().shops.stock;
    let value = match shop.delivery_in_ms {
        Some(delay_ms) => format_message!(
            localizer,
            "shop-stock-coming",
            stock = shop.stock,
            time = localizer.format_duration(delay_ms)
        ),
        None => localizer.format_fraction(shop.stock, max_stock),
    };
    let permille = compute_permille(shop.stock, max_stock);
    let first_product = shop.kind.products()[0];
    let figure = context.create_figure(first_product, "shop-stock", value).with_tone(Tone::from_level(permille));
    Block::Meter { figure, permille }
}

fn build_occupancy_meter(context: &SheetContext, shop: &ShopFigures) -> Block {
    let value = format_message!(
        context.localizer,
        "shop-crowd",
        inside = shop.inside,
        capacity = shop.capacity,
        queuing = shop.queuing
    );
    let tone = if shop.queuing > 0 { Tone::Caution } else { Tone::Plain };
    let figure = context.create_figure("visitors", "shop-inside", value).with_tone(tone);
    Block::Meter { figure, permille: compute_permille(shop.inside, shop.capacity) }
}

fn build_upgrade_row(context: &SheetContext, shop: &ShopFigures) -> SheetItem {
    // `shop.level` starts at 1, so it is the index of the next level.
    let Some(next_rules) = context.zoo.rules().shops.levels.get(shop.level as usize) else {
        let detail =
            format_message!(context.localizer, "shop-top-detail", price = shop.price, capacity = shop.capacity);
        return context.create_item("trophy", "shop-top").with_detail(detail);
    };
    let next_level = shop.level + 1;
    let detail = format_message!(
        context.localizer,
        "shop-next-level",
        price = shop.price,
        next_price = next_rules.revenue,
        capacity = shop.capacity,
        next_capacity = next_rules.capacity
    );
    let command = Command::UpgradeShop { id: shop.id.clone() };
    let upgrade_button =
        context.create_command_button(command.clone()).with_icon("upgrade").with_emphasis(Emphasis::Primary);
    SheetItem::new(create_shop_artwork(shop.kind, next_level, shop.skin.as_deref()), format_level(context, next_level))
        .with_detail(detail)
        .with_buttons([upgrade_button])
        .with_buttons(build_forecast_button(context, command))
}

fn build_promotion_row(context: &SheetContext, shop: &ShopFigures) -> SheetItem {
    let localizer = context.localizer;
    let rules = &context.zoo.rules().shops.promotion;
    let row = context.create_item("promotion", "shop-promotion");
    if shop.promotion_ms > 0 {
        let remaining_time = localizer.format_duration(shop.promotion_ms);
        let detail =
            format_message!(localizer, "shop-promotion-on", percent = rules.footfall_percent, time = remaining_time);
        let remaining_permille = compute_permille(shop.promotion_ms, rules.duration_ms);
        return row.with_detail(detail).with_tone(Tone::Good).with_progress(remaining_permille);
    }
    let duration = localizer.format_duration(rules.duration_ms);
    let detail = format_message!(localizer, "shop-promotion-off", percent = rules.footfall_percent, time = duration);
    row.with_detail(detail).with_buttons([context.create_command_button(Command::PromoteShop { id: shop.id.clone() })])
}

fn build_skin_row(context: &SheetContext, shop: &ShopFigures) -> SheetItem {
    let skin_name = match &shop.skin {
        Some(skin_id) => context.localizer.format_name(skin_id),
        None => context.get_text("skin-plain"),
    };
    context
        .create_item("skin", "shop-skin")
        .with_value(skin_name)
        .with_action(SheetId::ShopSkins { id: shop.id.clone() })
}

/// Builds one row for each distinct pair of modifier and multiplier, which lists the products that it applies to.
fn build_modifier_rows(context: &SheetContext, shop: &ShopFigures) -> Vec<SheetItem> {
    let mut product_names_by_modifier: BTreeMap<(Modifier, i64), Vec<String>> = BTreeMap::new();
    for active in &shop.modifiers {
        let product_names = product_names_by_modifier.entry((active.modifier, active.percent)).or_default();
        product_names.push(context.localizer.format_name(active.product));
    }
    let rows = product_names_by_modifier.into_iter().map(|((modifier, multiplier_percent), product_names)| {
        let change_percent = multiplier_percent - NEUTRAL_MULTIPLIER_PERCENT;
        build_modifier_item(context, modifier)
            .with_detail(join_details(product_names))
            .with_value(context.localizer.format_percent_change(change_percent))
            .with_tone(Tone::from_sign(change_percent))
    });
    rows.collect()
}

fn build_modifier_item(context: &SheetContext, modifier: Modifier) -> SheetItem {
    let localizer = context.localizer;
    let zoo = context.zoo;
    let build_cause_item =
        |icon_name: &str| SheetItem::new(create_icon(icon_name), localizer.format_term("cause", modifier));
    match modifier {
        Modifier::Season => SheetItem::new(create_icon(zoo.season()), localizer.format_name(zoo.season())),
        Modifier::Weather => SheetItem::new(create_icon(zoo.weather()), localizer.format_name(zoo.weather())),
        Modifier::BiomeMatch => build_cause_item("skin"),
        Modifier::RareBirth => build_cause_item("paw"),
        Modifier::Mourning => build_cause_item("sad"),
        Modifier::RivalNearby => build_cause_item("shop"),
    }
}

pub fn build_shop_row(context: &SheetContext, slot: Slot) -> SheetItem {
    let shop = &context.zoo.shops()[slot];
    let state = ShopState::from_slot(context.zoo, slot);
    let has_problem = matches!(state, ShopState::Unreachable | ShopState::SoldOut);
    let location = describe_position(context, shop.tile.position());
    SheetItem::new(create_skinned_shop_artwork(context, slot), context.localizer.format_name(shop.kind))
        .with_detail(join_details([format_level(context, shop.level), location]))
        .with_value(context.localizer.format_term("shop", state))
        .with_tone(if has_problem { Tone::Bad } else { Tone::Plain })
        .with_action(SheetId::Shop { id: shop.id.to_string() })
}

/// Returns the image of the shop in `slot`, with its current skin.
pub fn create_skinned_shop_artwork(context: &SheetContext, slot: Slot) -> Artwork {
    let shop = &context.zoo.shops()[slot];
    create_shop_artwork(shop.kind, shop.level, context.profile.account.get_visible_skin(&shop.id))
}
