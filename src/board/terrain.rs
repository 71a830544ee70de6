//! What the edges of a tile show, and which of them match.

use super::{CITY, CORNER, FIELD, Halves, Kind, RIVER, ROAD, Side};

/// What an edge shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Field,
    Road,
    City,
    Water,
    /// Fits any edge, and ends whatever meets it.
    Wall,
    /// One of the two edges that a triangle lacks.
    Gap,
}

impl Terrain {
    pub const ALL: [Terrain; 6] =
        [Terrain::Field, Terrain::Road, Terrain::City, Terrain::Water, Terrain::Wall, Terrain::Gap];

    pub fn letter(self) -> char {
        ['F', 'R', 'C', 'W', 'X', '-'][self as usize]
    }

    pub fn kind(self) -> &'static Kind {
        [&FIELD, &ROAD, &CITY, &RIVER, &CORNER, &CORNER][self as usize]
    }

    /// The half-edges, of these four edges, that show it.
    pub(super) fn among(self, edges: [Terrain; 4]) -> Halves {
        Side::ALL.into_iter().filter(|side| edges[side.index()] == self).map(Halves::of_side).collect()
    }

    pub const fn matches(self, other: Terrain) -> bool {
        self as u8 == other as u8
            || matches!((self, other), (Terrain::Wall | Terrain::Gap, _) | (_, Terrain::Wall | Terrain::Gap))
    }
}
