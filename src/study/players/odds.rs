//! How likely a feature is to be completed, and what time is left to use a figure.
//!
//! The constants were tuned by playing base games between players that differed in one of them.

use std::cell::RefCell;

use crate::board::{Board, Cell, FIELD, Kind, PartId, ROAD, Side, Terrain, Tile};
use crate::rules::Game;

/// The chance that one missing tile is found in a long game, less what it costs to spend a turn on it.
const FOR_CITY: f32 = 0.6;
const FOR_ROAD: f32 = 0.5;
const FOR_BUILDING: f32 = 0.95;
/// The chance that a field's unfinished cities are completed in a long game.
const FOR_FIELD: f32 = 0.35;
/// With so many turns left for a player, those chances are halved.
const HALVING_TURNS: f32 = 5.0;
/// With so many tiles left that fit a cell, the chance to fill it is halved.
const HALVING_TILES: f32 = 2.5;

/// What a player's figures in the supply earn in a turn, if there are plenty.
const EARNINGS: f32 = 1.8;
/// So many figures earn half as much.
const HALVING_FIGURES: f32 = 2.5;
/// A figure on a feature that will be completed is worth this share of one in the supply.
const RETURNING: f32 = 0.3;
/// With more turns left than these, a figure is worth no more.
const HORIZON: f32 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Foresight {
    /// Nothing will be completed.
    None,
    /// It goes by how many tiles a feature lacks.
    Rough,
    /// It goes by how many of the tiles that are left fit where one is lacking.
    Counted,
}

/// The odds as a player sees them at one decision.
pub struct Odds {
    foresight: Foresight,
    /// How many turns each player has left.
    turns: f32,
    /// From 1 with endless time to 0 with none.
    time: f32,
    /// For a player who counts: each kind of tile that is left, and how many.
    tiles: Vec<(Tile, u32)>,
    /// How many of them fit between these edges.
    fitting: RefCell<Vec<([Terrain; 4], u32)>>,
}

impl Odds {
    pub fn new(game: &Game, foresight: Foresight) -> Odds {
        // What the others hold counts as undrawn, so that it makes no difference when they draw.
        let others = || game.players().filter(|&it| it != game.turn.player).flat_map(|it| &game.stock.hands[it]);
        let own = game.stock.hands[game.turn.player].len();
        let this_turn = usize::from(game.in_turn() && game.turn.tile.is_none());
        let left = (game.stock.left().min(1 << 20) + others().count() + own).saturating_sub(this_turn);
        let turns = left as f32 / game.names().len() as f32;
        let mut tiles = Vec::<(Tile, u32)>::new();
        if foresight == Foresight::Counted {
            for &tile in game.stock.bag.iter().flatten().chain(others()) {
                match tiles.iter_mut().find(|it| it.0 == tile) {
                    Some((_, count)) => *count += 1,
                    None => tiles.push((tile, 1)),
                }
            }
        }
        Odds { foresight, turns, time: turns / (turns + HALVING_TURNS), tiles, fitting: RefCell::default() }
    }

    pub fn time(&self) -> f32 {
        self.time
    }

    /// The chance of completion with so many tiles lacking. For a field, it is that of its cities.
    pub fn roughly(&self, kind: &Kind, lacking: u32) -> f32 {
        let time = if self.foresight == Foresight::None { 0.0 } else { self.time };
        if kind == &FIELD {
            return FOR_FIELD * time;
        }
        let for_one = time * for_one_tile(kind);
        // `powi` may round otherwise on another platform.
        (0..lacking.min(8)).fold(1.0, |chance, _| chance * for_one)
    }

    pub fn of_feature(&self, board: &Board, part: PartId) -> f32 {
        let kind = board.kind(part);
        let cells = (self.foresight == Foresight::Counted && kind != &FIELD).then(|| board.cells_lacking(part));
        let Some(cells) = cells.filter(|it| !it.is_empty()) else {
            return self.roughly(kind, board.tiles_lacking(part));
        };
        let of_cell = |cell| {
            let fitting = self.fitting(board, cell) as f32;
            for_one_tile(kind) * fitting / (fitting + HALVING_TILES)
        };
        cells.into_iter().map(of_cell).product()
    }

    fn fitting(&self, board: &Board, cell: Cell) -> u32 {
        let (edges, mut known) = (board.edges_around(cell), self.fitting.borrow_mut());
        if let Some(&(_, count)) = known.iter().find(|it| it.0 == edges) {
            return count;
        }
        let fits = |tile: &Tile| Side::ALL.into_iter().all(|side| tile.edge(side).matches(edges[side.index()]));
        let count = self.tiles.iter().filter(|(tile, _)| tile.rotations().iter().any(fits)).map(|it| it.1).sum();
        known.push((edges, count));
        count
    }

    /// What share of a figure in the supply one is worth that stands on a feature with this chance of completion.
    pub fn returning(kind: &Kind, chance: f32) -> f32 {
        match kind {
            _ if kind == &FIELD => 0.0,
            _ if chance >= 1.0 => 1.0,
            _ => RETURNING * chance,
        }
    }

    /// The points that a player can still hope to make with so many followers at hand. The last one counts most.
    pub fn earnings(&self, followers: f32) -> f32 {
        EARNINGS * self.turns.min(HORIZON) * followers / (followers + HALVING_FIGURES)
    }
}

#[inline]
fn for_one_tile(kind: &Kind) -> f32 {
    match kind.building {
        Some(_) => FOR_BUILDING,
        None if kind == &ROAD => FOR_ROAD,
        None => FOR_CITY,
    }
}
