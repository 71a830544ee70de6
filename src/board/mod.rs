//! Cells, tiles, their parts, and the features that the parts join into. Geometry only: no player is known here.

mod cell;
mod compass;
mod features;
mod fields;
mod frontier;
mod grid;
mod kind;
mod layout;
mod marking;
mod notation;
mod shape;
mod sketch;
mod terrain;
mod tile;
mod triangle;

pub use cell::{Cell, Side};
pub use compass::Halves;
pub use features::PartId;
pub use kind::{Building, CITY, CORNER, Claim, FIELD, Host, Kind, Mark, RIVER, ROAD, Ring, RoadEnd};
pub use layout::{Board, TileId};
pub use notation::Notation;
pub use shape::Part;
pub use sketch::{FieldSketch, Sketch, SketchError};
pub use terrain::Terrain;
pub use tile::Tile;
