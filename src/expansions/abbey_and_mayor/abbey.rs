//! The abbey, which a player may put into a hole instead of drawing.

use std::sync::LazyLock;

use super::{r, tiles};
use crate::expansions::base::{PassTile, Placement};
use crate::rules::prelude::*;

/// JCloisterZone offers the last abbey for ever. Here a player who always declines must lay it in this round.
const MAX_LAST_ROUNDS: u32 = 10;

pub static SUPPLY: Phrase = Phrase::fact(
    "{player} supply {number} abbey|abbeys",
    "red supply 0 abbey",
    "whether a player still holds the abbey",
    |game, args| shared::check_count(game, args, &SUPPLY, game.rules.abbey_and_mayor.abbeys),
    (Stage::Remainder, |game, args| shared::give_count(&mut game.rules.abbey_and_mayor.abbeys, args)),
)
.sets("{0}'s abbey supply");

pub fn tile() -> Tile {
    static TILE: LazyLock<Tile> = LazyLock::new(|| tiles::ABBEY.tile(Uses::default()));
    *TILE
}

pub fn is_hole(board: &Board, cell: Cell) -> bool {
    Side::ALL.iter().all(|&side| board.at(cell.beside(side)).is_some())
}

fn can_place(game: &Game, player: PlayerId) -> bool {
    game.rules.abbey_and_mayor.abbeys[player] > 0 && base::fits_somewhere(game, tile())
}

pub fn has_last_turn(game: &Game, player: PlayerId) -> bool {
    game.on(r::ABBEY_LAST_ROUND) && !game.rules.abbey_and_mayor.had_last_turn[player] && can_place(game, player)
}

pub fn turn_begins(game: &mut Game) {
    if game.turn.granted_by.is_none() {
        let (player, is_last_round, repeats) = (game.turn.player, base::has_no_tile(game), repeats_round(game));
        let state = &mut game.rules.abbey_and_mayor;
        if repeats {
            (state.last_to_draw, state.had_last_turn) = (Some(player), ByPlayer::default());
            state.last_rounds += 1;
        } else if is_last_round {
            state.had_last_turn[player] = true;
        } else {
            state.last_to_draw = Some(player);
        }
    }
    offer(game);
}

/// Whether the last round begins again after this turn.
fn repeats_round(game: &Game) -> bool {
    let is_last = game.rules.abbey_and_mayor.last_to_draw.is_none_or(|last| last == game.turn.player);
    !game.on(r::ABBEY_LAST_ONCE) && is_last && base::has_no_tile(game)
}

fn must_lay(game: &Game) -> bool {
    game.rules.abbey_and_mayor.last_rounds >= MAX_LAST_ROUNDS && repeats_round(game)
}

pub fn offer(game: &mut Game) {
    if game.rules.abbey_and_mayor.abbeys[game.turn.player] > 0 {
        game.schedule(Moment::OFFER_ABBEY, OfferAbbey);
    }
}

pub fn check_choice(game: &Game, sink: &mut Objections) -> Legality {
    sink.forbid_if(game.rules.abbey_and_mayor.abbeys[game.turn.player] == 0, r::ABBEY, "the player holds no abbey")?;
    sink.forbid_if(
        !game.in_turn() && !game.on(r::ABBEY_LAST_ROUND),
        r::ABBEY_LAST_ROUND,
        "no turn follows the last tile",
    )?;
    shared::check_instead_of_drawing(game, r::ABBEY, sink)
}

#[derive(Clone)]
pub struct OfferAbbey;

impl Task<Rules> for OfferAbbey {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let decision = if must_lay(game) { Decision::mandatory } else { Decision::optional };
        can_place(game, game.turn.player).then_some(decision("abbey", game.turn.player))
    }

    fn takes(&self, game: &Game, action: &Action) -> bool {
        Placement::of(action).is_some_and(|it| it.tile.is_walled())
            || (PassTile::is(action) && base::has_no_tile(game) && !must_lay(game))
    }

    fn duty(&self, _: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(r::ABBEY_LAST_ONCE, "the abbey has been put off too often")
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        out.extend(game.board.placements(tile()).map(|(tile, cell)| Action::from(Placement { tile, cell })));
    }
}
