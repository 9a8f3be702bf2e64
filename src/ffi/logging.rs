//! The log, for hosts that cannot install a Rust logger.

use crate::model::Result;
use crate::session::{self, LogLevel};

/// Buffers the process's log lines up to `level` for `take_log`. A Rust host that has installed its own logger
/// keeps it, and receives the lines there.
#[uniffi::export]
pub fn record_log(level: LogLevel) -> Result<()> {
    session::set_log_level(level);
    Ok(())
}

/// Returns the lines logged since the last call, oldest first. Only the last 4,096 are kept.
#[uniffi::export]
pub fn take_log() -> Result<Vec<String>> {
    Ok(session::take_log_lines())
}
