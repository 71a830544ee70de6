//! The Messages' rulings about single other expansions.

pub mod inns_and_cathedrals;
pub mod princess_and_dragon;
pub mod tower;
