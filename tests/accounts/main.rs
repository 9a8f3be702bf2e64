//! Tests of profiles, VIP, passes and cosmetics, through the public API.

mod support;

mod clocks;
mod cosmetics;
mod daily;
mod goals;
mod passes;
mod profiles;
mod properties;
mod renewals;
mod stores;
mod time_properties;
