//! Getting a tile: drawing it, and discarding one that fits nowhere.

use smallvec::SmallVec;

use super::{PlaceTile, Placement, hand_size, place, r};
use crate::rules::prelude::*;
use crate::text::counted;

pub static DRAW: Phrase = Phrase::step(
    "draw {tiles}",
    "draw FRFR",
    "only needed for several tiles at once, or for one that fits nowhere",
    |_, args| match args.read::<Vec<Tile>>() {
        tiles if tiles.is_empty() => Err(Fault::wrong("a draw needs a tile", "name it, as in `draw FRFR`")),
        tiles => Ok(Draw(tiles.into()).into()),
    },
);

pub static PASS_TILE: Phrase =
    Phrase::step("pass tile", "pass tile", "gives up the second tile of a double turn", |_, _| Ok(PassTile.into()));

/// Whether the tile can be placed anywhere, in any rotation.
pub fn fits_somewhere(game: &Game, tile: Tile) -> bool {
    place::legal_placements(game, tile).next().is_some()
}

/// Whether drawing the tile moves the game on. A misfit that only goes back into the bag does not.
pub fn is_worth_drawing(game: &Game, tile: Tile) -> bool {
    game.on(r::DISCARD_UNPLACEABLE) || fits_somewhere(game, tile)
}

pub fn can_draw(game: &Game) -> bool {
    game.stock.bag.as_ref().is_none_or(|bag| bag.iter().any(|&tile| is_worth_drawing(game, tile)))
}

fn room_in_hand(game: &Game) -> usize {
    let full = hand_size(game) + hooks::extra_draws(game);
    full.saturating_sub(game.stock.hands[game.turn.player].len())
}

/// The drawn tile that may be swapped for a new draw although another one fits.
pub(super) fn misfit_to_swap(game: &Game) -> Option<Tile> {
    let hand = game.stock.hands[game.turn.player].iter().filter(|_| hooks::may_swap_misfit(game));
    hand.copied().find(|&tile| can_draw(game) && !fits_somewhere(game, tile))
}

/// How many tiles the active player may draw right now.
pub fn room_to_draw(game: &Game) -> usize {
    match game.pending() {
        Some(task) if DrawTiles::is(task) => room_in_hand(game),
        Some(task) if DrawAhead::is(task) => room_ahead(game),
        Some(task) if PlaceTile::is(task) => usize::from(misfit_to_swap(game).is_some()),
        _ => 0,
    }
}

/// The start of a turn or of its second half: the hand is filled.
#[derive(Clone)]
pub struct DrawTiles;

impl Task<Rules> for DrawTiles {
    fn decision(&self, game: &Game) -> Option<Decision> {
        let decision = Decision { name: "tile", player: game.turn.player, need: Need::Chance };
        (room_in_hand(game) > 0 && can_draw(game)).then_some(decision)
    }

    fn run(self, game: &mut Game) {
        play_on_with_hand(game);
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Draw::is(action) || Placement::is(action) || PassTile::is(action)
    }

    /// Single tiles only: a draw of several is put together from these.
    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        out.extend(game.stock.bag.iter().flatten().map(|&tile| Action::from(Draw::one(tile))));
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Vetted {
        place::tile_is_due(game, sink)
    }
}

fn room_ahead(game: &Game) -> usize {
    hand_size(game).saturating_sub(game.stock.hands[game.turn.player].len())
}

/// The hand is filled before it is needed, as this ruling says.
#[derive(Clone)]
pub struct DrawAhead(pub Ruling);

impl Task<Rules> for DrawAhead {
    fn decision(&self, game: &Game) -> Option<Decision> {
        (room_ahead(game) > 0 && can_draw(game)).then_some(Decision {
            name: "draw",
            player: game.turn.player,
            need: Need::Chance,
        })
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Draw::is(action)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        DrawTiles.candidates(game, out);
    }

    fn duty(&self, _: &Game, sink: &mut Objections) -> Vetted {
        sink.forbid(self.0, "the next tile is drawn now")
    }
}

/// Goes on to placing if anything in the hand fits, and otherwise discards it and draws again.
fn play_on_with_hand(game: &mut Game) {
    let player = game.turn.player;
    if game.stock.hands[player].iter().any(|&tile| fits_somewhere(game, tile)) {
        return game.schedule(Moment::of(Slot::Tile), PlaceTile);
    }
    for tile in std::mem::take(&mut game.stock.hands[player]) {
        discard(game, tile);
    }
    if can_draw(game) {
        game.schedule(Moment::of(Slot::Tile), DrawTiles);
    }
}

fn discard(game: &mut Game, tile: Tile) {
    let leaves = game.on(r::DISCARD_UNPLACEABLE);
    if !leaves {
        game.stock.put_back(tile);
    }
    game.record(|_| Event {
        text: say!(super::facts::FITS, tile, 0, "cells"),
        step_of: None,
        ruling: r::DISCARD_UNPLACEABLE.into(),
        detail: Some(if leaves { "it leaves the game" } else { "it goes back into the bag" }.into()),
    });
}

/// Tiles that come out of the bag together.
#[derive(Clone, Default)]
pub struct Draw(pub SmallVec<[Tile; 2]>);

impl Draw {
    pub fn one(tile: Tile) -> Draw {
        Draw(SmallVec::from_buf_and_len([tile; 2], 1))
    }

    /// Moves the tiles into the hand.
    pub(super) fn take(&self, game: &mut Game, player: PlayerId) {
        if game.turn.has_drawn
            && game.now().is_in(Slot::Tile)
            && let Some(misfit) = misfit_to_swap(game)
        {
            game.stock.take(player, misfit);
            discard(game, misfit);
        }
        game.turn.has_drawn = true;
        for &tile in &self.0 {
            game.stock.draw(player, tile);
        }
    }
}

impl Verb<Rules> for Draw {
    fn ruling(&self) -> Ruling {
        r::HAND_SIZE.into()
    }

    fn say(&self, _: &Game) -> String {
        say!(DRAW, &self.0[..])
    }

    fn vet_untimely(&self, _: &Game, _: &mut Objections) -> Vetted {
        ALLOWED
    }

    fn vet(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Vetted {
        let room = room_to_draw(game);
        if self.0.len() > room {
            let hand = &game.stock.hands[game.turn.player][..];
            if room == 0 && game.pending().is_some_and(PlaceTile::is) {
                sink.forbid(
                    r::MUST_PLACE,
                    format_args!("the tile must come from the hand: {}", hand.words().unwrap_or_default()),
                )?;
                sink.forbid(r::DISCARD_UNPLACEABLE, "only a tile that fits nowhere is discarded")?;
            }
            sink.forbid(r::HAND_SIZE, format_args!("{} can be drawn here", counted(room, "more tile")))?;
            hooks::vet_overdraw(game, sink)?;
        }
        if !game.stock.bag_holds(&self.0) {
            sink.forbid(r::TILE_IN_BAG, "the bag does not hold that")?;
            sink.forbid_if(game.stock.bag_is_empty(), r::LAST_TILE, "the bag is empty")?;
        }
        for (index, &tile) in self.0.iter().enumerate() {
            hooks::vet_drawn_tile(game, tile, &self.0[..index], sink)?;
        }
        ALLOWED
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        self.take(game, player);
        if game.now().is_in(Slot::Tile) {
            play_on_with_hand(game);
        }
    }
}

/// Giving up the second tile of a double turn.
#[derive(Clone)]
pub struct PassTile;

impl Verb<Rules> for PassTile {
    fn ruling(&self) -> Ruling {
        r::TURN_ORDER
    }

    fn say(&self, _: &Game) -> String {
        say!(PASS_TILE)
    }

    fn vet(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Vetted {
        if game.turn.half == Half::First {
            place::tile_is_due(game, sink)?;
        }
        sink.forbid_if(
            game.turn.half == Half::First || game.turn.has_drawn,
            r::MUST_PLACE,
            "this tile cannot be given up",
        )
    }

    fn apply(self, _: &mut Game, _: PlayerId) {}
}
