//! The Princess & the Dragon's rules about single other expansions.

pub mod big_top;
pub mod count;
pub mod covid;
pub mod monasteries;
