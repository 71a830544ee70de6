//! JCloisterZone's way with a tile that joins the same two roads or cities in two places.

use super::PENNANT;
use crate::rules::prelude::*;

/// A feature that was joined so, and the pennants that it had then.
#[derive(Clone, Copy)]
pub struct JoinedTwice {
    part: PartId,
    pennants: u32,
}

/// What the tile is about to join twice.
#[cold]
pub fn find(board: &Board, tile: Tile, cell: Cell) -> Option<JoinedTwice> {
    let mut met = vec![Vec::new(); tile.parts().len()];
    board.would_join(tile, cell, |own, other, _| {
        let feature = board.feature(other);
        if [&ROAD, &CITY].contains(&board.kind(other)) && !met[own].contains(&feature) {
            met[own].push(feature);
            met[own].sort_unstable();
        }
    });
    let pair = met.iter().find(|&pair| pair.len() == 2 && met.iter().filter(|&it| it == pair).count() == 2)?;
    Some(JoinedTwice { part: pair[0], pennants: pair.iter().map(|&it| board.count_marks(it, &PENNANT)).sum() })
}

/// The tile has been laid.
#[cold]
pub fn record(game: &mut Game, joined: JoinedTwice) {
    game.board.hold_open(joined.part);
    game.rules.base.joined_twice.push(joined);
}

#[inline]
pub fn extra_pennants(game: &Game, city: PartId) -> u32 {
    let all = game.rules.base.joined_twice.iter();
    all.filter(|it| game.board.same_feature(it.part, city)).map(|it| it.pennants).sum()
}
