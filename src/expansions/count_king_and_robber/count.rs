//! The way into the districts of Carcassonne, the way out, and the Count who bars it.

use super::carcassonne::{DISTRICTS, fed_by};
use super::with;
use crate::rules::prelude::*;
use crate::rules::shared::Move;
use crate::rules::shared::circuit::Circuit;
use ruling::count_king_and_robber as r;

pub static COUNT: FigureKind = FigureKind {
    name: "count",
    stands_on: |kind| DISTRICTS.contains(kind),
    ruling: r::COUNT_MOVE.ruling,
    glyph: '♔',
    ..base::NEUTRAL
};

pub static CIRCUIT: Circuit = Circuit { figure: &COUNT, holding_areas: &DISTRICTS };

pub static MOVE: Phrase = Phrase::step(
    "move count to {spot}",
    "move count to market-district",
    "moves him to another district, after a follower has entered one",
    |game, args| Move::neutral(game, &COUNT, args.read(), &COUNT_MOVE),
);

pub static INTO_CARCASSONNE: Way = Way {
    spots: |game| CIRCUIT.stops(game),
    holding_areas: &[&DISTRICTS[0], &DISTRICTS[1], &DISTRICTS[2], &DISTRICTS[3]],
    ..Way::new("count", r::COUNT_ENTRY, WayKind::Put(check_entry))
};
pub static OUT_OF_CARCASSONNE: Way =
    Way { spots: destinations, ..Way::new("count", r::COUNT_DEPLOY, WayKind::Move(check_exit)) };
pub static COUNT_MOVE: Way =
    Way { spots: |game| CIRCUIT.stops(game), ..Way::new("count", r::COUNT_MOVE.ruling, WayKind::Move(check_count)) };

fn has_residents(game: &Game) -> bool {
    game.figures.standing().any(|(figure, part)| figure.is_follower() && DISTRICTS.contains(game.board.kind(part)))
}

pub fn tile_placed(game: &mut Game) {
    if game.figures.neutral(&COUNT).is_some() {
        game.schedule(Moment::EARN_CARCASSONNE, MayEnter { first_award: game.awards().len() });
    }
    if has_residents(game) {
        game.players_to_active().for_each(|player| {
            game.schedule(
                Moment::LEAVE_CARCASSONNE,
                Offer { repeats: true, ..Offer::may(&OUT_OF_CARCASSONNE, player) },
            );
        });
    }
}

pub fn game_ends(game: &mut Game) {
    game.players_to_active()
        .for_each(|player| game.schedule(Moment::FINAL_LEAVE_CARCASSONNE, Offer::may(&OUT_OF_CARCASSONNE, player)));
}

/// Offers the way in, if the tile has scored only for others.
#[derive(Clone)]
pub struct MayEnter {
    /// How many awards came before the tile.
    first_award: usize,
}

impl Task<Rules> for MayEnter {
    fn run(self, game: &mut Game) {
        let scorings = game.awards()[self.first_award..]
            .iter()
            .filter(|it| it.scored_feature(&game.board).is_some() && it.tally.total() > 0);
        let scorers: SmallVec<[PlayerId; 4]> = scorings.map(|award| award.player).collect();
        if !scorers.is_empty() && !scorers.contains(&game.turn.player) {
            game.schedule(Moment::ENTER_CARCASSONNE, Offer::may(&INTO_CARCASSONNE, game.turn.player));
        }
    }
}

fn check_entry(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
    let kind = game.board.kind(put.part);
    sink.forbid_if(!DISTRICTS.contains(kind), r::COUNT_ENTRY, "this is no district")?;
    sink.forbid_if(
        !base::may_stand(game, put.kind, kind),
        r::COUNT_FIGURES,
        "this figure does not enter that district",
    )?;
    let is_for_cloisters_only = !(put.kind.stands_on)(&CITY) && put.is_follower();
    sink.forbid_if(is_for_cloisters_only && !game.on(r::COUNT_ABBOT), r::COUNT_ABBOT, "the abbot stays outside")?;
    check_market(game, put.part, sink)?;
    sink.forbid_if(
        game.on(r::COUNT_ONCE) && game.turn.done_overall.has(r::COUNT_ENTRY),
        r::COUNT_ONCE,
        "a follower has entered in this turn",
    )
}

fn check_market(game: &Game, part: PartId, sink: &mut Objections) -> Legality {
    let is_dead_end = fed_by(game.board.kind(part)) == Some(&FIELD) && !game.on(ruling::base::FARMERS);
    sink.forbid_if(
        is_dead_end && !game.on(r::MARKET_WITHOUT_FARMERS),
        r::MARKET_WITHOUT_FARMERS,
        "the market is closed",
    )
}

fn check_count(game: &Game, figure: &Figure, part: PartId, sink: &mut Objections) -> Legality {
    check_market(game, part, sink)?;
    sink.forbid_if(
        figure.kind != &COUNT || figure.part() == Some(part),
        r::COUNT_MOVE,
        "the Count moves to another district",
    )
}

fn is_about_to_score(game: &Game, part: PartId) -> bool {
    if game.is_ending() {
        !base::is_finished(game, part)
    } else {
        with::abbey_and_mayor::barn_scores(game, part)
            || base::features_to_score(game).iter().any(|&it| game.board.same_feature(it, part))
    }
}

/// Whether the road runs on the new tile, or ends at its wall.
fn reaches_new_tile(game: &Game, road: PartId) -> bool {
    let board = &game.board;
    let faces = |part, side| board.at(board.cell_of(part).beside(side)) == game.turn.tile;
    board.feature_parts(road).any(|it| game.is_new(it) || board.part(it).halves.sides().any(|side| faces(it, side)))
}

fn destinations(game: &Game) -> Vec<PartId> {
    let (board, completed) = (&game.board, base::features_to_score(game));
    let features = board.parts().filter(|&part| board.feature(part) == part);
    let is_likely = |&part: &PartId| {
        game.is_ending() || board.kind(part) == &FIELD || completed.iter().any(|&it| board.same_feature(it, part))
    };
    let scoring = features.filter(is_likely).filter(|&part| is_about_to_score(game, part));
    if has_residents(game) { scoring.flat_map(|part| board.feature_parts(part)).collect() } else { Vec::new() }
}

fn check_exit(game: &Game, figure: &Figure, part: PartId, sink: &mut Objections) -> Legality {
    let (board, kind) = (&game.board, game.board.kind(part));
    let fed = figure.part().filter(|_| figure.is_follower()).and_then(|from| fed_by(board.kind(from)));
    // A building of four neighbours is left for its own page to rule on.
    let is_house = base::is_in_cloister(board, part) || kind.building.is_some_and(|it| it.completed_by == Ring::Four);
    sink.forbid_if(
        fed != Some(if is_house { &base::CLOISTER } else { kind }),
        r::COUNT_DEPLOY,
        format_args!("this figure is in no district that leads to {}", with_article(kind.name)),
    )?;
    sink.forbid_if(
        figure.part() == game.figures.part_of_neutral(&COUNT),
        r::COUNT_BLOCKS,
        "the Count stands in that district",
    )?;
    with::abbey_and_mayor::check_exit(game, part, sink)?;
    let is_barred = game.is_ending() && kind != &FIELD && game.reading(r::COUNT_FINAL) == r::CountFinal::MarketOnly;
    sink.forbid_if(is_barred, r::COUNT_FINAL, "at the end only the market empties")?;
    sink.forbid_if(!is_about_to_score(game, part), r::COUNT_DEPLOY, "this feature is not about to be scored")?;
    let is_far = kind == &ROAD && !game.on(r::COUNT_FAR_ROAD) && !game.is_ending() && !reaches_new_tile(game, part);
    sink.forbid_if(is_far, r::COUNT_FAR_ROAD, "this road does not reach the new tile")?;
    sink.forbid_if(
        !game.on(r::COUNT_EMPTY_FEATURE) && base::occupant_of(game, part).is_none(),
        r::COUNT_EMPTY_FEATURE,
        "nobody stands on this feature",
    )
}

pub fn figure_entered(game: &mut Game, figure: FigureId, cause: Ruling) {
    let Figure { owner, place, .. } = game.figures[figure];
    if cause == r::COUNT_DEPLOY && game.is_ending() {
        game.schedule(Moment::FINAL_LEAVE_CARCASSONNE, Offer::may(&OUT_OF_CARCASSONNE, owner));
    } else if cause == r::COUNT_ENTRY {
        game.turn.done_overall.add(r::COUNT_ENTRY);
        let next = match game.reading(r::COUNT_MOVE) {
            r::CountMove::ByPlayer => return game.schedule(game.now(), Offer::may(&COUNT_MOVE, owner)),
            r::CountMove::Clockwise => CIRCUIT.ahead(game, 1),
            r::CountMove::FollowMeeple => place.part(),
        };
        if let Some((count, district)) = base::neutral_id(game, &COUNT).zip(next) {
            shared::relocate_and_record(game, count, district, r::COUNT_MOVE.into());
        }
    }
}
