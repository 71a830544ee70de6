//! The wagon can be a fortune teller and the mayor cannot, and whoever draws extra tiles gives up the abbey for that turn.

use crate::rules::abbey_and_mayor::{MAYOR, WAGON};
use crate::rules::base::Put;
use crate::rules::prelude::*;
use ruling::fortune_teller as r;

pub fn may_tell_fortunes_too(game: &Game, kind: &FigureKind) -> bool {
    kind == &MAYOR && !game.on(r::NO_MAYOR)
}

pub fn vet_teller(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
    sink.forbid_if(put.kind == &MAYOR && game.on(r::NO_MAYOR), r::NO_MAYOR, "the mayor cannot be a fortune teller")?;
    sink.forbid_if(put.kind == &WAGON && !game.on(r::WAGON), r::WAGON, "the wagon cannot be a fortune teller")
}

/// The switch that decides about a tile from the player's own supply, once extra tiles have been drawn.
fn held_tile_rule(game: &Game) -> Option<Switch> {
    let is_first = game.turn.half == Half::First && !game.turn.second_half_is_ahead();
    game.turn.drew_several.then_some(if is_first { r::NO_HELD_TILE_AFTER_DRAW } else { r::NO_HELD_TILE_IN_SECOND_HALF })
}

pub fn vet_held_tile(game: &Game, sink: &mut Objections) -> Vetted {
    held_tile_rule(game)
        .filter(|&rule| game.on(rule))
        .map_or(ALLOWED, |rule| sink.forbid(rule, "extra tiles have been drawn in this turn"))
}

pub fn suspends(game: &Game, ruling: Ruling) -> bool {
    ruling == ruling::abbey_and_mayor::ABBEY && held_tile_rule(game).is_some_and(|rule| !game.on(rule))
}
