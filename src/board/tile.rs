//! A tile as it lies. Equal tiles are stored once, so a tile is a pointer and a game is cheap to copy.

use std::fmt;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::shape::Shape;
use super::{FIELD, FieldSketch, Halves, Host, Kind, Mark, Part, Side, Terrain, notation};

/// In place of a part's index.
const NO_PART: u8 = u8::MAX;

/// A shape, with what is worked out from it once for all games.
struct Face {
    shape: Shape,
    /// For each side and each of its halves, the city, road or river that crosses it, and then the field that reaches it.
    rim: [[[u8; 2]; 2]; 4],
    has_building: bool,
    /// For each part.
    open_ends: Vec<u32>,
    /// The distinct ways in which the tile can lie, clockwise from this one.
    rotations: OnceLock<Vec<Tile>>,
    text: OnceLock<String>,
}

impl Face {
    fn new(shape: Shape) -> Face {
        let find = |halves: Halves, field: bool| {
            let fits = |part: &Part| part.halves.meets(halves) && (part.kind == &FIELD) == field;
            let fitting = shape.parts.iter().enumerate().filter(|(_, part)| fits(part) && !halves.meets(shape.gap()));
            fitting.min_by_key(|(_, part)| part.ground_mark().is_some()).map_or(NO_PART, |(index, _)| index as u8)
        };
        let rim = [0, 2, 4, 6]
            .map(|first| [false, true].map(|field| [first, first + 1].map(|it| find(Halves::single(it), field))));
        let has_building = shape.parts.iter().any(|part| part.kind.building.is_some());
        let open_ends = shape.parts.iter().map(Part::open_ends).collect();
        Face { shape, rim, has_building, open_ends, rotations: OnceLock::new(), text: OnceLock::new() }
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
            Host::Building(kind) => self.shows(kind),
            Host::Buildings(kinds) => self.parts().iter().any(|part| kinds.contains(&part.kind)),
            Host::Pointer(_) => self.aim(mark).is_some(),
            Host::Part(_) | Host::CityAndField | Host::Span | Host::Ground(_) | Host::Mouth => {
                self.parts().iter().any(|part| part.count(mark) > 0)
            }
        }
    }

    /// The marks that point somewhere, each with its direction.
    pub fn aims(self) -> &'static [(&'static Mark, Halves)] {
        &self.0.shape.aims
    }

    pub fn aim(self, mark: &Mark) -> Option<Halves> {
        self.aims().iter().find(|(own, _)| *own == mark).map(|&(_, aim)| aim)
    }

    /// How many of these marks it has.
    pub fn count_of<'a>(self, marks: impl IntoIterator<Item = &'a Mark>) -> usize {
        marks.into_iter().filter(|mark| self.has(mark)).count()
    }

    pub fn shows(self, kind: &Kind) -> bool {
        self.parts().iter().any(|part| part.kind == kind)
    }

    /// Whether it lies wholly inside a block, and has no land of its own.
    pub fn is_enclosed(self) -> bool {
        self.parts().iter().all(|part| part.ground_mark().is_some() || part.kind.is_holding_area)
    }

    pub(super) fn open_ends(self) -> &'static [u32] {
        &self.0.open_ends
    }

    pub(super) fn has_building(self) -> bool {
        self.0.has_building
    }

    /// The index of the field that reaches a half-edge, or else of the city, road or river that crosses it.
    pub(super) fn part_at(self, half: usize, is_field: bool) -> Option<usize> {
        Some(self.0.rim[half / 2][usize::from(is_field)][half % 2]).filter(|&it| it != NO_PART).map(usize::from)
    }

    /// Calls `meet` with the indices of each two parts that meet where the other tile lies on this side, and with the
    /// open ends that this closes.
    #[expect(clippy::inline_always, reason = "it is the inner loop of laying a tile")]
    #[inline(always)]
    pub(super) fn meet(self, side: Side, other: Tile, mut meet: impl FnMut(usize, usize, u32)) {
        for (own, theirs) in self.0.rim[side.index()].into_iter().zip(other.0.rim[side.opposite().index()]) {
            let is_whole = own[0] == own[1] && theirs[0] == theirs[1];
            // Clockwise on one tile is anticlockwise on the other.
            if own[0] != NO_PART && theirs[1] != NO_PART {
                meet(own[0].into(), theirs[1].into(), if is_whole { 4 } else { 2 });
            }
            if !is_whole && own[1] != NO_PART && theirs[0] != NO_PART {
                meet(own[1].into(), theirs[0].into(), 2);
            }
        }
    }

    /// Takes the first tile that is like this one out of a list, if there is one.
    pub fn remove_from(self, tiles: &mut Vec<Tile>) {
        if let Some(index) = tiles.iter().position(|other| other.is_like(self)) {
            tiles.remove(index);
        }
    }

    pub fn is_walled(self) -> bool {
        self.edge(Side::North) == Terrain::Wall
    }

    /// The tile with a road over it, from this side to the opposite one, if it can take one.
    pub fn spanned(self, mark: &'static Mark, side: Side) -> Option<Tile> {
        self.shape().spanned(mark, side).map(Tile::of)
    }

    /// The tile as it was printed, without any road that has been built over it.
    pub fn unspanned(self) -> Tile {
        self.shape().unspanned().map_or(self, |(shape, ..)| Tile::of(shape))
    }

    /// The tile with its only field cut in two, from the middle of this side to the middle of the opposite one.
    pub fn with_field_split(self, side: Side) -> Option<Tile> {
        let mut sketch = notation::spelled_out(self.shape());
        let [whole] = sketch.fields[..] else { return None };
        let bank: Halves = (1..=4).map(|step| Halves::single((2 * side.index() + step) % 8)).collect();
        sketch.fields = [bank, bank.turned(2)].map(|halves| FieldSketch { halves, ..whole }).into();
        sketch.tile().ok()
    }

    /// The distinct ways in which the tile can lie, clockwise from this one.
    #[inline]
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
    #[inline]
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
