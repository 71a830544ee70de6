//! Tiles that were drawn and not chosen.

use super::{HAND, hand_size};
use crate::rules::prelude::*;

/// For each extra turn in progress, the tiles that belong to the turn which it interrupts.
pub type SetAside = Vec<SmallVec<[Tile; 2]>>;

/// Takes out of the active player's hand whatever they could not keep from one turn to the next.
pub fn take_spares(game: &mut Game) -> SmallVec<[Tile; 2]> {
    let kept = hand_size(game) - 1;
    let hand = &mut game.stock.hands[game.turn.player];
    hand.drain(kept.min(hand.len())..).collect()
}

pub fn put_spares_back(game: &mut Game, ruling: Ruling) {
    let spares = take_spares(game);
    if !spares.is_empty() {
        spares.iter().for_each(|&tile| game.stock.put_back(tile));
        game.record(|game| {
            let player = game.turn.player;
            let detail = format!("back into the bag: {}", (&spares[..]).words().unwrap_or_default());
            let text = say!(HAND, game.name(player), &game.stock.hands[player][..]);
            Event { text, step_of: None, ruling, detail: Some(detail) }
        });
    }
}

pub(super) fn extra_turn_begins(game: &mut Game) {
    let was_placing = game.outer_turn().is_some_and(|outer| outer.player == game.turn.player && outer.is_placing());
    let spares = if was_placing || DrawRules::of(game).keeps_spares { take_spares(game) } else { SmallVec::new() };
    game.rules.base.set_aside.push(spares);
}

pub(super) fn extra_turn_ends(game: &mut Game) {
    game.stock.hands[game.turn.player].extend(game.rules.base.set_aside.pop().unwrap_or_default());
}
