//! Placing a tile.

use super::draw::{PlaceTile, check_drawn_ahead, misfit_to_swap, pending_draw_effect, play_on_with_hand, tile_is_due};
use super::farms::ScoreClosedFarms;
use super::{Choose, ChooseFigure, Draw, as_laid, choose, hands, joined_twice, r, score_later};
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

fn distinct_in_hand(game: &Game) -> impl Iterator<Item = Tile> {
    let hand = &game.stock.hands[game.turn.player][..];
    (0..hand.len())
        .filter(|&index| !hand[..index].iter().any(|earlier| earlier.is_like(hand[index])))
        .map(|index| hand[index])
}

/// A house rule can make this depend on more than the board, such as on a score that a ransom has changed.
#[inline(never)]
fn still_fits(game: &Game) -> bool {
    distinct_in_hand(game).any(|it| super::fits_somewhere(game, it) || super::fits_with_help(game, it))
}

impl Task<Rules> for PlaceTile {
    #[inline]
    fn decision(&self, game: &Game) -> Option<Decision> {
        let is_due = self.revision == game.board.revision() && (!game.rules.has_house_rules() || still_fits(game));
        is_due.then_some(Decision::mandatory("tile", game.turn.player))
    }

    /// An extra turn has changed the board, so the hand is looked at again.
    fn run(self, game: &mut Game) {
        play_on_with_hand(game);
    }

    fn takes(&self, game: &Game, action: &Action) -> bool {
        action.slot() == Some(Slot::Tile) || (Draw::is(action) && misfit_to_swap(game).is_some())
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        let all = distinct_in_hand(game).flat_map(|held| game.board.placements(held));
        all.for_each(|(tile, cell)| out.push(Placement { tile, cell }.into()));
        distinct_in_hand(game).for_each(|held| hooks::helped_placements(game, held, out));
        out.extend(
            distinct_in_hand(game)
                .filter(|&held| pending_draw_effect(game, held).is_some())
                .map(|held| Action::from(Choose(held))),
        );
    }

    fn guess(&self, game: &Game, pick: Pick) -> Option<Action> {
        let picked = match game.stock.hands[game.turn.player][..] {
            [only] => game.board.pick_placement(only.rotations(), pick),
            _ => game
                .board
                .pick_placement(&distinct_in_hand(game).flat_map(Tile::rotations).copied().collect::<Vec<_>>(), pick),
        };
        picked.map(|(tile, cell)| Placement { tile, cell }.into())
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        tile_is_due(game, sink)
    }
}

/// The parts on the board into which a tile will run. One may come twice.
pub fn extended_by(game: &Game, squares: &[Placement]) -> impl Iterator<Item = PartId> {
    squares.iter().flat_map(|it| game.board.would_extend(it.tile, it.cell))
}

/// Lays a tile of one cell or two, and sets off all that follows.
#[expect(clippy::inline_always, reason = "for one square, its loop goes away")]
#[inline(always)]
pub fn lay_all(game: &mut Game, squares: &[Placement]) {
    let is_own = game.now().is_in(Slot::Tile);
    // Only an expansion has anything to play at a pause, or in place of a figure.
    let stops_anyway = game.driver == Driver::Person || game.rules.has_expansions();
    if is_own {
        hooks::before_tile_placed(game, squares);
        if stops_anyway {
            game.schedule_pause(Moment::PAUSE_AFTER_SCORING, Pause::AfterScoring);
            game.schedule_pause(Moment::PAUSE_BEFORE_SCORING, Pause::BeforeScoring);
        }
    }
    let mut laid = [None; 2];
    for (index, square) in squares.iter().enumerate() {
        let joined =
            if game.on(r::JOINED_TWICE) { None } else { joined_twice::find(&game.board, square.tile, square.cell) };
        let (tile, completed) = game.board.lay(square.tile, square.cell);
        joined.inspect(|&joined| joined_twice::record(game, joined));
        for &part in &completed {
            score_later(game, part);
        }
        laid[index] = Some(tile);
    }
    if game.reading(r::CLOSED_FARMS) == r::ClosedFarms::Score {
        game.schedule(Moment::FEATURES, ScoreClosedFarms);
    }
    let [Some(tile), other_half] = laid else { return };
    if !is_own {
        return hooks::tile_placed_out_of_turn(game, tile);
    }
    (game.turn.tile, game.turn.other_half) = (Some(tile), other_half);
    other_half.inspect(|&other| super::join_squares(game, tile, other));
    if stops_anyway || game.figures.of(game.turn.player).iter().any(|it| it.place == Place::Supply) {
        game.schedule(Moment::FIGURE, ChooseFigure);
    }
    hooks::tile_placed(game, tile);
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub tile: Tile,
    pub cell: Cell,
}

impl Placement {
    /// Checks that this tile may be played, on whatever cell.
    #[inline]
    pub fn check_choice(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        hooks::check_chosen_tile(game, self, sink)?;
        choose::check_placement(game, self.tile, sink)?;
        let is_at_hand = game.stock.holds(player, self.tile) || TileSource::never_drawn(game, self.tile).is_some();
        if is_at_hand { ALLOWED } else { Draw::one(self.tile).check(game, player, sink) }
    }

    /// Plays the tile, which comes to lie on the board as `laid`.
    #[inline]
    pub fn lay_as(self, game: &mut Game, player: PlayerId, laid: Tile) {
        if TileSource::never_drawn(game, self.tile).is_none() {
            hands::pay_for_draft(game, self.tile);
            if game.stock.hands[player].is_empty() {
                game.turn.has_drawn = true;
                game.stock.take_from_bag(self.tile);
            } else if !game.stock.take(player, self.tile) {
                Draw::one(self.tile).take(game, player);
                game.stock.take(player, self.tile);
            }
        }
        lay_all(game, &[Placement { tile: laid, ..self }]);
    }

    fn check_misfit(&self, board: &Board, sink: &mut Objections) -> Legality {
        let Placement { tile, cell } = *self;
        let is_full = board.at(cell).is_some_and(|there| board.tile(there).filled_with(tile).is_none());
        sink.forbid_if(is_full, r::TILE_ADJACENT, format_args!("there is a tile at {cell} already"))?;
        let touches = Side::ALL.iter().any(|&side| board.at(cell.beside(side)).is_some());
        sink.forbid_if(!touches, r::TILE_ADJACENT, format_args!("{cell} shares no edge with a tile"))?;
        board.clashes(tile, cell).next().map_or(ALLOWED, |clash| sink.forbid(r::EDGES_MATCH, clash))
    }
}

impl Playable<Rules> for Placement {
    fn ruling(&self) -> Ruling {
        r::EDGES_MATCH
    }

    fn say(&self, _: &Game) -> String {
        say!(PLACE, self.tile, self.cell)
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Tile)
    }

    fn lays(&self) -> Option<Tile> {
        Some(self.tile)
    }

    fn includes(&self, game: &Game, earlier: &Action) -> bool {
        game.stock.hands[game.turn.player].len() == 1
            && Draw::of(earlier).is_some_and(|draw| matches!(draw.0[..], [only] if only.is_like(self.tile)))
    }

    fn check_out_of_order(&self, game: &Game, sink: &mut Objections) -> Legality {
        if game.turn.tile.is_none() || game.turn.second_half_is_ahead() {
            return check_drawn_ahead(game, sink);
        }
        sink.forbid(r::TURN_ORDER, "this turn has had its tile")?;
        game.turn.no_second_half.map_or(ALLOWED, |ruling| sink.forbid(ruling, "no further tile can be earned"))?;
        hooks::explain_refusal(game, r::TURN_ORDER, sink)
    }

    fn check(&self, game: &Game, player: PlayerId, sink: &mut Objections) -> Legality {
        if !game.board.accepts(self.tile, self.cell) {
            self.check_misfit(&game.board, sink)?;
        }
        self.check_choice(game, player, sink)?;
        hooks::check_place(game, self.tile, self.cell, sink)
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        self.lay_as(game, player, as_laid(game, self.tile, self.cell));
    }
}
