//! `isozoo demo`: a game week of play and an 8-hour absence, through the public API.

mod layout;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use isozoo::{Book, Command, Game, MapKind, Moment, NewGame, Position, ShopKind, Stage, Weather, draw_frame};

use crate::commands::perform_command;
use crate::output::OutputFile;
use crate::render::{ImageSize, write_png};
use crate::units::{FRAME_MS, GAME_DAY_MS, GAME_HOUR_MS, HOUR_MS, MIB, PERMILLE_COMPLETE, UNKNOWN_UPTIME};

/// 2027-01-02, 09:00 UTC.
const START_MS: i64 = 1_798_880_400_000;
const SEED: i64 = 7;
const INITIAL_FUNDS: i64 = 450_000;
const INVESTED_COINS: i64 = 300;
const DAY_COUNT: i32 = 7;
/// The time from the start of a game day to its noon.
const NOON_OFFSET_MS: i64 = 4 * GAME_HOUR_MS;
/// High enough to reduce attendance to what the shops can serve.
const FINAL_TICKET_PRICE: i32 = 95;
/// The time of the game day at which the player leaves, chosen so that the absence ends in a busy afternoon.
const DEPARTURE_OFFSET_MS: i64 = 7 * GAME_HOUR_MS;
const AWAY_HOURS: i64 = 8;
const IMAGE_SIZE: ImageSize = ImageSize { width: 1920, height: 1200 };
const IMAGE_CENTER: Position = Position::new(8, 8);
const IMAGE_ZOOM: f32 = 1.5;
/// The frames drawn before the screenshot, so that it contains sale animations.
const WARM_UP_FRAME_COUNT: usize = 200;

struct Demo {
    game: Arc<Game>,
    wall_ms: i64,
}

/// Plays the demo, and writes `zoo.sqlite` and `zoo.png` in `output_directory`. An existing save is renamed first.
pub fn run_demo(output_directory: &Path) -> Result<()> {
    std::fs::create_dir_all(output_directory)
        .with_context(|| format!("cannot create {}", output_directory.display()))?;
    let image_path = output_directory.join("zoo.png");
    let image_file = OutputFile::validate(&image_path)?;
    let save_file = output_directory.join("zoo.sqlite");
    let save_path = save_file.to_str().context("the --out directory is not valid Unicode")?;
    if save_file.exists() {
        let renamed_path = isozoo::set_aside_save(save_path.to_owned())?;
        writeln!(io::stdout(), "Kept the earlier save as {renamed_path}\n")?;
    }

    // On the empty map no species requires research.
    let setup = NewGame { coins: Some(INITIAL_FUNDS), map: Some(MapKind::Empty), ..NewGame::new(SEED, "Ada") };
    let game = Game::create(Some(save_path.to_owned()), setup, Moment::utc(START_MS), None)?;
    let mut demo = Demo { game, wall_ms: START_MS };
    demo.build_zoo()?;
    demo.play_week()?;
    demo.print_upgrade_forecast()?;
    demo.game.shut_down()?;

    demo.game = Game::load(save_path.to_owned(), None)?;
    demo.simulate_absence()?;
    demo.capture_screenshot(&image_file)?;
    demo.print_shops()?;
    demo.print_ledgers()?;
    demo.game.shut_down()?;
    writeln!(io::stdout(), "\nSaved in {save_path}, and drawn in {}", image_path.display())?;
    Ok(())
}

impl Demo {
    fn advance_by(&mut self, duration_ms: i64) -> Result<()> {
        self.wall_ms += duration_ms;
        self.game.advance(Moment::utc(self.wall_ms))?;
        Ok(())
    }

    fn build_zoo(&self) -> Result<()> {
        perform_command(&self.game, Command::Invest { coins: INVESTED_COINS })?;
        layout::build_layout(&self.game)?;
        // Demonstrates that `Undo` refunds the full price.
        perform_command(&self.game, Command::BuildShop { kind: ShopKind::Food, x: 0, y: 5 })?;
        perform_command(&self.game, Command::Undo)?;
        Ok(())
    }

    /// Follows the adviser and prints a status row at each noon.
    fn play_week(&mut self) -> Result<()> {
        writeln!(io::stdout(), "day  weather   visitors  rating   funds  adviser's top advice")?;
        for day in 1..=DAY_COUNT {
            self.advance_by(NOON_OFFSET_MS)?;
            let problem = self.follow_advice()?.unwrap_or_default();
            let status = self.game.status()?;
            let weather = status.weather.to_string();
            writeln!(
                io::stdout(),
                "{day:<4} {weather:<9} {:>8} {:>7} {:>7}  {problem}",
                status.visitors,
                status.rating,
                status.coins
            )?;
            self.advance_by(GAME_DAY_MS - NOON_OFFSET_MS)?;
        }
        perform_command(&self.game, Command::SetTicketPrice { price: FINAL_TICKET_PRICE })?;
        self.advance_by(DEPARTURE_OFFSET_MS)
    }

    /// Performs the first affordable advice, if there is one, and returns the name of its problem.
    fn follow_advice(&self) -> Result<Option<String>> {
        let Some(advice) = self.game.advice()?.into_iter().find(|advice| advice.affordable) else { return Ok(None) };
        perform_command(&self.game, advice.command)?;
        Ok(Some(advice.problem.to_string().replace('_', " ")))
    }

    fn print_upgrade_forecast(&self) -> Result<()> {
        let upgradable_shops = self.game.shops()?.into_iter().filter(|shop| shop.upgrade_cost.is_some());
        let top_shop =
            upgradable_shops.max_by_key(|shop| shop.stats.revenue_total).context("no shop can be upgraded")?;
        let forecast = self.game.forecast(Command::UpgradeShop { id: top_shop.id })?.finish()?;
        writeln!(
            io::stdout(),
            "\nForecast: upgrading a busy shop for {} would change a day's profit by {:+} to {:+}.",
            forecast.cost,
            forecast.profit.low,
            forecast.profit.high
        )?;
        Ok(())
    }

    /// Catches up on [`AWAY_HOURS`] in slices, as an app does, and prints the away report.
    fn simulate_absence(&mut self) -> Result<()> {
        self.wall_ms += AWAY_HOURS * HOUR_MS;
        let progress_bar = ProgressBar::new(PERMILLE_COMPLETE as u64);
        let report = loop {
            let advance = self.game.advance_slice(Moment::utc(self.wall_ms))?;
            progress_bar.set_position(advance.permille as u64);
            if advance.caught_up {
                break advance.away.context("the catch-up ended with no away report")?;
            }
        };
        progress_bar.finish_and_clear();
        let isozoo::AwayReport { visitors, births, tickets, sales, costs, earned, .. } = report;
        writeln!(io::stdout(), "\nAway for {AWAY_HOURS} hours: {visitors} visitors, {births} births.")?;
        writeln!(io::stdout(), "Tickets {tickets} + sales {sales} - costs {costs} = {earned} earned.")?;
        Ok(())
    }

    /// Advances by whole game days until the weather is mild, and writes a PNG to `image_file`.
    fn capture_screenshot(&mut self, image_file: &OutputFile) -> Result<()> {
        while self.game.status()?.weather != Weather::Mild {
            self.advance_by(GAME_DAY_MS)?;
        }
        let stage = Stage::new(self.game.clone())?;
        stage.resize(IMAGE_SIZE.width as f32, IMAGE_SIZE.height as f32, 1.0)?;
        stage.look_at(IMAGE_CENTER, Some(IMAGE_ZOOM))?;
        let mut buffer = vec![0; MIB];
        for _ in 0..WARM_UP_FRAME_COUNT {
            self.wall_ms += FRAME_MS;
            draw_frame(&stage, self.wall_ms, UNKNOWN_UPTIME, &mut buffer)?;
        }
        write_png(&stage, IMAGE_SIZE, image_file)
    }

    fn print_shops(&self) -> Result<()> {
        writeln!(io::stdout(), "\nshop     level   served   revenue")?;
        for shop in self.game.shops()? {
            let kind = shop.kind.to_string();
            let stats = shop.stats;
            writeln!(
                io::stdout(),
                "{kind:<8} {:>5} {:>8} {:>9}",
                shop.level,
                stats.visitors_served,
                stats.revenue_total
            )?;
        }
        Ok(())
    }

    /// Prints each ledger's balance and totals. Fails if the audit fails.
    fn print_ledgers(&self) -> Result<()> {
        for (book, title) in [(Book::Zoo, "Zoo funds"), (Book::Wallet, "Wallet")] {
            let history = self.game.history(book)?;
            writeln!(io::stdout(), "\n{title:<23} {:>9}", history.balance)?;
            for total in history.totals {
                let kind = total.kind.to_string().replace('_', " ");
                writeln!(io::stdout(), "  {kind:<21} {:>+9}", total.coins)?;
            }
        }
        self.game.audit()?;
        writeln!(io::stdout(), "\nThe books balance. Checksum {}", self.game.checksum()?)?;
        Ok(())
    }
}
