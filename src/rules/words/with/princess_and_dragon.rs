//! The fairy tells two like followers on one spot apart.

pub use crate::expansions::princess_and_dragon::fairy_serves;
