//! Boards and tiles as SVG, drawn from a tile's parts, so that any tile has a picture.
//!
//! Only presentation attributes are used, no style sheet, so the same markup serves a file, a web page and a PNG.

mod art;
mod block;
mod board;
mod chart;
mod cut;
mod defs;
mod face;
mod geometry;
mod ground;
#[cfg(any(test, feature = "web"))]
mod live;
mod outline;
mod pieces;
mod plan;
mod players;
mod room;
mod scenarios;
mod sheet;
mod slideshow;
mod spots;
mod strokes;
mod text;
mod tiles;

pub use board::Frame;
pub use chart::{Bar, Chart, Section};
pub use defs::Defs;
#[cfg(any(test, feature = "web"))]
pub use live::{LivePiece, LiveTile, live_pieces, thumbnail};
pub use players::PlayerStyles;
pub use scenarios::{scenarios, scene, table};
pub use slideshow::Slideshow;
pub use tiles::{TileCard, tiles};

const INK: &str = "#3a2f25";
const FAINT_INK: &str = "#6f6555";
const PAPER: &str = "#fbf8f0";
/// What everything in a picture inherits.
const PEN: &str = r##"stroke="#3a2f25" stroke-linejoin="round" stroke-linecap="round" font-family="'DejaVu Sans',Verdana,sans-serif""##;
