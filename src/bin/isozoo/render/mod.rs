//! `isozoo render`: draws a save to a PNG file as the apps would draw it.

mod painter;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use isozoo::{Game, HeatLayer, Position, Stage};

use crate::output::OutputFile;

const SIDE_RANGE: RangeInclusive<u32> = 1..=8192;
const DENSITY_RANGE: RangeInclusive<f32> = 0.25..=8.0;
const ZOOM_RANGE: RangeInclusive<f32> = 0.35..=3.0;

/// The dimensions of an image, in pixels.
#[derive(Clone, Copy)]
pub struct ImageSize {
    pub width: u32,
    pub height: u32,
}

#[derive(clap::Args)]
pub struct Options {
    /// The save, which is not modified
    #[arg(value_name = "FILE")]
    save_path: String,
    /// The image to write
    #[arg(long = "out", value_name = "PNG")]
    image_path: PathBuf,
    /// The image's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1600x1000", value_parser = parse_size)]
    size: ImageSize,
    /// Pixels per point, as on a phone's screen: 0.25 to 8
    #[arg(long, default_value_t = 1.0, value_parser = |text: &str| parse_in_range(text, DENSITY_RANGE))]
    density: f32,
    /// From 0.35 to 3. At 1, a tile is 64 points wide
    #[arg(long, default_value_t = 1.0, value_parser = |text: &str| parse_in_range(text, ZOOM_RANGE))]
    zoom: f32,
    /// The tile at the center; without it, the paths near the gate
    #[arg(long = "centre", alias = "center", value_name = "X,Y", value_parser = parse_position)]
    center: Option<Position>,
    /// A heat map to overlay on the paths: footfall, mood or litter
    #[arg(long = "heat", value_name = "LAYER", value_parser = |text: &str| serde_plain::from_str::<HeatLayer>(text))]
    heat_layer: Option<HeatLayer>,
}

fn parse_pair<T: FromStr>(text: &str, separator: char) -> Result<(T, T)> {
    let describe_error = || format!("expected two integers separated by `{separator}`");
    let (first_text, second_text) = text.split_once(separator).with_context(describe_error)?;
    let first = first_text.trim().parse().ok().with_context(describe_error)?;
    let second = second_text.trim().parse().ok().with_context(describe_error)?;
    Ok((first, second))
}

fn parse_position(text: &str) -> Result<Position> {
    let (x, y) = parse_pair(text, ',')?;
    Ok(Position::new(x, y))
}

fn parse_size(text: &str) -> Result<ImageSize> {
    let (width, height) = parse_pair(text, 'x')?;
    let is_in_range = SIDE_RANGE.contains(&width) && SIDE_RANGE.contains(&height);
    ensure!(is_in_range, "each side is from {} to {}", SIDE_RANGE.start(), SIDE_RANGE.end());
    Ok(ImageSize { width, height })
}

fn parse_in_range(text: &str, range: RangeInclusive<f32>) -> Result<f32> {
    let value = text.parse().ok().filter(|value| range.contains(value));
    value.with_context(|| format!("expected {} to {}", range.start(), range.end()))
}

/// Draws the save that `options` names. Fails if the center is outside the map.
pub fn run_render(options: &Options) -> Result<()> {
    let game = Game::inspect(options.save_path.clone()).with_context(|| options.save_path.clone())?;
    let image_file = OutputFile::validate(&options.image_path)?;
    let coordinate_range = 0..game.land()?.side;
    let stage = Stage::new(game)?;
    stage.resize(options.size.width as f32, options.size.height as f32, options.density)?;
    let center = match options.center {
        Some(position) => position,
        None => stage.center()?,
    };
    let is_on_map = coordinate_range.contains(&center.x) && coordinate_range.contains(&center.y);
    ensure!(is_on_map, "the map's tiles are 0 to {}", coordinate_range.end - 1);
    stage.look_at(center, Some(options.zoom))?;
    stage.show_heat(options.heat_layer)?;
    write_png(&stage, options.size, &image_file)
}

/// Draws the current view of `stage`, without advancing time, and writes it to `image_file`.
pub fn write_png(stage: &Stage, size: ImageSize, image_file: &OutputFile) -> Result<()> {
    let image = painter::paint_stage(stage, size)?;
    image_file.write_contents(&image.encode_png()?)
}
