//! Tiles, dice and cards. They depend on the seed and not on any choice, so two games of one seed get the same.
//!
//! The bag is shuffled into a stack, whose top is its last tile.

use super::{Generator, Table};
use crate::board::Tile;
use crate::expansions::base::{self, Draw};
use crate::game::{Decision, Objections, PlayerId, Slot, Stock};
use crate::rules::{Action, Game};
use crate::text::fingerprint;

/// The low bits of a tile's rank in a shuffle hold its index.
const INDEX_BITS: u32 = 24;

/// The tiles of a bag, each with a number that it has in any bag.
pub struct Deck(Vec<(u64, Tile)>);

impl Deck {
    pub fn of(game: &Game) -> Deck {
        let mut copies = rustc_hash::FxHashMap::<u64, u64>::default();
        let numbered = |&tile: &Tile| {
            let kind = fingerprint(tile.text());
            let copy = copies.entry(kind).or_default();
            *copy += 1;
            (Generator::new(kind).branch(*copy).number(), tile)
        };
        Deck(game.stock.bag.iter().flatten().map(numbered).collect())
    }
}

pub struct Chance {
    root: Generator,
    /// Decides where a tile goes that is put back, or that comes up too early.
    tiles: Generator,
    /// One generator for each name of a decision, so that a roll of the die does not use up a card's luck.
    others: Vec<(&'static str, Generator)>,
}

impl Chance {
    pub fn new(mut root: Generator) -> Chance {
        Chance { tiles: root.split(), root, others: Vec::new() }
    }

    /// Two bags with other tiles have those that they share in the same order.
    pub fn shuffle(&mut self, Deck(tiles): &Deck, stock: &mut Stock) {
        let salt = self.tiles.number();
        let rank = |((own, _), index): (&(u64, Tile), u64)| Generator::new(salt ^ own).number() << INDEX_BITS | index;
        let mut ranks: Vec<u64> = tiles.iter().zip(0..).map(rank).collect();
        ranks.sort_unstable();
        stock.bag = Some(ranks.into_iter().map(|rank| tiles[(rank % (1 << INDEX_BITS)) as usize].1).collect());
    }

    /// Answers a decision of chance, and returns whether it has an answer.
    pub fn decide(&mut self, table: &mut impl Table, decision: Decision, candidates: &mut Vec<Action>) -> bool {
        if table.game().stock.put_back > 0 {
            self.shuffle_in(table.stock_mut());
        }
        if let room @ 1.. = base::room_to_draw(table.game()) {
            return self.draw(table, decision.player, room);
        }
        let index = self.others.iter().position(|it| it.0 == decision.name).unwrap_or_else(|| {
            self.others.push((decision.name, self.root.branch(fingerprint(decision.name))));
            self.others.len() - 1
        });
        self.others[index].1.split().answer(table, decision, candidates)
    }

    fn shuffle_in(&mut self, stock: &mut Stock) {
        let (count, Some(bag)) = (std::mem::take(&mut stock.put_back), &mut stock.bag) else { return };
        for last in bag.len().saturating_sub(count)..bag.len() {
            bag[self.tiles.pick(last + 1)..=last].rotate_right(1);
        }
    }

    /// Draws as many tiles as there is room for.
    fn draw(&mut self, table: &mut impl Table, player: PlayerId, room: usize) -> bool {
        let game = table.game();
        let room = room.min(game.stock.left());
        if let skipped @ 1.. = drawn_in_between(game, player) {
            let Some(bag) = &mut table.stock_mut().bag else { return false };
            let start = bag.len().saturating_sub(skipped + room);
            bag[start..].rotate_left(room);
        }
        let top = |game: &Game, count| Draw::from_top(game, count).map(Action::from);
        if top(table.game(), room).is_some_and(|draw| table.try_play(player, draw)) {
            return true;
        }
        let size = table.game().stock.bag.as_ref().map_or(0, Vec::len);
        let count = (0..size).rev().take(room).take_while(|&place| self.bring_up(table, place)).count();
        count > 0 && top(table.game(), count).is_some_and(|draw| table.try_play(player, draw))
    }

    /// Swaps tiles into this place of the bag until one may be drawn after those above it, if any may.
    fn bring_up(&mut self, table: &mut impl Table, place: usize) -> bool {
        let may_be_drawn = |game: &Game, index: usize| {
            let bag = game.stock.bag.as_deref().unwrap_or_default();
            Objections::none(|sink| Draw::check_tile(game, bag[index], &bag[place + 1..], sink))
        };
        if !(0..=place).any(|index| may_be_drawn(table.game(), index)) {
            return false;
        }
        while !may_be_drawn(table.game(), place) {
            let other = self.tiles.pick(place + 1);
            table.stock_mut().bag.iter_mut().for_each(|bag| bag.swap(place, other));
        }
        true
    }
}

/// How many tiles the others draw before this player's next turn, if this draw is for that turn. Skipping them gives
/// everybody the tiles that they would get without drawing ahead.
fn drawn_in_between(game: &Game, player: PlayerId) -> usize {
    if !game.now().is_in(Slot::TurnEnd) {
        return 0;
    }
    let room = |other| base::hand_size(game).saturating_sub(game.stock.hands[other].len());
    game.players().filter(|&other| other != player).map(room).sum()
}
