//! The phantom on a tower, after another figure action.

use crate::expansions::phantom::PHANTOM;
use crate::rules::prelude::*;
use ruling::tower as r;

/// The put is onto a tower.
pub fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
    if game.on(r::PHANTOM_ALONE) || put.kind != &PHANTOM || put.slot().is_none() || game.turn.acted.is_none() {
        return ALLOWED;
    }
    let mut others = Vec::new();
    Put::candidates(game, &PHANTOM, &mut others);
    others.retain(|other| Put::of(other).is_none_or(|it| game.board.kind(it.part) != game.board.kind(put.part)));
    let has_choice = others.iter().any(|other| game.would_allow(put.owner, other));
    sink.forbid_if(!has_choice, r::PHANTOM_ALONE, "the phantom has no other place to go")
}
