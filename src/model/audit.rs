//! The result of checking the game's state against its invariants.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::{AnimalId, EnclosureId, ProfileId, StaffId};

/// The valid values of a saved counter. The limit leaves capacity to increment it without overflow.
pub(crate) const COUNTER_RANGE: RangeInclusive<i32> = 0..=(1 << 30) - 1;

pub(crate) type AuditResult = Result<(), AuditError>;

/// The object that an audit checks, with its id where it has one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum AuditSubject {
    Animal(AnimalId),
    Clock,
    Crowd,
    Enclosure(EnclosureId),
    Journal,
    Ledger,
    Membership,
    Profile(ProfileId),
    Save,
    /// The shop with this slot index.
    Shop(usize),
    Staff(StaffId),
    TimerWheel,
    Tournaments,
    /// The visitor with this index in the crowd.
    Visitor(usize),
    Zoo,
}

/// A violated invariant. The message is for developers, and is not localized.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{subject}: {property} is {value}, expected {expected}")]
pub(crate) struct AuditError {
    subject: AuditSubject,
    property: String,
    value: String,
    expected: String,
}

impl AuditSubject {
    /// Returns the error for a `property` of this subject that has `value` instead of `expected`.
    #[cold]
    pub fn build_error(self, property: impl Display, value: impl Display, expected: impl Display) -> AuditError {
        AuditError {
            subject: self,
            property: property.to_string(),
            value: value.to_string(),
            expected: expected.to_string(),
        }
    }

    /// Fails unless `value` equals `expected`.
    pub fn check_equal<T: PartialEq + Display>(self, property: impl Display, value: T, expected: T) -> AuditResult {
        if value == expected { Ok(()) } else { Err(self.build_error(property, value, expected)) }
    }

    /// Fails if `value` is less than `minimum`.
    pub fn check_minimum<T: PartialOrd + Display>(self, property: impl Display, value: T, minimum: T) -> AuditResult {
        if value >= minimum { Ok(()) } else { Err(self.build_error(property, value, format!("at least {minimum}"))) }
    }

    /// Fails unless `range` contains `value`.
    pub fn check_range<T: PartialOrd + Display>(
        self,
        property: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> AuditResult {
        if range.contains(&value) {
            return Ok(());
        }
        Err(self.build_error(property, value, format!("{} to {}", range.start(), range.end())))
    }

    /// Fails unless `name` is a valid name for an animal or a profile.
    pub fn check_name(self, name: &str) -> AuditResult {
        match super::validate_name(name) {
            Ok(_) => Ok(()),
            Err(_) => Err(self.build_error("name", format!("{:?}", super::truncate_for_error(name)), "a valid name")),
        }
    }
}

impl Display for AuditSubject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Animal(id) => write!(formatter, "animal {id}"),
            Self::Clock => formatter.write_str("clock"),
            Self::Crowd => formatter.write_str("crowd"),
            Self::Enclosure(id) => write!(formatter, "enclosure {id}"),
            Self::Journal => formatter.write_str("journal"),
            Self::Ledger => formatter.write_str("ledger"),
            Self::Membership => formatter.write_str("membership"),
            Self::Profile(id) => write!(formatter, "profile {id}"),
            Self::Save => formatter.write_str("save"),
            Self::Shop(index) => write!(formatter, "shop {index}"),
            Self::Staff(id) => write!(formatter, "employee {id}"),
            Self::TimerWheel => formatter.write_str("timer wheel"),
            Self::Tournaments => formatter.write_str("tournaments"),
            Self::Visitor(index) => write!(formatter, "visitor {index}"),
            Self::Zoo => formatter.write_str("zoo"),
        }
    }
}
