//! A save's messages and pointers, as actions and parts.

use serde::de::DeserializeOwned;

use super::save::{Deployed, MeeplePointer, Message, Pointer};
use super::setup::cell;
use super::{damaged, unsupported};
use crate::board::{CORNER, FIELD, Halves, PartId, Side};
use crate::game::{FigureId, FigureKind, PlayerId};
use crate::lang::Problem;
use crate::rules::abbey_and_mayor::{MoveWagon, WAGON};
use crate::rules::abbot::Recall;
use crate::rules::base::Put;
use crate::rules::bridges_castles_and_bazaars::{BuildBridge, BuildCastle, Deal};
use crate::rules::festival::Withdraw;
use crate::rules::hills_and_sheep::{Gather, Grow};
use crate::rules::princess_and_dragon::{DRAGON, Dismiss, DragonStep, MoveFairy, PORTAL_WAY};
use crate::rules::tower::{BuildFloor, Capture, Exchange};
use crate::rules::words::{Direction, SpotRef};
use crate::rules::{Action, Component, Game, hooks};
use crate::text::clipped;

const HALF_EDGES: [&str; 8] = ["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"];

pub fn payload<T: DeserializeOwned>(message: &Message) -> Result<T, Problem> {
    T::deserialize(&message.payload)
        .map_err(|error| damaged(format!("a {} move cannot be read: {error}", message.kind)))
}

/// One key of a message's payload.
fn field<T: DeserializeOwned>(message: &Message, key: &str) -> Result<T, Problem> {
    T::deserialize(&message.payload[key])
        .map_err(|error| damaged(format!("a {} move cannot be read: {error}", message.kind)))
}

/// The action of a message that needs nothing but the game to be understood.
pub fn action(game: &Game, message: &Message, is_committed: bool) -> Result<Action, Problem> {
    let word = |key: &str| message.payload[key].as_str().unwrap_or_default();
    let named_figure = |key: &str| figure(game, &field(message, key)?);
    let pointed_part = || part(game, &field(message, "pointer")?);
    Ok(
        match (
            message.kind.as_str(),
            [word("source"), word("token"), word("value"), word("figureId")].concat().as_str(),
        ) {
            ("DEPLOY_MEEPLE", _) => deployment(game, &payload(message)?, is_committed)?,
            ("RETURN_MEEPLE", "FESTIVAL") => Withdraw(named_figure("pointer")?).into(),
            ("RETURN_MEEPLE", "ABBOT_RETURN") => Recall(named_figure("pointer")?).into(),
            ("RETURN_MEEPLE", "PRINCESS") => Dismiss(named_figure("pointer")?).into(),
            ("MOVE_NEUTRAL_FIGURE", "fairy.1") => MoveFairy(named_figure("to")?).into(),
            ("MOVE_NEUTRAL_FIGURE", "dragon.1") => {
                let (to, from) = (
                    cell(field(message, "to")?)?,
                    game.figures.tile_of_neutral(&DRAGON).map(|tile| game.board.cell(tile)),
                );
                let side = Side::ALL.into_iter().find(|&side| from.is_some_and(|from| from.beside(side) == to));
                DragonStep(side.ok_or_else(|| damaged(format!("the dragon moves to {to}, which is not beside it")))?)
                    .into()
            }
            ("PLACE_TOKEN", "TOWER_PIECE") => BuildFloor(game.board.tile_of(pointed_part()?)).into(),
            ("PLACE_TOKEN", "CASTLE") => BuildCastle(Some(pointed_part()?)).into(),
            ("PLACE_TOKEN", "BRIDGE") => {
                let Pointer { position, location, .. } = field(message, "pointer")?;
                BuildBridge { cell: cell(position)?, side: if location == "NS" { Side::North } else { Side::East } }
                    .into()
            }
            ("CAPTURE_FOLLOWER", _) => Capture(named_figure("pointer")?).into(),
            ("EXCHANGE_FOLLOWER", _) => Exchange(figure_kind(game, word("meepleId"))?.1).into(),
            ("FLOCK_EXPAND_OR_SCORE", "SCORE") => Gather.into(),
            ("FLOCK_EXPAND_OR_SCORE", "EXPAND") => Grow.into(),
            ("BAZAAR_BUY_OR_SELL", deal @ ("BUY" | "SELL")) => Deal { buys: deal == "BUY" }.into(),
            (kind, "") => return Err(unsupported("move", kind)),
            (_, detail) => return Err(unsupported("move", detail)),
        },
    )
}

/// JCloisterZone has one message for a figure that is put, one that goes through a portal, and a wagon that moves on.
fn deployment(game: &Game, deployed: &Deployed, is_committed: bool) -> Result<Action, Problem> {
    let ((owner, kind), part) = (figure_kind(game, &deployed.meeple_id)?, part(game, &deployed.pointer)?);
    let put = Put::new(owner, kind, part);
    if kind == &WAGON && is_committed {
        return Ok(MoveWagon(part).into());
    } else if kind.on_corner {
        // It points at the tile south-east of its corner, and our step names the new tile.
        let corners = game.board.cell_of(part).at_corner(Halves::single(0) | Halves::single(7));
        let (cell, corner) = { corners }
            .find(|&(cell, _)| game.board.at(cell) == game.turn.tile)
            .ok_or_else(|| damaged("a barn is not at the new tile"))?;
        let spot = SpotRef { direction: Some(Direction::Towards(corner)), kind: &CORNER, cell: Some(cell) };
        return Ok(Put { corner: Some(corner), part: spot.find(game).unwrap_or(part), ..put }.into());
    }
    let is_far = game.turn.tile != Some(game.board.tile_of(part)) && !hooks::reaches(game, &put);
    let has_portals = game.rules.uses().components().any(|component| component.ways.contains(&PORTAL_WAY));
    Ok(Put { way: (is_far && has_portals).then_some(PORTAL_WAY), ..put }.into())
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

fn figure(game: &Game, pointer: &MeeplePointer) -> Result<FigureId, Problem> {
    let ((owner, kind), part) = (figure_kind(game, &pointer.meeple_id)?, part(game, &pointer.feature_pointer)?);
    let figure = game
        .figures
        .standing_of(owner)
        .find(|&(it, at)| it.kind == kind && (at == part || kind.on_corner))
        .map(|(it, _)| it.id);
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
    let tile = game.board.at(cell);
    let part = match direction {
        // Where two cities share an edge, the one that is meant has most of what is named.
        Some(Direction::Towards(named)) => {
            let overlap = |&part: &PartId| game.board.part(part).halves.shared_with(named).count();
            let alike =
                tile.into_iter().flat_map(|it| game.board.parts_of(it)).filter(|&it| game.board.kind(it) == kind);
            alike.filter(|part| overlap(part) > 0).max_by_key(overlap)
        }
        inner => {
            inner.and_then(|direction| SpotRef { direction: Some(direction), kind, cell: Some(cell) }.find(game).ok())
        }
    };
    part.ok_or_else(|| damaged(format!("a move names a {name} `{}` at {cell} that is not there", clipped(location))))
}
