//! Squares of the grid and their four sides.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::Halves;

/// A square of the grid. x grows east and y grows south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    pub const ORIGIN: Cell = Cell { x: 0, y: 0 };

    pub fn offset(self, east: i16, south: i16) -> Cell {
        Cell { x: self.x.wrapping_add(east), y: self.y.wrapping_add(south) }
    }

    pub fn beside(self, side: Side) -> Cell {
        match side {
            Side::North => self.offset(0, -1),
            Side::East => self.offset(1, 0),
            Side::South => self.offset(0, 1),
            Side::West => self.offset(-1, 0),
        }
    }

    /// This cell and the eight around it.
    pub fn and_around(self) -> impl Iterator<Item = Cell> {
        std::iter::once(self).chain(self.around())
    }

    /// The eight cells that share an edge or a corner with this one.
    #[inline]
    pub fn around(self) -> [Cell; 8] {
        let at = |x, y| self.offset(x, y);
        [at(0, -1), at(1, 0), at(0, 1), at(-1, 0), at(1, -1), at(1, 1), at(-1, 1), at(-1, -1)]
    }

    /// The four cells that meet at one of this cell's corners, each with its own corner there.
    pub fn at_corner(self, corner: Halves) -> impl Iterator<Item = (Cell, Halves)> {
        let clockwise = |&(cell, corner): &(Cell, Halves)| {
            let side = corner.sides().find(|side| corner.meets(Halves::of_side(side.turned(1))))?;
            Some((cell.beside(side), corner.turned(1)))
        };
        std::iter::successors(Some((self, corner)), clockwise).take(4)
    }

    pub fn shares_edge_with(self, other: Cell) -> bool {
        Side::ALL.iter().any(|&side| self.beside(side) == other)
    }
}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(u32::from(self.x as u16) << 16 | u32::from(self.y as u16));
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// One edge of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    pub fn index(self) -> usize {
        self as usize
    }

    /// The side reached by so many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Side {
        Side::ALL[(self.index() + quarters) % 4]
    }

    pub fn opposite(self) -> Side {
        self.turned(2)
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self.index()]
    }

    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self.index()]
    }

    pub fn from_name(name: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.name() == name)
    }

    pub fn from_letter(letter: char) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.letter().eq_ignore_ascii_case(&letter))
    }
}
