//! The Robber's Son, a fan expansion: the princess, but for roads. The tiles follow FanCloisterZone's add-on.

mod with;

use crate::rules::prelude::*;
use ruling::robbers_son as r;

static SON: Mark = Mark { name: "robbers-son", host: Host::Part(&ROAD), glyph: 'ʀ' };

pub static REMOVAL: Way = Way::new("robbers-son", r::REMOVAL.ruling, WayKind::Remove(check_removal));

static CONTENTS: Contents = Contents {
    name: "robbers-son",
    title: "The Robber's Son",
    components: &[Component {
        name: "robbers-son",
        marks: &[&SON],
        ways: &[&REMOVAL],
        phrases: &[&shared::REMOVE_BY],
        decisions: &["robbers-son"],
        ..Component::EMPTY
    }],
    tiles: &[
        Printed::new("robbers-son-a", 1, "CRRC+split+robbers-son"),
        Printed::new("robbers-son-b", 1, "CRRR+road:SW+field:ENE/N+field:ESE.SSE.WNW/N+field:SW+robbers-son:S"),
        Printed::new("robbers-son-c", 1, "CRRR+road:EW+field:E.S.W/N+robbers-son:S"),
        Printed::new("robbers-son-d", 1, "FRRR+road:ESW+robbers-son").with_garden(),
        Printed::new("robbers-son-e", 1, "FRRR+cloister+robbers-son:S"),
        Printed::new("robbers-son-f", 1, "RFFF+inn+robbers-son"),
        Printed::new("robbers-son-g", 1, "RFRF+road:NS+cloister+robbers-son"),
        Printed::new("robbers-son-h", 1, "RRRR+road:NW+road:ES+well:N+robbers-son:S"),
    ],
};

#[derive(Clone, Default)]
pub struct RobbersSon;

impl Expansion for RobbersSon {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Nothing;

    fn tile_placed(game: &mut Game, _: TileId) {
        if game.new_tile_with(&SON).is_some() {
            let offer = if game.reading(r::REMOVAL) == r::Removal::May { Offer::may } else { Offer::must };
            let is_early = with::covid::comes_before_tests(game);
            let moment = if is_early { Moment::ROBBERS_SON_BEFORE_TESTS } else { Moment::ROBBERS_SON };
            game.schedule(moment, offer(&REMOVAL, game.turn.player));
        }
    }

    fn figure_left(game: &mut Game, _: FigureId, _: Place, cause: Ruling) {
        if cause == REMOVAL.ruling {
            (game.turn.acted, game.turn.has_no_figures) = (Some(r::NO_FIGURE), true);
        }
    }
}

fn check_removal(game: &Game, figure: &Figure, _: PlayerId, sink: &mut Objections) -> Legality {
    let mut marked = game.new_parts().filter(|&part| game.board.part(part).count(&SON) > 0);
    let is_on_it = figure.part().is_some_and(|at| marked.any(|road| game.board.same_feature(road, at)));
    sink.forbid_if(!is_on_it, r::MARKED_ROAD, "this figure is not on the marked road of the new tile")?;
    sink.forbid_if(!is_on_it || !figure.is_follower(), r::REMOVAL, "he takes a follower of his own road")
}
