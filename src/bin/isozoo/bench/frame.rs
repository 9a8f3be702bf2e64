//! The benchmark of one frame in the largest zoo: 16 ms of simulation and the draw list.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use isozoo::{DrawList, Position, Stage, draw_frame, draw_still};

use super::report::Report;
use super::timing::{compute_median, compute_percentile};
use super::zoo::{BenchmarkZoo, LARGEST_VISITOR_COUNT};
use crate::units::{FRAME_MS, MIB, UNKNOWN_UPTIME};

const FRAME_COUNT: usize = 2000;
const MIN_MOVING_SPRITES: usize = 2000;
/// Has a margin of 3% for the sprites that leave the view during the run.
const INITIAL_MOVING_SPRITES: usize = MIN_MOVING_SPRITES * 103 / 100;
const MOVING_SPRITE_PREFIXES: [&str; 3] = ["visitor/", "staff/", "animal/"];
// A tablet in portrait orientation. A phone cannot zoom out far enough to show `MIN_MOVING_SPRITES`.
const TABLET_WIDTH_PX: f32 = 1600.0;
const TABLET_HEIGHT_PX: f32 = 2560.0;
const TABLET_DENSITY: f32 = 2.0;
const PHONE_WIDTH_PX: f32 = 1170.0;
const PHONE_HEIGHT_PX: f32 = 2532.0;
const PHONE_DENSITY: f32 = 3.0;
const CAMERA_CENTER: Position = Position::new(64, 90);
const ZOOM_PERCENT_RANGE: Range<i32> = 35..150;
const PAN_STEP_PX: f32 = 3.0;
/// The camera reverses its direction, and the sprites are counted, once in this many frames.
const FRAMES_PER_SWEEP: usize = 50;

/// Ordered by `moving`, then by `total`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SpriteCounts {
    moving: usize,
    total: usize,
}

/// Measures the CPU time of `draw_frame` while the camera pans continuously.
pub fn measure_frames(seed: i64, report: &mut Report) -> Result<()> {
    let mut zoo = BenchmarkZoo::build(LARGEST_VISITOR_COUNT, seed, None)?;
    let stage = Stage::new(zoo.game.clone())?;
    let mut buffer = vec![0; 4 * MIB];
    stage.resize(TABLET_WIDTH_PX, TABLET_HEIGHT_PX, TABLET_DENSITY)?;
    for zoom_percent in ZOOM_PERCENT_RANGE.rev() {
        stage.look_at(CAMERA_CENTER, Some(zoom_percent as f32 / 100.0))?;
        draw_still(&stage, &mut buffer)?;
        if count_sprites(&buffer)?.moving >= INITIAL_MOVING_SPRITES {
            break;
        }
    }

    let mut durations = Vec::with_capacity(FRAME_COUNT);
    let mut sprite_counts = Vec::new();
    for frame_index in 0..FRAME_COUNT {
        zoo.wall_ms += FRAME_MS;
        let sweep_index = frame_index / FRAMES_PER_SWEEP;
        let pan_px = if sweep_index.is_multiple_of(2) { PAN_STEP_PX } else { -PAN_STEP_PX };
        stage.pan(pan_px, 0.0)?;
        let cpu_start = ThreadTime::now();
        draw_frame(&stage, zoo.wall_ms, UNKNOWN_UPTIME, &mut buffer)?;
        durations.push(cpu_start.elapsed());
        if frame_index.is_multiple_of(FRAMES_PER_SWEEP) {
            sprite_counts.push(count_sprites(&buffer)?);
        }
    }
    sprite_counts.sort_unstable();
    let SpriteCounts { moving, total } = sprite_counts[sprite_counts.len() / 2];
    ensure!(moving >= MIN_MOVING_SPRITES, "{moving} moving sprites were in view, expected {MIN_MOVING_SPRITES}");
    report.add_microseconds("frame_us", compute_median(&durations));
    report.add_microseconds("frame_p99_us", compute_percentile(&durations, 99));
    report.add_count("frame_moving_sprites", moving as i64);
    report.add_count("frame_sprites", total as i64);
    report.add_count("frame_visitors_inside", zoo.count_visitors()?);
    Ok(())
}

/// Sets the viewport of `stage` to that of a phone in portrait orientation.
pub fn resize_to_phone(stage: &Stage) -> isozoo::Result<()> {
    stage.resize(PHONE_WIDTH_PX, PHONE_HEIGHT_PX, PHONE_DENSITY)
}

/// Parses the frame that `draw_frame` or `draw_still` wrote to `buffer`.
pub fn read_draw_list(buffer: &[u8]) -> Result<DrawList> {
    DrawList::from_bytes(buffer).context("the frame is malformed")
}

fn count_sprites(buffer: &[u8]) -> Result<SpriteCounts> {
    let sprites = read_draw_list(buffer)?.sprites;
    let is_moving = |name: &str| MOVING_SPRITE_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    let moving = sprites.iter().filter(|sprite| is_moving(sprite.name())).count();
    Ok(SpriteCounts { moving, total: sprites.len() })
}
