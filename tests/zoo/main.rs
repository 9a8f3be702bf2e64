//! Tests of the zoo simulation, its ledger, its clock and its save, through the public API.

mod support;

mod adviser;
mod animals;
mod breeding;
mod building;
mod coins;
mod events;
mod faults;
mod forecast;
mod obstacles;
mod pacing;
mod progress;
mod properties;
mod round_trips;
mod rules;
mod shop_demand;
mod shops;
mod slots;
mod staff;
mod time;
mod undo;
mod visitors;
