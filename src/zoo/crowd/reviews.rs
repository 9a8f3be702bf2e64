//! The satisfaction of departed visitors.

use serde::{Deserialize, Serialize};

use super::Visitor;
use crate::model::{Cause, Counts, Explained};
use crate::zoo::{MAX_SCORE, Zoo};

/// The weight of a review on the day that it is added.
const INITIAL_REVIEW_WEIGHT: i64 = 256;
/// Decay stops below this total weight, so that a zoo with no visitors keeps its last mean.
const MIN_DECAYING_WEIGHT: i64 = 4 * INITIAL_REVIEW_WEIGHT;

/// An exponentially weighted mean of satisfaction by cause, and unweighted lifetime totals.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Reviews {
    #[serde(rename = "weight")]
    total_weight: i64,
    #[serde(rename = "causes")]
    weighted_sums: Counts<Cause>,
    #[serde(rename = "count")]
    pub lifetime_count: i64,
    #[serde(rename = "points")]
    pub lifetime_satisfaction: i64,
}

impl Reviews {
    pub(super) fn add_review(&mut self, visitor: &Visitor) {
        self.total_weight += INITIAL_REVIEW_WEIGHT;
        self.lifetime_count += 1;
        self.lifetime_satisfaction += i64::from(visitor.satisfaction);
        for (cause, amount) in visitor.iter_satisfaction_parts() {
            self.weighted_sums[cause] += amount * INITIAL_REVIEW_WEIGHT;
        }
    }

    /// Halves the weight of every review. Runs daily.
    pub fn decay_weights(&mut self) {
        if self.total_weight >= MIN_DECAYING_WEIGHT {
            self.total_weight /= 2;
            for sum in self.weighted_sums.values_mut() {
                *sum /= 2;
            }
        }
    }

    /// Returns the weighted mean with its causes, or `initial_satisfaction` if there are no reviews.
    fn explain_mean(&self, initial_satisfaction: i32) -> Explained {
        if self.total_weight == 0 {
            return Explained::from_clamped_parts(0..=MAX_SCORE.into(), [(Cause::Base, initial_satisfaction.into())]);
        }
        let to_rounded_mean = |sum: i64| (2 * sum + self.total_weight).div_euclid(2 * self.total_weight);
        let parts = self.weighted_sums.iter_nonzero().map(|(cause, sum)| (cause, to_rounded_mean(sum)));
        Explained::from_total(to_rounded_mean(self.weighted_sums.values().sum()), Cause::Rounding, parts)
    }
}

impl Zoo {
    /// Returns the mean satisfaction of recently departed visitors, from 0 to 100, with its causes.
    pub fn explain_satisfaction(&self) -> Explained {
        self.reviews.explain_mean(self.rules.mood.start)
    }
}
