//! What is printed on a tile: its parts, how they touch, and its marks.

use super::{CITY, FIELD, Halves, Host, Kind, Mark, RIVER, ROAD, Side, Terrain};

/// One piece of city, road, field or river on a tile, or a building.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub kind: &'static Kind,
    /// The half-edges that it reaches. A road or river counts both halves of its edge.
    pub halves: Halves,
    pub marks: Vec<&'static Mark>,
    /// One bit for each part of the tile that it touches.
    pub(super) borders: u32,
    /// The ends that no neighbour closes, but only a link.
    pub(super) loose_ends: u8,
}

impl Part {
    pub(super) const fn new(kind: &'static Kind, halves: Halves) -> Part {
        Part { kind, halves, marks: Vec::new(), borders: 0, loose_ends: 0 }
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

    /// The mark that makes it a road over the tile, if it is one.
    pub(super) fn span_mark(&self) -> Option<&'static Mark> {
        self.marks.iter().copied().find(|mark| matches!(mark.host, Host::Span))
    }

    /// The mark that covers the tile with it, if one does.
    pub fn ground_mark(&self) -> Option<&'static Mark> {
        self.marks.iter().copied().find(|mark| matches!(mark.host, Host::Ground(_)))
    }

    /// Those that it has before it meets anything, unless it is a building.
    pub(super) fn open_ends(&self) -> u32 {
        self.halves.count() + u32::from(self.loose_ends)
    }

    pub fn count_loose_ends(&self) -> u32 {
        self.loose_ends.into()
    }

    pub fn count(&self, mark: &Mark) -> u32 {
        self.marks.iter().filter(|&&own| own == mark).count() as u32
    }
}

/// Everything that tells one tile from another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub edges: [Terrain; 4],
    pub parts: Vec<Part>,
    pub marks: Vec<&'static Mark>,
    /// The marks that point somewhere.
    pub aims: Vec<(&'static Mark, Halves)>,
    /// What a triangle shows on its long side.
    pub long_side: Option<Terrain>,
    /// The two triangles that make it, if any do, in the order of laying.
    pub triangles: Vec<Shape>,
}

impl Shape {
    /// Puts parts and marks in one fixed order, so that two ways of writing a tile give the same shape.
    pub fn sorted(mut self) -> Shape {
        let key = |part: &Part| {
            let rank = [&CITY, &ROAD, &RIVER, &FIELD].iter().position(|&kind| kind == part.kind).unwrap_or(4);
            let touched: Halves = part.borders().map(|index| self.parts[index].halves).collect();
            // A span comes last, so that building one renumbers no other part.
            (part.span_mark().is_some(), rank, part.kind.name, part.halves.is_empty(), part.halves, touched)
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
        self.aims.sort_by_key(|&(mark, aim)| (mark.name, aim));
        self
    }

    /// The shape with a road over it, from this side to the opposite one, if it can take one.
    pub fn spanned(&self, mark: &'static Mark, side: Side) -> Option<Shape> {
        let ends = [side, side.opposite()];
        let can_span = ends.iter().all(|end| self.edges[end.index()] == Terrain::Field)
            && self.unspanned().is_none()
            && self.triangles.is_empty();
        let mut shape = can_span.then(|| self.clone())?;
        let mut road = Part { marks: vec![mark], ..Part::new(&ROAD, ends.map(Halves::of_side).into_iter().collect()) };
        for end in &ends {
            shape.edges[end.index()] = Terrain::Road;
        }
        for (index, field) in shape.parts.iter_mut().enumerate().filter(|(_, part)| part.halves.meets(road.halves)) {
            field.borders |= 1 << self.parts.len();
            road.borders |= 1 << index;
        }
        shape.parts.push(road);
        Some(shape)
    }

    /// The shape as it was before its span, with the span's mark and one of its sides.
    pub fn unspanned(&self) -> Option<(Shape, &'static Mark, Side)> {
        let (road, mark) = self.parts.last().and_then(|last| Some((last, last.span_mark()?)))?;
        let mut shape = self.clone();
        shape.parts.pop();
        road.halves.sides().for_each(|side| shape.edges[side.index()] = Terrain::Field);
        shape.parts.iter_mut().for_each(|part| part.borders &= !(1 << (self.parts.len() - 1)));
        Some((shape, mark, road.halves.sides().next()?))
    }

    pub fn turned(&self, quarters: usize) -> Shape {
        if let [first, second] = &self.triangles[..] {
            return Shape::of_triangles(first.turned(quarters), second.turned(quarters));
        }
        let mut shape = self.clone();
        shape.aims.iter_mut().for_each(|(_, aim)| *aim = aim.turned(quarters));
        shape.edges.rotate_right(quarters);
        for part in &mut shape.parts {
            part.halves = part.halves.turned(quarters);
        }
        shape.sorted()
    }
}
