//! Naming a figure in play, and finding the one that is named.

use super::with::princess_and_dragon::fairy_serves;
use super::{Finding, LookupError, Occupation, SpotRef, Vacuous, answers_to, corner_name, spot_at};
use crate::board::{Board, CORNER, Cell, PartId};
use crate::expansions::base;
use crate::game::{Figure, FigureId, FigureKind, Place, PlayerId, Role};
use crate::rules::Game;
use crate::text::{any_of, with_article};

/// `[captured] [player] kind [on SPOT] [at CELL] [beside fairy]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FigureRef {
    pub is_captive: bool,
    pub owner: Option<PlayerId>,
    /// None for the word `figure`, which stands for any.
    pub kind: Option<&'static FigureKind>,
    /// Set for a word such as `knight`.
    pub occupation: Option<&'static Occupation>,
    /// Its cell is the figure's.
    pub spot: Option<SpotRef>,
    pub cell: Option<Cell>,
    /// Singles out the fairy's follower.
    pub is_beside_fairy: bool,
}

pub const BESIDE_FAIRY: &str = " beside fairy";

/// Whether the figure stands on the cell, or on a corner of it.
pub fn is_at(board: &Board, figure: &Figure, cell: Cell) -> bool {
    match figure.place {
        Place::On(part) => board.cell_of(part) == cell,
        Place::Corner(part, corner) => board.cell_of(part).at_corner(corner).any(|(other, _)| other == cell),
        Place::Tile(tile) => board.cell(tile) == cell,
        _ => false,
    }
}

impl FigureRef {
    pub fn noun(self) -> &'static str {
        self.occupation.map(|it| it.name).or(self.kind.map(|kind| kind.name)).unwrap_or("figure")
    }

    fn is_of_kind(self, figure: &Figure) -> bool {
        self.kind.is_none_or(|kind| answers_to(figure.kind, kind))
    }

    /// A figure that is named without a player belongs to the player who acts.
    fn owner_meant(self, actor: Option<PlayerId>) -> Option<PlayerId> {
        self.owner.or(actor.filter(|_| self.kind.is_some_and(|kind| kind.role != Role::Neutral)))
    }

    /// Every figure that the words fit.
    pub fn all(self, game: &Game, actor: Option<PlayerId>) -> Result<Vec<Figure>, LookupError> {
        let (board, named) = (&game.board, self.spot.zip(self.cell.and_then(|cell| game.board.at(cell))));
        let part = named.map(|(spot, tile)| spot.find_on(board, tile)).transpose()?;
        // Whoever is in a shelter stands on all of its tiles.
        let shelter = part.filter(|&part| board.kind(part).is_shelter);
        let is_there = |figure: &Figure| match shelter {
            Some(shelter) => figure.part().is_some_and(|part| board.same_feature(part, shelter)),
            None => {
                self.cell.is_none_or(|cell| is_at(board, figure, cell))
                    && self.spot.is_none_or(|spot| spot.holds(board, figure.place))
            }
        };
        let owner = self.owner_meant(actor);
        let fits = |figure: &&Figure| {
            (if self.is_captive { figure.is_captive() } else { figure.is_on_board() })
                && owner.is_none_or(|owner| figure.owner == owner)
                && self.is_of_kind(figure)
                && self.occupation.is_none_or(|it| figure.part().is_some_and(|part| it.is_on(board.kind(part))))
                && is_there(figure)
                && (!self.is_beside_fairy || fairy_serves(game, figure.id))
        };
        Ok(game.figures.all().iter().filter(fits).copied().collect())
    }

    /// As [`FigureRef::all`], but a spot with no cell is on the tile just placed, if such a figure stands there.
    pub fn nearest(self, game: &Game, actor: Option<PlayerId>) -> Result<Vec<Figure>, LookupError> {
        let mut all = self.all(game, actor)?;
        let on_new_tile =
            |figure: &Figure| figure.part().is_some_and(|part| game.turn.tile == Some(game.board.tile_of(part)));
        if self.cell.is_none() && (self.spot.is_some() || self.occupation.is_some()) && all.iter().any(on_new_tile) {
            all.retain(on_new_tile);
        }
        Ok(all)
    }

    /// Checks a fact about a figure. It holds if it does of any that were `found`, and says nothing if none was.
    pub fn check_any(
        self,
        game: &Game,
        found: &[Figure],
        holds: impl Fn(FigureId) -> bool,
        actual: impl Fn(FigureId) -> String,
    ) -> Result<Finding, LookupError> {
        let Some(figure) = found.iter().find(|it| holds(it.id)).or(found.first()) else {
            let help = "name a figure that is there; to say that one is gone, write `expect no` and the figure alone";
            return Finding::vacuous(self.not_found(game, None), help);
        };
        Finding::new(holds(figure.id), actual(figure.id))
    }

    fn not_found(self, game: &Game, actor: Option<PlayerId>) -> String {
        let who = self.owner_meant(actor).map_or("there is".into(), |owner| format!("{} has", game.name(owner)));
        format!("{who} no such figure; found: {}", self.what_is_there(game))
    }

    /// Why the words could fit no figure on this board, whatever had been played.
    pub fn impossibility(self, game: &Game) -> Option<Vacuous> {
        let (board, noun) = (&game.board, self.noun());
        if self.kind.is_some_and(|kind| kind.role == Role::Neutral) && (self.owner.is_some() || self.is_captive) {
            return Some(Vacuous::new(format!("the {noun} belongs to nobody"), format!("write `{noun}` alone")));
        } else if self.is_captive && (self.cell.is_some() || self.spot.is_some()) {
            return Some(Vacuous::new("a captured figure is not on the board", "leave out the spot and the cell"));
        }
        let spot = self.spot.map(|it| it.kind).or(self.occupation.map(|it| it.spot))?;
        let figures = || game.figures.all().iter().filter(|it| self.is_of_kind(it));
        let can_stand = if spot == &CORNER {
            figures().any(|it| it.kind.on_corner)
        } else {
            let mut parts = self.parts_named(game).peekable();
            if parts.peek().is_none() {
                let place = self.cell.map_or("the board".into(), |cell| format!("the tile at {cell}"));
                let help = format!(
                    "name a spot that is there, or write `{}` with no spot",
                    self.kind.map_or(noun, |it| it.name)
                );
                return Some(Vacuous::new(format!("{place} has no such {}", spot.name), help));
            }
            let mut kinds = Vec::new();
            parts.map(|part| board.kind(part)).any(|kind| {
                let is_new = !kinds.contains(&kind);
                kinds.extend(is_new.then_some(kind));
                is_new && figures().any(|it| base::may_stand(game, it.kind, kind))
            })
        };
        let help = "leave out the spot, or try the step with `illegal`";
        (!can_stand).then(|| Vacuous::new(format!("no {noun} can ever stand on {}", with_article(spot.name)), help))
    }

    /// The parts that its spot or its occupation can mean.
    pub fn parts_named(self, game: &Game) -> impl Iterator<Item = PartId> {
        let (board, tile) = (&game.board, self.cell.and_then(|cell| game.board.at(cell)));
        let named = self.spot.zip(tile).and_then(|(spot, tile)| spot.find_on(board, tile).ok());
        let tiles = tile.into_iter().chain(board.tiles().take_while(move |_| self.cell.is_none()));
        tiles.flat_map(|tile| board.parts_of(tile)).filter(move |&part| {
            (named == Some(part) || self.spot.is_none_or(|spot| spot.fits(board, part)))
                && self.occupation.is_none_or(|it| it.is_on(board.kind(part)))
        })
    }

    pub fn find(self, game: &Game, actor: Option<PlayerId>) -> Result<FigureId, LookupError> {
        self.find_preferring(game, actor, |_| true)
    }

    /// The one figure that is meant. Of two like figures on one spot, that is a preferred one, and then not the fairy's.
    pub fn find_preferring(
        self,
        game: &Game,
        actor: Option<PlayerId>,
        preferred: impl Fn(FigureId) -> bool,
    ) -> Result<FigureId, LookupError> {
        let all = self.nearest(game, actor)?;
        let Some(first) = all.first() else {
            return Err(LookupError::Missing(self.not_found(game, actor)));
        };
        if all
            .iter()
            .all(|it| (it.owner, it.kind) == (first.owner, first.kind) && (self.is_captive || it.place == first.place))
        {
            let best = all.iter().min_by_key(|it| (!preferred(it.id), fairy_serves(game, it.id)));
            return Ok(best.unwrap_or(first).id);
        }
        let choices = all.iter().map(|figure| figure_with_spot(game, figure));
        Err(LookupError::wrong("more than one figure fits these words", format!("write {}", any_of(choices))))
    }

    /// What actually stands at the spot that is named.
    pub fn what_is_there(self, game: &Game) -> String {
        let near = |figure: &&Figure| match self.cell {
            Some(cell) => is_at(&game.board, figure, cell),
            None => (figure.is_on_board() || figure.is_captive()) && self.is_of_kind(figure),
        };
        let there: Vec<_> =
            game.figures.all().iter().filter(near).map(|figure| figure_with_spot(game, figure)).collect();
        match self.cell {
            _ if !there.is_empty() => there.join("; "),
            Some(cell) if game.board.at(cell).is_none() => format!("no tile at {cell}"),
            Some(cell) => format!("no figure at {cell}"),
            None => format!("no {} on the board", self.noun()),
        }
    }
}

/// `red meeple on east road at 1,0`.
pub fn figure_with_spot(game: &Game, figure: &Figure) -> String {
    let name = figure_name(game, figure);
    match figure.place {
        Place::On(part) => format!("{name} on {}", spot_at(game, part)),
        Place::Corner(part, corner) => format!("{name} on {} at {}", corner_name(corner), game.board.cell_of(part)),
        Place::Tile(tile) => format!("{name} at {}", game.board.cell(tile)),
        Place::Captive(_) => format!("captured {name}"),
        Place::Supply | Place::Lost | Place::Unused => name,
    }
}

/// `red meeple`, or `dragon`.
pub fn figure_name(game: &Game, figure: &Figure) -> String {
    if figure.kind.role == Role::Neutral {
        figure.kind.name.into()
    } else {
        format!("{} {}", game.name(figure.owner), figure.kind.name)
    }
}

/// The plainest words that pick out a figure.
pub fn placed_figure(game: &Game, id: FigureId) -> String {
    figure_or_twin(game, id) + if is_fairys_twin(game, id) { BESIDE_FAIRY } else { "" }
}

/// Whether only the fairy tells this figure from another on its spot.
pub fn is_fairys_twin(game: &Game, id: FigureId) -> bool {
    let Figure { owner, kind, place, .. } = game.figures[id];
    fairy_serves(game, id) && game.figures.in_place(owner, kind, place).any(|twin| !fairy_serves(game, twin))
}

/// The plainest words for a figure and any like one on its spot.
pub fn figure_or_twin(game: &Game, id: FigureId) -> String {
    let figure = &game.figures[id];
    let Place::On(part) = figure.place else { return figure_with_spot(game, figure) };
    let is_twin = |(other, at): (&Figure, _)| {
        (other.owner, other.kind) == (figure.owner, figure.kind)
            && at != part
            && game.board.tile_of(at) == game.board.tile_of(part)
    };
    if game.board.kind(part).is_holding_area || game.figures.standing().any(is_twin) {
        figure_with_spot(game, figure)
    } else {
        format!("{} at {}", figure_name(game, figure), game.board.cell_of(part))
    }
}
