//! Naming a figure on the board, and finding the one that is named.

use super::{Fault, SpotRef, spot_at};
use crate::board::{Cell, PartId};
use crate::game::{Figure, FigureId, FigureKind, PlayerId};
use crate::rules::Game;
use crate::text::any_of;

/// `[player] kind [on SPOT] [at CELL]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigureRef {
    pub owner: Option<PlayerId>,
    /// None for the word `figure`, which stands for any.
    pub kind: Option<&'static FigureKind>,
    /// Its cell is the figure's.
    pub spot: Option<SpotRef>,
    pub cell: Option<Cell>,
}

impl FigureRef {
    /// Every figure on the board that the words fit.
    pub fn all(self, game: &Game, actor: Option<PlayerId>) -> Result<Vec<(Figure, PartId)>, Fault> {
        if let (Some(spot), Some(tile)) = (self.spot, self.cell.and_then(|cell| game.board.at(cell))) {
            spot.find_on(&game.board, tile)?;
        }
        let owner = self.owner.or(actor.filter(|_| self.kind.is_some()));
        let fits = |&(figure, part): &(&Figure, PartId)| {
            owner.is_none_or(|owner| figure.owner == owner)
                && self.kind.is_none_or(|kind| figure.kind == kind)
                && self.cell.is_none_or(|cell| game.board.cell_of(part) == cell)
                && self.spot.is_none_or(|spot| spot.fits(&game.board, part))
        };
        Ok(game.figures.standing().filter(fits).map(|(&figure, part)| (figure, part)).collect())
    }

    pub fn find(self, game: &Game, actor: Option<PlayerId>) -> Result<FigureId, Fault> {
        self.find_preferring(game, actor, |_| true)
    }

    /// The one figure that is meant. Of two like figures on one spot, that is a preferred one.
    pub fn find_preferring(
        self,
        game: &Game,
        actor: Option<PlayerId>,
        preferred: impl Fn(FigureId) -> bool,
    ) -> Result<FigureId, Fault> {
        let mut all = self.all(game, actor)?;
        let on_new_tile = |&(_, part): &(Figure, PartId)| game.turn.tile == Some(game.board.tile_of(part));
        if self.cell.is_none() && self.spot.is_some() && all.iter().any(on_new_tile) {
            all.retain(on_new_tile);
        }
        let Some(&(first, place)) = all.first() else {
            return Err(Fault::Missing(format!("there is no such figure: {}", self.what_is_there(game))));
        };
        if all.iter().all(|&(it, part)| (it.owner, it.kind, part) == (first.owner, first.kind, place)) {
            return Ok(all.iter().map(|(figure, _)| figure.id).find(|&id| preferred(id)).unwrap_or(first.id));
        }
        let choices = all.iter().map(|(figure, part)| figure_with_spot(game, figure, *part));
        Err(Fault::wrong("more than one figure fits these words", format!("write {}", any_of(choices))))
    }

    /// What does stand where the words point.
    pub fn what_is_there(self, game: &Game) -> String {
        let near = |&(figure, part): &(&Figure, PartId)| match self.cell {
            Some(cell) => game.board.cell_of(part) == cell,
            None => self.kind.is_none_or(|kind| figure.kind == kind),
        };
        let there: Vec<_> =
            game.figures.standing().filter(near).map(|(it, part)| figure_with_spot(game, it, part)).collect();
        match self.cell {
            _ if !there.is_empty() => there.join("; "),
            Some(cell) if game.board.at(cell).is_none() => format!("no tile at {cell}"),
            Some(cell) => format!("no figure at {cell}"),
            None => format!("no {} on the board", self.kind.map_or("figure", |kind| kind.name)),
        }
    }
}

/// `red meeple on east road at 1,0`.
pub fn figure_with_spot(game: &Game, figure: &Figure, part: PartId) -> String {
    format!("{} on {}", figure_name(game, figure), spot_at(game, part))
}

/// `red meeple`.
pub fn figure_name(game: &Game, figure: &Figure) -> String {
    format!("{} {}", game.name(figure.owner), figure.kind.name)
}

/// The plainest words that pick out a figure on the board.
pub fn placed_figure(game: &Game, id: FigureId) -> String {
    let figure = &game.figures[id];
    let Some(part) = figure.part() else { return figure_name(game, figure) };
    let is_twin = |(other, at): (&Figure, PartId)| {
        other.kind == figure.kind && at != part && game.board.tile_of(at) == game.board.tile_of(part)
    };
    if game.figures.standing_of(figure.owner).any(is_twin) {
        figure_with_spot(game, figure, part)
    } else {
        format!("{} at {}", figure_name(game, figure), game.board.cell_of(part))
    }
}
