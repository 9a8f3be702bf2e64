//! Simulates one model player's sessions and records their metrics.
//!
//! The serialized field names are part of the output of `balance --json`.

use isozoo::{AppStore, Book, Command, EntryKind, GoalKind, PurchaseState, Result, Stat, TopicState, vip_product};
use serde::Serialize;

use super::careful::CarefulStrategy;
use super::opening::{self, Milestones, OPENING_MS};
use super::player::{Player, START_MS};
use super::style::Style;
use super::{Config, careless};
use crate::units::{DAY_MS, MINUTE_MS};

/// A session has one round of commands at its start, and another after this duration.
const SESSION_MS: i64 = 3 * MINUTE_MS;
/// The period that [`Playthrough::compute_recent_daily_rate`] averages over.
const RECENT_DAYS: f64 = 7.0;

/// Identifies a model player.
#[derive(Clone, Copy)]
pub struct PlayerSpec {
    pub style: Style,
    pub is_vip: bool,
}

/// The state of the zoo at the end of a session. Totals count from the start of the game.
#[derive(Serialize)]
pub struct SessionMetrics {
    /// The start of the session, in real days since the game was created.
    pub day: f64,
    /// The total of tickets and sales.
    #[serde(rename = "earned")]
    pub revenue: i64,
    /// `revenue` minus running costs.
    pub profit: i64,
    pub funds: i64,
    /// The total of all credits to the wallet.
    pub wallet_income: i64,
    pub level: i32,
    pub rating: i32,
    #[serde(rename = "ticket")]
    pub ticket_price: i32,
    #[serde(rename = "visitors")]
    pub visitor_count: i64,
    /// The number of species that the zoo has ever kept.
    #[serde(rename = "species")]
    pub species_count: i64,
    /// The number of topics and program stages, including one that is running.
    #[serde(rename = "research")]
    pub research_count: i64,
    #[serde(rename = "plots")]
    pub plot_count: i64,
}

/// The content that the player has not obtained by the end.
#[derive(Serialize)]
pub struct RemainingContent {
    #[serde(rename = "species")]
    pub species_count: usize,
    #[serde(rename = "topics")]
    pub topic_count: usize,
    /// The total cost of the next stage of each topic.
    pub topics_cost: i64,
    #[serde(rename = "achievements")]
    pub achievement_count: usize,
    #[serde(rename = "pass_tiers")]
    pub pass_tier_count: usize,
}

/// The record of one model player's game.
#[derive(Serialize)]
pub struct Playthrough {
    pub style: Style,
    #[serde(rename = "vip")]
    pub is_vip: bool,
    #[serde(flatten)]
    pub milestones: Milestones,
    #[serde(rename = "earned")]
    pub revenue: i64,
    #[serde(rename = "left")]
    pub remaining: RemainingContent,
    /// Never empty: the first element is the opening.
    #[serde(rename = "visits")]
    pub sessions: Vec<SessionMetrics>,
}

impl SessionMetrics {
    fn from_player(player: &Player, session_start_ms: i64) -> Result<Self> {
        let status = player.status()?;
        let is_researching = player.research()?.iter().any(|topic| topic.state == TopicState::Running);
        Ok(Self {
            day: session_start_ms as f64 / DAY_MS as f64,
            revenue: player.sum_entries(Book::Zoo, |kind| matches!(kind, EntryKind::Tickets | EntryKind::Sales))?,
            profit: player.sum_entries(Book::Zoo, EntryKind::is_routine)?,
            funds: status.coins,
            wallet_income: player.sum_entries(Book::Wallet, |kind| kind.sign() > 0)?,
            level: status.level,
            rating: status.rating,
            ticket_price: status.ticket_price,
            visitor_count: player.stat(Stat::Visitors)?,
            species_count: player.album()?.iter().filter(|page| !page.coats.is_empty()).count() as i64,
            research_count: player.stat(Stat::Researched)? + i64::from(is_researching),
            plot_count: player.stat(Stat::Plots)?,
        })
    }

    /// Returns the number of species, research stages and plots. Only a purchase increases it.
    pub const fn count_unlocks(&self) -> i64 {
        self.species_count + self.research_count + self.plot_count
    }
}

impl RemainingContent {
    fn from_player(player: &Player) -> Result<Self> {
        let mut topics = player.research()?;
        topics.retain(|topic| matches!(topic.state, TopicState::Available | TopicState::LevelTooLow));
        let goals = player.progress()?.goals;
        Ok(Self {
            species_count: player.album()?.iter().filter(|page| page.coats.is_empty()).count(),
            topic_count: topics.len(),
            topics_cost: topics.iter().map(|topic| topic.cost).sum(),
            achievement_count: goals.iter().filter(|goal| goal.kind == GoalKind::Achievement && !goal.claimed).count(),
            pass_tier_count: player.seasonal_pass()?.tiers.iter().filter(|tier| !tier.earned).count(),
        })
    }
}

impl Playthrough {
    /// Plays the opening and every scheduled session. Calls `on_day_finished` once for each real day.
    pub fn simulate(config: &Config, spec: PlayerSpec, on_day_finished: impl Fn()) -> Result<Self> {
        let PlayerSpec { style, is_vip } = spec;
        let mut player = Player::new(config.seed, &config.rules)?;
        if is_vip {
            player.perform(create_subscription_command(config.day_count))?;
        }
        let opening = opening::play_opening(&mut player, style)?;
        let mut strategy = CarefulStrategy::new(&player, style, config.attendance, opening.used_cells)?;
        let mut sessions = Vec::new();
        for start_ms in std::iter::once(OPENING_MS).chain(style.schedule_sessions(config.day_count)) {
            for round_ms in [start_ms, start_ms + SESSION_MS] {
                player.advance_to(round_ms)?;
                player.claim_rewards()?;
                match style {
                    Style::Careless => careless::play_round(&player, config.seed)?,
                    _ => strategy.play_round(&player)?,
                }
            }
            sessions.push(SessionMetrics::from_player(&player, start_ms)?);
            if start_ms % DAY_MS == 0 {
                on_day_finished();
            }
        }
        player.audit()?;
        let revenue = sessions.last().map_or(0, |session| session.revenue);
        let remaining = RemainingContent::from_player(&player)?;
        Ok(Self { style, is_vip, milestones: opening.milestones, revenue, remaining, sessions })
    }

    /// Returns the player's name in the tables and the chart, such as `casual, VIP`.
    pub fn format_label(&self) -> String {
        let style_name = self.style.to_string().replace('_', " ");
        if self.is_vip { format!("{style_name}, VIP") } else { style_name }
    }

    pub fn last_session(&self) -> &SessionMetrics {
        self.sessions.last().expect("`sessions` contains the opening")
    }

    /// Returns the mean daily increase of the running total `get_total` over the last [`RECENT_DAYS`].
    pub fn compute_recent_daily_rate(&self, get_total: fn(&SessionMetrics) -> i64) -> f64 {
        let last = self.last_session();
        let first = self.sessions.iter().find(|session| session.day >= last.day - RECENT_DAYS).unwrap_or(last);
        (get_total(last) - get_total(first)) as f64 / (last.day - first.day)
    }

    pub fn count_sessions_after_opening(&self) -> usize {
        self.sessions.len() - 1
    }

    /// Returns the number of sessions after the opening that increased the unlock count.
    pub fn count_sessions_with_unlock(&self) -> usize {
        self.sessions.windows(2).filter(|pair| pair[1].count_unlocks() > pair[0].count_unlocks()).count()
    }

    /// Returns the longest interval, in days, over which the unlock count was constant.
    pub fn compute_max_days_without_unlock(&self) -> f64 {
        let runs = self.sessions.chunk_by(|earlier, later| earlier.count_unlocks() == later.count_unlocks());
        runs.map(|run| run[run.len() - 1].day - run[0].day).fold(0.0, f64::max)
    }
}

/// Returns a store update for a VIP subscription that outlasts `day_count` days.
fn create_subscription_command(day_count: i64) -> Command {
    Command::StoreUpdate {
        store: AppStore::Apple,
        id: "1".to_owned(),
        product: vip_product(),
        state: PurchaseState::Active,
        stated_at: Some(START_MS),
        expires_at: Some(START_MS + (day_count + 1) * DAY_MS),
        grace_ends_at: None,
        period_started_at: None,
        billing_period: None,
    }
}
