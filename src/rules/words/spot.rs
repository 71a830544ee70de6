//! Spots: naming a part of a tile, and finding the part that is named.

use super::Fault;
use crate::board::{Board, Cell, Halves, Kind, Part, PartId, Tile, TileId};
use crate::rules::Game;
use crate::text::any_of;

/// What singles out one of a tile's parts of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Towards(Halves),
    /// A part that reaches no edge: any, or the one of that number.
    Inner(Option<u8>),
}

impl Direction {
    pub fn from_word(word: &str) -> Option<Direction> {
        match word.strip_prefix("inner") {
            Some("") => Some(Direction::Inner(None)),
            Some(number) => number.parse().ok().filter(|&number| number > 0).map(|it| Direction::Inner(Some(it))),
            None => Halves::from_point(word).map(Direction::Towards),
        }
    }

    fn fits(self, tile: Tile, index: usize) -> bool {
        let part = &tile.parts()[index];
        match self {
            Direction::Towards(halves) => part.halves.meets(halves),
            Direction::Inner(number) => {
                part.halves.is_empty() && number.is_none_or(|it| usize::from(it) == inner_number(tile, index))
            }
        }
    }
}

fn inner_number(tile: Tile, index: usize) -> usize {
    let kind = tile.parts()[index].kind;
    tile.parts()[..=index].iter().filter(|part| part.kind == kind && part.halves.is_empty()).count()
}

/// `[direction] kind [at CELL]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpotRef {
    pub direction: Option<Direction>,
    pub kind: &'static Kind,
    pub cell: Option<Cell>,
}

impl SpotRef {
    pub fn find(self, game: &Game) -> Result<PartId, Fault> {
        let tile = match self.cell {
            Some(cell) => tile_at(game, cell)?,
            None => game.turn.tile.ok_or(Fault::NoTileYet)?,
        };
        self.find_on(&game.board, tile)
    }

    pub fn find_on(self, board: &Board, id: TileId) -> Result<PartId, Fault> {
        let (tile, cell, kind) = (board.tile(id), board.cell(id), self.kind.name);
        let alike = || board.parts_of(id).enumerate().filter(|&(_, part)| board.kind(part) == self.kind);
        let mut fitting = alike().filter(|&(index, _)| self.direction.is_none_or(|it| it.fits(tile, index)));
        let message = match (fitting.next(), fitting.next()) {
            (Some((_, part)), None) => return Ok(part),
            _ if alike().next().is_none() => return Err(Fault::Missing(format!("{tile} at {cell} has no {kind}"))),
            (None, _) => format!("{tile} at {cell} has no {kind} in that direction"),
            _ => format!("{tile} at {cell} has more than one {kind} that this could be"),
        };
        Err(Fault::wrong(message, format!("write {}", any_of(alike().map(|(index, _)| SpotRef::name(tile, index))))))
    }

    /// Whether this is a way to name the part, with no regard to the cell.
    pub fn fits(self, board: &Board, part: PartId) -> bool {
        let tile = board.tile_of(part);
        board.kind(part) == self.kind
            && self.direction.is_none_or(|it| it.fits(board.tile(tile), index_of(board, part)))
    }

    /// The plainest words for one part of a tile.
    pub fn name(tile: Tile, index: usize) -> String {
        let Part { kind, halves, .. } = tile.parts()[index];
        let alike = || tile.parts().iter().filter(|part| part.kind == kind);
        if alike().count() == 1 {
            return kind.name.into();
        }
        let direction = match Halves::points().find(|&(_, point)| halves.covers(point)) {
            Some((name, _)) => name.into(),
            None if alike().filter(|part| part.halves.is_empty()).count() == 1 => "inner".into(),
            None => format!("inner{}", inner_number(tile, index)),
        };
        format!("{direction} {}", kind.name)
    }
}

fn index_of(board: &Board, part: PartId) -> usize {
    board.parts_of(board.tile_of(part)).position(|other| other == part).unwrap_or_default()
}

pub fn tile_at(game: &Game, cell: Cell) -> Result<TileId, Fault> {
    game.board.at(cell).ok_or_else(|| Fault::Missing(format!("there is no tile at {cell}")))
}

fn spot_name(board: &Board, part: PartId) -> String {
    SpotRef::name(board.tile(board.tile_of(part)), index_of(board, part))
}

/// `east road at 1,0`.
pub fn spot_at(game: &Game, part: PartId) -> String {
    format!("{} at {}", spot_name(&game.board, part), game.board.cell_of(part))
}

/// As [`spot_at`], but without the cell on the tile just placed.
pub fn spot_here(game: &Game, part: PartId) -> String {
    if game.turn.tile == Some(game.board.tile_of(part)) { spot_name(&game.board, part) } else { spot_at(game, part) }
}
