//! The careful strategy, which every style but `careless` uses. Each exploit style changes one part of it.

use isozoo::{Book, Command, EntryKind, Problem, Result, Stat, TopicFigures, TopicState};
use serde::Deserialize;

use super::grid::{self, Cell};
use super::herds::Herds;
use super::player::Player;
use super::services;
use super::style::Style;

/// The research program that has no effect in a zoo without breeding.
const BREEDING_PROGRAM_ID: &str = "studbook";
const ADVICE_COUNT_PER_ROUND: usize = 5;
const ANIMAL_CARE_PROBLEMS: [Problem; 3] = [Problem::AnimalsHungry, Problem::EnclosureDirty, Problem::AnimalIll];
/// The ticket price is set again after this many visitors, plus the total divided by [`SAMPLE_SIZE_DIVISOR`].
const MIN_SAMPLE_SIZE: i64 = 500;
const SAMPLE_SIZE_DIVISOR: i64 = 500;

/// The part of the rules' `[attendance]` section that a player can infer by trying ticket prices.
#[derive(Clone, Copy, Deserialize)]
pub struct AttendanceRules {
    pub max_ticket: i64,
    /// Attendance at a price of 0, as a percentage of attendance at the fair price.
    free_entry_percent: i64,
}

/// The kinds of research to choose from. A program is a repeatable topic that unlocks no species or fixture.
#[derive(Clone, Copy, PartialEq)]
enum ResearchScope {
    Unlocks,
    UnlocksAndPrograms,
}

/// Running totals since the start of the game.
#[derive(Clone, Copy, Default)]
struct SalesTotals {
    visitor_count: i64,
    shop_revenue: i64,
}

/// The state that the strategy keeps between rounds.
pub struct CarefulStrategy {
    style: Style,
    attendance: AttendanceRules,
    used_cells: Vec<Cell>,
    herds: Herds,
    totals_at_last_pricing: SalesTotals,
}

impl CarefulStrategy {
    /// Continues the zoo of `player`, in which the opening has built on `used_cells`.
    pub fn new(player: &Player, style: Style, attendance: AttendanceRules, used_cells: Vec<Cell>) -> Result<Self> {
        let herds = Herds::from_player(player)?;
        Ok(Self { style, attendance, used_cells, herds, totals_at_last_pricing: SalesTotals::default() })
    }

    /// Performs one round of commands: shops first, because they pay back soonest, then animals, then programs.
    pub fn play_round(&mut self, player: &Player) -> Result<()> {
        for _ in 0..ADVICE_COUNT_PER_ROUND {
            player.follow_advice(|advice| ANIMAL_CARE_PROBLEMS.contains(&advice.problem))?;
        }
        services::manage_shops(player)?;
        self.herds.maintain_populations(player)?;
        self.start_research(player, ResearchScope::Unlocks)?;
        match self.style {
            Style::OnlyShops => self.prepare_vacant_cells(player)?,
            Style::OneSpecies => self.herds.expand_best_species(player, &mut self.used_cells)?,
            _ => self.herds.add_missing_species(player, &mut self.used_cells)?,
        }
        services::build_service_rows(player, &self.used_cells)?;
        services::hire_staff(player)?;
        services::manage_shops(player)?;
        self.start_research(player, ResearchScope::UnlocksAndPrograms)?;
        self.set_ticket_price(player)
    }

    /// Connects vacant cells, so that their service rows can be built, until one cannot be connected.
    fn prepare_vacant_cells(&mut self, player: &Player) -> Result<()> {
        while let Some(cell) = grid::find_vacant_cell(player, &self.used_cells)? {
            let is_connected = grid::prepare_cell(player, cell)?;
            if !is_connected {
                break;
            }
            self.used_cells.push(cell);
        }
        Ok(())
    }

    /// Starts the cheapest affordable topic in `scope` that is useful to the style, if there is one.
    fn start_research(&self, player: &Player, scope: ResearchScope) -> Result<()> {
        let max_appeal = self.herds.find_max_appeal();
        let mut better_species = player.species()?;
        better_species.retain(|species| species.appeal > max_appeal);
        let unlocks_better_species =
            |topic: &TopicFigures| better_species.iter().any(|species| topic.species.contains(&species.id));
        // A single species' revenue depends only on its appeal, so funds are reserved for a better species.
        let is_reserving_funds = self.style == Style::OneSpecies
            && player
                .research()?
                .iter()
                .any(|topic| topic.state == TopicState::Available && unlocks_better_species(topic));
        let allows_programs = scope == ResearchScope::UnlocksAndPrograms && !is_reserving_funds;
        let is_useful = |topic: &TopicFigures| {
            if !topic.fixtures.is_empty() {
                return true;
            }
            if topic.species.is_empty() {
                let is_ineffective = self.style == Style::OnlyShops && topic.id == BREEDING_PROGRAM_ID;
                return allows_programs && !is_ineffective;
            }
            match self.style {
                Style::OnlyShops => false,
                Style::OneSpecies => unlocks_better_species(topic),
                _ => true,
            }
        };
        let useful_topics = player.list_affordable_topics()?.into_iter().filter(is_useful);
        if let Some(topic) = useful_topics.min_by_key(|topic| topic.cost) {
            player.try_perform(Command::StartResearch { topic: topic.id })?;
        }
        Ok(())
    }

    /// Attendance decreases linearly with the price, so revenue is highest at half the difference between the price
    /// with zero attendance and a visitor's spending in the shops.
    fn set_ticket_price(&mut self, player: &Player) -> Result<()> {
        let totals = SalesTotals {
            visitor_count: player.stat(Stat::Visitors)?,
            shop_revenue: player.sum_entries(Book::Zoo, |kind| kind == EntryKind::Sales)?,
        };
        let previous_totals = self.totals_at_last_pricing;
        let sample_size = totals.visitor_count - previous_totals.visitor_count;
        let required_sample_size = MIN_SAMPLE_SIZE + totals.visitor_count / SAMPLE_SIZE_DIVISOR;
        if previous_totals.visitor_count > 0 && sample_size < required_sample_size {
            return Ok(());
        }
        self.totals_at_last_pricing = totals;
        let spending_per_visitor = (totals.shop_revenue - previous_totals.shop_revenue) / sample_size.max(1);
        let fair_price = i64::from(player.status()?.fair_ticket_price);
        let free_entry_percent = self.attendance.free_entry_percent;
        let zero_attendance_price = fair_price * free_entry_percent / (free_entry_percent - 100).max(1);
        let price = match self.style {
            // Maximizes ticket revenue alone. `max_ticket` itself would leave a small zoo almost empty.
            Style::TopTicket => zero_attendance_price / 2,
            // A price above `fair_price` also reduces satisfaction.
            _ => fair_price.min((zero_attendance_price - spending_per_visitor) / 2),
        };
        player.try_perform(Command::SetTicketPrice { price: price.clamp(0, self.attendance.max_ticket) as i32 })?;
        Ok(())
    }
}
