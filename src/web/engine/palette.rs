//! The printed tiles to pick from.

use serde_json::{Value, json};

use super::place::Place;
use super::{offers, table};
use crate::board::{Cell, Side, Tile};
use crate::check::{driver, line_of};
use crate::draw::svg::{Defs, thumbnail};
use crate::expansions::base;
use crate::game::Objections;
use crate::ide::steps;
use crate::rules::words::say;
use crate::rules::{ALL, Game, Printed, full_bag};

/// Each tile of the boxes in use once, after its box's title. The expansions' come first, as rulings are about them.
pub fn printed(game: &Game) -> Vec<(&'static str, Tile)> {
    let uses = game.rules.uses();
    let in_use = Printed::all().filter(|(contents, _)| contents.components.iter().any(|it| uses.has(it)));
    let copies = in_use.flat_map(|(contents, printed)| printed.copies(uses).map(|tile| (contents.title, tile)));
    let others = full_bag(game).into_iter().chain(game.stock.bag.iter().flatten().copied());
    let mut all = Vec::<(&str, Tile)>::new();
    for (title, tile) in copies.chain(others.map(|tile| (ALL[0].title, tile))) {
        if !all.iter().any(|(_, known)| known.is_like(tile)) {
            all.push((title, tile));
        }
    }
    all.sort_by_key(|&(title, _)| title == ALL[0].title);
    all
}

pub fn entry(tile: Tile, defs: &mut Defs) -> Value {
    let edges = Side::ALL.map(|side| tile.edge(side).kind().name);
    json!({"text": tile.text(), "edges": edges, "picture": thumbnail(&[(Cell::ORIGIN, tile)], defs)})
}

/// Each way in which each tile can lie, if it is wanted, as `complete` leaves its entry.
fn turned(
    game: &Game,
    defs: &mut Defs,
    is_wanted: impl Fn(Tile) -> bool,
    complete: impl Fn(Tile, &mut Value),
) -> Value {
    let ways = printed(game).into_iter().flat_map(|(title, it)| it.rotations().iter().map(move |&tile| (title, tile)));
    let described = |(title, tile): (&str, Tile)| {
        let mut entry = entry(tile, defs);
        entry["box"] = title.into();
        complete(tile, &mut entry);
        entry
    };
    ways.filter(|&(_, tile)| is_wanted(tile)).map(described).collect()
}

/// Whether a set-up can have the tile on the cell, beside or in place of what lies there.
pub fn fits_setup(game: &Game, tile: Tile, cell: Cell) -> bool {
    game.board.accepts(tile, cell) || (game.board.at(cell).is_some() && game.board.clashes(tile, cell).next().is_none())
}

pub fn to_give(game: &Game, cell: Cell, defs: &mut Defs) -> Value {
    turned(game, defs, |tile| fits_setup(game, tile, cell), |_, _| ())
}

/// Every tile, so that one which does not fit can be tried too.
pub fn to_place(place: &Place, cell: Cell, defs: &mut Defs) -> Value {
    let game = &place.next;
    let player = offers::first_draw(game).as_ref().map_or(steps::actor(game), steps::actor);
    let try_it = |tile: Tile, entry: &mut Value| {
        let (step, fits) = (line_of(game, player, say!(base::PLACE, tile, cell)), game.board.accepts(tile, cell));
        let is_legal = fits && place.step(&step).is_ok_and(|step| driver::play(&mut game.clone(), &step, None).is_ok());
        (entry["step"], entry["fits"], entry["isLegal"]) = (step.into(), fits.into(), is_legal.into());
    };
    turned(game, defs, |_| true, try_it)
}

/// The tiles, each lying one way, and whether it can come out of the bag now.
pub fn to_draw(place: &Place) -> Value {
    let (game, mut defs) = (&place.next, Defs::default());
    let tile = |(title, tile): (&str, Tile)| {
        let mut entry = entry(tile, &mut defs);
        let is_legal = Objections::none(|sink| base::Draw::check_tiles(game, &[tile], sink));
        (entry["box"], entry["isLegal"]) = (title.into(), is_legal.into());
        entry
    };
    let tiles: Value = printed(game).into_iter().map(tile).collect();
    json!({"tiles": tiles, "defs": table::drawings(&defs)})
}
