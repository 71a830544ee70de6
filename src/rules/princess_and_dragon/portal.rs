//! Magic portals, which lead a follower to any free, unfinished feature.

use super::r;
use crate::rules::base::Put;
use crate::rules::prelude::*;

pub static PORTAL: Mark = Mark { name: "portal", host: Host::Tile, glyph: '@' };
pub const PORTAL_WAY: &str = "portal";

fn is_open(game: &Game) -> bool {
    game.turn.tile.is_some_and(|tile| game.board.tile(tile).has(&PORTAL)) && !game.turn.done_in_half.has(r::PORTAL)
}

pub fn puts(game: &Game, kind: &'static FigureKind, out: &mut Vec<Action>) {
    if kind.role == Role::Follower && is_open(game) {
        let parts =
            game.board.tiles().filter(|&tile| Some(tile) != game.turn.tile).flat_map(|tile| game.board.parts_of(tile));
        out.extend(
            parts.map(|part| Action::from(Put { way: Some(PORTAL_WAY), ..Put::new(game.turn.player, kind, part) })),
        );
    }
}

pub fn vet_put(game: &Game, put: &Put, sink: &mut Objections) -> Vetted {
    if put.way != Some(PORTAL_WAY) {
        return ALLOWED;
    }
    sink.forbid_if(!is_open(game), r::PORTAL, "no unused portal has just been placed")?;
    sink.forbid_if(!put.is_follower(), r::PORTAL, "a portal takes only followers")?;
    let is_finished = game.board.kind(put.part) != &FIELD && game.board.is_closed(put.part);
    let is_elsewhere = game.turn.tile != Some(game.board.tile_of(put.part));
    sink.forbid_if(is_finished && is_elsewhere, r::PORTAL, "a portal leads to no completed feature")?;
    sink.forbid_if(put.occupant(game).is_some(), r::PORTAL, "a portal leads to no occupied feature")
}
