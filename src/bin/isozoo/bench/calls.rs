//! Benchmarks of each kind of call that an app makes, on a starter zoo and on the largest zoo. The Kotlin and Swift
//! benchmarks make the same calls on the same saves.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use isozoo::*;

use super::frame::{read_draw_list, resize_to_phone};
use super::report::Report;
use super::timing::{compute_median, measure_duration};
use super::tournaments::{EXPERT_BOTS, start_tournament};
use super::zoo::{BenchmarkZoo, LARGEST_VISITOR_COUNT, PEAK_HOUR_OFFSET_MS, START_MS, to_path_string};
use crate::units::{FRAME_MS, HOUR_MS, MIB, PERMILLE_COMPLETE, UNKNOWN_UPTIME};

const STARTER_ZOO: &str = "starter";
const LARGEST_ZOO: &str = "largest";
const TOURNAMENT_SEED: i64 = 1;
const MOVES_PER_TURN: usize = 10;
const AWAY_MS: i64 = 8 * HOUR_MS;
const CAMERA_CENTER: Position = Position::new(64, 116);
const CAMERA_ZOOM: f32 = 0.5;
const MAX_SHEETS_PER_KIND: usize = 5;
// The sample counts. Cheaper calls get more samples.
const STATUS_SAMPLES: usize = 20_000;
const FRAME_SAMPLES: usize = 2000;
const COMMAND_SAMPLES: usize = 500;
const HUD_SAMPLES: usize = 100;
const QUERY_SAMPLES: usize = 20;
const FORECAST_SAMPLES: usize = 1;

/// Writes `starter.sqlite` and `largest.sqlite` in `directory`, each with one finished tournament.
pub fn write_saves(directory: &Path, seed: i64) -> Result<()> {
    std::fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;
    let starter_path = get_save_path(directory, STARTER_ZOO);
    let starter_game = Game::create(Some(starter_path), NewGame::new(seed, "Bench"), Moment::utc(START_MS), None)?;
    starter_game.advance(Moment::utc(START_MS + PEAK_HOUR_OFFSET_MS))?;
    let largest_path = get_save_path(directory, LARGEST_ZOO);
    let largest_zoo = BenchmarkZoo::build(LARGEST_VISITOR_COUNT, seed, Some(Path::new(&largest_path)))?;
    for game in [starter_game, largest_zoo.game] {
        play_tournament(&game)?;
        game.shut_down()?;
    }
    Ok(())
}

/// Measures every call on both saves of [`write_saves`].
pub fn measure_calls(seed: i64, report: &mut Report) -> Result<()> {
    let directory = tempfile::tempdir()?;
    write_saves(directory.path(), seed)?;
    for zoo_name in [STARTER_ZOO, LARGEST_ZOO] {
        let game = Game::load(get_save_path(directory.path(), zoo_name), None)?;
        let stage = Stage::new(game.clone())?;
        // No time elapses to or from a `wall_ms` of 0, so this sets the clock and preserves the saved state.
        game.advance(Moment::utc(0))?;
        game.advance(Moment::utc(START_MS))?;
        let mut benchmark = CallBenchmark { zoo_name, game, stage, wall_ms: START_MS, report };
        benchmark.measure_frames()?;
        benchmark.measure_sheets()?;
        benchmark.measure_game_calls()?;
    }
    Ok(())
}

fn get_save_path(directory: &Path, zoo_name: &str) -> String {
    to_path_string(&directory.join(format!("{zoo_name}.sqlite")))
}

/// Plays a tournament against expert bots to its end. The player's moves are the adviser's.
fn play_tournament(game: &Game) -> Result<()> {
    start_tournament(game, Challenge::Takings, TOURNAMENT_SEED, &EXPERT_BOTS)?;
    game.perform(Command::BeginTurn)?;
    for _ in 0..MOVES_PER_TURN {
        if let Some(advice) = game.advice()?.into_iter().find(|advice| advice.affordable) {
            game.perform(advice.command)?;
        }
    }
    game.perform(Command::FinishTurn)?;
    game.finish_catch_up()?;
    Ok(())
}

/// Returns the median of `sample_count` calls, after as many warm-up calls. `call` receives the call's index.
fn measure_median<T>(sample_count: usize, mut call: impl FnMut(i32) -> Result<T, GameError>) -> Result<Duration> {
    let mut durations = Vec::new();
    for call_index in 0..2 * sample_count as i32 {
        durations.push(measure_duration(|| call(call_index))?);
    }
    Ok(compute_median(&durations[sample_count..]))
}

struct CallBenchmark<'report> {
    /// The prefix of the metric keys.
    zoo_name: &'static str,
    game: Arc<Game>,
    stage: Arc<Stage>,
    wall_ms: i64,
    report: &'report mut Report,
}

impl CallBenchmark<'_> {
    fn record_duration(&mut self, call_name: &str, duration: Duration) {
        self.report.add_microseconds(&format!("{}_{call_name}_us", self.zoo_name), duration);
    }

    fn measure_game_calls(&mut self) -> Result<()> {
        let game = self.game.clone();
        self.record_duration("status", measure_median(STATUS_SAMPLES, |_| game.status())?);

        // The price alternates, so that every command changes it.
        let initial_price = game.status()?.ticket_price;
        let set_price = |index: i32| game.perform(Command::SetTicketPrice { price: initial_price + 1 - index % 2 });
        self.record_duration("command", measure_median(COMMAND_SAMPLES, set_price)?);

        self.record_duration("advice", measure_median(QUERY_SAMPLES, |_| game.advice())?);

        let code = game.challenge_code(1, 1)?;
        self.record_duration("code_replay", measure_median(QUERY_SAMPLES, |_| game.verify_code(code.clone()))?);

        let run_forecast = |_| game.forecast(Command::HireStaff { role: Role::Guide })?.finish();
        self.record_duration("forecast", measure_median(FORECAST_SAMPLES, run_forecast)?);

        let return_moment = Moment::utc(self.wall_ms + AWAY_MS);
        self.record_duration("catch_up", measure_duration(|| game.advance(return_moment))?);

        start_tournament(&game, Challenge::Takings, TOURNAMENT_SEED, &EXPERT_BOTS)?;
        let finish_bot_turns = || -> Result<()> {
            while game.run_bots()? < PERMILLE_COMPLETE {}
            Ok(())
        };
        self.record_duration("bots", measure_duration(finish_bot_turns)?);
        Ok(())
    }

    fn measure_frames(&mut self) -> Result<()> {
        resize_to_phone(&self.stage)?;
        self.stage.look_at(CAMERA_CENTER, Some(CAMERA_ZOOM))?;
        let mut buffer = vec![0; MIB];
        let duration = measure_median(FRAME_SAMPLES, |_| {
            self.wall_ms += FRAME_MS;
            draw_frame(&self.stage, self.wall_ms, UNKNOWN_UPTIME, &mut buffer)
        })?;
        self.record_duration("frame", duration);
        let sprite_count = read_draw_list(&buffer)?.sprites.len();
        self.report.add_count(&format!("{}_frame_sprites", self.zoo_name), sprite_count as i64);
        Ok(())
    }

    /// Visits the sheets that the menu and the build menu link to, breadth first. Reports each kind's slowest sheet.
    fn measure_sheets(&mut self) -> Result<()> {
        let screen = Screen::new(self.stage.clone(), PlayerSettings::new(Language::French))?;
        self.record_duration("hud", measure_median(HUD_SAMPLES, |_| screen.hud())?);
        let mut sheet_ids = vec![SheetId::Menu, SheetId::Build { tab: BuildTab::Shops }];
        let mut max_duration_by_kind = BTreeMap::<String, Duration>::new();
        let mut next_index = 0;
        while let Some(sheet_id) = sheet_ids.get(next_index).cloned() {
            next_index += 1;
            screen.press(Action::Swap { sheet: sheet_id.clone() }, None)?;
            let duration = measure_median(QUERY_SAMPLES, |_| screen.sheet())?;
            let max_duration = max_duration_by_kind.entry(get_kind_name(&sheet_id)).or_default();
            *max_duration = duration.max(*max_duration);

            let sheet = screen.sheet()?.with_context(|| format!("{sheet_id:?} did not open"))?;
            for linked_id in sheet.blocks.into_iter().flat_map(find_linked_sheets) {
                let kind_name = get_kind_name(&linked_id);
                let same_kind_count = sheet_ids.iter().filter(|id| get_kind_name(id) == kind_name).count();
                if !sheet_ids.contains(&linked_id) && same_kind_count < MAX_SHEETS_PER_KIND {
                    sheet_ids.push(linked_id);
                }
            }
        }
        for (kind_name, &duration) in &max_duration_by_kind {
            self.record_duration(&format!("sheet_{kind_name}"), duration);
        }
        self.record_duration("slowest_sheet", max_duration_by_kind.into_values().max().unwrap_or_default());
        Ok(())
    }
}

/// Returns the variant name of `sheet_id` in lowercase.
fn get_kind_name(sheet_id: &SheetId) -> String {
    format!("{sheet_id:?}").to_lowercase().chars().take_while(char::is_ascii_alphabetic).collect()
}

fn find_linked_sheets(block: Block) -> impl Iterator<Item = SheetId> {
    let actions: Vec<Action> = match block {
        Block::Banner { item } | Block::Line { item } => item.action.into_iter().collect(),
        Block::Cards { items } => items.into_iter().filter_map(|item| item.action).collect(),
        Block::Buttons { controls } | Block::Tabs { controls } => {
            controls.into_iter().map(|control| control.action).collect()
        }
        _ => Vec::new(),
    };
    actions.into_iter().filter_map(|action| match action {
        Action::Open { sheet } | Action::Swap { sheet } => Some(sheet),
        _ => None,
    })
}
