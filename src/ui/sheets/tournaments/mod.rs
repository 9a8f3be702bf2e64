//! The sheets about tournaments.

mod components;
pub mod details;
pub mod hub;
mod lobby;
pub mod records;
mod standings;
pub mod status;
