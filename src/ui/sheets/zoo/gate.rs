//! The gate sheet: attendance, the ticket price and the weather.

use crate::localization::format_message;
use crate::model::{Command, Stat};
use crate::query::Status;
use crate::ui::artwork::create_sprite_artwork;
use crate::ui::block::{Emphasis, Tone};
use crate::ui::builders::SheetBuilder;
use crate::ui::components::build_forecast_button;
use crate::ui::context::SheetContext;

pub fn build_gate_sheet(context: &SheetContext) -> SheetBuilder {
    let localizer = context.localizer;
    let status = Status::from_world(context.world);
    let mut sheet = SheetBuilder::new(create_sprite_artwork("gate/arch"), context.get_text("gate"));
    let state_key = if status.is_open { "gate-open" } else { "shop-closed_for_the_night" };
    sheet.set_subtitle(context.get_text(state_key));
    sheet.add_figures([
        context.create_number_figure("visitors", "gate-inside", status.visitors),
        context.create_number_figure("ticket", "gate-total", context.zoo.get_stat(Stat::Visitors)),
    ]);
    add_ticket_price_form(context, &mut sheet, &status);
    sheet.add_heading(context.get_text("cause-weather"));
    sheet.add_figures([
        context.create_figure(status.season, "cause-season", localizer.format_name(status.season)),
        context.create_figure(status.weather, "today", localizer.format_name(status.weather)),
        context.create_figure(status.tomorrow, "tomorrow", localizer.format_name(status.tomorrow)),
    ]);
    sheet
}

fn add_ticket_price_form(context: &SheetContext, sheet: &mut SheetBuilder, status: &Status) {
    let localizer = context.localizer;
    let max_price: i64 = context.zoo.rules().attendance.max_ticket.into();
    let slider_value = context.slider_value.unwrap_or(status.ticket_price.into()).clamp(0, max_price);
    let price_text = format_message!(localizer, "gate-price", coins = slider_value);
    sheet.add_slider(context.create_figure("ticket", "cause-ticket_price", price_text), slider_value, 0..=max_price, 1);

    let price = slider_value as i32;
    if price > status.fair_ticket_price {
        sheet.add_callout(Tone::Caution, format_message!(localizer, "gate-dear", fair = status.fair_ticket_price));
    } else {
        sheet.add_callout(Tone::Good, format_message!(localizer, "gate-fair", fair = status.fair_ticket_price));
    }

    let command = Command::SetTicketPrice { price };
    let apply_button = context.create_command_button(command.clone()).with_emphasis(Emphasis::Primary);
    if price == status.ticket_price {
        sheet.add_buttons([apply_button.with_refusal(Some(context.get_text("gate-unchanged")))]);
    } else {
        sheet.add_buttons([apply_button].into_iter().chain(build_forecast_button(context, command)));
    }
}
