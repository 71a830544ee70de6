//! Scenarios as plain data, and the protocol by which another engine plays them.

mod answers;
pub mod data;
mod engine;
mod export;
mod known_failures;
mod native;
mod pieces;
mod questions;
mod referee;
mod script;
mod statements;

pub use answers::Answer;
pub use engine::{Abilities, Adapter, Connection, Engine, Hello};
pub use export::{Export, ExportedScenario, SCHEMA};
pub use known_failures::KnownFailures;
pub use native::Native;
pub use pieces::{cell_at, position, upright};
pub use referee::{Referee, Refereed, rule_line};
pub use script::{Entry, Script, draw};
