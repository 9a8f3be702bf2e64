//! Distinguishes the zoos of one process.

use std::sync::atomic::{AtomicU64, Ordering};

/// Assigned when a zoo is created or loaded, and shared by its clones. It is never saved and never affects the
/// simulation: it is only a cache key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ZooInstanceId(u64);

impl ZooInstanceId {
    /// Returns an id that no earlier call in this process has returned.
    pub(super) fn allocate_next() -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self(NEXT_ID.fetch_add(1, Ordering::Relaxed))
    }
}
