//! The Messages: each player has two scoring figures, and landing one on a dark space brings a message.

mod effects;
mod invariants;
mod markers;
mod rounds;
mod stack;
mod with;

pub use self::effects::{is_extra_turn, is_limited_turn};
pub use self::markers::{outdated_facts, positions};

use self::rounds::{Advance, CloseRound, Round};
use self::stack::{Message, Reveal, Stack, TakeMessage};
use crate::rules::prelude::*;
use ruling::messages as r;

const SOURCE: &str = "message";

static CONTENTS: Contents = Contents {
    name: "messages",
    title: "The Messages",
    components: &[Component {
        name: "messages",
        phrases: &[
            &rounds::ADVANCE,
            &rounds::ADVANCE_FOR_SPOT,
            &stack::PLAY,
            &stack::CASH,
            &stack::DRAW,
            &markers::COUNTER,
            &markers::MESSENGER,
        ],
        sources: &[SOURCE],
        tile_reasons: &[("message", r::EXTRA_TILE.ruling)],
        decisions: &["message", "advance"],
        ..Component::EMPTY
    }],
    tiles: &[],
};

actions!(Messages: Advance, Reveal, Message);
tasks!(Messages: CloseRound, TakeMessage);

#[derive(Clone, Default)]
pub struct Messages {
    /// Where each messenger stands. The counter has the rest of the score, so the two always add up to it.
    messengers: ByPlayer<i32>,
    round: Option<Round>,
    stack: Stack,
}

impl Expansion for Messages {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn points_awarded(game: &mut Game, award: &Award) {
        if !game.is_ending() {
            rounds::scored(game, award);
        }
    }

    fn check_put(game: &Game, _: &Put, sink: &mut Objections) -> Legality {
        let is_extra = is_extra_turn(game) && game.turn.half == Half::First;
        let is_plain = is_extra && game.is_before_scoring() && !game.on(r::EXTRA_TILE);
        sink.forbid_if(is_plain, r::EXTRA_TILE, "the extra tile takes no figure")
    }

    fn check_chosen_tile(game: &Game, placement: &Placement, sink: &mut Objections) -> Legality {
        let is_extra = is_extra_turn(game) && game.turn.half == Half::First;
        let is_held =
            is_extra && TileSource::never_drawn(game, placement.tile).is_some() && game.now().is_in(Slot::Tile);
        sink.forbid_if(
            is_held && !game.on(r::EXTRA_TILE_MAY_BE_HELD),
            r::EXTRA_TILE_MAY_BE_HELD,
            "the extra tile must be drawn",
        )
    }

    fn suspends(game: &Game, ruling: Ruling, _: Option<FigureId>) -> bool {
        with::princess_and_dragon::suspends(game, ruling) || with::once_a_turn::suspends(game, ruling)
    }

    fn check_action(game: &Game, action: &Action, sink: &mut Objections) -> Legality {
        with::once_a_turn::check_action(game, action, sink)
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        markers::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        invariants::check(game)
    }
}
