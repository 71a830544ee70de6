//! The tiles that are not on the board: the bag and the players' hands.

use smallvec::SmallVec;

use super::{ByPlayer, PlayerId};
use crate::board::Tile;

#[derive(Debug, Default)]
pub struct Stock {
    /// What is left to draw. The rules let any of them be drawn, and with no bag any tile. Its order is the client's.
    pub bag: Option<Vec<Tile>>,
    pub hands: ByPlayer<SmallVec<[Tile; 2]>>,
    /// Tiles taken from the bag and not put back.
    pub drawn: u32,
    /// So many tiles at the end of the bag were put back. A client that shuffles them in resets this.
    pub put_back: usize,
    /// After so many draws the game ends, whatever is left in the bag.
    pub last_draw: Option<u32>,
    /// Set when a game is joined midway, so that rules about its first tiles are past whatever `drawn` is.
    pub opening_is_past: bool,
    /// Set until chance has dealt the tiles that players hold, and picked those that stay in the box.
    pub is_undealt: bool,
    /// How many tiles have gone from the bag back into the box before play.
    pub left_out: usize,
    /// So many of the bag's tiles are gone, but nobody knows which, so any can still be drawn.
    unseen: usize,
    /// How many tiles have left the bag unseen in all.
    pub unseen_ever: usize,
    /// Whether a draw ahead of a turn may go without naming its tile, as it may in a scenario.
    pub allows_unnamed: bool,
    /// A player for each tile that was so drawn. The tile stays listed in the bag until its owner names it.
    pub unnamed: Vec<PlayerId>,
    /// How many tiles each player holds, where they were all dealt out.
    pub dealt: Option<ByPlayer<u32>>,
}

crate::clone_by_field!(Stock: bag, hands, drawn, put_back, last_draw, opening_is_past, is_undealt, left_out, unseen,
    unseen_ever, allows_unnamed, unnamed, dealt);

impl Stock {
    pub fn bag_is_empty(&self) -> bool {
        self.left() == 0
    }

    /// How many tiles can still be drawn.
    pub fn left(&self) -> usize {
        let allowed = self.last_draw.map_or(usize::MAX, |last| last.saturating_sub(self.drawn) as usize);
        let left = self.bag.as_ref().map_or(allowed, |bag| allowed.min(bag.len() - self.unseen));
        left.saturating_sub(self.unnamed.len())
    }

    /// How many of the tiles that `bag` still lists have left it unseen.
    pub fn unseen(&self) -> usize {
        self.unseen
    }

    /// Lets the player name the tiles that they drew unnamed, as if they drew them now.
    #[cold]
    pub fn release_unnamed(&mut self, player: PlayerId) {
        self.unnamed.retain(|&holder| holder != player);
    }

    /// Takes a tile out of the bag without looking at it, if there is one.
    pub fn remove_unseen(&mut self) {
        if self.left() > 0 {
            self.unseen += usize::from(self.bag.is_some());
            self.unseen_ever += 1;
            self.empty_if_spent();
        }
    }

    fn empty_if_spent(&mut self) {
        if self.unseen > 0 && self.bag.as_ref().is_some_and(|bag| bag.len() == self.unseen) {
            self.drawn += std::mem::take(&mut self.unseen) as u32;
            self.bag = Some(Vec::new());
        }
    }

    /// Whether the bag holds all of these at once.
    #[inline]
    pub fn bag_holds(&self, tiles: &[Tile]) -> bool {
        let Some(bag) = &self.bag else { return tiles.len() <= self.left() };
        if let [only] = tiles {
            return self.left() > 0 && bag.iter().rev().any(|other| other.is_like(*only));
        }
        tiles.len() <= self.left()
            && tiles.iter().enumerate().all(|(index, &tile)| {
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
    #[inline]
    pub fn draw(&mut self, player: PlayerId, tile: Tile) {
        self.take_from_bag(tile);
        self.hands[player].push(tile);
    }

    #[inline]
    pub fn take_from_bag(&mut self, tile: Tile) {
        if let Some(bag) = &mut self.bag {
            if bag.last().is_some_and(|last| tile.is_like(*last)) {
                bag.pop();
            } else if let Some(index) = bag.iter().rposition(|other| other.is_like(tile)) {
                bag.remove(index);
            }
        }
        self.drawn += 1;
        self.empty_if_spent();
    }

    /// Takes a tile out of the player's hand, to be laid or discarded, and tells whether it was there.
    #[inline]
    pub fn take(&mut self, player: PlayerId, tile: Tile) -> bool {
        let hand = &mut self.hands[player];
        if matches!(hand[..], [only] if only.is_like(tile)) {
            return hand.pop().is_some();
        }
        position(hand, tile).map(|index| hand.remove(index)).is_some()
    }

    pub fn put_back(&mut self, tile: Tile) {
        self.drawn = self.drawn.saturating_sub(1);
        if let Some(bag) = &mut self.bag {
            bag.push(tile);
            self.put_back += 1;
        }
    }
}

/// Where the tile is among others, in any rotation. It is nearly always there as it lies, which is quickest to find.
#[inline]
fn position(among: &[Tile], tile: Tile) -> Option<usize> {
    among.iter().position(|&other| other == tile).or_else(|| among.iter().position(|&other| tile.is_like(other)))
}
