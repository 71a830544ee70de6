//! Placing a tile.

use super::draw::misfit_to_swap;
use super::farms::ScoreClosedFarms;
use super::scoring::ScoreFeature;
use super::{ChooseFigure, Draw, PassTile, house_rules, r};
use crate::rules::prelude::*;

pub static PLACE: Phrase = Phrase::step(
    "place {tile} at {cell}",
    "place FRFR at 1,0",
    "lays a tile as written, from the hand or else drawn just now",
    |_, args| {
        let (tile, cell) = args.read();
        Ok(Placement { tile, cell }.into())
    },
);

pub(super) fn legal_placements(game: &Game, tile: Tile) -> impl Iterator<Item = (Tile, Cell)> {
    let allowed = move |&(tile, cell): &(Tile, Cell)| Objections::none(|sink| hooks::vet_place(game, tile, cell, sink));
    game.board.placements(tile).filter(allowed)
}

/// How many cells can take the tile, in any rotation.
pub fn legal_cells(game: &Game, tile: Tile) -> usize {
    let mut cells: Vec<Cell> = legal_placements(game, tile).map(|(_, cell)| cell).collect();
    cells.sort_unstable();
    cells.dedup();
    cells.len()
}

pub(super) fn tile_is_due(game: &Game, sink: &mut Objections) -> Vetted {
    let earned_by = if game.turn.half == Half::Second { game.turn.doubled } else { game.turn.granted_by };
    if let Some(ruling) = earned_by {
        sink.forbid(ruling, "an extra tile was earned")?;
    }
    sink.forbid(r::TURN_ORDER, "every turn starts with a tile")?;
    sink.forbid(r::MUST_PLACE, "a tile that fits must be placed")
}

fn distinct_in_hand(game: &Game) -> impl Iterator<Item = Tile> {
    let hand = &game.stock.hands[game.turn.player][..];
    (0..hand.len())
        .filter(|&index| !hand[..index].iter().any(|earlier| earlier.is_like(hand[index])))
        .map(|index| hand[index])
}

/// A tile in the hand fits, and must be placed.
#[derive(Clone)]
pub struct PlaceTile;

impl Task<Rules> for PlaceTile {
    fn decision(&self, game: &Game) -> Option<Decision> {
        Some(Decision { name: "tile", player: game.turn.player, need: Need::Mandatory })
    }

    fn takes(&self, game: &Game, action: &Action) -> bool {
        Placement::is(action) || PassTile::is(action) || (Draw::is(action) && misfit_to_swap(game).is_some())
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let all = distinct_in_hand(game).flat_map(|held| game.board.placements(held));
        out.extend(all.map(|(tile, cell)| Action::from(Placement { tile, cell })));
    }

    fn guess(&self, game: &Game, pick: Pick) -> Option<Action> {
        game.board.pick_placement(distinct_in_hand(game), pick).map(|(tile, cell)| Placement { tile, cell }.into())
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Vetted {
        tile_is_due(game, sink)
    }
}

#[derive(Clone)]
pub struct Placement {
    pub tile: Tile,
    pub cell: Cell,
}

impl Placement {
    fn vet_misfit(&self, board: &Board, sink: &mut Objections) -> Vetted {
        let Placement { tile, cell } = *self;
        sink.forbid_if(board.at(cell).is_some(), r::TILE_ADJACENT, format_args!("there is a tile at {cell} already"))?;
        let touches = Side::ALL.iter().any(|&side| board.at(cell.beside(side)).is_some());
        sink.forbid_if(!touches, r::TILE_ADJACENT, format_args!("{cell} shares no edge with a tile"))?;
        board.clashes(tile, cell).next().map_or(ALLOWED, |clash| sink.forbid(r::EDGES_MATCH, clash))
    }
}

impl Verb<Rules> for Placement {
    fn ruling(&self) -> Ruling {
        r::EDGES_MATCH
    }

    fn say(&self, _: &Game) -> String {
        say!(PLACE, self.tile, self.cell)
    }

    fn includes(&self, game: &Game, earlier: &Action) -> bool {
        game.stock.hands[game.turn.player].len() == 1
            && Draw::of(earlier).is_some_and(|draw| matches!(draw.0[..], [only] if only.is_like(self.tile)))
    }

    fn vet_untimely(&self, game: &Game, sink: &mut Objections) -> Vetted {
        if game.turn.tile.is_none() || game.turn.second_half_is_ahead() {
            return ALLOWED;
        }
        sink.forbid(r::TURN_ORDER, "this turn has had its tile")?;
        game.turn.single.map_or(ALLOWED, |ruling| sink.forbid(ruling, "no further tile can be earned"))?;
        hooks::vet_tile_too_many(game, sink)
    }

    fn vet(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Vetted {
        if !game.board.accepts(self.tile, self.cell) {
            self.vet_misfit(&game.board, sink)?;
        }
        if !game.stock.holds(player, self.tile) {
            Draw::one(self.tile).vet(game, player, sink)?;
        }
        hooks::vet_place(game, self.tile, self.cell, sink)
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        house_rules::pay_for_draft(game, self.tile);
        if !game.stock.take(player, self.tile) {
            Draw::one(self.tile).take(game, player);
            game.stock.take(player, self.tile);
        }
        hooks::tile_coming(game, self.tile, self.cell);
        let (tile, completed) = game.board.lay(self.tile, self.cell);
        game.turn.tile = Some(tile);
        game.schedule_pauses();
        for part in completed {
            game.schedule(Moment::of(Slot::Scoring), ScoreFeature(part));
        }
        if game.reading(r::CLOSED_FARMS) == r::ClosedFarms::Score {
            game.schedule(Moment::of(Slot::Scoring), ScoreClosedFarms);
        }
        game.schedule(Moment::of(Slot::Figure), ChooseFigure);
        hooks::tile_placed(game, tile);
    }
}
