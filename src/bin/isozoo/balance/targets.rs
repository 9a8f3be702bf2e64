//! The balance targets, and their evaluation on the playthroughs.

use isozoo::CosmeticState;
use serde::Serialize;

use super::opening::Milestones;
use super::player::Player;
use super::playthrough::Playthrough;
use super::recovery::Recovery;
use super::style::Style;

/// The inclusive limit that every value of a target must satisfy.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    AtMost(f64),
    AtLeast(f64),
}

/// An evaluated target. The serialized field names are part of the output of `balance --json`.
#[derive(Serialize)]
pub struct Target {
    pub id: String,
    #[serde(rename = "text")]
    pub description: String,
    /// Rounded to two decimal places. `None` if the measured event never occurred for some player.
    #[serde(rename = "figure")]
    pub worst_value: Option<f64>,
    #[serde(flatten)]
    pub bound: Bound,
    #[serde(rename = "holds")]
    pub is_met: bool,
}

/// The prices that are paid from the wallet.
pub struct WalletPrices {
    /// In ascending order.
    boutique_prices: Vec<i64>,
    max_entry_fee: i64,
}

impl WalletPrices {
    /// Reads the prices from `player`, who must not have bought any cosmetic.
    pub fn from_new_player(player: &Player) -> isozoo::Result<Self> {
        let items_for_sale = player.cosmetics()?.into_iter().filter(|item| item.state == CosmeticState::ForSale);
        let mut boutique_prices: Vec<i64> = items_for_sale.filter_map(|item| item.price).collect();
        boutique_prices.sort_unstable();
        Ok(Self { boutique_prices, max_entry_fee: player.tournament_options()?.max_fee })
    }
}

/// Evaluates every target for which `playthroughs` contains the required players.
pub fn evaluate_targets(playthroughs: &[Playthrough], recoveries: &[Recovery], prices: &WalletPrices) -> Vec<Target> {
    let mut evaluator = Evaluator { playthroughs, targets: Vec::new() };
    evaluator.evaluate_opening();
    evaluator.evaluate_progression();
    evaluator.evaluate_wallet(prices);
    evaluator.evaluate_strategies();
    evaluator.evaluate_vip_advantage();
    evaluator.evaluate_stagnation(recoveries);
    evaluator.targets
}

fn compute_percent(part: f64, whole: f64) -> f64 {
    100.0 * part / whole
}

/// The revenue of a player, and that of the casual player with the same VIP status.
struct RevenueComparison {
    revenue: f64,
    casual_revenue: f64,
}

struct Evaluator<'a> {
    playthroughs: &'a [Playthrough],
    targets: Vec<Target>,
}

impl<'a> Evaluator<'a> {
    /// Adds a target, unless `values` is empty. NaN represents an event that never occurred, and misses any `bound`.
    fn add_target(&mut self, id: &str, description: &str, bound: Bound, values: impl IntoIterator<Item = f64>) {
        let values: Vec<f64> = values.into_iter().collect();
        let worst_value = match bound {
            Bound::AtMost(_) => values.iter().copied().reduce(f64::max),
            Bound::AtLeast(_) => values.iter().copied().reduce(f64::min),
        };
        let Some(worst_value) = worst_value else { return };
        let is_met = values.iter().all(|&value| match bound {
            Bound::AtMost(maximum) => value <= maximum,
            Bound::AtLeast(minimum) => value >= minimum,
        });
        let are_all_finite = values.iter().all(|value| value.is_finite());
        let worst_value = are_all_finite.then(|| (worst_value * 100.0).round() / 100.0);
        self.targets.push(Target {
            id: id.to_owned(),
            description: description.to_owned(),
            worst_value,
            bound,
            is_met,
        });
    }

    /// Iterates over the playthroughs whose style is not an exploit.
    fn iter_regular(&self) -> impl Iterator<Item = &'a Playthrough> + use<'a> {
        self.playthroughs.iter().filter(|playthrough| !playthrough.style.is_exploit())
    }

    fn iter_style(&self, style: Style) -> impl Iterator<Item = &'a Playthrough> + use<'a> {
        self.playthroughs.iter().filter(move |playthrough| playthrough.style == style)
    }

    fn compare_with_casual(&self, style: Style) -> Vec<RevenueComparison> {
        let comparisons = self.iter_style(style).filter_map(|playthrough| {
            let casual = self.iter_style(Style::Casual).find(|casual| casual.is_vip == playthrough.is_vip)?;
            Some(RevenueComparison { revenue: playthrough.revenue as f64, casual_revenue: casual.revenue as f64 })
        });
        comparisons.collect()
    }

    fn evaluate_opening(&mut self) {
        let mut add_time_limit = |id, description, limit_s, get_time_s: fn(&Milestones) -> Option<i64>| {
            let times_s = self.iter_regular().map(|playthrough| get_time_s(&playthrough.milestones));
            let values = times_s.map(|time_s| time_s.map_or(f64::NAN, |time_s| time_s as f64));
            self.add_target(id, description, Bound::AtMost(limit_s), values);
        };
        add_time_limit("first_sale", "Seconds to the first sale", 20.0, |times| times.first_sale_s);
        add_time_limit("first_upgrade", "Seconds to the first upgrade", 120.0, |times| times.first_upgrade_s);
        add_time_limit("new_animal", "Seconds to a new species", 300.0, |times| times.new_animal_s);
    }

    fn evaluate_progression(&mut self) {
        let percentages = self.iter_style(Style::Casual).map(|casual| {
            compute_percent(casual.count_sessions_with_unlock() as f64, casual.count_sessions_after_opening() as f64)
        });
        let description = "% of casual visits that buy something new";
        self.add_target("something_new", description, Bound::AtLeast(90.0), percentages);

        let species_counts = self.iter_style(Style::Casual).map(|casual| casual.remaining.species_count as f64);
        let description = "Species that a casual player has yet to keep";
        self.add_target("species_left", description, Bound::AtLeast(1.0), species_counts);

        let day_counts = self.iter_style(Style::Casual).map(|casual| {
            let shortfall = casual.remaining.topics_cost - casual.last_session().funds;
            shortfall as f64 / casual.compute_recent_daily_rate(|session| session.profit)
        });
        let description = "Days of casual profit that the research on offer needs";
        self.add_target("research_left", description, Bound::AtLeast(2.0), day_counts);
    }

    fn evaluate_wallet(&mut self, prices: &WalletPrices) {
        let total_price = prices.boutique_prices.iter().sum::<i64>() as f64;
        let total_incomes = self.iter_regular().map(|playthrough| playthrough.last_session().wallet_income as f64);
        let percentages = total_incomes.map(|income| compute_percent(income, total_price));
        let description = "% of the boutique that all of a wallet's income buys";
        self.add_target("boutique", description, Bound::AtMost(85.0), percentages);

        let daily_incomes: Vec<f64> = self
            .iter_regular()
            .map(|playthrough| playthrough.compute_recent_daily_rate(|session| session.wallet_income))
            .collect();
        let median_index = prices.boutique_prices.len() / 2;
        let median_price = prices.boutique_prices.get(median_index).map_or(0.0, |&price| price as f64);
        let day_counts = daily_incomes.iter().map(|income| median_price / income);
        self.add_target("boutique_item", "Days of wallet income for the median item", Bound::AtLeast(1.0), day_counts);

        let percentages = daily_incomes.iter().map(|&income| compute_percent(prices.max_entry_fee as f64, income));
        let description = "% of a day's wallet income in the top entry fee";
        self.add_target("entry_fee", description, Bound::AtLeast(15.0), percentages);
    }

    fn evaluate_strategies(&mut self) {
        let comparisons = self.compare_with_casual(Style::Careless);
        let ratios = comparisons.iter().map(|careless| careless.casual_revenue / careless.revenue);
        self.add_target("careless", "Casual takings over careless takings", Bound::AtLeast(2.0), ratios);

        for style in [Style::OnlyShops, Style::OneSpecies, Style::TopTicket] {
            let comparisons = self.compare_with_casual(style);
            let percentages =
                comparisons.iter().map(|exploit| compute_percent(exploit.revenue, exploit.casual_revenue));
            let description = format!("% of casual takings by the trick of {style}").replace('_', " ");
            self.add_target(&style.to_string(), &description, Bound::AtMost(100.0), percentages);
        }
    }

    fn evaluate_vip_advantage(&mut self) {
        let advantages = self.compute_vip_advantages(|playthrough| playthrough.revenue);
        self.add_target("vip_takings", "% that a VIP is ahead in takings", Bound::AtMost(15.0), advantages);

        let advantages = self.compute_vip_advantages(|playthrough| playthrough.last_session().count_unlocks());
        self.add_target("vip_unlocks", "% that a VIP is ahead in unlocks", Bound::AtMost(15.0), advantages);
    }

    /// Returns, for each style, the percentage by which `get_metric` is higher with VIP than without it.
    fn compute_vip_advantages(&self, get_metric: fn(&Playthrough) -> i64) -> Vec<f64> {
        let vip_playthroughs = self.iter_regular().filter(|playthrough| playthrough.is_vip);
        let advantages = vip_playthroughs.filter_map(|vip| {
            let baseline = self.iter_style(vip.style).find(|playthrough| !playthrough.is_vip)?;
            Some(compute_percent(get_metric(vip) as f64, get_metric(baseline) as f64) - 100.0)
        });
        advantages.collect()
    }

    fn evaluate_stagnation(&mut self, recoveries: &[Recovery]) {
        let day_counts = self.iter_regular().map(Playthrough::compute_max_days_without_unlock);
        self.add_target("longest_lull", "Most days that anyone goes with nothing new", Bound::AtMost(5.0), day_counts);

        let margins = self.playthroughs.iter().map(|playthrough| {
            let daily_profit = playthrough.compute_recent_daily_rate(|session| session.profit);
            let daily_revenue = playthrough.compute_recent_daily_rate(|session| session.revenue);
            compute_percent(daily_profit, daily_revenue)
        });
        self.add_target("in_profit", "% of the last week's takings that is profit", Bound::AtLeast(1.0), margins);

        let hour_counts = recoveries.iter().map(|recovery| recovery.duration_h.map_or(f64::NAN, |hours| hours as f64));
        let description = "Hours for a wrecked zoo to regain its opening funds";
        self.add_target("recovery", description, Bound::AtMost(24.0), hour_counts);
    }
}
