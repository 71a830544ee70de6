//! Playing scenarios and judging them.

mod caveats;
mod diagnostic;
pub mod driver;
mod expect;
mod file_report;
mod known_failure;
mod picture;
mod play;
mod preamble;
mod recorder;
pub mod setup;
mod snapshot;
mod transcript;
mod verdict;

pub use caveats::Caveats;
pub use diagnostic::Diagnostic;
#[cfg(any(test, feature = "web"))]
pub use expect::expect;
pub use file_report::{FileReport, Summary};
pub use picture::{Picture, Piece, PieceKind};
pub use play::{Play, RefusedStep, cells_of};
pub use preamble::Preamble;
pub use recorder::{END_GAME, Recorder, block_of, line_of};
#[cfg(feature = "cli")]
pub use snapshot::snapshot_source;
pub use snapshot::{Mismatch, mismatch, snapshot, snapshot_names};
pub use transcript::{Detail, LeadUp, LineRecord, RecordKind, Transcript};
pub use verdict::{Judge, Status, Verdict};
