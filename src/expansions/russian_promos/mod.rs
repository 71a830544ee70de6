//! The Russian promos: Baba Yaga's hut, which pays for empty cells, the Bogatyr's crossroad, and two traps.

mod traps;
mod with;

pub use self::traps::{RESCUE, is_trap};

use self::traps::{PayForDrowned, SpringTraps};
use crate::rules::prelude::*;
use ruling::russian_promos as r;

pub static BOGATYR: Mark = Mark { name: "bogatyr", host: Host::Part(&ROAD), glyph: 'Б' };
static HUT_MARK: Mark = Mark { name: "yaga-hut", host: Host::Building(&HUT), glyph: 'Я' };
static HUT: Kind = Kind {
    name: "yaga-hut",
    building: Some(Building { completed_by: Ring::Eight, ..Building::of(&HUT_MARK) }),
    ..Kind::PLAIN
};

static CONTENTS: Contents = Contents {
    name: "russian-promos",
    title: "The Russian Promos",
    components: &[Component {
        name: "russian-promos",
        tile_error: |tile| {
            (tile.has(&traps::TREE_MARK) && tile.parts().iter().filter(|it| it.kind == &ROAD).count() != 1)
                .then_some("the tree stands by exactly one road")
        },
        marks: &[&HUT_MARK, &BOGATYR, &traps::TREE_MARK, &traps::LAKE_MARK],
        ways: &[&RESCUE],
        phrases: &[&shared::REMOVE_BY],
        ..Component::EMPTY
    }],
    tiles: &[
        Printed::new("russian-1", 1, "FFFF+yaga-hut"),
        Printed::new(
            "russian-2",
            1,
            "RRRR+road:N+road:ESW+field:NNE.ENE+field:ESE.SSE+field:SSW.WSW+field:NNW.WNW+bogatyr:E",
        ),
        Printed::new("russian-3", 1, "FRFR+razboynik"),
        Printed::new("russian-4", 1, "FFFF+vodyanoy"),
    ],
};

tasks!(RussianPromos: SpringTraps, PayForDrowned);

#[derive(Clone, Default)]
pub struct RussianPromos;

impl Expansion for RussianPromos {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Tasks;

    fn figure_moved(game: &mut Game, figure: FigureId, _: PartId, _: Ruling) {
        // Along its own feature a figure enters nothing, but may come near a lake.
        if traps::can_be_trapped(game.figures[figure].kind) {
            SpringTraps::schedule(game, &[]);
        }
    }

    fn may_stand_too(_: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
        (part == &HUT && (figure.stands_on)(&base::CLOISTER)) || (traps::is_trap(part) && traps::can_be_trapped(figure))
    }

    fn tile_placed(game: &mut Game, _: TileId) {
        SpringTraps::schedule(game, &game.new_parts().collect::<Vec<_>>());
    }

    fn figure_entered(game: &mut Game, figure: FigureId, _: Ruling) {
        if let Some(part) = game.figures[figure].part().filter(|_| traps::can_be_trapped(game.figures[figure].kind)) {
            SpringTraps::schedule(game, &[part]);
        }
    }

    fn relinked(game: &mut Game, parts: &[PartId]) {
        SpringTraps::schedule(game, parts);
    }

    fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
        with::abbot::check_arrival(game, arrival, sink)?;
        traps::check_arrival(game, arrival, sink)
    }

    fn check_action(game: &Game, action: &Action, sink: &mut Objections) -> Legality {
        with::abbot::check_action(game, action, sink)
    }

    fn invariants(game: &Game) -> Result<(), String> {
        traps::invariants(game)
    }

    fn figure_actions(game: &Game, out: &mut Vec<Action>) {
        RESCUE.candidates(game, game.turn.player, out);
    }

    fn appraise(game: &Game, &Appraisal { part, .. }: &Appraisal, award: &mut Award) {
        if game.board.kind(part) == &HUT {
            award.tally.clear();
            award.tally.add(1, "", 1);
            award.tally.add(game.board.open_ends(part), "empty cells", 1);
            award.ruling = r::YAGA_HUT;
        }
        traps::appraise(game, part, award);
    }

    fn game_ends(game: &mut Game) {
        game.schedule(Moment::FINAL_DROWNED, PayForDrowned);
    }
}
