//! A tile as it lies. Equal tiles are stored once, so a tile is a pointer and a game is cheap to copy.

use std::fmt;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::{CITY, FIELD, Halves, Host, Kind, Mark, RIVER, ROAD, Side, notation};

/// What an edge shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Field,
    Road,
    City,
    Water,
}

impl Terrain {
    pub const ALL: [Terrain; 4] = [Terrain::Field, Terrain::Road, Terrain::City, Terrain::Water];

    pub fn letter(self) -> char {
        ['F', 'R', 'C', 'W'][self as usize]
    }

    pub fn kind(self) -> &'static Kind {
        [&FIELD, &ROAD, &CITY, &RIVER][self as usize]
    }
}

/// One piece of city, road, field or river on a tile, or a building.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub kind: &'static Kind,
    /// The half-edges that it reaches. A road or river counts both halves of its edge.
    pub halves: Halves,
    pub marks: Vec<&'static Mark>,
    /// One bit for each part of the tile that it touches.
    pub(super) borders: u32,
}

impl Part {
    pub(super) fn new(kind: &'static Kind, halves: Halves) -> Part {
        Part { kind, halves, marks: Vec::new(), borders: 0 }
    }

    /// The parts of the same tile that this one touches, by their index.
    pub fn borders(&self) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.borders;
        std::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(index)
        })
    }

    pub fn count(&self, mark: &Mark) -> u32 {
        self.marks.iter().filter(|&&own| own == mark).count() as u32
    }
}

/// Everything that tells one tile from another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub edges: [Terrain; 4],
    pub parts: Vec<Part>,
    pub marks: Vec<&'static Mark>,
}

impl Shape {
    /// Puts parts and marks in one fixed order, so that two ways of writing a tile give the same shape.
    pub fn sorted(mut self) -> Shape {
        let key = |part: &Part| {
            let rank = [&CITY, &ROAD, &RIVER, &FIELD].iter().position(|&kind| kind == part.kind).unwrap_or(4);
            let touched: Halves = part.borders().map(|index| self.parts[index].halves).collect();
            (rank, part.kind.name, part.halves.is_empty(), part.halves, touched)
        };
        let mut order: Vec<usize> = (0..self.parts.len()).collect();
        order.sort_by_key(|&index| key(&self.parts[index]));
        let renumbered = |old: &Part| {
            let mut part = old.clone();
            let touches = |&(_, &was): &(usize, &usize)| old.borders >> was & 1 == 1;
            part.borders = order.iter().enumerate().filter(touches).map(|(now, _)| 1 << now).sum();
            part.marks.sort_by_key(|mark| mark.name);
            part
        };
        self.parts = order.iter().map(|&index| renumbered(&self.parts[index])).collect();
        self.marks.sort_by_key(|mark| mark.name);
        self
    }

    fn turned(&self, quarters: usize) -> Shape {
        let mut shape = self.clone();
        shape.edges.rotate_right(quarters);
        for part in &mut shape.parts {
            part.halves = part.halves.turned(quarters);
        }
        shape.sorted()
    }
}

struct Face {
    shape: Shape,
    /// For each side, the city, road or river that crosses it.
    crossing: [Option<u8>; 4],
    /// For each half-edge, the field that reaches it.
    field: [Option<u8>; 8],
    /// The distinct ways in which the tile can lie, clockwise from this one.
    rotations: OnceLock<Vec<Tile>>,
    text: OnceLock<String>,
}

impl Face {
    fn new(shape: Shape) -> Face {
        let find = |halves: Halves, field: bool| {
            let fits = |part: &Part| part.halves.meets(halves) && (part.kind == &FIELD) == field;
            shape.parts.iter().position(fits).map(|index| index as u8)
        };
        let crossing = Side::ALL.map(|side| find(Halves::of_side(side), false));
        let field = std::array::from_fn(|half| find(Halves::single(half), true));
        Face { shape, crossing, field, rotations: OnceLock::new(), text: OnceLock::new() }
    }
}

/// A tile in one rotation.
#[derive(Clone, Copy)]
pub struct Tile(&'static Face);

impl Tile {
    pub(super) fn of(shape: Shape) -> Tile {
        static KNOWN: LazyLock<Mutex<FxHashMap<&'static Shape, Tile>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&tile) = known.get(&shape) {
            return tile;
        }
        let face: &'static Face = Box::leak(Box::new(Face::new(shape)));
        known.insert(&face.shape, Tile(face));
        Tile(face)
    }

    pub(super) fn shape(self) -> &'static Shape {
        &self.0.shape
    }

    pub fn edge(self, side: Side) -> Terrain {
        self.0.shape.edges[side.index()]
    }

    pub fn parts(self) -> &'static [Part] {
        &self.0.shape.parts
    }

    /// The marks that belong to the tile as a whole.
    pub fn marks(self) -> &'static [&'static Mark] {
        &self.0.shape.marks
    }

    /// Whether the mark is anywhere on the tile.
    pub fn has(self, mark: &Mark) -> bool {
        match mark.host {
            Host::Tile => self.marks().contains(&mark),
            Host::Building(kind) => self.parts().iter().any(|part| part.kind == kind),
            Host::Part(_) | Host::CityAndField => self.parts().iter().any(|part| part.count(mark) > 0),
        }
    }

    /// The index of the city, road or river that crosses a side.
    pub fn crossing(self, side: Side) -> Option<usize> {
        self.0.crossing[side.index()].map(usize::from)
    }

    /// The index of the field that reaches a half-edge.
    pub fn field_at(self, half: usize) -> Option<usize> {
        self.0.field[half].map(usize::from)
    }

    /// The distinct ways in which the tile can lie, clockwise from this one.
    pub fn rotations(self) -> &'static [Tile] {
        self.0.rotations.get_or_init(|| {
            let others = (1..4).map(|quarters| Tile::of(self.shape().turned(quarters)));
            std::iter::once(self).chain(others.take_while(|&tile| tile != self)).collect()
        })
    }

    pub fn turned(self, quarters: usize) -> Tile {
        let rotations = self.rotations();
        rotations[quarters % rotations.len()]
    }

    /// Whether the two are the same piece of cardboard, however they lie.
    pub fn is_like(self, other: Tile) -> bool {
        self == other || self.rotations().contains(&other)
    }

    /// The shortest way to write the tile.
    pub fn text(self) -> &'static str {
        self.0.text.get_or_init(|| notation::write(self.shape()))
    }
}

impl PartialEq for Tile {
    fn eq(&self, other: &Tile) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Tile {}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
