//! Benchmarks of the catch-up and of map edits.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ProcessTime;
use isozoo::{Command, Moment, Position, Stat};

use super::report::Report;
use super::timing::{compute_median, compute_percentile, measure_duration};
use super::zoo::{BLOCK_SIDE, BenchmarkZoo, LARGEST_VISITOR_COUNT};
use crate::units::{FRAME_MS, HOUR_MS, SECOND_MS};

const AWAY_MS: i64 = 8 * HOUR_MS;
/// The ratio of the visitor counts of the two zoos that [`measure_catch_up`] compares.
const SIZE_RATIO: usize = 10;
const EDITED_BLOCK_COUNT: usize = 100;
const FRAMES_PER_EDIT: usize = 20;

/// Measures the cost of an 8-hour catch-up, and how it scales with the visitor count.
pub fn measure_catch_up(seed: i64, report: &mut Report) -> Result<()> {
    let mut measure_cost_ns = |visitor_count: usize| {
        let mut zoo = BenchmarkZoo::build(visitor_count, seed, None)?;
        measure_absence(&mut zoo, AWAY_MS, &format!("at_{visitor_count}"), report)
    };
    let small_cost_ns = measure_cost_ns(LARGEST_VISITOR_COUNT / SIZE_RATIO)?;
    let large_cost_ns = measure_cost_ns(LARGEST_VISITOR_COUNT)?;
    report.add_decimal("catch_up_ns_per_visitor_second", small_cost_ns.max(large_cost_ns));
    report.add_decimal("cost_of_ten_times_the_visitors", SIZE_RATIO as f64 * large_cost_ns / small_cost_ns);
    Ok(())
}

/// Catches up on `away_ms`, and reports the duration and the workload under keys that start with `key_prefix`.
/// Returns the CPU time per visitor-second, in nanoseconds.
pub fn measure_absence(zoo: &mut BenchmarkZoo, away_ms: i64, key_prefix: &str, report: &mut Report) -> Result<f64> {
    let format_key = |metric: &str| format!("{key_prefix}_{metric}");
    report.add_count(&format_key("visitors_inside"), zoo.count_visitors()?);
    for (metric, stat) in [("animals", Stat::Animals), ("staff", Stat::Staff), ("shops", Stat::Shops)] {
        report.add_count(&format_key(metric), zoo.game.stat(stat)?);
    }

    zoo.wall_ms += away_ms;
    let workload_before = zoo.game.workload()?;
    let cpu_start = ProcessTime::now();
    let mut slice_durations = Vec::new();
    let mut is_caught_up = false;
    while !is_caught_up {
        let duration = measure_duration(|| -> isozoo::Result<()> {
            is_caught_up = zoo.game.advance_slice(Moment::utc(zoo.wall_ms))?.caught_up;
            Ok(())
        })?;
        slice_durations.push(duration);
    }
    let cpu_time = cpu_start.elapsed();
    let workload_after = zoo.game.workload()?;

    let visitor_seconds = (workload_after.visitor_ms - workload_before.visitor_ms) / SECOND_MS;
    let cost_ns = cpu_time.as_nanos() as f64 / visitor_seconds as f64;
    report.add_decimal(&format_key("catch_up_ns_per_visitor_second"), cost_ns);
    report.add_milliseconds(&format_key("catch_up_cpu_ms"), cpu_time);
    report.add_milliseconds(&format_key("slice_p99_ms"), compute_percentile(&slice_durations, 99));
    report.add_count(&format_key("visitor_seconds"), visitor_seconds);
    report.add_count(&format_key("visitors"), workload_after.visitors - workload_before.visitors);
    report.add_count(&format_key("decisions"), workload_after.decisions - workload_before.decisions);
    report.add_count(&format_key("sales"), workload_after.sales - workload_before.sales);
    Ok(cost_ns)
}

/// Measures the latency of path edits in the largest zoo.
pub fn measure_edits(seed: i64, report: &mut Report) -> Result<()> {
    let mut zoo = BenchmarkZoo::build(LARGEST_VISITOR_COUNT, seed, None)?;
    report.add_count("edit_visitors_inside", zoo.count_visitors()?);
    let destination_count = zoo.game.stat(Stat::Shops)? + zoo.game.stat(Stat::Enclosures)?;
    report.add_count("edit_destinations", destination_count);
    let samples = sample_edit_durations(&mut zoo)?;
    report.add_milliseconds("edit_median_ms", compute_median(&samples));
    report.add_milliseconds("edit_p99_ms", compute_percentile(&samples, 99));
    Ok(())
}

/// Removes and restores one path tile per block. Each sample is the longest of the [`FRAMES_PER_EDIT`] frames after
/// an edit, where the first frame includes the edit.
pub fn sample_edit_durations(zoo: &mut BenchmarkZoo) -> Result<Vec<Duration>> {
    let mut samples = Vec::new();
    for origin in zoo.block_origins.clone().into_iter().take(EDITED_BLOCK_COUNT) {
        let tile = Position::new(origin.x + BLOCK_SIDE / 2, origin.y);
        for command in [Command::Demolish { x: tile.x, y: tile.y }, Command::LayPath { points: vec![tile] }] {
            let edit_duration = measure_duration(|| zoo.game.perform(command))?;
            let first_frame_duration = measure_duration(|| zoo.advance_by(FRAME_MS))?;
            let mut max_duration = edit_duration + first_frame_duration;
            for _ in 1..FRAMES_PER_EDIT {
                let frame_duration = measure_duration(|| zoo.advance_by(FRAME_MS))?;
                max_duration = max_duration.max(frame_duration);
            }
            samples.push(max_duration);
        }
    }
    Ok(samples)
}
