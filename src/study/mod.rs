//! Questions that take many plays: audit, compare, disagree and simulate, and the computer players.

mod audit;
mod compare;
mod disagree;
mod effects;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command starts an engine"))]
mod engine_games;
mod findings;
mod players;
pub mod signature;
mod simulate;
mod statistics;

pub use audit::{Audited, audit, other_readings};
pub use compare::{Difference, Outcome, compare, disputed, refusal};
pub use disagree::{Search, Searched};
pub use effects::{Change, Effects, MIN_PAIRS, WinnerChange};
pub use engine_games::{EngineGames, Found};
pub use findings::{Findings, Measure, Totals};
pub use players::{Deck, Player, Strategy, Table};
pub use simulate::{Played, Simulation, uses_for};
pub use statistics::{Estimate, Histogram, Sample};
