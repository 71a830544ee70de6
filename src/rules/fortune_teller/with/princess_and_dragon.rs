//! A portal leads to a tent, and the fairy pays a fortune teller's owner whoever completes it.

use crate::rules::base::Put;
use crate::rules::prelude::*;
use crate::rules::princess_and_dragon::PORTAL_WAY;
use ruling::fortune_teller as r;

pub fn vet_teller(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
    sink.forbid_if(put.way == Some(PORTAL_WAY) && !game.on(r::PORTAL), r::PORTAL, "no portal leads to a tent")
}

pub fn suspends_for_teller(game: &Game, ruling: Ruling, teller: &Figure) -> bool {
    ruling == ruling::princess_and_dragon::FAIRY_BONUS && !game.on(r::FAIRY_BONUS) && teller.owner != game.turn.player
}
