//! The Tower's rules about single other expansions.

pub mod count;
pub mod phantom;
