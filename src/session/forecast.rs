//! Thread-safe access to a running forecast.

use std::sync::Arc;

use parking_lot::Mutex;

use super::GameHandle;
use crate::model::{Command, GameError, Result, catch_panic, require};
use crate::zoo::insight::{ForecastResult, Forecaster};

/// The work of one step, in visitor decisions. It takes a few milliseconds on a phone.
const STEP_EFFORT: i64 = 10_000;

/// A forecaster behind a lock. It simulates copies of the zoo, so it never holds the game's lock.
pub(crate) struct ForecastHandle {
    forecaster: Mutex<Forecaster>,
}

/// The state of a forecast after a step.
#[derive(Debug, Clone, PartialEq, uniffi::Record)]
pub struct ForecastProgress {
    /// The progress, from 0 to 1000.
    pub permille: i32,
    /// The result, once the forecast has finished.
    pub result: Option<ForecastResult>,
}

impl GameHandle {
    /// Starts a forecast of the effect of `command` on the visible zoo.
    pub fn start_forecast(&self, command: Command) -> Result<Arc<ForecastHandle>> {
        self.read_world(|world| {
            require(world.clock.is_caught_up(), GameError::CatchingUp)?;
            world.require_level_for(&command)?;
            let forecaster = Forecaster::new(world.visible_zoo(), &command)?;
            Ok(Arc::new(ForecastHandle { forecaster: Mutex::new(forecaster) }))
        })
    }
}

impl ForecastHandle {
    /// Runs at most [`STEP_EFFORT`] of the forecast.
    pub fn run_step(&self) -> Result<ForecastProgress> {
        let mut forecaster = self.forecaster.lock();
        catch_panic(|| {
            let result = forecaster.run_slice(STEP_EFFORT);
            Ok(ForecastProgress { permille: forecaster.progress_permille(), result })
        })
    }

    /// Runs the remaining steps.
    pub fn run_to_completion(&self) -> Result<ForecastResult> {
        loop {
            if let Some(result) = self.run_step()?.result {
                return Ok(result);
            }
        }
    }
}
