//! A save's messages and pointers, as actions and parts.

use serde::de::DeserializeOwned;

use super::save::{Deployed, MeeplePointer, Message, Pointer, Returned};
use super::setup::cell;
use super::{damaged, unsupported};
use crate::board::{FIELD, Halves, PartId};
use crate::game::{FigureId, FigureKind, Place, PlayerId};
use crate::lang::Problem;
use crate::rules::abbot::Recall;
use crate::rules::base::Put;
use crate::rules::festival::Withdraw;
use crate::rules::words::{Direction, SpotRef};
use crate::rules::{Action, Component, Game};
use crate::text::clipped;

const HALF_EDGES: [&str; 8] = ["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"];

pub fn payload<T: DeserializeOwned>(message: &Message) -> Result<T, Problem> {
    T::deserialize(&message.payload)
        .map_err(|error| damaged(format!("a {} move cannot be read: {error}", message.kind)))
}

/// The action of a message that moves a figure.
pub fn action(game: &Game, message: &Message) -> Result<Action, Problem> {
    match message.kind.as_str() {
        "DEPLOY_MEEPLE" => {
            let Deployed { pointer, meeple_id } = payload(message)?;
            let (owner, kind) = figure_kind(game, &meeple_id)?;
            Ok(Put { owner, kind, part: part(game, &pointer)? }.into())
        }
        "RETURN_MEEPLE" => {
            let Returned { pointer, source } = payload(message)?;
            match source.as_str() {
                "FESTIVAL" => Ok(Withdraw(figure(game, &pointer)?).into()),
                "ABBOT_RETURN" => Ok(Recall(figure(game, &pointer)?).into()),
                other => Err(unsupported("move", other)),
            }
        }
        other => Err(unsupported("move", other)),
    }
}

/// Our word for one of JCloisterZone's kinds of feature or sources of points.
pub fn our_word(theirs: &str) -> String {
    match theirs.to_lowercase().as_str() {
        "monastery" => "cloister".into(),
        "farm" => "field".into(),
        "trade-goods" => "goods".into(),
        same => same.into(),
    }
}

pub fn player(game: &Game, seat: usize) -> Result<PlayerId, Problem> {
    game.players().nth(seat).ok_or_else(|| damaged(format!("a move is made by player {seat}, who is not in the game")))
}

fn figure_kind(game: &Game, id: &str) -> Result<(PlayerId, &'static FigureKind), Problem> {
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

fn figure(game: &Game, pointer: &MeeplePointer) -> Result<FigureId, Problem> {
    let ((owner, kind), part) = (figure_kind(game, &pointer.meeple_id)?, part(game, &pointer.feature_pointer)?);
    let figure = game.figures.in_place(owner, kind, Place::On(part)).next();
    figure.ok_or_else(|| {
        damaged(format!("a move names a {} at {} that is not there", kind.name, game.board.cell_of(part)))
    })
}

fn part(game: &Game, pointer: &Pointer) -> Result<PartId, Problem> {
    let (name, location) = (our_word(&pointer.feature), pointer.location.as_str());
    let kind = game.rules.uses().components().flat_map(Component::kinds).find(|kind| kind.name == name);
    let kind = kind.ok_or_else(|| unsupported("feature", &pointer.feature))?;
    let direction = match location {
        "I" => Some(Direction::Inner(Some(1))),
        "II" => Some(Direction::Inner(Some(2))),
        _ if kind == &FIELD => {
            let half = |name: &str| HALF_EDGES.iter().position(|known| *known == name).map(Halves::single);
            location.split('.').map(half).collect::<Option<_>>().map(Direction::Towards)
        }
        _ => match location.strip_prefix('_') {
            Some(left_out) => Halves::from_sides(left_out).map(|it| it.turned(1) | it.turned(2) | it.turned(3)),
            None => Halves::from_sides(location),
        }
        .map(Direction::Towards),
    };
    let cell = cell(pointer.position)?;
    let part =
        direction.and_then(|direction| SpotRef { direction: Some(direction), kind, cell: Some(cell) }.find(game).ok());
    part.ok_or_else(|| damaged(format!("a move names a {name} `{}` at {cell} that is not there", clipped(location))))
}
