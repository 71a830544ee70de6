//! The readings that keep the abbot off the hut, and in a trap.

use super::super::{HUT, is_trap, r};
use crate::expansions::abbot::{ABBOT, Recall};
use crate::rules::prelude::*;

pub fn check_action(game: &Game, action: &Action, sink: &mut Objections) -> Legality {
    let kind_at = |&Recall(abbot): &Recall| game.figures[abbot].part().map(|part| game.board.kind(part));
    let is_trapped = Recall::of(action).and_then(kind_at).is_some_and(is_trap);
    sink.forbid_if(is_trapped && !game.on(r::RECALL_FROM_TRAP), r::RECALL_FROM_TRAP, "he is in a trap")
}

pub fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
    let is_on_hut = arrival.figure.kind == &ABBOT && game.board.kind(arrival.part) == &HUT;
    sink.forbid_if(is_on_hut && !game.on(r::HUT_ABBOT), r::HUT_ABBOT, "the hut is no place for the abbot")
}
