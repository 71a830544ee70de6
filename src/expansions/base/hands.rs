//! How many tiles a player holds, and the house rules that change when and how they are drawn.

use super::r;
use crate::rules::prelude::*;

const DRAFT_ROW: usize = 5;

/// How many tiles the active player chooses from.
#[inline]
pub fn hand_size(game: &Game) -> usize {
    hand_size_of(game, game.turn.player)
}

#[inline]
pub(super) fn hand_size_of(game: &Game, player: PlayerId) -> usize {
    match &game.stock.dealt {
        // The row of a draft goes from player to player, so it has one size for all.
        _ if game.on(r::TILE_DRAFT) => DRAFT_ROW,
        Some(dealt) => dealt[player] as usize,
        None => game.number(r::HAND_SIZE) as usize,
    }
}

#[inline]
pub(super) fn pay_for_draft(game: &mut Game, tile: Tile) {
    if game.on(r::TILE_DRAFT) {
        let row = &game.stock.hands[game.turn.player];
        let price = row.iter().position(|&held| held.is_like(tile)).unwrap_or(row.len());
        game.pay(game.turn.player, None, price as i32, "tile", r::TILE_DRAFT);
    }
}

/// An extra turn takes the row of a draft over, unless the turn that it interrupts is still choosing from it.
pub(super) fn borrow_row(game: &mut Game) {
    if let Some(&outer) = game.outer_turn().filter(|outer| !outer.is_placing() && game.on(r::TILE_DRAFT)) {
        move_row(game, outer.player, game.turn.player);
    }
}

/// The row of a draft is the hand of whoever plays next.
#[inline]
pub(super) fn pass_row_on(game: &mut Game) {
    if game.on(r::TILE_DRAFT) {
        move_row(game, game.turn.player, game.outer_turn().map_or(game.next_player, |outer| outer.player));
    }
}

#[cold]
fn move_row(game: &mut Game, from: PlayerId, to: PlayerId) {
    if from != to {
        for tile in std::mem::take(&mut game.stock.hands[from]) {
            if game.stock.hands[to].len() < DRAFT_ROW {
                game.stock.hands[to].push(tile);
            } else {
                game.stock.put_back(tile);
            }
        }
    }
}
