//! Analyses for the player: heat maps, the adviser and the forecast.

mod adviser;
mod diagnosis;
mod forecast;
mod heat;
mod obstacles;
mod placement;
mod reachability;

pub use adviser::{Advice, Problem};
pub(crate) use forecast::Forecaster;
pub use forecast::{Estimate, ForecastResult};
pub(crate) use heat::HeatSamples;
pub(crate) use obstacles::Obstacle;
