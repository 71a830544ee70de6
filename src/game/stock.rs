//! The tiles that are not on the board: the bag and the players' hands.

use smallvec::SmallVec;

use super::{ByPlayer, PlayerId};
use crate::board::Tile;

#[derive(Clone, Debug, Default)]
pub struct Stock {
    /// What is left to draw. With no bag, any tile can be drawn.
    pub bag: Option<Vec<Tile>>,
    pub hands: ByPlayer<SmallVec<[Tile; 2]>>,
    /// Tiles taken from the bag and not put back.
    pub drawn: u32,
    /// Set when a game is joined well under way, so that rules about its first tiles are past whatever `drawn` is.
    pub opening_is_past: bool,
}

impl Stock {
    pub fn bag_is_empty(&self) -> bool {
        self.bag.as_ref().is_some_and(Vec::is_empty)
    }

    /// Whether the bag holds all of these at once.
    pub fn bag_holds(&self, tiles: &[Tile]) -> bool {
        let Some(bag) = &self.bag else { return true };
        tiles.iter().enumerate().all(|(index, &tile)| {
            let earlier = tiles[..index].iter().filter(|other| other.is_like(tile)).count();
            if earlier == 0 {
                position(bag, tile).is_some()
            } else {
                bag.iter().filter(|other| tile.is_like(**other)).nth(earlier).is_some()
            }
        })
    }

    pub fn holds(&self, player: PlayerId, tile: Tile) -> bool {
        position(&self.hands[player], tile).is_some()
    }

    /// Moves a tile from the bag to the player's hand.
    pub fn draw(&mut self, player: PlayerId, tile: Tile) {
        if let Some(bag) = &mut self.bag
            && let Some(index) = position(bag, tile)
        {
            bag.swap_remove(index);
        }
        self.drawn += 1;
        self.hands[player].push(tile);
    }

    /// Takes a tile out of the player's hand, to be laid or discarded, and tells whether it was there.
    pub fn take(&mut self, player: PlayerId, tile: Tile) -> bool {
        position(&self.hands[player], tile).map(|index| self.hands[player].remove(index)).is_some()
    }

    pub fn put_back(&mut self, tile: Tile) {
        self.drawn = self.drawn.saturating_sub(1);
        if let Some(bag) = &mut self.bag {
            bag.push(tile);
        }
    }
}

/// Where the tile is among others, in any rotation. It is nearly always there as it lies, which is quickest to find.
fn position(among: &[Tile], tile: Tile) -> Option<usize> {
    among.iter().position(|&other| other == tile).or_else(|| among.iter().position(|&other| tile.is_like(other)))
}
