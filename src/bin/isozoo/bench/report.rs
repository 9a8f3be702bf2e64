//! The results of a benchmark run.

use std::time::Duration;

use serde_json::{Map, Value};

/// Metrics by key. The keys are part of the output of `bench --json`.
#[derive(Default)]
pub struct Report {
    pub metrics: Map<String, Value>,
}

impl Report {
    pub fn add_count(&mut self, key: &str, count: i64) {
        self.metrics.insert(key.to_owned(), count.into());
    }

    /// Adds `value` rounded to two decimal places.
    pub fn add_decimal(&mut self, key: &str, value: f64) {
        let rounded_value = (value * 100.0).round() / 100.0;
        self.metrics.insert(key.to_owned(), rounded_value.into());
    }

    pub fn add_milliseconds(&mut self, key: &str, duration: Duration) {
        self.add_decimal(key, duration.as_secs_f64() * 1e3);
    }

    pub fn add_microseconds(&mut self, key: &str, duration: Duration) {
        self.add_decimal(key, duration.as_secs_f64() * 1e6);
    }
}
