//! The tiles that fitted nowhere, which a player's save does not name.

use super::*;
use crate::rules::base::Draw;
use crate::rules::{hooks, ruling};

impl Replay<'_> {
    /// Draws the tiles that were discarded before this one, as far as the save tells them.
    pub(super) fn draw_up_to(&mut self, player: PlayerId, placed: &str) -> Result<bool, Problem> {
        while let Some(id) = self.save.game_annotations.draw_order.get(self.drawn).filter(|&id| id != "#END") {
            self.drawn += 1;
            if id == placed {
                return Ok(true);
            } else if !self.answer(player, Draw::one(self.tiles.get(id)?).into()) {
                return Ok(false);
            }
        }
        self.chance.pick(1);
        self.note_misfits();
        while let Some(tile) = self.tile_in_the_way() {
            if !self.answer(player, Draw::one(tile).into()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A tile that fits nowhere and is never placed, though others that are placed wait for it. It was discarded.
    fn tile_in_the_way(&self) -> Option<Tile> {
        let (game, bag) = (self.game(), self.game().stock.bag.as_ref()?);
        let waits = |tile: Tile| hooks::sets_aside(game, tile).is_some();
        if !game.on(ruling::base::DISCARD_UNPLACEABLE) || self.upcoming.count(waits) == 0 {
            return None;
        }
        let is_spare =
            |tile: Tile| bag.iter().filter(|it| it.is_like(tile)).count() > self.upcoming.count(|it| it.is_like(tile));
        self.misfits.iter().copied().find(|&tile| !waits(tile) && !base::fits_somewhere(game, tile) && is_spare(tile))
    }

    fn note_misfits(&mut self) {
        let game = self.scribe.game();
        let is_new = |&tile: &Tile| !self.misfits.contains(&tile) && !base::fits_somewhere(game, tile);
        let mut new: Vec<_> = self.shapes.iter().copied().filter(is_new).collect();
        // They are noted in the order of the bag, and only if it still holds them.
        let mut bag = game.stock.bag.iter().flatten();
        while !new.is_empty()
            && let Some(&tile) = bag.find(|tile| new.contains(tile))
        {
            new.retain(|&other| other != tile);
            self.misfits.push(tile);
        }
    }
}

/// Each tile of the bag, once.
pub fn shapes_in_bag(game: &Game) -> Vec<Tile> {
    let mut shapes = Vec::new();
    for tile in game.stock.bag.iter().flatten() {
        if !shapes.contains(tile) {
            shapes.push(*tile);
        }
    }
    shapes
}
