//! Benchmarks of an app launch. Each launch is a new process, so nothing is already parsed or allocated.

use std::io::{self, Write};
use std::path::Path;
use std::process;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use isozoo::{Game, Language, Moment, PlayerSettings, Screen, Stage, draw_frame, draw_ground};

use super::frame::{read_draw_list, resize_to_phone};
use super::report::Report;
use super::timing::compute_median;
use super::zoo::{BenchmarkZoo, LARGEST_VISITOR_COUNT};
use crate::units::{FRAME_MS, GAME_DAY_MS, MIB, UNKNOWN_UPTIME};

const OPEN_SAMPLE_COUNT: i64 = 21;
const FRAMES_AFTER_CATCH_UP: i64 = 4000;
/// A whole number of game days, so that the visitor count after the absence is about the same as before it.
const MEMORY_AWAY_MS: i64 = 8 * GAME_DAY_MS;
const KIB_PER_MIB: f64 = 1024.0;

/// The output of [`simulate_launch`].
struct LaunchMetrics {
    first_frame_duration: Duration,
    /// 0 if the operating system does not report it.
    peak_memory_kib: u64,
}

/// Opens `save_path` and draws the first frame after `wall_ms`. If `away_ms` is positive, also catches up on it and
/// draws more frames. Prints the microseconds to the first frame and the peak memory in KiB.
pub fn simulate_launch(save_path: &str, wall_ms: i64, away_ms: i64) -> Result<()> {
    let start = Instant::now();
    let mut buffer = vec![0; MIB];
    let game = Game::load(save_path.to_owned(), None)?;
    let stage = Stage::new(game.clone())?;
    let screen = Screen::new(stage.clone(), PlayerSettings::new(Language::English))?;
    resize_to_phone(&stage)?;
    draw_frame(&stage, wall_ms + FRAME_MS, UNKNOWN_UPTIME, &mut buffer)?;
    for chunk in read_draw_list(&buffer)?.chunks {
        draw_ground(&stage, chunk.id, &mut buffer)?;
    }
    screen.hud()?;
    let first_frame_duration = start.elapsed();
    if away_ms > 0 {
        let return_ms = wall_ms + away_ms;
        game.advance(Moment::utc(return_ms))?;
        for frame_number in 1..=FRAMES_AFTER_CATCH_UP {
            draw_frame(&stage, return_ms + FRAME_MS * frame_number, UNKNOWN_UPTIME, &mut buffer)?;
            screen.refresh()?;
        }
    }
    game.shut_down()?;
    writeln!(io::stdout(), "{} {}", first_frame_duration.as_micros(), read_peak_memory_kib().unwrap_or(0))?;
    Ok(())
}

/// Returns the median duration from opening the closed save at `save_path` to its first frame.
pub fn measure_open_duration(save_path: &Path, wall_ms: i64) -> Result<Duration> {
    let mut durations = Vec::new();
    for launch_index in 0..OPEN_SAMPLE_COUNT {
        let metrics = run_launch_process(save_path, wall_ms + FRAME_MS * launch_index, 0)?;
        durations.push(metrics.first_frame_duration);
    }
    Ok(compute_median(&durations))
}

/// Measures the peak memory of a launch and a catch-up of the largest zoo.
pub fn measure_memory(seed: i64, report: &mut Report) -> Result<()> {
    let directory = tempfile::tempdir()?;
    let save_path = directory.path().join("zoo.sqlite");
    let zoo = BenchmarkZoo::build(LARGEST_VISITOR_COUNT, seed, Some(&save_path))?;
    zoo.game.shut_down()?;
    let metrics = run_launch_process(&save_path, zoo.wall_ms, MEMORY_AWAY_MS)?;
    if metrics.peak_memory_kib > 0 {
        report.add_decimal("peak_mib", metrics.peak_memory_kib as f64 / KIB_PER_MIB);
    }
    Ok(())
}

/// Returns the peak resident set size of this process, or `None` on a system without `/proc`.
fn read_peak_memory_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let value_with_unit = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    value_with_unit.split_whitespace().next()?.parse().ok()
}

fn run_launch_process(save_path: &Path, wall_ms: i64, away_ms: i64) -> Result<LaunchMetrics> {
    let mut command = process::Command::new(std::env::current_exe()?);
    command.arg("launch").arg(save_path).arg(wall_ms.to_string()).arg(away_ms.to_string());
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let stdout = str::from_utf8(&output.stdout)?.trim();
    let (microseconds, kib) = stdout.split_once(' ').with_context(|| format!("expected two numbers: `{stdout}`"))?;
    let first_frame_duration = Duration::from_micros(microseconds.parse()?);
    Ok(LaunchMetrics { first_frame_duration, peak_memory_kib: kib.parse()? })
}
