//! Instants on the game's three clocks, each stored and exported as `i64` milliseconds.
//!
//! A duration is a plain `i64` whose name ends in `_ms`. An instant plus or minus a duration is an instant, and the
//! difference of two instants on the same clock is a duration.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// Declares a transparent `i64` newtype with instant arithmetic.
macro_rules! define_instant {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(i64);

        impl $name {
            /// The clock's origin.
            pub const ZERO: Self = Self(0);

            /// Returns the instant `offset_ms` after the clock's origin.
            #[inline]
            pub const fn from_ms(offset_ms: i64) -> Self {
                Self(offset_ms)
            }

            /// Returns the milliseconds since the clock's origin.
            #[inline]
            pub const fn as_ms(self) -> i64 {
                self.0
            }
        }

        impl Add<i64> for $name {
            type Output = Self;

            #[inline]
            fn add(self, duration_ms: i64) -> Self {
                Self(self.0 + duration_ms)
            }
        }

        impl AddAssign<i64> for $name {
            #[inline]
            fn add_assign(&mut self, duration_ms: i64) {
                self.0 += duration_ms;
            }
        }

        impl Sub<i64> for $name {
            type Output = Self;

            #[inline]
            fn sub(self, duration_ms: i64) -> Self {
                Self(self.0 - duration_ms)
            }
        }

        impl Sub for $name {
            type Output = i64;

            #[inline]
            fn sub(self, earlier: Self) -> i64 {
                self.0 - earlier.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

define_instant! {
    /// An instant of one zoo's simulation, from 08:00 on day 0. It does not advance while the zoo sleeps.
    ZooTime
}

define_instant! {
    /// An instant of monotonic real time, from the creation of the game. Clock adjustments do not affect it.
    ElapsedTime
}

define_instant! {
    /// An instant of the wall clock, from 1970-01-01 00:00 UTC.
    UnixTime
}

/// 2020-01-01 00:00 UTC. An earlier time precedes every release, and is the default value of a clock that lost power.
pub(crate) const EARLIEST_PLAUSIBLE_TIME: UnixTime = UnixTime(1_577_836_800_000);

impl ElapsedTime {
    /// A deadline that is never reached.
    pub const MAX: Self = Self(i64::MAX);
}
