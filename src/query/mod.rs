//! Read-only queries, which copy game state into exported records.
//!
//! A record's `from_*` constructor builds one record. A `list_*` function builds one for each object, and a `find_*`
//! function looks its object up first.

mod animals;
mod finances;
mod land;
mod membership;
mod profiles;
mod progress;
mod shops;
mod species;
mod staff;
mod status;
mod tournaments;
mod visitors;

pub use animals::{AnimalFigures, EnclosureFigures};
pub(crate) use animals::{find_animal, find_enclosure, list_animals, list_enclosures};
pub use finances::{Book, History, HistoryEntry, KindTotal};
pub(crate) use finances::{build_history, build_wallet_history, compute_zoo_value};
pub use land::{HeatCell, HeatLayer, LandFigures, Occupant, TileFigures};
pub(crate) use land::{build_heat_map, list_tiles};
pub use membership::{MembershipFigures, PassFigures, TierFigures, VipBenefits, VipStatus};
pub(crate) use membership::{decode_vip_status, encode_vip_status};
pub(crate) use profiles::list_profiles;
pub use profiles::{CosmeticFigures, ProfileFigures};
pub(crate) use progress::list_research_topics;
pub use progress::{GoalFigures, ProgressFigures, TopicFigures, TopicState};
pub use shops::{ActiveModifier, ShopFigures, ShopState, ShopStats};
pub(crate) use shops::{find_shop, list_shops};
pub(crate) use species::list_album_pages;
pub use species::{AlbumPage, SpeciesFacts};
pub(crate) use staff::list_staff;
pub use staff::{Duty, StaffFigures};
pub(crate) use status::audit_world;
pub use status::{Status, Workload};
pub use tournaments::{
    ArenaFigures, CareerFigures, ChallengeFigures, DailyChallenge, EntrantFigures, EntrantStanding, LeagueFigures,
    PoolAccounts, Prospect, ProvenRun, Ranking, Rival, TeamFigures, TournamentFigures, TournamentOptions, TurnFigures,
};
pub(crate) use tournaments::{find_latest_tournament, list_past_tournaments, verify_challenge_code};
pub use visitors::{Activity, Thought, VisitorFigures};
pub(crate) use visitors::{find_visitor, list_visitors};
