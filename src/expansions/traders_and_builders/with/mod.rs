//! Traders & Builders' rules about single other expansions.

pub mod ferries;
pub mod plague;
