//! Buffers log lines for hosts that cannot install a Rust logger. Hosts poll, so no callback runs under a lock.

use std::collections::VecDeque;

use log::{LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;

use crate::model::define_enum;

/// Beyond this count, the oldest lines are dropped.
const MAX_LINE_COUNT: usize = 4096;

define_enum! {
    /// The verbosity of the log.
    LogLevel {
        /// Logs nothing.
        Off,
        /// Logs every purchase, refund and reward, and the totals of each game day.
        Info,
        /// Also logs each ticket, sale, meal and wage.
        Debug,
    }
}

struct LogBuffer {
    lines: Mutex<VecDeque<String>>,
}

static LOG_BUFFER: LogBuffer = LogBuffer { lines: Mutex::new(VecDeque::new()) };

impl Log for LogBuffer {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("isozoo")
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            let mut lines = self.lines.lock();
            if lines.len() == MAX_LINE_COUNT {
                lines.pop_front();
            }
            lines.push_back(record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// Sets the process's log level, and installs the buffer unless the process already has a logger.
pub(crate) fn set_log_level(level: LogLevel) {
    let _ = log::set_logger(&LOG_BUFFER);
    log::set_max_level(match level {
        LogLevel::Off => LevelFilter::Off,
        LogLevel::Info => LevelFilter::Info,
        LogLevel::Debug => LevelFilter::Debug,
    });
}

/// Empties the buffer, and returns its lines, oldest first.
pub(crate) fn take_log_lines() -> Vec<String> {
    LOG_BUFFER.lines.lock().drain(..).collect()
}
