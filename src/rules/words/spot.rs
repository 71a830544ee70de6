//! Spots: naming a part of a tile, and finding the part that is named.

use smallvec::SmallVec;

use super::LookupError;
use crate::board::{Board, CORNER, Cell, FIELD, Halves, Kind, Part, PartId, Tile, TileId};
use crate::expansions::base;
use crate::game::Place;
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
    pub fn find(self, game: &Game) -> Result<PartId, LookupError> {
        let tile = match self.cell {
            Some(cell) => tile_at(game, cell)?,
            None if self.kind.is_holding_area => return self.find_holding_area(game),
            None => game.turn.tile.ok_or(LookupError::NoTileYet)?,
        };
        // Of a cell's two triangles, the one just placed is meant first.
        if self.cell.is_none()
            && let [only] =
                game.board.fresh_parts(tile).filter(|&it| self.fits(&game.board, it)).collect::<SmallVec<[_; 4]>>()[..]
        {
            return Ok(only);
        }
        self.find_on(&game.board, tile)
    }

    /// A holding area needs no cell if the board has only one of its kind, or the new tile has one.
    fn find_holding_area(self, game: &Game) -> Result<PartId, LookupError> {
        match game.board.features_of(self.kind).collect::<Vec<_>>()[..] {
            [] => Err(LookupError::Missing(format!("the board has no {}", self.kind.name))),
            [only] => Ok(only),
            _ => self.find_on(&game.board, game.turn.tile.ok_or(LookupError::NoTileYet)?),
        }
    }

    pub fn find_on(self, board: &Board, id: TileId) -> Result<PartId, LookupError> {
        let (tile, cell, kind) = (board.tile(id), board.cell(id), self.kind.name);
        if self.kind == &CORNER {
            let corner = self.corner().ok_or_else(|| {
                LookupError::wrong("a corner needs its direction", "write `NE`, `SE`, `SW` or `NW` before it")
            })?;
            let covering = board.parts_of(id).filter(|&part| board.part(part).halves.meets(corner));
            let field = covering.min_by_key(|&part| board.kind(part) != &FIELD).or_else(|| board.parts_of(id).next());
            return field.ok_or_else(|| LookupError::Missing(format!("{tile} at {cell} has no part")));
        }
        // A city that has become a castle can still be called `city`, unless the tile has another.
        let is_exact = board.parts_of(id).any(|part| board.kind(part) == self.kind && self.fits(board, part));
        let is_alike = |part| {
            board.kind(part) == self.kind
                || (!is_exact && (board.part(part).kind == self.kind || self.covers(board.kind(part))))
        };
        let alike = || board.parts_of(id).enumerate().filter(|&(_, part)| is_alike(part));
        let mut fitting = alike().filter(|&(index, _)| self.direction.is_none_or(|it| it.fits(tile, index)));
        let message = match (fitting.next(), fitting.next()) {
            (Some((_, part)), None) => return Ok(part),
            _ if alike().next().is_none() => {
                return Err(LookupError::Missing(format!("{tile} at {cell} has no {kind}")));
            }
            (None, _) => format!("{tile} at {cell} has no {kind} in that direction"),
            _ => format!("{tile} at {cell} has more than one {kind} that this could be"),
        };
        Err(LookupError::wrong(message, format!("write {}", any_of(alike().map(|(_, part)| spot_name(board, part))))))
    }

    pub fn corner(self) -> Option<Halves> {
        if let Some(Direction::Towards(corner)) = self.direction {
            Some(corner).filter(|it| self.kind == &CORNER && it.is_corner())
        } else {
            None
        }
    }

    /// Whether a figure in this place is on the spot. A corner goes by any of its four names.
    pub fn holds(self, board: &Board, place: Place) -> bool {
        match (place, self.corner()) {
            (Place::Corner(part, corner), Some(named)) => board
                .cell_of(part)
                .at_corner(corner)
                .any(|(cell, corner)| corner == named && self.cell.is_none_or(|it| it == cell)),
            _ => place.part().is_some_and(|part| self.fits(board, part)),
        }
    }

    /// Whether this is a way to name the part, with no regard to the cell.
    pub fn fits(self, board: &Board, part: PartId) -> bool {
        let tile = board.tile_of(part);
        let is_alike = board.kind(part) == self.kind
            || (self.covers(board.kind(part)) && board.part_on(tile, self.kind).is_none());
        is_alike && self.direction.is_none_or(|it| it.fits(board.tile(tile), board.index_of(part)))
    }

    /// Whether its kind is the general word for this one.
    fn covers(self, kind: &Kind) -> bool {
        self.kind == &base::CLOISTER && kind.is_cloister()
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

pub fn tile_at(game: &Game, cell: Cell) -> Result<TileId, LookupError> {
    game.board.at(cell).ok_or_else(|| LookupError::Missing(format!("there is no tile at {cell}")))
}

fn spot_name(board: &Board, part: PartId) -> String {
    let printed = SpotRef::name(board.tile(board.tile_of(part)), board.index_of(part));
    printed.replace(board.part(part).kind.name, board.kind(part).name)
}

/// `SE corner`.
pub fn corner_name(corner: Halves) -> String {
    format!("{} {}", corner.point_name().unwrap_or_default(), CORNER.name)
}

/// `east road at 1,0`.
pub fn spot_at(game: &Game, part: PartId) -> String {
    format!("{} at {}", spot_name(&game.board, part), game.board.cell_of(part))
}

/// As [`spot_at`], but without the cell on the tile just placed.
pub fn spot_here(game: &Game, part: PartId) -> String {
    if game.turn.tile == Some(game.board.tile_of(part)) && !game.board.kind(part).is_holding_area {
        spot_name(&game.board, part)
    } else {
        spot_at(game, part)
    }
}
