//! Where the plague keeps a figure from being put.

use super::{is_source, r};
use crate::rules::prelude::*;

pub fn vet(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
    let tile = game.board.tile_of(put.part);
    if game.turn.tile == Some(tile) {
        vet_on_new_tile(game, put, tile, sink)?;
    }
    if put.way.is_some() { vet_by_way(game, tile, sink) } else { ALLOWED }
}

fn has_flea(game: &Game, tile: TileId) -> bool {
    game.rules.plague.regions.flea_on(tile).is_some()
}

fn vet_on_new_tile(game: &Game, put: &Put, tile: TileId, sink: &mut Objections) -> Vetted {
    let (rule, is_barred) = if put.is_follower() {
        (r::NO_FOLLOWER_ON_SOURCE, game.on(r::NO_FOLLOWER_ON_SOURCE))
    } else if put.kind.on_corner {
        (r::IMMUNE_ON_SOURCE, !game.on(r::IMMUNE_ON_SOURCE))
    } else {
        (r::NO_SPECIAL_ON_SOURCE, game.on(r::NO_SPECIAL_ON_SOURCE))
    };
    sink.forbid_if(is_barred && is_source(game, tile), rule, "the plague has just broken out here")?;
    let meets_flea = has_flea(game, tile) && !put.kind.on_corner;
    sink.forbid_if(meets_flea && game.on(r::NO_FIGURE_ON_FLEA), r::NO_FIGURE_ON_FLEA, "this tile has a flea")
}

/// A way, such as a portal, can lead to any tile.
fn vet_by_way(game: &Game, tile: TileId, sink: &mut Objections) -> Vetted {
    let meets_flea = has_flea(game, tile) && game.on(r::NO_ARRIVAL_ON_FLEAS);
    sink.forbid_if(meets_flea, r::NO_ARRIVAL_ON_FLEAS, "this tile has a flea")?;
    if game.rules.plague.regions.has_active_outbreak(tile) {
        sink.forbid_if(
            game.on(r::NO_ARRIVAL_ON_OUTBREAK),
            r::NO_ARRIVAL_ON_OUTBREAK,
            "this tile has an active outbreak",
        )
    } else {
        let is_barred = !game.on(r::ARRIVAL_ON_ERADICATED) && is_source(game, tile);
        sink.forbid_if(is_barred, r::ARRIVAL_ON_ERADICATED, "this is a source tile")
    }
}
