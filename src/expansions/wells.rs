//! The Wells, a fan expansion: each well adds to its road.

use crate::expansions::common_marks::has_inn;
use crate::rules::prelude::*;

static WELL: Mark = Mark { name: "well", host: Host::Part(&ROAD), glyph: '°' };

static CONTENTS: Contents = Contents {
    name: "wells",
    title: "The Wells",
    components: &[Component { name: "wells", marks: &[&WELL], ..Component::EMPTY }],
    tiles: &[],
};

#[derive(Clone, Default)]
pub struct Wells;

impl Expansion for Wells {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Nothing;

    fn appraise(game: &Game, &Appraisal { part, is_completed, .. }: &Appraisal, award: &mut Award) {
        let wells = game.board.count_marks(part, &WELL);
        award.tally.add(wells, "wells", 1);
        if is_completed && has_inn(&game.board, part) {
            award.tally.add(wells, "wells again", 1);
        }
    }
}
