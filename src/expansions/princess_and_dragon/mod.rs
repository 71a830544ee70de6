//! The Princess & the Dragon: a dragon that eats figures, a fairy who guards one, a princess who sends a knight home,
//! and portals that lead anywhere.

mod dragon;
mod fairy;
mod portal;
mod princess;
mod tiles;
mod with;

pub use self::dragon::{DRAGON, DragonStep};
pub use self::fairy::{FAIRY, MoveFairy, fairy_serves};
pub use self::portal::PORTAL_WAY;
pub use self::princess::RemoveKnight;

use self::dragon::{DragonMoves, DragonPath};
use self::fairy::FairyPoint;
use self::princess::PrincessChoice;
use crate::rules::prelude::*;
use ruling::princess_and_dragon as r;

static CONTENTS: Contents = Contents {
    name: "princess-and-dragon",
    title: "The Princess & the Dragon",
    components: &[
        Component {
            name: "dragon",
            figures: &[&dragon::DRAGON],
            marks: &[&dragon::VOLCANO, &dragon::DRAGON_MARK],
            phrases: &[&dragon::MOVE],
            decisions: &["dragon"],
            ..Component::EMPTY
        },
        Component {
            name: "fairy",
            figures: &[&fairy::FAIRY],
            phrases: &[&fairy::MOVE, &fairy::WITH],
            sources: &["fairy"],
            ..Component::EMPTY
        },
        Component {
            name: "princess",
            marks: &[&princess::PRINCESS],
            phrases: &[&princess::REMOVE],
            decisions: &["princess"],
            ..Component::EMPTY
        },
        Component { name: "portal", marks: &[&portal::PORTAL], ways: &[&PORTAL_WAY], ..Component::EMPTY },
    ],
    tiles: tiles::TILES,
};

actions!(PrincessAndDragon: DragonStep, MoveFairy, RemoveKnight);
tasks!(PrincessAndDragon: DragonMoves, FairyPoint, PrincessChoice);

#[derive(Clone, Default)]
pub struct PrincessAndDragon {
    rampage: DragonPath,
    /// The follower that the fairy was put beside.
    fairy_with: Option<FigureId>,
    /// Where that follower stood. It is kept after he leaves.
    fairy_spot: Option<PartId>,
}

fn pay_fairy_bonus(game: &mut Game, scoring: &Scoring) {
    for &figure in &scoring.followers {
        if !with::monasteries::withholds_bonus(game, scoring.part) {
            fairy::pay_bonus(game, figure);
        }
    }
}

impl Expansion for PrincessAndDragon {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Actions;
    type Tasks = Tasks;

    fn turn_begins(game: &mut Game) {
        if game.on(r::FAIRY_LAST_ROUND) || !base::has_no_tile(game) {
            game.schedule(Moment::FAIRY_POINT, FairyPoint);
        }
    }

    fn sets_aside(game: &Game, tile: Tile) -> Option<Ruling> {
        dragon::sets_aside(game, tile)
    }

    fn tile_placed(game: &mut Game, tile: TileId) {
        dragon::tile_placed(game, tile);
        princess::tile_placed(game);
    }

    fn figure_actions(game: &Game, out: &mut Vec<Action>) {
        fairy::moves(game, out);
    }

    fn puts_elsewhere(game: &Game, kind: &'static FigureKind, out: &mut Vec<Action>) {
        portal::puts(game, kind, out);
    }

    fn check_put(game: &Game, put: &Put, sink: &mut Objections) -> Legality {
        dragon::check_put(game, put, sink)
    }

    fn check_arrival(game: &Game, arrival: &Arrival, sink: &mut Objections) -> Legality {
        dragon::check_arrival(game, arrival, sink)
    }

    fn invariants(game: &Game) -> Result<(), String> {
        dragon::invariants(game)
    }

    fn figure_put(game: &mut Game, put: &Put) {
        if put.is_by(&PORTAL_WAY) {
            game.turn.done_in_half.add(r::PORTAL);
        }
    }

    fn figure_left(game: &mut Game, figure: FigureId, _: Place, _: Ruling) {
        let is_fairy = game.figures[figure].kind == &fairy::FAIRY;
        game.rules.princess_and_dragon.fairy_with.take_if(|with| is_fairy || *with == figure);
        game.rules.princess_and_dragon.fairy_spot.take_if(|_| is_fairy);
    }

    fn after_feature(_: &Game, out: &mut FeatureEffects) {
        out.push((AfterFeature::FairyBonus, pay_fairy_bonus));
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        fairy::show(game, out);
    }
}
