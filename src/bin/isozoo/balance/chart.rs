//! Draws the playthroughs' coins, level and unlocks against real days.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::series::DashedLineSeries;

use super::playthrough::{Playthrough, SessionMetrics};
use super::style::Style;

// Lengths are in pixels.
const CHART_SIZE: (u32, u32) = (1200, 1000);
const PANEL_ROWS_AND_COLUMNS: (usize, usize) = (3, 2);
const PANEL_MARGIN: u32 = 14;
const X_LABEL_AREA_HEIGHT: u32 = 24;
const Y_LABEL_AREA_WIDTH: u32 = 56;
const MAX_LABELS_PER_AXIS: usize = 7;
/// The top of the y axis, relative to the maximum value.
const Y_AXIS_SCALE: f64 = 1.05;
const GRID_OPACITY: f64 = 0.1;
const LINE_WIDTH: u32 = 2;
const DASH_LENGTH: u32 = 6;
const DASH_SPACING: u32 = 5;
const LEGEND_LINE_LENGTH: i32 = 20;
const TITLE_FONT: (&str, u32) = ("sans-serif", 24);
const CAPTION_FONT: (&str, u32) = ("sans-serif", 20);
const LEGEND_FONT: (&str, u32) = ("sans-serif", 17);
const LABEL_FONT: (&str, u32) = ("sans-serif", 16);
const MILLION: f64 = 1e6;

/// One plot of a metric, with a line for each player.
struct Panel {
    caption: &'static str,
    get_value: fn(&SessionMetrics) -> f64,
    has_legend: bool,
}

impl Panel {
    const fn new(caption: &'static str, get_value: fn(&SessionMetrics) -> f64) -> Self {
        Self { caption, get_value, has_legend: false }
    }

    const fn with_legend(self) -> Self {
        Self { has_legend: true, ..self }
    }
}

const PANELS: [Panel; 6] = [
    Panel::new("Takings so far, millions of coins", |session| session.revenue as f64 / MILLION).with_legend(),
    Panel::new("Funds left after each visit, millions of coins", |session| session.funds as f64 / MILLION),
    Panel::new("Level", |session| session.level.into()),
    Panel::new("Unlocks: species, research and plots", |session| session.count_unlocks() as f64),
    Panel::new("Species kept so far", |session| session.species_count as f64),
    Panel::new("Wallet income so far, coins", |session| session.wallet_income as f64),
];

/// Returns a color of the Okabe-Ito palette, which is distinguishable with color blindness.
const fn get_line_color(style: Style) -> RGBColor {
    match style {
        Style::Keen => RGBColor(0, 158, 115),
        Style::Casual => RGBColor(0, 114, 178),
        Style::Idle => RGBColor(86, 180, 233),
        Style::Careless => RGBColor(213, 94, 0),
        Style::TopTicket => RGBColor(204, 121, 167),
        Style::OneSpecies => RGBColor(230, 159, 0),
        Style::OnlyShops => RGBColor(0, 0, 0),
    }
}

/// Returns the chart of `playthroughs` as an SVG document. `seed` appears in the title.
pub fn draw_chart(playthroughs: &[Playthrough], seed: i64) -> Result<String> {
    let mut svg = String::new();
    // The drawing areas borrow `svg` until the end of this block.
    {
        let root_area = SVGBackend::with_string(&mut svg, CHART_SIZE).into_drawing_area();
        root_area.fill(&WHITE)?;
        let title = format!("Model players by real day, seed {seed}. Dashed lines have VIP.");
        let body_area = root_area.titled(&title, TITLE_FONT)?;
        for (area, panel) in body_area.split_evenly(PANEL_ROWS_AND_COLUMNS).iter().zip(&PANELS) {
            draw_panel(area, panel, playthroughs)?;
        }
        root_area.present()?;
    }
    Ok(svg)
}

fn draw_panel(area: &DrawingArea<SVGBackend, Shift>, panel: &Panel, playthroughs: &[Playthrough]) -> Result<()> {
    let max_day = playthroughs.iter().map(|playthrough| playthrough.last_session().day).fold(1.0, f64::max);
    let all_sessions = playthroughs.iter().flat_map(|playthrough| &playthrough.sessions);
    let max_value = all_sessions.map(panel.get_value).fold(f64::MIN_POSITIVE, f64::max);
    let mut chart = ChartBuilder::on(area)
        .caption(panel.caption, CAPTION_FONT)
        .margin(PANEL_MARGIN)
        .x_label_area_size(X_LABEL_AREA_HEIGHT)
        .y_label_area_size(Y_LABEL_AREA_WIDTH)
        .build_cartesian_2d(0.0..max_day, 0.0..max_value * Y_AXIS_SCALE)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(GRID_OPACITY))
        .label_style(LABEL_FONT)
        .x_labels(MAX_LABELS_PER_AXIS)
        .y_labels(MAX_LABELS_PER_AXIS)
        .x_label_formatter(&format_axis_label)
        .y_label_formatter(&format_axis_label)
        .draw()?;
    for playthrough in playthroughs {
        let stroke = get_line_color(playthrough.style).stroke_width(LINE_WIDTH);
        let points = playthrough.sessions.iter().map(|session| (session.day, (panel.get_value)(session)));
        if playthrough.is_vip {
            chart.draw_series(DashedLineSeries::new(points, DASH_LENGTH, DASH_SPACING, stroke))?;
        } else {
            let series = chart.draw_series(LineSeries::new(points, stroke))?;
            series.label(playthrough.format_label());
            series.legend(move |(x, y)| PathElement::new([(x, y), (x + LEGEND_LINE_LENGTH, y)], stroke));
        }
    }
    if panel.has_legend {
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperLeft).label_font(LEGEND_FONT).background_style(WHITE).draw()?;
    }
    Ok(())
}

/// Formats `value` with at most three decimal places and no trailing zeros.
fn format_axis_label(value: &f64) -> String {
    ((value * 1e3).round() / 1e3).to_string()
}
