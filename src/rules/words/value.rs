//! What fills the blanks of a phrase.

use super::{FigureRef, Phrase, SpotRef};
use crate::board::{Cell, Tile};
use crate::game::{FigureKind, PlayerId};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A blank in an optional part that was left out.
    Absent,
    Player(PlayerId),
    Number(i32),
    Cell(Cell),
    Tile(Tile),
    Tiles(Vec<Tile>),
    Spot(SpotRef),
    Figure(FigureRef),
    Kind(&'static FigureKind),
    Word(&'static str),
}

impl Value {
    fn cell_mut(&mut self) -> Option<&mut Cell> {
        match self {
            Value::Cell(cell) => Some(cell),
            Value::Spot(spot) => spot.cell.as_mut(),
            Value::Figure(figure) => figure.cell.as_mut(),
            _ => None,
        }
    }

    fn cell(&self) -> Option<Cell> {
        match self {
            Value::Cell(cell) => Some(*cell),
            Value::Spot(spot) => spot.cell,
            Value::Figure(figure) => figure.cell,
            _ => None,
        }
    }
}

/// A phrase with its blanks filled.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    pub phrase: &'static Phrase,
    pub values: Vec<Value>,
}

impl Sentence {
    pub fn args(&self, actor: Option<PlayerId>) -> Args<'_> {
        Args { actor, values: &self.values }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.values.iter().filter_map(Value::cell)
    }

    /// Changes the last cell that it names, which is how one fact is said of several.
    pub fn move_to(&mut self, cell: Cell) {
        if let Some(last) = self.values.iter_mut().rev().find_map(Value::cell_mut) {
            *last = cell;
        }
    }
}

/// The values of a sentence, and who says it.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    /// The player who acts, inside a turn.
    pub actor: Option<PlayerId>,
    values: &'a [Value],
}

impl Args<'_> {
    /// The values in the order of the pattern: one, or a tuple.
    pub fn read<T: FromValues>(self) -> T {
        T::from_values(self.values).expect("a test reads every phrase's example")
    }

    /// The player who plays a step.
    pub fn player(self) -> PlayerId {
        self.actor.unwrap_or_default()
    }
}

pub trait FromValues: Sized {
    fn from_values(values: &[Value]) -> Option<Self>;
}

macro_rules! from_value {
    ($($type:ty: $pattern:pat => $result:expr,)+) => {$(
        impl FromValues for $type {
            fn from_values(values: &[Value]) -> Option<Self> {
                if let [$pattern] = values { Some($result) } else { None }
            }
        }
    )+};
}

from_value! {
    PlayerId: Value::Player(player) => *player,
    i32: Value::Number(number) => *number,
    u32: Value::Number(number) => number.unsigned_abs(),
    usize: Value::Number(number) => number.unsigned_abs() as usize,
    Cell: Value::Cell(cell) => *cell,
    Tile: Value::Tile(tile) => *tile,
    Vec<Tile>: Value::Tiles(tiles) => tiles.clone(),
    SpotRef: Value::Spot(spot) => *spot,
    FigureRef: Value::Figure(figure) => *figure,
    &'static FigureKind: Value::Kind(kind) => *kind,
    &'static str: Value::Word(word) => *word,
}

impl<T: FromValues> FromValues for Option<T> {
    fn from_values(values: &[Value]) -> Option<Self> {
        if let [Value::Absent] = values { Some(None) } else { T::from_values(values).map(Some) }
    }
}

macro_rules! from_tuple {
    ($(($($type:ident $value:ident),+))+) => {$(
        impl<$($type: FromValues),+> FromValues for ($($type,)+) {
            fn from_values(values: &[Value]) -> Option<Self> {
                let [$($value),+] = values else { return None };
                Some(($($type::from_values(std::slice::from_ref($value))?,)+))
            }
        }
    )+};
}

from_tuple! { (A first, B second) (A first, B second, C third) (A first, B second, C third, D fourth) }

/// A value that can be written into a blank.
pub trait Words {
    fn words(&self) -> Option<String>;
}

macro_rules! words_by_display {
    ($($type:ty),+) => {$(
        impl Words for $type {
            fn words(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )+};
}

words_by_display!(&str, String, u8, i32, u32, usize, Cell, Tile);

impl Words for &[Tile] {
    fn words(&self) -> Option<String> {
        let tiles: Vec<_> = self.iter().map(|tile| tile.text()).collect();
        Some(if tiles.is_empty() { "empty".into() } else { tiles.join(", ") })
    }
}

impl<T: Words> Words for Option<T> {
    fn words(&self) -> Option<String> {
        self.as_ref().and_then(Words::words)
    }
}
