//! The tiles that a save has yet to place, kept up to date so that no look ahead goes through all of its moves.

use std::collections::VecDeque;

use super::*;

#[derive(Default)]
pub struct Upcoming<'a> {
    /// How many moves name each tile that the game knows, by its id.
    counts: FxHashMap<&'a str, (Tile, usize)>,
    /// The placements of each seat, and those that name none.
    placements: FxHashMap<Option<usize>, VecDeque<&'a Message>>,
}

impl<'a> Upcoming<'a> {
    pub fn of(messages: &[&'a Message], tiles: &Tiles) -> Upcoming<'a> {
        let mut upcoming = Upcoming::default();
        for &message in messages {
            if let Some((id, tile)) = message.text("tileId").and_then(|id| Some((id, tiles.find(id)?))) {
                let (_, count) = upcoming.counts.entry(id).or_insert((tile, 0));
                *count += 1;
            }
            if message.kind == "PLACE_TILE" && message.player.is_none_or(|seat| seat < MOST_PLAYERS) {
                upcoming.placements.entry(message.player).or_default().push_back(message);
            }
        }
        upcoming
    }

    /// Forgets the first move, once it is translated.
    pub fn go_past(&mut self, message: &Message) {
        if let Some((_, count)) = message.text("tileId").and_then(|id| self.counts.get_mut(id)) {
            *count -= 1;
        }
        if let Some(placements) = self.placements.get_mut(&message.player).filter(|_| message.kind == "PLACE_TILE") {
            placements.pop_front();
        }
    }

    /// How many of the tiles are of a sort.
    pub fn count(&self, is_wanted: impl Fn(Tile) -> bool) -> usize {
        self.counts.values().filter(|&&(tile, count)| count > 0 && is_wanted(tile)).map(|(_, count)| count).sum()
    }

    /// The id of the next tile that a seat places.
    pub fn next_of(&self, seat: Option<usize>) -> Option<String> {
        self.placements.get(&seat)?.front()?.read::<PlacedTile>().ok().map(|placed| placed.tile_id)
    }
}
