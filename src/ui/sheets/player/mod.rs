//! The sheets about the player: progress, finances, cosmetics and membership.

pub mod cosmetics;
pub mod finances;
pub mod goals;
pub mod pass;
pub mod profiles;
pub mod research;
pub mod vip;
