//! Results for people, for scripts and for CI. A module for each format or report.

pub mod diagnostic;
pub mod diff;
pub mod differences;
pub mod example;
pub mod expansions;
pub mod github;
pub mod json;
pub mod junit;
pub mod markup;
pub mod overridden;
#[cfg(feature = "cli")]
pub mod page;
pub mod rulings;
pub mod simulation;
pub mod story;
pub mod terminal;
pub mod tiles;
