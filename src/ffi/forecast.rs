//! Forecasts of a command's effect.

use std::sync::Arc;

use super::Game;
use crate::model::{Command, Result};
use crate::session::{ForecastHandle, ForecastProgress};
use crate::zoo::insight::ForecastResult;

/// A running forecast. It simulates copies of the zoo, so the game can continue.
#[derive(uniffi::Object)]
pub struct Forecast {
    handle: Arc<ForecastHandle>,
}

#[uniffi::export]
impl Game {
    /// Starts a forecast of the effect of `command` on the zoo over the next game day.
    ///
    /// Fails with `CatchingUp`, or with the command's validation error other than `InsufficientFunds`.
    pub fn forecast(&self, command: Command) -> Result<Arc<Forecast>> {
        self.handle.start_forecast(command).map(|handle| Arc::new(Forecast { handle }))
    }
}

#[uniffi::export]
impl Forecast {
    /// Runs the forecast for at most a few milliseconds, and returns its progress.
    pub fn step(&self) -> Result<ForecastProgress> {
        self.handle.run_step()
    }

    /// Runs the forecast to its end, and returns its result.
    pub fn finish(&self) -> Result<ForecastResult> {
        self.handle.run_to_completion()
    }
}
