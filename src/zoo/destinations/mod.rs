//! The places that visitors walk to: their kinds, their weights in a decision, and what happens on arrival.

mod arrival;
mod kinds;
mod nearby;
mod weights;

pub(crate) use kinds::Destination;
pub(super) use kinds::{CANDIDATE_COUNT, DestinationKind, compute_candidate_weights};
pub(super) use nearby::{Candidate, MAX_PROXIMITY, NearbyDestinations};
pub(super) use weights::{DestinationWeights, WeightContext};
