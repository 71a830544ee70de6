//! Getting a tile: drawing it, and discarding one that fits nowhere.

use super::fit::{fits_at_all, fits_somewhere};
use super::{hand_size, r};
use crate::rules::prelude::*;
use crate::text::counted;

pub static DRAW: Phrase = Phrase::step(
    "draw {tiles}",
    "draw FRFR",
    "only needed for several tiles at once, or for one that fits nowhere",
    |_, args| match args.read::<Vec<Tile>>() {
        tiles if tiles.is_empty() => Err(LookupError::wrong("a draw needs a tile", "name it, as in `draw FRFR`")),
        tiles => Ok(Draw(tiles.into()).into()),
    },
);

pub static PASS_TILE: Phrase = Phrase::step(
    "pass tile",
    "pass tile",
    "gives up the second tile of a double turn, such as the builder's",
    |_, _| Ok(PassTile.into()),
);

/// Whether drawing the tile moves the game on. One that is set aside, or only goes back into the bag, does not.
#[inline]
pub fn is_worth_drawing(game: &Game, tile: Tile) -> bool {
    hooks::sets_aside(game, tile).is_none() && (game.on(r::DISCARD_UNPLACEABLE) || fits_somewhere(game, tile))
}

/// How many of the tiles that could be drawn now are known to lie under hills.
fn buried_of_drawable(game: &Game) -> usize {
    Some(game.stock.unseen()).filter(|&count| count > 0 && !game.on(ruling::hills_and_sheep::BURIES_ANY)).unwrap_or(0)
}

/// Whether so many tiles can come out of the bag together.
pub fn can_draw_so_many(game: &Game, count: usize) -> bool {
    let needed = count + buried_of_drawable(game);
    let holds = |bag: &Vec<Tile>| Draw::first_allowed(game, bag.iter().copied(), needed).len() == needed;
    game.stock.left() >= count && game.stock.bag.as_ref().is_none_or(holds)
}

/// The tiles that have left the bag and are not played yet, whoever holds them.
pub fn held_tiles(game: &Game) -> Vec<Tile> {
    let mut tiles: Vec<_> = game.rules.base.set_aside.iter().flatten().copied().collect();
    tiles.extend_from_slice(game.rules.house_rules.open_row());
    for player in game.players() {
        tiles.extend_from_slice(&game.stock.hands[player]);
        tiles.extend(tile_source::tiles_to_come(game, player));
    }
    game.rules.house_rules.taken_from_reserves().for_each(|tile| tile.remove_from(&mut tiles));
    tiles
}

/// Whether the active player has no tile to play but one of their own supply.
pub fn has_no_tile(game: &Game) -> bool {
    !can_draw(game) && !has_tile_to_come(game, game.turn.player)
}

pub fn has_tile_to_come(game: &Game, player: PlayerId) -> bool {
    !game.stock.hands[player].is_empty()
        || game.stock.unnamed.contains(&player)
        || !tile_source::tiles_to_come(game, player).is_empty()
}

/// Whether nothing in the hand fits by itself, which leaves the player free to discard.
fn nothing_fits(game: &Game) -> bool {
    !game.stock.hands[game.turn.player].iter().any(|&tile| fits_somewhere(game, tile))
}

#[inline]
pub fn can_draw(game: &Game) -> bool {
    #[inline(never)]
    fn holds_one(game: &Game, bag: &[Tile]) -> bool {
        bag.iter().filter(|&&tile| is_worth_drawing(game, tile)).nth(buried_of_drawable(game)).is_some()
    }
    // Without an expansion that sets tiles aside, any will do.
    let takes_any = || !game.rules.has_expansions() && game.on(r::DISCARD_UNPLACEABLE);
    game.stock.left() > 0 && (takes_any() || game.stock.bag.as_ref().is_none_or(|bag| holds_one(game, bag)))
}

#[inline]
fn room_in_hand(game: &Game) -> usize {
    let full = hand_size(game) + DrawRules::of(game).extra_tiles;
    full.saturating_sub(game.stock.hands[game.turn.player].len())
}

/// The drawn tile that may be swapped for a new draw although another one fits.
pub(super) fn misfit_to_swap(game: &Game) -> Option<Tile> {
    let misfit = game.stock.hands[game.turn.player].iter().copied().find(|&tile| !fits_somewhere(game, tile));
    misfit.filter(|_| (DrawRules::of(game).may_swap_misfit || nothing_fits(game)) && can_draw(game))
}

/// How many tiles the active player may draw right now.
#[inline]
pub fn room_to_draw(game: &Game) -> usize {
    match game.pending() {
        Some(task) if DrawTiles::is(task) || DrawMore::is(task) => room_in_hand(game),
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
        let decision = Decision::chance("tile", game.turn.player);
        (game.turn.tile.is_none() && room_in_hand(game) > 0 && can_draw(game)).then_some(decision)
    }

    fn run(self, game: &mut Game) {
        // A tile of the player's own supply may have come first.
        if game.turn.tile.is_none() {
            play_on_with_hand(game);
        }
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Draw::is(action) || action.slot() == Some(Slot::Tile)
    }

    /// Single tiles only: a draw of several is put together from these.
    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        out.extend(game.stock.bag.iter().flatten().map(|&tile| Action::from(Draw::one(tile))));
    }

    fn duty(&self, game: &Game, sink: &mut Objections) -> Legality {
        tile_is_due(game, sink)
    }
}

/// The room in the hand when it is filled ahead of a turn, which brings no extra draws.
fn room_ahead(game: &Game) -> usize {
    hand_size(game).saturating_sub(game.stock.hands[game.turn.player].len())
}

/// The house rule by which a player draws at the end of their turn for the next.
#[inline]
pub(super) fn schedule_draw_ahead(game: &mut Game) {
    if game.on(r::DRAW_AHEAD) && game.turn.granted_by.is_none() && game.turn.half == Half::First {
        game.schedule(Moment::DRAW_AHEAD, DrawAhead(r::DRAW_AHEAD.into()));
    }
}

/// Says so if the active player has no tile only because another has drawn it ahead.
pub(super) fn check_drawn_ahead(game: &Game, sink: &mut Objections) -> Legality {
    let holder = game.players_to_active().filter(|&it| has_tile_to_come(game, it)).last();
    let Some(holder) = holder.filter(|_| has_no_tile(game) && game.on(r::DRAW_AHEAD)) else { return ALLOWED };
    sink.forbid(
        r::DRAW_AHEAD,
        format_args!("no tile is left, since {} has drawn the last one ahead", game.name(holder)),
    )
}

/// A draw that a later step can do without, and that a scenario therefore need not name.
pub fn draw_decision(game: &Game, name: &'static str) -> Decision {
    Decision {
        name,
        player: game.turn.player,
        need: if game.stock.allows_unnamed { Need::Optional } else { Need::Chance },
    }
}

/// The hand is filled before it is needed, as this ruling says.
#[derive(Clone)]
pub struct DrawAhead(pub Ruling);

impl Task<Rules> for DrawAhead {
    fn decision(&self, game: &Game) -> Option<Decision> {
        (room_ahead(game) > 0 && can_draw(game)).then(|| draw_decision(game, "draw"))
    }

    /// The draw was not named. Tiles for a later turn are kept from the others, as long as each of them has one too.
    fn run(self, game: &mut Game) {
        let player = game.turn.player;
        let holds_none = |&other: &PlayerId| !has_tile_to_come(game, other);
        let for_others = game.players().filter(|&other| other != player).filter(holds_none).count() * hand_size(game);
        if !game.turn.second_half_is_ahead() && can_draw(game) {
            let count = room_ahead(game).min(game.stock.left().saturating_sub(for_others));
            game.stock.unnamed.extend(std::iter::repeat_n(player, count));
        }
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Draw::is(action)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        DrawTiles.candidates(game, out);
    }

    fn duty(&self, _: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(self.0, "the next tile is drawn now")
    }
}

/// The hand has got more room since it was filled, as this ruling says.
#[derive(Clone)]
pub struct DrawMore(pub Ruling);

impl Task<Rules> for DrawMore {
    fn decision(&self, game: &Game) -> Option<Decision> {
        (room_in_hand(game) > 0 && can_draw(game)).then_some(Decision::chance("draw", game.turn.player))
    }

    fn takes(&self, _: &Game, action: &Action) -> bool {
        Draw::is(action)
    }

    fn candidates(&self, game: &Game, out: &mut Vec<Action>) {
        DrawTiles.candidates(game, out);
    }

    fn duty(&self, _: &Game, sink: &mut Objections) -> Legality {
        sink.forbid(self.0, "one more tile is drawn now")
    }
}

/// Goes on to placing if anything in the hand fits, and otherwise discards it and draws again.
pub(super) fn play_on_with_hand(game: &mut Game) {
    let player = game.turn.player;
    if let Some(chosen) = game.turn.chosen {
        if !game.stock.holds(player, chosen) || !fits_at_all(game, chosen) {
            game.turn.chosen = None;
            if game.stock.take(player, chosen) {
                discard(game, chosen);
            }
            return play_on_with_hand(game);
        }
    } else if let [only] = game.stock.hands[player][..]
        && pending_draw_effect(game, only).is_some()
    {
        return run_draw_effects(game, only);
    }
    if game.stock.hands[player].iter().any(|&tile| fits_at_all(game, tile)) {
        return game.schedule(Moment::PLAY_TILE, PlaceTile { revision: game.board.revision() });
    }
    for tile in std::mem::take(&mut game.stock.hands[player]) {
        discard(game, tile);
    }
    if can_draw(game) {
        game.schedule(Moment::PLAY_TILE, DrawTiles);
    }
}

pub(super) fn tile_is_due(game: &Game, sink: &mut Objections) -> Legality {
    if let Some(ruling) = game.turn.earned_by() {
        sink.forbid(ruling, "an extra tile was earned")?;
    }
    sink.forbid(r::TURN_ORDER, "every turn starts with a tile")?;
    sink.forbid(r::MUST_PLACE, "a tile that fits must be placed")
}

/// A tile in the hand fits, and must be placed. `place.rs` has its answers.
#[derive(Clone)]
pub struct PlaceTile {
    /// The revision of the board that it was found to fit.
    pub(super) revision: u32,
}

/// The ruling by which the tile has yet to act.
#[inline]
pub(super) fn pending_draw_effect(game: &Game, tile: Tile) -> Option<Ruling> {
    DrawEffect::all_of(game, tile).first().map(|effect| effect.ruling).filter(|_| game.turn.chosen.is_none())
}

/// The tile acts, and then play goes on with it.
pub(super) fn run_draw_effects(game: &mut Game, tile: Tile) {
    game.turn.chosen = Some(tile);
    game.schedule(Moment::PLAY_TILE, PlayOn);
    for effect in DrawEffect::all_of(game, tile) {
        (effect.run)(game, tile);
    }
}

/// The chosen tile has acted.
#[derive(Clone)]
pub struct PlayOn;

impl Task<Rules> for PlayOn {
    fn run(self, game: &mut Game) {
        play_on_with_hand(game);
    }
}

fn discard(game: &mut Game, tile: Tile) {
    let leaves = game.on(r::DISCARD_UNPLACEABLE);
    if !leaves {
        game.stock.put_back(tile);
    }
    game.record(|_| Event {
        text: say!(super::FITS, tile, 0, "cells"),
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

    /// So many tiles from the end of the bag, the last one first.
    #[inline]
    pub fn from_top(game: &Game, count: usize) -> Option<Draw> {
        let bag = game.stock.bag.as_ref()?;
        let top = &bag[bag.len().checked_sub(count)?..];
        Some(if let [only] = top { Draw::one(*only) } else { Draw(top.iter().rev().copied().collect()) })
    }

    /// Checks tiles that are to come out of the bag together, for whatever purpose.
    #[inline]
    pub fn check_tiles(game: &Game, tiles: &[Tile], sink: &mut Objections) -> Legality {
        if !game.stock.bag_holds(tiles) {
            sink.forbid(r::TILE_IN_BAG, "the bag does not hold that")?;
            sink.forbid_if(game.stock.bag_is_empty(), r::LAST_TILE, "the bag is empty")?;
        }
        tiles.iter().enumerate().try_for_each(|(index, &tile)| Draw::check_tile(game, tile, &tiles[..index], sink))
    }

    /// The first of these tiles that may come out of the bag together, up to so many.
    pub fn first_allowed(game: &Game, tiles: impl Iterator<Item = Tile>, count: usize) -> Vec<Tile> {
        let mut taken = Vec::new();
        for tile in tiles {
            if taken.len() == count {
                break;
            } else if Objections::none(|sink| Draw::check_tile(game, tile, &taken, sink)) {
                taken.push(tile);
            }
        }
        taken
    }

    /// Checks one tile of the bag that is to come out after these others.
    pub fn check_tile(game: &Game, tile: Tile, earlier: &[Tile], sink: &mut Objections) -> Legality {
        if let Some(ruling) = TileSource::never_drawn(game, tile).or_else(|| hooks::sets_aside(game, tile)) {
            sink.forbid(ruling, format_args!("{tile} cannot be drawn now"))?;
        }
        hooks::check_drawn_tile(game, tile, earlier, sink)
    }

    /// Moves the tiles into the hand.
    pub(super) fn take(&self, game: &mut Game, player: PlayerId) {
        if game.answered().is_some_and(PlaceTile::is) {
            let hand = game.stock.hands[player].clone();
            let misfits = if nothing_fits(game) { hand } else { misfit_to_swap(game).into_iter().collect() };
            for misfit in misfits {
                game.stock.take(player, misfit);
                discard(game, misfit);
            }
            game.turn.chosen.take_if(|chosen| !game.stock.holds(player, *chosen));
        }
        game.turn.has_drawn = true;
        game.turn.drew_several |= self.0.len() > 1;
        for &tile in &self.0 {
            game.stock.draw(player, tile);
        }
    }
}

impl Playable<Rules> for Draw {
    fn ruling(&self) -> Ruling {
        r::HAND_SIZE.into()
    }

    fn say(&self, _: &Game) -> String {
        say!(DRAW, &self.0[..])
    }

    fn check_out_of_order(&self, _: &Game, _: &mut Objections) -> Legality {
        ALLOWED
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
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
            hooks::explain_refusal(game, r::HAND_SIZE.into(), sink)?;
        }
        Draw::check_tiles(game, &self.0, sink)
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        self.take(game, player);
        if game.now().is_in(Slot::Tile) {
            play_on_with_hand(game);
        }
    }
}

/// Giving up a tile that need not be placed, such as the second of a double turn.
#[derive(Clone)]
pub struct PassTile;

impl Playable<Rules> for PassTile {
    fn ruling(&self) -> Ruling {
        r::TURN_ORDER
    }

    fn say(&self, _: &Game) -> String {
        say!(PASS_TILE)
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Tile)
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        let is_extra = game.turn.half == Half::Second && !game.turn.has_drawn;
        if is_extra || (nothing_fits(game) && !can_draw(game)) { ALLOWED } else { tile_is_due(game, sink) }
    }

    fn apply(self, game: &mut Game, player: PlayerId) {
        if nothing_fits(game) && !can_draw(game) {
            std::mem::take(&mut game.stock.hands[player]).into_iter().for_each(|tile| discard(game, tile));
        }
    }
}
