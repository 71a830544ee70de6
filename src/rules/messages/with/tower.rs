//! A double turn has one ransom (footnote 24).

use crate::rules::prelude::*;
use crate::rules::tower::Ransom;
use ruling::messages as r;
use ruling::tower::RANSOM;

pub fn suspends(game: &Game, ruling: Ruling) -> bool {
    ruling == RANSOM && !game.on(r::ONCE_PER_DOUBLE_TURN)
}

pub fn vet_action(game: &Game, action: &Action, sink: &mut Objections) -> Vetted {
    let is_second = Ransom::is(action) && game.turn.doubled.is_some() && game.turn.done_overall.has(RANSOM);
    sink.forbid_if(
        is_second && game.on(r::ONCE_PER_DOUBLE_TURN),
        r::ONCE_PER_DOUBLE_TURN,
        "a double turn has one ransom",
    )
}
