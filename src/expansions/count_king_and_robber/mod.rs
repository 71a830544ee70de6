//! Count, King & Robber: a city whose districts send followers to what is about to score, titles for the largest city
//! and the longest road, and shrines that challenge cloisters.

mod carcassonne;
mod count;
mod shrine;
mod titles;
mod with;

pub use self::carcassonne::{CARCASSONNE, DISTRICTS, is_in_open_district};
pub use self::count::{COUNT, COUNT_MOVE, INTO_CARCASSONNE, OUT_OF_CARCASSONNE};

use self::count::MayEnter;
use self::titles::{PayTitles, Titles};
use crate::rules::prelude::*;

static CONTENTS: Contents = Contents {
    name: "count-king-and-robber",
    title: "Count, King & Robber",
    components: &[
        Component {
            name: "count",
            figures: &[&count::COUNT],
            marks: &[&carcassonne::WALLS, &carcassonne::DISTRICT_MARK],
            ways: &[&INTO_CARCASSONNE, &OUT_OF_CARCASSONNE],
            block: Some(&CARCASSONNE),
            phrases: &[&base::BLOCK, &shared::MOVE_BY, &count::MOVE],
            decisions: &["count"],
            ..Component::EMPTY
        },
        Component {
            name: "king",
            phrases: &[&titles::KING, &titles::LARGEST_CITY],
            sources: &["king"],
            ..Component::EMPTY
        },
        Component {
            name: "robber",
            phrases: &[&titles::ROBBER, &titles::LONGEST_ROAD],
            sources: &["robber"],
            ..Component::EMPTY
        },
        Component { name: "shrine", marks: &[&shrine::MARK], ..Component::EMPTY },
    ],
    tiles: &[
        Printed::new("king-1", 1, "CFFF+cloister").of("king"),
        Printed::new("king-2", 1, "CFFR").with_garden().of("king"),
        Printed::new("king-3", 1, "CRRR+road:ES+road:W+farmhouse:SSW").of("king"),
        Printed::new("king-4", 1, "CRRC+junction+field:ENE/N+field:ESE/N+field:SSE/N+field:SSW/N").of("king"),
        Printed::new("king-5", 1, "CCCC+city:NS+city:EW+field:inner/NE+field:inner/NE").of("king"),
        Printed::new("shrine-1", 1, "FFFF+shrine+shed"),
        Printed::new("shrine-2", 1, "CFFF+shrine"),
        Printed::new("shrine-3", 1, "FFRF+shrine+highwaymen"),
        Printed::new("shrine-4", 1, "CFRF+shrine"),
        Printed::new("shrine-5", 1, "RFRF+shrine"),
        Printed::new("shrine-6", 0, "CRFR+shrine"),
    ],
};

tasks!(CountKingAndRobber: MayEnter, PayTitles);

#[derive(Clone, Default)]
pub struct CountKingAndRobber {
    titles: Titles,
}

fn settle_challenges(game: &mut Game, scoring: &Scoring) {
    let Some(part) = scoring.completed() else { return };
    shrine::settle_challenges(game, part);
}

impl Expansion for CountKingAndRobber {
    const CONTENTS: &'static Contents = &CONTENTS;
    type Actions = Nothing;
    type Tasks = Tasks;

    fn set_up(game: &mut Game, _: bool) -> Result<(), SetupError> {
        count::CIRCUIT.set_up(game);
        titles::set_up(game);
        Ok(())
    }

    fn check_place(game: &Game, tile: Tile, cell: Cell, sink: &mut Objections) -> Legality {
        shrine::check_place(game, tile, cell, sink)
    }

    fn tile_placed(game: &mut Game, _: TileId) {
        count::tile_placed(game);
        titles::tile_placed(game);
    }

    fn relinked(game: &mut Game, _: &[PartId]) {
        titles::relinked(game);
    }

    fn may_stand_too(_: &Game, figure: &'static FigureKind, part: &'static Kind) -> bool {
        figure.role == Role::Follower && carcassonne::fed_by(part).is_some_and(figure.stands_on)
    }

    fn figure_entered(game: &mut Game, figure: FigureId, cause: Ruling) {
        count::figure_entered(game, figure, cause);
    }

    fn feature_completed(game: &mut Game, part: PartId) {
        titles::feature_completed(game, part);
    }

    fn after_feature(_: &Game, out: &mut FeatureEffects) {
        out.push((AfterFeature::Challenge, settle_challenges));
    }

    fn game_ends(game: &mut Game) {
        count::game_ends(game);
        game.schedule(Moment::FINAL_TITLES, PayTitles);
    }

    fn show(game: &Game, out: &mut Vec<ShownFact>) {
        titles::show(game, out);
    }

    fn invariants(game: &Game) -> Result<(), String> {
        shrine::invariants(game)?;
        titles::invariants(game)
    }
}
