//! All that a client asks for: a suite in memory, and an analysis of one text. Clients bring the files and the threads.

mod analysis;
pub mod audit;
pub mod casebook;
pub mod compare;
pub mod disagree;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command starts an engine"))]
pub mod engine;
mod error;
pub mod example;
pub mod explain;
mod filter;
mod hover;
mod keywords;
pub mod listings;
pub mod names;
mod output;
#[cfg(feature = "cli")]
pub mod page;
mod position;
pub mod rule_sets;
pub mod search;
pub mod simulate;
pub mod snapshots;
pub mod starter;
pub mod steps;
mod suite;
pub mod words;

pub use crate::executor::Executor;
pub use analysis::{Analysis, format_file};
pub use error::JobError;
pub use filter::Filter;
pub use output::{Output, Style};
pub use suite::{Suite, SuiteFile};
