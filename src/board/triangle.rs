//! Tiles that are half a square, cut along its diagonal.
//!
//! A triangle is worked out as a square whose two missing edges stand for its long side. Its parts keep those
//! half-edges, and so stay open, until a second triangle fills the cell.

use super::shape::Shape;
use super::{FIELD, Halves, Host, Part, Side, Sketch, SketchError, Terrain, Tile};

/// How many parts a triangle has at most, which is what the board keeps in reserve for a second one.
pub(super) const MAX_PARTS: usize = 8;

/// The first of two missing edges, going clockwise.
fn gap_start(edges: [Terrain; 4]) -> Option<Side> {
    let is_gap = |side: Side| edges[side.index()] == Terrain::Gap;
    Side::ALL.into_iter().find(|&side| (0..4).all(|turn| is_gap(side.turned(turn)) == (turn < 2)))
}

impl Sketch {
    pub(super) fn triangle(&self) -> Result<Shape, SketchError> {
        let long_side = self.long_side.filter(|it| matches!(it, Terrain::City | Terrain::Road | Terrain::Field));
        let (Some(start), Some(long_side)) = (gap_start(self.edges), long_side) else {
            let help = "write `-` for two neighbouring edges, then `/` and the long side (C, R or F), as in `CF--/F`";
            return Err(SketchError::new("this is no triangle", help));
        };
        let mut square = Sketch { long_side: None, ..self.clone() };
        square.edges[start.index()] = long_side;
        square.edges[start.turned(1).index()] = if long_side == Terrain::City { long_side } else { Terrain::Field };
        let gap = Halves::of_side(start) | Halves::of_side(start.turned(1));
        match square.cities.iter_mut().find(|city| city.meets(gap)) {
            Some(city) => *city = *city | gap,
            None => square.cities.extend((self.split && long_side == Terrain::City).then_some(gap)),
        }
        let is_too_large = |mark: &super::Mark| matches!(mark.host, Host::Span | Host::Ground(_) | Host::Pointer(_));
        let shape = square.shape()?;
        if shape.parts.len() > MAX_PARTS
            || self.edges.contains(&Terrain::Water)
            || self.marks.iter().any(|(mark, _)| is_too_large(mark))
        {
            let help = "it takes cities, roads, fields, a building, and the marks that belong to those";
            return Err(SketchError::new("a triangle cannot hold this", help));
        }
        Ok(Shape { edges: self.edges, long_side: Some(long_side), ..shape })
    }
}

impl Shape {
    /// The half-edges that a triangle lacks.
    pub fn gap(&self) -> Halves {
        Terrain::Gap.among(self.edges)
    }

    /// The first one's parts keep their numbers, since figures may stand on them.
    pub fn of_triangles(first: Shape, second: Shape) -> Shape {
        let trimmed = |shape: &Shape, shift: usize| -> Vec<Part> {
            let trim = |part: &Part| Part {
                halves: part.halves.without(shape.gap()),
                borders: part.borders << shift,
                ..part.clone()
            };
            shape.parts.iter().map(trim).collect()
        };
        Shape {
            edges: std::array::from_fn(|side| {
                if first.edges[side] == Terrain::Gap { second.edges[side] } else { first.edges[side] }
            }),
            parts: [trimmed(&first, 0), trimmed(&second, first.parts.len())].concat(),
            marks: [&first.marks[..], &second.marks].concat(),
            triangles: vec![first, second],
            ..Shape::default()
        }
    }

    /// What meets a triangle's long side: the city or road, and the field at each end.
    fn along_long_side(&self) -> [Option<usize>; 3] {
        let first = gap_start(self.edges).map_or(0, |side| 2 * side.index());
        [(first, false), (first, true), ((first + 3) % 8, true)].map(|(half, is_field)| {
            self.parts
                .iter()
                .position(|part| part.halves.meets(Halves::single(half)) && (part.kind == &FIELD) == is_field)
        })
    }
}

impl Tile {
    pub fn is_triangle(self) -> bool {
        self.shape().long_side.is_some()
    }

    pub fn long_side(self) -> Option<Terrain> {
        self.shape().long_side
    }

    /// The half-edges that a triangle lacks.
    pub fn gap(self) -> Halves {
        self.shape().gap()
    }

    /// The two triangles that make it, if any do, in the order of laying.
    pub fn triangles(self) -> impl Iterator<Item = Tile> {
        self.shape().triangles.iter().cloned().map(Tile::of)
    }

    /// Its second triangle if it has two, and otherwise itself.
    pub fn latest(self) -> Tile {
        self.shape().triangles.last().cloned().map_or(self, Tile::of)
    }

    /// The square that this triangle makes with another, if their long sides face each other and match.
    pub fn filled_with(self, other: Tile) -> Option<Tile> {
        let (first, second) = (self.shape(), other.shape());
        let fits = self.is_triangle() && first.long_side == second.long_side && !first.gap().meets(second.gap());
        fits.then(|| Tile::of(Shape::of_triangles(first.clone(), second.clone())))
    }

    /// How many of its parts were there before its latest triangle.
    #[inline]
    pub(super) fn older_parts(self) -> usize {
        self.shape().triangles.first().map_or(0, |first| first.parts.len())
    }

    /// The pairs of parts that meet across its diagonal.
    pub(super) fn seams(self) -> Vec<(usize, usize)> {
        let [first, second] = &self.shape().triangles[..] else { return Vec::new() };
        let (own, [line, start, end]) = (first.along_long_side(), second.along_long_side());
        let pairs = own.into_iter().zip([line, end, start]).filter_map(|(one, other)| one.zip(other));
        pairs.map(|(one, other)| (one, first.parts.len() + other)).collect()
    }
}
