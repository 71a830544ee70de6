//! The Messages' rulings about single other expansions.

pub mod inns_and_cathedrals;
