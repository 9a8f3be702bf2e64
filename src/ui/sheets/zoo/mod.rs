//! The sheets about the zoo.

pub mod adviser;
pub mod animals;
pub mod building;
pub mod enclosures;
pub mod forecast;
pub mod gate;
pub mod heat_maps;
pub mod land;
pub mod objects;
pub mod shops;
pub mod species;
pub mod staff;
pub mod visitors;
