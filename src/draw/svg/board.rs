//! The table that tiles lie on: its extent, its coordinates and the marks on its cells.

use std::fmt::Write;

use super::geometry::{Point, SIZE, at};
use super::text::TextStyle;
use super::{Defs, FAINT_INK, pieces};
use crate::board::{Cell, Tile};
use crate::check::Picture;
use crate::narration::Scene;

/// The room for coordinates on the left and on top.
const GUTTER: Point = at(34.0, 26.0);
const MARGIN: f32 = 8.0;
/// A marked cell that is further than this from the tiles would only make them small.
const REACH: i16 = 2;

/// The rectangle of cells that is shown.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    first: Cell,
    last: Cell,
}

impl Extent {
    pub fn of(tiles: impl Iterator<Item = Cell>, marked: impl Iterator<Item = Cell>) -> Extent {
        let only = |cell| Extent { first: cell, last: cell };
        let laid = tiles.fold(None, |all: Option<Extent>, cell| Some(all.unwrap_or(only(cell)).with(cell)));
        let laid = laid.unwrap_or(only(Cell::ORIGIN));
        let near = Extent { first: laid.first.offset(-REACH, -REACH), last: laid.last.offset(REACH, REACH) };
        marked.filter(|&cell| near.holds(cell)).fold(laid, Extent::with)
    }

    fn with(self, Cell { x, y }: Cell) -> Extent {
        let Extent { first, last } = self;
        Extent {
            first: Cell { x: first.x.min(x), y: first.y.min(y) },
            last: Cell { x: last.x.max(x), y: last.y.max(y) },
        }
    }

    pub fn holds(self, cell: Cell) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x) && (self.first.y..=self.last.y).contains(&cell.y)
    }

    /// The north-west corner of the picture.
    pub fn corner(self) -> Point {
        Point::of_cell(self.first) - GUTTER
    }

    pub fn size(self) -> Point {
        Point::of_cell(self.last.offset(1, 1)) - self.corner() + at(MARGIN, MARGIN)
    }

    /// The empty cells and the coordinates.
    pub fn table(self) -> String {
        let (first, end) = (Point::of_cell(self.first), Point::of_cell(self.last.offset(1, 1)));
        let (mut lines, mut labels) = (String::new(), String::new());
        let mut label = |number: i16, point: Point| {
            let size = if (-99..=999).contains(&number) { 14.0 } else { 9.0 };
            labels += &TextStyle { size, colour: FAINT_INK, is_bold: false, is_centred: true }
                .set(&number.to_string(), point);
        };
        for x in self.first.x..=self.last.x {
            let _ = write!(lines, "M{} {}V{}", f32::from(x) * SIZE, first.y, end.y);
            label(x, at((f32::from(x) + 0.5) * SIZE, first.y - GUTTER.y / 2.0));
        }
        for y in self.first.y..=self.last.y {
            let _ = write!(lines, "M{} {}H{}", first.x, f32::from(y) * SIZE, end.x);
            label(y, at(first.x - GUTTER.x / 2.0, (f32::from(y) + 0.5) * SIZE));
        }
        format!(
            r##"<path d="M{first}H{}V{}H{}z{lines}" fill="#f2edde" stroke="#e0d8c3"/>{labels}"##,
            end.x, end.y, first.x
        )
    }
}

/// A frame around a cell. Its heavy corners show without colour.
fn highlight(cell: Cell) -> String {
    let corners = "M1 20V1h19M80 1h19v19M99 80v19H80M20 99H1V80";
    format!(
        r##"<g class="marked" transform="translate({})" fill="none"><path d="M1 1h98v98H1z" stroke="#ffc21a" stroke-width="3"/><path d="{corners}" stroke-width="7"/><path d="{corners}" stroke="#ffc21a" stroke-width="4"/></g>"##,
        Point::of_cell(cell)
    )
}

/// A cell where a step was refused: crossed out in red, with the tile that would have lain there.
fn refusal(cell: Cell, tile: Option<Tile>, defs: &mut Defs) -> String {
    let tile =
        tile.map(|tile| format!(r#"<g transform="translate(9 9)scale(.82)">{}</g>"#, defs.tile(tile, at(0.0, 0.0))));
    format!(
        r##"<g class="refused" transform="translate({})">{}<path d="M2 2h96v96H2z" fill="none" stroke="#c62018" stroke-width="5" stroke-dasharray="11 9"/><circle cx="7" cy="7" r="12" fill="#c62018" stroke="#fff" stroke-width="2"/><path d="M2 2l10 10m0-10L2 12" stroke="#fff" stroke-width="3.5"/></g>"##,
        Point::of_cell(cell),
        tile.unwrap_or_default()
    )
}

/// What one step shows.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub picture: &'a Picture,
    pub marked: &'a [Cell],
    /// If the step was refused, the tiles that it would have laid.
    pub refused: Option<&'a [(Cell, Tile)]>,
}

impl<'a> From<&'a Scene<'_>> for Frame<'a> {
    fn from(scene: &'a Scene<'_>) -> Frame<'a> {
        Frame { picture: scene.picture, marked: scene.marked, refused: scene.refused.as_deref() }
    }
}

impl<'a> Frame<'a> {
    pub fn of(picture: &'a Picture) -> Frame<'a> {
        Frame { picture, marked: &picture.marked, refused: None }
    }

    /// The markup of its marks, each with its cell: those that lie beneath the pieces, or else those of a refusal.
    pub(super) fn marks(self, of_refusal: bool, defs: &mut Defs) -> Vec<(Cell, String)> {
        let mut mark = |cell: Cell| match self.refused {
            Some(tiles) => refusal(cell, tiles.iter().find(|it| it.0 == cell).map(|it| it.1), defs),
            None => highlight(cell),
        };
        self.marked.iter().filter(|_| self.refused.is_some() == of_refusal).map(|&cell| (cell, mark(cell))).collect()
    }
}

/// One position, and the cells that it covers.
pub fn draw(frame: Frame<'_>, defs: &mut Defs) -> (Extent, String) {
    let tiles = &frame.picture.tiles;
    let extent = Extent::of(tiles.iter().map(|&(cell, _)| cell), frame.marked.iter().copied());
    let shown = |marks: Vec<(Cell, String)>| marks.into_iter().filter(|it| extent.holds(it.0)).map(|it| it.1);
    let mut lines = vec![extent.table()];
    lines.extend(tiles.iter().map(|&(cell, tile)| defs.tile(tile, Point::of_cell(cell))));
    lines.extend(shown(frame.marks(false, defs)));
    let drawn = pieces::draw(frame.picture, defs);
    lines.extend(drawn.buildings.into_iter().chain(drawn.others).chain(shown(frame.marks(true, defs))));
    (extent, lines.join("\n"))
}
