//! German, Dutch and Belgian monasteries, and Japanese buildings: a follower enters as a monk, or as a prior who stays
//! to the end and scores his row and column.

use crate::rules::prelude::*;
use ruling::monasteries as r;

static PLACES: [&Kind; 2] = [&MONASTERY, &PRIORY];
static MARK: Mark = Mark { name: "special-monastery", host: Host::Buildings(&PLACES), glyph: '✠' };
static JAPANESE: Mark = Mark { name: "japanese-building", host: Host::Buildings(&PLACES), glyph: '✠' };
pub static MONASTERY: Kind =
    Kind { name: "special-monastery", building: Some(Building::cloister(&MARK)), ..Kind::PLAIN };
pub static PRIORY: Kind = Kind {
    name: "priory",
    claim: Claim::Reserved,
    building: Some(Building { completed_by: Ring::Own, ..Building::of(&MARK) }),
    ..Kind::PLAIN
};

static CONTENTS: Contents = Contents {
    name: "monasteries",
    title: "German, Dutch and Belgian Monasteries, and Japanese Buildings",
    components: &[Component { name: "monasteries", marks: &[&MARK, &JAPANESE], ..Component::EMPTY }],
    tiles: &[
        Printed::new("monastery-1", 1, "FFFF+special-monastery"),
        Printed::new("monastery-2", 1, "FFFF+special-monastery"),
        Printed::new("monastery-3", 1, "FFFF+special-monastery"),
        Printed::new("monastery-4", 1, "FFFF+special-monastery"),
        Printed::new("monastery-5", 1, "FFRF+special-monastery"),
        Printed::new("monastery-6", 1, "FFRF+special-monastery"),
    ],
};

#[derive(Clone, Default)]
pub struct Monasteries;

impl Expansion for Monasteries {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Nothing;

    fn fill_bag(game: &Game, bag: &mut Vec<Tile>) {
        for printed in ["A", "B"].into_iter().filter_map(Printed::find) {
            printed.copies(game.rules.uses()).for_each(|tile| tile.remove_from(bag));
        }
    }

    fn may_stand_too(_: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
        part == &PRIORY && (figure.stands_on)(&MONASTERY)
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        let is_taken = PLACES.contains(&game.board.kind(put.part)) && put.occupant(game).is_some();
        sink.forbid_if(is_taken, r::ONE_FEATURE, "a monk or a prior occupies the whole building")
    }

    fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
        let (board, part) = (&game.board, arrival.part);
        let is_wagon = arrival.cause == ruling::abbey_and_mayor::WAGON_MOVE.ruling && board.kind(part) == &PRIORY;
        let is_surrounded =
            is_wagon && board.part_on(board.tile_of(part), &MONASTERY).is_some_and(|it| board.is_closed(it));
        sink.forbid_if(is_surrounded && !game.on(r::WAGON_PRIOR), r::WAGON_PRIOR, "the monastery is surrounded")
    }

    fn appraise(game: &Game, &Appraisal { part, .. }: &Appraisal, award: &mut Award) {
        if game.board.kind(part) == &PRIORY {
            let tiles = base::tiles_in_line(&game.board, game.board.tile_of(part));
            award.tally.add(tiles.count() as u32, "tiles in its row and column", 1);
            award.ruling = r::PRIOR_POINTS;
        }
    }

    fn invariants(game: &Game) -> Result<(), String> {
        base::forbid_scoring(game, r::PRIOR_STAYS, |award| award.source == PRIORY.name && !game.is_ending())
    }
}
