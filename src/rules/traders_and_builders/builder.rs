//! The builder's double turn.

use super::{BUILDER, r};
use crate::rules::prelude::*;

/// It is earned as the tile is placed, and stands whatever then becomes of the builder.
pub fn earn_second_half(game: &mut Game, tile: TileId) {
    let Turn { player, doubled, single, .. } = game.turn;
    let extends = |(figure, at): (&Figure, PartId)| {
        figure.kind == &BUILDER && game.board.parts_of(tile).any(|part| game.board.same_feature(part, at))
    };
    if doubled.or(single).is_none() && game.figures.standing_of(player).any(extends) {
        game.turn.doubled = Some(r::DOUBLE_TURN);
        game.schedule(Moment::of(Slot::SecondHalf), SecondHalf);
    }
}

pub fn vet_tile_too_many(game: &Game, sink: &mut Objections) -> Vetted {
    sink.forbid_if(game.turn.half == Half::Second, r::NO_THIRD_TILE, "the second tile never earns a third")?;
    sink.forbid_if(game.turn.doubled.is_none(), r::DOUBLE_TURN, "the tile did not extend the builder's feature")
}

#[derive(Clone)]
pub struct SecondHalf;

impl Task<Rules> for SecondHalf {
    fn run(self, game: &mut Game) {
        game.turn.begin_second_half();
        hooks::second_half_begins(game);
    }
}
