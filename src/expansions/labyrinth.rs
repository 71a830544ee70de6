//! The Labyrinth: four arms that are one road, claimed branch by branch and worth more for each follower on it.

use crate::rules::prelude::*;
use ruling::labyrinth as r;

const BONUS: i32 = 2;

pub static LABYRINTH: Mark = Mark { name: "labyrinth", host: Host::Part(&ROAD), glyph: '◎' };

static CONTENTS: Contents = Contents {
    name: "labyrinth",
    title: "The Labyrinth",
    components: &[Component { name: "labyrinth", marks: &[&LABYRINTH], ..Component::EMPTY }],
    tiles: &[Printed::new("labyrinth-1", 1, "RRRR+road:NESW+labyrinth")],
};

#[derive(Clone, Default)]
pub struct Labyrinth;

fn is_advanced(game: &Game, road: PartId) -> bool {
    game.reading(r::VARIANT) == r::Variant::Advanced && game.board.count_marks(road, &LABYRINTH) > 0
}

fn is_centre(game: &Game, part: PartId) -> bool {
    game.board.part(part).count(&LABYRINTH) > 0
}

/// Whether nobody stands on the stretch that this part reaches without crossing a labyrinth.
fn is_branch_free(game: &Game, from: PartId) -> bool {
    let reached = game.board.walk(from, |part| is_centre(game, part)).into_iter().map(|(part, _)| part);
    let mut branch = reached.filter(|&part| part == from || !is_centre(game, part));
    !branch.any(|part| game.figures.on_land(&game.board).any(|(_, at)| at == part))
}

impl Expansion for Labyrinth {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Nothing;

    fn admits(game: &Game, put: &Put) -> bool {
        is_advanced(game, put.part) && is_branch_free(game, put.part)
    }

    fn check_arrival(game: &Game, &Arrival { part, cause, .. }: &Arrival, sink: &mut Objections) -> Legality {
        let is_wagon = cause == ruling::abbey_and_mayor::WAGON_MOVE.ruling && is_centre(game, part);
        let is_barred = is_wagon && !game.on(r::WAGON) && base::occupant_of(game, part).is_some();
        sink.forbid_if(is_barred, r::WAGON, "a road that leads to the labyrinth is occupied")
    }

    fn appraise(game: &Game, &Appraisal { part, .. }: &Appraisal, award: &mut Award) {
        if game.board.is_closed(part) && is_advanced(game, part) {
            award.tally.add(
                game.figures.followers_on(&game.board, part).count() as u32,
                "followers in the labyrinth",
                BONUS,
            );
            award.ruling = r::BONUS;
        }
    }
}
