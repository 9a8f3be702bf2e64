//! The forecast sheet.

use crate::localization::format_message;
use crate::model::Command;
use crate::ui::action::Action;
use crate::ui::block::{Emphasis, SheetItem, Tone};
use crate::ui::builders::SheetBuilder;
use crate::ui::command_presentation::format_refusal;
use crate::ui::components::build_progress_meter;
use crate::ui::context::SheetContext;
use crate::ui::state::ForecastState;
use crate::zoo::insight::{Estimate, ForecastResult};
use crate::zoo::time::DAY_MS;

pub fn build_forecast_sheet(context: &SheetContext, command: &Command) -> SheetBuilder {
    let execute_button =
        context.create_command_button(command.clone()).with_close_on_success().with_emphasis(Emphasis::Primary);
    let mut sheet = context.create_sheet("forecast", "forecast");
    sheet.set_subtitle(execute_button.label.clone());
    match &context.state.forecast {
        ForecastState::Running { progress_permille } => {
            sheet.add_block(build_progress_meter(context, None, "forecast-working", *progress_permille));
        }
        ForecastState::Refused(error) => {
            sheet.add_callout(Tone::Caution, format_refusal(context.localizer, command, error))
        }
        ForecastState::Finished(result) => add_forecast_result(context, &mut sheet, result),
    }
    sheet.add_buttons([execute_button, context.create_button("not-now", Action::Back)]);
    sheet
}

fn add_forecast_result(context: &SheetContext, sheet: &mut SheetBuilder, result: &ForecastResult) {
    sheet.add_banner(build_profitability_banner(context, result));
    let day_duration = context.localizer.format_duration(DAY_MS);
    sheet.add_heading(format_message!(context.localizer, "forecast-span", time = day_duration));
    sheet.add_rows([
        build_estimate_row(context, "coin", "profit", result.profit),
        build_estimate_row(context, "visitors", "tab-visitors", result.visitors),
        build_estimate_row(context, "happy", "satisfaction", result.satisfaction),
        build_estimate_row(context, "star", "rating", result.rating),
    ]);
    sheet.add_paragraph(context.get_text("forecast-detail"));
}

fn build_profitability_banner(context: &SheetContext, result: &ForecastResult) -> SheetItem {
    match get_estimate_tone(result.profit) {
        Tone::Good => {
            let payback_period = (result.cost > 0).then(|| describe_payback_period(context, result));
            context.create_item("happy", "forecast-gain").with_detail(payback_period).with_tone(Tone::Good)
        }
        Tone::Bad => context.create_item("sad", "forecast-loss").with_tone(Tone::Bad),
        _ => context.create_item("neutral", "forecast-unclear"),
    }
}

/// Describes the number of days, rounded up, after which the expected daily profit covers the cost.
fn describe_payback_period(context: &SheetContext, result: &ForecastResult) -> String {
    let daily_profit = result.profit.expected;
    let day_count = (result.cost + daily_profit - 1) / daily_profit.max(1);
    let duration = context.localizer.format_duration(day_count * DAY_MS);
    format_message!(context.localizer, "forecast-payback", days = day_count, time = duration)
}

fn build_estimate_row(context: &SheetContext, icon_name: &str, title_key: &str, estimate: Estimate) -> SheetItem {
    let localizer = context.localizer;
    let mut row = context
        .create_item(icon_name, title_key)
        .with_value(localizer.format_signed(estimate.expected))
        .with_tone(get_estimate_tone(estimate));
    if estimate.low < estimate.high {
        let low = localizer.format_signed(estimate.low);
        let high = localizer.format_signed(estimate.high);
        row.detail = Some(format_message!(localizer, "forecast-range", low = low, high = high));
    }
    row
}

/// Returns `Good` or `Bad` only if the whole range of `estimate` has that sign.
const fn get_estimate_tone(estimate: Estimate) -> Tone {
    if estimate.low > 0 {
        Tone::Good
    } else if estimate.high < 0 {
        Tone::Bad
    } else {
        Tone::Plain
    }
}
