//! Converts panics into errors, so that none unwinds into the host app.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{GameError, Result};

/// Returns the result of `operation`, or `Internal` with the panic message if it panics.
pub(crate) fn catch_panic<T>(operation: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(operation)).unwrap_or_else(|payload| Err(build_internal_error(&*payload)))
}

#[cold]
fn build_internal_error(payload: &(dyn Any + Send)) -> GameError {
    let formatted_message = payload.downcast_ref::<String>().map(String::as_str);
    let literal_message = payload.downcast_ref::<&str>().copied();
    let message = formatted_message.or(literal_message).unwrap_or("panic with a non-string payload");
    GameError::Internal { detail: message.to_owned() }
}

impl GameError {
    /// Converts `Internal` to `SaveDamaged`, for a panic caused by a file's contents. Other errors are unchanged.
    pub(crate) fn into_save_damaged(self) -> Self {
        if let Self::Internal { detail } = self { Self::SaveDamaged { detail } } else { self }
    }
}
