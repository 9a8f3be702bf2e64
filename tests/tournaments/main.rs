//! Tests of tournaments through the public API.

mod bots;
mod challenge_codes;
mod code_messages;
mod code_versions;
mod fairness;
mod fault_injection;
mod late_commands;
mod lobby;
mod modes;
mod names;
mod payouts;
mod rewards;
mod script;
mod support;
mod turns;
