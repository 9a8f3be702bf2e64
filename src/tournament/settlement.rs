//! Settles a finished tournament in one step: prizes, sponsor bonuses, trophies, XP and careers.

use std::sync::Arc;

use super::{Award, Entrant, Payout, Player, Tournament, TournamentContext, TournamentManager, Turn, find_league};
use crate::account::Date;
use crate::ledger::{EntryKind, LOG_TARGET};
use crate::model::{
    Event, GameError, PERMILLE_COMPLETE, ProfileId, Result, TournamentOutcome, TournamentStage, TurnStage,
    isolate_text, require,
};
use crate::rules::Rules;

/// The reward id under which an account's `paid_dates` records its first win of each daily challenge.
pub(crate) const DAILY_CHALLENGE_REWARD_ID: &str = "daily challenge";

const PERCENT_SCALE: i64 = 100;

/// An entrant and the award that is being computed for it.
struct PendingAward<'tournament> {
    entrant: &'tournament Entrant,
    award: Award,
}

impl Tournament {
    /// Iterates over the entrants other than `entrant` and its teammates.
    fn iter_opponents<'a>(&'a self, entrant: &'a Entrant) -> impl Iterator<Item = &'a Entrant> {
        self.entrants.iter().filter(|other| {
            let is_teammate = other.team.is_some() && other.team == entrant.team;
            other.id != entrant.id && !is_teammate
        })
    }

    /// Returns the opponents that `winner` is rewarded for: those who played a turn and rank below its own. There are
    /// none unless its moves scored more than making no move, so teammates and opponents cannot earn a reward for it.
    fn list_beaten_opponents<'a>(&'a self, winner: &'a Entrant, rules: &Arc<Rules>) -> Vec<&'a Entrant> {
        let ranking = self.rank_entrants();
        let find_rank =
            |entrant: &Entrant| ranking.iter().find(|ranked| ranked.entrant.id == entrant.id).map(|ranked| ranked.rank);
        let is_beaten =
            |opponent: &&Entrant| opponent.stage == TurnStage::Played && find_rank(opponent) > find_rank(winner);
        let has_own_result =
            !winner.run.moves.is_empty() && winner.run.score() > Turn::new(rules, self.arena).run_to_end().score();
        if has_own_result { self.iter_opponents(winner).filter(is_beaten).collect() } else { Vec::new() }
    }

    /// Returns an award for each entrant, winners first, with only `won` and `prize` set. A prize goes only to a
    /// human who played.
    fn allocate_prizes(&self, winners: &[&Entrant], payout: &Payout) -> Vec<PendingAward<'_>> {
        let mut awards: Vec<PendingAward<'_>> = Vec::new();
        for entrant in &self.entrants {
            let is_winner = winners.iter().any(|winner| winner.id == entrant.id);
            let share = if is_winner { payout.per_winner } else { payout.per_loser };
            let is_eligible = entrant.is_human() && entrant.stage == TurnStage::Played;
            let prize = if is_eligible { share } else { 0 };
            awards.push(PendingAward { entrant, award: Award { is_winner, prize, ..Award::default() } });
        }
        awards.sort_by_key(|pending| !pending.award.is_winner);
        awards
    }
}

impl TournamentManager {
    /// Returns how many more sponsor bonuses can be paid on `date`, across all profiles.
    pub fn count_remaining_sponsored_wins(&self, date: Date, rules: &Rules) -> i32 {
        let used_count = self.sponsored_win_counts.get(&date).copied().unwrap_or(0);
        (rules.tournaments.sponsored_wins_a_day - used_count).max(0)
    }

    /// Returns the sponsor bonus in coins if `entrant` wins `tournament` on `date` and outscores every opponent.
    pub fn compute_sponsor_offer(&self, tournament: &Tournament, entrant: &Entrant, date: Date, rules: &Rules) -> i64 {
        let opponents: Vec<&Entrant> = tournament.iter_opponents(entrant).collect();
        self.compute_sponsor_bonus(tournament.fee, entrant, &opponents, date, rules)
    }

    /// Returns a percentage of `fee` for each bot in `beaten_opponents`, increased by the streak of `winner`. It is 0 for
    /// a non-human, and once the limit of `date` is reached.
    fn compute_sponsor_bonus(
        &self,
        fee: i64,
        winner: &Entrant,
        beaten_opponents: &[&Entrant],
        date: Date,
        rules: &Rules,
    ) -> i64 {
        let Some(profile_id) = winner.profile_id() else { return 0 };
        if self.count_remaining_sponsored_wins(date, rules) == 0 {
            return 0;
        }
        let tournament_rules = &rules.tournaments;
        let mut sponsor_percent: i64 = 0;
        for opponent in beaten_opponents {
            if let Player::Bot(strength) = opponent.player {
                sponsor_percent += tournament_rules.bots[strength].sponsor_percent;
            }
        }
        let capped_streak = self.get_career(profile_id).streak.min(tournament_rules.longest_streak);
        let streak_multiplier_percent = PERCENT_SCALE + i64::from(capped_streak) * tournament_rules.streak_percent;
        fee * sponsor_percent * streak_multiplier_percent / (PERCENT_SCALE * PERCENT_SCALE)
    }

    /// Checks that the tournament has started and that every turn, including the bots', is over.
    pub fn check_payout(&self) -> Result<()> {
        self.require_started()?;
        require(
            self.is_awaiting_payout() && self.compute_bot_progress_permille() == PERMILLE_COMPLETE,
            GameError::TurnsLeft,
        )
    }

    /// Pays the prizes and rewards, and archives the open tournament. [`Self::check_payout`] must have passed.
    pub fn settle_tournament(&mut self, context: &mut TournamentContext<'_>) {
        let tournament = self.current_mut().clone();
        let winners = tournament.find_winners();
        let payout = tournament.compute_payout_for_winners(&winners);
        let awards = tournament.allocate_prizes(&winners, &payout);
        self.pay_prizes(&tournament, &awards, context);

        for mut pending in awards {
            if !tournament.is_friendly() {
                self.grant_rewards(&tournament, &mut pending, payout.outcome, context);
            }
            self.current_mut().entrant_mut(pending.entrant.id).award = Some(pending.award);
        }
        context.events.push(Event::TournamentFinished {
            tournament: tournament.id,
            outcome: payout.outcome,
            pool: tournament.prize_pool(),
        });
        self.archive_current(TournamentStage::Finished, context.wall_time);
    }

    /// Transfers each prize from the pool to its wallet, and the remainder to the house.
    ///
    /// The ledgers' own logging is muted meanwhile, so that the log has exactly one line per human entrant, even for
    /// a prize of 0.
    fn pay_prizes(
        &mut self,
        tournament: &Tournament,
        awards: &[PendingAward<'_>],
        context: &mut TournamentContext<'_>,
    ) {
        let subject = tournament.format_ledger_subject();
        let wall_time = context.wall_time;
        let was_logging_muted = self.ledger.is_logging_muted;
        let mut remaining_coins = tournament.prize_pool();
        let mut log_lines: Vec<String> = vec![format!("total {remaining_coins}")];

        self.ledger.is_logging_muted = true;
        for PendingAward { entrant, award } in awards {
            let Some(profile_id) = entrant.profile_id() else { continue };
            let wallet = &mut context.account_mut(profile_id).wallet;
            wallet.is_logging_muted = true;
            wallet.post_entry(wall_time, EntryKind::Prize, award.prize, &subject);
            wallet.is_logging_muted = was_logging_muted;
            let pool_subject = format!("{subject}, {}", entrant.name);
            self.ledger.post_entry(wall_time, EntryKind::PrizePaid, award.prize, &pool_subject);
            remaining_coins -= award.prize;

            let result_label = if award.is_winner { "winner" } else { "loser" };
            log_lines.push(format!("{result_label} {} {}", isolate_text(&entrant.name), award.prize));
        }
        self.ledger.post_entry(wall_time, EntryKind::HouseShare, remaining_coins, &subject);
        log_lines.push(format!("house {remaining_coins}"));
        self.ledger.is_logging_muted = was_logging_muted;

        if !was_logging_muted {
            for line in log_lines {
                log::info!(target: LOG_TARGET, "payout of {subject}: {line}");
            }
        }
    }

    /// Grants a human entrant's trophies, sponsor bonus and XP, records them in `pending`, and updates the career.
    fn grant_rewards(
        &mut self,
        tournament: &Tournament,
        pending: &mut PendingAward<'_>,
        outcome: TournamentOutcome,
        context: &mut TournamentContext<'_>,
    ) {
        let entrant = pending.entrant;
        let award = &mut pending.award;
        let Some(profile_id) = entrant.profile_id() else { return };
        let rules = context.rules;
        let mut career = self.get_career(profile_id);

        if award.is_winner {
            let beaten_opponents = tournament.list_beaten_opponents(entrant, rules);
            if !beaten_opponents.is_empty() {
                self.grant_win_rewards(tournament, entrant, &beaten_opponents, award, context);
                career.record_win();
            }
        } else if outcome != TournamentOutcome::Draw || entrant.stage == TurnStage::GaveUp {
            let lost_trophies = rules.tournaments.trophies.loss.min(career.trophies);
            award.trophies = -lost_trophies;
            career.streak = 0;
        }

        let previous_league = find_league(career.trophies, rules);
        career.trophies += award.trophies;
        let league = find_league(career.trophies, rules);
        if league > previous_league {
            context.events.push(Event::LeagueReached { name: entrant.name.clone(), league });
        }

        career.played_count += 1;
        career.fees += tournament.fee;
        career.prizes += award.prize;
        career.sponsor_bonuses += award.sponsor_bonus;
        if let Some(date) = tournament.daily_date
            && entrant.stage == TurnStage::Played
        {
            career.record_daily_score(date, entrant.run.score());
        }
        self.careers.insert(profile_id, career);
    }

    /// Grants the sponsor bonus and XP of `winner`, and records them and its trophies in `award`.
    ///
    /// A player can beat their own profiles in seconds. After `xp_wins_a_day` wins on a date, a win therefore gives no
    /// XP, and only its bots count toward its trophies.
    fn grant_win_rewards(
        &mut self,
        tournament: &Tournament,
        winner: &Entrant,
        beaten_opponents: &[&Entrant],
        award: &mut Award,
        context: &mut TournamentContext<'_>,
    ) {
        let Some(profile_id) = winner.profile_id() else { return };
        let rules = context.rules;
        let win_count = self.xp_win_counts.entry(context.date).or_default();
        *win_count = win_count.saturating_add(1);
        let is_within_limit = *win_count <= rules.tournaments.xp_wins_a_day;

        let counted_opponents = beaten_opponents.iter().filter(|opponent| is_within_limit || !opponent.is_human());
        award.trophies = compute_win_trophies(counted_opponents.map(|opponent| opponent.player), rules);
        award.trophies += claim_daily_trophies(tournament, profile_id, context);
        if !context.accounts[&profile_id].is_reward_eligible {
            return;
        }
        award.sponsor_bonus = self.compute_sponsor_bonus(tournament.fee, winner, beaten_opponents, context.date, rules);
        self.pay_sponsor_bonus(tournament, profile_id, award.sponsor_bonus, context);
        if is_within_limit {
            let account = context.account_mut(profile_id);
            let previous_xp = account.xp();
            account.add_xp(rules.tournaments.win_xp);
            award.xp = account.xp() - previous_xp;
        }
    }

    /// Credits `coins` to the wallet of `profile_id`. Only a positive bonus counts toward the date's limit.
    fn pay_sponsor_bonus(
        &mut self,
        tournament: &Tournament,
        profile_id: ProfileId,
        coins: i64,
        context: &mut TournamentContext<'_>,
    ) {
        let wall_time = context.wall_time;
        let wallet = &mut context.account_mut(profile_id).wallet;
        wallet.post_entry(wall_time, EntryKind::SponsorBonus, coins, &tournament.format_ledger_subject());
        if coins > 0 {
            *self.sponsored_win_counts.entry(context.date).or_default() += 1;
        }
    }
}

/// Returns the base trophies for a win plus those for each of `beaten_players`, or 0 if there are none.
fn compute_win_trophies(beaten_players: impl Iterator<Item = Player>, rules: &Rules) -> i64 {
    let tournament_rules = &rules.tournaments;
    let opponent_trophies = beaten_players.map(|player| match player {
        Player::Bot(strength) => tournament_rules.bots[strength].trophies,
        Player::Human(_) | Player::Ghost => tournament_rules.trophies.person_beaten,
    });
    let total: Option<i64> = opponent_trophies.reduce(|total, trophies| total + trophies);
    total.map_or(0, |total| tournament_rules.trophies.win + total)
}

/// Records a win of a daily challenge by `profile_id`. Returns the extra trophies for its first win of that date's
/// challenge, and otherwise 0.
fn claim_daily_trophies(tournament: &Tournament, profile_id: ProfileId, context: &mut TournamentContext<'_>) -> i64 {
    let Some(date) = tournament.daily_date else { return 0 };
    let paid_dates = &mut context.account_mut(profile_id).paid_dates;
    if paid_dates.has_paid(DAILY_CHALLENGE_REWARD_ID, date) {
        return 0;
    }
    paid_dates.record_payment(DAILY_CHALLENGE_REWARD_ID, date);
    context.rules.tournaments.trophies.daily
}
