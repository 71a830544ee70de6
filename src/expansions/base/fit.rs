//! Where a tile can go, under the rules of all expansions in play.

use crate::rules::prelude::*;

/// Whether a tile may go on a cell whose edges it matches.
fn is_allowed(game: &Game, tile: Tile, cell: Cell) -> bool {
    Objections::none(|sink| hooks::check_place(game, tile, cell, sink))
}

/// Whether the tile can be placed anywhere, in any rotation.
#[inline(never)]
pub fn fits_somewhere(game: &Game, tile: Tile) -> bool {
    game.board.has_placement(tile, |tile, cell| is_allowed(game, tile, cell))
}

/// Whether an expansion can make the tile fit, as a bridge does.
pub fn fits_with_help(game: &Game, tile: Tile) -> bool {
    let mut placements = Vec::new();
    hooks::helped_placements(game, tile, &mut placements);
    !placements.is_empty()
}

/// Whether the tile can be placed, by itself or with help.
#[inline]
pub(super) fn fits_at_all(game: &Game, tile: Tile) -> bool {
    fits_somewhere(game, tile) || fits_with_help(game, tile)
}

/// How many cells can take the tile, in any rotation.
pub fn legal_cells(game: &Game, tile: Tile) -> usize {
    let legal = game.board.placements(tile).filter(|&(tile, cell)| is_allowed(game, tile, cell));
    let mut cells: Vec<Cell> = legal.map(|(_, cell)| cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.len()
}

/// What a tile becomes as it is laid on this cell.
#[inline]
pub fn as_laid(game: &Game, tile: Tile, cell: Cell) -> Tile {
    hooks::as_laid(game, tile, cell).unwrap_or(tile)
}
