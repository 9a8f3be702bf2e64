//! `isozoo balance`: simulates model players through the public API. `docs/balance.md` describes the method.

mod careful;
mod careless;
mod chart;
mod grid;
mod herds;
mod opening;
mod player;
mod playthrough;
mod recovery;
mod services;
mod style;
mod targets;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use crate::input::read_rules;
use crate::output::{OutputFile, print_diagnostic};
use careful::AttendanceRules;
use player::Player;
use playthrough::{PlayerSpec, Playthrough};
use style::Style;
use targets::{Bound, Target, WalletPrices};

const DEFAULT_CHART_PATH: &str = "balance.svg";

#[derive(clap::Args)]
pub struct Options {
    /// A rules file to use instead of the built-in one
    #[arg(long = "rules", value_name = "FILE")]
    rules_path: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The seed of every player's zoo
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    /// Real days to play
    #[arg(long = "days", value_name = "DAYS", default_value_t = 30, value_parser = clap::value_parser!(i64).range(1..=365))]
    day_count: i64,
    /// Play only these styles
    #[arg(long = "only", value_name = "STYLES", value_delimiter = ',')]
    styles: Vec<Style>,
    /// The chart to write [default: balance.svg, or none with --json]
    #[arg(long = "chart", value_name = "SVG")]
    chart_path: Option<PathBuf>,
}

impl Options {
    fn resolve_chart_path(&self) -> Option<PathBuf> {
        match &self.chart_path {
            None if !self.json => Some(DEFAULT_CHART_PATH.into()),
            path => path.clone(),
        }
    }
}

/// The parameters that all model players share.
struct Config {
    seed: i64,
    day_count: i64,
    /// The text of the rules file.
    rules: String,
    attendance: AttendanceRules,
}

impl Config {
    fn from_options(options: &Options) -> Result<Self> {
        let rules = match &options.rules_path {
            Some(path) => read_rules(path)?,
            None => isozoo::DEFAULT_RULES.to_owned(),
        };
        let mut sections: toml::Table = rules.parse()?;
        let attendance = sections.remove("attendance").context("the rules have no [attendance]")?.try_into()?;
        Ok(Self { seed: options.seed, day_count: options.day_count, rules, attendance })
    }
}

/// Simulates the selected players, prints the results and writes the chart. A missed target is not an error.
pub fn run_balance(options: &Options) -> Result<()> {
    let config = Config::from_options(options)?;
    let chart_path = options.resolve_chart_path();
    let chart_file = chart_path.as_deref().map(OutputFile::validate).transpose()?;
    let playthroughs = simulate_players(&config, select_players(&options.styles))?;
    let recoveries = recovery::simulate_recoveries(&config)?;
    let prices = WalletPrices::from_new_player(&Player::new(config.seed, &config.rules)?)?;
    let targets = targets::evaluate_targets(&playthroughs, &recoveries, &prices);

    if options.json {
        let (exploits, players): (Vec<&Playthrough>, Vec<&Playthrough>) =
            playthroughs.iter().partition(|playthrough| playthrough.style.is_exploit());
        let report = json!({
            "seed": config.seed,
            "days": config.day_count,
            "players": players,
            "tricks": exploits,
            "ruins": recoveries,
            "targets": targets,
        });
        writeln!(io::stdout(), "{report}")?;
    } else {
        print_playthroughs(&playthroughs)?;
        print_targets(&targets)?;
    }
    if let Some(file) = chart_file {
        let svg = chart::draw_chart(&playthroughs, config.seed)?;
        file.write_contents(svg.as_bytes())?;
        print_diagnostic(&format!("Charted in {}", file.path().display()));
    }
    Ok(())
}

/// Returns the players of `styles`, or of every style if it is empty. An exploit has no VIP player.
fn select_players(styles: &[Style]) -> Vec<PlayerSpec> {
    let mut specs = Vec::new();
    for &style in Style::value_variants().iter().filter(|style| styles.is_empty() || styles.contains(style)) {
        specs.push(PlayerSpec { style, is_vip: false });
        if !style.is_exploit() {
            specs.push(PlayerSpec { style, is_vip: true });
        }
    }
    specs
}

/// Simulates `specs` in parallel. The result is sorted by style, and then by VIP.
fn simulate_players(config: &Config, specs: Vec<PlayerSpec>) -> Result<Vec<Playthrough>> {
    let progress_style = ProgressStyle::with_template("{wide_bar} {pos} of {len} days played, {elapsed}")?;
    let progress_bar = ProgressBar::new(specs.len() as u64 * config.day_count as u64).with_style(progress_style);
    // `par_bridge` starts the items in order. The slowest styles are first, which balances the threads' load.
    let results = specs.into_iter().par_bridge().map(|spec| {
        let playthrough = Playthrough::simulate(config, spec, || progress_bar.inc(1))?;
        // Without a terminal the bar is hidden, and this line is the only progress output.
        progress_bar.suspend(|| print_diagnostic(&format!("Played {}", playthrough.format_label())));
        Ok(playthrough)
    });
    let mut playthroughs = results.collect::<Result<Vec<Playthrough>>>()?;
    progress_bar.finish_and_clear();
    playthroughs.sort_by_key(|playthrough| (playthrough.style, playthrough.is_vip));
    Ok(playthroughs)
}

fn print_playthroughs(playthroughs: &[Playthrough]) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "model player        takings       funds  level  rating  species  research  plots  visits with something new"
    )?;
    for playthrough in playthroughs {
        let last_session = playthrough.last_session();
        writeln!(
            io::stdout(),
            "{:<14} {:>12} {:>11} {:>6} {:>7} {:>8} {:>9} {:>6}  {} of {}",
            playthrough.format_label(),
            playthrough.revenue,
            last_session.funds,
            last_session.level,
            last_session.rating,
            last_session.species_count,
            last_session.research_count,
            last_session.plot_count,
            playthrough.count_sessions_with_unlock(),
            playthrough.count_sessions_after_opening()
        )?;
    }
    Ok(())
}

fn print_targets(targets: &[Target]) -> io::Result<()> {
    writeln!(io::stdout(), "\n{:<56} {:>6}  target", "measure", "worst")?;
    for Target { description, worst_value, bound, is_met, .. } in targets {
        let bound = match bound {
            Bound::AtMost(maximum) => format!("at most {maximum}"),
            Bound::AtLeast(minimum) => format!("at least {minimum}"),
        };
        let worst_value = worst_value.map_or("never".to_owned(), |value| value.to_string());
        let verdict = if *is_met { "holds" } else { "MISSED" };
        writeln!(io::stdout(), "{description:<56} {worst_value:>6}  {bound:<12} {verdict}")?;
    }
    Ok(())
}
