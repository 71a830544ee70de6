//! COVID-19's rulings about single other expansions.

pub mod abbey_and_mayor;
pub mod bridges_castles_and_bazaars;
pub mod princess_and_dragon;
pub mod river;
pub mod tower;
