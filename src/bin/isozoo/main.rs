//! The command line. It calls the same public API as the apps, and contains no game logic.

// The print macros panic on a closed pipe.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod balance;
mod bench;
mod commands;
mod demo;
mod input;
mod output;
mod render;
mod script;
mod units;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use output::print_diagnostic;

/// The status that a shell reports for a process terminated by `SIGPIPE`.
const BROKEN_PIPE_EXIT_STATUS: u8 = 141;

/// A zoo tycoon's game core. Set RUST_LOG=info, or debug, to log coin transactions.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    subcommand: Subcommand,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Build a zoo, play a game week, reopen it 8 hours later and print the accounts
    Demo {
        /// The directory for zoo.sqlite and zoo.png
        #[arg(long = "out", value_name = "DIR", default_value = "demo")]
        output_directory: PathBuf,
    },
    /// Execute JSON Lines: one reply for each input line
    Script(script::Options),
    /// Check a save's integrity and ledgers, without changing it
    Check {
        /// The save to check
        #[arg(value_name = "FILE")]
        save_path: String,
    },
    /// Draw a save as the apps would, without changing it
    Render(render::Options),
    /// Run the benchmarks
    Bench(bench::Options),
    /// Simulate model players for a month, chart their progress and evaluate the balance targets
    Balance(balance::Options),
    /// Simulate one app launch, which the benchmarks time in a separate process
    #[command(hide = true)]
    Launch { save_path: String, wall_ms: i64, away_ms: i64 },
}

fn main() -> ExitCode {
    env_logger::init();
    let result = match Arguments::try_parse() {
        Ok(arguments) => run_subcommand(arguments.subcommand),
        Err(usage_error) if usage_error.use_stderr() => usage_error.exit(),
        // `--help` and `--version`. `exit` would ignore a failed write.
        Err(help) => help.print().map_err(Into::into),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::from(BROKEN_PIPE_EXIT_STATUS),
        Err(error) => {
            print_diagnostic(&format!("isozoo: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn run_subcommand(subcommand: Subcommand) -> Result<()> {
    match subcommand {
        Subcommand::Demo { output_directory } => demo::run_demo(&output_directory),
        Subcommand::Script(options) => script::run_script(options),
        Subcommand::Check { save_path } => run_check(&save_path),
        Subcommand::Render(options) => render::run_render(&options),
        Subcommand::Bench(options) => bench::run_benchmarks(&options),
        Subcommand::Balance(options) => balance::run_balance(&options),
        Subcommand::Launch { save_path, wall_ms, away_ms } => bench::simulate_launch(&save_path, wall_ms, away_ms),
    }
}

fn run_check(save_path: &str) -> Result<()> {
    let report = isozoo::check_save(save_path.to_owned()).with_context(|| save_path.to_owned())?;
    let isozoo::SaveReport { coins, wallet, checksum, .. } = report;
    writeln!(io::stdout(), "{save_path} is sound: zoo funds {coins}, wallet {wallet}, checksum {checksum}")?;
    Ok(())
}
