//! `isozoo bench`: times the game through its public API. `docs/performance.md` describes the method.

mod calls;
mod frame;
mod launch;
mod layouts;
mod report;
mod simulation;
mod storage;
mod timing;
mod tournaments;
mod zoo;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::output::print_diagnostic;
pub use launch::simulate_launch;
use report::Report;

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The seed of the benchmark zoos
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    /// Run only the groups whose name contains this
    #[arg(long = "only", value_name = "NAME", value_parser = parse_name_filter)]
    name_filter: Option<String>,
    /// Instead of timing, write a starter zoo and the largest zoo as saves in this directory
    #[arg(long = "saves", value_name = "DIR", conflicts_with_all = ["json", "name_filter"])]
    save_directory: Option<PathBuf>,
}

/// Benchmarks that `--only` selects together.
struct Group {
    name: &'static str,
    measure: fn(seed: i64, report: &mut Report) -> Result<()>,
}

const GROUPS: [Group; 9] = [
    Group { name: "catch_up", measure: simulation::measure_catch_up },
    Group { name: "edits", measure: simulation::measure_edits },
    Group { name: "frame", measure: frame::measure_frames },
    Group { name: "memory", measure: launch::measure_memory },
    Group { name: "storage", measure: storage::measure_storage },
    Group { name: "calls", measure: calls::measure_calls },
    Group { name: "shapes", measure: layouts::measure_layouts },
    Group { name: "year", measure: storage::measure_year },
    Group { name: "tournaments", measure: tournaments::measure_tournaments },
];

/// Fails unless `text` is part of the name of some group.
fn parse_name_filter(text: &str) -> Result<String> {
    let group_names = GROUPS.map(|group| group.name);
    ensure!(group_names.iter().any(|name| name.contains(text)), "the groups are {}", group_names.join(", "));
    Ok(text.to_owned())
}

/// Runs the selected groups and prints their metrics. Progress goes to standard error.
pub fn run_benchmarks(options: &Options) -> Result<()> {
    if let Some(directory) = &options.save_directory {
        return calls::write_saves(directory, options.seed);
    }
    let name_filter = options.name_filter.as_deref().unwrap_or_default();
    let mut report = Report::default();
    for group in GROUPS.iter().filter(|group| group.name.contains(name_filter)) {
        print_diagnostic(&format!("timing {}", group.name));
        (group.measure)(options.seed, &mut report)?;
    }
    if options.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report.metrics)?)?;
    } else {
        for (key, value) in &report.metrics {
            writeln!(io::stdout(), "{key:<48} {value}")?;
        }
    }
    Ok(())
}
