//! Ranks entrants and determines the winners. Of two equal scores, the one reached earlier ranks higher.

use std::cmp::{Ordering, Reverse};

use super::turn::RankKey;
use super::{Entrant, Payout, Tournament};
use crate::model::{Team, TournamentMode, TurnStage};

/// A second that is after the end of any turn.
const END_OF_TURN: usize = usize::MAX;
/// A team's mean score is multiplied by this, so that integer division causes no false ties.
const TEAM_SCORE_SCALE: i64 = 1000;

/// An entrant whose turn is over, with its rank.
pub(crate) struct RankedEntrant<'tournament> {
    pub entrant: &'tournament Entrant,
    /// Starts at 1. Tied entrants share a rank.
    pub rank: i32,
    /// In last survivor mode, the second at which the entrant was eliminated.
    pub elimination_second: Option<usize>,
}

impl Entrant {
    /// Returns the rank key after `seconds`. An entrant who has not played has `None`, which sorts below any key.
    fn compute_rank_key(&self, seconds: usize) -> Option<RankKey> {
        (self.stage == TurnStage::Played).then(|| self.run.compute_rank_key(seconds))
    }
}

impl RankedEntrant<'_> {
    fn is_eliminated(&self) -> bool {
        self.elimination_second.is_some()
    }

    /// Returns a key that orders by survival time, and then by the rank key at that time. Greater is better.
    fn compute_sort_key(&self) -> (usize, Option<RankKey>) {
        let survived_seconds = self.elimination_second.unwrap_or(END_OF_TURN);
        (survived_seconds, self.entrant.compute_rank_key(survived_seconds))
    }
}

impl Tournament {
    /// Returns the seconds at which an entrant is eliminated, evenly spaced up to `turn_seconds`. The list is empty
    /// unless the mode is last survivor.
    pub fn list_elimination_seconds(&self, turn_seconds: usize) -> Vec<usize> {
        if self.mode != TournamentMode::LastSurvivor {
            return Vec::new();
        }
        let round_count = self.entrants.len().saturating_sub(1);
        (1..=round_count).map(|round| turn_seconds * round / round_count).collect()
    }

    /// Returns the duration of the recorded turns, or `None` if there are none. The current rules may specify another.
    pub fn find_recorded_turn_seconds(&self) -> Option<usize> {
        self.entrants.iter().map(|entrant| entrant.run.scores.len()).max().filter(|&seconds| seconds > 0)
    }

    /// Returns the entrants whose turn is over, best first. Eliminations apply only once every turn is over, because
    /// a later turn may have the lowest score.
    pub fn rank_entrants(&self) -> Vec<RankedEntrant<'_>> {
        let mut ranking: Vec<RankedEntrant<'_>> = self
            .entrants
            .iter()
            .filter(|entrant| entrant.is_turn_over())
            .map(|entrant| RankedEntrant { entrant, rank: 0, elimination_second: None })
            .collect();
        if ranking.len() == self.entrants.len() {
            let turn_seconds = self.find_recorded_turn_seconds().unwrap_or(0);
            for second in self.list_elimination_seconds(turn_seconds) {
                eliminate_lowest(&mut ranking, second);
            }
        }
        let sort_keys: Vec<_> = ranking.iter().map(RankedEntrant::compute_sort_key).collect();
        for (ranked, sort_key) in ranking.iter_mut().zip(&sort_keys) {
            let better_count = sort_keys.iter().filter(|&other_key| other_key > sort_key).count();
            ranked.rank = 1 + better_count as i32;
        }
        ranking.sort_by_key(|ranked| ranked.rank);
        ranking
    }

    /// Returns the mean score of `team` in thousandths, and the latest second at which a member reached its final
    /// score. A member who has not played counts as 0. Returns `None` if no member has played.
    pub fn compute_team_rank_key(&self, team: Team) -> Option<RankKey> {
        let mut total_score: i64 = 0;
        let mut latest_second: Option<usize> = None;
        for member in self.iter_team_members(team) {
            if let Some((score, Reverse(second))) = member.compute_rank_key(END_OF_TURN) {
                total_score += score;
                latest_second = latest_second.max(Some(second));
            }
        }
        let latest_second = latest_second?;
        let mean_score = total_score * TEAM_SCORE_SCALE / i64::from(self.count_team_entrants(team));
        Some((mean_score, Reverse(latest_second)))
    }

    /// Returns the winners, once every turn is over. An entrant who gave up is never one. An empty list is a draw.
    pub fn find_winners(&self) -> Vec<&Entrant> {
        let mut winners =
            if self.mode == TournamentMode::Teams { self.find_winning_team() } else { self.find_individual_winners() };
        winners.retain(|winner| winner.stage == TurnStage::Played);
        winners
    }

    /// Returns the members of the team with the greater rank key, or none if the keys are equal.
    fn find_winning_team(&self) -> Vec<&Entrant> {
        let red_key = self.compute_team_rank_key(Team::Red);
        let blue_key = self.compute_team_rank_key(Team::Blue);
        match red_key.cmp(&blue_key) {
            Ordering::Greater => self.iter_team_members(Team::Red).collect(),
            Ordering::Less => self.iter_team_members(Team::Blue).collect(),
            Ordering::Equal => Vec::new(),
        }
    }

    /// Returns the entrants of rank 1, or none if every entrant has that rank.
    fn find_individual_winners(&self) -> Vec<&Entrant> {
        let leaders: Vec<&Entrant> =
            self.rank_entrants().iter().filter(|ranked| ranked.rank == 1).map(|ranked| ranked.entrant).collect();
        let is_draw = leaders.len() == self.entrants.len();
        if is_draw { Vec::new() } else { leaders }
    }

    /// Returns the division of the prize pool if `winners` win. An empty `winners` is a draw.
    pub fn compute_payout_for_winners(&self, winners: &[&Entrant]) -> Payout {
        let human_count = self.iter_human_entrants().count() as i32;
        if winners.is_empty() {
            return Payout::compute_draw_shares(self.prize_pool(), human_count);
        }
        let winner_count = winners.iter().filter(|winner| winner.is_human()).count() as i32;
        Payout::compute_shares(self.prize_pool(), winner_count, human_count - winner_count)
    }
}

/// Eliminates all survivors with the lowest rank key at `second`, unless every survivor has that key.
fn eliminate_lowest(ranking: &mut [RankedEntrant<'_>], second: usize) {
    let survivors = ranking.iter().filter(|ranked| !ranked.is_eliminated());
    let rank_keys = survivors.map(|ranked| ranked.entrant.compute_rank_key(second));
    let Some(lowest_key) = rank_keys.clone().min() else { return };
    if rank_keys.max() == Some(lowest_key) {
        return;
    }
    for ranked in ranking {
        if !ranked.is_eliminated() && ranked.entrant.compute_rank_key(second) == lowest_key {
            ranked.elimination_second = Some(second);
        }
    }
}
