//! Playing scenarios and judging them.

mod diagnostic;
mod driver;
mod picture;
mod play;
mod random;
mod scribe;
mod setup;
mod snapshot;
mod transcript;
mod verdict;

pub use diagnostic::Diagnostic;
pub use picture::{Picture, Piece, PieceKind};
pub use random::{Player, Strategy};
pub use scribe::{Preamble, Scribe};
pub use snapshot::{snapshot, snapshot_names};
pub use transcript::{Beat, BeatKind, Detail, Transcript};
pub use verdict::{Judge, Status, Verdict};
