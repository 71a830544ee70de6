//! Acrobats, who wait for their pyramid to be full and for somebody to score it.

use super::with;
use crate::rules::prelude::*;
use ruling::big_top as r;

pub const PYRAMID: usize = 3;
const POINTS: i32 = 5;

pub static MARK: Mark = Mark { name: "acrobats", host: Host::Building(&ACROBATS), glyph: '∴' };
pub static ACROBATS: Kind = Kind { claim: Claim::Reserved, ..Kind::scenery("acrobats", &MARK) };

pub static SCORE: Phrase = Phrase::step(
    "score acrobats at {cell}",
    "score acrobats at 0,0",
    "scores a full pyramid, instead of placing a figure",
    |game, args| Ok(ScorePyramid(tile_at(game, args.read())?).into()),
);

pub fn can_be_acrobat(kind: &FigureKind) -> bool {
    kind == &base::MEEPLE || with::phantom::can_be_acrobat(kind)
}

fn acrobats(game: &Game, is_wanted: impl Fn(TileId) -> bool) -> impl Iterator<Item = &Figure> {
    game.figures
        .standing()
        .filter(move |&(_, at)| game.board.kind(at) == &ACROBATS && is_wanted(game.board.tile_of(at)))
        .map(|(figure, _)| figure)
}

pub fn on_tile(game: &Game, tile: TileId) -> usize {
    acrobats(game, |other| other == tile).count()
}

fn pay(game: &mut Game, is_wanted: impl Fn(TileId) -> bool, ruling: Ruling) {
    let counts = base::followers_by_player(acrobats(game, is_wanted));
    shared::pay_each(game, counts, ("acrobats", POINTS), ACROBATS.name, ruling);
}

/// One acrobat has his points at the end, whoever else is in the pyramid.
pub fn appraise(game: &Game, part: PartId, award: &mut Award) {
    if game.board.kind(part) == &ACROBATS {
        award.tally.add(1, "acrobats", POINTS);
        award.ruling = r::ACROBATS_AT_END;
    }
}

pub fn invariants(game: &Game) -> Result<(), String> {
    if game.waiting() != Waiting::Over {
        return Ok(());
    }
    let paid = game.latest_awards().iter().filter(|it| it.source == ACROBATS.name).map(|it| it.tally.total());
    let is_right = paid.sum::<i32>() == POINTS * acrobats(game, |_| true).count() as i32;
    if is_right { Ok(()) } else { Err("an acrobat was not paid once at the end".into()) }
}

pub fn in_reach(game: &Game) -> impl Iterator<Item = PartId> {
    game.turn
        .tiles()
        .flat_map(|tile| game.board.tiles_near(tile))
        .filter_map(|tile| game.board.part_on(tile, &ACROBATS))
}

pub fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
    if game.board.kind(put.part) != &ACROBATS {
        return ALLOWED;
    }
    let tile = game.board.tile_of(put.part);
    sink.forbid_if(!game.on(r::ACROBAT_SPACES), r::ACROBAT_SPACES, "the game is played without acrobats")?;
    let is_flier = put.ruling() == ruling::flier::LANDING;
    sink.forbid_if(is_flier && !game.on(r::FLIER), r::FLIER, "no flier lands on an acrobat space")?;
    sink.forbid_if(
        put.way.is_none() && in_reach(game).all(|it| it != put.part),
        r::ACROBATS,
        "the new tile is neither this one nor beside it",
    )?;
    sink.forbid_if(!can_be_acrobat(put.kind), r::ACROBAT_FIGURES, format_args!("no {} is an acrobat", put.kind.name))?;
    let is_barred = with::phantom::can_be_acrobat(put.kind) && !game.on(r::PHANTOM_ACROBAT);
    sink.forbid_if(is_barred, r::PHANTOM_ACROBAT, "the phantom is no acrobat")?;
    sink.forbid_if(on_tile(game, tile) >= PYRAMID, r::PYRAMID, "this pyramid is full")?;
    sink.forbid_if(
        game.board.tile(tile).unspanned() != game.board.tile(tile),
        r::ACROBATS_AND_BRIDGES,
        "this tile has a bridge",
    )
}

#[derive(Clone)]
pub struct ScorePyramid(pub TileId);

impl Playable<Rules> for ScorePyramid {
    fn ruling(&self) -> Ruling {
        r::PYRAMID_SCORES
    }

    fn say(&self, game: &Game) -> String {
        say!(SCORE, game.board.cell(self.0))
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Figure)
    }

    fn check(&self, game: &Game, _: PlayerId, sink: &mut Objections) -> Legality {
        sink.forbid_if(on_tile(game, self.0) < PYRAMID, r::PYRAMID_SCORES, "no full pyramid stands there")
    }

    fn apply(self, game: &mut Game, _: PlayerId) {
        pay(game, |tile| tile == self.0, r::PYRAMID_SCORES);
        game.send_home(r::PYRAMID_SCORES, |game, _, at| {
            game.board.kind(at) == &ACROBATS && game.board.tile_of(at) == self.0
        });
    }
}

#[derive(Clone)]
pub struct PayAcrobats;

impl Task<Rules> for PayAcrobats {
    fn run(self, game: &mut Game) {
        pay(game, |_| true, r::ACROBATS_AT_END);
    }
}
