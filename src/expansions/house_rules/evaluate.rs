//! Working out formulas and conditions in a game.

use super::{Active, points, state, winning};
use crate::rules::about;
use crate::rules::house_rule::{Amount, Condition, FeatureKind, Features, HouseRule, MathError, Nearness, Quantity};
use crate::rules::prelude::*;
use crate::source::Problem;
use crate::text::clipped_to;

/// A formula that could not be worked out.
#[derive(Clone, Copy, Debug)]
pub struct ClauseError {
    pub ruling: Ruling,
    /// The clause's place among those of its rule.
    pub clause: usize,
    text: &'static str,
    error: MathError,
}

impl ClauseError {
    /// It has no place, since the clause may stand in another file than the game.
    pub fn problem(&self) -> Problem {
        let (what, help) = self.error.words();
        Problem::whole(format!("the house rule `{}` {what}", about(self.ruling).id), help)
    }

    /// The same, naming the clause, with its file and line if it came from a `.rules` file.
    pub fn problem_elsewhere(&self) -> Problem {
        let (problem, place) = (self.problem(), HouseRule::of(self.ruling).and_then(|rule| rule.place_of(self.clause)));
        let place = place.map(|place| format!(" at {place}")).unwrap_or_default();
        Problem { message: format!("{}{place}, in `{}`", problem.message, clipped_to(self.text, 100)), ..problem }
    }
}

/// What a clause is about this time.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Game,
    Feature { part: PartId, points: Points, is_final: bool },
    Tile { tile: Tile, cell: Cell, is_drawn: bool },
    Put(&'a Put),
}

/// What `points` means for a feature.
#[derive(Clone, Copy)]
pub(super) enum Points {
    Known(i32),
    /// Its worth after so many of the game's clauses.
    After(usize),
}

pub(super) struct Context<'a> {
    pub game: &'a Game,
    pub rule: Active,
    pub player: PlayerId,
    pub subject: Subject<'a>,
}

impl Context<'_> {
    /// Whether the clause's condition holds, if it has one.
    pub fn applies(&self) -> bool {
        self.rule.clause.condition.as_ref().is_none_or(|it| self.noted(self.holds(it)).unwrap_or(false))
    }

    /// The amount, if the clause applies.
    pub fn result(&self, amount: &Amount) -> Option<i32> {
        self.applies().then(|| self.noted(self.value(amount).and_then(|it| MathError::within_limit(it.into()))))?
    }

    fn noted<T>(&self, result: Result<T, MathError>) -> Option<T> {
        let Active { ruling, index: clause, .. } = self.rule;
        let note = |&error: &MathError| {
            let first = state(self.game).error.iter();
            first.for_each(|it| _ = it.set(ClauseError { ruling, clause, text: &self.rule.clause.text, error }));
        };
        result.inspect_err(note).ok()
    }

    fn holds(&self, condition: &Condition) -> Result<bool, MathError> {
        let game = self.game;
        Ok(match (condition, self.subject) {
            (Condition::Not(inner), _) => !self.holds(inner)?,
            (Condition::And(both), _) => self.holds(&both[0])? && self.holds(&both[1])?,
            (Condition::Or(both), _) => self.holds(&both[0])? || self.holds(&both[1])?,
            (Condition::Comparison(holds, both), _) => {
                holds[(self.value(&both[0])?.cmp(&self.value(&both[1])?) as i8 + 1) as usize]
            }
            (Condition::Completed, Subject::Feature { part, .. }) => is_completed(game, part),
            (Condition::Final, Subject::Feature { is_final, .. }) => is_final,
            (Condition::Kind(kind), Subject::Feature { part, .. } | Subject::Put(&Put { part, .. })) => {
                kind.matches(game.board.kind(part))
            }
            (Condition::OnNewTile, Subject::Put(put)) => game.is_new(put.part),
            (Condition::Figure(kind), Subject::Put(put)) => put.kind == *kind,
            (Condition::Tile(pattern), Subject::Tile { tile, .. }) => pattern.matches(tile),
            // A clause that asks this of another subject is refused when it is read.
            _ => false,
        })
    }

    fn value(&self, amount: &Amount) -> Result<i32, MathError> {
        match amount {
            Amount::Number(number) => Ok(*number),
            Amount::Quantity(quantity) => Ok(self.quantity(*quantity)),
            Amount::Operation(operator, both) => operator.apply(self.value(&both[0])?, self.value(&both[1])?),
            Amount::Absolute(inner) => self.value(inner).map(i32::saturating_abs),
            Amount::Sum(each, features) => {
                let of = |part| {
                    let subject = Subject::Feature { part, points: Points::After(0), is_final: false };
                    i64::from(Context { subject, ..*self }.quantity(*each))
                };
                MathError::within_limit(self.features(*features).into_iter().map(of).sum())
            }
        }
    }

    fn features(&self, features: Features) -> Vec<PartId> {
        match (features, self.subject) {
            (Features::Own, Subject::Put(put)) => vec![put.part],
            (Features::Near { kind, only_completed, nearness }, Subject::Feature { part, .. }) => {
                let mut near = near(&self.game.board, part, kind, nearness);
                near.retain(|&it| !only_completed || self.game.board.is_closed(it));
                near
            }
            _ => Vec::new(),
        }
    }

    fn quantity(&self, quantity: Quantity) -> i32 {
        let Context { game, player, .. } = *self;
        let team = || winning::team_of(game, player).map(|it| game.scores[it]);
        let count = match (quantity, self.subject) {
            (Quantity::MyScore, _) => return game.scores[player],
            (Quantity::LowestScore, _) => return game.players().map(|it| game.scores[it]).min().unwrap_or(0),
            (Quantity::HighestScore, _) => return game.players().map(|it| game.scores[it]).max().unwrap_or(0),
            (Quantity::TeamScore, _) => return team().fold(0, i32::saturating_add),
            (Quantity::LowestTeamScore, _) => return team().min().unwrap_or(0),
            (Quantity::HighestTeamScore, _) => return team().max().unwrap_or(0),
            (Quantity::Setting, _) => game.rulebook.get(self.rule.ruling).0,
            (Quantity::Number, _) => 1,
            (Quantity::MySupply, _) => game.figures.in_place(player, &base::MEEPLE, Place::Supply).count() as u32,
            (Quantity::Players, _) => game.names().len() as u32,
            (Quantity::Drawn, Subject::Tile { is_drawn: false, .. }) => game.stock.drawn + 1,
            (Quantity::Drawn, _) => game.stock.drawn,
            (Quantity::Points, Subject::Feature { points: Points::Known(points), .. }) => return points,
            (Quantity::Points, Subject::Feature { part, points: Points::After(clauses), .. }) => {
                return points::worth_after(game, part, player, clauses);
            }
            (_, Subject::Feature { part, .. }) => of_feature(game, quantity, part, player),
            (Quantity::X, Subject::Tile { cell, .. }) => return cell.x.into(),
            (Quantity::Y, Subject::Tile { cell, .. }) => return cell.y.into(),
            (Quantity::Neighbours, Subject::Tile { cell, .. }) => {
                Side::ALL.into_iter().filter(|&side| game.board.at(cell.beside(side)).is_some()).count() as u32
            }
            (Quantity::Marks(mark), Subject::Tile { tile, .. }) => marks_on(tile, mark),
            (Quantity::Copies(pattern), Subject::Tile { tile, .. }) => pattern.matches(tile).into(),
            (Quantity::Distance, Subject::Put(put)) => distance(game, player, game.board.cell_of(put.part)),
            _ => 0,
        };
        count as i32
    }
}

/// Whether the feature has the value of a completed one. A field never has.
fn is_completed(game: &Game, part: PartId) -> bool {
    game.board.kind(part) != &FIELD && base::counts_as_completed(game, part)
}

fn of_feature(game: &Game, quantity: Quantity, part: PartId, player: PlayerId) -> u32 {
    let board = &game.board;
    let tiles = || base::tiles_counted_by(board, part).into_iter().map(|it| board.tile(it));
    let followers = || game.figures.followers_on(board, part);
    let strength = |figure: &Figure| figure.part().map_or(0, |own| (figure.kind.strength)(board, own));
    match quantity {
        Quantity::Tiles => tiles().len() as u32 + board.supposed_tiles(part),
        Quantity::Pennants => board.count_marks(part, &base::PENNANT),
        Quantity::Followers => followers().count() as u32,
        Quantity::MyFollowers => followers().filter(|it| it.owner == player).count() as u32,
        Quantity::Strength => followers().map(strength).sum(),
        Quantity::MyStrength => followers().filter(|it| it.owner == player).map(strength).sum(),
        Quantity::Cities => base::completed_cities(board, part).len() as u32,
        Quantity::Marks(mark) if belongs_to_a_part(mark) => board.count_marks(part, mark),
        Quantity::Marks(mark) => tiles().map(|tile| marks_on(tile, mark)).sum(),
        Quantity::Copies(pattern) => tiles().filter(|&tile| pattern.matches(tile)).count() as u32,
        _ => 0,
    }
}

/// An inn belongs to one road of its tile, and a hill to the whole tile.
fn belongs_to_a_part(mark: &Mark) -> bool {
    !matches!(mark.host, Host::Tile | Host::Building(_) | Host::Buildings(_) | Host::Pointer(_))
}

fn marks_on(tile: Tile, mark: &Mark) -> u32 {
    if belongs_to_a_part(mark) { tile.parts().iter().map(|part| part.count(mark)).sum() } else { tile.has(mark).into() }
}

/// The other features of a kind that are near a feature, each once.
fn near(board: &Board, part: PartId, kind: FeatureKind, nearness: Nearness) -> Vec<PartId> {
    let mut parts: Vec<_> = match nearness {
        Nearness::Beside => {
            board.feature_parts(part).flat_map(|it| board.borders(it).chain(board.across_walls(it))).collect()
        }
        Nearness::Along => base::tiles_counted_by(board, part).into_iter().flat_map(|it| board.parts_of(it)).collect(),
    };
    parts.retain(|&it| kind.matches(board.kind(it)) && !board.same_feature(it, part));
    for it in &mut parts {
        *it = board.feature(*it);
    }
    parts.sort_unstable();
    parts.dedup();
    parts
}

fn distance(game: &Game, player: PlayerId, to: Cell) -> u32 {
    let cells = game.figures.standing_of(player).map(|(_, part)| game.board.cell_of(part));
    cells.map(|it| u32::from(it.x.abs_diff(to.x)) + u32::from(it.y.abs_diff(to.y))).min().unwrap_or(0)
}
