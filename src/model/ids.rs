//! Typed ids. Each is stored and exported as its `i32`.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Declares a transparent `i32` newtype.
macro_rules! define_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(i32);

        impl $name {
            /// Wraps `value` without checking that the id exists.
            pub const fn new(value: i32) -> Self {
                Self(value)
            }

            /// Returns the integer that commands, events and records carry.
            pub const fn get(self) -> i32 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

define_id! {
    /// Identifies an animal within one zoo.
    AnimalId
}

define_id! {
    /// Identifies an enclosure within one zoo.
    EnclosureId
}

define_id! {
    /// Identifies an employee within one zoo.
    StaffId
}

define_id! {
    /// Identifies a profile within one save. Ids start at 1 and are never reused.
    ProfileId
}

define_id! {
    /// Identifies an entrant within one tournament. Ids start at 1 and increase in joining order.
    EntrantId
}
