//! The Festival's rulings about single other expansions.

pub mod abbot;
pub mod phantom;
