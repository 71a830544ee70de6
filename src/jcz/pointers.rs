//! A save's pointers and ids, as players, figures, parts and cells.

use super::save::{MeeplePointer, Pointer};
use super::{damaged, unsupported};
use crate::board::{Cell, FIELD, Halves, PartId, TileId};
use crate::game::{FigureId, FigureKind, Place, PlayerId};
use crate::lang::MAX_COORDINATE;
use crate::rules::words::{Direction, SpotRef};
use crate::rules::{Component, Game};
use crate::source::Problem;
use crate::text::clipped;

pub const HALF_EDGES: [&str; 8] = ["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"];

/// Our word for one of JCloisterZone's kinds of feature.
pub fn our_word(theirs: &str) -> String {
    match theirs.to_lowercase().as_str() {
        "monastery" | "abbey" => "cloister".into(),
        "farm" => "field".into(),
        "yagahut" => "yaga-hut".into(),
        "soloveirazboynik" => "razboynik".into(),
        same => same.into(),
    }
}

pub fn player(game: &Game, seat: usize) -> Result<PlayerId, Problem> {
    game.players().nth(seat).ok_or_else(|| damaged(format!("a move is made by player {seat}, who is not in the game")))
}

pub fn figure_kind(game: &Game, id: &str) -> Result<(PlayerId, &'static FigureKind), Problem> {
    let mut pieces = id.split('.');
    let seat = pieces.next().and_then(|seat| seat.parse().ok());
    let owner = player(game, seat.ok_or_else(|| damaged(format!("`{}` names no figure", clipped(id))))?)?;
    let name = match pieces.next().unwrap_or_default() {
        "small" => "meeple",
        "big" => "big-meeple",
        same => same,
    };
    let kind = game.rules.uses().components().flat_map(|component| component.figures).find(|kind| kind.name == name);
    Ok((owner, kind.ok_or_else(|| unsupported("figure", name))?))
}

pub fn figure(game: &Game, pointer: &MeeplePointer, is_exact: bool) -> Result<FigureId, Problem> {
    let (owner, kind) = figure_kind(game, &pointer.meeple_id)?;
    let part = part(game, &pointer.feature_pointer, is_exact)?;
    let figure = game
        .figures
        .standing_of(owner)
        .find(|&(it, at)| it.kind == kind && (at == part || kind.on_corner && is_at_barn(game, it.place, part)))
        .map(|(it, _)| it.id);
    figure.ok_or_else(|| {
        damaged(format!("a move names a {} at {} that is not there", kind.name, game.board.cell_of(part)))
    })
}

/// A barn's pointer is to the field of the tile south-east of its corner.
fn is_at_barn(game: &Game, place: Place, pointed: PartId) -> bool {
    let Place::Corner(part, corner) = place else { return false };
    game.board.cell_of(part).at_corner(corner).any(|it| it == (game.board.cell_of(pointed), north_west()))
}

pub fn north_west() -> Halves {
    Halves::single(0) | Halves::single(7)
}

/// The half-edges of a location such as `NL.NR`, `WE` or `_N`.
pub fn halves_of(location: &str, is_field: bool) -> Option<Halves> {
    let half = |name: &str| HALF_EDGES.iter().position(|known| *known == name).map(Halves::single);
    match location.strip_prefix('_') {
        _ if is_field => location.split('.').map(half).collect(),
        Some(left_out) => Halves::from_sides(left_out).map(|it| it.turned(1) | it.turned(2) | it.turned(3)),
        None => Halves::from_sides(location),
    }
}

/// `is_exact` is set where a program wrote the pointer, and so it names no edge that the part lacks.
pub fn part(game: &Game, pointer: &Pointer, is_exact: bool) -> Result<PartId, Problem> {
    let (name, location) = match pointer.location.strip_prefix("QUARTER_") {
        Some(district) => (format!("{}-district", district.to_lowercase()), "I"),
        None if pointer.location == "AS_ABBOT" => ("priory".into(), "I"),
        None => (our_word(&pointer.feature), pointer.location.as_str()),
    };
    let kind = game.rules.uses().components().flat_map(Component::kinds).find(|kind| kind.name == name);
    let kind = kind.ok_or_else(|| unsupported("feature", &pointer.feature))?;
    let direction = match location {
        "I" => Some(Direction::Inner(Some(1))),
        "II" => Some(Direction::Inner(Some(2))),
        _ => halves_of(location, kind == &FIELD).map(Direction::Towards),
    };
    let cell = cell(pointer.position)?;
    let tile = game.board.at(cell);
    let part = match direction {
        // Where two cities share an edge, the one that is meant has most of what is named.
        Some(Direction::Towards(named)) => {
            let overlap = |&part: &PartId| game.board.part(part).halves.shared_with(named).count();
            let alike =
                tile.into_iter().flat_map(|it| game.board.parts_of(it)).filter(|&it| game.board.kind(it) == kind);
            let best = alike.filter(|part| overlap(part) > 0).max_by_key(overlap);
            let reaches = |&part: &PartId| {
                let halves = game.board.part(part).halves;
                let shares = |side| halves.shared_with(Halves::of_side(side)).count() > 0;
                halves.covers(named) || kind != &FIELD && named.sides().all(shares)
            };
            best.filter(|part| !is_exact || reaches(part))
        }
        inner => {
            inner.and_then(|direction| SpotRef { direction: Some(direction), kind, cell: Some(cell) }.find(game).ok())
        }
    };
    part.ok_or_else(|| damaged(format!("a move names a {name} `{}` at {cell} that is not there", clipped(location))))
}

pub fn cell([x, y]: [i16; 2]) -> Result<Cell, Problem> {
    let inside = |along: i16| i32::from(along).abs() <= MAX_COORDINATE;
    (inside(x) && inside(y)).then_some(Cell { x, y }).ok_or_else(|| damaged(format!("the cell {x},{y} is too far out")))
}

pub fn tile(game: &Game, position: [i16; 2]) -> Result<TileId, Problem> {
    let cell = cell(position)?;
    game.board.at(cell).ok_or_else(|| damaged(format!("a move names a tile at {cell} that is not there")))
}
